//! The room that the editor takes. It suits a program that is pasted, and holds still under the keys.

use dp::text::kept_at_ends;
use runner::Language;

use super::code_of;

/// The width of an empty editor, and the most that a line may ask for, in characters.
const BLANK_LETTERS: usize = 56;
const MOST_LETTERS: usize = 92;

/// No key brings more characters than this, even with its indentation.
const MOST_TYPED: usize = 40;

/// A longer program keeps a whole column.
const FEW_LINES: usize = 24;

pub struct Shape {
    pub letters: usize,
    pub lines: usize,
    /// Whether it leaves the lower part of its column to the explanation.
    pub is_short: bool,
    text: String,
    is_being_typed: bool,
}

impl Default for Shape {
    fn default() -> Self {
        let text = String::new();
        Self { letters: BLANK_LETTERS, lines: 1, is_short: false, text, is_being_typed: false }
    }
}

impl Shape {
    pub fn follow(&mut self, text: &str, language: Language, has_focus: bool) {
        let was_typed = self.is_being_typed;
        self.is_being_typed &= has_focus;
        if self.text != text {
            let is_pasted = text.chars().count() > kept_at_ends(&self.text, text) + MOST_TYPED;
            self.is_being_typed = has_focus && !is_pasted;
            (self.text, self.lines) = (text.into(), text.lines().count().max(1));
            if is_pasted {
                self.letters = width_wanted(text, language);
            }
        } else if was_typed && !has_focus {
            self.letters = self.letters.max(width_wanted(text, language));
        }
    }

    pub fn share_column(&mut self, is_wanted: bool) {
        if !self.is_being_typed {
            self.is_short = is_wanted && self.lines <= FEW_LINES;
        }
    }
}

/// The characters in the longest line of code that a wider editor could show whole.
fn width_wanted(text: &str, language: Language) -> usize {
    let letters = |line: &str| code_of(line, language).chars().count();
    text.lines().map(letters).filter(|letters| *letters <= MOST_LETTERS).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_fits_a_paste_but_holds_still_under_the_keys() {
        let text = "for i in range(1, 10):\n    dp[i] = dp[i - 1] + i\n";
        let (mut typed, mut pasted) = (Shape::default(), Shape::default());
        for end in 1..=text.len() {
            typed.follow(&text[..end], Language::Python, true);
            typed.share_column(true);
            assert_eq!((typed.letters, typed.is_short), (BLANK_LETTERS, false));
        }
        pasted.follow(text, Language::Python, true);
        pasted.share_column(true);
        assert_eq!((pasted.letters, pasted.is_short), (25, true));
    }
}
