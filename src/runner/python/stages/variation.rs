//! Runs generated code on other inputs than those that it was written from.

use crate::python::literal::python_literal;
use crate::python::outline::inputs;
use crate::python::syntax::parse_with_inputs;
use crate::{Datum, Edited, Run};

/// The author's program, run on other inputs.
pub struct Variation<'a> {
    /// Each input that is not as in the run that the code is written from.
    pub changes: Vec<(&'a str, &'a Datum)>,
    pub run: &'a Run,
}

impl Variation<'_> {
    /// `text` with these inputs. `None` if one of them is no longer an input of it.
    pub(super) fn applied_to(&self, text: &str) -> Option<String> {
        let found = inputs::find(text, parse_with_inputs(text).ok()?.syntax(), None);
        let edit = |(name, value): &(&str, &Datum)| {
            let input = found.iter().find(|input| input.name == *name)?;
            Some((input.span, python_literal(value)))
        };
        Some(Edited::new(text, self.changes.iter().map(edit).collect::<Option<_>>()?).text)
    }
}
