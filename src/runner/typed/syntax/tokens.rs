//! Splits a text into tokens. What fits no token is left for the parser to complain of, since the
//! preprocessor may drop it.

use dp::Span;

use super::Name;
use crate::Language;

/// The longest first. Each `>` stands alone, as it may close a list of types.
const SIGNS: &str = "<<= <=> ... :: -> ++ -- << <= == != && || += -= *= /= %= &= |= ^= ##";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Word,
    Number,
    /// These two keep their quotes and escapes.
    Text,
    Letter,
    Sign,
    Stray,
    End,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub class: Class,
    pub text: Name,
    /// For a token of a macro's body, where the macro was used.
    pub span: Span,
    /// Whether white space or a comment comes just before it.
    pub is_spaced: bool,
    pub starts_line: bool,
    pub is_expanded: bool,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        *self.text == *text
    }
}

/// The tokens, of which the last is the end, and the comments.
pub fn of(source: &str, language: Language) -> (Vec<Token>, Vec<Span>) {
    let (mut tokens, mut comments) = (Vec::new(), Vec::new());
    let (mut start, mut is_spaced, mut starts_line) = (0, true, true);
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let gap = if let Some(length) = comment_length(rest) {
            comments.push(Span { start, end: start + length });
            Some(length)
        } else if first == '\\' && language == Language::Cpp {
            rest.find('\n').filter(|&end| rest[1..end].trim().is_empty()).map(|end| end + 1)
        } else {
            starts_line |= first == '\n';
            (first.is_whitespace() || first == '\u{feff}').then(|| first.len_utf8())
        };
        if let Some(length) = gap {
            (start, is_spaced) = (start + length, true);
            continue;
        }
        let (class, length) = first_token(rest, first, language);
        let (text, span) = (rest[..length].into(), Span { start, end: start + length });
        tokens.push(Token { class, text, span, is_spaced, starts_line, is_expanded: false });
        (start, is_spaced, starts_line) = (span.end, false, false);
    }
    let end = tokens.last().map_or(0, |last| last.span.end);
    let (text, span) = ("".into(), Span { start: end, end });
    let (class, starts_line) = (Class::End, true);
    tokens.push(Token { class, text, span, is_spaced, starts_line, is_expanded: false });
    (tokens, comments)
}

fn comment_length(rest: &str) -> Option<usize> {
    if rest.starts_with("//") {
        return Some(rest.find('\n').unwrap_or(rest.len()));
    }
    Some(rest.strip_prefix("/*")?.find("*/")? + 4)
}

fn first_token(rest: &str, first: char, language: Language) -> (Class, usize) {
    let is_in_word = |it: char| it.is_alphanumeric() || it == '_' || it == '$';
    let digits = rest.strip_prefix('.').unwrap_or(rest);
    match first {
        _ if digits.starts_with(|it: char| it.is_ascii_digit()) => {
            (Class::Number, number_length(rest, language))
        }
        _ if is_in_word(first) => {
            (Class::Word, rest.find(|it| !is_in_word(it)).unwrap_or(rest.len()))
        }
        '"' => quoted(rest, first).map_or((Class::Stray, 1), |length| (Class::Text, length)),
        '\'' => quoted(rest, first).map_or((Class::Stray, 1), |length| (Class::Letter, length)),
        _ if rest.starts_with("/*") => (Class::Stray, rest.len()),
        _ if first.is_ascii_punctuation() && !matches!(first, '\\' | '`') => {
            (Class::Sign, SIGNS.split(' ').find(|it| rest.starts_with(it)).map_or(1, str::len))
        }
        _ => (Class::Stray, first.len_utf8()),
    }
}

fn number_length(rest: &str, language: Language) -> usize {
    let is_hex = rest.starts_with("0x") || rest.starts_with("0X");
    let separator = if language == Language::Cpp { b'\'' } else { b'_' };
    let bytes = rest.as_bytes();
    let belongs = |at: &usize| match bytes[*at] {
        b'+' | b'-' => !is_hex && matches!(bytes[at - 1], b'e' | b'E'),
        byte => byte.is_ascii_alphanumeric() || byte == b'.' || byte == separator,
    };
    1 + (1..bytes.len()).take_while(belongs).count()
}

/// `None` unless the quote is closed on its line.
fn quoted(rest: &str, quote: char) -> Option<usize> {
    let mut letters = rest.char_indices().skip(1);
    loop {
        match letters.next()? {
            (_, '\\') => drop(letters.next()),
            (_, '\n') => return None,
            (at, letter) if letter == quote => return Some(at + 1),
            _ => {}
        }
    }
}
