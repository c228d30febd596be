//! Fills the game's table on a single array, in slices of work that can be paused or dropped.

use std::rc::Rc;

use dp::Schedule;

use super::Triangle;
use super::solution::{Overview, Solution, advance};

/// Up to this many numbers, the colour scale is measured on every diagonal rather than on a sample.
const MEASURE_ALL: usize = 200;

pub struct Solver {
    /// Grows as the diagonals go by.
    partial: Solution,
    /// `row[i]` is `dp[i][i + diagonal]`.
    row: Vec<i64>,
    diagonal: usize,
}

impl Solver {
    /// `nums` must not be empty.
    pub fn new(nums: Rc<[i64]>) -> Self {
        let (n, row) = (nums.len(), nums.to_vec());
        let (order, overview) = (Triangle(n), Overview::default());
        let partial = Solution {
            nums,
            order,
            spacing: n.isqrt(),
            kept: Vec::new(),
            overview,
            extremes: [0, 0],
        };
        Self { partial, row, diagonal: 0 }
    }

    pub fn nums(&self) -> &Rc<[i64]> {
        &self.partial.nums
    }

    /// The share of the cells that are done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let order = self.partial.order;
        order.stage_start(self.diagonal + 1) as f64 / order.cell_count() as f64
    }

    /// Fills about `budget` more cells, and says whether the table is full.
    pub fn work(&mut self, mut budget: usize) -> bool {
        // The large buffers are made only now, once the page has let go of the last solution.
        if self.partial.kept.is_empty() {
            self.partial.overview = Overview::new(self.row.len());
            self.record();
        }
        while self.row.len() > 1 && budget > 0 {
            self.diagonal += 1;
            advance(&mut self.row, &self.partial.nums, self.diagonal);
            budget = budget.saturating_sub(self.row.len());
            self.record();
        }
        self.row.len() == 1
    }

    /// Fills whatever is left.
    pub fn finish(mut self) -> Solution {
        self.work(usize::MAX);
        self.partial
    }

    fn record(&mut self) {
        let Solution { nums, spacing, kept, overview, extremes, .. } = &mut self.partial;
        let since_kept = self.diagonal % *spacing;
        if since_kept == 0 {
            kept.push(self.row.clone());
        }
        // Two neighbouring diagonals, because odd and even slices differ in sign.
        if since_kept < 2 || nums.len() <= MEASURE_ALL {
            for value in &self.row {
                *extremes = [extremes[0].min(*value), extremes[1].max(*value)];
            }
        }
        overview.record(self.diagonal, &self.row);
    }
}

impl Solution {
    /// Solves in one go. `nums` must not be empty.
    pub fn of(nums: Rc<[i64]>) -> Self {
        Solver::new(nums).finish()
    }
}
