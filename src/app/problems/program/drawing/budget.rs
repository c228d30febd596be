//! A rod, an amount or a bag: a length that the choices use up, under the things that they choose.

use std::ops::Range;

use dp::scene::{Anchor, Point, Rect, Size};
use dp::{Datum, Key};

use super::Depiction;
use super::look::{BOX, Look, NOTE, SMALL_FONT, note, rect, scenery, width};
use super::named::{Named, Reach, Sequence};
use super::outcome::Outcome;
use super::route::{Choice, Route};
use super::spotlight::Spotlight;
use super::things::Things;
use crate::problems::common::drawing::{Number, Part};

const LONGEST: i64 = 120;

pub struct Budget {
    name: String,
    total: i64,
    number: Option<Number>,
    /// Whether a cell's last argument is what is left to use, rather than what has been used.
    is_rising: bool,
    is_bag: bool,
    things: Things,
}

impl Budget {
    pub fn new(named: &Named) -> Option<Self> {
        let mut sequences = named.sequences(1)?;
        if let ("rod", Some(prices)) = (named.kind, sequences.first()) {
            let lengths = (1..=prices.items.len() as i64).map(Datum::Int).collect();
            sequences.insert(0, Sequence::of("piece", lengths));
        }
        let (grid, parameter) = (named.solution.grid(), named.parameter_count() - 1);
        let amounts = grid.columns.iter().map(|it| if parameter == 2 { it.0 } else { it.1 });
        Some(Self {
            name: named.arguments.first().copied().unwrap_or_default().into(),
            total: amounts.max()?.max(0),
            number: named.number(0),
            is_rising: named.is_rising(parameter),
            is_bag: named.kind == "bag",
            things: Things::of(named, sequences),
        })
    }

    fn looks(&self, light: &Spotlight) -> Vec<Look> {
        let (Reach::Unknown, Some(sizes)) = (self.things.reach, self.things.sequences.first())
        else {
            return self.things.looks(light);
        };
        // No parameter picks the thing, so its size tells which it is.
        let mut looks = vec![Look::Plain; sizes.items.len()];
        for choice in light.choices().iter().rev() {
            let size = piece(choice).map(|piece| Datum::Int(piece.end - piece.start));
            if let Some(position) = sizes.items.iter().position(|it| Some(it) == size.as_ref())
                && !matches!(looks[position], Look::Loud(_))
            {
                looks[position] = light.taken_by(choice);
            }
        }
        looks
    }

    /// The bar and its scale, from `top` down.
    fn bar(&self, light: &Spotlight, top: f64, room: f64) -> (f64, Vec<Part>) {
        const MARGIN: f64 = 12.0;
        const CUT: f64 = 5.0;
        let left = width(&self.name, SMALL_FONT) + MARGIN;
        let unit = ((room - left - MARGIN).max(100.0) / self.total.max(1) as f64).min(56.0);
        let x = |amount: i64| left + amount.clamp(0, self.total) as f64 * unit;
        let stretch = |range: &Range<i64>| {
            let (from, to) = (x(range.start), x(range.end));
            rect(Point::new(from.midpoint(to), top + BOX / 2.0), to - from, BOX - 2.0)
        };

        let name = note(Point::new(left - 8.0, top + BOX / 2.0), &self.name).anchored(Anchor::End);
        let whole = stretch(&(0..self.total));
        let mut parts = vec![scenery([name.into()]), light.look(false).chip(whole, "")];
        if let Some(amount) = light.key.as_ref().map(amount) {
            let within = if self.is_rising { 0..amount } else { amount..self.total };
            parts.push(Look::Within.chip(stretch(&within), ""));
        }
        for choice in light.choices().iter().rev() {
            let Some(piece) = piece(choice) else { continue };
            let size = (piece.end - piece.start).to_string();
            let Rect { centre, size: Size { width, height }, .. } = stretch(&piece);
            parts.push(light.taken_by(choice).chip(rect(centre, width - CUT, height - CUT), &size));
        }

        let at = |amount| Point::new(x(amount), top + BOX + NOTE / 2.0);
        let apart = width(&self.total.to_string(), SMALL_FONT) + 6.0;
        let stride =
            [1, 2, 5, 10, 20].into_iter().find(|it| *it as f64 * unit >= apart).unwrap_or(50);
        let ticks = (0..self.total).step_by(stride).filter(|it| x(self.total) - x(*it) >= apart);
        parts.push(scenery(ticks.map(|amount| note(at(amount), amount.to_string()).into())));
        let end = scenery([note(at(self.total), self.total.to_string()).bold().into()]);
        let area = rect(at(self.total).moved(0.0, -BOX / 2.0), 2.0 * MARGIN, BOX + NOTE);
        parts.push(
            end.editing(area, format!("The {}", self.name), self.number.clone())
                .dragged_by(Point::new(unit, 0.0)),
        );
        (x(self.total) + MARGIN, parts)
    }
}

fn amount(key: &Key) -> i64 {
    key.numbers().last().copied().unwrap_or(0)
}

/// What a choice takes from the last parameter.
fn piece(choice: &Choice) -> Option<Range<i64>> {
    let (before, after) = (amount(&choice.key), amount(&choice.sources.first()?.1));
    before
        .checked_sub(after)
        .filter(|size| *size != 0)
        .map(|_| before.min(after)..before.max(after))
}

impl Depiction for Budget {
    fn subject(&self) -> String {
        match self.things.count() {
            0 => format!("A length of {}", self.total),
            _ => format!("{}, and the {} of {}", self.things.subject(), self.name, self.total),
        }
    }

    fn is_legible(&self) -> bool {
        self.total <= LONGEST && self.things.is_legible()
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        let (above, mut parts) = self.things.lines(&self.looks(light), room.width);
        let top = above.height + 6.0;
        let (right, mut bar) = self.bar(light, top, room.width);
        let whole = right.max(above.width);
        parts.iter_mut().for_each(|part| part.shift((whole - above.width) / 2.0, 0.0));
        bar.iter_mut().for_each(|part| part.shift((whole - right) / 2.0, 0.0));
        parts.extend(bar);
        (Size::new(whole, top + BOX + NOTE), parts)
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        if self.is_bag {
            return self.things.outcome(route);
        }
        let pieces = route.choices.iter().filter_map(piece);
        Some(Outcome::Pieces(pieces.map(|piece| piece.end - piece.start).collect()))
    }
}
