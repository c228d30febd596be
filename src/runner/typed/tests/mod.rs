//! Tests of Java and C++. The ignored ones ask `javac` and `g++`, and `./dev test --all` runs them.

mod cases;
mod compilers;
mod damaged;
mod findings;
mod generated;
mod runaways;

use dp::{Detail, Recording};

use self::cases::{Case, Ending, Stop, Why, cases};
use self::compilers::{confirms, real_endings};
use crate::{Diagnostic, DiagnosticKind, Language, Limits, Run, TableChoice};

const LANGUAGES: [Language; 2] = [Language::Java, Language::Cpp];

fn started(case: &Case, choice: TableChoice, limits: Limits) -> Result<Run, Diagnostic> {
    let mut run = Run::new(&case.language.compile(&case.source, choice)?, limits);
    run.set_input(&case.input());
    Ok(run)
}

fn stop(error: &Diagnostic) -> Stop {
    let (why, class) = match &error.kind {
        DiagnosticKind::Syntax => (Why::Error, ""),
        DiagnosticKind::Exception { class, .. } => (Why::Throws, class.as_str()),
        _ => (Why::Refused, ""),
    };
    Stop { why, line: error.line, words: format!("{class} {}", error.message) }
}

/// How a program ends on our machine, unless it has no such table. Explaining must give each value.
fn ending(case: &Case, choice: TableChoice) -> Option<Ending> {
    let mut run = match started(case, choice, Limits::default()) {
        Ok(run) => run,
        Err(error) if error.kind == DiagnosticKind::NoTable => return None,
        Err(error) => return Some(Ending::new("", Some(stop(&error)))),
    };
    let stop = run.finish().err().as_ref().map(stop);
    let ending = Ending::new(&run.output(), stop);
    for entry in 0..run.entry_count().min(40) {
        assert_eq!(run.explain(entry, Detail::Full).value, run.value(entry), "{}", case.source);
    }
    if let Some(writes) = run.into_writes() {
        for entry in 0..writes.entry_count().min(40) {
            let values = [writes.explain(entry, Detail::Full).value, writes.value(entry)];
            assert_eq!(format!("{:?}", values[0]), format!("{:?}", values[1]), "{}", case.source);
        }
        writes.answer();
    }
    Some(ending)
}

fn agrees(ours: &Ending, expected: &Ending) -> bool {
    let (Some(stop), Some(meant)) = (&ours.stop, &expected.stop) else { return ours == expected };
    let why =
        if matches!(meant.why, Why::Undefined | Why::Unseen) { Why::Throws } else { meant.why };
    (stop.why, stop.line) == (why, meant.line)
        && stop.words.contains(&meant.words)
        && (why == Why::Refused || ours.output == expected.output)
}

/// The first way of recording in which a program does not end as it should.
fn difference(case: &Case, expected: &Ending) -> Option<String> {
    [TableChoice::None, TableChoice::Writes, TableChoice::Candidate(0)].into_iter().find_map(
        |choice| {
            let ours = ending(case, choice.clone()).filter(|ours| !agrees(ours, expected))?;
            Some(format!("{} ({choice:?})\nours:     {ours:?}\nexpected: {expected:?}", case.name))
        },
    )
}

fn assert_none(faults: impl Iterator<Item = String>) {
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "{}\n\n{} in all", faults.join("\n\n"), faults.len());
}

#[test]
fn each_case_does_what_its_comments_say() {
    let cases = LANGUAGES.into_iter().flat_map(cases);
    assert_none(cases.filter_map(|case| difference(&case, &case.expected())));
}

#[test]
#[ignore = "needs javac and g++"]
fn the_real_compilers_bear_the_comments_out() {
    for cases in LANGUAGES.map(cases) {
        let endings = cases.iter().zip(real_endings(&cases));
        let wrong = endings.filter(|(case, real)| !confirms(real, &case.expected()));
        assert_none(wrong.map(|(case, real)| format!("{}\n{real:?}", case.name)));
    }
}
