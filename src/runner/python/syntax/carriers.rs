//! Tells which expressions of a function can have nothing to do with the cells that it reads.

use ruff_python_ast::name::Name;
use ruff_python_ast::{Expr, Stmt, StmtFunctionDef};

use super::walk::{Node, Search, container};

/// The names that may carry a cell's value: all that are assigned, stored into or appended to.
pub struct Carriers(Vec<Name>);

impl Carriers {
    pub fn of(def: &StmtFunctionDef) -> Self {
        let mut carriers = Self(Vec::new());
        def.body.walk(&mut |node| {
            match node {
                Node::Stmt(Stmt::Assign(it)) => it.targets.iter().for_each(|it| carriers.add(it)),
                Node::Stmt(Stmt::AugAssign(it)) => carriers.add(&it.target),
                Node::Stmt(Stmt::AnnAssign(it)) => carriers.add(&it.target),
                Node::Expr(Expr::Named(it)) => carriers.add(&it.target),
                Node::Expr(Expr::Attribute(it)) if it.attr.id == "append" => {
                    carriers.add(&it.value)
                }
                _ => {}
            }
            true
        });
        carriers
    }

    fn add(&mut self, target: &Expr) {
        self.0.extend(container(target).names().into_iter().map(|name| name.id.clone()));
    }

    /// Whether an expression is only arithmetic on literals and on other names and their items.
    pub fn are_absent_from(&self, expression: &Expr) -> bool {
        match expression {
            Expr::Name(name) => !self.0.contains(&name.id),
            Expr::BinOp(it) => self.are_absent_from(&it.left) && self.are_absent_from(&it.right),
            Expr::Subscript(it) => {
                self.are_absent_from(&it.value) && self.are_absent_from(&it.slice)
            }
            _ => expression.is_literal_expr(),
        }
    }
}
