//! Finds the program in text that was copied from a page, a chat, a slide or a console.
//!
//! A valid program keeps its meaning, and every line keeps its number.

mod layout;

use dp::Span;
use dp::text::indentation;

use super::is_among;
use super::tokens::{Lexeme, TokenClass, string_length};
use crate::Language::{self, Python};
use crate::edit::{Replacement, replacement};
use crate::{Diagnostic, Edited, Program};

/// A longer text cannot be tidied into a program that is short enough.
const MAX_UNTIDY_LENGTH: usize = 4 * Program::MAX_LENGTH;

/// A program as its compiler should read it, and the way back to the text that its author sees.
#[derive(Clone, Debug)]
pub struct Tidied<'a> {
    written: &'a str,
    passes: Vec<Edited>,
}

impl<'a> Tidied<'a> {
    pub fn of(written: &'a str, language: Language) -> Self {
        let mut tidied = Self { written, passes: Vec::new() };
        if written.len() > MAX_UNTIDY_LENGTH {
            return tidied;
        }
        tidied.apply(line_ends(written));
        tidied.apply(characters(tidied.text(), language));
        tidied.apply(fences(tidied.text(), language));
        if language == Python {
            for pass in [layout::prompts, layout::tabs, layout::margin] {
                tidied.apply(pass(tidied.text()));
            }
        }
        tidied
    }

    fn apply(&mut self, changes: Vec<Replacement>) {
        if !changes.is_empty() {
            self.passes.push(Edited::new(self.text(), changes));
        }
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

/// What a character outside any string or comment stands for, if it only looks like code.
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
fn characters(text: &str, language: Language) -> Vec<Replacement> {
    let mut changes = Vec::new();
    let mut at = 0;
    while let Some(letter) = text[at..].chars().next() {
        let rest = &text[at..];
        at += match (letter, plain_form(letter)) {
            ('#' | '/', _) => language.comment_length(rest).unwrap_or(1),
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
    /// Or in a comment.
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

fn lines(text: &str, language: Language) -> Vec<PastedLine<'_>> {
    let mut tokens = language.lexemes(text).into_iter().peekable();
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
            tokens.peek().is_some_and(|it| it.class != TokenClass::Space && it.span.start < start);
        let has_code = !line.trim().is_empty() && !line.trim_start().starts_with('#');
        let starts_statement = has_code && !starts_in_string && !is_joined && brackets <= 0;
        lines.push(PastedLine { start, text: line, starts_in_string, starts_statement });
        start += line.len() + 1;
    }
    lines
}

/// Blanks Markdown's fences, and makes comments of the sentences around them. Any other line may be code.
fn fences(text: &str, language: Language) -> Vec<Replacement> {
    if !text.contains("```") && !text.contains("~~~") {
        return Vec::new();
    }
    let is_fence = |line: &PastedLine| {
        let start = line.text.trim_start();
        let after = start.trim_start_matches(['`', '~']);
        let is_language = after.trim().chars().all(|it| it.is_alphanumeric() || it == '+');
        let has_marks = start.starts_with("```") || start.starts_with("~~~");
        has_marks && is_language && !line.starts_in_string
    };
    let lines = lines(text, language);
    let fence_count = lines.iter().filter(|line| is_fence(line)).count();
    let mut changes = Vec::new();
    let mut is_inside = false;
    for line in lines {
        is_inside ^= is_fence(&line);
        if is_fence(&line) {
            changes.push(line.starting(line.text.len(), ""));
        } else if fence_count > 1 && !is_inside && is_sentence(line, language) {
            changes.push(line.starting(0, &format!("{} ", language.comment_sign())));
        }
    }
    changes
}

/// Among Python, a sentence has two words in a row, or is a label such as `Usage:`. Among Java or C++,
/// it is any line that is no directive and does not end as a statement does.
fn is_sentence(line: PastedLine, language: Language) -> bool {
    let tokens = language.code_lexemes(line.text);
    if language != Python {
        let is_directive = tokens.first().is_some_and(|it| is_among(it.text, "#include #define"));
        return !is_directive && tokens.last().is_some_and(|it| !is_among(it.text, "; { }"));
    }
    let is_word = |class| matches!(class, TokenClass::Name | TokenClass::Builtin);
    let has_apostrophe = |text: &str| text.starts_with('\'') && !text.ends_with('\'');
    let has_words = tokens.windows(2).any(|pair| {
        is_word(pair[0].class) && (is_word(pair[1].class) || has_apostrophe(pair[1].text))
    });
    let is_label =
        matches!(tokens[..], [Lexeme { class: TokenClass::Name, .. }, Lexeme { text: ":", .. }]);
    !line.starts_in_string && (has_words || is_label)
}
