//! What holds for the drawing of every problem, and for changes that are made in it.

use dp::scene::{Board, Filled, Focus, Held, Point, Shape, Size};
use dp::{Cell, Datum, Table};
use itertools::Itertools;

use super::super::input;
use super::{Solution, every_entry, pasted, samples, solved};
use crate::problems::common::drawing::{Adjustment, Drawing};
use crate::problems::common::{Fitted, Picture};
use crate::session::{Action, Session};
use crate::testing::{link_of, open, screen};

/// The picture's card on a phone and on a laptop.
const CARDS: [Size; 2] = [Size::new(372.0, 390.0), Size::new(772.0, 560.0)];

const ROOM: Size = Size::new(600.0, 240.0);

/// Their values sit on the problem itself.
const DRAWN_ON_THE_TABLE: [&str; 2] = ["dag-path", "tree-independent-set"];

fn board(solution: &Solution, cell: Cell, held: Held) -> Board {
    let filled = Filled::Step(solution.schedule().cell_count());
    Board { focus: Some(Focus::of(&solution.derive(cell), None)), held, ..Board::new(filled) }
}

fn corners(shape: &Shape) -> Vec<Point> {
    match shape {
        Shape::Box { rect, .. } => {
            vec![rect.top_left(), rect.top_left().moved(rect.size.width, rect.size.height)]
        }
        Shape::Line { points, .. } | Shape::Area { points, .. } => points.clone(),
        Shape::Text(text) => vec![text.at],
    }
}

fn drawing(session: &Session) -> Drawing {
    let screen = screen(session);
    screen.problem.drawing(&screen.board, ROOM).unwrap()
}

/// The words on the parts that are lit.
fn lit(link: &str) -> String {
    let parts = drawing(&open(&format!("#/dp?problem={link}")))
        .parts
        .into_iter()
        .filter(|part| part.is_lit);
    let label = |shape| if let Shape::Text(text) = shape { Some(text.content) } else { None };
    parts.filter_map(|part| part.shapes.into_iter().find_map(label)).join(" ")
}

#[test]
fn a_drawing_keeps_its_size_and_stays_inside_it() {
    for entry in every_entry().filter(|entry| !DRAWN_ON_THE_TABLE.contains(&entry.id)) {
        for (instance, card) in samples(entry).into_iter().take(2).cartesian_product(CARDS) {
            let (solution, id) = (instance.solve().unwrap(), entry.id);
            let bare = Fitted::of(&solution, &Board::default(), card).expect(id);
            assert!(bare.scale > 0.9, "{id} shrinks to {} in {card:?}", bare.scale);
            assert!(bare.drawing.parts.iter().all(|part| !part.is_lit), "{id}");
            let Size { width, height } = bare.drawing.size;
            let cells =
                (0..solution.schedule().cell_count()).map(|rank| solution.schedule().cell_at(rank));
            for (cell, held) in cells.cartesian_product([Held::Best, Held::Option(1)]) {
                let drawn =
                    Fitted::of(&solution, &board(&solution, cell, held), card).unwrap().drawing;
                assert_eq!(drawn.size, bare.drawing.size, "{id} at {cell:?}");
                for Point { x, y } in drawn.figure().shapes.iter().flat_map(corners) {
                    let is_inside =
                        (-1.0..=width + 1.0).contains(&x) && (-1.0..=height + 1.0).contains(&y);
                    assert!(is_inside, "{id} at {cell:?} draws at {x}, {y} in {width} × {height}");
                }
            }
        }
    }
}

#[test]
fn a_cell_lights_the_part_that_it_stands_for() {
    assert_eq!(lit("house-robber&cell=0,3"), "6 1 2");
    assert_eq!(lit("palindrome&cell=1,4"), "e s c u");
    assert_eq!(lit("lcs&cell=2,3"), "p l p i r");
    assert_eq!(lit("matrix-chain&cell=1,2"), "A1 A2");
    assert_eq!(lit("interval-scheduling&cell=0,2"), "worth 2 worth 6");
    assert_eq!(lit("min-path&cell=1,1"), "1 1 3 9");
    assert_eq!(lit("seam-carving&cell=1,0"), "1 4 6");
    assert_eq!(lit("line-breaking&cell=0,2"), "one cell at a time");
}

#[test]
fn pointing_at_an_option_shows_that_choice() {
    let mut session = open("#/dp?problem=interval-scheduling&step=7&cell=0,6");
    assert!(drawing(&session).description.ends_with("run from 1 to 4 and from 6 to 9."));
    session.reduce(Action::Point(Some(0)));
    assert!(drawing(&session).description.ends_with("run from 1 to 4 and from 5 to 7."));
}

#[test]
fn no_solution_is_drawn_where_it_could_be_asked_for() {
    for keys in ["view=practice", "step=0&cell=4,7", "step=39&asking=1"] {
        let session = open(&format!("#/dp?problem=knapsack&{keys}"));
        assert!(!drawing(&session).description.contains("Chosen"), "{keys}");
    }
    let mut session = open("#/dp?problem=knapsack&step=end");
    assert!(drawing(&session).description.contains("Chosen"));
    session.secrets.is_asking = true;
    assert!(!drawing(&session).description.contains("Chosen"));
}

