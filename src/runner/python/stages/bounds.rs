//! How far each axis runs, in the program's own words where it has some: `len(a)`, not 6.

use std::fmt;

use ruff_python_ast::{Expr, Operator};

use super::survey::Survey;
use crate::python::literal::value_of;
use crate::python::syntax::functions::parameter_names;
use crate::python::syntax::table::loop_variables;
use crate::python::syntax::walk::{Search, text_of};
use crate::{Datum, Run};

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
        match (&self.base, self.offset) {
            (None, number) => write!(f, "{number}"),
            (Some(base), 0) => f.write_str(base),
            (Some(base), ..0) => write!(f, "{base} - {}", -self.offset),
            (Some(base), offset) => write!(f, "{base} + {offset}"),
        }
    }
}

/// The greatest argument along an axis. It is named after what the function compares the axis
/// with, or else what it indexes, or else what a caller passes, if that has about the same value.
pub fn named(survey: &Survey, run: &Run, positions: &[usize], axis: usize, most: i64) -> AxisEnd {
    let Survey { source, module, def } = *survey;
    let parameters = parameter_names(def);
    let name = parameters[positions[axis]];
    let mut varying = loop_variables(module);
    varying.extend(def.body.stored_names());
    varying.extend(positions.iter().map(|position| parameters[*position]));
    let is_steady = |it: &Expr| !it.mentions(|name| varying.contains(&name));
    let base = |expression: &Expr| {
        let expression = without_offset(expression);
        let text = text_of(source, expression);
        match expression {
            _ if !is_steady(expression) || value_of(expression).is_some() => None,
            Expr::Name(_) | Expr::Call(_) | Expr::Attribute(_) => Some(text.to_string()),
            _ => Some(format!("({text})")),
        }
    };
    let is_axis = |it: &Expr| text_of(source, without_offset(it)) == name;

    let (mut compared, mut lengths) = (Vec::new(), Vec::new());
    for expression in def.body.expressions() {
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
    let call = survey.outside_calls().pop();
    let own_first = std::iter::once(&positions[axis]).chain(positions);
    let passed = own_first.filter_map(|position| base(survey.argument(call?, *position)?));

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
    match expression {
        Expr::BinOp(sum)
            if matches!(sum.op, Operator::Add | Operator::Sub)
                && sum.right.is_number_literal_expr() =>
        {
            &sum.left
        }
        _ => expression,
    }
}
