//! Reads a string: bare, or quoted as Python writes it. Its characters are never folded.

use std::str::Chars;

use super::Reading;
use super::source::{MAX_TEXT_BYTES, TOO_MUCH_TEXT, past_limit, quoted};

/// Opening and closing marks. Phones and word processors curl them.
const QUOTES: [(&str, &str); 6] =
    [("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’")];

/// A string of at most `most` characters: `kitten`, `"two words "` or `s = 'a\tb'`.
pub fn word(text: &str, most: usize) -> Result<Reading<String>, String> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(TOO_MUCH_TEXT.into());
    }
    let mut reading = Reading::default();
    let mut rest = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if let Some(equals) = rest.find('=')
        && is_name(&rest[..equals])
        && opening(rest[equals + 1..].trim_start()).is_some()
    {
        reading.skipped.push(quoted(&rest[..=equals]));
        rest = rest[equals + 1..].trim_start();
    }
    reading.value = match opening(rest) {
        Some((open, close)) => literal(text, &rest[open.len()..], close)?,
        None if rest.contains(['\n', '\r']) => {
            return Err(quoted(text) + " is more than one line. Give one, or put it in quotes.");
        }
        None => rest.to_owned(),
    };
    let length = reading.value.chars().count();
    if length > most { Err(past_limit(length, "character", most)) } else { Ok(reading) }
}

fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | ' ' | ':'))
}

fn opening(text: &str) -> Option<(&'static str, &'static str)> {
    QUOTES.into_iter().find(|(open, _)| text.starts_with(open))
}

/// The string that starts at `body`, the part of `typed` after its opening mark.
fn literal(typed: &str, body: &str, close: &str) -> Result<String, String> {
    let refuse = |part: &str, problem: &str| Err(format!("{} {problem}.", quoted(part)));
    let mut value = String::new();
    let mut characters = body.chars();
    loop {
        let rest = characters.as_str();
        if let Some(after) = rest.strip_prefix(close) {
            if after.trim_matches([' ', ';', ',']).is_empty() {
                return Ok(value);
            }
            return refuse(after, "comes after the closing quote. Give one string");
        }
        match characters.next() {
            None => return refuse(typed, "has no closing quote"),
            Some('\\') => match escape(&mut characters) {
                Some(character) => value.push(character),
                None => return refuse(rest, "starts with an escape that cannot be read"),
            },
            Some(character) => value.push(character),
        }
    }
}

/// The character that follows a backslash. As in Python, an unknown escape keeps its backslash.
fn escape(characters: &mut Chars) -> Option<char> {
    let mut ahead = characters.clone();
    let hexadecimal = |digits: usize, ahead: &mut Chars| {
        let code: String = ahead.take(digits).filter(char::is_ascii_hexdigit).collect();
        let number = u32::from_str_radix(&code, 16).ok()?;
        if code.len() == digits { char::from_u32(number) } else { None }
    };
    let character = match ahead.next()? {
        'n' => '\n',
        't' => '\t',
        'r' => '\r',
        'x' => hexadecimal(2, &mut ahead)?,
        'u' => hexadecimal(4, &mut ahead)?,
        'U' => hexadecimal(8, &mut ahead)?,
        same @ ('\\' | '\'' | '"') => same,
        'a' | 'b' | 'f' | 'v' | 'N' | '0'..='7' | '\n' => return None,
        _ => return Some('\\'),
    };
    *characters = ahead;
    Some(character)
}
