//! The machine's operator for each of Python's.

use ruff_python_ast::{self as ast, CmpOp, UnaryOp};

use crate::operator::{Operator, Predicate, Unary};

pub fn operator(written: ast::Operator) -> Operator {
    match written {
        ast::Operator::Add => Operator::Add,
        ast::Operator::Sub => Operator::Sub,
        ast::Operator::Mult => Operator::Mult,
        ast::Operator::MatMult => Operator::MatMult,
        ast::Operator::Div => Operator::Div,
        ast::Operator::FloorDiv => Operator::FloorDiv,
        ast::Operator::Mod => Operator::Mod,
        ast::Operator::Pow => Operator::Pow,
        ast::Operator::LShift => Operator::LShift,
        ast::Operator::RShift => Operator::RShift,
        ast::Operator::BitOr => Operator::BitOr,
        ast::Operator::BitXor => Operator::BitXor,
        ast::Operator::BitAnd => Operator::BitAnd,
    }
}

pub fn unary(written: UnaryOp) -> Unary {
    match written {
        UnaryOp::UAdd => Unary::Plus,
        UnaryOp::USub => Unary::Minus,
        UnaryOp::Invert => Unary::Invert,
        UnaryOp::Not => Unary::Not,
    }
}

pub fn predicate(written: CmpOp) -> Predicate {
    match written {
        CmpOp::Eq => Predicate::Eq,
        CmpOp::NotEq => Predicate::NotEq,
        CmpOp::Lt => Predicate::Lt,
        CmpOp::LtE => Predicate::LtE,
        CmpOp::Gt => Predicate::Gt,
        CmpOp::GtE => Predicate::GtE,
        CmpOp::Is => Predicate::Is,
        CmpOp::IsNot => Predicate::IsNot,
        CmpOp::In => Predicate::In,
        CmpOp::NotIn => Predicate::NotIn,
    }
}
