//! Each limit and each refusal.

use dp::Recording;

use super::{SMALL, compiled, failure, finished};
use crate::TableChoice;
use crate::python::{compile, compile_with_inputs};
use crate::{Diagnostic, DiagnosticKind, Limit, Limits, NamedCall, Progress, Run};

/// A recursion with no base case.
const ENDLESS: &str = "@cache\ndef f(n): return f(n - 1)\n";

fn no_table(source: &str) -> Diagnostic {
    compile(source, TableChoice::Found).err().expect(source)
}

fn texts(calls: &[NamedCall]) -> Vec<&str> {
    calls.iter().map(|call| call.text.as_str()).collect()
}

fn kind_of(statements: &str) -> DiagnosticKind {
    failure(statements, SMALL).kind
}

#[test]
fn an_exception_names_its_line_and_its_cell() {
    let error = failure(
        "a = [1]\n@cache\ndef f(i, on):\n return f(i + 1, not on) if i < 2 else a[i]\nf(0, True)",
        SMALL,
    );
    assert_eq!(
        error.to_string(),
        "line 4: IndexError in `f(2, True)`: list index 2 is out of range, as the length is 1."
    );
}

#[test]
fn a_missing_argument_names_the_function_as_it_is_written() {
    let message = |source| failure(source, SMALL).to_string();
    assert!(message("'a'.ljust()").contains("str.ljust() is missing the argument 'width'"));
    assert!(message("def a__b(x): pass\na__b()").contains("a__b() is missing the argument 'x'"));
}

#[test]
fn a_cycle_is_shown_as_its_cells() {
    for decorator in ["@cache", ""] {
        let source = format!("{decorator}\ndef f(n):\n return f(n % 3 + 1)\nf(9)");
        let DiagnosticKind::Cycle(cells) = failure(&source, SMALL).kind else { panic!("no cycle") };
        assert_eq!(texts(&cells), ["f(1)", "f(2)", "f(3)"]);
    }
}

#[test]
fn a_missing_base_case_is_shown_as_the_calls_that_run_away() {
    let error = failure("@cache\ndef f(n):\n return 1 if n == 0 else f(n - 2)\nf(5)", SMALL);
    let DiagnosticKind::Runaway { first, last } = error.kind else { panic!("{error}") };
    assert_eq!(texts(&first), ["f(5)", "f(3)", "f(1)", "f(-1)"]);
    assert_eq!(last[3].key.leading::<3>()[0], 5 - 2 * 4999);
}

#[test]
fn too_many_cells_leaves_those_that_were_finished() {
    let program = compiled("@cache\ndef f(n): return n and f(n - 1)\nfor n in range(9999): f(n)");
    let mut run = Run::new(&program.unwrap(), SMALL);
    assert_eq!(run.finish().unwrap_err().kind, DiagnosticKind::Limit(Limit::Cells));
    assert_eq!((run.entry_count(), run.reads(7).unwrap()), (SMALL.cells, vec![6]));
}

#[test]
fn endless_work_is_stopped() {
    for endless in ["while True: pass", "sum(0 for _ in count())", "all(repeat(1))"] {
        assert_eq!(kind_of(endless), DiagnosticKind::Limit(Limit::Work), "{endless}");
    }
}

#[test]
fn huge_values_are_stopped() {
    let huge = [
        "[0] * 10**10",
        "'ab' * 10**15",
        "9**9**9",
        "1 << 10**12",
        "list(range(10**18))",
        "x = 3\nwhile True: x *= x",
        "x = [1]\nwhile True: x += x",
        "x = ()\nfor _ in range(60): x = (x, x)\n{x: 1}",
    ];
    for statements in huge {
        let limits = Limits { work: u64::MAX, ..SMALL };
        let error = failure(statements, limits);
        assert_eq!(error.kind, DiagnosticKind::Limit(Limit::Memory), "{statements}");
    }
}

#[test]
fn a_slice_of_work_is_bounded() {
    let program = compiled("sorted(range(10**5), key=lambda x: -x)");
    let mut run = Run::new(&program.unwrap(), Limits::default());
    assert!(matches!(run.work(10_000), Progress::Working { .. }));
    assert!((10_000..300_000).contains(&run.work_done()), "{}", run.work_done());
}

