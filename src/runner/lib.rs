//! Runs a memoised Python function, and explains each of its calls.
//!
//! A program gives CPython's result or is refused by name and line. Compile it with
//! [`Program::compile`], call [`Run::work`] until it is done, then read the table from the [`Run`].

mod builtins;
mod code;
mod datum;
mod diagnostic;
mod edit;
mod explanation;
mod fault;
mod heap;
mod inspect;
mod machine;
mod program;
pub mod python;
mod run;
mod runtime;
mod table;
#[cfg(test)]
mod tests;
mod value;

pub use datum::Datum;
pub use diagnostic::{Call, Diagnostic, DiagnosticKind, Limit, Span};
pub use edit::Edited;
pub use explanation::{Combine, Explanation, Term, Token};
pub use machine::StandIn;
pub use program::Program;
pub use python::answer::{Demand, Source};
pub use python::syntax::{ChosenTable, Tidied};
pub(crate) use python::syntax::{find_table, parse};
pub use run::{Direction, Limits, Progress, Run, Variant};
