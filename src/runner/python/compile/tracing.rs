//! What the compiler keeps in mind while it makes the copy of the table's function that records.

use std::rc::Rc;

use dp::{Detail, Span};
use ruff_python_ast::{Expr, Stmt, StmtFunctionDef};
use ruff_text_size::TextRange;

use crate::python::syntax::memo::Memo;
use crate::python::syntax::walk::{Search, container, span_of};
use crate::python::syntax::{TableDef, parse_expression};
use crate::trace::{Site, SiteRole};

/// Braces after this many in one template are left as they are.
const MAX_HOLES: usize = 12;

#[derive(Default)]
pub struct Tracing<'a> {
    /// The line of each comment in the function, and the comment as a template.
    pub comments: Vec<(Span, Rc<[TemplatePiece]>)>,
    /// The sites that are entered and not yet left, outermost first.
    pub open: Vec<Site>,
    /// The comment for what has none on its own lines.
    pub fallback: Option<usize>,
    /// The comment that was filled in last, if nothing can have changed its text since.
    pub filled: Option<u32>,
    /// The only statement under an `if`, and the comment on that `if`.
    pub header: Option<(TextRange, usize)>,
    /// The comparison in `if x < best: best = x`, and its role.
    pub contest: Option<(TextRange, SiteRole)>,
    /// A generator whose every item is about to be taken, so that it can be traced as a list.
    pub drained: Option<TextRange>,
    /// The hand-written memo, if it is to be ignored.
    pub memo: Option<Memo<'a>>,
    /// Set if the explanation is brief.
    carriers: Option<Vec<&'a str>>,
}

impl<'a> Tracing<'a> {
    pub fn new(table: &TableDef<'a>, skips_memo: bool, detail: Detail) -> Self {
        let TableDef { module, def, .. } = *table;
        let comments = module.comments.iter().filter_map(|comment| {
            let start = module.source[..comment.start].rfind(['\n', '\r']).map_or(0, |end| end + 1);
            let text = comment.text(&module.source).trim_start_matches('#').trim();
            let is_inside = start <= span_of(def).end && span_of(def).start <= comment.end;
            let is_wanted = detail == Detail::Full && is_inside && !text.is_empty();
            is_wanted.then(|| (Span { start, ..*comment }, pieces(text).into()))
        });
        Self {
            comments: comments.collect(),
            memo: skips_memo.then(|| Memo::of(module, def)),
            carriers: (detail == Detail::Brief).then(|| carriers(def)),
            ..Self::default()
        }
    }

    pub fn comment_at(&self, offset: usize) -> Option<usize> {
        self.comments.iter().position(|(line, _)| (line.start..=line.end).contains(&offset))
    }

    /// Whether a brief explanation need not take an expression apart, as it can hold no cell's value.
    pub fn is_opaque(&self, expression: &Expr) -> bool {
        let Some(carriers) = &self.carriers else { return false };
        expression.has_only(|part| match part {
            Expr::Name(name) => !carriers.contains(&name.id.as_str()),
            _ => part.is_bin_op_expr() || part.is_subscript_expr(),
        })
    }
}

/// The names that may carry a cell's value: all that are assigned, stored into or appended to.
fn carriers(def: &StmtFunctionDef) -> Vec<&str> {
    let mut targets = def.body.pick(|it| match it {
        Expr::Named(it) => Some(&*it.target),
        Expr::Attribute(it) if it.attr.id == "append" => Some(&*it.value),
        _ => None,
    });
    for statement in def.body.statements() {
        match statement {
            Stmt::Assign(it) => targets.extend(&it.targets),
            Stmt::AugAssign(it) => targets.push(&it.target),
            Stmt::AnnAssign(it) => targets.push(&it.target),
            _ => {}
        }
    }
    targets.into_iter().flat_map(|it| container(it).names()).map(|it| it.id.as_str()).collect()
}

/// A part of a template.
pub struct TemplatePiece {
    /// As it is shown if there is no hole, or the hole cannot be worked out.
    pub text: String,
    /// An f-string of one `{expression}`.
    pub hole: Option<Expr>,
}

/// An expression that gives the text of `{expression}`, with any format that it has.
pub fn as_f_string(hole: &str) -> String {
    format!("f'''{hole}'''")
}

fn pieces(mut template: &str) -> Vec<TemplatePiece> {
    let mut pieces = Vec::new();
    let plain =
        |text: &str| TemplatePiece { text: text.replace("{{", "{").replace("}}", "}"), hole: None };
    while pieces.len() < 2 * MAX_HOLES
        && let Some((start, end)) = first_hole(template)
    {
        let text = template[start..end].to_string();
        pieces.push(plain(&template[..start]));
        pieces.push(TemplatePiece { hole: parse_expression(&as_f_string(&text)), text });
        template = &template[end..];
    }
    pieces.push(plain(template));
    pieces
}

/// Where the first pair of single braces starts and ends.
fn first_hole(text: &str) -> Option<(usize, usize)> {
    let mut start = text.find('{')?;
    while text[start..].starts_with("{{") {
        start += 2 + text[start + 2..].find('{')?;
    }
    let mut depth = 0;
    for (offset, letter) in text[start..].char_indices() {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        if depth == 0 {
            return Some((start, start + offset + 1));
        }
    }
    None
}
