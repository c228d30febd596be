//! The keys and values of a link, read one at a time. A bad value is noted under its key.

use std::fmt::Display;
use std::ops::RangeInclusive;

use dp::text::grouped;
use percent_encoding::percent_decode_str;

use super::{Word, word};
use crate::read::{count, quoted};

/// What a link asks for, such as `game`, and its keys.
pub fn split(link: &str) -> (String, Query) {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
    // Twice, because some hosts encode a link that is encoded already.
    let fragment = decode(&decode(&fragment.replace('+', " ")));
    let (route, pairs) = fragment.split_once('?').unwrap_or((&fragment, ""));
    let pairs = pairs
        .split('&')
        // What is left of a link that was escaped for HTML once too often.
        .map(|pair| pair.trim_start_matches("amp;"))
        .filter_map(|pair| pair.split_once('='))
        .map(|(key, value)| (key.into(), value.trim().into()))
        .collect();
    (route.trim_matches(['/', ' ']).into(), Query { pairs, faults: Vec::new() })
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    pub(super) pairs: Vec<(String, String)>,
    faults: Vec<String>,
}

impl Query {
    /// The messages about bad values since the last call.
    pub fn take_faults(&mut self) -> Vec<String> {
        std::mem::take(&mut self.faults)
    }

    /// If a key is repeated the last counts, so appending one overrides it.
    pub fn text(&self, key: &str) -> Option<&str> {
        let (_, value) = self.pairs.iter().rfind(|(name, _)| name == key)?;
        Some(value)
    }

    pub fn has(&self, key: &str) -> bool {
        self.text(key).is_some()
    }

    /// The keys that start so, with their values, unless a link may not hold them as they are.
    pub fn starting_with(&self, prefix: &str) -> Vec<(String, String)> {
        let is_safe = |text: &str| {
            text.chars().all(|it| it.is_ascii_alphanumeric() || ",;:~-./_".contains(it))
        };
        let pairs = self.pairs.iter().filter(|(key, _)| key.starts_with(prefix));
        pairs.filter(|(key, value)| is_safe(key) && is_safe(value)).cloned().collect()
    }

    pub fn refuse(&mut self, key: &str, reason: impl Display) {
        self.faults.push(format!("This link has a bad value for “{key}”. {reason}"));
    }

    /// `None` if the key is absent or `read` refuses its value.
    pub fn get<T, E: Display>(
        &mut self,
        key: &str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Option<T> {
        read(self.text(key)?).map_err(|reason| self.refuse(key, reason)).ok()
    }

    pub fn optional_word<T: Word>(&mut self, key: &str) -> Option<T> {
        self.get(key, word)
    }

    pub fn word<T: Word + Default>(&mut self, key: &str) -> T {
        self.optional_word(key).unwrap_or_default()
    }

    /// Choices with commas between them, each counted once and in their usual order.
    pub fn set<T: Word>(&mut self, key: &str) -> Option<Vec<T>> {
        let named: Vec<T> = self.get(key, |text| text.split(',').map(word).collect())?;
        Some(T::CHOICES.iter().copied().filter(|choice| named.contains(choice)).collect())
    }

    /// One letter for each choice.
    pub fn letters<T: Word>(&mut self, key: &str) -> Option<Vec<T>> {
        self.get(key, |text| text.chars().map(|letter| word(&letter.to_string())).collect())
    }

    /// A count within `range`, where `end` means the most.
    pub fn number(&mut self, key: &str, range: RangeInclusive<u64>) -> Option<u64> {
        self.get(key, |text| if text == "end" { Ok(*range.end()) } else { number(text, range) })
    }

    /// These keys alone, to be read later.
    pub fn only(&self, keys: &[&str]) -> Self {
        let pair = |key: &&str| Some((key.to_string(), self.text(key)?.into()));
        Self { pairs: keys.iter().filter_map(pair).collect(), faults: Vec::new() }
    }

    /// Up to `longest` counts from 0 to `most`, with commas between them.
    pub fn numbers(&mut self, key: &str, most: u64, longest: usize) -> Vec<u64> {
        let read = |text: &str| {
            if text.split(',').count() > longest {
                return Err(format!("The limit is {} items.", grouped(longest)));
            }
            text.split(',').map(|item| number(item, 0..=most)).collect()
        };
        self.get(key, read).unwrap_or_default()
    }
}

pub(crate) fn number(text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    match count(text) {
        Some(number) if range.contains(&number) => Ok(number),
        _ => Err(out_of_range(text, range)),
    }
}

pub(crate) fn out_of_range(text: &str, range: RangeInclusive<u64>) -> String {
    let (least, most) = range.into_inner();
    format!("{} is not a whole number from {least} to {}.", quoted(text), grouped(most))
}
