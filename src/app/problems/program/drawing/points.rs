//! Points, and the straight lines that are fitted to runs of them.

use std::ops::Range;

use dp::scene::{Point, Rect, Role, Shape, Size, Stroke};
use dp::text::counted;

use super::Depiction;
use super::look::{NOTE, SMALL_FONT, note, rect, scenery, widest, width};
use super::named::{Named, Sequence};
use super::outcome::Outcome;
use super::route::Route;
use super::runs::Row;
use super::spotlight::Spotlight;
use crate::problems::common::drawing::Part;

pub struct Points {
    row: Row,
    labels: Sequence,
    xs: Vec<f64>,
    ys: Vec<f64>,
}

impl Points {
    pub fn new(named: &Named) -> Option<Self> {
        let (labels, row) = (named.sequence(0)?, Row::new(named, 1)?);
        let (xs, ys) = (labels.magnitudes()?, row.sequence.magnitudes()?);
        (xs.len() == ys.len()).then_some(Self { row, labels, xs, ys })
    }

    /// The height at `x` of the line of least squares through `run`.
    fn fitted(&self, run: &Range<usize>, x: f64) -> f64 {
        let mean = |values: &[f64]| values[run.clone()].iter().sum::<f64>() / run.len() as f64;
        let (mean_x, mean_y) = (mean(&self.xs), mean(&self.ys));
        let moment = |values: &[f64], mean: f64| {
            run.clone().map(|at| (self.xs[at] - mean_x) * (values[at] - mean)).sum::<f64>()
        };
        let spread = moment(&self.xs, mean_x);
        if spread == 0.0 {
            mean_y
        } else {
            mean_y + moment(&self.ys, mean_y) / spread * (x - mean_x)
        }
    }
}

/// Maps `values` onto a length, and gives the length of one unit too.
fn scale(values: &[f64], length: f64) -> (impl Fn(f64) -> f64 + use<>, f64) {
    let low = values.iter().copied().reduce(f64::min).unwrap_or(0.0);
    let unit = length / (values.iter().copied().fold(low, f64::max) - low).max(1.0);
    (move |value| (value - low) * unit, unit)
}

impl Depiction for Points {
    fn subject(&self) -> String {
        format!("A chart of {}", counted(self.xs.len(), "point"))
    }

    fn is_legible(&self) -> bool {
        self.xs.len() <= 20
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        const DOT: f64 = 20.0;
        let margin = widest(
            (0..self.xs.len()).flat_map(|at| [self.labels.text(at), self.row.sequence.text(at)]),
            SMALL_FONT,
        ) / 2.0
            + 18.0;
        let size = Size::new(room.width.clamp(200.0, 520.0), room.height.clamp(110.0, 240.0));
        let ground = size.height - NOTE;
        let (across, _) = scale(&self.xs, size.width - 2.0 * margin);
        let (up, unit) = scale(&self.ys, ground - 40.0);
        let at = |x, y| Point::new(margin + across(x), (ground - 20.0 - up(y)).clamp(2.0, ground));

        let axis = Shape::segment(
            Point::new(0.0, ground),
            Point::new(size.width, ground),
            Stroke::solid(Role::Faint, 1.0),
        );
        let mut parts = vec![scenery([axis])];
        for (run, choice) in self.row.runs(light.choices()) {
            let (look, on_line) = (light.taken_by(choice), |x| at(x, self.fitted(&run, x)));
            let errors = run.clone().map(|it| {
                Shape::segment(
                    at(self.xs[it], self.ys[it]),
                    on_line(self.xs[it]),
                    Stroke::dashed(light.role, 1.2),
                )
            });
            let line = Shape::segment(
                on_line(self.xs[run.start]),
                on_line(self.xs[run.end - 1]),
                look.line(),
            );
            parts.push(look.part(errors.chain([line])));
        }
        let mut taken = f64::NEG_INFINITY;
        for (position, look) in self.row.looks(light).into_iter().enumerate() {
            let centre = at(self.xs[position], self.ys[position]);
            let height = self.row.sequence.text(position);
            let dot =
                Rect::round(centre, Size::new((width(&height, SMALL_FONT) + 6.0).max(DOT), DOT));
            let mut part = look.opaque_chip(dot, &height);
            let label = self.labels.text(position);
            if centre.x - width(&label, SMALL_FONT) / 2.0 > taken {
                taken = centre.x + width(&label, SMALL_FONT) / 2.0 + 3.0;
                part.shapes.push(note(Point::new(centre.x, ground + NOTE / 2.0), label).into());
            }
            let name = format!("Height of point {}", position + 1);
            let part =
                part.editing(rect(centre, 26.0, 30.0), name, self.row.sequence.number(position));
            parts.push(part.dragged_by(Point::new(0.0, -unit)));
        }
        (size, parts)
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        let runs = self.row.runs(&route.choices).into_iter();
        Some(Outcome::Segments(runs.map(|(run, _)| (run.start + 1, run.end)).collect()))
    }
}
