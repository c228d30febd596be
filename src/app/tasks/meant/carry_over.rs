//! A program that is right on one case may still leave its table behind for the next.

use dp::Recording;
use dp::text::Prose;
use itertools::Itertools;

use super::search::Outcome;
use super::verdict::Verdict;
use crate::problems::program::Instance;
use crate::tasks::write::compare::MarkingKey;
use crate::tasks::write::evidence::SAMPLE_WORK;
use crate::tasks::write::reference::start;
use crate::tasks::write::{Report, Ruling};

/// For a program that reads a number of cases, and answers one differently after another.
pub fn verdict(outcome: &Outcome, screen: &Instance) -> Option<Verdict> {
    let matching = &outcome.student.matching;
    let format = matching.format.as_ref()?;
    // The words that it prints, and the input that it was given.
    let run = |cases: &[&MarkingKey]| {
        let stdin =
            format.write_cases(&cases.iter().map(|it| &*it.instance.values).collect_vec())?;
        let own = Instance { stdin: stdin.into(), ..matching.own.clone() };
        let mut run = start(&outcome.student.compiled.program, &own, 2 * SAMPLE_WORK);
        run.finish().ok()?;
        Some((run.output().split_whitespace().map(String::from).collect_vec(), own))
    };
    let failures = outcome.samples.iter().circular_tuple_windows().filter_map(|(second, first)| {
        let ((alone, _), (both, own)) = (run(&[second])?, run(&[first, second])?);
        let (right, later) = (alone.last()?, both.last()?);
        let [first, second] = [first, second].map(|it| matching.in_words(&it.instance));
        let finding = format!(
            "Alone, {second} gives {right}. After {first} it gives {later}. \
             What is left over from the case before?"
        );
        (right != later && both.len() == 2 * alone.len()).then_some((own, finding))
    });
    let (own, finding) = failures.min_by_key(|(own, _)| own.stdin.len())?;
    let report = Report::new(Ruling::Failed, "Right on one case, but not on two in a row".into());
    let report = Report { finding: Some(Prose::verbatim(&finding)), ..report };
    Some(Verdict { smallest: (own.stdin != screen.stdin).then_some(own), ..report.into() })
}
