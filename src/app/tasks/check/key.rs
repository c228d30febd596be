//! The right table, in a form that is quick to compare with.

use dp::{Cell, Value};

use super::entry::Pasted;
use crate::judge::StandIns;
use crate::problems::common::Problem;

/// Likely readings of a large table are told apart by about twice this many of its cells.
const SAMPLE: usize = 150;

pub struct KeyCell {
    pub cell: Cell,
    pub indices: dp::Key,
    pub value: Value,
    pub is_base: bool,
    pub is_spare: bool,
}

pub struct AnswerKey {
    /// In an order in which each comes after all that it reads.
    pub cells: Vec<KeyCell>,
    /// The goal's place among them.
    goal: usize,
    stand_ins: StandIns,
}

impl AnswerKey {
    pub fn new(problem: &dyn Problem) -> Self {
        let cells = problem.schedule().cells();
        let goal = cells.iter().position(|cell| *cell == problem.goal()).unwrap_or(0);
        let key_cell = |(cell, value)| KeyCell {
            cell,
            indices: problem.indices(cell),
            value,
            is_base: problem.is_base(cell),
            is_spare: problem.is_spare(cell),
        };
        let values = problem.values(&cells);
        let cells: Vec<KeyCell> = cells.into_iter().zip(values).map(key_cell).collect();
        // Making change, many use the amount plus one for infinity.
        let side = problem.schedule().extent().longer_side() as f64;
        let stand_ins = StandIns::among(cells.iter().filter_map(|it| it.value.magnitude()), side);
        Self { cells, goal, stand_ins }
    }

    pub fn goal(&self) -> &KeyCell {
        &self.cells[self.goal]
    }

    /// The first cells, where a wrong table is still right, and some from all over.
    pub fn sample(&self) -> impl Iterator<Item = &KeyCell> {
        let stride = (self.cells.len() / SAMPLE) | 1;
        let spread = self.cells.iter().skip(SAMPLE).rev().step_by(stride);
        self.cells.iter().take(SAMPLE).chain(spread)
    }

    /// Whether `entry` is a way to print `right`.
    pub fn accepts(&self, entry: &Pasted, right: &Value) -> bool {
        entry.is(right) || self.is_stand_in(entry, right)
    }

    /// Whether `entry` is something like INT_MAX, −1 or a blank, where the right value is infinite.
    pub fn is_stand_in(&self, entry: &Pasted, right: &Value) -> bool {
        match entry.value() {
            Some(own) => self.stand_ins.allow(own, right),
            None => is_infinite(right),
        }
    }
}

pub fn is_infinite(value: &Value) -> bool {
    matches!(value, Value::Float(number) if number.is_infinite())
}
