mod judges;
mod typed;

use dp::listing::{Stage, source};
use runner::Limits;
use runner::python::mutants;
use serde_json::{from_value, json};

use super::{Checking, FirstWrong, Verdict, menu};
use crate::listing::{Language, ProblemCode};
use crate::problems::program::library::{self, Entry};
use crate::problems::program::{Definition, Instance};
use crate::session::Action;
use crate::state::Field;
use crate::tasks::write::Ruling;
use crate::testing;
use crate::testing::cpython::python;

/// Each follows a line `# ? problem | ruling | mistake | first wrong cell`, where `*` is anything.
const PROGRAMS: &str = include_str!("programs.py");

/// Gives the last line that each program prints, or its error.
const SCRIPT: &str = r#"
import contextlib, io, json, sys
results = []
for source in json.load(sys.stdin):
    try:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(source, {"__name__": "__main__", "List": list})
        results.append(printed.getvalue().splitlines()[-1].split()[-1])
    except (Exception, SystemExit) as error:
        results.append(repr(error))
json.dump(results, sys.stdout)
"#;

fn last_words(programs: &[String]) -> Vec<String> {
    from_value(python(SCRIPT, &json!(programs))).unwrap()
}

fn pasted(code: &str) -> Instance {
    Instance::example(Definition::new(code).unwrap())
}

fn finish(checking: &mut Checking) -> usize {
    std::iter::from_fn(|| checking.progress().map(|_| checking.work())).count()
}

fn verdict(problem: Entry, instance: Instance) -> Verdict {
    let mut checking = Checking::new(problem, instance);
    finish(&mut checking);
    checking.verdict.unwrap()
}

fn every_problem() -> impl Iterator<Item = Entry> {
    menu().into_iter().flat_map(|(_, entries)| entries)
}

fn as_loops(problem: Entry) -> String {
    let solution = Instance::example(problem.definition()).solve_within(Limits::default()).unwrap();
    source(solution.listings(Language::Python).lines(Stage::Table).unwrap())
}

#[track_caller]
fn assert_right(problem: Entry, code: &str) {
    let report = verdict(problem, pasted(code)).report;
    assert_eq!(report.ruling, Ruling::Passed, "{} {:?}\n{code}", report.spoken(), report.remark);
}

/// For a changed copy of the problem's program, whose cells therefore mean the same.
fn assert_is_wrong(cell: &FirstWrong, problem: Entry) {
    let theirs = Instance { definition: problem.definition(), ..cell.instance.clone() };
    let solved = |it: &Instance| it.solve_within(Limits::default());
    let (Ok(own), Ok(right)) = (solved(&cell.instance), solved(&theirs)) else { return };
    let (own, right) = (own.recording(), right.recording());
    assert_eq!(own.name(cell.entry), cell.name);
    let twin = right.twin(own, cell.entry).unwrap();
    assert_ne!(own.value(cell.entry), right.value(twin), "{}", cell.instance.program().text);
}

#[test]
fn each_problems_own_program_and_its_loops_are_right() {
    for problem in every_problem() {
        assert_right(problem, problem.source);
        assert_right(problem, &as_loops(problem));
    }
}

#[test]
fn a_mutant_is_wrong_on_an_input_where_cpython_agrees() {
    let swaps = [("max(", "min("), ("min(", "max("), (" + ", " - "), ("[i - 1]", "[i]")];
    let (mut pairs, mut total, mut named) = (Vec::new(), 0, 0);
    for problem in every_problem() {
        let (recursion, loops) = (problem.source, as_loops(problem));
        let changed = mutants(recursion).into_iter().step_by(5).map(|it| it.apply(recursion));
        let swapped = swaps.iter().filter_map(|(old, new)| {
            loops.rsplit_once(old).map(|(before, after)| format!("{before}{new}{after}"))
        });
        let programs: Vec<String> =
            [recursion.into()].into_iter().chain(changed).chain(swapped).collect();
        let answers = last_words(&programs);
        let wrong = programs.iter().zip(&answers).filter(|(_, answer)| **answer != answers[0]);
        for (code, _) in wrong {
            let Verdict { report, smallest, first_wrong } = verdict(problem, pasted(code));
            total += 1;
            if let Some(cell) = first_wrong {
                assert_is_wrong(&cell, problem);
                named += 1;
            }
            assert_eq!(
                report.ruling,
                Ruling::Failed,
                "{} {:?}\n{code}",
                report.spoken(),
                report.remark
            );
            let (own, theirs) = (smallest.unwrap_or(pasted(code)), report.counterexample.unwrap());
            pairs.extend([own.program().text, theirs.program().text]);
        }
    }
    assert!(total > 100 && 3 * named > total, "{named} of {total}");
    for (programs, answers) in pairs.chunks(2).zip(last_words(&pairs).chunks(2)) {
        assert_ne!(answers[0], answers[1], "{}", programs[0]);
    }
}

