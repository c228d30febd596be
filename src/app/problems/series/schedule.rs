//! The lattice of scores, filled from the finished matches back to 0–0.

use dp::{Cell, Extent, Schedule};

/// The lattice for a match to this many wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice(pub usize);

impl Lattice {
    /// The wins that A and B still need at `score`.
    pub fn needs(&self, score: Cell) -> [usize; 2] {
        [self.0 - score.i, self.0 - score.j]
    }

    pub fn is_over(&self, score: Cell) -> bool {
        self.needs(score).contains(&0)
    }

    /// The games from `score` to the last that a match can have.
    pub fn longest_run(&self, score: Cell) -> usize {
        2 * self.0 - 1 - score.i - score.j
    }

    /// The scores after a win for A and after a win for B. `None` once the match is over.
    pub fn sources(&self, score: Cell) -> Option<[Cell; 2]> {
        let Cell { i, j } = score;
        (!self.is_over(score)).then(|| [Cell::new(i + 1, j), Cell::new(i, j + 1)])
    }

    /// The least `i` on a diagonal other than the base cases.
    fn first_row(&self, diagonal: usize) -> usize {
        self.0.saturating_sub(diagonal)
    }
}

impl Schedule for Lattice {
    fn extent(&self) -> Extent {
        Extent::square(self.0 + 1)
    }

    fn stage_name(&self) -> &'static str {
        "Diagonal"
    }

    fn stages(&self) -> usize {
        2 * self.0
    }

    fn stage_start(&self, diagonal: usize) -> usize {
        let n = self.0;
        let triangle = |side: usize| side * (side + 1) / 2;
        match diagonal {
            0 => 0,
            _ if diagonal <= n => 2 * n + triangle(diagonal - 1),
            _ => 2 * n + n * n - triangle(2 * n - diagonal),
        }
    }

    fn place(&self, Cell { i, j }: Cell) -> Option<(usize, usize)> {
        let n = self.0;
        match (i < n, j < n) {
            (true, true) => {
                let diagonal = 2 * n - 1 - i - j;
                Some((diagonal, i - self.first_row(diagonal)))
            }
            (false, true) if i == n => Some((0, j)),
            (true, false) if j == n => Some((0, n + i)),
            _ => None,
        }
    }

    fn cell_on(&self, diagonal: usize, offset: usize) -> Cell {
        let n = self.0;
        match diagonal {
            0 if offset < n => Cell::new(n, offset),
            0 => Cell::new(offset - n, n),
            _ => {
                let i = self.first_row(diagonal) + offset;
                Cell::new(i, 2 * n - 1 - diagonal - i)
            }
        }
    }
}
