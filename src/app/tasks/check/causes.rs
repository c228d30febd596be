//! What explains a wrong table. A cause is named only if it gives the student's values throughout,
//! and no other kind of mistake does.

use dp::text::listed;
use dp::{Counter, Order, Value};
use itertools::{Itertools, iproduct};
use num_bigint::BigInt;
use num_integer::Integer;
use runner::Language;
use runner::python::{Mutant, mutants};

use super::comparison::{Comparison, Pair};
use super::entry::Pasted;
use super::key::is_infinite;
use super::readings::TableReading;
use super::rework::{Haste, Reworker};
use super::rows::PastedRows;
use crate::judge::{Mistake, Slip};
use crate::problems::common::Problem;

const MOST_MUTANTS: usize = 100;

/// A cause is tried on about three times this many cells of a large table.
const SAMPLE: usize = 200;

/// The evidence.
pub struct Inquiry<'a> {
    pub problem: &'a dyn Problem,
    pub rows: &'a PastedRows,
    pub reading: &'a TableReading<'a>,
    pub comparison: &'a Comparison<'a>,
    pub reworker: Option<&'a Reworker<'a>>,
    pub first: &'a Pair<'a>,
    pub entry: &'a Pasted,
}

impl Inquiry<'_> {
    pub fn cause(&self) -> Option<Slip> {
        if let Some(unmistakable) = self.overflow().or_else(|| self.zero_for_impossible()) {
            return Some(unmistakable);
        }
        let slips = self.reworker.map(|reworker| self.slips(reworker)).unwrap_or_default();
        let wrong = self.comparison.wrong().count();
        let has_slip = !slips.is_empty();
        // Many a slip gives one or two wrong values, by chance.
        if wrong == 1 {
            let has_other_cause =
                has_slip || self.reworker.and_then(|it| self.early_read(it)).is_some();
            return if self.is_last_cell() && !has_other_cause {
                self.never_filled()
            } else {
                None
            };
        }
        if self.has_equal_rows() {
            let words = match self.problem.language() {
                Language::Python => {
                    "every row is the same, as if all were one list. [[0] * m] * n does that \
                         in Python: write [[0] * m for _ in range(n)]."
                }
                Language::Java | Language::Cpp => {
                    "every row is the same, as if all were one array."
                }
            };
            let has_wrong_base = self.comparison.wrong().any(|(pair, _)| pair.key.is_base);
            return (has_wrong_base && !has_slip).then(|| named(Mistake::SHARED_ROWS, words));
        }
        let mut causes = Vec::from_iter(self.mix_up());
        if let Some(reworker) = self.reworker {
            causes.extend(self.wrong_base(reworker));
            causes.extend(self.early_read(reworker));
        }
        causes.extend(self.never_filled());
        if causes.is_empty() && wrong == 2 {
            return None;
        }
        causes.extend(slips);
        let first = causes.first()?;
        causes.iter().all(|cause| cause.mistake == first.mistake).then(|| first.clone())
    }

    fn is_last_cell(&self) -> bool {
        self.comparison.pairs.last().is_some_and(|last| last.key.cell == self.first.key.cell)
    }

    /// A table that is all one value does not count.
    fn has_equal_rows(&self) -> bool {
        let lines: Vec<usize> = self.comparison.given().map(|(_, entry)| entry.line).collect();
        let span = *lines.iter().min().unwrap_or(&0)..=*lines.iter().max().unwrap_or(&0);
        let rows = self.rows.iter().filter(|row| span.contains(&row[0].line));
        let headings = |row| self.reading.alignment.start(row).max(0) as usize;
        let rows: Vec<Vec<_>> =
            rows.map(|row| row.iter().skip(headings(row)).map(Pasted::value).collect()).collect();
        let [first, others @ ..] = &rows[..] else { return false };
        let is_varied = first.iter().any(|value| *value != first[0]);
        is_varied && !others.is_empty() && others.iter().all(|row| row == first)
    }

    /// Each impossible cell holds 0, and the rest is right or follows from that.
    fn zero_for_impossible(&self) -> Option<Slip> {
        let is_zero = |pair: &Pair| pair.entry.is_none_or(|entry| entry.number() == Some(0.0));
        if !is_infinite(&self.first.right) || !is_zero(self.first) {
            return None;
        }
        let fits = |pair: &Pair| match (is_infinite(&pair.right), pair.is_wrong) {
            (true, _) if is_zero(pair) => true,
            (is_impossible, false) => !is_impossible,
            (_, true) => self.reworker.is_some_and(|it| it.follows(pair)),
        };
        let words = format!(
            "{} cannot be done, but 0 looks like a real result. Keep infinity there.",
            self.problem.name(self.first.key.cell)
        );
        self.everywhere(Mistake::ZERO_FOR_IMPOSSIBLE, &words, fits)
    }

    fn mix_up(&self) -> Option<Slip> {
        let (mistake, other) = self.problem.mix_up()?;
        let fits = |pair: &Pair| {
            let value = (self.reading.convention.to)(pair.key.cell, &other.value(pair.key.cell));
            pair.entry.is_none_or(|entry| entry.is(&value))
        };
        self.everywhere(mistake, "you get this if each weight goes with the other cell.", fits)
    }

    fn wrong_base(&self, reworker: &Reworker) -> Option<Slip> {
        let follows = |pair: &Pair| pair.key.is_base || reworker.follows(pair);
        let words = "any other cell follows rightly from your base cases.";
        if !self.first.key.is_base {
            return None;
        }
        self.everywhere(Mistake::WRONG_BASE, words, follows)
    }

    /// The cell, or one of its options, wrapped around.
    fn overflow(&self) -> Option<Slip> {
        let theirs = whole(self.entry.value()?)?;
        let terms = self.problem.derive(self.first.key.cell).terms;
        let options: Vec<Value> = terms.into_iter().filter_map(|term| term.value).collect();
        let overflow =
            |words: String| Some(Slip { mistake: Mistake::OVERFLOW, diagnosis: words.into() });
        for bits in [32, 64] {
            let mut candidates = [&self.first.right].into_iter().chain(&options).filter_map(whole);
            if let Some(large) = candidates.find(|it| *it != theirs && wrapped(it, bits) == theirs)
            {
                let advice = if bits == 32 { "long or long long" } else { "big integers" };
                return overflow(format!(
                    "{bits}-bit overflow: {} does not fit, and wraps around to your value. \
                     Use {advice}.",
                    Value::from(large).text()
                ));
            }
            let above_least = &theirs + (BigInt::from(1) << (bits - 1));
            let is_near_least = (BigInt::ZERO..BigInt::from(1_000_000)).contains(&above_least);
            if is_near_least && options.contains(&Value::Float(f64::INFINITY)) {
                return overflow(format!(
                    "{bits}-bit overflow: one option here is impossible. If the largest integer \
                     stands for that, adding to it wraps around. Test for it first."
                ));
            }
        }
        None
    }

    fn early_read(&self, reworker: &Reworker) -> Option<Slip> {
        let (problem, first) = (self.problem, self.first.key);
        let sources = problem.sources(first.cell);
        hastes(problem).into_iter().find_map(|haste| {
            let is_missed =
                |cell| haste.misses(&first.indices, &problem.indices(cell), problem.is_base(cell));
            let missed = sources.iter().copied().filter(|cell| is_missed(*cell));
            let names: Vec<String> = missed.take(3).map(|cell| problem.name(cell)).collect();
            if names.is_empty() {
                return None;
            }
            let words = format!(
                "you get this if {} still held {}, as with {}.",
                listed(&names),
                haste.initial.text(),
                haste.order.words(&problem.parameters())
            );
            let fits = |pair: &Pair| reworker.explains(reworker.right, Some(&haste), pair);
            self.everywhere(Mistake::EARLY_READ, &words, fits)
        })
    }

    /// Small changes to the recurrence.
    fn slips(&self, reworker: &Reworker) -> Vec<Slip> {
        let source = &reworker.run.program.source;
        let cause = |mutant: Mutant| {
            let variant = reworker.run.variant(&mutant.apply(source))?;
            let words = format!("you get this if you {}.", mutant.words);
            self.everywhere(mutant.kind.into(), &words, |it| reworker.explains(variant, None, it))
        };
        mutants(source).into_iter().take(MOST_MUTANTS).filter_map(cause).collect()
    }

    /// Each wrong cell holds the same value, with which arrays start, and they are no base cases.
    fn never_filled(&self) -> Option<Slip> {
        let is_initial = |number: f64| [0.0, -1.0, f64::INFINITY].contains(&number);
        if !self.entry.number().is_none_or(is_initial) || self.has_fault_inside_loops() {
            return None;
        }
        let is_empty = |pair: &Pair| pair.entry.is_some_and(|it| it.value() == self.entry.value());
        let words = "the cell may still hold what the array started with. Check where your loops \
                     start and stop.";
        let fits = |pair: &Pair| !pair.is_wrong || (is_empty(pair) && !pair.key.is_base);
        self.everywhere(Mistake::NEVER_FILLED, words, fits)
    }

    /// Whether a wrong cell lies among cells that were plainly filled, by row, column and diagonal.
    /// Loops that start late or stop early leave no such hole.
    fn has_fault_inside_loops(&self) -> bool {
        let given = self.comparison.given();
        let filled =
            given.filter(|(pair, it)| !pair.key.is_base && it.value() != self.entry.value());
        let filled = filled.map(|(pair, _)| &pair.key.indices).collect_vec();
        let bounds = Counter::ALL.map(|counter| {
            (counter, filled.iter().map(|indices| counter.at(indices)).minmax().into_option())
        });
        let is_inside = |pair: &Pair| {
            bounds.iter().all(|(counter, bounds)| {
                let at = counter.at(&pair.key.indices);
                bounds.is_some_and(|(least, most)| (least..=most).contains(&at))
            })
        };
        self.comparison.wrong().any(|(pair, _)| is_inside(pair))
    }

    /// The cause, if it `fits` every cell, or a sample of a large table.
    fn everywhere(
        &self,
        mistake: Mistake,
        words: &str,
        fits: impl Fn(&Pair) -> bool,
    ) -> Option<Slip> {
        let pairs = &self.comparison.pairs;
        let stride = pairs.len().div_ceil(2 * SAMPLE);
        let wrong = self.comparison.wrong().map(|(pair, _)| pair).take(SAMPLE);
        if !wrong.chain(pairs.iter().step_by(stride)).all(fits) {
            return None;
        }
        let reach = match stride {
            1 => "That explains your whole table.",
            _ => "That fits a sample of your other cells too.",
        };
        Some(named(mistake, &format!("{words} {reach}")))
    }
}

/// The likeliest first.
fn hastes(problem: &dyn Problem) -> Vec<Haste> {
    let initials = [Value::Int(0), Value::Int(-1), Value::Float(f64::INFINITY)];
    iproduct!(initials, Order::all(problem.parameters().len()), [true, false])
        .map(|(initial, order, has_bases)| Haste { order, initial, has_bases })
        .collect()
}

fn whole(value: &Value) -> Option<BigInt> {
    match value {
        Value::Int(number) => Some((*number).into()),
        Value::Big(number) => Some((**number).clone()),
        _ => None,
    }
}

/// What a signed integer of so many bits holds in place of `number`.
fn wrapped(number: &BigInt, bits: u32) -> BigInt {
    let half = BigInt::from(1) << (bits - 1);
    (number + &half).mod_floor(&(&half * 2)) - half
}

/// A cause that opens with its mistake's name.
fn named(mistake: Mistake, words: &str) -> Slip {
    Slip { mistake, diagnosis: format!("{}: {words}", mistake.name()).into() }
}
