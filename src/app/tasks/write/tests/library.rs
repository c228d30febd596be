//! Every problem of the library: right functions pass, and wrong ones do not.

use std::collections::{BTreeSet, HashSet};

use dp::Datum;
use runner::Outline;
use runner::python::{Lexeme, MutantKind, Repr, TokenClass, code_lexemes, mutants};
use serde_json::{Value, json};

use super::super::{Brief, Level, MOST_INPUTS, Ruling};
use super::{check_at, early_fault, problem, reference, styles};
use crate::judge::Mistake;
use crate::problems::program::Instance;
use crate::problems::program::generate::Cases;
use crate::problems::program::library::{self, Entry};
use crate::testing::cpython::python;

/// The mutants that change no cell: the problem, the change, and why not.
const EQUIVALENT: &[(&str, &str, &str)] = &[
    (
        "rna-folding",
        "j - i <= loop → (j - i) < (loop)",
        "At j − i = loop the loop over partners is empty, and the cell copies a 0.",
    ),
    ("tree-independent-set", "W(c, 0) → W(c, -1)", "Any t but 1 leaves the vertex out."),
    ("tree-independent-set", "W(c, 0) → W(c, -1)", "The same, in the other case."),
];

const LEVELS: [Level; 2] = [Level::Cells, Level::Answers];

fn every_entry() -> impl Iterator<Item = Entry> {
    library::ALL.into_iter().chain([library::GAME, library::SERIES])
}

/// What `oracle.py` needs to judge `code` on one input.
fn job(instance: &Instance, level: Level, code: &str) -> Value {
    let outline = Outline::of(&instance.program().text).unwrap();
    let (text, span) = (&outline.source, outline.definition);
    let call = format!("solve(*{})", Datum::List(instance.values.to_vec()).repr());
    let call = (level == Level::Answers).then_some(call);
    json!([text[..span.start], span.text(text), text[span.end..], outline.name, code, call])
}

/// Asserts that CPython finds each job as right, or as wrong, as is claimed.
fn assert_under_cpython(claims: &[(Value, bool)]) {
    let jobs: Vec<&Value> = claims.iter().map(|(job, _)| job).collect();
    let found = python(include_str!("oracle.py"), &json!(jobs));
    let found: Vec<bool> = serde_json::from_value(found).unwrap();
    assert_eq!(found.len(), claims.len());
    for ((job, is_right), found) in claims.iter().zip(found) {
        assert_eq!(*is_right, found, "{job:#}");
    }
}

/// Each solution in a file, with its problem and the rest of its heading. No problem is left out.
fn solutions(file: &'static str) -> Vec<(&'static str, &'static str, &'static str)> {
    let read = |part: &'static str| {
        let (heading, code) = part.split_once('\n').unwrap();
        (heading.split(':').next().unwrap(), heading, code)
    };
    let all: Vec<_> = file.split("## ").skip(1).map(read).collect();
    let ids: BTreeSet<&str> = all.iter().map(|(id, ..)| *id).collect();
    assert_eq!(ids, every_entry().map(|entry| entry.id).collect());
    all
}

