//! A whole number that did not fit its type, and what that changed.
//!
//! The program is run twice more, as it is and with true numbers, to see where the two part.

use std::collections::BTreeSet;
use std::rc::Rc;

use dp::writes::StoreKind;
use dp::{CallRecording, Datum, EntryId, Finding, FindingKind, Key, Recording, Span};
use itertools::Itertools;

use super::words::say;
use crate::code::Address;
use crate::operator::Operator;
use crate::runtime::Overflow;
use crate::{Diagnostic, Language, Progress, Run};

/// For each of those runs: some 15 ms.
const MOST_WORK: u64 = 5_000_000;

/// A run that cannot be repeated whole is followed for so long after its overflows.
const LONG_RUN: u64 = 1_000_000;

/// Of a shorter run's overflows, so many are tried to see which did the harm.
const MOST_SUSPECTS: usize = 5;

/// Tells one write or call from another: by its statement and position, or by its key.
type Place = (Span, usize, Option<Key>);

/// The start of a run, or all of it.
struct Replay {
    recording: Rc<dyn Recording>,
    /// The writes to containers or else the calls, and the writes to variables.
    cells: Vec<(EntryId, Place)>,
    variables: Vec<(EntryId, Place)>,
    tables_begun: usize,
    /// The lines that it printed, and its failure. `None` if it was stopped.
    ending: Option<(Vec<String>, Option<Diagnostic>)>,
    is_out_of_time: bool,
}

/// The first difference that true numbers make.
#[derive(PartialEq)]
enum Parting {
    /// With its true value, unless the program would have gone another way.
    Entry(EntryId, Option<Datum>),
    /// A line that is printed, and the true one.
    Output(String, String),
    Ending,
}

impl Run {
    /// Nothing is said of one that is meant, or that changes neither a cell nor what is printed.
    pub fn overflow(&self) -> Option<Finding> {
        let all = self.machine.borrow().overflows.first.clone();
        let meant = all.first_key_value().map(|_| self.program.front_end.meant_wraps())?;
        let is_meant = |at: Span| meant.iter().any(|it| it.start <= at.start && at.end <= it.end);
        let suspects = all.iter().filter(|(_, it)| !is_meant(it.span));
        let suspects = suspects.sorted_by_key(|(_, it)| it.work).collect_vec();
        let first = suspects.first()?.1;
        if first.work > MOST_WORK / 2 {
            // A sum with "infinity" is often thrown away, which we have no time to see.
            return first.extreme().is_none().then(|| self.told(first));
        }
        let last = suspects[suspects.len() - 1].1.work;
        let work =
            if self.work_done() < MOST_WORK { MOST_WORK } else { MOST_WORK.min(last + LONG_RUN) };
        let true_from = |place: usize| {
            let is_true = |at: &Address| suspects[place..].iter().any(|it| it.0 == at);
            Replay::of(self, Some(all.keys().copied().filter(|it| !is_true(it)).collect()), work)
        };
        let (real, exact) = (Replay::of(self, None, work), true_from(0));
        let Some(parting) = real.parting(&exact) else {
            // The true numbers grew too large to follow.
            return (exact.ending.is_none() && !exact.is_out_of_time && real.ending.is_some())
                .then(|| self.told(first));
        };
        let tried = if self.work_done() < LONG_RUN { MOST_SUSPECTS } else { 0 };
        let is_enough = |place: &usize| real.parting(&true_from(*place)).as_ref() == Some(&parting);
        let culprit = (1..suspects.len().min(tried)).rfind(is_enough).unwrap_or(0);
        let mut finding = self.with_parting(suspects[culprit].1, &real, parting);
        if real.ending == exact.ending && self.failure.is_none() && real.ending.is_some() {
            finding.account = finding.account.text(" This time the answer is the same.");
        }
        Some(finding)
    }

    fn told(&self, overflow: &Overflow) -> Finding {
        let &Overflow { width, exact, operation, span, .. } = overflow;
        let sum = match operation {
            Some((Operator::Add, a, b @ ..0)) => format!("{a} - {} = ", b.unsigned_abs()),
            Some((op, a, b)) => format!("{a} {op} {b} = "),
            None => String::new(),
        };
        let question = match (operation, overflow.extreme()) {
            (None, _) => "Should it stay in the wider type, or be made smaller first?".into(),
            (_, Some(extreme)) => say(
                "If {} stands for “impossible”, should it be used in a sum?",
                &[&extreme.to_string()],
            ),
            _ => "Which type would hold the true number while it is worked out?".into(),
        };
        let result = match self.program.code.language {
            Language::Cpp if operation.is_some() => {
                "C++ leaves that undefined. Here the program gets {}, as it usually does with g++."
            }
            _ => "The program gets {}.",
        };
        let account = say("In {}, ", &[span.text(&self.program.source)])
            .code(&format!("{sum}{exact}"))
            .text(&format!(" does not fit in {} bits. ", width.bits))
            .and(say(result, &[&width.wrapped(exact).to_string()]));
        Finding {
            kind: FindingKind::Overflow,
            headline: "A whole number overflows.".into(),
            account,
            question,
            span,
            entry: None,
        }
    }

