//! A string that is cut into words from a list.

use dp::scene::{Point, Size};
use dp::text::{counted, signed};
use runner::python::Repr;

use super::Depiction;
use super::look::{BOX, Columns, FONT, Look, NOTE, centred, flowed, note, rect};
use super::named::Named;
use super::outcome::Outcome;
use super::route::Route;
use super::runs::Row;
use super::spotlight::Spotlight;
use crate::problems::common::drawing::Part;

pub struct Split {
    letters: Row,
    words: Vec<String>,
}

impl Split {
    pub fn new(named: &Named) -> Option<Self> {
        let words = named.sequence(1)?.items.iter().map(Repr::str).collect();
        Some(Self { letters: Row::new(named, 0)?, words })
    }
}

impl Depiction for Split {
    fn subject(&self) -> String {
        let (letters, words) =
            (counted(self.letters.count(), "letter"), counted(self.words.len(), "word"));
        format!("A string of {letters}, and a list of {words}")
    }

    fn is_legible(&self) -> bool {
        self.letters.count() <= 24
            && self.words.iter().map(|word| word.chars().count() + 1).sum::<usize>() <= 90
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        let (looks, runs) = (self.letters.looks(light), self.letters.runs(light.choices()));
        let columns = Columns::new(looks.len(), room.width, 8.0, 44.0);
        let at = |position| Point::new(columns.x(position), BOX / 2.0 + 2.0);
        let mut parts = Vec::new();
        for (run, choice) in &runs {
            let across = run.len() as f64 * columns.pitch - (columns.pitch - columns.side());
            let area = rect(at(run.start).halfway_to(at(run.end - 1)), across, BOX + 2.0);
            parts.push(light.taken_by(choice).chip(area, ""));
        }
        for (position, look) in looks.into_iter().enumerate() {
            let letter = self.letters.sequence.text(position);
            let mut part = match look {
                _ if look.is_taken() => look.part([look.label(at(position), &letter, FONT).into()]),
                _ => look.chip(rect(at(position), columns.side(), BOX + 2.0), &letter),
            };
            if columns.pitch > 18.0 {
                let number = self.letters.reach.numbering(position).map(signed).unwrap_or_default();
                part.shapes
                    .push(note(at(position).moved(0.0, (BOX + NOTE) / 2.0 + 2.0), number).into());
            }
            parts.push(part);
        }
        let word = |word: &String| {
            let uses = runs.iter().filter(|(run, _)| self.letters.text(run.clone(), "") == *word);
            let first = uses.min_by_key(|(_, choice)| choice.place);
            (word.clone(), first.map_or(Look::Plain, |(_, choice)| light.taken_by(choice)))
        };
        let (list, words) = flowed(self.words.iter().map(word), BOX + NOTE + 14.0, room.width);
        let (whole, parts) = centred([(columns.right(), parts), (list.width, words)]);
        (Size::new(whole, list.height), parts)
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        Some(self.letters.outcome(route, ""))
    }
}
