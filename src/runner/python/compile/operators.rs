//! The machine's operator for each of Python's.

use ruff_python_ast::{self as ast, CmpOp, UnaryOp};

use crate::operator::{Operator, Relation, Unary};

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

pub fn relation(written: CmpOp) -> Relation {
    match written {
        CmpOp::Eq => Relation::Eq,
        CmpOp::NotEq => Relation::NotEq,
        CmpOp::Lt => Relation::Lt,
        CmpOp::LtE => Relation::LtE,
        CmpOp::Gt => Relation::Gt,
        CmpOp::GtE => Relation::GtE,
        CmpOp::Is => Relation::Is,
        CmpOp::IsNot => Relation::IsNot,
        CmpOp::In => Relation::In,
        CmpOp::NotIn => Relation::NotIn,
    }
}
