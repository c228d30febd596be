//! What one input may be.
//!
//! An input with rules in its comment may be whatever keeps them. One without is taken to be
//! like its example: it is not empty, is negative only if that is, and stays sorted if that is.

use dp::Datum;
use itertools::Itertools;
use runner::python::Repr;

use super::super::input::{
    Bound, Form, Input, Kind, Rule, items, leaves, length, letters, numbers,
};
use super::super::{Definition, library};
use super::graphs::is_plain;

/// A larger number is a setting, such as a modulus, and stays as it is.
pub(super) const LARGEST_VARIED: i64 = 1_000_000;

/// What decides an input's size.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sizing {
    Fixed,
    /// A chance or a flag, which has no size.
    Scalar,
    /// A whole number, whose size is its magnitude.
    Number,
    /// An `n` that is the length of the input at this position.
    LengthOf(usize),
    /// A list or a string, whose size is its length.
    Sequence,
    /// One as long as the input at this position.
    AsManyAs(usize),
    Square,
    /// It has two sizes: rows, then columns.
    Rectangle,
}

pub struct Domain {
    pub(super) input: Input,
    /// Which of the program's inputs it is.
    pub(super) position: usize,
    pub(super) sizing: Sizing,
    /// For a number, or for each number of a list.
    pub(super) least: i64,
    pub(super) most: i64,
    pub(super) fewest_items: usize,
    pub(super) letters: Vec<Datum>,
    pub(super) is_sorted: bool,
    /// Whether it is a grid of distances, as far as its example shows.
    pub(super) has_empty_diagonal: bool,
}

fn has_empty_diagonal(grid: &Datum) -> bool {
    let rows = items(grid).unwrap_or_default();
    let is_fit = |(index, row): (usize, &Datum)| {
        length(row) == Some(rows.len()) && numbers(row).get(index) == Some(&0)
    };
    rows.len() > 2 && rows.iter().enumerate().all(is_fit) && numbers(grid).iter().any(|it| *it > 1)
}

/// The earlier input that this one is as long as.
fn leader(definition: &Definition, position: usize) -> Option<usize> {
    let input = &definition.inputs[position];
    let earlier = |name: &str| definition.position(name).filter(|other| *other < position);
    let named = input.rules.iter().find_map(|rule| match rule {
        Rule::AsManyAs(name) => earlier(name),
        _ => None,
    });
    // Lists that one axis indexes go together, as weights and values do.
    named.or_else(|| {
        let mut axes = definition.outline.headings.iter();
        let axis = axes.find(|axis| axis.iter().any(|heading| heading.sequence == input.name))?;
        let is_as_long =
            |other: &usize| length(&definition.inputs[*other].example) == length(&input.example);
        axis.iter().filter_map(|heading| earlier(&heading.sequence)).filter(is_as_long).min()
    })
}

fn sizing(definition: &Definition, position: usize) -> Sizing {
    let input = &definition.inputs[position];
    match (&input.kind, &input.example) {
        (Kind::Whole, Datum::Int(own)) if own.unsigned_abs() <= LARGEST_VARIED as u64 => {
            let is_counted = |it: &Input| it.kind.height() > 0 && input.is_length_of(it);
            definition.inputs.iter().position(is_counted).map_or(Sizing::Number, Sizing::LengthOf)
        }
        (Kind::Whole | Kind::Literal, _) => Sizing::Fixed,
        (Kind::Float | Kind::Fraction | Kind::Bool, _) => Sizing::Scalar,
        _ if input.form() == Some(&Form::Chances) => {
            leader(definition, position).map_or(Sizing::Fixed, Sizing::AsManyAs)
        }
        _ if input.rules.contains(&Rule::Square) => Sizing::Square,
        _ if input.rules.is_empty() && has_empty_diagonal(&input.example) => Sizing::Square,
        _ if input.rules.contains(&Rule::Rectangular) => Sizing::Rectangle,
        _ => leader(definition, position).map_or(Sizing::Sequence, Sizing::AsManyAs),
    }
}

/// For an input whose rules name no letters: those of the examples, unless any would do.
fn alphabet(definition: &Definition, has_rules: bool) -> Vec<Datum> {
    let leaves = definition.inputs.iter().flat_map(|input| leaves(&input.example));
    let text: String = leaves.filter(|it| matches!(it, Datum::Str(_))).map(Datum::str).collect();
    if text.is_empty() || (has_rules && text.chars().all(|it| it.is_ascii_lowercase())) {
        return letters("abcdef");
    }
    letters(&text.chars().sorted().dedup().join(""))
}

