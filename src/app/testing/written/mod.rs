//! The tables that real loop programs get: which is chosen, how it is drawn, and what it says.

pub mod sketch;

use std::rc::Rc;

use dp::written::{Placer, WrittenTable, candidates};
use dp::{Cell, Detail, Fragment, Schedule, Table, WriteRecording};
use runner::TableChoice;
use runner::python::{self};
use runner::{Limits, Run};
use serde_json::json;
use sketch::{assert_truthful, sketch, told};

use super::{cpython, named_programs};

fn programs() -> Vec<(String, String)> {
    named_programs(include_str!("programs.py"))
}

fn program(name: &str) -> String {
    programs().into_iter().find(|(other, _)| other == name).unwrap().1
}

fn recorded(source: &str) -> Rc<dyn WriteRecording> {
    let program = python::compile(source, TableChoice::Writes).unwrap();
    let mut run = Run::new(&program, Limits::default());
    let _ = run.finish();
    run.into_writes().unwrap()
}

/// The likeliest table, placed in the smallest slices.
fn table(source: &str) -> Rc<WrittenTable> {
    let recording = recorded(source);
    let mut placer = Placer::new(&*recording, &candidates(&*recording)[0]);
    while !placer.work(1) {}
    Rc::new(placer.finish().unwrap())
}

#[test]
fn every_form_is_drawn_and_explained() {
    let mut text = String::new();
    for (name, source) in programs() {
        let (all, table) = (candidates(&*recorded(&source)), table(&source));
        let names: Vec<String> = all.into_iter().map(|candidate| candidate.name).collect();
        let (count, stages) = (table.cell_count(), table.stages());
        text += &format!("## {name}: {}\n{}\n", names.join(" | "), sketch(&table, count));
        text += &format!("{count} writes; {} 1 to {stages}\n", table.stage_name());
        if count > 0 {
            text += &format!("{}\n", told(&table, count));
        }
        if let Some(trace) = table.traceback(&[], 100) {
            let cells: Vec<String> = trace.steps.iter().map(|it| it.cell.to_string()).collect();
            text += &format!("traceback {}\n", cells.join(" "));
        }
        text += "\n";
    }
    insta::assert_snapshot!(text);
}

#[test]
fn every_candidate_shows_what_was_written_and_read() {
    for (name, source) in programs() {
        let recording = recorded(&source);
        for candidate in candidates(&*recording) {
            println!("{name}: {}", candidate.name);
            assert_truthful(&Rc::new(Placer::new(&*recording, &candidate).finish().unwrap()));
        }
    }
}

#[test]
fn each_unrolled_row_is_what_cpython_has_after_that_pass() {
    let forms = [
        ("one row, rising", "dp"),
        ("one row, falling", "dp"),
        ("two rows swapped", "prev"),
        ("a new row each pass", "prev"),
        ("a copy each pass", "dp"),
        ("a row copied back", "prev"),
        ("rows in turns", "dp[i % 2]"),
        ("a comprehension each pass", "dp"),
    ];
    for (name, row) in forms {
        // Each ends with its loop, and then one line that prints.
        let source = program(name);
        let (body, _) = source.trim_end().rsplit_once('\n').unwrap();
        let script = format!("rows = []\n{body}\n    rows.append(list({row}))\nprint(rows)");
        let table = table(&source);
        let (last, extent) = (table.at(table.cell_count()), table.extent());
        let value = |i, j| last.value(Cell::new(i, j)).machine().parse::<i64>().unwrap();
        let row = |i| (0..extent.columns).map(|j| value(i, j)).collect();
        let rows: Vec<Vec<i64>> = (1..extent.rows).map(row).collect();
        assert_eq!(json!(rows), cpython::python(&script, &json!(null)), "{name}");
    }
}

