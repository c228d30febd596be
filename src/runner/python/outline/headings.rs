//! Sequences that an axis indexes, whose items can label its rows or columns.

use std::cmp::Reverse;

use ruff_python_ast::{Expr, Operator, Stmt};

use crate::Datum;
use crate::python::literal::value_of;
use crate::python::syntax::walk::text_of;
use crate::python::syntax::walk::{Node, container, walk_block};

/// `a[i - 1]` is the sequence `a` with an offset of −1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    pub sequence: String,
    pub offset: i64,
}

/// Each sequence once, with the offset that is used most often, or else the smallest.
pub(super) fn find(source: &str, body: &[Stmt], axis: &str) -> Vec<Heading> {
    let mut uses: Vec<(&str, i64)> = Vec::new();
    let mut memos = Vec::new();
    walk_block(body, &mut |node| {
        let Node::Expr(item @ Expr::Subscript(subscript)) = node else { return true };
        if subscript.ctx.is_store() {
            memos.push(text_of(source, container(item)));
        }
        let offset = match &*subscript.slice {
            Expr::Slice(slice) => {
                let from = slice.lower.as_ref().and_then(|lower| offset(lower, axis));
                from.or_else(|| Some(offset(slice.upper.as_ref()?, axis)? - 1))
            }
            index => offset(index, axis),
        };
        if let (Some(offset), Expr::Name(_) | Expr::Attribute(_)) = (offset, &*subscript.value) {
            uses.push((text_of(source, &*subscript.value), offset));
        }
        true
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
