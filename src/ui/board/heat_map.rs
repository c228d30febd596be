//! Cells too small to number, one dot each on a canvas that CSS stretches.

use app::problems::common::Problem;
use dp::Window;
use dp::scene::{Filled, Raster, Scene, Stride, Theme};
use web_sys::HtmlCanvasElement;

use crate::host::canvas::show_pixels;
use crate::ui::Same;
use crate::ui::drawing::pixels;

struct Sampled {
    /// What the raster was sampled from.
    problem: Same<dyn Problem>,
    part: (Window, Stride),
    raster: Raster,
    steps: Vec<u32>,
    /// What the canvas shows.
    painted: Option<(Filled, Theme)>,
}

/// Keeps the dots of the window in view, so that a step only masks them anew.
#[derive(Default)]
pub struct HeatMap(Option<Sampled>);

impl HeatMap {
    pub fn show(
        &mut self,
        canvas: Option<HtmlCanvasElement>,
        problem: &Same<dyn Problem>,
        scene: &Scene,
        filled: &Filled,
        theme: Theme,
    ) {
        let Some(canvas) = canvas else {
            self.0 = None;
            return;
        };
        let stride = scene.layout.stride();
        let part = (scene.window.clone(), stride);
        self.0.take_if(|it| it.problem.identity() != problem.identity() || it.part != part);
        let Sampled { raster, steps, painted, .. } = self.0.get_or_insert_with(|| {
            let raster = problem.raster(&scene.window, stride);
            let steps = raster.steps(problem.schedule());
            Sampled { problem: problem.clone(), part, raster, steps, painted: None }
        });

        let (pitch, corner) = (scene.layout.pitch, scene.centre(raster.first));
        canvas.style().set_css_text(&pixels(&[
            ("left", corner.x - pitch.width / 2.0),
            ("top", corner.y - pitch.height / 2.0),
            ("width", (raster.width * raster.stride.columns) as f64 * pitch.width),
            ("height", (raster.height * raster.stride.rows) as f64 * pitch.height),
        ]));
        let wanted = Some((filled.clone(), theme));
        if *painted != wanted {
            show_pixels(&canvas, &raster.pixels(steps, filled, theme), raster.width);
            *painted = wanted;
        }
    }
}
