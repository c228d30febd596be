//! From a call's arguments to the key of its cell, and back.

use dp::Datum;

use super::Machine;
use crate::fault::{Fault, Outcome, refusal};
use crate::recorder::{CellKey, KEY_LIMIT};
use crate::value::{Id, Value};

/// Refuses a value that cannot be an axis, and says what to pass in its place.
fn not_an_axis(name: &str, value: Value) -> Box<Fault> {
    let advice = match value {
        Value::Int(_) | Value::Big(_) => {
            return refusal(&format!("`{name}` has grown too large to be an axis of the table."));
        }
        Value::Float(float) if float.is_infinite() => " Pass a large whole number instead.",
        Value::Float(_) => " To divide and keep a whole number, use `//`.",
        Value::Char(_) | Value::Str(_) | Value::List(_) | Value::Tuple(_) => {
            " Keep it outside the function, and pass a position in it."
        }
        Value::Set(_) | Value::Frozen(_) => " Pass a bit mask instead.",
        _ => "",
    };
    let rule = format!("`{name}` is an axis of the table, so it must be a whole number");
    refusal(&format!("{rule}, not a {}.{advice}", value.type_name()))
}

impl Machine {
    pub(super) fn key_of(&mut self, function: Id, base: usize) -> Outcome<CellKey> {
        let (mut numbers, arity) = ([0; 3], self.recorder.arity);
        let is_cached = self.heap.functions[function].cache.is_some();
        for (axis, number) in numbers.iter_mut().enumerate().take(arity) {
            let positions = &self.recorder.positions[axis..];
            let argument = |&position: &usize| self.thread.stack[base + position];
            let is_rest = axis + 1 == arity && positions.len() > 1;
            let state = match is_rest {
                true => self.heap.tuple(positions.iter().map(argument).collect()),
                false => argument(&positions[0]),
            };
            *number = match self.as_whole(state, is_cached) {
                Some(whole) => whole,
                None if self.takes_any_state => self.number_of(state, is_cached)?,
                None => {
                    return Err(not_an_axis(&self.proto(function).parameters[positions[0]], state));
                }
            };
        }
        Ok(CellKey::new(arity, |axis| Some(numbers[axis])).expect("each axis has a number"))
    }

    /// A cache takes `True` and 1.0 for 1, unless there is no other argument.
    fn as_whole(&self, state: Value, is_cached: bool) -> Option<i64> {
        let has_others = self.recorder.parameters > 1;
        let whole = match state {
            Value::Int(int) => int,
            Value::Bool(flag) if has_others => flag.into(),
            Value::Float(_) | Value::Fraction(_)
                if has_others && is_cached && self.takes_any_state =>
            {
                let nearest = self.heap.datum(state).to_f64()? as i64;
                self.heap.equal(state, Value::Int(nearest), 0).ok()?.then_some(nearest)?
            }
            _ => return None,
        };
        (whole.unsigned_abs() < KEY_LIMIT).then_some(whole)
    }

    fn number_of(&mut self, state: Value, is_cached: bool) -> Outcome<i64> {
        // The fast loop would take a huge whole number for the number of a state.
        self.recorder.fast_owner = None;
        let number = self.states.number(&mut self.heap, state, is_cached)?;
        // A call that changes its argument must not be skipped the next time.
        if !is_cached && self.sandbox.is_none() && self.heap.can_change(state) {
            self.heap.start_era();
        }
        Ok(number)
    }

    /// A cell's arguments as it was first called.
    pub fn along_axes(&self, cell: Id) -> Vec<Value> {
        self.states_of(self.recorder.along_axes(cell))
    }

    /// The arguments that the parts of a key stand for.
    pub fn states_of(&self, parts: Vec<Value>) -> Vec<Value> {
        let mut states: Vec<Value> = parts.into_iter().map(|it| self.states.value(it)).collect();
        if self.recorder.positions.len() > self.recorder.arity
            && let Some(Value::Tuple(rest)) = states.pop()
        {
            states.extend(&self.heap.sequences[rest]);
        }
        states
    }

    /// A copy to show, whose work is not charged to the program.
    pub fn shown_state(&self, state: Value) -> Datum {
        let datum = self.states.datum(&self.heap, state);
        self.heap.take_spent();
        datum
    }
}
