use dp::calls::CallTree;
use dp::scene::Size;
use dp::text::joined;
use dp::{Cell, Table};
use proptest::prelude::*;

use crate::testing::{open, screen, seeded};

/// Really recurses, noting each call's cell and whether it was met before.
fn recurse(table: &dyn Table, cell: Cell, memoised: bool, calls: &mut Vec<(Cell, bool)>) {
    let is_repeat = calls.iter().any(|(earlier, _)| *earlier == cell);
    calls.push((cell, is_repeat));
    if !(memoised && is_repeat) {
        for source in table.reads(cell) {
            recurse(table, source, memoised, calls);
        }
    }
}

#[test]
fn counts_too_large_to_run() {
    let cost = |link: &str| {
        let cost = screen(&open(link)).problem.cost().unwrap();
        (cost.calls.to_string(), cost.cells)
    };
    assert_eq!(cost(&format!("#/game?nums={}", joined(1..=20, ","))), ("1048575".into(), 210));
    assert_eq!(cost("#/series?n=20"), ("275693057639".into(), 440));
}

#[test]
fn the_largest_trees_open_only_along_the_current_call() {
    for link in [format!("#/game?nums={}", joined(1..=60, ",")), "#/series?n=30".into()] {
        let session = open(&(link + "&view=recursion&call=end"));
        assert_eq!(
            (session.timeline().unwrap().length + 1).to_string(),
            screen(&session).problem.cost().unwrap().calls.to_string()
        );
        let drawing = screen(&session).tree(&[], Size::new(700.0, 500.0)).unwrap();
        // Each level of the path to the last call has at most one closed sibling.
        assert!(drawing.handles.len() < 80, "{} calls can be opened", drawing.handles.len());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_counted_tree_is_the_real_one(is_game: bool, n in 1_usize..=5, (i, j) in (0_usize..5, 0_usize..6), memoised: bool) {
        let link = if is_game { format!("#/game?nums={}", joined(0..n + i, ",")) } else { format!("#/series?n={n}&score={}-{}", i % n, j % (n + 1)) };
        let problem = screen(&open(&link)).problem;
        let mut calls = Vec::new();
        recurse(&*problem, problem.goal(), memoised, &mut calls);
        let tree = CallTree::new(&*problem, memoised).unwrap();
        let counted: Vec<_> = (0..tree.size()).map(|number| tree.find(number)).map(|call| (call.cell, call.is_repeat)).collect();
        prop_assert_eq!(&counted, &calls);
        prop_assert_eq!(problem.cost().unwrap().cells, calls.iter().filter(|(_, is_repeat)| !is_repeat).count());
        prop_assert!(!memoised || problem.cost().unwrap().memoised_calls == calls.len() as u64);
        prop_assert!(memoised || problem.cost().unwrap().calls == calls.len().into());
    }
}
