//! What a draft's syntax tree says about the table's function and its callers.

use ruff_python_ast::{Expr, ExprCall, ModModule, Stmt, StmtFor, StmtFunctionDef};
use ruff_text_size::Ranged;

use crate::python::syntax::table::{calls_in, is_call_of, is_method};
use crate::python::syntax::walk::{Node, top_level, walk_block};

pub struct Survey<'a> {
    pub source: &'a str,
    pub module: &'a ModModule,
    pub def: &'a StmtFunctionDef,
}

impl<'a> Survey<'a> {
    pub fn new(source: &'a str, module: &'a ModModule, name: &str) -> Option<Self> {
        let def = functions(&module.body).into_iter().rfind(|def| def.name.as_str() == name)?;
        Some(Self { source, module, def })
    }

    pub fn calls(&self) -> Vec<&'a ExprCall> {
        let mut calls = calls_in(&self.module.body, true);
        calls.retain(|call| is_call_of(call, self.def));
        calls
    }

    pub fn outside_calls(&self) -> Vec<&'a ExprCall> {
        let mut calls = self.calls();
        calls.retain(|call| !self.def.range.contains_range(call.range()));
        calls
    }

    /// What a call gives for the parameter at `position`, counting `self`.
    pub fn argument<'c>(&self, call: &'c ExprCall, position: usize) -> Option<&'c Expr>
    where
        'a: 'c,
    {
        let parameter = self.def.parameters.iter_non_variadic_params().nth(position)?;
        let Some(position) = position.checked_sub(is_method(self.def).into()) else {
            return Some(&call.func.as_attribute_expr()?.value);
        };
        let given = call.arguments.find_argument_value(parameter.name(), position);
        given.or(parameter.default.as_deref())
    }

    /// The statement that holds `call`, among those of the function or module that makes it.
    pub fn statement_with(&self, call: &ExprCall) -> Option<&'a Stmt> {
        let functions = functions(&self.module.body);
        let caller = functions.into_iter().rfind(|def| def.range.contains_range(call.range()));
        let block = caller.map_or(&self.module.body[..], |def| &def.body[..]);
        top_level(block).into_iter().find(|it| it.range().contains_range(call.range()))
    }

    /// Loops that only call the function, to fill its memo: each `for`, and then the call.
    pub fn warm_up(&self, mut statement: &'a Stmt) -> Option<(Vec<&'a StmtFor>, &'a ExprCall)> {
        let mut nest = Vec::new();
        while let Stmt::For(each) = statement
            && let [only] = &each.body[..]
        {
            nest.push(each);
            statement = only;
        }
        let call = statement.as_expr_stmt()?.value.as_call_expr()?;
        (!nest.is_empty() && is_call_of(call, self.def)).then_some((nest, call))
    }
}

/// Every statement and expression under a block, in the order in which they are met.
pub fn nodes(block: &[Stmt]) -> Vec<Node<'_>> {
    let mut found = Vec::new();
    walk_block(block, &mut |node| {
        found.push(node);
        true
    });
    found
}

pub fn statements(block: &[Stmt]) -> Vec<&Stmt> {
    let statement = |node| match node {
        Node::Stmt(statement) => Some(statement),
        Node::Expr(_) => None,
    };
    nodes(block).into_iter().filter_map(statement).collect()
}

pub fn expressions(block: &[Stmt]) -> Vec<&Expr> {
    let expression = |node| match node {
        Node::Expr(expression) => Some(expression),
        Node::Stmt(_) => None,
    };
    nodes(block).into_iter().filter_map(expression).collect()
}

pub fn functions(block: &[Stmt]) -> Vec<&StmtFunctionDef> {
    statements(block).into_iter().filter_map(Stmt::as_function_def_stmt).collect()
}
