//! Reads an item of an array, a map or a string.

use super::{Emitter, Tracer};
use crate::code::{Near, Op, Reg};
use crate::journal::plan::Taping;
use crate::machine::Scalar;
use crate::operator::Operator;
use crate::typed::checked::{Form, Kind, Node};

impl Emitter<'_> {
    /// An index such as `i - 1`, which can be part of an instruction.
    fn near(&self, index: &Node) -> Option<Near> {
        let Kind::Arithmetic(op, Scalar::Whole(width)) = index.kind else { return None };
        let distance = i8::try_from(index.parts[1].whole()?).ok()?;
        let offset = match op {
            Operator::Add => distance,
            Operator::Sub => distance.checked_neg()?,
            _ => return None,
        };
        // An unsigned index may wrap, and a call's events must show the subtraction.
        let is_plain = width.is_signed && self.tracer != Tracer::Events;
        is_plain.then_some(Near { reg: self.register_of(&index.parts[0])?, offset })
    }

    /// The container of an item. On the tape, the cells on the way to it are read too.
    pub(super) fn container(&mut self, of: &Node, later: &[Node], taping: Taping) -> Reg {
        if !matches!(of.kind, Kind::Item(_)) || self.journaling.is_none() {
            return self.off_tape(|this| this.operand_before(of, later));
        }
        let dst = self.temporary();
        let taping = if taping == Taping::Nothing { taping } else { Taping::OnTheWay };
        self.at(of, |this| this.read_item(of, dst, taping));
        dst
    }

    /// The journal must be told the container that a pointer leads into.
    pub(super) fn resolved(&mut self, node: &Node, of: Reg, index: Reg) -> (Reg, Reg) {
        if !matches!(node.kind, Kind::Item(Form::Pointer | Form::Target))
            || self.journaling.is_none()
        {
            return (of, index);
        }
        let pair = (self.copy_of(of), self.copy_of(index));
        self.emit(Op::Resolve { at: pair.0 });
        pair
    }

    pub(super) fn read_item(&mut self, node: &Node, dst: Reg, taping: Taping) {
        let of = self.container(&node.parts[0], &node.parts[1..], taping);
        let is_list = matches!(node.kind, Kind::Item(Form::Array | Form::List | Form::Part));
        if let Some(near) = self.near(&node.parts[1]).filter(|_| is_list) {
            return self.get(node, of, near, dst, taping);
        }
        let index = self.off_tape(|this| this.operand_before(&node.parts[1], &node.parts[2..]));
        let (of, index) = self.resolved(node, of, index);
        self.get(node, of, Near { reg: index, offset: 0 }, dst, taping);
    }

    pub(super) fn get(&mut self, node: &Node, of: Reg, index: Near, dst: Reg, taping: Taping) {
        let Kind::Item(form) = node.kind else { return };
        let noted = self.noted_read(node, [of, index.reg, dst], taping);
        let short_cut = noted.and_then(|it| it.short_cut(index)).map(|op| self.emit(op));
        match (form, node.parts.get(2)) {
            (Form::Lookup, Some(default)) => {
                let default = self.untraced(|this| this.operand(default));
                self.apply_to("_get", dst, &[of, index.reg, default]);
            }
            (_, default) => {
                default.into_iter().for_each(|it| self.ensure(of, index.reg, it));
                self.emit(Op::At { dst, of, index, is_array: form == Form::Array });
            }
        }
        self.note_read(node, noted, index, dst, taping);
        self.code.land(short_cut);
    }

    /// Gives a key that a map lacks its default.
    fn ensure(&mut self, of: Reg, index: Reg, default: &Node) {
        let src = self.temporary();
        self.apply_to("_holds", src, &[of, index]);
        let skip = self.emit(Op::JumpIf { src, when: true, to: 0 });
        self.untraced(|this| this.value_to(default, src));
        self.emit(Op::SetAt { of, index, src, is_array: false });
        self.code.land([skip]);
    }
}
