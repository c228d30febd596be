//! The traceback: the choices that lead from the answer down to the base cases.
//!
//! A term may read several cells, so it is a tree. It is held as a list, parents first, because it
//! can be as deep as its table is large.

use std::collections::BTreeSet;

use super::{Cell, Combine, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub cell: Cell,
    /// The place of the step whose term read this cell. `None` for the root.
    pub parent: Option<usize>,
    /// The term that is followed. `None` at a base case, and where the route stops.
    pub term: Option<usize>,
    /// Whether another term is as good.
    pub is_tie: bool,
}

/// Steps in the order of a walk that finishes each branch before the next. Never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    pub steps: Vec<Step>,
}

impl Trace {
    /// A route without branches, of which only the cells are known.
    pub fn chain(cells: &[Cell]) -> Self {
        let step = |(index, cell): (usize, &Cell)| Step {
            cell: *cell,
            parent: index.checked_sub(1),
            term: None,
            is_tie: false,
        };
        Self { steps: cells.iter().enumerate().map(step).collect() }
    }

    /// Follows the best term of each cell from the goal, for at most `most_steps`. Each time that a
    /// step's number, from 1, is in `detours`, a tie there goes to the next best term.
    ///
    /// `None` where there is nothing to follow: a sum or a refusal on the way, or too many steps.
    pub fn follow(table: &dyn Table, detours: &[usize], most_steps: usize) -> Option<Self> {
        let mut steps = Vec::new();
        let mut expanded = BTreeSet::new();
        let mut waiting = vec![(table.goal(), None)];
        while let Some((cell, parent)) = waiting.pop() {
            if steps.len() == most_steps {
                return None;
            }
            let derivation = table.derive(cell);
            let index = steps.len();
            let best = derivation.best_terms();
            let switches = detours.iter().filter(|number| **number == index + 1).count();
            let term = best.get(switches % best.len().max(1)).copied();
            let reads = match (derivation.combine, term) {
                (Combine::Base, _) => Vec::new(),
                (Combine::All, _) => table.sources(cell),
                (_, Some(term)) => derivation.terms[term].reads.clone(),
                (_, None) => return None,
            };
            steps.push(Step { cell, parent, term, is_tie: best.len() > 1 });
            // A cell that two branches share is opened once, which keeps the tree small.
            if expanded.insert(cell) {
                waiting.extend(reads.into_iter().rev().map(|source| (source, Some(index))));
            }
        }
        Some(Self { steps })
    }

    /// The arrows of the first `moves` steps, each from a cell to one that its term reads.
    pub fn links(&self, moves: usize) -> impl Iterator<Item = (Cell, Cell)> {
        self.steps.iter().filter_map(move |step| {
            let parent = step.parent.filter(|parent| *parent < moves)?;
            Some((self.steps[parent].cell, step.cell))
        })
    }
}
