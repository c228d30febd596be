//! Runs generated code on other inputs than those that it was written from.

use ruff_python_ast::Stmt;

use crate::Edited;
use crate::python::literal::python_literal;
use crate::python::outline::inputs;
use crate::python::syntax::parse_with_inputs;
use crate::{Datum, Run};

/// The author's program, run on other inputs.
pub struct Case<'a> {
    /// Each input that is not as in the run that the code is written from.
    pub changes: Vec<(&'a str, &'a Datum)>,
    pub run: &'a Run,
}

impl Case<'_> {
    /// `text` with this case's inputs. `None` if one of them is no longer an input of it. The text
    /// ends in a function that is never called.
    pub(super) fn applied_to(&self, text: &str) -> Option<String> {
        let parsed = parse_with_inputs(text).ok()?;
        let module = parsed.syntax();
        let idle = module.body.iter().rev().find_map(Stmt::as_function_def_stmt)?;
        let found = inputs::find(text, module, idle, &[]);
        let edit = |(name, value): &(&str, &Datum)| {
            let input = found.iter().find(|input| input.name == *name)?;
            Some((input.span, python_literal(value)))
        };
        Some(Edited::new(text, self.changes.iter().map(edit).collect::<Option<_>>()?).text)
    }
}
