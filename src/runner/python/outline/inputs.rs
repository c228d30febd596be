//! A program's inputs: top-level names set to a literal, and literal arguments of the last call.

use dp::{Datum, Span};
use ruff_python_ast::{Expr, Stmt};

use super::call;
use crate::python::literal::{python_literal, value_of};
use crate::python::syntax::functions::arguments;
use crate::python::syntax::walk::{Search, container, last_name, named_values, span_of, top_level};
use crate::python::syntax::{Module, TableDef};

#[derive(Clone, Debug, PartialEq)]
pub struct InputLiteral {
    pub name: String,
    /// The value that the program gives it.
    pub value: Datum,
    /// Where that literal is.
    pub span: Span,
    /// The comment on the line where the literal starts, without its `#`.
    pub comment: Option<String>,
    pub kind_source: KindSource,
}

/// How the kind of an input's value is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KindSource {
    /// The author wrote the value.
    Literal,
    /// It is an argument of a call that was added, and an annotation or a docstring names its type.
    Declared,
    /// The same, but there is only its name and its use to go by.
    Guess,
}

impl InputLiteral {
    /// `value` as it should stand in this input's place. A literal of several lines stays so, and
    /// keeps its comment.
    pub(super) fn written(&self, source: &str, value: &Datum) -> String {
        let items = match value {
            Datum::List(items) if self.span.text(source).contains('\n') => items,
            _ => return python_literal(value),
        };
        let comment = self.comment.as_ref().map_or(String::new(), |text| format!("  # {text}"));
        let rows: String =
            items.iter().map(|row| format!("    {},\n", python_literal(row))).collect();
        format!("[{comment}\n{rows}]")
    }
}

pub fn find(module: &Module, table: Option<&TableDef>) -> Vec<InputLiteral> {
    let mut inputs: Vec<InputLiteral> = Vec::new();
    let scratch = scratch_names(module);
    for (name, expression) in top_level(&module.body).into_iter().flat_map(named_values) {
        if !scratch.contains(&name) {
            add(&mut inputs, name, expression, module.comment_after(span_of(expression).start));
        }
    }

    let Some((call, callee)) = call::last(module) else {
        return inputs;
    };
    let has_named_inputs = !inputs.is_empty();
    for (name, argument) in arguments(call, callee) {
        // The 0 of `best(0, n - 1)` says where the answer is. Nobody would want to change it.
        let is_axis =
            table.is_some_and(|it| it.def.range == callee.range && it.axis_names().contains(&name));
        if !(has_named_inputs && is_axis && value_of(argument) == Some(Datum::Int(0))) {
            add(&mut inputs, name, argument, None);
        }
    }
    inputs
}

fn add(inputs: &mut Vec<InputLiteral>, name: &str, expression: &Expr, comment: Option<String>) {
    if let Some(value) = value_of(expression)
        && inputs.iter().all(|input| input.name != name)
    {
        let (span, kind_source) = (span_of(expression), KindSource::Literal);
        inputs.push(InputLiteral { name: name.into(), value, span, comment, kind_source });
    }
}

/// Names whose literal is only a start: a memo, a counter, or a list that grows.
fn scratch_names(module: &Module) -> Vec<&str> {
    let mut names = module.body.pick(|it| match it {
        Expr::Subscript(item) if item.ctx.is_store() => last_name(container(it)),
        Expr::Attribute(method) if method.attr.id == "append" => last_name(&method.value),
        _ => None,
    });
    let globals = module.body.statements().into_iter().filter_map(Stmt::as_global_stmt);
    names.extend(globals.flat_map(|global| &global.names).map(|name| name.as_str()));
    let statements = top_level(&module.body).into_iter();
    let loops = statements.filter(|it| it.is_for_stmt() || it.is_while_stmt());
    names.extend(loops.flat_map(Stmt::stored_names));
    names
}
