//! The working that is shown must be true as it is written, and the picture must agree with it.

use dp::scene::Focus;
use dp::text::joined;
use dp::{Cell, Combine, Derivation, Fate, Formula, Table, Token};
use serde_json::{from_value, json};

use super::{Solution, every_entry, pasted, python, samples, solved};
use crate::testing::{open, screen};

/// A value for `f(0)`, and what any later `f(i)` does.
const AWKWARD: [(&str, &str); 34] = [
    ("1", "return f(i - 1) ** 2 - 5"),
    ("-2", "return (0 - i) ** 2 * f(i - 1) % 7 - 9"),
    ("-3", "return f(i - 1) // 2 - f(i - 1) % 5"),
    ("-3", "return -f(i - 1) - -2"),
    ("-3", "return max(-5, -f(i - 1), abs(f(i - 1) - 9))"),
    ("Fraction(5, 2)", "return f(i - 1) / p"),
    ("Fraction(5, 2)", "return p / f(i - 1) + f(i - 1) ** 2"),
    ("Fraction(-7, 2)", "return f(i - 1) % p + f(i - 1) // p"),
    ("Fraction(5, 2)", "return f(i - 1) / [p, p][i % 2] ** i"),
    ("3", "return f(i - 1) and 5"),
    ("0", "return f(i - 1) or i"),
    ("3", "return f(i - 1) and f(0) and i"),
    ("True", "return not f(i - 1) or all(f(k) for k in range(i))"),
    ("1", "return sum((f(k) for k in range(i)), 10)"),
    ("1", "return sum((f(k) for k in range(i)), start=10) % 7"),
    ("1", "return sum([f(k) for k in range(i)], -4)"),
    ("2", "return prod(f(k) for k in range(i)) + 1"),
    ("2", "return f(0) * sum(f(k) for k in range(i) if k != 1)"),
    ("2", "return f(i - 1) - max([f(0), i]) - len((f(0),))"),
    ("2", "return 1 + min(f(i - 1), f(0)) * 3"),
    ("2", "x = f(i - 1)\nx += i & 2\nreturn x"),
    ("2", "x = 3\nx += f(i - 1) > 2\nreturn x"),
    ("2", "x = 3\nx += f(i - 1) or 1\nreturn x"),
    ("2", "x = f(i - 1)\nx *= i + 1 if i else 0\nreturn x"),
    ("2", "x = 9\nx -= f(i - 1) - i\nreturn x * x"),
    ("2", "x = f(i - 1) - 7\nreturn x ** 2 % 11"),
    ("2", "x = f(i - 1) + 1 if i > 1 else 0\nreturn 2 * x"),
    ("2", "t = 0\nfor k in range(i):\n    t = (t + 3 * f(k)) % 5\nreturn t"),
    ("2", "return 2 ** (f(i - 1) % 5) + (i == 2)"),
    ("10**30", "return (f(i - 1) * 7 + 1) % 1000003 + 10**30"),
    ("10**30", "return 10**62 // f(i - 1)"),
    ("0.1", "return f(i - 1) / 3 + 0.2"),
    ("'a-b'", "return f(i - 1) + '*'"),
    ("[-1]", "return f(i - 1) + [i]"),
];

fn awkward(first: &str, body: &str) -> Solution {
    let body = body.replace('\n', "\n    ");
    let start = "p = Fraction(2, 5)\n@cache\ndef f(i):\n    if i == 0:\n        return";
    pasted(&format!("{start} {first}\n    {body}\nprint(f(3))")).solve().unwrap()
}

fn library() -> impl Iterator<Item = Solution> {
    every_entry().flat_map(|entry| samples(entry).into_iter().take(4)).map(|it| it.solve().unwrap())
}

/// The line with numbers in it, unless they are kept back.
fn in_numbers(formula: &Formula) -> Option<String> {
    let has_names = formula.0.iter().any(|it| matches!(it, Token::Operand { .. }));
    match formula.numbers() {
        Some(numbers) => Some(numbers.trim_start_matches("= ").into()),
        None => (!has_names).then(|| formula.symbols()),
    }
}

