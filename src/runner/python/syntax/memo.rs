//! Recognises the tests of a hand-written memo, so that an explanation can go past them.

use ruff_python_ast::{Expr, ModModule, Stmt, StmtFunctionDef};
use ruff_text_size::Ranged;

use super::walk::{Search, container};

pub struct Memo {
    /// The containers that the function stores into and did not make itself, as they are written.
    pub containers: Vec<String>,
    /// Variables that are given something looked up in one, as in `known = memo.get(i)`.
    lookups: Vec<String>,
}

/// The containers that a block stores into.
pub fn stored_into<'s>(source: &'s str, block: &[Stmt]) -> Vec<&'s str> {
    block.stored_items().into_iter().map(|item| &source[container(item).range()]).collect()
}

fn uses(source: &str, expression: &Expr, texts: &[String]) -> bool {
    expression.has(|part| texts.iter().any(|text| *text == source[part.range()]))
}

impl Memo {
    pub fn of(source: &str, def: &StmtFunctionDef) -> Self {
        let assignments = || {
            let all = def.body.iter().filter_map(Stmt::as_assign_stmt);
            all.filter_map(|assign| Some((&assign.targets[0].as_name_expr()?.id, &*assign.value)))
        };
        let is_own = |text: &str| {
            assignments().any(|(name, _)| name == text) && !def.parameters.includes(text)
        };
        let containers = stored_into(source, &def.body).into_iter();
        let containers: Vec<String> =
            containers.filter(|it| !is_own(it)).map(String::from).collect();
        let mut memo = Self { containers, lookups: Vec::new() };
        let lookups = assignments().filter(|(_, value)| memo.is_lookup(source, value));
        memo.lookups = lookups.map(|(name, _)| name.to_string()).collect();
        memo
    }

    /// Whether the container that is written so holds the memo.
    pub fn is_in(&self, container: &str) -> bool {
        self.containers.iter().any(|own| own == container)
    }

    /// Whether a function keeps a memo, and tests it.
    pub fn is_kept_by(source: &str, def: &StmtFunctionDef) -> bool {
        let memo = Self::of(source, def);
        let mut tests = def.body.iter().filter_map(Stmt::as_if_stmt);
        tests.any(|it| memo.guard(source, &it.test, &it.body).is_some())
    }

    /// Whether code outside `def` stores into the memo, as `memo[0] = 1` does.
    pub fn is_seeded(&self, source: &str, module: &ModModule, def: &StmtFunctionDef) -> bool {
        let count = |block| stored_into(source, block).iter().filter(|it| self.is_in(it)).count();
        count(&module.body) > count(&def.body)
    }

    /// Whether this is `memo[i]` or `memo.get(i)`.
    pub fn is_lookup(&self, source: &str, value: &Expr) -> bool {
        let from = match value {
            Expr::Call(call) => call.func.as_attribute_expr().map_or(value, |get| &get.value),
            _ => value,
        };
        self.is_in(&source[container(from).range()])
    }

    /// If this is a test of the memo, whether its body is the way that works the value out.
    pub fn guard(&self, source: &str, test: &Expr, body: &[Stmt]) -> Option<bool> {
        if !uses(source, test, &self.containers) && !uses(source, test, &self.lookups) {
            return None;
        }
        if stored_into(source, body).iter().any(|it| self.is_in(it)) {
            return Some(true);
        }
        matches!(body, [Stmt::Return(_)]).then_some(false)
    }
}
