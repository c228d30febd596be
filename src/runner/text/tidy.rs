//! Finds the program in text that was copied from a page, a chat, a slide or a console.
//!
//! Valid Python keeps its meaning, and every line keeps its number.

use dp::Span;
use dp::text::indentation;

use crate::edit::{Replacement, replacement};
use crate::python::text::tokens::{Lexeme, TokenClass, code_lexemes, lexemes, string_length};
use crate::{Diagnostic, Edited, Program};

/// A tab is as wide as the editor draws it.
const TAB_WIDTH: usize = 4;

/// A longer text cannot be tidied into a program that is short enough.
const MAX_UNTIDY_LENGTH: usize = 4 * Program::MAX_LENGTH;

/// A program as Python should read it, and the way back to the text that its author sees.
#[derive(Clone, Debug)]
pub struct Tidied<'a> {
    written: &'a str,
    passes: Vec<Edited>,
}

impl<'a> Tidied<'a> {
    pub fn of(written: &'a str) -> Self {
        let mut tidied = Self { written, passes: Vec::new() };
        if written.len() > MAX_UNTIDY_LENGTH {
            return tidied;
        }
        for pass in [line_ends, characters, fences, prompts, tabs, margin] {
            let changes = pass(tidied.text());
            if !changes.is_empty() {
                tidied.passes.push(Edited::new(tidied.text(), changes));
            }
        }
        tidied
    }

    pub fn text(&self) -> &str {
        self.passes.last().map_or(self.written, |pass| &pass.text)
    }

    /// Where a span of [`Self::text`] is in the text as it was written.
    pub fn original(&self, span: Span) -> Span {
        self.passes.iter().rfold(span, |span, pass| pass.original(span))
    }

    /// Moves a diagnostic from [`Self::text`] to the text as it was written.
    pub fn placed(&self, diagnostic: Diagnostic) -> Diagnostic {
        Diagnostic { span: self.original(diagnostic.span), ..diagnostic }
    }
}

fn line_ends(text: &str) -> Vec<Replacement> {
    let unix = |at: usize| if text[at + 1..].starts_with('\n') { "" } else { "\n" };
    text.match_indices('\r').map(|(at, _)| replacement(at..at + 1, unix(at))).collect()
}

/// What a character outside any string or comment stands for, if it only looks like Python.
fn plain_form(letter: char) -> Option<String> {
    match letter {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => Some(String::new()),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(" ".into()),
        '‐' | '‑' | '–' | '−' => Some("-".into()),
        _ => straight_quote(letter).map(String::from),
    }
}

fn straight_quote(letter: char) -> Option<char> {
    match letter {
        '‘' | '’' | '‚' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        _ => None,
    }
}

/// The text of strings and comments stays as it is.
fn characters(text: &str) -> Vec<Replacement> {
    let mut changes = Vec::new();
    let mut at = 0;
    while let Some(letter) = text[at..].chars().next() {
        let rest = &text[at..];
        at += match (letter, plain_form(letter)) {
            ('#', _) => rest.find('\n').unwrap_or(rest.len()),
            ('"' | '\'', _) => string_length(rest),
            (_, None) => letter.len_utf8(),
            (_, Some(plain)) if straight_quote(letter).is_none() => {
                changes.push(replacement(at..at + letter.len_utf8(), plain));
                letter.len_utf8()
            }
            (_, Some(quote)) => match curly_string(rest) {
                Some((opening, closing)) => {
                    let quotes = quote.repeat(opening.text(rest).chars().count());
                    for end in [opening, closing] {
                        changes.push(replacement(at + end.start..at + end.end, &quotes));
                    }
                    closing.end
                }
                None => letter.len_utf8(),
            },
        };
    }
    changes
}

/// The opening and closing quotes of the string that a text starts with, if it is closed.
fn curly_string(text: &str) -> Option<(Span, Span)> {
    let quote = straight_quote(text.chars().next()?)?;
    let is_quote = |letter: char| letter == quote || straight_quote(letter) == Some(quote);
    let quotes_at = |start: usize, count: usize| {
        let quotes: String = text[start..].chars().take(count).filter(|it| is_quote(*it)).collect();
        (quotes.chars().count() == count).then_some(Span { start, end: start + quotes.len() })
    };
    let (count, reach) = match quotes_at(0, 3) {
        Some(_) => (3, text),
        None => (1, text.lines().next()?),
    };
    let opening = quotes_at(0, count)?;
    let mut later = reach.match_indices(is_quote).filter(|(at, _)| *at >= opening.end);
    Some((opening, later.find_map(|(at, _)| quotes_at(at, count))?))
}

