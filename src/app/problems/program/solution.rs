//! A program that has run, as a table.

use std::collections::BTreeSet;

use dp::{Cell, Derivation, Schedule, Table, Value};
use runner::python::GeneralTerm;
use runner::{Datum, Demand, Edited, Run, Source, Span};

use super::coding::Survey;
use super::look::Measures;
use super::schedule::Fill;
use super::{Definition, Instance, derive};
pub use crate::judge::value_of;
use crate::problems::roles::Costs;
use dp::text::counted;

/// So many of a stage's last cells are looked at, for one that is worth explaining.
const MOST_CANDIDATES: usize = 64;

pub struct Solution {
    pub instance: Instance,
    /// The text that ran.
    pub(super) program: Edited,
    pub(super) fill: Fill,
    pub(super) measures: Measures,
    pub(super) survey: Survey,
    pub(super) demand: Demand,
    goal: usize,
}

impl Solution {
    pub(super) fn new(instance: Instance, program: Edited, fill: Fill) -> Self {
        let demand = fill.run.demand();
        let wanted = demand.source.cell().or(demand.asked.last().copied());
        let goal = wanted.unwrap_or(fill.run.cell_count() - 1);
        let measures = Measures::new(&fill, &instance, goal);
        Self { instance, program, fill, measures, survey: Survey::default(), demand, goal }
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

    /// False for a program that prints nothing, and asks for more than one cell.
    pub fn has_answer(&self) -> bool {
        self.demand.source != Source::Unknown || self.run().answer().is_some()
    }

    /// The one cell that the answer came from, if that is known.
    pub fn source_cell(&self) -> Option<Cell> {
        Some(self.fill.cell(self.demand.source.cell()?))
    }

    /// The same cell, and if it was chosen among others, each of those that is as good.
    pub fn equal_sources(&self) -> Vec<Cell> {
        let Source::Chosen(chosen) = self.demand.source else {
            return self.source_cell().into_iter().collect();
        };
        let value = self.run().value(chosen);
        let equal = self.demand.asked.iter().filter(|index| self.run().value(**index) == value);
        let cells: BTreeSet<Cell> = equal.map(|index| self.fill.cell(*index)).collect();
        cells.into_iter().collect()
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

    fn roots(&self) -> Vec<Cell> {
        match &self.demand.asked[..] {
            [] => vec![self.goal()],
            asked => asked.iter().map(|index| self.fill.cell(*index)).collect(),
        }
    }

    /// The stage's last cell, unless that is a base case. Then it is the last with a new value, or
    /// else the last that reads another.
    fn telling_cell(&self, stage: usize) -> Cell {
        let (run, ranks) =
            (self.run(), self.fill.stage_start(stage)..self.fill.stage_start(stage + 1));
        let last = self.fill.cell_at(ranks.end - 1);
        if run.depth(self.index(last)) > 0 {
            return last;
        }
        let candidates = ranks.rev().take(MOST_CANDIDATES);
        let indices = candidates.map(|rank| self.index(self.fill.cell_at(rank)));
        let mut reading = indices.filter(|index| run.depth(*index) > 0).peekable();
        let last_reading = reading.peek().copied();
        let is_new = |index: &usize| {
            let value = run.value(*index);
            run.reads(*index).into_iter().all(|read| run.value(read) != value)
        };
        reading.find(is_new).or(last_reading).map_or(last, |index| self.fill.cell(index))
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
impl Costs for Solution {
    fn repetition(&self) -> Option<String> {
        if !self.run().repeats_calls() {
            return None;
        }
        let count =
            self.run().calls_made().map(|calls| format!(" It makes {}.", counted(calls, "call")));
        Some(format!(
            "As written, this program works out cells again.{}",
            count.unwrap_or_default()
        ))
    }

    fn uncounted(&self) -> Option<&'static str> {
        if self.demand.has_other_tables {
            Some("The program fills more than one table. These are the calls of the last.")
        } else if self.demand.is_cut_short {
            Some("The program asks for too many cells to record. These are its later calls only.")
        } else {
            None
        }
    }
}

/// Whether a cell's value says that the thing cannot be done.
pub(super) fn is_impossible(value: &Datum) -> bool {
    matches!(value, Datum::Bool(false))
        || matches!(value, Datum::Float(float) if float.is_infinite())
}
