//! From the text of Java or C++ to a syntax tree of bounded depth. One parser reads both.

mod declarations;
mod expressions;
mod literals;
mod macros;
mod parser;
mod statements;
mod tokens;
mod tree;
mod types;
mod walk;

use std::collections::HashSet;
use std::rc::Rc;

use dp::Span;
pub use expressions::sign_of;
use parser::Parser;
pub use parser::is_among;
pub use tree::*;
pub use walk::Part;

use crate::{Diagnostic, DiagnosticKind, Language, Limit, Program};

const MAX_LENGTH_WITH_INPUTS: usize = 4 << 20;

/// How deeply anything may nest, so that a tree is safe to walk by recursion.
const MAX_DEPTH: usize = 100;

/// Why a program is not run. It becomes a [`Diagnostic`] once the source is at hand.
#[derive(Clone, Debug)]
pub struct Complaint {
    pub kind: DiagnosticKind,
    pub span: Span,
    pub message: String,
}

pub type Tried<T> = Result<T, Box<Complaint>>;

impl Complaint {
    /// What a real compiler rejects too.
    pub fn error<T>(span: Span, message: &str) -> Tried<T> {
        Err(Box::new(Self { kind: DiagnosticKind::Syntax, span, message: message.into() }))
    }

    /// What a real compiler may well take. The message is a whole sentence.
    pub fn doubt<T>(span: Span, message: &str) -> Tried<T> {
        Err(Box::new(Self { kind: DiagnosticKind::Unsupported, span, message: message.into() }))
    }

    /// Refuses a feature by name.
    pub fn refusal<T>(span: Span, what: &str) -> Tried<T> {
        Self::doubt(span, &format!("{what} is not supported."))
    }

    pub fn too_deep<T>(span: Span) -> Tried<T> {
        let (kind, message) = (Limit::Nesting, "This is nested more than 100 deep.".into());
        Err(Box::new(Self { kind: DiagnosticKind::Limit(kind), span, message }))
    }

    pub fn placed(self, source: &str) -> Diagnostic {
        Diagnostic::new(self.kind, source, self.span, self.message)
    }
}

/// A program's text and its tree.
pub struct Module {
    pub language: Language,
    /// With spaces in place of its comments.
    pub source: Rc<str>,
    pub comments: Vec<Span>,
    pub members: Vec<Member>,
    /// The names that were declared as types.
    type_names: HashSet<Name>,
}

impl Module {
    pub fn text(&self, span: Span) -> &str {
        span.text(&self.source)
    }

    /// Parses one expression as if it stood at the program's end. Its spans are in `text`.
    pub fn expression(&self, text: &str) -> Option<Expr> {
        let tokens = tokens::of(text, self.language).0;
        Parser::new(tokens, self.language, self.type_names.clone()).whole_expression().ok()
    }
}

pub fn parse(language: Language, source: &str) -> Result<Module, Diagnostic> {
    parse_up_to(language, source, Program::MAX_LENGTH, "The program is longer than 64 KB.")
}

/// Parses a program into which large inputs may have been written.
pub fn parse_with_inputs(language: Language, source: &str) -> Result<Module, Diagnostic> {
    parse_up_to(language, source, MAX_LENGTH_WITH_INPUTS, "The inputs are longer than 4 MB.")
}

fn parse_up_to(
    language: Language,
    source: &str,
    max_length: usize,
    too_long: &str,
) -> Result<Module, Diagnostic> {
    if source.len() > max_length {
        let kind = DiagnosticKind::Limit(Limit::Length);
        return Err(Diagnostic::new(kind, source, Span::default(), too_long));
    }
    let (mut tokens, comments) = tokens::of(source, language);
    if language == Language::Cpp {
        tokens = macros::expanded(tokens).map_err(|it| it.placed(source))?;
    }
    let type_names = super::library::of(language).type_names.clone();
    let mut parser = Parser::new(tokens, language, type_names);
    let members = parser.program().map_err(|it| it.placed(source))?;
    let source = without(source, &comments).into();
    Ok(Module { language, source, comments, members, type_names: parser.type_names })
}

/// No span points into a library, so that its faults are blamed on the program's call.
pub fn parse_library(language: Language, source: &str) -> Module {
    let mut tokens = tokens::of(source, language).0;
    let heads = tokens.windows(2).filter(|it| matches!(&*it[0].text, "struct" | "class"));
    let type_names = heads.map(|it| it[1].text.clone()).filter(|name| name.len() > 1).collect();
    let line = |tokens: &[tokens::Token], at: usize| tokens[at].span.line(source);
    let written = tokens.clone();
    for token in &mut tokens {
        (token.span, token.is_expanded) = (Span::default(), true);
    }
    let mut parser = Parser::new(tokens, language, type_names);
    parser.is_library = true;
    let members = match parser.program() {
        Ok(members) => members,
        Err(it) => panic!("line {} of the library: {}", line(&written, parser.at), it.message),
    };
    let mut type_names = parser.type_names;
    type_names.retain(|name| name.len() > 1);
    Module { language, source: "".into(), comments: Vec::new(), members, type_names }
}

fn without(source: &str, comments: &[Span]) -> String {
    let mut bytes = source.as_bytes().to_vec();
    for comment in comments {
        let letters = bytes[comment.start..comment.end].iter_mut();
        letters.filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    String::from_utf8_lossy(&bytes).into()
}

/// The least span that covers both.
pub fn covering(first: Span, second: Span) -> Span {
    Span { start: first.start.min(second.start), end: first.end.max(second.end) }
}
