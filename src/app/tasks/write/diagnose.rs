//! Names the mistake in a counterexample, where the evidence allows, and asks about it.

use dp::{CallRecording, Datum, Recording, Span};
use runner::{Diagnostic, DiagnosticKind};

use super::compare::Trial;
use super::entrant::Entrant;
use super::evidence::{Diagnosis, Evidence, ask_for_meaning, found};
use super::{Checker, Level};
use crate::judge::Mistake;

/// For a run that stopped with an error.
pub fn of_failure(checker: &Checker, trial: &Trial, failure: &Diagnostic) -> Diagnosis {
    let may_lack_base = match &failure.kind {
        DiagnosticKind::Runaway { .. } => true,
        DiagnosticKind::Exception { call: Some(at), .. } => {
            is_out_of_range(trial, failure) && trial.key.run.entry(&at.key).is_none()
        }
        _ => false,
    };
    let missing = if may_lack_base { missing_base(checker, trial) } else { None };
    missing.unwrap_or_else(|| of_error(trial, failure))
}

/// For a run in which a whole number overflowed. Nothing else that it did then shows a mistake.
pub fn of_overflow(trial: &Trial, student: &impl Entrant) -> Option<Diagnosis> {
    let span = trial.student.overflow()?.span;
    let probe = Diagnostic::new(DiagnosticKind::Syntax, "", Span::default(), "");
    let placed = student.placed(&Diagnostic { span, ..probe });
    let question = format!(
        "On line {} a whole number overflows. Does it need a wider type, or a smaller stand-in \
         for infinity?",
        placed.line
    );
    Some(Diagnosis { span: Some(placed.span), ..found(Mistake::OVERFLOW, question) })
}

/// Going by the error alone.
pub fn of_error(trial: &Trial, failure: &Diagnostic) -> Diagnosis {
    let (mistake, question) = match &failure.kind {
        DiagnosticKind::Cycle(_) => {
            (Mistake::CYCLE, "Which of these calls is not for a smaller problem?")
        }
        DiagnosticKind::Runaway { .. } => (
            Mistake::ENDLESS,
            "Are these calls getting smaller, and which could be answered at once?",
        ),
        DiagnosticKind::Limit(_) => {
            (Mistake::ENDLESS, "Does every loop end, and does every call come to a base case?")
        }
        _ if is_out_of_range(trial, failure) => {
            (Mistake::OUT_OF_RANGE, "What is the index there, and which positions exist?")
        }
        _ => (Mistake::ERROR, "What does that line do on this input?"),
    };
    found(mistake, question)
}

fn is_out_of_range(trial: &Trial, failure: &Diagnostic) -> bool {
    let DiagnosticKind::Exception { class, .. } = &failure.kind else { return false };
    class.contains("Index") || trial.student.failed_access().is_some_and(|it| it.length.is_some())
}

/// The run stopped in a cell that needs no other, and no slip in the code explains that.
fn missing_base(checker: &Checker, trial: &Trial) -> Option<Diagnosis> {
    if checker.reference.level == Level::Answers || !checker.student.has_table {
        return None;
    }
    let Trial { key, student, .. } = trial;
    let is_unfinished = |cell: &&usize| student.twin(&key.run, **cell).is_none();
    let asked = *key.asked.iter().find(is_unfinished)?;
    let is_missing = key.run.depth(asked) == 0 && !Evidence::gather(checker, trial).can_be_mended();
    let name = key.run.name(asked);
    let question = format!("`{name}` is small enough to answer without another call. What is it?");
    is_missing.then(|| found(Mistake::MISSING_BASE, question))
}

/// For a wrong value `own` that no cell of a table explains.
pub fn of_return(checker: &Checker, trial: &Trial, own: &Datum) -> Diagnosis {
    if *own == Datum::None {
        let name = checker.reference.function();
        return found(Mistake::NO_VALUE, format!("Does `{name}` end in a `return`?"));
    }
    let is_infinite = *own == Datum::Float(f64::INFINITY);
    if checker.reference.level == Level::Answers
        && is_infinite
        && trial.key.answer() == Datum::Int(-1)
    {
        return found(Mistake::WRONG_VALUE, "What does the problem ask for on an input like this?");
    }
    let question =
        "Solve this input by hand. Does your subproblem remember all that the best answer needs?";
    Evidence::gather(checker, trial)
        .other_meaning()
        .unwrap_or(found(Mistake::WRONG_VALUE, question))
}

/// For the student's cell `index`, which is wrong although its sources are not.
pub fn of_cell(checker: &Checker, trial: &Trial, index: usize) -> Diagnosis {
    let name = trial.student.name(index);
    let explained = trial.explain_both(index);
    let Some((own, right)) = explained.filter(|(own, _)| own.value != Datum::None) else {
        return found(Mistake::NO_VALUE, format!("Which `return` should `{name}` reach?"));
    };
    let evidence = Evidence::gather(checker, trial);
    let named = evidence.wrapped_index(index).or_else(|| evidence.other_meaning());
    let named = named.or_else(|| match &evidence.slips(&own, &name)[..] {
        [] => {
            let likely = evidence.missed_option(&name).or_else(|| evidence.wrong_base(&name));
            likely.filter(|it| it.mistake == Mistake::GREEDY || !evidence.has_rival(it.mistake))
        }
        [first, rest @ ..] => {
            rest.iter().all(|it| it.mistake == first.mistake).then(|| first.clone())
        }
    });
    let question = match (own.reads.is_empty(), right.reads.is_empty()) {
        (true, true) => ask_for_meaning(&name),
        // A call that cannot be repeated shows no reads, whatever it read.
        (true, false) if own.is_complete => {
            format!(
                "You answer `{name}` without another call. Does it not depend on a smaller problem?"
            )
        }
        (false, true) => format!(
            "`{name}` is small enough to check by hand. Does it need the cells that it reads, and \
             are they right?"
        ),
        (_, false) => format!(
            "Work out `{name}` by hand. What is the last step, and which smaller problem does it \
             leave?"
        ),
    };
    named.unwrap_or(found(Mistake::WRONG_VALUE, question))
}
