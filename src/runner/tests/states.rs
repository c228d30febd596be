//! Tables whose states are of any number and kind, and memos of any shape.

use dp::{CallRecording, Combine, Detail, Recording};
use itertools::Itertools;

use super::{corpus, ended, under_cpython};
use crate::Run;
use crate::runtime::Repr;

fn names(run: &Run) -> Vec<String> {
    (0..run.entry_count()).map(|entry| run.name(entry)).collect()
}

#[test]
fn any_state_gives_cpythons_output_and_explained_cells() {
    let programs = corpus(include_str!("corpus/states.py"));
    let mut unexplained = Vec::new();
    for (source, (output, error)) in programs.iter().zip(under_cpython(&programs)) {
        let run = ended(source);
        assert_eq!((&run.failure, run.output(), &*error), (&None, output, ""), "{source}");
        assert!(run.entry_count() > 2 && names(&run).iter().all_unique(), "{source}");
        assert_eq!(run.findings(), [], "{source}");
        for entry in 0..run.entry_count() {
            let explanation = run.explain(entry, Detail::Full);
            if !explanation.is_complete || explanation.reads.is_empty() != (run.depth(entry) == 0) {
                unexplained.push(format!("{}\n{source}", run.name(entry)));
            }
            assert_eq!(run.entry(&run.key(entry)), Some(entry), "{source}");
        }
    }
    assert!(unexplained.is_empty(), "{}", unexplained.join("\n"));
}

#[test]
fn a_cell_has_the_value_that_cpython_gives_for_its_name() {
    let definitions = [
        (
            "def f(n, a):\n a.append(n)\n b, c = [], []\n return n and f(n - 1, b) + f(n - 1, c) + len(c)",
            "f(4, [])",
        ),
        ("def f(s, k): return k if not s else f(s[1:], k + 1) * 2 + f(s[2:], k)", "f('ab-c', 0)"),
        (
            "def f(a, b, c, d, e):\n return a and f(a - 1, c, b, not d, e + 'x') + b + d",
            "f(3, 1, 2, True, '')",
        ),
        ("def f(a):\n if not a: return 0\n return a.pop() + f(a[:]) + f(a[1:])", "f([1, 2, 3, 4])"),
        (
            "def f(m): return m % 7 + (m > 5 and f(m >> 9))",
            "f(1 << 69), f(1 << 60), f((1 << 60) + 1)",
        ),
        ("def f(x): return repr(x) if x < 2 else f(x - 1) + f(x / 2) + f(x > 2)", "f(4)"),
    ];
    for (definition, calls) in definitions {
        let run = ended(&format!("{definition}\n{calls}"));
        let asked = names(&run).iter().map(|name| format!("print(repr({name}))\n")).join("");
        let ours = (0..run.entry_count()).map(|it| run.value(it).repr() + "\n").join("");
        assert_eq!(under_cpython(&[format!("{definition}\n{asked}")])[0].0, ours, "{definition}");
    }
}

#[test]
fn nodes_with_equal_values_are_told_apart() {
    let run = ended(
        "class TreeNode:\n def __init__(self, val, *children): self.val, self.children = val, children\n\
         def f(node): return node.val + sum(f(child) for child in node.children)\n\
         f(TreeNode(3, TreeNode(3), TreeNode(4, TreeNode(3))))",
    );
    assert_eq!(names(&run), ["f(node 3 #2)", "f(node 3 #3)", "f(node 4)", "f(node 3)"]);
    assert_eq!((run.dialect().math)(&run.name(0)).to_string(), "f(node 3 #2)");
}

#[test]
fn numbers_rise_along_an_axis_whatever_their_type() {
    let run = ended(
        "@cache\ndef f(x, k): return 0\nfor x in 2, -inf, 0.5, None, -3, 2.0, 10**30: f(x, 0)",
    );
    let labels = run.parameters().remove(0).labels.concat();
    assert_eq!(labels.iter().map(Repr::repr).join(" "), format!("None -inf -3 0.5 2 1{:030}", 0));
}

#[test]
fn a_running_best_in_the_memo_starts_from_what_was_there() {
    let run = ended(
        "m = [0] + [99] * 3\ndef f(n):\n if m[n] < 99: return m[n]\n for k in range(n):\n  \
         m[n] = min(m[n], f(k) + (n - k) ** 2)\n return m[n]\nf(3)",
    );
    let explanation = run.explain(3, Detail::Full);
    let values = explanation.terms.iter().map(|term| term.value.repr()).join(" ");
    assert_eq!((explanation.combine, &*values), (Combine::Min, "99 9 5 3"));
}

#[test]
fn a_call_that_got_a_second_value_is_not_explained() {
    let run = ended(
        "k = [0]\ndef f(n):\n k[0] += 1\n return k[0] if n == 0 else max(f(0), f(0), 9)\nprint(f(1))",
    );
    assert_eq!((run.output(), run.reads(1)), ("9\n".into(), None));
}

#[test]
fn a_call_that_finds_anothers_result_says_whose_it_is() {
    let definition = "def f(n, k, memo={}):\n if n in memo:\n  return memo[n]\n if n == 0: return True\n \
        if f(n - 1, K, memo):\n  memo[n] = True\n  return True\n";
    for (k, lender) in [("k", "an earlier call"), ("k + 1", "f(1, 1)")] {
        let run = ended(&(definition.replace('K', k) + "f(1, 1), f(1, 2)"));
        let explanation = run.explain(run.entry_count() - 1, Detail::Full);
        assert_eq!(explanation.comment.unwrap(), format!("Line 3 returns what {lender} stored."));
    }
}

#[test]
fn a_result_that_is_read_back_is_placed_where_it_was_stored() {
    let source = "m = {}\ndef f(n):\n if n < 2: return n\n if n not in m:\n  \
        m[n] = max(f(n - 1), f(n - 2))\n return m[n]\nf(3)";
    let explanation = ended(source).explain(3, Detail::Full);
    assert_eq!(explanation.span.text(source), "m[n] = max(f(n - 1), f(n - 2))");
}
