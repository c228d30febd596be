//! What one input of a student's program may stand for.

use dp::Datum;
use itertools::Itertools;
use runner::KindSource;

use super::conventions::{HUGE, hint, may_be_padded};
use crate::problems::program::input::{Input, Kind, items, length, numbers};
use crate::problems::program::{Definition, Instance};

/// Where an input of the program gets its value.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// The problem's input at this position.
    Input(usize),
    /// The same after a 0.
    Padded(usize),
    /// Several lists of the problem, with a row for each item.
    Zipped(Vec<usize>),
    /// Worked out from the program's own input at this position.
    Measured(usize, Measure),
    /// It stays as it is.
    Kept,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Measure {
    Length,
    LastPosition,
    Columns,
    /// The list 1, 2, 3, … that is as long.
    Counting,
}

/// How good the grounds for a source are, from the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grounds {
    Name,
    Kind,
    /// Only the program's answers can bear it out.
    Slight,
    /// The input is kept though it may belong to the program's example, or the format is a guess.
    None,
}

impl Measure {
    const ALL: [Self; 4] = [Self::Length, Self::LastPosition, Self::Columns, Self::Counting];

    pub fn of(self, value: &Datum) -> Option<Datum> {
        let count = length(value)? as i64;
        Some(match (self, value) {
            (Self::Length, _) => Datum::Int(count),
            (Self::LastPosition, _) => Datum::Int(count - 1),
            (Self::Columns, Datum::List(rows)) => Datum::Int(length(rows.first()?)? as i64),
            (Self::Columns, _) => return None,
            (Self::Counting, _) => Datum::List((1..=count).map(Datum::Int).collect()),
        })
    }
}

impl Source {
    /// The problem's inputs that it uses up.
    pub fn inputs(&self) -> &[usize] {
        match self {
            Self::Input(position) | Self::Padded(position) => std::slice::from_ref(position),
            Self::Zipped(positions) => positions,
            Self::Measured(..) | Self::Kept => &[],
        }
    }
}

/// `value` as the program's input `own` would hold it.
pub fn fitted(own: &Input, value: Datum) -> Option<Datum> {
    let value = match value {
        Datum::Fraction(_) if own.kind != Kind::Fraction => Datum::Float(value.to_f64()?),
        _ => value,
    };
    own.kind.fit(value.clone()).or((own.kind_source == KindSource::Guess).then_some(value))
}

/// Every source that the program's input at `position` may have.
pub fn sources(own: &Instance, position: usize, problem: &Definition) -> Vec<(Source, Grounds)> {
    let input = &own.definition.inputs[position];
    let fitting = problem.inputs.iter().enumerate();
    let fitting = fitting.filter(|(_, it)| fitted(input, it.example.clone()).is_some());
    let mut fitting = fitting.collect_vec();
    let is_hinted = |it: &Input| is_alike(input, it) || input.name == it.name;
    let hints = fitting.iter().filter(|(_, it)| is_hinted(it));
    let named = hints.filter_map(|&(at, it)| Some((hint(&input.name, &it.name)?, at))).min();
    let mut found = Vec::new();
    match named {
        Some((_, named)) => fitting.retain(|(at, _)| *at == named),
        None => found.extend(measures(own, position).into_iter().chain(zips(input, problem))),
    }
    let is_count = found.iter().any(|(source, _)| matches!(source, Source::Measured(..)))
        && matches!(&*input.name.to_lowercase(), "n" | "m");
    let is_huge = input.example.to_f64().is_some_and(|it| it.abs() >= HUGE);
    for (at, theirs) in fitting {
        let grounds = match named {
            Some(_) => Grounds::Name,
            None if is_alike(input, theirs) && !is_count && !is_huge => Grounds::Kind,
            None => Grounds::Slight,
        };
        found.push((Source::Input(at), grounds));
        if may_be_padded(&theirs.name) && numbers(&input.example).first() == Some(&0) {
            found.push((Source::Padded(at), grounds));
        }
    }
    let is_harmless =
        named.is_none() && !input.takes_any_kind() && is_setting(&own.values[position]);
    found.push((Source::Kept, if is_harmless { Grounds::Kind } else { Grounds::None }));
    found
}

/// A guess cannot tell a string from a list.
fn is_alike(own: &Input, theirs: &Input) -> bool {
    let shape = |it: &Input| it.kind.height() + usize::from(it.kind == Kind::Text);
    own.kind != Kind::Literal && shape(own) == shape(theirs)
}

/// A start, a flag, a stand-in for infinity or an empty memo.
fn is_setting(value: &Datum) -> bool {
    let is_plain = |number: f64| [-1.0, 0.0, 1.0].contains(&number) || number.abs() >= HUGE;
    value.to_f64().is_some_and(is_plain) || length(value) == Some(0)
}

/// Those that the example bears out. In a call that the app added, any number may be a length.
fn measures(own: &Instance, position: usize) -> Vec<(Source, Grounds)> {
    let inputs = &own.definition.inputs;
    let input = &inputs[position];
    let mut found = Vec::new();
    for (other, measure) in (0..inputs.len()).cartesian_product(Measure::ALL) {
        let Some(size) = measure.of(&inputs[other].example) else { continue };
        let grounds = match measure {
            _ if other == position || Kind::of(&size) != input.kind => continue,
            Measure::Length | Measure::Columns if input.takes_any_kind() => Grounds::Kind,
            _ if input.takes_any_kind() => Grounds::Slight,
            _ if size == input.example => Grounds::Kind,
            _ => continue,
        };
        found.push((Source::Measured(other, measure), grounds));
    }
    found
}

fn zips(own: &Input, problem: &Definition) -> Vec<(Source, Grounds)> {
    let lists = problem.inputs.iter().positions(|it| it.kind.height() == 1).collect_vec();
    let width = items(&own.example).and_then(|rows| length(rows.first()?));
    let is_fit = width == Some(lists.len()) || own.takes_any_kind();
    if lists.len() < 2 || own.kind.height() != 2 || !is_fit {
        return Vec::new();
    }
    let orders = lists.iter().copied().permutations(lists.len());
    orders.map(|order| (Source::Zipped(order), Grounds::Kind)).collect()
}

/// `None` if a row is shorter than the first.
pub fn transposed<'a>(rows: impl IntoIterator<Item = &'a Datum>) -> Option<Datum> {
    let rows: Vec<Vec<Datum>> = rows.into_iter().map(items).collect::<Option<_>>()?;
    let column = |at| rows.iter().map(|row| row.get(at).cloned()).collect::<Option<_>>();
    let columns = (0..rows.first()?.len()).map(|at| column(at).map(Datum::List));
    columns.collect::<Option<_>>().map(Datum::List)
}
