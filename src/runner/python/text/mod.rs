//! What can be told from the text alone, so also of code that does not parse.

pub mod math;
pub mod tokens;

/// The start of the line that holds the byte `at`.
pub fn start_of_line(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |newline| newline + 1)
}

pub fn end_of_line(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |length| at + length)
}

/// The indentation of the line that holds `at`.
pub fn indent_at(text: &str, at: usize) -> &str {
    let line = &text[start_of_line(text, at)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// Whether `word` is in a list that has spaces between its words.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// `base + offset`, as simply as it can be written.
pub fn plus(base: &str, offset: i64) -> String {
    match offset {
        0 => base.into(),
        1.. => format!("{base} + {offset}"),
        _ => format!("{base} - {}", -offset),
    }
}
