//! One stop's screen on paper: its picture, and for a task all that it takes to do it.

use crate::design::{Task, order};
use crate::export::excerpt::Excerpt;
use crate::export::markup::Element;
use crate::export::{stated, svg};
use crate::lesson::TabState;
use crate::problem::Problem;
use crate::scene::{Axis, Figure, Size};
use crate::session::{Content, Screen, Session, Withheld};

/// The rooms for a picture, in its own pixels. `handout.css` prints them at five sixths of that
/// or more, so the smallest label is 7.5 pt.
pub const BESIDE: Size = Size::new(424.0, 340.0);
pub const BELOW: Size = Size::new(816.0, 590.0);

/// The most calls that are closed to make a tree fit.
const MOST_CLOSED: usize = 64;

#[derive(Default)]
pub struct Parts {
    /// To follow the teacher's words.
    pub words: Vec<Element>,
    pub picture: Option<Element>,
    /// Whether the picture needs the page's whole width.
    pub is_wide: bool,
}

pub fn parts(session: &Session) -> Parts {
    let Some(screen) = session.screen() else {
        return only_words(vec![paragraph("Open this stop in the app to see its table.")]);
    };
    let problem = &*screen.problem;
    match &screen.content {
        Content::Unfit(_) => only_words(vec![paragraph(&screen.status)]),
        Content::Design(Task::Write) => only_words(writing(session)),
        Content::Challenge(_) if screen.board.filled.count() == 0 => {
            let rules = paragraph(&problem.rules().plain());
            Parts { words: vec![rules], picture: Some(coins(problem)), is_wide: false }
        }
        Content::Practice(_) | Content::Design(_) => Parts {
            words: task(&screen, session.withheld()),
            ..drawn(&screen, session.lesson.place(), &problem.bare_title())
        },
        _ => drawn(&screen, session.lesson.place(), &Excerpt::title(problem)),
    }
}

fn only_words(words: Vec<Element>) -> Parts {
    Parts { words, ..Parts::default() }
}

fn paragraph(text: &str) -> Element {
    Element::new("p").text(text)
}

/// The problem, as much of its recurrence as the screen shows, and what to do.
fn task(screen: &Screen, withheld: Withheld) -> Vec<Element> {
    let problem = &*screen.problem;
    let mut words = stated::problem(problem);
    if matches!(withheld, Withheld::Nothing | Withheld::Order) {
        words.extend(stated::recurrence(problem));
    }
    if !matches!(screen.content, Content::Design(Task::Order)) {
        words.push(paragraph("Fill in the table."));
        return words;
    }
    let loops = "Write loops in which every cell finds what it reads already filled.";
    let costs = order::questions(problem).map(|question| question.prompt.to_string());
    let questions = [loops.into()].into_iter().chain(costs);
    let questions = questions.map(|question: String| Element::new("li").text(&question));
    words.push(Element::new("ol").with("class", "to-answer").children(questions));
    words
}

/// What the student is told, and room to write under the function's first line.
fn writing(session: &Session) -> Vec<Element> {
    let Some(checking) = session.writing() else { return Vec::new() };
    let brief = &checking.brief;
    let mut words = Vec::from_iter(brief.problem.iter().map(|it| paragraph(&it.plain())));
    words.push(paragraph(&brief.goal.plain()));
    let input = |(name, description): &(String, Option<String>)| match description {
        Some(description) => Element::new("li").text(&format!("{name}: {description}")),
        None => Element::new("li").text(name),
    };
    words.push(Element::new("ul").children(brief.inputs.iter().map(input)));
    if let Some(prepared) = &brief.prepared {
        words.push(paragraph("These lines have run, and you may use their names:"));
        words.push(Element::new("pre").text(prepared));
    }
    let code = checking.code(&session.lesson.place().drafts.write);
    words.push(Element::new("pre").with("class", "to-write").text(&code));
    words
}

/// The row to play on. Its table is hidden.
fn coins(problem: &dyn Problem) -> Element {
    let columns = 0..problem.schedule().extent().columns;
    let numbers = columns.filter_map(|j| problem.tick(Axis::Columns, j).heading);
    let coins = numbers.map(|number| Element::new("span").text(&number.replace('-', "−")));
    Element::new("figure").with("class", "row-of-coins").children(coins)
}

/// Beside the words if all of it can be read there, and otherwise below them.
fn drawn(screen: &Screen, place: &TabState, title: &str) -> Parts {
    let beside = whole_figure(screen, place, BESIDE);
    let is_wide = beside.is_none();
    let (figure, note) = match beside.or_else(|| whole_figure(screen, place, BELOW)) {
        Some(figure) => (figure, None),
        None => partial_figure(screen, place),
    };
    let caption = note.map_or(title.into(), |note| format!("{title}. {note}"));
    let picture = Element::new("figure")
        .child(svg::picture(&figure))
        .child(Element::new("figcaption").text(&caption));
    Parts { words: Vec::new(), picture: Some(picture), is_wide }
}

fn whole_figure(screen: &Screen, place: &TabState, room: Size) -> Option<Figure> {
    if let Some(tree) = screen.tree(&place.toggled_calls, room) {
        return Some(tree.figure).filter(|figure| fits(figure, room));
    }
    let excerpt = Excerpt::within(screen, place, room);
    excerpt.cut_note().is_none().then(|| excerpt.numbered_figure())
}

/// A tree with calls closed, a heat map, or the cells around the current one, with a note.
fn partial_figure(screen: &Screen, place: &TabState) -> (Figure, Option<String>) {
    if let Some(figure) = pruned_tree(screen, place) {
        return (figure, None);
    }
    let excerpt = Excerpt::within(screen, place, BELOW);
    if screen.problem.style().is_small || matches!(screen.content, Content::Practice(_)) {
        return (excerpt.numbered_figure(), excerpt.cut_note());
    }
    (excerpt.heat_map(), None)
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

fn fits(figure: &Figure, room: Size) -> bool {
    figure.size.width <= room.width && figure.size.height <= room.height
}
