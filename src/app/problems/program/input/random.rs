//! Inputs by chance that resemble a program's own. Links hold seeds, so no draw may ever change.

use std::rc::Rc;

use num_rational::BigRational;
use runner::Datum;

use super::super::{Definition, Instance};
use super::merit::Merit;
use super::{Input, Kind, Rule, leaves, length};
use crate::random::{Dice, Purpose};

/// Larger numbers are settings, such as a modulus, and stay as they are.
const LARGEST_DRAWN: i64 = 1_000_000;

/// How large the drawn inputs may be. They are never much larger than the program's own.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Size {
    /// The most items of a list or letters of a string.
    pub length: usize,
    /// About the most that a lone number may be.
    pub number: i64,
}

impl Size {
    pub const OWN: Self = Self { length: usize::MAX, number: LARGEST_DRAWN };

    /// For a table that is filled by hand.
    fn by_hand(definition: &Definition) -> Self {
        let has_one_sequence =
            definition.inputs.iter().filter(|it| length(&it.example).is_some()).count() == 1;
        let has_numbers = definition.inputs.iter().any(|input| input.kind == Kind::Whole);
        let has_grid = definition.inputs.iter().any(|input| input.kind.height() > 1);
        let has_text = definition.inputs.iter().any(|input| input.kind == Kind::Text);
        match definition.outline.axes.len() {
            1 => Self { length: 7, number: 8 },
            2 if has_grid => Self { length: 4, number: 5 },
            // The table is a triangle.
            2 if has_one_sequence && has_text => Self { length: 6, number: 5 },
            2 if has_one_sequence && !has_numbers => Self { length: 5, number: 5 },
            2 if has_text => Self { length: 4, number: 5 },
            _ => Self { length: 3, number: 5 },
        }
    }
}

impl Instance {
    /// For the Random button.
    pub fn random(definition: &Rc<Definition>, seed: u64) -> Self {
        Self::best_draw(definition, Dice::new(seed, Purpose::Row), Size::OWN)
    }

    /// For a seeded exercise.
    pub fn exercise(definition: &Rc<Definition>, seed: u64) -> Self {
        Self::best_draw(definition, Dice::new(seed, Purpose::Exercise), Size::by_hand(definition))
    }

    /// Inputs that keep the program's rules, if some are soon found. The program is not run.
    fn draw(definition: &Rc<Definition>, dice: &mut Dice, size: Size) -> Option<Self> {
        (0..20).find_map(|_| {
            let mut instance = Self::example(definition.clone());
            for (position, input) in definition.inputs.iter().enumerate() {
                let value = Draw { dice, input, instance: &instance, size }.value();
                instance = instance.with(position, value);
            }
            instance.check().is_ok().then_some(instance)
        })
    }

    fn best_draw(definition: &Rc<Definition>, mut dice: Dice, size: Size) -> Self {
        let mut best = (Merit::Fails, Self::example(definition.clone()));
        for _ in 0..10 {
            let Some(instance) = Self::draw(definition, &mut dice, size) else { break };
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
}

/// The drawing of one input. Those before it in `instance` are drawn already.
struct Draw<'a> {
    dice: &'a mut Dice,
    input: &'a Input,
    instance: &'a Instance,
    size: Size,
}

impl Draw<'_> {
    fn value(&mut self) -> Datum {
        match &self.input.example {
            Datum::Int(own) => Datum::Int(self.lone_number(*own)),
            Datum::List(own) if self.input.kind.item() == Some(&Kind::Whole) => self.row(own),
            own => {
                let pool = self.pool();
                self.like(own, &pool)
            }
        }
    }

    /// What to draw from: all the program's letters, or else this input's own items.
    fn pool(&self) -> Vec<Datum> {
        let letters = |text: &str| text.chars().map(|it| Datum::Str(it.into())).collect::<Vec<_>>();
        for rule in &self.input.rules {
            if let Rule::Letters(allowed) = rule {
                return letters(allowed);
            }
        }
        let inputs = self.instance.definition.inputs.iter();
        let alike = inputs.filter(|it| {
            it.name == self.input.name || (it.kind == Kind::Text && self.input.kind == Kind::Text)
        });
        let split = |leaf: &Datum| match leaf {
            Datum::Str(text) => letters(text),
            other => vec![other.clone()],
        };
        alike.flat_map(|input| leaves(&input.example)).flat_map(split).collect()
    }

