//! The calls that a program really makes, and what each returned.

use dp::{CallRecording, Detail, Recording};

use super::agreement::assert_all_agree;
use super::{finished, under_cpython};
use crate::runtime::Repr;

/// Has CPython print each value that `f` returns, when it does, after the call's first argument.
const SPY: &str = "\
def spied(function):
    def spy(*given, **named):
        value = function(*given, **named)
        print('returned', given[0], repr(value))
        return value
    return spy
";

/// What CPython says of each call of `f`, which `source` defines at the left margin.
fn returns_under_cpython(source: &str) -> Vec<String> {
    let marker = if source.contains("@cache") { "@cache" } else { "def f(" };
    let spied = SPY.to_string() + &source.replacen(marker, &format!("@spied\n{marker}"), 1);
    let (output, error) = under_cpython(&[spied]).remove(0);
    assert_eq!(error, "", "{source}");
    output.lines().filter_map(|line| line.strip_prefix("returned ")).map(String::from).collect()
}

#[test]
fn calls_are_counted_as_cpython_makes_them() {
    let memo = "def f(n, memo=None):\n if memo is None: memo = {}\n if n in memo: return memo[n]\n \
        if n < 2: return n\n memo[n] = f(n - 1, memo) + f(n - 2, memo)\n return memo[n]\nf(20)";
    let cached = "@cache\ndef f(n, k=1): return n if n < 2 else f(n - 1, k) + f(n - 2, k)\nf(20)";
    let programs = [
        (memo.into(), false),
        (memo.replace(", memo)", ")"), true),
        (memo.replace("2, memo)", "2)"), true),
        (memo.replace("if n in memo: return memo[n]", "pass"), true),
        (memo.replace("memo[n] =", "return"), true),
        (cached.into(), false),
        (cached.replace("@cache\n", "") + " + f(9)", true),
        (cached.replace("2, k)", "2, k=k)"), true),
        (cached.replace("1, k)", "1)") + " + f(20, 1)", true),
    ];
    for (source, repeats) in programs {
        let (run, calls) = (finished(&source), returns_under_cpython(&source).len() as u64);
        let counts = run.calls();
        assert_eq!((counts.made, counts.are_repeated), (Some(calls), repeats), "{source}");
    }
}

#[test]
fn a_count_that_is_not_known_is_not_given() {
    let plain = "def f(n): return n if n < 2 else f(n - 1) + f(n - 2)\nf(200)";
    assert_eq!(finished(plain).calls().made, None);
    assert_eq!(finished(&format!("@lru_cache(2)\n{plain}")).calls().made, None);
}

#[test]
fn a_cache_tells_the_spellings_of_a_call_apart() {
    let program = "calls = 0\n@cache\ndef f(i, j=0):\n global calls\n calls += 1\n \
        return 1 if i == 0 or j == 0 else UP + LEFT\nprint(f(3, 3), f(2), f(2, 0), f(j=3, i=3), calls)";
    let ups = ["f(i - 1, j)", "f(i - 1, j=j)", "f(j=j, i=i - 1)", "f(i - 1)", "f(*[i - 1, j])"];
    let lefts = ["f(i, j - 1)", "f(i, j=j - 1)", "f(i=i, j=j - 1)"];
    let both = |up| lefts.map(|left| program.replace("UP", up).replace("LEFT", left));
    assert_all_agree(&ups.into_iter().flat_map(both).collect::<Vec<_>>());
}

#[test]
fn a_cell_shows_its_value_as_it_was_returned() {
    let bodies = [
        ("[]", "r.append(n)"),
        ("[0]", "r[0] += n"),
        ("[0]", "r += [n]; r.sort(reverse=True)"),
        ("[[]]", "r = r + [[]]; [p.append(n) for p in r]"),
        ("[[]]", "r[0].append([]); [p.append(n) for p in r[0]]"),
        ("(0, [])", "r[1].append(n); r = (n, r[1])"),
        ("{0: []}", "r[n] = []; r[n - 1].append(n)"),
        ("{0}", "r |= {s + n for s in r}"),
        ("deque()", "r.appendleft(n)"),
    ];
    for ((base, change), decorator) in
        bodies.into_iter().flat_map(|it| [(it, "@cache\n"), (it, "")])
    {
        let source = format!(
            "{decorator}def f(n):\n if n == 0: return {base}\n r = f(n - 1)\n {change}\n return r\n\
             n = 5\nr = f(4)\n{change}\nfor _ in range(300): [0] * 1000"
        );
        let run = finished(&source);
        let shown: Vec<String> = (0..5).map(|n| format!("{n} {}", run.value(n).repr())).collect();
        assert_eq!(shown, returns_under_cpython(&source), "{source}");
        for n in 1..5 {
            let explanation = run.explain(n, Detail::Full);
            assert_eq!(
                (explanation.value, explanation.reads),
                (run.value(n), vec![n - 1]),
                "{source}"
            );
            assert!(!explanation.is_complete, "{source}");
        }
    }
}

#[test]
fn plain_recursion_may_change_the_lists_that_it_gets() {
    let source =
        "def f(n):\n if n < 2: return [n]\n r = f(n - 1)\n r += f(n - 2)\n return r\nprint(f(6))";
    assert_all_agree(&[source.into()]);
}

#[test]
fn a_result_that_there_is_no_room_to_keep_is_not_shown() {
    let run = finished("def f(n):\n r = f(n - 1) if n else []\n r.append(n)\n return r\nf(50000)");
    assert_eq!([1, 40_000].map(|cell| run.value(cell).repr()), ["[0, 1]", "…"]);
}
