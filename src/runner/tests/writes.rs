//! What is recorded of a program's writes.

use std::rc::Rc;

use dp::writes::Held;
use dp::{Datum, Detail, Fragment, WriteRecording};
use itertools::Itertools;

use super::{corpus, under_cpython};
use crate::TableChoice;
use crate::python::{Repr, compile};
use crate::{Limits, Run};

pub fn recorded(source: &str) -> Rc<dyn WriteRecording> {
    let mut run = Run::new(&compile(source, TableChoice::Writes).unwrap(), Limits::default());
    run.finish().ok();
    run.into_writes().unwrap()
}

fn written(formula: &[Fragment], in_numbers: bool) -> String {
    let text = |fragment: &Fragment| match fragment {
        Fragment::Read { value, .. } | Fragment::Operand { value, .. } if in_numbers => {
            format!("({})", value.repr())
        }
        Fragment::Text(text) | Fragment::Read { name: text, .. } => text.clone(),
        Fragment::Operand { value, .. } => value.repr(),
        Fragment::Hole => "▢".into(),
    };
    formula.iter().map(text).collect()
}

/// Each write to the stores of these names, and then where the answer came from.
fn account(source: &str, names: &[&str]) -> Vec<String> {
    let all = recorded(source);
    let stores =
        all.stores().iter().positions(|it| names.contains(&it.name.as_str())).collect_vec();
    let shown = all.showing(&stores);
    let line = |entry: u32| {
        let (entry, name) = (entry as usize, shown.name(entry as usize));
        let explanation = shown.explain(entry, Detail::Full);
        assert_eq!(shown.reads(entry).unwrap_or_default(), explanation.reads);
        let terms = explanation.terms.iter().map(|term| written(&term.formula, false)).join(" | ");
        let tests = explanation.conditions.iter().map(|it| {
            format!(" {} {}", if it.is_met { "if" } else { "unless" }, written(&it.formula, false))
        });
        let outer =
            explanation.outer.map_or(String::new(), |it| format!(" in {}", written(&it, false)));
        format!(
            "{name} = {}: {:?} {terms}{outer}{}",
            explanation.value.repr(),
            explanation.combine,
            tests.format("")
        )
    };
    let writes = stores.iter().flat_map(|store| all.stores()[*store].writes.clone()).sorted();
    let origin = shown.answer().origin;
    let kind = format!("{origin:?}").replace(|it: char| !it.is_alphabetic(), "");
    let answer = format!("{kind} {}", origin.entry().map(|it| shown.name(it)).unwrap_or_default());
    writes.map(line).chain([answer.trim_end().into()]).collect()
}

/// Each starts with the names to show, and ends with what is recorded of them.
fn loop_programs() -> Vec<String> {
    corpus(include_str!("corpus/loops.py"))
}

#[test]
fn each_write_is_explained_as_its_program_says() {
    for source in loop_programs() {
        let names = source.lines().next().unwrap()[2..].split(' ').collect_vec();
        let expected = source.lines().filter_map(|line| line.strip_prefix("#> ")).collect_vec();
        assert_eq!(account(&source, &names), expected, "{source}");
    }
}

#[test]
fn cpython_agrees_with_the_arithmetic_of_every_term_and_test() {
    let mut claims = Vec::new();
    for source in loop_programs() {
        let recording = recorded(&source);
        let definitions =
            if source.contains("def add") { "add = lambda x, y: (x + y) % 5\n" } else { "" };
        for entry in 0..recording.entry_count() {
            let explanation = recording.explain(entry, Detail::Full);
            let terms = explanation
                .terms
                .iter()
                .map(|it| format!("({}) == {}", written(&it.formula, true), it.value.repr()));
            let tests = explanation.conditions.iter().map(|it| {
                format!("bool({}) == {}", written(&it.formula, true), u8::from(it.is_met))
            });
            claims.extend(
                terms
                    .chain(tests)
                    .map(|claim| format!("from math import inf\n{definitions}assert {claim}")),
            );
        }
    }
    assert!(claims.len() > 150);
    for (claim, (_, exception)) in claims.iter().zip(under_cpython(&claims)) {
        assert_eq!(exception, "", "{claim}");
    }
}

#[test]
fn a_position_holds_what_it_did_at_each_moment() {
    let recording = recorded("dp = [7, 7]\nfor x in (1, 2):\n    dp[1] = x\ndp.append(3)");
    let held = |position, moment| recording.held(0, position, moment);
    let start = Held::Start(Datum::Int(7));
    assert_eq!(
        [0, 1, 2].map(|moment| held(1, moment)),
        [start.clone(), Held::Entry(0), Held::Entry(1)]
    );
    assert_eq!([held(0, 3), held(2, 2)], [start, Held::Nothing]);
}

#[test]
fn rows_that_are_one_list_are_known_to_be() {
    let objects = |table: &str| {
        let recording = recorded(&format!("dp = {table}\ndp[1][0] = 5"));
        (0..recording.row_count()).map(|row| recording.row(row).object).unique().count()
    };
    assert_eq!((objects("[[0] * 2] * 3"), objects("[[0] * 2 for _ in range(3)]")), (1, 3));
}

#[test]
fn an_index_that_is_negative_or_missing_is_kept() {
    let source = "dp = [1, 0, 0]\nfor i in range(1, 4):\n    dp[i] = dp[i - 2]";
    let recording = recorded(source);
    let [read] = recording.negative_reads() else { panic!("there is one") };
    assert_eq!((read.index.text(source), read.value, read.length), ("i - 2", -1, 3));
    let failed = recording.failed_access().unwrap();
    assert_eq!(
        (failed.span.text(source), &failed.index, failed.length),
        ("dp[i]", &Datum::Int(3), Some(3))
    );
    assert_eq!(recording.answer().text, None);
}

#[test]
fn a_value_is_shown_as_it_was_written() {
    let recording = recorded("dp = [None]\npath = [1]\ndp[0] = path\npath.append(2)");
    assert_eq!(recording.value(0).repr(), "[1]");
}

#[test]
fn a_loop_that_writes_without_end_is_stopped() {
    let program = compile("dp = [0]\nwhile True:\n    dp[0] += 1", TableChoice::Writes).unwrap();
    let mut run = Run::new(&program, super::SMALL);
    assert_eq!(run.finish().unwrap_err().kind, crate::DiagnosticKind::Limit(crate::Limit::Writes));
    assert!(run.into_writes().unwrap().entry_count() > 1_000);
}
