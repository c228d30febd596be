//! Notes where the run is: its calls, its tests and the passes of its loops.

use dp::writes::LoopRecord;

use super::{Frame, Guard};
use crate::code::{Address, Op, Reg};
use crate::journal::plan::Note;
use crate::operator::{Operator, Predicate};
use crate::typed::checked::{Kind, Node};
use crate::typed::emit::{Emitter, Tracer};

/// A write is explained with at most so many of the tests around it.
const MOST_TESTS: usize = 3;

/// Each test takes a register, so a long run of them notes only its first.
const MOST_GUARDS: usize = 12;

impl Emitter<'_> {
    pub fn open_frame(&mut self) {
        self.journal_frame(|frame| *frame = Frame::default());
        if self.journaling.is_none() {
            return;
        }
        for &id in &self.checked.routines[self.frame.routine].parameters {
            self.forget(id);
        }
        let dst = self.temporary();
        self.note(Note::Call { dst });
        self.journal_frame(|frame| frame.call = Some(dst));
    }

    pub fn note_return(&mut self, working: Option<Reg>) {
        if let Some(call) = self.noting().and_then(|it| it.call) {
            self.note(Note::Return { call, working });
        }
    }

    /// Within an expanded function, a write belongs to the statement that calls that.
    pub fn start_statement(&mut self, node: &Node) {
        self.journal_frame(|frame| {
            if frame.expressions == 0
                && !frame.is_in_opening
                && matches!(
                    node.kind,
                    Kind::Let(_) | Kind::Do { .. } | Kind::Return | Kind::If | Kind::Loop { .. }
                )
            {
                frame.statement =
                    if matches!(node.kind, Kind::If) { node.parts[0].span } else { node.span };
            }
        });
    }

    /// Marks the tape, and notes the tests that what follows stands under.
    pub fn start_working(&mut self) -> Option<Reg> {
        let Frame { guards, loops, .. } = self.noting()?;
        let is_near = |guard: &&Guard| guard.loops.is_none_or(|count| count == loops.len());
        let nearest: Vec<Guard> =
            guards.iter().filter(is_near).rev().take(MOST_TESTS).copied().collect();
        let dst = self.temporary();
        self.emit(Op::Mark { dst });
        for Guard { test, is_met, .. } in nearest.into_iter().rev() {
            self.emit(Op::Under { test, is_met });
        }
        self.journal_frame(|frame| frame.workings += 1);
        Some(dst)
    }

    /// Emits a write that may be within another's working. That steps over it, as over a call.
    pub fn aside(&mut self, is_noted: bool, emit: impl FnOnce(&mut Self) -> Option<Reg>) {
        let call =
            self.noting().is_some_and(|it| is_noted && it.workings > 0).then(|| self.temporary());
        call.inspect(|&dst| self.note(Note::Call { dst }));
        let working = self.off_tape(emit);
        call.inspect(|&call| self.note(Note::Return { call, working }));
    }

    pub fn note_printing(&mut self, value: &Node) {
        let call = self.span;
        self.aside(true, |this| {
            let working = this.worked_out(value, None, true).1?;
            this.note(Note::Printed { working, call });
            None
        });
    }

    pub fn guard_count(&self) -> usize {
        self.noting().map_or(0, |it| it.guards.len())
    }

    pub fn drop_guards(&mut self, kept: usize) {
        self.journal_frame(|frame| frame.guards.truncate(kept));
    }

    /// After `if (…) continue;`, the rest of a block stands under that test. Says whether this is one.
    pub fn keep_test(&mut self, statement: &Node) -> bool {
        let (Kind::If, [test, then]) = (&statement.kind, &statement.parts[..]) else {
            return false;
        };
        let is_skip = matches!(then.parts[..], [Node { kind: Kind::Goto(_), .. }]);
        let lasts = is_skip && self.notes_test(test);
        if lasts {
            let test = self.temporary();
            self.journal_frame(|frame| frame.lasting_test = Some(test));
        }
        lasts
    }

    fn notes_test(&self, test: &Node) -> bool {
        let is_written = test.written().role.is_some();
        self.noting()
            .is_some_and(|it| it.workings == 0 && it.guards.len() < MOST_GUARDS && is_written)
    }

    /// Emits an `if`'s test, if it is noted. Returns the jump that skips the body.
    pub fn note_test(&mut self, test: &Node) -> Option<Address> {
        let lasting = self.journaling.as_mut()?.frame.lasting_test.take();
        if !self.notes_test(test) {
            return None;
        }
        let dst = lasting.unwrap_or_else(|| self.temporary());
        self.emit(Op::Mark { dst });
        let tracer = std::mem::replace(&mut self.tracer, Tracer::Tape);
        self.journal_frame(|frame| frame.workings += 1);
        let src = self.at(test, |this| this.operand(test));
        self.tracer = tracer;
        self.journal_frame(|frame| {
            let loops = (!test.has(|it| matches!(it, Kind::Item(_) | Kind::Contains)))
                .then_some(frame.loops.len());
            frame.workings -= 1;
            frame.guards.push(Guard { test: dst, is_met: true, loops });
        });
        Some(self.emit(Op::JumpIf { src, when: false, to: 0 }))
    }

    /// What follows is reached only if the last noted test failed.
    pub fn note_otherwise(&mut self) {
        self.journal_frame(|frame| {
            frame.guards.last_mut().into_iter().for_each(|it| it.is_met = false)
        });
    }

    pub fn start_loop(&mut self, node: &Node) -> Option<u32> {
        let Kind::Loop { counter, .. } = &node.kind else { return None };
        let (id, header) = (self.noting().map(|_| self.code.plan.loops.len())?, node.span);
        let is_stepped = |it: &Node| matches!(it.kind, Kind::Variable(id) if self.checked.variables[id].is_counter);
        let is_counting = counter.is_none() || node.parts[1].parts.last().is_some_and(is_stepped);
        let counter = counter.as_deref().unwrap_or_default().into();
        self.code.plan.loops.push(LoopRecord {
            header,
            counter,
            is_counting,
            ..LoopRecord::default()
        });
        self.note(Note::StartLoop { id: id as u32 });
        self.journal_frame(|frame| {
            frame.loops.push((id, !is_bounded(&node.parts[0], &node.parts[3])))
        });
        Some(id as u32)
    }

    /// What binds the variables of a turn.
    pub fn within_opening(&mut self, bindings: &[Node]) {
        self.journal_frame(|frame| frame.is_in_opening = true);
        self.statements(bindings);
        self.journal_frame(|frame| frame.is_in_opening = false);
    }

    pub fn note_pass(&mut self, id: u32, counter: &Node) {
        let free = self.frame.free;
        let counter = counter.is_place().then(|| {
            self.register_of(counter).unwrap_or_else(|| self.untraced(|this| this.fresh(counter)))
        });
        self.emit(Op::Pass { id, counter });
        self.frame.free = free;
    }
}

/// Whether a loop's step moves a variable towards a bound that its test has.
fn is_bounded(test: &Node, step: &Node) -> bool {
    let goes = |side: &Node, op: Operator| {
        step.all().any(|it| match (&it.kind, &it.parts[..]) {
            (Kind::Assign | Kind::Update { .. }, [Node { kind: Kind::Variable(id), .. }, new]) => {
                new.all().any(|it| matches!(it.kind, Kind::Arithmetic(own, _) if own == op))
                    && side.all().any(|it| matches!(it.kind, Kind::Variable(own) if own == *id))
            }
            _ => false,
        })
    };
    test.all().any(|it| match (&it.kind, &it.parts[..]) {
        (Kind::Compare(Predicate::Lt | Predicate::LtE), [less, more])
        | (Kind::Compare(Predicate::Gt | Predicate::GtE), [more, less]) => {
            goes(less, Operator::Add) || goes(more, Operator::Sub)
        }
        _ => false,
    })
}
