//! Reads `f = cache(lambda n: …)` as the `def` that it stands for, so that it can be the table.

use ruff_python_ast::{AtomicNodeIndex, Decorator, Expr, Identifier};
use ruff_python_ast::{Stmt, StmtFunctionDef, StmtReturn};
use ruff_text_size::Ranged;

use super::functions::is_cache;
use super::walk::{Search, last_name};

pub fn define(block: &mut [Stmt]) {
    for statement in block {
        if let Some(def) = definition(statement) {
            *statement = Stmt::FunctionDef(def);
        }
        match statement {
            Stmt::FunctionDef(it) => define(&mut it.body),
            Stmt::ClassDef(it) => define(&mut it.body),
            Stmt::If(it) => define(&mut it.body),
            Stmt::For(it) => define(&mut it.body),
            Stmt::While(it) => define(&mut it.body),
            _ => {}
        }
    }
}

/// Only for a lambda that is cached, or calls itself.
fn definition(statement: &Stmt) -> Option<StmtFunctionDef> {
    let assign = statement.as_assign_stmt()?;
    let [Expr::Name(name)] = &assign.targets[..] else { return None };
    let node_index = || AtomicNodeIndex::NONE;
    let (lambda, cache) = match &*assign.value {
        Expr::Call(call) if call.arguments.len() == 1 => {
            let (range, expression) = (call.func.range(), (*call.func).clone());
            let decorator = Decorator { range, node_index: node_index(), expression };
            (call.arguments.args.first()?.as_lambda_expr()?, Some(decorator))
        }
        other => (other.as_lambda_expr()?, None),
    };
    let is_recursive =
        || lambda.body.calls().iter().any(|it| last_name(&it.func) == Some(&name.id));
    if !cache.as_ref().map_or_else(is_recursive, is_cache) {
        return None;
    }
    let (range, value) = (lambda.body.range(), Some(lambda.body.clone()));
    let body = Stmt::Return(StmtReturn { node_index: node_index(), range, value });
    Some(StmtFunctionDef {
        node_index: node_index(),
        range: assign.range,
        is_async: false,
        decorator_list: cache.into_iter().collect(),
        name: Identifier::new(name.id.clone(), name.range),
        type_params: None,
        parameters: lambda.parameters.clone()?,
        returns: None,
        body: std::iter::once(body).collect(),
    })
}
