//! Inputs by chance that resemble a program's own. Links hold seeds, so no draw may ever change.

use std::rc::Rc;

use dp::Datum;

use super::super::input::{Form, Input, Kind, Rule, items, leaves, length, numbers};
use super::super::{Definition, Instance};
use super::domain::{Domain, LARGEST_VARIED, Sizing};
use super::forms::{Audience, formed};
use super::generator::{InputGenerator, Lengths};
use super::merit::Merit;
use super::palette::chance;
use crate::random::{Dice, Purpose};

/// How many draws are compared, and how many tries each has to keep the rules.
const DRAWS: usize = 10;
const TRIES: usize = 20;

impl Instance {
    /// For the Random button.
    pub fn random(definition: &Rc<Definition>, seed: u64) -> Self {
        let dice = Dice::new(seed, Purpose::Row);
        Dealer { dice, longest: usize::MAX, largest: LARGEST_VARIED }.best_draw(definition)
    }

    /// For a seeded exercise, whose table is filled by hand.
    pub fn exercise(definition: &Rc<Definition>, seed: u64) -> Self {
        let count = |is_such: fn(&&Input) -> bool| definition.inputs.iter().filter(is_such).count();
        let has_one_sequence = count(|input| length(&input.example).is_some()) == 1;
        let has_numbers = count(|input| input.kind == Kind::Whole) > 0;
        let has_grid = count(|input| input.kind.height() > 1) > 0;
        let has_text = count(|input| input.kind == Kind::Text) > 0;
        let has_form = |is_such: fn(&Form) -> bool| {
            definition.inputs.iter().filter_map(Input::form).any(is_such)
        };
        let (longest, largest) = match definition.outline.axes.len() {
            1 if has_form(|it| matches!(it, Form::Rising | Form::Edges(_))) => (5, 6),
            1 => (7, 8),
            _ if has_form(|it| *it == Form::Tree) => (7, 5),
            _ if has_form(|it| matches!(it, Form::Edges(_))) => (4, 4),
            _ if has_form(|it| matches!(it, Form::Chances | Form::Proportion)) => (3, 3),
            2 if has_grid => (4, 5),
            // The table is a triangle.
            2 if has_one_sequence && has_text => (6, 5),
            2 if has_one_sequence && !has_numbers => (5, 5),
            2 if has_text => (4, 5),
            _ => (3, 5),
        };
        Dealer { dice: Dice::new(seed, Purpose::Exercise), longest, largest }.best_draw(definition)
    }
}

/// What it deals is never much larger than the program's own.
struct Dealer {
    dice: Dice,
    /// The most items of a list or letters of a string.
    longest: usize,
    /// About the most that a lone number may be.
    largest: i64,
}

impl Dealer {
    fn best_draw(mut self, definition: &Rc<Definition>) -> Instance {
        let generator = InputGenerator::new(definition);
        let mut best = (Merit::Fails, generator.example.clone());
        for _ in 0..DRAWS {
            let mut tries = (0..TRIES).map(|_| generator.build(&mut |it, at| self.value(it, at)));
            let Some(instance) = tries.find(|instance| instance.check().is_ok()) else { break };
            let merit = Merit::of(&instance);
            if merit > best.0 {
                best = (merit, instance);
            }
            if matches!(best.0, Merit::Telling | Merit::TooLargeToTry) {
                break;
            }
        }
        best.1
    }

    /// The inputs before this one in `instance` are drawn already.
    fn value(&mut self, domain: &Domain, instance: &Instance) -> Datum {
        let rough = self.rough(domain, instance);
        formed(&domain.input, rough, instance, Audience::Reader, &mut self.dice)
    }

    fn rough(&mut self, domain: &Domain, instance: &Instance) -> Datum {
        let input = &domain.input;
        match input.example {
            Datum::Int(own) => Datum::Int(self.lone_number(own, domain, instance)),
            Datum::List(_) if domain.is_row() => self.row(input, instance),
            _ => {
                let pool = pool(input, &instance.definition);
                if input.kind == Kind::Literal || pool.is_empty() {
                    return input.example.clone();
                }
                Lengths::AtMost(self.longest).shape(&input.example, &mut |it| self.like(it, &pool))
            }
        }
    }

