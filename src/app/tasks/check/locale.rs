//! The marks inside numbers: 3,000.5 in one country is 3.000,5 in another.

use std::borrow::Cow;

use itertools::Itertools;

use crate::read::{is_digits, is_in_thousands};

/// The marks for thousands and for the point, besides a program's own.
const OTHERS: [(char, char); 5] =
    [(',', '.'), ('.', ','), ('\u{a0}', ','), (' ', ','), ('\'', '.')];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Locale {
    /// What stands between thousands.
    group: Option<char>,
    point: char,
    /// Whether only numbers in quotes have these marks, as in CSV.
    is_in_quotes: bool,
}

impl Locale {
    pub const PLAIN: Self = Self { group: None, point: '.', is_in_quotes: false };

    /// Each locale that `text` may be in, the likeliest first.
    pub fn all_for(text: &str) -> Vec<Self> {
        let quoted = text.split('"').skip(1).step_by(2).join("\t");
        let is_in_quotes = is_between_digits(&quoted, b",");
        let numbers = if is_in_quotes { &quoted } else { text };
        let others = OTHERS.map(|(group, point)| Self { group: Some(group), point, is_in_quotes });
        let mut locales: Vec<Self> = others.into_iter().filter(|it| it.suits(numbers)).collect();
        // If something else parts the numbers of a line, its commas are likely inside them.
        let has_other_separator = is_between_digits(text, b" \t;");
        let has_inner_commas = locales.iter().any(|it| it.has_commas()) && text.contains(',');
        let place = if has_other_separator && has_inner_commas { locales.len() } else { 0 };
        locales.insert(place, Self::PLAIN);
        locales
    }

    pub fn has_commas(self) -> bool {
        self.is_mark(',') && !self.is_in_quotes
    }

    fn is_mark(self, letter: char) -> bool {
        self.group == Some(letter) || self.point == letter
    }

    /// Whether every number of `text` is well formed in this locale, and some need it.
    fn suits(self, text: &str) -> bool {
        if self.group == Some(' ') && !text.contains(['\t', ';', '|']) {
            return false;
        }
        let runs = text.split(|letter: char| !letter.is_ascii_digit() && !self.is_mark(letter));
        let numbers = runs.map(|run| run.trim_matches(|letter| self.is_mark(letter)));
        let mut is_needed = false;
        for number in numbers.filter(|number| number.contains(|letter| self.is_mark(letter))) {
            match self.respelled(number) {
                Some(plain) => is_needed |= plain != number,
                // It may be a date or a version, in a title.
                None if !number.contains(',') && number.matches('.').count() > 1 => {}
                None => return false,
            }
        }
        is_needed
    }

    /// The bytes at the start of unquoted `text` that are one number, whatever marks they hold.
    pub fn unbroken_length(self, text: &str) -> usize {
        if self == Self::PLAIN || self.is_in_quotes { 0 } else { self.number_length(text) }
    }

    /// The bytes of the signed number that `text` starts with, or 0.
    fn number_length(self, text: &str) -> usize {
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
        if !unsigned.starts_with(|letter: char| letter.is_ascii_digit()) {
            return 0;
        }
        let rest = unsigned.trim_start_matches(|it: char| it.is_ascii_digit() || self.is_mark(it));
        text[..text.len() - rest.len()].trim_end_matches(|letter| self.is_mark(letter)).len()
    }

    /// `word` as a program would write it.
    pub fn plain(self, word: &str) -> Cow<'_, str> {
        let (number, suffix) = word.split_at(self.number_length(word));
        let digits = number.trim_start_matches(['-', '+']);
        let sign = &number[..number.len() - digits.len()];
        match self.respelled(digits) {
            Some(plain) => format!("{sign}{plain}{suffix}").into(),
            None => word.into(),
        }
    }

    /// `None` if `number` is not well formed.
    fn respelled(self, number: &str) -> Option<String> {
        let (whole, decimals) = match number.split_once(self.point) {
            Some((whole, decimals)) if is_digits(decimals) => (whole, format!(".{decimals}")),
            Some(_) => return None,
            None => (number, String::new()),
        };
        let is_regular =
            is_digits(whole) || self.group.is_some_and(|it| is_in_thousands(whole, it));
        is_regular.then(|| whole.replace(|letter| Some(letter) == self.group, "") + &decimals)
    }
}

/// Whether one of `marks` stands between two digits anywhere in `text`.
fn is_between_digits(text: &str, marks: &[u8]) -> bool {
    let mut threes = text.bytes().tuple_windows();
    threes.any(|(a, mark, b)| a.is_ascii_digit() && marks.contains(&mark) && b.is_ascii_digit())
}
