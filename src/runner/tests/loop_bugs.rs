//! The bugs of loop programs are found, and programs that only look like them are left alone.

use itertools::Itertools;

use super::corpus;
use crate::python::compile;
use crate::{Limits, Run, TableChoice, loop_findings};

/// Each program starts with a comment that says what is found.
#[test]
fn each_program_gets_the_finding_that_it_names() {
    let mut differences = Vec::new();
    for source in corpus(include_str!("corpus/loop_bugs.py")) {
        let mut run = Run::new(&compile(&source, TableChoice::Writes).unwrap(), Limits::default());
        run.work(u64::MAX);
        let of_run = run.findings();
        let findings = loop_findings(&*run.into_writes().unwrap(), of_run);
        let said = findings
            .iter()
            .map(|it| format!("{}: {}", it.kind.word(), it.account.plain()))
            .join(" ");
        let expected = source.lines().next().unwrap().trim_start_matches("# ");
        if said != if expected.starts_with("Right") { "" } else { expected } {
            differences.push(format!("{source}{said}"));
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n\n"));
}
