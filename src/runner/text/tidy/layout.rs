//! What only Python needs: a console's prompts taken off, and its indentation mended.

use super::{PastedLine, lines};
use crate::Language::Python;
use crate::edit::Replacement;
use crate::{Lexeme, TokenClass};

/// A tab is as wide as the editor draws it.
const TAB_WIDTH: usize = 4;

/// Takes the prompts off a console's lines, and blanks the values that it wrote back.
pub fn prompts(text: &str) -> Vec<Replacement> {
    if !text.contains(">>>") {
        return Vec::new();
    }
    let lines = lines(text, Python);
    if !lines.iter().any(|line| !line.starts_in_string && line.text.trim().starts_with(">>>")) {
        return Vec::new();
    }
    let mut changes = Vec::new();
    let mut follows_prompt = false;
    for line in lines {
        let typed = line.text.trim_start();
        let prompt = [">>> ", ">>>", "... ", "..."].into_iter().find(|it| typed.starts_with(it));
        match prompt {
            Some(it) => changes.push(line.starting(line.text.len() - typed.len() + it.len(), "")),
            None if follows_prompt && is_value(line) => {
                changes.push(line.starting(line.text.len(), ""));
            }
            None => follows_prompt = false,
        }
        follows_prompt |= prompt.is_some();
    }
    changes
}

fn is_value(line: PastedLine) -> bool {
    let is_literal = |Lexeme { text, class, .. }| {
        matches!(class, TokenClass::Number | TokenClass::String | TokenClass::Operator)
            || text == "inf"
    };
    line.starts_statement && Python.code_lexemes(line.text).into_iter().all(is_literal)
}

/// Where some lines are indented with tabs and some with spaces, makes them all spaces.
pub fn tabs(text: &str) -> Vec<Replacement> {
    if !text.contains('\t') {
        return Vec::new();
    }
    let mut lines = lines(text, Python);
    lines.retain(|line| line.starts_statement);
    let is_used = |letter: char| lines.iter().any(|line| line.indentation().contains(letter));
    if !is_used('\t') || !is_used(' ') {
        return Vec::new();
    }
    let widened = |width: usize, letter: char| match letter {
        '\t' => (width + 1).next_multiple_of(TAB_WIDTH),
        _ => width + 1,
    };
    let spaced = |line: &PastedLine| {
        let width = line.indentation().chars().fold(0, widened);
        line.starting(line.indentation().len(), &" ".repeat(width))
    };
    lines.iter().map(spaced).collect()
}

/// Takes off an indentation that the whole program has. Lines that were added below may lack it.
pub fn margin(text: &str) -> Vec<Replacement> {
    let lines = lines(text, Python);
    let mut statements = lines.iter().filter(|line| line.starts_statement);
    let Some(&first) = statements.next() else { return Vec::new() };
    let mut margin = first.indentation();
    // A selection often starts after the first line's indentation.
    if margin.is_empty() && !opens_a_block(first) {
        let later = statements.clone().map(|line| line.indentation());
        margin = later.min_by_key(|it| it.len()).unwrap_or_default();
    }
    if margin.is_empty() {
        return Vec::new();
    }
    let end = statements.find(|line| !line.text.starts_with(margin)).map(|line| line.start);
    let indented = lines.iter().take_while(|line| Some(line.start) != end);
    let indented = indented.filter(|line| line.text.starts_with(margin));
    indented.map(|line| line.starting(margin.len(), "")).collect()
}

fn opens_a_block(line: PastedLine) -> bool {
    let words = ["async", "class", "def", "for", "if", "match", "try", "while", "with"];
    Python.code_lexemes(line.text).first().is_some_and(|it| words.contains(&it.text))
}
