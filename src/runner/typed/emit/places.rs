//! Reading and assigning variables, fields and items.

use super::super::checked::{Form, Kind, Node, Type, VariableId};
use super::expressions::assigns;
use super::{Emitter, Tracer};
use crate::code::{Constant, Near, Op, Reg};
use crate::journal::plan::{Note, Taping};
use crate::machine::Scalar;
use crate::operator::Operator;
use crate::value::Value;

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

    /// An index such as `i - 1`, which can be part of an instruction.
    fn near(&self, index: &Node) -> Option<Near> {
        let (
            Kind::Arithmetic(op @ (Operator::Add | Operator::Sub), Scalar::Whole(width)),
            [variable, distance],
        ) = (&index.kind, &index.parts[..])
        else {
            return None;
        };
        let distance = i8::try_from(distance.whole()?)
            .ok()
            .filter(|it| *it > 0 && width.is_signed && self.tracer != Tracer::Events)?;
        Some(Near {
            reg: self.register_of(variable)?,
            offset: if *op == Operator::Add { distance } else { -distance },
        })
    }

    /// The container of an item. On the tape, the cells on the way to it are read too.
    pub(super) fn container(&mut self, of: &Node, later: &[Node], taping: Taping) -> Reg {
        if !matches!(of.kind, Kind::Item(_)) || self.journaling.is_none() {
            return self.off_tape(|this| this.operand_before(of, later));
        }
        let dst = self.temporary();
        self.at(of, |this| {
            this.read_item(
                of,
                dst,
                if taping == Taping::Nothing { taping } else { Taping::OnTheWay },
            )
        });
        dst
    }

    /// The journal must be told the container that a pointer leads into.
    fn resolved(&mut self, node: &Node, of: Reg, index: Reg) -> (Reg, Reg) {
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

    fn get(&mut self, node: &Node, of: Reg, index: Near, dst: Reg, taping: Taping) {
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

    /// With `is_shielded`, nothing that is assigned later moves it.
    fn place(&mut self, node: &Node, is_shielded: bool) -> Place {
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

    fn load_place(&mut self, place: &Place, dst: Reg) {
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
        match self.frame.targets.last().cloned().expect("an update has a target") {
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

    fn store(&mut self, place: &Place, src: Reg, working: Option<Reg>) {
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
                self.at(node, |this| {
                    this.emit(Op::SetAt {
                        of,
                        index,
                        src,
                        is_array: matches!(node.kind, Kind::Item(Form::Array)),
                    })
                });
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

    /// Something that changes a place or a container. Its value goes to `dst`, if it is wanted.
    pub(super) fn change(&mut self, node: &Node, dst: Option<Reg>) {
        let is_noted = match (&node.kind, &node.parts[..]) {
            (Kind::Assign { .. }, [target, _]) => self.is_write(target),
            _ => true,
        };
        self.aside(is_noted, |this| match (&node.kind, &node.parts[..]) {
            (
                Kind::Assign { .. },
                [targets @ Node { kind: Kind::Tie, .. }, values @ Node { kind: Kind::Tuple, .. }],
            ) if dst.is_none_or(|_| node.ty == Type::Void) => {
                this.assign_each(&targets.parts, &values.parts);
                None
            }
            (&Kind::Assign { gives_old }, [target, value]) => {
                this.assign(target, value, dst, gives_old, is_noted)
            }
            (Kind::Add, [container, item]) => {
                let of = this
                    .untraced(|this| this.container(container, &node.parts[1..], Taping::Nothing));
                let (src, working) = this.worked_out(item, None, true);
                this.note_handed_on(item, src);
                this.note_addition(node, of, src, working);
                let dst = dst.unwrap_or_else(|| this.temporary());
                this.apply_to("_push", dst, &[of, src]);
                working
            }
            (Kind::Changing, [container, operation, key @ ..]) => {
                let before = this.before_change(container, key.first());
                let dst = dst.unwrap_or_else(|| this.temporary());
                this.value_to(operation, dst);
                this.note_change(container, before);
                None
            }
            (_, [first, second]) => {
                this.exchange(matches!(node.kind, Kind::Replace), first, second, dst)
            }
            _ => None,
        });
    }

    /// Returns the mark of the value's working.
    fn assign(
        &mut self,
        target: &Node,
        value: &Node,
        dst: Option<Reg>,
        gives_old: bool,
        is_noted: bool,
    ) -> Option<Reg> {
        let is_update = std::iter::successors(Some(value), |it| it.parts.first())
            .any(|it| matches!(it.kind, Kind::Current));
        // Java finds the place first, which shows only if one of them does something.
        let is_place_first =
            is_update || self.is_java() && !(value.is_repeatable() && target.is_repeatable());
        let early =
            is_place_first.then(|| self.untraced(|this| this.place(target, assigns(value))));
        if let (Some(dst), Some(place), true) = (dst, &early, gives_old) {
            self.at(target, |this| this.load_place(place, dst));
        }
        self.frame.targets.extend(early.clone());
        let writes_once = matches!(
            value.kind,
            Kind::Arithmetic(..) | Kind::Number(..) | Kind::Call(_) | Kind::Convert { .. }
        );
        let own = self.register_of(target).filter(|_| writes_once);
        let (mut src, working) = self.worked_out(value, own, is_noted);
        self.frame.targets.truncate(self.frame.targets.len() - usize::from(early.is_some()));
        if early.is_none() && assigns(target) {
            src = self.copy_of(src);
        }
        // Where rows are shared, the value may since have reached this one by another index.
        let is_reached_again = self.journaling.is_some()
            && self.is_java()
            && target.is_repeatable()
            && value.is_repeatable();
        let place = early
            .filter(|_| !is_reached_again)
            .unwrap_or_else(|| self.untraced(|this| this.place(target, false)));
        self.untraced(|this| this.store(&place, src, working));
        self.note_assignment(target, value, src, working);
        if let (Some(dst), false) = (dst, gives_old) {
            self.emit_move(dst, src);
        }
        working
    }

    /// `tie(a, b) = {x, y}`, where each write has a working of its own.
    fn assign_each(&mut self, targets: &[Node], values: &[Node]) {
        let mut worked = Vec::new();
        for value in values {
            let dst = self.temporary();
            worked.push(self.worked_out(value, Some(dst), true));
        }
        let places: Vec<Place> =
            targets.iter().map(|it| self.untraced(|this| this.place(it, true))).collect();
        for (target, value, place, (src, working)) in
            itertools::izip!(targets, values, places, worked)
        {
            self.untraced(|this| this.store(&place, src, working));
            self.note_assignment(target, value, src, working);
        }
    }

    /// An object of C++ stays where it is and takes new contents, so that references to it hold.
    fn exchange(
        &mut self,
        is_assignment: bool,
        first: &Node,
        second: &Node,
        dst: Option<Reg>,
    ) -> Option<Reg> {
        let (b, working) = match is_assignment {
            true => self.worked_out(second, None, true),
            false => (self.untraced(|this| this.operand(second)), None),
        };
        let (a, place) = self.untraced(|this| {
            let place = matches!(
                first.kind,
                Kind::Item(Form::Array | Form::List | Form::Pointer | Form::Map)
            )
            .then(|| this.place(first, false));
            let a = this.temporary();
            match &place {
                Some(place) => this.at(first, |this| this.load_place(place, a)),
                None => this.value_to(first, a),
            }
            (a, place)
        });
        if is_assignment && place.is_some() {
            self.note_handed_on(second, b);
        }
        let nothing = self.temporary();
        self.apply_to("_exchange", nothing, &[a, b]);
        self.note(Note::Swapped { a, b });
        if is_assignment {
            if let Some(Place::Item { node, of, index }) = &place {
                self.note_write(node, [*of, *index, a], working, false);
            }
            self.note_assignment(first, second, a, working);
        }
        dst.into_iter().for_each(|dst| self.emit_move(dst, a));
        working
    }
}
