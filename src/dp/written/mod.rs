//! A run's writes, as a table to step through.
#![allow(unused)]

use std::rc::Rc;

use crate::scene::Axis;
use crate::writes::StoreId;
use crate::{Answer, Cell, Datum, Derivation, EntryId, Extent, Schedule, Span, Table, Trace};
use crate::{Value, WriteRecording};

/// Stores that could be shown as the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// For a menu or a link: `dp`, or `hold, sold`. No two of a run have the same.
    pub name: String,
    pub stores: Vec<StoreId>,
}

/// The likeliest first. Empty if the run wrote nothing worth a table.
pub fn candidates(recording: &dyn WriteRecording) -> Vec<Candidate> {
    Vec::new()
}

/// Places a candidate a slice at a time.
pub struct Placer(WrittenTable);

impl Placer {
    pub fn new(recording: &dyn WriteRecording, candidate: &Candidate) -> Self {
        let recording = recording.showing(&candidate.stores);
        let (answer, candidate) = (recording.answer(), candidate.clone());
        Self(WrittenTable { recording, candidate, answer })
    }

    /// Looks at about `budget` more writes, and says whether all are placed.
    pub fn work(&mut self, budget: usize) -> bool {
        true
    }

    /// Does what is left. `None` if no grid can hold the candidate.
    pub fn finish(self) -> Option<WrittenTable> {
        Some(self.0)
    }
}

/// How the passes of a loop are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unrolling {
    /// A row for each.
    Down,
    /// A column, or a group of columns, for each.
    Across,
}

/// Where a cell is in the code.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub store: StoreId,
    /// A variable has none.
    pub indices: Vec<Datum>,
    /// In an unrolled table, from 0 for the start.
    pub pass: Option<usize>,
}

/// What is written beside one row, or above one column.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Label {
    /// What the code counts it with: `c`. Empty if `text` stands alone.
    pub counter: String,
    /// "4", "at the start" or "hold". Empty for the only row.
    pub text: String,
    /// The title over a run of columns: "k = 2".
    pub group: Option<String>,
}

/// Its [`Schedule`] has a rank for each write. There may be none, if the run failed early.
pub struct WrittenTable {
    /// It shows the candidate's stores.
    pub recording: Rc<dyn WriteRecording>,
    pub candidate: Candidate,
    pub answer: Answer,
}

impl WrittenTable {
    /// The table after so many writes.
    pub fn at(self: &Rc<Self>, step: usize) -> Snapshot {
        Snapshot { table: self.clone(), step }
    }

    /// "dp, one row for each pass".
    pub fn title(&self) -> String {
        self.candidate.name.clone()
    }

    pub fn unrolling(&self) -> Option<Unrolling> {
        None
    }

    pub fn label(&self, axis: Axis, index: usize) -> Label {
        Label::default()
    }

    pub fn address(&self, cell: Cell) -> Option<Address> {
        None
    }

    /// The write with this rank.
    pub fn entry(&self, rank: usize) -> EntryId {
        rank
    }

    /// The first step that shows what the run had done once it made `entry`, of whatever store.
    pub fn step_after(&self, entry: EntryId) -> usize {
        0
    }

    /// `None` for an entry that is not drawn.
    pub fn cell(&self, entry: EntryId) -> Option<Cell> {
        None
    }

    /// The one cell that the answer came from, if that is known.
    pub fn source_cell(&self) -> Option<Cell> {
        None
    }

    /// What a cell ends with. It is quickest along a row.
    pub fn last_datum(&self, cell: Cell) -> Option<Datum> {
        None
    }

    /// Whether this is a value such as −1 or ∞ that a table was filled with, to stand for none.
    pub fn is_sentinel(&self, datum: &Datum) -> bool {
        false
    }

    /// One write explained, or one starting value.
    pub fn account(&self, entry: EntryId) -> Option<Account> {
        None
    }

    /// `detours` and `most_steps` are as for [`Trace::follow`].
    pub fn traceback(&self, detours: &[usize], most_steps: usize) -> Option<Traceback> {
        None
    }
}

pub struct Traceback {
    pub trace: Trace,
    /// The entry behind each step, which need not be its cell's last.
    pub entries: Vec<EntryId>,
}

impl Schedule for WrittenTable {
    fn extent(&self) -> Extent {
        Extent::square(1)
    }
    fn stage_name(&self) -> &'static str {
        "Pass"
    }
    fn stages(&self) -> usize {
        0
    }
    fn stage_start(&self, stage: usize) -> usize {
        0
    }
    fn place(&self, cell: Cell) -> Option<(usize, usize)> {
        None
    }
    fn cell_on(&self, stage: usize, offset: usize) -> Cell {
        Cell::default()
    }
}

/// How a cell came by what it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// It shows nothing yet.
    Empty,
    /// It has what its table was made with.
    Start,
    /// It has a value from an earlier pass, or from the row that its own is a copy of.
    Carried,
    Written,
}

/// A cell or a write explained, with its places in the code.
#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub derivation: Derivation,
    /// The write that is explained, and its statement. `None` for a value that is only held.
    pub write: Option<(EntryId, Span)>,
    /// Code to colour, each piece with the place of its term. They rise, and do not overlap.
    pub marks: Vec<(Span, usize)>,
    /// In code that pushes forward, the cell that the loops are at.
    pub pushed_from: Option<Cell>,
}

/// A table at one step.
#[derive(Clone)]
pub struct Snapshot {
    pub table: Rc<WrittenTable>,
    pub step: usize,
}

impl Snapshot {
    pub fn standing(&self, cell: Cell) -> Standing {
        Standing::Empty
    }

    /// `None` while it is empty.
    pub fn datum(&self, cell: Cell) -> Option<Datum> {
        None
    }

    /// The ranks of the cell's writes in the whole run, rising.
    pub fn history(&self, cell: Cell) -> Vec<usize> {
        Vec::new()
    }

    /// Its latest write; or else what it holds; or else, while it is empty, its first write.
    pub fn account(&self, cell: Cell) -> Account {
        unimplemented!()
    }
}

impl Table for Snapshot {
    fn schedule(&self) -> &dyn Schedule {
        &*self.table
    }
    fn goal(&self) -> Cell {
        Cell::default()
    }
    fn name(&self, cell: Cell) -> String {
        String::new()
    }
    fn value(&self, cell: Cell) -> Value {
        Value::Int(0)
    }
    fn reads(&self, cell: Cell) -> Vec<Cell> {
        Vec::new()
    }
    fn derive(&self, cell: Cell) -> Derivation {
        self.account(cell).derivation
    }
}
