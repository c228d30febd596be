//! How much a program may ask for.

/// Something of which a program asked too much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The length of the source.
    Length,
    /// How deeply the source is nested.
    Nesting,
    Cells,
    Writes,
    Memory,
    Work,
}

/// How much a run may use. One that makes few cells is stopped well short of the defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Cells, and also the depth of recursion.
    pub cells: usize,
    /// Bytes.
    pub memory: usize,
    /// Units of work. A unit is about one simple operation, or 2 to 4 ns.
    pub work: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { cells: 4_000_000, memory: 768 << 20, work: 2_000_000_000 }
    }
}
