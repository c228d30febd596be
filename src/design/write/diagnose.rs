//! Names the mistake in a counterexample, where the evidence allows, and asks about it.

use dp_python::{Datum, Diagnostic, DiagnosticKind, Span};

use super::compare::{Trial, answer};
use super::evidence::Evidence;
use super::tables::call;
use super::{Checker, Level, Mistake};

pub struct Diagnosis {
    pub mistake: Mistake,
    /// Markup that ends in a question. It never gives the reference away.
    pub question: String,
    /// The part of the student's code to mark, if not the line that returned.
    pub span: Option<Span>,
}

pub fn found(mistake: Mistake, question: impl Into<String>) -> Diagnosis {
    Diagnosis { mistake, question: question.into(), span: None }
}

/// For a run that stopped with an error.
pub fn of_failure(checker: &Checker, trial: &Trial, failure: &Diagnostic) -> Diagnosis {
    match &failure.kind {
        DiagnosticKind::Cycle(_) => {
            found(Mistake::Cycle, "Which of these calls is not for a smaller problem?")
        }
        DiagnosticKind::Runaway { .. } => found(
            Mistake::MissingBase,
            "Are these calls getting smaller, and which could be answered at once?",
        ),
        DiagnosticKind::Limit(_) => {
            found(Mistake::Endless, "Does every loop end, and is each subproblem solved only once?")
        }
        DiagnosticKind::Exception { class, call: at } if class == "IndexError" => {
            let has_left_table = checker.level == Level::Cells
                && at.as_ref().is_some_and(|at| trial.reference.index_of(at.args).is_none());
            match unfinished_base(trial).filter(|_| has_left_table) {
                Some(base) => found(Mistake::MissingBase, ask_for_base(&base)),
                None => found(
                    Mistake::OutOfRange,
                    "What is the index in that call, and which positions exist?",
                ),
            }
        }
        _ => found(Mistake::Error, "What does that line do on this input?"),
    }
}

/// The cell that the student's run was asked for when it stopped, if that needs no other cell.
fn unfinished_base(trial: &Trial) -> Option<String> {
    let Trial { reference, student, .. } = trial;
    let is_unfinished = |index: &usize| student.index_of(reference.args(*index)).is_none();
    let asked = reference.outside_calls().into_iter().find(is_unfinished)?;
    (reference.depth(asked) == 0).then(|| call(reference, asked))
}

fn ask_for_base(name: &str) -> String {
    format!("`{name}` is small enough to answer without another call. What is it?")
}

/// For a wrong answer, when the subproblem is the student's own.
pub fn of_answer(checker: &Checker, trial: &Trial) -> Diagnosis {
    if answer(&trial.student) == Datum::None {
        return found(Mistake::NoValue, "Does `solve` end in a `return`?");
    }
    let evidence = Evidence::gather(checker, trial);
    evidence.other_meaning().unwrap_or_else(|| {
        found(
            Mistake::WrongValue,
            "Solve this input by hand. Does your subproblem remember all that the best answer needs?",
        )
    })
}

/// For the student's cell `index`, which is wrong although its sources are not.
pub fn of_cell(checker: &Checker, trial: &Trial, index: usize) -> Diagnosis {
    let name = call(&trial.student, index);
    let own = trial.student.explain(index);
    let twin = trial.reference.index_of(trial.student.args(index));
    let (Some(twin), false) = (twin, own.value == Datum::None) else {
        return found(Mistake::NoValue, format!("Which `return` should `{name}` reach?"));
    };
    let right = trial.reference.explain(twin);
    let evidence = Evidence::gather(checker, trial);
    let named = evidence
        .wrapped_index(index)
        .or_else(|| evidence.other_meaning())
        .or_else(|| evidence.repair(&own, &name))
        .or_else(|| evidence.missed_option(&own, &right, &name))
        .or_else(|| evidence.omission(&own, &name));
    named.unwrap_or_else(|| match (own.reads.is_empty(), right.reads.is_empty()) {
        (true, true) => found(
            Mistake::WrongBase,
            format!("Say in words what `{name}` means on this input. What must it be?"),
        ),
        (true, false) => found(
Mistake::WrongValue,
            format!("You answer `{name}` without another call. Is it really that small?"),
        ),
        (false, true) => found(
            Mistake::WrongValue,
            format!("`{name}` is small enough to check by hand. Does it need the cells that it reads, and are they right?"),
        ),
        (false, false) => found(
            Mistake::WrongValue,
            format!("Work out `{name}` by hand. What is the last step, and which smaller problem does it leave?"),
        ),
    })
}
