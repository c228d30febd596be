//! The usual ways to write a problem's inputs in standard input.

use std::rc::Rc;

use dp::Datum;
use itertools::Itertools;
use runner::python::Repr;

use super::conventions::endings;
use super::pairing::{Measure, transposed};
use crate::problems::program::input::{Kind, items, length};
use crate::problems::program::{Definition, Instance};
use crate::read;

/// More inputs than this are tried only in the problem's own order.
const MOST_TO_SHUFFLE: usize = 3;

/// A longer text is not searched for its format.
const MOST_SAMPLE_BYTES: usize = 4_000;

/// Each number is the position of one of the problem's inputs.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Part {
    /// A grid takes a line for each row.
    Input(usize),
    Size(usize, Measure),
    /// Lists side by side, with a line for each item.
    Rows(Vec<usize>),
    /// What the problem does not vary.
    Fixed(&'static str),
}

#[derive(Clone)]
pub struct Format {
    problem: Rc<Definition>,
    /// Whether the first line counts the cases that follow.
    has_cases: bool,
    lines: Vec<Vec<Part>>,
    separator: &'static str,
}

impl Format {
    /// Each for these `inputs` of the problem called `id`, with the separator of `sample`.
    pub fn all(problem: &Rc<Definition>, id: &str, inputs: &[usize], sample: &str) -> Vec<Self> {
        let orders = inputs.iter().copied().permutations(inputs.len());
        let orders = orders.take(if inputs.len() > MOST_TO_SHUFFLE { 1 } else { usize::MAX });
        let sequences = orders.flat_map(|order| with_and_without_rows(problem, &order));
        let sequences = sequences.flat_map(|parts| with_and_without_sizes(problem, parts));
        let ended = sequences.cartesian_product(endings(id)).map(|(parts, ending)| {
            parts.into_iter().chain(ending.iter().copied().map(Part::Fixed)).collect_vec()
        });
        let layouts = ended.flat_map(|parts| in_lines(problem, &parts)).unique().collect_vec();
        let separator = if sample.contains(',') { ", " } else { " " };
        let format =
            |(has_cases, lines)| Self { problem: problem.clone(), has_cases, lines, separator };
        [false, true].into_iter().cartesian_product(layouts).map(format).collect()
    }

    /// `None` for values that a judge would not give.
    pub fn write(&self, values: &[Datum]) -> Option<String> {
        if self.has_cases { self.write_cases(&[values]) } else { self.write_case(values) }
    }

    /// `None` too if the format has only one case.
    pub fn write_cases(&self, cases: &[&[Datum]]) -> Option<String> {
        let count = self.has_cases.then(|| cases.len().to_string());
        joined([count].into_iter().chain(cases.iter().map(|it| self.write_case(it))), "\n")
    }

    fn write_case(&self, values: &[Datum]) -> Option<String> {
        let part = |part: &Part| match part {
            Part::Input(at) => self.written(&values[*at]),
            Part::Size(at, measure) => self.written(&measure.of(&values[*at])?),
            Part::Rows(lists) => self.written(&transposed(lists.iter().map(|at| &values[*at]))?),
            Part::Fixed(text) => Some(text.to_string()),
        };
        let line = |parts: &Vec<Part>| joined(parts.iter().map(part), self.separator);
        joined(self.lines.iter().map(line), "\n")
    }

    fn written(&self, value: &Datum) -> Option<String> {
        match value {
            _ if length(value) == Some(0) => None,
            Datum::List(all) => {
                let separator = if length(&all[0]).is_some() { "\n" } else { self.separator };
                joined(all.iter().map(|it| self.written(it)), separator)
            }
            // `float` and `Fraction` both read a decimal.
            Datum::Fraction(_) => {
                let text = value.to_f64()?.to_string();
                (word(&Kind::Fraction, &text)? == *value).then_some(text)
            }
            _ => Some(value.str()),
        }
    }

    /// The values of the first case in `text`, if all of it is in this format. The rest are `like`'s.
    pub fn read(&self, text: &str, like: &Instance) -> Option<Vec<Datum>> {
        if text.len() > MOST_SAMPLE_BYTES {
            return None;
        }
        let lines = text.trim().lines().map(|line| line.split([' ', '\t', ',']));
        let lines =
            lines.map(|words| words.filter(|it| !it.is_empty()).collect_vec()).collect_vec();
        if !self.has_cases {
            return self.read_case(&lines, like);
        }
        let (first, rest) = lines.split_first()?;
        let count: usize = first.join(" ").parse().ok()?;
        let height =
            rest.len().checked_div(count).filter(|it| *it > 0 && it * count == rest.len())?;
        let cases: Option<Vec<_>> =
            rest.chunks(height).map(|it| self.read_case(it, like)).collect();
        cases?.into_iter().next()
    }

    fn read_case(&self, lines: &[Vec<&str>], like: &Instance) -> Option<Vec<Datum>> {
        let mut values = like.values.to_vec();
        let mut sizes = Vec::new();
        let height = (lines.len() + 1).checked_sub(self.lines.len()).filter(|it| *it > 0)?;
        let mut lines = lines.iter();
        for parts in &self.lines {
            if shape(&self.problem, &parts[0]) == Shape::Block {
                let rows = lines.by_ref().take(height).collect_vec();
                let width = rows.iter().map(|row| row.len()).all_equal_value().ok()?;
                let rows = rows.iter().map(|row| list(row.iter())).collect::<Option<Vec<_>>>()?;
                match &parts[0] {
                    Part::Input(at) => values[*at] = Datum::List(rows),
                    Part::Rows(lists) if lists.len() == width => {
                        for (at, column) in lists.iter().zip(items(&transposed(&rows)?)?) {
                            values[*at] = column;
                        }
                    }
                    _ => return None,
                }
                continue;
            }
            let mut words = lines.next()?.iter();
            for part in parts {
                match (part, shape(&self.problem, part)) {
                    (Part::Input(at), Shape::List) => values[*at] = list(words.by_ref())?,
                    (Part::Input(at), _) => {
                        values[*at] = word(&self.problem.inputs[*at].kind, words.next()?)?;
                    }
                    (Part::Size(at, measure), _) => sizes.push((*at, *measure, words.next()?)),
                    _ => _ = words.next()?,
                }
            }
            if words.next().is_some() {
                return None;
            }
        }
        let is_true = |(at, measure, size): (usize, Measure, &&str)| {
            measure.of(&values[at]).is_some_and(|it| it.str() == *size)
        };
        (lines.next().is_none() && sizes.into_iter().all(is_true)).then_some(values)
    }

