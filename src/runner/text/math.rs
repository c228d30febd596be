//! Expressions, written as a textbook would.

use dp::{Math, Piece};

use super::tokens::{Lexeme, TokenClass};
use crate::Language::{self, Python};

/// Operators that a textbook writes otherwise. The spaces tell `*` from `**` in running text.
pub const SIGNS: [(&str, &str); 9] = [
    ("-", "−"),
    ("−>", "->"),
    (" * ", " × "),
    (" % ", " mod "),
    ("%", " mod "),
    ("==", "="),
    ("!=", "≠"),
    ("<=", "≤"),
    (">=", "≥"),
];

/// Any expression, or the rest of one if it `follows_value`. Arithmetic within the brackets of a call
/// or an index is set tight.
pub fn math(code: &str, language: Language, follows_value: bool) -> Math {
    // Code never ends in a comment, so this `#` tells two nodes apart: `f(node 3 #2)`.
    let last = Python.lexemes(code).pop().filter(|last| last.class == TokenClass::Comment);
    match last.filter(|last| last.text[1..].starts_with(|it: char| it.is_ascii_digit())) {
        Some(last) => typeset(&code[..last.span.start], language, follows_value)
            .joined(Piece::Constant(" #".into()), math(&last.text[1..], language, false)),
        None => typeset(code, language, follows_value),
    }
}

fn typeset(code: &str, language: Language, mut follows_value: bool) -> Math {
    let mut pieces = Vec::new();
    // For each open bracket, whether it is tight.
    let mut brackets: Vec<bool> = Vec::new();
    let tokens = language.code_lexemes(code).into_iter().filter(|it| it.text != "\\");
    for Lexeme { text, class, .. } in tokens {
        let is_tight = brackets.last() == Some(&true);
        let follows_word = matches!(pieces.last(), Some(Piece::Word(_)));
        let closes = matches!(text, ")" | "]" | "}");
        // An argument's name may be a keyword, as in `W(2, with)`.
        if matches!(text, ")" | ",")
            && let Some(word) =
                pieces.pop_if(|it| matches!(it, Piece::Word(it) if it.ends_with(' ')))
        {
            pieces.push(Piece::Name(word.text().trim().into()));
        }
        if closes {
            brackets.pop();
            pieces.pop_if(|last| *last == Piece::Sign(", ".into()));
        } else if matches!(text, "(" | "[" | "{") {
            brackets.push(is_tight || (follows_value && !follows_word));
        }
        let is_square =
            text == "2" && pieces.pop_if(|it| *it == Piece::Sign("**".into())).is_some();
        pieces.push(match class {
            _ if is_square => Piece::Sign("²".into()),
            TokenClass::Keyword if follows_value => Piece::Word(format!(" {text} ")),
            TokenClass::Keyword => Piece::Word(format!("{text} ")),
            TokenClass::Builtin if text == "inf" => Piece::Constant("∞".into()),
            // As in `long long`.
            TokenClass::Builtin if follows_word && follows_value => Piece::Word(format!(" {text}")),
            TokenClass::Builtin => Piece::Word(text.into()),
            TokenClass::Number if matches!(pieces.last(), Some(Piece::Name(_))) => {
                Piece::Constant(format!(" {text}"))
            }
            TokenClass::Number | TokenClass::String => Piece::Constant(text.into()),
            TokenClass::Operator if language != Python && matches!(text, "?" | ":") => {
                Piece::Sign(format!(" {text} "))
            }
            TokenClass::Operator => Piece::Sign(sign(text, follows_value, is_tight)),
            _ => Piece::Name(text.into()),
        });
        let is_postfix = follows_value && matches!(text, "++" | "--");
        follows_value =
            closes || is_postfix || !matches!(class, TokenClass::Keyword | TokenClass::Operator);
    }
    Math(pieces)
}

fn sign(operator: &str, follows_value: bool, is_tight: bool) -> String {
    let symbol = match operator {
        "," => return ", ".into(),
        "(" | ")" | "[" | "]" | "{" | "}" | "." | ":" | "**" => return operator.into(),
        "->" | "::" | "++" | "--" => return operator.into(),
        "*" if !follows_value => return operator.into(),
        "%" => return " mod ".into(),
        _ => SIGNS.iter().find(|it| it.0.trim() == operator).map_or(operator, |it| it.1.trim()),
    };
    if follows_value && !is_tight { format!(" {symbol} ") } else { symbol.into() }
}
