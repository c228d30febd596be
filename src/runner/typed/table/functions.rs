//! A program's functions, and their calls.

use std::rc::Rc;

use dp::Span;

use crate::ranking::{Reach, reach};
use crate::typed::syntax::{Body, Expr, ExprKind, Function, Member, Module, Name, Part, Start};
use crate::typed::syntax::{Stmt, StmtKind, TypeName, Variable};

/// A function, a method, or a lambda that a variable names.
#[derive(Clone)]
pub struct Def {
    pub function: Rc<Function>,
    pub name: Name,
    pub name_span: Span,
    /// The class that it is in.
    pub class: Option<Name>,
}

pub fn covers(outer: Span, inner: Span) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

impl Module {
    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        self.members.iter().map(Part::Member)
    }
}

impl<'a> Part<'a> {
    pub fn variables(self) -> impl Iterator<Item = &'a Variable> {
        self.all()
            .into_iter()
            .filter_map(|it| if let Self::Variable(it) = it { Some(it) } else { None })
    }
}

impl Variable {
    /// What comes after its `=`.
    pub fn value(&self) -> Option<&Expr> {
        if let Start::Value(value) = &self.start { Some(value) } else { None }
    }
}

impl Expr {
    /// The `a`, `b` and `c` of `a + b + c`.
    pub fn operands(&self, between: &str) -> Vec<&Self> {
        match &self.kind {
            ExprKind::Binary { sign, left, right } if *sign == between => {
                [left.operands(between), vec![right]].concat()
            }
            _ => vec![self],
        }
    }
}

impl Stmt {
    /// What it has between its braces, or else itself.
    pub fn block(&self) -> &[Stmt] {
        if let StmtKind::Block(block) = &self.kind { block } else { std::slice::from_ref(self) }
    }
}

impl Def {
    pub fn part(&self) -> Part<'_> {
        Part::Function(&self.function)
    }

    pub fn has(&self, span: Span) -> bool {
        covers(self.function.span, span)
    }

    pub fn has_loop(&self) -> bool {
        self.part().statements().any(|it| matches!(it.kind, StmtKind::Loop(_)))
    }

    pub fn has_result(&self) -> bool {
        match &self.function.result {
            TypeName::Named { name, .. } => &**name != "void",
            _ => self.part().statements().any(|it| matches!(it.kind, StmtKind::Return(Some(_)))),
        }
    }

    /// The `self` of `[&](auto&& self, int i)`.
    fn own_name(&self) -> Option<&str> {
        let first = self.function.parameters.first().filter(|_| self.function.name.is_empty())?;
        let is_called = |it: &Expr| matches!(&it.kind, ExprKind::Call { callee, .. } if callee.name() == Some(&first.name));
        let is_itself =
            matches!(first.ty, TypeName::Deduced) && self.part().expressions().any(is_called);
        (self.function.takes_itself || is_itself).then_some(&*first.name)
    }

    /// Its parameters and their positions, apart from one that is the lambda itself.
    pub fn given(&self) -> impl Iterator<Item = (usize, &Variable)> {
        self.function.parameters.iter().enumerate().skip(self.own_name().is_some().into())
    }

    /// What a call gives the parameter at a position.
    pub fn argument<'a>(&self, call: &'a Expr, position: usize) -> Option<&'a Expr> {
        let ExprKind::Call { arguments, .. } = &call.kind else { return None };
        arguments.get(position.checked_sub(self.function.takes_itself.into())?)
    }

    fn takes(&self, count: usize) -> bool {
        let Function { parameters, takes_itself, takes_rest, .. } = &*self.function;
        let count = count + usize::from(*takes_itself);
        let needed = parameters.iter().filter(|it| it.value().is_none()).count();
        *takes_rest || (needed..=parameters.len()).contains(&count)
    }
}

/// Those that have a body, in the order of the text.
pub struct Functions<'a> {
    pub module: &'a Module,
    pub all: Vec<Def>,
    pub reach: Reach,
    /// What each lambda calls itself.
    own_names: Vec<Option<Name>>,
    variables: Vec<&'a Variable>,
}

