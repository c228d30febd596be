//! Notes where the run is: its calls, its tests and the passes of its loops.

use dp::Span;
use dp::writes::LoopRecord;
use ruff_python_ast::{Expr, Stmt};
use ruff_text_size::Ranged;

use super::survey::{Chain, method_call, plain_call};
use super::{Compiler, Frame, Guard};
use crate::code::{Address, Op, Proto, Reg};
use crate::journal::plan::{Note, PlacedSite, Taping};
use crate::python::compile::expression::small_literal;
use crate::python::syntax::walk::{Search, span_of};
use crate::trace::{Site, SiteRole};

/// Each test takes a register, so a long run of `elif`s notes only its first.
const MOST_GUARDS: usize = 12;

/// A loop's variable that takes the items of a table in turn.
pub struct Visit<'e> {
    variable: &'e Expr,
    container: &'e Expr,
    of: Reg,
    /// The variable that takes each key, or else a register that counts.
    index: Result<&'e Expr, Reg>,
}

impl Compiler<'_> {
    /// Called once the function's locals are declared. `has_statements` is false for a lambda.
    pub fn open_frame(&mut self, proto: &Proto, has_statements: bool) {
        let is_off_tape = !has_statements || self.scope.bindings.has_yield;
        let Some(journaling) = &mut self.journaling else { return };
        let id = self.span.start as u32;
        let is_setter = journaling.survey.setters.iter().any(|setter| setter.id == id);
        let function = Some(id);
        journaling.frames.push(Frame { function, is_off_tape, is_setter, ..Frame::default() });
        for parameter in &proto.parameters {
            if !is_setter && self.journaling().survey.variables.contains(parameter) {
                let name = self.variable_named(parameter).name;
                self.note(Note::Forget { name });
            }
        }
        if !is_off_tape {
            let dst = self.temporary();
            self.note(Note::Call { dst });
            self.frame().call = Some(dst);
        }
    }

    pub fn close_frame(&mut self) {
        self.journaling.as_mut().map(|journaling| journaling.frames.pop());
    }

    /// Works out what a function or the program returns, if that is noted.
    pub fn note_result(&mut self, value: Option<&Expr>) -> Option<Reg> {
        self.journaling.as_ref()?;
        let worked = value.map(|value| self.note_printing(value));
        let working = worked.and_then(|(_, working)| working);
        match (self.frame().call, working) {
            (Some(call), _) => self.note(Note::Return { call, working }),
            (None, Some(working)) => self.note(Note::Result { working }),
            (None, None) => {}
        }
        Some(worked?.0)
    }

    /// Compiles the statements of a block. After `if …: continue`, the rest stand under that test.
    pub fn note_block(&mut self, block: &[Stmt], compile: impl Fn(&mut Self, &Stmt)) {
        let (guards, free) = (self.guard_count(), self.scope.free);
        for statement in block {
            let is_skip = statement.as_if_stmt().is_some_and(|it| {
                it.elif_else_clauses.is_empty() && matches!(it.body[..], [Stmt::Continue(_)])
            });
            let (before, lasts) = (self.guard_count(), is_skip && self.guard_count() < MOST_GUARDS);
            if lasts && self.journaling.is_some() {
                self.frame().lasting_test = Some(self.temporary());
            }
            compile(self, statement);
            if !lasts {
                self.drop_guards(before);
            }
        }
        self.drop_guards(guards);
        self.scope.free = free;
    }

    fn guard_count(&self) -> usize {
        self.journaling.as_ref().and_then(|it| it.frames.last()).map_or(0, |it| it.guards.len())
    }

    fn drop_guards(&mut self, kept: usize) {
        if self.journaling.is_some() {
            self.frame().guards.truncate(kept);
        }
    }

    /// Compiles an `if`'s test, if it is noted. Returns the jump that skips the body.
    pub fn note_test(&mut self, test: &Expr) -> Option<Address> {
        self.journaling.as_ref()?;
        let lasting = self.frame().lasting_test.take();
        if self.frame().is_off_tape
            || self.guard_count() >= MOST_GUARDS
            || test.mentions(|name| name == "__name__")
        {
            return None;
        }
        let dst = lasting.unwrap_or_else(|| self.temporary());
        self.emit(Op::Mark { dst });
        let skip = self.at(test, |this| {
            let src = this.taped(|this| this.consecutive([test]));
            this.emit(Op::JumpIf { src, when: false, to: 0 })
        });
        let frame = self.frame();
        let loops = (!test.has(Expr::is_subscript_expr)).then_some(frame.loops.len());
        frame.guards.push(Guard { test: dst, is_met: true, loops });
        Some(skip)
    }

    /// What follows is reached only if the last noted test failed.
    pub fn note_otherwise(&mut self) {
        if let Some(guard) = self.frame().guards.last_mut() {
            guard.is_met = false;
        }
    }

    /// Compiles a loop statement, whose first line ends with `head`. A `while` has no counter.
    pub fn note_loop<T>(
        &mut self,
        head: &Expr,
        counter: Option<&Expr>,
        compile: impl FnOnce(&mut Self) -> T,
    ) -> T {
        if self.journaling.is_none() {
            return compile(self);
        }
        let (id, header) =
            (self.code.plan.loops.len(), Span { end: head.end().into(), ..self.span });
        let text = counter.map(|it| self.module.text(it).into()).unwrap_or_default();
        let is_counting = dp::text::words(header.text(&self.module.source))
            .any(|word| matches!(word, "range" | "enumerate" | "while"));
        let record = LoopRecord { header, counter: text, is_counting, ..LoopRecord::default() };
        self.code.plan.loops.push(record);
        self.note(Note::StartLoop { id: id as u32 });
        let frame = self.frame();
        (frame.statement, frame.next_loop) = (header, Some(id as u32));
        frame.loops.push((id, counter.is_none()));
        let result = compile(self);
        self.frame().loops.pop();
        result
    }

    /// The loop statement whose turns are compiled next. A comprehension is none.
    pub fn noted_loop(&mut self) -> Option<u32> {
        self.journaling.as_mut()?.frames.last_mut()?.next_loop.take()
    }

    /// Before a loop: finds its variables that take a table's items, and gets hold of the tables.
    pub fn start_visits<'e>(
        &mut self,
        target: &'e Expr,
        iterable: &'e Expr,
        is_statement: bool,
    ) -> Vec<Visit<'e>> {
        let is_taped = self.tracing.is_some() || is_statement;
        if self.journaling.is_none() || self.frame().is_off_tape || !is_taped {
            return Vec::new();
        }
        let sources = visited(target, iterable);
        sources
            .into_iter()
            .filter_map(|(variable, container, key)| self.start_visit(variable, container, key))
            .collect()
    }

    fn start_visit<'e>(
        &mut self,
        variable: &'e Expr,
        container: &'e Expr,
        key: Result<&'e Expr, i32>,
    ) -> Option<Visit<'e>> {
        let Chain { root, levels } = Chain::repeatable(container)?;
        let is_shadowed = |name: &str| {
            self.scope.local(name).is_some_and(|it| {
                self.scope.locals[it].is_loop_variable && !self.scope.locals[it].is_bound
            })
        };
        let is_table = self.journaling.as_ref()?.survey.is_changing(self.module.text(root));
        if !is_table || !variable.is_name_expr() || container.mentions(is_shadowed) {
            return None;
        }
        let reached = self.reach(root, &levels);
        let of = self.copy_of(reached);
        let index = key.map_err(|first| {
            let dst = self.temporary();
            self.emit(Op::Int { dst, value: first - 1 });
            dst
        });
        let text = self.module.text(variable).into();
        self.journaling().survey.variables.insert(text);
        Some(Visit { variable, container, of, index })
    }

    /// At the start of a turn: notes each visit as if it were `variable = container[index]`.
    pub fn note_visit(&mut self, &Visit { variable, container, of, index }: &Visit) {
        let Some(Chain { root, levels }) = Chain::of(container) else { return };
        let (call, working) = (self.temporary(), self.temporary());
        let src = self.untraced(|this| this.operand(variable));
        let index = match index {
            Ok(key) => self.untraced(|this| this.operand(key)),
            Err(count) => {
                self.emit(Op::AddInt { dst: count, a: count, value: 1 });
                count
            }
        };
        let level = levels.len() + 1;
        let Some(access) = self.access(root, level, [of, index, src]) else { return };
        let site = Site { span: span_of(variable), role: SiteRole::Place };
        let site = self.code.plan.add_site(PlacedSite {
            site,
            name: Some(access.name),
            level,
            index: site.span,
        });
        let (name, writing) = (
            self.variable_named(self.module.text(variable)).name,
            self.writing(variable, None, Some(working)),
        );
        // As a call, it is no part of a comprehension that it stands in.
        self.note(Note::Call { dst: call });
        self.emit(Op::Mark { dst: working });
        self.note(Note::ReadIfHeld { access, site, taping: Taping::Operand });
        self.note(Note::Return { call, working: None });
        self.note(Note::WriteVariable { name, src, writing });
    }
}

