//! The inputs of a check: small ones in order of size, then larger ones from a seed.

use std::collections::{BTreeSet, HashSet, VecDeque};

use dp::text::joined;
use runner::Datum;

use super::domain::{Domain, Form, Pick, holding};
use super::drawing::{self, LARGEST_TARGET, Palette, between, varying_bound};
use crate::problems::program::Instance;
use crate::problems::program::input::{Bound, Kind, items};
use crate::random::{Dice, Purpose};

/// About how many inputs are small ones, and the most of them that have the same sizes.
const SMALL_INPUTS: usize = 600;
const INPUTS_PER_SHAPE: usize = 256;

/// Drawn sizes reach their bounds only after this many draws, so that costs rise by small steps.
const DRAWS_TO_FULL_SIZE: usize = 40;

/// After this many, some draws go well beyond the bounds.
const DRAWS_BEFORE_LONG: usize = 300;

/// The numbers of a scaled input stay below this, so that no sum nears a stand-in such as 999999.
const SCALED_SPREAD: usize = 20;

/// After this many draws in a row that bring nothing new, there is taken to be nothing left.
const MOST_REPEATS: usize = 100;

/// The sizes of all the inputs, one after another.
type Shape = Vec<usize>;

pub struct Inputs {
    example: Instance,
    domains: Vec<Domain>,
    /// Shapes that are yet to be tried, each after the sum of its sizes.
    shapes: BTreeSet<(usize, Shape)>,
    /// The least and the most for each size of a shape.
    bounds: Vec<(usize, usize)>,
    waiting: VecDeque<Instance>,
    /// How many small inputs were built, counting those that broke a rule.
    built: usize,
    /// Whether the small inputs have all been handed out.
    pub is_drawing: bool,
    draws: usize,
    dice: Dice,
    seen: HashSet<String>,
}

impl Inputs {
    pub fn new(example: Instance) -> Self {
        let definition = &example.definition;
        let domains: Vec<Domain> =
            definition.inputs.iter().map(|input| Domain::new(input, definition)).collect();
        let is_one_row = definition.outline.axes.len() == 1;
        // Exact fractions grow with the table, and cost far more than whole numbers.
        let has_fractions = definition.inputs.iter().any(|input| input.kind == Kind::Fraction);
        let mut bounds = Vec::new();
        for domain in &domains {
            let most = match domain.form {
                Form::Number if has_fractions => 8,
                Form::Number if is_one_row => 30,
                Form::Number => 12,
                Form::Square => 6,
                Form::Rectangle => 5,
                _ => 9,
            };
            bounds.extend(domain.least_sizes().into_iter().map(|it| (it, most.max(it + 4))));
        }
        let first: Shape = bounds.iter().map(|(least, _)| *least).collect();
        Self {
            example,
            domains,
            shapes: [(0, first)].into(),
            bounds,
            waiting: VecDeque::new(),
            built: 0,
            is_drawing: false,
            draws: 0,
            dice: Dice::new(1, Purpose::Exercise),
            seen: HashSet::new(),
        }
    }

    /// `None` if the result breaks a rule.
    fn build(&self, mut shape: &[usize], pick: &mut Pick) -> Option<Instance> {
        let mut instance = self.example.clone();
        for (position, domain) in self.domains.iter().enumerate() {
            let (own, rest) = shape.split_at(domain.least_sizes().len());
            instance = instance.with(position, domain.build(own, &instance, pick));
            shape = rest;
        }
        self.completed(instance)
    }

    /// Sets each count to the length of its list. `None` if the result breaks a rule.
    fn completed(&self, mut instance: Instance) -> Option<Instance> {
        for (position, domain) in self.domains.iter().enumerate() {
            if let Form::LengthOf(list) = domain.form {
                let length = items(&instance.values[list])?.len();
                instance = instance.with(position, Datum::Int(length as i64));
            }
        }
        instance.check().is_ok().then_some(instance)
    }