impl<'a> Functions<'a> {
    pub fn of(module: &'a Module) -> Self {
        let (mut all, mut classes, mut variables) = (Vec::new(), Vec::new(), Vec::new());
        for part in module.parts().flat_map(Part::all) {
            let lambda = |value: Option<&'a Expr>, name: Option<&str>, span| match &value?.kind {
                ExprKind::Lambda(function) => Some((function, Name::from(name?), span)),
                _ => None,
            };
            let found = match part {
                Part::Member(Member::Class(class)) => {
                    classes.push(class);
                    None
                }
                Part::Member(Member::Function(it)) if !matches!(it.body, Body::Absent) => {
                    Some((it, it.name.clone(), it.name_span))
                }
                Part::Variable(it) => {
                    variables.push(it);
                    lambda(it.value(), Some(&it.name), it.name_span)
                }
                Part::Expr(Expr { kind: ExprKind::Assign { target, value, .. }, .. }) => {
                    lambda(Some(value), target.name(), target.span)
                }
                _ => None,
            };
            let Some((function, name, name_span)) = found else { continue };
            let around = classes.iter().rfind(|it| covers(it.span, function.span));
            let class = function.owner.clone().or(around.map(|it| it.name.clone()));
            all.push(Def { function: Rc::clone(function), name, name_span, class });
        }
        let own_names = all.iter().map(|def| def.own_name().map(Name::from)).collect();
        let found = Self { module, all, reach: Vec::new(), own_names, variables };
        let callees =
            |def: &Def| def.part().expressions().filter_map(|it| found.place_called(it)).collect();
        Self { reach: reach(&found.all.iter().map(callees).collect::<Vec<_>>()), ..found }
    }

    /// The one that is run first.
    pub fn start(&self) -> Option<&Def> {
        ["_main", "main"].iter().find_map(|name| self.all.iter().rfind(|it| *it.name == **name))
    }

    /// The innermost one that has a span.
    pub fn around(&self, span: Span) -> Option<&Def> {
        self.all.iter().rfind(|it| it.has(span))
    }

    pub fn variable(&self, name: &str) -> Option<&'a Variable> {
        self.variables.iter().copied().find(|it| *it.name == *name)
    }

    /// Whether the calls that one makes lead to the other.
    pub fn leads(&self, from: &Def, to: &Def) -> bool {
        let place =
            |def: &Def| self.all.iter().position(|it| Rc::ptr_eq(&it.function, &def.function));
        place(from).zip(place(to)).is_some_and(|(from, to)| self.reach[from][to])
    }

    /// The one that an expression seems to call. Types are not known here.
    pub fn called(&self, call: &Expr) -> Option<&Def> {
        Some(&self.all[self.place_called(call)?])
    }

    pub fn calls_of<'b>(&self, def: &Def, within: Part<'b>) -> Vec<&'b Expr> {
        let is_it = |it: &Def| Rc::ptr_eq(&it.function, &def.function);
        within.expressions().filter(|call| self.called(call).is_some_and(is_it)).collect()
    }

    fn place_called(&self, call: &Expr) -> Option<usize> {
        let ExprKind::Call { callee, arguments } = &call.kind else { return None };
        let name = callee.last_name()?;
        let fits = |&place: &usize| {
            let def = &self.all[place];
            let is_itself = self.own_names[place].as_deref() == Some(name) && def.has(call.span);
            (*def.name == *name || is_itself)
                && def.takes(arguments.len())
                && match &callee.kind {
                    ExprKind::Member { of, .. } => {
                        def.class.as_ref().is_some_and(|it| self.is_of(of, it))
                    }
                    _ => true,
                }
        };
        let nearness = |&place: &usize| {
            let (def, is_bare) = (&self.all[place], callee.name().is_some());
            let is_beside = self.all.iter().any(|it| it.class == def.class && it.has(call.span));
            (is_beside, is_bare && def.has(call.span), def.name_span.start < call.span.start)
        };
        (0..self.all.len()).filter(fits).max_by_key(nearness)
    }

    /// Whether this is a class or one of its objects. `Math.max(…)` does not call a method `max`.
    fn is_of(&self, object: &Expr, class: &str) -> bool {
        let names = |span| {
            self.module
                .text(span)
                .split(|it: char| !it.is_alphanumeric() && it != '_')
                .any(|it| it == class)
        };
        let is_declared = |it: &&Variable| {
            Some(&*it.name) == object.last_name() && (it.ty.name() == Some(class) || names(it.span))
        };
        object.name() == Some("this")
            || names(object.span)
            || self.variables.iter().any(is_declared)
    }
}

impl TypeName {
    /// The `Node` of `Node`, `Node*` or `Node<int>`.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Named { name, .. } => Some(name),
            Self::Pointer(to) => to.name(),
            _ => None,
        }
    }
}
