use std::collections::BTreeMap;

use dp::scene::{Axis, Layout, Mark};
use dp::{Cell, Window};

use crate::export::{FileKind, export};
use crate::link::packing::pack;
use crate::problems::program::library;
use crate::session::{Action, Seek, Session, Setting};
use crate::state::{Aside, View};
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
fn simulate(mut session: Session) {
    let (row, link) = (screen(&session).one_row().unwrap(), link_of(&session));
    let slot = |cell: Cell| if row.axis == Axis::Rows { cell.i } else { cell.j };
    let (mut array, mut saved) = (BTreeMap::new(), None);
    session.reduce(Action::Seek(Seek::First));
    for _ in 0..screen(&session).problem.schedule().cell_count() {
        session.reduce(Action::Seek(Seek::Next));
        let screen = screen(&session);
        let (problem, cell) = (&screen.problem, screen.board.focus_cell().unwrap());
        for read in problem.reads(cell) {
            let is_held = array.get(&slot(read)) == Some(&read) || saved == Some(read);
            assert!(is_held, "{cell} cannot read {read} in {link}");
        }
        let overwritten = array.insert(slot(cell), cell);
        saved = problem.saved(session.state.place().step);
        if let Some(saved) = saved {
            assert!(
                overwritten == Some(saved) || array.get(&slot(saved)) == Some(&saved),
                "{link}"
            );
        }

        let window = Window::whole(problem.schedule().extent());
        for (at, tile) in screen.slots(&window).into_iter().enumerate() {
            assert_eq!(tile.content, array.get(&at).map(|held| problem.content(*held)), "{link}");
            assert_eq!(tile.mark == Mark::Current, at == slot(cell), "{link}");
        }
        let layout = Layout::for_paper(problem.style(), window.extent());
        for tile in problem.scene(&screen.board, layout, window).tiles {
            let is_held =
                array.get(&slot(tile.cell)) == Some(&tile.cell) || saved == Some(tile.cell);
            assert_eq!(
                tile.is_faded,
                tile.content.is_some() && !is_held,
                "{} in {link}",
                tile.cell
            );
        }
    }
    let goal = screen(&session).problem.goal();
    assert!(array[&slot(goal)] == goal || saved == Some(goal), "{link}");
}

fn words(name: &str, session: Option<&Session>) -> String {
    let Some(row) = session.and_then(|it| screen(it).one_row()) else {
        return format!("{name}: not offered\n");
    };
    format!("{name}: {}\n    {}\n", row.story, row.update.join("\n    "))
}

#[test]
fn every_library_problem_that_offers_one_row_runs_in_it() {
    let mut said = String::new();
    for entry in library::ALL {
        let link = format!("#/dp?problem={}", entry.id);
        let session = opened(&link);
        said += &words(entry.id, session.as_ref());
        let update = session.as_ref().map(|it| screen(it).one_row().unwrap().update.clone());
        session.into_iter().for_each(simulate);
        for seed in 1..4 {
            let mut drawn = open(&format!("{link}&view=practice&seed={seed}"));
            drawn.reduce(Action::View(View::Table));
            let session = opened(&link_of(&drawn));
            assert_eq!(
                session.as_ref().map(|it| screen(it).one_row().unwrap().update.clone()),
                update
            );
            session.into_iter().for_each(simulate);
        }
    }
    insta::assert_snapshot!(said);
}

#[test]
fn any_memoised_program_is_judged_by_its_reads() {
    let programs = crate::testing::named_programs(include_str!("programs.py"));
    let mut said = String::new();
    for (name, source) in programs {
        let source = format!("from functools import cache\n{source}");
        let session = opened(&format!("#/code?src={}", pack(&source)));
        said += &words(&name, session.as_ref());
        session.into_iter().for_each(simulate);
    }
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
    assert_eq!(screen(&session).board.focus_cell(), Some(Cell::new(1, 1)));
}

#[test]
fn a_link_to_a_row_that_is_not_offered_says_so() {
    let session = Session::new("#/dp?problem=matrix-chain&more=row");
    assert_eq!((session.link_faults.len(), session.state.place().aside), (1, None));
}