#[test]
fn every_handle_holds_a_number_of_the_inputs() {
    for entry in every_entry() {
        let solution = samples(entry).swap_remove(1).solve().unwrap();
        for number in solution.handles().iter().flat_map(|handle| handle.numbers()) {
            let held = input::part(&solution.instance.values[number.input], &number.path);
            assert_eq!(held, Some(&Datum::Int(number.value)), "{}", entry.id);
        }
    }
}

fn adjust(session: &mut Session, name: &str, amount: i64) {
    let handle = drawing(session).handles().find(|handle| handle.name == name).unwrap().clone();
    session.reduce(Action::Adjust(Adjustment::Stepped(handle.moved, amount)));
}

#[test]
fn a_job_moves_in_the_inputs_and_the_reader_keeps_their_step() {
    let mut session = open("#/dp?problem=interval-scheduling&step=4");
    // The fourth job to end is the fifth that was typed.
    adjust(&mut session, "Time of job 4", 3);
    assert!(
        link_of(&session).contains("in.starts=0,1,3,2,8,6&in.ends=2,4,5,8,10,9"),
        "{}",
        link_of(&session)
    );
    assert_eq!(session.state.place().step, 4);
}

#[test]
fn a_change_that_breaks_a_rule_is_refused_with_its_cause() {
    let mut session = open("#/dp?problem=knapsack");
    let link = link_of(&session);
    adjust(&mut session, "Item 1 of weights", -1);
    assert!(session.refused_adjustment.as_ref().unwrap().starts_with("weights"));
    let typed = drawing(&session).handles().next().unwrap().typed.clone();
    session.reduce(Action::Adjust(Adjustment::Typed(typed, "two".into())));
    assert!(session.refused_adjustment.as_ref().unwrap().contains("whole number"));
    assert_eq!(link_of(&session), link);
}

#[test]
fn a_locked_screen_and_a_task_cannot_be_changed_by_their_drawing() {
    for keys in ["lock=1", "view=practice"] {
        let mut session = open(&format!("#/dp?problem=knapsack&{keys}"));
        let link = link_of(&session);
        adjust(&mut session, "The capacity", 1);
        assert_eq!(link_of(&session), link);
    }
}

#[test]
fn an_edge_of_a_tour_changes_in_both_directions() {
    let mut session = open("#/dp?problem=tsp&in.dist=0,1,3;1,0,2;3,2,0");
    adjust(&mut session, "Weight from 0 to 2", 4);
    assert!(link_of(&session).contains("in.dist=0,1,7;1,0,2;7,2,0"));
}

#[test]
fn a_negative_cycle_on_the_way_to_the_end_is_named() {
    // The cycle through 1 and 2 leads nowhere.
    let edges = "[[0,1,1], [1,2,-2], [2,1,1], [0,3,1], [3,4,2], [4,3,-5]]";
    let remark = solved("bellman-ford", &[("edges", edges)]).remark_on_answer(true).unwrap();
    assert!(
        ["3 → 4 → 3", "4 → 3 → 4"]
            .map(|it| format!("Negative cycle: {it} weighs −3."))
            .contains(&remark),
        "{remark}"
    );
}

#[test]
fn a_large_problem_gives_way_to_a_sentence() {
    let solution = solved("lis", &[("nums", &format!("{:?}", [1; 25]))]);
    assert_eq!(solution.drawing(&Board::default(), ROOM), None);
    assert_eq!(solution.why_no_drawing().unwrap(), "A row of 25 items: too much to draw.");
    assert!(solution.edited_inputs().is_empty());
}

#[test]
fn a_picture_that_does_not_suit_its_program_does_no_harm() {
    let pictures = "aligned(a,a) items(a) items() timeline(a,a,a) turns(a) pieces() path(a) route() \
        brackets('A') brackets('A',a) tree(a) arcs(a) common(a,a) bars(a) choose(3) rod(3,a) bag(0,a,a) \
        seam(a) route(a) graph(3,a,i) graph(0,a,j) tour(a,j) parse(a,a) split(a,a) lines(a,0) lines(a,9) \
        points(a,a) states(a,a) moves(a) score(0,a) score(2) squares() rooted(a,a) dag(3,a) \
        items(nothing) unknown(a) (";
    let functions = [
        "f(i, j):\n    return max(f(i - 2, j + 3), f(i - 1, j - 5) + f(i - 3, j)) if i > -2 else 1\nf(2, 1)",
        "f(i):\n    return max(f(i - 2), f(i - 1) + f(i - 5)) if i > -2 else 1\nf(4)",
    ];
    let values = ["[]", "'xy'", "[[1], []]", "[5, -2, 7]", "[[0, 1, 2], [1, 1, -1], [2, 0, 0]]"];
    for (picture, function, a) in itertools::iproduct!(pictures.split(' '), functions, values) {
        let source = format!("\"\"\"T\nPicture: {picture}\"\"\"\na = {a}\n@cache\ndef {function}");
        println!("{source}");
        let solution = pasted(&source).solve().unwrap();
        let outcome = solution.outcome(&solution.trace(&[]).unwrap());
        assert!(outcome.is_none_or(|outcome| outcome.sentence().ends_with('.')));
        for held in [Held::Best, Held::Option(1)] {
            let drawn = solution.drawing(&board(&solution, solution.goal(), held), ROOM);
            let shapes = drawn.map(|it| it.figure().shapes).unwrap_or_default();
            assert!(shapes.iter().flat_map(corners).all(|it| (it.x + it.y).is_finite()));
        }
    }
}
