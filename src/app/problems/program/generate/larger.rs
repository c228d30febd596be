//! A program's own example, enlarged until plain recursion is plainly wasteful.

use std::rc::Rc;

use dp::calls::CallTree;
use runner::{Datum, Limits};

use super::super::input::{Input, Kind, length};
use super::super::{Definition, Instance, Solution};
use super::generator::Lengths;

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
            let Some(tree) = larger.try_out().and_then(|it| CallTree::new(&it, false)) else {
                break;
            };
            best = larger;
            if tree.size() >= ENOUGH_CALLS {
                break;
            }
        }
        best
    }

    fn try_out(&self) -> Option<Solution> {
        self.solve_within(LIMITS).ok()
    }

    /// The positions of the inputs that make the table grow. The rest are settings, such as a
    /// penalty. Sequences may have to be equally long, so they grow together.
    fn sizes(&self) -> Vec<usize> {
        let inputs = &self.definition.inputs;
        let is_length = |input: &Input| inputs.iter().any(|other| input.is_length_of(other));
        let (sequences, others): (Vec<usize>, Vec<usize>) = (0..inputs.len())
            .partition(|at| length(&inputs[*at].example).is_some() || is_length(&inputs[*at]));
        let cells = |instance: &Self| instance.try_out().map(|it| it.recording().entry_count());
        let own_cells = cells(self);
        let numbers = others.into_iter().filter(|at| inputs[*at].kind == Kind::Whole);
        let groups = numbers.map(|position| vec![position]).chain([sequences]);
        groups.filter(|group| cells(&self.enlarged(group, 2)) > own_cells).flatten().collect()
    }

    fn enlarged(&self, positions: &[usize], factor: usize) -> Self {
        let mut larger = self.clone();
        for position in positions {
            let value = match &self.values[*position] {
                Datum::Int(number) => Datum::Int(number.saturating_mul(factor as i64)),
                sequence => Lengths::Times(factor).shape(sequence, &mut Datum::clone),
            };
            larger = larger.with(*position, value);
        }
        larger
    }
}