/// Each equation on screen, as its two sides.
fn equations(derivation: &Derivation) -> Vec<[String; 2]> {
    let (terms, value) = (&derivation.terms, derivation.value.as_ref().unwrap().text());
    let mut all: Vec<[String; 2]> =
        terms.iter().filter_map(|term| Some([in_numbers(&term.formula)?, term.result()])).collect();
    match (&derivation.finish, derivation.combine.joiner()) {
        (Some(finish), _) => all.extend(in_numbers(finish).map(|working| [working, value])),
        (None, Some(joiner)) => {
            let results = terms.iter().map(|term| format!("({})", term.result()));
            all.push([joined(results, &format!(" {joiner} ")), value]);
        }
        (None, None) => {
            let best = terms.iter().filter(|term| term.fate.is_best());
            let is_exact = derivation.combine != Combine::Any && !value.contains("a-b");
            if is_exact {
                all.extend(best.map(|term| [term.result(), value.clone()]));
            }
        }
    }
    all
}

#[test]
fn every_equation_holds_as_it_is_written() {
    let mut all = Vec::new();
    for solution in library().chain(AWKWARD.map(|(first, body)| awkward(first, body))) {
        for cell in solution.schedule().cells() {
            all.extend(equations(&solution.derive(cell)));
        }
    }
    assert!(all.len() > 5_000);
    let faults: Vec<String> = from_value(python(include_str!("working.py"), &json!(all))).unwrap();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn awkward_working_is_shown_in_full() {
    let last = |first, body| {
        let solution = awkward(first, body);
        let terms = solution.derive(solution.goal()).terms;
        joined(terms.iter().map(|term| term.working()), "; ")
    };
    assert_eq!(last("-3", "return f(i - 1) ** 2 - 13"), "f(2) ** 2 − 13 = 3 ** 2 − 13");
    assert_eq!(
        last("1", "return f(i - 1) ** 2 - 13 * i"),
        "f(2) ** 2 − 13 × i = 118 ** 2 − 13 × 3"
    );
    assert_eq!(last("-4", "return f(0) ** 2"), "f(0) ** 2 = (−4) ** 2");
    assert_eq!(last("Fraction(5, 2)", "return f(0) / p"), "f(0) / p = (5/2) / (2/5)");
    assert_eq!(last("1", "return sum((f(k) for k in (0, 1 % i)), 10)"), "f(0) = 1; f(1) = 12; 10");
    assert_eq!(last("2", "return prod(f(0) for k in (1, 2))"), "prod([f(0), f(0)]) = prod([2, 2])");
}

#[test]
fn the_winners_arrows_are_drawn_solid() {
    for solution in library() {
        for cell in solution.schedule().cells() {
            let derivation = solution.derive(cell);
            let arrows = Focus::of(&derivation, None).arrows;
            let kept = derivation.terms.iter().filter(|term| term.fate != Fate::Rejected);
            let mut read: Vec<Cell> = kept.flat_map(|term| term.reads.clone()).collect();
            let solid = arrows.iter().filter(|arrow| !arrow.is_rejected);
            let mut drawn: Vec<Cell> = solid.map(|arrow| arrow.source).collect();
            for cells in [&mut read, &mut drawn] {
                cells.sort();
                cells.dedup();
            }
            assert_eq!(drawn, read, "{} in {}", derivation.name, solution.instance.program().text);
        }
    }
}

#[test]
fn a_stage_explains_a_base_case_only_if_it_has_nothing_else() {
    for entry in every_entry() {
        let solution = solved(entry.id, &[]);
        let schedule = solution.schedule();
        for stage in 0..schedule.stages() {
            let ranks = schedule.stage_start(stage)..schedule.stage_start(stage + 1);
            let link = format!("#/dp?problem={}&step={}", entry.id, ranks.end);
            let explained = screen(&open(&link)).derivation.unwrap();
            let is_base = |rank| solution.reads(schedule.cell_at(rank)).is_empty();
            assert_eq!(schedule.stage_of(explained.cell), Some(stage), "{link}");
            assert!(!explained.is_base() || ranks.clone().all(is_base), "{link}");
        }
    }
    let round = screen(&open("#/dp?problem=floyd-warshall&step=48")).derivation.unwrap();
    assert_eq!(round.headline.unwrap(), "From 3 to 2 is 7 after 2 rounds");
}
