//! Every problem of the library: right functions pass, and wrong ones do not.

use std::collections::{BTreeSet, HashSet};
use std::io::Write;
use std::process::{Command, Stdio};

use dp_python::outline::{Outline, mutants};
use serde_json::{Value, json};

use super::super::inputs::Inputs;
use super::super::{Brief, Level, MOST_INPUTS, Outcome};
use super::{check, check_at, reference};
use crate::problems::program::Instance;
use crate::problems::program::library::{self, Entry};

/// The mutants that change no cell: the problem, the change, and why not.
const EQUIVALENT: &[(&str, &str, &str)] = &[(
    "rna-folding",
    "j - i <= loop → (j - i) < (loop)",
    "At j − i = loop the loop over partners is empty, and the cell copies a 0.",
)];

fn every_entry() -> impl Iterator<Item = Entry> {
    library::ALL.into_iter().chain([library::GAME, library::SERIES])
}

/// What `oracle.py` needs to judge `code` on one input.
fn job(instance: &Instance, code: &str) -> Value {
    let outline = Outline::of(&instance.program().text).unwrap();
    let (text, span) = (&outline.source, outline.definition);
    json!([text[..span.start], span.text(text), code, text[span.end..], outline.name])
}

/// Asserts that CPython finds each job as right, or as wrong, as is claimed.
fn assert_under_cpython(claims: &[(Value, bool)]) {
    let jobs: Vec<&Value> = claims.iter().map(|(job, _)| job).collect();
    let mut python = Command::new("python3")
        .args(["-c", include_str!("oracle.py")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("python3 is installed");
    python.stdin.take().unwrap().write_all(&serde_json::to_vec(&jobs).unwrap()).unwrap();
    let found: Vec<bool> =
        serde_json::from_slice(&python.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(found.len(), claims.len());
    for ((job, is_right), found) in claims.iter().zip(found) {
        assert_eq!(*is_right, found, "{job:#}");
    }
}

#[test]
fn differently_written_right_functions_pass() {
    let mut untested: BTreeSet<&str> = every_entry().map(|entry| entry.id).collect();
    let mut faults = Vec::new();
    for variant in include_str!("right.py").split("## ").skip(1) {
        let (id, code) = variant.split_once('\n').unwrap();
        untested.remove(id);
        let report = check(id, code);
        // Only the closed form for the match does more work for each cell as it grows.
        let is_slow = report.mistake.is_some() && !code.contains("comb(");
        if report.outcome != Outcome::Passed || is_slow {
            faults.push(format!("{id}: {} {:?}", report.spoken(), report.error));
        }
    }
    assert_eq!(faults, [""; 0]);
    assert_eq!(untested, BTreeSet::new());
}

#[test]
fn each_mutant_is_caught_or_changes_nothing() {
    let (mut claims, mut survivors) = (Vec::new(), Vec::new());
    for entry in every_entry() {
        let reference = reference(entry.id);
        for mutant in mutants(entry.source) {
            let changed = Outline::of(&mutant.apply(entry.source)).unwrap();
            let code = changed.definition.text(&changed.source);
            let report = check_at(&reference, Level::Cells, code);
            let change = format!("{} → {}", mutant.span.text(entry.source), mutant.replacement);
            if report.outcome == Outcome::Passed {
                let drawn = (0..20).map(|seed| Instance::random(&reference.definition, seed));
                claims.extend(drawn.map(|instance| (job(&instance, code), true)));
                survivors.push((entry.id, change));
                continue;
            }
            let instance = report.counterexample.as_ref().expect(&change);
            assert_eq!(instance.check(), Ok(()));
            assert!(report.marked.is_some(), "{}: {change}", entry.id);
            assert!(report.question.as_ref().unwrap().plain().ends_with('?'), "{change}");
            claims.push((job(instance, code), false));
        }
    }
    assert_under_cpython(&claims);
    let known: Vec<_> = EQUIVALENT.iter().map(|(id, change, _)| (*id, (*change).into())).collect();
    assert_eq!(survivors, known);
}

#[test]
fn inputs_keep_the_rules_and_never_repeat() {
    for entry in every_entry() {
        let inputs = Inputs::new(Instance::example(entry.definition()));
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
        let reference = reference(entry.id);
        let hints = Brief::new(&reference, Level::Cells).hints;
        let [choices, reads, blanks] = &hints[..] else { panic!("{}", entry.id) };
        assert_eq!((&choices.code, &reads.code), (&None, &None));
        assert!(reads.words.plain().contains(" reads "));
        let code = blanks.code.as_deref().unwrap();
        assert!(code.contains("___") && !code.contains('#'), "{code}");
        assert_eq!(check_at(&reference, Level::Cells, code).outcome, Outcome::Failed, "{code}");
        assert_eq!(Brief::new(&reference, Level::Answers).hints[1..], hints);
    }
}
