//! Where an answer came from, and the calls that it takes.

use dp::Origin;
use dp::calls::CallTree;
use dp::{CallCounter, Table};
use serde_json::{from_value, json};

use super::{Solution, every_entry, instance, pasted, python, samples, solved};
use crate::problems::common::{Picture, Wording};

/// `f(0)` to `f(5)` are 3, 1, 4, 1, 5 and 4.
const TABLE: &str = "\
@cache
def f(i):
    return [3, 1, 4, 1, 5, 4][i] + (0 * f(i - 1) if i else 0)
def g(i):
    return 9 - 2 * i
";

/// A new table for each call.
const TABLES: &str = "\
def rob(nums):
    @cache
    def f(i):
        return max(f(i + 1), nums[i] + f(i + 2)) if i < len(nums) else 0
    return f(0)
";

fn source(solution: &Solution) -> String {
    let kind = match solution.table.answer.origin {
        Origin::Entry(_) => "is",
        Origin::Chosen(_) => "chosen",
        Origin::Derived(_) => "from",
        Origin::Unknown => return "unknown".into(),
    };
    format!("{kind} {}", solution.name(solution.table.source_cell().unwrap()))
}

#[track_caller]
fn check(start: &str, cases: &[(&str, &str)]) {
    let mut faults = Vec::new();
    for (ending, expected) in cases {
        let solution = pasted(&format!("{start}{ending}")).solve().unwrap();
        let found = source(&solution);
        if found != *expected {
            faults.push(format!("{found}, not {expected}, for\n{ending}"));
        }
        assert_eq!(solution.labels().answer_cell.is_some(), found.starts_with("is"), "{ending}");
        let root = solution.trace(&[]).map(|trace| trace.steps[0].cell);
        assert_eq!(root, solution.table.source_cell(), "{ending}");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn an_answer_that_is_one_cell_is_that_cell() {
    check(
        TABLE,
        &[
            ("print(f(3))", "is f(3)"),
            ("f(3)", "is f(3)"),
            ("x = f(2)", "is f(2)"),
            ("print(f(3))\nprint()\nx = f(5)", "is f(3)"),
            ("x = f(1)\ny = f(3)\nprint(x)", "is f(1)"),
            ("print(f(1))\nprint(f(3))", "is f(3)"),
            ("for i in range(4):\n    print(i, f(i))", "is f(3)"),
            ("print('Best:', f(2))", "is f(2)"),
            ("print(f'It is {f(2)}.')", "is f(2)"),
            ("print(f(4) % 1000)", "is f(4)"),
            ("def main(n):\n    x = f(n)\n    print(x)\nmain(2)", "is f(2)"),
            ("def show(x):\n    print(x)\nshow(f(2))", "is f(2)"),
            ("x = f(2)\nprint(x if x < 9 else -1)", "is f(2)"),
            ("x = f(2)\nprint(x if x > 9 else -1)", "from f(2)"),
            ("print(f(2) >= 0)", "from f(2)"),
            ("print(f(2) + 1)", "from f(2)"),
            ("if f(2) > 1:\n    print('Yes')\nelse:\n    print('No')", "from f(2)"),
        ],
    );
}

#[test]
fn a_chosen_answer_is_traced_from_the_winner() {
    check(
        TABLE,
        &[
            ("print(min(f(1), f(2)))", "chosen f(1)"),
            ("print(min(f(2), f(1)))", "chosen f(1)"),
            ("print(max(f(i) for i in range(6)))", "chosen f(4)"),
            ("print(max(map(f, range(6))))", "chosen f(4)"),
            ("print('Best:', max([f(i) for i in range(6)]))", "chosen f(4)"),
            ("f(1)\nprint(min(f(i) for i in range(2, 6)))", "chosen f(3)"),
            ("b = 0\nfor i in range(6):\n    b = max(b, f(i))\nprint(b)", "chosen f(4)"),
            (
                "b = 0\nfor i in range(6):\n    if f(i) > b:\n        b = f(i)\nprint(b)",
                "chosen f(4)",
            ),
            ("o = []\nfor i in range(6):\n    o.append(f(i))\nprint(max(o))", "chosen f(4)"),
            ("o = [f(i) for i in range(6)]\nprint(o[0])", "chosen f(0)"),
        ],
    );
}

#[test]
fn no_cell_is_named_for_any_other_answer() {
    let endings = [
        "print(min(f(i) + g(i) for i in range(6)))",
        "print(f(0) + f(1))",
        "print(f(0) * f(1))",
        "print(f(1), f(3))",
        "print([f(i) for i in range(2)])",
        "print(sum(f(i) for i in range(2)) + f(2) * 0)",
        "print(1 + min(f(i) for i in (0, 2)))",
        "b = min(f(0), f(2))\nb += 1\nprint(b)",
        "t = f(1)\nt *= f(3)\nprint(t)",
        "print(max(range(6), key=f))",
        "print(max(f(0), f(1), 9))",
        "o = [f(i) for i in range(6)]\nprint(o[-1])",
        "for i in range(4):\n    print(f(i), end=' ')",
        "print(f(1))\nprint(1)",
        "print(f(1))\nprint('done')",
        "x = f(1)\nprint(x)\nx = g(1)\nprint(x)",
        "for i in range(4):\n    f(i)",
    ];
    check(TABLE, &endings.map(|ending| (ending, "unknown")));
}

#[test]
fn an_answer_from_another_table_is_not_traced_in_this_one() {
    check(
        TABLES,
        &[
            ("print(max(rob([9, 1]), rob([1, 2])))", "unknown"),
            ("print(max(rob([1, 2]), rob([9, 1])))", "chosen f(0)"),
            ("print(rob([9, 1]))\nprint(rob([1, 2]))", "is f(0)"),
            ("print(rob([2, 1]))\nrob([1, 2])\npass", "unknown"),
            ("a = rob([2, 1])\nb = rob([1, 2])\nprint(a)", "unknown"),
            ("print(rob([0]) + rob([1, 2]))", "unknown"),
        ],
    );
    assert!(
        pasted(&format!("{TABLES}print(rob([1]) + rob([2]))"))
            .solve()
            .unwrap()
            .cost_notes()
            .uncounted
            .is_some()
    );
}

#[test]
fn every_library_answer_has_a_cell_that_is_named_only_if_it_is_known_beforehand() {
    for solution in every_entry().flat_map(samples).map(|it| it.solve().unwrap()) {
        let (cell, text) = (solution.table.source_cell(), solution.instance.program().text);
        let name = solution.name(cell.expect(&text));
        if matches!(solution.table.answer.origin, dp::Origin::Chosen(_))
            && solution.roots().len() > 1
        {
            assert_eq!(solution.labels().answer_cell, None, "{text}");
            assert!(!solution.plan().answer.plain().contains(&name), "{text}");
        } else if solution.answer() != "-1" {
            assert_eq!(solution.labels().answer_cell, cell, "{text}");
        }
    }
}

#[test]
fn the_best_of_many_calls_is_found_though_it_came_first() {
    let nums =
        std::iter::once(9).chain(std::iter::repeat_n(-9, 30_000)).map(dp::Datum::Int).collect();
    let solution = instance("max-subarray", &[]).with(0, dp::Datum::List(nums));
    assert_eq!(source(&solution.solve().unwrap()), "chosen S(0)");
}

/// For each program: its calls with no cache and with one, and its different calls. The loop that
/// only fills the table is left out.
const COUNT: &str = r#"
import ast, contextlib, functools, io, json, sys
def only_fills(loop):
    if not isinstance(loop, ast.For):
        return False
    last = loop.body[-1]
    return only_fills(last) or isinstance(last, ast.Expr) and isinstance(last.value.func, ast.Name)
def count(source, is_cached):
    calls = []
    def counted(function):
        function = functools.cache(function) if is_cached else function
        return lambda *args: (calls.append(args), function(*args))[1]
    tree = ast.parse(source.replace("from functools import cache", ""))
    tree.body = [it for it in tree.body if not only_fills(it)]
    with contextlib.redirect_stdout(io.StringIO()):
        exec(compile(tree, "program", "exec"), {"cache": counted})
    return calls
results = []
for source in json.load(sys.stdin):
    plain = count(source, False)
    results.append([len(plain), len(count(source, True)), len(set(plain))])
json.dump(results, sys.stdout)
"#;

#[test]
fn the_calls_are_those_that_cpython_makes() {
    let library = every_entry().flat_map(|entry| samples(entry).into_iter().take(3));
    let endings = ["print(f(4) + f(4) - f(2))", "print(max(map(f, range(6))))"];
    let own = endings.map(|ending| pasted(&format!("{TABLE}{ending}")));
    let solutions: Vec<Solution> = library.chain(own).map(|it| it.solve().unwrap()).collect();
    let texts: Vec<String> = solutions.iter().map(|it| it.instance.program().text).collect();
    let counts: Vec<[u64; 3]> = from_value(python(COUNT, &json!(texts))).unwrap();
    assert_eq!(counts.len(), solutions.len());
    for ((solution, text), expected) in solutions.iter().zip(&texts).zip(counts) {
        let cost = CallCounter::default().work(solution, usize::MAX).unwrap();
        let counted = [cost.calls.try_into().unwrap(), cost.memoised_calls, cost.cells as u64];
        let drawn = [false, true].map(|is_memoised| CallTree::new(solution, is_memoised).unwrap());
        assert_eq!(counted, expected, "{text}");
        assert_eq!(drawn.map(|tree| tree.size()), expected[..2], "{text}");
    }
    let calls = |id| CallTree::new(&solved(id, &[]), false).unwrap().size();
    assert_eq!([calls("max-subarray"), calls("lis")], [36, 37]);
}

#[test]
fn a_list_that_is_changed_before_it_is_printed_is_not_the_cell() {
    let table = "@cache\ndef f(i):\n    return f(i - 1) + [i] if i else []\n";
    check(table, &[("print(f(2))", "is f(2)"), ("r = f(2)\nr.reverse()\nprint(r)", "from f(2)")]);
}

#[test]
fn a_memo_that_does_not_work_is_not_taken_for_one_that_does() {
    let repetition = |passed: &str| {
        let start = "def f(n, memo=None):\n    if memo is None:\n        memo = {}\n    \
                     if n < 2:\n        return n\n    if n not in memo:\n        memo[n] =";
        let program =
            format!("{start} f(n - 1{passed}) + f(n - 2{passed})\n    return memo[n]\nf(20)");
        pasted(&program).solve().unwrap().cost_notes().repetition
    };
    assert!(repetition("").unwrap().ends_with("It makes 21,891 calls."));
    assert_eq!(repetition(", memo"), None);
}
