//! Pairs of positions that do not cross.

use dp::Datum;
use dp::scene::{Point, Shape, Size};
use dp::text::counted;
use itertools::Itertools;

use super::Depiction;
use super::look::{self, BOX, Columns, NOTE, SMALL_FONT, arch, headroom, note, rect, widest};
use super::named::{Named, Reach, Sequence};
use super::outcome::Outcome;
use super::route::{Choice, Route};
use super::spotlight::Spotlight;
use crate::problems::common::drawing::Part;

const MOST_ITEMS: usize = 20;

pub struct Arcs(Sequence);

impl Arcs {
    pub fn new(named: &Named) -> Option<Self> {
        named.sequence(0).filter(|_| named.parameter_count() == 2).map(Self)
    }

    /// The two positions that a choice leaves out of its parts.
    fn pair(&self, choice: &Choice) -> Option<(usize, usize)> {
        choice.step.term?;
        choice.own(Reach::INTERVAL, self.0.items.len()).into_iter().collect_tuple()
    }
}

impl Depiction for Arcs {
    fn subject(&self) -> String {
        let noun =
            if matches!(self.0.items.first(), Some(Datum::Str(_))) { "letter" } else { "item" };
        format!("A row of {}", counted(self.0.items.len(), noun))
    }

    fn is_legible(&self) -> bool {
        self.0.items.len() <= MOST_ITEMS
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        let count = self.0.items.len();
        let label = widest(self.0.items.iter().map(look::text), SMALL_FONT);
        let columns = Columns::new(count, room.width, label, 48.0);
        let top = headroom(room, BOX + NOTE, 80.0);
        let mut looks = light.row(Reach::INTERVAL, count);
        let mut parts = Vec::new();
        for choice in light.choices() {
            let Some((a, b)) = self.pair(choice) else { continue };
            let look = light.taken_by(choice);
            (looks[a], looks[b]) = (look, look);
            let rise = (top - 3.0) * (b - a) as f64 / (count - 1) as f64;
            let points = arch(Point::new(columns.x(a), top), Point::new(columns.x(b), top), rise);
            parts.push(look.part([Shape::Line { points, stroke: look.line() }]));
        }
        for (position, look) in looks.into_iter().enumerate() {
            let area = rect(Point::new(columns.x(position), top + BOX / 2.0), columns.side(), BOX);
            let mut part = look.chip(area, &self.0.text(position));
            part.shapes.push(
                note(area.centre.moved(0.0, (BOX + NOTE) / 2.0), position.to_string()).into(),
            );
            parts.push(part);
        }
        (Size::new(columns.right(), top + BOX + NOTE), parts)
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        let pairs = route.choices.iter().filter_map(|choice| self.pair(choice)).collect();
        Some(Outcome::Arcs { sequence: self.0.clone(), pairs })
    }
}
