//! What a run wrote to its lists, maps, sets and variables.
//!
//! Entries are numbered in the order of the run, so an [`EntryId`] is also a moment: the one just
//! before that entry was made.

use std::ops::Range;
use std::rc::Rc;

use super::{EntryId, Recording, Span};
use crate::Datum;

/// An index into [`WriteRecording::stores`].
pub type StoreId = usize;

/// Below [`WriteRecording::row_count`]. Rows are numbered as the run first touches them.
pub type RowId = usize;

/// The value of the write by which a position leaves its list, map or set.
pub fn removed() -> Datum {
    Datum::Other("–".into())
}

/// An entry is one write, or else a value that was already there when it was first read.
pub trait WriteRecording: Recording {
    /// The text that ran. Every span is within it.
    fn source(&self) -> &str;

    /// Inputs that are only read are among them, with no writes.
    fn stores(&self) -> &[Store];

    fn row_count(&self) -> usize;

    fn row(&self, row: RowId) -> Row;

    /// What the code called a row's table when it first touched that: `prev`, in the store `cur`.
    fn first_name(&self, row: RowId) -> &str;

    /// What the code indexes a position by: the position itself in a list, the key in a map, and
    /// the member in a set.
    fn index(&self, row: RowId, position: usize) -> Datum;

    /// It takes a few nanoseconds.
    fn write(&self, entry: EntryId) -> Write;

    /// The first of these entries, and those before a moment that follow it along its row.
    fn stride(&self, entries: &[u32], until: EntryId) -> Stride;

    /// What a position held at a moment. It takes a step for each later write to that position.
    fn held(&self, row: RowId, position: usize, moment: EntryId) -> Held;

    /// Where a write is in the source.
    fn site(&self, entry: EntryId) -> &WriteSite;

    /// Each read of a write and of its tests, in the order of the code, with the row by which the
    /// code reached it. Where rows are one object, that need not be the entry's own.
    fn rows_read(&self, entry: EntryId) -> Vec<(EntryId, Span, RowId)>;

    /// The loops of the source, in its order. Comprehensions are not among them.
    fn loops(&self) -> &[LoopRecord];

    /// Each read whose index was negative, up to the first few for each place in the source.
    fn negative_reads(&self) -> &[IndexedRead];

    /// The first few writes that were read by way of another row that is the same object, and that row.
    fn shared_reads(&self) -> &[(EntryId, RowId)];

    /// The read or write that ended the run because its index or key was not there.
    fn failed_access(&self) -> Option<&FailedAccess>;

    /// The same run, in which reads, explanations and the answer name only entries of these stores.
    /// A value that came by way of another store is followed back through it, as far as time
    /// allows. At first every store is shown.
    fn showing(&self, stores: &[StoreId]) -> Rc<dyn WriteRecording>;
}

/// What the program keeps under one name. Names that hand the same rows or copies of them to each
/// other, as `prev` and `cur` do, are one store.
#[derive(Clone, Debug, PartialEq)]
pub struct Store {
    /// The name that is written most: `dp`, `self.memo`, `best`.
    pub name: String,
    pub kind: StoreKind,
    /// Its writes, in order.
    pub writes: Vec<u32>,
    /// Whether a long run made more of them than were recorded. Only a variable's can be.
    pub is_cut_short: bool,
}

/// What a store's innermost rows are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreKind {
    List,
    Map,
    /// A cell's value is its member.
    Set,
    /// It has one row, of one position.
    Variable,
}

/// One innermost list, map or set, as the code reaches it.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub store: StoreId,
    /// The indices that lead to it, counted from the start: `[3]` for `dp[3]`, and none for `dp`.
    pub path: Vec<Datum>,
    /// The same for all rows of one outermost container. A table that is made again has another.
    pub root: usize,
    /// The same for two rows exactly when they are one object, as in `[[0] * m] * n`.
    pub object: usize,
    /// The moment at which the run first touched it.
    pub first_seen: EntryId,
    /// The most positions that it has had. A map's or a set's are in the order of their appearance.
    pub length: usize,
    /// From the first position that was read or written to the last. Empty if none was.
    pub touched: Range<usize>,
    /// The row that it began as a copy of.
    pub copy_of: Option<RowId>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Write {
    pub row: RowId,
    pub position: usize,
    /// False for a value that no recorded statement wrote, such as a 0 of `[0] * n`.
    pub is_written: bool,
    /// The entry that this one replaced. In a copy, that may be of the row that was copied.
    pub replaced: Option<EntryId>,
}

/// Writes to one row, each so many positions on from the last, as an inner loop makes them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stride {
    pub count: usize,
    pub step: isize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Held {
    /// The row did not have that position yet.
    Nothing,
    /// What the row was made with. It has no entry, as it had not been read.
    Start(Datum),
    Entry(EntryId),
}

/// A statement that writes. For an entry that was not written, it is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WriteSite {
    pub statement: Span,
    /// `dp[i][j]`
    pub target: Span,
    /// The code of each index: `i` and `j`. An `append` has an empty one.
    pub indices: Vec<String>,
    /// The loops around it in its own function, outermost first, as places in
    /// [`WriteRecording::loops`].
    pub loops: Vec<usize>,
    /// Whether it only moves items about or takes them out, as `sort` and `pop` do.
    pub is_move: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LoopRecord {
    /// Its first line: `for i in range(n)`.
    pub header: Span,
    /// What it counts with: `i`, or `i, coin`. Empty for a `while`.
    pub counter: String,
    /// False if it goes through the items of something, and not their positions.
    pub is_counting: bool,
    /// In order, over every time that the loop was run.
    pub passes: Vec<Pass>,
    /// Whether it made more passes than were recorded.
    pub is_cut_short: bool,
}

/// One turn of a loop.
#[derive(Clone, Debug, PartialEq)]
pub struct Pass {
    /// The moment at which it began.
    pub start: EntryId,
    /// Whether the loop began again with it.
    pub is_first: bool,
    /// The value of the loop's counter. `Datum::None` for a `while`.
    pub counter: Datum,
}

#[derive(Clone, Debug, PartialEq)]
pub struct IndexedRead {
    /// `dp[i - 2]`
    pub span: Span,
    /// The code of the index, and what it came to.
    pub index: Span,
    pub value: i64,
    /// The length of what was indexed.
    pub length: usize,
    pub store: StoreId,
    /// The entry that it gave, unless it gave a row.
    pub entry: Option<EntryId>,
    /// The next write is at or after this moment.
    pub moment: EntryId,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FailedAccess {
    /// `dp[i + 1]`
    pub span: Span,
    pub index: Datum,
    /// The length of the list or string. `None` for a map.
    pub length: Option<usize>,
}
