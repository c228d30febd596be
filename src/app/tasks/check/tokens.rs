//! Splits a program's output into words and the marks between them.

use super::locale::Locale;
use crate::read::is_digits;

#[derive(Clone, Debug, PartialEq)]
pub enum Symbol {
    Open,
    Close,
    /// A comma, a bar or a tab. Two in a row leave a blank between them.
    Separator,
    Semicolon,
    /// A colon or an equals sign, which ends a label.
    LabelEnd,
    LineEnd,
    Word(String),
}

/// The most characters that are searched for a closing quote or bracket.
const REACH: usize = 2_000;

/// Each symbol with its line, from 1.
pub fn tokens(text: &str, locale: Locale) -> Vec<(Symbol, usize)> {
    let has_commas_between = text.contains(',') && !locale.has_commas();
    let punctuation = Punctuation {
        has_tuples: text.contains("(("),
        is_tabbed: !has_commas_between && !text.contains(['|', ';', '│']),
        locale,
    };
    let mut tokens = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let mut rest = line;
        while !rest.is_empty() {
            let (token, after) = punctuation.next(rest);
            tokens.extend(token.map(|token| (token, index + 1)));
            rest = after;
        }
        tokens.push((Symbol::LineEnd, index + 1));
    }
    tokens
}

/// What the marks that have two uses mean in this text.
struct Punctuation {
    has_tuples: bool,
    /// Whether tabs part the cells, rather than line them up.
    is_tabbed: bool,
    locale: Locale,
}

impl Punctuation {
    /// The token that `text` starts with, if it starts with one, and what follows.
    fn next<'a>(&self, text: &'a str) -> (Option<Symbol>, &'a str) {
        let mut characters = text.chars();
        let (first, rest) = (characters.next().unwrap_or(' '), characters.as_str());
        let token = match first {
            '[' => match up_to(rest, ']') {
                Some((inside, after)) if is_r_label(inside) => return (None, after),
                _ => Some(Symbol::Open),
            },
            '{' => Some(Symbol::Open),
            ']' | '}' => Some(Symbol::Close),
            '(' => match up_to(rest, ')') {
                // A spreadsheet may mean −5 by (5), so it must not be read as 5.
                Some((inside, after)) if is_digits(inside) => {
                    return (Some(Symbol::Word(format!("({inside})"))), after);
                }
                _ => self.has_tuples.then_some(Symbol::Open),
            },
            ')' => self.has_tuples.then_some(Symbol::Close),
            ',' | '|' | '│' => Some(Symbol::Separator),
            '\t' => self.is_tabbed.then_some(Symbol::Separator),
            ';' => Some(Symbol::Semicolon),
            ':' | '=' => Some(Symbol::LabelEnd),
            '"' | '\'' => match up_to(rest, first) {
                Some((inside, after)) => return (Some(Symbol::Word(inside.into())), after),
                None => None,
            },
            _ if first.is_whitespace() => None,
            _ => return word(text, self.locale),
        };
        (token, rest)
    }
}

fn word(text: &str, locale: Locale) -> (Option<Symbol>, &str) {
    let is_mark = |it: char| it.is_whitespace() || "[]{}(),|│;:=\"".contains(it);
    let number = locale.unbroken_length(text);
    let end = text[number..].find(is_mark).map_or(text.len(), |length| number + length);
    let (name, mut rest) = text.split_at(end);
    if let Some((inside, after)) = rest.strip_prefix('(').and_then(|rest| up_to(rest, ')')) {
        // A number that is printed with its type, such as np.int64(3) or Fraction(1, 2).
        let is_type = name.starts_with("np.") || ["Fraction", "Decimal", "Some"].contains(&name);
        if is_type && !inside.contains('[') {
            return (Some(Symbol::Word(inside.replace(',', "/").replace('\'', ""))), after);
        }
        // An argument, as in fib(3) = …, is part of a label.
        if is_digits(inside) {
            rest = after;
        }
    }
    // Subscripts, as in dp[0] = …, are part of a label.
    while let Some((inside, after)) = rest.strip_prefix('[').and_then(|rest| up_to(rest, ']'))
        && inside.chars().all(char::is_alphanumeric)
    {
        rest = after;
    }
    let word = match name {
        "np.True_" => "True",
        "np.False_" => "False",
        _ => name,
    };
    (Some(Symbol::Word(word.into())), rest)
}

/// The text before a nearby `end`, and the text after it.
fn up_to(text: &str, end: char) -> Option<(&str, &str)> {
    let (at, _) = text.char_indices().take(REACH).find(|(_, it)| *it == end)?;
    Some((&text[..at], &text[at + end.len_utf8()..]))
}

/// R labels its rows `[1,]` and its columns `[,1]`.
fn is_r_label(inside: &str) -> bool {
    inside.strip_suffix(',').or(inside.strip_prefix(',')).is_some_and(is_digits)
}
