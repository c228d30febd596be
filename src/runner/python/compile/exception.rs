//! `try`, `raise` and `assert`. The classes of exceptions are known as the program is compiled.

use ruff_python_ast::{ExceptHandler, Expr, Stmt, StmtAssert, StmtRaise, StmtTry};

use super::Compiler;
use crate::code::{Handler, Op, Reg};
use crate::python::library::{EXCEPTIONS, exceptions_under};
use crate::python::syntax::walk::Search;
use crate::python::text::is_among;
use crate::value::Value;

impl Compiler<'_> {
    pub(super) fn try_statement(&mut self, attempt: &StmtTry) {
        if attempt.is_star {
            return self.refuse_when_run("`except*`");
        }
        if let Some(miss) = self.memo_miss(attempt) {
            return self.block(miss);
        }
        if attempt.finalbody.is_empty() {
            return self.try_except(attempt);
        }
        self.finally(&mut |this| this.try_except(attempt), &attempt.finalbody);
    }

    /// When a hand-written memo is ignored: what `try: return memo[i]` does for a key that it lacks.
    fn memo_miss<'s>(&self, attempt: &'s StmtTry) -> Option<&'s [Stmt]> {
        let memo = self.tracing.as_ref()?.memo.as_ref()?;
        let ([Stmt::Return(hit)], [ExceptHandler::ExceptHandler(miss)]) =
            (&attempt.body[..], &attempt.handlers[..])
        else {
            return None;
        };
        memo.is_lookup(hit.value.as_ref()?).then_some(&miss.body)
    }

    fn try_except(&mut self, attempt: &StmtTry) {
        let (error, start) = (self.temporary(), self.here());
        let mut covers = start..start;
        self.skippable(|this| {
            this.block(&attempt.body);
            covers.end = this.here();
            this.block(&attempt.orelse);
        });
        let mut ends = Vec::new();
        for ExceptHandler::ExceptHandler(clause) in &attempt.handlers {
            ends.push(self.jump());
            let classes = self.at(clause, |this| this.caught_classes(clause.type_.as_deref()));
            let handler = Handler { covers: covers.clone(), classes, to: self.here(), error };
            self.scope.handlers.push(handler);
            self.scope.caught.push(error);
            self.skippable(|this| {
                clause.name.iter().for_each(|name| this.store_name(&name.id, error));
                this.block(&clause.body);
                clause.name.iter().for_each(|name| this.unbind(&name.id));
            });
            self.scope.caught.pop();
        }
        self.land(ends);
    }

    fn finally(&mut self, body: &mut dyn FnMut(&mut Self), cleanup: &[Stmt]) {
        let error = self.temporary();
        self.load(Value::None, error);
        let exits =
            |this: &Self| this.scope.loops.last().map(|it| it.breaks.len() + it.continues.len());
        let (start, before) = (self.here(), (exits(self), self.scope.departures));
        self.skippable(body);
        if before != (exits(self), self.scope.departures) {
            self.refuse("A `return`, `break`, `continue` or `yield` inside a `try` with `finally`");
        }
        let (to, classes) = (self.here(), exceptions_under("BaseException"));
        self.scope.handlers.push(Handler { covers: start..to, classes, to, error });
        self.block(cleanup);
        let unharmed = self.emit(Op::JumpIf { src: error, when: false, to: 0 });
        self.apply("_throw", error, error, 1);
        self.land([unharmed]);
    }

    fn exception_named<'e>(&self, class: &'e Expr) -> Option<&'e str> {
        let name = class.as_name_expr()?.id.as_str();
        (is_among(name, EXCEPTIONS) && !self.is_redefined(name)).then_some(name)
    }

    fn caught_classes(&mut self, class: Option<&Expr>) -> Vec<&'static str> {
        match class.map(|class| (class, self.exception_named(class))) {
            None => exceptions_under("BaseException"),
            Some((_, Some(name))) => exceptions_under(name),
            Some((Expr::Tuple(classes), _)) => {
                classes.iter().flat_map(|class| self.caught_classes(Some(class))).collect()
            }
            Some((class, None)) => {
                self.refuse(&format!("Catching `{}`", self.module.text(class)));
                Vec::new()
            }
        }
    }

    pub(super) fn assert(&mut self, assert: &StmtAssert) {
        let passes = self.jumps_if(&assert.test, true);
        let error = self.new_error("AssertionError", assert.msg.as_deref());
        self.apply("_throw", error, error, 1);
        self.land(passes);
    }

    pub(super) fn raise(&mut self, raise: &StmtRaise) {
        let (class, arguments) = match raise.exc.as_deref() {
            Some(Expr::Call(call)) if call.arguments.keywords.is_empty() => {
                (Some(&*call.func), &call.arguments.args[..])
            }
            class => (class, &[][..]),
        };
        let has_plain_cause = raise.cause.as_ref().is_none_or(|it| it.has_only(Expr::is_name_expr));
        let error = match (class.and_then(|it| self.exception_named(it)), raise.exc.as_deref()) {
            _ if !has_plain_cause => None,
            (Some(class), _) => {
                (arguments.len() <= 1).then(|| self.new_error(class, arguments.first()))
            }
            (None, Some(error)) => Some(self.consecutive([error])),
            (None, None) => self.scope.caught.last().copied(),
        };
        match error {
            Some(error) => self.apply("_throw", error, error, 1),
            None => self.refuse_when_run("This kind of `raise`"),
        }
    }

    fn new_error(&mut self, class: &str, message: Option<&Expr>) -> Reg {
        let first = self.temporary();
        self.string(class, first);
        self.consecutive(message);
        self.apply("_error", first, first, 1 + usize::from(message.is_some()));
        first
    }
}
