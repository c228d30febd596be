//! Puts in order the values of an axis that are not all whole numbers.

use std::collections::HashMap;

use dp::{Datum, Key};

use crate::machine::Machine;

/// One axis. Its values rise if they are numbers, or tuples of them. If not, they come in the order
/// in which a call with each first finished.
#[derive(Default)]
pub struct Labels {
    /// For each value, the number that the recorder has for it, and its arguments.
    pub values: Vec<(i64, Vec<Datum>)>,
    /// The place of each of those numbers.
    places: HashMap<i64, usize>,
    pub are_rising: bool,
}

impl Labels {
    /// `None` for an axis of whole numbers.
    pub fn along(machine: &Machine, axis: usize) -> Option<Self> {
        let recorder = &machine.recorder;
        if recorder.index.bounds(axis).1 < Key::FIRST_LABEL {
            return None;
        }
        let mut labels = Self::default();
        for &cell in &recorder.finished {
            let number = recorder.index.key(cell)[axis];
            if labels.places.insert(number, 0).is_none() {
                let count = if axis + 1 < recorder.arity { 1 } else { usize::MAX };
                let states = machine.along_axes(cell).into_iter().skip(axis).take(count);
                labels.values.push((number, states.map(|it| machine.shown_state(it)).collect()));
            }
        }
        labels.sort();
        labels.places.extend(labels.values.iter().map(|it| it.0).zip(0..));
        Some(labels)
    }

    fn sort(&mut self) {
        let count = self.values.first().and_then(|it| magnitudes(&it.1)).map(|it| it.len());
        let is_alike = |(_, it): &(_, Vec<Datum>)| magnitudes(it).map(|it| it.len()) == count;
        self.are_rising = count.is_some() && self.values.iter().all(is_alike);
        if self.are_rising {
            self.values.sort_by_cached_key(|it| magnitudes(&it.1));
        }
    }

    /// The number by which the app knows one of the recorder's.
    pub fn shown(&self, number: i64) -> i64 {
        Key::FIRST_LABEL + self.places[&number] as i64
    }

    pub fn recorded(&self, shown: i64) -> Option<i64> {
        Some(self.values.get(usize::try_from(shown.checked_sub(Key::FIRST_LABEL)?).ok()?)?.0)
    }
}

/// Whole numbers that sort as these values do. Nothing comes before any number.
fn magnitudes(values: &[Datum]) -> Option<Vec<i64>> {
    let mut all = Vec::new();
    for value in values {
        match value {
            Datum::None => all.push(i64::MIN),
            Datum::Tuple(items) => all.extend(magnitudes(items)?),
            _ => {
                let float = value.to_f64()?;
                all.push(float.signum() as i64 * float.abs().to_bits() as i64);
            }
        }
    }
    Some(all)
}
