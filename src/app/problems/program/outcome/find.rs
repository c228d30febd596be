//! Reads an outcome from the cells that a traceback passes.

use std::collections::BTreeSet;

use dp::{Datum, Detail, Key, Step, Trace};
use itertools::Itertools;
use runner::DocField;

use super::super::{Solution, input};
use super::{Outcome, Sequence};

impl Solution {
    /// `None` if the program names no picture, or one that does not suit its table.
    pub fn outcome(&self, trace: &Trace) -> Option<Outcome> {
        if self.has_labels() {
            return None;
        }
        let (kind, rest) = self.definition().field(DocField::Picture)?.split_once('(')?;
        let names: Vec<&str> = rest.strip_suffix(')')?.split(',').map(str::trim).collect();
        let sequence = |name: &str| {
            let items = input::items(&self.run.evaluate(name, None)?)?;
            Some(Sequence { name: name.into(), items })
        };
        let all = || names.iter().map(|name| sequence(name)).collect::<Option<Vec<_>>>();
        let back = Traceback::new(self, trace);
        Some(match (kind.trim(), &names[..], self.grid().parameters) {
            ("aligned", [a, b], 2..) => Outcome::Aligned(back.aligned(sequence(a)?, sequence(b)?)),
            ("common", [a, b], 2..) => Outcome::Common(back.aligned(sequence(a)?, sequence(b)?)),
            ("items", _, _) => {
                let sequences = all()?;
                Outcome::Items { chosen: back.chosen(&sequences), sequences }
            }
            ("timeline", [_, _, _], _) => {
                let sequences = all()?;
                Outcome::Timeline { chosen: back.chosen(&sequences), sequences }
            }
            ("turns", [name], _) => {
                Outcome::Turns { taken: back.taken(&all()?), sequence: sequence(name)? }
            }
            ("pieces", _, _) => back.pieces(),
            ("path", [name], 2..) => {
                let grid = sequence(name)?.items.iter().map(input::items).collect::<Option<_>>()?;
                back.path(grid)
            }
            ("route", _, 2..) => back.route(),
            ("brackets", [letter], 2) => back.brackets(letter.trim_matches(['"', '\'']))?,
            ("tree", [name], 2) => back.tree(sequence(name)?),
            ("arcs", [name], 2) => back.arcs(sequence(name)?),
            _ => return None,
        })
    }
}

/// A traceback with each step's key and children to hand.
struct Traceback<'a> {
    solution: &'a Solution,
    steps: &'a [Step],
    keys: Vec<Key>,
    children: Vec<Vec<usize>>,
}

impl<'a> Traceback<'a> {
    fn new(solution: &'a Solution, trace: &'a Trace) -> Self {
        let mut children = vec![Vec::new(); trace.steps.len()];
        for (index, step) in trace.steps.iter().enumerate() {
            if let Some(parent) = step.parent {
                children[parent].push(index);
            }
        }
        let keys = trace.steps.iter().map(|step| solution.key(step.cell)).collect();
        Self { solution, steps: &trace.steps, keys, children }
    }

    /// The first two arguments of each step, in rising order, where they are not negative.
    fn points(&self) -> BTreeSet<(usize, usize)> {
        let point = |[i, j]: [i64; 2]| Some((usize::try_from(i).ok()?, usize::try_from(j).ok()?));
        self.keys.iter().map(Key::leading).filter_map(point).collect()
    }

    /// A diagonal step pairs two letters, and any other sets letters against gaps.
    fn aligned(&self, a: Sequence, b: Sequence) -> Vec<[Option<Datum>; 2]> {
        let (a, b) = (a.items, b.items);
        let mut columns = Vec::new();
        let (mut i, mut j) = (0, 0);
        for (next_i, next_j) in self.points().into_iter().chain([(a.len(), b.len())]) {
            let (next_i, next_j) = (next_i.clamp(i, a.len()), next_j.clamp(j, b.len()));
            if (next_i, next_j) == (i + 1, j + 1) {
                columns.push([Some(a[i].clone()), Some(b[j].clone())]);
            } else {
                columns.extend(a[i..next_i].iter().map(|letter| [Some(letter.clone()), None]));
                columns.extend(b[j..next_j].iter().map(|letter| [None, Some(letter.clone())]));
            }
            (i, j) = (next_i, next_j);
        }
        columns
    }

    fn chosen(&self, sequences: &[Sequence]) -> Vec<usize> {
        self.taken(sequences).into_iter().sorted().collect()
    }