/// Each variable of a loop that takes a container's items: with the variable for their keys, or else
/// the position of the first.
fn visited<'e>(
    target: &'e Expr,
    iterable: &'e Expr,
) -> Vec<(&'e Expr, &'e Expr, Result<&'e Expr, i32>)> {
    let parts = target.as_tuple_expr().map_or(&[][..], |it| &it.elts);
    match (method_call(iterable), plain_call(iterable), parts) {
        (Some((map, "items", [])), _, [key, value]) if key.is_name_expr() => {
            vec![(value, map, Ok(key))]
        }
        (Some((original, "copy", [])), ..) => visited(target, original),
        (_, Some(("list" | "tuple", [original])), _) => visited(target, original),
        (_, Some(("enumerate", [original, ..])), [_, item]) => visited(item, original),
        (_, Some(("zip", lists)), _) if lists.len() == parts.len() => {
            parts.iter().zip(lists).flat_map(|(item, list)| visited(item, list)).collect()
        }
        _ => {
            let slice = iterable
                .as_subscript_expr()
                .and_then(|it| Some((&*it.value, it.slice.as_slice_expr()?)));
            let Some((list, slice)) = slice else { return vec![(target, iterable, Err(0))] };
            let first = slice
                .lower
                .as_deref()
                .map_or(Some(0), small_literal)
                .filter(|first| *first >= 0 && slice.step.is_none());
            first.map(|first| (target, list, Err(first))).into_iter().collect()
        }
    }
}
