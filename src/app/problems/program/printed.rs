//! What a run printed, and its answer in a heading.

use dp::text::{shortened, signed};
use dp::{Answer, Datum, Recording};

/// Of more output, only the end is kept.
const MOST_BYTES: usize = 8_000;

/// A longer answer goes under its heading.
const LONGEST_HEADING: usize = 24;

pub const UNTRACED: &str = "It cannot be traced to one cell of this table.";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Printed {
    /// Empty if it would only repeat the answer.
    pub output: String,
    /// `None` if the run did not end, or printed nothing.
    pub answer: Option<String>,
    is_number: bool,
    /// What a fraction comes to: " ≈ 0.01512".
    decimal: Option<String>,
    /// Whether the run went through a set or a hash map in an order that a real run may not share.
    pub has_own_set_order: bool,
}

impl Printed {
    /// For a run that stopped on its way.
    pub fn so_far(recording: &dyn Recording) -> Self {
        let output = recording.output();
        let output = output.trim_end();
        let start = output.ceil_char_boundary(output.len().saturating_sub(MOST_BYTES));
        let gap = if start > 0 { "…" } else { "" };
        let output = format!("{gap}{}", &output[start..]);
        Self { output, has_own_set_order: recording.used_own_set_order(), ..Self::default() }
    }

    pub fn with_answer(recording: &dyn Recording, answer: &Answer) -> Self {
        let (mut text, mut value) = (answer.text.clone(), answer.value.clone());
        if let (None, Some(entry)) = (&text, answer.origin.entry()) {
            value = Some(recording.value(entry));
            text = value.as_ref().map(recording.dialect().printed);
        }
        let mut printed = Self::so_far(recording);
        if text.as_deref().map(str::trim) == Some(printed.output.trim()) {
            printed.output.clear();
        }
        let is_number = value.as_ref().is_some_and(|it| it.to_f64().is_some());
        Self { answer: text, is_number, decimal: value.as_ref().and_then(decimal), ..printed }
    }

    /// "The answer is −3", unless the answer is too long for that. Only a number gets a minus sign.
    pub fn heading(&self) -> Option<String> {
        let answer = self.answer.as_ref()?;
        let shown = match answer.trim() {
            _ if answer.len() > LONGEST_HEADING => return None,
            "" => format!("“{answer}”"),
            _ if self.is_number => answer.replace('-', "−").replace("inf", "∞"),
            _ => set_apart(answer),
        };
        Some(format!("The answer is {shown}{}", self.decimal.as_deref().unwrap_or_default()))
    }
}

/// A fraction that is hard to size up, to four significant digits.
fn decimal(value: &Datum) -> Option<String> {
    const EASY_DENOMINATOR: u8 = 10;
    let Datum::Fraction(ratio) = value else { return None };
    let number = value
        .to_f64()
        .filter(|it| (1e-6..1e4).contains(&it.abs()) && *ratio.denom() > EASY_DENOMINATOR.into())?;
    let places = (3 - number.abs().log10().floor() as i32) as usize;
    Some(format!(" ≈ {}", signed(format!("{number:.places$}"))))
}

/// The answer as the end of a spoken sentence.
pub fn spoken_answer(answer: &str) -> String {
    format!("the answer is {}", set_apart(&shortened(answer, 60)))
}

/// An answer that is a phrase is quoted, so that it does not run on from the words before it.
fn set_apart(answer: &str) -> String {
    let is_phrase = answer.starts_with(char::is_alphabetic) && answer.contains(' ');
    if is_phrase { format!("“{answer}”") } else { answer.into() }
}
