//! How one cell got its value.

use crate::{Datum, Span};

/// How a cell's terms make its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combine {
    /// No cell was read. The one term is the expression that was returned.
    Base,
    /// The one term is the expression that was returned, and has every read.
    Single,
    Max,
    Min,
    Sum,
    /// `or` and `any`. Terms after the first true one were never worked out, and are left out.
    Any,
    /// `and` and `all`. Terms after the first false one are left out.
    All,
}

/// A piece of a formula. Show each piece's source for `edits(3, 4) + 1`, or its value for `2 + 1`.
#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// Operators, brackets and names of functions in Python's spelling, with their spaces: `" + "`.
    Text(String),
    /// A literal, name, subscript or other sub-expression.
    Operand { source: String, value: Datum },
    /// A call of the table's function. `cell` is its index.
    Read { cell: usize, value: Datum },
    /// In [`Explanation::outer`] only: where the combined terms go.
    Hole,
}

/// One option, or one addend, of a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub span: Span,
    /// The term's trailing comment without its `#`, and with `{expressions}` filled in. One that
    /// cannot be worked out stays as it was written. Terms that share a line have no label.
    pub label: Option<String>,
    pub value: Datum,
    /// The cells that it read, in order, with repeats.
    pub reads: Vec<usize>,
    pub formula: Vec<Token>,
}

/// One call of the table's function, run again against the finished table.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The cell's value.
    pub value: Datum,
    /// The `return` statement that ended the call, or else the function's name.
    pub span: Span,
    /// The line on which `span` starts, from 1.
    pub line: usize,
    /// That statement's trailing comment, filled in like a term's label.
    pub comment: Option<String>,
    pub combine: Combine,
    /// At least one, in the order in which they were worked out.
    pub terms: Vec<Term>,
    /// What the terms come to, before `outer` is applied.
    pub combined: Datum,
    /// What is done to the combined terms, as in `1 + ▢` or `▢ % MOD`. It has one [`Token::Hole`].
    pub outer: Option<Vec<Token>>,
    /// Every cell that the call read, in order, with repeats. A condition's reads are in no term.
    pub reads: Vec<usize>,
    /// With [`Combine::Single`], the cells that the call read but left out of its value.
    pub passed_over: Vec<usize>,
    /// False if the call could not be repeated, because it is too long or because the program later
    /// changed what it depends on. The one term is then only the value.
    pub is_complete: bool,
}
