//! Recognises the tests of a hand-written memo, so that an explanation can go past them.

use dp::Span;
use ruff_python_ast::{Expr, Stmt, StmtFunctionDef};

use super::Module;
use super::functions::is_call_of;
use super::walk::{Search, container, last_name, span_of};

pub struct Memo<'a> {
    module: &'a Module,
    def: &'a StmtFunctionDef,
    /// The containers that the function stores into and did not make itself, as they are written.
    pub containers: Vec<&'a str>,
    /// Variables that are given something looked up in one, as in `known = memo.get(i)`.
    lookups: Vec<&'a str>,
}

/// The containers that a block stores into.
pub fn stored_into<'a>(module: &'a Module, block: &[Stmt]) -> Vec<&'a str> {
    block.stored_items().into_iter().map(|item| module.text(container(item))).collect()
}

impl<'a> Memo<'a> {
    pub fn of(module: &'a Module, def: &'a StmtFunctionDef) -> Self {
        let assignments = def.body.iter().filter_map(|statement| {
            let assign = statement.as_assign_stmt()?;
            Some((assign.targets[0].as_name_expr()?.id.as_str(), &*assign.value))
        });
        let is_assigned = |text| assignments.clone().any(|(name, _)| name == text);
        let mut containers = stored_into(module, &def.body);
        containers.retain(|it| !is_assigned(*it) || def.parameters.includes(it));
        let mut memo = Self { module, def, containers, lookups: Vec::new() };
        memo.lookups = assignments.filter(|it| memo.is_lookup(it.1)).map(|it| it.0).collect();
        memo
    }

    /// Whether the function tests it.
    pub fn is_tested(&self) -> bool {
        let mut tests = self.def.body.iter().filter_map(Stmt::as_if_stmt);
        tests.any(|it| self.guard(&it.test, &it.body).is_some())
    }

    /// Where the function looks for a result to return, even in a container that it made itself.
    pub fn test(&self) -> Option<Span> {
        self.test_of(&stored_into(self.module, &self.def.body))
    }

    /// The same for a container that only its name shows to be a memo.
    pub fn test_by_name(&self) -> Option<Span> {
        let is_memo = |name: &str| name == "dp" || name.contains("memo") || name.contains("cache");
        let named =
            |it: &'a Expr| is_memo(&last_name(it)?.to_lowercase()).then(|| self.module.text(it));
        self.test_of(&self.def.body.pick(named))
    }

    fn test_of(&self, memos: &[&str]) -> Option<Span> {
        let returns = |block| self.returns_from(block, memos);
        let is_memo = |text| memos.contains(&text) || self.lookups.contains(&text);
        self.def.body.statements().into_iter().find_map(|statement| match statement {
            Stmt::If(it) if it.test.has(|part| is_memo(self.module.text(part))) => {
                let is_absent = it.test.as_compare_expr().is_some_and(|it| it.ops[0].is_not_in());
                let fills = is_absent || self.guard(&it.test, &it.body) == Some(true);
                (returns(&it.body) || fills && returns(&self.def.body)).then(|| span_of(&*it.test))
            }
            Stmt::Try(it) if returns(&it.body) => it.body.first().map(span_of),
            _ => None,
        })
    }

    /// Whether this parameter is the memo.
    pub fn is_passed_as(&self, name: &str) -> bool {
        self.containers.contains(&name)
            && self.test().is_some()
            && self.returns_from(&self.def.body, &[name])
    }

    fn returns_from(&self, block: &[Stmt], containers: &[&str]) -> bool {
        let is_found = |part: &Expr| match part {
            Expr::Subscript(item) if item.slice.mentions(|_| true) => {
                containers.contains(&self.module.text(container(part)))
            }
            _ => self.lookups.contains(&self.module.text(part)),
        };
        block.statements().into_iter().any(|it| it.is_return_stmt() && it.has(is_found))
    }

    /// Whether code outside the function stores into it, as `memo[0] = 1` does.
    pub fn is_seeded(&self) -> bool {
        self.stores_in(&self.module.body) > self.stores_in(&self.def.body)
    }

    fn stores_in(&self, block: &[Stmt]) -> usize {
        stored_into(self.module, block).iter().filter(|it| self.containers.contains(it)).count()
    }

    /// Whether this is `memo[i]` or `memo.get(i)`.
    pub fn is_lookup(&self, value: &Expr) -> bool {
        let from = match value {
            Expr::Call(call) => call.func.as_attribute_expr().map_or(value, |get| &get.value),
            _ => value,
        };
        self.containers.contains(&self.module.text(container(from)))
    }

    /// If this is a test of the memo, whether its body is the way that works the value out.
    pub fn guard(&self, test: &Expr, body: &[Stmt]) -> Option<bool> {
        let is_memo = |text| self.containers.contains(&text) || self.lookups.contains(&text);
        // In `if f(n - 1, memo):` it is only passed on.
        let recurses = || test.calls().iter().any(|call| is_call_of(call, self.def));
        if !test.has(|part| is_memo(self.module.text(part))) || recurses() {
            return None;
        }
        if self.stores_in(body) > 0 {
            return Some(true);
        }
        matches!(body, [Stmt::Return(_)]).then_some(false)
    }
}
