//! From text to a syntax tree of bounded depth, and what is found in that tree.

pub mod carriers;
pub mod functions;
pub mod memo;
mod nesting;
pub(crate) mod table;
mod tidy;
pub(crate) mod walk;

use ruff_python_ast::token::TokenKind;
use ruff_python_ast::{Expr, ModModule, PythonVersion, Stmt};
use ruff_python_parser::{LexicalErrorType, Mode, ParseErrorType, ParseOptions};
use ruff_text_size::Ranged;

pub(crate) use table::{TableChoice, TableDef, choose_table, find_table};
pub use tidy::Tidied;

use crate::{Diagnostic, DiagnosticKind, Limit, Program, Span};

pub(crate) type Parsed = ruff_python_parser::Parsed<ModModule>;

const MAX_LENGTH_WITH_INPUTS: usize = 4 << 20;

/// Parses a program. The tree is at most about 100 deep, so it is safe to walk by recursion.
pub(crate) fn parse(source: &str) -> Result<Parsed, Diagnostic> {
    parse_up_to(source, Program::MAX_LENGTH, "The program is longer than 20 KB.")
}

/// Parses a program into which large inputs may have been written.
pub(crate) fn parse_with_inputs(source: &str) -> Result<Parsed, Diagnostic> {
    parse_up_to(source, MAX_LENGTH_WITH_INPUTS, "The inputs are longer than 4 MB.")
}

fn parse_up_to(source: &str, max_length: usize, too_long: &str) -> Result<Parsed, Diagnostic> {
    let report = |kind, span, message: &str| Diagnostic::new(kind, source, span, message);
    let too_deep = |span| {
        report(DiagnosticKind::Limit(Limit::Nesting), span, "This is nested more than 100 deep.")
            .with_hint("Give some of its parts names of their own.")
    };
    if source.len() > max_length {
        let kind = DiagnosticKind::Limit(Limit::Length);
        return Err(report(kind, Span::default(), too_long));
    }
    if let Some(span) = nesting::too_deep_to_parse(source) {
        return Err(too_deep(span));
    }
    let options = ParseOptions::from(Mode::Module).with_target_version(PythonVersion::PY312);
    let Some(parsed) = ruff_python_parser::parse_unchecked(source, options).try_into_module()
    else {
        return Err(report(DiagnosticKind::Syntax, Span::default(), "This is not a program."));
    };
    if let Some(error) = parsed.errors().first() {
        let span = Span::from(error.location);
        if source.get(..span.start).is_some_and(|before| before.ends_with("\\N{")) {
            let message = "A `\\N{…}` escape is not supported.";
            return Err(report(DiagnosticKind::Unsupported, span, message)
                .with_hint("Type the character itself."));
        }
        if matches!(error.error, ParseErrorType::Lexical(LexicalErrorType::Eof)) {
            let message = "The program ends too soon. Is a bracket still open?";
            return Err(report(DiagnosticKind::Syntax, span, message));
        }
        let message = stray_character(source, span);
        let message = message.unwrap_or_else(|| sentence(&error.error.to_string()));
        return Err(report(DiagnosticKind::Syntax, span, &message));
    }
    if let Some(error) = parsed.unsupported_syntax_errors().first() {
        return Err(report(
            DiagnosticKind::Syntax,
            error.range.into(),
            "This is not valid Python.",
        ));
    }
    let mut names = parsed.tokens().iter().filter(|token| token.kind() == TokenKind::Identifier);
    if let Some(name) = names.find(|name| !source[name.range()].chars().all(is_normal)) {
        let message = format!("A letter in the name `{}` is not supported.", &source[name.range()]);
        return Err(report(DiagnosticKind::Unsupported, name.range().into(), &message));
    }
    match nesting::too_deep_to_walk(parsed.syntax()) {
        Some(span) => Err(too_deep(span)),
        None => Ok(parsed),
    }
}

/// Parses one expression, within the same limits.
pub(crate) fn parse_expression(text: &str) -> Option<Expr> {
    let mut body = parse(text.trim()).ok()?.into_syntax().body;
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
