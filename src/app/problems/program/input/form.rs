//! Inputs with a structure that chance would seldom give: graphs, trees, chances and grammars.

use dp::Datum;
use dp::text::{counted, joined, signed};
use num_rational::BigRational;
use num_traits::One;
use runner::python::Repr;

use super::grammar::productions;
use super::parts::{items, leaves, numbers};
use super::rules::Named;
use crate::read::quoted;

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// `[from, to, weight]`, on as many vertices as the named input says.
    Edges(String),
    /// Each vertex's parent, or −1 for the root.
    Tree,
    Distances,
    Rising,
    Proportion,
    /// A list that adds up to 1, or a grid whose rows do.
    Chances,
    Words,
    Names,
    /// Items of the named input.
    TakenFrom(String),
    /// Rules such as `S -> A B | word`.
    Grammar,
}

impl Form {
    /// Whether a quick program first works something out from it, such as each vertex's edges.
    pub fn is_prepared(&self) -> bool {
        matches!(self, Self::Edges(_) | Self::Tree | Self::Words | Self::Rising)
    }

    /// Whether its shape decides how much a cell reads, so that no one size says how work grows.
    pub fn sets_the_reads(&self) -> bool {
        !matches!(self, Self::Rising | Self::Proportion)
    }

    /// What `value` lacks, as in [`Rule::unmet`](super::Rule). Plainer rules check the other forms.
    pub(super) fn unmet(&self, value: &Datum, named: &Named) -> Option<String> {
        match self {
            Self::Edges(count) => stray_edge(value, count, *numbers(named(count)?).first()?),
            Self::Tree => tree_fault(&numbers(value)),
            Self::Rising => {
                let all = leaves(value);
                let pair = all.windows(2).find(|pair| pair[0].to_f64() >= pair[1].to_f64())?;
                let [first, second] = [0, 1].map(|at| pair[at].str().replace('-', "−"));
                Some(format!("must rise, and has {second} after {first}"))
            }
            Self::Chances => wrong_total(value),
            Self::TakenFrom(name) => {
                let allowed = items(named(name)?)?;
                let stranger = items(value)?.into_iter().find(|item| !allowed.contains(item))?;
                Some(format!("has {}, which is not in {name}", quoted(&stranger.str())))
            }
            Self::Grammar => productions(value).err(),
            Self::Distances | Self::Proportion | Self::Words | Self::Names => None,
        }
    }
}

/// The rows that have three whole numbers.
pub fn edges(value: &Datum) -> Vec<[i64; 3]> {
    items(value).iter().flatten().filter_map(|edge| numbers(edge).try_into().ok()).collect()
}

fn stray_edge(value: &Datum, name: &str, count: i64) -> Option<String> {
    items(value)?.iter().find_map(|edge| {
        let Ok([from, to, _]) = <[i64; 3]>::try_from(numbers(edge)) else {
            return Some(format!("must each be [from, to, weight], not {}", quoted(&edge.repr())));
        };
        let stray = signed([from, to].into_iter().find(|it| !(0..count).contains(it))?);
        let last = signed(count.saturating_sub(1));
        Some(format!("has a vertex {stray}, but {name} allows only 0 to {last}"))
    })
}

/// One cycle among these `(from, to)`, as "1 → 2 → 1".
pub(super) fn cycle(mut arrows: Vec<(i64, i64)>) -> Option<String> {
    arrows.sort_unstable();
    let first_from = |vertex| arrows.partition_point(|(from, _)| *from < vertex);
    // A vertex goes by the position of its first arrow.
    let (mut is_seen, mut is_on_path) = (vec![false; arrows.len()], vec![false; arrows.len()]);
    for start in (0..arrows.len()).filter(|at| first_from(arrows[*at].0) == *at) {
        // Each vertex of the path, and the next of its arrows to follow.
        let mut path = vec![(start, start)];
        while let Some((vertex, next)) = path.pop() {
            let is_done = is_seen[vertex] && !is_on_path[vertex];
            let arrow = arrows.get(next).filter(|it| it.0 == arrows[vertex].0 && !is_done);
            (is_seen[vertex], is_on_path[vertex]) = (true, arrow.is_some());
            let Some(&(_, to)) = arrow else { continue };
            path.push((vertex, next + 1));
            let target = first_from(to);
            if arrows.get(target).is_none_or(|(from, _)| *from != to) {
                continue;
            }
            if is_on_path[target] {
                let stops = path.iter().map(|(it, _)| arrows[*it].0).skip_while(|it| *it != to);
                return Some(round_trip(stops.collect()));
            }
            path.push((target, target));
        }
    }
    None
}

fn round_trip(stops: Vec<i64>) -> String {
    const MOST_NAMED: usize = 8;
    let rest = if stops.len() > MOST_NAMED { " → …" } else { "" };
    format!("{}{rest} → {}", joined(stops.iter().take(MOST_NAMED), " → "), stops[0])
}

fn tree_fault(parents: &[i64]) -> Option<String> {
    let last = parents.len() as i64 - 1;
    if let Some(stray) = parents.iter().find(|parent| !(-1..=last).contains(*parent)) {
        return Some(format!("has {}, but the vertices are 0 to {last}", signed(*stray)));
    }
    let roots = parents.iter().filter(|parent| **parent == -1).count();
    if roots != 1 {
        return Some(format!("needs one root, marked −1, and has {}", counted(roots, "root")));
    }
    let cycle = cycle((0..).zip(parents.iter().copied()).collect())?;
    Some(format!("must make a tree, but goes round in a circle: {cycle}"))
}

fn wrong_total(value: &Datum) -> Option<String> {
    let rows = items(value)?;
    if rows.first().and_then(items).is_some() {
        let mut faults = rows.iter().enumerate();
        return faults.find_map(|(at, row)| Some(format!("{} in row {at}", wrong_total(row)?)));
    }
    let exact = |it: Datum| if let Datum::Fraction(it) = it { Some(it) } else { None };
    let total = rows.into_iter().map(exact).sum::<Option<BigRational>>()?;
    (!total.is_one()).then(|| format!("must add up to 1, but adds up to {total}"))
}
