//! What numbers, letters and strings stand for.

use dp::Datum;
use dp::Span;

use super::parser::Parser;
use super::tokens::{Class, Token};
use super::{Complaint, ExprKind, Tried};
use crate::machine::{Scalar, Width};

impl Parser {
    /// The literal that comes next, if one does.
    pub(super) fn literal(&mut self) -> Tried<Option<ExprKind>> {
        let token = self.peek().clone();
        let kind = match (token.class, &*token.text, self.is_java) {
            (Class::Number, ..) => self.number(&token)?,
            (Class::Letter, ..) => match self.unquoted(&token)?[..] {
                [only] => ExprKind::Letter(only),
                [_, _, ..] if !self.is_java => return self.refuse("More than one byte in `' '`"),
                _ => return Complaint::error(token.span, "Single quotes hold exactly one letter."),
            },
            (Class::Text, ..) => {
                let mut letters = self.unquoted(&token)?;
                while self.ahead(1).class == Class::Text {
                    if self.is_java {
                        return self
                            .refuse("A text block, or two strings with no `+` between them,");
                    }
                    self.advance();
                    letters.extend(self.unquoted(self.peek())?);
                }
                ExprKind::Text(String::from_iter(letters).into())
            }
            (_, "true" | "false", _) => ExprKind::Bool(token.is("true")),
            (_, "null", true) | (_, "nullptr" | "NULL", false) => ExprKind::Null,
            (_, "$", _) if self.ahead(1).is("[") => {
                self.advance();
                return self.datum().map(|datum| Some(ExprKind::Data(datum)));
            }
            (_, "$", _) if self.ahead(1).is("(") => {
                self.at += 2;
                let datum = self.datum()?;
                return self.expect(")").map(|()| Some(ExprKind::Data(datum)));
            }
            _ => return Ok(None),
        };
        self.advance();
        Ok(Some(kind))
    }

    fn datum(&mut self) -> Tried<Datum> {
        if self.eat("[") {
            return self.nested(|this| this.listed("]", Self::datum)).map(Datum::List);
        }
        let sign = if self.eat("-") { "-" } else { "" };
        let token = self.peek().clone();
        let number = format!("{sign}{}", token.text);
        let datum = match (token.class, &*token.text) {
            (Class::Text | Class::Letter, _) => {
                Some(Datum::Str(unescaped(&token.text, true, token.span)?.iter().collect()))
            }
            (_, "true" | "false") => Some(Datum::Bool(token.is("true"))),
            (_, "null") => Some(Datum::None),
            _ => number.parse().ok().map(Datum::Int).or(number.parse().ok().map(Datum::Float)),
        };
        let Some(datum) = datum else { return self.unexpected("a value") };
        self.advance();
        Ok(datum)
    }

    fn unquoted(&self, token: &Token) -> Tried<Vec<char>> {
        let letters = unescaped(&token.text, self.is_java, token.span)?;
        if letters.iter().any(|letter| letter.len_utf16() > 1) {
            return Complaint::refusal(token.span, "A character that takes two `char`s");
        }
        Ok(letters)
    }

    fn number(&self, token: &Token) -> Tried<ExprKind> {
        let text = token.text.replace(['_', '\''], "").to_lowercase();
        let not_a_number =
            || Complaint::error(token.span, &format!("`{}` is not a number.", token.text));
        let is_float = text.contains(['.', 'e']) || self.is_java && text.ends_with(['f', 'd']);
        let (radix, rest) = match text.split_at_checked(2) {
            Some(("0x", rest)) => (16, rest),
            Some(("0b", rest)) => (2, rest),
            _ if is_float && text.ends_with('l') => return self.refuse("`long double`"),
            _ if is_float => {
                let float = match text.strip_suffix('f') {
                    Some(single) => single.parse::<f32>().map(|it| (it.into(), Scalar::Single)),
                    None => text.trim_end_matches('d').parse().map(|it| (it, Scalar::Double)),
                };
                return float.map_or_else(|_| not_a_number(), |it| Ok(ExprKind::Float(it.0, it.1)));
            }
            _ if text.starts_with('0') && !text.trim_end_matches(['u', 'l']).eq("0") => (8, &*text),
            _ => (10, &*text),
        };
        let digits = rest.trim_end_matches(['u', 'l']);
        let (is_long, is_unsigned) = (rest.contains('l'), rest.contains('u'));
        let Ok(int) = i128::from_str_radix(digits, radix) else { return not_a_number() };
        if self.is_java {
            let width = if is_long { Width::LONG } else { Width::INT };
            // Only a minus may bring the largest within range. Other bases may set the sign's bit.
            let is_negated = self.last().is("-") && width.holds(-int);
            if is_negated || width.holds(int) || radix != 10 && int >> width.bits == 0 {
                let int = if is_negated && radix == 10 { int } else { width.wrapped(int) };
                return Ok(ExprKind::Whole(int, Scalar::Whole(width)));
            }
            let advice = if is_long { "a `long`." } else { "an `int`. A `long` ends with `L`." };
            return Complaint::error(
                token.span,
                &format!("{} is too large for {advice}", token.text),
            );
        }
        let fits = |width: &Width| {
            let has_sign = if width.is_signed { !is_unsigned } else { is_unsigned || radix != 10 };
            has_sign && (!is_long || width.bits == 64) && width.holds(int)
        };
        match [Width::INT, Width::INT.unsigned(), Width::LONG, Width::SIZE].into_iter().find(fits) {
            Some(width) => Ok(ExprKind::Whole(int, Scalar::Whole(width))),
            None => Complaint::refusal(token.span, "A number that is too large for `long long`"),
        }
    }
}

/// Unless `is_wide`, each byte of a character's UTF-8 is a letter.
fn unescaped(quoted: &str, is_wide: bool, span: Span) -> Tried<Vec<char>> {
    let (mut letters, mut rest) = (Vec::new(), &quoted[1..quoted.len() - 1]);
    while let Some(first) = rest.chars().next() {
        rest = &rest[first.len_utf8()..];
        let (letter, is_byte) = match first {
            '\\' => match escape(&mut rest) {
                Some(escaped) => escaped,
                None => return Complaint::refusal(span, "What follows this `\\`"),
            },
            _ => (first, false),
        };
        if is_wide || is_byte {
            letters.push(letter);
        } else {
            letters.extend(letter.to_string().bytes().map(char::from));
        }
    }
    Ok(letters)
}

/// Takes what follows a backslash. Also returns whether that gave the number of a byte.
fn escape(rest: &mut &str) -> Option<(char, bool)> {
    let first = rest.chars().next()?;
    let (start, radix, most) = match first {
        'u' => (1, 16, 4),
        'x' => (1, 16, 2),
        '0'..='7' => (0, 8, 3),
        _ => {
            let place = "ntrabfv\\'\"?".find(first)?;
            *rest = &rest[1..];
            return Some(("\n\t\r\x07\x08\x0c\x0b\\'\"?".as_bytes()[place].into(), true));
        }
    };
    let count = rest[start..].chars().take(most).take_while(|it| it.is_digit(radix)).count();
    let code = u32::from_str_radix(&rest[start..start + count], radix).ok()?;
    *rest = &rest[start + count..];
    Some((char::from_u32(code).filter(|_| first == 'u' || code < 256)?, first != 'u'))
}