    /// The positions that the steps take, in their order, each once.
    fn taken(&self, sequences: &[Sequence]) -> Vec<usize> {
        let count = sequences.iter().map(|sequence| sequence.items.len()).min().unwrap_or(0);
        let positions = self.steps.iter().flat_map(|step| self.taken_by(step, sequences));
        let positions = positions.filter_map(|position| usize::try_from(position).ok());
        positions.filter(|position| *position < count).unique().collect()
    }

    /// An option takes the items that its code indexes. One that indexes none takes the cell's own
    /// items, unless it only passes on another cell's value.
    fn taken_by(&self, step: &Step, sequences: &[Sequence]) -> Vec<i64> {
        let (solution, key) = (self.solution, self.solution.key(step.cell));
        let explanation =
            solution.recording().explain(solution.table.entry(step.cell), Detail::Full);
        let explained = explanation.terms.get(step.term.unwrap_or(0));
        let term = explained.and_then(|term| Some(solution.general_term(term.span)?.1));
        let is_drawn = |name: &str| sequences.iter().any(|sequence| sequence.name == name);

        let items =
            term.iter().flat_map(|term| &term.items).filter(|item| is_drawn(&item.sequence));
        let indexed: Vec<i64> = items
            .filter_map(|item| match solution.run.evaluate(&item.index, Some(&key))? {
                Datum::Int(position) => Some(position),
                _ => None,
            })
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

    /// What each step takes from the last parameter.
    fn pieces(&self) -> Outcome {
        let piece = |(step, key): (&Step, &Key)| {
            let before = self.keys[step.parent?].numbers().last()?;
            before.checked_sub(*key.numbers().last()?)?.checked_abs()
        };
        let pieces = self.steps.iter().zip(&self.keys).filter_map(piece);
        Outcome::Pieces(pieces.filter(|size| *size > 0).collect())
    }

    fn path(&self, grid: Vec<Vec<Datum>>) -> Outcome {
        let is_on_grid = |(i, j): &(usize, usize)| grid.get(*i).is_some_and(|row| *j < row.len());
        Outcome::Path { squares: self.points().into_iter().filter(is_on_grid).collect(), grid }
    }

    /// Each base case is one leg, from its first argument to its second.
    fn route(&self) -> Outcome {
        let legs = self.steps.iter().zip(&self.keys).filter(|(step, _)| step.term.is_none());
        Outcome::Route(legs.flat_map(|(_, key)| key.leading::<2>()).dedup().collect())
    }

    fn brackets(&self, letter: &str) -> Option<Outcome> {
        let [first, last] = self.keys[0].leading();
        let count =
            usize::try_from(last.checked_sub(first)?).ok().filter(|it| *it < self.steps.len())?;
        let mut factors: Vec<String> =
            (0..=count as i64).map(|at| format!("{letter}{}", first + at)).collect();
        let position = |argument: i64| usize::try_from(argument.checked_sub(first)?).ok();
        for [i, j] in self.keys[1..].iter().map(Key::leading).filter(|[i, j]| i < j) {
            factors.get_mut(position(i)?)?.insert(0, '(');
            factors.get_mut(position(j)?)?.push(')');
        }
        Some(Outcome::Brackets(factors))
    }

    /// The positions, below `count`, that are in a step's interval but in none of its children's.
    fn own_positions(&self, step: usize, count: usize) -> Vec<usize> {
        let [mut next, last] = self.keys[step].leading();
        next = next.max(0);
        let mut own = Vec::new();
        while next <= last.min(count as i64 - 1) {
            let mut children = self.children[step].iter().map(|child| self.keys[*child].leading());
            match children.find(|[i, j]| (*i..=*j).contains(&next)) {
                Some([_, end]) => next = end,
                None => own.push(next as usize),
            }
            next = next.saturating_add(1);
        }
        own
    }

    fn tree(&self, sequence: Sequence) -> Outcome {
        let count = sequence.items.len();
        let root = |step| self.own_positions(step, count).first().copied();
        let roots = (0..self.steps.len()).map(root).collect_vec();
        let mut parents = vec![None; count];
        for (step, root) in self.steps.iter().zip(&roots) {
            if let (Some(parent), Some(root)) = (step.parent, root) {
                parents[*root] = roots[parent];
            }
        }
        Outcome::Tree { sequence, parents }
    }

    fn arcs(&self, sequence: Sequence) -> Outcome {
        let choices = (0..self.steps.len()).filter(|step| self.steps[*step].term.is_some());
        let pair =
            |step| self.own_positions(step, sequence.items.len()).into_iter().collect_tuple();
        Outcome::Arcs { pairs: choices.filter_map(pair).collect(), sequence }
    }
}
