//! What a finished program wanted of its table, and where its answer came from.

/// A cell is given by its index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    /// The answer is this cell's value.
    Cell(usize),
    /// The same, but the cell was picked for its value, as by `max(f(i) for i in …)`.
    Chosen(usize),
    /// The answer was worked out from this cell and no other, as by `f(n) >= 0`.
    Derived(usize),
    /// It came from several cells, another table or none, or there is no telling.
    #[default]
    Unknown,
}

impl Source {
    pub fn cell(self) -> Option<usize> {
        match self {
            Self::Cell(index) | Self::Chosen(index) | Self::Derived(index) => Some(index),
            Self::Unknown => None,
        }
    }
}

/// What a finished program wanted of its table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Demand {
    pub source: Source,
    /// The cells called from outside the function, in order and with repeats. Calls that only fill
    /// the memo are left out, unless there are no others.
    pub asked: Vec<usize>,
    /// Whether `asked` lacks the first calls, because there were too many to record.
    pub is_cut_short: bool,
    /// Whether the program filled other tables than this one.
    pub has_other_tables: bool,
}
