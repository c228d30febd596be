//! From text to a syntax tree of bounded depth, and what is found in that tree.

pub mod candidates;
pub mod functions;
mod lambdas;
pub mod memo;
mod nesting;
pub mod table;
pub mod usage;
pub mod walk;

use std::ops::Range;
use std::rc::Rc;

use dp::Span;
use dp::text::{end_of_line, indentation, start_of_line};
use ruff_python_ast::token::TokenKind;
use ruff_python_ast::{Expr, PythonVersion, Stmt, Suite};
use ruff_python_parser::{LexicalErrorType, Mode, ParseErrorType, ParseOptions, parse_unchecked};
use ruff_text_size::Ranged;

pub use table::TableDef;
use walk::span_of;

use crate::DiagnosticKind::{Syntax, Unsupported};
use crate::{Diagnostic, DiagnosticKind, Limit, Program};

const MAX_LENGTH_WITH_INPUTS: usize = 4 << 20;

/// A program's text and its tree. That is at most about 100 deep, so it is safe to walk by recursion.
pub struct Module {
    pub source: Rc<str>,
    pub body: Suite,
    pub comments: Vec<Span>,
}

impl Module {
    pub fn text(&self, node: &impl Ranged) -> &str {
        span_of(node).text(&self.source)
    }

    /// The text of `node`, without the indentation of its first line.
    pub fn dedented(&self, node: &impl Ranged) -> String {
        self.text(node).replace(&format!("\n{}", self.indent_of(node)), "\n")
    }

    /// The indentation of the line on which `node` starts.
    pub fn indent_of(&self, node: &impl Ranged) -> &str {
        indentation(&self.source[start_of_line(&self.source, node.start().into())..])
    }

    /// The indices of the lines that `node` touches.
    pub fn lines_of(&self, node: &impl Ranged) -> Range<usize> {
        let span = span_of(node);
        span.line(&self.source) - 1..Span { start: span.end, ..span }.line(&self.source)
    }

    /// The comment that follows `at` on its line, without its `#`.
    pub fn comment_after(&self, at: usize) -> Option<String> {
        let comment = self.comments.iter().find(|it| it.start >= at)?;
        let is_on_line = comment.start < end_of_line(&self.source, at);
        is_on_line.then(|| comment.text(&self.source)[1..].trim().into())
    }
}

pub fn parse(source: &str) -> Result<Module, Diagnostic> {
    parse_up_to(source, Program::MAX_LENGTH, "The program is longer than 64 KB.")
}

/// Parses a program into which large inputs may have been written.
pub fn parse_with_inputs(source: &str) -> Result<Module, Diagnostic> {
    parse_up_to(source, MAX_LENGTH_WITH_INPUTS, "The inputs are longer than 4 MB.")
}

fn parse_up_to(source: &str, max_length: usize, too_long: &str) -> Result<Module, Diagnostic> {
    let report = |kind, span, message: &str| Diagnostic::new(kind, source, span, message);
    let too_deep = |span| {
        report(DiagnosticKind::Limit(Limit::Nesting), span, "This is nested more than 100 deep.")
            .with_hint("Give some of its parts names of their own.")
    };
    if source.len() > max_length {
        return Err(report(DiagnosticKind::Limit(Limit::Length), Span::default(), too_long));
    }
    if let Some(span) = nesting::too_deep_to_parse(source) {
        return Err(too_deep(span));
    }
    let options = ParseOptions::from(Mode::Module).with_target_version(PythonVersion::PY312);
    let parsed = parse_unchecked(source, options).try_into_module().expect("the mode says so");
    if let Some(error) = parsed.errors().first() {
        let span = Span::from(error.location);
        if source.get(..span.start).is_some_and(|before| before.ends_with("\\N{")) {
            let message = "A `\\N{…}` escape is not supported.";
            return Err(report(Unsupported, span, message).with_hint("Type the character itself."));
        }
        if matches!(error.error, ParseErrorType::Lexical(LexicalErrorType::Eof)) {
            return Err(report(
                Syntax,
                span,
                "The program ends too soon. Is a bracket still open?",
            ));
        }
        let message = stray_character(source, span);
        let message = message.unwrap_or_else(|| sentence(&error.error.to_string()));
        return Err(report(Syntax, span, &message));
    }
    if let Some(error) = parsed.unsupported_syntax_errors().first() {
        return Err(report(Syntax, error.range.into(), "This is not valid Python."));
    }
    let spans = |kind| parsed.tokens().iter().filter(move |it| it.kind() == kind).map(span_of);
    let is_strange = |name: &Span| !name.text(source).chars().all(is_normal);
    if let Some(name) = spans(TokenKind::Identifier).find(is_strange) {
        let message = format!("A letter in the name `{}` is not supported.", name.text(source));
        return Err(report(Unsupported, name, &message));
    }
    if let Some(span) = nesting::too_deep_to_walk(parsed.suite()) {
        return Err(too_deep(span));
    }
    let comments = spans(TokenKind::Comment).collect();
    let mut body = parsed.into_suite();
    lambdas::define(&mut body);
    Ok(Module { source: source.into(), body, comments })
}

/// Parses one expression, within the same limits.
pub fn parse_expression(text: &str) -> Option<Expr> {
    let mut body = parse(text.trim()).ok()?.body;
    match body.pop() {
        Some(Stmt::Expr(bare)) if body.is_empty() => Some(*bare.value),
        _ => None,
    }
}

/// Python takes some letters in names for others, as `ﬁ` for `fi`. It leaves these alone.
fn is_normal(letter: char) -> bool {
    let is_latin = matches!(letter, 'À'..='ı' | 'Ĵ'..='ľ' | 'Ł'..='ň' | 'Ŋ'..='ž');
    let is_greek_or_cyrillic = matches!(letter, 'Ά' | 'Έ'..='ώ' | 'Ѐ'..='џ');
    let is_east_asian = matches!(letter, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | '一'..='鿿' | '가'..='힣');
    letter.is_ascii() || is_latin || is_greek_or_cyrillic || is_east_asian
}

/// Names the character at an error, if it is one that Python has no use for.
fn stray_character(source: &str, error: Span) -> Option<String> {
    let stray = source.get(error.start..)?.chars().next()?;
    let meant = match stray {
        '≤' => "<=",
        '≥' => ">=",
        '≠' => "!=",
        '×' | '·' => "*",
        '÷' => "/",
        '∞' => "inf",
        '‘' | '’' | '´' => "'",
        '“' | '”' | '„' => "\"",
        '`' => return Some("A backtick is not Python. Delete it.".into()),
        _ if stray.is_ascii_graphic() || stray.is_ascii_whitespace() || stray.is_alphabetic() => {
            return None;
        }
        _ => {
            let code = u32::from(stray);
            return Some(format!("Python cannot read the character `{stray}` (U+{code:04X})."));
        }
    };
    Some(format!("Python cannot read `{stray}`. Type `{meant}`."))
}

fn sentence(message: &str) -> String {
    let mut letters = message.trim_end_matches('.').chars();
    let first = letters.next().map(|letter| letter.to_ascii_uppercase());
    first.into_iter().chain(letters).chain(['.']).collect()
}
