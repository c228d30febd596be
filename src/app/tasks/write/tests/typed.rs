//! The task in Java and in C++.

use itertools::Itertools;
use runner::Language::{self, Cpp, Java};

use super::super::Brief;
use super::super::typing::declared;
use super::*;

const RIGHT: &str = include_str!("right.java");

/// Each follows a line `// ? problem level verdict`.
const STYLES: &str = include_str!("styles.txt");

fn cases(all: &str) -> impl Iterator<Item = (&str, &str)> {
    all.split("// ? ").skip(1).map(|case| case.split_once('\n').unwrap())
}

fn task(id: &str, level: Level, language: Language) -> Rc<Reference> {
    Reference::new(problem(id), level).unwrap().in_language(language).into()
}

fn translated(java: &str, language: Language) -> String {
    let words = [
        ("Math.", ""),
        (".length()", ".size()"),
        (".length", ".size()"),
        (".charAt", ".at"),
        ("(var ", "(auto "),
        ("!signs[sign].equals(", "signs[sign] != ("),
        (".equals(", " == ("),
        ("Integer.MAX_VALUE", "INT_MAX"),
    ];
    let words = words.iter().filter(|_| language == Cpp);
    words.fold(java.into(), |text: String, (old, new)| text.replace(old, new))
}

/// At the harder level the function gets a memo, and `solve` hands it the inputs.
fn solution(id: &str, text: &str, level: Level, language: Language) -> String {
    let (body, answer) = text.split_once("// solve\n").unwrap();
    let (body, answer) = (translated(body, language), translated(answer, language));
    let cells = task(id, Level::Cells, language);
    let (signature, typing) = (cells.signature(), cells.typing.as_ref().unwrap());
    // These were written against the released names.
    let name = cells.accepted_names()[0];
    let signature = signature.replace(&format!(" {}(", cells.function()), &format!(" {name}("));
    if level == Level::Cells {
        return format!("{signature}\n{body}}}");
    }
    let (axes, cell) = (&cells.definition.outline.axes, &typing.cell);
    let key =
        axes.iter().fold("0".into(), |key: String, axis| format!("({key}) * 600 + {axis} + 99"));
    let (inputs, made): (Vec<_>, Vec<_>) = typing.globals.iter().partition(|it| it.is_input);
    let (memo, has, this, end) = match language {
        Java => ("Map<Integer, Double> memo = new HashMap<>()", "containsKey", "this.", ""),
        _ => ("public: map<int, double> memo", "count", "this->", ";"),
    };
    let room = if language == Java { "new int[300]" } else { "vector<int>(300)" };
    let is_row = |ty: &str| ty == "int[]" || ty == "vector<int>";
    let fields = inputs.iter().map(|it| format!("{};", declared(it))).join(" ")
        + &made
            .iter()
            .filter(|it| is_row(&it.ty))
            .map(|it| format!("{} = {room};", declared(it)))
            .join(" ");
    let value = format!(
        "work({}){}",
        axes.join(", "),
        if cell.starts_with("bool") { " ? 1.0 : 0.0" } else { " * 1.0" }
    );
    let (store, found) = match language {
        Java => (format!("memo.put(key, {value})"), "(double) memo.get(key)"),
        _ => (format!("memo[key] = {value}"), "memo[key]"),
    };
    let found =
        if cell.starts_with("bool") { format!("{found} > 0") } else { format!("({cell}) {found}") };
    format!(
        "class Solution {{ {memo}; {fields}\n{}\n{body}}}\n\
         {signature} int key = {key}; if (!memo.{has}(key)) {store}; return {found}; }}\n\
         {} {}\n{answer}}} }}{end}",
        signature.replace(&format!(" {name}("), " work("),
        task(id, level, language).signature(),
        inputs.iter().map(|it| format!("{this}{0} = {0};", it.name)).join(" "),
    )
}

/// To solve CYK whole, code must first take the grammar's text apart.
fn is_written(id: &str, level: Level) -> bool {
    level == Level::Cells || id != "cyk"
}

fn assert_all_right(level: Level, language: Language) {
    let written = cases(RIGHT).filter(|(id, _)| is_written(id, level));
    let mut faults = written.filter_map(|(id, text)| {
        let code = solution(id, text, level, language);
        Some(format!("{id}: {}", early_fault_against(task(id, level, language), &code)?))
    });
    assert_eq!(faults.join("\n"), "");
}

