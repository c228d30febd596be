//! The names that every program has. Those that call back into Python, are lazy or take keywords
//! are written in `prelude.py`; the rest are native. A name that starts with `_` is for the
//! compiler and the prelude alone, and a method is named like `list__append`.

mod collections;
mod general;
mod math;
pub mod modules;
mod sets;
mod sort;
mod strings;

use std::fmt;
use std::ops::RangeInclusive;

use crate::fault::{Outcome, refuse};
use crate::heap::Heap;
use crate::value::Value;

const PRELUDE: &str = include_str!("prelude.py");

/// The types that have methods, as [`Value::type_name`] names them.
pub const TYPES_WITH_METHODS: [&str; 9] =
    ["list", "str", "dict", "set", "deque", "tuple", "int", "bool", "float"];

/// A function written in Rust.
pub struct Native {
    pub name: &'static str,
    arity: RangeInclusive<usize>,
    body: Body,
}

type Body = fn(&mut Heap, &[Value]) -> Outcome<Value>;

const fn native(name: &'static str, arity: RangeInclusive<usize>, body: Body) -> Native {
    Native { name, arity, body }
}

impl Native {
    pub fn call(&self, heap: &mut Heap, arguments: &[Value]) -> Outcome<Value> {
        if !self.arity.contains(&arguments.len()) {
            refuse!("`{}` with this many arguments is not supported.", self.shown_name());
        }
        (self.body)(heap, arguments)
    }

    pub fn shown_name(&self) -> String {
        self.name.replace("__", ".")
    }
}

impl PartialEq for Native {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Native {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// A built-in name that needs no compiling.
pub fn value(name: &str) -> Option<Value> {
    let float = match name {
        "inf" => f64::INFINITY,
        "nan" => f64::NAN,
        "pi" => std::f64::consts::PI,
        "_e" => std::f64::consts::E,
        "maxsize" => return Some(Value::Int(i64::MAX)),
        _ => {
            let tables = [
                general::NATIVES,
                math::NATIVES,
                collections::NATIVES,
                sets::NATIVES,
                strings::NATIVES,
            ];
            return tables.into_iter().flatten().find(|it| it.name == name).map(Value::Native);
        }
    };
    Some(Value::Float(float))
}

/// A built-in name that is a string.
pub fn text(name: &str) -> Option<&'static str> {
    Some(match name {
        "__name__" => "__main__",
        "ascii_lowercase" => "abcdefghijklmnopqrstuvwxyz",
        "ascii_uppercase" => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "_digits" => "0123456789",
        _ => return None,
    })
}

/// The source of one function of the prelude.
pub fn definition(name: &str) -> Option<&'static str> {
    static DEFINITIONS: std::sync::LazyLock<Vec<(&str, &str)>> = std::sync::LazyLock::new(|| {
        let named =
            |source: &'static str| Some((source.strip_prefix("def ")?.split_once('(')?.0, source));
        PRELUDE.split("\n\n\n").filter_map(named).collect()
    });
    DEFINITIONS.iter().find(|(defined, _)| *defined == name).map(|(_, source)| *source)
}
