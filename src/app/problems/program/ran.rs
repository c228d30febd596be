//! All that came of running a program.

use std::rc::Rc;

use dp::{Finding, Span};
use runner::{Diagnostic, Edited};

use super::{Instance, Printed, Solution};
use crate::problems::common::Problem;

/// The table of a run.
#[derive(Clone)]
pub enum Shown {
    /// The calls of a cached or recursive function.
    Calls(Rc<Solution>),
    /// What loops wrote.
    Writes(Rc<dyn Problem>),
}

impl Shown {
    pub fn problem(&self) -> Rc<dyn Problem> {
        match self {
            Self::Calls(solution) => solution.clone(),
            Self::Writes(solution) => solution.clone(),
        }
    }
}

/// The spans of its failure and its findings are in the author's text, whatever the inputs are.
pub struct Ran {
    pub instance: Instance,
    /// The text that ran.
    program: Edited,
    /// As far as the run got. Without one there is a failure, if only that nothing was filled.
    pub table: Option<Shown>,
    pub failure: Option<Diagnostic>,
    pub printed: Printed,
    /// The names of the tables that could be shown, the likeliest first: `dp`, or `best(i, j)`.
    pub candidates: Vec<String>,
    /// Which of them `table` is.
    pub chosen: usize,
    pub findings: Vec<Finding>,
}

impl Ran {
    pub(super) fn empty(instance: Instance, program: Edited) -> Self {
        Self {
            instance,
            program,
            table: None,
            failure: None,
            printed: Printed::default(),
            candidates: Vec::new(),
            chosen: 0,
            findings: Vec::new(),
        }
    }

    /// Where a span of the text that ran, such as an explanation's, is in the author's text.
    pub fn placed(&self, span: Span) -> Span {
        let Span { start, end } = self.program.original(span);
        // The call that was added to a pasted class is not in the editor.
        let end = end.min(self.instance.definition.source.len());
        Span { start: start.min(end), end }
    }
}
