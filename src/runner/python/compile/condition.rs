//! Comparisons, `and`, `or` and conditional jumps.

use ruff_python_ast::{BoolOp, Expr, ExprBoolOp, ExprCompare, ExprIf, UnaryOp};
use ruff_text_size::Ranged;

use super::Compiler;
use super::expression::small_literal;
use super::operators::predicate;
use crate::code::{Address, Op, Reg};
use crate::operator::Test;
use crate::trace::SiteRole;

impl Compiler<'_> {
    /// Emits jumps that are taken if the truth of `test` is `when`.
    pub(super) fn jumps_if(&mut self, test: &Expr, when: bool) -> Vec<Address> {
        self.at(test, |this| match test {
            _ if this.tracing.is_some() => this.jump_on_value(test, when),
            Expr::UnaryOp(not) if not.op == UnaryOp::Not => this.jumps_if(&not.operand, !when),
            Expr::BoolOp(logic) => this.logic_jumps(logic, when),
            Expr::Compare(compare) if compare.ops.len() == 1 && !this.has_own_order() => {
                match Test::new(predicate(compare.ops[0]), when) {
                    Some(order) => vec![this.jump_on_order(&compare.operands, order)],
                    None => this.jump_on_value(test, when),
                }
            }
            _ => this.jump_on_value(test, when),
        })
    }

    fn jump_on_value(&mut self, test: &Expr, when: bool) -> Vec<Address> {
        self.enter(test.range().into(), SiteRole::Test);
        let src = self.operand(test);
        self.leave(src, false);
        vec![self.emit(Op::JumpIf { src, when, to: 0 })]
    }

    fn jump_on_order(&mut self, operands: &[Expr], test: Test) -> Address {
        let a = self.operand(&operands[0]);
        let op = match small_literal(&operands[1]).and_then(|int| i8::try_from(int).ok()) {
            Some(value) => Op::JumpCompareInt { a, value, test, to: 0 },
            None => Op::JumpCompare { a, b: self.operand(&operands[1]), test, to: 0 },
        };
        self.emit(op)
    }

    fn logic_jumps(&mut self, logic: &ExprBoolOp, when: bool) -> Vec<Address> {
        let decisive = logic.op == BoolOp::Or;
        let Some((last, earlier)) = logic.values.split_last() else { return Vec::new() };
        let mut decided: Vec<Address> =
            earlier.iter().flat_map(|value| self.jumps_if(value, decisive)).collect();
        let mut jumps = self.jumps_if(last, when);
        if when == decisive {
            jumps.append(&mut decided);
        }
        self.land(decided);
        jumps
    }

    pub(super) fn logic(&mut self, logic: &ExprBoolOp, dst: Reg) {
        let mut ends = Vec::new();
        for (position, value) in logic.values.iter().enumerate() {
            if position > 0 {
                ends.push(self.emit(Op::JumpIf { src: dst, when: logic.op == BoolOp::Or, to: 0 }));
            }
            self.expression_to(value, dst);
        }
        self.land(ends);
    }

    pub(super) fn conditional(&mut self, choice: &ExprIf, dst: Reg) {
        let otherwise = self.jumps_if(&choice.test, false);
        self.expression_to(&choice.body, dst);
        let end = self.jump();
        self.land(otherwise);
        self.expression_to(&choice.orelse, dst);
        self.land([end]);
    }

    pub(super) fn comparison(&mut self, compare: &ExprCompare, dst: Reg) {
        let mut a = self.operand(&compare.operands[0]);
        let mut ends = Vec::new();
        for (position, (&op, right)) in compare.ops.iter().zip(&compare.operands[1..]).enumerate() {
            if position > 0 {
                ends.push(self.emit(Op::JumpIf { src: dst, when: false, to: 0 }));
            }
            let b = self.operand(right);
            self.emit(Op::Compare { op: predicate(op), dst, a, b });
            self.note_search(compare, a, b);
            a = b;
        }
        self.land(ends);
    }
}
