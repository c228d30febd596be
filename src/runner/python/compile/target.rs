//! Assignment and deletion.

use ruff_python_ast::{Expr, ExprSlice, StmtAugAssign};
use ruff_text_size::Ranged;

use super::Compiler;
use super::operators::operator;
use crate::code::{Op, Reg};
use crate::trace::SiteRole;
use crate::value::Value;

/// The targets of `a, b = …`.
fn parts(expression: &Expr) -> Option<&[Expr]> {
    match expression {
        Expr::Tuple(tuple) => Some(&tuple.elts),
        Expr::List(list) => Some(&list.elts),
        _ => None,
    }
}

/// The two sides of `a, b = x, y`.
pub fn side_by_side<'e>(targets: &'e [Expr], value: &'e Expr) -> Option<(&'e [Expr], &'e [Expr])> {
    let ([target], values) = (targets, parts(value)?) else { return None };
    let targets = parts(target).filter(|targets| targets.len() == values.len())?;
    (!targets.iter().chain(values).any(Expr::is_starred_expr)).then_some((targets, values))
}

/// Whether an expression writes its destination only with its last instruction, so that the
/// destination may be a variable that it reads.
fn writes_once(value: &Expr) -> bool {
    matches!(value, Expr::BinOp(_) | Expr::Subscript(_) | Expr::Call(_) | Expr::Name(_))
        || value.is_literal_expr()
}

impl Compiler<'_> {
    pub(super) fn assign(&mut self, targets: &[Expr], value: &Expr) {
        if let [Expr::Name(name)] = targets
            && let Some(dst) = self.register_of(&name.id).map(|local| local.reg)
            && writes_once(value)
        {
            self.expression_to(value, dst);
            return self.store_name(&name.id, dst);
        }
        // `a, b = x, y` needs no tuple.
        if let Some((targets, values)) = side_by_side(targets, value) {
            let first = self.consecutive(values);
            for (target, position) in targets.iter().zip(0..=Reg::MAX) {
                let back = (values.len() as u8).wrapping_sub(position);
                self.store(target, first.wrapping_add(position), back);
            }
            return;
        }
        let src = if targets.len() == 1 { self.operand(value) } else { self.consecutive([value]) };
        for target in targets {
            self.store(target, src, 1);
        }
    }

    /// Assigns a register to a target. `back` tells an explanation how many expressions ago the
    /// value was worked out, or is 0 if it was not.
    pub(super) fn store(&mut self, target: &Expr, src: Reg, back: u8) {
        let unpacked = self.untraced(|this| this.at(target, |this| this.store_one(target, src)));
        let Some(first) = unpacked else { return self.assigned(target, back) };
        let (free, targets) = (self.scope.free, parts(target).unwrap_or_default());
        self.reserve(targets.len());
        for (target, reg) in targets.iter().zip(first..=Reg::MAX) {
            self.store(target.as_starred_expr().map_or(target, |starred| &starred.value), reg, 0);
        }
        self.scope.free = free;
    }

    /// Stores to a single target, or else unpacks and returns the register of the first part.
    fn store_one(&mut self, target: &Expr, src: Reg) -> Option<Reg> {
        match target {
            _ if self.note_store(target, src) => {}
            Expr::Name(name) => self.store_name(&name.id, src),
            Expr::Attribute(attribute) => {
                let of = self.operand(&attribute.value);
                let name = self.attribute(&attribute.attr.id);
                self.emit(Op::SetAttribute { of, src, name });
            }
            Expr::Subscript(item) => {
                if let Expr::Slice(slice) = &*item.slice {
                    let first = self.slice_operands(&item.value, slice);
                    self.copy_of(src);
                    self.apply("_set_slice", first, first, 5);
                } else {
                    let (of, index) = (self.operand(&item.value), self.operand(&item.slice));
                    self.emit(Op::SetItem { of, index, src });
                }
            }
            _ => {
                let targets = parts(target).unwrap_or_default();
                let stars = targets.iter().filter(|it| it.is_starred_expr()).count();
                if stars > 1 || parts(target).is_none() {
                    self.reject("This cannot be assigned to.");
                }
                let star = targets.iter().position(Expr::is_starred_expr).map(|star| star as u8);
                let first = self.reserve(targets.len());
                self.emit(Op::Unpack { src, first, count: targets.len() as u8, star });
                return Some(first);
            }
        }
        None
    }

    /// Puts what is sliced and its three bounds in consecutive registers.
    pub(super) fn slice_operands(&mut self, of: &Expr, slice: &ExprSlice) -> Reg {
        let first = self.consecutive([of]);
        for bound in [&slice.lower, &slice.upper, &slice.step] {
            let dst = self.temporary();
            match bound {
                Some(bound) => self.expression_to(bound, dst),
                None => self.load(Value::None, dst),
            }
        }
        first
    }

    /// `target op= value`
    pub(super) fn update(&mut self, update: &StmtAugAssign) {
        let (target, op) = (&*update.target, operator(update.op));
        self.enter(self.span, SiteRole::Binary { op, in_place: true });
        let (a, read) = self.read_for_update(target);
        let dst = if read.is_none() && self.tracing.is_none() { a } else { self.temporary() };
        self.binary(op, dst, a, &update.value, true);
        self.leave(dst, false);
        let store = match read {
            Some(Op::Attribute { of, name, .. }) => Op::SetAttribute { of, src: dst, name },
            Some(Op::Item { of, index, .. }) => Op::SetItem { of, index, src: dst },
            _ => return self.store(target, dst, 1),
        };
        self.at(target, |this| this.emit(store));
        self.assigned(target, 1);
    }

    /// Reads an update's target. For an item or an attribute, whose parts must be worked out only
    /// once, this also returns the instruction that read it.
    fn read_for_update(&mut self, target: &Expr) -> (Reg, Option<Op>) {
        if target.is_name_expr() {
            return (self.operand(target), None);
        }
        self.enter(target.range().into(), SiteRole::Place);
        let dst = self.temporary();
        let read = match target {
            Expr::Attribute(attribute) => {
                let of = self.operand(&attribute.value);
                Op::Attribute { dst, of, name: self.attribute(&attribute.attr.id) }
            }
            Expr::Subscript(item) => {
                Op::Item { dst, of: self.operand(&item.value), index: self.operand(&item.slice) }
            }
            _ => Op::Clear { dst },
        };
        self.at(target, |this| this.emit(read));
        self.leave(dst, false);
        (dst, Some(read))
    }

    pub(super) fn delete(&mut self, target: &Expr) {
        let item = match target {
            Expr::Subscript(item) => item,
            Expr::Name(name) => {
                self.consecutive([target]);
                return self.unbind(&name.id);
            }
            _ => return self.refuse_when_run("`del` of anything but a name or an item"),
        };
        self.note_deletion(item, |this| {
            if let Expr::Slice(slice) = &*item.slice {
                let first = this.slice_operands(&item.value, slice);
                this.apply("_set_slice", first, first, 4);
            } else {
                let first = this.consecutive([&*item.value, &item.slice]);
                this.apply("_delete", first, first, 2);
            }
        });
    }
}
