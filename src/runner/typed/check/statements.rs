//! Statements, other than loops.

use itertools::Itertools;

use super::super::checked::{Kind, Node, Type};
use super::super::library::exceptions_within;
use super::super::syntax::{
    Catch, Expr, ExprKind, LoopForm, Name, Part, Start, Stmt, StmtKind, Tried, TypeName,
};
use super::names::{Meaning, Wanted};
use super::{Checker, Exit, retyped};

impl Checker {
    /// The statements of one scope.
    pub(super) fn statements(&mut self, block: &[Stmt]) -> Tried<Node> {
        let mut statements = Vec::new();
        block.iter().try_for_each(|it| self.statement_into(it, &mut statements))?;
        Ok(self.block(statements))
    }

    /// With a scope of its own. Only in C++ may that hide a name of the one around it.
    pub(super) fn scoped<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let wall = self.here.wall;
        if !self.is_java {
            self.here.wall = self.here.home.scope;
        }
        let result = self.at_home(self.here.home, check);
        self.here.wall = wall;
        result
    }

    pub(super) fn statement(&mut self, statement: &Stmt) -> Tried<Node> {
        self.scoped(|this| match &statement.kind {
            StmtKind::Block(block) => this.nested(|this| this.statements(block)),
            _ => this.statements(std::slice::from_ref(statement)),
        })
    }

    pub(super) fn statement_into(
        &mut self,
        statement: &Stmt,
        statements: &mut Vec<Node>,
    ) -> Tried<()> {
        let outer = self.here.span;
        if statement.span.end > 0 {
            self.here.span = statement.span;
        }
        let result = self.nested(|this| match &statement.kind {
            StmtKind::Declare(members) => {
                members.iter().try_for_each(|it| this.declare(it, statements))
            }
            _ => this.other_statement(statement).map(|it| statements.push(it)),
        });
        self.here.span = outer;
        result
    }

    fn other_statement(&mut self, statement: &Stmt) -> Tried<Node> {
        match &statement.kind {
            StmtKind::Expr(expression) => self.expression_statement(expression),
            StmtKind::Block(_) | StmtKind::Declare(_) => self.statement(statement),
            StmtKind::If { test, then, otherwise } => {
                let mut parts = vec![self.test(test)?, self.statement(then)?];
                parts.extend(otherwise.as_ref().map(|it| self.statement(it)).transpose()?);
                Ok(self.node(Kind::If, Type::Void, parts))
            }
            StmtKind::Loop(each) => self.scoped(|this| this.a_loop(each)),
            StmtKind::Switch { value, cases } => self.scoped(|this| this.switch(value, cases)),
            StmtKind::Break(name) => self.leave(name.as_ref(), "break", |it| Some(it.end)),
            StmtKind::Continue(name) => self.leave(name.as_ref(), "continue", |it| it.next),
            StmtKind::Return(value) => {
                let value = value.as_ref().map(|it| self.expression(it)).transpose()?;
                self.return_value(value)
            }
            StmtKind::Throw(thrown) => self.throw(thrown),
            StmtKind::Try { body, opened, catches } => self.try_statement(body, opened, catches),
        }
    }

    pub(super) fn test(&mut self, test: &Expr) -> Tried<Node> {
        self.expression(test).and_then(|it| self.truth(it))
    }

    pub(super) fn expression_statement(&mut self, expression: &Expr) -> Tried<Node> {
        use ExprKind::{Assign, Binary, Call, Make, Step};
        match &expression.kind {
            Binary { sign: ",", left, right } => {
                let both =
                    vec![self.expression_statement(left)?, self.expression_statement(right)?];
                return Ok(self.block(both));
            }
            Assign { .. } | Call { .. } | Make { .. } | Step { .. } => {}
            _ if self.is_java => {
                return self
                    .error(&format!("`{}` is not a statement.", self.text(expression.span)));
            }
            _ => {}
        }
        if expression.span.end > 0 {
            self.here.statement = expression.span;
        }
        let node = self.expression(expression)?;
        let is_output = |it: &Expr| {
            matches!(
                it.last_name(),
                Some("cout" | "print" | "println" | "printf" | "write" | "puts" | "_answer")
            )
        };
        let has_value = node.all().any(|it| {
            it.role.is_some()
                && (it.is_place() || matches!(it.kind, Kind::Call(_)))
                && !matches!(it.ty, Type::Class(..))
        });
        let prints = !self.here.home.is_library
            && has_value
            && Part::Expr(expression).expressions().any(is_output);
        Ok(self.node(Kind::Do { prints }, Type::Void, vec![node]))
    }

    fn leave(
        &mut self,
        name: Option<&Name>,
        word: &str,
        label: fn(&Exit) -> Option<usize>,
    ) -> Tried<Node> {
        let mut exits =
            self.here.exits.iter().rev().filter(|it| name.is_none() || it.name.as_ref() == name);
        match exits.find_map(label) {
            Some(label) => Ok(self.statement_of(Kind::Goto(label))),
            None => self.error(&format!("This `{word}` is outside any loop that it could mean.")),
        }
    }

    pub(super) fn return_value(&mut self, value: Option<Node>) -> Tried<Node> {
        let returning = self.here.returning.clone();
        let mut statements = Vec::new();
        let value = match (value, returning.ty, returning.made) {
            (None, _, Some(made)) => made,
            (None, None | Some(Type::Void), _) => {
                self.here.returning.ty = Some(Type::Void);
                self.null()
            }
            (None, Some(ty), _) => {
                return self.error(&format!(
                    "This `return` needs a value of type `{}`.",
                    self.name_of(&ty)
                ));
            }
            (Some(nothing), None | Some(Type::Void), _) if nothing.ty == Type::Void => {
                self.here.returning.ty = Some(Type::Void);
                statements.push(self.done(nothing));
                self.null()
            }
            (Some(_), Some(Type::Void), _) => {
                return self.error("A `void` function cannot return a value.");
            }
            (Some(value), Some(ty), _) => self.convert(value, &ty)?,
            (Some(value), None, _) => {
                let value = self.settled(value)?;
                self.here.returning.ty = Some(value.ty.clone());
                value
            }
        };
        // A local variable is not needed again, so it need not be copied.
        let is_local = matches!(value.kind, Kind::Variable(id) if self.checked.variables[id].owner == Some(self.here.routine) && !self.checked.routines[self.here.routine].parameters.contains(&id));
        let value = match returning.is_reference {
            true if self.is_addressed(&value.ty) => self.address(value)?,
            false if !is_local || returning.inlined.is_some() => self.owned(value)?,
            _ => value,
        };
        match returning.inlined {
            Some((result, end)) => {
                let parts = vec![self.variable(result, value.ty.clone()), value];
                statements.push(self.done(self.node(Kind::Assign, Type::Void, parts)));
                statements.push(self.statement_of(Kind::Goto(end)));
            }
            None => statements.push(self.node(Kind::Return, Type::Void, vec![value])),
        }
        Ok(if statements.len() == 1 { statements.remove(0) } else { self.block(statements) })
    }

    fn switch(&mut self, value: &Expr, cases: &[(Vec<Expr>, Vec<Stmt>)]) -> Tried<Node> {
        let (mut statements, end) = (Vec::new(), self.new_label());
        let value = self.expression(value)?;
        let value = self.held(value, &mut statements);
        let labels = cases.iter().map(|_| self.new_label()).collect_vec();
        for ((values, _), label) in cases.iter().zip(&labels) {
            for case in values {
                let (mut value, mut case) =
                    (value.clone(), Node { role: None, ..self.expression(case)? });
                if value.ty == Type::Text {
                    (value, case) = (retyped(value, &Type::Any), retyped(case, &Type::Any));
                }
                let parts = vec![
                    self.comparison("==", value, case)?,
                    self.statement_of(Kind::Goto(*label)),
                ];
                statements.push(self.node(Kind::If, Type::Void, parts));
            }
        }
        let default = cases.iter().position(|it| it.0.is_empty()).map_or(end, |it| labels[it]);
        statements.push(self.statement_of(Kind::Goto(default)));
        self.here.exits.push(Exit { name: None, end, next: None });
        for ((_, body), label) in cases.iter().zip(labels) {
            statements.push(self.statement_of(Kind::Label(label)));
            body.iter().try_for_each(|it| self.statement_into(it, &mut statements))?;
        }
        self.here.exits.pop();
        statements.push(self.statement_of(Kind::Label(end)));
        Ok(self.block(statements))
    }

    /// Only a new exception of the library's, with at most a message.
    fn throw(&mut self, thrown: &Expr) -> Tried<Node> {
        let (class, arguments) = match &thrown.kind {
            ExprKind::Make {
                ty: TypeName::Named { name, .. },
                start: Start::Arguments(arguments),
                ..
            } => (Some(&**name), &arguments[..]),
            ExprKind::Call { callee, arguments } if !self.is_java => {
                (callee.last_name(), &arguments[..])
            }
            _ => (None, &[][..]),
        };
        let Some(class) = class.filter(|it| !self.is_java || !exceptions_within(it).is_empty())
        else {
            return Ok(self.done(self.native(
                "_unsupported",
                Type::Void,
                vec![self.string("Throwing this")],
            )));
        };
        let message = arguments.first().map(|it| self.expression(it)).transpose()?;
        let message = message.filter(|it| it.ty == Type::Text).unwrap_or(self.string(""));
        Ok(self.done(self.native("_throw_own", Type::Void, vec![self.string(class), message])))
    }

    fn try_statement(&mut self, body: &[Stmt], opened: &[Name], catches: &[Catch]) -> Tried<Node> {
        let mut parts = vec![self.scoped(|this| {
            let mut block = this.statements(body)?;
            for name in opened.iter().rev() {
                let Some(resource) = this.local(name).cloned() else { continue };
                let closing = this.call_method(resource, "close", Vec::new())?;
                block.parts.push(this.done(closing));
            }
            Tried::Ok(block)
        })?];
        let Some(Meaning::Class(exception)) = self.in_library("Exception", Wanted::Type)? else {
            unreachable!("Java has them")
        };
        let mut handlers = Vec::new();
        for Catch { classes, name, body } in catches {
            let caught = self.new_variable("");
            handlers.push((classes.iter().flat_map(|it| exceptions_within(it)).collect(), caught));
            parts.push(self.scoped(|this| {
                this.bind(
                    name,
                    Meaning::Value(this.variable(caught, Type::Class(exception, [].into()))),
                );
                this.statements(body)
            })?);
        }
        Ok(self.node(Kind::Try(handlers), Type::Void, parts))
    }
}

