//! Cells too small to number, one dot each on a canvas that CSS stretches.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlCanvasElement};

use crate::dp::Window;
use crate::host::canvas::show_pixels;
use crate::practice::Subject;
use crate::scene::{Raster, Scene, Theme};
use crate::ui::Same;
use crate::ui::drawing::pixels;

struct Coloured {
    subject: (Same<dyn Subject>, Window, usize, Theme),
    raster: Raster,
    colours: Vec<[u8; 4]>,
    painted_step: Option<usize>,
}

/// Keeps the colours of the window in view, so that a step only masks them anew.
#[derive(Default)]
pub struct HeatMap(Option<Coloured>);

impl HeatMap {
    pub fn show(
        &mut self,
        canvas: Option<Element>,
        problem: &Same<dyn Subject>,
        scene: &Scene,
        step: usize,
        theme: Theme,
    ) {
        let Some(canvas) = canvas.map(JsCast::unchecked_into::<HtmlCanvasElement>) else {
            self.0 = None;
            return;
        };
        let (pitch, stride) = (scene.layout.pitch, scene.layout.stride());
        let subject = (problem.clone(), scene.window.clone(), stride, theme);
        self.0.take_if(|coloured| coloured.subject != subject);
        let Coloured { raster, colours, painted_step, .. } = self.0.get_or_insert_with(|| {
            let raster = problem.raster(&scene.window, stride);
            Coloured { subject, colours: raster.coloured(theme), raster, painted_step: None }
        });
        let (corner, cells) = (scene.centre(raster.first), raster.stride as f64);
        canvas.style().set_css_text(&pixels(&[
            ("left", corner.x - pitch.width / 2.0),
            ("top", corner.y - pitch.height / 2.0),
            ("width", raster.width as f64 * cells * pitch.width),
            ("height", raster.height as f64 * cells * pitch.height),
        ]));
        if painted_step.replace(step) != Some(step) {
            show_pixels(&canvas, &raster.at_step(colours, problem.schedule(), step), raster.width);
        }
    }
}
