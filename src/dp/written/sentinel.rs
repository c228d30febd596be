//! Values that a table is filled with to stand for none.

use super::WrittenTable;
use super::scope::Member;
use crate::text::{power, signed};
use crate::{Datum, Detail, EntryId, Fate, Formula, Fragment, Token, Value};

/// So many cells of a store must have begun with the same value, for that to be its sentinel.
const SENTINEL_SAMPLES: usize = 16;

/// A starting value this large stands for infinity.
const HUGE: f64 = 1e6;

impl WrittenTable {
    /// Whether this is a value such as −1 or ∞ that a table was filled with, to stand for none.
    pub fn is_sentinel(&self, datum: &Datum) -> bool {
        self.sentinels.contains(datum)
    }

    pub(super) fn find_sentinels(&self) -> Vec<Datum> {
        let sentinel = |member: &Member| {
            let writes = &self.recording.stores()[member.habit.store].writes;
            let drawn = writes.iter().step_by(writes.len().div_ceil(SENTINEL_SAMPLES).max(1));
            let writes = drawn.clone().map(|entry| self.recording.write(*entry as usize));
            let own = writes.filter(|write| self.grid.cell(write.row, write.position).is_some());
            let mut starts = own.map(|it| {
                self.datum_of(self.recording.held(it.row, it.position, member.filled_at))
            });
            let (first, second) = (starts.next()??, starts.next()??);
            let is_huge = first.to_f64().is_some_and(|size| size.abs() >= HUGE);
            let is_special = is_huge || matches!(first, Datum::None | Datum::Int(-1));
            let is_common = first == second && starts.all(|it| it.as_ref() == Some(&first));
            let is_used = || drawn.clone().any(|entry| self.builds_on(*entry as usize, &first));
            (is_special && is_common && !is_used()).then_some(first)
        };
        self.scope.members.iter().filter_map(sentinel).collect()
    }

    /// Whether a write made quite another number out of `start`, which is then a real value.
    fn builds_on(&self, entry: EntryId, start: &Datum) -> bool {
        let explanation = self.recording.explain(entry, Detail::Full);
        let terms = explanation.terms.iter().zip(explanation.fates());
        let counted = terms.filter(|(_, fate)| *fate != Fate::Rejected).map(|it| &it.0.formula);
        let is_start = |it: &Fragment| matches!(it, Fragment::Read { value, .. } if value == start);
        let numbers = explanation.value.to_f64().zip(start.to_f64());
        numbers.is_some_and(|(made, start)| (made - start).abs() > start.abs() / 100.0)
            && counted.chain(&explanation.outer).flatten().any(is_start)
    }

    /// A huge sentinel is shown as a power.
    pub(super) fn shown(&self, datum: Datum) -> Value {
        self.shorten(self.recording.dialect().value(datum))
    }

    /// The same in a sentence, where a string keeps its quotes.
    pub(super) fn quoted(&self, datum: &Datum) -> Value {
        self.shorten(self.recording.dialect().operand(datum))
    }

    /// The same for the operands of a formula.
    pub(super) fn shorten_within(&self, mut formula: Formula) -> Formula {
        for token in &mut formula.0 {
            if let Token::Operand { value, .. } = token {
                *value = value.take().map(|value| self.shorten(value));
            }
        }
        formula
    }

    fn shorten(&self, value: Value) -> Value {
        match value {
            Value::Int(int) if self.is_sentinel(&Datum::Int(int)) => {
                // One with a sign in it would need brackets in a formula.
                let power = near_a_power(int.into()).filter(|it| !it.contains(['+', '−']));
                power.map_or(value, |power| Value::Text(power.into()))
            }
            _ => value,
        }
    }
}

/// Exactly, as "10⁹+7" or "2⁶³−1", if it is that close to a power of 10 or 2.
pub fn near_a_power(number: i128) -> Option<String> {
    let sign = number.signum();
    [10_i128, 2].into_iter().find_map(|base| {
        let mut powers = (1..).map_while(|exponent| Some((exponent, base.checked_pow(exponent)?)));
        let (exponent, size) =
            powers.find(|(_, size)| size.abs_diff(number.saturating_abs()) < 1_000)?;
        let head = power(&signed(sign * base), exponent.into());
        Some(match number - sign * size {
            0 => head,
            rest => head + &signed(format!("{rest:+}")),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentinel_is_written_short_and_exact() {
        for (number, short) in [
            (1_000_000_000, "10⁹"),
            (1_000_000_007, "10⁹+7"),
            (-999_999_998, "−10⁹+2"),
            (i64::MAX.into(), "2⁶³−1"),
            (i32::MIN.into(), "−2³¹"),
        ] {
            assert_eq!(near_a_power(number).unwrap(), short);
        }
        assert_eq!(near_a_power(0x3f3f_3f3f), None);
    }
}
