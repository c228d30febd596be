//! A program that has run, as a table.

use dp_python::outline::{Edited, GeneralTerm};
use dp_python::{Datum, Run, Span};

use super::coding::Survey;
use super::look::Measures;
use super::schedule::Fill;
use super::{Definition, Instance, derive};
use crate::dp::{Cell, Derivation, Schedule, Table, Value};
pub use crate::judge::value_of;
use crate::problem::Costs;

pub struct Solution {
    pub instance: Instance,
    /// The text that ran.
    pub(super) program: Edited,
    pub(super) fill: Fill,
    pub(super) measures: Measures,
    pub(super) survey: Survey,
    goal: usize,
    /// Whether the program's answer came from the goal, which is otherwise just the last cell.
    pub(super) has_answer_cell: bool,
}

impl Solution {
    pub(super) fn new(instance: Instance, program: Edited, fill: Fill) -> Self {
        let answer_cell = fill.run.answer_cell();
        let goal = answer_cell.unwrap_or(fill.run.cell_count() - 1);
        let measures = Measures::new(&fill, &instance, goal);
        Self {
            instance,
            program,
            fill,
            measures,
            survey: Survey::default(),
            goal,
            has_answer_cell: answer_cell.is_some(),
        }
    }

    pub fn definition(&self) -> &Definition {
        &self.instance.definition
    }

    pub fn run(&self) -> &Run {
        &self.fill.run
    }

    /// What the program prints last, or else the goal's value as Python prints it.
    pub fn answer(&self) -> String {
        self.run().answer().unwrap_or_else(|| self.run().value(self.goal).str())
    }

    /// The fill order in a few words: "row by row".
    pub fn order(&self) -> &'static str {
        self.fill.order.words()
    }

    /// A cell's argument for each axis, then zeros.
    pub fn args(&self, cell: Cell) -> [i64; 3] {
        self.run().args(self.index(cell))
    }

    /// The general form of the term at `span` of the text that ran.
    pub(super) fn general_term(&self, span: Span) -> Option<&GeneralTerm> {
        let (case, term) = self.origin(span)?;
        Some(&self.definition().outline.recurrence.as_ref()?.cases[case].terms[term])
    }

    /// The comment on the `default=` of the `max` or `min` at `span`.
    pub(super) fn default_label(&self, span: Span) -> Option<&str> {
        let (case, _) = self.origin(span)?;
        let terms = &self.definition().outline.recurrence.as_ref()?.cases[case].terms;
        terms.iter().find(|term| term.is_default)?.label.as_deref()
    }

    fn origin(&self, span: Span) -> Option<(usize, usize)> {
        self.definition().outline.recurrence.as_ref()?.locate(self.program.original(span))
    }

    pub(super) fn goal_index(&self) -> usize {
        self.goal
    }

    /// The run's index of a cell. A place without one stands for the goal, rather than panic.
    pub(super) fn index(&self, cell: Cell) -> usize {
        self.fill.index(cell).unwrap_or(self.goal)
    }
}

impl Table for Solution {
    fn schedule(&self) -> &dyn Schedule {
        &self.fill
    }

    fn goal(&self) -> Cell {
        self.fill.cell(self.goal)
    }

    fn name(&self, cell: Cell) -> String {
        derive::name(self.run(), self.index(cell))
    }

    fn value(&self, cell: Cell) -> Value {
        value_of(self.run().value(self.index(cell)))
    }

    fn reads(&self, cell: Cell) -> Vec<Cell> {
        self.run().reads(self.index(cell)).into_iter().map(|index| self.fill.cell(index)).collect()
    }

    fn derive(&self, cell: Cell) -> Derivation {
        derive::derive(self, cell)
    }
}

/// No formula gives a program's calls, so they are counted.
impl Costs for Solution {}

/// Whether a cell's value says that the thing cannot be done.
pub(super) fn is_impossible(value: &Datum) -> bool {
    matches!(value, Datum::Bool(false))
        || matches!(value, Datum::Float(float) if float.is_infinite())
}
