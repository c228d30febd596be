//! What can be told from Python's tokens alone, so also of code that does not parse.

use dp::Span;
use runner::python::{Lexeme, code_lexemes};

/// The index of the token that closes the bracket at `open`.
pub fn closing(tokens: &[Lexeme], open: usize) -> Option<usize> {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate().skip(open) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return Some(index);
        }
    }
    None
}

/// `nums[i - 1]`: the whole of it, and what is between its last brackets.
pub struct Subscript {
    pub whole: Span,
    pub index: Span,
}

/// Every subscript of one of `names`, but for slices and for `[-1]` and its like.
pub fn subscripts(source: &str, names: &[&str]) -> Vec<Subscript> {
    let tokens = code_lexemes(source);
    let mut found = Vec::new();
    for (position, name) in tokens.iter().enumerate().filter(|(_, it)| names.contains(&it.text)) {
        let mut open = position + 1;
        while tokens.get(open).is_some_and(|token| token.text == "[")
            && let Some(close) = closing(&tokens, open)
        {
            let inside = &tokens[open + 1..close];
            let counts_back = inside.first().is_none_or(|token| token.text == "-");
            if !counts_back && inside.iter().all(|token| token.text != ":") {
                found.push(Subscript {
                    whole: Span { start: name.span.start, end: tokens[close].span.end },
                    index: Span { start: tokens[open].span.end, end: tokens[close].span.start },
                });
            }
            open = close + 1;
        }
    }
    found
}
