//! A cell's arguments along the axes, in the form in which they are stored.

/// Arguments are smaller than this, so that sums and differences of them cannot overflow.
pub const KEY_LIMIT: u64 = dp::Key::FIRST_LABEL as u64;

/// An argument for each axis, then zeros.
pub(super) type Point = [i64; 3];

/// What the machine finds a cell by. Only the recorder looks inside.
#[derive(Clone, Copy, PartialEq)]
pub struct CellKey(pub(super) Point);

impl CellKey {
    /// The key with this whole number along each of `arity` axes.
    #[inline(always)]
    pub fn new(arity: usize, along: impl Fn(usize) -> Option<i64>) -> Option<Self> {
        Some(Self(match arity {
            1 => [along(0)?, 0, 0],
            2 => [along(0)?, along(1)?, 0],
            _ => [along(0)?, along(1)?, along(2)?],
        }))
    }

    #[inline(always)]
    pub fn is_within_limit(self) -> bool {
        self.0.iter().all(|part| part.unsigned_abs() < KEY_LIMIT)
    }

    /// The same key, as the rest of the app has it.
    pub fn shown(self, arity: usize) -> dp::Key {
        dp::Key::whole(&self.0[..arity])
    }
}
