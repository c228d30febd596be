//! The right table, in a form that is quick to compare with.

use super::entry::Entry;
use crate::dp::{Cell, Value};
use crate::problem::{Convention, Indices, Problem};

pub struct KeyCell {
    pub cell: Cell,
    pub indices: Indices,
    pub value: Value,
}

pub struct Key {
    /// In an order in which each comes after all that it reads.
    pub cells: Vec<KeyCell>,
    /// A number this large can only stand for infinity.
    beyond: f64,
    has_negatives: bool,
}

impl Key {
    pub fn new(problem: &dyn Problem) -> Self {
        let cells = problem.schedule().cells();
        let key_cell = |(cell, value)| KeyCell { cell, indices: problem.indices(cell), value };
        let values = problem.values(&cells);
        let cells: Vec<KeyCell> = cells.into_iter().zip(values).map(key_cell).collect();

        let finite =
            || cells.iter().filter_map(|it| it.value.magnitude()).filter(|it| it.is_finite());
        let largest = finite().map(f64::abs).fold(0.0, f64::max);
        // Making change, many use the amount plus one.
        let side = problem.schedule().extent().longer_side() as f64;
        let has_negatives = finite().any(|number| number < 0.0);
        Self { beyond: side.max(largest + 1.0), has_negatives, cells }
    }

    /// Whether `entry` is a way to print `right`.
    pub fn accepts(&self, entry: &Entry, right: &Value) -> bool {
        entry.is(right) || self.is_sentinel(entry, right)
    }

    /// Whether `entry` is something like INT_MAX or −1, where the right value is infinite.
    pub fn is_sentinel(&self, entry: &Entry, right: &Value) -> bool {
        let Value::Float(right) = right else { return false };
        if right.is_finite() {
            return false;
        }
        match entry.value.as_ref().map(Value::magnitude) {
            None => true,
            Some(Some(-1.0)) => !self.has_negatives,
            Some(Some(number)) => number.is_finite() && number * right.signum() >= self.beyond,
            Some(None) => false,
        }
    }
}

impl KeyCell {
    pub fn value_in(&self, convention: Option<&Convention>) -> Value {
        match convention {
            Some(convention) => (convention.to)(self.cell, &self.value),
            None => self.value.clone(),
        }
    }
}
