//! Programs that are compiled once and then run on many inputs.
//!
//! A student's function takes the place of the reference's in the reference's own program. So it
//! sees the same names, and is asked for the same cells.

use std::ops::Range;

use dp_python::outline::Outline;
use dp_python::{ChosenTable, Datum, Diagnostic, DiagnosticKind, Limits, Program, Run, Span};

use super::{Level, Reference, source};
use crate::text::joined;

/// What the student defines when only the problem is given.
pub const SOLVE: &str = "solve";

/// Stands in as the table of a program that has none that we could show.
const NO_TABLE: &str = "def _no_table(i): pass\n";

#[derive(Clone)]
pub struct Harness {
    program: Program,
    /// The line of the program, from 1, on which the student's code starts.
    first_line: usize,
    /// The spaces that were put before each of its later lines.
    indent: usize,
}

fn slot(position: usize) -> String {
    format!("_input_{position}")
}

/// The first line of a harness, which declares the names that a run fills.
fn declaration(outline: &Outline) -> String {
    format!("global {}\n", joined((0..outline.inputs.len().max(1)).map(slot), ", "))
}

/// The text before and after the table's function, with a name in place of each input's literal.
fn surroundings(outline: &Outline) -> (String, String) {
    let part = |range: Range<usize>| {
        let inputs = outline.inputs.iter().map(|input| input.span).enumerate();
        let changes =
            inputs.filter(|(_, span)| range.contains(&span.start)).map(|(index, span)| {
                (Span { start: span.start - range.start, end: span.end - range.start }, slot(index))
            });
        source::replaced(&outline.source[range.clone()], changes.collect())
    };
    let Span { start, end } = outline.definition;
    (declaration(outline) + &part(0..start), part(end..outline.source.len()))
}

impl Harness {
    /// The program as its author wrote it.
    pub fn of(outline: &Outline) -> Result<Self, Diagnostic> {
        let (before, after) = surroundings(outline);
        let own = outline.definition.text(&outline.source);
        let program = Program::compile(&format!("{before}{own}{after}"))?;
        Ok(Self { program, first_line: 1, indent: 0 })
    }

    /// The student's code, ready to run. A diagnostic is placed in `code`.
    pub fn for_student(
        reference: &Reference,
        level: Level,
        code: &str,
    ) -> Result<Self, Diagnostic> {
        let refuse = |span, message| Diagnostic::new(DiagnosticKind::Syntax, code, span, message);
        if let Some(span) = source::assignment(code, &reference.input_names()) {
            let name = span.text(code);
            return Err(refuse(span, format!("`{name}` is given, so do not set it."))
                .with_hint("The check runs your function on many inputs."));
        }
        let wanted = reference.function(level);
        let Some(name) = source::definition(code, wanted) else {
            return Err(refuse(
                Span::default(),
                format!("There is no function called `{wanted}`."),
            )
            .with_hint(format!("Start a line with `{}`", reference.signature(level))));
        };
        if code.trim() == reference.signature(level) {
            return Err(refuse(name, "The function has no body yet.".into())
                .with_hint("Start with the smallest case: what should it return?"));
        }
        match level {
            Level::Cells => Self::in_place(reference, code, name),
            Level::Answers => {
                Self::alone(reference, code, true).or_else(|_| Self::alone(reference, code, false))
            }
        }
    }

    fn in_place(reference: &Reference, code: &str, name: Span) -> Result<Self, Diagnostic> {
        let outline = &reference.definition.outline;
        let (before, after) = surroundings(outline);
        let indent = source::column(&outline.source, outline.definition.start);
        let margin = &before[before.len() - indent..];
        let indented = |text: &str| text.replace('\n', &format!("\n{margin}"));
        let table = ChosenTable {
            name_start: before.len() + indented(&code[..name.start]).len(),
            axes: reference.harness.program.axis_positions().to_vec(),
        };
        let mut body = format!("{code}\n");
        if needs_a_cache(code, name, table.axes.len()) {
            let name = name.text(code);
            body += &format!("from functools import cache as _cache\n{name} = _cache({name})");
        }
        let text = format!("{before}{}\n{after}", indented(&body));
        Self::compile(&text, Some(table), before.matches('\n').count() + 1, indent, code)
    }

