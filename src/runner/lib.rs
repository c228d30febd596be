//! Runs a memoised Python function, and explains each of its calls.
//!
//! A program gives CPython's result or is refused by name and line. Compile it with
//! [`python::compile()`], call [`Run::work`] until it is done, then read the table from the [`Run`].

mod builtins;
mod code;
mod datum;
mod demand;
mod diagnostic;
mod edit;
mod explanation;
mod fault;
mod heap;
mod inspect;
mod machine;
mod operator;
mod program;
pub mod python;
mod recorder;
mod run;
mod runtime;
#[cfg(test)]
mod tests;
mod trace;
mod value;

pub use datum::Datum;
pub use demand::{Demand, Source};
pub use diagnostic::{Call, Diagnostic, DiagnosticKind, Limit, Span};
pub use edit::Edited;
pub use explanation::{Combine, Explanation, Term, Token};
pub use machine::StandIn;
pub use program::Program;
pub use python::syntax::Tidied;
pub(crate) use python::syntax::{find_table, parse};
pub use run::{Direction, Limits, Progress, Run, Variant};