#[test]
fn what_is_not_supported_is_refused_by_name_and_line() {
    let refused = [
        ("with f: pass", "`with`"),
        ("import numpy", "`numpy`"),
        ("import time; time.time()", "module `time`"),
        ("from random import choice; choice([1])", "`random.choice`"),
        ("from os import *; getcwd()", "`os.getcwd`"),
        ("f(4 / 2)", "use `//`"),
        ("f('ab'[1:])", "pass a position"),
        ("ﬁ = 1", "`ﬁ`"),
        ("open('in.txt')", "Files"),
        ("math.sin(1)", "`math.sin`"),
        ("'a'.title()", "`.title`"),
        ("'\\N{DASH}'", "\\N{…}"),
        ("1000 is int('1000')", "`is`"),
        ("x = []; x.append(x); print(x)", "contains itself"),
        ("f('a')", "whole number"),
        ("print(1, file=2)", "`print`"),
        ("sys.stdin.read(); sys.stdin.buffer.read()", "two different streams"),
    ];
    for (statements, name) in refused {
        let error = failure(&format!("{ENDLESS}{statements}"), SMALL);
        assert_eq!((&error.kind, error.line), (&DiagnosticKind::Unsupported, 3), "{error}");
        assert!(error.message.contains(name), "{error}");
    }
}

#[test]
fn a_function_whose_value_changes_is_not_a_table() {
    let source = "k = 1\ndef f(n): return k if n == 0 else f(n - 1)\nf(2)\nk = 2\nf(2)";
    assert!(failure(source, SMALL).message.contains("gave 1 before and gives 2 now"));
}

#[test]
fn a_small_cache_is_refused_only_if_forgetting_could_be_seen() {
    let source =
        "@lru_cache(2)\ndef f(m):\n SEEN\n return m and f(m - 1)\nfor n in range(5): print(f(n))";
    assert_eq!(finished(&source.replace("SEEN", "pass")).entry_count(), 5);
    assert_eq!(
        failure(&source.replace("SEEN", "print(m)"), SMALL).kind,
        DiagnosticKind::Unsupported
    );
}

#[test]
fn a_table_that_is_to_be_matched_needs_a_function_with_few_axes() {
    let four = "def f(a, b, c, d): return f(a - 1, b - 1, c - 1, d - 1)";
    for source in ["print(1)", four, "def show(n):\n if n: show(n - 1)"] {
        assert_eq!(no_table(source).kind, DiagnosticKind::NoTable);
    }
}

#[test]
fn our_limits_are_told_from_the_faults_of_a_program() {
    for ours in ["import numpy", "for mask in range(1 << 70): pass", "[0] * 10**10"] {
        assert!(failure(ours, SMALL).is_ours(), "{ours}");
    }
    let changes_size = "d = {1: 1}\nfor k in d: d[k + 1] = 1";
    for theirs in ["1 +", "[][0]", "[][1 << 70]", &format!("{ENDLESS}f(5)"), changes_size] {
        assert!(!failure(theirs, SMALL).is_ours(), "{theirs}");
    }
}

#[test]
fn long_and_deep_text_is_refused_on_a_small_stack() {
    let check = || {
        let chains =
            ["(", "[)", "-", "not ", "1+", "a.", "2**", "lambda a,b:", "1 if 1 else ", "f(", "f'{"];
        for link in chains {
            let kind = kind_of(&format!("{}1", link.repeat(1500)));
            assert_eq!(kind, DiagnosticKind::Limit(Limit::Nesting), "{link}");
        }
        assert_eq!(kind_of(&"#".repeat(66_000)), DiagnosticKind::Limit(Limit::Length));
        let deepest = format!("{}1{}", "abs(".repeat(98), ")".repeat(98));
        assert_eq!(finished(&deepest).answer_text().unwrap(), "1");
        let branches = format!("if 0: 0\n{}else: print(2)", "elif 0: 0\n".repeat(1900));
        assert_eq!(finished(&branches).output(), "2\n");
        finished("x = []\nfor _ in range(300000): x = [x]");
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(check).unwrap().join().unwrap();
}

#[test]
fn inputs_may_make_a_program_long() {
    let source = format!("sum([{}])", "-3, 5, ".repeat(20_000));
    let mut run =
        Run::new(&compile_with_inputs(&source, TableChoice::None).unwrap(), Limits::default());
    run.finish().unwrap();
    assert_eq!(run.answer_text().unwrap(), "40000");
}

#[test]
fn a_list_is_refused_before_it_makes_a_long_move() {
    let error = failure("a = [0] * 5_000_000\na.append(0)", Limits::default());
    assert_eq!((error.line, error.message.as_str()), (2, "This value is too large to work with."));
}