    /// The student's code with only the inputs before it. Its table is its own recursion, if
    /// `has_table`.
    pub fn alone(reference: &Reference, code: &str, has_table: bool) -> Result<Self, Diagnostic> {
        let names = reference.input_names();
        let mut before = if has_table { String::new() } else { NO_TABLE.into() };
        before += &declaration(&reference.definition.outline);
        for (position, name) in names.iter().enumerate() {
            before += &format!("{name} = {}\n", slot(position));
        }
        let table = (!has_table).then(|| ChosenTable { name_start: "def ".len(), axes: vec![0] });
        let text = format!("{before}{code}\n{SOLVE}({})\n", names.join(", "));
        Self::compile(&text, table, before.matches('\n').count() + 1, 0, code)
    }

    fn compile(
        text: &str,
        table: Option<ChosenTable>,
        first_line: usize,
        indent: usize,
        code: &str,
    ) -> Result<Self, Diagnostic> {
        let compiled = match table {
            Some(table) => Program::compile_with_table(text, table),
            None => Program::compile(text),
        };
        match compiled {
            Ok(program) => Ok(Self { program, first_line, indent }),
            Err(error) => {
                // An open bracket is noticed only in the text that follows the student's.
                let end = code.trim_end().len();
                let last = Span { start: end - source::column(code, end), end };
                let span = in_code(text, first_line, indent, error.span, code).unwrap_or(last);
                Err(Diagnostic { span, line: span.line(code), ..error })
            }
        }
    }

    pub fn start(&self, values: &[Datum], limits: Limits) -> Run {
        let mut run = Run::new(&self.program, limits);
        for (position, value) in values.iter().enumerate() {
            run.set_global(&slot(position), value);
        }
        run
    }

    /// The finished run, unless it fails or needs more than `work`.
    pub fn run(&self, values: &[Datum], work: u64) -> Option<Run> {
        let mut run = self.start(values, limits(work));
        run.finish().ok().map(|()| run)
    }

    /// Where a span of the program is in the student's `code`, if it is there at all.
    pub fn in_code(&self, span: Span, code: &str) -> Option<Span> {
        in_code(self.program.source(), self.first_line, self.indent, span, code)
    }
}

/// The task is the recurrence, so a function is memoised for its author. One that stores into a
/// table, or takes more than its axes, is taken to have a memo of its own.
fn needs_a_cache(code: &str, name: Span, axes: usize) -> bool {
    let tokens = source::tokens(&code[name.end..]);
    let Some(close) = source::closing(&tokens, 0) else { return false };
    let parameters = tokens[..close].windows(2).filter(|pair| matches!(pair[0].text, "(" | ","));
    let is_indented = |token: &&source::Token| !code[..name.end + token.span.start].ends_with('\n');
    let body: Vec<&str> =
        tokens[close..].iter().take_while(is_indented).map(|it| it.text).collect();
    parameters.count() == axes && !body.windows(2).any(|pair| pair == ["]", "="])
}

/// Far more cells and memory than any input of a check needs.
pub fn limits(work: u64) -> Limits {
    Limits { cells: 100_000, memory: 32 << 20, work }
}

fn in_code(text: &str, first_line: usize, indent: usize, span: Span, code: &str) -> Option<Span> {
    let moved = |offset: usize| {
        let offset = text.floor_char_boundary(offset);
        let line = Span { start: offset, end: offset }.line(text).checked_sub(first_line)?;
        let lines: Vec<&str> = code.split('\n').collect();
        let column =
            source::column(text, offset).saturating_sub(indent).min(lines.get(line)?.len());
        Some(lines[..line].iter().map(|line| line.len() + 1).sum::<usize>() + column)
    };
    let start = moved(span.start).filter(|start| *start < code.trim_end().len())?;
    Some(Span { start, end: moved(span.end).unwrap_or(code.len()) })
}