    fn like(&mut self, own: &Datum, pool: &[Datum]) -> Datum {
        let is_chance = own.to_f64().is_some_and(|number| 0.0 < number && number < 1.0);
        match own {
            Datum::Int(_) | Datum::Str(_) => pool[self.dice.index(pool.len())].clone(),
            Datum::Bool(_) => Datum::Bool(self.dice.below(2) == 1),
            Datum::Float(_) if is_chance => chance(own, self.dice.between(1, 9), 10),
            Datum::Fraction(_) if is_chance => {
                let bottom = self.dice.between(3, 5);
                chance(own, self.dice.between(1, bottom - 1), bottom)
            }
            _ => own.clone(),
        }
    }

    fn lone_number(&mut self, own: i64, domain: &Domain, instance: &Instance) -> i64 {
        let (least, most) = bounds(&domain.input, instance);
        match domain.sizing {
            Sizing::LengthOf(_) => (own as usize).min(self.longest) as i64,
            _ if most.saturating_sub(least) <= 10 => self.dice.between(least, most),
            Sizing::Number if own != 0 => {
                let middle = own.abs().min(self.largest);
                let spread = (middle / 4).max(1);
                let magnitude = self.dice.between((middle - spread).max(1), middle + spread);
                (own.signum() * magnitude).max(least).min(most)
            }
            _ => own,
        }
    }

    /// Whole numbers over about the range of the example's, and rising if those do.
    fn row(&mut self, input: &Input, instance: &Instance) -> Datum {
        let own: Vec<i64> =
            numbers(&input.example).into_iter().take(self.longest).map(tame).collect();
        let (Some(&low), Some(&high)) = (own.iter().min(), own.iter().max()) else {
            return input.example.clone();
        };
        let is_rising = own.len() > 2 && own.is_sorted_by(|a, b| a < b);
        let high = if is_rising { high + 2 } else { high };
        let row: Vec<i64> = match floors(input, instance) {
            Some(floors) => {
                floors.iter().map(|it| it + self.dice.between(1, (high - low + 2) / 2)).collect()
            }
            None if is_rising => self.rising(low, high, own.len()),
            None => own.iter().map(|_| self.dice.between(low, high)).collect(),
        };
        let (least, most) = bounds(input, instance);
        Datum::List(row.into_iter().map(|it| Datum::Int(it.max(least).min(most))).collect())
    }

    /// `count` different numbers, of which there must be enough.
    fn rising(&mut self, least: i64, most: i64, count: usize) -> Vec<i64> {
        let room = most - (count as i64 - 1);
        let mut row: Vec<i64> = (0..count).map(|_| self.dice.between(least, room)).collect();
        row.sort_unstable();
        row.into_iter().zip(0..).map(|(number, position)| number + position).collect()
    }
}

/// What to draw from: all the program's letters, or else this input's own items.
fn pool(input: &Input, definition: &Definition) -> Vec<Datum> {
    input.allowed_letters().unwrap_or_else(|| {
        let is_alike = |other: &&Input| {
            other.name == input.name || (other.kind == Kind::Text && input.kind == Kind::Text)
        };
        let leaves = definition.inputs.iter().filter(is_alike).flat_map(|it| leaves(&it.example));
        leaves.flat_map(|leaf| items(leaf).unwrap_or_else(|| vec![leaf.clone()])).collect()
    })
}

/// The numbers that a row must be above.
fn floors(input: &Input, instance: &Instance) -> Option<Vec<i64>> {
    input.rules.iter().find_map(|rule| {
        let Rule::Above(name) = rule else { return None };
        let other = instance.value(name)?;
        let floors: Vec<i64> = numbers(other).into_iter().map(tame).collect();
        (floors.len() == leaves(other).len()).then_some(floors)
    })
}

/// The least and the most, by the last rule that names each.
fn bounds(input: &Input, instance: &Instance) -> (i64, i64) {
    input.rules.iter().fold((i64::MIN, i64::MAX), |(least, most), rule| match rule {
        Rule::AtLeast(bound) => (instance.bound(bound).unwrap_or(i64::MIN), most),
        Rule::AtMost(bound) => (least, instance.bound(bound).unwrap_or(i64::MAX)),
        _ => (least, most),
    })
}

/// A whole number, brought within what arithmetic on it can bear.
fn tame(number: i64) -> i64 {
    number.clamp(i32::MIN.into(), i32::MAX.into())
}
