//! The solved lattice: floats at every size, for colour, and exact fractions up to 50 wins.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use dp::chance::{CERTAIN, LONGEST_LABEL};
use dp::scene::{CellContent, Heat};
use dp::{Cell, Schedule, Value};
use num_bigint::BigInt;

use super::{Chance, EXACT_WINS, Format, Lattice, Odds};

/// Scaled chances below this, about 10^−430, count as 0. That moves no digit of a chance above 10^−300.
const NEGLIGIBLE: f64 = 1e-250;

/// The side of the cache of contents: more rows and columns than a screen shows.
const CACHE_SIDE: usize = 64;

#[derive(Clone)]
struct CachedContent {
    cell: Cell,
    format: Format,
    content: Rc<CellContent>,
}

/// A's chance from every score.
pub struct Chances {
    pub lattice: Lattice,
    pub p: Odds,
    /// Row by row, the underdog's chance, scaled: positive if that is A, negative if B.
    /// Keeping the smaller side keeps its digits, however close the favourite is to 1.
    underdog: Vec<f64>,
    /// Row by row, `P(i, j) * p.games ^ (2n − 1 − i − j)`. Empty above [`EXACT_WINS`].
    numerators: Vec<BigInt>,
    /// Writing a long fraction costs far more than a step may, so each is written once.
    contents: RefCell<Vec<Option<CachedContent>>>,
    /// How the labels are written when the reader asks for fractions.
    fraction_labels: OnceCell<Format>,
}

impl Chances {
    /// `n` must be at least 1.
    pub fn new(n: usize, p: Odds) -> Self {
        let numerators = if n <= EXACT_WINS { exact_numerators(n, p) } else { Vec::new() };
        Self {
            lattice: Lattice(n),
            p,
            underdog: underdog_chances(n, p),
            numerators,
            contents: RefCell::new(vec![None; CACHE_SIDE * CACHE_SIDE]),
            fraction_labels: OnceCell::new(),
        }
    }

    pub fn n(&self) -> usize {
        self.lattice.0
    }

    fn index(&self, cell: Cell) -> usize {
        cell.i * (self.n() + 1) + cell.j
    }

    /// A's chance of winning the match from `score`.
    pub fn chance(&self, score: Cell) -> Chance {
        let underdog = self.underdog[self.index(score)];
        match self.numerators.get(self.index(score)) {
            Some(numerator) => {
                Chance::exact(numerator.clone(), self.p.games, self.lattice.longest_run(score))
            }
            // The match has a winner already, or chance plays no part.
            None if self.lattice.is_over(score) || self.p.games == 1 => {
                Chance::exact(u32::from(underdog.is_sign_negative()).into(), 1, 0)
            }
            None if underdog.is_sign_negative() => Chance::rounded(-underdog).opposite(),
            None => Chance::rounded(underdog),
        }
    }

    /// The same as a float, good enough to draw with.
    pub fn share(&self, score: Cell) -> f64 {
        let underdog = self.underdog[self.index(score)];
        underdog * (1.0 / CERTAIN) + if underdog.is_sign_negative() { 1.0 } else { 0.0 }
    }

    pub(super) fn heat(&self, score: Cell) -> Heat {
        Heat::of(2.0 * self.share(score) - 1.0)
    }

    pub(super) fn value(&self, score: Cell, format: Format) -> Value {
        Value::Chance(self.chance(score).into(), format)
    }

    /// The one format in which every label has at most `longest` characters.
    pub(super) fn format_within(&self, format: Format, longest: usize) -> Format {
        if self.p.games == 1 {
            return format;
        }
        // The longest fractions are filled last.
        let ranks = (0..self.lattice.cell_count()).rev();
        format.for_labels(ranks.map(|rank| self.chance(self.lattice.cell_at(rank))), longest)
    }

    fn label_format(&self, format: Format) -> Format {
        match format {
            Format::Fraction => {
                *self.fraction_labels.get_or_init(|| self.format_within(format, LONGEST_LABEL))
            }
            Format::Decimal | Format::Percent => format,
        }
    }

    pub(super) fn content(&self, cell: Cell, format: Format) -> Rc<CellContent> {
        let index = cell.i % CACHE_SIDE * CACHE_SIDE + cell.j % CACHE_SIDE;
        let slot = &mut self.contents.borrow_mut()[index];
        if let Some(cached) = slot
            && (cached.cell, cached.format) == (cell, format)
        {
            return cached.content.clone();
        }
        let mut content = CellContent::new(self.value(cell, format), self.heat(cell));
        content.label = self.chance(cell).label(self.label_format(format));
        slot.insert(CachedContent { cell, format, content: content.into() }).content.clone()
    }
}

/// Runs the recurrence for both players at once. Each adds only positive terms, so neither loses digits.
fn underdog_chances(n: usize, p: Odds) -> Vec<f64> {
    let (win, lose) = (p.share(), p.opposite().share());
    let mut underdog = vec![0.0; (n + 1) * (n + 1)];
    let (open_rows, last_row) = underdog.split_at_mut(n * (n + 1));
    last_row.fill(-0.0);
    let mut below = vec![[CERTAIN, 0.0]; n];
    for row in open_rows.chunks_mut(n + 1).rev() {
        let (mut a, mut b) = (0.0, CERTAIN);
        for j in (0..n).rev() {
            a = win * below[j][0] + lose * a;
            b = win * below[j][1] + lose * b;
            if a < NEGLIGIBLE {
                a = 0.0;
            } else if b < NEGLIGIBLE {
                b = 0.0;
            }
            below[j] = [a, b];
            row[j] = if a <= b { a } else { -b };
        }
    }
    underdog
}

/// With one denominator for each diagonal, the recurrence needs no division.
fn exact_numerators(n: usize, p: Odds) -> Vec<BigInt> {
    let side = n + 1;
    let mut numerators = vec![BigInt::ZERO; side * side];
    for j in 0..n {
        numerators[n * side + j] =
            BigInt::from(p.games).pow(Lattice(n).longest_run(Cell::new(n, j)) as u32);
    }
    for index in (0..n * side).rev().filter(|index| index % side < n) {
        numerators[index] =
            &numerators[index + side] * p.wins + &numerators[index + 1] * p.opposite().wins;
    }
    numerators
}
