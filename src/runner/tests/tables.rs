//! What a finished run tells of its table.

use dp::{CallRecording, Datum, Detail, Key, Recording};

use super::{compiled, finished};
use crate::runtime::Repr;
use crate::{Limits, Progress, Run};

const PATHS: &str = "
@cache
def paths(i, j):
    return 1 if i == 0 or j == 0 else paths(i - 1, j) + paths(i, j - 1)
paths(2, 2)";

#[test]
fn cells_are_numbered_as_they_finish() {
    let run = finished(PATHS);
    let cells: Vec<_> =
        (0..run.entry_count()).map(|cell| (run.name(cell), run.depth(cell))).collect();
    assert_eq!(
        cells[..4],
        [("paths(0, 2)", 0), ("paths(0, 1)", 0), ("paths(1, 0)", 0), ("paths(1, 1)", 1)]
            .map(|(text, depth)| (text.into(), depth))
    );
    assert_eq!((run.entry_count(), run.calls().reads, run.depth(7)), (8, 8, 3));
    assert_eq!((run.entry(&Key::whole(&[1, 1])), run.entry(&Key::whole(&[0, 0]))), (Some(3), None));
    assert_eq!((run.answer().origin.entry(), run.answer_value()), (Some(7), Some(Datum::Int(6))));
    let (left, up) = (Key::whole(&[0, -1]), Key::whole(&[-1, 0]));
    assert_eq!(run.directions(), [left, up]);
}

#[test]
fn sparse_and_negative_arguments_are_found() {
    let run = finished(
        "@cache\ndef f(i, j): return i - j\nfor k in range(-300, 300): f(k**5, k % 7), f(k, -k)",
    );
    assert!((0..run.entry_count()).all(|cell| run.twin(&run, cell) == Some(cell)));
    assert_eq!(run.axis_values(0)[0], (-300_i64).pow(5));
    assert_eq!(run.axis_values(1), (-299..=300).collect::<Vec<_>>());
}

#[test]
fn recursion_may_be_very_deep() {
    let run = finished("def f(n): return n and f(n - 1) + 2\nprint(f(300000))");
    assert_eq!((run.answer_text().unwrap().as_str(), run.depth(300_000)), ("600000", 300_000));
}

#[test]
fn plain_recursion_is_tabled_even_with_lists_of_its_own() {
    let source = "def f(n):\n if n < 2: return n\n parts = []\n for k in (1, 2): parts.append(f(n - k))\n return sum(parts)\nf(90)";
    assert_eq!(finished(source).answer_text().unwrap(), "2880067194370816120");
}

#[test]
fn the_answer_comes_from_the_cell_that_was_chosen() {
    let source = "@cache\ndef f(n): return n * (4 - n)\nprint(max(f(n) for n in range(5)))";
    let run = finished(source);
    assert_eq!(run.key(run.answer().origin.entry().unwrap()).numbers(), [2]);
    let written = |(cell, place): (usize, Option<dp::Span>)| (cell, place.unwrap().text(source));
    let calls: Vec<_> = run.outside_calls().into_iter().map(written).collect();
    assert_eq!(calls, [0, 1, 2, 3, 4].map(|cell| (cell, "f(n)")));
}

#[test]
fn the_last_table_is_shown_with_its_scope() {
    let run = finished(
        "
def solve(word, n):
    @cache
    def f(n, on): return n and f(n - 1, not on)  # {word[:n]!r} {on} {{x}} {n / 3:.1f} {nope} {(}
    f(n, True)
    f.cache_clear()
solve('long', 9)
solve('ab', 2)",
    );
    let truths: Vec<bool> = run.parameters().iter().map(|it| it.is_truth).collect();
    assert_eq!((run.entry_count(), truths), (3, vec![false, true]));
    assert_eq!(run.explain(1, Detail::Full).comment.unwrap(), "'a' False {x} 0.3 {nope} {(}");
    assert_eq!(run.evaluate("n", None), Some(Datum::Int(2)));
    assert_eq!(run.evaluate("n, f(1, 0)", Some(&Key::whole(&[7, 0]))).unwrap().repr(), "(7, 0)");
    assert_eq!(run.evaluate("f(50, 0)", None), None);
    assert_eq!(run.evaluate("any(repeat(0))", None), None);
}

#[test]
fn explaining_changes_nothing() {
    let run = finished(
        "log, calls = [], 0\n@cache\ndef f(n):\n global calls\n calls += 1\n log.append(n)\n print(n)\n return n and f(n - 1)\nf(1)",
    );
    assert!(run.explain(1, Detail::Full).is_complete);
    assert_eq!(run.evaluate("log, calls", None).unwrap().repr(), "([1, 0], 2)");
    assert_eq!(run.output(), "1\n0\n");
}

#[test]
fn a_cell_whose_inputs_have_changed_says_so() {
    let explanation =
        finished("k = 1\n@cache\ndef f(n): return k\nf(0)\nk = 2").explain(0, Detail::Full);
    assert_eq!((explanation.is_complete, explanation.value), (false, Datum::Int(1)));
}

#[test]
fn cells_are_found_at_any_pause_while_the_index_grows() {
    let source = "@cache\ndef f(n): return n\nfor k in range(20000): f(k**3)";
    let mut run = Run::new(&compiled(source).unwrap(), Limits::default());
    while let Progress::Working { cells, .. } = run.work(1_000) {
        let last = cells - 1;
        assert_eq!(run.entry(&Key::whole(&[last.pow(3) as i64])), Some(last));
    }
    assert_eq!(run.entry_count(), 20_000);
}

#[test]
fn lists_and_generators_survive_across_segments_of_the_stack() {
    let run = finished(
        "
def both(n):
    yield n
    yield -1
@cache
def f(n):
    kept = [n] * 8
    waste = len([0] * 30)
    return sum(both(n)) - sum(list(both(n))) + (n and f(n - 1)) + kept[7]
f(40000)",
    );
    assert_eq!(run.answer_value(), Some(Datum::Int(40_000 * 40_001 / 2)));
}
