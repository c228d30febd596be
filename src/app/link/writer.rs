//! Writes the keys and values of a link.

use std::fmt::Display;

use dp::text::joined;

use super::{Query, Word};

/// The keys and values of a link, in the order they are put.
#[derive(Default)]
pub struct Writer {
    pairs: Vec<String>,
    implied: Vec<&'static str>,
}

impl Writer {
    /// An empty value is left out. A value must hold no `%`, `&`, bracket, quote or space.
    pub fn put(&mut self, key: &str, value: impl Display) {
        let value = value.to_string();
        if !value.is_empty() && !self.implied.contains(&key) {
            self.put_even_if_empty(key, value);
        }
    }

    pub fn put_even_if_empty(&mut self, key: &str, value: impl Display) {
        self.pairs.push(format!("{key}={value}"));
    }

    pub fn optional(&mut self, key: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.put(key, value);
        }
    }

    pub fn unless_default<T: Display + PartialEq>(&mut self, key: &str, value: T, default: T) {
        if value != default {
            self.put(key, value);
        }
    }

    pub fn word<T: Word + Default>(&mut self, key: &str, choice: T) {
        self.unless_default(key, choice.word(), T::default().word());
    }

    /// Choices with commas between them.
    pub fn set<T: Word>(&mut self, key: &str, choices: &[T]) {
        self.put(key, joined(choices.iter().map(|choice| choice.word()), ","));
    }

    /// One letter for each choice.
    pub fn letters<T: Word>(&mut self, key: &str, choices: &[T]) {
        self.put(key, joined(choices.iter().map(|choice| choice.word()), ""));
    }

    /// Whether a key, with its `=` and its value, starts so.
    pub fn has(&self, start: &str) -> bool {
        self.pairs.iter().any(|pair| pair.starts_with(start))
    }

    /// Leaves out a shared key, because the problem's own keys say as much.
    pub fn imply(&mut self, key: &'static str) {
        self.implied.push(key);
    }

    /// Passes on keys that have not been checked yet, unless a link may not hold their values.
    pub fn copy(&mut self, query: &Query) {
        for (key, value) in &query.pairs {
            if value.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == ',') {
                self.put(key, value);
            }
        }
    }

    /// The keys and values, as they stand in a link.
    pub fn into_text(self) -> String {
        self.pairs.join("&")
    }

    /// The characters written so far.
    pub fn length(&self) -> usize {
        self.pairs.iter().map(|pair| pair.len() + 1).sum()
    }
}
