//! Puts drawn inputs into the shapes on which wrong ideas go wrong.
//!
//! Evenly drawn inputs are too alike. Every target can be made in many ways, and every town is a
//! road or two from every other, so a greedy or short-sighted program is right on nearly all.

use dp::Datum;

use super::super::Instance;
use super::super::input::{Bound, Kind, holding, items, length, numbers};
use super::domain::{Domain, Sizing};
use crate::random::Dice;

/// A planted target is no larger, since the table grows with it.
pub const LARGEST_TARGET: i64 = 50;

/// Gives some inputs an order, or ties them to one another. The result may break a rule.
pub fn plant(mut instance: Instance, domains: &[Domain], dice: &mut Dice) -> Instance {
    // The ends of the path that was planted, for the inputs that are positions.
    let mut ends: Vec<i64> = Vec::new();
    let has_forms = instance.definition.has_forms();
    for (position, domain) in domains.iter().enumerate() {
        let own = &instance.values[position];
        let planted = match domain.sizing {
            _ if domain.input.form().is_some() => None,
            Sizing::Square if domain.input.kind.height() == 2 && dice.one_in(2) => {
                let towns = shuffled(length(own).unwrap_or(0), dice);
                ends = towns.last().into_iter().chain(towns.first()).map(|it| *it as i64).collect();
                Some(with_path(own, &towns, domain, dice))
            }
            Sizing::Sequence if domain.input.kind == Kind::Text && !has_forms => {
                word(&instance, position, dice)
            }
            Sizing::Sequence if domain.is_row() => ordered(own, dice),
            Sizing::AsManyAs(leader) if domain.is_row() && dice.one_in(3) => {
                let near = |number| domain.nearest(number + dice.between(0, 2));
                Some(holding(own, numbers(&instance.values[leader]).into_iter().map(near)))
            }
            _ => None,
        };
        if let Some(value) = planted {
            instance = instance.with(position, value);
        }
    }
    for domain in domains.iter().filter(|domain| domain.sizing == Sizing::Number) {
        let number = match domain.varying_bound() {
            Some(Bound::LastPosition(_)) if !ends.is_empty() && !dice.one_in(4) => ends.pop(),
            Some(bound) => instance.bound(bound).map(|most| dice.between(0, most)),
            None if has_forms => None,
            None => target(&instance, domains, domain, dice),
        };
        if let Some(number) = number {
            instance = instance.with(domain.position, Datum::Int(number));
        }
    }
    instance
}

pub fn shuffled(count: usize, dice: &mut Dice) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    for last in 1..count {
        order.swap(last, dice.index(last + 1));
    }
    order
}

/// A grid in which the short roads lead through all the `towns`, and any other is long.
fn with_path(grid: &Datum, towns: &[usize], domain: &Domain, dice: &mut Dice) -> Datum {
    let has_long_roads = dice.one_in(2);
    let mut rows = Vec::new();
    for (from, row) in items(grid).unwrap_or_default().iter().enumerate() {
        let road = |to| match towns.windows(2).any(|pair| pair == [from, to]) {
            true => domain.nearest(dice.between(1, 3)),
            false if from != to && has_long_roads && dice.one_in(2) => {
                domain.nearest(dice.between(4, 20))
            }
            false => domain.nearest(0),
        };
        rows.push(holding(row, (0..towns.len()).map(road)));
    }
    holding(grid, rows)
}

/// Rising or falling, but for one pair.
fn ordered(row: &Datum, dice: &mut Dice) -> Option<Datum> {
    let mut numbers = numbers(row);
    if numbers.is_empty() || !dice.one_in(4) {
        return None;
    }
    numbers.sort_unstable();
    if dice.one_in(3) {
        numbers.reverse();
    }
    let [first, second] = [(); 2].map(|()| dice.index(numbers.len()));
    numbers.swap(first, second);
    Some(holding(row, numbers.into_iter().map(Datum::Int)))
}

/// An earlier word, or this one's own mirror image, with a few letters moved.
fn word(instance: &Instance, position: usize, dice: &mut Dice) -> Option<Datum> {
    let own = &instance.values[position];
    let earlier = instance.values[..position].iter().find(|it| matches!(it, Datum::Str(_)));
    let mut letters = items(earlier.unwrap_or(own))?;
    if letters.is_empty() || !dice.one_in(3) {
        return None;
    }
    if earlier.is_none() {
        letters.truncate(letters.len().div_ceil(2));
        letters.extend(letters.clone().into_iter().rev());
    }
    for _ in 0..=dice.below(2) {
        let moved = letters.remove(dice.index(letters.len()));
        letters.insert(dice.index(letters.len() + 1), moved);
    }
    Some(holding(own, letters))
}

/// What some items of the first row add up to, or nearly; or else a number like the example's.
fn target(
    instance: &Instance,
    domains: &[Domain],
    domain: &Domain,
    dice: &mut Dice,
) -> Option<i64> {
    let Some(row) = domains.iter().position(Domain::is_row) else {
        let Datum::Int(own) = domain.input.example else { return None };
        let is_setting = domains.len() > 1 && own.abs() < 5 && dice.one_in(2);
        return is_setting.then(|| own + dice.between(-2, 1));
    };
    let mut sum = 0;
    for number in numbers(&instance.values[row]) {
        if dice.one_in(2) && (sum + number).abs() <= LARGEST_TARGET {
            sum += number;
        }
    }
    match dice.below(6) {
        0 => Some(sum + 1),
        1 | 2 => None,
        _ => Some(sum),
    }
}
