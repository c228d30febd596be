//! What a run did to its tables, in the order in which each value became known.
//!
//! All that is shown of a program is read from here. Nothing here knows its language.

mod answer;
mod explanation;
mod key;
mod span;
pub mod writes;

pub use answer::{Answer, Origin};
pub use explanation::{Condition, Detail, Explanation, Fragment, RecordedTerm, reads_in};
pub use key::{Key, Parameter};
pub use span::Span;
pub use writes::WriteRecording;

use crate::{Datum, Math};

/// An entry's place in the order in which the entries became known, from 0.
pub type EntryId = usize;

/// An *entry* is a value that became known: a call returned it, or a statement wrote it. It reads
/// only earlier entries.
///
/// This is the meaning, not the storage: reads and terms may be worked out again when they are
/// wanted. A method that takes an entry may assume that it is below [`Self::entry_count`].
pub trait Recording {
    fn entry_count(&self) -> usize;

    /// As it was when it became known, even if the program changed it afterwards.
    fn value(&self, entry: EntryId) -> Datum;

    /// As the program would write it: `edits(3, 4)` or `dp[3][4]`.
    fn name(&self, entry: EntryId) -> String;

    /// In order, with repeats. `None` if they are not known.
    fn reads(&self, entry: EntryId) -> Option<Vec<EntryId>>;

    fn explain(&self, entry: EntryId, detail: Detail) -> Explanation;

    /// It may take a pass over the program and its calls, so keep it.
    fn answer(&self) -> Answer;

    /// All that the program printed.
    fn output(&self) -> String;

    /// Whether the run went through a set in an order that the language does not promise.
    fn used_own_set_order(&self) -> bool;

    fn dialect(&self) -> &Dialect;
}

/// The calls of one function. Each key has one entry.
pub trait CallRecording: Recording {
    /// At most three, and none if there is no table.
    fn parameters(&self) -> Vec<Parameter>;

    fn key(&self, entry: EntryId) -> Key;

    /// 0 for an entry that reads none, or else one more than the deepest that it reads.
    fn depth(&self, entry: EntryId) -> usize;

    fn entry(&self, key: &Key) -> Option<EntryId>;

    /// The entry for the same key as an entry of another recording.
    fn twin(&self, other: &dyn CallRecording, entry: EntryId) -> Option<EntryId> {
        let key = other.key(entry);
        // Each recording numbers its own labels.
        if key.is_whole() { self.entry(&key) } else { None }
    }

    /// The distinct values of one parameter, rising.
    fn axis_values(&self, parameter: usize) -> Vec<i64>;

    /// For each direction in which an entry reads another, a step that way from the reader's key.
    /// Only signs count: those of the step's parts, and of the sum and difference of its first two.
    fn directions(&self) -> Vec<Key>;

    fn calls(&self) -> CallCounts;
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CallCounts {
    /// How many times an entry read an entry.
    pub reads: u64,
    /// The calls that the program makes, with cache hits and those from outside the function.
    /// `None` if they are beyond 64 bits, or if its cache would have forgotten values.
    pub made: Option<u64>,
    /// Whether it works a value out more than once, as in plain recursion.
    pub are_repeated: bool,
    /// Whether another function keeps the memo. The calls that it answers are then not seen, and
    /// no entry can be explained.
    pub are_hidden: bool,
}

/// How a language writes things.
pub struct Dialect {
    /// A value as the program would print it.
    pub printed: fn(&Datum) -> String,
    /// A value as it would stand in code.
    pub literal: fn(&Datum) -> String,
    /// A piece of code as a textbook would set it.
    pub math: fn(&str) -> Math,
    /// Operators, each with the sign that a textbook has for it.
    pub signs: &'static [(&'static str, &'static str)],
    /// Its words for false and for true.
    pub truths: [&'static str; 2],
    /// What it calls a row of a table, and a sequence that can grow.
    pub array: &'static str,
    pub list: &'static str,
}
