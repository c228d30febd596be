//! Sequences that an axis indexes, whose items can label its rows or columns.

use std::cmp::Reverse;

use ruff_python_ast::{Expr, Operator, Stmt};

use crate::Datum;
use crate::python::literal::value_of;
use crate::python::syntax::memo::stored_into;
use crate::python::syntax::walk::{Search, last_name, text_of};

/// `a[i - 1]` is the sequence `a` with an offset of −1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    pub sequence: String,
    pub offset: i64,
}

/// Each sequence once, with the offset that is used most often, or else the smallest.
pub(super) fn find(source: &str, body: &[Stmt], axis: &str) -> Vec<Heading> {
    let memos = stored_into(source, body);
    let uses: Vec<(&str, i64)> = body.pick(|it| {
        let item = it.as_subscript_expr().filter(|item| last_name(&item.value).is_some())?;
        let offset = match &*item.slice {
            Expr::Slice(slice) => {
                let from = slice.lower.as_ref().and_then(|lower| offset(lower, axis));
                from.or_else(|| Some(offset(slice.upper.as_ref()?, axis)? - 1))
            }
            index => offset(index, axis),
        };
        Some((text_of(source, &*item.value), offset?))
    });

    let mut headings: Vec<Heading> = Vec::new();
    for (sequence, _) in &uses {
        if memos.contains(sequence) || headings.iter().any(|it| it.sequence == *sequence) {
            continue;
        }
        let offsets = uses.iter().filter(|(name, _)| name == sequence).map(|(_, offset)| *offset);
        let count = |offset: &i64| offsets.clone().filter(|other| other == offset).count();
        let best = offsets.clone().min_by_key(|offset| (Reverse(count(offset)), offset.abs()));
        headings.extend(best.map(|offset| Heading { sequence: (*sequence).into(), offset }));
    }
    headings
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
