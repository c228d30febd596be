//! The value of a literal that someone has typed.

use std::iter::Peekable;

use dp::Datum;

use super::is_among;
use super::tokens::{Lexeme, TokenClass};
use crate::{Language, python};

impl Language {
    /// The value of a text that is one literal, of this language or of JSON.
    pub fn literal(self, text: &str) -> Option<Datum> {
        match self {
            Self::Python => python::literal(text),
            Self::Java | Self::Cpp => python::literal(&as_json(self.code_lexemes(text))?),
        }
    }
}

/// `new int[]{1, 2L}` is `[1, 2]`. Strings keep their quotes and escapes, which Python reads alike.
fn as_json(mut tokens: Vec<Lexeme>) -> Option<String> {
    tokens.pop_if(|last| last.text == ";");
    let mut tokens = tokens.into_iter().peekable();
    let (mut json, mut closers) = (String::new(), Vec::new());
    while let Some(token) = tokens.next() {
        let is_word = token.text.starts_with(char::is_alphabetic);
        let text = match token.text {
            "nullptr" | "NULL" => "null",
            "INT_MAX" => "2147483647",
            "INT_MIN" => "-2147483648",
            word if is_among(word, "true false null True False None") => word,
            _ if is_word => after_type(token.text, &mut tokens)?,
            "{" => "[",
            ")" | "]" | "}" => closers.pop()?,
            number if token.class == TokenClass::Number => &plain_number(number),
            other => other,
        };
        match text {
            "[" => closers.push("]"),
            "(" => closers.push(")"),
            _ => {}
        }
        json.extend([text, " "]);
    }
    Some(json)
}

/// Skips `new int[][]{` or `List.of(`, and gives what stands for it.
fn after_type<'a>(
    mut name: &'a str,
    tokens: &mut Peekable<impl Iterator<Item = Lexeme<'a>>>,
) -> Option<&'static str> {
    let first = name;
    loop {
        match tokens.next()?.text {
            "{" => return Some("["),
            "(" if is_among(name, "asList of make_pair") => return Some("["),
            // `new ArrayList<>(List.of(1))` is a copy, but `new ArrayList<>(1)` is empty.
            "(" => return is_among(tokens.peek()?.text, "Arrays List").then_some("("),
            "[" => _ = tokens.next_if(|it| it.text == "]")?,
            "MAX_VALUE" if first == "Integer" => return Some("2147483647"),
            "MIN_VALUE" if first == "Integer" => return Some("-2147483648"),
            sign if is_among(sign, ". :: < > >> >>> ,") => {}
            word if word.starts_with(char::is_alphabetic) => name = word,
            _ => return None,
        }
    }
}

fn plain_number(number: &str) -> String {
    let suffixes = if number.starts_with("0x") { "lLuU" } else { "lLuUfFdD" };
    number.trim_end_matches(|letter| suffixes.contains(letter)).replace('\'', "")
}
