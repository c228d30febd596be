//! A program under edit, whose lines remember what they are for.

use std::cmp::Reverse;
use std::ops::Range;

use ruff_text_size::Ranged;

use crate::Edited;
use crate::Span;
use crate::python::syntax::walk::span_of;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Comes from the line that is so far below the author's `def`.
    Body(usize),
    /// Gives a value that is known already.
    Memo,
    /// Asks for the answer.
    Answer,
    Import,
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: String,
    pub role: Role,
}

impl Line {
    pub(super) fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), role: Role::Other }
    }
}

/// A span, and the text to put in its place.
pub type Edit = (Span, String);

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub lines: Vec<Line>,
}

impl Draft {
    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
    }

    /// An edit that starts within another is dropped.
    pub fn edited(&self, mut edits: Vec<Edit>) -> Self {
        edits.sort_by_key(|(span, _)| (span.start, Reverse(span.end)));
        let mut reached = 0;
        edits.retain(|(span, _)| {
            let is_clear = span.start >= reached;
            if is_clear {
                reached = span.end;
            }
            is_clear
        });
        let source = self.text();
        let breaks: Vec<usize> = source.match_indices('\n').map(|(at, _)| at).collect();
        let edited = Edited::new(&source, edits);
        let mut lines = Vec::new();
        let mut start = 0;
        for text in edited.text.split_terminator('\n') {
            let origin = edited.original(Span { start: start + indent(text).len(), end: start });
            let old = self.lines.get(breaks.partition_point(|at| *at < origin.start));
            lines.push(Line { text: text.into(), role: old.map_or(Role::Other, |it| it.role) });
            start += text.len() + 1;
        }
        Self { lines }
    }

    /// With no blank line at either end, or after another.
    pub fn into_lines(mut self) -> Vec<Line> {
        let is_blank = |line: &Line| line.text.trim().is_empty();
        self.lines.dedup_by(|line, previous| is_blank(line) && is_blank(previous));
        self.lines.pop_if(|line| is_blank(line));
        self.lines.into_iter().skip_while(is_blank).collect()
    }
}

pub fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

pub fn start_of_line(source: &str, at: usize) -> usize {
    source[..at].rfind('\n').map_or(0, |newline| newline + 1)
}

/// The indentation of the line on which `node` starts.
pub fn indent_of<'a>(source: &'a str, node: &impl Ranged) -> &'a str {
    indent(&source[start_of_line(source, span_of(node).start)..])
}

/// The indices of the lines that `node` touches.
pub fn lines_of(source: &str, node: &impl Ranged) -> Range<usize> {
    let span = span_of(node);
    span.line(source) - 1..Span { start: span.end, ..span }.line(source)
}

/// Takes out the lines that `node` is on.
pub fn removal(source: &str, node: &impl Ranged) -> Edit {
    let Span { start, end } = span_of(node);
    let end = source[end..].find('\n').map_or(source.len(), |newline| end + newline + 1);
    (Span { start: start_of_line(source, start), end }, String::new())
}

pub fn replacement(range: Range<usize>, text: impl Into<String>) -> Edit {
    (Span { start: range.start, end: range.end }, text.into())
}
