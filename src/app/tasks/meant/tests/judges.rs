//! Programs that read standard input.

use super::*;
use crate::problems::{game, series};

/// Each follows a line `# ? problem | standard input | "right", a mistake, or why there is no mark`.
const JUDGES: &str = include_str!("judges.py");

fn given(code: &str, stdin: &str) -> Instance {
    Instance { stdin: stdin.into(), ..pasted(code) }
}

fn judges() -> impl Iterator<Item = (Entry, Instance, &'static str)> {
    JUDGES.split("# ? ").skip(1).map(|program| {
        let (header, code) = program.split_once('\n').unwrap();
        let parts: Vec<&str> = header.split(" | ").collect();
        (library::find(parts[0]).unwrap(), given(code, &parts[1].replace('/', "\n")), parts[2])
    })
}

/// What CPython prints last for a program and its standard input.
fn answer(instance: &Instance) -> String {
    let setup = format!("import io, sys\nsys.stdin = io.StringIO({:?})\n", &*instance.stdin);
    last_words(&[setup + &instance.program().text]).remove(0)
}

#[test]
fn a_judges_program_is_marked_only_where_its_format_is_certain() {
    for (problem, own, expected) in judges() {
        let Verdict { report, smallest, .. } = verdict(problem, own.clone());
        let remark = report.remark.as_ref().unwrap().plain();
        let said = format!("{} {remark}\n{}", report.spoken(), own.definition.source);
        match report.ruling {
            Ruling::Passed => assert_eq!(expected, "right", "{said}"),
            Ruling::Unknown => assert!(expected != "right" && remark.contains(expected), "{said}"),
            _ => {
                assert_eq!(report.mistake.unwrap().name(), expected, "{said}");
                let theirs = report.counterexample.unwrap();
                assert_ne!(answer(&smallest.unwrap_or(own)), answer(&theirs), "{said}");
            }
        }
    }
}

#[test]
fn a_program_that_is_never_right_is_shown_a_failure_without_a_mark() {
    let report =
        verdict(library::find("fibonacci").unwrap(), given("print(int(input()) + 1000)", "5"))
            .report;
    assert_eq!((report.ruling, report.counterexample), (Ruling::Unknown, None));
    assert!(report.finding.unwrap().plain().starts_with("Suppose that standard input is n. On n"));
}

#[test]
fn the_listings_of_the_first_two_tabs_are_marked_as_they_stand() {
    let listed = [
        (library::GAME, game::PROGRAMS, "3, 9, 1, 2", ("max(left", "min(left")),
        (library::SERIES, series::PROGRAMS, "4 3/5 3-1", ("win + loss", "win - loss")),
    ];
    for (problem, programs, stdin, (old, new)) in listed {
        let listings = programs.listings(Language::Python);
        let ruling = |code: &str, stdin| verdict(problem, given(code, stdin)).report.ruling;
        for stage in Stage::ALL {
            let code = source(listings.lines(stage).unwrap());
            assert_eq!([stdin, ""].map(|it| ruling(&code, it)), [Ruling::Passed; 2], "{code}");
        }
        let code = source(listings.lines(Stage::Memoised).unwrap());
        assert_eq!(ruling(&code.replace(old, new), stdin), Ruling::Failed);
    }
}

#[test]
fn the_page_takes_the_standard_input_that_fails() {
    let (_, own, _) = judges().nth(1).unwrap();
    let mut session = testing::open("#/code?solves=knapsack");
    session.reduce(Action::Type(Field::Program, own.definition.source.clone()));
    session.reduce(Action::Type(Field::Stdin, format!("{}\n", own.stdin)));
    testing::finish(&mut session);
    let headline = &session.meant().unwrap().verdict().unwrap().report.headline;
    assert_eq!(headline, "Your code gives 9 here. The answer should be 7.");
    session.reduce(Action::ShowFirstWrong);
    testing::finish(&mut session);
    assert_eq!(testing::screen(&session).derivation.unwrap().headline.unwrap(), "dp[4] becomes 6");

    session.reduce(Action::ShowSmallest);
    testing::finish(&mut session);
    assert!(session.fields.text(Field::Stdin).starts_with("1 "));
    let verdict = session.meant().unwrap().verdict().unwrap();
    assert!(verdict.report.ruling == Ruling::Failed && verdict.smallest.is_none());
}

#[test]
fn a_table_that_outlives_its_case_is_not_called_right() {
    let program = |before: &str, within: &str| {
        format!(
            "{before}for _ in range(int(input())):\n{within}    a, b = input(), input()\n    \
             for i in range(len(a)):\n        for j in range(len(b)):\n            \
             dp[i + 1][j + 1] = max(dp[i + 1][j + 1], dp[i][j + 1], dp[i + 1][j], dp[i][j] + (a[i] == b[j]))\n    \
             print(dp[len(a)][len(b)])\n"
        )
    };
    let table = "dp = [[0] * 40 for _ in range(40)]\n";
    let checked = |code: String| verdict(library::find("lcs").unwrap(), given(&code, "1\nabc\nac"));
    assert_eq!(checked(program("", &format!("    {table}"))).report.ruling, Ruling::Passed);
    let kept = checked(program(table, ""));
    assert_eq!(kept.report.ruling, Ruling::Failed);
    let two = kept.smallest.unwrap();
    assert_ne!(answer(&two), answer(&given(&program("", &format!("    {table}")), &two.stdin)));
}