#[derive(Clone, Copy)]
struct PastedLine<'a> {
    start: usize,
    text: &'a str,
    starts_in_string: bool,
    /// Whether its indentation counts: it has code, and continues no other line.
    starts_statement: bool,
}

impl<'a> PastedLine<'a> {
    fn indentation(self) -> &'a str {
        indentation(self.text)
    }

    /// Puts `text` in the place of its first `length` bytes.
    fn starting(self, length: usize, text: &str) -> Replacement {
        replacement(self.start..self.start + length, text)
    }
}

fn lines(text: &str) -> Vec<PastedLine<'_>> {
    let mut tokens = lexemes(text).into_iter().peekable();
    let (mut start, mut brackets, mut is_joined) = (0, 0, false);
    let mut lines = Vec::new();
    for line in text.split('\n') {
        while let Some(token) = tokens.next_if(|it| it.span.end <= start) {
            match token.text {
                "(" | "[" | "{" => brackets += 1,
                ")" | "]" | "}" => brackets -= 1,
                _ => {}
            }
            if token.class != TokenClass::Space {
                is_joined = token.text == "\\";
            }
        }
        let starts_in_string =
            tokens.peek().is_some_and(|it| it.class == TokenClass::String && it.span.start < start);
        let has_code = !line.trim().is_empty() && !line.trim_start().starts_with('#');
        let starts_statement = has_code && !starts_in_string && !is_joined && brackets <= 0;
        lines.push(PastedLine { start, text: line, starts_in_string, starts_statement });
        start += line.len() + 1;
    }
    lines
}

/// Blanks Markdown's fences, and makes comments of the sentences around them. Any other line may be code.
fn fences(text: &str) -> Vec<Replacement> {
    if !text.contains("```") && !text.contains("~~~") {
        return Vec::new();
    }
    let is_fence = |line: &PastedLine| {
        let start = line.text.trim_start();
        let after = start.trim_start_matches(['`', '~']);
        let is_language = after.trim().chars().all(char::is_alphanumeric);
        let has_marks = start.starts_with("```") || start.starts_with("~~~");
        has_marks && is_language && !line.starts_in_string
    };
    let lines = lines(text);
    let fence_count = lines.iter().filter(|line| is_fence(line)).count();
    let mut changes = Vec::new();
    let mut is_inside = false;
    for line in lines {
        is_inside ^= is_fence(&line);
        if is_fence(&line) {
            changes.push(line.starting(line.text.len(), ""));
        } else if fence_count > 1 && !is_inside && is_sentence(line) {
            changes.push(line.starting(0, "# "));
        }
    }
    changes
}

/// Whether a line has two words in a row, as no Python does, or is a label such as `Usage:`.
fn is_sentence(line: PastedLine) -> bool {
    let tokens = code_lexemes(line.text);
    let is_word = |class| matches!(class, TokenClass::Name | TokenClass::Builtin);
    let has_apostrophe = |text: &str| text.starts_with('\'') && !text.ends_with('\'');
    let has_words = tokens.windows(2).any(|pair| {
        is_word(pair[0].class) && (is_word(pair[1].class) || has_apostrophe(pair[1].text))
    });
    let is_label =
        matches!(tokens[..], [Lexeme { class: TokenClass::Name, .. }, Lexeme { text: ":", .. }]);
    !line.starts_in_string && (has_words || is_label)
}

/// Takes the prompts off a console's lines, and blanks the values that it wrote back.
fn prompts(text: &str) -> Vec<Replacement> {
    if !text.contains(">>>") {
        return Vec::new();
    }
    let lines = lines(text);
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
    line.starts_statement && code_lexemes(line.text).into_iter().all(is_literal)
}

/// Where some lines are indented with tabs and some with spaces, makes them all spaces.
fn tabs(text: &str) -> Vec<Replacement> {
    if !text.contains('\t') {
        return Vec::new();
    }
    let mut lines = lines(text);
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
fn margin(text: &str) -> Vec<Replacement> {
    let lines = lines(text);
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
    code_lexemes(line.text).first().is_some_and(|it| words.contains(&it.text))
}
