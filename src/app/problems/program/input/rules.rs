//! What an input may be, as its comment says: `# The kinds of coin: 1 or more, not empty`.

use dp::Datum;
use dp::text::{counted, signed};
use itertools::Itertools;
use runner::python::Repr;

use super::form::{Form, cycle, edges};
use super::grammar::unknown_word;
use super::parts::{items, leaves, length};
use crate::read::quoted;

/// The value of the input that has a name.
pub(super) type Named<'a> = dyn Fn(&str) -> Option<&'a Datum> + 'a;

#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    /// For a number, or for each number of a list.
    AtLeast(Bound),
    AtMost(Bound),
    FewestItems(usize),
    /// As many items as the named input.
    AsManyAs(String),
    /// Each item is greater than the same item of the named input.
    Above(String),
    Letters(String),
    NoRepeats,
    Rectangular,
    Square,
    /// Each row has as many items as the named input.
    AsWideAs(String),
    /// For edges.
    NoCycle,
    /// Each word is one that the named grammar gives.
    GivenBy(String),
    Form(Form),
    /// What to add when the rule before it is broken.
    Advice(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Bound {
    Number(i64),
    /// The value of the named input.
    Input(String),
    /// The last index of the named input.
    LastPosition(String),
    /// One less than the named input.
    LastVertex(String),
}

impl Bound {
    fn read(word: &str) -> Self {
        word.replace('−', "-").parse().map_or_else(|_| Self::Input(word.into()), Self::Number)
    }

    /// `None` if it names no suitable input.
    pub fn value(&self, named: &Named) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Input(name) => match named(name)? {
                Datum::Int(number) => Some(*number),
                _ => None,
            },
            Self::LastPosition(name) => Some(length(named(name)?)? as i64 - 1),
            Self::LastVertex(name) => Self::Input(name.clone()).value(named)?.checked_sub(1),
        }
    }

    fn described(&self, value: i64) -> String {
        match self {
            Self::Number(_) => signed(value),
            Self::Input(name) => format!("{name} ({})", signed(value)),
            Self::LastPosition(name) => format!("the last position in {name} ({})", signed(value)),
            Self::LastVertex(name) => format!("{name} − 1 ({})", signed(value)),
        }
    }
}

/// A comment's description and its rules. A comment that does not end in rules is all description.
pub(super) fn read(comment: &str) -> (&str, Vec<Rule>) {
    let (description, clauses) = comment.rsplit_once(':').unwrap_or(("", comment));
    match clauses.split(',').map(clause).collect::<Option<Vec<_>>>() {
        Some(rules) => (description.trim(), rules.concat()),
        None => (comment, Vec::new()),
    }
}

fn clause(text: &str) -> Option<Vec<Rule>> {
    if let Some((rule, advice)) = text.trim().strip_suffix(".)").and_then(|it| it.split_once('(')) {
        return Some([clause(rule)?, vec![Rule::Advice(advice.into())]].concat());
    }
    let is_number = |word| matches!(Bound::read(word), Bound::Number(_));
    let up_to = |most| vec![Rule::AtLeast(Bound::Number(0)), Rule::AtMost(most)];
    let with = |form, rules: &[Rule]| [rules, &[Rule::Form(form)]].concat();
    Some(match text.split_whitespace().collect::<Vec<_>>()[..] {
        [least, "or", "more"] => vec![Rule::AtLeast(Bound::read(least))],
        [most, "or", "less"] => vec![Rule::AtMost(Bound::read(most))],
        [least, "to", most] if is_number(least) => {
            vec![Rule::AtLeast(Bound::read(least)), Rule::AtMost(Bound::read(most))]
        }
        ["a", "position", "in", name] => up_to(Bound::LastPosition(name.into())),
        ["a", "vertex", "below", name] => up_to(Bound::LastVertex(name.into())),
        ["not", "empty"] => vec![Rule::FewestItems(1)],
        ["at", "least", count, "items"] => vec![Rule::FewestItems(count.parse().ok()?)],
        ["as", "many", "as", name] => vec![Rule::AsManyAs(name.into())],
        ["above", name] => vec![Rule::Above(name.into())],
        ["letters", letters] => vec![Rule::Letters(letters.into())],
        ["no", "repeats"] => vec![Rule::NoRepeats],
        ["rectangular"] => vec![Rule::Rectangular],
        ["square"] => vec![Rule::Square],
        ["as", "wide", "as", name] => vec![Rule::AsWideAs(name.into())],
        ["given", "by", name] => vec![Rule::GivenBy(name.into())],
        ["no", "cycle"] => vec![Rule::NoCycle],
        ["edges", "on", name, "vertices"] => with(Form::Edges(name.into()), &[]),
        ["a", "tree", "of", "parents"] => with(Form::Tree, &[Rule::FewestItems(1)]),
        ["a", "grid", "of", "distances"] => {
            with(Form::Distances, &[Rule::Square, Rule::AtLeast(Bound::Number(0))])
        }
        ["strictly", "rising"] => with(Form::Rising, &[]),
        ["a", "proportion"] => with(Form::Proportion, &up_to(Bound::Number(1))),
        ["adds", "up", "to", "1"] => with(Form::Chances, &up_to(Bound::Number(1))),
        ["single", "words"] => with(Form::Words, &[]),
        ["different", "names"] => with(Form::Names, &[Rule::FewestItems(1), Rule::NoRepeats]),
        ["taken", "from", name] => with(Form::TakenFrom(name.into()), &[]),
        ["Chomsky", "form"] => with(Form::Grammar, &[Rule::FewestItems(1)]),
        _ => return None,
    })
}

