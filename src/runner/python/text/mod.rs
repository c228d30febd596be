//! What can be told from the text alone, so also of code that does not parse.

pub mod math;
pub mod tokens;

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
