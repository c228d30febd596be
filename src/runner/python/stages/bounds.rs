//! How far each axis runs, in the program's own words where it has some: `len(a)`, not 6.

use std::fmt;

use dp::Datum;
use ruff_python_ast::Expr;

use crate::Run;
use crate::python::literal::value_of;
use crate::python::syntax::table::{TableDef, loop_variables};
use crate::python::syntax::walk::{Search, as_sum};
use crate::python::text::plus;

/// A number, or an expression and a number to add to it.
#[derive(Clone, PartialEq)]
pub struct AxisEnd {
    base: Option<String>,
    offset: i64,
}

impl AxisEnd {
    pub fn number(offset: i64) -> Self {
        Self { base: None, offset }
    }

    pub fn plus(&self, more: i64) -> Self {
        Self { base: self.base.clone(), offset: self.offset + more }
    }

    /// As it must be written after `*`.
    pub fn factor(&self) -> String {
        if self.base.is_some() && self.offset != 0 { format!("({self})") } else { self.to_string() }
    }
}

impl fmt::Display for AxisEnd {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.base {
            Some(base) => f.write_str(&plus(base, self.offset)),
            None => write!(f, "{}", self.offset),
        }
    }
}

/// The greatest argument along an axis. It is named after what the function compares the axis
/// with, or else what it indexes, or else what a caller passes, if that has about the same value.
pub fn named(table: &TableDef, run: &Run, axis: usize, most: i64) -> AxisEnd {
    let TableDef { module, def, .. } = *table;
    let name = table.axis_names()[axis];
    let varying = [loop_variables(module), def.body.stored_names(), table.axis_names()].concat();
    let is_steady = |it: &Expr| !it.mentions(|name| varying.contains(&name));
    let base = |expression: &Expr| {
        let expression = without_offset(expression);
        let text = module.text(expression);
        match expression {
            _ if !is_steady(expression) || value_of(expression).is_some() => None,
            Expr::Name(_) | Expr::Call(_) | Expr::Attribute(_) => Some(text.to_string()),
            _ => Some(format!("({text})")),
        }
    };
    let is_axis = |it: &Expr| module.text(without_offset(it)) == name;

    let (mut compared, mut lengths) = (Vec::new(), Vec::new());
    for expression in def.body.pick(Some) {
        match expression {
            Expr::Compare(test) if test.operands.iter().any(is_axis) => {
                compared.extend(test.operands.iter().filter_map(base));
            }
            Expr::Subscript(item) if is_axis(&item.slice) => match &*item.value {
                Expr::Subscript(row) => {
                    lengths.extend(base(&row.value).map(|grid| format!("len({grid}[0])")));
                }
                list => lengths.extend(base(list).map(|list| format!("len({list})"))),
            },
            _ => {}
        }
    }
    let call = table.outside_calls().pop();
    let own_first = std::iter::once(&table.axes[axis]).chain(&table.axes);
    let passed = own_first.filter_map(|position| base(table.argument(call?, *position)?));

    let fit = |base: String, offsets: std::ops::RangeInclusive<i64>| {
        let Datum::Int(value) = run.evaluate(&base, None)? else { return None };
        let offset = most.checked_sub(value)?;
        offsets.contains(&offset).then_some(AxisEnd { base: Some(base), offset })
    };
    (compared.into_iter().find_map(|base| fit(base, -1..=2)))
        .or_else(|| lengths.into_iter().find_map(|base| fit(base, -1..=0)))
        .or_else(|| passed.into_iter().find_map(|base| fit(base, -1..=1)))
        .unwrap_or(AxisEnd::number(most))
}

/// The `n` of `n - 1`.
fn without_offset(expression: &Expr) -> &Expr {
    let sum = as_sum(expression).filter(|it| it.right.is_number_literal_expr());
    sum.map_or(expression, |it| &it.left)
}
