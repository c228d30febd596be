//! What a check found, in words.

use std::rc::Rc;

use dp::text::{Prose, counted, joined, shortened};
use dp::{Datum, EntryId};

use super::carry_over;
use super::cause::Cause;
use super::cells::{Comparison, WrongCell, compare};
use super::conventions::is_unusual;
use super::pairing::Grounds;
use super::rivals::ASK_ZERO;
use super::search::{Outcome, unmatched};
use super::student::Student;
use crate::judge::Mistake;
use crate::problems::program::Instance;
use crate::tasks::write::compare::Trial;
use crate::tasks::write::diagnose::{of_error, of_overflow};
use crate::tasks::write::entrant::{Entrant, Mark};
use crate::tasks::write::evidence::{Diagnosis, SAMPLE_WORK, ask_for_meaning, found};
use crate::tasks::write::exhibit::shown;
use crate::tasks::write::reference::{MOST_WORK, key_of};
use crate::tasks::write::{Conclusion, Obstacle, Report, Ruling, outgrowing};

pub struct Verdict {
    /// Its `marked` is in the program's own text.
    pub report: Report,
    /// The smallest input that fails, as the program takes it. `None` if it is the one on screen.
    pub smallest: Option<Instance>,
    pub first_wrong: Option<FirstWrong>,
}

/// The first cell that goes wrong, on the input that the verdict speaks of.
pub struct FirstWrong {
    /// That input, as the program takes it, with the table that the cell is in.
    pub instance: Instance,
    /// The write or the call, in the run of `instance`.
    pub entry: EntryId,
    /// `dp[4]`
    pub name: String,
    /// Its indices in the code, for scripts: `3,4`.
    pub args: String,
}

impl From<Report> for Verdict {
    fn from(report: Report) -> Self {
        Self { report, smallest: None, first_wrong: None }
    }
}

impl Verdict {
    pub(super) fn of(outcome: &Outcome, screen: &Instance) -> Self {
        let on_screen = failure_on(outcome, screen);
        let Outcome { student, passed, .. } = outcome;
        let passed = counted(passed, "input");
        match (&outcome.conclusion, &on_screen, &outcome.excused) {
            (Conclusion::Undecided(_), ..) if student.matching.is_guessed_format() => {
                unmatched(screen, &Instance::example(outcome.reference.definition.clone())).into()
            }
            (Conclusion::Undecided(Obstacle::Beyond(error)), ..) if student.is_refusal(error) => {
                let line = error.line;
                let remark =
                    format!("Line {line} stops the program on inputs that the check needs.");
                Report::unknown(&remark).into()
            }
            (Conclusion::Undecided(Obstacle::NoInput), ..) => unread(outcome).into(),
            (Conclusion::Undecided(why), ..) => Report::undecided(why.clone(), &passed).into(),
            (Conclusion::Failed(smallest), ..) => {
                failed(outcome, smallest, on_screen.as_ref(), screen)
            }
            (_, Some(trial), _) => failed(outcome, trial, Some(trial), screen),
            (_, _, Some(trial)) => excused(outcome, trial, screen),
            _ if let Some(verdict) = carry_over::verdict(outcome, screen) => verdict,
            (Conclusion::Passed { .. }, None, None) => {
                let report = Report::new(Ruling::Passed, format!("Right on all {passed} tried"));
                let finding = outcome.outgrown.as_ref().map(outgrowing::remark);
                Report { remark: remark(outcome), finding, ..report }.into()
            }
        }
    }
}

/// The trial of the input on screen, if that is one of the problem's and the program is wrong on it.
fn failure_on(outcome: &Outcome, screen: &Instance) -> Option<Trial> {
    let Outcome { student, reference, .. } = outcome;
    let theirs = student.matching.read(screen, &Instance::example(reference.definition.clone()))?;
    let key = Rc::new(key_of(&reference.program, theirs, MOST_WORK)?);
    Some(student.trial(&key, MOST_WORK)).filter(|trial| student.mark(trial) == Mark::Wrong)
}

/// How the program was read, if that is not obvious.
fn remark(outcome: &Outcome) -> Option<Prose> {
    let Outcome { student, reference, .. } = outcome;
    let reading = student.reading.remark().map(String::from);
    let all: Vec<String> =
        student.matching.remark(&reference.definition).into_iter().chain(reading).collect();
    (!all.is_empty()).then(|| all.join(" ").into())
}

