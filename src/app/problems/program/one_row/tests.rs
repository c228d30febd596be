use std::collections::BTreeMap;
use std::rc::Rc;

use dp::scene::{Axis, Layout, Mark};
use dp::{Cell, Window};
use serde_json::{Map, Value, json};

use crate::export::{FileKind, export};
use crate::link::packing::pack;
use crate::problems::common::Picture;
use crate::problems::program::{Definition, Instance, library};
use crate::session::{Action, Seek, Session, Setting};
use crate::state::{Aside, View};
use crate::testing::formulas::{assert_true, parameters};
use crate::testing::{link_of, open, screen};

/// `None` if it is not offered.
fn opened(link: &str) -> Option<Session> {
    let mut session = open(link);
    session.reduce(Action::Set(Setting::Aside(Some(Aside::OneRow))));
    let is_open = screen(&session).one_row().is_some();
    assert_eq!(session.asides().contains(&Aside::OneRow), is_open, "{link}");
    is_open.then_some(session)
}

/// Runs the algorithm with a real array, in the order shown, and compares each screen with it.
/// Gives the job of checking the formula on what those screens show.
fn simulate(mut session: Session) -> Option<Value> {
    let (row, link) = (screen(&session).one_row().unwrap(), link_of(&session));
    let table = session.program().unwrap().in_one_row().unwrap();
    let cells = screen(&session).problem.schedule().cells();
    let slot = |cell: Cell| if row.axis == Axis::Rows { cell.i } else { cell.j };
    let (mut array, mut shown, mut moments) = (BTreeMap::new(), Map::new(), Vec::new());
    let mut overwritten = None;
    session.reduce(Action::Seek(Seek::First));
    for (rank, &cell) in cells.iter().enumerate() {
        session.reduce(Action::Seek(Seek::Next));
        let screen = screen(&session);
        let (problem, saved) = (&screen.problem, screen.saved());
        assert_eq!(screen.board.focus_cell(), Some(cell), "{link}");
        let is_in = |array: &BTreeMap<_, _>, it| array.get(&slot(it)) == Some(&it);
        assert!(saved.is_none_or(|it| overwritten == saved || is_in(&array, it)), "{link}");
        for read in problem.reads(cell) {
            assert!(is_in(&array, read) || saved == Some(read), "{cell} lacks {read} in {link}");
        }
        overwritten = array.insert(slot(cell), cell);

        let mut names = parameters(&table, cell);
        names.insert(row.name.into(), shown.clone().into());
        names.insert("saved".into(), json!(saved.map(|it| problem.content(it).machine.clone())));
        moments.push(json!([names, problem.content(cell).machine]));

        let window = Window::whole(problem.schedule().extent());
        for (at, tile) in screen.slots(&window).into_iter().enumerate() {
            assert_eq!(tile.content, array.get(&at).map(|held| problem.content(*held)), "{link}");
            assert_eq!(tile.mark == Mark::Current, at == slot(cell), "{link}");
            shown.insert(
                row.index(at).to_string(),
                json!(tile.content.map(|it| it.machine.clone())),
            );
        }
        let next_saved = cells.get(rank + 1).and_then(|next| problem.saved(*next));
        let layout = Layout::for_paper(problem.style(), window.extent());
        for tile in problem.scene(&screen.board, layout, window).tiles {
            let is_held =
                is_in(&array, tile.cell) || [saved, next_saved].contains(&Some(tile.cell));
            assert_eq!(
                tile.is_faded,
                tile.content.is_some() && !is_held,
                "{} in {link}",
                tile.cell
            );
        }
    }
    let goal = screen(&session).problem.goal();
    assert_eq!(array[&slot(goal)], goal, "{link}");
    assert!(!session.can_seek(Seek::Next), "a traceback follows in {link}");
    // CPython is given the same formula without its author's symbols.
    let source = table.instance.program().text.replace("Write:", "Not written:");
    let plain = Instance::example(Definition::new(&source).unwrap()).solve().unwrap();
    let update = Rc::new(plain).in_one_row().unwrap().one_row().unwrap().update.clone();
    (!row.update.is_empty()).then(|| json!([source, update, moments]))
}

fn words(name: &str, session: Option<&Session>) -> String {
    let Some(row) = session.and_then(|it| screen(it).one_row()) else {
        return format!("{name}: not offered\n");
    };
    format!("{name}: {}\n    {}\n", row.story, row.update.replace('\n', "\n    "))
}

