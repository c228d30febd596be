//! Check my table: finds where the table that a student's own program printed goes wrong.
//!
//! ```text
//! text → tokens → rows → each alignment that fits → readings → comparison → findings, with a cause
//! ```

mod alignment;
mod causes;
mod comparison;
mod draft;
mod entry;
mod fit;
mod key;
mod locale;
mod printing;
mod readings;
mod report;
mod rework;
mod rows;
mod surround;
#[cfg(test)]
mod tests;
mod theirs;
mod tokens;
mod verdict;

use std::rc::Rc;

use dp::scene::{Board, Filled, Focus};

pub use draft::{Action, Draft};
pub use printing::printing_line;
pub use report::Findings;
use theirs::Theirs;
pub use verdict::Verdict;

use crate::problems::common::Problem;

/// About as many as the longest paste can hold.
pub const MOST_CELLS: usize = 100_000;

/// One text, checked against one problem.
pub struct Checked {
    problem: Rc<dyn Problem>,
    draft: Draft,
    /// `Err` says why the text cannot be taken for the problem's table.
    pub outcome: Result<Verdict, String>,
    /// The problem, with the student's values in its cells.
    pub shown: Rc<dyn Problem>,
    pub board: Board,
}

impl Checked {
    pub fn new(problem: Rc<dyn Problem>, draft: &Draft) -> Self {
        let outcome = Verdict::new(&*problem, draft.pasted(), draft.reading);
        let (shown, board): (Rc<dyn Problem>, _) = match &outcome {
            Ok(Verdict { taken: Some(report), .. }) => (
                Rc::new(Theirs::new(problem.clone(), report.values.clone())),
                board(&*problem, report),
            ),
            _ => (problem.clone(), Board::new(Filled::Step(0))),
        };
        Self { problem, draft: draft.clone(), outcome, shown, board }
    }

    pub fn is_of(&self, problem: &Rc<dyn Problem>, draft: &Draft) -> bool {
        Rc::ptr_eq(&self.problem, problem) && self.draft == *draft
    }
}

fn board(problem: &dyn Problem, report: &Findings) -> Board {
    let mut board = Board::new(Filled::Cells(report.values.keys().copied().collect()));
    board.hides_scale = true;
    if let Some(fault) = &report.fault {
        board.focus = Some(Focus::of(&problem.derive(fault.first), None));
        board.wrong = fault.others.iter().copied().chain([fault.first]).collect();
        board.dimmed = fault.following.clone().into();
    }
    board
}
