//! Worksheets and their keys, which `static/css/sheet.css` sets in black and white.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::csv;
use super::markup::Element;
use super::tables::Grid;
use crate::dp::Window;
use crate::lesson::{Lesson, Worksheet};
use crate::problem::{Problem, Task};
use crate::random::next_seed;
use crate::scene::{Board, Filled, Layout};

pub const MAX_VARIANTS: usize = 200;

/// The most rows that leave room to write in a cell, and to print its value on one line.
pub fn most_rows(problem: &dyn Problem) -> usize {
    (96 / problem.style().widest).min(12)
}

/// How much of the table the student is given.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Given {
    Blank,
    /// The base cases and the first diagonals after them.
    #[default]
    Partly,
    Solved,
}

pub struct Sheet {
    problem: Rc<dyn Problem>,
    tasks: Vec<Task>,
    /// The variant's number and its seed.
    variant: Option<(usize, u64)>,
}

impl Sheet {
    /// The lesson's open problem, which must have at most [`most_rows`] rows.
    /// `None` for a program that does not run, or not quickly.
    pub fn for_lesson(lesson: &Lesson) -> Option<Self> {
        let Worksheet { problem, tasks } = lesson.setup().worksheet(None)?;
        Some(Self::new(problem, tasks))
    }

    pub fn new(problem: Rc<dyn Problem>, tasks: Vec<Task>) -> Self {
        Self { problem, tasks, variant: None }
    }

    /// `count` different sheets, at most [`MAX_VARIANTS`], or as many as the problem soon gives.
    /// Each is the practice exercise of its seed.
    pub fn variants(lesson: &Lesson, first_seed: u64, count: usize) -> Vec<Self> {
        let (mut sheets, mut seen) = (Vec::new(), BTreeSet::new());
        let (mut seed, mut misses) = (next_seed(first_seed), 0);
        // The more sheets there are, the longer it takes to draw a new one.
        while sheets.len() < count.min(MAX_VARIANTS) && misses < 30 + 2 * sheets.len() {
            misses += 1;
            if let Some(Worksheet { problem, tasks }) = lesson.setup().worksheet(Some(seed))
                && problem.schedule().extent().longer_side() <= most_rows(&*problem)
                && seen.insert((problem.title(), tasks.get(1).map(|task| task.question.clone())))
            {
                sheets.push(Self { problem, tasks, variant: Some((sheets.len() + 1, seed)) });
                misses = 0;
            }
            seed += 1;
        }
        sheets
    }

    fn table(&self, step: usize) -> Element {
        let (problem, style) = (&*self.problem, self.problem.style());
        let layout = Layout::for_paper(style, style.extent);
        let scene =
            problem.scene(&Board::new(Filled::Step(step)), layout, Window::whole(style.extent));
        let mut classes = Vec::new();
        if style.extent.rows > 7 {
            classes.push("tall");
        }
        if style.extent.columns * style.widest.max(5) > 54 {
            classes.push("wide");
        }
        let table = Grid::new(problem, &scene).plain_html();
        Element::new("div").with("class", &classes.join(" ")).child(table)
    }

    fn heading(&self, prefix: &str) -> Element {
        let variant =
            self.variant.map(|(number, _)| format!("Variant {number}. ")).unwrap_or_default();
        Element::new("h2").text(&format!("{prefix}{variant}{}", self.problem.title()))
    }

    fn page(&self, given: Given) -> Element {
        let (order, diagonals) = (self.problem.schedule(), self.problem.schedule().stages());
        let (step, instruction) = match given {
            Given::Blank => (0, "Fill in the table, base cases first."),
            Given::Partly => (
                order.stage_start((diagonals * 2 / 5).max(2).min(diagonals - 1)),
                "Fill in the rest of the table.",
            ),
            Given::Solved => (
                order.cell_count(),
                "Choose a cell that is not a base case, and show how it is worked out.",
            ),
        };
        let questions =
            [instruction].into_iter().chain(self.tasks.iter().map(|task| task.question.as_str()));
        Element::new("section")
            .with("class", "page")
            .child(Element::new("p").with("class", "name").text("Name:"))
            .child(self.heading(""))
            .child(Element::new("p").text(&self.problem.rules().plain()))
            .child(Element::new("p").text(&self.problem.cell_meaning()))
            .child(Element::new("pre").text(&self.problem.plan().text()))
            .child(self.table(step))
            .child(
                Element::new("ol")
                    .children(questions.map(|question| Element::new("li").text(question))),
            )
    }

    fn key(&self) -> Element {
        let answers = ["See the table."]
            .into_iter()
            .chain(self.tasks.iter().map(|task| task.answer.as_str()));
        Element::new("section")
            .with("class", "answers")
            .child(self.heading("Key: "))
            .child(self.table(self.problem.schedule().cell_count()))
            .child(
                Element::new("ol").children(answers.map(|answer| Element::new("li").text(answer))),
            )
    }
}

/// Whether two of the sheets differ only in their questions.
pub fn has_repeated_table(sheets: &[Sheet]) -> bool {
    let titles: BTreeSet<String> = sheets.iter().map(|sheet| sheet.problem.title()).collect();
    titles.len() < sheets.len()
}

/// A page for each sheet, and then the keys on pages of their own.
pub fn pages(sheets: &[Sheet], given: Given) -> Element {
    Element::new("div")
        .with("class", "sheets")
        .children(sheets.iter().map(|sheet| sheet.page(given)))
        .children(sheets.iter().map(Sheet::key))
}

/// The same as a file, for where the browser will not print.
pub fn document(pages: &Element) -> String {
    let style = include_str!("../../static/css/sheet.css");
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>Worksheet</title>\n<style>\n{style}</style>\n{pages}\n</html>\n"
    )
}

/// One record for each sheet: its answers, then every cell in the fill order. If any cell is a
/// fraction, they all follow again, exactly.
pub fn keys(sheets: &[Sheet]) -> String {
    let Some(first) = sheets.first() else { return String::new() };
    let cells = first.problem.schedule().cells();
    let tables: Vec<_> = sheets.iter().map(|sheet| sheet.problem.contents(&cells)).collect();
    let has_fractions = tables.iter().flatten().any(|content| csv::is_fraction(&content.value));

    let mut head: Vec<String> = ["variant", "seed", "problem"].map(String::from).into();
    head.extend(first.tasks.iter().map(|task| task.topic.to_owned()));
    head.extend(cells.iter().map(|cell| first.problem.name(*cell)));
    if has_fractions {
        head.extend(cells.iter().map(|cell| format!("{} exactly", first.problem.name(*cell))));
    }
    let mut records = vec![head];
    for (sheet, contents) in sheets.iter().zip(tables) {
        let mut record = match sheet.variant {
            Some((number, seed)) => vec![number.to_string(), seed.to_string()],
            None => vec!["1".into(), String::new()],
        };
        record.push(ascii_signs(&sheet.problem.title()));
        record.extend(sheet.tasks.iter().map(|task| ascii_signs(&task.answer)));
        record.extend(contents.iter().map(|content| csv::computable(&content.value)));
        if has_fractions {
            record.extend(contents.iter().map(|content| content.machine.clone()));
        }
        records.push(record);
    }
    csv::file(records)
}

/// For a marker's script, which expects a hyphen before a negative number.
fn ascii_signs(text: &str) -> String {
    text.replace('−', "-").replace('≈', "~")
}
