//! What a function's body binds, and the registers that hold it.

use std::collections::HashSet;

use dp::Combine;
use ruff_python_ast::name::Name;
use ruff_python_ast::{Expr, ExprCall, ExprGenerator, Identifier, Stmt};

use crate::code::{Address, Capture, Handler, Reg};
use crate::python::syntax::functions::fold_of;
use crate::python::syntax::walk::{Search, Syntax, comprehension};

/// What the statements of one scope do with names, leaving out nested functions and classes.
#[derive(Default)]
pub struct Bindings {
    /// In order, with repeats. A comprehension's variables are its own, and not here.
    pub assigned: Vec<Name>,
    pub globals: Vec<Name>,
    pub nonlocals: Vec<Name>,
    /// Names that `:=` may change in the middle of an expression, or that are deleted.
    pub volatile: Vec<Name>,
    /// Every name in a nested function, which it may capture.
    pub mentioned_inside: HashSet<Name>,
    /// The same for generators that need no function unless `min`, `sum` or the like is redefined.
    pub mentioned_in_folds: Vec<(Name, HashSet<Name>)>,
    pub has_yield: bool,
}

fn mentioned(root: &impl Search) -> HashSet<Name> {
    root.names().into_iter().map(|name| name.id.clone()).collect()
}

/// The function's name and the generator of a call that can be a plain loop, unless that function
/// is redefined.
pub fn inlined_generator(call: &ExprCall) -> Option<(&Name, &ExprGenerator)> {
    let function = &call.func.as_name_expr()?.id;
    let [Expr::Generator(generator)] = &call.arguments.args[..] else { return None };
    let is_inlined = match (fold_of(call)?, &call.arguments.keywords[..]) {
        (Combine::Min | Combine::Max, [keyword]) => keyword.arg.as_deref() == Some("default"),
        (_, keywords) => keywords.is_empty(),
    };
    is_inlined.then_some((function, generator))
}

impl Bindings {
    pub fn of<'a>(roots: impl IntoIterator<Item = &'a (impl Search + 'a)>) -> Self {
        let mut found = Self::default();
        // Nodes are met after their parents, which list here those that are special.
        let mut inlined = Vec::new();
        let mut loop_variables = Vec::new();
        let mut visit = |node: Syntax<'a>| {
            let expression = match node {
                Syntax::Stmt(statement) => return found.statement(statement),
                Syntax::Expr(expression) => expression,
            };
            if let Some((clauses, _)) = comprehension(expression) {
                loop_variables.extend(clauses.iter().map(|clause| &clause.target));
            }
            let is_among = |list: &[&Expr]| list.iter().any(|it| std::ptr::eq(*it, expression));
            match expression {
                _ if is_among(&loop_variables) => return false,
                Expr::Name(name) if !name.ctx.is_load() => {
                    found.assigned.push(name.id.clone());
                    found.volatile.extend(name.ctx.is_del().then(|| name.id.clone()));
                }
                Expr::Named(named) => {
                    found.volatile.extend(named.target.as_name_expr().map(|it| it.id.clone()));
                }
                Expr::Yield(_) | Expr::YieldFrom(_) => found.has_yield = true,
                Expr::Call(call) => {
                    if let Some((function, _)) = inlined_generator(call) {
                        inlined.push(&call.arguments.args[0]);
                        found.mentioned_in_folds.push((function.clone(), mentioned(expression)));
                    }
                }
                Expr::Generator(_) if !is_among(&inlined) => {
                    found.mentioned_inside.extend(mentioned(expression));
                }
                Expr::Lambda(_) => {
                    found.mentioned_inside.extend(mentioned(expression));
                    return false;
                }
                _ => {}
            }
            true
        };
        roots.into_iter().for_each(|root| root.walk(&mut visit));
        found
    }

    /// Returns whether the statement's parts are in this scope.
    fn statement(&mut self, statement: &Stmt) -> bool {
        let ids = |names: &[Identifier]| names.iter().map(|it| it.id.clone()).collect::<Vec<_>>();
        match statement {
            Stmt::FunctionDef(def) => self.assigned.push(def.name.id.clone()),
            Stmt::ClassDef(class) => self.assigned.push(class.name.id.clone()),
            Stmt::Global(it) => self.globals.extend(ids(&it.names)),
            Stmt::Nonlocal(it) => self.nonlocals.extend(ids(&it.names)),
            Stmt::Try(attempt) => {
                let names =
                    attempt.handlers.iter().filter_map(|it| it.as_except_handler()?.name.as_ref());
                self.assigned.extend(names.clone().map(|it| it.id.clone()));
                self.volatile.extend(names.map(|it| it.id.clone()));
                return true;
            }
            _ => return true,
        }
        self.mentioned_inside.extend(mentioned(statement));
        false
    }
}

#[derive(Clone, Default)]
pub struct Local {
    pub name: Name,
    pub reg: Reg,
    /// Whether the register names a variable on the heap, for nested functions to share.
    pub is_shared: bool,
    /// Whether it is sure to be assigned at this point.
    pub is_bound: bool,
    /// Whether it belongs to a comprehension.
    pub is_loop_variable: bool,
    /// Whether it belongs to the class being made. Nested functions do not see those.
    pub is_member: bool,
}

/// The jumps out of a loop's body.
#[derive(Default)]
pub struct LoopExits {
    pub breaks: Vec<Address>,
    pub continues: Vec<Address>,
}

/// A function, or the program, while it is compiled.
#[derive(Default)]
pub struct Scope {
    pub bindings: Bindings,
    pub is_function: bool,
    /// Whether every local is shared, because a template may name any of them.
    pub shares_all: bool,
    /// A later one hides an earlier one of the same name.
    pub locals: Vec<Local>,
    pub captures: Vec<(Name, Capture)>,
    pub loops: Vec<LoopExits>,
    pub handlers: Vec<Handler>,
    /// The register of the exception of each `except` around this point.
    pub caught: Vec<Reg>,
    /// How many `return`s and `yield`s there have been.
    pub departures: usize,
    /// The first register not in use.
    pub free: usize,
    /// The most registers ever in use.
    pub registers: usize,
    /// Whether some local may be read before it is assigned.
    pub has_checks: bool,
}

impl Scope {
    pub fn local(&self, name: &str) -> Option<usize> {
        self.locals.iter().rposition(|local| local.name == name)
    }

    /// The local that a nested function means by a name.
    pub fn visible(&self, name: &str) -> Option<&Local> {
        self.locals.iter().rfind(|local| local.name == name && !local.is_member)
    }
}