    /// In markup: "`len(coins) amount`, then `coins`".
    pub fn in_words(&self) -> String {
        let name = |at: &usize| &self.problem.inputs[*at].name;
        let part = |part: &Part| match part {
            Part::Input(at) => name(at).clone(),
            Part::Size(at, Measure::Columns) => format!("len({}[0])", name(at)),
            Part::Size(at, Measure::LastPosition) => format!("len({})-1", name(at)),
            Part::Size(at, _) => format!("len({})", name(at)),
            Part::Rows(lists) => lists.iter().map(|at| format!("{}[i]", name(at))).join(" "),
            Part::Fixed(text) => text.to_string(),
        };
        let line = |parts: &Vec<Part>| {
            let each = if matches!(parts[0], Part::Rows(_)) { "lines of " } else { "" };
            format!("{each}`{}`", parts.iter().map(part).join(" "))
        };
        let count = self.has_cases.then(|| "the number of cases".into());
        count.into_iter().chain(self.lines.iter().map(line)).join(", then ")
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Number,
    Word,
    /// It takes the rest of its line.
    List,
    /// It takes whole lines.
    Block,
}

fn shape(problem: &Definition, part: &Part) -> Shape {
    match part {
        Part::Input(at) => match &problem.inputs[*at].kind {
            Kind::Text => Shape::Word,
            kind => [Shape::Number, Shape::List, Shape::Block][kind.height().min(2)],
        },
        Part::Rows(_) => Shape::Block,
        Part::Size(..) | Part::Fixed(_) => Shape::Number,
    }
}

/// Lists may be side by side if nothing comes between them.
fn with_and_without_rows(problem: &Definition, order: &[usize]) -> Vec<Vec<Part>> {
    let parts = order.iter().copied().map(Part::Input).collect_vec();
    let places = parts.iter().positions(|it| shape(problem, it) == Shape::List).collect_vec();
    let mut all = vec![parts.clone()];
    if let (Some(&first), Some(&last)) = (places.first(), places.last())
        && last - first + 1 == places.len()
    {
        let rows = [Part::Rows(order[first..=last].into())];
        all.push([&parts[..first], &rows, &parts[last + 1..]].concat());
    }
    all
}

/// The sizes come first of all, or just before what they measure.
fn with_and_without_sizes(problem: &Definition, parts: Vec<Part>) -> Vec<Vec<Part>> {
    use Measure::{Columns, LastPosition, Length};
    let is_measured = |part: &Part| shape(problem, part) != Shape::Number;
    let Some(place) = parts.iter().position(is_measured) else { return vec![parts] };
    let measured = match &parts[place] {
        Part::Input(at) => *at,
        Part::Rows(lists) => lists[0],
        Part::Size(..) | Part::Fixed(_) => return vec![parts],
    };
    let size = |measure| Part::Size(measured, measure);
    let other = match (shape(problem, &parts[place]), &parts[place..]) {
        (Shape::Word, [_, Part::Input(next), ..]) => vec![size(Length), Part::Size(*next, Length)],
        (Shape::Block, [Part::Input(_), ..]) => vec![size(Length), size(Columns)],
        // A chain of matrices has one size more than it has matrices.
        _ if parts.len() == 1 => vec![size(LastPosition)],
        _ => Vec::new(),
    };
    let sizes = [vec![size(Length)], other, Vec::new()].into_iter().cartesian_product([0, place]);
    sizes.map(|(sizes, at)| [&parts[..at], &sizes, &parts[at..]].concat()).collect()
}

/// With numbers that follow each other on one line, with each part on its own, and with all on one.
fn in_lines(problem: &Definition, parts: &[Part]) -> [Vec<Vec<Part>>; 3] {
    let ways: [fn([Shape; 2]) -> bool; 3] = [
        |pair| pair == [Shape::Number; 2],
        |_| false,
        |pair| pair[0] != Shape::List && !pair.contains(&Shape::Block),
    ];
    ways.map(|share_a_line| {
        let lines = parts.chunk_by(|a, b| share_a_line([a, b].map(|it| shape(problem, it))));
        lines.map(Vec::from).collect()
    })
}

fn word(kind: &Kind, text: &str) -> Option<Datum> {
    match kind {
        Kind::Text => Some(Datum::Str(text.into())),
        Kind::Fraction => {
            let ratio = read::fraction(text).ok()?;
            Some(Datum::Fraction((ratio.numerator, ratio.denominator).into()))
        }
        _ => text.parse().ok().map(Datum::Int),
    }
}

fn list<'a>(words: impl Iterator<Item = &'a &'a str>) -> Option<Datum> {
    let all: Vec<Datum> = words.map(|it| word(&Kind::Whole, it)).collect::<Option<_>>()?;
    (!all.is_empty()).then_some(Datum::List(all))
}

fn joined(texts: impl Iterator<Item = Option<String>>, separator: &str) -> Option<String> {
    Some(texts.collect::<Option<Vec<_>>>()?.join(separator))
}
