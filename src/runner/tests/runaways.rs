//! A runaway is stopped soon, at the real limits, and a run that is only large is not.

use dp::Recording;

use super::{SMALL, compiled, failure, finished};
use crate::{Diagnostic, DiagnosticKind, Limit, Limits, Run};

/// `END` is where the base case should be, and `N` is a size.
const RECURSIONS: [(&str, &str); 20] = [
    (
        "def f(i, j, m={}):\n k = f'{i},{j}'\n if i == 0: return 1\n END\n \
         if k not in m: m[k] = f(i - 1, j) + f(i, j - 1)\n return m[k]\nf(1, N)",
        "if j == 0: return 1",
    ),
    (
        "m = defaultdict(int)\ndef f(n):\n END\n if m[n]: return m[n]\n m[n] = f(n - 1) + 1\n return m[n]\nf(N)",
        "if n == 0: return 1",
    ),
    (
        "m = defaultdict(int)\nEND\ndef f(n):\n if not m[n]: m[n] = f(n - 1) + 1\n return m[n]\nf(N)",
        "m[0] = 1",
    ),
    (
        "def f(i, j, m):\n END\n if m[i][j] < 0: m[i][j] = f(i - 1, j - 1, m) + 1\n return m[i][j]\n\
         f(N, N, defaultdict(lambda: defaultdict(lambda: -1)))",
        "if i == N // 2: return 1",
    ),
    (
        "m = {}\ndef f(i, j):\n if i == 0: return 1\n END\n \
         if (i, j) not in m: m[i, j] = f(i - 1, j) + f(i, j - 1)\n return m[i, j]\nf(2, N)",
        "if j == 0: return 1",
    ),
    (
        "a = {k: 1 for k in range(N)}\n@cache\ndef f(i):\n END\n return f(i + 1)\nf(0)",
        "if i not in a: return 1",
    ),
    (
        "@cache\ndef f(n):\n END\n return sum([1, min([2, 3])]) + f(n - 1)\nf(N)",
        "if n == 0: return 1",
    ),
    (
        "s = 'a' * N\n@cache\ndef f(i):\n END\n return s[i:i + 1] in ('a', '') and f(i + 1)\nf(0)",
        "if s[i:i + 2] == 'a': return 1",
    ),
    ("@cache\ndef f(n):\n END\n return f(n - 1) % 7 + f(n - 2)\nf(N)", "if n < 2: return n"),
    ("def f(n):\n if n == N + 1: return 1\n END\n return f(n - 2)\nf(N)", "if n == 0: return 1"),
    ("M = 10**9 + 7\n@cache\ndef f(i):\n END\n return f(i + 1) % M\nf(0)", "if i == N: return 1"),
    ("@cache\ndef f(i):\n END\n return f(i - 1)\nf(0)", "if i * i > N * N: return 1"),
    (
        "@cache\ndef f(i, j):\n END\n return f(i - 1, j + 1)\nf(N, 0)",
        "if (i, j) == (0, N): return 1",
    ),
    (
        "@cache\ndef f(n):\n END\n return f(n - 1) + 1 if n % 2 else f(n - 3)\nf(N)",
        "if n < 0: return 1",
    ),
    (
        "@cache\ndef f(x):\n END\n return min(f(x - c) for c in (1, 5)) + 1\nf(N)",
        "if x <= 0: return 0",
    ),
    ("m = {}\nEND\ndef f(n):\n if n not in m: m[n] = f(n - 1) + 1\n return m[n]\nf(N)", "m[0] = 1"),
    ("class S:\n def f(self, n):\n  END\n  return self.f(n - 1)\nS().f(N)", "if not n: return 1"),
    (
        "def g(n): return f(n - 1)\n@cache\ndef f(n):\n END\n return g(n)\nf(N)",
        "if n in (0, 1): return 1",
    ),
    (
        "a = [1] * N + [0]\n@cache\ndef f(i):\n END\n return f(i + 1)\nf(0)",
        "if a[i] == 0: return 1",
    ),
    (
        "def g(n):\n END\n return g(n - 1)\n@cache\ndef f(n): return n and f(n - 1) + g(N)\nf(1)",
        "if n == 0: return 1",
    ),
];

fn recursion(text: &str, end: &str, size: usize) -> String {
    text.replace("END", end).replace('N', &size.to_string())
}

/// Why a program was stopped, and after how much work.
fn stopped(source: &str) -> (Diagnostic, u64) {
    let mut run = Run::new(&compiled(source).unwrap(), Limits::default());
    (run.finish().expect_err(source), run.work_done())
}

#[test]
fn a_missing_base_case_is_refused_long_before_the_limits() {
    for (text, _) in RECURSIONS {
        let source = recursion(text, "pass", 10);
        let (error, work) = stopped(&source);
        assert!(matches!(error.kind, DiagnosticKind::Runaway { .. }), "{error}\n{source}");
        assert!(work < 150_000_000, "{work}\n{source}");
        let error = failure(&source, Limits { work: 100_000, ..SMALL });
        assert!(matches!(error.kind, DiagnosticKind::Runaway { .. }), "{error}\n{source}");
    }
}

#[test]
fn a_deep_recursion_that_is_right_runs_or_meets_a_limit() {
    for (text, end) in RECURSIONS {
        let source = recursion(text, end, 400_000);
        finished(&source);
        assert!(failure(&source, SMALL).is_ours(), "{source}");
    }
}

#[test]
fn a_base_case_that_is_seldom_tested_is_not_missed() {
    for width in [7, 300, 1_000, 5_000, 77_777] {
        let rows = 400_000 / width;
        let body = format!("return f(i, j + 1) if j < {width} else i < {rows} and f(i + 1, 0)");
        finished(&format!("@cache\ndef f(i, j): {body}\nf(0, 0)"));
    }
}

#[test]
fn recursion_may_be_as_deep_as_the_cells_and_no_deeper() {
    let source = "def f(n):\n if n == 0: return 0\n step = n % 3\n return step + f(n - 1)\nf(N)";
    assert_eq!(finished(&source.replace('N', "3_999_999")).entry_count(), 4_000_000);
    let (error, _) = stopped(&format!("@cache\n{}", source.replace('N', "4_100_000")));
    assert_eq!(error.message, "The calls go more than 4,000,000 deep, which is the limit here.");
}

#[test]
fn a_loop_that_never_ends_gets_a_tenth_of_the_work() {
    let deep_inside = "@cache\ndef f(n):\n while n == 0: pass\n return f(n - 1)\nf(500)";
    for source in ["while True: pass", deep_inside] {
        let (error, work) = stopped(source);
        assert_eq!(error.kind, DiagnosticKind::Limit(Limit::Work), "{source}");
        assert!(work < Limits::default().work / 9, "{source}");
    }
}

#[test]
fn memory_that_no_table_needs_is_cut_short() {
    let source = "rows = []\nwhile True:\n rows.append([0] * 2**16)\n print(1)";
    let mut run = Run::new(&compiled(source).unwrap(), Limits::default());
    assert_eq!(run.finish().unwrap_err().kind, DiagnosticKind::Limit(Limit::Memory));
    let megabytes = run.output().lines().count();
    assert!((150..200).contains(&megabytes), "{megabytes}");
}
