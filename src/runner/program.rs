//! A program that is ready to run.

use std::rc::Rc;

use crate::code::Code;
use crate::python::compile;
use crate::python::syntax::memo::Memo;
use crate::python::syntax::table::has_outer_memo;
use crate::python::syntax::{ChosenTable, Parsed, choose_table, parse_with_inputs};
use crate::{Diagnostic, Span, parse};

/// A compiled program. Cloning it is cheap.
#[derive(Clone)]
pub struct Program(pub(crate) Rc<Compiled>);

pub(crate) struct Compiled {
    pub source: String,
    pub name: String,
    pub axes: Vec<String>,
    pub span: Span,
    pub name_span: Span,
    /// How many parameters the table's function has, and which of them are the axes.
    pub parameters: usize,
    pub axis_positions: Vec<usize>,
    pub has_outer_memo: bool,
    pub has_seeded_memo: bool,
    pub code: Rc<Code>,
    /// Kept for compiling explanations.
    pub parsed: Parsed,
    pub chosen: Option<ChosenTable>,
}

impl Program {
    /// The longest program, in bytes.
    pub const MAX_LENGTH: usize = crate::python::syntax::MAX_LENGTH;

    pub fn compile(source: &str) -> Result<Self, Diagnostic> {
        Self::from_parsed(source, parse(source)?, None)
    }

    /// Like [`Program::compile`], but the table's function need be neither cached nor recursive.
    pub fn compile_with_table(source: &str, table: ChosenTable) -> Result<Self, Diagnostic> {
        Self::from_parsed(source, parse(source)?, Some(table))
    }

    /// Like [`Program::compile`], but allows 4 MB. The caller has checked the length of the text
    /// that the author wrote, and has only replaced literals in it.
    pub fn compile_with_inputs(source: &str) -> Result<Self, Diagnostic> {
        Self::from_parsed(source, parse_with_inputs(source)?, None)
    }

    fn from_parsed(
        source: &str,
        parsed: Parsed,
        chosen: Option<ChosenTable>,
    ) -> Result<Self, Diagnostic> {
        let table = choose_table(source, parsed.syntax(), chosen.as_ref())?;
        Ok(Self(Rc::new(Compiled {
            source: source.into(),
            name: table.def.name.to_string(),
            axes: table.axis_names().map(String::from).collect(),
            span: table.def.range.into(),
            name_span: table.def.name.range.into(),
            parameters: table.def.parameters.iter_non_variadic_params().count(),
            has_outer_memo: has_outer_memo(source, parsed.syntax(), table.def),
            has_seeded_memo: Memo::of(source, table.def).is_seeded(
                source,
                parsed.syntax(),
                table.def,
            ),
            code: Rc::new(compile::program(source, parsed.syntax(), &table)?),
            axis_positions: table.axes,
            parsed,
            chosen,
        })))
    }

    pub fn source(&self) -> &str {
        &self.0.source
    }

    /// Whether another function, such as a decorator, keeps the memo. The calls that it answers are
    /// not seen, so no cell can be explained.
    pub fn has_outer_memo(&self) -> bool {
        self.0.has_outer_memo
    }

    /// The name of the table's function.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The one to three parameters that are the table's axes.
    pub fn axes(&self) -> &[String] {
        &self.0.axes
    }

    /// Where each axis is among the function's parameters, counting `self`.
    pub fn axis_positions(&self) -> &[usize] {
        &self.0.axis_positions
    }

    /// The whole definition of the table's function, with its decorators.
    pub fn span(&self) -> Span {
        self.0.span
    }
}
