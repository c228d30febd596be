//! What the code outside the table's function assigns, returns and tests.

use dp::Span;
use ruff_python_ast::stmt_if::if_elif_branches;
use ruff_python_ast::{Expr, ExprCall, Stmt, StmtFunctionDef};
use ruff_text_size::{Ranged, TextRange};

use crate::origin::HIDDEN_SITE;
use crate::python::syntax::functions::{arguments, is_call_of, is_wrapped};
use crate::python::syntax::walk::{Search, Syntax, assignment, container, last_name, loops_of};

/// What a name gets from an expression.
#[derive(Clone, Copy, PartialEq)]
pub enum Gives {
    Value,
    /// `for name in value`
    EachItem,
    /// `name.append(value)`
    NewItem,
    /// `name, other = value`, or a method that we do not follow.
    Part,
    /// `name += value`
    Change,
}

/// A function's name is assigned whatever it returns, and a parameter whatever is passed.
pub struct Assignment<'a> {
    name: &'a str,
    pub value: &'a Expr,
    pub gives: Gives,
    /// Whether it is a variable outside every function.
    pub is_at_top: bool,
}

pub struct Outside<'a> {
    table: &'a StmtFunctionDef,
    functions: Vec<&'a StmtFunctionDef>,
    assignments: Vec<Assignment<'a>>,
    /// Each test, and the statement that it steers.
    tests: Vec<(&'a Expr, TextRange)>,
    /// Every call, of any function.
    pub calls: Vec<&'a Expr>,
    /// The calls of the table's function that only fill its memo, as their value is thrown away.
    pub warm_ups: Vec<Span>,
}

impl<'a> Outside<'a> {
    pub fn new(program: &'a [Stmt], table: &'a StmtFunctionDef) -> Self {
        let (functions, assignments, tests, calls, warm_ups) = Default::default();
        let mut outside = Self { table, functions, assignments, tests, calls, warm_ups };
        let last = program.last().map(Ranged::range);
        program.walk(&mut |node| {
            match node {
                Syntax::Stmt(Stmt::FunctionDef(def)) if def.range == table.range => return false,
                Syntax::Stmt(Stmt::Expr(bare)) if Some(bare.range) != last => {
                    let each = bare.value.as_list_comp_expr().map_or(&bare.value, |it| &it.elt);
                    outside.warm_ups.extend(outside.site_of(each));
                }
                Syntax::Stmt(statement) => outside.note_statement(statement),
                Syntax::Expr(expression) => outside.note_expression(expression),
            }
            true
        });
        for call in outside.calls.clone().into_iter().filter_map(Expr::as_call_expr) {
            outside.note_arguments(call);
        }
        outside
    }

    pub fn is_table(&self, expression: &Expr) -> bool {
        last_name(expression) == Some(&self.table.name)
    }

    /// If this is a call of the table's function, where the run will say that it was made.
    pub fn site_of(&self, call: &Expr) -> Option<Span> {
        let site = if is_wrapped(self.table) { HIDDEN_SITE } else { call.range().into() };
        self.is_table(&call.as_call_expr()?.func).then_some(site)
    }

    pub fn assignments_of(&self, name: &str) -> impl Iterator<Item = &Assignment<'a>> {
        self.assignments.iter().filter(move |assignment| assignment.name == name)
    }

    pub fn tests_around(&self, expression: &Expr) -> impl Iterator<Item = &'a Expr> {
        let range = expression.range();
        self.tests.iter().filter(move |(_, steered)| steered.contains_range(range)).map(|it| it.0)
    }

    fn function_around(&self, range: TextRange) -> Option<&'a StmtFunctionDef> {
        self.functions.iter().copied().rfind(|def| def.range.contains_range(range))
    }

    fn note_statement(&mut self, statement: &'a Stmt) {
        if let Some((targets, value)) = assignment(statement) {
            targets.iter().for_each(|target| self.assign(target, value, Gives::Value));
        }
        match statement {
            Stmt::FunctionDef(def) => self.functions.push(def),
            Stmt::AugAssign(update) => self.assign(&update.target, &update.value, Gives::Change),
            Stmt::For(each) => self.assign(&each.target, &each.iter, Gives::EachItem),
            Stmt::Return(done) => {
                if let (Some(def), Some(value)) = (self.function_around(done.range), &done.value) {
                    self.pass(&def.name, value);
                }
            }
            Stmt::While(repeat) => self.tests.push((&repeat.test, repeat.range)),
            Stmt::If(it) => self.tests.extend(if_elif_branches(it).map(|arm| (arm.test, it.range))),
            _ => {}
        }
    }

    fn note_expression(&mut self, expression: &'a Expr) {
        for clause in loops_of(expression) {
            self.assign(&clause.target, &clause.iter, Gives::EachItem);
        }
        match expression {
            Expr::Named(named) => self.assign(&named.target, &named.value, Gives::Value),
            Expr::Call(_) => self.calls.push(expression),
            _ => {}
        }
    }

    fn note_arguments(&mut self, call: &'a ExprCall) {
        if let Some(def) = self.functions.iter().copied().find(|def| is_call_of(call, def)) {
            for (name, value) in arguments(call, def) {
                self.pass(name, value);
            }
        } else if let Expr::Attribute(method) = &*call.func
            && !self.is_table(&call.func)
        {
            let gives = if method.attr.id == "append" { Gives::NewItem } else { Gives::Part };
            for argument in &call.arguments.args {
                self.assign(&method.value, argument, gives);
            }
        }
    }

    fn pass(&mut self, name: &'a str, value: &'a Expr) {
        self.assignments.push(Assignment { name, value, gives: Gives::Value, is_at_top: false });
    }

    fn assign(&mut self, target: &'a Expr, value: &'a Expr, gives: Gives) {
        match (target, value, gives) {
            (Expr::Tuple(targets), Expr::Tuple(values), Gives::Value)
                if targets.len() == values.len() =>
            {
                for (target, value) in targets.iter().zip(values) {
                    self.assign(target, value, gives);
                }
            }
            (Expr::Tuple(targets), ..) => {
                for target in targets {
                    self.assign(target, value, Gives::Part);
                }
            }
            (Expr::Subscript(_), _, Gives::Value) => {
                self.assign(container(target), value, Gives::NewItem);
            }
            _ => {
                let Some(name) = last_name(container(target)) else { return };
                let is_at_top = self.function_around(value.range()).is_none();
                self.assignments.push(Assignment { name, value, gives, is_at_top });
            }
        }
    }
}
