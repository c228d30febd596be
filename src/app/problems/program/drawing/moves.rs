//! A corridor of states with their rewards, and where the move at hand may lead.

use dp::scene::{Point, Shape, Size};
use dp::text::counted;
use itertools::Itertools;

use super::Depiction;
use super::look::{
    self, BOX, Columns, FONT, LEFT, Look, NOTE, arch, line_name, note, rect, widest,
};
use super::named::{Named, Sequence, pair};
use super::spotlight::Spotlight;
use crate::problems::common::drawing::Part;

pub struct Moves(Sequence);

impl Moves {
    pub fn new(named: &Named) -> Option<Self> {
        named.sequence(0).filter(|_| named.parameter_count() == 2).map(Self)
    }
}

impl Depiction for Moves {
    fn subject(&self) -> String {
        format!("A corridor of {}", counted(self.0.items.len(), "state"))
    }

    fn is_legible(&self) -> bool {
        self.0.items.len() <= 12
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        const TOP: f64 = 36.0;
        let count = self.0.items.len();
        let label = widest(self.0.items.iter().map(look::text), FONT);
        let columns = Columns { left: LEFT, ..Columns::new(count, room.width - LEFT, label, 90.0) };
        let state = |key| pair(key).map(|[_, state]| state).filter(|state| *state < count);
        let needed = light.needed();
        let choice = light.loud_choice().or(light.choices().first());
        let here = choice.map(|it| &it.key).or(light.key.as_ref()).and_then(state);
        let y = TOP + BOX / 2.0 + 4.0;

        let mut parts =
            vec![line_name(y, "reward"), line_name(y + BOX / 2.0 + 4.0 + NOTE / 2.0, "state")];
        let targets = choice.into_iter().flat_map(|choice| &choice.sources);
        for (from, to) in targets.filter_map(|(_, key)| here.zip(state(key))).dedup() {
            let turn = (columns.pitch / 5.0).copysign(to as f64 - from as f64);
            let ends = if from == to { [-turn / 2.0, turn / 2.0] } else { [turn * 1.3, 0.0] };
            let rise = if from == to { TOP * 0.6 } else { TOP - 4.0 };
            let points = arch(
                Point::new(columns.x(from) + ends[0], TOP - 8.0),
                Point::new(columns.x(to) + ends[1], TOP - 8.0),
                rise - 8.0,
            );
            let (stroke, start, end) =
                (Look::Held(light.role).line(), points[0], points[points.len() - 1]);
            let mut shapes = Shape::arrow(&[end.moved(0.0, -6.0), end.moved(0.0, 8.0)], stroke);
            shapes.extend([
                Shape::segment(start, start.moved(0.0, 8.0), stroke),
                Shape::Line { points, stroke },
            ]);
            parts.push(Look::Held(light.role).part(shapes));
        }
        for position in 0..count {
            let within = light.look(needed.iter().any(|key| state(key) == Some(position)));
            let look = if here == Some(position) { Look::Loud(light.role) } else { within };
            let area = rect(Point::new(columns.x(position), y), columns.side(), BOX + 8.0);
            let mut part = look.chip(area, &self.0.text(position));
            part.shapes.push(
                note(area.centre.moved(0.0, (BOX + NOTE) / 2.0 + 4.0), position.to_string()).into(),
            );
            parts.push(part.editing(
                area,
                format!("Reward of state {position}"),
                self.0.number(position),
            ));
        }
        (Size::new(columns.right(), TOP + BOX + 8.0 + NOTE), parts)
    }
}
