//! A row of things to choose among: items, coins, letters or bars.

use dp::Datum;
use dp::scene::{Anchor, Point, Role, Size};
use dp::text::{counted, signed};

use super::Depiction;
use super::look::{self, BOX, Columns, FONT, Look, NOTE, SMALL_FONT, note, rect, scenery, widest};
use super::named::{Named, Reach, Sequence};
use super::outcome::Outcome;
use super::route::Route;
use super::spotlight::Spotlight;
use crate::problems::common::drawing::Part;

pub const MOST_THINGS: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Items,
    Bars,
    Turns,
}

pub struct Things {
    /// One for each number that a thing has. They are equally long.
    pub sequences: Vec<Sequence>,
    pub reach: Reach,
    style: Style,
}

impl Things {
    pub fn new(named: &Named, style: Style) -> Option<Self> {
        let sequences = named.sequences(0).filter(|it| !it.is_empty())?;
        Some(Self { style, ..Self::of(named, sequences) })
    }

    pub fn of(named: &Named, sequences: Vec<Sequence>) -> Self {
        Self { reach: named.reach(&sequences), sequences, style: Style::Items }
    }

    pub fn count(&self) -> usize {
        self.sequences.first().map_or(0, |sequence| sequence.items.len())
    }

    pub fn looks(&self, light: &Spotlight) -> Vec<Look> {
        let mut looks = light.row(self.reach, self.count());
        for (position, choice) in light.route.iter().flat_map(|it| it.taken(&self.sequences)) {
            looks[position] = light.taken_by(choice);
        }
        looks
    }

    /// The number that stands under a thing, if the recurrence knows it by one.
    pub fn numbering(&self, position: usize) -> String {
        self.reach.numbering(position).map(signed).unwrap_or_default()
    }

    /// "weights, item 2".
    fn name(&self, sequence: &Sequence, position: usize) -> String {
        let number = self.reach.numbering(position).unwrap_or(position as i64 + 1);
        format!("Item {number} of {}", sequence.name)
    }

    /// A line of boxes for each sequence. A lone line of numbers is one of coins.
    pub fn lines(&self, looks: &[Look], room: f64) -> (Size, Vec<Part>) {
        let is_named = self.sequences.len() > 1;
        let names = self.sequences.iter().filter(|_| is_named).map(|it| format!("{} ", it.name));
        let left = widest(names, SMALL_FONT);
        let texts = self.sequences.iter().flat_map(|it| it.items.iter().map(look::text));
        let label = widest(texts, FONT);
        let columns =
            Columns { left, ..Columns::new(self.count(), room - left, label + 2.0, 50.0) };
        let height = if is_named { BOX - 4.0 } else { columns.side().clamp(BOX - 6.0, 42.0) };
        let y = |line: usize| (line as f64 + 0.5) * (height + 3.0);

        let mut parts = Vec::new();
        for (line, sequence) in self.sequences.iter().enumerate() {
            if is_named {
                let name = note(Point::new(left - 4.0, y(line)), &sequence.name);
                parts.push(scenery([name.anchored(Anchor::End).into()]));
            }
            for (position, item) in sequence.items.iter().enumerate() {
                let area = rect(Point::new(columns.x(position), y(line)), columns.side(), height);
                let (look, label) = (looks[position], sequence.text(position));
                let part = match item {
                    Datum::Int(_) if !is_named => look.coin(area.centre, area.size, &label),
                    _ => look.chip(area, &label),
                };
                parts.push(part.editing(
                    area,
                    self.name(sequence, position),
                    sequence.number(position),
                ));
            }
        }
        let mut bottom = self.sequences.len() as f64 * (height + 3.0);
        if self.reach.numbering(0).is_some() {
            parts.push(self.numbers_under(columns, bottom));
            bottom += NOTE;
        }
        (Size::new(columns.right(), bottom), parts)
    }

