//! Drives problems that the shared code has never heard of through every shared view.

mod by_hand;

use std::rc::Rc;

use by_hand::{edit_distance, fewest_coins, matrix_chain};
use dp::calls::CallTree;
use dp::scene::{Layout, Mark, Point, Role, Scene, Shape, Size, Text, Trail};
use dp::{CallCounter, Cell, Cost, Table, Trace, Value, Window};
use num_bigint::BigUint;

use crate::export::worksheet::{self, Prefilled, Sheet};
use crate::export::{FileKind, export};
use crate::problems::common::Problem;
use crate::session::Screen;
use crate::state::TabState;
use crate::tasks::fill::{Ask, Feedback, Quiz, QuizProgress, Response};

/// The example of Cormen, Leiserson, Rivest and Stein, section 15.2.
const DIMS: &[i64] = &[30, 35, 15, 5, 10, 20, 25];

fn all() -> [Rc<dyn Problem>; 3] {
    [
        Rc::new(edit_distance("kitten", "sitting")),
        Rc::new(matrix_chain(DIMS)),
        Rc::new(fewest_coins(&[1, 3, 4], 9)),
    ]
}

fn full_table(problem: &Rc<dyn Problem>, cell: Cell) -> Screen {
    Screen::table(problem.clone(), &TabState::at(problem.schedule().cell_count(), Some(cell)), None)
}

fn scene(screen: &Screen, room: Size) -> Scene {
    let style = screen.problem.style();
    screen.problem.scene(&screen.board, Layout::new(style, room, None), Window::whole(style.extent))
}

fn count_calls(table: &dyn Table) -> Cost {
    let mut counter = CallCounter::default();
    std::iter::repeat_with(|| counter.work(table, 1_000)).flatten().next().unwrap()
}

#[test]
fn a_step_is_explained_by_its_terms() {
    let [edits, ..] = all();
    let screen = Screen::table(edits, &TabState::at(5 * 8, None), None);
    assert_eq!(screen.status, "Row 5 of 7: f(4, 7) is 4.");
    let terms = screen.derivation.unwrap().terms;
    let workings: Vec<String> = terms.iter().map(|term| term.working()).collect();
    assert_eq!(
        workings,
        ["f(3, 7) + cost = 5 + 1", "f(4, 6) + cost = 3 + 1", "f(3, 6) + cost = 4 + 1"]
    );
}

#[test]
fn of_many_terms_only_the_best_is_coloured() {
    let [_, chain, _] = all();
    let scene = scene(&full_table(&chain, Cell::new(0, 5)), Size::new(720.0, 520.0));
    let marked = |role| -> Vec<Cell> {
        scene.tiles.iter().filter(|it| it.mark == Mark::Source(role)).map(|it| it.cell).collect()
    };
    assert_eq!(marked(Role::First), [Cell::new(0, 2), Cell::new(3, 5)]);
    assert_eq!(marked(Role::Muted).len(), 8);
}

/// Points close together along the shafts and round the heads.
fn points_on_arrows(scene: &Scene) -> Vec<Point> {
    let mut along = Vec::new();
    for shape in &scene.over {
        let (Shape::Line { points, .. } | Shape::Area { points, .. }) = shape else { continue };
        for pair in points.windows(2) {
            let (dx, dy) = (pair[1].x - pair[0].x, pair[1].y - pair[0].y);
            along.extend(
                (0..=40).map(|k| pair[0].moved(dx * k as f64 / 40.0, dy * k as f64 / 40.0)),
            );
        }
    }
    along
}

#[test]
fn no_arrow_hides_a_number() {
    for problem in all() {
        for room in [Size::new(340.0, 260.0), Size::new(720.0, 520.0), Size::new(1_300.0, 900.0)] {
            for cell in problem.schedule().cells() {
                let scene = scene(&full_table(&problem, cell), room);
                let points = points_on_arrows(&scene);
                assert_eq!(points.is_empty(), problem.reads(cell).is_empty());
                for tile in &scene.tiles {
                    let (centre, font) = (scene.centre(tile.cell), scene.layout.font);
                    let width = tile.label().len() as f64 * font * Text::DIGIT_WIDTH;
                    let is_on_digits = |point: &Point| {
                        (point.x - centre.x).abs() < width / 2.0
                            && (point.y - centre.y).abs() < font * 0.4
                    };
                    assert!(
                        !points.iter().any(is_on_digits),
                        "{cell} hides {} in {room:?}",
                        tile.cell
                    );
                }
            }
        }
    }
}

fn bracketed(trace: &Trace, index: usize) -> String {
    let children = (0..trace.steps.len()).filter(|child| trace.steps[*child].parent == Some(index));
    match children.map(|child| bracketed(trace, child)).collect::<Vec<_>>().concat() {
        inner if inner.is_empty() => format!("A{}", trace.steps[index].cell.i + 1),
        inner => format!("({inner})"),
    }
}

fn traced(table: &dyn Table, detours: &[usize]) -> Trace {
    let ways = |cell| {
        let derivation = table.derive(cell);
        if derivation.is_base() {
            return vec![dp::Way { term: None, reads: Vec::new() }];
        }
        let way =
            |term: usize| dp::Way { term: Some(term), reads: derivation.terms[term].reads.clone() };
        derivation.best_terms().into_iter().map(way).collect()
    };
    Trace::follow(table.goal(), ways, detours, 100).unwrap()
}

