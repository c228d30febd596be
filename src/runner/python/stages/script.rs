//! A program under edit, whose lines remember what they are for.

use std::ops::Range;

use dp::listing::{self, CodeLine};
use ruff_text_size::Ranged;

use crate::edit::Replacement;
use crate::python::syntax::walk::span_of;
use crate::python::text::lines::{end_of_line, indent_at, start_of_line};
use crate::{Edited, Span};

#[derive(Clone, PartialEq)]
pub struct Script {
    pub lines: Vec<CodeLine>,
}

impl Script {
    pub fn text(&self) -> String {
        listing::source(&self.lines)
    }

    pub fn edited(&self, edits: Vec<Replacement>) -> Self {
        let source = self.text();
        let breaks: Vec<usize> = source.match_indices('\n').map(|(at, _)| at).collect();
        let edited = Edited::new(&source, edits);
        let mut lines = Vec::new();
        let mut start = 0;
        for text in edited.text.split_terminator('\n') {
            let origin = edited.original_offset(start + indent_at(text, 0).len());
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

pub fn is_import(line: &CodeLine) -> bool {
    line.text.starts_with("from ") || line.text.starts_with("import ")
}

pub fn indented(margin: &str, line: &CodeLine) -> CodeLine {
    let margin = if line.text.is_empty() { "" } else { margin };
    CodeLine::tagged(format!("{margin}{}", line.text), line.tag)
}

/// The indentation of the line on which `node` starts.
pub fn indent_of<'a>(source: &'a str, node: &impl Ranged) -> &'a str {
    indent_at(source, node.start().into())
}

/// The indices of the lines that `node` touches.
pub fn lines_of(source: &str, node: &impl Ranged) -> Range<usize> {
    let span = span_of(node);
    span.line(source) - 1..Span { start: span.end, ..span }.line(source)
}

/// Takes out the lines that `node` is on. A script's text ends in a line break.
pub fn removal(source: &str, node: &impl Ranged) -> Replacement {
    let Span { start, end } = span_of(node);
    replacement(start_of_line(source, start)..end_of_line(source, end) + 1, "")
}

pub fn replacement(range: Range<usize>, text: impl Into<String>) -> Replacement {
    (Span { start: range.start, end: range.end }, text.into())
}
