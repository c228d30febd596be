//! A formula as it is shown has the meaning of its code. CPython is the judge.

use itertools::iproduct;
use runner::Outline;
use serde_json::{Map, Value, json};

use super::cpython::python;
use crate::problems::common::Picture;
use crate::problems::program::{Instance, Solution, library};
use dp::{Cell, Table};

/// A job is a program, a formula and some moments. A moment is the values of names, and the value
/// expected: if that is null, the program's own for the formula's left side.
pub fn assert_true(jobs: Vec<Value>) {
    assert!(!jobs.is_empty());
    let faults = python(include_str!("formulas.py"), &jobs.into());
    let faults: Vec<String> = serde_json::from_value(faults).unwrap();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

pub fn parameters(solution: &Solution, cell: Cell) -> Map<String, Value> {
    let values = solution.arguments(cell).unwrap().into_iter().map(|it| it.machine().into());
    solution.definition().outline.axes.iter().cloned().zip(values).collect()
}

#[test]
fn every_library_recurrence_gives_every_cell() {
    let job = |entry: library::Entry| {
        let solution = Instance::example(entry.definition()).solve().unwrap();
        let cells = solution.schedule().cells().into_iter();
        let moments: Vec<_> =
            cells.map(|cell| json!([parameters(&solution, cell), null])).collect();
        let formula = solution.definition().outline.recurrence.text();
        json!([solution.instance.program().text, formula, moments])
    };
    assert_true(library::ALL.map(job).into());
}

/// `None` if the body is not shown as cases.
fn job(body: &str) -> Option<Value> {
    let body =
        format!("if i <= 0: return j\nif j > 9: return f(i, 9)\n{body}").replace('\n', "\n    ");
    let source = format!(
        "from functools import cache\nfrom math import inf\n@cache\ndef f(i, j):\n    {body}\nf(3, 3)"
    );
    let recurrence = Outline::of(&source).unwrap().recurrence;
    let moment = |(i, j): (u8, u8)| json!([{ "i": i.to_string(), "j": j.to_string() }, null]);
    let moments: Vec<_> = iproduct!(0..4, 0..4).map(moment).collect();
    recurrence.code.is_empty().then(|| json!([source, recurrence.text(), moments]))
}

#[test]
fn a_formula_keeps_the_brackets_that_it_needs() {
    let parts = [
        "f(i - 1, 1) if j > 1 else 0",
        "f(i - 1, 0) or j",
        "j and f(i - 1, 2)",
        "not f(i - 1, j)",
        "f(i - 1, j) > 1",
        "f(i - 1, j) | 1",
        "f(i - 1, j) >> 1",
        "j - f(i - 1, j)",
        "f(i - 1, j) % 2",
    ];
    let bodies = [
        "return f(i - 1, j) + (@)",
        "return (@) + f(i - 1, j) + 1",
        "return (f(i - 1, j) + (@)) % 5",
        "return 2 * (@)",
        "return f(i - 1, j) and (@)",
        "return (@) or f(i - 1, j)",
        "return max(@, f(i - 1, j))",
        "x = @\nreturn x + f(i - 1, j)",
        "x = @\nif j == 2: return x\nreturn max(x, f(i - 1, j))",
        "x = @\nx += f(i - 1, j)\nreturn x",
        "x = f(i - 1, j)\nx += @\nreturn x",
        "x = 1\nif j < 3:\n  if @: x += f(i - 1, j)\nreturn x",
        "if j < 3:\n  if @: return 7\n  return 8\nreturn f(i - 1, j)",
        "return sum(f(k, j) for k in range(i) if k != 1 if (@))",
        "return sum((@) for k in range(i))",
        "return sum(f(i - 1, 1) for k in range(@))",
    ];
    let jobs = iproduct!(bodies, parts).map(|(body, part)| job(&body.replace('@', part)).unwrap());
    assert_true(jobs.collect());
}

#[test]
fn a_name_that_changes_is_shown_truly_or_as_code() {
    let bodies = [
        "x = inf\nx = max(x, f(i - 1, j))\nreturn x",
        "x = f(i - 1, j)\nif j:\n  x += 5\n  return x\nreturn x",
        "x = f(i - 1, j)\nif j: return x\nx += 5\nreturn x",
        "x = f(i - 1, j)\ny = x + 1\nx = max(x, y)\nreturn x",
        "x = 1\nfor k in range(i):\n  if x < 3: x += f(k, j)\nreturn x",
        "x = -5\nx = max(x, f(i - 1, j), key=abs)\nreturn x",
        "for k in range(i): x = f(k, j)\nreturn x + 1",
        "if j > 1: j = 1\nreturn f(i - 1, j) + 1",
        "return max(*[1, 2], f(i - 1, j))",
    ];
    assert_true(bodies.into_iter().filter_map(job).collect());
}
