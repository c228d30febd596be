//! A program's inputs: top-level names set to a literal, and literal arguments of the last call.

use ruff_python_ast::{Expr, ModModule, Stmt, StmtFunctionDef};

use super::call;
use crate::python::literal::{python_literal, value_of};
use crate::python::syntax::walk::{Node, container, last_name, top_level, walk, walk_block};
use crate::python::syntax::walk::{assignments, span_of};
use crate::python::text::tokens::trailing_comment;
use crate::{Datum, Span};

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
    pub fn written(&self, source: &str, value: &Datum) -> String {
        let Datum::List(items) = value else {
            return python_literal(value);
        };
        if !self.span.text(source).contains('\n') {
            return python_literal(value);
        }
        let comment = self.comment.as_ref().map_or(String::new(), |text| format!("  # {text}"));
        let rows: String =
            items.iter().map(|row| format!("    {},\n", python_literal(row))).collect();
        format!("[{comment}\n{rows}]")
    }
}

pub fn find(
    source: &str,
    module: &ModModule,
    table: &StmtFunctionDef,
    axes: &[String],
) -> Vec<InputLiteral> {
    let mut inputs: Vec<InputLiteral> = Vec::new();
    let statements = top_level(&module.body);
    let scratch = scratch_names(module, &statements);
    for (name, expression) in statements.iter().flat_map(|statement| assignments(statement)) {
        if !scratch.contains(&name) {
            let comment = trailing_comment(source, span_of(expression).start);
            add(&mut inputs, name, expression, comment);
        }
    }

    let Some((call, callee)) = call::last(module, &statements) else {
        return inputs;
    };
    let has_named_inputs = !inputs.is_empty();
    for (position, parameter) in call::parameters(callee).into_iter().enumerate() {
        let name = parameter.name().as_str();
        let Some(argument) = call.arguments.find_argument_value(name, position) else { continue };
        // The 0 of `best(0, n - 1)` says where the answer is. Nobody would want to change it.
        let is_axis = callee.range == table.range && axes.iter().any(|axis| axis == name);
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
fn scratch_names<'a>(module: &'a ModModule, statements: &[&'a Stmt]) -> Vec<&'a str> {
    let mut names = Vec::new();
    walk_block(&module.body, &mut |node| {
        match node {
            Node::Stmt(Stmt::Global(global)) => {
                names.extend(global.names.iter().map(|it| it.as_str()))
            }
            Node::Expr(item @ Expr::Subscript(subscript)) if subscript.ctx.is_store() => {
                names.extend(last_name(container(item)));
            }
            Node::Expr(Expr::Attribute(method)) if method.attr.as_str() == "append" => {
                names.extend(last_name(&method.value));
            }
            _ => {}
        }
        true
    });
    for each in statements.iter().filter(|it| it.is_for_stmt() || it.is_while_stmt()) {
        walk(Node::Stmt(each), &mut |node| {
            if let Node::Expr(Expr::Name(name)) = node
                && name.ctx.is_store()
            {
                names.push(&name.id);
            }
            true
        });
    }
    names
}
