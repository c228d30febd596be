//! Reads a `Picture:` line, and the things that it names.

use std::ops::Range;

use dp::{Datum, Key, Table};
use itertools::Itertools;
use runner::DocField;

use super::super::{Solution, input};
use super::look::text;
use crate::problems::common::drawing::Number;

pub struct Named<'a> {
    pub solution: &'a Solution,
    pub kind: &'a str,
    /// Each is an expression of the program.
    pub arguments: Vec<&'a str>,
}

/// A list or string that is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Sequence {
    pub name: String,
    pub items: Vec<Datum>,
    /// The input that it is, and each item's position there.
    source: Option<(usize, Vec<usize>)>,
}

/// How one parameter points into a sequence.
#[derive(Clone, Copy)]
pub struct Index {
    pub parameter: usize,
    /// From the argument to the position of its item.
    pub offset: i64,
}

/// The part of a sequence that a cell stands for.
#[derive(Clone, Copy)]
pub enum Reach {
    Prefix(Index),
    Suffix(Index),
    Stretch(Index, Index),
    Unknown,
}

impl Solution {
    pub fn named_picture(&self) -> Option<Named<'_>> {
        if self.has_labels() {
            return None;
        }
        let (kind, rest) = self.definition().field(DocField::Picture)?.split_once('(')?;
        let mut depth = 0;
        let is_separator = |letter| {
            depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
            letter == ',' && depth == 0
        };
        let arguments = rest.strip_suffix(')')?.split(is_separator).map(str::trim);
        let arguments = arguments.filter(|it| !it.is_empty()).collect();
        Some(Named { solution: self, kind: kind.trim(), arguments })
    }
}

impl Named<'_> {
    pub fn value(&self, place: usize) -> Option<Datum> {
        self.solution.run.evaluate(self.arguments.get(place)?, None)
    }

    pub fn count(&self, place: usize) -> Option<usize> {
        usize::try_from(whole(&self.value(place)?)?).ok()
    }

    /// The argument at `place`, if it is an input and a whole number.
    pub fn number(&self, place: usize) -> Option<Number> {
        self.number_within(place, &[])
    }

    /// The whole number at `path` in the argument at `place`, if that is an input.
    pub fn number_within(&self, place: usize, path: &[usize]) -> Option<Number> {
        let input = self.input(self.arguments.get(place)?)?;
        let value = input::part(&self.solution.instance.values[input], path)?;
        Some(Number { input, path: path.to_vec(), value: whole(value)? })
    }

    pub fn sequence(&self, place: usize) -> Option<Sequence> {
        let (name, items) = (self.arguments.get(place)?, input::items(&self.value(place)?)?);
        let is_as_given = |input: &usize| self.items_of(*input).as_ref() == Some(&items);
        let source = self.input(name).filter(is_as_given);
        let source = source.map(|input| (input, (0..items.len()).collect()));
        Some(Sequence { name: (*name).into(), items, source })
    }

    /// The arguments from `first` on, as the columns of one list of things.
    pub fn sequences(&self, first: usize) -> Option<Vec<Sequence>> {
        let places = first..self.arguments.len();
        let mut sequences: Vec<Sequence> =
            places.map(|it| self.sequence(it)).collect::<Option<_>>()?;
        let count = sequences.iter().map(|it| it.items.len()).min().unwrap_or(0);
        sequences.iter_mut().for_each(|it| it.items.truncate(count));
        if sequences.iter().all(|it| it.source.is_none()) {
            self.find_unsorted(&mut sequences);
        }
        Some(sequences)
    }

    /// Things that the program has sorted can still be changed, if its lists hold just the same.
    fn find_unsorted(&self, sequences: &mut [Sequence]) -> Option<()> {
        let count = self.solution.instance.values.len();
        let lists = (0..count).filter_map(|input| Some((input, self.items_of(input)?)));
        let (inputs, lists): (Vec<usize>, Vec<Vec<Datum>>) = lists.unzip();
        let given = sorted_rows(&lists.iter().collect_vec())?;
        let drawn = sorted_rows(&sequences.iter().map(|it| &it.items).collect_vec())?;
        if !given.iter().map(|row| &row.0).eq(drawn.iter().map(|row| &row.0)) {
            return None;
        }
        let mut positions = vec![0; drawn.len()];
        for ((_, position), (_, place)) in given.iter().zip(&drawn) {
            positions[*place] = *position;
        }
        for (sequence, input) in sequences.iter_mut().zip(inputs) {
            sequence.source = Some((input, positions.clone()));
        }
        Some(())
    }

    fn input(&self, name: &str) -> Option<usize> {
        self.solution.definition().position(name)
    }

    fn items_of(&self, input: usize) -> Option<Vec<Datum>> {
        input::items(&self.solution.instance.values[input])
    }

    pub fn parameter_count(&self) -> usize {
        self.solution.grid().parameters
    }

    /// The parameter that the last argument names.
    pub fn last_parameter(&self) -> Option<usize> {
        let name = self.arguments.last()?;
        self.solution.definition().outline.axes.iter().position(|axis| axis == name)
    }

    /// Whether subproblems grow as `parameter` does.
    pub fn is_rising(&self, parameter: usize) -> bool {
        let (solution, schedule) = (self.solution, self.solution.schedule());
        let ends = [solution.first_cell, schedule.cell_at(schedule.cell_count() - 1)];
        let [first, last] = ends.map(|cell| solution.key(cell).leading::<3>()[parameter]);
        first <= last
    }

    /// Going by which parameters the recurrence uses to index `sequences`.
    pub fn reach(&self, sequences: &[Sequence]) -> Reach {
        let headings = self.solution.definition().outline.headings.iter().enumerate();
        let indices = headings.filter_map(|(parameter, headings)| {
            let is_drawn = |name: &str| sequences.iter().any(|it| it.name == name);
            let heading = headings.iter().find(|heading| is_drawn(&heading.sequence))?;
            Some(Index { parameter, offset: heading.offset })
        });
        match indices.collect_vec()[..] {
            [index] if self.is_rising(index.parameter) => Reach::Prefix(index),
            [index] => Reach::Suffix(index),
            [first, last] => Reach::Stretch(first, last),
            _ => Reach::Unknown,
        }
    }

    /// For a parameter that counts the items before a cut.
    pub fn reach_of_cut(&self, parameter: usize) -> Reach {
        if self.is_rising(parameter) {
            Reach::Prefix(Index { parameter, offset: -1 })
        } else {
            Reach::Suffix(Index { parameter, offset: 0 })
        }
    }
}

