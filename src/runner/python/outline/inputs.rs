//! A program's inputs: names that its driver sets to a literal, and literal arguments of a call.

use dp::Datum;
use itertools::Itertools;
use ruff_python_ast::Expr;

use super::call::{OwnCall, driver, has_result, is_loop, latest_first};
use super::scratch::Scratch;
use super::starts::NODE_BUILDERS;
use crate::outline::scratch::is_constant;
use crate::python::literal::{python_literal, value_of};
use crate::python::syntax::functions::{arguments, is_call_of};
use crate::python::syntax::walk::{Search, last_name, named_values, span_of};
use crate::python::syntax::{Module, TableDef};
use crate::{InputLiteral, KindSource};

/// `value` as it should stand in an input's place. A literal of several lines stays so, and
/// keeps its comment.
pub fn written(input: &InputLiteral, source: &str, value: &Datum) -> String {
    let items = match value {
        Datum::List(items) if input.span.text(source).contains('\n') => items,
        _ => return python_literal(value),
    };
    let comment = input.comment.as_ref().map_or(String::new(), |text| format!("  # {text}"));
    let rows: String = items.iter().map(|row| format!("    {},\n", python_literal(row))).collect();
    format!("[{comment}\n{rows}]")
}

/// Those of a program whose table is a function's calls.
pub fn find(module: &Module, table: Option<&TableDef>) -> Vec<InputLiteral> {
    let statements = driver(module);
    let mut inputs = named(module, statements.iter().copied().flat_map(named_values));
    if let Some(&own @ (_, callee)) = latest_first(module, &statements).first() {
        let called = table.filter(|it| it.def.range == callee.range && !inputs.is_empty());
        let axes = called.map(TableDef::axis_names).unwrap_or_default();
        // The 0 of `best(0, n - 1)` says where the answer is. Nobody would want to change it.
        let is_start = |it: &InputLiteral| it.value == Datum::Int(0) && axes.contains(&&*it.name);
        inputs.extend(literal_arguments(own).into_iter().filter(|it| !is_start(it)));
    }
    inputs.into_iter().unique_by(|input| input.name.clone()).collect()
}

/// Those of a program with no such function. Its table is the last that it fills, so a name's last
/// value counts, and each function's last call.
pub(super) fn find_for_loops(module: &Module) -> Vec<InputLiteral> {
    let mut statements = driver(module);
    statements.retain(|it| !is_loop(it));
    let values = statements.iter().rev().copied().flat_map(named_values);
    let fresh = values.filter(|(name, value)| !value.mentions(|it| it == *name));
    let mut inputs = named(module, fresh.unique_by(|(name, _)| *name));
    inputs.retain(|input| !is_constant(&input.name, &input.value));
    inputs.sort_by_key(|input| input.span.start);

    let calls = latest_first(module, &statements).into_iter().unique_by(|(_, def)| def.range);
    let given = calls.map(literal_arguments).find(|it| !it.is_empty()).unwrap_or_default();
    // An argument is nearer to the table than a name that an earlier call used.
    inputs.retain(|input| given.iter().all(|it| it.name != input.name));
    inputs.extend(given);
    inputs
}

fn named<'a>(
    module: &Module,
    values: impl Iterator<Item = (&'a str, &'a Expr)>,
) -> Vec<InputLiteral> {
    let scratch = Scratch::of(module);
    let input = |(name, expression)| {
        let input = input(name, expression).filter(|it| !scratch.includes(name, &it.value))?;
        Some(InputLiteral { comment: module.comment_after(input.span.start), ..input })
    };
    values.filter_map(input).collect()
}

fn literal_arguments((call, callee): OwnCall) -> Vec<InputLiteral> {
    // The 1 of `print_brackets(splits, 1, n)` only says where to start printing.
    let is_printer =
        !has_result(callee) && callee.body.calls().iter().any(|it| is_call_of(it, callee));
    let literals = arguments(call, callee).into_iter().filter_map(|(name, it)| input(name, it));
    literals.filter(|it| !(is_printer && matches!(it.value, Datum::Int(0 | 1)))).collect()
}

/// For a tree or a linked list, the input is the list that it is built from.
fn input(name: &str, expression: &Expr) -> Option<InputLiteral> {
    let literal = match expression {
        Expr::Call(call) if NODE_BUILDERS.contains(&last_name(&call.func)?) => {
            call.arguments.args.first()?
        }
        _ => expression,
    };
    let (value, span) = (value_of(literal)?, span_of(literal));
    Some(InputLiteral {
        name: name.into(),
        value,
        span,
        comment: None,
        kind_source: KindSource::Literal,
    })
}
