//! Which functions call which, and what code does with names.

use std::collections::HashSet;

use crate::Unbounded;
use crate::text::is_among;
use crate::typed::syntax::{Class, Expr, ExprKind, Function, LoopForm, Member, Module, Part};
use crate::typed::syntax::{StmtKind, Variable};

/// The methods that add to a container.
const ADDING: &str = "add emplace emplace_back insert push_back put putIfAbsent computeIfAbsent";

pub type Names<'a> = HashSet<&'a str>;

/// What a program declares outside its functions.
#[derive(Default)]
pub struct Usage<'a> {
    /// Each with the class that it is in.
    pub functions: Vec<(Option<&'a Class>, &'a Function)>,
    pub variables: Vec<&'a Variable>,
}

impl<'a> Usage<'a> {
    pub fn of(module: &'a Module) -> Self {
        let mut usage = Self::default();
        usage.add(None, &module.members);
        usage
    }

    fn add(&mut self, class: Option<&'a Class>, members: &'a [Member]) {
        for member in members {
            match member {
                Member::Function(it) => self.functions.push((class, it)),
                Member::Variable(it) => self.variables.push(it),
                Member::Class(it) => self.add(Some(it), &it.members),
                _ => {}
            }
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &'a Function> {
        self.functions.iter().map(|(_, function)| *function)
    }

    pub fn named(&self, name: &str) -> Option<&'a Function> {
        self.all().filter(|it| &*it.name == name).last()
    }

    /// The names in `part`, and in every function that those lead to.
    pub fn reached(&self, part: Part<'a>) -> Names<'a> {
        let (mut found, mut waiting) = (Names::new(), vec![part]);
        while let Some(next) = waiting.pop() {
            for name in names(next).filter(|name| found.insert(name)) {
                waiting.extend(self.all().filter(|it| &*it.name == name).map(Part::Function));
            }
        }
        found
    }

    pub fn is_recursive(&self, function: &'a Function) -> bool {
        self.reached(Part::Function(function)).contains(&*function.name)
    }

    pub fn unbounded(&self) -> Unbounded {
        let recursive = self.all().filter(|it| self.is_recursive(it)).map(|it| it.span);
        let loops = self.all().flat_map(|it| Part::Function(it).statements()).filter(|it| {
            let StmtKind::Loop(each) = &it.kind else { return false };
            match &each.form {
                LoopForm::For { start, steps, .. } => start.is_none() || steps.is_empty(),
                form => matches!(form, LoopForm::DoWhile(_)),
            }
        });
        Unbounded(recursive.chain(loops.map(|it| it.span)).collect())
    }
}

pub fn parts(module: &Module) -> Vec<Part<'_>> {
    module.members.iter().flat_map(|member| Part::Member(member).all()).collect()
}

pub fn names(part: Part<'_>) -> impl Iterator<Item = &str> {
    part.expressions().filter_map(Expr::last_name)
}

/// The containers that `part` stores into.
pub fn filled(part: Part<'_>) -> impl Iterator<Item = &str> {
    part.expressions().filter_map(|it| match &it.kind {
        ExprKind::Assign { target, .. } if target.last_name().is_none() => root(target),
        ExprKind::Member { of, name, .. } if is_among(name, ADDING) => root(of),
        _ => None,
    })
}

/// Those, and the variables that it assigns to.
pub fn changed(part: Part<'_>) -> impl Iterator<Item = &str> {
    filled(part).chain(part.expressions().filter_map(|it| match &it.kind {
        ExprKind::Assign { target, .. } => target.last_name(),
        _ => None,
    }))
}

/// The `dp` of `this.dp[i][j]`.
fn root(expression: &Expr) -> Option<&str> {
    match &expression.kind {
        ExprKind::Item { of, .. } => root(of),
        _ => expression.last_name(),
    }
}
