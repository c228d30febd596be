//! Sequences that an axis indexes, whose items can label its rows or columns.

use dp::Datum;
use ruff_python_ast::{Expr, Operator, Stmt};

use crate::Heading;
use crate::python::literal::value_of;
use crate::python::syntax::Module;
use crate::python::syntax::memo::stored_into;
use crate::python::syntax::walk::{Search, last_name};

pub(super) fn find(module: &Module, body: &[Stmt], axis: &str) -> Vec<Heading> {
    let memos = stored_into(module, body);
    let uses: Vec<(&str, i64)> = body.pick(|it| {
        let item = it.as_subscript_expr().filter(|item| last_name(&item.value).is_some())?;
        let offset = match &*item.slice {
            Expr::Slice(slice) => {
                let from = slice.lower.as_ref().and_then(|lower| offset(lower, axis));
                from.or_else(|| Some(offset(slice.upper.as_ref()?, axis)? - 1))
            }
            index => offset(index, axis),
        };
        Some((module.text(&*item.value), offset?))
    });
    Heading::of(&uses, &memos)
}

/// The `c` of `axis + c`, if it is small.
fn offset(index: &Expr, axis: &str) -> Option<i64> {
    match index {
        Expr::Name(name) if name.id == axis => Some(0),
        Expr::BinOp(sum) if offset(&sum.left, axis) == Some(0) => {
            match (sum.op, value_of(&sum.right)?) {
                (Operator::Add, Datum::Int(step @ 0..=2)) => Some(step),
                (Operator::Sub, Datum::Int(step @ 0..=2)) => Some(-step),
                _ => None,
            }
        }
        _ => None,
    }
}
