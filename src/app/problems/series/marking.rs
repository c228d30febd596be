//! Marks the match. The working may start from the exact chances, or from them as the screen rounds them.

use dp::{Cell, Schedule, Value};
use itertools::{Itertools, iproduct};
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Zero};

use super::{Axes, Chance, Format, Solution};
use crate::judge::{Letters, Mistake, Slip, Sort, Typed};
use crate::problems::common::{Coaching, Marking};

pub const SWAPPED_CHANCES: Slip = Slip::new(
    Mistake::SWAPPED_CHANCES,
    "It looks as if you swapped p and 1 − p. The weight p goes with the score after A wins.",
);
pub const FORGOT_WEIGHTS: Slip = Slip::new(
    Mistake::FORGOT_WEIGHTS,
    "It looks as if you forgot the weights. Multiply each cell by the chance of going there, then \
     add.",
);
pub const TOOK_MAXIMUM: Slip = Slip::new(
    Mistake::TOOK_MAXIMUM,
    "It looks as if you took the larger cell. Nobody chooses who wins a game, so this recurrence \
     has no max.",
);

impl Marking for Solution {
    fn mark_value(&self, cell: Cell, text: &str) -> Result<Option<Slip>, String> {
        let is_shown_as_percent = self.format == Format::Percent;
        let answer = Typed::read(text, Sort::Chance { is_shown_as_percent })?;
        let value = |ratio: BigRational| Value::Ratio(ratio.into());
        let workings = self.workings(cell);
        let results: Vec<Value> = workings.iter().map(Working::result).map(value).collect();
        if answer.is_right(&value(ratio(&self.chances.chance(cell))), &results)? {
            return Ok(None);
        }

        let diagonal = Cell::new(cell.i + 1, cell.j + 1);
        let has_diagonal = self.chances.lattice.contains(diagonal);
        let diagonal = has_diagonal.then(|| ratio(&self.chances.chance(diagonal)));
        let made = workings
            .iter()
            .flat_map(|working| working.slips(diagonal.as_ref()))
            .find(|(result, _)| answer.is(&value(result.clone())));
        Ok(Some(made.map_or(Slip::OTHER, |(_, mistake)| mistake)))
    }

    fn coaching(&self) -> Coaching {
        Coaching {
            letters: Letters::FILL_SERIES,
            misread: Slip::WRONG_POSITION,
            reads_hint: "One more game is played. Which two scores can it lead to?".into(),
            value_hint: "Weight the cell after a win for A by p, and the cell after a win for B by \
                1 − p. Then add.",
            given: Some(format!("A wins a game with chance *p = {}*.", self.chances.p).into()),
            move_noun: "option",
            reversed: Some(match self.axes {
                Axes::Won => "is indexed by games needed rather than games won",
                Axes::Needed => "is indexed by games won rather than games needed",
            }),
        }
    }

    fn asks_move(&self, _cell: Cell, _asks_value: bool) -> bool {
        false
    }
}

impl Solution {
    /// Every set of numbers that a student could fairly start from, the exact ones first.
    fn workings(&self, cell: Cell) -> Vec<Working> {
        let Some(sources) = self.chances.lattice.sources(cell) else { return Vec::new() };
        let [wins, losses] =
            sources.map(|it| as_shown(&self.chances.chance(it)).into_iter().unique().collect_vec());
        let p = self.chances.p;
        let weights = as_shown(&p.chance()).into_iter().zip(as_shown(&p.opposite().chance()));
        let choices = iproduct!(weights.unique(), wins, losses);
        choices.map(|((p, q), win, loss)| Working { p, q, win, loss }).collect()
    }
}

/// The four numbers in `p × win + q × loss`.
struct Working {
    p: BigRational,
    q: BigRational,
    win: BigRational,
    loss: BigRational,
}

impl Working {
    fn result(&self) -> BigRational {
        &self.p * &self.win + &self.q * &self.loss
    }

    /// What each known mistake would give. `diagonal` is the chance after one more win for each side.
    fn slips(&self, diagonal: Option<&BigRational>) -> Vec<(BigRational, Slip)> {
        let Self { p, q, win, loss } = self;
        let mut slips = vec![
            (q * win + p * loss, SWAPPED_CHANCES),
            (win + loss, FORGOT_WEIGHTS),
            ((win + loss) / BigInt::from(2), FORGOT_WEIGHTS),
            (win.max(loss).clone(), TOOK_MAXIMUM),
        ];
        if let Some(diagonal) = diagonal {
            slips.push((p * win + q * diagonal, Slip::WRONG_POSITION));
            slips.push((p * diagonal + q * loss, Slip::WRONG_POSITION));
        }
        slips
    }
}

fn ratio(chance: &Chance) -> BigRational {
    let [numerator, denominator] = chance.parts();
    BigRational::new(numerator.clone(), denominator.clone())
}

/// The chance exactly, then as a cell or a hint may round it: to three or four places, or to four
/// significant digits of either side's chance.
fn as_shown(chance: &Chance) -> [BigRational; 7] {
    let (exact, one) = (ratio(chance), BigRational::one());
    // An open chance never shows as 0 or 1, but as "<0.001" or ">0.999".
    let bound = |places: u32| {
        if chance.is_settled() {
            return exact.clone();
        }
        let least = &one / BigInt::from(10).pow(places);
        rounded(&exact, places).clamp(least.clone(), &one - least)
    };
    [
        exact.clone(),
        rounded(&exact, 3),
        rounded(&exact, 4),
        bound(3),
        bound(4),
        significant(&exact),
        &one - significant(&(&one - &exact)),
    ]
}

fn rounded(number: &BigRational, places: u32) -> BigRational {
    let scale = BigInt::from(10).pow(places);
    (number * &scale).round() / scale
}

/// Four significant digits of a number from 0 to 1.
fn significant(number: &BigRational) -> BigRational {
    if number.is_zero() {
        return BigRational::zero();
    }
    let mut zeros = 0;
    while number.numer() * BigInt::from(10).pow(zeros + 1) < *number.denom() {
        zeros += 1;
    }
    rounded(number, zeros + 4)
}
