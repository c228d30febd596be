//! A record of a student's work: fields in a fixed order, with a separator between them.

use std::str::Split;

use itertools::Itertools;

/// A value that a record can hold. Its text must not hold the record's separator.
pub trait Storable {
    fn write(&self) -> String;

    /// `None` if the text is damaged.
    fn read(text: &str) -> Option<Self>
    where
        Self: Sized;
}

pub fn record(separator: &str, fields: &[&dyn Storable]) -> String {
    fields.iter().map(|field| field.write()).join(separator)
}

/// The fields of a record that have not been read yet.
pub struct RecordReader<'a>(Split<'a, &'a str>);

impl<'a> RecordReader<'a> {
    pub fn new(separator: &'a str, record: &'a str) -> Self {
        Self(record.split(separator))
    }

    /// `None` if the next field is missing or damaged.
    pub fn read<T: Storable>(&mut self) -> Option<T> {
        T::read(self.0.next()?)
    }

    /// The same, for a field that a record may end without.
    pub fn read_or_default<T: Storable + Default>(&mut self) -> Option<T> {
        self.0.next().map_or(Some(T::default()), T::read)
    }

    /// `None` if any field is left.
    pub fn end(mut self) -> Option<()> {
        self.0.next().is_none().then_some(())
    }
}

macro_rules! store_as_text {
    ($($type:ty),+) => {$(
        impl Storable for $type {
            fn write(&self) -> String {
                self.to_string()
            }

            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }
        }
    )+};
}

store_as_text!(String, u16, u32, u64, usize);

impl Storable for bool {
    fn write(&self) -> String {
        u8::from(*self).to_string()
    }

    fn read(text: &str) -> Option<Self> {
        Some(text == "1")
    }
}

/// `None` is an empty field.
impl<T: Storable> Storable for Option<T> {
    fn write(&self) -> String {
        self.as_ref().map(T::write).unwrap_or_default()
    }

    fn read(text: &str) -> Option<Self> {
        if text.is_empty() { Some(None) } else { T::read(text).map(Some) }
    }
}

/// What happened on one question: a letter for each kind of mistake, an `x` for each hint, and `z`
/// for its ending.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// Each at most once, which bounds the stored size.
    pub mistakes: Vec<char>,
    pub hints: usize,
    /// In Fill the table, that the answer was shown. In Write the recurrence, that the code passed.
    pub has_ending: bool,
}

impl Notes {
    pub fn note(&mut self, mistake: char) {
        if !self.mistakes.contains(&mistake) {
            self.mistakes.push(mistake);
        }
    }
}

impl Storable for Notes {
    fn write(&self) -> String {
        let mistakes: String = self.mistakes.iter().collect();
        let ending = if self.has_ending { "z" } else { "" };
        format!("{mistakes}{}{ending}", "x".repeat(self.hints))
    }

    fn read(text: &str) -> Option<Self> {
        let mut notes = Self::default();
        for letter in text.chars() {
            match letter {
                'x' => notes.hints += 1,
                'z' => notes.has_ending = true,
                'a'..='w' => notes.note(letter),
                _ => return None,
            }
        }
        Some(notes)
    }
}
