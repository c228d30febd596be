//! A small line or column chart. Callers scale their data to the unit square.

use super::{Anchor, Figure, Paint, Point, Rect, Role, Shape, Size, Stroke, Text};

const FONT: f64 = 12.0;
const WIDTH: f64 = 420.0;

/// A place in a chart: 0 to 1 from the left, and 0 to 1 from the bottom.
pub type Spot = (f64, f64);

pub struct Chart {
    height: f64,
    /// The room for labels left of the plot.
    left: f64,
    shapes: Vec<Shape>,
}

impl Chart {
    /// Axes with labels at the given shares of the width and of the height.
    pub fn new(height: f64, across: &[(f64, String)], up: &[(f64, String)]) -> Self {
        let widest = up.iter().map(|(_, label)| label.chars().count()).max().unwrap_or(0);
        let left = widest as f64 * FONT * Text::DIGIT_WIDTH + 8.0;
        let mut chart = Self { height, left, shapes: Vec::new() };
        for (share, label) in up {
            chart.line(&[(0.0, *share), (1.0, *share)], Stroke::solid(Role::Faint, 1.0));
            let at = chart.point((0.0, *share)).moved(-6.0, 0.0);
            chart.shapes.push(Text::new(at, label, FONT, Role::Muted).anchored(Anchor::End).into());
        }
        for (share, label) in across {
            let anchor = match *share {
                ..=0.0 => Anchor::Start,
                1.0.. => Anchor::End,
                _ => Anchor::Middle,
            };
            let at = chart.point((*share, 0.0)).moved(0.0, FONT);
            chart.shapes.push(Text::new(at, label, FONT, Role::Muted).anchored(anchor).into());
        }
        chart
    }

    fn point(&self, (x, y): Spot) -> Point {
        let (top, bottom) = (8.0, self.height - FONT * 1.7);
        Point::new(
            self.left + x * (WIDTH - 8.0 - self.left),
            bottom - y.clamp(0.0, 1.0) * (bottom - top),
        )
    }

    fn points(&self, spots: &[Spot]) -> Vec<Point> {
        spots.iter().map(|spot| self.point(*spot)).collect()
    }

    pub fn line(&mut self, spots: &[Spot], stroke: Stroke) {
        self.shapes.push(Shape::Line { points: self.points(spots), stroke });
    }

    pub fn area(&mut self, outline: &[Spot], fill: Paint) {
        self.shapes.push(Shape::Area { points: self.points(outline), fill });
    }

    pub fn dot(&mut self, spot: Spot, role: Role) {
        let rect = Rect::round(self.point(spot), Size::new(8.0, 8.0));
        self.shapes.push(Shape::Box { rect, fill: Some(Paint::Role(role)), stroke: None });
    }

    /// Text that sits just above `spot`.
    pub fn label(&mut self, spot: Spot, text: &str, role: Role, anchor: Anchor) {
        let at = self.point(spot).moved(0.0, -FONT * 0.9);
        self.shapes.push(Text::new(at, text, FONT, role).anchored(anchor).bold().into());
    }

    pub fn finish(self, description: String) -> Figure {
        Figure { size: Size::new(WIDTH, self.height), shapes: self.shapes, description }
    }
}
