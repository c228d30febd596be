//! What happens when a table is filled in some order. The base cases are there from the start.

use std::collections::BTreeSet;

use dp::scene::{Arrow, Board, Filled, Focus, Role};
use dp::text::{counted, signed};
use dp::{Cell, Key, Order};

use crate::problems::common::Problem;

/// A cell that was reached before one that it reads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stuck {
    pub cell: Cell,
    pub source: Cell,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fill {
    pub order: Order,
    bases: Vec<Cell>,
    /// The other cells, as far as they can be filled.
    filled: Vec<Cell>,
    pub stuck: Option<Stuck>,
}

impl Fill {
    pub fn new(problem: &dyn Problem, order: &Order) -> Self {
        let cells = problem.schedule().cells().into_iter();
        let (bases, others): (Vec<Cell>, Vec<Cell>) =
            cells.partition(|cell| problem.is_base(*cell));
        let mut others: Vec<(Key, Cell)> =
            others.into_iter().map(|cell| (problem.indices(cell), cell)).collect();
        // The sort is stable, so recursion keeps the table's own order.
        others.sort_by(|(a, _), (b, _)| order.compare(a, b));

        let mut known: BTreeSet<Cell> = bases.iter().copied().collect();
        let mut fill = Self { order: order.clone(), bases, filled: Vec::new(), stuck: None };
        for (_, cell) in others {
            if let Some(source) = problem.reads(cell).into_iter().find(|it| !known.contains(it)) {
                fill.stuck = Some(Stuck { cell, source });
                break;
            }
            known.insert(cell);
            fill.filled.push(cell);
        }
        fill
    }

    /// One for each cell that is filled, and one to get stuck.
    pub fn steps(&self) -> usize {
        self.filled.len() + usize::from(self.stuck.is_some())
    }

    /// The cell that is worked on at `step`. Step 0 shows only the base cases.
    pub fn cell_at(&self, step: usize) -> Option<Cell> {
        let index = step.min(self.steps()).checked_sub(1)?;
        self.filled.get(index).copied().or(self.stuck.map(|stuck| stuck.cell))
    }

    pub fn stuck_at(&self, step: usize) -> Option<Stuck> {
        if step >= self.steps() { self.stuck } else { None }
    }

    pub fn board(&self, problem: &dyn Problem, step: usize) -> Board {
        let known: BTreeSet<Cell> =
            self.bases.iter().chain(self.filled.iter().take(step)).copied().collect();
        let focus = match self.stuck_at(step) {
            Some(Stuck { cell, source }) => {
                let arrow = Arrow { source, role: Role::Wrong, is_rejected: false, label: None };
                Some(Focus { cell, arrows: vec![arrow] })
            }
            None => self.cell_at(step).map(|cell| Focus::of(&problem.derive(cell), None)),
        };
        let is_question = self.stuck_at(step).is_some();
        Board { focus, is_question, ..Board::new(Filled::Cells(known)) }
    }

    /// What happens at `step`, in a sentence or two.
    pub fn status(&self, problem: &dyn Problem, step: usize) -> String {
        if let Some(stuck) = self.stuck_at(step) {
            return self.why(problem, stuck);
        }
        match self.cell_at(step) {
            Some(cell) => problem.derive(cell).spoken,
            None => {
                format!("The table starts with its {}.", counted(self.bases.len(), "base case"))
            }
        }
    }

    /// Names the outermost loop that puts the two cells the wrong way round.
    pub fn why(&self, problem: &dyn Problem, Stuck { cell, source }: Stuck) -> String {
        let what =
            format!("{} reads {}, which is still empty.", problem.name(cell), problem.name(source));
        let (cell, source) = (&problem.indices(cell), &problem.indices(source));
        let mut loops = self.order.loops().iter();
        let Some(culprit) = loops.find(|it| it.position(cell) != it.position(source)) else {
            return what;
        };
        let name = culprit.counter.name(&problem.parameters());
        let [now, later] = [cell, source].map(|indices| signed(culprit.counter.at(indices)));
        format!(
            "{what} The loop over {name} counts {}, so it reaches {name} = {later} only after \
             {name} = {now}.",
            culprit.direction()
        )
    }

    /// Says so if these loops fill this table only because of its input.
    pub fn luck(&self, problem: &dyn Problem) -> Option<String> {
        problem.relatives().into_iter().filter(|it| super::fits(&**it)).find_map(|relative| {
            let Stuck { cell, source } = Self::new(&*relative, &self.order).stuck?;
            Some(format!(
                "But that is luck. In {}, these loops reach {} while {} is still empty.",
                relative.title(),
                relative.name(cell),
                relative.name(source)
            ))
        })
    }
}

/// Whether some nest of loops fills this table, and those of the problem's other inputs too.
pub fn has_loops(problem: &dyn Problem) -> bool {
    let works = |order: &Order| {
        let fill = Fill::new(problem, order);
        fill.stuck.is_none() && fill.luck(problem).is_none()
    };
    Order::all(problem.parameters().len()).iter().any(works)
}
