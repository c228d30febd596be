//! An input as the value of `in.NAME=`.
//!
//! Items are parted by `,`, rows by `;` and layers by `:`. In a string, each byte that is not an
//! ASCII letter or digit is `~` and two hexadecimal digits. An empty item is `~`, and an empty
//! row `~~`. A value of another kind than its input's is `py:` and its literal, as a string.

use dp::Datum;
use itertools::Itertools;
use num_bigint::BigInt;
use num_rational::BigRational;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use runner::python::{Repr, literal, python_literal};

use super::{Input, Kind};
use crate::read::{self, Choices};

const EMPTY: &str = "~";
const OTHER_KIND: &str = "py:";

impl Input {
    /// The key of this input in a link.
    pub fn link_key(&self) -> String {
        format!("in.{}", escaped(&self.name).replace("~5F", "_"))
    }

    pub fn to_link(&self, value: &Datum) -> String {
        if self.takes_any_kind() && !self.kind.includes(value) {
            return format!("{OTHER_KIND}{}", write(&Kind::Literal, value));
        }
        write(&self.kind, value)
    }

    /// `None` if `text` is not of this input's kind. Its rules are not checked.
    pub fn read_link(&self, text: &str) -> Option<Datum> {
        let as_literal = || self.kind.fit(self.language.literal(text)?);
        // The reader of strings would take the brackets and quotes of `["a","b"]` for letters.
        let is_list = self.kind.height() > 0 && text.starts_with('[');
        let own = || match is_list {
            true => as_literal()
                .or_else(|| Some(self.read_field(text, &Choices::default()).ok()?.value)),
            false => read(&self.kind, text).or_else(as_literal),
        };
        if !self.takes_any_kind() {
            return own();
        }
        match text.strip_prefix(OTHER_KIND) {
            Some(rest) => read(&Kind::Literal, rest),
            None => own().or_else(|| Some(self.read_field(text, &Choices::default()).ok()?.value)),
        }
    }
}

fn separator(kind: &Kind) -> &'static str {
    match kind.height() {
        0 | 1 => ",",
        2 => ";",
        _ => ":",
    }
}

fn write(kind: &Kind, value: &Datum) -> String {
    match (kind, value) {
        (Kind::List(item) | Kind::Tuple(item), Datum::List(items) | Datum::Tuple(items)) => {
            let text = |value| match write(item, value) {
                text if text.is_empty() => EMPTY.repeat(kind.height()),
                text => text,
            };
            items.iter().map(text).join(separator(kind))
        }
        (Kind::Literal, _) => escaped(&python_literal(value)),
        (_, Datum::Str(text)) => escaped(text),
        // A plus sign in a link is a space.
        _ => value.str().replace('+', ""),
    }
}

fn read(kind: &Kind, text: &str) -> Option<Datum> {
    match kind {
        Kind::List(_) | Kind::Tuple(_) if text.is_empty() => Some(kind.holding(Vec::new())),
        Kind::List(item) | Kind::Tuple(item) => {
            let empty = EMPTY.repeat(kind.height());
            let value = |text: &str| read(item, if text == empty { "" } else { text });
            Some(kind.holding(text.split(separator(kind)).map(value).collect::<Option<_>>()?))
        }
        Kind::Whole => match text.trim().parse() {
            Ok(int) => Some(Datum::Int(int)),
            // Python reads no more digits than this.
            Err(_) if text.len() <= 4_300 => text.parse::<BigInt>().ok().map(Datum::Big),
            Err(_) => None,
        },
        Kind::Float => text.parse().ok().filter(|float: &f64| !float.is_nan()).map(Datum::Float),
        Kind::Fraction => {
            let written = read::fraction(text).ok()?;
            Some(Datum::Fraction(BigRational::new(written.numerator, written.denominator)))
        }
        Kind::Bool => text.to_lowercase().parse().ok().map(Datum::Bool),
        Kind::Text => Some(Datum::Str(unescaped(text))),
        Kind::Literal => literal(&unescaped(text)),
    }
}

pub(crate) fn escaped(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string().replace('%', "~")
}

/// A `~` that starts no escape stands for itself, as it may in a link that was written by hand.
pub(crate) fn unescaped(text: &str) -> String {
    let mut encoded = String::new();
    for (index, part) in text.replace('%', "%25").split('~').enumerate() {
        let is_escape = part.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
        if index > 0 {
            encoded.push(if is_escape { '%' } else { '~' });
        }
        encoded += part;
    }
    percent_decode_str(&encoded).decode_utf8_lossy().into_owned()
}
