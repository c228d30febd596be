//! What a solved problem offers to the views that serve every problem alike.

pub mod growth;

use std::rc::Rc;

use num_bigint::BigInt;

use crate::dp::{Cell, Derivation, Schedule, Window};
use crate::scene::{Board, CellContent, Layout, Raster, Scene, TableStyle};
use crate::text::Prose;

/// The words around a table.
#[derive(Clone, Copy, PartialEq)]
pub struct Legend {
    /// The table's name, for screen readers.
    pub table: &'static str,
    pub title: &'static str,
    /// The orange end, then the blue one.
    pub ends: [&'static str; 2],
}

/// What recursion costs against a table.
pub struct Cost {
    /// Calls that plain recursion makes, base cases included.
    pub calls: BigInt,
    /// Distinct subproblems among them.
    pub cells: usize,
}

pub trait Problem {
    fn schedule(&self) -> &dyn Schedule;

    /// The cell that holds the answer.
    fn goal(&self) -> Cell;

    /// The problem in a sentence or two.
    fn rules(&self) -> Prose;

    /// This instance in a few words: "Predict the Winner on 3, 9, 1, 2".
    fn title(&self) -> String;

    /// The recurrence, one case a line.
    fn recurrence(&self) -> [&'static str; 2];

    /// What any one cell stands for.
    fn cell_meaning(&self) -> &'static str;

    /// What the rows and the columns count, for the corner of a plain table.
    fn corner(&self) -> &'static str;

    /// The input that stands above the columns, if there is one.
    fn given_row(&self) -> Option<&[i64]> {
        None
    }

    /// "dp[0][3]" or "P(3, 1)".
    fn name(&self, cell: Cell) -> String;

    /// The same in a few characters, for a box of the call tree: "0..3" or "3–1".
    fn short_name(&self, cell: Cell) -> String;

    /// The number written on row or column `index`.
    fn axis_label(&self, index: usize) -> usize {
        index
    }

    /// What `cells` show, in the same order. They must lie close together, as on one screen.
    fn faces(&self, cells: &[Cell]) -> Vec<Rc<CellContent>>;

    /// A cell's label on paper, where there is no explanation to hold the exact value.
    fn printed<'a>(&self, face: &'a CellContent) -> &'a str {
        &face.label
    }

    fn derive(&self, cell: Cell) -> Derivation;

    /// Colours for `window`, with about one dot for every `stride` cells each way.
    fn raster(&self, window: &Window, stride: usize) -> Raster;

    fn style(&self) -> TableStyle;

    fn legend(&self) -> Legend;

    /// Adds what only this problem draws, such as its titles.
    fn decorate(&self, board: &Board, scene: &mut Scene);

    /// The cost of recursion from the goal, by formula.
    fn cost(&self) -> Cost;

    /// This instance's n, and what n counts.
    fn size(&self) -> (usize, &'static str);

    /// The cost of solving a whole instance of size `n`.
    fn cost_at(&self, n: usize) -> Cost;

    fn face(&self, cell: Cell) -> Rc<CellContent> {
        self.faces(&[cell]).swap_remove(0)
    }

    fn scene(&self, board: &Board, layout: Layout, window: Window) -> Scene {
        let mut scene =
            Scene::new(self.schedule(), board, layout, window, &|cells| self.faces(cells));
        scene.add_axes(&|index| self.axis_label(index));
        self.decorate(board, &mut scene);
        scene
    }
}
