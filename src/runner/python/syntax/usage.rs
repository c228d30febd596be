//! What statements do with names, and which of them a function needs.

use std::collections::BTreeSet;

use ruff_python_ast::{Expr, Parameters, Stmt, StmtFunctionDef};

use super::walk::{Search, Syntax, comprehension, imported_names, last_name, outer_names};

pub type Names<'a> = BTreeSet<&'a str>;

/// The names of one scope that some code uses. A definition counts as if it were called.
#[derive(Default)]
pub struct Usage<'a> {
    pub reads: Names<'a>,
    pub binds: Names<'a>,
    /// Those whose values may be changed in place, or that a function binds from outside.
    pub changes: Names<'a>,
    /// The last word of each callee, in any scope.
    pub calls: Names<'a>,
    /// Those that are declared `global` or `nonlocal`.
    outer: Names<'a>,
    /// Whether it prints or asserts.
    pub reports: bool,
    /// Whether it only defines something, so that none of its code runs yet.
    pub is_definition: bool,
}

impl<'a> Usage<'a> {
    pub fn of(statement: &'a Stmt) -> Self {
        let is_definition = match statement {
            Stmt::FunctionDef(_) | Stmt::ClassDef(_) => true,
            Stmt::Assign(assign) => assign.value.is_lambda_expr(),
            _ => false,
        };
        let mut usage = Self { is_definition, ..Self::default() };
        usage.add(statement);
        usage
    }

    /// What a function's body uses of the scope around it.
    pub fn of_body(def: &'a StmtFunctionDef) -> Self {
        let mut usage = Self::default();
        usage.add_scope(Some(&def.parameters), &def.body);
        usage
    }

    pub fn add(&mut self, root: &'a impl Search) {
        root.walk(&mut |node| match node {
            Syntax::Stmt(statement) => self.statement(statement),
            Syntax::Expr(expression) => self.expression(expression),
        });
    }

    /// Returns whether its parts are still to be visited.
    fn statement(&mut self, statement: &'a Stmt) -> bool {
        self.binds.extend(imported_names(statement));
        self.outer.extend(outer_names(statement).into_iter().flatten().map(|name| name.as_str()));
        match statement {
            Stmt::FunctionDef(def) => {
                self.binds.insert(&def.name);
                for decorator in &def.decorator_list {
                    self.add(&decorator.expression);
                }
                self.absorb(Self::of_body(def));
                return false;
            }
            Stmt::ClassDef(class) => {
                self.binds.insert(&class.name);
                // A member's name hides nothing from the methods.
                class.body.iter().for_each(|member| self.absorb(Self::of(member)));
                return false;
            }
            Stmt::AugAssign(assign) => self.reads.extend(root_name(&assign.target)),
            Stmt::Assert(_) => self.reports = true,
            Stmt::Expr(bare) => match &*bare.value {
                Expr::Call(call) if matches!(last_name(&call.func), Some("print" | "pprint")) => {
                    self.reports = true;
                }
                Expr::Call(call) => {
                    let receiver = call.func.as_attribute_expr().map(|method| &*method.value);
                    let handed = receiver.into_iter().chain(&call.arguments.args);
                    self.changes.extend(handed.filter_map(root_name));
                }
                _ => {}
            },
            _ => {}
        }
        true
    }

    fn expression(&mut self, expression: &'a Expr) -> bool {
        if let Some((clauses, results)) = comprehension(expression) {
            // The first iterable is worked out in the scope around the comprehension.
            self.add(&clauses[0].iter);
            let parts = clauses.iter().flat_map(|it| it.ifs.iter().chain([&it.target, &it.iter]));
            self.add_scope(None, parts.chain(results));
            return false;
        }
        match expression {
            Expr::Lambda(lambda) => self.add_scope(lambda.parameters.as_deref(), [&*lambda.body]),
            Expr::Name(name) if name.ctx.is_load() => self.reads.extend([name.id.as_str()]),
            Expr::Name(name) => self.binds.extend([name.id.as_str()]),
            Expr::Subscript(it) if !it.ctx.is_load() => self.changes.extend(root_name(expression)),
            Expr::Attribute(it) if !it.ctx.is_load() => self.changes.extend(root_name(expression)),
            Expr::Call(call) => self.calls.extend(last_name(&call.func)),
            _ => {}
        }
        !expression.is_lambda_expr()
    }

