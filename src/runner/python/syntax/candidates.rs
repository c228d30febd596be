//! Which of a program's functions could be its table.

use dp::Span;
use ruff_python_ast::{Expr, Stmt, StmtFunctionDef};
use ruff_text_size::Ranged;

use super::Module;
use super::functions::{fold_of, given_parameters, is_cache, is_call_of, is_wrapped};
use super::memo::Memo;
use super::walk::{Search, Syntax, last_name, span_of};
use crate::ranking::{Reach, ranked, reach};
use crate::{Candidate, Candidates};

pub fn of(module: &Module) -> Candidates {
    let graph = CallGraph::of(module);
    let ranked = graph.ranked();
    let candidate = |def: &&StmtFunctionDef| Candidate {
        name: def.name.to_string(),
        is_memoised: is_cached(def) || has_memo(module, def) || graph.wrapper(def).is_some(),
    };
    let is_inside = |part: &Stmt| ranked.iter().any(|it| it.range.contains_range(part.range()));
    let repeats = |statement: &&Stmt| match statement {
        Stmt::FunctionDef(def) => graph.place(def).is_some_and(|it| graph.reach[it][it]),
        _ => statement.is_for_stmt() || statement.is_while_stmt(),
    };
    let mut repeated = module.body.statements().into_iter().filter(repeats);
    Candidates {
        functions: ranked.iter().map(candidate).collect(),
        has_other_writes: repeated.any(|it| !is_inside(it) && writes(it)),
    }
}

/// A program's functions, and for each of them, those that its calls lead to.
pub struct CallGraph<'a> {
    module: &'a Module,
    functions: Vec<&'a StmtFunctionDef>,
    reach: Reach,
}

impl<'a> CallGraph<'a> {
    pub fn of(module: &'a Module) -> Self {
        let functions = module.body.functions();
        let callees = |caller: &&StmtFunctionDef| -> Vec<usize> {
            let calls = caller.body.own_calls();
            let is_called = |def| calls.iter().any(|call| is_call_of(call, def));
            (0..functions.len()).filter(|&index| is_called(functions[index])).collect()
        };
        let direct: Vec<Vec<usize>> = functions.iter().map(callees).collect();
        Self { module, reach: reach(&direct), functions }
    }

    fn place(&self, def: &StmtFunctionDef) -> Option<usize> {
        self.functions.iter().position(|it| it.range == def.range)
    }

    /// The candidates. Cached ones come first, then recursive ones, then those that have a wrapper or a
    /// memo.
    pub fn ranked(&self) -> Vec<&'a StmtFunctionDef> {
        let Self { module, functions, reach } = self;
        let is_candidate = |&index: &usize| {
            let def = functions[index];
            (reach[index][index] || is_cached(def))
                && !given_parameters(def).is_empty()
                && returns_a_value(def)
        };
        let candidates: Vec<usize> = (0..functions.len()).filter(is_candidate).collect();
        let ranked = ranked(reach, &candidates, |index| {
            let def = functions[index];
            let memo = (self.wrapper(def).is_some(), has_memo(module, def));
            (is_cached(def), reach[index][index], memo)
        });
        ranked.into_iter().map(|index| functions[index]).collect()
    }

    /// The other functions, such as a decorator's, whose memos a function's recursion goes through.
    pub fn outer_memos(&self, def: &StmtFunctionDef) -> Vec<&'a StmtFunctionDef> {
        let Self { module, functions, reach } = self;
        let Some(own) = self.place(def) else { return Vec::new() };
        let is_wrapped = is_wrapped(def) || module.body.stored_names().contains(&def.name.as_str());
        let is_on_the_way =
            |&other: &usize| other != own && (is_wrapped || reach[own][other] && reach[other][own]);
        let others = (0..functions.len()).filter(is_on_the_way).map(|other| functions[other]);
        others.filter(|other| has_memo(module, other)).collect()
    }

    /// The only one of those, if it has the only memo and does no arithmetic.
    pub fn wrapper(&self, def: &StmtFunctionDef) -> Option<&'a StmtFunctionDef> {
        let [wrapper] = self.outer_memos(def)[..] else { return None };
        let is_bare = !is_cached(def) && !has_memo(self.module, def);
        let calculates = |part: &Expr| {
            part.is_bin_op_expr() || part.as_call_expr().is_some_and(|it| fold_of(it).is_some())
        };
        (is_bare && !wrapper.body.has(calculates)).then_some(wrapper)
    }
}

fn is_cached(def: &StmtFunctionDef) -> bool {
    def.decorator_list.iter().any(is_cache)
}

fn has_memo(module: &Module, def: &StmtFunctionDef) -> bool {
    let memo = Memo::of(module, def);
    // A decorator is not taken for the wrapper that it defines.
    let is_own = |test: Span| {
        !def.body
            .functions()
            .iter()
            .any(|it| (span_of(*it).start..span_of(*it).end).contains(&test.start))
    };
    memo.is_tested() || memo.test().is_some_and(is_own)
}

fn returns_a_value(def: &StmtFunctionDef) -> bool {
    let mut found = false;
    def.body.walk(&mut |node| {
        if let Syntax::Stmt(Stmt::Return(done)) = node {
            found |= done.value.as_ref().is_some_and(|it| !it.is_none_literal_expr());
        }
        matches!(node, Syntax::Stmt(statement) if !statement.is_function_def_stmt())
    });
    found
}

fn writes(statement: &Stmt) -> bool {
    let mut callees = statement.calls().into_iter().filter_map(|call| last_name(&call.func));
    !statement.stored_items().is_empty() || callees.any(|name| ["append", "add"].contains(&name))
}
