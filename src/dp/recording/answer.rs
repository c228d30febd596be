//! What a program gave as its answer, and the entries that it was made from.

use super::EntryId;
use crate::Datum;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// What the program ended on, or else the last line that it printed.
    pub text: Option<String>,
    /// The same as a value, unless other things were printed with it.
    pub value: Option<Datum>,
    pub origin: Origin,
    /// The entries that the program asked for, in order and with repeats. Those that it asked for
    /// only to fill its memo are left out, unless there are no others.
    pub asked: Vec<EntryId>,
    /// Whether `asked` lacks the first ones, because there were too many to record.
    pub is_cut_short: bool,
    /// Whether the program filled tables that were not recorded.
    pub has_other_tables: bool,
}

/// Where the traceback starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// The answer is this entry's value.
    Entry(EntryId),
    /// The same, but the entry was picked for its value, as by `max(f(i) for i in …)`.
    Chosen(EntryId),
    /// The answer was worked out from this entry and no other, as by `f(n) >= 0`.
    Derived(EntryId),
    /// It came from several entries, another table or none, or there is no telling.
    #[default]
    Unknown,
}

impl Origin {
    pub fn entry(self) -> Option<EntryId> {
        match self {
            Self::Entry(entry) | Self::Chosen(entry) | Self::Derived(entry) => Some(entry),
            Self::Unknown => None,
        }
    }
}
