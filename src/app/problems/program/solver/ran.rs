//! All that came of running a program.

use std::rc::Rc;

use dp::text::Prose;
use dp::{Finding, FindingKind, Schedule, Span};
use runner::{Diagnostic, Edited};

use super::super::{Instance, Printed, Solution};
use crate::problems::common::Problem;
use crate::problems::loops::LoopSolution;

/// The table of a run.
#[derive(Clone)]
pub enum Shown {
    /// The calls of a cached or recursive function.
    Calls(Rc<Solution>),
    /// What loops wrote.
    Writes(Rc<LoopSolution>),
}

impl Shown {
    /// The finished table.
    pub fn problem(&self) -> Rc<dyn Problem> {
        match self {
            Self::Calls(solution) => solution.clone(),
            Self::Writes(solution) => {
                let writes = solution.table.cell_count();
                solution.over(writes.saturating_sub(1)..writes)
            }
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
    /// The names of the tables that could be shown: `best()` for a function's calls, and `dp`.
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
        self.instance.placed(&self.program, span)
    }

    /// Takes findings whose spans are in the text that ran.
    pub(super) fn add_findings(&mut self, findings: Vec<Finding>) {
        for mut finding in findings {
            finding.span = self.placed(finding.span);
            if finding.kind == FindingKind::Overflow {
                let line = finding.span.line(&self.instance.definition.source);
                finding.headline = Prose::from(format!("At line {line}: ")).and(finding.headline);
            }
            self.findings.push(finding);
        }
    }
}
