//! Answers found without the app's recurrences.

use std::collections::VecDeque;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Zero};

use crate::problems::series::{Chance, Odds};

/// Both totals by trying every line of play, and how many lines are perfect.
pub fn minimax(nums: &[i64]) -> ([i64; 2], u128) {
    let after = |taken: i64, rest: &[i64]| {
        let ([theirs, mine], lines) = minimax(rest);
        ([taken + mine, theirs], lines)
    };
    match nums {
        [] => ([0, 0], 1),
        [only] => ([*only, 0], 1),
        [first, .., last] => {
            match (after(*first, &nums[1..]), after(*last, &nums[..nums.len() - 1])) {
                (left, right) if left.0 == right.0 => (left.0, left.1 + right.1),
                (left, right) => left.max(right),
            }
        }
    }
}

/// The first player's lead in O(n): fuse every peak with its neighbours, then play greedily.
pub fn fused_lead(nums: &[i64]) -> i64 {
    let mut stack = Vec::new();
    for number in nums {
        stack.push(*number);
        while let [.., x, peak, y] = stack[..]
            && x <= peak
            && peak >= y
        {
            stack.truncate(stack.len() - 3);
            stack.push(x - peak + y);
        }
    }
    let (mut row, mut lead, mut sign) = (VecDeque::from(stack), 0, 1);
    while let Some(taken) = if row.front() >= row.back() { row.pop_front() } else { row.pop_back() }
    {
        (lead, sign) = (lead + sign * taken, -sign);
    }
    lead
}

/// A's chance with `a` and `b` wins still needed, by Fermat's method: play all a + b − 1 games and count.
/// It is not reduced.
pub fn fermat(p: Odds, [a, b]: [usize; 2]) -> BigRational {
    let games = (a + b - 1) as u32;
    let (mut total, mut ways, mut wins) = (BigInt::zero(), BigInt::one(), BigInt::one());
    for won in 0..=games {
        total *= p.games - p.wins;
        if won as usize >= a {
            total += &ways * &wins;
        }
        ways = ways * (games - won) / (won + 1);
        wins *= p.wins;
    }
    BigRational::new_raw(total, BigInt::from(p.games).pow(games))
}

pub fn rational(chance: &Chance) -> BigRational {
    let [numerator, denominator] = chance.parts();
    BigRational::new_raw(numerator.clone(), denominator.clone())
}

/// Whether `found` has at least 12 significant digits of `exact`, and of its distance from 1.
pub fn agrees_to_12_digits(found: &Chance, exact: &BigRational) -> bool {
    let ([top, bottom], (numerator, denominator)) = (found.parts(), (exact.numer(), exact.denom()));
    let error = top * denominator - numerator * bottom;
    let smaller_side = numerator.clone().min(denominator - numerator);
    error.magnitude() * 1_000_000_000_000_u64 <= *(smaller_side * bottom).magnitude()
}
