//! Expands small functions where they are called. Then `dp.get(i)` is an item of `dp`, and the write
//! in `chmax(dp[i], x)` belongs to its caller's loops.

use std::rc::Rc;

use super::super::checked::{Kind, Node, Type};
use super::super::syntax::{Expr, ExprKind, Function, Part, Stmt, StmtKind, Tried, TypeName};
use super::names::Meaning;
use super::overloads::Fitted;
use super::{Checker, Context, Returning, retyped};
use crate::trace::SiteRole;

/// A function of the program with more parts than this is really called.
const MOST_PARTS: usize = 80;

/// An argument with more nodes than this is not written out twice.
const MOST_REPEATED: usize = 24;

/// All that a function does, if that is one expression.
fn only_expression(function: &Function) -> Option<&Expr> {
    match function.statements() {
        [Stmt { kind: StmtKind::Return(Some(only)) | StmtKind::Expr(only), .. }] => Some(only),
        _ => None,
    }
}

impl Checker {
    pub(super) fn is_inlined(&self, fitted: &Fitted) -> bool {
        let function = &fitted.overload.function;
        if *function.name == *"new"
            || self.inlining.iter().filter(|it| Rc::ptr_eq(it, function)).count()
                > usize::from(fitted.home.is_library) * 3
        {
            return false;
        }
        if fitted.home.is_library {
            return function.is_inline || only_expression(function).is_some();
        }
        let mut parameters = function.parameters.iter().zip(&fitted.parameters);
        let sets = parameters
            .any(|(parameter, ty)| self.is_by_address(parameter, ty) && ty.scalar().is_some());
        let is_plain = |part: &Part| match part {
            Part::Stmt(it) => !matches!(it.kind, StmtKind::Loop(_)),
            Part::Variable(it) => !it.is_static,
            Part::Expr(it) => {
                it.last_name() != Some(&function.name) && !matches!(it.kind, ExprKind::Lambda(_))
            }
            _ => true,
        };
        let parts = || Part::Function(function).all();
        let has_result =
            !matches!(function.result, TypeName::Deduced) && !function.returns_reference;
        sets && has_result
            && self.inlining.len() < 3
            && parts().len() < MOST_PARTS
            && parts().iter().all(is_plain)
    }

    pub(super) fn inlined(&mut self, fitted: &Fitted, arguments: Vec<Node>) -> Tried<Node> {
        let function = Rc::clone(&fitted.overload.function);
        let context = Context {
            home: fitted.home,
            wall: fitted.home.scope,
            function: Some(function.name_span.start as u32),
            exits: Vec::new(),
            ..self.here.clone()
        };
        self.inlining.push(Rc::clone(&function));
        let node = self.within(context, |this| {
            this.nested(|this| this.expansion(fitted, &function, arguments))
        });
        self.inlining.pop();
        let mut node = node?;
        if fitted.home.is_library && !self.here.home.is_library {
            self.show_items(&mut node);
        }
        Ok(node)
    }

    fn expansion(
        &mut self,
        fitted: &Fitted,
        function: &Function,
        arguments: Vec<Node>,
    ) -> Tried<Node> {
        let only = only_expression(function).filter(|_| fitted.home.is_library);
        let mut statements = Vec::new();
        let has_effects = arguments.iter().filter(|it| !it.is_repeatable()).count() > 1;
        // An argument is written where its parameter stands, if it is then worked out just as often.
        let stands_in = |name: &str, argument: &Node| {
            let is_small = argument.is_repeatable() && argument.all().count() <= MOST_REPEATED;
            only.is_some_and(|it| {
                is_small || Part::Expr(it).mentions(name) == 1 && !has_effects && name != "self"
            })
        };
        if let (Some(class), Some(mut this)) =
            (&fitted.overload.class, fitted.overload.this.clone())
        {
            if !stands_in("self", &this) {
                this = if self.is_java {
                    self.held(this, &mut statements)
                } else {
                    self.pinned(this, &mut statements)
                };
            }
            self.bind("", Meaning::Members(class.clone(), Some(this)));
        }
        for (parameter, argument) in function.parameters.iter().zip(arguments) {
            let value = match parameter.is_reference
                && (!parameter.is_const || self.is_object(&argument.ty))
            {
                _ if stands_in(&parameter.name, &argument) => argument,
                true => self.pinned(argument, &mut statements),
                false if fitted.home.is_library && !self.is_addressed(&argument.ty) => {
                    self.held(argument, &mut statements)
                }
                false => {
                    let (id, ty) = (self.new_variable(&parameter.name), argument.ty.clone());
                    let value = self.owned(argument)?;
                    statements.push(self.node(Kind::Let(id), Type::Void, vec![value]));
                    self.variable(id, ty)
                }
            };
            self.bind(&parameter.name, Meaning::Value(value));
        }
        let result = match &function.result {
            TypeName::Deduced => None,
            ty => Some(self.resolve(ty)?),
        };
        let value = match (only, function.statements().split_last()) {
            (Some(only), _) => self.expression(only)?,
            (_, Some((Stmt { kind: StmtKind::Return(Some(last)), .. }, before)))
                if fitted.home.is_library && !returns(before) =>
            {
                for statement in before {
                    self.statement_into(statement, &mut statements)?;
                }
                self.expression(last)?
            }
            _ => return self.with_returns(function, result.unwrap_or(Type::Void), statements),
        };
        let value = match result {
            Some(Type::Void)
                if statements.is_empty()
                    && (matches!(value.kind, Kind::Call(_)) || value.kind.assigns()) =>
            {
                retyped(value, &Type::Void)
            }
            Some(Type::Void) => {
                return Ok(self.block(statements.into_iter().chain([self.done(value)]).collect()));
            }
            Some(ty) => self.convert(value, &ty)?,
            None => value,
        };
        Ok(self.after(statements, value))
    }

    /// A body in which each `return` sets a variable and jumps to the end.
    fn with_returns(
        &mut self,
        function: &Function,
        ty: Type,
        mut statements: Vec<Node>,
    ) -> Tried<Node> {
        let (result, end) = (self.new_variable(""), self.new_label());
        self.checked.variables[result].may_be_unset = true;
        self.here.returning = Returning {
            ty: Some(ty.clone()),
            inlined: Some((result, end)),
            ..Returning::default()
        };
        statements.push(self.statement_of(Kind::Let(result)));
        statements.extend([self.function_body(function)?, self.statement_of(Kind::Label(end))]);
        Ok(if ty == Type::Void {
            self.block(statements)
        } else {
            self.after(statements, self.variable(result, ty))
        })
    }

    /// What a library reads of a container is a read of the program's.
    fn show_items(&self, node: &mut Node) {
        if node.role.is_none() {
            node.parts.iter_mut().for_each(|part| self.show_items(part));
            let is_named = node
                .parts
                .first()
                .is_some_and(|of| of.role.is_some() || matches!(of.kind, Kind::Held(..)));
            if matches!(node.kind, Kind::Item(_)) && is_named {
                (node.role, node.span) = (Some(SiteRole::Place), self.here.span);
            }
        }
    }
}

fn returns(statements: &[Stmt]) -> bool {
    statements
        .iter()
        .flat_map(|it| Part::Stmt(it).statements())
        .any(|it| matches!(it.kind, StmtKind::Return(_)))
}
