//! What CPython would do that the cells do not show: the calls that it repeats.

use crate::value::Id;

/// A way to write a call's arguments, as one bit. `@cache` works out `f(1, 2)` and `f(1, j=2)`
/// separately, though they are one cell.
pub type Spelling = u32;

/// Every argument, by position.
pub const PLAIN: Spelling = 1;

#[derive(Default)]
pub struct Calls {
    /// Those made from outside the function.
    pub outside: u64,
    /// Those made by a cell that was being worked out again, or would have been. It saturates.
    pub repeated: u64,
    /// Without `@cache`: for each cell, the calls below it when it was last worked out. While it is
    /// being worked out, the calls made before it.
    pub below: Vec<u64>,
    /// For each cell, the spellings that it has been called by. Cells beyond the end are plain.
    spellings: Vec<Spelling>,
    /// Whether a finished cell may still have to be worked out for a plain call.
    pub has_unplain_cells: bool,
}

impl Calls {
    pub fn bytes(&self) -> usize {
        size_of_val(&self.below[..]) + size_of_val(&self.spellings[..])
    }

    pub fn spellings(&self, cell: Id) -> Spelling {
        self.spellings.get(cell as usize).copied().unwrap_or(PLAIN)
    }

    pub fn set_spellings(&mut self, cell: Id, spellings: Spelling) {
        let cell = cell as usize;
        self.spellings.resize(self.spellings.len().max(cell + 1), PLAIN);
        self.spellings[cell] = spellings;
    }
}
