//! Format specifications, as in `f"{p:.2f}"` and `"%5d" % n`.

use dp::text::grouped;
use num_traits::Signed;

use super::repr::python_exponent;
use crate::fault::{Outcome, raise, refuse};
use crate::heap::Heap;
use crate::value::Value;

/// `[[fill]align][sign][0][width][,][.precision][kind]`
#[derive(Default)]
struct Spec {
    fill: Option<char>,
    align: Option<char>,
    sign: Option<char>,
    is_zero_padded: bool,
    width: usize,
    is_grouped: bool,
    precision: Option<usize>,
    kind: Option<char>,
}

/// Takes the first character of `text`, if it is one of `choices`.
fn take(text: &mut &str, choices: &str) -> Option<char> {
    let first = text.chars().next().filter(|&first| choices.contains(first))?;
    *text = &text[first.len_utf8()..];
    Some(first)
}

/// Takes up to three digits.
fn take_number(text: &mut &str) -> Option<usize> {
    let (digits, rest) = text.split_at(text.bytes().take(3).take_while(u8::is_ascii_digit).count());
    *text = rest;
    digits.parse().ok()
}

impl Spec {
    fn parse(mut text: &str) -> Option<Self> {
        let mut spec = Self::default();
        let mut letters = text.chars();
        if let (Some(fill), Some('<' | '>' | '^')) = (letters.next(), letters.next()) {
            spec.fill = Some(fill);
            text = &text[fill.len_utf8()..];
        }
        spec.align = take(&mut text, "<>^");
        spec.sign = take(&mut text, "+ ");
        spec.is_zero_padded = take(&mut text, "0").is_some();
        spec.width = take_number(&mut text).unwrap_or(0);
        spec.is_grouped = take(&mut text, ",").is_some();
        if take(&mut text, ".").is_some() {
            spec.precision = Some(take_number(&mut text)?);
        }
        spec.kind = take(&mut text, "sdbxofe%");
        let is_mixed = spec.is_zero_padded && (spec.is_grouped || spec.align.is_some());
        (text.is_empty() && !is_mixed).then_some(spec)
    }

    fn pad(&self, text: &str, usual_align: char) -> String {
        let room = self.width.saturating_sub(text.chars().count());
        let before = match self.align.unwrap_or(usual_align) {
            '<' => 0,
            '^' => room / 2,
            _ => room,
        };
        let fill = self.fill.unwrap_or(' ').to_string();
        fill.repeat(before) + text + &fill.repeat(room - before)
    }

    fn pad_number(&self, is_negative: bool, mut digits: String) -> String {
        if self.is_grouped {
            let whole = digits.bytes().take_while(u8::is_ascii_digit).count();
            digits = grouped(&digits[..whole]) + &digits[whole..];
        }
        let sign = String::from_iter(if is_negative { Some('-') } else { self.sign });
        let room = self.width.saturating_sub(sign.len() + digits.len());
        let zeros = "0".repeat(if self.is_zero_padded { room } else { 0 });
        self.pad(&(sign + &zeros + &digits), '>')
    }
}

impl Heap {
    pub fn format(&self, value: Value, spec_text: &str) -> Outcome<String> {
        if spec_text.is_empty() {
            return self.str(value);
        }
        self.spend(1000)?;
        if let Some(spec) = Spec::parse(spec_text)
            && let Some(text) = self.format_by(value, &spec)?
        {
            return Ok(text);
        }
        refuse!("The format `{spec_text}` is not supported for a {}.", value.type_name())
    }

    fn format_by(&self, value: Value, spec: &Spec) -> Outcome<Option<String>> {
        if value.is_str() {
            let is_numeric = spec.sign.is_some() || spec.is_grouped || spec.is_zero_padded;
            if is_numeric || !matches!(spec.kind, None | Some('s')) {
                return Ok(None);
            }
            let text = self.str(value)?;
            let kept: String = text.chars().take(spec.precision.unwrap_or(usize::MAX)).collect();
            return Ok(Some(spec.pad(&kept, '<')));
        }
        if value.is_int() && !matches!(spec.kind, Some('f' | 'e' | '%')) {
            let radix = match (spec.kind, spec.precision, spec.is_grouped) {
                (None | Some('d'), None, _) => self.repr(value).map(|_| 10)?,
                (Some('b'), None, false) => 2,
                (Some('o'), None, false) => 8,
                (Some('x'), None, false) => 16,
                _ => return Ok(None),
            };
            let int = self.big(value)?;
            self.spend(int.bits())?;
            let digits = int.magnitude().to_str_radix(radix);
            return Ok(Some(spec.pad_number(int.is_negative(), digits)));
        }
        if !value.is_int() && !matches!(value, Value::Float(_)) {
            return Ok(None);
        }
        let float = self.float(value)?;
        let (size, places) = (float.abs(), spec.precision.unwrap_or(6));
        let digits = match spec.kind {
            Some('f') => format!("{size:.places$}"),
            Some('%') => format!("{:.places$}%", size * 100.0),
            Some('e') => python_exponent(&format!("{size:.places$e}")),
            None if spec.precision.is_none() => self.repr(Value::Float(size))?,
            _ => return Ok(None),
        };
        let is_negative = float.is_sign_negative() && !float.is_nan();
        Ok(Some(spec.pad_number(is_negative, digits.to_lowercase())))
    }

    /// `template % arguments`
    pub(super) fn percent_format(&mut self, template: Value, arguments: Value) -> Outcome<Value> {
        let mut arguments = match arguments {
            Value::Tuple(_) => self.items(arguments)?,
            _ if arguments.is_number() || arguments.is_str() || arguments == Value::None => {
                vec![arguments]
            }
            Value::List(_) if self.str(template)?.contains("%s") => vec![arguments],
            _ => refuse!("`%` with a {} is not supported. Use an f-string.", arguments.type_name()),
        }
        .into_iter();
        let template = self.str(template)?;
        let (mut text, mut rest) = (String::new(), template.as_str());
        while let Some((before, after)) = rest.split_once('%') {
            text += before;
            rest = after;
            if take(&mut rest, "%").is_some() {
                text.push('%');
                continue;
            }
            let is_left = take(&mut rest, "-").is_some();
            let (size, tail) =
                rest.split_at(rest.find(|c| !"0123456789.".contains(c)).unwrap_or(0));
            rest = tail;
            let Some(kind) = take(&mut rest, "sdife") else {
                refuse!("This `%` format is not supported. Use an f-string.");
            };
            let Some(argument) = arguments.next() else {
                raise!(TypeError, "not enough arguments for format string");
            };
            let (argument, kind, align) = match kind {
                's' => (self.text(&self.str(argument)?), 's', ">"),
                'd' | 'i' => match argument {
                    Value::Float(float) => (self.truncated(float)?, 'd', ""),
                    _ => (argument, 'd', ""),
                },
                _ => (argument, kind, ""),
            };
            let align = if is_left { "<" } else { align };
            text += &self.format(argument, &format!("{align}{size}{kind}"))?;
        }
        if arguments.next().is_some() {
            raise!(TypeError, "not all arguments converted during string formatting");
        }
        Ok(self.text(&(text + rest)))
    }
}
