//! One stop's screen on paper: its picture, and for a task all that it takes to do it.

use dp::scene::{Axis, Board, Figure, Size};

use crate::export::excerpt::Excerpt;
use crate::export::illustrated::{self, fits};
use crate::export::markup::Element;
use crate::export::{stated, svg};
use crate::problems::common::Problem;
use crate::session::{Content, Screen, Session};
use crate::state::TabState;
use crate::tasks::{Task, order};

/// The rooms for a picture, in its own pixels. `handout.css` prints them at five sixths of that
/// or more, so the smallest label is 7.5 pt.
pub const BESIDE: Size = Size::new(424.0, 316.0);
pub const BELOW: Size = Size::new(816.0, 590.0);

/// Tried before [`BELOW`], to save paper.
const LOW: Size = Size::new(816.0, 330.0);

const MAP: Size = Size::new(720.0, 300.0);

/// The most calls that are closed to make a tree fit.
const MOST_CLOSED: usize = 64;

#[derive(Default)]
pub struct OnPaper {
    /// To follow the teacher's words.
    pub words: Vec<Element>,
    pub picture: Option<Element>,
    /// Whether there is a picture that can be read beside the words.
    pub is_beside: bool,
    /// To go under both, across the page.
    pub ending: Option<Element>,
}

pub fn on_paper(session: &Session) -> OnPaper {
    let Some(screen) = session.screen() else {
        return only_words(vec![Element::of("p", "Open this stop in the app to see its table.")]);
    };
    let problem = &*screen.problem;
    match &screen.content {
        Content::Unfit(_) => only_words(vec![Element::of("p", &screen.status)]),
        Content::Task(Task::Write) => only_words(stated::writing(session).unwrap_or_default()),
        Content::Challenge(_) if screen.board.filled.count() == 0 => {
            OnPaper { picture: Some(coins(problem)), is_beside: true, ..OnPaper::default() }
        }
        Content::Practice(_) | Content::Task(_) => OnPaper {
            words: stated::problem(problem),
            ending: task(&screen, session),
            ..drawn(&screen, session.state.place(), &problem.givens().title)
        },
        _ => drawn(&screen, session.state.place(), &Excerpt::title(problem)),
    }
}

fn only_words(words: Vec<Element>) -> OnPaper {
    OnPaper { words, ..OnPaper::default() }
}

/// The recurrence if the screen shows it, and the questions of Choose the order.
fn task(screen: &Screen, session: &Session) -> Option<Element> {
    let problem = &*screen.problem;
    let mut words = if session.withheld().recurrence {
        Vec::from_iter(session.sample_reads().map(|reads| Element::of("p", &reads)))
    } else {
        stated::recurrence(problem)
    };
    if matches!(screen.content, Content::Task(Task::Order)) {
        let loops = "Write loops in which every cell finds what it reads already filled.";
        let costs = order::questions(problem).map(|question| question.prompt);
        words.push(Element::list("ol", [loops].into_iter().chain(costs)).class("to-answer"));
    }
    (!words.is_empty()).then(|| Element::around("div", words).class("across"))
}

/// The row to play on. Its table is hidden.
fn coins(problem: &dyn Problem) -> Element {
    let columns = 0..problem.schedule().extent().columns;
    let numbers = columns.filter_map(|j| problem.tick(Axis::Columns, j).heading);
    let coins = numbers.map(|number| Element::of("span", &number.replace('-', "−")));
    captioned(Element::around("div", coins).class("row-of-coins"), &problem.rules().plain())
}

fn captioned(picture: Element, caption: &str) -> Element {
    Element::around("figure", [picture, Element::of("figcaption", caption)])
}

/// Beside the words if all of it can be read there, and otherwise below them. The problem is drawn
/// bare, for the reader to mark.
fn drawn(screen: &Screen, place: &TabState, title: &str) -> OnPaper {
    let mut rooms = [BESIDE, LOW, BELOW].into_iter();
    let bare = Board::default();
    let is_tree = matches!(screen.content, Content::Recursion { .. });
    let with_drawing = |room| {
        if is_tree { None } else { illustrated::within(screen, place, &bare, room) }
    };
    let whole = rooms.clone().find_map(|room| Some((with_drawing(room)?, room)));
    let whole =
        whole.or_else(|| rooms.find_map(|room| Some((whole_figure(screen, place, room)?, room))));
    let is_beside = whole.as_ref().is_some_and(|(_, room)| *room == BESIDE);
    let (figure, note) =
        match whole.map(|(figure, _)| figure).or_else(|| pruned_tree(screen, place)) {
            Some(figure) => (figure, None),
            None => partial_figure(screen, place),
        };
    let caption = note.map_or(title.into(), |note| format!("{title}. {note}"));
    let picture = captioned(svg::picture(&figure), &caption);
    OnPaper { picture: Some(picture), is_beside, ..OnPaper::default() }
}

fn whole_figure(screen: &Screen, place: &TabState, room: Size) -> Option<Figure> {
    if let Some(tree) = screen.tree(&place.toggled_calls, room) {
        return Some(tree.figure).filter(|figure| fits(figure, room));
    }
    illustrated::whole_table(screen, place, room)
}

/// A heat map, or the cells around the current one, with a note.
fn partial_figure(screen: &Screen, place: &TabState) -> (Figure, Option<String>) {
    let excerpt = Excerpt::within(screen, place, BELOW);
    if screen.problem.style().is_small || matches!(screen.content, Content::Practice(_)) {
        return (excerpt.numbered_figure(), excerpt.cut_note());
    }
    (excerpt.heat_map(MAP), None)
}

/// Closes the lowest calls, one by one, until the tree fits. A closed call says what it hides.
fn pruned_tree(screen: &Screen, place: &TabState) -> Option<Figure> {
    let mut toggled = place.toggled_calls.to_vec();
    for _ in 0..MOST_CLOSED {
        let tree = screen.tree(&toggled, BELOW)?;
        if fits(&tree.figure, BELOW) {
            return Some(tree.figure);
        }
        let open = tree.handles.iter().filter(|it| it.is_open);
        let open = open.filter(|it| !toggled.contains(&it.call.number));
        let lowest = open.max_by(|a, b| a.rect.centre.y.total_cmp(&b.rect.centre.y))?;
        toggled.push(lowest.call.number);
    }
    None
}