/// Why a failure may be our misreading of the program.
fn doubt(outcome: &Outcome, trial: &Trial) -> Option<Report> {
    let Outcome { student, .. } = outcome;
    let (grounds, said) = (student.matching.grounds, student.said(trial));
    if let Some(name) = &student.whole.shadowed {
        return Some(Report::unknown(&format!(
            "`{name}` is given more than once. Keep one example."
        )));
    }
    // No wrong format gives the answers of a known mistake, or is one small change from right.
    let is_explained = || student.matching.format.is_some() && outcome.cause(trial).is_some();
    let is_matched = match grounds {
        Grounds::Name | Grounds::Kind => true,
        Grounds::Slight => student.is_borne_out || is_explained(),
        Grounds::None => false,
    };
    let is_read =
        trial.failure.is_some() || said.is_some_and(|said| said.is_plain || student.is_borne_out);
    if !is_read && grounds != Grounds::None {
        return Some(unread(outcome));
    }
    if is_matched {
        return None;
    }
    let format = student.matching.format.as_ref().filter(|_| grounds == Grounds::Slight);
    let finding = format.map(|format| {
        let (inputs, (gives, should)) =
            (student.matching.in_words(&trial.key.instance), result(outcome, trial));
        Prose::from(format!("Suppose that standard input is {}. ", format.in_words()))
            .text(&format!("On {inputs} your code {gives}. {should}"))
    });
    Some(Report { finding, ..unmatched(&student.matching.own, &trial.key.instance) })
}

/// For a program whose answer cannot be found: what it prints for a sample, and what is wanted.
fn unread(outcome: &Outcome) -> Report {
    let student = &outcome.student;
    let contrast = |key| {
        let trial = student.trial(key, SAMPLE_WORK);
        let line = trial.student.answer_text().filter(|_| trial.failure.is_none())?;
        let inputs = student.matching.in_words(&key.instance);
        let (line, right) = (shortened(&line, 60), key.answer());
        let [yes, no] = [true, false].map(|it| shown(&Datum::Bool(it), student.language()));
        let kind =
            if let Datum::Bool(_) = right { &format!("{yes} or {no}") } else { "one number" };
        let wanted =
            format!("The problem asks for {kind}, here {}.", shown(&right, student.language()));
        Some(format!("On {inputs} your code prints “{line}”. {wanted}"))
    };
    let contrast = outcome.samples.iter().rev().find_map(contrast);
    let opening = contrast.unwrap_or("The check cannot tell what the answer is.".into());
    let remark = Prose::verbatim(&format!("{opening} Print that last, on its own."));
    Report { remark: Some(remark), ..Report::unknown("") }
}

/// "gives 9", and "It should be 7."
fn result(outcome: &Outcome, trial: &Trial) -> (String, String) {
    let student = &outcome.student;
    let (own, right) = match student.said(trial).filter(|_| trial.failure.is_none()) {
        None => ("gives no answer".into(), trial.key.answer()),
        Some(said) => {
            let own = match said.is_bare() && !said.line.contains(' ') {
                true => format!("gives {}", shown(&said.value, student.language())),
                false => format!("prints “{}”", shortened(&said.line, 60)),
            };
            (own, said.in_its_form(trial.key.answer(), student.problem))
        }
    };
    (own, format!("The answer should be {}.", shown(&right, student.language())))
}

/// It is right but for what judges disagree on, so it gets no mark.
fn excused(outcome: &Outcome, trial: &Trial, screen: &Instance) -> Verdict {
    let Outcome { student, passed, .. } = outcome;
    let own = student.matching.pass(&trial.key.instance).unwrap_or_else(|| screen.clone());
    let (gives, should) = result(outcome, trial);
    let headline = format!("Right on {}, but not on all", counted(passed, "input"));
    let why = match is_unusual(student.problem.id, &trial.key.instance) {
        true => "Many judges never give such an input, so it is not marked wrong.",
        false => "Some judges allow that, so it is not marked wrong.",
    };
    let inputs = student.matching.in_words(&trial.key.instance);
    let finding = Prose::verbatim(&format!("On {inputs} it {gives}. {should} {why}"));
    let report = Report::new(Ruling::Unknown, headline);
    let report = Report { finding: Some(finding), remark: remark(outcome), ..report };
    Verdict { smallest: (!own.has_inputs_of(screen)).then_some(own), ..report.into() }
}

