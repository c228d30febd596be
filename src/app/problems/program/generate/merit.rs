//! How good an example some inputs make.
//!
//! Seeds choose their inputs by this, so it goes only by what any Python would give: the cells,
//! their values and reads, the calls that the program makes, and what it prints.

use std::cmp::Reverse;

use dp::{CallRecording, Datum, Recording};
use runner::{DiagnosticKind, Limits, Progress, Run};

use super::super::definition::Instance;

/// A table beyond either of these is not looked at.
const MOST_CELLS: usize = 20_000;
const MOST_READS: u64 = 60_000;

/// This stops a program that does not end. A table of the largest size takes a tenth of it, and
/// an exercise a thousandth.
const RUNAWAY_WORK: u64 = 10_000_000;

/// The work between one look at the reads and the next.
const SLICE: u64 = 100_000;

/// A fraction such as 47/12 has this many bits, and can be worked with by hand.
const MOST_BITS: u64 = 10;

/// Worst first.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Merit {
    Fails,
    TooLargeToTry,
    /// The answer is 0 or a base case, or there is none.
    Dull,
    /// Its fractions are too long to work with by hand. Only inputs with a form are judged so.
    Unwieldy(Reverse<u64>),
    Telling,
}

impl Merit {
    pub fn of(instance: &Instance) -> Self {
        let limits = Limits { cells: MOST_CELLS, memory: 64 << 20, work: RUNAWAY_WORK };
        let Ok(mut run) = instance.definition.new_run(&instance.program().text, limits) else {
            return Self::Fails;
        };
        loop {
            match run.work(SLICE) {
                _ if run.calls().reads > MOST_READS => return Self::TooLargeToTry,
                Progress::Working { .. } => {}
                Progress::Done if instance.definition.has_forms() => {
                    return match longest_fraction(&run) {
                        ..=MOST_BITS => Self::of_table(&run),
                        bits => Self::of_table(&run).min(Self::Unwieldy(Reverse(bits))),
                    };
                }
                Progress::Done => return Self::of_table(&run),
                Progress::Failed(error) if matches!(error.kind, DiagnosticKind::Limit(_)) => {
                    return Self::TooLargeToTry;
                }
                Progress::Failed(_) => return Self::Fails,
            }
        }
    }

    fn of_table(run: &Run) -> Self {
        let Some(cell) = judged_cell(run) else { return Self::Fails };
        let is_plain = |value: f64| value == 0.0 || value.is_infinite();
        let is_dull = run.depth(cell) == 0 || run.value(cell).to_f64().is_some_and(is_plain);
        if is_dull { Self::Dull } else { Self::Telling }
    }
}

/// The bits above and below the line, in the table's longest fraction.
fn longest_fraction(run: &Run) -> u64 {
    let bits = |cell| match run.value(cell) {
        Datum::Fraction(it) if !it.is_integer() => it.numer().bits() + it.denom().bits(),
        _ => 0,
    };
    (0..run.entry_count()).map(bits).max().unwrap_or(0)
}

/// The last cell that the program asks for. If that call ends a loop, as in `max(f(i) for …)`, it
/// is the loop's first cell that holds the answer.
fn judged_cell(run: &Run) -> Option<usize> {
    let calls = run.outside_calls();
    let last_loop = calls.chunk_by(|(_, place), (_, next)| place == next).next_back()?;
    let answer = run.answer_value();
    let mut cells = last_loop.iter().map(|(cell, _)| *cell);
    cells.clone().find(|cell| Some(run.value(*cell)) == answer).or(cells.next_back())
}
