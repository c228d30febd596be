//! The bugs of loop programs are found, and programs that only look like them are left alone.

use itertools::Itertools;

use super::corpus;
use super::writes::recorded;
use crate::loop_findings;

/// Each program starts with a comment that says what is found.
#[test]
fn each_program_gets_the_finding_that_it_names() {
    let mut differences = Vec::new();
    for source in corpus(include_str!("corpus/loop_bugs.py")) {
        let findings = loop_findings(&*recorded(&source));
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
