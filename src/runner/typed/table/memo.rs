//! Recognises the tests of a hand-written memo, so that an explanation can go past them.

use dp::Span;

use super::functions::{Def, Functions, covers};
use super::stores::{Store, container, lookup, stores};
use crate::typed::syntax::{Expr, ExprKind, Module, Name, Part, Stmt, StmtKind, TypeName};

#[derive(Default)]
pub struct Memo {
    /// The containers that it is tested in or returned from.
    containers: Vec<Name>,
    /// Variables that are given something looked up in one, as in `int& known = dp[i]`.
    lookups: Vec<Name>,
    guards: Vec<(Span, bool)>,
    test: Option<Span>,
    is_seeded: bool,
}

impl Memo {
    pub fn of(module: &Module, def: &Def) -> Self {
        Self::among(&Functions::of(module), def)
    }

    pub fn among(functions: &Functions, def: &Def) -> Self {
        let body = def.part();
        let looked_up =
            body.variables().filter_map(|it| Some((it, container(lookup(it.value()?)?.0)?)));
        let through_references = looked_up
            .filter(|(it, _)| it.is_reference && stores(body).any(|store| *store.name == *it.name));
        let mut stored: Vec<Name> = through_references.map(|it| it.1.into()).collect();
        stored.extend(stores(body).filter(|it| it.is_item).map(|it| it.name.into()));

        // A memo that is made anew in each call, or is never filled, is tested all the same.
        let read = body.expressions().filter_map(lookup).filter_map(|it| container(it.0));
        let is_memo = |name: &&str| {
            ["dp", "memo", "cache"].iter().any(|it| name.to_lowercase().starts_with(it))
        };
        let seeming = read.filter(is_memo).map(Name::from).chain(stored.clone()).collect();
        let test = Self::over(functions, def, seeming).guards.first().map(|it| it.0);

        let own = def.function.statements().iter().flat_map(|it| Part::Stmt(it).variables());
        let own: Vec<&Name> = own.filter(|it| !it.is_static).map(|it| &it.name).collect();
        stored.retain(|it| !own.contains(&it));
        let memo = Self::over(functions, def, stored);
        Self { test, is_seeded: memo.has_seeds(functions, def), ..memo }
    }

    fn has_seeds(&self, functions: &Functions, def: &Def) -> bool {
        let parts = || functions.module.parts();
        let places = def.given().filter(|it| self.includes(&it.1.name));
        let calls: Vec<&Expr> = parts().flat_map(|it| functions.calls_of(def, it)).collect();
        let passed = places
            .flat_map(|(at, _)| calls.iter().filter_map(move |it| def.argument(it, at)?.name()));
        let names: Vec<&str> = passed.chain(self.containers.iter().map(|it| &**it)).collect();
        // Another way to solve the problem may have a `dp` of its own.
        let is_it = |name: &str, span: Span| {
            let is_apart = |other: &Def| {
                !functions.leads(other, def) && other.part().variables().any(|it| *it.name == *name)
            };
            names.contains(&name) && !def.has(span) && !functions.around(span).is_some_and(is_apart)
        };
        let is_listed = |it: &Expr| matches!(&it.kind, ExprKind::Braces(items) if items.len() > 1);
        parts().flat_map(stores).any(|it| it.is_item && !it.is_blank() && is_it(it.name, it.span))
            || parts()
                .flat_map(Part::variables)
                .any(|it| it.value().is_some_and(is_listed) && is_it(&it.name, it.span))
    }

    fn over(functions: &Functions, def: &Def, containers: Vec<Name>) -> Self {
        let mut memo = Self { containers, ..Self::default() };
        let lookups =
            def.part().variables().filter(|it| it.value().is_some_and(|it| memo.is_lookup(it)));
        memo.lookups = lookups.map(|it| it.name.clone()).collect();
        let guard = |it: &Stmt| match &it.kind {
            StmtKind::If { test, then, .. } => {
                Some((test.span, memo.way(functions, def, test, then)?))
            }
            _ => None,
        };
        memo.guards = def.part().statements().filter_map(guard).collect();
        if memo.guards.is_empty() { Self::default() } else { memo }
    }

