//! The inputs that test a student's code: small ones in order of size, then larger ones from a seed.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::rc::Rc;

use dp::Datum;
use itertools::Itertools;
use runner::python::Repr;

use super::super::input::{Form, Kind};
use super::super::{Definition, Instance};
use super::domain::Sizing;
use super::generator::InputGenerator;
use super::palette::{Palette, plainest};
use super::planting::plant;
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

pub struct Cases {
    pub generator: InputGenerator,
    /// Shapes that are yet to be tried, each after its sum. A shape is the sizes of all the inputs.
    shapes: BTreeSet<(usize, Vec<usize>)>,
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

impl Cases {
    pub fn new(definition: &Rc<Definition>) -> Self {
        let generator = InputGenerator::new(definition);
        let is_one_row = definition.outline.axes.len() == 1;
        // Exact fractions grow with the table, and cost far more than whole numbers.
        let has_fractions = definition.inputs.iter().any(|input| input.kind == Kind::Fraction);
        let has_graph =
            definition.inputs.iter().any(|it| matches!(it.form(), Some(Form::Edges(_))));
        let mut bounds = Vec::new();
        for domain in &generator.domains {
            let most = match domain.sizing {
                _ if let Some(most) = domain.input.form().and_then(most_items) => most,
                Sizing::Number if has_graph => 7,
                Sizing::Number if has_fractions => 8,
                Sizing::Number if is_one_row && !definition.has_forms() => 30,
                Sizing::Number => 12,
                Sizing::Square => 6,
                Sizing::Rectangle => 5,
                _ => 9,
            };
            let room = if domain.input.form().is_some() { 2 } else { 4 };
            bounds.extend(domain.least_sizes().into_iter().map(|it| (it, most.max(it + room))));
        }
        let first: Vec<usize> = bounds.iter().map(|(least, _)| *least).collect();
        Self {
            generator,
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

    /// Without the small ones.
    pub fn drawn(definition: &Rc<Definition>) -> Self {
        Self { is_drawing: true, ..Self::new(definition) }
    }

    /// Queues every input of the next shape, over as many plain values as there is room for.
    fn queue_a_shape(&mut self) -> Option<()> {
        let (total, shape) = self.shapes.pop_first()?;
        for (index, (_, most)) in self.bounds.iter().enumerate() {
            if shape[index] < *most {
                let mut larger = shape.clone();
                larger[index] += 1;
                self.shapes.insert((total + 1, larger));
            }
        }
        // The values that could stand in each place, in the order in which places are filled.
        let mut places: Vec<Vec<Datum>> = Vec::new();
        self.generator.sized(&shape, &mut |domain, own| {
            let values = plainest(domain, own);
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
            let instance = self.generator.sized(&shape, &mut |_, own| {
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
        let Self { generator, dice, .. } = self;
        self.draws += 1;
        let grown = self.draws.min(DRAWS_TO_FULL_SIZE);
        let is_long = self.draws > DRAWS_BEFORE_LONG && self.draws.is_multiple_of(4);
        let size = |&(least, most): &(usize, usize)| {
            let most = if is_long { most + most * 2 / 3 } else { most };
            let reach = ((most - least) * grown).div_ceil(DRAWS_TO_FULL_SIZE) as i64;
            // The small sizes have been tried already.
            least + dice.between(0, reach).max(dice.between(0, reach)) as usize
        };
        let shape: Vec<usize> = self.bounds.iter().map(size).collect();
        let palettes: Vec<_> =
            generator.domains.iter().map(|it| Palette::drawn(it, dice)).collect();
        let even =
            generator.sized(&shape, &mut |it, own| palettes[it.position].pick(it, own, dice))?;
        Some(generator.allowed(plant(even.clone(), &generator.domains, dice)).unwrap_or(even))
    }

    /// An input in which sizes are about `size`, to see how work grows.
    pub fn scaled(&self, size: usize) -> Option<Instance> {
        let mut dice = Dice::new(1, Purpose::Exercise);
        let mut shape = Vec::new();
        for domain in &self.generator.domains {
            let size = match domain.input.form() {
                Some(Form::Edges(_)) => 3 * size,
                // The work doubles with each city.
                Some(Form::Distances) => 3 * size.max(2).ilog2() as usize - 2,
                Some(Form::Names) => size.min(3),
                _ => size,
            };
            shape.extend(domain.least_sizes().into_iter().map(|least| size.max(least)));
        }
        let palette = Palette::Even(size.min(SCALED_SPREAD) as i64);
        self.generator.sized(&shape, &mut |domain, own| palette.pick(domain, own, &mut dice))
    }

    fn is_new(&mut self, instance: &Instance) -> bool {
        self.seen.insert(instance.values.iter().map(Datum::repr).join(";"))
    }
}

/// For the forms that need more or fewer items than a list of numbers does.
fn most_items(form: &Form) -> Option<usize> {
    match form {
        Form::Names | Form::Grammar => Some(3),
        Form::Words | Form::TakenFrom(_) => Some(6),
        Form::Edges(_) => Some(14),
        _ => None,
    }
}

impl Instance {
    /// Graphs, trees and grammars that are less tidy than an exercise's, on which lucky loops fail.
    pub(in super::super) fn untidy(definition: &Rc<Definition>) -> Vec<Self> {
        let cases = Cases::new(definition);
        (3..=6).filter(|_| definition.has_forms()).filter_map(|size| cases.scaled(size)).collect()
    }
}

/// No input comes twice.
impl Iterator for Cases {
    type Item = Instance;

    fn next(&mut self) -> Option<Instance> {
        while !self.is_drawing {
            match self.waiting.pop_front() {
                Some(instance) if self.is_new(&instance) => return Some(instance),
                Some(_) => {}
                None if self.built >= SMALL_INPUTS => self.is_drawing = true,
                None => self.is_drawing = self.queue_a_shape().is_none(),
            }
        }
        (0..MOST_REPEATS).find_map(|_| self.draw().filter(|instance| self.is_new(instance)))
    }
}
