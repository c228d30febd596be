//! Marks the match. Any equal fraction is right, and so is a decimal that is rightly rounded to its last digit.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use super::SolvedMatch;
use super::read::{Written, written};
use crate::dp::{Cell, Schedule};
use crate::problem::{Marking, Mistake};
use crate::text::Prose;

pub const SWAPPED_CHANCES: Mistake = Mistake::new(
    'g',
    "Swapped p and 1 − p",
    "It looks as if you swapped p and 1 − p. The weight p goes with the score after A wins.",
);
pub const FORGOT_WEIGHTS: Mistake = Mistake::new(
    'h',
    "Forgot the weights",
    "It looks as if you forgot the weights. Multiply each cell by the chance of going there, then \
     add.",
);
pub const TOOK_MAXIMUM: Mistake = Mistake::new(
    'i',
    "Took a maximum",
    "It looks as if you took the larger cell. Nobody chooses who wins a game, so this recurrence \
     has no max.",
);

/// A numerator and a denominator, not reduced.
type Fraction = [BigInt; 2];

impl Marking for SolvedMatch {
    fn mark_value(&self, cell: Cell, text: &str) -> Result<Option<Mistake>, String> {
        let answer = written(text)?;
        let (solution, p) = (&self.solution, self.solution.p);
        let value = |cell: Cell| solution.chance(cell).parts().map(BigInt::clone);
        if matches(&answer, &value(cell)) {
            let claims_certainty =
                answer.numerator.is_zero() || answer.numerator == answer.denominator;
            if claims_certainty && !solution.is_decided(cell) {
                return Err(
                    "Close, but either side can still win. Give more digits, or a fraction.".into(),
                );
            }
            return Ok(None);
        }
        let Some([win, loss]) = solution.lattice.sources(cell).map(|sources| sources.map(value))
        else {
            return Ok(Some(Mistake::OTHER));
        };
        let (wins, losses) = (p.wins, p.opposite().wins);
        let mut suspects = vec![
            (weighted(&win, losses, &loss, wins, p.games), SWAPPED_CHANCES),
            (weighted(&win, 1, &loss, 1, 1), FORGOT_WEIGHTS),
            (weighted(&win, 1, &loss, 1, 2), FORGOT_WEIGHTS),
            (win.clone(), TOOK_MAXIMUM),
        ];
        let diagonal = Cell::new(cell.i + 1, cell.j + 1);
        if solution.lattice.contains(diagonal) {
            suspects.push((
                weighted(&win, wins, &value(diagonal), losses, p.games),
                Mistake::WRONG_POSITION,
            ));
            suspects.push((
                weighted(&value(diagonal), wins, &loss, losses, p.games),
                Mistake::WRONG_POSITION,
            ));
        }
        Ok(Some(
            suspects
                .into_iter()
                .find(|(value, _)| matches(&answer, value))
                .map_or(Mistake::OTHER, |(_, mistake)| mistake),
        ))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        vec![SWAPPED_CHANCES, FORGOT_WEIGHTS, TOOK_MAXIMUM]
    }

    fn misread(&self) -> Mistake {
        Mistake::WRONG_POSITION
    }

    fn reads_hint(&self) -> String {
        "One more game is played. Which two scores can it lead to?".into()
    }

    fn value_hint(&self) -> String {
        "Weight the cell after a win for A by p, and the cell after a win for B by 1 − p. Then add."
            .into()
    }

    fn given(&self) -> Option<Prose> {
        Some(format!("A wins a game with chance *p = {}*.", self.solution.p).into())
    }

    fn asks_move(&self, _cell: Cell, _asks_value: bool) -> bool {
        false
    }
}

/// `(first × first_weight + second × second_weight) / whole`.
fn weighted(
    first: &Fraction,
    first_weight: u32,
    second: &Fraction,
    second_weight: u32,
    whole: u32,
) -> Fraction {
    [
        &first[0] * &second[1] * first_weight + &second[0] * &first[1] * second_weight,
        &first[1] * &second[1] * whole,
    ]
}

/// A rounded answer may be off by half a unit of its last digit, so a half may be rounded either way.
fn matches(answer: &Written, [numerator, denominator]: &Fraction) -> bool {
    let distance = (&answer.numerator * denominator - numerator * &answer.denominator).abs();
    let may_be_rounded = answer.may_be_rounded && answer.denominator > BigInt::from(1);
    distance * 2_u32 <= if may_be_rounded { denominator.clone() } else { BigInt::ZERO }
}
