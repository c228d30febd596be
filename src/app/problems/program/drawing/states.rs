//! What was seen at each step, under the hidden state that explains it.

use dp::scene::{Point, Rect, Shape, Size};
use dp::text::counted;
use itertools::Itertools;

use super::Depiction;
use super::look::{
    self, BOX, Columns, LEFT, Look, NOTE, SMALL_FONT, line_name, note, rect, scenery, widest,
};
use super::named::{Named, Sequence, pair};
use super::outcome::Outcome;
use super::route::Route;
use super::spotlight::Spotlight;
use crate::problems::common::drawing::Part;

pub struct States {
    seen: Sequence,
    names: Sequence,
}

impl States {
    pub fn new(named: &Named) -> Option<Self> {
        let (seen, names) = (named.sequence(0)?, named.sequence(1)?);
        (named.parameter_count() == 2).then_some(Self { seen, names })
    }
}

impl Depiction for States {
    fn subject(&self) -> String {
        format!("A sequence of {}", counted(self.seen.items.len(), "observation"))
    }

    fn is_legible(&self) -> bool {
        self.seen.items.len() <= 10
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        const ARROW: f64 = 20.0;
        let count = self.seen.items.len();
        let label =
            widest(self.seen.items.iter().chain(&self.names.items).map(look::text), SMALL_FONT);
        let columns =
            Columns { left: LEFT, ..Columns::new(count, room.width - LEFT, label + ARROW, 110.0) };
        let (upper, lower, across) = (BOX / 2.0 + 1.0, BOX * 1.5 + ARROW, columns.pitch - ARROW);
        let last = light.key.as_ref().and_then(pair);
        // Later entries win: a state that is only named, and then one that is chosen.
        let mut states = Vec::from_iter(last.map(|it| (it, Look::Within)));
        for choice in light.choices() {
            states.extend(pair(&choice.key).map(|it| (it, light.taken_by(choice))));
            states.extend(
                choice
                    .sources
                    .iter()
                    .filter_map(|(_, key)| Some((pair(key)?, Look::Held(light.role)))),
            );
        }

        let mut parts = vec![line_name(upper, "state"), line_name(lower, "seen")];
        for step in 0..count {
            let within = light.look(last.is_some_and(|[last, _]| step <= last));
            let state = states.iter().rfind(|([other, _], _)| *other == step);
            let (name, look) = state.map_or(("?".into(), within), |([_, state], look)| {
                (self.names.text(*state), *look)
            });
            let (above, below) =
                (Point::new(columns.x(step), upper), Point::new(columns.x(step), lower));
            let mut arrows = Shape::arrow(
                &[above.moved(0.0, BOX / 2.0), below.moved(0.0, -BOX / 2.0)],
                within.line(),
            );
            if step > 0 {
                let tip = above.moved(-across / 2.0, 0.0);
                arrows.extend(Shape::arrow(&[tip.moved(-ARROW, 0.0), tip], look.line()));
            }
            arrows.push(note(below.moved(0.0, (BOX + NOTE) / 2.0), format!("step {step}")).into());
            parts.push(scenery(arrows));
            parts.push(look.chip(Rect::round(above, Size::new(across, BOX)), &name));
            parts.push(within.chip(rect(below, across, BOX), &self.seen.text(step)));
        }
        (Size::new(columns.right(), lower + BOX / 2.0 + NOTE), parts)
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        let states = route.choices.iter().filter_map(|choice| pair(&choice.key)).sorted();
        Some(Outcome::States(states.map(|[_, state]| self.names.text(state)).collect()))
    }
}
