//! The game as the shared views see it.

use std::rc::Rc;

use num_bigint::BigInt;

use super::{SMALL_ROW, Solution, Triangle, draw, explain};
use crate::dp::{Cell, Derivation, Schedule, Window};
use crate::problem::{Cost, Legend, Problem};
use crate::scene::{Board, CellContent, Raster, Scene, TableStyle};
use crate::text::{Prose, signed};

impl Problem for Solution {
    fn schedule(&self) -> &dyn Schedule {
        &self.order
    }

    fn goal(&self) -> Cell {
        self.root()
    }

    fn rules(&self) -> Prose {
        explain::RULES.into()
    }

    fn title(&self) -> String {
        format!("Predict the Winner on {}", explain::listed(&self.nums))
    }

    fn recurrence(&self) -> [&'static str; 2] {
        ["dp[i][i] = nums[i]", "dp[i][j] = max(nums[i] − dp[i+1][j], nums[j] − dp[i][j−1])"]
    }

    fn cell_meaning(&self) -> &'static str {
        "dp[i][j] is the best lead for whoever moves next when only nums[i] to nums[j] remain."
    }

    fn corner(&self) -> &'static str {
        "i, j"
    }

    fn given_row(&self) -> Option<&[i64]> {
        Some(&self.nums)
    }

    fn name(&self, cell: Cell) -> String {
        explain::name(cell)
    }

    fn short_name(&self, Cell { i, j }: Cell) -> String {
        format!("{i}..{j}")
    }

    fn faces(&self, cells: &[Cell]) -> Vec<Rc<CellContent>> {
        let Some(first) = cells.first() else { return Vec::new() };
        let (apex, lowest) = cells.iter().fold((*first, usize::MAX), |(apex, lowest), cell| {
            (Cell::new(apex.i.min(cell.i), apex.j.max(cell.j)), lowest.min(cell.j - cell.i))
        });
        let patch = self.patch(apex, lowest);
        let face = |value: i64| CellContent {
            label: signed(value),
            value: value.to_string(),
            caption: None,
            heat: self.heat(value),
        };
        cells.iter().map(|cell| Rc::new(face(patch.get(*cell).unwrap_or_default()))).collect()
    }

    fn derive(&self, cell: Cell) -> Derivation {
        explain::derive(self, cell)
    }

    fn raster(&self, window: &Window, stride: usize) -> Raster {
        self.heat_map(window, stride)
    }

    fn style(&self) -> TableStyle {
        let side = self.nums.len();
        let widest = self.extremes[0].to_string().len().max(self.extremes[1].to_string().len());
        let is_small = side <= SMALL_ROW;
        // A large table's extremes are sampled, so it gets a character to spare.
        TableStyle {
            side,
            widest: (widest + usize::from(!is_small)).max(2),
            is_lattice: false,
            is_small,
        }
    }

    fn legend(&self) -> Legend {
        Legend {
            table: "Table of best leads",
            title: "Whoever moves next ends up",
            ends: ["behind", "ahead"],
        }
    }

    fn decorate(&self, board: &Board, scene: &mut Scene) {
        draw::decorate(&self.nums, board, scene);
    }

    fn cost(&self) -> Cost {
        self.cost_at(self.nums.len())
    }

    fn size(&self) -> (usize, &'static str) {
        (self.nums.len(), "numbers")
    }

    /// Each call on more than one number makes two on one number fewer: a full binary tree.
    fn cost_at(&self, n: usize) -> Cost {
        Cost { calls: (BigInt::from(1) << n) - 1, cells: Triangle(n).cell_count() }
    }
}