fn failed(
    outcome: &Outcome,
    smallest: &Trial,
    on_screen: Option<&Trial>,
    screen: &Instance,
) -> Verdict {
    if let Some(report) = doubt(outcome, smallest) {
        return report.into();
    }
    let student = &outcome.student;
    let trial = on_screen.unwrap_or(smallest);
    let own =
        |it: &Trial| student.matching.pass(&it.key.instance).unwrap_or_else(|| screen.clone());
    let (gives, should) = result(outcome, trial);
    let headline = match on_screen {
        Some(_) => format!("Your code {gives} here. {should}"),
        None => {
            format!(
                "On {} your code {gives}. {should}",
                student.matching.in_words(&trial.key.instance)
            )
        }
    };
    let mut report = Report::new(Ruling::Failed, headline);
    report.remark = remark(outcome);
    report.counterexample = Some(smallest.key.instance.clone());

    let cause = outcome.cause(smallest);
    let named = cause.and_then(|it| it.diagnosis(student.source(), None, false));
    let mut first_wrong = None;
    let diagnosis = match &trial.failure {
        Some(failure) => {
            let mut error = student.placed(failure);
            error.hints.clear();
            report = report.with_error(error);
            // The run on screen shows its own error.
            report.error.take_if(|_| on_screen.is_some());
            Some(of_error(trial, failure))
        }
        None => match compare(outcome, trial) {
            Some(Comparison::Parts(cell)) => {
                let (finding, diagnosis) = account(&cell, cause, student);
                let (sheet, note) = (&cell.sheet, &cell.sheet.notes[cell.note]);
                first_wrong = sheet.table.is_some().then(|| FirstWrong {
                    instance: Instance { table: sheet.table.clone(), ..own(trial) },
                    entry: note.moment,
                    name: sheet.name(note),
                    args: joined(sheet.indices(note), ","),
                });
                report.finding = Some(finding.into());
                Some(diagnosis)
            }
            Some(Comparison::AllRight) if named.is_none() => {
                report.finding = Some("Every cell that it works out is right.".into());
                Some(found(
                    Mistake::WRONG_VALUE,
                    "Which cell holds the answer, and what is done with it?",
                ))
            }
            None if student.said(trial).is_some_and(|it| it.line == "None") => {
                Some(found(Mistake::NO_VALUE, "Does your function reach a `return` on this input?"))
            }
            _ => named,
        },
    };
    if let Some(Diagnosis { mistake, question, span }) = of_overflow(trial, student).or(diagnosis) {
        (report.mistake, report.question) = (Some(mistake), Some(question.into()));
        report.marked = span.or(report.marked);
    }
    let smallest = Some(own(smallest)).filter(|it| !it.has_inputs_of(screen));
    Verdict { report, smallest, first_wrong }
}

/// What the first wrong cell holds, in markup, and what is known of why.
fn account(cell: &WrongCell, cause: Option<&Cause>, student: &Student) -> (String, Diagnosis) {
    let (source, language) = (student.source(), student.language());
    let WrongCell { sheet, right, trusted_zero, .. } = cell;
    let note = &sheet.notes[cell.note];
    let (name, own) = (sheet.name(note), shown(&note.value, language).replace(['*', '`'], ""));
    let pass = sheet.passes.get(note.at[0] as usize).map(|pass| format!("after {pass} "));
    let is_impossible = *right == Datum::Float(f64::INFINITY);
    let should = if is_impossible {
        "“impossible”".into()
    } else {
        format!("*{}*", shown(right, language))
    };
    let (pass, verb) = (pass.unwrap_or_default(), if note.is_written { "is" } else { "is still" });
    // A program may write 0 for "impossible", until another cell takes it for a number.
    let first = match trusted_zero {
        Some(zero) if *zero != name => "The first cell that trusts a false 0",
        _ => "The first wrong cell",
    };
    let mut finding =
        format!("{first} is `{name}`: {pass}it {verb} *{own}*, and should be {should}.");

    let is_fresh = |read: &EntryId| {
        let mut this_pass = sheet.notes.iter().filter(|it| it.is_written && it.at[0] == note.at[0]);
        this_pass.any(|it| it.entry == Some(*read))
    };
    let is_reuse = !sheet.passes.is_empty() && cause.is_some_and(|it| it.is(Mistake::USED_AGAIN));
    let reused = sheet.reads(note).into_iter().find(|read| is_reuse && is_fresh(read));
    if let Some(read) = reused {
        let read = sheet.recording.name(read);
        finding += &format!(
            " It reads `{read}`, which this pass has already changed, so the item is used twice."
        );
    }
    if let Some(zero) = trusted_zero {
        finding += &match *zero == name {
            true => " It trusts the 0 that it started with, and nothing can beat that.".into(),
            false => format!(" It reads the 0 in `{zero}`, which cannot be made at all."),
        };
    }
    let diagnosis = match trusted_zero.is_some() || (is_impossible && note.value == Datum::Int(0)) {
        true => Some(found(Mistake::ZERO_FOR_IMPOSSIBLE, ASK_ZERO)),
        false => cause.and_then(|it| it.diagnosis(source, Some(&name), reused.is_some())),
    };
    (finding, diagnosis.unwrap_or(found(Mistake::WRONG_VALUE, ask_for_meaning(&name))))
}
