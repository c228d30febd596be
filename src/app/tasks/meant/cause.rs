//! Why a program is wrong, where its runs prove it: it gives the answers of a known wrong program,
//! or one small change makes it right.

use dp::text::shortened;
use itertools::Itertools;
use runner::python::MutantKind::{WrongCell, WrongItem};
use runner::{Language, Mend, MendKind};

use super::rivals::{RIVALS, Rival};
use super::search::Outcome;
use super::student::{Compiled, Student};
use crate::judge::Mistake;
use crate::tasks::write::compare::Trial;
use crate::tasks::write::entrant::{Entrant, Mark};
use crate::tasks::write::evidence::{Diagnosis, SAMPLE_WORK, SAMPLES};
use crate::tasks::write::evidence::{found, is_omission, most_theories, slip};

pub struct Cause {
    rival: Option<&'static Rival>,
    mend: Option<Mend>,
}

impl Cause {
    /// For the `smallest` failure. It must hold on the samples too.
    pub fn find(outcome: &Outcome, smallest: &Trial) -> Option<Self> {
        let Outcome { student, samples, .. } = outcome;
        let trials = samples.iter().map(|key| student.trial(key, SAMPLE_WORK)).collect_vec();
        let ended = trials.iter().chain([smallest]).filter(|it| it.failure.is_none()).collect_vec();
        let is_shown = |rival: &&Rival| {
            let is_enough = ended.len() > SAMPLES / 2 && smallest.failure.is_none();
            rival.id == student.problem.id && is_enough && rival.explains(student, &ended)
        };
        let rival = RIVALS.iter().find(is_shown);
        let works = |mend: &Mend| {
            let edits = [&student.whole.without_asserts[..], &mend.edits].concat();
            let compiled = Compiled::new(&student.matching.own.definition, edits);
            let Ok(compiled) = compiled else { return false };
            let mended = Student { compiled, ..student.clone() };
            let mut keys = [&smallest.key].into_iter().chain(samples.iter());
            let mark = |key| mended.mark(&mended.trial(key, 2 * SAMPLE_WORK));
            keys.all(|key| matches!(mark(key), Mark::Right | Mark::Outgrown))
        };
        let mut working = mends(student).into_iter().filter(works);
        // Two mends of different kinds leave the mistake in doubt.
        let mend = working.next().filter(|first| working.all(|it| it.kind == first.kind));
        (rival.is_some() || mend.is_some()).then_some(Self { rival, mend })
    }

    /// `cell` is the name of the first wrong cell. The rival's fact is left out if it `is_told`.
    pub fn diagnosis(&self, source: &str, cell: Option<&str>, is_told: bool) -> Option<Diagnosis> {
        let mended = self.mend.as_ref().map(|mend| ask_about(mend, source, cell));
        let Some(rival) = self.rival else { return mended };
        let (question, span) = match mended {
            Some(it) if matches!(it.mistake, Mistake::WRONG_WAY | Mistake::WRONG_NESTING) => {
                (it.question, it.span)
            }
            other => (rival.question.into(), other.and_then(|it| it.span)),
        };
        let question = if is_told { question } else { format!("{} {question}", rival.fact) };
        Some(Diagnosis { mistake: rival.mistake, question, span })
    }

    pub fn is(&self, mistake: Mistake) -> bool {
        self.rival.is_some_and(|rival| rival.mistake == mistake)
    }
}

/// Those of a recurrence, if the program has one, and then those of any program.
fn mends(student: &Student) -> Vec<Mend> {
    let source = student.source();
    let slips = student.language().slips(source).into_iter().filter_map(|it| match it.kind {
        MendKind::Slip(kind) if is_omission(kind) => None,
        MendKind::Slip(WrongItem) => Some(Mend { kind: MendKind::Slip(WrongCell), ..it }),
        _ => Some(it),
    });
    let mut all = slips.chain(student.whole.mends.iter().cloned()).collect_vec();
    // The slips of Java and C++ are many, and would leave no room for the loops.
    all.sort_by_key(|it| {
        student.language() != Language::Python && matches!(it.kind, MendKind::Slip(_))
    });
    all.into_iter().filter(|it| it.span.end <= source.len()).take(most_theories(source)).collect()
}

fn ask_about(mend: &Mend, source: &str, cell: Option<&str>) -> Diagnosis {
    let (code, line) =
        (mend.span.text(source).split_whitespace().join(" "), mend.span.line(source));
    let code = shortened(&code, 48).replace('`', "'");
    let diagnosis = match mend.kind {
        MendKind::Reversed => {
            found(Mistake::WRONG_WAY, format!("Which way should `{code}` count on line {line}?"))
        }
        MendKind::Swapped => found(
            Mistake::WRONG_NESTING,
            format!("The loop on line {line} has another inside it. Which should be outside?"),
        ),
        MendKind::Lengthened => found(
            Mistake::SHORT_LOOP,
            format!("What are the first and the last number of `{code}` on line {line}?"),
        ),
        MendKind::Slip(kind) => {
            let Diagnosis { mistake, question, .. } = slip(kind, cell.unwrap_or_default());
            let question = if cell.is_some() { &question } else { "What should it be there?" };
            found(mistake, format!("See `{code}` on line {line}. {question}"))
        }
    };
    Diagnosis { span: Some(mend.span), ..diagnosis }
}
