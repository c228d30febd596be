//! One run of a program, and the table that it fills.
#![allow(unused_variables)]

use std::cmp::Ordering;

use crate::{Call, Datum, Diagnostic, DiagnosticKind, Explanation, Program};

/// How much a run may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Cells, and also the depth of recursion.
    pub cells: usize,
    /// Bytes.
    pub memory: usize,
    /// Units of work. A unit is about one simple operation, or 2 to 4 ns.
    pub work: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { cells: 4_000_000, memory: 512 << 20, work: 2_000_000_000 }
    }
}

/// How far a run has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// `cells` are finished, and `work` units are spent.
    Working {
        cells: usize,
        work: u64,
    },
    Done,
    Failed(Diagnostic),
}

/// Where a cell that is read lies from the cell that reads it. `Less` means that the read cell has
/// the smaller figure. An axis that the table lacks is 0 in every cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    /// Along each axis: i, j and k.
    pub axes: [Ordering; 3],
    /// By i + j.
    pub sum: Ordering,
    /// By j − i.
    pub difference: Ordering,
}

/// A program's run. Cells are numbered from 0 in the order in which they were finished, so a cell
/// reads only cells before it. They can be read at any time, even after a failure. A method that
/// takes a cell's index panics unless it is below [`Run::cell_count`].
///
/// If the program makes several tables, by defining the function again, clearing its cache or
/// changing an argument that is not an axis, this is the last one that it called.
pub struct Run {
    program: Program,
}

impl Run {
    pub fn new(program: &Program, limits: Limits) -> Self {
        Self { program: program.clone() }
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    /// Runs for about `budget` units of work. Once the run has ended, it repeats how.
    pub fn work(&mut self, budget: u64) -> Progress {
        let (source, span) = (self.program.source(), self.program.span());
        let message = "Programs cannot be run yet.";
        Progress::Failed(Diagnostic::new(DiagnosticKind::Unsupported, source, span, message))
    }

    /// Runs to the end without a pause.
    pub fn finish(&mut self) -> Result<(), Diagnostic> {
        loop {
            match self.work(u64::MAX) {
                Progress::Working { .. } => {}
                Progress::Done => return Ok(()),
                Progress::Failed(diagnostic) => return Err(diagnostic),
            }
        }
    }

    /// The units of work spent so far.
    pub fn work_done(&self) -> u64 {
        0
    }

    /// All that the program printed.
    pub fn output(&self) -> String {
        String::new()
    }

    /// A bare expression at the end, unless it is `None`, or else the last line printed.
    pub fn answer(&self) -> Option<String> {
        None
    }

    /// The answer as a value, if it is a bare expression or was printed on its own.
    pub fn answer_value(&self) -> Option<Datum> {
        None
    }

    /// The cell that the answer came from: the last one called from outside the function, unless
    /// only an earlier one has the answer's value, as in `max(f(i) for i in …)`.
    pub fn answer_cell(&self) -> Option<usize> {
        None
    }

    /// The last 10,000 or so cells called from outside the function, in order, with repeats.
    pub fn outside_calls(&self) -> Vec<usize> {
        Vec::new()
    }

    /// How many cells are finished. It is 0 if the function was never called.
    pub fn cell_count(&self) -> usize {
        0
    }

    /// A cell's argument for each axis, then zeros. `True` is 1.
    pub fn args(&self, index: usize) -> [i64; 3] {
        [0; 3]
    }

    /// Which axes were given a bool, and never a number other than 0 or 1.
    pub fn bool_axes(&self) -> [bool; 3] {
        [false; 3]
    }

    /// A cell as a call, such as `edits(3, 4)`.
    pub fn call(&self, index: usize) -> Call {
        Call { args: self.args(index), text: String::new() }
    }

    pub fn value(&self, index: usize) -> Datum {
        Datum::None
    }

    pub fn index_of(&self, args: [i64; 3]) -> Option<usize> {
        None
    }

    /// The distinct arguments along an axis, rising. It takes a pass over the cells.
    pub fn axis_values(&self, axis: usize) -> Vec<i64> {
        Vec::new()
    }

    /// 0 for a cell that reads none, or else one more than the deepest that it reads.
    pub fn depth(&self, index: usize) -> usize {
        0
    }

    /// How many times a cell read a cell.
    pub fn total_reads(&self) -> u64 {
        0
    }

    /// Each direction in which some cell reads another.
    pub fn directions(&self) -> Vec<Direction> {
        Vec::new()
    }

    /// The cells that a cell reads, in order, with repeats. It runs that one call again.
    pub fn reads(&self, index: usize) -> Vec<usize> {
        Vec::new()
    }

    /// How a cell got its value. It runs that one call again, and changes nothing.
    pub fn explain(&self, index: usize) -> Explanation {
        unreachable!("there are no cells")
    }

    /// Fills in a template's `{expressions}` as an f-string would, with a cell's arguments, in the
    /// function's scope. One that cannot be worked out stays as it was written.
    pub fn fill_in(&self, template: &str, index: usize) -> String {
        template.into()
    }

    /// Works out an expression in the function's scope, and changes nothing. The axes have the
    /// values in `args`, which need not be a cell's; without `args` they are not in scope. The
    /// expression may read finished cells.
    pub fn evaluate(&self, expression: &str, args: Option<[i64; 3]>) -> Option<Datum> {
        None
    }
}