#[test]
fn a_traceback_is_a_tree() {
    let [_, chain, _] = all();
    assert_eq!(chain.value(chain.goal()), Value::Int(15_125));
    let trace = Rc::new(traced(&*chain, &[]));
    assert_eq!(bracketed(&trace, 0), "((A1(A2A3))((A4A5)A6))");

    let trail = Trail { trace, moves: 1 };
    let screen = Screen::table(chain, &TabState::at(21, None), Some(trail));
    assert_eq!(screen.status, "Move 1: At f(0, 5) = 15125: Split after 2.");
    let visited: Vec<Cell> = screen.board.trail.unwrap().visited().collect();
    assert_eq!(visited, [Cell::new(0, 5), Cell::new(0, 2), Cell::new(3, 5)]);
}

#[test]
fn a_detour_takes_the_next_tied_term() {
    let coins = fewest_coins(&[1, 3, 4], 7);
    let amounts = |detours: &[usize]| -> Vec<usize> {
        traced(&coins, detours).steps.iter().map(|it| it.cell.j).collect()
    };
    assert_eq!([amounts(&[]), amounts(&[1]), amounts(&[1, 1])], [[7, 4, 0], [7, 3, 0], [7, 4, 0]]);
}

#[test]
fn call_counts_neither_overflow_nor_exhaust_the_stack() {
    // A chain of n matrices takes 3ⁿ⁻¹ calls.
    assert_eq!(count_calls(&matrix_chain(&[2; 61])).calls, BigUint::from(3_u8).pow(59));
    let deep = fewest_coins(&[1], 200_000);
    let cost = Cost { calls: 200_001_u32.into(), memoised_calls: 200_001, cells: 200_001 };
    assert_eq!(count_calls(&deep), cost);
    assert!(CallTree::new(&deep, true).is_none());
    assert!(CallTree::new(&edit_distance(&"a".repeat(40), &"b".repeat(40)), false).is_none());
}

#[test]
fn the_call_tree_has_a_branch_for_each_read() {
    for problem in all() {
        let cost = count_calls(&*problem);
        let size = |memoised| CallTree::new(&*problem, memoised).unwrap().size();
        assert_eq!((BigUint::from(size(false)), size(true)), (cost.calls, cost.memoised_calls));

        let place = TabState { is_memoised: true, later_calls: u64::MAX, ..TabState::default() };
        let screen = Screen::recursion(problem.clone(), &place);
        assert_eq!(screen.board.filled.count(), cost.cells);
        let shows = |width, label: &str| {
            let shapes = screen.tree(&[], Size::new(width, 500.0)).unwrap().figure.shapes;
            shapes.iter().any(|it| matches!(it, Shape::Text(text) if text.content == label))
        };
        let root = problem.name(problem.goal());
        assert!(shows(2_000.0, &root), "{root}");
        // Where it makes the tree fit, the boxes do without the function's name.
        let arguments = root.trim_start_matches(char::is_alphabetic);
        assert!(shows(700.0, &root) || shows(700.0, arguments), "{root}");
    }
}

#[test]
fn right_answers_score_full_marks() {
    for (problem, total) in all().into_iter().zip([90, 31, 22]) {
        let mut progress = QuizProgress::default();
        let quiz = |progress: &QuizProgress| Quiz::new(&*problem, &Ask::ALL, progress).unwrap();
        while let Some(question) = quiz(&progress).question {
            let (quiz, cell) = (quiz(&progress), question.cell);
            let answer = match question.kind {
                Ask::Next => Response::Cells(vec![cell]),
                Ask::Reads => Response::Cells(problem.sources(cell)),
                Ask::Move => Response::Move(problem.derive(cell).best_terms()[0]),
                Ask::Value => Response::Value(problem.value(cell).machine()),
            };
            let screen = Screen::practice(problem.clone(), quiz.clone(), &progress, &[], None);
            assert!(!screen.board.filled.contains(problem.schedule(), cell));
            assert!(matches!(
                quiz.answer(&*problem, &mut progress, &answer),
                Some(Feedback::Right(_))
            ));
        }
        assert_eq!((progress.first_tries(), quiz(&progress).total), (total, total));
    }
}

#[test]
fn every_export_holds_the_table() {
    let edits: Rc<dyn Problem> = Rc::new(edit_distance("a&", "<a_"));
    let screen = full_table(&edits, edits.goal());
    let text = |kind| export(&screen, &TabState::default(), kind).text.unwrap();
    assert_eq!(
        text(FileKind::Csv),
        "word,\"i, j\",0,1,2,3\r\n,word,,<,a,_\r\n,0,0,1,2,3\r\na,1,1,1,1,2\r\n&,2,2,2,2,2\r\n"
    );
    assert!(
        text(FileKind::Tabular).contains("\\& & 2 & 2 & 2 & \\underline{2} & \\fbox{\\textbf{2}}")
    );
    assert!(text(FileKind::Tikz).contains("dp third/.style"));
    assert!(text(FileKind::Svg).contains(">&lt;</text>"));
    assert!(text(FileKind::Html).contains(">&amp;</th><th scope=\"row\">2</th>"));

    for problem in all() {
        let sheets = [Sheet::new(problem.clone(), Vec::new())];
        let boxes =
            worksheet::pages(&sheets, Prefilled::Blank).to_string().matches("\"box\"").count();
        assert_eq!(boxes, 2 * problem.schedule().cell_count(), "on the sheet and on its key");
    }
}
