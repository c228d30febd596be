//! Sequences that an axis indexes, whose items can label its rows or columns.

use std::cmp::Reverse;

use dp::Datum;
use itertools::Itertools;
use ruff_python_ast::{Expr, Operator, Stmt};

use crate::Heading;
use crate::python::literal::value_of;
use crate::python::syntax::Module;
use crate::python::syntax::memo::stored_into;
use crate::python::syntax::walk::{Search, last_name};

/// Each sequence once, with the offset that is used most often, or else the smallest.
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

    let heading = |sequence: &str| {
        let count = |offset| uses.iter().filter(|it| **it == (sequence, offset)).count();
        let offsets = uses.iter().filter(|it| it.0 == sequence).map(|it| it.1);
        let offset = offsets.min_by_key(|&offset| (Reverse(count(offset)), offset.abs()))?;
        Some(Heading { sequence: sequence.into(), offset })
    };
    uses.iter()
        .map(|it| it.0)
        .unique()
        .filter(|it| !memos.contains(it))
        .filter_map(heading)
        .collect()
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
