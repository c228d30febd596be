//! Reads a row of numbers from whatever was pasted: code, a judge's input, a spreadsheet.
//!
//! Three passes: [`wrapper`] peels off code and headings, [`items`] splits what is left, and [`number`] reads
//! each item. Nothing is dropped or guessed silently: each pass reports what it skipped and what it doubted.

mod items;
mod number;
#[cfg(test)]
mod tests;
mod wrapper;

use super::MAX_NUMBERS;
use crate::text::typed::normalised;
use crate::text::{grouped, ordinal};

/// What the row may hold.
pub const LIMITS: crate::read::Limits =
    crate::read::Limits { fewest: 1, most: MAX_NUMBERS, magnitude: super::MAX_MAGNITUDE };

/// A way in which text can have two readings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// A lone first number may say how many follow.
    Count,
    /// "2,692" is one number or two.
    Thousands,
    /// "7,00" is one number or two.
    DecimalComma,
    /// "1.000" is one or a thousand.
    ThousandsPoint,
    /// "(5)" is 5 or −5.
    Parentheses,
    /// Equal rows may be a wrapped list or a table.
    Columns,
}

/// Which of two readings was taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub doubt: Doubt,
    pub taken: String,
    /// The label of the button for the other reading.
    pub offer: &'static str,
}

#[derive(Debug, Default, PartialEq)]
pub struct Reading {
    pub nums: Vec<i64>,
    pub notices: Vec<Notice>,
    /// Text that held none of the row, ready to quote.
    pub skipped: Vec<String>,
}

/// The state that the passes share.
struct Reader<'a> {
    /// Doubts on which the user asked for the other reading.
    overruled: &'a [Doubt],
    reading: Reading,
}

/// One side of a doubt: how to say it was taken, and how to offer it.
type Side = (String, &'static str);

impl Reader<'_> {
    /// Decides between `yes` and `no`, and leaves a notice of the decision.
    fn settle(&mut self, doubt: Doubt, likely: bool, yes: Side, no: Side) -> bool {
        let answer = likely != self.overruled.contains(&doubt);
        if self.reading.notices.iter().all(|notice| notice.doubt != doubt) {
            let (taken, other) = if answer { (yes, no) } else { (no, yes) };
            self.reading.notices.push(Notice { doubt, taken: taken.0, offer: other.1 });
        }
        answer
    }
}

/// Reads typed or pasted text, taking the less likely reading for each doubt in `overruled`.
pub fn numbers(text: &str, overruled: &[Doubt]) -> Result<Reading, String> {
    let mut reader = Reader { overruled, reading: Reading::default() };
    let list = wrapper::unwrap(&normalised(text)?, &mut reader)?;
    let items = items::split(&list, &mut reader)?;
    reader.reading.nums = read_items(items.iter().map(String::as_str).collect(), &mut reader)?;
    Ok(reader.reading)
}

/// Reads the `nums` of a link, where a comma always parts two numbers.
pub fn link_numbers(text: &str) -> Result<Vec<i64>, String> {
    Ok(crate::read::plain_numbers(text, LIMITS)?)
}

fn read_items(items: Vec<&str>, reader: &mut Reader) -> Result<Vec<i64>, String> {
    match items.len() {
        0 => Err("Give at least one number, such as 3, 9, 1, 2.".into()),
        count if count > MAX_NUMBERS => Err(too_many(Some(count))),
        _ => (items.iter().zip(1..))
            .map(|(item, position)| {
                number::read(item, reader).map_err(|fault| fault.message(item, &ordinal(position)))
            })
            .collect(),
    }
}

fn too_many(count: Option<usize>) -> String {
    let found = count.map_or("too many".into(), grouped);
    format!("That is {found} numbers; the limit is {}.", grouped(MAX_NUMBERS))
}
