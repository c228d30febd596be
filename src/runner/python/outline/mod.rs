//! What a program's text says without being run: its inputs, its words and its recurrence.

mod arguments;
mod call;
mod doc;
mod headings;
pub mod inputs;
mod surroundings;

pub use doc::{Doc, DocField};
pub use headings::Heading;
pub use inputs::{InputLiteral, KindSource};
use surroundings::Surroundings;

use dp::Recurrence;
use ruff_python_ast::Stmt;
use ruff_python_ast::helpers::body_without_leading_docstring;
use ruff_text_size::Ranged;

use super::recurrence::cases;
use super::text::lines::{dedented, end_of_line};
use super::text::math::math_of;
use crate::{Datum, Diagnostic, Edited, Span, find_table, parse};

#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// The program, followed by a call if it made none. Every span here is within this text.
    pub source: String,
    /// The module's docstring.
    pub doc: Doc,
    pub inputs: Vec<InputLiteral>,
    /// The name of the table's function.
    pub name: String,
    pub axes: Vec<String>,
    /// The docstring of the table's function.
    pub cell_doc: Doc,
    /// The function's whole definition, with its decorators.
    pub definition: Span,
    /// For each axis, the sequences that it indexes.
    pub headings: Vec<Vec<Heading>>,
    pub recurrence: Recurrence,
    /// The function's body without its docstring or its indentation.
    pub body_lines: Vec<String>,
    pub surroundings: Surroundings,
}

impl Outline {
    pub fn of(source: &str) -> Result<Self, Diagnostic> {
        let mut parsed = parse(source)?;
        let mut source = source.to_string();
        let (added, written) = (call::missing(parsed.syntax(), &source), source.len());
        if let Some(call) = &added {
            source = format!("{source}\n\n{}\n", call.text);
            parsed = parse(&source)?;
        }
        let module = parsed.syntax();
        let table = find_table(&source, module)?;
        let axes: Vec<String> = table.axis_names().map(String::from).collect();
        let body = body_without_leading_docstring(&table.def.body);
        let mut inputs = inputs::find(&source, module, Some(&table));
        if let Some(call) = &added {
            for input in inputs.iter_mut().filter(|input| input.span.start >= written) {
                let is_declared = call.declared.contains(&input.name);
                input.kind_source =
                    if is_declared { KindSource::Declared } else { KindSource::Guess };
            }
        }
        Ok(Self {
            doc: Doc::of(&module.body),
            inputs,
            name: table.def.name.to_string(),
            cell_doc: Doc::of(&table.def.body),
            definition: table.def.range.into(),
            headings: axes.iter().map(|axis| headings::find(&source, body, axis)).collect(),
            recurrence: recurrence(&source, &table.def.name, &axes, body),
            body_lines: lines_of(&source, body),
            surroundings: surroundings::find(&source, module, table.def),
            axes,
            source,
        })
    }

    /// The program with `values` in place of its inputs' literals, in the order of the inputs.
    pub fn with_inputs(&self, values: &[Datum]) -> Edited {
        let changed = self.inputs.iter().zip(values).filter(|(input, new)| input.value != **new);
        let changes = changed.map(|(input, new)| (input.span, input.written(&self.source, new)));
        Edited::new(&self.source, changes.collect())
    }
}

fn recurrence(source: &str, name: &str, axes: &[String], body: &[Stmt]) -> Recurrence {
    let head = math_of(&format!("{name}({})", axes.join(", ")));
    match cases::find(source, name, body) {
        Some((cases, definitions)) => Recurrence { head, cases, definitions, code: Vec::new() },
        None => Recurrence { head, code: lines_of(source, body), ..Recurrence::default() },
    }
}

/// With the comment on its last line.
fn lines_of(source: &str, block: &[Stmt]) -> Vec<String> {
    let (Some(first), Some(last)) = (block.first(), block.last()) else { return Vec::new() };
    let span = Span { start: first.start().into(), end: end_of_line(source, last.end().into()) };
    dedented(source, span).lines().map(String::from).collect()
}
