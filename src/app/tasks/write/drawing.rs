//! Larger inputs by chance, in the shapes on which wrong ideas go wrong.
//!
//! Evenly drawn inputs are too alike. Every target can be made in many ways, and every town is a
//! road or two from every other, so a greedy or short-sighted program is right on nearly all.

use runner::Datum;

use super::domain::{Domain, Form, holding, numbers};
use crate::problems::program::Instance;
use crate::problems::program::input::{Bound, Kind, Rule, items};
use crate::random::Dice;

/// A planted target is no larger, since the table grows with it.
pub const LARGEST_TARGET: i64 = 50;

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

pub fn between(dice: &mut Dice, least: i64, most: i64) -> i64 {
    least + i64::from(dice.below((most - least + 1).max(1) as u32))
}

fn one_in(dice: &mut Dice, count: u32) -> bool {
    dice.below(count) == 0
}

impl Palette {
    pub fn drawn(domain: &Domain, dice: &mut Dice) -> Self {
        match dice.below(9) {
            0 => Self::Even(2),
            1 => Self::Even(5),
            2 => Self::Even(9),
            3 => Self::Even(30),
            4 => Self::Even(domain.own_spread().max(4)),
            5 => Self::Sparse,
            6 => Self::Skewed,
            _ => Self::Band(between(dice, 2, 6)),
        }
    }

    /// A value to stand where the example has `own`.
    pub fn pick(self, domain: &Domain, own: &Datum, dice: &mut Dice) -> Datum {
        match (self, own) {
            (Self::Even(spread), _) => domain.drawn(own, spread, dice),
            (Self::Sparse, Datum::Int(_)) if !one_in(dice, 4) => domain.nearest(0),
            (Self::Band(least), Datum::Int(_)) if domain.has_room_for(2 * least) => {
                domain.nearest(between(dice, least, 2 * least))
            }
            (Self::Skewed, Datum::Int(_)) if !one_in(dice, 4) => domain.drawn(own, 3, dice),
            (Self::Skewed, _) => domain.drawn(own, 25, dice),
            _ => domain.drawn(own, 4, dice),
        }
    }
}

/// Gives some inputs an order, or ties them to one another. The result may break a rule.
pub fn plant(mut instance: Instance, domains: &[Domain], dice: &mut Dice) -> Instance {
    // The ends of the path that was planted, for the inputs that are positions.
    let mut ends: Vec<i64> = Vec::new();
    for (position, domain) in domains.iter().enumerate() {
        let own = &instance.values[position];
        let planted = match domain.form {
            Form::Square if domain.input.kind.height() == 2 && one_in(dice, 2) => {
                let towns = shuffled(items(own).map_or(0, |rows| rows.len()), dice);
                ends = towns.last().into_iter().chain(towns.first()).map(|it| *it as i64).collect();
                Some(with_path(own, &towns, domain, dice))
            }
            Form::Sequence if domain.input.kind == Kind::Text => word(&instance, position, dice),
            Form::Sequence if is_row(domain) => ordered(own, dice),
            Form::AsManyAs(leader) if is_row(domain) && one_in(dice, 3) => {
                let near = |number| domain.nearest(number + between(dice, 0, 2));
                Some(holding(
                    own,
                    numbers(&instance.values[leader]).into_iter().map(near).collect(),
                ))
            }
            _ => None,
        };
        if let Some(value) = planted {
            instance = instance.with(position, value);
        }
    }
    for (position, domain) in domains.iter().enumerate().filter(|it| it.1.form == Form::Number) {
        let number = match varying_bound(domain) {
            Some(Bound::LastPosition(_)) if !ends.is_empty() && !one_in(dice, 4) => ends.pop(),
            Some(bound) => bound.value(&instance).map(|most| between(dice, 0, most)),
            None => target(&instance, domains, domain, dice),
        };
        if let Some(number) = number {
            instance = instance.with(position, Datum::Int(number));
        }
    }
    instance
}

fn is_row(domain: &Domain) -> bool {
    domain.input.kind.item() == Some(&Kind::Whole)
}

/// The other input that a number may not pass.
pub fn varying_bound(domain: &Domain) -> Option<&Bound> {
    domain.input.rules.iter().find_map(|rule| match rule {
        Rule::AtMost(bound @ (Bound::Input(_) | Bound::LastPosition(_))) => Some(bound),
        _ => None,
    })
}

fn shuffled(count: usize, dice: &mut Dice) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    for last in 1..count {
        order.swap(last, dice.below(last as u32 + 1) as usize);
    }
    order
}

/// A grid in which the short roads lead through all the `towns`, and any other is long.
fn with_path(grid: &Datum, towns: &[usize], domain: &Domain, dice: &mut Dice) -> Datum {
    let has_long_roads = one_in(dice, 2);
    let mut rows = Vec::new();
    for (from, row) in items(grid).unwrap_or_default().iter().enumerate() {
        let road = |to| match towns.windows(2).any(|pair| pair == [from, to]) {
            true => domain.nearest(between(dice, 1, 3)),
            false if from != to && has_long_roads && one_in(dice, 2) => {
                domain.nearest(between(dice, 4, 20))
            }
            false => domain.nearest(0),
        };
        rows.push(holding(row, (0..towns.len()).map(road).collect()));
    }
    holding(grid, rows)
}

/// Rising or falling, but for one pair.
fn ordered(row: &Datum, dice: &mut Dice) -> Option<Datum> {
    let mut numbers = numbers(row);
    if numbers.is_empty() || !one_in(dice, 4) {
        return None;
    }
    numbers.sort_unstable();
    if one_in(dice, 3) {
        numbers.reverse();
    }
    let [first, second] = [(); 2].map(|()| dice.below(numbers.len() as u32) as usize);
    numbers.swap(first, second);
    Some(holding(row, numbers.into_iter().map(Datum::Int).collect()))
}

/// An earlier word, or this one's own mirror image, with a few letters moved.
fn word(instance: &Instance, position: usize, dice: &mut Dice) -> Option<Datum> {
    let own = &instance.values[position];
    let earlier = instance.values[..position].iter().find(|it| matches!(it, Datum::Str(_)));
    let mut letters = items(earlier.unwrap_or(own))?;
    if letters.is_empty() || !one_in(dice, 3) {
        return None;
    }
    if earlier.is_none() {
        letters.truncate(letters.len().div_ceil(2));
        letters.extend(letters.clone().into_iter().rev());
    }
    for _ in 0..=dice.below(2) {
        let moved = letters.remove(dice.below(letters.len() as u32) as usize);
        letters.insert(dice.below(letters.len() as u32 + 1) as usize, moved);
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
    let Some(row) = domains.iter().position(is_row) else {
        let Datum::Int(own) = domain.input.example else { return None };
        let is_setting = domains.len() > 1 && own.abs() < 5 && one_in(dice, 2);
        return is_setting.then(|| own + between(dice, -2, 1));
    };
    let mut sum = 0;
    for number in numbers(&instance.values[row]) {
        if one_in(dice, 2) && (sum + number).abs() <= LARGEST_TARGET {
            sum += number;
        }
    }
    match dice.below(6) {
        0 => Some(sum + 1),
        1 | 2 => None,
        _ => Some(sum),
    }
}