impl Domain {
    pub fn new(definition: &Definition, position: usize) -> Self {
        let input = &definition.inputs[position];
        let own = numbers(&input.example);
        let has_rules =
            !input.rules.is_empty() || library::with_source(&definition.source).is_some();
        let is_flags = own.len() > 3 && own.iter().all(|number| matches!(number, 0 | 1));
        let mut least = match own.iter().min() {
            _ if has_rules => -LARGEST_VARIED,
            Some(..0) => -LARGEST_VARIED,
            Some(0) => 0,
            _ => 1,
        };
        let mut most = if is_flags && !has_rules { 1 } else { LARGEST_VARIED };
        let mut fewest_items = usize::from(!has_rules);
        for rule in &input.rules {
            match *rule {
                Rule::AtLeast(Bound::Number(number)) => least = number,
                Rule::AtMost(Bound::Number(number)) => most = number,
                Rule::FewestItems(fewest) => fewest_items = fewest.min(100),
                _ => {}
            }
        }
        let least = least.clamp(-LARGEST_VARIED, LARGEST_VARIED);
        Self {
            input: input.clone(),
            position,
            sizing: sizing(definition, position),
            least,
            most: most.clamp(least, LARGEST_VARIED),
            fewest_items,
            letters: input.allowed_letters().unwrap_or_else(|| alphabet(definition, has_rules)),
            is_sorted: !has_rules && input.kind.height() == 1 && own.len() > 2 && own.is_sorted(),
            has_empty_diagonal: !has_rules && has_empty_diagonal(&input.example),
        }
    }

    /// The least that each of its sizes may be.
    pub(super) fn least_sizes(&self) -> Vec<usize> {
        match self.sizing {
            Sizing::Number => vec![self.least.max(-self.most).max(0) as usize],
            Sizing::Sequence | Sizing::Square => vec![self.fewest_items],
            Sizing::Rectangle => vec![self.fewest_items.max(1); 2],
            _ => Vec::new(),
        }
    }

    /// Whether its value is chosen, and not given or worked out.
    pub(super) fn is_varied(&self) -> bool {
        !matches!(self.sizing, Sizing::Fixed | Sizing::LengthOf(_))
    }

    pub(super) fn is_row(&self) -> bool {
        self.input.kind.item() == Some(&Kind::Whole)
    }

    /// The other input that a number may not pass.
    pub(super) fn varying_bound(&self) -> Option<&Bound> {
        self.input.rules.iter().find_map(|rule| match rule {
            Rule::AtMost(Bound::Number(_)) => None,
            Rule::AtMost(bound) => Some(bound),
            _ => None,
        })
    }

    /// The number that it may hold that is nearest to `number`.
    pub(super) fn nearest(&self, number: i64) -> Datum {
        Datum::Int(number.clamp(self.least, self.most))
    }

    pub(super) fn has_room_for(&self, number: i64) -> bool {
        (self.least..=self.most).contains(&number)
    }

    /// What it may be that neither its rules nor a glance at the example would suggest.
    pub fn surprises(&self) -> Vec<&'static str> {
        let is_bounded = self.input.rules.iter().any(|rule| matches!(rule, Rule::AtLeast(_)));
        let has_numbers = !numbers(&self.input.example).is_empty();
        let is_graph = matches!(self.input.form(), Some(Form::Edges(_)));
        let is_signed = self.is_varied() && has_numbers && !is_bounded && self.least < 0;
        let facts = [
            ("may be negative", is_signed && self.input.form().is_none()),
            (
                "weights may be negative",
                is_graph && numbers(&self.input.example).iter().any(|it| *it < 0),
            ),
            ("no cycle is negative here", is_graph && !self.input.rules.contains(&Rule::NoCycle)),
            ("may be empty", self.sizing == Sizing::Sequence && self.fewest_items == 0),
        ];
        facts.into_iter().filter(|(_, holds)| *holds).map(|(words, _)| words).collect()
    }

    /// Whether `value` is within what no rule says, but the example suggests.
    pub(super) fn allows(&self, value: &Datum) -> bool {
        let numbers = numbers(value);
        self.sizing == Sizing::Fixed
            || (numbers.iter().all(|number| *number >= self.least)
                && (!matches!(self.input.form(), Some(Form::Edges(_))) || is_plain(value))
                && (!self.is_sorted || numbers.is_sorted())
                && length(value).is_none_or(|length| length >= self.fewest_items))
    }
}
