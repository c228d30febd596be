//! A program that is ready to run.

use std::rc::Rc;

use crate::{Diagnostic, Span, find_table, parse};

/// A compiled program. Cloning it is cheap.
#[derive(Clone)]
pub struct Program(pub(crate) Rc<Compiled>);

pub(crate) struct Compiled {
    pub source: String,
    pub name: String,
    pub axes: Vec<String>,
    pub span: Span,
}

impl Program {
    pub fn compile(source: &str) -> Result<Self, Diagnostic> {
        let parsed = parse(source)?;
        let table = find_table(source, parsed.syntax())?;
        Ok(Self(Rc::new(Compiled {
            source: source.into(),
            name: table.def.name.to_string(),
            axes: table.axis_names().map(String::from).collect(),
            span: table.def.range.into(),
        })))
    }

    pub fn source(&self) -> &str {
        &self.0.source
    }

    /// The name of the table's function.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The one to three parameters that are the table's axes.
    pub fn axes(&self) -> &[String] {
        &self.0.axes
    }

    /// The whole definition of the table's function, with its decorators.
    pub fn span(&self) -> Span {
        self.0.span
    }
}
