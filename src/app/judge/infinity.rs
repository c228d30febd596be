//! The numbers that programs keep where the right value is infinite.

use dp::Value;

/// Which numbers can only mean "impossible" in one table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StandIns {
    /// A number this far from 0 is no real value.
    beyond: f64,
    allows_minus_one: bool,
}

impl StandIns {
    /// For a table with these right `values`: −1 if none is negative, and any number that is
    /// beyond them all and no smaller than `least`.
    pub fn among(values: impl IntoIterator<Item = f64>, least: f64) -> Self {
        let mut stand_ins = Self { beyond: least, allows_minus_one: true };
        for value in values.into_iter().filter(|value| value.is_finite()) {
            stand_ins.beyond = stand_ins.beyond.max(value.abs() + 1.0);
            stand_ins.allows_minus_one &= value >= 0.0;
        }
        stand_ins
    }

    /// Whether `right` is infinite, and `own` is a number that stands for it.
    pub fn allow(self, own: &Value, right: &Value) -> bool {
        let (Some(own), Value::Float(right)) = (own.magnitude(), right) else { return false };
        if !right.is_infinite() || !own.is_finite() {
            return false;
        }
        own * right.signum() >= self.beyond || (own == -1.0 && self.allows_minus_one)
    }
}
