//! What each library problem and some pasted programs show, say and ask.

use std::fmt::Write;

use dp::listing::Stage;
use dp::text::joined;

use super::snapshots::{explained, exported};
use super::{every_loop, named_programs, open, screen};
use crate::export::tests::variants;
use crate::export::worksheet::{self, Prefilled};
use crate::export::{FileKind, plan};
use crate::link::packing::pack;
use crate::listing::Language;
use crate::problems::program::library;
use crate::session::{Action, Seek};
use crate::tasks::fill::Response;
use crate::tasks::order;

const MOST_STEPS: usize = 25;
const MOST_QUESTIONS: usize = 8;

/// The first steps of a view, as they are spoken.
fn steps(link: &str) -> String {
    let (mut session, mut text) = (open(link), String::new());
    for _ in 0..MOST_STEPS {
        let label = session.timeline().map(|timeline| timeline.label).unwrap_or_default();
        writeln!(text, "{label} | {}", screen(&session).status).unwrap();
        if !session.can_seek(Seek::Next) {
            break;
        }
        session.reduce(Action::Seek(Seek::Next));
    }
    text
}

fn listings(link: &str) -> String {
    let Some(code) = open(link).code() else { return "None".into() };
    let listings = code.listings(Language::Python);
    let listing = |stage| listings.lines(stage).map_or("None".into(), dp::listing::source);
    joined([Stage::Plain, Stage::Memoised, Stage::Table].map(listing), "\n---\n")
}

/// Each with its hints, the reply to a wrong value, and the answer.
fn questions(link: &str) -> String {
    let (mut session, mut text) = (open(link), String::new());
    for _ in 0..MOST_QUESTIONS {
        let Some(question) = session.quiz().and_then(|quiz| quiz.question) else { break };
        let problem = screen(&session).problem;
        let hints = question.hints(&*problem).map(|hint| hint.plain());
        writeln!(text, "{}\n  {}", question.prompt(&*problem), hints.join("\n  ")).unwrap();
        for answer in [Response::Value("77".into()), Response::GiveUp] {
            session.reduce(Action::Answer(answer));
            let reply = session.feedback.as_ref().map(|feedback| feedback.message());
            writeln!(text, "  {}", reply.unwrap_or_default()).unwrap();
        }
    }
    text
}

fn costs(link: &str) -> String {
    let problem = screen(&open(link)).problem;
    let asked = order::questions(&*problem);
    joined(asked.map(|it| format!("{} {:?} {}", it.prompt, it.choices, it.reason)), "\n")
}

fn tour(link: &str) -> String {
    let session = open(link);
    if let Some(failure) = session.failure() {
        return failure;
    }
    let problem = screen(&session).problem;
    let cells = problem.schedule().cell_count();
    let cell_at = |rank| format!("{link}&step=end&cell={}", problem.schedule().cell_at(rank));
    let sections = [
        ("Recurrence", plan::latex(&problem.plan())),
        ("Stages", steps(link)),
        ("Cells", joined([0, cells / 2, cells - 1].map(|rank| explained(&cell_at(rank))), "\n")),
        ("Traceback", steps(&format!("{link}&step={cells}"))),
        ("End", explained(&format!("{link}&step=end"))),
        ("Table", exported(&format!("{link}&step=end"), FileKind::Csv).replace('\r', "")),
        ("Recursion", explained(&format!("{link}&view=recursion&memo=1&call=end"))),
        ("Code", listings(link)),
        ("Questions", questions(&format!("{link}&view=practice&seed=7"))),
        ("Costs", costs(link)),
    ];
    joined(sections.map(|(title, text)| format!("== {title}\n{}\n", text.trim_end())), "\n")
}

#[test]
fn library_problems() {
    for entry in library::ALL {
        let link = format!("#/dp?problem={}", entry.id);
        insta::assert_snapshot!(format!("library_{}", entry.id), tour(&link), &link);
    }
}

#[test]
fn pasted_programs() {
    for (name, source) in named_programs(include_str!("pasted.py")) {
        let link = format!("#/dp?src={}", pack(&source));
        insta::assert_snapshot!(format!("pasted_{name}"), tour(&link), &name);
    }
}

#[test]
fn tables_of_loops() {
    for (name, link) in every_loop() {
        let table = |step| exported(&format!("{link}step={step}"), FileKind::Csv).replace('\r', "");
        let mut text = joined(["0", "2", "end"].map(table), "\n");
        if name == "one_row" {
            let kinds = [FileKind::Svg, FileKind::Tabular, FileKind::Html];
            text += &joined(kinds.map(|kind| exported(&format!("{link}step=7"), kind)), "\n");
        }
        insta::assert_snapshot!(format!("loops_{name}"), text, &name);
    }
}

/// A row, a plane, a triangle and three parameters.
#[test]
fn figures_and_worksheets() {
    for (id, inputs) in [
        ("fewest-coins", "in.amount=5"),
        ("edit-distance", "in.a=cat&in.b=at"),
        ("matrix-chain", "in.dims=3,5,2,4"),
        ("floyd-warshall", ""),
    ] {
        let link = format!("#/dp?problem={id}");
        let end = format!("{link}&{inputs}&step=end");
        let kinds = [FileKind::Svg, FileKind::Tikz, FileKind::Tabular, FileKind::Html];
        let files = joined(kinds.map(|kind| exported(&end, kind)), "\n");
        let variants = variants(&link, 1);
        let sheet = worksheet::pages(variants.sheets(), Prefilled::Partly);
        let text = format!("{files}\n{sheet}\n{}", worksheet::keys(variants.sheets()));
        insta::assert_snapshot!(format!("files_{id}"), text, &end);
    }
}
