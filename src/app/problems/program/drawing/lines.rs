//! Words that are set in lines.

use std::ops::Range;

use dp::scene::{Anchor, Point, Size};
use dp::text::counted;
use runner::python::Repr;

use super::Depiction;
use super::look::{Columns, FONT, Look, NOTE, SMALL_FONT, centred, flowed, note, rect, scenery};
use super::named::Named;
use super::outcome::Outcome;
use super::route::Route;
use super::runs::Row;
use super::spotlight::Spotlight;
use crate::problems::common::drawing::{Number, Part};

pub struct Lines {
    words: Row,
    width: usize,
    number: Option<Number>,
}

impl Lines {
    pub fn new(named: &Named) -> Option<Self> {
        Some(Self { words: Row::new(named, 0)?, width: named.count(1)?, number: named.number(1) })
    }

    fn length(&self, run: Range<usize>) -> usize {
        self.words.text(run, " ").chars().count()
    }

    /// As many as filling each in turn takes, and one to spare.
    fn line_count(&self) -> usize {
        let (mut count, mut start) = (2, 0);
        for word in 1..self.words.count() {
            if self.length(start..word + 1) > self.width {
                (count, start) = (count + 1, word);
            }
        }
        count.min(self.words.count()).max(1)
    }
}

impl Depiction for Lines {
    fn subject(&self) -> String {
        format!("{} for lines {} wide", counted(self.words.count(), "word"), self.width)
    }

    fn is_legible(&self) -> bool {
        self.words.count() <= 16
            && self.width <= 40
            && self.length(0..self.words.count()) <= 100
            && self.line_count() <= 9
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        const MARGIN: f64 = 64.0;
        let words = self.words.sequence.items.iter().map(Repr::str).zip(self.words.looks(light));
        let (ribbon, words) = flowed(words, 0.0, room.width);
        let (top, runs) = (ribbon.height + 8.0, self.words.runs(light.choices()));
        let usual = ((room.height - top - NOTE) / self.line_count() as f64).clamp(FONT, 26.0);
        let height = usual * self.line_count() as f64;
        let pitch = usual.min(height / runs.len().max(1) as f64);
        let letters = Columns {
            left: MARGIN,
            ..Columns::new(self.width, room.width - 2.0 * MARGIN, 3.0, 20.0)
        };
        let (left, right) = (letters.left, letters.right());
        let font = if letters.pitch.min(pitch - 4.0) < 13.0 { SMALL_FONT } else { FONT };

        let page = rect(
            Point::new(left.midpoint(right), top + height / 2.0),
            right - left + 4.0,
            height + 2.0,
        );
        let mut parts = vec![Look::Outside.chip(page, "")];
        for (line, (run, choice)) in runs.into_iter().enumerate() {
            let (y, look) = (top + (line as f64 + 0.5) * pitch, light.taken_by(choice));
            let is_last = run.end == self.words.count();
            let text: Vec<char> = self.words.text(run, " ").chars().take(self.width).collect();
            let used = text.len() as f64 * letters.pitch;
            let mut part = look.chip(rect(Point::new(left + used / 2.0, y), used, pitch - 3.0), "");
            for (place, letter) in text.iter().enumerate() {
                part.shapes.push(
                    look.label(Point::new(letters.x(place), y), &letter.to_string(), font).into(),
                );
            }
            let unused = if is_last {
                "last line".into()
            } else {
                format!("{} unused", self.width - text.len())
            };
            part.shapes
                .push(note(Point::new(right + 7.0, y), unused).anchored(Anchor::Start).into());
            parts.push(part);
        }
        let area = rect(
            Point::new(left.midpoint(right), top + height + NOTE / 2.0 + 2.0),
            MARGIN,
            NOTE + 2.0,
        );
        let measure = scenery([note(area.centre, format!("width {}", self.width)).into()]);
        parts.push(measure.editing(area, "The width of a line".into(), self.number.clone()));
        let (whole, parts) = centred([(ribbon.width, words), (right + MARGIN + 6.0, parts)]);
        (Size::new(whole, top + height + NOTE + 3.0), parts)
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        Some(self.words.outcome(route, " "))
    }
}
