//! Axes, fill orders and the solver.

use std::collections::BTreeSet;

use dp::scene::Axis;
use dp::{CallCounter, Cell, Table};

use super::super::Refusal;
use super::{Solution, every_entry, instance, pasted, samples, solved};
use crate::problems::common::Picture;

fn assert_fills_in_order(solution: &Solution) {
    let schedule = solution.schedule();
    let cells = schedule.cells();
    assert_eq!(cells.iter().collect::<BTreeSet<_>>().len(), solution.recording().entry_count());
    let mut reads = 0;
    for (rank, cell) in cells.into_iter().enumerate() {
        assert_eq!(schedule.rank(cell), Some(rank));
        for read in solution.reads(cell) {
            assert!(schedule.is_filled(read, rank), "{cell} reads {read}");
            reads += 1;
        }
    }
    // A cell whose call cannot be repeated has no reads, and would pass unseen.
    assert_eq!(reads, solution.recording().calls().reads);
}

fn program(parameters: &str, body: &str, call: &str) -> Solution {
    pasted(&format!("@cache\ndef f({parameters}):\n    return {body}\n{call}")).solve().unwrap()
}

#[test]
fn every_read_comes_earlier() {
    for instance in every_entry().flat_map(samples) {
        assert_fills_in_order(&instance.solve().unwrap());
    }
}

#[test]
fn the_library_fills_as_textbooks_do() {
    for (id, stage) in [
        ("lis", "Column"),
        ("knapsack", "Row"),
        ("binomial", "Row"),
        ("matrix-chain", "Diagonal"),
        ("rna-folding", "Diagonal"),
        ("floyd-warshall", "Round"),
    ] {
        assert_eq!(solved(id, &[]).schedule().stage_name(), stage, "{id}");
    }
}

#[test]
fn an_order_is_found_for_any_reads() {
    let all = "[f(i, j) for i in range(4) for j in range(4)]";
    let inside = |reads: &str| format!("{reads} if 0 < i < 3 and 0 < j < 3 else 1");
    for (solution, order) in [
        (program("i", "f(i + 1) if i < 5 else 0", "f(0)"), "right to left"),
        (program("i, j", &inside("f(i + 1, j) + f(i, j + 1)"), all), "row by row, from the bottom"),
        (program("i, j", &inside("f(i - 1, j - 1) + f(i + 1, j - 1)"), all), "column by column"),
        (
            program(
                "i, j",
                "f(i + 1, j - 2) + f(i - 2, j + 1) if min(i, j) > 1 else 1",
                "[f(i, j) for i in range(5) for j in range(5)]",
            ),
            "diagonal by diagonal",
        ),
        (
            program("i", "f(3 * i + 1 if i % 2 else i // 2) if i > 1 else 0", "f(7)"),
            "by distance from the base cases",
        ),
    ] {
        assert_eq!(solution.table.placement.words(), order);
        assert_fills_in_order(&solution);
    }
}

#[test]
fn an_axis_shows_only_the_values_that_occur() {
    let solution =
        program("n, odd", "f(n // 10000 - 1, not odd) if n > 0 else 0", "f(10**8, True)");
    let ticks = |axis, count| {
        (0..count).map(|index| solution.tick(axis, index).number.text()).collect::<Vec<_>>()
    };
    assert_eq!(ticks(Axis::Rows, 3), ["−1", "9999", "100000000"]);
    assert_eq!(ticks(Axis::Columns, 2), ["False", "True"]);
    assert_eq!(
        solution.arguments(solution.goal()).unwrap(),
        [dp::Value::Int(100_000_000), dp::Value::Bool(true, "True")]
    );
    assert!(!solution.schedule().contains(Cell::new(0, 0)));
}

#[test]
fn inputs_and_a_third_parameter_label_the_axes() {
    let knapsack = solved("knapsack", &[]);
    assert_eq!(knapsack.labels().headings[0].as_deref().unwrap(), "weights, values");
    assert_eq!([0, 2].map(|i| knapsack.tick(Axis::Rows, i).heading), [None, Some("3, 5".into())]);
    let tick = solved("floyd-warshall", &[]).tick(Axis::Columns, 9);
    assert_eq!((tick.number.text(), tick.group), ("1".into(), Some("k = 2".into())));
}

#[test]
fn an_input_may_be_longer_than_a_program() {
    let street =
        instance("house-robber", &[]).with(0, dp::Datum::List(vec![dp::Datum::Int(7); 20_000]));
    assert_eq!(street.solve().unwrap().answer(), "70000");
}

#[test]
fn calls_are_counted_exactly() {
    let cost = CallCounter::default().work(&solved("fibonacci", &[]), 1_000).unwrap();
    assert_eq!((cost.calls.to_string(), cost.cells), ("67".into(), 9));
}

#[test]
fn an_error_is_placed_in_the_text_as_it_was_written() {
    let source = "rows = [\n    [1],\n]\n@cache\ndef f(i):\n    \
                  return f(i - 1) // rows[i][0] if i else 1\nf(len(rows) - 1)";
    let longer = pasted(source).with(0, runner::python::literal("[[1], [0], [2]]").unwrap());
    let Err(Refusal::Program(error)) = longer.solve() else { panic!("it divides by zero") };
    assert_eq!((error.line, error.span.text(source)), (6, "f(i - 1) // rows[i][0]"));
}
