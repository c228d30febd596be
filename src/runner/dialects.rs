//! How Java and C++ write values.

use dp::{Datum, Dialect};
use itertools::Itertools;

use crate::Language::{self, Cpp, Java};
use crate::python;
use crate::runtime::Repr;

pub const JAVA: Dialect = Dialect {
    printed: |value| printed(value, Java),
    literal: |value| literal(value, Java),
    ..python::DIALECT
};

pub const CPP: Dialect = Dialect {
    printed: |value| printed(value, Cpp),
    literal: |value| literal(value, Cpp),
    ..python::DIALECT
};

fn printed(value: &Datum, language: Language) -> String {
    let all = |items: &[Datum]| items.iter().map(|it| printed(it, language)).join(", ");
    match value {
        Datum::Str(text) => text.clone(),
        Datum::List(items) => format!("[{}]", all(items)),
        Datum::Tuple(items) => format!("({})", all(items)),
        _ => literal(value, language),
    }
}

fn literal(value: &Datum, language: Language) -> String {
    match value {
        Datum::None if language == Cpp => "nullptr".into(),
        Datum::None => "null".into(),
        Datum::Bool(flag) => flag.to_string(),
        Datum::Str(text) => format!("{text:?}"),
        Datum::List(items) | Datum::Tuple(items) => {
            format!("{{{}}}", items.iter().map(|it| literal(it, language)).join(", "))
        }
        _ => value.repr(),
    }
}
