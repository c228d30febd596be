//! Turns a function's body into the inside of a loop: each `return` sets the cell instead.

use std::ops::Range;

use dp::listing::CodeLine;
use ruff_python_ast::Stmt;

use super::script::{Script, indented};
use crate::edit::{Replacement, replacement};
use crate::python::syntax::walk::{Search, branches, outer_names, span_of};
use crate::python::syntax::{Module, TableDef};

/// The body as it is, without its indentation.
pub fn as_written(script: &Script, &TableDef { module, def, .. }: &TableDef) -> Vec<CodeLine> {
    let margin = module.indent_of(&def.body[0]);
    let mut first = module.lines_of(&def.body[0]).start;
    while script.lines[..first].last().is_some_and(|it| it.text.trim_start().starts_with('#')) {
        first -= 1;
    }
    let dedented = |line: &CodeLine| {
        let text = line.text.strip_prefix(margin).unwrap_or(line.text.trim_start());
        CodeLine::tagged(text, line.tag)
    };
    script.lines[first..module.lines_of(def).end].iter().map(dedented).collect()
}

/// The body as one chain of `if` and `else` that sets `cell`. `None` if it returns from
/// somewhere else, such as a loop.
pub fn setting(cell: &str, script: &Script, table: &TableDef) -> Option<Vec<CodeLine>> {
    let TableDef { module, def, .. } = *table;
    if def.body.statements().into_iter().any(|it| outer_names(it).is_some()) {
        return None;
    }
    let mut chain = Chain { module, cell, edits: Vec::new(), otherwise: Vec::new() };
    chain.block(&def.body)?;

    // No edit adds or removes a line, so the tree's line numbers still hold.
    let lines = as_written(&script.edited(chain.edits), table);
    let first = module.lines_of(def).end - lines.len();
    let margin = module.indent_of(&def.body[0]);
    let mut result = Vec::new();
    for (index, line) in (first..).zip(lines) {
        let around = chain.otherwise.iter().filter(|(lines, _)| lines.contains(&index));
        let depth = around.clone().count();
        for (_, indent) in around.filter(|(lines, _)| lines.start == index) {
            let indent = indent.strip_prefix(margin)?;
            result.push(CodeLine::new(format!("{}{indent}else:", "    ".repeat(depth - 1))));
        }
        if !line.text.trim().is_empty() {
            result.push(indented(&"    ".repeat(depth), &line));
        }
    }
    Some(result)
}

struct Chain<'a> {
    module: &'a Module,
    cell: &'a str,
    edits: Vec<Replacement>,
    /// The lines that go under each new `else`, and the indentation of its `if`.
    otherwise: Vec<(Range<usize>, &'a str)>,
}

impl Chain<'_> {
    /// `None` unless every way through `block` ends in a `return`.
    fn block(&mut self, block: &[Stmt]) -> Option<()> {
        let (statement, rest) = block[block.iter().position(returns)?..].split_first()?;
        let start = span_of(statement).start;
        let test = match statement {
            Stmt::Return(_) if rest.is_empty() => {
                let assignment = format!("{} =", self.cell);
                self.edits.push(replacement(start..start + "return".len(), assignment));
                return Some(());
            }
            Stmt::If(test) => test,
            _ => return None,
        };
        let clauses = branches(test);
        clauses.iter().try_for_each(|(_, body)| self.block(body))?;
        if clauses.iter().any(|(test, _)| test.is_none()) {
            return rest.is_empty().then_some(());
        }
        let (next, last) = (rest.first()?, rest.last()?);
        if next.is_if_stmt() && returns(next) {
            let start = span_of(next).start;
            self.edits.push(replacement(start..start + "if".len(), "elif"));
        } else {
            let lines = self.module.lines_of(test).end..self.module.lines_of(last).end;
            self.otherwise.push((lines, self.module.indent_of(test)));
        }
        self.block(rest)
    }
}

fn returns(statement: &Stmt) -> bool {
    statement.statements().iter().any(|it| it.is_return_stmt())
}
