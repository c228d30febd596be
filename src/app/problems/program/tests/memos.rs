//! Hand-written memos and choices: what is not known is not stated.

use dp::{CallCounter, Table};

use super::{Solution, pasted};
use crate::problems::common::Wording;
use crate::problems::program::size::TableSize;

const MEMOISE: &str = "\
def memoise(function):
    memo = {}
    def wrapper(n):
        if n not in memo:
            memo[n] = function(n)
        return memo[n]
    return wrapper
";

const FIB: &str = "def f(n):\n return n if n < 2 else f(n - 1) + f(n - 2)\n";

const PATHS: &str = "\
def f(i, j):
    if i == 0 or j == 0: return 1
    if KEY == -1: KEY = f(i - 1, j) + f(i, j - 1)
    return KEY
print(f(2, 2))
";

fn solve(source: &str) -> Solution {
    pasted(source).solve().unwrap()
}

fn base_cases(solution: &Solution) -> Vec<String> {
    let cells = solution.schedule().cells().into_iter().map(|cell| solution.derive(cell));
    cells.filter(|it| it.is_base()).map(|it| it.name).collect()
}

fn plain_calls(solution: &Solution) -> Option<String> {
    if TableSize::of(solution).unknown_calls.is_some() {
        return None;
    }
    Some(CallCounter::default().work(solution, 10_000)?.calls.to_string())
}

#[test]
fn calls_through_another_functions_memo_are_followed_or_else_not_taken_for_base_cases() {
    let pair = "memo = {}\ndef g(n):\n return n if n < 2 else f(n - 1) + f(n - 2)\n\
        def f(n):\n if n not in memo: memo[n] = g(n)\n return memo[n]\n";
    let decorated = format!("{MEMOISE}@memoise\n{FIB}");
    for start in [&decorated, &format!("{MEMOISE}{FIB}f = memoise(f)\n"), pair] {
        let solution = solve(&format!("{start}print(f(6))"));
        assert_eq!((solution.answer(), base_cases(&solution).len()), ("8".into(), 2), "{start}");
        assert_eq!(plain_calls(&solution).unwrap(), "25");
        assert_eq!(solution.plan().time, "7 cells and 10 reads here");
    }
    for call in ["function(n) + 0", "function(abs(n) if n else False)"] {
        let solution = solve(&format!("{}print(f(6))", decorated.replace("function(n)", call)));
        assert_eq!((base_cases(&solution), plain_calls(&solution)), (vec![], None), "{call}");
        assert!(solution.trace(&[]).is_none());
        assert_eq!(solution.plan().time, "7 cells here");
    }
    let unused = solve(&format!("{MEMOISE}{FIB}print(f(6))"));
    assert_eq!(plain_calls(&unused).unwrap(), "25");
}

#[test]
fn a_result_from_the_memo_is_a_base_case_only_if_it_was_put_there_as_one() {
    let paths = |memo, key| solve(&format!("m = {memo}\n{}", PATHS.replace("KEY", key)));
    let right = paths("[[-1] * 3 for _ in range(3)]", "m[i][j]");
    assert_eq!(plain_calls(&right).unwrap(), "11");
    for broken in [paths("[[-1] * 3] * 3", "m[i][j]"), paths("[-1] * 3", "m[j]")] {
        assert_eq!(broken.answer(), "5");
        assert_eq!(base_cases(&broken), ["f(0, 1)", "f(0, 2)", "f(1, 0)"]);
        assert_eq!(plain_calls(&broken), None);
    }

    let body = "def f(n):\n if n not in m: m[n] = f(n - 1) + f(n - 2)\n return m[n]\nprint(f(6))";
    for seeds in ["m = {0: 0, 1: 1}", "m = {}\nm[0] = 0\nm[1] = 1"] {
        let seeded = solve(&format!("{seeds}\n{body}"));
        assert_eq!(base_cases(&seeded), ["f(0)", "f(1)"]);
        assert_eq!(plain_calls(&seeded).unwrap(), "25");
    }

    let shared = "def f(n, step, m={}):\n if n <= 0: return 0\n \
        if n not in m: m[n] = 1 + f(n - step, step)\n return m[n]\nprint(f(4, 1))\nprint(f(4, 2))";
    assert_eq!(base_cases(&solve(shared)), [""; 0]);
}

#[test]
fn a_memo_that_cannot_be_skipped_makes_no_base_cases() {
    let bodies = [
        "m[n] = m.get(n) or f(n - 1) + [n]",
        "if n not in m:\n  m[n] = f(n - 1)\n  m[n].append(n)",
    ];
    for body in bodies {
        let source =
            format!("m = {{}}\ndef f(n):\n if n == 0: return []\n {body}\n return m[n]\nf(3)");
        let solution = solve(&source);
        assert!(base_cases(&solution).iter().all(|name| name == "f(0)"), "{source}");
        assert!(plain_calls(&solution).is_none_or(|calls| calls == "4"), "{source}");
    }
}

#[test]
fn a_traceback_leaves_out_the_calls_that_were_only_tried() {
    let solution = solve(
        "def f(t):\n if t <= 0: return [] if t == 0 else None\n for n in (2, 3):\n  r = f(t - n)\n  \
         if r is not None: return r + [n]\nprint(f(7))",
    );
    let steps = solution.trace(&[]).unwrap().steps;
    let names: Vec<String> = steps.iter().map(|step| solution.name(step.cell)).collect();
    assert_eq!(names, ["f(7)", "f(5)", "f(3)", "f(0)"]);
    assert_eq!(solution.derive(steps[2].cell).terms[0].label, "The result");
}

#[test]
fn a_running_best_is_found_however_it_is_spaced() {
    let solution = solve(
        "def f(n):\n best = 0\n for i in range(n):\n  r = f(i)\n  if r+1 > best: best = r + 1\n \
         return best\nprint(f(3))",
    );
    let results: Vec<String> =
        solution.derive(solution.goal()).terms.iter().map(|term| term.result()).collect();
    assert_eq!(results, ["0", "1", "2", "3"]);
}

#[test]
fn a_formula_uses_no_name_that_it_leaves_undefined() {
    let solution = solve(
        "@cache\ndef f(x):\n if x <= 0: return 0\n best = inf\n for c in (1, 2):\n  \
         best = min(best, f(x - c) + 1)\n return best if best < inf else -1\nprint(f(3))",
    );
    let plan = solution.plan();
    assert!(plan.recurrence.cases.is_empty() && !plan.recurrence.code.is_empty());
}
