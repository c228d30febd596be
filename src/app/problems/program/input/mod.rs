//! A program's inputs: their kinds and rules, in fields, in links and by chance.

mod field;
mod kind;
mod larger;
mod link;
mod merit;
mod random;
mod rules;
mod typed;

use runner::Datum;
use runner::python::{InputLiteral, KindSource};

pub use kind::Kind;
pub use rules::{Bound, Rule};

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub name: String,
    pub kind: Kind,
    pub kind_source: KindSource,
    /// The value that the program gives it.
    pub example: Datum,
    /// Its comment, without the rules: "What each item weighs".
    pub description: Option<String>,
    pub rules: Vec<Rule>,
}

impl Input {
    pub(super) fn new(found: &InputLiteral) -> Self {
        let (description, rules) = rules::read(found.comment.as_deref().unwrap_or_default());
        Self {
            name: found.name.clone(),
            kind: Kind::of(&found.value),
            kind_source: found.kind_source,
            example: found.value.clone(),
            description: (!description.is_empty()).then(|| description.into()),
            rules,
        }
    }
}

/// An input that breaks one of its rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// Which of the program's inputs it is.
    pub position: usize,
    /// A sentence that starts with the input's name.
    pub message: String,
}

/// The items of a list or tuple, or the letters of a string.
pub fn items(value: &Datum) -> Option<Vec<Datum>> {
    match value {
        Datum::List(items) | Datum::Tuple(items) => Some(items.clone()),
        Datum::Str(text) => Some(text.chars().map(|letter| Datum::Str(letter.into())).collect()),
        _ => None,
    }
}

fn length(value: &Datum) -> Option<usize> {
    match value {
        Datum::List(items) | Datum::Tuple(items) => Some(items.len()),
        Datum::Str(text) => Some(text.chars().count()),
        _ => None,
    }
}

/// Everything in `value` that is not a list or a tuple, at any depth.
fn leaves(value: &Datum) -> Vec<&Datum> {
    match value {
        Datum::List(items) | Datum::Tuple(items) => items.iter().flat_map(leaves).collect(),
        _ => vec![value],
    }
}