    fn add_scope(
        &mut self,
        parameters: Option<&'a Parameters>,
        body: impl IntoIterator<Item = &'a (impl Search + 'a)>,
    ) {
        let mut inner = Self::default();
        for parameter in parameters.into_iter().flatten() {
            inner.binds.insert(parameter.name());
            if let Some(default) = parameter.default() {
                self.add(default);
            }
        }
        body.into_iter().for_each(|node| inner.add(node));
        let locals = &inner.binds - &inner.outer;
        inner.reads = &inner.reads - &locals;
        inner.changes = &(&inner.changes - &locals) | &inner.outer;
        self.absorb(inner);
    }

    fn absorb(&mut self, inner: Self) {
        self.reads.extend(inner.reads);
        self.changes.extend(inner.changes);
        self.calls.extend(inner.calls);
    }
}

/// The `memo` of `memo`, `memo[i][j]` or `memo.table[i]`.
fn root_name(expression: &Expr) -> Option<&str> {
    match expression {
        Expr::Name(name) => Some(&name.id),
        Expr::Subscript(item) => root_name(&item.value),
        Expr::Attribute(attribute) => root_name(&attribute.value),
        _ => None,
    }
}

/// Every function that a block defines, at any depth, and which of them call which.
pub struct Functions<'a>(pub Vec<(&'a StmtFunctionDef, Usage<'a>)>);

impl<'a> Functions<'a> {
    pub fn of(block: &'a [Stmt]) -> Self {
        Self(block.functions().into_iter().map(|def| (def, Usage::of_body(def))).collect())
    }

    /// `calls`, and all the calls that those lead to.
    pub fn reached_from(&self, calls: &Names<'a>) -> Names<'a> {
        grown(calls.clone(), |names| {
            let called = self.0.iter().filter(|(def, _)| names.contains(def.name.as_str()));
            called.flat_map(|(_, usage)| usage.calls.iter().copied()).collect()
        })
    }

    /// `name`, and the functions whose calls lead to it.
    pub fn leading_to(&self, name: &'a str) -> Names<'a> {
        grown([name].into(), |names| {
            let callers = self.0.iter().filter(|(_, usage)| !usage.calls.is_disjoint(names));
            callers.map(|(def, _)| def.name.as_str()).collect()
        })
    }

    /// The names whose values may differ once a statement has run.
    fn touched_by(&self, usage: &Usage<'a>) -> Names<'a> {
        let mut touched = usage.binds.clone();
        if usage.is_definition {
            return touched;
        }
        // What it changes may be part of anything that it reads, as a row is of a grid.
        if !usage.changes.is_empty() {
            touched.extend(&usage.reads);
        }
        let called = self.reached_from(&usage.calls);
        for (_, inner) in self.0.iter().filter(|(def, _)| called.contains(def.name.as_str())) {
            touched.extend(&inner.changes);
        }
        touched
    }

    /// Those of the statements on which the values of `wanted` may depend.
    pub fn needed<T>(&self, statements: Vec<(T, &Usage<'a>)>, wanted: Names<'a>) -> Vec<T> {
        let touched: Vec<Names> = statements.iter().map(|it| self.touched_by(it.1)).collect();
        let wanted = grown(wanted, |wanted| {
            let all = statements.iter().zip(&touched);
            let needed = all.filter(|(_, touched)| !touched.is_disjoint(wanted));
            needed.flat_map(|((_, usage), _)| usage.reads.iter().copied()).collect()
        });
        let all = statements.into_iter().zip(touched);
        all.filter(|(_, touched)| !touched.is_disjoint(&wanted)).map(|((it, _), _)| it).collect()
    }
}

/// Adds `more` to `names` until there is no more.
fn grown<'a>(mut names: Names<'a>, more: impl Fn(&Names<'a>) -> Names<'a>) -> Names<'a> {
    loop {
        let count = names.len();
        names.extend(more(&names));
        if names.len() == count {
            return names;
        }
    }
}
