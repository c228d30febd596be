//! What the table's function uses from outside itself.

use itertools::Itertools;
use ruff_python_ast::{Expr, StmtFunctionDef};

use crate::Surroundings;
use crate::python::syntax::Module;
use crate::python::syntax::walk::{Search, container, last_name};

/// Methods by which a function keeps notes in a container, such as its memo.
pub const WRITERS: [&str; 7] = ["append", "add", "extend", "insert", "pop", "setdefault", "update"];

pub(super) fn find(module: &Module, table: &StmtFunctionDef) -> Surroundings {
    let mut unmet = module.body.functions();
    unmet.retain(|def| !table.range.contains_range(def.range));
    let (mut names, mut helpers) = (Vec::new(), Vec::new());
    let mut waiting = vec![table];
    while let Some(def) = waiting.pop() {
        let mut written = def.body.pick(|it| Some(module.text(container(changed_by(it)?))));
        written.extend(def.parameters.iter().map(|it| it.name().as_str()));
        let read = def.body.pick(|it| is_read(module, it).then(|| module.text(it)));
        names.extend(read.into_iter().filter(|name| !written.contains(name)));
        let called = def.body.pick(|it| last_name(&it.as_call_expr()?.func));
        for helper in unmet.extract_if(.., |it| called.contains(&it.name.as_str())) {
            helpers.push(module.dedented(helper));
            waiting.push(helper);
        }
    }
    Surroundings { names: names.into_iter().unique().map(String::from).collect(), helpers }
}

/// Whether an expression reads a name or a member of `self`.
fn is_read(module: &Module, expression: &Expr) -> bool {
    match expression {
        Expr::Name(name) => name.ctx.is_load(),
        Expr::Attribute(it) => it.ctx.is_load() && module.text(&*it.value) == "self",
        _ => false,
    }
}

/// The variable or the item that an expression sets, or the container that it changes.
fn changed_by(expression: &Expr) -> Option<&Expr> {
    match expression {
        Expr::Name(it) if !it.ctx.is_load() => Some(expression),
        Expr::Subscript(it) if !it.ctx.is_load() => Some(expression),
        Expr::Attribute(it) if !it.ctx.is_load() => Some(expression),
        Expr::Attribute(it) if WRITERS.contains(&it.attr.as_str()) => Some(&it.value),
        _ => None,
    }
}
