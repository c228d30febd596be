//! Loops.

use super::super::checked::{Form, Kind, Node, Type};
use super::super::syntax::{Expr, ExprKind, Loop, LoopForm, Name, StmtKind, Tried, Variable};
use super::{Checker, Exit, retyped};
use crate::trace::SiteRole;

/// A loop's parts other than its body.
struct Turns {
    before: Vec<Node>,
    test: Node,
    opening: Vec<Node>,
    steps: Vec<Node>,
    counter: Option<Name>,
}

impl Checker {
    pub(super) fn a_loop(&mut self, each: &Loop) -> Tried<Node> {
        if each.header.end > 0 {
            self.here.span = each.header;
        }
        let Turns { mut before, test, mut opening, steps, counter } = match &each.form {
            LoopForm::For { start, test, steps } => {
                self.counting(start.as_ref(), test.as_ref(), steps)?
            }
            LoopForm::DoWhile(test) => self.counting(None, Some(test), &[])?,
            LoopForm::Each { variable, over } => self.visiting(variable, over)?,
        };
        // The last statement of the opening tells the turn by its counter.
        let named = counter
            .as_ref()
            .and_then(|it| self.local(it).cloned())
            .filter(|it| it.ty.scalar().is_some() || it.ty == Type::Text);
        opening.push(named.unwrap_or(self.null()));
        let (end, next) = (self.new_label(), self.new_label());
        self.here.exits.push(Exit { name: each.label.clone(), end, next: Some(next) });
        let body = self.statement(&each.body);
        self.here.exits.pop();
        let body = self.block(vec![body?, self.statement_of(Kind::Label(next))]);
        let kind =
            Kind::Loop { counter, tests_first: !matches!(each.form, LoopForm::DoWhile(_)), end };
        before.push(self.node(
            kind,
            Type::Void,
            vec![test, self.block(opening), body, self.block(steps)],
        ));
        Ok(self.block(before))
    }

    fn counting(
        &mut self,
        start: Option<&super::super::syntax::Stmt>,
        test: Option<&Expr>,
        steps: &[Expr],
    ) -> Tried<Turns> {
        let mut before = Vec::new();
        match start {
            Some(super::super::syntax::Stmt { kind: StmtKind::Block(starts), .. }) => {
                before.push(self.statements(starts)?)
            }
            Some(start) => self.statement_into(start, &mut before)?,
            None => {}
        }
        let test = test.map_or(Ok(self.number(1, Type::BOOL)), |it| self.test(it))?;
        let (mut checked, mut counter) = (Vec::new(), None);
        for step in steps {
            checked.push(self.expression_statement(step)?);
            if let ExprKind::Step { target, .. } | ExprKind::Assign { target, .. } = &step.kind
                && let (ExprKind::Name(name), Kind::Variable(id)) =
                    (&target.kind, self.expression(target)?.kind)
                && counter.is_none()
            {
                self.checked.variables[id].is_counter = true;
                counter = Some(name.clone());
            }
        }
        Ok(Turns { before, test, opening: Vec::new(), steps: checked, counter })
    }

    /// `for (variable : over)`, as a loop over positions. A map's keys are listed first.
    fn visiting(&mut self, variable: &Variable, over: &Expr) -> Tried<Turns> {
        let (mut before, mut opening) = (Vec::new(), Vec::new());
        // These are views of the map, so that a turn reads its cell.
        let (over, view) = match &over.kind {
            ExprKind::Call { callee, .. }
                if let ExprKind::Member { of, name, .. } = &callee.kind
                    && self.is_java
                    && matches!(&**name, "entrySet" | "values" | "keySet") =>
            {
                (&**of, &**name)
            }
            _ => (over, ""),
        };
        let whole = self.expression(over).and_then(|it| self.settled(it))?;
        let whole = if whole.ty == Type::Text {
            self.pinned(whole, &mut before)
        } else {
            self.held(whole, &mut before)
        };
        let container = self.container(&whole.ty);
        if container.is_none() && (whole.ty != Type::Text || self.is_java) {
            let message = format!(
                "`{}` is of type `{}`, which a `for` cannot go through.",
                self.text(over.span),
                self.name_of(&whole.ty)
            );
            return if matches!(whole.ty, Type::Class(..)) {
                self.doubt(&message)
            } else {
                self.error(&message)
            };
        }
        let length = |this: &Self| this.node(Kind::Length, Type::INT, vec![whole.clone()]);
        let count = self.held(length(self), &mut before);
        let id = self.new_variable("");
        before.push(self.node(Kind::Let(id), Type::Void, vec![self.int(0)]));
        let position = self.variable(id, Type::INT);

        let mut item = match container {
            Some((Form::Map, value, Some(key))) => {
                let keys =
                    self.held(self.native("_keys", Type::Any, vec![whole.clone()]), &mut before);
                let next =
                    self.node(Kind::Item(Form::List), key.clone(), vec![keys, position.clone()]);
                let key = self.held(next, &mut opening);
                let mut cell =
                    self.node(Kind::Item(Form::Map), value, vec![whole.clone(), key.clone()]);
                (cell.span, cell.role) = (variable.span, Some(SiteRole::Place));
                match self.types_as(&whole.ty, "_set").is_some() || view == "values" {
                    _ if view == "keySet" => key,
                    true => cell,
                    false => self.node(
                        Kind::Tie,
                        Type::Tuple([key.ty.clone(), cell.ty.clone()].into()),
                        vec![key, cell],
                    ),
                }
            }
            _ => self
                .at_home(super::names::Home { is_library: true, ..self.here.home }, |this| {
                    this.item(whole.clone(), position.clone())
                })?,
        };
        if !matches!(item.kind, Kind::Tie | Kind::Held(..)) && variable.span.end > 0 {
            (item.span, item.role) = (variable.span, Some(SiteRole::Place));
        }
        match view {
            "entrySet" => self.declare_name(&variable.name, item)?,
            _ => self.bind_value(variable, item, false, &mut opening)?,
        }

        let mut steps = vec![];
        if !matches!(whole.ty, Type::Array(_) | Type::Text) {
            let is_resized = self.comparison("!=", length(self), count.clone())?;
            let refusal = self.native(
                "_unsupported",
                Type::Void,
                vec![self.string("Changing the size of what a `for` is going through")],
            );
            let mut outcomes = vec![self.done(refusal)];
            // Java surely notices that it has grown, unless this was the last turn.
            if self.is_java {
                let next = self.binary("+", position.clone(), self.int(1))?;
                let goes_on = self.comparison("<", next, count.clone())?;
                let has_grown = self.comparison(">", length(self), count.clone())?;
                let throw = self.raising(
                    "ConcurrentModificationException",
                    "the loop adds to what it is going through",
                );
                let parts = vec![self.binary("&&", goes_on, has_grown)?, throw];
                outcomes.insert(0, self.node(Kind::If, Type::Void, parts));
            }
            steps.push(self.node(Kind::If, Type::Void, vec![is_resized, self.block(outcomes)]));
        }
        let step = self.update("+", position.clone(), self.int(1), false)?;
        steps.push(self.done(step));
        let test = self.comparison("<", position, retyped(count, &Type::INT))?;
        Ok(Turns {
            before,
            test,
            opening,
            steps,
            counter: Some(variable.parts.first().unwrap_or(&variable.name).clone()),
        })
    }
}
