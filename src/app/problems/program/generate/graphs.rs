//! Graphs and trees by chance.

use dp::Datum;
use itertools::Itertools;

use super::super::input::{edges, numbers};
use super::forms::{Audience, wholes};
use super::planting::shuffled;
use crate::random::Dice;

pub struct GraphPlan {
    pub vertices: usize,
    pub may_have_cycles: bool,
    pub may_be_negative: bool,
}

impl GraphPlan {
    /// At most one edge for each of `weights`. Most edges join near neighbours in a hidden order,
    /// so that paths are long and many.
    pub fn edges(&self, weights: &[i64], audience: Audience, dice: &mut Dice) -> Datum {
        let count = self.vertices;
        let order = shuffled(count, dice);
        let ahead = |step| (0..count.saturating_sub(step)).map(move |at| (at, at + step));
        let ring = (self.may_have_cycles && count > 2).then(|| (count - 1, 0));
        let mut pairs = ahead(1).chain(ring).collect_vec();
        let mut others = ahead(2).chain(ahead(3)).collect_vec();
        if audience == Audience::Checker {
            pairs.retain(|_| !dice.one_in(6));
            others.extend(ahead(1).map(|(a, b)| (b, a)).filter(|_| self.may_have_cycles));
        }
        for (from, to) in shuffled(others.len(), dice).into_iter().map(|at| others[at]) {
            let is_back = self.may_have_cycles && dice.one_in(4);
            pairs.push(if is_back { (to, from) } else { (from, to) });
        }
        // Heights cancel round a cycle, so they make edges negative but never a cycle.
        let tallest = if self.may_be_negative { 5 } else { 0 };
        let heights = (0..count).map(|_| dice.between(0, tallest)).collect_vec();
        let edge = |((from, to), weight): ((usize, usize), &i64)| {
            let lifted = weight.abs() + heights[from] - heights[to];
            let weight = if self.may_have_cycles { lifted } else { *weight };
            [order[from] as i64, order[to] as i64, weight]
        };
        let mut all = pairs.into_iter().unique().zip(weights).map(edge).collect_vec();
        all.sort_unstable();
        Datum::List(all.into_iter().map(wholes).collect())
    }
}

/// Whether it has no loop, parallel edges or negative cycle, on which right programs differ.
pub fn is_plain(graph: &Datum) -> bool {
    let all = edges(graph);
    let Some(last) = all.iter().map(|&[from, to, _]| from.max(to)).max() else { return true };
    if all.iter().any(|&[from, to, _]| from == to || from.min(to) < 0) {
        return false;
    }
    let mut lowest = vec![0_i64; last as usize + 1];
    let mut improves = || {
        let before = lowest.clone();
        for &[from, to, weight] in &all {
            lowest[to as usize] = lowest[to as usize].min(lowest[from as usize] + weight);
        }
        lowest != before
    };
    all.iter().map(|&[from, to, _]| (from, to)).all_unique() && !(0..=last).all(|_| improves())
}

/// Readers get a bushy tree that is numbered from the top. A check also gets paths, in any numbering.
pub fn tree(count: usize, audience: Audience, dice: &mut Dice) -> Datum {
    let is_tidy = audience == Audience::Reader || dice.one_in(3);
    let is_deep = audience == Audience::Checker && (count > 9 || dice.one_in(3));
    let names = if is_tidy { (0..count).collect() } else { shuffled(count, dice) };
    let mut parents = vec![-1; count];
    let mut parent = 0;
    for child in 1..count {
        parents[names[child]] = names[parent] as i64;
        let has_one_child = parents.iter().filter(|it| **it == names[parent] as i64).count() == 1;
        if is_deep || dice.below(4) < if has_one_child { 1 } else { 3 } {
            parent += 1;
        }
    }
    wholes(parents)
}

/// The parents, once `vertex` has gone and its children have taken its place.
pub fn without_vertex(tree: &Datum, vertex: usize) -> Datum {
    let mut parents = numbers(tree);
    let (above, gone) = (parents.remove(vertex), vertex as i64);
    let adopted = parents.into_iter().map(|parent| if parent == gone { above } else { parent });
    wholes(adopted.map(|parent| parent - i64::from(parent > gone)))
}
