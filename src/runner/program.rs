//! A program that is ready to run, whatever language it was written in.

use std::rc::Rc;

use dp::{Answer, Detail, Dialect, Span};

use crate::code::Code;
use crate::machine::Machine;

/// A compiled program. Cloning it is cheap.
#[derive(Clone)]
pub struct Program {
    pub source: Rc<str>,
    pub(crate) code: Rc<Code>,
    pub table: Rc<TableFunction>,
    pub(crate) front_end: Rc<dyn FrontEnd>,
}

/// Which of a program's functions has its calls recorded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableChoice {
    /// None is, and any program will do.
    None,
    /// None is. What the program writes to its lists, dicts, sets and variables is recorded instead.
    Writes,
    /// The likeliest candidate, which must have at most three axes, all of whole numbers. Its cells
    /// can be matched with those of another program.
    Found,
    /// The one at this place among the program's [`Candidates`](crate::Candidates), with any states.
    Candidate(usize),
    /// The one whose name starts at this byte, with the parameters at these positions as its axes.
    /// Positions count `self`.
    At { name_start: usize, axes: Vec<usize> },
}

/// The function whose calls are recorded. In a program with no table, it has no name and no axes.
#[derive(Default)]
pub struct TableFunction {
    pub name: String,
    /// The parameters that are the table's axes.
    pub axes: Vec<String>,
    pub name_span: Span,
    /// How many parameters it has, counting `self`, and which of them are the axes.
    pub parameters: usize,
    pub axis_positions: Vec<usize>,
    /// Whether another function, such as a decorator, keeps the memo. Unless the calls that it answers
    /// can be followed, no cell can be explained.
    pub has_outer_memo: bool,
    /// That function's name, if it does nothing else.
    pub wrapper: Option<Rc<str>>,
    /// Whether code outside it stores into its memo.
    pub has_seeded_memo: bool,
    /// Where it looks in a hand-written memo.
    pub memo_test: Option<Span>,
    /// The parameter that is its memo, if that is passed by value.
    pub copied_memo: Option<Span>,
    /// If not, its axes are at most three whole numbers and a call always gives the same value, or
    /// else the run is refused.
    pub takes_any_state: bool,
}

/// What is asked of a program's language once the program is running.
pub(crate) trait FrontEnd {
    /// Adds a probe to the code and returns its prototype, unless it does not compile.
    fn compile(&self, code: &mut Code, probe: &Probe) -> Option<u32>;

    /// Which entries the finished program asked for, and which gave the `text` of its answer.
    fn answer(&self, machine: &Machine, text: Option<&str>) -> Option<Answer>;

    fn dialect(&self) -> &Dialect;

    /// The code in which a whole number is meant to wrap.
    fn meant_wraps(&self) -> Vec<Span> {
        Vec::new()
    }
}

/// Code that is compiled on demand, to run with the parameters and scope of the table's function.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Probe {
    /// The function, recording what it does. It may be told to ignore a hand-written memo.
    Traced { skips_memo: bool, detail: Detail },
    /// The function of a program that differs from this one only within that function.
    Variant { source: String, skips_memo: bool },
    /// Returns an expression. Without `has_axes`, the axes are not in scope.
    Expression { text: String, has_axes: bool },
}

impl Program {
    /// The longest program, in bytes.
    pub const MAX_LENGTH: usize = 64 * 1024;
}
