//! How each language writes values.

use dp::{Datum, Dialect};
use itertools::Itertools;

use super::math::{SIGNS, math};
use crate::Language::{self, Cpp, Java};
use crate::python::math_of;
use crate::runtime::{Repr, general, java_float};

pub const PYTHON: Dialect = Dialect {
    printed: Datum::str,
    literal: Datum::repr,
    math: math_of,
    signs: &SIGNS,
    truths: ["False", "True"],
    array: "list",
    list: "list",
};

pub const JAVA: Dialect = Dialect {
    printed: |value| printed(value, Java),
    literal: |value| literal(value, Java, has_only_letters(value)),
    math: |code| math(code, Java, false),
    signs: &SIGNS,
    truths: ["false", "true"],
    array: "array",
    list: "list",
};

pub const CPP: Dialect = Dialect {
    printed: |value| printed(value, Cpp),
    literal: |value| literal(value, Cpp, has_only_letters(value)),
    math: |code| math(code, Cpp, false),
    list: "vector",
    ..JAVA
};

fn printed(value: &Datum, language: Language) -> String {
    let all = |items: &[Datum]| items.iter().map(|it| printed(it, language)).join(", ");
    match value {
        Datum::Str(text) => text.clone(),
        Datum::Float(float) if language == Java => java_float(*float, &format!("{float:e}")),
        Datum::Float(float) => general(*float, 6),
        Datum::List(items) => format!("[{}]", all(items)),
        Datum::Tuple(items) => format!("({})", all(items)),
        _ => literal(value, language, false),
    }
}

/// A `char` is a string of one letter, so a value whose strings are all such is taken to hold them.
fn has_only_letters(value: &Datum) -> bool {
    match value {
        Datum::Str(text) => text.chars().count() == 1,
        Datum::List(items) | Datum::Tuple(items) => items.iter().all(has_only_letters),
        _ => true,
    }
}

fn literal(value: &Datum, language: Language, has_chars: bool) -> String {
    match value {
        Datum::None if language == Cpp => "nullptr".into(),
        Datum::None => "null".into(),
        Datum::Bool(flag) => flag.to_string(),
        Datum::Str(text) => quoted(text, if has_chars { '\'' } else { '"' }),
        Datum::List(items) | Datum::Tuple(items) => {
            format!("{{{}}}", items.iter().map(|it| literal(it, language, has_chars)).join(", "))
        }
        _ => value.repr(),
    }
}

pub fn quoted(text: &str, quote: char) -> String {
    let escaped = |letter: char| match letter {
        '\n' | '\r' | '\t' | '\\' => letter.escape_default().to_string(),
        _ if letter == quote => format!("\\{quote}"),
        _ if letter.is_ascii_control() => format!("\\{:03o}", u32::from(letter)),
        _ => letter.into(),
    };
    format!("{quote}{}{quote}", text.chars().map(escaped).join(""))
}