#[test]
fn a_pass_shows_what_it_leaves_alone_and_hides_what_it_has_yet_to_write() {
    let table = table(&program("one row, rising"));
    let rows = |step| sketch(&table, step).lines().skip(2).collect::<Vec<_>>().join("\n");
    assert_eq!(rows(0), "i = 0: _ _ _ _ _ _ _\ni = 1: _ _ _ _ _ _ _");
    assert_eq!(rows(3), "i = 0: ^0 ^0 3 3 6 _ _\ni = 1: _ _ _ _ _ _ _");
    assert_eq!(
        told(&table, 3),
        "dp[4] becomes 6 | From the start: dp[4] = 0 <0,4> | *From this pass: dp[2] + v[0] = 3 + 3 <1,2>"
    );
    let marks = table.at(3).account(Cell::new(1, 4)).marks;
    let marked = marks.iter().map(|(span, term)| (span.text(table.recording.source()), *term));
    assert_eq!(Vec::from_iter(marked), [("dp[c]", 0), ("dp[c - w[i]] + v[i]", 1)]);
}

#[test]
fn a_cell_has_a_history_and_a_run_of_writes_to_it_is_one_visit() {
    let table = table(&program("a cell improved in place"));
    let cell = Cell::new(0, 3);
    assert_eq!(table.at(0).history(cell), [2, 3, 4]);
    let values = (2..=5).map(|step| table.at(step).value(cell).text());
    assert_eq!(Vec::from_iter(values), ["1", "2", "2", "3"]);
    assert_eq!(Vec::from_iter((0..=2).map(|visit| table.visit_start(visit))), [0, 2, 5]);
    assert_eq!(Vec::from_iter((0..=5).map(|step| table.full_visits(step))), [0, 0, 1, 1, 1, 2]);
}

#[test]
fn only_code_that_pushes_forward_has_a_cell_that_it_pushes_from() {
    let pushes = |name| {
        let table = table(&program(name));
        let from = |rank| table.pushed_from(table.entry(rank)).map(|cell| cell.j);
        (0..table.cell_count()).filter_map(from).collect::<Vec<_>>()
    };
    assert_eq!(pushes("pushed forward"), [0, 0, 1, 1, 2]);
    assert_eq!(pushes("pushed to every later cell"), [0, 0, 1, 1, 2]);
    for name in ["a cell improved in place", "one row, rising", "a grid", "an infinite start"] {
        assert_eq!(pushes(name), [0; 0], "{name}");
    }
}

#[test]
fn too_many_passes_to_draw_leave_one_row() {
    let source = "dp = [0] * 100001\nfor i in range(50):\n    for c in (1, 100000):\n        dp[c] += dp[c % 2] + 1";
    let table = table(source);
    assert_eq!((table.unrolling(), table.extent().rows, table.cell_count()), (None, 1, 100));
    assert_truthful(&table);
}

#[test]
fn a_read_of_a_shared_row_is_drawn_where_the_code_reached_it() {
    let table = table(&program("shared rows"));
    assert_eq!(
        told(&table, 3),
        "dp[2][1] becomes 2 | From above: dp[1][1] = 1 <1,1> | From the left: dp[2][0] = 0 <2,0> | Added: 1"
    );
    let twin = table.at(4).derive(Cell::new(1, 2));
    assert_eq!(twin.terms, []);
    assert_eq!(
        twin.spoken,
        "dp[1][2] holds 5. The write to dp[2][2] put it here, since the two rows are one list."
    );
}

#[test]
fn a_move_of_the_traceback_says_only_what_was_so() {
    let moves = |source: &str| {
        let table = table(source);
        let told = |step| format!("{}. {}", table.found_at(step), table.choice_at(step));
        table.traceback(&[], 100).unwrap().steps.iter().map(told).collect::<Vec<_>>()
    };
    let swapped = moves(&program("two rows swapped"));
    assert_eq!(swapped[0], "cur[2] = 2 when i = 3. From the pass before, 1 to the left");
    assert_eq!(swapped[1], "cur[1] = 1 when i = 2. From the pass before");
    assert_eq!(swapped[3], "prev[0] = 0 at the start. The trail ends here");
    let early = moves(&program("a read too early"));
    assert_eq!(early[1], "dp[1][2] = 0 when it was read. The trail ends here");
    assert_eq!(moves(&program("a set that grows"))[0], "6 is in sums. From 1 in sums");
    assert_eq!(
        moves(&program("a grid reused"))[0],
        "d[0][2] = 3 when k = 1. From d[0][1] and d[1][2]"
    );
    assert_eq!(moves(&program("a read in a test"))[0], "dp[3] = True. From dp[1]");
}

