//! How far the count of a problem's calls has got, and how to say it.

use dp::text::{counted, grouped};
use dp::{CallCounter, Cost, Table, Value};
use num_bigint::{BigInt, BigUint};
use num_traits::Zero;

/// The memory that a count may take.
pub const MOST_MEGABYTES: u64 = 200;

/// Longer counts are rounded.
const MOST_DIGITS: usize = 30;

/// The state of a count. `cells` are the different cells met so far.
#[derive(Clone, Debug, PartialEq)]
pub enum Tally {
    Counting { cells: usize },
    Counted(Cost),
    OutOfMemory { cells: usize, megabytes: u64 },
}

impl Tally {
    /// Follows a few more reads of `table`, unless `counter` holds more than `megabytes`.
    pub fn advance(counter: &mut CallCounter, table: &dyn Table, megabytes: u64) -> Self {
        const READS: usize = 200;
        if let Some(cost) = counter.work(table, READS) {
            return Self::Counted(cost);
        }
        let cells = counter.cells_met();
        if counter.bytes() > megabytes * 1_000_000 {
            Self::OutOfMemory { cells, megabytes }
        } else {
            Self::Counting { cells }
        }
    }

    /// What memoising saves, or why that is not known.
    pub fn sentence(&self) -> String {
        match self {
            Self::Counting { cells } => {
                format!("Counting the calls: {} so far…", counted(cells, "cell"))
            }
            Self::OutOfMemory { cells, megabytes } => format!(
                "Counting these calls exactly takes more than {megabytes} MB, so the count stopped \
                 after {}.",
                counted(cells, "different cell")
            ),
            Self::Counted(cost) if cost.saved().is_zero() => {
                "Here memoising saves no calls.".into()
            }
            Self::Counted(cost) => format!(
                "Memoising saves {} of these calls, and leaves {}.",
                written_count(&cost.saved()),
                grouped(cost.memoised_calls)
            ),
        }
    }
}

/// "1,048,575", or "≈1.268×10³⁰" when the digits would not fit a line.
pub fn written_count(count: &BigUint) -> String {
    if *count < BigUint::from(10_u8).pow(MOST_DIGITS as u32) {
        grouped(count)
    } else {
        Value::from(BigInt::from(count.clone())).text()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{open, screen};
    use dp::text::joined;

    fn finished(link: &str, megabytes: u64) -> Tally {
        let (problem, mut counter) = (screen(&open(link)).problem, CallCounter::default());
        loop {
            let tally = Tally::advance(&mut counter, &*problem, megabytes);
            if !matches!(tally, Tally::Counting { .. }) {
                return tally;
            }
        }
    }

    #[test]
    fn the_saving_is_told_at_every_size() {
        let told = |n| finished(&format!("#/game?nums={}", joined(1..=n, ",")), 200).sentence();
        assert_eq!(told(3), "Here memoising saves no calls.");
        assert_eq!(told(4), "Memoising saves 2 of these calls, and leaves 13.");
        assert_eq!(told(100), "Memoising saves ≈1.268×10³⁰ of these calls, and leaves 9,901.");
    }

    #[test]
    fn a_count_stops_at_its_memory_limit() {
        let sentence = finished("#/series?n=300&score=0-0", 1).sentence();
        assert!(sentence.contains("more than 1 MB, so the count stopped after"), "{sentence}");
    }

    #[test]
    fn a_call_has_the_same_numbers_in_its_box_and_in_words() {
        let problem = screen(&open("#/series?n=4&score=3-1&axes=needed")).problem;
        let goal = problem.goal();
        assert_eq!([problem.name(goal), problem.short_name(goal)], ["P(1, 3)", "1, 3"]);
    }
}
