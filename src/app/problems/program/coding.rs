//! A program as students code it, and how its work grows.

use std::rc::Rc;

use dp::{CallRecording, Cell, Key, Recording};
use runner::{Language, Limits, Progress, Run};

use super::input::{Form, Input};
use super::{Instance, Solution};
use crate::problems::common::{Coding, Degrees, Problem};

/// For runs that the reader did not ask for, and so must not wait for.
const BRIEF: Limits = Limits { cells: 300_000, memory: 64 << 20, work: 30_000_000 };

const RELATIVES: u64 = 6;

impl Coding for Solution {
    fn parameters(&self) -> Vec<String> {
        if self.is_indexed() { self.definition().outline.axes.clone() } else { Vec::new() }
    }

    fn language(&self) -> Language {
        self.definition().language()
    }

    fn is_base(&self, cell: Cell) -> bool {
        self.recording().depth(self.table.entry(cell)) == 0
    }

    /// Round n over a graph of n vertices only looks for a negative cycle.
    fn is_spare(&self, cell: Cell) -> bool {
        let count = self.definition().inputs.iter().find_map(|input| match input.form()? {
            Form::Edges(name) => self.instance.value(name),
            _ => None,
        });
        let is_last_round = |count| self.states(cell).first() == Some(count);
        self.grid().parameters == 2 && count.is_some_and(is_last_round)
    }

    fn recurrence_run(&self) -> Option<Rc<Run>> {
        Some(self.run.clone())
    }

    fn call(&self, cell: Cell) -> Key {
        self.key(cell)
    }

    fn relatives(&self) -> Vec<Rc<dyn Problem>> {
        let solve = || {
            let definition = &self.instance.definition;
            let drawn = (1..=RELATIVES).map(|seed| Instance::exercise(definition, seed));
            std::iter::once(Instance::example(definition.clone()))
                .chain(drawn)
                .chain(Instance::untidy(definition))
                .filter_map(|instance| instance.solve_within(BRIEF).ok())
                .filter(Solution::is_indexed)
                .map(|solution| Rc::new(solution) as Rc<dyn Problem>)
                .collect()
        };
        self.relatives.get_or_init(solve).clone()
    }

    fn degrees(&self) -> Option<Degrees> {
        let mut forms = self.definition().inputs.iter().filter_map(Input::form);
        if !self.is_indexed() || forms.any(Form::sets_the_reads) {
            return None;
        }
        *self.degrees.get_or_init(|| {
            let example = Instance::example(self.instance.definition.clone());
            [4, 2, 1].into_iter().find_map(|factor| example.degrees_from(factor))
        })
    }
}

impl Instance {
    /// The program's run, if it ends soon. The rules of its inputs are not checked.
    pub fn run(&self) -> Option<Rc<Run>> {
        let mut run = self.definition.new_run(&self.program().text, BRIEF).ok()?;
        (run.work(u64::MAX) == Progress::Done).then(|| run.into())
    }

    /// Measures what happens when inputs that are `factor` times as large are doubled.
    fn degrees_from(&self, factor: usize) -> Option<Degrees> {
        let run_at = |factor| self.times(factor, None).run();
        let (large, small) = (run_at(2 * factor)?, run_at(factor)?);
        let cells = degree(small.entry_count() as f64, large.entry_count() as f64)?;
        let time = degree(small.calls().reads as f64, large.calls().reads as f64)?;
        let is_polynomial =
            (1..=small.program.table.axes.len() as u32).contains(&cells) && time <= 5;
        is_polynomial.then_some(Degrees { cells, reads: time.checked_sub(cells)? })
    }
}

/// The power of 2 between two counts, if it is near to a whole one.
fn degree(small: f64, large: f64) -> Option<u32> {
    let power = (large / small).log2();
    ((power - power.round()).abs() < 0.25).then_some(power.round() as u32)
}
