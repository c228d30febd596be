//! Every problem of the library reads like a textbook, and stays true.

use std::collections::BTreeSet;

use dp::text::{Emphasis, words};
use dp::{Cell, Math, Piece, Reveal, Table};
use itertools::Itertools;
use runner::python::{math_of, mutants};
use runner::{Doc, Symbols};
use serde_json::json;

use super::{Definition, library, pasted, samples, solved};
use crate::link::packing::pack;
use crate::problems::common::{Picture, Wording};
use crate::testing::formulas::{assert_true, parameters};
use crate::testing::open;

const SIGNS_OF_PYTHON: [&str; 12] =
    ["[", "==", "!=", "**", "%", "_", "<<", "&", "^", "\"", "'", " else "];
const WORDS_OF_PYTHON: [&str; 12] =
    ["len", "range", "int", "sum", "any", "all", "not", "in", "True", "False", "inf", "None"];

fn has_python(math: &Math) -> bool {
    let text: String = math.flattened().into_iter().map(Piece::text).join(" ");
    let is_code = |piece: &&Piece| WORDS_OF_PYTHON.contains(&piece.text().trim());
    SIGNS_OF_PYTHON.iter().any(|sign| text.contains(sign)) || math.flattened().iter().any(is_code)
}

fn names(math: &Math) -> Vec<String> {
    let names = math.flattened().into_iter().filter(|it| matches!(it, Piece::Name(_)));
    names.map(|it| it.text().into()).collect()
}

