//! Functions and lambdas.

use std::rc::Rc;

use itertools::Itertools;

use super::{Emitter, Frame};
use crate::code::{Capture, Constant, Op, Proto, Reg};
use crate::typed::checked::{Kind, Node, RoutineId, VariableId};
use crate::value::Value;

impl Emitter<'_> {
    /// A new prototype, whose instructions will follow.
    pub(super) fn want(&mut self, routine: RoutineId) -> u32 {
        self.code.protos.push(Proto { is_table: self.table == Some(routine), ..Proto::default() });
        self.wanted.push((self.code.protos.len() as u32 - 1, routine));
        self.code.protos.len() as u32 - 1
    }

    pub(super) fn load_routine(&mut self, routine: RoutineId, dst: Reg) {
        let made = |this: &mut Self| Constant::Function {
            proto: this.want(routine),
            defaults: Vec::new(),
        };
        let slot = self.slot(format!("routine {routine}"), made);
        self.emit(Op::Global { dst, slot });
    }

    /// It takes a copy of each variable that it captures. One that may change is in a box.
    pub(super) fn closure(&mut self, closure: usize, dst: Reg) {
        let Some(routine) = self.checked.closures[closure] else {
            return self.load(Constant::Value(Value::Unbound), dst);
        };
        let (proto, captured) = (self.want(routine), self.captures_of(routine));
        if self.table == Some(routine) {
            self.code.table_captures = vec![String::new(); captured.len()];
        }
        let capture = |id: &VariableId| match self.frame.captures.iter().position(|it| it == id) {
            Some(index) => Some(Capture::Captured(index as u32)),
            None => self.frame.registers.get(id).copied().map(Capture::Register),
        };
        match captured.iter().map(capture).collect() {
            Some(captures) => self.code.protos[proto as usize].captures = captures,
            None => self.refuse("Reaching a local variable from here"),
        }
        self.emit(Op::Function { dst, defaults: 0, proto });
    }

    /// The variables of outer functions that a routine or its lambdas use.
    fn captures_of(&self, routine: RoutineId) -> Vec<VariableId> {
        let (mut routines, mut used) = (vec![routine], Vec::new());
        for next in 0.. {
            let Some(body) =
                routines.get(next).and_then(|it| self.checked.routines[*it].body.as_ref())
            else {
                break;
            };
            for node in body.all() {
                match node.kind {
                    Kind::Variable(id) | Kind::Held(id, _) | Kind::Address(id) => used.push(id),
                    Kind::Closure(id) => routines
                        .extend(self.checked.closures[id].filter(|it| !routines.contains(it))),
                    _ => {}
                }
            }
        }
        let is_outer = |id: &VariableId| {
            self.checked.variables[*id].owner.is_some_and(|it| !routines.contains(&it))
        };
        used.into_iter().filter(is_outer).unique().collect()
    }

    pub(super) fn routine(&mut self, proto: u32, id: RoutineId, other_body: Option<Rc<Node>>) {
        let routine = &self.checked.routines[id];
        let Some(body) = other_body.or(routine.body.clone()) else { return };
        let is_lambda = self.checked.closures.contains(&Some(id));
        let captures = if is_lambda { self.captures_of(id) } else { Vec::new() };
        self.frame =
            Frame { routine: id, body: Some(Rc::clone(&body)), captures, ..Frame::default() };
        self.span = body.span;
        let entry = self.code.end();
        for &parameter in &routine.parameters {
            let reg = self.temporary();
            self.frame.registers.insert(parameter, reg);
            if self.checked.variables[parameter].is_boxed() {
                self.emit(Op::List { dst: reg, first: reg, count: 1 });
            }
        }
        // What a library does on its own is no step of the program's.
        let paused = self.journaling.take_if(|_| routine.is_library);
        self.open_frame();
        self.statement(&body);
        self.journaling = self.journaling.take().or(paused);

        let parameters = routine
            .parameters
            .iter()
            .map(|it| self.checked.variables[*it].name.to_string())
            .collect_vec();
        let length = self.code.end() - entry;
        let proto = &mut self.code.protos[proto as usize];
        (proto.name, proto.entry, proto.length) =
            (routine.function.name.to_string(), entry, length);
        (proto.positional, proto.parameters) = (parameters.len(), parameters);
        (proto.registers, proto.handlers) =
            (self.frame.most, std::mem::take(&mut self.frame.handlers));
    }
}
