//! Where a variable is kept: in a register, among a lambda's captures, or in a slot.

use super::Emitter;
use crate::code::{Constant, Op, Reg};
use crate::typed::checked::{Kind, Node, VariableId};
use crate::value::Value;

impl Emitter<'_> {
    /// The register of a variable that can be read and written where it is.
    pub(super) fn register_of(&self, node: &Node) -> Option<Reg> {
        let (Kind::Variable(id) | Kind::Held(id, _)) = node.kind else { return None };
        self.frame.registers.get(&id).copied().filter(|_| !self.checked.variables[id].is_boxed())
    }

    pub(super) fn check_set(&mut self, node: &Node, src: Reg) {
        if matches!(node.kind, Kind::Variable(id) if self.checked.variables[id].may_be_unset) {
            self.emit(Op::Check { src });
        }
    }

    pub(super) fn global_slot(&mut self, id: VariableId) -> u32 {
        self.slot(format!("variable {id}"), |_| Constant::Value(Value::None))
    }

    /// A variable's value, or its box if it has one.
    pub(super) fn load_holder(&mut self, id: VariableId, dst: Reg) {
        if let Some(&src) = self.frame.registers.get(&id) {
            self.emit_move(dst, src);
        } else if let Some(index) = self.frame.captures.iter().position(|it| *it == id) {
            self.emit(Op::Captured { dst, index: index as u32 });
        } else if self.checked.variables[id].owner.is_none() {
            let slot = self.global_slot(id);
            self.emit(Op::Global { dst, slot });
        } else {
            self.refuse("Reaching a local variable from here");
        }
    }

    pub(super) fn set_holder(&mut self, id: VariableId, src: Reg) {
        if let Some(&dst) = self.frame.registers.get(&id) {
            self.emit_move(dst, src);
        } else if self.checked.variables[id].owner.is_none() {
            let slot = self.global_slot(id);
            self.emit(Op::SetGlobal { src, is_shared: true, slot });
        } else {
            self.refuse("Changing a local variable from here");
        }
    }
}
