//! The values that stand in the places of a test's inputs: the plainest, or some by chance.

use dp::Datum;
use num_rational::BigRational;

use super::super::input::numbers;
use super::domain::{Domain, LARGEST_VARIED};
use crate::random::Dice;

/// From the plainest to read.
const NUMBERS: [i64; 10] = [1, 2, 0, 3, -1, 4, -2, 5, -3, 9];
const CHANCES: [(i64, i64); 8] = [(1, 2), (1, 3), (2, 3), (0, 1), (1, 1), (1, 4), (3, 4), (2, 5)];

/// How the numbers of one input are spread.
#[derive(Clone, Copy)]
pub enum Palette {
    /// Up to this far from 0. A small spread makes many ties.
    Even(i64),
    /// Mostly the plainest: few roads, few obstacles.
    Sparse,
    /// Close together and away from 0, so that no 1 makes up a difference.
    Band(i64),
    /// Mostly small, with a few that tempt.
    Skewed,
}

impl Palette {
    pub fn drawn(domain: &Domain, dice: &mut Dice) -> Self {
        match dice.below(9) {
            0 => Self::Even(2),
            1 => Self::Even(5),
            2 => Self::Even(9),
            3 => Self::Even(30),
            4 => {
                let own = numbers(&domain.input.example).into_iter().map(i64::saturating_abs);
                Self::Even(own.max().unwrap_or(0).clamp(4, LARGEST_VARIED))
            }
            5 => Self::Sparse,
            6 => Self::Skewed,
            _ => Self::Band(dice.between(2, 6)),
        }
    }

    /// A value to stand where the example has `own`.
    pub fn pick(self, domain: &Domain, own: &Datum, dice: &mut Dice) -> Datum {
        let spread = match (self, own) {
            (Self::Even(spread), _) => spread,
            (Self::Sparse, Datum::Int(_)) if !dice.one_in(4) => return domain.nearest(0),
            (Self::Band(least), Datum::Int(_)) if domain.has_room_for(2 * least) => {
                return domain.nearest(dice.between(least, 2 * least));
            }
            (Self::Skewed, Datum::Int(_)) if !dice.one_in(4) => 3,
            (Self::Skewed, _) => 25,
            _ => 4,
        };
        even(domain, own, spread, dice)
    }
}

fn even(domain: &Domain, own: &Datum, spread: i64, dice: &mut Dice) -> Datum {
    match own {
        Datum::Int(_) => {
            let least = domain.least.max(domain.most.min(0) - spread);
            let most = domain.most.min(domain.least.max(0) + spread);
            // Zeros are obstacles and missing roads, so a grid of them has nothing to find.
            let number = dice.between(least, most);
            Datum::Int(if (least, most) == (0, 1) { number * dice.between(0, 1) } else { number })
        }
        _ if is_chance(own) => {
            let bottom = dice.between(2, spread.clamp(2, 12));
            chance(own, dice.between(0, bottom), bottom)
        }
        _ => {
            let mut choices = plainest(domain, own);
            choices.swap_remove(dice.index(choices.len().min(spread.max(2) as usize)))
        }
    }
}

/// The plainest values that could stand where the example has `own`. There is at least one.
pub fn plainest(domain: &Domain, own: &Datum) -> Vec<Datum> {
    match own {
        Datum::Int(_) => {
            let near_least = if domain.least > 3 { domain.least..domain.least + 4 } else { 0..0 };
            let allowed = near_least.chain(NUMBERS).filter(|it| domain.has_room_for(*it));
            let plainest: Vec<Datum> = allowed.map(Datum::Int).collect();
            if plainest.is_empty() { vec![Datum::Int(domain.most)] } else { plainest }
        }
        Datum::Bool(_) => vec![Datum::Bool(false), Datum::Bool(true)],
        Datum::Str(_) => domain.letters.clone(),
        _ if is_chance(own) => CHANCES.map(|(top, bottom)| chance(own, top, bottom)).into(),
        _ => vec![own.clone()],
    }
}

fn is_chance(own: &Datum) -> bool {
    matches!(own, Datum::Float(_) | Datum::Fraction(_))
        && own.to_f64().is_some_and(|number| (0.0..=1.0).contains(&number))
}

/// A float or a fraction, as `own` is.
pub fn chance(own: &Datum, top: i64, bottom: i64) -> Datum {
    match own {
        Datum::Float(_) => Datum::Float(top as f64 / bottom as f64),
        _ => Datum::Fraction(BigRational::new(top.into(), bottom.into())),
    }
}
