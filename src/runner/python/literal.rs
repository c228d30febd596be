//! Literals: numbers, fractions, bools, strings, `None`, and lists and tuples of them.

use dp::Datum;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};
use ruff_python_ast::{Expr, ExprCall, Number, UnaryOp};

use crate::python::syntax::parse_expression;
use crate::python::syntax::walk::last_name;
use crate::runtime::Repr;

/// The value of a text that is one literal, of Python or of JSON.
pub fn literal(text: &str) -> Option<Datum> {
    read(&parse_expression(text)?, true)
}

/// Python that gives `value`. Unlike `repr`, it needs no name for an infinity.
pub fn python_literal(value: &Datum) -> String {
    let joined = |items: &[Datum]| items.iter().map(python_literal).collect::<Vec<_>>().join(", ");
    match value {
        Datum::Float(float) if !float.is_finite() => format!("float('{}')", value.repr()),
        Datum::List(items) => format!("[{}]", joined(items)),
        Datum::Tuple(items) if items.len() == 1 => format!("({},)", joined(items)),
        Datum::Tuple(items) => format!("({})", joined(items)),
        _ => value.repr(),
    }
}

/// `None` is a value only as an item, such as a missing child in a tree's level order.
pub fn value_of(expression: &Expr) -> Option<Datum> {
    read(expression, false).filter(|value| *value != Datum::None)
}

fn read(expression: &Expr, is_typed: bool) -> Option<Datum> {
    let all =
        |items: &[Expr]| items.iter().map(|it| read(it, is_typed)).collect::<Option<Vec<_>>>();
    match expression {
        Expr::Name(name) if is_typed => match name.id.as_str() {
            "null" => Some(Datum::None),
            word => word.parse().ok().map(Datum::Bool),
        },
        Expr::NoneLiteral(_) => Some(Datum::None),
        Expr::BooleanLiteral(flag) => Some(Datum::Bool(flag.value)),
        Expr::StringLiteral(text) => Some(Datum::Str(text.value.to_str().into())),
        Expr::NumberLiteral(number) => match &number.value {
            Number::Int(int) => Some(whole(int.to_string().replace('_', "").parse().ok()?)),
            Number::Float(float) => Some(Datum::Float(*float)),
            Number::Complex { .. } => None,
        },
        Expr::UnaryOp(unary) if unary.op == UnaryOp::USub => match value_of(&unary.operand)? {
            Datum::Int(int) => Some(whole(-BigInt::from(int))),
            Datum::Big(int) => Some(whole(-int)),
            Datum::Float(float) => Some(Datum::Float(-float)),
            _ => None,
        },
        Expr::List(list) => all(&list.elts).map(Datum::List),
        Expr::Tuple(tuple) => all(&tuple.elts).map(Datum::Tuple),
        Expr::Call(call) => fraction(call),
        _ => None,
    }
}

fn whole(number: BigInt) -> Datum {
    number.to_i64().map_or(Datum::Big(number), Datum::Int)
}

/// `Fraction(3, 5)` or `Fraction(1)`.
fn fraction(call: &ExprCall) -> Option<Datum> {
    if last_name(&call.func) != Some("Fraction") || !call.arguments.keywords.is_empty() {
        return None;
    }
    let part = |expression| match value_of(expression)? {
        Datum::Int(int) => Some(BigInt::from(int)),
        Datum::Big(int) => Some(int),
        _ => None,
    };
    let (top, bottom) = match &call.arguments.args[..] {
        [top] => (part(top)?, BigInt::from(1)),
        [top, bottom] => (part(top)?, part(bottom)?),
        _ => return None,
    };
    (!bottom.is_zero()).then(|| Datum::Fraction(BigRational::new(top, bottom)))
}
