//! Where the table's function is called, and with what.

use ruff_python_ast::{Expr, ExprCall, Stmt, StmtFor};
use ruff_text_size::Ranged;

use crate::python::syntax::TableDef;
use crate::python::syntax::functions::{is_call_of, is_method};
use crate::python::syntax::walk::{Search, top_level};

impl<'a> TableDef<'a> {
    pub fn calls(&self) -> Vec<&'a ExprCall> {
        let mut calls = self.module.body.calls();
        calls.retain(|call| is_call_of(call, self.def));
        calls
    }

    pub fn outside_calls(&self) -> Vec<&'a ExprCall> {
        let mut calls = self.calls();
        calls.retain(|call| !self.def.range.contains_range(call.range()));
        calls
    }

    /// What a call gives for the parameter at `position`, counting `self`.
    pub fn argument(&self, call: &'a ExprCall, position: usize) -> Option<&'a Expr> {
        let parameter = self.def.parameters.iter_non_variadic_params().nth(position)?;
        let Some(position) = position.checked_sub(is_method(self.def).into()) else {
            return Some(&call.func.as_attribute_expr()?.value);
        };
        let given = call.arguments.find_argument_value(parameter.name(), position);
        given.or(parameter.default.as_deref())
    }

    /// The statement that holds `call`, among those of the function or module that makes it.
    pub fn statement_with(&self, call: &ExprCall) -> Option<&'a Stmt> {
        let functions = self.module.body.functions();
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
