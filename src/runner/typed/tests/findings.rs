//! Bugs are found, and programs that only look like them are left alone.
//!
//! Each case in `bugs/` has its findings in comments that start with `//!`.

use std::fs;
use std::rc::Rc;

use dp::{Datum, Finding, FindingKind, Recording};

use super::{Case, started};
use crate::{Language, Limits, Run, TableChoice, loop_findings};

/// For the calls of its recursive function, or else for its writes.
fn said(case: &Case) -> String {
    let start = |choice| started(case, choice, Limits::default());
    let mut run = match start(TableChoice::Candidate(0)).or_else(|_| start(TableChoice::Writes)) {
        Ok(run) => run,
        Err(error) => return error.to_string(),
    };
    run.work(u64::MAX);
    let (findings, failure) = (run.findings(), run.failure.clone());
    let (findings, recording): (_, Rc<dyn Recording>) = match run.try_into_writes() {
        Ok(writes) => (loop_findings(&*writes, findings), writes),
        Err(run) => (findings, Rc::<Run>::from(run)),
    };
    let told = |Finding { kind, headline, account, span, entry, .. }: Finding| {
        let cell = entry.map_or("no cell".into(), |entry| recording.name(entry));
        let (code, headline, account) =
            (span.text(&case.source), headline.plain(), account.plain());
        format!("//! {} at {cell}, in {code}: {headline}\n//! {account}\n", kind.word())
    };
    let failure = failure.map(|it| format!("//! {}\n", it.message));
    failure.into_iter().chain(findings.into_iter().map(told)).collect()
}

#[test]
fn each_program_gets_the_findings_that_it_names() {
    let mut wrong = Vec::new();
    for (language, file) in [(Language::Java, "bugs.java"), (Language::Cpp, "bugs.cpp")] {
        let path = format!("{}/typed/tests/bugs/{file}", env!("CARGO_MANIFEST_DIR"));
        for case in fs::read_to_string(path).unwrap().split("//# ").skip(1) {
            let (name, text) = case.split_once('\n').unwrap();
            let (meant, code): (String, String) =
                text.split_inclusive('\n').partition(|line| line.starts_with("//!"));
            let said = said(&Case::new(language, name, &code));
            wrong.extend((said != meant).then(|| format!("{file} //# {name}\n{said}")));
        }
    }
    super::assert_none(wrong.into_iter());
}

#[test]
fn an_overflow_is_found_with_no_table_and_on_given_inputs() {
    let case = Case::new(Language::Cpp, "", "int n = _input_0;\nshow n * n\n");
    let kinds = [46_340, 46_341].map(|n| {
        let mut run = started(&case, TableChoice::None, Limits::default()).unwrap();
        run.set_global("_input_0", &Datum::Int(n));
        run.finish().unwrap();
        run.findings().iter().map(|it| it.kind).collect::<Vec<_>>()
    });
    assert_eq!(kinds, [vec![], vec![FindingKind::Overflow]]);
}