/// The rows of equally long lists of whole numbers, each with its position.
fn sorted_rows(columns: &[&Vec<Datum>]) -> Option<Vec<(Vec<i64>, usize)>> {
    let count = columns.iter().map(|column| column.len()).all_equal_value().ok()?;
    let row = |at: usize| columns.iter().map(|column| whole(&column[at])).collect::<Option<_>>();
    let mut rows: Vec<_> = (0..count).map(|at| Some((row(at)?, at))).collect::<Option<_>>()?;
    rows.sort_unstable();
    Some(rows)
}

pub fn whole(value: &Datum) -> Option<i64> {
    if let Datum::Int(number) = value { Some(*number) } else { None }
}

impl Sequence {
    pub fn of(name: &str, items: Vec<Datum>) -> Self {
        Self { name: name.into(), items, source: None }
    }

    pub fn text(&self, position: usize) -> String {
        self.items.get(position).map(text).unwrap_or_default()
    }

    /// `None` unless each is a finite number.
    pub fn magnitudes(&self) -> Option<Vec<f64>> {
        self.items.iter().map(|item| item.to_f64().filter(|it| it.abs() < 1e18)).collect()
    }

    /// The item at `position`, if it is a whole number of an input.
    pub fn number(&self, position: usize) -> Option<Number> {
        let (input, positions) = self.source.as_ref()?;
        let value = whole(self.items.get(position)?)?;
        Some(Number { input: *input, path: vec![positions[position]], value })
    }
}

impl Index {
    fn position(self, key: &Key) -> i64 {
        key.leading::<3>()[self.parameter].saturating_add(self.offset)
    }
}

impl Reach {
    /// From the first argument to the second.
    pub const INTERVAL: Self =
        Self::Stretch(Index { parameter: 0, offset: 0 }, Index { parameter: 1, offset: 0 });

    /// Of a sequence of `count` items.
    pub fn range(self, key: &Key, count: usize) -> Option<Range<usize>> {
        let (first, last) = match self {
            Self::Prefix(index) => (0, index.position(key)),
            Self::Suffix(index) => (index.position(key), i64::MAX),
            Self::Stretch(first, last) => (first.position(key), last.position(key)),
            Self::Unknown => return None,
        };
        let within = |position: i64| position.clamp(0, count as i64) as usize;
        Some(within(first)..within(last.saturating_add(1)).max(within(first)))
    }

    /// The number by which the recurrence knows the item at `position`.
    pub fn numbering(self, position: usize) -> Option<i64> {
        match self {
            Self::Prefix(index) | Self::Suffix(index) | Self::Stretch(index, _) => {
                Some(position as i64 - index.offset)
            }
            Self::Unknown => None,
        }
    }
}

/// A cell's two arguments, unless one is negative.
pub fn pair(key: &Key) -> Option<[usize; 2]> {
    let [first, second] = key.leading().map(|it| usize::try_from(it).ok());
    Some([first?, second?])
}
