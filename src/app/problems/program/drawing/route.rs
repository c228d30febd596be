//! A cell's choices, followed down to the base cases.

use std::collections::BTreeSet;
use std::ops::Range;

use dp::{Cell, Datum, Detail, Key, Step, Trace};
use itertools::Itertools;

use super::super::Solution;
use super::named::{Reach, Sequence, whole};

/// The steps of a trace whose choices may be shown, parents first.
pub struct Route<'a> {
    pub solution: &'a Solution,
    pub choices: Vec<Choice>,
    step_count: usize,
}

pub struct Choice {
    /// Its place in the trace.
    pub place: usize,
    pub step: Step,
    pub key: Key,
    /// The cells that it goes on from, with their keys.
    pub sources: Vec<(Cell, Key)>,
}

impl<'a> Route<'a> {
    /// `is_shown` hears of each step, with its place. One that is not shown hides those below it.
    pub fn new(
        solution: &'a Solution,
        trace: &Trace,
        is_shown: &dyn Fn(usize, &Step) -> bool,
    ) -> Self {
        let mut choices: Vec<Choice> = Vec::new();
        for (place, step) in trace.steps.iter().enumerate() {
            let key = solution.key(step.cell);
            if let Some(parent) = step.parent {
                let Ok(found) = choices.binary_search_by_key(&parent, |it| it.place) else {
                    continue;
                };
                choices[found].sources.push((step.cell, key.clone()));
            }
            if is_shown(place, step) {
                choices.push(Choice { place, step: step.clone(), key, sources: Vec::new() });
            }
        }
        Self { solution, choices, step_count: trace.steps.len() }
    }

    /// Whether nothing of it is hidden. A trace goes on from a cell only the first time it meets it.
    pub fn is_whole(&self) -> bool {
        let options = self.choices.iter().filter(|choice| choice.step.term.is_some());
        let cells: BTreeSet<Cell> = options.clone().map(|choice| choice.step.cell).collect();
        self.choices.len() == self.step_count && cells.len() == options.count()
    }

    /// The positions that the choices take, in their order, each once, and with its choice.
    pub fn taken(&self, sequences: &[Sequence]) -> Vec<(usize, &Choice)> {
        let count = sequences.first().map_or(0, |sequence| sequence.items.len());
        let mut taken: Vec<(usize, &Choice)> = Vec::new();
        for choice in &self.choices {
            for position in self.taken_by(choice, sequences) {
                let position = usize::try_from(position).unwrap_or(count);
                if position < count && taken.iter().all(|(other, _)| *other != position) {
                    taken.push((position, choice));
                }
            }
        }
        taken
    }

    /// The same positions, rising.
    pub fn chosen(&self, sequences: &[Sequence]) -> Vec<usize> {
        self.taken(sequences).into_iter().map(|(position, _)| position).sorted().collect()
    }

    /// An option takes the items that its code indexes. One that indexes none takes the cell's own
    /// items, unless it only passes on another cell's value.
    fn taken_by(&self, Choice { step, key, .. }: &Choice, sequences: &[Sequence]) -> Vec<i64> {
        let solution = self.solution;
        let explanation =
            solution.recording().explain(solution.table.entry(step.cell), Detail::Full);
        let explained = explanation.terms.get(step.term.unwrap_or(0));
        let term = explained.and_then(|term| Some(solution.general_term(term.span)?.1));
        let is_drawn = |name: &str| sequences.iter().any(|sequence| sequence.name == name);

        let items =
            term.iter().flat_map(|term| &term.items).filter(|item| is_drawn(&item.sequence));
        let indexed: Vec<i64> = items
            .filter_map(|item| whole(&solution.run.evaluate(&item.index, Some(key))?))
            .collect();
        // A base case such as `max(nums[i], nums[j])` takes only the one that it returns.
        let is_returned = |position: &&i64| {
            let item = usize::try_from(**position).ok().and_then(|at| sequences[0].items.get(at));
            step.term.is_none() && item.is_some_and(|item| item.is_equal(&explanation.value))
        };
        if let Some(position) = indexed.iter().find(is_returned) {
            return vec![*position];
        }
        if !indexed.is_empty() || term.is_some_and(|term| term.is_bare_read) {
            return indexed;
        }
        let mut own = Vec::new();
        for (headings, argument) in solution.definition().outline.headings.iter().zip(key.numbers())
        {
            let drawn = headings.iter().filter(|heading| is_drawn(&heading.sequence));
            own.extend(drawn.map(|heading| argument.saturating_add(heading.offset)));
        }
        own
    }

    /// What the option that `choice` follows comes to.
    pub fn worth(&self, Choice { step, .. }: &Choice) -> Option<Datum> {
        let entry = self.solution.table.entry(step.cell);
        let terms = self.solution.recording().explain(entry, Detail::Brief).terms;
        Some(terms.into_iter().nth(step.term?)?.value)
    }
}

impl Choice {
    /// The positions that this cell stands for, and none of its sources.
    pub fn own(&self, reach: Reach, count: usize) -> Vec<usize> {
        let mut own = Vec::new();
        let Some(Range { start: mut next, end }) = reach.range(&self.key, count) else {
            return own;
        };
        while next < end {
            let mut covered = self.sources.iter().filter_map(|(_, key)| reach.range(key, count));
            match covered.find(|range| range.contains(&next)) {
                Some(range) => next = range.end,
                None => {
                    own.push(next);
                    next += 1;
                }
            }
        }
        own
    }

    /// The same from first to last, unless there are none.
    pub fn own_range(&self, reach: Reach, count: usize) -> Option<Range<usize>> {
        let own = self.own(reach, count);
        Some(*own.first()?..*own.last()? + 1)
    }
}
