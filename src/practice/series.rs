//! Marks the match. Any equal fraction is right, and so is a decimal that is rightly rounded to its last digit.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use super::{Mistake, Subject};
use crate::dp::{Cell, Schedule};
use crate::problems::series::SolvedMatch;
use crate::problems::series::read::{Written, written};

/// A numerator and a denominator, not reduced.
type Fraction = [BigInt; 2];

impl Subject for SolvedMatch {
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
            return Ok(Some(Mistake::Other));
        };
        let (wins, losses) = (p.wins, p.opposite().wins);
        let mut suspects = vec![
            (weighted(&win, losses, &loss, wins, p.games), Mistake::SwappedChances),
            (weighted(&win, 1, &loss, 1, 1), Mistake::ForgotWeights),
            (weighted(&win, 1, &loss, 1, 2), Mistake::ForgotWeights),
            (win.clone(), Mistake::TookMaximum),
        ];
        let diagonal = Cell::new(cell.i + 1, cell.j + 1);
        if solution.lattice.contains(diagonal) {
            suspects.push((
                weighted(&win, wins, &value(diagonal), losses, p.games),
                Mistake::WrongNeighbour,
            ));
            suspects.push((
                weighted(&value(diagonal), wins, &loss, losses, p.games),
                Mistake::WrongNeighbour,
            ));
        }
        Ok(Some(
            suspects
                .into_iter()
                .find(|(value, _)| matches(&answer, value))
                .map_or(Mistake::Other, |(_, mistake)| mistake),
        ))
    }

    fn ideas(&self) -> [&'static str; 2] {
        [
            "One more game is played. Which two scores can it lead to?",
            "Weight the cell after a win for A by p, and the cell after a win for B by 1 − p. Then add.",
        ]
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
