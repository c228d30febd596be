//! A program's three stages, written when they are first looked at.

use std::rc::Rc;

use dp::listing::{Listings, Stage, Tag};
use dp::{Derivation, Detail};
use itertools::Itertools;
use runner::Limits;
use runner::python::{self, Variation, body_lines, can_be_listed};

use super::size::solve_if_quick;
use super::{Instance, Solution};
use crate::listing::{Language, ProblemCode};

/// Loops are tried on other inputs that run within these, and with so many inputs doubled in turn.
const OTHER_INPUTS: Limits = Limits { cells: 2_000, memory: 16 << 20, work: 400_000 };
const MOST_VARIED: usize = 5;

/// Each stage is run before it is shown, which must not keep the page waiting.
fn write(solution: &Solution) -> Listings {
    if !solution.is_indexed() {
        let mut none = Listings::default();
        none.caveat = Some("This needs a finished table of up to three whole-number arguments.");
        return none;
    }
    if can_be_listed(&solution.run) {
        return listings(solution);
    }
    let example = solve_if_quick(&Instance::example(solution.instance.definition.clone()));
    let (mut listings, caveat) =
        match example.filter(|it| it.is_indexed() && can_be_listed(&it.run)) {
            Some(example) => {
                (listings(&example), "These inputs are too large, so the code has the example’s.")
            }
            None => (Listings::default(), "Try smaller inputs: these take too long to check."),
        };
    listings.caveat = Some(caveat);
    listings
}

impl ProblemCode for Solution {
    fn languages(&self) -> &'static [Language] {
        &[Language::Python]
    }

    fn listings(&self, _: Language) -> Rc<Listings> {
        self.listings.get_or_init(|| write(self).into()).clone()
    }

    fn cell_tags(&self, derivation: &Derivation, term: Option<usize>) -> Vec<Tag> {
        let program = &self.run.program;
        let explanation = self.recording().explain(self.table.entry(derivation.cell), Detail::Full);
        let mut spans: Vec<_> = explanation.terms.iter().map(|term| term.span).collect();
        match term.and_then(|term| spans.get(term)) {
            Some(&chosen) => spans = vec![chosen],
            None => spans.push(explanation.span),
        }
        spans.dedup();
        spans.into_iter().flat_map(|span| body_lines(program, span)).map(Tag::Body).collect()
    }

    fn variables(&self, derivation: &Derivation, _: Stage) -> String {
        let key = self.key(derivation.cell);
        let values = self.definition().outline.axes.iter().zip(key.numbers());
        values.map(|(name, value)| format!("{name} = {value}")).join(", ")
    }
}

fn listings(solution: &Solution) -> Listings {
    let others = other_inputs(&solution.instance);
    let variations = others.iter().map(|it| variation(&solution.instance, it)).collect_vec();
    python::listings(&solution.run, &solution.table.placement, &variations)
}

/// The same program on inputs of other values and sizes. Loops that only happen to fit fail on some.
fn other_inputs(instance: &Instance) -> Vec<Solution> {
    const SEEDS: u64 = 3;
    let example = Instance::example(instance.definition.clone());
    let drawn = (1..=SEEDS).map(|seed| Instance::exercise(&instance.definition, seed));
    let whole = [example.times(2, None), instance.times(2, None), example];
    let positions = 0..instance.values.len().min(MOST_VARIED);
    let one_by_one = positions.map(|position| instance.times(2, Some(position)));
    let others = drawn
        .chain(Instance::untidy(&instance.definition))
        .chain(whole)
        .chain(one_by_one)
        .filter(|other| other != instance);
    others.filter_map(|other| other.solve_within(OTHER_INPUTS).ok()).collect()
}

fn variation<'a>(instance: &Instance, other: &'a Solution) -> Variation<'a> {
    let pairs = other.instance.inputs().zip(instance.values.iter());
    let changed = pairs.filter(|((_, new), old)| new != old);
    let changes = changed.map(|((input, new), _)| (input.name.as_str(), new)).collect();
    Variation { changes, run: &other.run }
}
