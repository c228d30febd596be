//! The bugs that Your code points out, and the right programs that it leaves alone.

use dp::listing::{Stage, source};
use dp::{Finding, FindingKind};
use itertools::Itertools;

use super::paste;
use crate::listing::{Language, ProblemCode};
use crate::problems::program::{Instance, library};
use crate::session::{Action, Field, Session};
use crate::testing::{finish, open, screen};

const FALLING: &str = "\
ways = [1, 1, 0, 0, 0, 0]
ways[5] = ways[0] + ways[1]
for i in range(4, 1, -1):
    ways[i] = ways[i - 2] + ways[i - 1]
print(ways[4])
";

const FORGETFUL: &str = "\
def f(n):
    memo = {}
    if n not in memo:
        memo[n] = n if n < 2 else f(n - 1) + f(n - 2)
    return memo[n]
print(f(10))
";

fn pasted(text: &str) -> Session {
    let mut session = open("#/code");
    paste(&mut session, Field::Program, text);
    finish(&mut session);
    session
}

/// The one finding of a program that is pasted untidily, with the session gone to its entry.
fn followed(text: &str) -> (Session, Finding) {
    let mut session = pasted(&format!("```python\n{text}```").replace('\n', "\r\n"));
    let finding = session.findings().into_iter().exactly_one().unwrap();
    session.reduce(Action::ShowEntry(finding.entry.unwrap()));
    (session, finding)
}

#[test]
fn a_finding_in_loops_leads_to_its_write_and_goes_once_mended() {
    let (mut session, finding) = followed(FALLING);
    assert_eq!(finding.kind, FindingKind::EarlyRead);
    assert_eq!(finding.span.text(&session.state.code.text), "ways[i - 2]");
    assert_eq!(screen(&session).derivation.unwrap().name, "ways[4]");
    assert_eq!(session.state.place().step, 2);

    paste(&mut session, Field::Program, &FALLING.replace("4, 1, -1", "2, 5"));
    assert_eq!(session.findings(), []);
}

#[test]
fn a_finding_in_a_memo_leads_to_its_call_and_goes_once_mended() {
    let (mut session, finding) = followed(FORGETFUL);
    assert_eq!(finding.kind, FindingKind::UnusedMemo);
    assert_eq!(finding.span.text(&session.state.code.text), "f(n - 2)");
    assert_eq!(screen(&session).derivation.unwrap().name, "f(2)");
    assert_eq!(session.state.place().step, 3);

    let mended = format!("memo = {{}}\n{}", FORGETFUL.replace("    memo = {}\n", ""));
    paste(&mut session, Field::Program, &mended);
    assert_eq!(session.findings(), []);
}

#[test]
fn no_listing_of_the_library_has_a_finding() {
    for entry in library::ALL.into_iter().chain([library::GAME, library::SERIES]) {
        let definition = entry.definition();
        let drawn = (0..4).map(|seed| Instance::exercise(&definition, seed));
        for instance in drawn.chain([Instance::example(definition.clone())]) {
            let listings = instance.solve().unwrap().listings(Language::Python);
            for stage in [Stage::Memoised, Stage::Table] {
                let text = source(listings.lines(stage).unwrap());
                let session = pasted(&text);
                assert_eq!(session.program_diagnostic(), None, "{text}");
                let has_writes = session.program().unwrap().writes().is_some();
                assert_eq!(has_writes, stage == Stage::Table, "{text}");
                assert_eq!(session.findings(), [], "{text}");
            }
        }
    }
}

/// The knapsack's loop is wrong only for the problem that it is meant to solve.
#[test]
fn no_example_has_a_finding() {
    for index in 0..open("#/code").state.examples().len() {
        let mut session = open("#/code");
        session.reduce(Action::Example(index));
        finish(&mut session);
        assert!(session.printed().unwrap().answer.is_some(), "{index}");
        assert_eq!(session.findings(), [], "{index}");
    }
}
