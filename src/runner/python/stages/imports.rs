//! Imports what a judge supplies and CPython does not, and drops a `cache` that is not used.

use std::collections::BTreeSet;

use dp::listing::{CodeLine, Tag};
use ruff_python_ast::Stmt;

use super::script::{Script, is_import, removal};
use crate::python::library::{home_of, is_module};
use crate::python::syntax::usage::{Names, Usage};
use crate::python::syntax::walk::{Search, outer_names};

const TYPES: [&str; 7] = ["Any", "Dict", "List", "Optional", "Sequence", "Set", "Tuple"];

pub fn mended(script: &Script) -> Option<Script> {
    let module = script.parsed()?;
    let used: Names = module.body.names().iter().map(|name| name.id.as_str()).collect();
    let owners =
        module.body.pick(|it| Some(it.as_attribute_expr()?.value.as_name_expr()?.id.as_str()));

    let is_idle = |name: &str| matches!(name, "cache" | "lru_cache") && !used.contains(name);
    let imports = module.body.iter().filter_map(Stmt::as_import_from_stmt);
    let idle = imports.filter(|import| import.names.iter().all(|alias| is_idle(&alias.name)));
    let mut script = script.edited(idle.map(|import| removal(&module, import)).collect());

    let import_of = |name: &&str| match home_of(name) {
        _ if is_module(name) && owners.contains(name) => Some(format!("import {name}")),
        _ if TYPES.contains(name) => Some(format!("from typing import {name}")),
        home => Some(format!("from {} import {name}", home?)),
    };
    let missing: BTreeSet<_> = unbound(&module.body).iter().filter_map(import_of).collect();
    let future = script.lines.iter().rposition(|line| line.text.starts_with("from __future__"));
    let at = future.map_or(0, |line| line + 1);
    if !script.lines.iter().any(is_import) && !missing.is_empty() {
        script.lines.insert(at, CodeLine::new(""));
    }
    script.lines.splice(at..at, missing.into_iter().map(CodeLine::new));
    for line in script.lines.iter_mut().filter(|line| is_import(line)) {
        line.tag = Some(Tag::Routine);
    }
    Some(script)
}

/// The names that the program reads where it has given them no meaning.
fn unbound(program: &[Stmt]) -> Names<'_> {
    let mut usage = Usage::default();
    program.iter().for_each(|statement| usage.add(statement));
    // Our machine passes over annotations, but CPython works them out.
    for def in program.functions() {
        let annotations = def.parameters.iter().filter_map(|parameter| parameter.annotation());
        annotations.chain(def.returns.as_deref()).for_each(|annotation| usage.add(annotation));
    }
    let shared = program.statements().into_iter().filter_map(outer_names).flatten();
    usage.binds.extend(shared.map(|name| name.as_str()));
    &usage.reads - &usage.binds
}
