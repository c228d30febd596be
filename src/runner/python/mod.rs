//! The front end for Python. Ruff's syntax tree stays in here.

mod answer;
mod compile;
mod exercise;
mod front_end;
mod library;
mod literal;
pub(crate) mod outline;
mod recurrence;
mod stages;
mod syntax;
#[cfg(test)]
mod tests;
mod text;

pub use compile::as_f_string;
pub(crate) use exercise::whole_program;
pub use exercise::{Submission, given, selfless};
pub use front_end::{compile, compile_with_inputs};
pub use library::reads_input;
pub use literal::{literal, python_literal};
pub use recurrence::mutants::{Mutant, MutantKind, mutants};
pub use stages::{Variation, body_lines, can_be_listed, listings};
pub use text::{code_lexemes, lexemes, math_of};

pub use crate::runtime::Repr;
pub use crate::{Lexeme, TokenClass};
