//! Reads a student's Java or C++ for the checks of Write the recurrence and Meant to solve.

mod mends;
mod submission;
mod usage;

pub use mends::slips;
pub use submission::{Global, TypedSubmission};

use super::syntax::{ExprKind, Part, StmtKind, parse};
use crate::edit::replacement;
use crate::{InputLiteral, Outline, WholeProgram};
use usage::{Usage, parts};

pub fn whole_program(outline: &Outline) -> WholeProgram {
    let Ok(module) = parse(outline.language, &outline.source) else {
        return WholeProgram::default();
    };
    let usage = Usage::of(&module);
    let main = usage.named("main").map(|main| Part::Function(main));
    let has_input = |span: dp::Span| {
        outline.inputs.iter().any(|input| (span.start..span.end).contains(&input.span.start))
    };
    let tests = main.iter().flat_map(|main| main.statements()).filter(|statement| {
        matches!(statement.kind, StmtKind::Expr(_) | StmtKind::If { .. })
            && module.text(statement.span).starts_with("assert")
            && !has_input(statement.span)
    });
    // `nums = new int[]{…}` for a second example.
    let is_set_again = |input: &&InputLiteral| {
        main.iter().flat_map(|main| main.expressions()).any(|it| match &it.kind {
            ExprKind::Assign { sign: None, target, value } => {
                target.name() == Some(&input.name)
                    && value.span.start > input.span.end
                    && Part::Expr(value).expressions().all(|part| part.name().is_none())
            }
            _ => false,
        })
    };
    WholeProgram {
        unbounded: usage.unbounded(),
        shadowed: outline.inputs.iter().find(is_set_again).map(|input| input.name.clone()),
        without_asserts: tests.map(|test| replacement(test.span, "")).collect(),
        mends: mends::of_loops(&module, &parts(&module)),
    }
}
