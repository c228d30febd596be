//! Runs a program, records the calls of its table's function, and explains each of them.
//!
//! A program gives its language's result or is refused by name and line. Compile it with
//! [`Language::compile`], call [`Run::work`] until it is done, then read it as a [`dp::Recording`].

mod audit;
mod builtins;
mod code;
mod diagnostic;
mod doc;
mod edit;
mod exercise;
mod explain;
mod fault;
mod heap;
mod journal;
mod labels;
mod language;
mod limits;
mod machine;
mod operator;
mod origin;
mod outline;
mod program;
pub mod python;
mod ranking;
mod recorder;
mod recording;
mod rerun;
mod run;
mod runtime;
#[cfg(test)]
mod tests;
mod text;
mod trace;
mod typed;
mod value;

pub use audit::loop_findings;
pub use diagnostic::{Diagnostic, DiagnosticKind, NamedCall};
pub use doc::{Doc, DocField};
pub use edit::Edited;
pub use exercise::{Mend, MendKind, Unbounded, WholeProgram, WrittenParameter};
pub use language::Language;
pub use limits::{Limit, Limits};
pub use outline::{
    Candidate, Candidates, Heading, InputLiteral, KindSource, Outline, Surroundings,
};
pub use program::{Program, TableChoice};
pub use rerun::Variant;
pub use run::{Progress, Run};
pub use text::symbols::Symbols;
pub use text::tidy::Tidied;
pub use text::tokens::{Lexeme, TokenClass};
pub use typed::exercise::{Global, TypedSubmission};
