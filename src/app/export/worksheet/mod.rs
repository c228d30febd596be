//! Worksheets and their keys, which `static/css/sheet.css` sets in black and white.

mod keys;
mod variants;

use std::rc::Rc;

use itertools::chain;
pub use keys::keys;
pub use variants::{MAX_VARIANTS, Variants};

use super::markup::{self, Element};
use super::tables::Tabulation;
use super::{illustrated, stated, svg};
use crate::problems::common::{PaperQuestion, Problem};
use crate::state::{State, Worksheet};
use dp::scene::{Board, Figure, Filled, Layout, Size};
use dp::text::{counted, grouped};
use dp::{Extent, Window};

pub(super) const STYLE: &str = include_str!("../../../../static/css/sheet.css");

/// The most rows of cells on a page, counting every block of a table that goes on below itself.
const MOST_LINES: usize = 12;

/// The rooms for the drawn problem: beside its statement, or else across the page.
const BESIDE: Size = Size::new(340.0, 220.0);
const ACROSS: Size = Size::new(800.0, 160.0);

/// The room for a tree or a graph that holds its own cells.
const PLACED: Size = Size::new(760.0, 380.0);

/// The most rows or columns that leave room to write in a cell, and to print its value on one line.
fn most_side(problem: &dyn Problem) -> usize {
    (96 / problem.style().widest).clamp(1, MOST_LINES)
}

/// Why the table does not fit on a page, if it does not.
pub fn too_large(problem: &dyn Problem) -> Option<String> {
    let Extent { rows, columns } = problem.schedule().extent();
    let side = most_side(problem);
    // Each block after the first repeats the headings, which take about two lines.
    let most_columns = side * ((MOST_LINES + 2) / (rows + 2));
    let (count, noun, most) = if rows > side {
        (rows, "row", side)
    } else if columns > most_columns {
        (columns, "column", most_columns)
    } else {
        return None;
    };
    let (count, most) = (counted(count, noun), grouped(most));
    Some(format!("This table has {count}, and a worksheet holds at most {most}."))
}

/// How much of the table the student is given.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Prefilled {
    Blank,
    /// The base cases and the first stages after them.
    #[default]
    Partly,
    Solved,
}

/// Cloning it is cheap.
#[derive(Clone)]
pub struct Sheet {
    problem: Rc<dyn Problem>,
    /// All that stands between the heading and the table.
    statement: Rc<[Element]>,
    tasks: Rc<[PaperQuestion]>,
    /// The variant's number and its seed.
    variant: Option<(usize, u64)>,
}

impl Sheet {
    /// The open problem, which must not be [`too_large`].
    /// `None` for a program that does not run, or not quickly.
    pub fn of(state: &State) -> Option<Self> {
        let Worksheet { problem, tasks } = state.setup().worksheet(None)?;
        Some(Self::new(problem, tasks))
    }

    pub fn new(problem: Rc<dyn Problem>, tasks: Vec<PaperQuestion>) -> Self {
        let mut statement = stated::problem(&*problem);
        let bare = |room| illustrated::drawing(&*problem, &Board::default(), room);
        match bare(BESIDE).filter(|figure| illustrated::fits(figure, BESIDE)) {
            Some(figure) => statement.insert(0, printed(&figure, "bare at-right")),
            None => statement.extend(bare(ACROSS).map(|figure| printed(&figure, "bare"))),
        }
        statement.extend(stated::recurrence(&*problem));
        Self { problem, statement: statement.into(), tasks: tasks.into(), variant: None }
    }

    fn table(&self, step: usize) -> Element {
        let (problem, style) = (&*self.problem, self.problem.style());
        let board = Board::new(Filled::Step(step));
        if let Some(placed) = problem.placed(&board, PLACED).filter(|placed| placed.is_problem) {
            let description = format!("The table {}.", problem.progress(step));
            return printed(&Figure { description, ..placed.figure() }, "to-fill");
        }
        let layout = Layout::for_paper(style, style.extent);
        let scene = problem.scene(&board, layout, Window::whole(style.extent));
        let grid = Tabulation::new(problem, &scene);
        let blocks = grid.blocks(most_side(problem));
        let columns = blocks.iter().map(|block| block.len()).max().unwrap_or(0);
        let mut classes = vec!["sheet-table"];
        if style.extent.rows * blocks.len() > 5 {
            classes.push("tall");
        }
        if columns * style.widest.max(4) > 54 {
            classes.push("wide");
        }
        let tables = blocks.into_iter().map(|block| grid.plain_html(block));
        Element::new("div").class(&classes.join(" ")).children(tables)
    }

    fn heading(&self, prefix: &str) -> Element {
        let variant =
            self.variant.map(|(number, _)| format!("Variant {number}. ")).unwrap_or_default();
        Element::of("h2", &format!("{prefix}{variant}{}", self.problem.givens().title))
    }

    fn page(&self, given: Prefilled) -> Element {
        let (order, stages) = (self.problem.schedule(), self.problem.schedule().stages());
        let first_stages = (stages * 2 / 5).max(2).min(stages - 1);
        let (step, instruction) = match given {
            Prefilled::Blank => (0, "Fill in the table, base cases first."),
            Prefilled::Partly => {
                (order.stage_start(first_stages), "Fill in the rest of the table.")
            }
            Prefilled::Solved => (
                order.cell_count(),
                "Choose a cell that is not a base case, and show how it is worked out.",
            ),
        };
        let questions = self.tasks.iter().map(|task| task.question.as_str());
        Element::new("section")
            .class("page")
            .child(Element::new("p").class("name").text("Name:"))
            .child(self.heading(""))
            .children(self.statement.iter().cloned())
            .child(self.table(step))
            .child(Element::list("ol", chain([instruction], questions)))
    }

    fn key(&self) -> Element {
        let answers = self.tasks.iter().map(|task| task.answer.as_str());
        Element::new("section")
            .class("answers")
            .child(self.heading("Key: "))
            .children(stated::inputs(&*self.problem))
            .child(self.table(self.problem.schedule().cell_count()))
            .child(Element::list("ol", chain(["See the table."], answers)))
    }
}

fn printed(figure: &Figure, class: &str) -> Element {
    Element::around("figure", [svg::picture(figure)]).class(class)
}

/// A page for each sheet, and then the keys on pages of their own.
pub fn pages(sheets: &[Sheet], given: Prefilled) -> Element {
    Element::new("div")
        .class("sheets")
        .children(sheets.iter().map(|sheet| sheet.page(given)))
        .children(sheets.iter().map(Sheet::key))
}

/// The same as a file.
pub fn document(sheets: &[Sheet], given: Prefilled) -> String {
    markup::document("Worksheet", STYLE, &pages(sheets, given))
}