/// Whether the statement after it can be reached, by Java's rules.
pub fn can_end(statement: &Stmt) -> bool {
    let has_break =
        || Part::Stmt(statement).statements().any(|it| matches!(it.kind, StmtKind::Break(_)));
    match &statement.kind {
        StmtKind::Return(_) | StmtKind::Throw(_) => false,
        StmtKind::Block(block) => block.iter().all(can_end),
        StmtKind::If { then, otherwise, .. } => {
            can_end(then) || otherwise.as_deref().is_none_or(can_end)
        }
        StmtKind::Loop(each) => match &each.form {
            // A `break` may be an inner loop's, so the end is left to be found by running.
            LoopForm::For { test: None, .. } | LoopForm::DoWhile(_) => false,
            LoopForm::For { test: Some(test), .. } => !matches!(test.kind, ExprKind::Bool(true)),
            LoopForm::Each { .. } => true,
        },
        StmtKind::Switch { cases, .. } => {
            cases.iter().all(|it| !it.0.is_empty())
                || has_break() && cases.iter().all(|it| it.1.iter().all(can_end))
        }
        StmtKind::Try { body, catches, .. } => {
            body.iter().all(can_end) || catches.iter().any(|it| it.body.iter().all(can_end))
        }
        _ => true,
    }
}
