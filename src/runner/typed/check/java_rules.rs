//! What `javac` rejects although it could run. Where its rule is subtle, the program is let through.

use std::collections::HashSet;

use super::super::syntax::{Complaint, Expr, ExprKind, Function, Loop, LoopForm, Member, Module};
use super::super::syntax::{Name, Part, Start, Stmt, StmtKind, Tried};

/// The variables that may have no value at some point. It is empty where no run arrives.
type Unset<'a> = HashSet<&'a str>;

/// What the rules need to know of the whole program.
pub struct JavaRules {
    constants: HashSet<Name>,
    has_own_reader: bool,
}

impl JavaRules {
    pub fn of(module: &Module) -> Self {
        let mut rules = Self { constants: HashSet::new(), has_own_reader: false };
        for part in module.members.iter().flat_map(|it| Part::Member(it).all()) {
            match part {
                Part::Function(it) => rules.has_own_reader |= *it.name == *"readLine",
                Part::Variable(it) if it.is_const => _ = rules.constants.insert(it.name.clone()),
                _ => {}
            }
        }
        rules
    }

    pub fn check(&self, function: &Function) -> Tried<()> {
        if !self.has_own_reader {
            check_reading(function)?;
        }
        self.block(function.statements(), Unset::new()).map(drop)
    }
}

fn check_reading(function: &Function) -> Tried<()> {
    let body = Part::Function(function);
    let has_try = body.statements().any(|it| matches!(it.kind, StmtKind::Try { .. }));
    match body.expressions().find(|it| it.last_name() == Some("readLine")) {
        Some(call) if !has_try && !function.has_throws => Complaint::error(
            call.span,
            &format!("`readLine` can fail, so `{}` needs `throws IOException`.", function.name),
        ),
        _ => Ok(()),
    }
}

/// Follows which variables have surely been given a value.
impl JavaRules {
    fn block<'a>(&self, block: &'a [Stmt], unset: Unset<'a>) -> Tried<Unset<'a>> {
        let outer = unset.clone();
        let mut left = block.iter().try_fold(unset, |unset, it| self.statement(it, unset))?;
        left.retain(|name| outer.contains(name));
        Ok(left)
    }

    fn statement<'a>(&self, statement: &'a Stmt, unset: Unset<'a>) -> Tried<Unset<'a>> {
        match &statement.kind {
            StmtKind::Expr(value) => after(value, unset),
            StmtKind::Declare(members) => members.iter().try_fold(unset, declared),
            StmtKind::Block(block) => self.block(block, unset),
            StmtKind::If { test, .. } if self.may_be_constant(test) => Ok(Unset::new()),
            StmtKind::If { test, then, otherwise } => {
                let unset = after(test, unset)?;
                let mut either = self.statement(then, unset.clone())?;
                either.extend(
                    otherwise.iter().try_fold(unset, |unset, it| self.statement(it, unset))?,
                );
                Ok(either)
            }
            StmtKind::Loop(each) => self.passes(each, unset),
            StmtKind::Switch { value, cases } => {
                let unset = after(value, unset)?;
                cases.iter().try_for_each(|it| self.block(&it.1, unset.clone()).map(drop))?;
                let has_default = cases.iter().any(|it| it.0.is_empty());
                Ok(if has_default { Unset::new() } else { unset })
            }
            StmtKind::Try { body, catches, .. } => {
                let mut any = self.block(body, unset.clone())?;
                for catch in catches {
                    any.extend(self.block(&catch.body, unset.clone())?);
                }
                Ok(any)
            }
            StmtKind::Return(Some(value)) | StmtKind::Throw(value) => {
                after(value, unset).map(|_| Unset::new())
            }
            StmtKind::Return(None) | StmtKind::Break(_) | StmtKind::Continue(_) => Ok(Unset::new()),
        }
    }

    /// Most loops may make no pass, so what their body sets does not count.
    fn passes<'a>(&self, each: &'a Loop, unset: Unset<'a>) -> Tried<Unset<'a>> {
        let before = match &each.form {
            LoopForm::DoWhile(test) => {
                let unset = after(test, self.statement(&each.body, unset)?)?;
                return Ok(if self.may_be_constant(test) { Unset::new() } else { unset });
            }
            LoopForm::For { start, test: Some(test), .. } if !self.may_be_constant(test) => {
                let mut started = unset.clone();
                started = start.iter().try_fold(started, |unset, it| self.statement(it, unset))?;
                started.retain(|name| unset.contains(name));
                after(test, started)?
            }
            LoopForm::For { .. } => Unset::new(),
            LoopForm::Each { over, .. } => after(over, unset)?,
        };
        self.statement(&each.body, before.clone())?;
        Ok(before)
    }

    /// Java knows which way such a test goes.
    fn may_be_constant(&self, test: &Expr) -> bool {
        let varies = |it: &Expr| it.name().is_some_and(|name| !self.constants.contains(name));
        match &test.kind {
            ExprKind::Binary { sign: "&&" | "||", left, right } => {
                self.may_be_constant(left) || self.may_be_constant(right)
            }
            ExprKind::Unary { operand, .. } => self.may_be_constant(operand),
            _ => !Part::Expr(test).expressions().any(varies),
        }
    }
}

fn declared<'a>(mut unset: Unset<'a>, member: &'a Member) -> Tried<Unset<'a>> {
    let Member::Variable(variable) = member else { return Ok(unset) };
    if let Start::Value(value) = &variable.start {
        return after(value, unset);
    }
    unset.insert(&variable.name);
    Ok(unset)
}

/// An assignment anywhere in an expression counts for all of it, except for its own right side.
fn after<'a>(expression: &Expr, mut unset: Unset<'a>) -> Tried<Unset<'a>> {
    if let ExprKind::Assign { sign: None, target, value } = &expression.kind
        && let Some(name) = target.name()
    {
        unset = after(value, unset)?;
        unset.remove(name);
        return Ok(unset);
    }
    let mut callees = HashSet::new();
    for part in Part::Expr(expression).expressions() {
        match &part.kind {
            ExprKind::Assign { sign: None, target, .. } => {
                unset.remove(target.name().unwrap_or_default());
            }
            ExprKind::Call { callee, .. } => {
                callees.insert(callee.span.start..callee.span.end);
            }
            _ => {}
        }
    }
    let is_read = |it: &&Expr| !callees.contains(&(it.span.start..it.span.end));
    for read in Part::Expr(expression).expressions().filter(is_read) {
        if let Some(name) = read.name().filter(|name| unset.contains(name)) {
            let message = format!(
                "`{name}` may be read before it is given a value. Java wants one on every path."
            );
            return Complaint::error(read.span, &message);
        }
    }
    Ok(unset)
}
