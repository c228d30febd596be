//! The same inputs made larger: to see how work grows, or until plain recursion is plainly wasteful.

use std::rc::Rc;

use dp::Datum;
use dp::calls::CallTree;
use runner::Limits;

use super::super::input::{Form, Input, Kind, holding, items, length};
use super::super::{Definition, Instance};
use super::forms::{Audience, formed};
use crate::random::{Dice, Purpose};

/// A quarter of an hour of plain recursion, or so.
const ENOUGH_CALLS: u64 = 10_000_000_000;

const FACTORS: [usize; 9] = [2, 3, 4, 5, 6, 8, 10, 12, 16];

/// Each try runs with no pause.
const LIMITS: Limits = Limits { cells: 6_000, memory: 16 << 20, work: 4_000_000 };

impl Instance {
    /// The least enlargement with enough calls, or else the largest whose tree can be drawn.
    pub fn wasteful(definition: &Rc<Definition>) -> Self {
        let example = Self::example(definition.clone());
        let sizes = example.sizes();
        let mut best = example.clone();
        for factor in FACTORS {
            let larger = example.enlarged(&sizes, factor);
            let Ok(solution) = larger.solve_within(LIMITS) else { break };
            let Some(tree) = CallTree::new(&solution, false) else { break };
            best = larger;
            if tree.size() >= ENOUGH_CALLS {
                break;
            }
        }
        best
    }

    /// The positions of the inputs that make the table grow. The rest are settings, such as a
    /// penalty. Sequences may have to be equally long, so they grow together.
    fn sizes(&self) -> Vec<usize> {
        let inputs = &self.definition.inputs;
        let is_length = |input: &Input| inputs.iter().any(|other| input.is_length_of(other));
        let (sequences, others): (Vec<usize>, Vec<usize>) = (0..inputs.len())
            .partition(|at| length(&inputs[*at].example).is_some() || is_length(&inputs[*at]));
        let cells = |it: &Self| Some(it.solve_within(LIMITS).ok()?.recording().entry_count());
        let own_cells = cells(self);
        let numbers = others.into_iter().filter(|at| inputs[*at].kind == Kind::Whole);
        let groups = numbers.map(|position| vec![position]).chain([sequences]);
        groups.filter(|group| cells(&self.enlarged(group, 2)) > own_cells).flatten().collect()
    }

    fn enlarged(&self, positions: &[usize], factor: usize) -> Self {
        let enlarge =
            |it: Self, &at: &usize| it.with(at, times(&self.values[at], factor, usize::MAX));
        positions.iter().fold(self.clone(), enlarge).reformed(self)
    }

    /// With every input `factor` times as large, or `only` the one at that position. Nothing grows
    /// in more ways than a grid does.
    pub(in super::super) fn times(&self, factor: usize, only: Option<usize>) -> Self {
        let scaled = |(position, value): (usize, &Datum)| match value {
            _ if only.is_some_and(|only| only != position) => value.clone(),
            Datum::List(_) => times(value, factor, 2),
            _ => times(value, factor, 1),
        };
        Self { values: self.values.iter().enumerate().map(scaled).collect(), ..self.clone() }
            .reformed(self)
    }

    /// A graph or a tree cannot be repeated, so it is drawn again at its new size.
    fn reformed(mut self, before: &Self) -> Self {
        let mut dice = Dice::new(1, Purpose::Row);
        for (position, input) in before.definition.inputs.iter().enumerate() {
            let rough = self.values[position].clone();
            let value = match input.form() {
                None | Some(Form::Proportion) => continue,
                // The words that a string is cut into stay as they are.
                Some(Form::Words) if position > 0 && matches!(self.values[0], Datum::Str(_)) => {
                    before.values[position].clone()
                }
                Some(Form::Names | Form::Chances) => before.values[position].clone(),
                Some(_) => formed(input, rough, &self, Audience::Reader, &mut dice),
            };
            self = self.with(position, value);
        }
        self
    }
}

/// A number is multiplied and a sequence repeated, and so are the lists in it, to `depth` levels.
fn times(value: &Datum, factor: usize, depth: usize) -> Datum {
    let inner = |part: &Datum| match part {
        Datum::List(_) if depth > 1 => times(part, factor, depth - 1),
        _ => part.clone(),
    };
    match (value, items(value)) {
        (Datum::Int(number), _) => Datum::Int(number.saturating_mul(factor as i64)),
        (_, Some(parts)) => {
            holding(value, parts.iter().cycle().take(parts.len() * factor).map(inner))
        }
        _ => value.clone(),
    }
}
