//! The match as the shared views see it.

use std::rc::Rc;

use num_bigint::BigInt;

use super::{Format, Lattice, SMALL_MATCH, Solution, draw, explain};
use crate::dp::{Cell, Derivation, Schedule, Window};
use crate::problem::{Cost, Legend, Problem};
use crate::scene::{Board, CellContent, Raster, Scene, TableStyle};
use crate::text::{Prose, counted};

/// What the numbers on the axes count. Textbooks use both.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Axes {
    #[default]
    Won,
    Needed,
}

/// A solved lattice, with the score in question and the way to write its numbers.
#[derive(Clone)]
pub struct SolvedMatch {
    pub solution: Rc<Solution>,
    pub score: Cell,
    pub format: Format,
    pub axes: Axes,
}

impl Problem for SolvedMatch {
    fn schedule(&self) -> &dyn Schedule {
        &self.solution.lattice
    }

    fn goal(&self) -> Cell {
        self.score
    }

    fn rules(&self) -> Prose {
        let (wins, p) =
            (counted(self.solution.n(), "game"), self.solution.p.chance().text(self.format));
        format!(
            "The first to win n = {wins} takes the match. A wins each game with chance p = \
             {p}. What is A’s chance from each score?"
        )
        .into()
    }

    fn title(&self) -> String {
        format!("First to {}, with p = {}", counted(self.solution.n(), "win"), self.solution.p)
    }

    fn recurrence(&self) -> [&'static str; 2] {
        match self.axes {
            Axes::Won => {
                ["P(n, j) = 1 and P(i, n) = 0", "P(i, j) = p × P(i+1, j) + (1 − p) × P(i, j+1)"]
            }
            Axes::Needed => {
                ["P(0, b) = 1 and P(a, 0) = 0", "P(a, b) = p × P(a−1, b) + (1 − p) × P(a, b−1)"]
            }
        }
    }

    fn cell_meaning(&self) -> &'static str {
        match self.axes {
            Axes::Won => {
                "P(i, j) is A’s chance once A has won i games (the row) and B has won j (the column)."
            }
            Axes::Needed => {
                "P(a, b) is A’s chance when A still needs a wins (the row) and B needs b (the column)."
            }
        }
    }

    fn corner(&self) -> &'static str {
        "A, B"
    }

    fn name(&self, cell: Cell) -> String {
        explain::name(self, cell)
    }

    fn short_name(&self, cell: Cell) -> String {
        explain::score(cell)
    }

    fn axis_label(&self, index: usize) -> usize {
        if self.axes == Axes::Won { index } else { self.solution.n() - index }
    }

    fn faces(&self, cells: &[Cell]) -> Vec<Rc<CellContent>> {
        cells.iter().map(|cell| self.solution.face(*cell, self.format)).collect()
    }

    fn printed<'a>(&self, face: &'a CellContent) -> &'a str {
        let has_room = self.solution.n() <= 4 && face.value.len() <= 11;
        if has_room && self.format == Format::Fraction { &face.value } else { &face.label }
    }

    fn derive(&self, cell: Cell) -> Derivation {
        explain::derive(self, cell)
    }

    fn raster(&self, window: &Window, stride: usize) -> Raster {
        self.solution.heat_map(window, stride)
    }

    /// The same for every p, so that nothing jumps while p is dragged. A seventh character is set smaller.
    fn style(&self) -> TableStyle {
        TableStyle {
            side: self.solution.n() + 1,
            widest: 6,
            is_lattice: true,
            is_small: self.solution.n() <= SMALL_MATCH,
        }
    }

    fn legend(&self) -> Legend {
        Legend { table: "Lattice of chances", title: "The likelier winner", ends: ["B", "A"] }
    }

    fn decorate(&self, board: &Board, scene: &mut Scene) {
        draw::decorate(self, board, scene);
    }

    fn cost(&self) -> Cost {
        cost(self.solution.lattice.needs(self.score))
    }

    fn size(&self) -> (usize, &'static str) {
        (self.solution.n(), "wins needed")
    }

    fn cost_at(&self, n: usize) -> Cost {
        cost(Lattice(n).needs(Cell::default()))
    }
}

/// The leaves are the C(a + b, a) ways to finish the match, and every other call makes two.
fn cost([a, b]: [usize; 2]) -> Cost {
    let leaves = (1..=a as u32).fold(BigInt::from(1), |ways, k| ways * (b as u32 + k) / k);
    Cost { calls: leaves * 2_u32 - 1_u32, cells: if a * b == 0 { 1 } else { a * b + a + b } }
}
