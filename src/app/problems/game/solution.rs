//! A solved table, in O(n√n) memory: every √n-th diagonal is kept, and the cells between are recomputed.

use std::rc::Rc;

use dp::scene::{Heat, Raster, Stride};
use dp::{Cell, Window};

use super::Triangle;

/// Windows whose width and height add up to more than this are drawn from the overview.
/// Recomputing one that large takes about 4 million cells, or 5 ms.
const MAX_RECOMPUTED_SPAN: usize = 2_800;

/// The best lead for every slice of a row.
pub struct Solution {
    pub nums: Rc<[i64]>,
    pub(super) order: Triangle,
    /// The distance between kept diagonals.
    pub(super) spacing: usize,
    /// `kept[k][i]` is `dp[i][i + k * spacing]`.
    pub(super) kept: Vec<Vec<i64>>,
    pub(super) overview: Overview,
    /// The least and the greatest value seen. In a large table a few cells may lie beyond them.
    pub(super) extremes: [i64; 2],
}

/// Some whole diagonals of the triangle under one cell.
pub struct Patch {
    first_row: usize,
    first_diagonal: usize,
    diagonals: Vec<Vec<i64>>,
}

impl Patch {
    pub fn get(&self, Cell { i, j }: Cell) -> Option<i64> {
        let diagonal = self.diagonals.get(j.checked_sub(i + self.first_diagonal)?)?;
        diagonal.get(i.checked_sub(self.first_row)?).copied()
    }
}

impl Solution {
    /// The cell's value. Costs O(n).
    pub fn lead(&self, cell: Cell) -> i64 {
        self.patch(cell, cell.j - cell.i).get(cell).unwrap_or_default()
    }

    /// Every slice inside `apex`, from diagonal `lowest` or a little below.
    pub fn patch(&self, apex: Cell, lowest: usize) -> Patch {
        let mut diagonals = Vec::new();
        self.sweep(apex, lowest, &mut |row| diagonals.push(row.to_vec()));
        Patch { first_row: apex.i, first_diagonal: lowest - lowest % self.spacing, diagonals }
    }

    /// Visits the diagonals of [`Self::patch`] without keeping them.
    fn sweep(&self, apex: Cell, lowest: usize, visit: &mut dyn FnMut(&[i64])) {
        let start = lowest - lowest % self.spacing;
        let mut row = self.kept[start / self.spacing][apex.i..=apex.j - start].to_vec();
        visit(&row);
        for diagonal in start + 1..=apex.j - apex.i {
            advance(&mut row, &self.nums[apex.i..], diagonal);
            visit(&row);
        }
    }

    /// The size of value that takes the strongest colour.
    fn scale(&self) -> f64 {
        (-self.extremes[0]).max(self.extremes[1]).max(1) as f64
    }

    pub(super) fn heat(&self, value: i64) -> Heat {
        Heat::of(value as f64 / self.scale())
    }

    /// Any stride above 1 is made even and counted from the whole row's cell, so that every dot is a position
    /// with Player 1 to move. Mixing the two players' turns would blur into noise.
    pub(super) fn heat_map(&self, window: &Window, stride: usize) -> Raster {
        let from_overview = window.rows.len() + window.columns.len() > MAX_RECOMPUTED_SPAN;
        let unit = if from_overview { self.overview.stride } else { stride.min(2) };
        let stride = stride.next_multiple_of(unit);
        let last = self.nums.len() - 1;
        let first = Cell::new(
            window.rows.start - window.rows.start % stride,
            last - ((last - window.columns.start).div_ceil(stride)).min(last / stride) * stride,
        );
        let end = Cell::new(window.rows.end, window.columns.end);
        let mut raster = Raster::blank(first, end, Stride::square(stride));
        if from_overview {
            self.paint_from_overview(&mut raster);
        } else {
            self.paint_by_recomputing(&mut raster);
        }
        raster
    }

