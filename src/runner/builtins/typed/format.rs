//! Numbers as Java and C++ print them.

use dp::text::grouped;

use super::super::{Native, native};
use super::text::c_string;
use super::{list, string};
use crate::fault::{Outcome, refuse};
use crate::heap::Heap;
use crate::machine::Width;
use crate::runtime::{java_float, python_exponent};
use crate::value::Value;

pub static NATIVES: &[Native] = &[
    native("_java_text", 1..=1, |heap, args| match args[0] {
        text if text.is_str() => Ok(text),
        other => java_text(heap, other).map(|it| heap.text(&it)),
    }),
    native("_float_text", 1..=1, |heap, args| match args[0] {
        Value::Float(float) => Ok(heap.text(&java_float(float, &format!("{:e}", float as f32)))),
        _ => Ok(heap.text("null")),
    }),
    // As `printf` does it, with a list of the values.
    native("_format", 2..=2, |heap, args| {
        let values = heap.sequences[list(heap, args[1])?].clone();
        formatted(heap, &string(heap, args[0])?, &mut values.into_iter()).map(|it| heap.text(&it))
    }),
];

fn java_text(heap: &Heap, value: Value) -> Outcome<String> {
    match value {
        Value::Float(4.9e-324) => Ok("4.9E-324".into()),
        Value::Float(float) => Ok(java_float(float, &format!("{float:e}"))),
        Value::None => Ok("null".into()),
        Value::Bool(flag) => Ok(flag.to_string()),
        _ if value.is_number() || value.is_str() => heap.str(value),
        _ => refuse!("Formatting an object is not supported. Use its `toString()`."),
    }
}

#[derive(Default)]
struct Directive<'a> {
    flags: &'a str,
    width: usize,
    precision: Option<usize>,
    is_long: bool,
}

fn formatted(
    heap: &mut Heap,
    mut rest: &str,
    values: &mut dyn Iterator<Item = Value>,
) -> Outcome<String> {
    fn take<'a>(rest: &mut &'a str, letters: &str) -> &'a str {
        let taken;
        (taken, *rest) = rest.split_at(rest.find(|it| !letters.contains(it)).unwrap_or(rest.len()));
        taken
    }
    let mut text = String::new();
    while let Some((before, after)) = rest.split_once('%') {
        (text, rest) = (text + before, after);
        let flags = take(&mut rest, "-+ 0,");
        let mut size = |rest: &mut &str| {
            let is_given = !take(rest, "*").is_empty();
            let size = if is_given {
                values.next().and_then(Value::small)
            } else {
                take(rest, "0123456789").parse().ok()
            };
            size.unwrap_or_default().clamp(0, 2_000) as usize
        };
        let width = size(&mut rest);
        let precision = (!take(&mut rest, ".").is_empty()).then(|| size(&mut rest));
        let is_long = !take(&mut rest, if heap.is_java() { "" } else { "lz" }).is_empty();
        let kind = rest.chars().next().unwrap_or(' ');
        rest = &rest[kind.len_utf8().min(rest.len())..];
        let directive = Directive { flags, width, precision, is_long };
        text += &match kind {
            '%' => "%".into(),
            'n' if heap.is_java() => "\n".into(),
            _ if !kind.is_ascii_alphabetic() => refuse!("`{kind}` in a format is not supported."),
            _ => match values.next() {
                Some(value) => directive.applied(heap, kind, value)?,
                None => {
                    return Err(heap.trouble(
                        "MissingFormatArgumentException",
                        &format!("there is no value for `%{kind}`"),
                    ));
                }
            },
        };
        heap.spend(100 + width as u64)?;
    }
    Ok(text + rest)
}

