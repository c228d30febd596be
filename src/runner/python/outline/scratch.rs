//! Literals that are not inputs: a table's own start, a counter or a constant.

use dp::Datum;
use itertools::Itertools;
use ruff_python_ast::{Expr, Stmt};

use super::call::{driver, is_loop};
use super::surroundings::WRITERS;
use crate::python::syntax::Module;
use crate::python::syntax::walk::{Search, container, last_name};
use crate::runtime::Repr;

const TABLE_NAMES: [&str; 5] = ["dp", "memo", "cache", "table", "prev"];

/// What a program does with its names.
pub struct Scratch<'a> {
    /// Those that it sets again or stores into.
    changed: Vec<&'a str>,
    /// Those to which a loop adds items.
    grown: Vec<&'a str>,
    /// Those that say how long a loop goes on: by their length, or in the test of a `while`.
    measured: Vec<&'a str>,
}

impl<'a> Scratch<'a> {
    pub fn of(module: &'a Module) -> Self {
        let added_to = |expression: &'a Expr| {
            let method = expression.as_attribute_expr()?;
            last_name(&method.value).filter(|_| WRITERS.contains(&method.attr.as_str()))
        };
        let statements = module.body.statements();
        let stored = module.body.stored_items().into_iter().map(container).filter_map(last_name);
        let mut changed = stored.chain(module.body.pick(added_to)).collect_vec();
        let globals = statements.iter().filter_map(|it| it.as_global_stmt());
        changed.extend(globals.flat_map(|global| &global.names).map(|name| name.as_str()));
        let own_loops = driver(module).into_iter().filter(|it| is_loop(it) || it.is_if_stmt());
        let own_loops = own_loops.flat_map(Stmt::statements).filter(|it| is_loop(it));
        changed.extend(own_loops.flat_map(Stmt::stored_names));

        let loops = statements.iter().filter(|it| is_loop(it));
        let grown = loops.flat_map(|it| it.pick(added_to)).collect();
        let lengths =
            module.body.calls().into_iter().filter(|it| last_name(&it.func) == Some("len"));
        let mut measured =
            lengths.filter_map(|it| last_name(it.arguments.args.first()?)).collect_vec();
        let tests = statements.iter().filter_map(|it| Some(&*it.as_while_stmt()?.test));
        measured.extend(tests.flat_map(|test| test.pick(last_name)));
        Self { changed, grown, measured }
    }

    /// Whether a name's literal is only a start. One that is overwritten is still an input if it
    /// looks like data: `grid = [[1, 3], [2, 5]]`, but not `ways = [1, 1, 0, 0]`.
    pub fn includes(&self, name: &str, value: &Datum) -> bool {
        let is_measured = self.measured.contains(&name);
        let is_data = match value {
            Datum::List(_) => leaves(value).iter().unique().count() + usize::from(is_measured) > 2,
            Datum::Int(int) => is_measured && *int > 2 && name.len() + usize::from(name == "n") > 1,
            Datum::Str(text) => text.len() > 2,
            _ => false,
        };
        let is_table = TABLE_NAMES.iter().any(|it| name.to_lowercase().starts_with(it));
        self.changed.contains(&name) && (is_table || self.grown.contains(&name) || !is_data)
    }
}

fn leaves(value: &Datum) -> Vec<String> {
    match value {
        Datum::List(items) | Datum::Tuple(items) => items.iter().flat_map(leaves).collect(),
        _ => vec![value.repr()],
    }
}

/// A modulus, a stand-in for infinity, the size of a buffer, or what a test expects.
pub fn is_constant(name: &str, value: &Datum) -> bool {
    let is_usual = |word: &str| {
        ["mod", "modulo", "modulus", "inf", "infinity", "eps", "expected"]
            .contains(&&*word.to_lowercase())
    };
    let is_bound = ["MAX", "MIN"].iter().any(|it| name.starts_with(it) || name.ends_with(it));
    let least_constant = if is_bound { 100.0 } else { 9e8 };
    name.split('_').any(is_usual)
        || value.to_f64().is_some_and(|number| number.abs() >= least_constant)
        || *value == Datum::List(Vec::new())
}