    /// Queues every input of the next shape, over as many plain values as there is room for.
    fn queue_a_shape(&mut self) -> Option<()> {
        let (total, shape) = self.shapes.pop_first().filter(|_| self.built < SMALL_INPUTS)?;
        for (index, (_, most)) in self.bounds.iter().enumerate() {
            if shape[index] < *most {
                let mut larger = shape.clone();
                larger[index] += 1;
                self.shapes.insert((total + 1, larger));
            }
        }
        // The values that could stand in each place, in the order in which places are filled.
        let mut places: Vec<Vec<Datum>> = Vec::new();
        self.build(&shape, &mut |domain, own| {
            let values = domain.plainest(own);
            let first = values[0].clone();
            places.push(values);
            first
        });
        let count = |breadth: usize| {
            places.iter().fold(1_usize, |count, it| count.saturating_mul(it.len().min(breadth)))
        };
        let breadth = (2..=10).rfind(|breadth| count(*breadth) <= INPUTS_PER_SHAPE)?;
        for number in 0..count(breadth) {
            // The digits of `number` choose the values, and the last place changes fastest.
            let mut unit = count(breadth);
            let mut places = places.iter().enumerate();
            let instance = self.build(&shape, &mut |_, own| {
                let Some((position, place)) = places.next() else { return own.clone() };
                let base = place.len().min(breadth);
                unit /= base;
                // Neighbours start out different, since 1, 2 is easier to follow than 1, 1.
                let start = if matches!(own, Datum::Int(_)) { position % 2 } else { 0 };
                place[(start + number / unit) % base].clone()
            });
            self.waiting.extend(instance);
        }
        self.built += count(breadth);
        Some(())
    }

    fn draw(&mut self) -> Option<Instance> {
        let mut dice = self.dice.clone();
        self.draws += 1;
        let grown = self.draws.min(DRAWS_TO_FULL_SIZE);
        let is_long = self.draws > DRAWS_BEFORE_LONG && self.draws.is_multiple_of(4);
        let size = |&(least, most): &(usize, usize)| {
            let most = if is_long { most + most * 2 / 3 } else { most };
            let reach = ((most - least) * grown).div_ceil(DRAWS_TO_FULL_SIZE) as i64;
            // The small sizes have been tried already.
            least + between(&mut dice, 0, reach).max(between(&mut dice, 0, reach)) as usize
        };
        let shape: Shape = self.bounds.iter().map(size).collect();
        let palettes: Vec<(&str, Palette)> = (self.domains.iter())
            .map(|domain| (domain.input.name.as_str(), Palette::drawn(domain, &mut dice)))
            .collect();
        let even = self.build(&shape, &mut |domain, own| {
            let palette = palettes.iter().find(|(name, _)| *name == domain.input.name);
            palette.map_or(own.clone(), |(_, palette)| palette.pick(domain, own, &mut dice))
        });
        let instance = even.map(|even| {
            self.allowed(drawing::plant(even.clone(), &self.domains, &mut dice)).unwrap_or(even)
        });
        self.dice = dice;
        instance
    }

    /// An input in which every size is `size`, to see how work grows.
    pub fn scaled(&self, size: usize) -> Option<Instance> {
        let mut dice = Dice::new(1, Purpose::Exercise);
        let shape: Shape = self.bounds.iter().map(|(least, _)| size.max(*least)).collect();
        let spread = size.min(SCALED_SPREAD) as i64;
        self.build(&shape, &mut |domain, own| domain.drawn(own, spread, &mut dice))
    }