    fn like(&mut self, own: &Datum, pool: &[Datum]) -> Datum {
        let is_chance = own.to_f64().is_some_and(|number| 0.0 < number && number < 1.0);
        match own {
            _ if self.input.kind == Kind::Literal || pool.is_empty() => own.clone(),
            Datum::Int(_) => self.pick(pool),
            Datum::Bool(_) => Datum::Bool(self.dice.below(2) == 1),
            Datum::Float(_) if is_chance => Datum::Float(self.between(1, 9) as f64 / 10.0),
            Datum::Fraction(_) if is_chance => {
                let bottom = self.between(3, 5);
                Datum::Fraction(BigRational::new(self.between(1, bottom - 1).into(), bottom.into()))
            }
            Datum::Str(text) => Datum::Str(
                text.chars().take(self.size.length).map(|_| self.pick(pool).str()).collect(),
            ),
            Datum::List(items) => Datum::List(
                items.iter().take(self.size.length).map(|it| self.like(it, pool)).collect(),
            ),
            Datum::Tuple(items) => {
                Datum::Tuple(items.iter().map(|it| self.like(it, pool)).collect())
            }
            _ => own.clone(),
        }
    }

    fn lone_number(&mut self, own: i64) -> i64 {
        if let Some(count) = self.counted_items(own) {
            return count;
        }
        if let (Some(least), Some(most)) = self.bounds()
            && most.saturating_sub(least) <= 10
        {
            return self.between(least, most);
        }
        if own == 0 || !(-LARGEST_DRAWN..=LARGEST_DRAWN).contains(&own) {
            return own;
        }
        let middle = own.abs().min(self.size.number);
        let spread = (middle / 4).max(1);
        let magnitude = self.between((middle - spread).max(1), middle + spread);
        self.bounded(own.signum() * magnitude)
    }

    /// For an `n` that is the length of a list, that list's new length.
    fn counted_items(&self, own: i64) -> Option<i64> {
        let is_counted =
            |it: &Input| it.kind.height() > 0 && length(&it.example) == usize::try_from(own).ok();
        let is_count = self.input.name.eq_ignore_ascii_case("n")
            && self.instance.definition.inputs.iter().any(is_counted);
        is_count.then(|| (own as usize).min(self.size.length) as i64)
    }

    /// Whole numbers over about the range of `own`, and rising if those do.
    fn row(&mut self, own: &[Datum]) -> Datum {
        let own: Vec<i64> = own.iter().filter_map(drawable).take(self.size.length).collect();
        let (Some(&least), Some(&most)) = (own.iter().min(), own.iter().max()) else {
            return self.input.example.clone();
        };
        let is_rising = own.len() > 2 && own.is_sorted_by(|a, b| a < b);
        let most = if is_rising { most + 2 } else { most };
        let mut row: Vec<i64> = match self.floors() {
            Some(floors) => {
                floors.iter().map(|floor| floor + self.between(1, (most - least + 2) / 2)).collect()
            }
            None if is_rising => self.rising(least, most, own.len()),
            None => own.iter().map(|_| self.between(least, most)).collect(),
        };
        for number in &mut row {
            *number = self.bounded(*number);
        }
        Datum::List(row.into_iter().map(Datum::Int).collect())
    }

    /// `count` different numbers, of which there must be enough.
    fn rising(&mut self, least: i64, most: i64, count: usize) -> Vec<i64> {
        let room = most - (count as i64 - 1);
        let mut row: Vec<i64> = (0..count).map(|_| self.between(least, room)).collect();
        row.sort_unstable();
        row.into_iter().zip(0..).map(|(number, position)| number + position).collect()
    }

    /// The numbers that this row must be above.
    fn floors(&self) -> Option<Vec<i64>> {
        self.input.rules.iter().find_map(|rule| match rule {
            Rule::Above(name) => {
                leaves(self.instance.value(name)?).into_iter().map(drawable).collect()
            }
            _ => None,
        })
    }

    fn bounds(&self) -> (Option<i64>, Option<i64>) {
        let (mut least, mut most) = (None, None);
        for rule in &self.input.rules {
            match rule {
                Rule::AtLeast(bound) => least = bound.value(self.instance),
                Rule::AtMost(bound) => most = bound.value(self.instance),
                _ => {}
            }
        }
        (least, most)
    }

    fn bounded(&self, number: i64) -> i64 {
        let (least, most) = self.bounds();
        number.max(least.unwrap_or(i64::MIN)).min(most.unwrap_or(i64::MAX))
    }

    fn between(&mut self, least: i64, most: i64) -> i64 {
        let count = most.saturating_sub(least).saturating_add(1).clamp(1, u32::MAX.into());
        least + i64::from(self.dice.below(count as u32))
    }

    fn pick(&mut self, pool: &[Datum]) -> Datum {
        pool[self.dice.below(pool.len() as u32) as usize].clone()
    }
}

/// A whole number, brought within what arithmetic on it can bear.
fn drawable(value: &Datum) -> Option<i64> {
    match value {
        Datum::Int(number) => Some((*number).clamp(i32::MIN.into(), i32::MAX.into())),
        _ => None,
    }
}
