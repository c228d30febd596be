//! Runs a memoised Python function, and explains each of its calls.
//!
//! A program gives CPython's result or is refused by name and line. Compile it with
//! [`Program::compile`], call [`Run::work`] until it is done, then read the table from the [`Run`].

mod answer;
mod builtins;
mod code;
mod compile;
mod datum;
mod diagnostic;
pub mod exercise;
mod explain;
mod explanation;
mod fault;
mod heap;
mod inspect;
mod machine;
pub mod outline;
mod program;
mod run;
mod runtime;
mod syntax;
mod table;
#[cfg(test)]
mod tests;
mod value;

pub use answer::{Demand, Source};
pub use datum::Datum;
pub use diagnostic::{Call, Diagnostic, DiagnosticKind, Limit, Span};
pub use explanation::{Combine, Explanation, Term, Token};
pub use machine::StandIn;
pub use program::Program;
pub use run::{Direction, Limits, Progress, Run, Variant};
pub use syntax::{ChosenTable, Tidied};
pub(crate) use syntax::{find_table, parse};
