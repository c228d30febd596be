//! Tests of the whole evaluator. CPython is the oracle.

mod agreement;
mod calls;
mod cpython;
mod diagnostics;
mod explanations;
mod findings;
mod generated;
mod judge;
mod loop_bugs;
mod pasted;
mod runaways;
mod sets;
mod states;
mod tables;
mod writes;

use dp::{Detail, Recording};
use serde_json::{from_value, json};

pub use self::generated::Dice;
use crate::TableChoice;
use crate::python::{Repr, compile};
use crate::{Diagnostic, DiagnosticKind, Limits, Program, Run};

pub const SMALL: Limits = Limits { cells: 5_000, memory: 16 << 20, work: 3_000_000 };

/// A program, with its table if it has one.
fn compiled(source: &str) -> Result<Program, Diagnostic> {
    compile(source, TableChoice::Found).or_else(|_| compile(source, TableChoice::None))
}

fn finished(source: &str) -> Run {
    let program = compiled(source).unwrap_or_else(|error| panic!("{error}\n{source}"));
    let mut run = Run::new(&program, Limits::default());
    run.finish().unwrap_or_else(|error| panic!("{error}\n{source}"));
    run
}

/// The run of a program whose table may have any states, however it ends.
fn ended(source: &str) -> Run {
    let program = compile(source, TableChoice::Candidate(0));
    let program = program.unwrap_or_else(|error| panic!("{error}\n{source}"));
    let mut run = Run::new(&program, Limits::default());
    run.work(u64::MAX);
    run
}

fn failure(source: &str, limits: Limits) -> Diagnostic {
    let ending = compiled(source).and_then(|program| Run::new(&program, limits).finish());
    ending.expect_err(source)
}

/// What a program printed, and the class of the exception that ended it or else nothing.
type Ending = (String, String);

/// A program's standard input is in its comments that start with `#>`.
fn input_of(source: &str) -> String {
    let lines = source.lines().filter_map(|line| line.strip_prefix("#>"));
    lines.flat_map(|line| [line.strip_prefix(' ').unwrap_or(line), "\n"]).collect()
}

fn under_cpython(programs: &[String]) -> Vec<Ending> {
    let cases: Vec<_> = programs.iter().map(|source| (source, input_of(source))).collect();
    let endings = cpython::python(include_str!("oracle.py"), &json!(cases));
    let endings: Vec<Ending> = from_value(endings).unwrap();
    assert_eq!(endings.len(), programs.len());
    endings
}

/// How a program ends here, unless it is refused. Recording its writes must not change that.
fn under_ours(source: &str, limits: Limits) -> Result<Ending, Diagnostic> {
    let ending = ending_of(&mut Run::new(&compiled(source)?, limits))?;
    let mut run = Run::new(&compile(source, TableChoice::Writes)?, SMALL);
    match ending_of(&mut run) {
        Ok(recorded) => assert_eq!(recorded, ending, "{source}"),
        Err(refusal) => assert!(refusal.is_ours() || ending.1.is_empty(), "{source}\n{refusal}"),
    }
    if let Some(writes) = run.into_writes() {
        let explain = |entry| {
            assert_eq!(writes.explain(entry, Detail::Full).value.repr(), writes.value(entry).repr())
        };
        (0..writes.entry_count().min(40)).for_each(explain);
        writes.answer();
    }
    Ok(ending)
}

fn ending_of(run: &mut Run) -> Result<Ending, Diagnostic> {
    run.set_input(&input_of(&run.program.source.clone()));
    match run.finish() {
        Ok(()) => Ok((run.output(), String::new())),
        Err(Diagnostic { kind: DiagnosticKind::Exception { class, .. }, .. }) => {
            Ok((run.output(), class))
        }
        Err(refusal) => Err(refusal),
    }
}

/// Checks that no program ends differently from CPython, and returns the refusals.
fn compare(programs: &[String], limits: Limits) -> Vec<String> {
    let (mut accepted, mut ours, mut refusals) = (Vec::new(), Vec::new(), Vec::new());
    for program in programs {
        match under_ours(program, limits) {
            Ok(ending) => {
                accepted.push(program.clone());
                ours.push(ending);
            }
            Err(refusal) => refusals.push(format!("{program}\n{refusal}")),
        }
    }
    let endings = accepted.iter().zip(ours).zip(under_cpython(&accepted));
    let differences: Vec<String> = endings
        .filter(|((_, ours), theirs)| ours != theirs)
        .map(|((program, ours), theirs)| {
            format!("{program}\nours:    {ours:?}\nCPython: {theirs:?}")
        })
        .collect();
    assert!(
        differences.is_empty(),
        "{} differ:\n{}",
        differences.len(),
        differences[..differences.len().min(12)].join("\n\n")
    );
    refusals
}

/// The programs in a file of the corpus, where two blank lines separate them.
fn corpus(text: &str) -> Vec<String> {
    text.split("\n\n\n").map(|program| format!("{program}\n")).collect()
}
