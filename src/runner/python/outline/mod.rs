//! The [`Outline`] of a Python program.

mod arguments;
mod call;
mod headings;
pub mod inputs;
mod scratch;
mod starts;
mod surroundings;
#[cfg(test)]
mod tests;

use dp::Recurrence;
use dp::text::{end_of_line, indentation, start_of_line};
use ruff_python_ast::Stmt;
use ruff_python_ast::helpers::body_without_leading_docstring;
use ruff_text_size::Ranged;

use super::reads_input;
use super::recurrence::cases;
use super::syntax::{Module, TableDef, candidates, parse, parse_with_inputs};
use super::text::math_of;
use crate::{Diagnostic, Doc, KindSource, Outline, Symbols, TableChoice};

pub fn of(source: &str) -> Result<Outline, Diagnostic> {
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
    Ok(Outline {
        source: module.source.to_string(),
        doc: doc_of(&module.body),
        inputs,
        reads_input,
        candidates: candidates::of(&module),
        ..table.map(|table| of_table(&table)).unwrap_or_default()
    })
}

/// The parts that tell of the function at this place among the candidates.
pub fn of_function(source: &str, place: usize) -> Option<Outline> {
    Some(of_table(&function_at(&parse_with_inputs(source).ok()?, place)?))
}

fn of_table(table: &TableDef) -> Outline {
    let (module, name, axes) = (table.module, table.def.name.as_str(), table.axis_names());
    let body = body_without_leading_docstring(&table.def.body);
    let head = math_of(&format!("{name}({})", axes.join(", ")));
    let recurrence = match cases(module, table.def, body) {
        Some((cases, definitions)) => {
            Recurrence { head, cases, definitions, ..Recurrence::default() }
        }
        None => Recurrence { head, code: lines_of(module, body), ..Recurrence::default() },
    };
    Outline {
        name: name.into(),
        axes: axes.iter().map(|axis| axis.to_string()).collect(),
        cell_doc: doc_of(&table.def.body),
        definition: table.def.range.into(),
        headings: axes.iter().map(|axis| headings::find(module, body, axis)).collect(),
        recurrence,
        symbols: Symbols::of(&doc_of(&table.def.body)),
        body_lines: lines_of(module, body),
        surroundings: surroundings::find(module, table.def),
        ..Outline::default()
    }
}

pub(super) fn doc_of(block: &[Stmt]) -> Doc {
    docstring(block).map(Doc::read).unwrap_or_default()
}

fn docstring(block: &[Stmt]) -> Option<&str> {
    Some(block.first()?.as_expr_stmt()?.value.as_string_literal_expr()?.value.to_str())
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
