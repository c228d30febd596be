//! Adds the instructions that note how a value is worked out, for a call's events or for the tape.

use dp::{Combine, Span};
use itertools::Itertools;

use super::{Emitter, Tracer};
use crate::code::{Op, Reg};
use crate::journal::plan::Taping;
use crate::operator::Predicate;
use crate::trace::{Site, SiteRole};
use crate::typed::checked::{Form, Kind, Node, Type};

pub fn is_container(ty: &Type) -> bool {
    matches!(ty, Type::Array(_) | Type::Pointer(_) | Type::Class(..))
}

impl Emitter<'_> {
    pub(super) fn untraced<T>(&mut self, emit: impl FnOnce(&mut Self) -> T) -> T {
        let tracer = std::mem::replace(&mut self.tracer, Tracer::Nothing);
        let result = emit(self);
        self.tracer = tracer;
        result
    }

    /// Emits something that a call's events have, but the tape does not.
    pub(super) fn off_tape<T>(&mut self, emit: impl FnOnce(&mut Self) -> T) -> T {
        if self.tracer == Tracer::Tape { self.untraced(emit) } else { emit(self) }
    }

    /// Says whether anything is being traced.
    pub(super) fn enter(&mut self, span: Span, role: SiteRole) -> bool {
        let op = match self.tracer {
            Tracer::Nothing => return false,
            Tracer::Events => Op::Enter { site: self.event_site(span, role) },
            Tracer::Tape => Op::Open { site: self.tape_site(span, role) },
        };
        self.emit(op);
        true
    }

    pub(super) fn leave(&mut self, src: Reg) {
        self.emit(if self.tracer == Tracer::Tape { Op::Close { src } } else { Op::Leave { src } });
    }

    fn event_site(&mut self, span: Span, role: SiteRole) -> u32 {
        self.code.sites.push(Site { span, role });
        self.code.sites.len() as u32 - 1
    }

    /// Whether a node has a place of its own in what is being traced.
    fn is_shown(&self, node: &Node) -> bool {
        let is_name = matches!(node.kind, Kind::Variable(_) | Kind::Held(..) | Kind::Field(..));
        let has_no_value = is_name && is_container(&node.ty) || matches!(node.ty, Type::Pointer(_));
        node.role.is_some() && !(self.tracer == Tracer::Tape && has_no_value)
    }

    /// Notes the working-out of a node, which `emit` puts in `dst`.
    pub(super) fn traced(&mut self, node: &Node, dst: Reg, emit: impl FnOnce(&mut Self)) {
        let Some(role) = node.role.filter(|_| self.tracer != Tracer::Nothing) else {
            return emit(self);
        };
        let is_leaf = matches!(role, SiteRole::Place | SiteRole::Other | SiteRole::Implied)
            || matches!(node.kind, Kind::Length);
        let role = match (&node.kind, self.tracer) {
            _ if !self.is_shown(node) => return self.untraced(emit),
            (Kind::Item(_), Tracer::Tape) => return self.read_item(node, dst, Taping::Operand),
            (Kind::Current, Tracer::Tape) => return emit(self),
            (_, Tracer::Tape) if is_leaf => {
                self.untraced(emit);
                return self.note_operand(node, dst);
            }
            (Kind::Assign | Kind::Update { .. } | Kind::Replace, Tracer::Tape)
            | (Kind::Fold, Tracer::Events) => SiteRole::Call,
            (Kind::Call(name), Tracer::Events) if self.is_table_call(name, node) => SiteRole::Read,
            _ => role,
        };
        self.enter(node.span, role);
        emit(self);
        self.leave(dst);
    }

    /// In the table's copy. A lambda has no name but the one that it is called by.
    fn is_table_call(&self, name: &str, call: &Node) -> bool {
        let own = &self.checked.routines[self.frame.routine];
        match call.parts[0].kind {
            Kind::Routine(callee) => callee == self.frame.routine,
            _ => {
                own.function.name.is_empty()
                    && !name.is_empty()
                    && call.parts.len() == own.parameters.len() + 1
            }
        }
    }

    /// Works a value out as one traced expression. Returns its register, and any mark of its working.
    pub(super) fn worked_out(
        &mut self,
        value: &Node,
        dst: Option<Reg>,
        is_noted: bool,
    ) -> (Reg, Option<Reg>) {
        let outer = self.tracer;
        let working = if is_noted { self.start_working() } else { None };
        if outer != Tracer::Events {
            self.tracer = if working.is_some() { Tracer::Tape } else { Tracer::Nothing };
        }
        let is_wrapped = !self.is_shown(value.written()) && self.enter(value.span, SiteRole::Call);
        let src = match dst {
            Some(dst) => (self.value_to(value, dst), dst).1,
            None => self.operand(value),
        };
        is_wrapped.then(|| self.leave(src));
        working.inspect(|_| self.journal_frame(|frame| frame.workings -= 1));
        self.tracer = outer;
        (src, working)
    }

    pub(super) fn as_test(&mut self, test: &Node) -> Reg {
        // `if (dp[i])` tests the number itself, and not what it becomes.
        self.enter(test.span, SiteRole::Test);
        let is_wrapped = !self.is_shown(test.written()) && self.enter(test.span, SiteRole::Call);
        let src = self.operand(test);
        is_wrapped.then(|| self.leave(src));
        self.leave(src);
        src
    }

    /// Tells a call's events that these places now hold what was worked out last.
    pub(super) fn assigned(&mut self, spans: Vec<Span>) {
        let source = self.source;
        for span in spans.into_iter().unique_by(|it| it.text(source)) {
            let site = self.event_site(span, SiteRole::Place);
            self.emit(Op::Assigned { back: 1, site });
        }
    }

    /// Each way in which the routine writes a target: `memo.put(k, v)` is read as `memo.get(k)`.
    pub(super) fn spellings(&self, target: &Node) -> Vec<Span> {
        let key = |node: &Node| match (&node.kind, &node.parts[..]) {
            (Kind::Item(form), [of, index, ..]) if *form != Form::Target => {
                Some([of, index].map(|it| self.text(it.written().span).replace(' ', "")))
            }
            _ => None,
        };
        let (own, body) = (key(target), self.frame.body.iter().flat_map(|it| it.all()));
        let is_same = |other: &Node| match (&target.kind, &other.kind) {
            (Kind::Variable(own), Kind::Variable(other)) => own == other,
            _ => own.is_some() && key(other) == own,
        };
        let others = body.filter(|it| it.role.is_some() && is_same(it));
        target.role.map(|_| target.span).into_iter().chain(others.map(|it| it.span)).collect()
    }

    /// The test of `if (x < best) best = x;`, marked to mean `best = min(best, x)`.
    pub(super) fn as_contest(&self, test: &Node, body: &Node) -> Option<Node> {
        let mut test = (self.tracer == Tracer::Events).then(|| test.clone())?;
        let last = if matches!(test.kind, Kind::Logic { is_or: false }) {
            &mut test.parts[1]
        } else {
            &mut test
        };
        let (Kind::Compare(op), [left, right], Some(_)) = (&last.kind, &last.parts[..], last.role)
        else {
            return None;
        };
        let is_left_less = match op {
            Predicate::Lt | Predicate::LtE => true,
            Predicate::Gt | Predicate::GtE => false,
            _ => return None,
        };
        let letters = |node: &Node| self.text(node.written().span).replace(' ', "");
        let statements = body
            .parts
            .iter()
            .filter(|it| matches!(it.kind, Kind::Do { .. }))
            .flat_map(|it| &it.parts);
        let is_best_first =
            statements.filter(|it| matches!(it.kind, Kind::Assign)).find_map(|it| {
                let pair = [letters(&it.parts[0]), letters(&it.parts[1])];
                [true, false].into_iter().find(|is_first| {
                    pair == if *is_first { [left, right] } else { [right, left] }.map(letters)
                })
            })?;
        let combine = if is_best_first == is_left_less { Combine::Max } else { Combine::Min };
        last.role = Some(SiteRole::Contest { combine, is_best_first });
        Some(test)
    }
}
