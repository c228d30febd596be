//! The types of a function's parameters, going by what it declares, their names and their uses.

use ruff_python_ast::{CmpOp, Expr, Operator, ParameterWithDefault, Stmt, StmtFunctionDef};

use super::docstring;
use crate::python::syntax::Module;
use crate::python::syntax::functions::{given_parameters, is_call_of};
use crate::python::syntax::walk::{Search, Syntax, last_name, loops_of};

/// A parameter is followed into the functions that it is passed to, this many deep.
const MAX_HELPERS: usize = 2;

/// What a function does with a parameter, from the weakest hint to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum UsedAs {
    Number,
    Sequence,
    Grid,
}

/// The type in an annotation, or in a docstring's `:type nums: List[int]` or `nums (List[int]): …`.
pub fn declared_type<'a>(
    module: &'a Module,
    def: &'a StmtFunctionDef,
    parameter: &ParameterWithDefault,
) -> Option<&'a str> {
    if let Some(annotation) = parameter.annotation() {
        return Some(module.text(annotation));
    }
    let name = parameter.name().as_str();
    docstring(&def.body)?.lines().map(str::trim).find_map(|line| {
        match line.strip_prefix(":type ") {
            Some(rest) => Some(rest.trim_start().strip_prefix(name)?.strip_prefix(':')?.trim()),
            None => Some(line.strip_prefix(name)?.strip_prefix(" (")?.split_once("):")?.0),
        }
    })
}

/// How many names a parameter's rows are unpacked into: 2 in `for a, b in edges`.
pub fn row_length(def: &StmtFunctionDef, parameter: &str) -> Option<usize> {
    let is_it = |it: &Expr| it.as_name_expr().is_some_and(|name| name.id == parameter);
    let is_reordered = |it: &Expr| {
        it.as_call_expr().is_some_and(|call| {
            matches!(last_name(&call.func), Some("sorted" | "reversed"))
                && call.arguments.args.first().is_some_and(is_it)
        })
    };
    let unpacked = |statement: &Stmt| match statement {
        Stmt::For(each) if is_it(&each.iter) || is_reordered(&each.iter) => {
            Some(each.target.as_tuple_expr()?.len())
        }
        Stmt::Assign(it) => {
            let row = it.value.as_subscript_expr().filter(|row| !row.slice.is_slice_expr())?;
            (is_it(&row.value) && it.targets[0].as_tuple_expr()?.len() == 2).then_some(2)
        }
        _ => None,
    };
    def.body.statements().into_iter().rev().find_map(unpacked)
}

/// What the name suggests, unless the function uses it as something else.
pub fn guessed_type(module: &Module, def: &StmtFunctionDef, name: &str) -> &'static str {
    let mut finder = UseFinder { functions: module.body.functions(), seen: Vec::new() };
    match (suggested_type(name), finder.in_function(def, name, MAX_HELPERS)) {
        (_, Some(UsedAs::Number)) => "int",
        ("int", Some(UsedAs::Sequence)) => "list[int]",
        ("int" | "list[int]", Some(UsedAs::Grid)) => "list[list[int]]",
        (suggested, _) => suggested,
    }
}

fn suggested_type(name: &str) -> &'static str {
    match name.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
        "s" | "t" | "p" | "word" | "text" | "pattern" | "str" | "string" => "str",
        "wordDict" => "list[str]",
        "grid" | "matrix" => "list[list[int]]",
        "arr" | "cost" => "list[int]",
        plural if plural.ends_with('s') => "list[int]",
        _ => "int",
    }
}

struct UseFinder<'a> {
    functions: Vec<&'a StmtFunctionDef>,
    /// Each function and parameter that has been looked at.
    seen: Vec<(&'a str, &'a str)>,
}

impl UseFinder<'_> {
    fn in_function(&mut self, def: &StmtFunctionDef, name: &str, helpers: usize) -> Option<UsedAs> {
        let is_it = |expression: &Expr| last_name(expression) == Some(name);
        let mut found = None;
        def.body.walk(&mut |node| {
            found = found.max(in_node(node, &is_it));
            if let (Syntax::Expr(Expr::Call(call)), 1..) = (node, helpers)
                && let Some(position) = call.arguments.args.iter().position(is_it)
                && let Some(&callee) = self.functions.iter().find(|def| is_call_of(call, def))
                && let Some(parameter) = given_parameters(callee).get(position).copied()
                && !self.seen.contains(&(&callee.name, parameter.name()))
            {
                self.seen.push((&callee.name, parameter.name()));
                found = found.max(self.in_function(callee, parameter.name(), helpers - 1));
            }
            true
        });
        found
    }
}

fn in_node(node: Syntax, is_it: &dyn Fn(&Expr) -> bool) -> Option<UsedAs> {
    let expression = match node {
        Syntax::Stmt(Stmt::For(each)) if is_it(&each.iter) => return Some(UsedAs::Sequence),
        Syntax::Stmt(_) => return None,
        Syntax::Expr(expression) => expression,
    };
    let is_row = |it: &Expr| {
        it.as_subscript_expr().is_some_and(|row| is_it(&row.value) && !row.slice.is_slice_expr())
    };
    match expression {
        Expr::Subscript(item) if is_row(&item.value) => Some(UsedAs::Grid),
        Expr::Subscript(item) if is_it(&item.value) => Some(UsedAs::Sequence),
        Expr::Subscript(item) if is_it(&item.slice) => Some(UsedAs::Number),
        _ if loops_of(expression).iter().any(|it| is_it(&it.iter)) => Some(UsedAs::Sequence),
        Expr::BinOp(pair) if pair.op != Operator::Add => {
            (is_it(&pair.left) || is_it(&pair.right)).then_some(UsedAs::Number)
        }
        Expr::Compare(compare) => match (&compare.ops[..], &compare.operands[..]) {
            ([CmpOp::In | CmpOp::NotIn], [_, whole]) => is_it(whole).then_some(UsedAs::Sequence),
            (_, sides) if sides.iter().any(Expr::is_string_literal_expr) => None,
            (_, sides) => sides.iter().any(is_it).then_some(UsedAs::Number),
        },
        Expr::Call(call) => match (last_name(&call.func)?, &call.arguments.args[..]) {
            _ if call.func.as_attribute_expr().is_some_and(|it| is_it(&it.value)) => {
                Some(UsedAs::Sequence)
            }
            ("len" | "sum" | "min" | "max" | "sorted" | "set" | "list", [only]) if is_it(only) => {
                Some(UsedAs::Sequence)
            }
            ("enumerate" | "zip" | "reversed", all) if all.iter().any(is_it) => {
                Some(UsedAs::Sequence)
            }
            ("range", bounds) if bounds.iter().any(is_it) => Some(UsedAs::Number),
            _ => None,
        },
        _ => None,
    }
}
