//! Works cells out again from the student's own values, by the right recurrence or a wrong one.

use std::collections::HashMap;
use std::rc::Rc;

use dp::{Datum, Key, Order, Value};
use runner::{Run, Variant};

use super::comparison::{Comparison, Pair};
use super::entry::Pasted;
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

/// A way to work out a cell.
#[derive(Clone)]
pub struct Method {
    pub variant: Variant,
    pub haste: Option<Haste>,
}

pub struct Reworker<'a> {
    problem: &'a dyn Problem,
    convention: Option<&'a Convention>,
    pub run: Rc<Run>,
    /// By the arguments of their calls.
    sources: Rc<HashMap<Key, ReadCell>>,
    pub right_method: Method,
}

impl<'a> Reworker<'a> {
    pub fn new(
        problem: &'a dyn Problem,
        comparison: &Comparison,
        convention: Option<&'a Convention>,
    ) -> Option<Self> {
        let run = problem.recurrence_run()?;
        let right_method = Method { variant: run.variant(&run.program.source)?, haste: None };
        let source = |pair: &Pair| {
            let cell = pair.key.cell;
            let theirs = if pair.is_wrong { pair.entry.and_then(Pasted::value) } else { None };
            let value = match (theirs, convention) {
                (Some(value), Some(convention)) => datum(&(convention.from)(cell, value)),
                (Some(value), None) => datum(value),
                (None, _) => datum(&pair.key.value),
            };
            let source =
                ReadCell { value, indices: pair.key.indices.clone(), is_base: pair.key.is_base };
            (problem.call(cell), source)
        };
        let sources = Rc::new(comparison.pairs.iter().map(source).collect());
        Some(Self { problem, convention, run, sources, right_method })
    }

    /// Whether `method` gives the student's entry for a cell, from their entries for the others.
    pub fn explains(&self, method: &Method, pair: &Pair) -> bool {
        let Some(entry) = pair.entry else { return true };
        let Some(value) = self.value(method, pair) else { return false };
        // What it read was rounded too.
        let is_near = entry.given.as_ref().is_some_and(|given| given.is_within(&value, 2));
        is_near || (!pair.is_wrong && value == pair.right)
    }

    fn value(&self, method: &Method, pair: &Pair) -> Option<Value> {
        let (sources, haste, reader) =
            (self.sources.clone(), method.haste.clone(), pair.key.indices.clone());
        let key = self.problem.call(pair.key.cell);
        let own_call = key.clone();
        let read = move |call: &Key| match (sources.get(call), &haste) {
            (Some(source), Some(haste)) if haste.is_too_early(&reader, source) => {
                datum(&haste.initial)
            }
            (Some(source), _) if *call != own_call => source.value.clone(),
            // The cell itself, or a place that the table does not use.
            _ => Datum::Int(0),
        };
        let value = value_of(self.run.rework(method.variant, &key, Box::new(read))?);
        Some(match self.convention {
            Some(convention) => (convention.to)(pair.key.cell, &value),
            None => value,
        })
    }
}

impl Haste {
    fn is_too_early(&self, reader: &Key, source: &ReadCell) -> bool {
        self.misses(reader, &source.indices, source.is_base)
    }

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
        Value::Bool(flag) => Datum::Bool(*flag),
        Value::Chance(chance, _) => Datum::Float(chance.share()),
        Value::Text(text) => Datum::Str(text.to_string()),
    }
}