    fn numbers_under(&self, columns: Columns, top: f64) -> Part {
        let at = |position| Point::new(columns.x(position), top + NOTE / 2.0);
        scenery(
            (0..self.count()).map(|position| note(at(position), self.numbering(position)).into()),
        )
    }

    /// Each number as a bar of that height, with room for a drag to make it taller.
    fn bars(&self, heights: &[f64], looks: &[Look], room: Size) -> (Size, Vec<Part>) {
        let sequence = &self.sequences[0];
        let label = widest(sequence.items.iter().map(look::text), FONT);
        let columns = Columns::new(heights.len(), room.width, label, 58.0);
        let high = heights.iter().copied().fold(1.0, f64::max);
        let low = heights.iter().copied().fold(0.0, f64::min);
        let height = room.height.clamp(90.0, 190.0);
        let margins = FONT + 6.0 + NOTE + if low < 0.0 { FONT + 6.0 } else { 0.0 };
        let unit = (height - margins) / (high - low);
        let ground = FONT + 6.0 + high * unit;

        let mut parts = vec![self.numbers_under(columns, height - NOTE)];
        for (position, value) in heights.iter().enumerate() {
            let (x, tip, look) = (columns.x(position), ground - value * unit, looks[position]);
            let beyond = Point::new(x, tip - (FONT / 2.0 + 3.0).copysign(*value));
            let bar =
                rect(Point::new(x, ground.midpoint(tip)), columns.side(), (ground - tip).abs());
            let mut part = look.chip(bar, "");
            part.shapes.push(look.text(beyond, sequence.text(position), FONT).into());
            let centre = bar.centre.moved(0.0, -(FONT / 2.0 + 3.0).copysign(*value));
            let area = rect(centre, bar.size.width, bar.size.height + FONT + 6.0);
            let part = part.editing(area, self.name(sequence, position), sequence.number(position));
            parts.push(part.dragged_by(Point::new(0.0, -unit)));
        }
        (Size::new(columns.right(), height), parts)
    }

    /// Each coin has its taker's colour, and above it the number of that move.
    fn turns(&self, light: &Spotlight, room: f64) -> (Size, Vec<Part>) {
        let mut looks = light.row(self.reach, self.count());
        let taken = light.route.as_ref().map(|it| it.taken(&self.sequences)).unwrap_or_default();
        for (turn, (position, choice)) in taken.iter().enumerate() {
            let role = Role::of_player(turn % 2);
            let is_loud = matches!(light.taken_by(choice), Look::Loud(_));
            looks[*position] = if is_loud { Look::Loud(role) } else { Look::Held(role) };
        }
        let (size, mut parts) = self.lines(&looks, room);
        parts.iter_mut().for_each(|part| part.shift(0.0, NOTE));
        let pitch = size.width / self.count().max(1) as f64;
        for (turn, (position, _)) in taken.iter().enumerate() {
            let at = Point::new((*position as f64 + 0.5) * pitch, NOTE / 2.0);
            let order = format!("#{}", turn + 1);
            parts.push(scenery([looks[*position].text(at, order, SMALL_FONT).into()]));
        }
        (Size::new(size.width, size.height + NOTE), parts)
    }
}

impl Depiction for Things {
    fn subject(&self) -> String {
        format!("A row of {}", counted(self.count(), "item"))
    }

    fn is_legible(&self) -> bool {
        self.count() <= MOST_THINGS
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        match (self.style, self.sequences[0].magnitudes()) {
            (Style::Turns, _) => self.turns(light, room.width),
            (Style::Bars, Some(heights)) => self.bars(&heights, &self.looks(light), room),
            _ => self.lines(&self.looks(light), room.width),
        }
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        let sequences = self.sequences.clone();
        if self.style != Style::Turns {
            return Some(Outcome::Items { chosen: route.chosen(&sequences), sequences });
        }
        let taken = route.taken(&sequences).into_iter().map(|(position, _)| position).collect();
        Some(Outcome::Turns { taken, sequence: sequences.into_iter().next()? })
    }
}