    fn paint_from_overview(&self, raster: &mut Raster) {
        let scale = self.scale();
        for y in 0..raster.height {
            for x in 0..raster.width {
                if let Some(value) = self.overview.get(raster.cell(x, y)) {
                    raster.dots[y * raster.width + x] = Heat::of(f64::from(value) / scale);
                }
            }
        }
    }

    fn paint_by_recomputing(&self, raster: &mut Raster) {
        let (width, height, stride) = (raster.width, raster.height, raster.stride.rows);
        let (apex, bottom_left) = (raster.cell(width - 1, 0), raster.cell(0, height - 1));
        if apex.i > apex.j {
            return;
        }
        let scale = self.scale();
        self.sweep(apex, bottom_left.j.saturating_sub(bottom_left.i), &mut |diagonal| {
            // A diagonal ends in the apex's column, so its length tells which dots it crosses.
            let cells_below_apex = diagonal.len() - 1;
            if !cells_below_apex.is_multiple_of(stride) {
                return;
            }
            let depth = cells_below_apex / stride;
            for y in depth.saturating_sub(width - 1)..height.min(depth + 1) {
                let x = width - 1 + y - depth;
                raster.dots[y * width + x] = Heat::of(diagonal[y * stride] as f64 / scale);
            }
        });
    }
}

/// Overwrites one diagonal with the next, which is numbered `diagonal` and is one cell shorter.
/// `nums` starts at the row's first cell. This loop is nearly all the time that a large table takes.
pub(super) fn advance(row: &mut Vec<i64>, nums: &[i64], diagonal: usize) {
    let len = row.len() - 1;
    let (mut lefts, mut rights, mut cells) =
        (&nums[..len], &nums[diagonal..diagonal + len], &mut row[..]);
    // Four cells a turn, by hand, since a build for size unrolls nothing. It saves a third of the time.
    while let (
        [l0, l1, l2, l3, more_lefts @ ..],
        [r0, r1, r2, r3, more_rights @ ..],
        [c0, c1, c2, c3, c4, ..],
    ) = (lefts, rights, &mut *cells)
    {
        *c0 = (l0 - *c1).max(r0 - *c0);
        *c1 = (l1 - *c2).max(r1 - *c1);
        *c2 = (l2 - *c3).max(r2 - *c2);
        *c3 = (l3 - *c4).max(r3 - *c3);
        (lefts, rights, cells) = (more_lefts, more_rights, &mut cells[4..]);
    }
    for i in 0..lefts.len() {
        cells[i] = (lefts[i] - cells[i + 1]).max(rights[i] - cells[i]);
    }
    row.truncate(len);
}

/// At most 1,000 × 1,000 evenly spaced cells, noted while solving. Empty for tables that never need it.
#[derive(Default)]
pub(super) struct Overview {
    last: usize,
    stride: usize,
    /// Each row's samples from its shortest slice on. Small blocks refill the last solution's gaps in the heap.
    rows: Vec<Vec<f32>>,
}

impl Overview {
    pub(super) fn new(n: usize) -> Self {
        let stride = 2 * n.div_ceil(2_000);
        let side = if 2 * n > MAX_RECOMPUTED_SPAN { n.div_ceil(stride) } else { 0 };
        Self {
            last: n - 1,
            stride,
            rows: (0..side).map(|y| Vec::with_capacity(side - y)).collect(),
        }
    }

    pub(super) fn record(&mut self, diagonal: usize, row: &[i64]) {
        if (self.last - diagonal).is_multiple_of(self.stride) {
            for (samples, value) in self.rows.iter_mut().zip(row.iter().step_by(self.stride)) {
                samples.push(*value as f32);
            }
        }
    }

    /// The sample at a cell on the overview's grid, or `None` below the diagonal.
    fn get(&self, Cell { i, j }: Cell) -> Option<f32> {
        self.rows[i / self.stride].get(j.checked_sub(i)? / self.stride).copied()
    }
}
