//! What the row may hold, and how a link's row is read.

use super::{MAX_MAGNITUDE, MAX_NUMBERS};
use crate::read::{Limits, plain_numbers};

pub const LIMITS: Limits = Limits { fewest: 1, most: MAX_NUMBERS, magnitude: MAX_MAGNITUDE };

/// Reads the `nums` of a link, where a comma always parts two numbers.
pub fn link_numbers(text: &str) -> Result<Vec<i64>, String> {
    Ok(plain_numbers(text, LIMITS)?)
}
