//! Works cells out again from the student's own values, by the right recurrence or a wrong one.

use std::collections::HashMap;
use std::rc::Rc;

use dp::{Datum, Key, Order, Value};
use runner::{Run, Variant};

use super::comparison::{Comparison, Pair};
use super::entry::Pasted;
use super::key::KeyCell;
use crate::judge::value_of;
use crate::problems::common::{Convention, Problem};

/// What reading one cell gives.
struct ReadCell {
    value: Datum,
    indices: Key,
    is_base: bool,
}

/// Loops that reach some cells too early, over an array that starts out full of `initial`.
#[derive(Clone)]
pub struct Haste {
    pub order: Order,
    pub initial: Value,
    /// Whether the base cases are set before the loops start.
    pub has_bases: bool,
}

pub struct Reworker<'a> {
    problem: &'a dyn Problem,
    convention: &'a Convention,
    pub run: Rc<Run>,
    /// By the arguments of their calls.
    sources: Rc<HashMap<Key, ReadCell>>,
    /// The recurrence as it should be.
    pub right: Variant,
}

impl<'a> Reworker<'a> {
    pub fn new(
        problem: &'a dyn Problem,
        comparison: &Comparison,
        convention: &'a Convention,
    ) -> Option<Self> {
        let run = problem.recurrence_run()?;
        let right = run.variant(&run.program.source)?;
        let source = |pair: &Pair| {
            let KeyCell { cell, indices, is_base, .. } = pair.key;
            let value = match pair.entry.and_then(Pasted::value) {
                Some(theirs) if pair.is_wrong => datum(&(convention.from)(*cell, theirs)),
                _ => datum(&pair.key.value),
            };
            (problem.call(*cell), ReadCell { value, indices: indices.clone(), is_base: *is_base })
        };
        let sources = Rc::new(comparison.pairs.iter().map(source).collect());
        Some(Self { problem, convention, run, sources, right })
    }

    /// Whether the student's entry for a cell follows rightly from their entries for the others.
    pub fn follows(&self, pair: &Pair) -> bool {
        self.explains(self.right, None, pair)
    }

    /// The same for a `variant` of the recurrence, which may be run in `haste`.
    pub fn explains(&self, variant: Variant, haste: Option<&Haste>, pair: &Pair) -> bool {
        let Some(entry) = pair.entry else { return true };
        let Some(value) = self.value(variant, haste.cloned(), pair.key) else { return false };
        // What it read was rounded too.
        let is_near = entry.given.as_ref().is_some_and(|given| given.is_within(&value, 2));
        is_near || (!pair.is_wrong && value == pair.right)
    }

    fn value(&self, variant: Variant, haste: Option<Haste>, cell: &KeyCell) -> Option<Value> {
        let (sources, reader) = (self.sources.clone(), cell.indices.clone());
        let key = self.problem.call(cell.cell);
        let own_call = key.clone();
        let read = move |call: &Key| match (sources.get(call), &haste) {
            (Some(source), Some(haste))
                if haste.misses(&reader, &source.indices, source.is_base) =>
            {
                datum(&haste.initial)
            }
            (Some(source), _) if *call != own_call => source.value.clone(),
            // The cell itself, or a place that the table does not use.
            _ => Datum::Int(0),
        };
        let value = value_of(self.run.rework(variant, &key, Box::new(read))?);
        Some((self.convention.to)(cell.cell, &value))
    }
}

impl Haste {
    /// Whether the cell at `source` is still unfilled when the loops reach `reader`.
    pub fn misses(&self, reader: &Key, source: &Key, is_base: bool) -> bool {
        !(is_base && self.has_bases) && self.order.compare(source, reader).is_ge()
    }
}

fn datum(value: &Value) -> Datum {
    match value {
        Value::Int(number) => Datum::Int(*number),
        Value::Big(number) => Datum::Big((**number).clone()),
        Value::Ratio(ratio) => Datum::Fraction((**ratio).clone()),
        Value::Float(number) => Datum::Float(*number),
        Value::Bool(flag, _) => Datum::Bool(*flag),
        Value::Chance(chance, _) => Datum::Float(chance.share()),
        Value::Text(text) => Datum::Str(text.to_string()),
    }
}