impl Directive<'_> {
    fn applied(&self, heap: &mut Heap, kind: char, value: Value) -> Outcome<String> {
        let is_java = heap.is_java();
        let is_whole = matches!(value, Value::Int(_) | Value::Big(_))
            || !is_java && matches!(value, Value::Bool(_) | Value::Char(_));
        let digits = match (kind, value) {
            ('d' | 'i' | 'u' | 'x' | 'X' | 'o', _) if is_whole => {
                let width = Width {
                    bits: if self.is_long { 64 } else { 32 },
                    is_signed: matches!(kind, 'd' | 'i'),
                };
                match (
                    kind,
                    if is_java { heap.whole(value)? } else { width.wrapped(heap.whole(value)?) },
                ) {
                    ('x' | 'X' | 'o', ..0) => {
                        refuse!("`%{kind}` of a negative number is not supported.")
                    }
                    ('x', int) => format!("{int:x}"),
                    ('X', int) => format!("{int:X}"),
                    ('o', int) => format!("{int:o}"),
                    (_, int) => format!(
                        "{}{:02$}",
                        if int < 0 { "-" } else { "" },
                        int.abs(),
                        self.precision.unwrap_or(0)
                    ),
                }
            }
            ('f' | 'e' | 'g', Value::Float(float)) if !float.is_finite() && is_java => {
                return Ok(self.padded(java_text(heap, value)?));
            }
            ('f' | 'e' | 'g', Value::Float(float)) if float.is_nan() => {
                refuse!("Printing a NaN is not supported, as its sign depends on the computer.")
            }
            ('f' | 'e' | 'g', Value::Float(float)) if float.is_infinite() => {
                return Ok(self.padded(float.to_string()));
            }
            ('f', Value::Float(float)) if is_java => half_up(float, self.precision.unwrap_or(6)),
            ('f', Value::Float(float)) => format!("{float:.*}", self.precision.unwrap_or(6)),
            ('e', Value::Float(float)) => {
                python_exponent(&format!("{float:.*e}", self.precision.unwrap_or(6)))
            }
            ('g', Value::Float(float)) if !is_java => {
                crate::runtime::general(float, self.precision.unwrap_or(6))
            }
            ('c', Value::Char(letter)) => return Ok(self.padded(letter.into())),
            ('c', Value::Int(code @ 0..128)) => {
                return Ok(self.padded(char::from(code as u8).into()));
            }
            ('b', Value::Bool(flag)) if is_java => return Ok(self.padded(flag.to_string())),
            ('s', _) if is_java || !value.is_number() => {
                let text = if is_java || value.is_str() {
                    java_text(heap, value)?
                } else {
                    c_string(heap, value)?
                };
                return Ok(
                    self.padded(text.chars().take(self.precision.unwrap_or(usize::MAX)).collect())
                );
            }
            ('d' | 'i' | 'u' | 'f' | 's', _) if value != Value::None => {
                return Err(heap.trouble(
                    "IllegalFormatConversionException",
                    &format!("`%{kind}` is given a value of another type"),
                ));
            }
            _ => refuse!("`%{kind}` of this value is not supported."),
        };
        let (sign, mut digits) = match digits.strip_prefix('-') {
            Some(size) => ("-", size.to_string()),
            None => {
                (["+", " "].into_iter().find(|it| self.flags.contains(it)).unwrap_or(""), digits)
            }
        };
        if self.flags.contains(',') {
            let whole = digits.bytes().take_while(u8::is_ascii_digit).count();
            digits = grouped(&digits[..whole]) + &digits[whole..];
        }
        let is_zero_padded = self.flags.contains('0') && !self.flags.contains('-');
        let room = if is_zero_padded { self.width.saturating_sub(sign.len()) } else { 0 };
        Ok(self.padded(format!("{sign}{digits:0>room$}")))
    }

    fn padded(&self, text: String) -> String {
        let width = self.width;
        if self.flags.contains('-') { format!("{text:<width$}") } else { format!("{text:>width$}") }
    }
}

/// Java rounds the digits that it would print, and not the number itself.
fn half_up(float: f64, places: usize) -> String {
    let shortest = float.abs().to_string();
    let (whole, fraction) = shortest.split_once('.').unwrap_or((&shortest, ""));
    let digits = format!("{whole}{fraction:0<0$.0$}", places + 1);
    let rounded = (digits.parse::<num_bigint::BigInt>().unwrap_or_default() + 5) / 10;
    let mut text = format!("{rounded:0>0$}", places + 1);
    if places > 0 {
        text.insert(text.len() - places, '.');
    }
    format!("{}{text}", if float.is_sign_negative() { "-" } else { "" })
}