#[test]
fn every_library_problem_that_offers_one_row_runs_in_it() {
    let (mut said, mut jobs) = (String::new(), Vec::new());
    for entry in library::ALL {
        let link = format!("#/dp?problem={}", entry.id);
        let session = opened(&link);
        said += &words(entry.id, session.as_ref());
        let update = session.as_ref().map(|it| screen(it).one_row().unwrap().update.clone());
        jobs.extend(session.and_then(simulate));
        for seed in 1..4 {
            let mut drawn = open(&format!("{link}&view=practice&seed={seed}"));
            drawn.reduce(Action::View(View::Table));
            let session = opened(&link_of(&drawn));
            assert_eq!(
                session.as_ref().map(|it| screen(it).one_row().unwrap().update.clone()),
                update
            );
            jobs.extend(session.and_then(simulate));
        }
    }
    assert_true(jobs);
    insta::assert_snapshot!(said);
}

#[test]
fn any_memoised_program_is_judged_by_its_reads() {
    let programs = crate::testing::named_programs(include_str!("programs.py"));
    let (mut said, mut jobs) = (String::new(), Vec::new());
    for (name, source) in programs {
        let source = format!("from functools import cache\n{source}");
        let session = opened(&format!("#/code?src={}", pack(&source)));
        said += &words(&name, session.as_ref());
        jobs.extend(session.and_then(simulate));
    }
    assert_true(jobs);
    insta::assert_snapshot!(said);
}

#[test]
fn inputs_that_never_take_a_read_do_not_hide_it() {
    assert!(opened("#/dp?problem=matrix-chain&dims=2,3,4").is_none());
    assert!(opened("#/dp?problem=game-totals&nums=2,3").is_none());
    let row = |link| screen(&opened(link).unwrap()).one_row().unwrap();
    assert!(row("#/dp?problem=lcs&a=abc&b=xyz").saved.is_some());
    assert!(row("#/dp?problem=knapsack&weights=8,9&values=1,2").story.contains("`w` *down*"));
}

#[test]
fn the_order_changes_only_while_one_row_is_open() {
    let mut session = open("#/dp?problem=knapsack&step=10&by=cell&more=row");
    assert_eq!(screen(&session).board.focus_cell(), Some(Cell::new(1, 6)));
    let csv = export(&screen(&session), session.state.place(), FileKind::Csv).text.unwrap();
    assert!(csv.ends_with("row[w],0,0,0,0,0,0,1,1\r\n"), "{csv}");
    session.reduce(Action::Set(Setting::Aside(None)));
    session.reduce(Action::Seek(Seek::Next));
    assert_eq!(screen(&session).board.focus_cell(), Some(Cell::new(1, 7)));
}

#[test]
fn opening_and_closing_keep_the_reader_at_their_cell() {
    for link in library::ALL.map(|entry| format!("#/dp?problem={}&by=cell", entry.id)) {
        if opened(&link).is_none() {
            continue;
        }
        let mut session = open(&link);
        for step in 1..screen(&session).problem.schedule().cell_count() {
            session.reduce(Action::Seek(Seek::To(step as u64)));
            let cell = screen(&session).board.focus_cell();
            for aside in [Some(Aside::OneRow), None] {
                session.reduce(Action::Set(Setting::Aside(aside)));
                assert_eq!(screen(&session).board.focus_cell(), cell, "{link} at {step}");
                assert!(screen(&session).derivation.unwrap().value.is_some(), "{link} at {step}");
            }
        }
    }
}

#[test]
fn the_traceback_waits_until_one_row_is_closed() {
    let mut session = opened("#/dp?problem=knapsack&step=end").unwrap();
    assert!(screen(&session).board.trail.is_none());
    session.reduce(Action::Set(Setting::Aside(None)));
    session.reduce(Action::Seek(Seek::Next));
    assert!(screen(&session).board.trail.is_some());
}

#[test]
fn the_saved_value_is_that_of_the_cell_explained() {
    let saved =
        |keys| screen(&open(&format!("#/dp?problem=edit-distance&more=row&{keys}"))).saved();
    assert_eq!(saved("step=16"), Some(Cell::new(0, 6)));
    assert_eq!(saved("step=16&cell=1,1"), Some(Cell::new(0, 0)));
    assert_eq!(saved("step=10&cell=1,2"), Some(Cell::new(0, 1)));
    assert_eq!(saved("step=10&cell=3,3"), None);
}

#[test]
fn a_link_to_a_row_that_is_not_offered_says_so() {
    let session = Session::new("#/dp?problem=matrix-chain&more=row");
    assert_eq!((session.link_faults.len(), session.state.place().aside), (1, None));
}
