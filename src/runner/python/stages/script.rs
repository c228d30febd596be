//! A program under edit, whose lines remember what they are for.

use dp::listing::{self, CodeLine};
use dp::text::{end_of_line, indentation, start_of_line};
use ruff_text_size::Ranged;

use crate::edit::{Edited, Replacement, replacement};
use crate::program::TableFunction;
use crate::python::syntax::functions::parameter_names;
use crate::python::syntax::walk::Search;
use crate::python::syntax::{Module, TableDef, parse_with_inputs};

#[derive(Clone, PartialEq)]
pub struct Script {
    pub lines: Vec<CodeLine>,
}

impl Script {
    pub fn text(&self) -> String {
        listing::source(&self.lines)
    }

    pub fn parsed(&self) -> Option<Module> {
        parse_with_inputs(&self.text()).ok()
    }

    /// With the edits that `find` makes of its syntax tree. `None` if it has lost `function`.
    pub fn rewritten(
        &self,
        function: &TableFunction,
        find: impl FnOnce(&TableDef) -> Vec<Replacement>,
    ) -> Option<Self> {
        Some(self.edited(find(&table_in(&self.parsed()?, function)?)))
    }

    pub fn edited(&self, edits: Vec<Replacement>) -> Self {
        let source = self.text();
        let breaks: Vec<usize> = source.match_indices('\n').map(|(at, _)| at).collect();
        let edited = Edited::new(&source, edits);
        let mut lines = Vec::new();
        let mut start = 0;
        for text in edited.text.split_terminator('\n') {
            let origin = edited.original_offset(start + indentation(text).len());
            let old = self.lines.get(breaks.partition_point(|at| *at < origin));
            lines.push(CodeLine::tagged(text, old.and_then(|it| it.tag)));
            start += text.len() + 1;
        }
        Self { lines }
    }

    /// With no blank line at either end, or after another.
    pub fn into_lines(mut self) -> Vec<CodeLine> {
        let is_blank = |line: &CodeLine| line.text.trim().is_empty();
        self.lines.dedup_by(|line, previous| is_blank(line) && is_blank(previous));
        self.lines.pop_if(|line| is_blank(line));
        self.lines.into_iter().skip_while(is_blank).collect()
    }
}

/// Finds the table's function and its axes by their names, since edits move them.
pub fn table_in<'a>(module: &'a Module, function: &TableFunction) -> Option<TableDef<'a>> {
    let def = module.body.functions().into_iter().rfind(|def| def.name.id == function.name)?;
    let position = |axis: &String| parameter_names(def).iter().position(|name| name == axis);
    Some(TableDef { module, def, axes: function.axes.iter().filter_map(position).collect() })
}

pub fn is_import(line: &CodeLine) -> bool {
    line.text.starts_with("from ") || line.text.starts_with("import ")
}

pub fn indented(margin: &str, line: &CodeLine) -> CodeLine {
    let margin = if line.text.is_empty() { "" } else { margin };
    CodeLine::tagged(format!("{margin}{}", line.text), line.tag)
}

/// Takes out the lines that `node` is on. A script's text ends in a line break.
pub fn removal(Module { source, .. }: &Module, node: &impl Ranged) -> Replacement {
    let start = start_of_line(source, node.start().into());
    replacement(start..end_of_line(source, node.end().into()) + 1, "")
}
