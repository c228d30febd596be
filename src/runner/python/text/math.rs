//! Python expressions, written as a textbook would.

use dp::{Math, Piece};

use super::tokens::{Lexeme, TokenClass, code_lexemes, lexemes};

/// Operators that a textbook writes otherwise. The spaces tell `*` from `**` in running text.
pub const SIGNS: [(&str, &str); 8] = [
    ("-", "−"),
    (" * ", " × "),
    (" % ", " mod "),
    ("%", " mod "),
    ("==", "="),
    ("!=", "≠"),
    ("<=", "≤"),
    (">=", "≥"),
];

/// Any expression. Arithmetic within the brackets of a call or an index is set tight.
pub fn math_of(code: &str) -> Math {
    // Code never ends in a comment, so this `#` tells two nodes apart: `f(node 3 #2)`.
    match lexemes(code).pop().filter(|last| last.class == TokenClass::Comment) {
        Some(last) if last.text[1..].starts_with(|it: char| it.is_ascii_digit()) => {
            typeset(code, false).joined(Piece::Constant(" #".into()), math_of(&last.text[1..]))
        }
        _ => typeset(code, false),
    }
}

/// The rest of an expression, after one of its operands.
pub fn math_after_operand(code: &str) -> Math {
    typeset(code, true)
}

fn typeset(code: &str, mut follows_value: bool) -> Math {
    let mut pieces = Vec::new();
    // For each open bracket, whether it is tight.
    let mut brackets: Vec<bool> = Vec::new();
    for Lexeme { text, class, .. } in code_lexemes(code).into_iter().filter(|it| it.text != "\\") {
        let is_tight = brackets.last() == Some(&true);
        let closes = matches!(text, ")" | "]" | "}");
        if closes {
            brackets.pop();
            pieces.pop_if(|last| *last == Piece::Sign(", ".into()));
        } else if matches!(text, "(" | "[" | "{") {
            let follows_word = matches!(pieces.last(), Some(Piece::Word(_)));
            brackets.push(is_tight || (follows_value && !follows_word));
        }
        let is_square =
            text == "2" && pieces.pop_if(|it| *it == Piece::Sign("**".into())).is_some();
        pieces.push(match class {
            _ if is_square => Piece::Sign("²".into()),
            TokenClass::Keyword if follows_value => Piece::Word(format!(" {text} ")),
            TokenClass::Keyword => Piece::Word(format!("{text} ")),
            TokenClass::Builtin if text == "inf" => Piece::Constant("∞".into()),
            TokenClass::Builtin => Piece::Word(text.into()),
            TokenClass::Number if matches!(pieces.last(), Some(Piece::Name(_))) => {
                Piece::Constant(format!(" {text}"))
            }
            TokenClass::Number | TokenClass::String => Piece::Constant(text.into()),
            TokenClass::Operator => Piece::Sign(sign(text, follows_value, is_tight)),
            _ => Piece::Name(text.into()),
        });
        follows_value = closes || !matches!(class, TokenClass::Keyword | TokenClass::Operator);
    }
    Math(pieces)
}

fn sign(operator: &str, follows_value: bool, is_tight: bool) -> String {
    let symbol = match operator {
        "," => return ", ".into(),
        "(" | ")" | "[" | "]" | "{" | "}" | "." | ":" | "**" => return operator.into(),
        "*" if !follows_value => return operator.into(),
        "%" => return " mod ".into(),
        _ => SIGNS.iter().find(|it| it.0.trim() == operator).map_or(operator, |it| it.1.trim()),
    };
    if follows_value && !is_tight { format!(" {symbol} ") } else { symbol.into() }
}
