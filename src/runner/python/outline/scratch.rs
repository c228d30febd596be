//! Literals that are not inputs: a table's own start, or a counter.

use dp::Datum;
use itertools::Itertools;
use ruff_python_ast::{Expr, Stmt};

use super::call::{driver, is_loop};
use super::surroundings::WRITERS;
use crate::outline::scratch::looks_like_data;
use crate::python::syntax::Module;
use crate::python::syntax::walk::{Search, container, last_name};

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

    /// Whether a name's literal is only a start.
    pub fn includes(&self, name: &str, value: &Datum) -> bool {
        let is_measured = self.measured.contains(&name);
        let is_only_a_start =
            self.grown.contains(&name) || !looks_like_data(name, value, is_measured);
        self.changed.contains(&name) && is_only_a_start
    }
}
