//! A program that has run, as a table.

use std::rc::Rc;

use dp::{Case, GeneralTerm, Schedule, Span, Table, Value};
use dp::{Cell, Datum, Derivation, Grid, Key, Origin, Placement, RecordedTable, Recording};
use runner::python::Repr;
use runner::{Edited, Run};

use super::coding::OtherRuns;
use super::look::Measures;
use super::{Definition, Instance, derive};

pub struct Solution {
    pub instance: Instance,
    /// The text that ran.
    pub(super) program: Edited,
    pub table: RecordedTable,
    /// Only for what must run code again. All else reads the recording.
    pub(super) run: Rc<Run>,
    pub(super) measures: Measures,
    pub(super) other_runs: OtherRuns,
}

impl Solution {
    pub(super) fn new(
        instance: Instance,
        program: Edited,
        run: Rc<Run>,
        placement: Placement,
    ) -> Self {
        let table = RecordedTable::new(placement);
        let measures = Measures::new(&table, &run, &instance);
        Self { instance, program, table, run, measures, other_runs: OtherRuns::default() }
    }

    pub fn definition(&self) -> &Definition {
        &self.instance.definition
    }

    pub fn recording(&self) -> &dyn Recording {
        self.table.recording()
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.table.placement.grid
    }

    pub fn key(&self, cell: Cell) -> Key {
        self.recording().key(self.table.entry(cell))
    }

    /// What the program prints last, or else the goal's value as it would be printed.
    pub fn answer(&self) -> String {
        self.table.answer.text.clone().unwrap_or_else(|| self.table.datum(self.goal()).str())
    }

    /// False for a program that prints nothing, and asks for more than one cell.
    pub fn has_answer(&self) -> bool {
        self.table.answer.origin != Origin::Unknown || self.table.answer.text.is_some()
    }

    /// The fill order in a few words: "row by row".
    pub fn order(&self) -> &'static str {
        self.table.placement.words()
    }

    /// The general form of the term at `span` of the text that ran.
    pub(super) fn general_term(&self, span: Span) -> Option<&GeneralTerm> {
        Some(self.origin(span)?.1)
    }

    /// The comment on the `default=` of the `max` or `min` at `span`.
    pub(super) fn default_label(&self, span: Span) -> Option<&str> {
        self.origin(span)?.0.terms.iter().find(|term| term.is_default)?.label.as_deref()
    }

    fn origin(&self, span: Span) -> Option<(&Case, &GeneralTerm)> {
        self.definition().outline.recurrence.locate(self.program.original(span))
    }
}

/// The recorded table, with its author's words.
impl Table for Solution {
    fn schedule(&self) -> &dyn Schedule {
        self.table.schedule()
    }

    fn goal(&self) -> Cell {
        self.table.goal()
    }

    fn roots(&self) -> Vec<Cell> {
        self.table.roots()
    }

    fn telling_cell(&self, stage: usize) -> Cell {
        self.table.telling_cell(stage)
    }

    fn name(&self, cell: Cell) -> String {
        self.table.name(cell)
    }

    fn value(&self, cell: Cell) -> Value {
        self.table.value(cell)
    }

    fn reads(&self, cell: Cell) -> Vec<Cell> {
        self.table.reads(cell)
    }

    fn derive(&self, cell: Cell) -> Derivation {
        derive::derive(self, cell)
    }
}

/// Whether a cell's value says that the thing cannot be done.
pub(super) fn is_impossible(value: &Datum) -> bool {
    matches!(value, Datum::Bool(false))
        || matches!(value, Datum::Float(float) if float.is_infinite())
}
