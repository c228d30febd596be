//! Programs written by hand give what CPython gives.

use dp::{Detail, Recording};

use super::{compare, compiled, corpus, finished};
use crate::TableChoice;
use crate::python::compile;
use crate::{Limits, Progress, Run};

pub const SOLUTIONS: &str = include_str!("corpus/solutions.py");
pub const STATEMENTS: &str = include_str!("corpus/statements.py");

pub fn assert_all_agree(programs: &[String]) {
    let refusals = compare(programs, Limits::default());
    assert!(refusals.is_empty(), "{}", refusals.join("\n\n"));
}

#[test]
fn expressions_agree() {
    let lines = include_str!("corpus/expressions.py").lines().filter(|line| !line.is_empty());
    assert_all_agree(&lines.map(|line| format!("print({line})")).collect::<Vec<_>>());
}

#[test]
fn statements_agree() {
    assert_all_agree(&corpus(STATEMENTS));
}

#[test]
fn exceptions_agree() {
    assert_all_agree(&corpus(include_str!("corpus/exceptions.py")));
}

#[test]
fn what_changes_during_a_loop_is_seen_as_in_cpython() {
    let programs = corpus(include_str!("corpus/changes.py"));
    assert_all_agree(&programs);
}

#[test]
fn logarithms_and_powers_of_round_numbers_agree() {
    let lines = [
        "[log(b**k, b) for b in range(2, 40) for k in range(12)]",
        "[(ceil(log2(2**k + d)), floor(log10(10**k))) for k in range(1, 70) for d in (-1, 0, 1)]",
        "[10**-k for k in range(330)], [10.0**k for k in range(23)], [b**-3 for b in range(1, 99)]",
        "[(k**3) ** (1 / 3) for k in range(99)], [0.6**k for k in range(99)], 2**0.5, (-2.0) ** 3",
        "[exp(k) for k in range(-20, 20)], exp(-inf), exp(-800), log(inf), log(nan), log(5e-324)",
        "[x**y for x in (1.0, 0.5, 2.0, inf, -inf, nan, -1.0) for y in (0, inf, -inf, nan, 3, -3)]",
        "0.0**0, (-0.0) ** 3, 0.0**inf, 2.0**-1074, 0.5**2000",
        "exp(710)",
        "10.0**309",
    ];
    assert_all_agree(&lines.map(|line| format!("print({line})")));
}

#[test]
fn solutions_agree() {
    assert_all_agree(&corpus(SOLUTIONS));
}

#[test]
fn a_program_prints_the_same_with_no_table() {
    for source in [corpus(SOLUTIONS), corpus(STATEMENTS)].concat() {
        let programs = [compiled(&source), compile(&source, TableChoice::None)];
        let [with, without] = programs.map(|program| {
            let mut run = Run::new(&program.unwrap(), Limits::default());
            (run.finish().is_ok(), run.output(), run.entry_count())
        });
        assert_eq!(without, (with.0, with.1, 0), "{source}");
    }
}

#[test]
fn every_cell_of_every_solution_is_explained() {
    for source in corpus(SOLUTIONS) {
        let run = finished(&source);
        assert!(run.entry_count() > 0, "{source}");
        for cell in 0..run.entry_count() {
            let explanation = run.explain(cell, Detail::Full);
            assert!(explanation.is_complete, "{} in\n{source}", run.name(cell));
            assert_eq!(explanation.value, run.value(cell));
            assert_eq!(explanation.reads, run.reads(cell).unwrap());
            assert!(
                explanation
                    .terms
                    .iter()
                    .flat_map(|term| &term.reads)
                    .all(|read| explanation.reads.contains(read))
            );
        }
    }
}

#[test]
fn pausing_and_explaining_along_the_way_changes_nothing() {
    for source in corpus(SOLUTIONS) {
        let mut run = Run::new(&compiled(&source).unwrap(), Limits::default());
        while let Progress::Working { cells, .. } = run.work(50) {
            if cells > 0 {
                run.explain(cells - 1, Detail::Full);
            }
        }
        assert_eq!(run.output(), finished(&source).output(), "{source}");
    }
}

#[test]
fn collecting_garbage_keeps_what_is_in_use() {
    let source = "
class Box:
    def __init__(self, n): self.items = {str(n) * 3: [Fraction(n, 7), 10**30 + n]}
def counter(n):
    box = Box(n)
    return lambda: box.items
@cache
def f(n):
    return ((), 'x') if n == 0 else (f(n - 1)[0][-3:] + (2**70 + n,), str(n) + 'y')
kept, lazy = [], ((k, [k] * 3) for k in range(10**6))
for n in range(20000):
    cycle = [counter(n), next(lazy), f(n % 500)]
    cycle.append(cycle)
    if n % 4000 == 1: kept.append(cycle)
print([(c[0](), c[1], c[2]) for c in c_all] if (c_all := kept) else 0)";
    let tight = Limits { memory: 1 << 20, ..Limits::default() };
    assert_eq!(compare(&[source.into()], tight), Vec::<String>::new());
}

#[test]
fn a_brief_explanation_is_the_full_one_without_its_words() {
    for source in corpus(SOLUTIONS) {
        let run = finished(&source);
        for cell in 0..run.entry_count() {
            let (mut full, mut brief) =
                (run.explain(cell, Detail::Full), run.explain(cell, Detail::Brief));
            (full.comment, full.outer) = (None, None);
            for term in &mut full.terms {
                term.label = None;
            }
            for term in full.terms.iter_mut().chain(&mut brief.terms) {
                term.formula.clear();
            }
            assert_eq!(brief, full, "{source}");
        }
    }
}