#[test]
fn no_card_has_python_or_a_name_that_it_does_not_explain() {
    let mut faults = BTreeSet::new();
    for entry in library::ALL {
        let solution = solved(entry.id, &[]);
        let mut recurrence = solution.plan().recurrence;
        assert!(recurrence.code.is_empty() && solution.plan().shows_bases, "{}", entry.id);
        let mut known = names(&recurrence.head);
        known.extend(recurrence.glossary.iter().flat_map(|(symbol, _)| names(symbol)));
        known.extend(recurrence.definitions.iter().map(|it| it.0[0].text().into()));
        let terms = recurrence.cases.iter().flat_map(|case| &case.terms).filter(|it| it.repeats);
        // A loop's variables are single letters.
        let looped = terms.flat_map(|term| &term.conditions).flat_map(names);
        known.extend(looped.filter(|name| name.len() == 1 && name != "n"));
        for part in recurrence.parts_mut() {
            if has_python(part) || names(part).iter().any(|name| !known.contains(name)) {
                faults.insert(format!("{}: {part}", entry.id));
            }
        }
        faults.extend(solution.givens().helpers);
        for slip in mutants(entry.source) {
            if ["[", "len(", "**", "<<", "_"].iter().any(|sign| slip.words.contains(sign)) {
                faults.insert(format!("{}: {}", entry.id, slip.words));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_working_has_python_and_each_problem_says_why() {
    let mut faults = BTreeSet::new();
    for entry in library::ALL {
        let mut whys = 0;
        for solution in samples(entry).into_iter().take(3).map(|it| it.solve().unwrap()) {
            for cell in solution.schedule().cells() {
                let derivation = solution.derive(cell);
                let formulas = derivation.terms.iter().map(|term| &term.formula);
                for formula in formulas.chain(&derivation.finish) {
                    let numbers = formula.numbers().unwrap_or_default();
                    if has_python(&formula.math())
                        || words(&numbers).any(|it| WORDS_OF_PYTHON.contains(&it))
                    {
                        faults.insert(format!("{}: {} {numbers}", entry.id, formula.symbols()));
                    }
                }
                let Some(why) = derivation.reason.clone().filter(|_| !derivation.is_base()) else {
                    continue;
                };
                let (emphasis, question) = why.runs()[0];
                let is_question = question.starts_with("Why") && question.ends_with('?');
                let is_unfilled =
                    why.plain().split('{').skip(1).any(|it| it.starts_with(char::is_alphabetic));
                assert!(emphasis == Emphasis::Strong && is_question && !is_unfilled, "{why:?}");
                assert_eq!(derivation.showing(Reveal::Numbers).reason, None);
                whys += 1;
            }
        }
        faults.extend((whys == 0).then(|| format!("{} never says why", entry.id)));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Each symbol is read as one thing, which is its code in brackets.
#[test]
fn a_notation_keeps_every_cell_true() {
    let mut jobs = Vec::new();
    for entry in library::ALL {
        let outline = &entry.definition().outline;
        let mut symbols = outline.symbols.clone();
        let shown = symbols.0.iter().map(|it| it.shown.to_string());
        assert!(shown.chain(outline.axes.clone()).all_unique(), "{}", entry.id);
        for symbol in &mut symbols.0 {
            let code = symbol.code.to_string();
            let is_loose = code.contains(" in ")
                || outline.recurrence.text().contains(&format!("where {code} ="));
            let [open, close] =
                ["(", ")"].map(|it| Piece::Sign(if is_loose { "" } else { it }.into()));
            symbol.shown = Math([vec![open], symbol.code.0.clone(), vec![close]].concat());
            symbol.words.clear();
        }
        let in_words =
            [(" ∈ ", " in "), (", otherwise ", " else "), ("true", "True"), ("false", "False")];
        let text = symbols.recurrence(&outline.recurrence).text();
        let text = in_words.iter().fold(text, |text, (shown, code)| text.replace(shown, code));
        for solution in samples(entry).into_iter().take(3).map(|it| it.solve().unwrap()) {
            let cells = solution.schedule().cells().into_iter();
            let moments =
                cells.map(|cell| json!([parameters(&solution, cell), null])).collect_vec();
            jobs.push(json!([solution.instance.program().text, text, moments]));
        }
    }
    assert_true(jobs);
}

#[test]
fn a_symbol_stands_only_for_a_whole_expression() {
    for (line, code, shown) in [
        (
            "a + b as s",
            "max(a + b, a + b * c, c - a + b) < a + b",
            "max(s, a + b × c, c − a + b) < s",
        ),
        ("x as y", "x + x[0] + self.x + x(1)", "y + x[0] + self.x + x(1)"),
        ("a[i] as a_i", "a[j + 1] + a[a[0]] + a[1:] + a[q]", "aⱼ₊₁ + a[a₀] + a[1:] + a[q]"),
        ("a[i - 1] as a_i", "a[j - 1] + a[j] + a[2 * j - 1]", "aⱼ + a[j] + a[2×j−1]"),
        ("a[i] as b(n - i)", "a[j + 1] + a[j]", "b(n − (j+1)) + b(n − j)"),
        ("g[i][i] as d_i", "g[j][j] + g[j][k]", "dⱼ + g[j][k]"),
        ("S == 0 as S = ∅", "v == 0 or S == 0 or S == 0 + v", "v = 0 or S = ∅ or S = 0 + v"),
        ("(a) as b", "f(a) + (a)", "f(a) + b"),
        (" as b", "a in b", "a in b"),
    ] {
        let symbols = Symbols::of(&Doc::read(&format!("Write: {line}")));
        let respelt = symbols.math(&math_of(code)).to_string();
        assert_eq!(respelt, shown);
    }
}

#[test]
fn a_broken_or_greedy_line_does_no_harm() {
    let nested = math_of(&format!("{}0{}", "a[".repeat(60), "]".repeat(60)));
    for line in
        ["a[i] as i i i i", "a[ as _{", "] as _", "a[i] as _{_{i", "[i as i,", "a[i] as é_é"]
    {
        let shown = Symbols::of(&Doc::read(&format!("Write: {line}"))).math(&nested);
        assert!(shown.flattened().len() < 1_000, "{line}");
    }
}

#[test]
fn a_link_with_a_programs_released_text_opens_its_table() {
    let source = library::find("lis").unwrap().source.replace("L(", "rise(");
    let is_new = |line: &&str| ["Write:", "Why:", "Formerly:"].iter().any(|it| line.contains(it));
    let released = source.lines().filter(|line| !is_new(line)).join("\n");
    let session = open(&format!("#/dp?src={}", pack(&released)));
    let problem = session.problem().unwrap();
    assert_eq!(problem.derive(problem.goal()).heading(), "rise(6) = 4");
}

#[test]
fn edited_code_shows_through_its_symbol() {
    let source = library::find("knapsack").unwrap().source;
    let edited = source.replace("if weights[i - 1] > w:", "if weights[i - 1] + weights[i] > w:");
    let text = Definition::new(&edited).unwrap().recurrence().text();
    assert!(text.contains("if wᵢ + weights[i] > w"), "{text}");
}

#[test]
fn a_why_is_about_its_own_cell() {
    let knapsack = solved("knapsack", &[]);
    let why = |i, j| knapsack.derive(Cell::new(i, j)).reason.unwrap().plain();
    assert_eq!(why(3, 3), "Why only one option? Item 3 weighs 4, and there is room for only 3.");
    assert!(
        why(3, 7)
            .starts_with("Why row 2? Item 3 can be taken only once. Taking it leaves room for 3,")
    );
    assert_eq!(why(0, 7), "No items, no value.");
    let jobs = solved("interval-scheduling", &[]);
    assert_eq!(jobs.derive(Cell::new(0, 5)).terms[1].working(), "7 + OPT(1) = 7 + 2");
}

#[test]
fn arguments_are_shown_by_name_and_stay_numbers() {
    let source = "@cache\ndef f(S, t):\n    '''Headline: {S} {t} {t + 1}\n    Show: S as set\n    \
        Show: t as ['without', 'with']'''\n    return 1 + f(S & S - 1, t + 1) if S else 0\nf(10, 0)";
    let solution = pasted(source).solve().unwrap();
    let cells = solution.schedule().cells();
    let names = cells.iter().map(|cell| solution.name(*cell)).collect_vec();
    assert_eq!(names, ["f(∅, 2)", "f({3}, with)", "f({1, 3}, without)"]);
    let goal = solution.derive(solution.goal());
    assert_eq!(goal.headline.unwrap(), "{1, 3} without 1");
    assert_eq!(goal.terms[0].working(), "1 + f({3}, with) = 1 + 1");
    assert_eq!(solution.arguments(solution.goal()).unwrap()[0].machine(), "10");
}
