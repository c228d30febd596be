//! Imports what a judge supplies and CPython does not, and drops a `cache` that is not used.

use std::collections::BTreeSet;

use ruff_python_ast::{Expr, ModModule, Stmt};

use super::draft::{Draft, Line, Role, removal};
use super::survey::{expressions, statements};
use crate::builtins::modules::{home_of, is_module};
use crate::python::syntax::parse_with_inputs;
use crate::python::syntax::table::parameter_names;

const TYPES: [&str; 7] = ["Any", "Dict", "List", "Optional", "Sequence", "Set", "Tuple"];

pub fn mended(draft: &Draft) -> Option<Draft> {
    let source = draft.text();
    let parsed = parse_with_inputs(&source).ok()?;
    let module = parsed.syntax();
    let all = expressions(&module.body);
    let used: BTreeSet<&str> = all.iter().filter_map(|it| name_of(it)).collect();
    let owners = all.iter().filter_map(|it| name_of(&it.as_attribute_expr()?.value));
    let modules: BTreeSet<&str> = owners.filter(|name| is_module(name)).collect();

    let is_idle = |name: &str| matches!(name, "cache" | "lru_cache") && !used.contains(name);
    let imports = module.body.iter().filter_map(Stmt::as_import_from_stmt);
    let idle = imports.filter(|import| import.names.iter().all(|alias| is_idle(&alias.name)));
    let mut draft = draft.edited(idle.map(|import| removal(&source, import)).collect());

    let import_of = |name: &&str| match home_of(name) {
        _ if modules.contains(name) => Some(format!("import {name}")),
        _ if TYPES.contains(name) => Some(format!("from typing import {name}")),
        home => Some(format!("from {} import {name}", home?)),
    };
    let missing: BTreeSet<String> = used.difference(&bound(module)).filter_map(import_of).collect();
    let is_import =
        |line: &Line| line.text.starts_with("from ") || line.text.starts_with("import ");
    let first_import = draft.lines.iter().position(is_import);
    let future = draft.lines.iter().rposition(|line| line.text.starts_with("from __future__"));
    let at = future.map_or(0, |line| line + 1);
    if first_import.is_none() && !missing.is_empty() {
        draft.lines.insert(at, Line::new(""));
    }
    draft.lines.splice(at..at, missing.into_iter().map(Line::new));
    for line in draft.lines.iter_mut().filter(|line| is_import(line)) {
        line.role = Role::Import;
    }
    Some(draft)
}

fn name_of(expression: &Expr) -> Option<&str> {
    Some(&expression.as_name_expr()?.id)
}

/// The names that the program gives a meaning, in any scope.
fn bound(module: &ModModule) -> BTreeSet<&str> {
    let names = expressions(&module.body).into_iter().filter_map(Expr::as_name_expr);
    let mut bound: BTreeSet<&str> =
        names.filter(|name| name.ctx.is_store()).map(|name| name.id.as_str()).collect();
    for statement in statements(&module.body) {
        let aliases = match statement {
            Stmt::Import(import) => &import.names[..],
            Stmt::ImportFrom(import) => &import.names[..],
            Stmt::FunctionDef(def) => {
                bound.extend(parameter_names(def).into_iter().chain([def.name.as_str()]));
                continue;
            }
            _ => continue,
        };
        bound.extend(aliases.iter().map(|it| it.asname.as_ref().unwrap_or(&it.name).as_str()));
    }
    bound
}