    fn way(&self, functions: &Functions, def: &Def, test: &Expr, then: &Stmt) -> Option<bool> {
        let calls = |part: Part| part.expressions().any(|it| functions.called(it).is_some());
        let recurses = |it: &Expr| functions.called(it).is_some_and(|it| functions.leads(it, def));
        // The `best` of `best = f(i + 1); if (best > 9) …` is no longer what the memo had.
        let is_fresh = |read: &Expr| {
            let text = |it: &Expr| functions.module.text(it.span);
            let is_earlier =
                |it: &Store| it.span.end <= test.span.start && text(it.target) == text(read);
            stores(def.part()).filter(is_earlier).all(|it| is_left(def, it.span, test.span))
        };
        let reads = self.reads(Part::Expr(test));
        if reads.is_empty()
            || !reads.into_iter().all(is_fresh)
            || Part::Expr(test).expressions().any(recurses)
        {
            return None;
        }
        if stores(Part::Stmt(then)).any(|it| self.includes(it.name)) {
            return calls(Part::Stmt(then)).then_some(true);
        }
        let StmtKind::Return(Some(value)) = &then.block().last()?.kind else { return None };
        let is_known =
            matches!(value.kind, ExprKind::Bool(_)) || !self.reads(Part::Expr(value)).is_empty();
        (is_known && !Part::Stmt(then).expressions().any(recurses)).then_some(false)
    }

    /// The lookups in it. `dp[0].size()` is none.
    pub fn reads<'a>(&self, part: Part<'a>) -> Vec<&'a Expr> {
        match part {
            Part::Expr(it) if self.is_lookup(it) => vec![it],
            Part::Expr(it) if matches!(it.last_name(), Some("size" | "length")) => Vec::new(),
            _ => part.parts().into_iter().flat_map(|it| self.reads(it)).collect(),
        }
    }

    /// Whether this is `dp[i]`, `memo.get(i)`, or a variable that was given one.
    pub fn is_lookup(&self, value: &Expr) -> bool {
        match value.name() {
            Some(name) => self.lookups.iter().any(|it| **it == *name),
            None => {
                lookup(value).and_then(|it| container(it.0)).is_some_and(|it| self.includes(it))
            }
        }
    }

    /// Whether a name is the memo's, or stands for one of its cells.
    pub fn includes(&self, name: &str) -> bool {
        self.containers.iter().chain(&self.lookups).any(|it| **it == *name)
    }

    /// Where the function looks for a result to return, even in a container that it made itself.
    pub fn test(&self) -> Option<Span> {
        self.test
    }

    /// The parameter that it is, unless that is a reference, an array or a pointer.
    pub fn by_value(&self, def: &Def) -> Option<Span> {
        let (_, memo) = def.given().find(|it| self.containers.contains(&it.1.name))?;
        (!memo.is_reference && matches!(memo.ty, TypeName::Named { .. })).then_some(memo.name_span)
    }

    /// Whether code outside the function stores a result into it, as `memo[0] = 1` does.
    pub fn is_seeded(&self) -> bool {
        self.is_seeded
    }

    /// If this is a test of the memo, whether its body is the way that works the value out.
    pub fn guard(&self, test: &Expr) -> Option<bool> {
        self.guards.iter().find(|it| it.0 == test.span).map(|it| it.1)
    }

    /// The span of each such test, and the way that it goes when the memo is ignored.
    pub fn guards(&self) -> Vec<(Span, bool)> {
        self.guards.clone()
    }
}

/// Whether the function returns after a store, before it could come to a later test.
fn is_left(def: &Def, store: Span, test: Span) -> bool {
    let returns =
        |it: &Stmt| matches!(it.block().last(), Some(Stmt { kind: StmtKind::Return(_), .. }));
    def.part()
        .statements()
        .any(|it| covers(it.span, store) && !covers(it.span, test) && returns(it))
}