#[test]
fn every_problem_has_a_right_solution_here() {
    let problems = crate::tasks::meant::menu().into_iter().flat_map(|(_, entries)| entries);
    let ids = problems.map(|entry| entry.id).sorted().dedup().collect_vec();
    assert_eq!(cases(RIGHT).map(|(id, _)| id).sorted().collect_vec(), ids);
}

#[test]
fn right_java_passes() {
    assert_all_right(Level::Cells, Java);
    assert_all_right(Level::Answers, Java);
}

#[test]
fn right_cpp_passes() {
    assert_all_right(Level::Cells, Cpp);
    assert_all_right(Level::Answers, Cpp);
}

#[test]
fn right_code_passes_under_todays_names_too() {
    for ((id, text), language) in cases(RIGHT).flat_map(|case| [(case, Java), (case, Cpp)]) {
        let task = task(id, Level::Cells, language);
        let code = super::former_names::renamed(&solution(id, text, Level::Cells, language), &task);
        assert_eq!(early_fault_against(task, &code), None, "{code}");
    }
}

#[test]
fn wrong_code_fails() {
    let swaps =
        [("max(", "min("), ("min(", "max("), (") + ", ") - "), ("||", "&&"), (" + ", " - ")];
    for ((id, text), language) in cases(RIGHT).flat_map(|case| [(case, Java), (case, Cpp)]) {
        let (body, answer) = text.split_once("// solve").unwrap();
        let (old, new) = swaps.iter().find(|(old, _)| body.contains(old)).unwrap();
        let wrong = format!("{}// solve{answer}", body.replace(old, new));
        for level in [Level::Cells, Level::Answers].into_iter().filter(|it| is_written(id, *it)) {
            let code = solution(id, &wrong, level, language);
            let report = check_against(task(id, level, language), &code);
            assert_eq!(
                report.ruling,
                Ruling::Failed,
                "{} {:?}\n{code}",
                report.spoken(),
                report.error
            );
        }
    }
}

#[test]
fn each_style_gets_its_verdict() {
    let mut faults = cases(STYLES).filter_map(|(head, code)| {
        let (id, level, verdict) = head.splitn(3, ' ').collect_tuple().unwrap();
        let level = if level == "cells" { Level::Cells } else { Level::Answers };
        let report = check_against(task(id, level, Language::detect(code)), code);
        let said = report.finding.as_ref().map(|it| it.plain());
        let is_met = match (verdict.strip_prefix("right"), report.ruling) {
            (Some(""), Ruling::Passed) => said.is_none(),
            (Some(but), Ruling::Passed) => said.is_some_and(|it| it.contains(&but[6..])),
            (None, Ruling::Failed) => report.mistake.unwrap().name().contains(verdict),
            (_, ruling) => (verdict, ruling) == ("no mark", Ruling::Unknown),
        };
        (!is_met)
            .then(|| format!("{head}: {} {:?} {:?}", report.spoken(), report.mistake, report.error))
    });
    assert_eq!(faults.join("\n"), "");
}

#[test]
fn the_brief_is_in_the_students_language() {
    let starter = |id, level, language| task(id, level, language).starter();
    assert_eq!(starter("fibonacci", Level::Cells, Cpp), "long long F(int i) {\n    \n}");
    assert!(starter("series", Level::Answers, Java).starts_with("double solve(int n, double p)"));
    assert!(
        starter("min-path", Level::Answers, Cpp)
            .starts_with("int solve(vector<vector<int>>& grid)")
    );
    let brief = Brief::new(&task("stone-game-7", Level::Cells, Java));
    assert_eq!(brief.inputs[0].0, "int[] nums");
    assert!(brief.prepared.unwrap().0.contains("int[] before"));
    assert!(
        Brief::new(&task("fewest-coins", Level::Cells, Cpp)).goal.plain().contains("1000000000")
    );
    for (id, _) in cases(RIGHT) {
        let blanks = Brief::new(&task(id, Level::Cells, Java)).hints.pop().unwrap().code.unwrap();
        assert!(blanks.ends_with("return ___;\n}") && blanks.contains("(___)"), "{blanks}");
    }
}