#[test]
fn the_traceback_follows_no_read_that_lost_within_a_term() {
    let source = "dp = [1] * 20\nfor i in range(2, 20):\n    \
                  dp[i] = max(dp[i - 1], max(dp[:i - 1]) + i)\nprint(dp[19])";
    assert_eq!(table(source).traceback(&[], 1_000), None);
    let tested = "dp = [1, 5, 0, 0]\nfor i in (2, 3):\n    \
                  dp[i] = (dp[i - 1] if dp[i - 1] > dp[i - 2] else dp[i - 2]) + 1\nprint(dp[3])";
    assert_eq!(table(tested).traceback(&[], 1_000), None);
    let beside = "a = [3, 1]\ndp = [1, 2, 0]\nfor i in [2]:\n    \
                  dp[i] = max(0, dp[i - 1] + dp[i - 2] + max(a))\nprint(dp[2])";
    assert_eq!(table(beside).traceback(&[], 1_000).unwrap().steps.len(), 3);
}

#[test]
fn a_dash_in_a_string_is_no_minus_sign() {
    let source = "dp = {'a-b': 'x'}\nfor key in ['c-d', 'e-f']:\n    \
                  dp[key] = dp['a-b'] + 'y'\n    dp['a-b'] = '1-2*3'\nprint(dp['e-f'])";
    let table = table(source);
    let all = [sketch(&table, 4), told(&table, 3), told(&table, 4)].join("\n");
    assert!(all.contains("From dp['a-b']") && !all.contains(['−', '×']), "{all}");
}

#[test]
fn an_empty_string_is_quoted_in_a_sentence() {
    let table = table("dp = [''] * 3\nfor i in (1, 2):\n    dp[i] = dp[i - 1] + 'a'\nprint(dp[2])");
    assert_eq!(table.at(2).derive(Cell::new(0, 0)).headline.unwrap(), "dp[0] holds ''");
    assert_eq!(table.found_at(&table.traceback(&[], 9).unwrap().steps[2]), "dp[0] = ''");
}

#[test]
fn a_starting_value_that_is_built_on_is_no_sentinel() {
    for (start, write, is_sentinel) in [
        (-1, "dp[i] += dp[i - 1]", false),
        (-1, "dp[i] = dp[i - 1] * 3", false),
        (2_000_000, "dp[i] += dp[i - 1]", false),
        (-1, "dp[i] = max(dp[i], dp[i - 1], i)", true),
        (2_000_000, "dp[i] = min(dp[i - 1] + 1, dp[i] + 5)", true),
    ] {
        let source = format!("dp = [{start}] * 4\nfor i in range(1, 4):\n    {write}");
        assert_eq!(table(&source).is_sentinel(&dp::Datum::Int(start)), is_sentinel, "{write}");
    }
}

#[test]
fn an_item_of_an_input_is_named_by_indices_at_which_cpython_finds_it() {
    let source = "jobs = [[4, 6], [1, 3], [2, 5]]\nfirst = jobs[0][1]\njobs.sort()\n\
                  pairs, same, costs = [(7, 8), (9, 10)], [[11, 12]] * 3, {'a': 13, 'b': 14}\n\
                  dp = [0] * 4\nfor i in range(3):\n    \
                  dp[i + 1] = dp[i] + jobs[i][1] * pairs[i % 2][0] + same[i][-1] * costs['ab'[i % 2]]\n";
    let table = table(source);
    let terms = (0..3).flat_map(|it| table.recording.explain(table.entry(it), Detail::Full).terms);
    let named = terms.flat_map(|term| term.formula).filter_map(|fragment| match fragment {
        Fragment::Operand { name, value, .. } => Some((name?, value.to_f64()? as i64)),
        _ => None,
    });
    let (names, values): (Vec<_>, Vec<_>) = named.unzip();
    assert_eq!(names[8..], ["jobs[2][1]", "pairs[0][0]", "same[2][1]", "costs['a']"]);
    let script = format!("{source}print([{}])", names.join(", "));
    assert_eq!(json!(values), cpython::python(&script, &json!(null)));
}

