//! What the table's function uses from outside itself.

use ruff_python_ast::{Expr, ModModule, Stmt, StmtFunctionDef};

use crate::Span;
use crate::python::syntax::walk::{Node, container, last_name, walk_block};
use crate::python::syntax::walk::{span_of, text_of};

/// Methods by which a function keeps notes in a container, such as its memo.
const WRITERS: [&str; 7] = ["append", "add", "extend", "insert", "pop", "setdefault", "update"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Surroundings {
    /// Names that it reads and never changes, such as `before` or `self.prices`.
    pub names: Vec<String>,
    /// The definitions of the other functions that it calls, directly or not.
    pub helpers: Vec<Span>,
}

pub(super) fn find(source: &str, module: &ModModule, table: &StmtFunctionDef) -> Surroundings {
    let mut functions = Vec::new();
    walk_block(&module.body, &mut |node| {
        if let Node::Stmt(Stmt::FunctionDef(def)) = node {
            functions.push(def);
        }
        matches!(node, Node::Stmt(_))
    });

    let mut found = Surroundings::default();
    let mut waiting = vec![table];
    while let Some(def) = waiting.pop() {
        let uses = Uses::of(source, def);
        for name in uses.read.iter().filter(|name| !uses.written.contains(name)) {
            if !found.names.iter().any(|known| known == name) {
                found.names.push((*name).into());
            }
        }
        for helper in functions.iter().filter(|it| uses.called.contains(&it.name.as_str())) {
            let is_part_of_table = table.range.contains_range(helper.range);
            if !is_part_of_table && !found.helpers.contains(&span_of(helper)) {
                found.helpers.push(span_of(helper));
                waiting.push(helper);
            }
        }
    }
    found
}

/// The names in one function.
#[derive(Default)]
struct Uses<'a> {
    read: Vec<&'a str>,
    /// Its parameters, its own variables and the containers that it changes.
    written: Vec<&'a str>,
    called: Vec<&'a str>,
}

impl<'a> Uses<'a> {
    fn of(source: &'a str, def: &'a StmtFunctionDef) -> Self {
        let mut uses = Self::default();
        uses.written.extend(def.parameters.iter().map(|it| it.name().as_str()));
        walk_block(&def.body, &mut |node| {
            if let Node::Expr(expression) = node {
                uses.note(source, expression);
            }
            true
        });
        uses
    }

    fn note(&mut self, source: &'a str, expression: &'a Expr) {
        let text = text_of(source, container(expression));
        match expression {
            Expr::Name(name) if name.ctx.is_load() => self.read.push(text),
            Expr::Attribute(it) if it.ctx.is_load() && text_of(source, &*it.value) == "self" => {
                self.read.push(text);
            }
            Expr::Name(_) => self.written.push(text),
            Expr::Attribute(it) if !it.ctx.is_load() => self.written.push(text),
            Expr::Attribute(it) if WRITERS.contains(&it.attr.as_str()) => {
                self.written.push(text_of(source, container(&it.value)));
            }
            Expr::Subscript(it) if !it.ctx.is_load() => self.written.push(text),
            Expr::Call(call) => self.called.extend(last_name(&call.func)),
            _ => {}
        }
    }
}
