//! Choices as links spell them. Released words never change.

use crate::read::quoted;

/// A choice that a link spells as one word.
pub trait Word: Copy + PartialEq + 'static {
    const CHOICES: &'static [Self];
    /// In the same order.
    const WORDS: &'static [&'static str];

    fn word(self) -> &'static str {
        let index = Self::CHOICES.iter().position(|choice| *choice == self);
        index.map_or("", |index| Self::WORDS[index])
    }
}

/// Implements [`Word`] from a list of choices and their words.
macro_rules! words {
    ($type:ty: $($choice:expr => $word:literal),+) => {
        impl $crate::link::Word for $type {
            const CHOICES: &'static [Self] = &[$($choice),+];
            const WORDS: &'static [&'static str] = &[$($word),+];
        }
    };
}

pub(crate) use words;

words!(bool: false => "0", true => "1");

pub(crate) fn word<T: Word>(text: &str) -> Result<T, String> {
    match T::WORDS.iter().position(|word| word.eq_ignore_ascii_case(text.trim())) {
        Some(index) => Ok(T::CHOICES[index]),
        None => Err(format!("{} is not one of {}.", quoted(text), T::WORDS.join(", "))),
    }
}