impl Rule {
    /// What `value` lacks, to follow its name: "must not be empty". `None` if it keeps the rule.
    pub(in super::super) fn unmet(&self, value: &Datum, named: &Named) -> Option<String> {
        match self {
            Self::AtLeast(bound) => beyond(value, bound, named, "at least", |it, least| it < least),
            Self::AtMost(bound) => beyond(value, bound, named, "at most", |it, most| it > most),
            Self::FewestItems(1) => {
                let is_empty = length(value)? == 0 || leaves(value).is_empty();
                is_empty.then(|| "must not be empty".into())
            }
            Self::FewestItems(fewest) => {
                (length(value)? < *fewest).then(|| format!("needs at least {fewest} items"))
            }
            Self::AsManyAs(name) => {
                let (own, other) = (length(value)?, length(named(name)?)?);
                let own_items = counted(own, "item");
                (own != other).then(|| {
                    format!("has {own_items} but {name} has {other}: give as many of each")
                })
            }
            Self::Above(name) => {
                let mut pairs = leaves(value).into_iter().zip(leaves(named(name)?));
                let (own, other) = pairs.find(|(own, other)| own.to_f64() <= other.to_f64())?;
                let (own, other) = (own.str(), other.str());
                Some(format!("must be above {name}, and {own} is not above {other}"))
            }
            Self::Letters(letters) => {
                let text: String = leaves(value).into_iter().map(Datum::str).collect();
                let stranger = text.chars().find(|letter| !letters.contains(*letter))?;
                let is_small = letters.contains(stranger.to_ascii_uppercase());
                let which = if is_small { "the capitals " } else { "" };
                let allowed = letters.chars().join(", ");
                Some(format!("may hold only {which}{allowed}, and not “{stranger}”"))
            }
            Self::NoRepeats => {
                let repeat = items(value)?.into_iter().duplicates_by(Datum::repr).next()?;
                Some(format!("must not repeat an item, and has {} twice", repeat.str()))
            }
            Self::Rectangular => {
                let is_even = items(value)?.iter().map(length).all_equal();
                (!is_even).then(|| "must have rows of the same length".into())
            }
            Self::Square => {
                let is_square = items(value)?.iter().all(|row| length(row) == length(value));
                (!is_square).then(|| "must have as many columns as rows".into())
            }
            Self::AsWideAs(name) => {
                let width = length(named(name)?)?;
                let is_as_wide = items(value)?.iter().all(|row| length(row) == Some(width));
                (!is_as_wide).then(|| format!("must have a column for each item of {name}"))
            }
            Self::NoCycle => {
                let cycle = cycle(edges(value).iter().map(|&[from, to, _]| (from, to)).collect())?;
                Some(format!("must have no cycle, and has {cycle}"))
            }
            Self::GivenBy(name) => {
                let word = quoted(&unknown_word(value, named(name)?)?);
                Some(format!("has {word}, which no rule of {name} gives"))
            }
            Self::Advice(_) => None,
            Self::Form(form) => form.unmet(value, named),
        }
    }
}

fn beyond(
    value: &Datum,
    bound: &Bound,
    named: &Named,
    relation: &str,
    is_beyond: fn(f64, f64) -> bool,
) -> Option<String> {
    let limit = bound.value(named)?;
    let is_stray = |leaf: &&Datum| leaf.to_f64().is_some_and(|it| is_beyond(it, limit as f64));
    let stray = leaves(value).into_iter().find(is_stray)?.str().replace('-', "−");
    let verb = if length(value).is_some() { "hold numbers of" } else { "be" };
    Some(format!("must {verb} {relation} {}, not {stray}", bound.described(limit)))
}
