//! A problem's table as a student's own program would have it.

use std::rc::Rc;

use dp::{Cell, Key, Table, Value};
use runner::{Language, Run};

use super::Problem;
use crate::judge::Mistake;

/// Turns a cell's value from one convention into another.
pub type Translation = Rc<dyn Fn(Cell, &Value) -> Value>;

/// Another thing that a right program might keep in each cell.
#[derive(Clone)]
pub struct Convention {
    /// To follow "It holds": "the mover’s totals rather than leads".
    pub words: &'static str,
    /// From the table's own values.
    pub to: Translation,
    /// The inverse of `to`.
    pub from: Translation,
}

/// The powers of n by which the work grows, when every input grows with n.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Degrees {
    pub cells: u32,
    /// The reads of one cell.
    pub reads: u32,
}

/// The defaults suit a table that is indexed by its row i and its column j.
pub trait Coding: Table {
    /// The one to three names that index the table.
    fn parameters(&self) -> Vec<String> {
        vec!["i".into(), "j".into()]
    }

    /// The one in which code about the table is written.
    fn language(&self) -> Language {
        Language::Python
    }

    /// The values of [`Self::parameters`] at a cell.
    fn indices(&self, cell: Cell) -> Key {
        self.call(cell)
    }

    /// The values of many cells, which some tables find faster together than one by one.
    fn values(&self, cells: &[Cell]) -> Vec<Value> {
        cells.iter().map(|cell| self.value(*cell)).collect()
    }

    fn is_base(&self, cell: Cell) -> bool {
        self.reads(cell).is_empty()
    }

    /// The recurrence as a program, run on this input.
    fn recurrence_run(&self) -> Option<Rc<Run>> {
        None
    }

    /// A cell's arguments in [`Self::recurrence_run`].
    fn call(&self, cell: Cell) -> Key {
        Key::whole(&[cell.i as i64, cell.j as i64])
    }

    fn conventions(&self) -> Vec<Convention> {
        Vec::new()
    }

    /// A usual misreading of the problem, and the table that it leads to.
    fn mix_up(&self) -> Option<(Mistake, Rc<dyn Problem>)> {
        None
    }

    /// The same problem on a few other small inputs.
    fn relatives(&self) -> Vec<Rc<dyn Problem>> {
        Vec::new()
    }

    /// `None` if the work is no clear power of n.
    fn degrees(&self) -> Option<Degrees> {
        None
    }

    /// Whether textbooks stop before this cell, so that a student's table need not hold it.
    fn is_spare(&self, _: Cell) -> bool {
        false
    }
}
