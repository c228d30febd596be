//! Reads a student's Java or C++ for the checks of Write the recurrence and Meant to solve.

mod mends;
mod setup;
mod submission;

pub use mends::slips;
pub use setup::Global;
pub use submission::TypedSubmission;

use super::syntax::{LoopForm, Part, StmtKind, parse};
use super::table::Functions;
use super::table::functions::covers;
use crate::edit::replacement;
use crate::{Outline, Unbounded, WholeProgram};

pub fn whole_program(outline: &Outline) -> WholeProgram {
    let Ok(module) = parse(outline.language, &outline.source) else {
        return WholeProgram::default();
    };
    let functions = Functions::of(&module);
    let statements = functions.start().into_iter().flat_map(|main| main.function.statements());
    let tests = statements.map(|it| it.span).filter(|span| {
        module.text(*span).starts_with("assert")
            && !outline.inputs.iter().any(|input| covers(*span, input.span))
    });
    WholeProgram {
        unbounded: unbounded(&functions),
        shadowed: None,
        without_asserts: tests.map(|test| replacement(test, "")).collect(),
        mends: mends::of_loops(&module),
    }
}

/// The recursive functions, and the loops that do not count.
fn unbounded(functions: &Functions) -> Unbounded {
    let recursive = functions.all.iter().filter(|it| functions.leads(it, it));
    let loops = functions.module.parts().flat_map(Part::statements).filter(|it| {
        let StmtKind::Loop(each) = &it.kind else { return false };
        match &each.form {
            LoopForm::For { steps, .. } => steps.is_empty(),
            form => matches!(form, LoopForm::DoWhile(_)),
        }
    });
    Unbounded(recursive.map(|it| it.function.span).chain(loops.map(|it| it.span)).collect())
}