#[test]
fn programs_get_their_ruling_their_mistake_and_their_first_wrong_cell() {
    let mut faults = Vec::new();
    for program in PROGRAMS.split("# ? ").skip(1) {
        let (header, code) = program.split_once('\n').unwrap();
        let expected: Vec<&str> = header.split(" | ").collect();
        let Verdict { report, first_wrong, .. } =
            verdict(library::find(expected[0]).unwrap(), pasted(code));
        let ruling = match report.ruling {
            Ruling::Passed => "right",
            Ruling::Unknown => "unmarked",
            Ruling::Failed | Ruling::NotRun => "wrong",
        };
        let mistake = report.mistake.map_or("-", |it| it.name());
        let found = [ruling, mistake, first_wrong.as_ref().map_or("-", |it| &it.name)];
        println!(
            "{header}\n  {} {:?}",
            report.spoken(),
            report.remark.as_ref().map(|it| it.plain())
        );
        if expected[1..].iter().zip(found).any(|(wanted, found)| !["*", found].contains(wanted)) {
            faults.push(format!("{header}, not {found:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn new_inputs_change_the_verdict_without_another_search() {
    let problem = library::find("knapsack").unwrap();
    let instance = pasted(PROGRAMS.split("# ? ").nth(1).unwrap().split_once('\n').unwrap().1);
    let mut checking = Checking::new(problem, instance.clone());
    finish(&mut checking);
    let first = checking.verdict().unwrap();
    assert_eq!(first.report.headline, "Your code gives 9 here. The answer should be 7.");
    assert!(first.report.spoken().ends_with("Which way should c count on line 5?"));

    let smallest = first.smallest.clone().unwrap();
    checking.follow(problem, &smallest);
    assert!(checking.verdict().is_none());
    assert_eq!(finish(&mut checking), 1);
    assert!(checking.verdict().unwrap().smallest.is_none());

    checking.follow(problem, &instance.with(2, dp::Datum::Int(3)));
    finish(&mut checking);
    assert_eq!(
        checking.verdict().unwrap().first_wrong.as_ref().unwrap().instance.values,
        smallest.values
    );
}

#[test]
fn the_page_goes_to_the_first_wrong_write() {
    let code = PROGRAMS.split("# ? ").nth(1).unwrap().split_once('\n').unwrap().1;
    let mut session = testing::open("#/code?solves=knapsack");
    session.reduce(Action::Type(Field::Program, code.into()));
    testing::finish(&mut session);
    session.reduce(Action::ShowFirstWrong);
    testing::finish(&mut session);
    assert_eq!(testing::screen(&session).derivation.unwrap().headline.unwrap(), "dp[4] becomes 6");
}

#[test]
fn a_program_that_cannot_be_marked_is_told_what_the_problem_gives_and_asks_for() {
    let remark = |id, code| {
        let report = verdict(library::find(id).unwrap(), pasted(code)).report;
        assert_eq!(report.ruling, Ruling::Unknown);
        report.remark.unwrap().plain()
    };
    let listing = remark("lis", "def lis(nums):\n    return sorted(nums)");
    assert!(listing.contains("prints “[") && listing.contains("one number, here"), "{listing}");
    let unmatched = remark("floyd-warshall", "def shortest(grid):\n    return grid");
    assert!(unmatched.contains("start (the vertex to leave from)"), "{unmatched}");
}

#[test]
fn a_count_may_be_given_modulo_a_judges_number() {
    let code = |step: &str| {
        format!("n = 100\na, b = 0, 1\nfor _ in range(n):\n    a, b = b, {step}\nprint(a)")
    };
    let problem = every_problem().find(|it| it.id == "fibonacci").unwrap();
    assert_right(problem, &code("(a + b) % (10**9 + 7)"));
    let wrong = verdict(problem, pasted(&code("a + b % (10**9 + 7)")));
    assert_ne!(wrong.report.ruling, Ruling::Passed);
}
