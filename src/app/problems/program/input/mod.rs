//! A program's inputs: their kinds and rules, in fields and in links.

mod field;
mod form;
mod grammar;
mod kind;
mod link;
mod parts;
mod rules;

use dp::Datum;
use runner::{InputLiteral, KindSource, Language};

pub use field::with_slashes;
pub use form::{Form, edges};
pub use grammar::{productions, respelt_grammar, spelt_out};
pub use kind::Kind;
pub(crate) use link::{escaped, unescaped};
pub use parts::{holding, items, leaves, length, letters, numbers, part, replace};
pub use rules::{Bound, Rule};

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub name: String,
    pub language: Language,
    pub kind: Kind,
    pub kind_source: KindSource,
    /// The value that the program gives it.
    pub example: Datum,
    /// Its comment, without the rules: "What each item weighs".
    pub description: Option<String>,
    pub rules: Vec<Rule>,
}

impl Input {
    pub(super) fn new(found: &InputLiteral, language: Language) -> Self {
        let (description, rules) = rules::read(found.comment.as_deref().unwrap_or_default());
        Self {
            name: found.name.clone(),
            language,
            kind: Kind::of(&found.value),
            kind_source: found.kind_source,
            example: found.value.clone(),
            description: (!description.is_empty()).then(|| description.into()),
            rules,
        }
    }

    /// Whether it is an argument of a call that the app added. The program gives it no value, so
    /// what is typed decides its kind.
    pub fn takes_any_kind(&self) -> bool {
        self.kind_source != KindSource::Literal
    }

    /// Whether it is an `n` that counts the items of `other`, as far as the examples show.
    pub(super) fn is_length_of(&self, other: &Self) -> bool {
        let count = length(&other.example).map(|length| Datum::Int(length as i64));
        let counts_vertices = matches!(other.form(), Some(Form::Edges(_)));
        self.name.eq_ignore_ascii_case("n")
            && count.as_ref() == Some(&self.example)
            && !counts_vertices
    }

    pub fn form(&self) -> Option<&Form> {
        self.rules.iter().find_map(|it| if let Rule::Form(form) = it { Some(form) } else { None })
    }

    pub(super) fn allowed_letters(&self) -> Option<Vec<Datum>> {
        self.rules.iter().find_map(|rule| match rule {
            Rule::Letters(allowed) => Some(letters(allowed)),
            _ => None,
        })
    }
}
