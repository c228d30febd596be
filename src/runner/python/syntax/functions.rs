//! A program's functions, and their calls.

use dp::Combine;
use ruff_python_ast::helpers::map_callable;
use ruff_python_ast::{Decorator, Expr, ExprCall, ParameterWithDefault, Stmt, StmtFunctionDef};

use super::walk::{Search, last_name};

pub fn is_cache(decorator: &Decorator) -> bool {
    matches!(last_name(map_callable(&decorator.expression)), Some("cache" | "lru_cache"))
}

pub fn is_static(decorator: &Decorator) -> bool {
    last_name(&decorator.expression) == Some("staticmethod")
}

/// Whether a decorator puts another function in its place, through which its calls go.
pub fn is_wrapped(def: &StmtFunctionDef) -> bool {
    def.decorator_list.iter().any(|it| !is_cache(it) && !is_static(it))
}

pub fn parameter_names(def: &StmtFunctionDef) -> Vec<&str> {
    def.parameters.iter_non_variadic_params().map(|parameter| parameter.name().as_str()).collect()
}

pub fn is_method(def: &StmtFunctionDef) -> bool {
    parameter_names(def).first() == Some(&"self")
}

/// Whether a call looks like one of `def`. `math.gcd(…)` is not a call of a function `gcd`.
pub fn is_call_of(call: &ExprCall, def: &StmtFunctionDef) -> bool {
    match &*call.func {
        Expr::Name(name) => name.id == def.name.id && !is_method(def),
        Expr::Attribute(attribute) if attribute.attr.id == def.name.id => {
            let owner = last_name(&attribute.value).unwrap_or("self");
            is_method(def) || owner == "self" || owner.starts_with(char::is_uppercase)
        }
        _ => false,
    }
}

/// How a call combines its arguments, if it is one of `max` or the like.
pub fn fold_of(call: &ExprCall) -> Option<Combine> {
    let name = call.func.as_name_expr()?.id.as_str();
    let folds = [Combine::Max, Combine::Min, Combine::Sum, Combine::Any, Combine::All];
    folds.into_iter().find(|fold| fold.word() == Some(name))
}

/// The parameters that a caller gives.
pub fn given_parameters(def: &StmtFunctionDef) -> Vec<&ParameterWithDefault> {
    def.parameters.iter_non_variadic_params().skip(is_method(def).into()).collect()
}

/// Each parameter of `def` that a call gives, and its argument.
pub fn arguments<'a>(call: &'a ExprCall, def: &'a StmtFunctionDef) -> Vec<(&'a str, &'a Expr)> {
    let names = given_parameters(def).into_iter().map(|it| it.name().as_str());
    // A method that was copied out of its class is given its `self`.
    let first = usize::from(is_method(def) && call.func.is_name_expr());
    let argument = |(at, name)| Some((name, call.arguments.find_argument_value(name, at)?));
    (first..).zip(names).filter_map(argument).collect()
}

/// The last call that a statement makes of one of `functions`, and the first of them with that name.
pub fn last_call<'a>(
    statement: &'a Stmt,
    functions: &[&'a StmtFunctionDef],
) -> Option<(&'a ExprCall, &'a StmtFunctionDef)> {
    statement.own_calls().into_iter().rev().find_map(|call| {
        let def = functions.iter().find(|def| last_name(&call.func) == Some(&def.name))?;
        Some((call, *def))
    })
}

/// The public functions of a block that none of the others calls, and no later one replaces.
pub fn entry_points(block: &[Stmt]) -> Vec<&StmtFunctionDef> {
    let all = block.iter().filter_map(Stmt::as_function_def_stmt);
    let last_named = |def: &StmtFunctionDef| all.clone().rfind(|it| it.name.id == def.name.id);
    let functions =
        all.clone().filter(|def| last_named(def).is_some_and(|it| it.range == def.range));
    let is_helper = |def: &StmtFunctionDef| {
        let others = functions.clone().filter(|other| other.range != def.range);
        let mut calls = others.flat_map(|other| other.body.calls());
        def.name.starts_with('_') || calls.any(|call| last_name(&call.func) == Some(&def.name))
    };
    functions.clone().filter(|def| !is_helper(def)).collect()
}
