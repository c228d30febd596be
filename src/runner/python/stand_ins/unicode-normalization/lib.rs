//! Stands in for the tables with which the parser normalises names, as they would add 60 KB to the
//! download. We refuse any name that normalising could change.

pub trait UnicodeNormalization {
    fn nfkc(&self) -> std::str::Chars<'_>;
}

impl UnicodeNormalization for str {
    fn nfkc(&self) -> std::str::Chars<'_> {
        self.chars()
    }
}

/// Only a part of Ruff that we never call asks this.
pub fn is_nfkc(text: &str) -> bool {
    text.is_ascii()
}
