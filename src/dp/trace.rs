//! The traceback: the choices that lead from the answer down to the base cases.
//!
//! A term may read several cells, so it is a tree. It is held as a list, parents first, because it
//! can be as deep as its table is large.

use std::collections::BTreeSet;

use super::{Cell, EntryId};

/// One way on from a cell.
pub struct Way {
    /// `None` where nothing is chosen: at a base case, or where every term is needed.
    pub term: Option<usize>,
    pub reads: Vec<Cell>,
}

/// What a traceback does at a cell that adds its terms.
#[derive(Clone, Copy, PartialEq)]
pub enum Sums {
    /// There is no traceback.
    End,
    /// The cell counts things, and any part that is not zero leads to one of them.
    PickOne,
    /// Each part is a piece of one solution, as a tree's children are.
    TakeAll,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub cell: Cell,
    /// In a table that loops wrote, the entry that is followed. It need not be its cell's last.
    pub entry: Option<EntryId>,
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
            entry: None,
            parent: index.checked_sub(1),
            term: None,
            is_tie: false,
        };
        Self { steps: cells.iter().enumerate().map(step).collect() }
    }

    /// Follows the first of each cell's `ways` from the goal, for at most `most_steps`. Each time
    /// that a step's number, from 1, is in `detours`, a tie there goes the next way.
    ///
    /// `None` if a cell has no way on, as at a sum, or if there are too many steps.
    pub fn follow(
        goal: Cell,
        ways: impl Fn(Cell) -> Vec<Way>,
        detours: &[usize],
        most_steps: usize,
    ) -> Option<Self> {
        let mut steps = Vec::new();
        let mut expanded = BTreeSet::new();
        let mut waiting = vec![(goal, None)];
        while let Some((cell, parent)) = waiting.pop() {
            if steps.len() == most_steps {
                return None;
            }
            let (index, mut ways) = (steps.len(), ways(cell));
            if ways.is_empty() {
                return None;
            }
            let is_tie = ways.len() > 1;
            let switches = detours.iter().filter(|number| **number == index + 1).count();
            let Way { term, reads } = ways.swap_remove(switches % ways.len());
            steps.push(Step { cell, entry: None, parent, term, is_tie });
            // A cell that two branches share is opened once, which keeps the tree small.
            if expanded.insert(cell) {
                waiting.extend(reads.into_iter().rev().map(|source| (source, Some(index))));
            }
        }
        Some(Self { steps })
    }

    /// The places of the steps that the reader is taken through. A call that ends a branch is not
    /// one, since the move before it has drawn its arrow, and nor is a call that is met again.
    /// A write is, since it lights its line.
    pub fn moves(&self) -> Vec<usize> {
        let leads_on =
            |place: usize| self.steps.get(place + 1).is_some_and(|it| it.parent == Some(place));
        let mut seen = BTreeSet::new();
        let is_move = |place: &usize| {
            let step = &self.steps[*place];
            let is_new_choice = step.term.is_some() && seen.insert(step.cell);
            step.parent.is_none() || is_new_choice || step.entry.is_some() || leads_on(*place)
        };
        (0..self.steps.len()).filter(is_move).collect()
    }

    /// How many moves there are among the first `steps`.
    pub fn moves_within(&self, steps: usize) -> usize {
        self.moves().partition_point(|place| *place < steps)
    }

    /// How many steps the first `moves` take. The last move takes all that are left.
    pub fn steps_of(&self, moves: usize) -> usize {
        match self.moves().split_at_checked(moves) {
            Some((made, [_, ..])) => made.last().map_or(0, |place| place + 1),
            _ => self.steps.len(),
        }
    }

    /// The arrows of the first `moves` steps, each from a cell to one that its term reads.
    pub fn links(&self, moves: usize) -> impl Iterator<Item = (Cell, Cell)> {
        self.steps.iter().filter_map(move |step| {
            let parent = step.parent.filter(|parent| *parent < moves)?;
            Some((self.steps[parent].cell, step.cell))
        })
    }
}
