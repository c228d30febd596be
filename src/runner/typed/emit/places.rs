//! Finds a variable, a field or an item, and then reads it or stores to it.

use super::{Emitter, Tracer};
use crate::code::{Near, Op, Reg};
use crate::journal::plan::Taping;
use crate::typed::checked::{Form, Kind, Node, VariableId};

/// A place whose containers and indices have been worked out.
#[derive(Clone)]
pub enum Place {
    Variable(VariableId),
    Field {
        of: Reg,
        position: u8,
    },
    Item {
        node: Node,
        of: Reg,
        index: Reg,
    },
    /// Of a pair or a string.
    Part {
        whole: Box<Place>,
        index: Reg,
    },
    Tie(Vec<Place>),
}

impl Emitter<'_> {
    fn zero(&mut self) -> Reg {
        let dst = self.temporary();
        self.emit(Op::Int { dst, value: 0 });
        dst
    }

    fn at_index(&mut self, dst: Reg, of: Reg, index: Reg) {
        self.emit(Op::At { dst, of, index: Near { reg: index, offset: 0 }, is_array: false });
    }

    pub(super) fn read(&mut self, node: &Node, dst: Reg) {
        match (&node.kind, &node.parts[..]) {
            (Kind::Item(_), _) => self.read_item(node, dst, Taping::Nothing),
            (&Kind::Field(position, _), [of]) => {
                let of = self.operand(of);
                self.emit(Op::Field { dst, of, position });
            }
            (Kind::Tie, parts) => {
                let first = self.in_a_row(parts);
                self.emit(Op::Tuple { dst, first, count: parts.len() as u8 });
            }
            _ => {
                let place = self.place(node, false);
                self.load_place(&place, dst);
            }
        }
    }

    /// With `is_shielded`, nothing that is assigned later moves it.
    pub(super) fn place(&mut self, node: &Node, is_shielded: bool) -> Place {
        let operand = |this: &mut Self, part: &Node| {
            if is_shielded { this.fresh(part) } else { this.operand(part) }
        };
        match (&node.kind, &node.parts[..]) {
            (Kind::Variable(id) | Kind::Held(id, _), _) => Place::Variable(*id),
            (&Kind::Field(position, _), [of]) => Place::Field { of: operand(self, of), position },
            (Kind::Item(Form::Part), [whole, index]) => Place::Part {
                whole: self.place(whole, is_shielded).into(),
                index: operand(self, index),
            },
            (Kind::Item(_), [of, index, ..]) => {
                let of = if is_shielded {
                    self.fresh(of)
                } else {
                    self.container(of, &node.parts[1..], Taping::Nothing)
                };
                let index = operand(self, index);
                let (of, index) = self.resolved(node, of, index);
                Place::Item { node: node.clone(), of, index }
            }
            (Kind::Block, [statements @ .., last]) => {
                self.within_expression(statements);
                self.place(last, is_shielded)
            }
            (_, parts) => Place::Tie(parts.iter().map(|it| self.place(it, true)).collect()),
        }
    }

    pub(super) fn load_place(&mut self, place: &Place, dst: Reg) {
        match place {
            &Place::Variable(id) => {
                self.load_holder(id, dst);
                if self.checked.variables[id].is_boxed() {
                    let zero = self.zero();
                    self.at_index(dst, dst, zero);
                } else if self.checked.variables[id].may_be_unset {
                    self.emit(Op::Check { src: dst });
                }
            }
            &Place::Field { of, position } => _ = self.emit(Op::Field { dst, of, position }),
            Place::Item { node, of, index } => {
                self.get(node, *of, Near { reg: *index, offset: 0 }, dst, Taping::Nothing)
            }
            Place::Part { whole, index } => {
                self.load_place(whole, dst);
                self.at_index(dst, dst, *index);
            }
            Place::Tie(_) => self.refuse("Reading this"),
        }
    }

    /// The value that the target of an update has.
    pub(super) fn read_target(&mut self, current: &Node, dst: Reg) {
        match self.frame.target.clone().expect("an update has a target") {
            Place::Item { node, of, index }
                if self.tracer == Tracer::Tape && current.role.is_some() =>
            {
                self.get(&node, of, Near { reg: index, offset: 0 }, dst, Taping::Operand);
            }
            place => {
                self.load_place(&place, dst);
                self.note_current(current, &place, dst);
            }
        }
    }

    pub(super) fn store(&mut self, place: &Place, src: Reg, working: Option<Reg>) {
        match place {
            &Place::Variable(id) if self.checked.variables[id].is_boxed() => {
                let (of, index) = (self.temporary(), self.zero());
                self.load_holder(id, of);
                self.emit(Op::SetAt { of, index, src, is_array: false });
            }
            &Place::Variable(id) => self.set_holder(id, src),
            &Place::Field { of, position } => _ = self.emit(Op::SetField { of, src, position }),
            &Place::Item { ref node, of, index } => {
                let short_cut = self.note_write(node, [of, index, src], working, true);
                let is_array = matches!(node.kind, Kind::Item(Form::Array));
                self.at(node, |this| this.emit(Op::SetAt { of, index, src, is_array }));
                self.code.land(short_cut);
            }
            Place::Part { whole, index } => {
                let new = self.temporary();
                self.load_place(whole, new);
                self.apply_to("_with_part", new, &[new, *index, src]);
                self.store(whole, new, working);
            }
            Place::Tie(places) => {
                for (position, place) in (0..).zip(places) {
                    let dst = self.temporary();
                    self.emit(Op::Int { dst, value: position });
                    self.at_index(dst, src, dst);
                    self.store(place, dst, working);
                }
            }
        }
    }
}