#[test]
fn of_a_chain_of_tests_only_those_that_led_to_the_write_are_terms() {
    let source = "dp = [1, 2, 0]\nfor i in [2]:\n    if dp[0] > 1:\n        dp[i] = 0\n    \
                  elif dp[1] > 1:\n        if dp[0]:\n            dp[i] = 5";
    assert_eq!(
        told(&table(source), 1),
        "dp[2] becomes 5 | *The value: 5 | The test: (dp[1] > 1) = (2 > 1) <0,1> | The next test: dp[0] = 1 <0,0>"
    );
}

#[test]
fn a_position_that_is_taken_out_no_longer_shows_its_value() {
    let window = "dp = [1, 1]\nfor i in range(3):\n    dp.append(dp[-1] + dp[-2])\n    ";
    let sparse =
        "dp = {0: 1, 1: 1}\nfor i in range(2, 4):\n    dp[i] = dp[i - 1] + dp[i - 2]\n    ";
    let members = "dp = {1}\nfor i in range(2):\n    dp.add(max(dp) + 1)\n    ";
    for (start, removal, cells, last_step) in [
        (window, "dp.pop(0)", "3 5 –", "The list no longer reaches dp[2]"),
        (window, "del dp[:1]", "3 5 –", "The list no longer reaches dp[2]"),
        (window, "last = 1 + dp.pop()", "1 1 –", "The list no longer reaches dp[2]"),
        (sparse, "del dp[i - 2]", "– – 2 3", "dp[1] is removed"),
        (sparse, "dp.pop(min(dp))", "– – 2 3", "dp[1] is removed"),
        (members, "dp.discard(i + 1)", "– – 3", "2 is removed from dp"),
    ] {
        let recording = recorded(&format!("{start}{removal}"));
        let all = candidates(&*recording);
        let candidate = all.iter().find(|it| it.name == "dp").unwrap();
        let table = Rc::new(Placer::new(&*recording, candidate).finish().unwrap());
        let (count, extent) = (table.cell_count(), table.extent());
        let value = |j| table.at(count).value(Cell::new(extent.rows - 1, j)).text();
        assert_eq!(Vec::from_iter((0..extent.columns).map(value)).join(" "), cells, "{removal}");
        assert_eq!(told(&table, count), last_step, "{removal}");
        for rank in 0..count {
            let derivation = table.account(table.entry(rank)).unwrap().derivation;
            let said = derivation.spoken + &derivation.reason.unwrap_or_default().plain();
            assert!(!said.contains("base case") && !said.contains("not"), "{removal}: {said}");
        }
    }
}

#[test]
fn a_write_of_a_long_run_reads_its_true_neighbours() {
    let source = "n = 600
dp = [[1] * n for _ in range(n)]
for i in range(1, n):
    for j in range(1, n):
        dp[i][j] = (dp[i - 1][j] + dp[i][j - 1] + dp[1][0]) % (10**9 + 7)";
    let table = table(source);
    for rank in (0..table.cell_count()).step_by(7_001) {
        let (entry, cell) = (table.entry(rank), Cell::new(rank / 599 + 1, rank % 599 + 1));
        let reads = table.recording.reads(entry).unwrap().into_iter();
        let expected = [(cell.i - 1, cell.j), (cell.i, cell.j - 1), (1, 0)];
        assert_eq!(table.cell(entry), Some(cell));
        assert_eq!(
            Vec::from_iter(reads.filter_map(|read| table.cell(read))),
            expected.map(|(i, j)| Cell::new(i, j))
        );
    }
}