    /// Inputs that are one step smaller: with an item fewer, or else with a number nearer to 0.
    pub fn smaller(&self, instance: &Instance) -> Vec<Instance> {
        let mut smaller = Vec::new();
        for (position, value) in instance.values.iter().enumerate() {
            let form = self.domains[position].form;
            let rows = items(value).unwrap_or_default();
            if matches!(form, Form::Sequence | Form::Square | Form::Rectangle) {
                smaller
                    .extend((0..rows.len()).map(|row| self.without_row(instance, position, row)));
            }
            if form == Form::Rectangle {
                let columns = rows.first().and_then(items).map_or(0, |row| row.len());
                let narrower = |column| instance.with(position, without_column(value, column));
                smaller.extend((0..columns).map(narrower));
            }
        }
        for (position, value) in instance.values.iter().enumerate() {
            // Whether a target fails says nothing of its neighbours, so each lower one is tried.
            if let (Form::Number, Datum::Int(number)) = (self.domains[position].form, value) {
                let lower = 1..LARGEST_TARGET.min(*number);
                smaller.extend(lower.map(|it| instance.with(position, Datum::Int(it))));
            }
            if !matches!(self.domains[position].form, Form::Fixed | Form::LengthOf(_)) {
                smaller.extend(plainer(value).into_iter().map(|it| instance.with(position, it)));
            }
        }
        smaller.into_iter().filter_map(|it| self.allowed(it)).collect()
    }

    /// The same as [`Self::completed`], for an input that was not built from its domains.
    fn allowed(&self, instance: Instance) -> Option<Instance> {
        let mut values = self.domains.iter().zip(instance.values.iter());
        if values.all(|(domain, value)| domain.allows(value)) {
            self.completed(instance)
        } else {
            None
        }
    }

    fn without_row(&self, instance: &Instance, position: usize, row: usize) -> Instance {
        let mut smaller = instance.clone();
        for (other, domain) in self.domains.iter().enumerate() {
            if other == position || domain.form == Form::AsManyAs(position) {
                let mut value = without(&instance.values[other], row);
                if domain.form == Form::Square {
                    value = without_column(&value, row);
                }
                smaller = smaller.with(other, value);
            } else if let Some(Bound::LastPosition(list)) = varying_bound(domain)
                && instance.definition.position(list) == Some(position)
                && let Datum::Int(index) = instance.values[other]
                && index > row as i64
            {
                smaller = smaller.with(other, Datum::Int(index - 1));
            }
        }
        smaller
    }

    fn is_new(&mut self, instance: &Instance) -> bool {
        self.seen.insert(joined(instance.values.iter().map(Datum::repr), ";"))
    }
}

/// No input comes twice.
impl Iterator for Inputs {
    type Item = Instance;

    fn next(&mut self) -> Option<Instance> {
        while !self.is_drawing {
            match self.waiting.pop_front() {
                Some(instance) if self.is_new(&instance) => return Some(instance),
                Some(_) => {}
                None => self.is_drawing = self.queue_a_shape().is_none(),
            }
        }
        for _ in 0..MOST_REPEATS {
            if let Some(instance) = self.draw().filter(|instance| self.is_new(instance)) {
                return Some(instance);
            }
        }
        None
    }
}

fn without(value: &Datum, index: usize) -> Datum {
    let kept = items(value).into_iter().flatten().enumerate().filter(|(other, _)| *other != index);
    holding(value, kept.map(|(_, item)| item).collect())
}

fn without_column(grid: &Datum, column: usize) -> Datum {
    holding(grid, items(grid).iter().flatten().map(|row| without(row, column)).collect())
}

/// `value` with one of its numbers made plainer, in each way.
fn plainer(value: &Datum) -> Vec<Datum> {
    match value {
        Datum::Int(number @ ..0) => [0, number / 2, number + 1].map(Datum::Int).into(),
        Datum::Int(number @ 2..) => [1, number / 2, number - 1].map(Datum::Int).into(),
        Datum::List(parts) | Datum::Tuple(parts) => {
            let mut all = Vec::new();
            for (index, part) in parts.iter().enumerate() {
                for new in plainer(part) {
                    let mut parts = parts.clone();
                    parts[index] = new;
                    all.push(holding(value, parts));
                }
            }
            all
        }
        _ => Vec::new(),
    }
}
