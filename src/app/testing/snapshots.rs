//! What a spread of links shows, says, asks and exports. A refactoring changes none of it.

use std::fmt::Write;

use dp::CallCounter;
use dp::text::joined;

use super::{open, screen};
use crate::export::tests::variants;
use crate::export::worksheet::{self, Prefilled};
use crate::export::{FileKind, export, svg};
use crate::session::{Action, Seek};
use crate::tasks::fill::Response;

const LINKS: [(&str, &str); 20] = [
    ("game_opening", "#/game"),
    ("game_empty", "#/game?step=0"),
    ("game_diagonal", "#/game?nums=4,7,2,9,5&step=12"),
    ("game_negative", "#/game?nums=-3,4,-8,-1&step=9&by=cell"),
    ("game_ahead_of_the_fill", "#/game?step=5&cell=0,3"),
    ("game_asking", "#/game?step=7&pause=1&asking=1"),
    ("game_asking_a_move", "#/game?step=10&move=1&pause=1&asking=1"),
    ("game_tie", "#/game?nums=4,7,2,9,5&step=end&move=3&other=1"),
    ("game_one_row", "#/game?step=8&more=row"),
    ("game_recursion", "#/game?view=recursion&call=9"),
    ("game_memoised", "#/game?nums=1,5,2,4,6&view=recursion&memo=1&call=12&open=1"),
    ("game_challenge", "#/game?view=challenge&played=L&table=1"),
    ("game_practice", "#/game?nums=4,7,2,9,5&view=practice&progress=1.2_3a.b.xx"),
    ("series_opening", "#/series"),
    ("series_needed", "#/series?n=3&p=0.6&step=9&by=cell&axes=needed&show=percent"),
    ("series_rounded", "#/series?n=3&p=1/7&show=decimal&cell=0,0"),
    ("series_base", "#/series?n=2&cell=2,0"),
    ("series_recursion", "#/series?n=3&view=recursion&call=15"),
    ("series_simulate", "#/series?n=3&view=simulate&games=AB"),
    ("series_practice", "#/series?view=practice&seed=1"),
];

/// The status, the derivation as the panel words it, and the call counts.
pub fn explained(link: &str) -> String {
    let screen = screen(&open(link));
    let mut text = format!("{}\n", screen.status);
    if let Some(derivation) = &screen.derivation {
        writeln!(text, "{}\n{}", derivation.heading(), derivation.meaning.plain()).unwrap();
        for term in &derivation.terms {
            let result = term.result();
            writeln!(text, "{}: {} → {result} {:?}", term.label, term.working(), term.fate)
                .unwrap();
        }
        let reason = derivation.reason.as_ref().map(|reason| reason.plain());
        writeln!(text, "{reason:?}\n{:?}", derivation.in_full()).unwrap();
    }
    let problem = &*screen.problem;
    let cost = problem.cost().or_else(|| CallCounter::default().work(problem, usize::MAX)).unwrap();
    text + &format!("{} calls on {} cells\n", cost.calls, cost.cells)
}

pub fn exported(link: &str, kind: FileKind) -> String {
    let session = open(link);
    let exported = export(&screen(&session), session.state.place(), kind);
    format!("{:?}\n{}", exported.caveat, exported.text.unwrap())
}

#[test]
fn screens() {
    for (name, link) in LINKS {
        insta::assert_snapshot!(name, explained(link) + &exported(link, FileKind::Svg), link);
    }
}

#[test]
fn exports() {
    let links = [("game", "#/game?nums=-3,4,8&step=6"), ("series", "#/series?n=2&p=0.6")];
    for (name, link) in links {
        let kinds = [FileKind::Tikz, FileKind::Tabular, FileKind::Html, FileKind::Csv];
        let files = joined(kinds.map(|kind| exported(link, kind)), "\n");
        insta::assert_snapshot!(format!("{name}_exports"), files, link);
    }
}

#[test]
fn large_tables() {
    let row = format!("#/game?nums={}", joined((0..60).map(|k| k * 37 % 23 - 9), ","));
    let links = [
        ("game", format!("{row}&step=1500&cell=10,30")),
        ("series", "#/series?n=200&p=0.9&score=3-90".into()),
    ];
    for (name, link) in links {
        let text = explained(&link) + &exported(&link, FileKind::Tabular);
        insta::assert_snapshot!(format!("{name}_large"), text);
    }
}

#[test]
fn growth_charts() {
    for (name, link) in [("game", "#/game"), ("series", "#/series")] {
        let chart = screen(&open(link)).problem.cost_notes().growth.unwrap().chart();
        insta::assert_snapshot!(format!("{name}_growth"), svg::document(&chart));
    }
}

#[test]
fn worksheets() {
    for name in ["game", "series"] {
        let variants = variants(&format!("#/{name}"), 1);
        let sheets = variants.sheets();
        let text =
            format!("{}\n{}", worksheet::pages(sheets, Prefilled::Partly), worksheet::keys(sheets));
        insta::assert_snapshot!(format!("{name}_worksheet"), text);
    }
}

#[test]
fn questions_in_order_with_their_hints_and_answers() {
    for name in ["game", "series"] {
        let mut session = open(&format!("#/{name}?view=practice&seed=7"));
        let mut text = String::new();
        while let Some(question) = session.quiz().unwrap().question {
            let problem = screen(&session).problem;
            let hints = question.hints(&*problem).map(|hint| hint.plain());
            writeln!(text, "{}\n  {}", question.prompt(&*problem), hints.join("\n  ")).unwrap();
            session.reduce(Action::Answer(Response::GiveUp));
            writeln!(text, "  {}", session.feedback.as_ref().unwrap().message()).unwrap();
        }
        insta::assert_snapshot!(format!("{name}_questions"), text);
    }
}

#[test]
fn every_step_in_words() {
    for (name, link) in
        [("game", "#/game?step=0&pause=1"), ("series", "#/series?n=2&step=0&by=cell")]
    {
        let (mut session, mut text) = (open(link), String::new());
        while session.can_seek(Seek::Next) {
            session.reduce(Action::Seek(Seek::Next));
            let label = session.timeline().unwrap().label;
            writeln!(text, "{label} | {}", screen(&session).status).unwrap();
        }
        insta::assert_snapshot!(format!("{name}_steps"), text);
    }
}
