//! One question in words: its prompt, its hints and its answer.

use std::cmp::Ordering;

use dp::text::{Prose, listed};
use dp::{Cell, Reveal};

use crate::link::words;
use crate::problems::common::Problem;

/// Hints for each question. After the last, the student may have the answer shown.
pub const HINTS: usize = 2;

/// The kinds of question, in the order they are asked about a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ask {
    Next,
    Reads,
    Move,
    Value,
}

words!(Ask: Ask::Next => "next", Ask::Reads => "reads", Ask::Move => "move", Ask::Value => "value");

impl Ask {
    pub const ALL: [Self; 4] = [Self::Next, Self::Reads, Self::Move, Self::Value];

    /// Whether `problem` has any question of this kind.
    pub fn suits(self, problem: &dyn Problem) -> bool {
        let asks_move = |cell| problem.asks_move(cell, false);
        self != Self::Move || problem.schedule().cells().into_iter().any(asks_move)
    }
}

/// One question about one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    pub kind: Ask,
    /// For [`Ask::Next`], just one of the right answers.
    pub cell: Cell,
}

impl Question {
    /// How many cells the student must pick in the table to answer.
    pub fn picks(&self, problem: &dyn Problem) -> usize {
        match self.kind {
            Ask::Next => 1,
            Ask::Reads => problem.sources(self.cell).len(),
            Ask::Move | Ask::Value => 0,
        }
    }

    pub fn prompt(&self, problem: &dyn Problem) -> String {
        let name = problem.name(self.cell);
        match self.kind {
            Ask::Next => "Which cell can be filled next?".into(),
            Ask::Reads => match self.picks(problem) {
                1 => format!("Which cell does {name} read?"),
                2 => format!("Which two cells does {name} read?"),
                3 => format!("Which three cells does {name} read?"),
                count => format!("Which {count} cells does {name} read?"),
            },
            Ask::Move => format!("Which {} is best for {name}?", problem.coaching().move_noun),
            Ask::Value => format!("What is {name}?"),
        }
    }

    /// What is left to do in the table, once the student has `picked` these cells.
    pub fn instruction(&self, problem: &dyn Problem, picked: &[Cell]) -> String {
        if self.kind == Ask::Next {
            return "Pick an empty cell in the table.".into();
        }
        let so_far = || listed(&names(problem, picked));
        match (picked.len(), self.picks(problem).saturating_sub(picked.len())) {
            (0, 1) => "Pick it in the table.".into(),
            (0, 2) => "Pick both in the table.".into(),
            (0, all) => format!("Pick all {all} in the table."),
            (1, 1) => format!("You picked {}. Now the other one.", so_far()),
            (_, left) => format!("You picked {}. Pick {left} more.", so_far()),
        }
    }

    /// First the idea, then the step that applies it to this cell.
    pub fn hints(&self, problem: &dyn Problem) -> [Prose; HINTS] {
        let sources = problem.sources(self.cell);
        match self.kind {
            Ask::Next => {
                let all = if sources.len() == 2 { "both cells" } else { "all the cells" };
                let idea = format!("A cell is ready once {all} that it reads are filled.");
                [idea.into(), self.where_it_is(problem, &sources)]
            }
            Ask::Reads => [
                Prose::verbatim(&problem.coaching().reads_hint),
                self.one_source(problem, &sources),
            ],
            Ask::Move | Ask::Value => {
                let terms = problem.derive(self.cell).showing(Reveal::Numbers).terms;
                let workings: Vec<String> = terms.iter().map(|term| term.working()).collect();
                [Prose::verbatim(problem.coaching().value_hint), ending_in_code("", &workings)]
            }
        }
    }

    fn where_it_is(&self, problem: &dyn Problem, sources: &[Cell]) -> Prose {
        let is_adjacent = sources.iter().all(|source| source.touches(self.cell));
        let verb = if is_adjacent { "touches" } else { "reads" };
        ending_in_code(&format!("Look for the empty cell that {verb} "), &names(problem, sources))
    }

    fn one_source(&self, problem: &dyn Problem, sources: &[Cell]) -> Prose {
        let row = |source: &Cell| match (source.i.cmp(&self.cell.i), source.i.abs_diff(self.cell.i))
        {
            (Ordering::Equal, _) => "in the same row",
            (Ordering::Greater, 1) => "in the next row",
            (Ordering::Less, 1) => "in the row above",
            (Ordering::Greater, _) => "further down",
            (Ordering::Less, _) => "further up",
        };
        let (first, ending) = match sources {
            [] => return Prose::default(),
            [only] => return format!("It is {}.", row(only)).into(),
            [first, other] => (first, format!(", {}. The other is {}.", row(first), row(other))),
            [first, ..] => (first, format!(", {}.", row(first))),
        };
        Prose::verbatim("One is ").code(&problem.name(*first)).text(&ending)
    }

    /// The right answer in words.
    pub(super) fn solution(&self, problem: &dyn Problem) -> String {
        let (name, sources) = (problem.name(self.cell), problem.sources(self.cell));
        match self.kind {
            Ask::Next if sources.len() == 2 => format!("{name} has both its sources filled."),
            Ask::Next => format!("all that {name} reads is filled."),
            Ask::Reads => format!("{name} reads {}.", listed(&names(problem, &sources))),
            Ask::Move => format!("for {name}, {}.", problem.best_move(self.cell)),
            Ask::Value => problem.derive(self.cell).spoken,
        }
    }
}

fn names(problem: &dyn Problem, cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|cell| problem.name(*cell)).collect()
}

/// `opening`, then "`a`, `b` and `c`."
fn ending_in_code(opening: &str, items: &[String]) -> Prose {
    let mut prose = Prose::verbatim(opening);
    for (index, item) in items.iter().enumerate() {
        let after = match items.len() - index {
            1 => ".",
            2 => " and ",
            _ => ", ",
        };
        prose = prose.code(item).text(after);
    }
    prose
}
