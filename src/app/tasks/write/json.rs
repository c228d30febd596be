//! A counterexample as scripts read it.

use dp::Datum;
use dp::text::joined;
use runner::python::Repr;

use crate::problems::program::Instance;

/// The inputs as a JSON object. A fraction is a string, such as `"1/3"`.
pub fn inputs(instance: &Instance) -> String {
    let pairs =
        instance.inputs().map(|(it, value)| format!("{}:{}", json_text(&it.name), json(value)));
    format!("{{{}}}", joined(pairs, ","))
}

fn json(value: &Datum) -> String {
    match value {
        Datum::None => "null".into(),
        Datum::Bool(flag) => flag.to_string(),
        Datum::Int(_) | Datum::Big(_) => value.str(),
        Datum::Float(float) if float.is_finite() => value.str(),
        Datum::List(items) | Datum::Tuple(items) => {
            format!("[{}]", joined(items.iter().map(json), ","))
        }
        Datum::Float(_) | Datum::Fraction(_) | Datum::Str(_) | Datum::Other(_) => {
            json_text(&value.str())
        }
    }
}

fn json_text(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '"' | '\\' | '\0'..' ' => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}
