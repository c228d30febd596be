//! Finds loops in which one array can do the work of a program's table.
//!
//! A *step* leads from a cell's key to a key that it reads. The steps of every cell must suit the
//! loops, and so must those that the recurrence spells out, which these inputs may never take.

mod calls;
#[cfg(test)]
mod tests;
mod words;

use std::rc::Rc;

use calls::Call;
use dp::scene::Axis;
use dp::{Cell, Counter, Key, Order, Placer, RecordedTable, Table};
use itertools::Itertools;
use runner::Language;
use runner::python::can_be_listed;

use super::Solution;
use crate::problems::common::{OneRow, Picture};

/// Where a read finds its value, while the inner loop sweeps the array.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// A slot that this sweep has written.
    New,
    /// The slot that is about to be written.
    Same,
    /// A slot that this sweep has yet to reach.
    Old,
    /// What the slot just behind held before this sweep.
    Saved,
}

impl Source {
    /// `None` if the value is gone by then, or not yet there.
    fn of(step: &Key, order: &Order) -> Option<Self> {
        let [outer, inner] = order.loops() else { return None };
        match (outer.position(step), inner.position(step)) {
            (0, ..0) => Some(Self::New),
            (-1, 0) => Some(Self::Same),
            (-1, 1..) => Some(Self::Old),
            (-1, -1) => Some(Self::Saved),
            _ => None,
        }
    }
}

/// Loops that suit every read.
struct Loops {
    order: Order,
    /// Each step, with where it finds its value.
    reads: Vec<(Key, Source)>,
}

impl Loops {
    fn new(order: Order, steps: &[Key], calls: &[Call]) -> Option<Self> {
        let spelt: Vec<Key> = calls.iter().map(|call| call.step(&order)).collect::<Option<_>>()?;
        let read = |step: &Key| Some((step.clone(), Source::of(step, &order)?));
        let reads = steps.iter().chain(&spelt).map(read).collect::<Option<_>>()?;
        let loops = Self { order, reads };
        // The update line must tell which of its reads is the saved one.
        (loops.step_to(Source::Saved).is_none() || calls.iter().all(Call::is_exact))
            .then_some(loops)
    }

    fn step_to(&self, source: Source) -> Option<Key> {
        self.reads.iter().find(|read| read.1 == source).map(|read| read.0.clone())
    }
}

/// The parameter that the inner loop counts, which indexes the array.
fn slot_parameter(order: &Order) -> usize {
    usize::from(order.loops()[1].counter == Counter::J)
}

pub(super) struct Sweep {
    pub row: Rc<OneRow>,
    /// The table in the sweep's order, if that is not its own.
    pub reordered: Option<Rc<Solution>>,
}

impl Sweep {
    fn find(solution: &Solution) -> Option<Self> {
        let own = &solution.table.placement.order;
        // Its update line is written in Python.
        let is_python = solution.definition().language() == Language::Python;
        if !is_python
            || own.loops().len() != 2
            || !solution.is_indexed()
            || !can_be_listed(&solution.run)
        {
            return None;
        }
        let (steps, calls) = (steps(solution)?, calls::all(solution.definition()));
        let is_tried = |it: &Order| it.is_nested_like(own) || !it.loops()[0].counter.is_diagonal();
        let orders = Order::all(2).into_iter().filter(is_tried);
        let loops =
            orders.filter_map(|order| Loops::new(order, &steps, &calls)).min_by_key(|it| {
                let is_saving = it.step_to(Source::Saved).is_some();
                (!it.order.is_nested_like(own), is_saving, it.order != *own)
            })?;

        let reordered =
            if loops.order == *own { None } else { Some(solution.in_order(&loops.order)?) };
        let table = reordered.as_deref().unwrap_or(solution);
        let sweep = Self { row: words::one_row(table, &loops, &calls).into(), reordered: None };
        let end = table.schedule().cell_count();
        let keeps_answer = table.roots().iter().all(|it| !sweep.is_overwritten(table, *it, end));
        let saves_room = end > sweep.row.indices.len() + usize::from(sweep.row.saved.is_some());
        (keeps_answer && saves_room).then_some(Self { reordered, ..sweep })
    }

    pub fn saved(&self, table: &Solution, cell: Cell) -> Option<Cell> {
        let ([i, j], [di, dj]) = (table.key(cell).leading(), self.row.saved.as_ref()?.leading());
        let entry = table.recording().entry(&Key::whole(&[i + di, j + dj]))?;
        Some(table.table.placement.cell(entry))
    }

    /// A value that is saved, for the cell just written or for the next, is not lost yet.
    pub fn is_overwritten(&self, table: &Solution, cell: Cell, step: usize) -> bool {
        let schedule = table.schedule();
        let (down, right) = if self.row.axis == Axis::Rows { (0, 1) } else { (1, 0) };
        let slot_mates = [-1, 1].map(|way| schedule.walk(cell, way * down, way * right));
        let is_heir = |it| schedule.rank(it) > schedule.rank(cell) && schedule.is_filled(it, step);
        let mut at_hand = step.saturating_sub(1)..schedule.cell_count().min(step + 1);
        slot_mates.into_iter().any(is_heir)
            && !at_hand.any(|rank| self.saved(table, schedule.cell_at(rank)) == Some(cell))
    }
}

/// Each step that some cell takes. `None` if a cell's reads are not known.
fn steps(solution: &Solution) -> Option<Vec<Key>> {
    let recording = solution.recording();
    if recording.calls().are_hidden {
        return None;
    }
    let mut steps = Vec::new();
    for entry in 0..recording.entry_count() {
        let [i, j] = recording.key(entry).leading();
        for read in recording.reads(entry)? {
            let [to_i, to_j] = recording.key(read).leading();
            steps.push(Key::whole(&[to_i - i, to_j - j]));
        }
    }
    Some(steps.into_iter().unique().collect())
}

impl Solution {
    pub(super) fn sweep(&self) -> Option<&Sweep> {
        self.sweep.get_or_init(|| Sweep::find(self)).as_ref()
    }

    /// This table in an order that one array can follow. `None` if there is none.
    pub fn in_one_row(self: &Rc<Self>) -> Option<Rc<Self>> {
        Some(self.sweep()?.reordered.as_ref().unwrap_or(self).clone())
    }

    /// It looks the same, whatever the order.
    fn in_order(&self, order: &Order) -> Option<Rc<Self>> {
        let placer = Placer::in_order(self.run.clone(), Some(order.clone()))?;
        let table = RecordedTable::new(placer.finish());
        Some(Rc::new(Self {
            subject: self.subject.clone(),
            headings: self.headings.clone(),
            first_cell: self.first_cell,
            style: self.style().into(),
            ..Self::new(self.instance.clone(), self.program.clone(), self.run.clone(), table)
        }))
    }
}