    fn with_parting(&self, overflow: &Overflow, real: &Replay, parting: Parting) -> Finding {
        let finding = self.told(overflow);
        let (sentence, entry) = match parting {
            Parting::Entry(entry, exact) => {
                let (run, literal) = (&real.recording, self.dialect().literal);
                let (name, value) = (run.name(entry), literal(&run.value(entry)));
                let sentence = match exact {
                    Some(exact) if literal(&exact) == overflow.exact.to_string() => {
                        say(" The first value that this changes is {}.", &[&name])
                    }
                    Some(exact) => say(
                        " The first value that this changes is {}: it is {} instead of {}.",
                        &[&name, &value, &literal(&exact)],
                    ),
                    None => say(
                        " With true numbers, it would go another way before {} becomes {}.",
                        &[&name, &value],
                    ),
                };
                let is_shown = real.tables_begun == self.machine.borrow().tables_begun;
                (sentence, is_shown.then_some(entry))
            }
            Parting::Output(own, exact) => {
                (say(" It prints {} instead of {}.", &[&own, &exact]), None)
            }
            Parting::Ending => (" With true numbers, it would end another way.".into(), None),
        };
        Finding { account: finding.account.and(sentence), entry, ..finding }
    }
}

impl Replay {
    fn of(first: &Run, wrapping: Option<BTreeSet<Address>>, work: u64) -> Self {
        let mut run = first.restarted();
        run.machine.get_mut().overflows.wrapping = wrapping;
        let progress = run.work(work);
        let is_out_of_time = matches!(progress, Progress::Working { .. });
        let has_ended = !is_out_of_time && !run.failure.as_ref().is_some_and(Diagnostic::is_ours);
        let ending = has_ended.then(|| {
            let answer = run.bare_value().map(|it| (run.dialect().printed)(&it));
            (run.output().lines().map(String::from).chain(answer).collect(), run.failure.clone())
        });
        let tables_begun = run.machine.get_mut().tables_begun;
        let call = |entry| (entry, (Span::default(), 0, Some(run.key(entry))));
        let (mut cells, mut variables) =
            ((0..run.entry_count()).map(call).collect_vec(), Vec::new());
        let recording: Rc<dyn Recording> = match run.try_into_writes() {
            Err(run) => Rc::<Run>::from(run),
            Ok(writes) => {
                for store in writes.stores() {
                    let list =
                        if store.kind == StoreKind::Variable { &mut variables } else { &mut cells };
                    let place =
                        |it| (it, (writes.site(it).target, writes.write(it).position, None));
                    list.extend(store.writes.iter().map(|it| place(*it as usize)));
                }
                cells.sort_by_key(|it| it.0);
                variables.sort_by_key(|it| it.0);
                writes
            }
        };
        Self { recording, cells, variables, tables_begun, ending, is_out_of_time }
    }

    fn parting(&self, exact: &Self) -> Option<Parting> {
        let among = |own: &[(EntryId, Place)], others: &[(EntryId, Place)]| {
            let extra = own.get(others.len()).filter(|_| matches!(exact.ending, Some((_, None))));
            let changed =
                own.iter().zip(others).find_map(|((entry, place), (twin, other_place))| {
                    let value = (place == other_place).then(|| exact.recording.value(*twin));
                    let own = self.recording.value(*entry);
                    let is_nan = own.to_f64().is_some_and(f64::is_nan);
                    (value.as_ref().is_none_or(|it| *it != own && !is_nan))
                        .then_some(Parting::Entry(*entry, value))
                });
            changed.or(extra.map(|it| Parting::Entry(it.0, None)))
        };
        let is_same_table = self.tables_begun == exact.tables_begun;
        if let Some(parting) = among(&self.cells, &exact.cells).filter(|_| is_same_table) {
            return Some(parting);
        }
        // A variable may hold a wrapped number that is never used.
        let in_variable = || among(&self.variables, &exact.variables);
        match (&self.ending, &exact.ending) {
            (Some((lines, failure)), Some((true_lines, None))) => {
                let line = lines.iter().zip(true_lines).find(|(own, other)| own != other);
                let output = line.map(|(own, other)| Parting::Output(own.clone(), other.clone()));
                let differs = lines != true_lines || failure.is_some();
                differs.then(|| in_variable().or(output).unwrap_or(Parting::Ending))
            }
            (_, Some((_, Some(_)))) => None,
            // Cells that are filled later and agree show that it did no harm.
            _ => in_variable().filter(|it| {
                let last_cell = self.cells.last().map(|it| it.0);
                matches!(it, Parting::Entry(entry, Some(_)) if last_cell < Some(*entry))
            }),
        }
    }
}
