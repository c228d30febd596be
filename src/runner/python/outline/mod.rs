//! What a program's text says without being run: its inputs, its words and its recurrence.

mod arguments;
mod call;
mod doc;
mod headings;
pub mod inputs;
mod scratch;
mod starts;
mod surroundings;
#[cfg(test)]
mod tests;

pub use doc::{Doc, DocField};
pub use headings::Heading;
pub use inputs::{InputLiteral, KindSource};
use surroundings::Surroundings;

use dp::text::{end_of_line, indentation, start_of_line};
use dp::{Datum, Recurrence, Span};
use ruff_python_ast::Stmt;
use ruff_python_ast::helpers::body_without_leading_docstring;
use ruff_text_size::Ranged;

use super::reads_input;
use super::recurrence::cases;
use super::syntax::{Candidates, Module, TableChoice, TableDef, parse, parse_with_inputs};
use super::text::math::math_of;
use crate::{Diagnostic, Edited};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    /// The program, followed by a call if it made none. Every span here is within this text.
    pub source: String,
    /// The module's docstring.
    pub doc: Doc,
    pub inputs: Vec<InputLiteral>,
    /// Whether it reads standard input.
    pub reads_input: bool,
    pub candidates: Candidates,
    /// The place among them of the table's function.
    pub function: usize,
    /// The name of the table's function. With no such function, this and all below are empty.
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
        let mut module = parse(source)?;
        let added = call::missing(&module);
        if let Some(call) = &added {
            module = parse_with_inputs(&format!("{source}\n\n{}\n", call.text))?;
        }
        let table = function_at(&module, 0);
        let reads_input = reads_input(source);
        let mut inputs = match &table {
            Some(_) => inputs::find(&module, table.as_ref()),
            None => inputs::find_for_loops(&module),
        };
        // The literals of a judge's program are its constants.
        inputs.retain(|input| !reads_input || input.span.start >= source.len());
        for input in inputs.iter_mut().filter(|input| input.span.start >= source.len()) {
            let is_declared = added.as_ref().is_some_and(|it| it.declared.contains(&input.name));
            input.kind_source = if is_declared { KindSource::Declared } else { KindSource::Guess };
        }
        Ok(Self {
            source: module.source.to_string(),
            doc: Doc::of(&module.body),
            inputs,
            reads_input,
            candidates: Candidates::of(&module),
            ..table.map(|table| Self::of_table(&table)).unwrap_or_default()
        })
    }

    /// The same for the function at another place among the candidates.
    pub fn of_function(&self, function: usize) -> Option<Self> {
        let Self { source, doc, inputs, reads_input, candidates, .. } = self.clone();
        let table = Self::of_table(&function_at(&parse_with_inputs(&source).ok()?, function)?);
        Some(Self { source, doc, inputs, reads_input, candidates, function, ..table })
    }

    /// What to compile for, to record the function's calls.
    pub fn choice(&self) -> TableChoice {
        TableChoice::Candidate(self.function)
    }

    /// The parts that tell of the table's function.
    fn of_table(table: &TableDef) -> Self {
        let (module, name, axes) = (table.module, table.def.name.as_str(), table.axis_names());
        let body = body_without_leading_docstring(&table.def.body);
        let head = math_of(&format!("{name}({})", axes.join(", ")));
        let recurrence = match cases(module, table.def, body) {
            Some((cases, definitions)) => Recurrence { head, cases, definitions, code: Vec::new() },
            None => Recurrence { head, code: lines_of(module, body), ..Recurrence::default() },
        };
        Self {
            name: name.into(),
            axes: axes.iter().map(|axis| axis.to_string()).collect(),
            cell_doc: Doc::of(&table.def.body),
            definition: table.def.range.into(),
            headings: axes.iter().map(|axis| headings::find(module, body, axis)).collect(),
            recurrence,
            body_lines: lines_of(module, body),
            surroundings: surroundings::find(module, table.def),
            ..Self::default()
        }
    }

    /// The program with `values` in place of its inputs' literals, in the order of the inputs.
    pub fn with_inputs(&self, values: &[Datum]) -> Edited {
        let changed = self.inputs.iter().zip(values).filter(|(input, new)| input.value != **new);
        let changes = changed.map(|(input, new)| (input.span, input.written(&self.source, new)));
        Edited::new(&self.source, changes.collect())
    }
}

fn function_at(module: &Module, place: usize) -> Option<TableDef<'_>> {
    TableDef::choose(module, &TableChoice::Candidate(place)).ok()?
}

/// With the comment on its last line.
fn lines_of(module: &Module, block: &[Stmt]) -> Vec<String> {
    let (Some(first), Some(last)) = (block.first(), block.last()) else { return Vec::new() };
    let source = &module.source;
    let (start, end) = (first.start().into(), end_of_line(source, last.end().into()));
    let indent = start - start_of_line(source, start);
    let dedent = |line: &str| line[indentation(line).len().min(indent)..].to_string();
    source[start..end].lines().map(dedent).collect()
}
