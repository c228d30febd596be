//! Statements.

use super::{Emitter, Tracer};
use crate::code::{Address, Handler, Op};
use crate::machine::Scalar;
use crate::operator::{Operator, Test};
use crate::trace::SiteRole;
use crate::typed::checked::{Kind, Node, VariableId};

impl Emitter<'_> {
    /// Statements whose variables last until the caller frees their registers.
    pub(super) fn statements(&mut self, statements: &[Node]) {
        let guards = self.guard_count();
        for statement in statements {
            let before = self.guard_count();
            let lasts = self.keep_test(statement);
            self.statement(statement);
            if !lasts {
                self.drop_guards(before);
            }
        }
        self.drop_guards(guards);
    }

    /// The statements that an expression needs first. Only its arguments are part of its working.
    pub(super) fn within_expression(&mut self, statements: &[Node]) {
        self.journal_frame(|frame| frame.expressions += 1);
        for statement in statements {
            match statement.kind {
                Kind::Let(id) if self.checked.variables[id].name.is_empty() => {
                    self.statement(statement)
                }
                _ if !statement.has_text() => self.untraced(|this| this.statement(statement)),
                _ => self.off_tape(|this| this.statement(statement)),
            }
        }
        self.journal_frame(|frame| frame.expressions -= 1);
    }

    pub(super) fn statement(&mut self, node: &Node) {
        self.start_statement(node);
        if let Kind::Let(id) = node.kind {
            return self.declare(id, node);
        }
        self.at(node, |this| match (&node.kind, &node.parts[..]) {
            (Kind::Block, statements) => this.statements(statements),
            (Kind::Do { prints: true }, [value]) if this.journaling.is_some() => {
                this.note_printing(value)
            }
            (Kind::Do { .. }, [value]) => this.at(value, |this| match value.kind {
                Kind::Assign | Kind::Update { .. } | Kind::Replace | Kind::Add => {
                    this.change(value, None)
                }
                _ => _ = this.operand(value),
            }),
            (Kind::If, [test, then, otherwise @ ..]) => {
                this.if_statement(test, then, otherwise.first())
            }
            (Kind::Loop { .. }, _) => this.a_loop(node),
            (&Kind::Goto(label), _) => {
                let jump = this.jump();
                this.frame.jumps.entry(label).or_default().push(jump);
            }
            (Kind::Label(label), _) => {
                this.code.land(this.frame.jumps.remove(label).unwrap_or_default())
            }
            (Kind::Return, [value]) => {
                let is_entered =
                    this.tracer == Tracer::Events && this.enter(node.span, SiteRole::Return);
                let (src, working) = this.worked_out(value, None, this.frame.routine != 0);
                this.note_return(working);
                is_entered.then(|| this.leave(src));
                this.emit(Op::Return { src });
            }
            (Kind::Try(catches), [body, handlers @ ..]) => {
                this.try_statement(body, catches, handlers)
            }
            _ => unreachable!("an expression is no statement"),
        });
    }

    fn declare(&mut self, id: VariableId, node: &Node) {
        let (variable, reg) = (&self.checked.variables[id], self.temporary());
        self.at(node, |this| {
            match node.parts.first() {
                Some(value) if variable.name.is_empty() => this.value_to(value, reg),
                Some(value) => this.aside(true, |this| {
                    let working =
                        this.worked_out(value, Some(reg), this.is_first_value_noted(id, value)).1;
                    this.note_declaration(id, node, reg, working);
                    None
                }),
                None => _ = this.emit(Op::Clear { dst: reg }),
            }
            if variable.is_boxed() {
                this.emit(Op::List { dst: reg, first: reg, count: 1 });
            }
        });
        match variable.owner {
            Some(_) => _ = self.frame.registers.insert(id, reg),
            None => self.set_holder(id, reg),
        }
    }

    fn if_statement(&mut self, test: &Node, then: &Node, otherwise: Option<&Node>) {
        let forced = self.memo_tests.iter().find(|it| it.0 == test.span).map(|it| it.1);
        let noted = self.note_test(test);
        let skips = match (forced, noted) {
            (_, Some(skip)) => vec![skip],
            (Some(true), _) => Vec::new(),
            (Some(false), _) => vec![self.jump()],
            (None, _) => match self.as_contest(test, then) {
                Some(contest) => self.jumps_if(&contest, false),
                None => self.jumps_if(test, false),
            },
        };
        self.statement(then);
        noted.inspect(|_| self.note_otherwise());
        let end = otherwise.map(|_| self.jump());
        self.code.land(skips);
        otherwise.inspect(|it| self.statement(it));
        self.code.land(end);
    }

    /// The test stands at the bottom, so that a turn takes one jump.
    fn a_loop(&mut self, node: &Node) {
        let (&Kind::Loop { tests_first, end, .. }, [test, opening, body, step]) =
            (&node.kind, &node.parts[..])
        else {
            return;
        };
        let noted = self.start_loop(node);
        let mut ends =
            if tests_first { self.untraced(|this| this.jumps_if(test, false)) } else { Vec::new() };
        let to = self.code.end();
        let (counter, bindings) = opening.parts.split_last().expect("it ends with the counter");
        self.within_opening(bindings);
        noted.inspect(|id| self.note_pass(*id, counter));
        self.statement(body);
        self.untraced(|this| {
            if this.count(test, step, to).is_none() {
                this.statement(step);
                ends.extend(this.jumps_if(test, false));
                this.emit(Op::Loop { to });
            }
        });
        ends.extend(self.frame.jumps.remove(&end).unwrap_or_default());
        self.code.land(ends);
        self.journal_frame(|frame| _ = frame.loops.pop());
    }

    /// The `i++` and the `i < n` of a plain `for`, as one instruction.
    fn count(&mut self, test: &Node, step: &Node, to: Address) -> Option<()> {
        let [Node { parts: expression, .. }] = &step.parts[..] else { return None };
        let (Kind::Update { .. }, [counter, new]) =
            (&expression.first()?.kind, &expression[0].parts[..])
        else {
            return None;
        };
        let (&Kind::Arithmetic(op, Scalar::Whole(width)), [Node { kind: Kind::Current, .. }, by]) =
            (&new.kind, &new.parts[..])
        else {
            return None;
        };
        let (&Kind::Compare(predicate), [left, bound]) = (&test.kind, &test.parts[..]) else {
            return None;
        };
        let step = match op {
            Operator::Add => by.whole()?,
            Operator::Sub => -by.whole()?,
            _ => return None,
        };
        let (a, step, order) =
            (self.register_of(counter)?, step.try_into().ok()?, Test::new(predicate, true)?);
        let is_apart =
            bound.is_repeatable() && bound.all().all(|it| self.register_of(it) != Some(a));
        (self.register_of(left) == Some(a) && is_apart).then(|| {
            let b = self.at(test, |this| this.operand(bound));
            self.at(new, |this| _ = this.emit(Op::Count { a, step, width, b, test: order, to }));
        })
    }

    fn try_statement(
        &mut self,
        body: &Node,
        catches: &[(Vec<&'static str>, VariableId)],
        handlers: &[Node],
    ) {
        let (error, start) = (self.temporary(), self.code.end());
        self.statement(body);
        let (covers, mut ends) = (start..self.code.end(), vec![self.jump()]);
        for ((classes, variable), handler) in catches.iter().zip(handlers) {
            let (covers, classes, to) = (covers.clone(), classes.clone(), self.code.end());
            self.frame.handlers.push(Handler { covers, classes, to, error });
            self.frame.registers.insert(*variable, error);
            self.statement(handler);
            ends.push(self.jump());
        }
        self.code.land(ends);
    }
}
