//! What a function does with a parameter, which hints at the kind of value that it takes.

use ruff_python_ast::{CmpOp, Expr, ExprCall, ModModule, Operator, Stmt, StmtFunctionDef};

use super::call::parameters;
use crate::python::syntax::table::is_call_of;
use crate::python::syntax::walk::{Node, last_name, walk_block};

/// A parameter is followed into the functions that it is passed to, this many deep.
const MAX_HELPERS: usize = 2;

/// From the weakest hint to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usage {
    Number,
    Sequence,
    Grid,
}

pub fn find(module: &ModModule, def: &StmtFunctionDef, name: &str) -> Option<Usage> {
    let mut functions = Vec::new();
    walk_block(&module.body, &mut |node| {
        if let Node::Stmt(Stmt::FunctionDef(function)) = node {
            functions.push(function);
        }
        matches!(node, Node::Stmt(_))
    });
    Finder { functions: &functions, seen: Vec::new() }.in_function(def, name, MAX_HELPERS)
}

struct Finder<'a, 'f> {
    functions: &'f [&'a StmtFunctionDef],
    /// Each function and parameter that has been looked at.
    seen: Vec<(&'a str, &'a str)>,
}

impl<'a> Finder<'a, '_> {
    fn in_function(&mut self, def: &StmtFunctionDef, name: &str, helpers: usize) -> Option<Usage> {
        let is_it = |expression: &Expr| last_name(expression) == Some(name);
        let mut found = None;
        walk_block(&def.body, &mut |node| {
            found = found.max(in_node(node, &is_it));
            if let (Node::Expr(Expr::Call(call)), 1..) = (node, helpers) {
                found = found.max(self.in_callee(call, &is_it, helpers - 1));
            }
            true
        });
        found
    }

    fn in_callee(
        &mut self,
        call: &ExprCall,
        is_it: &dyn Fn(&Expr) -> bool,
        helpers: usize,
    ) -> Option<Usage> {
        let position = call.arguments.args.iter().position(is_it)?;
        let callee = self.functions.iter().copied().find(|def| is_call_of(call, def))?;
        let name = parameters(callee).get(position).copied()?.name().as_str();
        if self.seen.contains(&(&callee.name, name)) {
            return None;
        }
        self.seen.push((&callee.name, name));
        self.in_function(callee, name, helpers)
    }
}

fn in_node(node: Node, is_it: &dyn Fn(&Expr) -> bool) -> Option<Usage> {
    let expression = match node {
        Node::Stmt(Stmt::For(each)) if is_it(&each.iter) => return Some(Usage::Sequence),
        Node::Stmt(_) => return None,
        Node::Expr(expression) => expression,
    };
    let is_row = |it: &Expr| {
        it.as_subscript_expr().is_some_and(|row| is_it(&row.value) && !row.slice.is_slice_expr())
    };
    match expression {
        Expr::Subscript(item) if is_row(&item.value) => Some(Usage::Grid),
        Expr::Subscript(item) if is_it(&item.value) => Some(Usage::Sequence),
        Expr::Subscript(item) if is_it(&item.slice) => Some(Usage::Number),
        Expr::Generator(each) if each.generators.iter().any(|it| is_it(&it.iter)) => {
            Some(Usage::Sequence)
        }
        Expr::ListComp(each) if each.generators.iter().any(|it| is_it(&it.iter)) => {
            Some(Usage::Sequence)
        }
        Expr::BinOp(pair) if pair.op != Operator::Add => {
            (is_it(&pair.left) || is_it(&pair.right)).then_some(Usage::Number)
        }
        Expr::Compare(compare) => match (&compare.ops[..], &compare.operands[..]) {
            ([CmpOp::In | CmpOp::NotIn], [_, whole]) => is_it(whole).then_some(Usage::Sequence),
            (_, sides) if sides.iter().any(Expr::is_string_literal_expr) => None,
            (_, sides) => sides.iter().any(is_it).then_some(Usage::Number),
        },
        Expr::Call(call) => match (last_name(&call.func)?, &call.arguments.args[..]) {
            _ if call.func.as_attribute_expr().is_some_and(|it| is_it(&it.value)) => {
                Some(Usage::Sequence)
            }
            ("len" | "sum" | "min" | "max" | "sorted" | "set" | "list", [only]) if is_it(only) => {
                Some(Usage::Sequence)
            }
            ("enumerate" | "zip" | "reversed", all) if all.iter().any(is_it) => {
                Some(Usage::Sequence)
            }
            ("range", bounds) if bounds.iter().any(is_it) => Some(Usage::Number),
            _ => None,
        },
        _ => None,
    }
}
