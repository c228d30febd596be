//! Statements.

use ruff_python_ast::{Expr, Stmt, StmtFor, StmtIf, StmtWhile};

use super::Compiler;
use super::scope::LoopExits;
use crate::code::{Address, Op, Reg};
use crate::python::syntax::walk::branches;
use crate::trace::SiteRole;
use crate::value::Value;

impl Compiler<'_> {
    pub(super) fn block(&mut self, block: &[Stmt]) {
        self.note_block(block, |this, statement| {
            this.at(statement, |this| this.statement(statement))
        });
    }

    /// Compiles code that may be skipped, so that what it assigns is not sure to be assigned.
    pub(super) fn skippable(&mut self, compile: impl FnOnce(&mut Self)) {
        let bound: Vec<bool> = self.scope.locals.iter().map(|local| local.is_bound).collect();
        compile(self);
        for (local, is_bound) in self.scope.locals.iter_mut().zip(bound) {
            local.is_bound = is_bound;
        }
    }

    fn statement(&mut self, statement: &Stmt) {
        self.start_statement(statement);
        match statement {
            _ if self.type_alias(statement) || self.note_statement(statement) => {}
            Stmt::Expr(bare) if bare.value.is_literal_expr() => {}
            Stmt::Expr(bare) if bare.value.is_yield_from_expr() && self.scope.is_function => {
                bare.value.as_yield_from_expr().inspect(|each| self.yield_from(&each.value));
            }
            Stmt::Expr(bare) => drop(self.operand(&bare.value)),
            Stmt::Assign(assign) => self.assign(&assign.targets, &assign.value),
            Stmt::AnnAssign(assign) => {
                if let Some(value) = &assign.value {
                    self.assign(std::slice::from_ref(&assign.target), value);
                }
            }
            Stmt::AugAssign(update) => self.update(update),
            Stmt::Delete(delete) => delete.targets.iter().for_each(|target| self.delete(target)),
            Stmt::Return(_) if !self.scope.is_function => {
                self.reject("`return` is outside any function.");
            }
            Stmt::Return(result) => self.return_value(result.value.as_deref()),
            Stmt::If(choice) => self.if_statement(choice),
            Stmt::While(repeat) => self.while_loop(repeat),
            Stmt::For(each) => self.for_loop(each),
            Stmt::Break(_) | Stmt::Continue(_) => {
                let jump = self.jump();
                match self.scope.loops.last_mut() {
                    Some(exits) if statement.is_break_stmt() => exits.breaks.push(jump),
                    Some(exits) => exits.continues.push(jump),
                    None => self.reject("This is outside any loop."),
                }
            }
            Stmt::FunctionDef(def) => {
                let function = self.temporary();
                self.at(&def.name, |this| this.function(def, function));
                self.store_name(&def.name.id, function);
            }
            Stmt::ClassDef(class) => self.class(class),
            Stmt::Import(_) | Stmt::ImportFrom(_) => self.import(statement),
            Stmt::Assert(assert) => self.assert(assert),
            Stmt::Raise(raise) => self.raise(raise),
            Stmt::Nonlocal(_) if !self.scope.is_function => {
                self.reject("`nonlocal` is outside any function.");
            }
            Stmt::Pass(_) | Stmt::Global(_) | Stmt::Nonlocal(_) => {}
            Stmt::Try(attempt) => self.try_statement(attempt),
            Stmt::With(_) => self.refuse_when_run("`with`"),
            Stmt::Match(_) => self.refuse_when_run("`match`"),
            Stmt::TypeAlias(_) | Stmt::IpyEscapeCommand(_) => self.refuse("This statement"),
        }
    }

    pub(super) fn return_value(&mut self, value: Option<&Expr>) {
        self.enter(self.span, SiteRole::Return);
        let src = self.note_result(value).unwrap_or_else(|| self.operand_or_none(value));
        self.leave(src, true);
        self.emit(Op::Return { src });
        self.scope.departures += 1;
    }

    fn yield_from(&mut self, iterable: &Expr) {
        let at = self.consecutive([iterable]);
        self.reserve(2);
        self.emit(Op::StartLoop { at });
        let (src, start) = (self.temporary(), self.jump());
        let to = self.emit(Op::Yield { src });
        self.land([start]);
        self.emit(Op::Next { at, dst: src, to });
        self.scope.departures += 1;
    }

    pub(super) fn operand_or_none(&mut self, value: Option<&Expr>) -> Reg {
        if let Some(value) = value {
            return self.operand(value);
        }
        let none = self.temporary();
        self.load(Value::None, none);
        none
    }

    fn if_statement(&mut self, choice: &StmtIf) {
        let mut ends = Vec::new();
        for (position, (test, body)) in branches(choice).into_iter().enumerate() {
            let noted = test.and_then(|test| self.note_test(test));
            let skips = match test.map(|test| (test, self.memo_guard(test, body))) {
                _ if noted.is_some() => Vec::from_iter(noted),
                Some((test, None)) => {
                    self.start_clause(test, body);
                    self.jumps_if(test, false)
                }
                Some((_, Some(false))) => vec![self.jump()],
                None | Some((_, Some(true))) => Vec::new(),
            };
            self.skippable(|this| this.block(body));
            if noted.is_some() {
                self.note_otherwise();
            }
            if position < choice.elif_else_clauses.len() {
                ends.push(self.jump());
            }
            self.land(skips);
        }
        self.land(ends);
    }

    /// Compiles a loop's body, and returns its `break`s.
    fn loop_body(&mut self, body: &[Stmt]) -> Vec<Address> {
        self.scope.loops.push(LoopExits::default());
        self.skippable(|this| this.block(body));
        let exits = self.scope.loops.pop().unwrap_or_default();
        self.land(exits.continues);
        exits.breaks
    }

    fn while_loop(&mut self, repeat: &StmtWhile) {
        let breaks = self.note_loop(&repeat.test, None, |this| {
            let (noted, to) = (this.noted_loop(), this.here());
            let ends = this.jumps_if(&repeat.test, false);
            if let Some(id) = noted {
                this.emit(Op::Pass { id, counter: None });
            }
            let breaks = this.loop_body(&repeat.body);
            this.emit(Op::Loop { to });
            this.land(ends);
            breaks
        });
        self.skippable(|this| this.block(&repeat.orelse));
        self.land(breaks);
    }

    fn for_loop(&mut self, each: &StmtFor) {
        if each.is_async {
            self.refuse("`async`");
        }
        let source = self.loop_source(&each.iter);
        let mut breaks = Vec::new();
        let body = &mut |this: &mut Self| breaks = this.loop_body(&each.body);
        self.note_loop(&each.iter, Some(&each.target), |this| {
            this.skippable(|this| this.each(source, [&each.target, &each.iter], body));
        });
        self.skippable(|this| this.block(&each.orelse));
        self.land(breaks);
    }
}
