//! `fill` across the rows of an array, which a pointer into one row could not do here.

use super::super::checked::{Node, Type};
use super::super::syntax::{Expr, ExprKind, Tried};
use super::Checker;

/// The array and the row that a pointer is at the start of: `dp[n]`, `&dp[n][0]` or `(int*) (dp + n)`.
fn row_start(pointer: &Expr) -> Option<(&Expr, Option<&Expr>)> {
    match &pointer.kind {
        ExprKind::Name(_) => Some((pointer, None)),
        ExprKind::Cast { value: of, .. } | ExprKind::Unary { sign: "&" | "*", operand: of } => {
            row_start(of)
        }
        ExprKind::Item { of, index } if matches!(index.kind, ExprKind::Whole(0, _)) => {
            row_start(of)
        }
        ExprKind::Item { of, index } | ExprKind::Binary { sign: "+", left: of, right: index } => {
            of.name().map(|_| (&**of, Some(&**index)))
        }
        _ => None,
    }
}

impl Checker {
    /// A call of `fill` or `fill_n`, if it starts with a row of an array of arrays, and may go past it.
    pub(super) fn fill_across(&mut self, name: &str, arguments: &[Expr]) -> Tried<Option<Node>> {
        let [first, last, value] = arguments else { return Ok(None) };
        let is_whole = |it: &Expr| matches!(it.kind, ExprKind::Name(_) | ExprKind::Binary { .. });
        let Some((array, start)) = row_start(first).filter(|_| !is_whole(first)) else {
            return Ok(None);
        };
        let whole = Node { role: None, ..self.expression(array)? };
        let items = std::iter::successors(whole.ty.item(), |it| {
            if let Type::Array(item) = it { Some(&**item) } else { None }
        });
        let Some((1.., leaf @ Type::Scalar(_))) = items.cloned().enumerate().last() else {
            return Ok(None);
        };
        let counts = match name {
            _ if start.is_some() && (name != "fill" || row_start(last).is_none()) => None,
            "fill" => self.reach(array, last)?,
            _ => Some([self.int(0), self.expression(last)?]),
        };
        let Some([rows, cells]) = counts else { return Ok(None) };
        let value = self.expression(value).and_then(|it| self.convert(it, &leaf))?;
        let start = start.map_or(Ok(self.int(0)), |it| self.expression(it))?;
        Ok(Some(self.native("_fill_across", Type::Void, vec![whole, start, rows, cells, value])))
    }

    /// How many rows and further cells a pointer is from the start of an array.
    fn reach(&mut self, array: &Expr, pointer: &Expr) -> Tried<Option<[Node; 2]>> {
        match (row_start(pointer), &pointer.kind) {
            (Some((of, row)), _) if of.name() == array.name() => {
                let rows = row.map_or(Ok(self.int(0)), |it| self.expression(it))?;
                Ok(Some([rows, self.int(0)]))
            }
            (_, ExprKind::Binary { sign: sign @ ("+" | "-"), left, right }) => {
                let Some([rows, cells]) = self.reach(array, left)? else { return Ok(None) };
                let count = self.expression(right)?;
                Ok(Some([rows, self.binary(sign, cells, count)?]))
            }
            _ => Ok(None),
        }
    }
}
