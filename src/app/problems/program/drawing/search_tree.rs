//! A search tree over a row of keys.

use dp::scene::{Point, Rect, Shape, Size};
use dp::text::counted;
use itertools::Itertools;

use super::Depiction;
use super::look::{Columns, FONT, Look, NOTE, headroom, rect, scenery, widest};
use super::named::{Named, Reach, Sequence};
use super::outcome::Outcome;
use super::route::{Choice, Route};
use super::spotlight::Spotlight;
use crate::problems::common::drawing::Part;

const MOST_KEYS: usize = 14;

/// Keys in their order, each above how often it is looked up.
pub struct SearchTree(Sequence);

impl SearchTree {
    pub fn new(named: &Named) -> Option<Self> {
        named.sequence(0).filter(|_| named.parameter_count() == 2).map(Self)
    }

    /// Each key that a choice leaves out of its two parts, with that choice and the key above.
    fn roots<'a>(&self, choices: &'a [Choice]) -> Vec<(usize, &'a Choice, Option<usize>)> {
        let mut roots: Vec<(usize, &Choice, Option<usize>)> = Vec::new();
        for choice in choices {
            let above = roots.iter().find(|(_, other, _)| Some(other.place) == choice.step.parent);
            let above = above.map(|(key, ..)| *key);
            roots.extend(
                choice
                    .own(Reach::INTERVAL, self.0.items.len())
                    .first()
                    .map(|key| (*key, choice, above)),
            );
        }
        roots
    }
}

impl Depiction for SearchTree {
    fn subject(&self) -> String {
        format!("A row of {}", counted(self.0.items.len(), "key"))
    }

    fn is_legible(&self) -> bool {
        self.0.items.len() <= MOST_KEYS
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        const KEY: f64 = 28.0;
        let count = self.0.items.len();
        let label = widest((0..count).map(|key| self.0.text(key) + "×"), FONT);
        let columns = Columns::new(count, room.width, label, 76.0);
        let bottom = headroom(room, NOTE + 6.0, 40.0 * count as f64);
        let roots = self.roots(light.choices());
        // A key that is in no tree yet waits on the ground.
        let mut depths = vec![None; count];
        for (key, _, above) in &roots {
            depths[*key] =
                Some(above.and_then(|above| depths[above]).map_or(0, |depth: usize| depth + 1));
        }
        let deepest = depths.iter().flatten().max().map_or(1, |depth| depth + 1);
        let level = ((bottom - KEY - 2.0) / deepest as f64).min(46.0);
        let centre = |key: usize| {
            let y = depths[key]
                .map_or(bottom - KEY / 2.0, |depth| KEY / 2.0 + 1.0 + depth as f64 * level);
            Point::new(columns.x(key), y)
        };

        let mut looks = light.row(Reach::INTERVAL, count);
        let mut parts = Vec::new();
        for (key, choice, above) in &roots {
            looks[*key] = light.taken_by(choice);
            let line = Look::Held(light.role).line();
            parts.extend(
                above.map(|above| scenery([Shape::segment(centre(above), centre(*key), line)])),
            );
        }
        for (key, look) in looks.into_iter().enumerate() {
            let node = Rect::round(centre(key), Size::new(KEY, KEY));
            parts.push(look.opaque_chip(node, &key.to_string()));
            let area = rect(
                Point::new(columns.x(key), bottom + NOTE / 2.0 + 3.0),
                columns.side(),
                NOTE + 6.0,
            );
            let times = scenery([look.text(area.centre, self.0.text(key) + "×", FONT).into()]);
            parts.push(times.editing(area, format!("Look-ups of key {key}"), self.0.number(key)));
        }
        (Size::new(columns.right(), bottom + NOTE + 6.0), parts)
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        let parents = self.roots(&route.choices).into_iter().map(|(key, _, above)| (key, above));
        Some(Outcome::Tree(parents.sorted().collect()))
    }
}