fn assert_all_pass(file: &'static str, level: Level) {
    let mut faults = Vec::new();
    for (id, _, code) in solutions(file) {
        let report = check_at(&problem(id), level, code);
        if report.ruling != Ruling::Passed || report.mistake.is_some() {
            faults.push(format!("{id}: {} {:?}", report.spoken(), report.error));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn differently_written_right_functions_pass() {
    assert_all_pass(include_str!("right.py"), Level::Cells);
}

#[test]
fn right_solutions_with_other_subproblems_pass() {
    assert_all_pass(include_str!("solve.py"), Level::Answers);
}

#[test]
fn each_program_passes_in_every_style_and_no_hollow_one_does() {
    let mut faults = Vec::new();
    for (entry, level) in every_entry().flat_map(|entry| LEVELS.map(|level| (entry, level))) {
        let problem = problem(entry.id);
        for (style, code) in styles::right(&reference(&problem, level)) {
            let fault = early_fault(&problem, level, &code);
            faults.extend(fault.map(|fault| format!("{} {level:?} {style}: {fault}", entry.id)));
        }
        for (style, code) in styles::hollow(&reference(&problem, level)) {
            if check_at(&problem, level, &code).ruling != Ruling::Failed {
                faults.push(format!("{} {level:?} {style} does not fail", entry.id));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_brief_holds_every_name_and_convention_that_a_solution_needs() {
    for (entry, level) in every_entry().flat_map(|entry| LEVELS.map(|level| (entry, level))) {
        let problem = problem(entry.id);
        let reference = reference(&problem, level);
        let brief = Brief::new(&reference);
        let names: Vec<&str> = brief.inputs.iter().map(|(name, _)| name.as_str()).collect();
        assert_eq!(names, reference.input_names());
        assert!(brief.inputs.iter().all(|(_, words)| words.is_some()), "{}", entry.id);
        assert!(brief.problem.is_some() && brief.example.is_some(), "{}", entry.id);
        // A student's code runs with the lines that are shown, and no others.
        let given = if level == Level::Cells { reference.given.as_str() } else { "" };
        assert_eq!(brief.prepared.unwrap_or_default().1, given);

        let code = styles::solution(entry.source, level);
        let is_infinity = |it: &Lexeme| it.class == TokenClass::Builtin && it.text == "inf";
        let told = brief.goal.plain() + &brief.problem.unwrap().plain();
        let says_what_to_return = told.contains("no way, it is inf") || told.contains("−1 if");
        assert_eq!(code_lexemes(&code).iter().any(is_infinity), says_what_to_return, "{told}");
    }
}

#[test]
fn each_usual_wrong_idea_fails_where_cpython_says_it_is_wrong() {
    let (mut claims, mut survivors) = (Vec::new(), Vec::new());
    for (id, idea, code) in solutions(include_str!("wrong.py")) {
        let report = check_at(&problem(id), Level::Answers, code);
        match (&report.counterexample, report.mistake) {
            (Some(instance), Some(Mistake::WRONG_VALUE)) => {
                claims.push((job(instance, Level::Answers, code), false));
            }
            _ => survivors.push(format!("{idea}: {} {:?}", report.spoken(), report.error)),
        }
    }
    assert_eq!(survivors, [""; 0]);
    assert_under_cpython(&claims);
}

/// Whether a name says only what the run did, or else is that of the change that was planted.
fn is_fair(named: Mistake, planted: MutantKind) -> bool {
    let planted = match planted {
        MutantKind::WrongItem => Mistake::OFF_BY_ONE,
        other => other.into(),
    };
    [
        planted,
        Mistake::CYCLE,
        Mistake::ENDLESS,
        Mistake::ERROR,
        Mistake::NO_VALUE,
        Mistake::OUT_OF_RANGE,
        Mistake::WRAPS,
        Mistake::WRONG_VALUE,
    ]
    .contains(&named)
}

/// Returns the mutants that pass, once CPython has agreed with every verdict.
fn surviving_mutants(level: Level) -> Vec<(&'static str, String)> {
    let (mut claims, mut survivors, mut misnamed) = (Vec::new(), Vec::new(), Vec::new());
    for entry in every_entry() {
        let problem = problem(entry.id);
        for mutant in mutants(entry.source) {
            let code = styles::solution(&mutant.apply(entry.source), level);
            let report = check_at(&problem, level, &code);
            let change = format!("{} → {}", mutant.span.text(entry.source), mutant.replacement);
            if report.ruling == Ruling::Passed {
                let drawn = (0..20).map(|seed| Instance::random(&problem, seed));
                claims.extend(drawn.map(|instance| (job(&instance, level, &code), true)));
                survivors.push((entry.id, change));
                continue;
            }
            let instance = report.counterexample.as_ref().expect(&change);
            assert_eq!(instance.check(), Ok(()));
            assert!(level == Level::Answers || report.marked.is_some(), "{}: {change}", entry.id);
            assert!(report.question.as_ref().unwrap().plain().ends_with('?'), "{change}");
            if !is_fair(report.mistake.unwrap(), mutant.kind) {
                misnamed.push(format!("{}: {change} is {:?}", entry.id, report.mistake));
            }
            claims.push((job(instance, level, &code), false));
        }
    }
    assert!(misnamed.is_empty(), "{misnamed:#?}");
    assert_under_cpython(&claims);
    survivors
}

#[test]
fn each_mutant_is_caught_and_rightly_named_or_changes_no_cell() {
    let known: Vec<_> = EQUIVALENT.iter().map(|(id, change, _)| (*id, (*change).into())).collect();
    assert_eq!(surviving_mutants(Level::Cells), known);
}

#[test]
fn each_mutant_is_caught_or_changes_no_answer() {
    let known: Vec<_> = EQUIVALENT.iter().map(|(id, change, _)| (*id, (*change).into())).collect();
    assert_eq!(surviving_mutants(Level::Answers), known);
}

#[test]
fn inputs_keep_the_rules_and_never_repeat() {
    for entry in every_entry() {
        let inputs = Cases::new(&entry.definition());
        let mut seen = HashSet::new();
        for instance in inputs.take(MOST_INPUTS) {
            assert_eq!(instance.check(), Ok(()));
            assert!(seen.insert(format!("{:?}", instance.values)), "{}", entry.id);
        }
        assert!(seen.len() > 30, "{}", entry.id);
    }
}

#[test]
fn only_the_last_hint_shows_code_and_it_has_blanks() {
    for entry in every_entry() {
        let problem = problem(entry.id);
        let hints = Brief::new(&reference(&problem, Level::Cells)).hints;
        let [choices, reads, blanks] = &hints[..] else { panic!("{}", entry.id) };
        assert_eq!((&choices.code, &reads.code), (&None, &None));
        assert!(reads.words.plain().contains(" reads "));
        let code = blanks.code.as_deref().unwrap();
        assert!(code.contains("___") && !code.contains('#'), "{code}");
        assert_eq!(check_at(&problem, Level::Cells, code).ruling, Ruling::Failed, "{code}");
        assert_eq!(Brief::new(&reference(&problem, Level::Answers)).hints[1..], hints);
    }
}

#[test]
fn a_long_failing_input_is_no_headline_and_has_plain_fractions() {
    let own = styles::solution(library::find("viterbi").unwrap().source, Level::Cells);
    let report =
        check_at(&problem("viterbi"), Level::Cells, &own.replace("row[s] *", "move[s][r] *"));
    let said = report.remark.unwrap().plain();
    assert!(report.headline.len() < 50 && said.contains("move") && !said.contains("Fraction"));
}

#[test]
fn trying_every_path_or_tour_is_slow() {
    let assert_slow = |id, code| {
        let said = check_at(&problem(id), Level::Answers, code).spoken();
        assert!(said.contains("grows faster than it must"), "{said}");
    };
    let paths = "def solve(n, edges):\n    def go(u):\n        \
        return max([0] + [w + go(v) for a, v, w in edges if a == u])\n    \
        return max(map(go, range(n)))";
    assert_slow("dag-path", paths);
    let tours = "def solve(dist):\n    def go(v, left):\n        \
        return min((dist[v][u] + go(u, left - {u}) for u in left), default=dist[v][0])\n    \
        return go(0, set(range(1, len(dist))))";
    assert_slow("tsp", tours);
}
