//! Two strings, with their letters lined up or joined.

use dp::scene::{Anchor, Point, Shape, Size};

use super::Depiction;
use super::look::{self, BOX, Columns, Look, SMALL_FONT, note, rect, scenery, widest};
use super::named::{Named, Reach, Sequence};
use super::outcome::Outcome;
use super::route::{Choice, Route};
use super::spotlight::Spotlight;
use crate::problems::common::drawing::Part;

const MOST_LETTERS: usize = 18;

/// A position in each string, or `None` for a gap.
type Column = [Option<usize>; 2];

pub struct Strings {
    strings: [Sequence; 2],
    reaches: [Reach; 2],
    /// Whether what counts is only the letters that the two have in common.
    is_common: bool,
}

impl Strings {
    pub fn new(named: &Named) -> Option<Self> {
        let strings = [named.sequence(0)?, named.sequence(1)?];
        let reaches = [0, 1].map(|side| match named.reach(&strings[side..=side]) {
            reach @ (Reach::Prefix(_) | Reach::Suffix(_)) => reach,
            _ => named.reach_of_cut(side),
        });
        let is_common = named.kind == "common";
        (named.parameter_count() > 1).then_some(Self { strings, reaches, is_common })
    }

    fn count(&self, side: usize) -> usize {
        self.strings[side].items.len()
    }

    /// From left to right. A diagonal step pairs two letters, and any other sets letters against gaps.
    fn columns<'a>(&self, choices: &'a [Choice]) -> Vec<(Column, &'a Choice)> {
        let of_choice = |choice: &'a Choice| {
            let [a, b] = [0, 1].map(|side| choice.own(self.reaches[side], self.count(side)));
            if let ([a], [b]) = (&a[..], &b[..]) {
                return vec![([Some(*a), Some(*b)], choice)];
            }
            let gaps = a.into_iter().map(|a| [Some(a), None]);
            gaps.chain(b.into_iter().map(|b| [None, Some(b)])).map(|it| (it, choice)).collect()
        };
        let mut groups: Vec<_> = choices.iter().map(of_choice).collect();
        if let Reach::Prefix(_) = self.reaches[0] {
            groups.reverse();
        }
        groups.concat()
    }

    fn is_match(&self, column: Column) -> bool {
        let [Some(a), Some(b)] = column else { return false };
        self.strings[0].items[a] == self.strings[1].items[b]
    }

    /// Each line's boxes, with `None` for a blank. Letters that no choice has placed flank the rest.
    fn lined_up(&self, light: &Spotlight) -> [Vec<Option<(String, Look)>>; 2] {
        let columns = self.columns(light.choices());
        let first = |side: usize| {
            let placed = columns.iter().find_map(|(column, _)| column[side]);
            let edge = columns
                .first()
                .and_then(|(_, choice)| self.reaches[side].range(&choice.key, self.count(side)));
            let is_prefix = matches!(self.reaches[side], Reach::Prefix(_));
            placed.or(edge.map(|it| if is_prefix { it.end } else { it.start })).unwrap_or(0)
        };
        [0, 1].map(|side| {
            let looks = light.row(self.reaches[side], self.count(side));
            let loose = |at: usize| Some((self.strings[side].text(at), looks[at]));
            let mut line = vec![None; first(0).max(first(1)) - first(side)];
            line.extend((0..first(side)).map(loose));
            for (column, choice) in &columns {
                let is_loud = light.loud_choice().is_some_and(|loud| loud.place == choice.place);
                let look = match light.taken_by(choice) {
                    look if is_loud
                        || (self.is_match(*column) && light.loud_choice().is_none()) =>
                    {
                        look
                    }
                    _ if self.is_match(*column) => Look::Held(light.role),
                    _ => Look::Within,
                };
                line.push(Some((
                    column[side].map_or("–".into(), |at| self.strings[side].text(at)),
                    look,
                )));
            }
            let placed = columns.iter().filter(|(column, _)| column[side].is_some()).count();
            line.extend(((first(side) + placed)..self.count(side)).map(loose));
            line
        })
    }
}

impl Depiction for Strings {
    fn subject(&self) -> String {
        format!("Two sequences, {} and {} long", self.count(0), self.count(1))
    }

    fn is_legible(&self) -> bool {
        self.count(0).max(self.count(1)) <= MOST_LETTERS
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        let left = widest(self.strings.iter().map(|it| format!("{} ", it.name)), SMALL_FONT) + 4.0;
        let label =
            widest(self.strings.iter().flat_map(|it| it.items.iter().map(look::text)), SMALL_FONT);
        let longest = self.count(0).max(self.count(1));
        let spare = if self.is_common { 0 } else { 2 };
        let usual =
            Columns { left, ..Columns::new(longest + spare, room.width - left, label, BOX + 6.0) };
        let lower = if self.is_common { BOX + 20.0 } else { BOX + 3.0 };
        let y = |side: usize| BOX / 2.0 + 1.0 + side as f64 * lower;

        let mut parts = Vec::new();
        let mut lines = self.lined_up(light);
        if self.is_common {
            let mut looks = [0, 1].map(|side| light.row(self.reaches[side], self.count(side)));
            for (column, choice) in self.columns(light.choices()) {
                let ([Some(a), Some(b)], true) = (column, self.is_match(column)) else { continue };
                let look = light.taken_by(choice);
                (looks[0][a], looks[1][b]) = (look, look);
                let from = Point::new(usual.x(a), y(0) + BOX / 2.0);
                let to = Point::new(usual.x(b), y(1) - BOX / 2.0);
                parts.push(look.part([Shape::segment(from, to, look.line())]));
            }
            lines = [0, 1].map(|side| {
                let letter =
                    |(at, look): (usize, &Look)| Some((self.strings[side].text(at), *look));
                looks[side].iter().enumerate().map(letter).collect()
            });
        }
        // An alignment with many gaps closes up, so that the picture keeps its size.
        let count = lines[0].len().max(lines[1].len()).max(usual.count).max(1);
        let columns = Columns { pitch: (usual.right() - left) / count as f64, count, left };
        for (side, line) in lines.into_iter().enumerate() {
            let name = note(Point::new(left - 6.0, y(side)), &self.strings[side].name);
            parts.push(scenery([name.anchored(Anchor::End).into()]));
            for (place, letter) in line.into_iter().enumerate() {
                let area = rect(Point::new(columns.x(place), y(side)), columns.side(), BOX);
                parts.extend(letter.map(|(label, look)| look.chip(area, &label)));
            }
        }
        (Size::new(usual.right(), y(1) + BOX / 2.0 + 1.0), parts)
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        let letters = |column: Column| {
            [0, 1].map(|side| Some(self.strings[side].items[column[side]?].clone()))
        };
        let columns = self.columns(&route.choices).into_iter().map(|(it, _)| letters(it)).collect();
        Some(if self.is_common { Outcome::Common(columns) } else { Outcome::Aligned(columns) })
    }
}
