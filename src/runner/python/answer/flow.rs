//! Which calls of the table's function can reach an expression, and whether they reach it unchanged.
//!
//! A name stands for all that is ever assigned to it, in any scope. That finds too many calls rather
//! than too few, and the run then says which of them were made.

use dp::Span;
use ruff_python_ast::{Expr, ExprCall};
use ruff_text_size::Ranged;

use super::outside::{Assignment, Gives, Outside};
use crate::origin::{Flow, HIDDEN_SITE};
use crate::python::syntax::walk::{Search, last_name};

/// Lists within lists are followed this deep.
const MAX_DEPTH: usize = 3;

/// The flow into the line that a `print` writes, or into any other expression.
pub fn of<'a>(outside: &Outside<'a>, expression: &'a Expr) -> Flow {
    let mut finder = FlowFinder { outside, flow: Flow::default(), seen: Vec::new() };
    finder.flow.used = outside.sites_behind(expression, true);
    finder.note_tests_around(expression);
    match expression {
        Expr::Call(call) if last_name(&call.func) == Some("print") => {
            finder.flow.is_changed = call.arguments.find_keyword("end").is_some();
            finder.follow_only_part(call.arguments.args.iter());
        }
        _ => finder.follow(expression, 0),
    }
    finder.flow
}

impl<'a> Outside<'a> {
    /// The calls in an expression, and behind the names in it. With `has_tests`, also those in the
    /// tests that lead to it.
    fn sites_behind(&self, expression: &'a Expr, has_tests: bool) -> Vec<Span> {
        let (mut sites, mut seen) = (Vec::new(), Vec::new());
        let mut waiting = vec![expression];
        if has_tests {
            waiting.extend(self.tests_around(expression));
        }
        while let Some(next) = waiting.pop() {
            let mut callees = Vec::new();
            for part in next.pick(Some) {
                if let Some(site) = self.site_of(part) {
                    sites.push(site);
                    callees.extend(part.as_call_expr().map(|call| call.func.range()));
                } else if self.is_table(part) && !callees.contains(&part.range()) {
                    sites.push(HIDDEN_SITE);
                } else if let Some(name) = last_name(part).filter(|name| !seen.contains(name)) {
                    seen.push(name);
                    for assignment in self.assignments_of(name) {
                        waiting.push(assignment.value);
                        waiting.extend(self.tests_around(assignment.value));
                    }
                }
            }
        }
        sites
    }
}

struct FlowFinder<'a, 's> {
    outside: &'s Outside<'a>,
    flow: Flow,
    seen: Vec<(&'a str, usize)>,
}

impl<'a> FlowFinder<'a, '_> {
    fn uses_cells(&self, expression: &'a Expr) -> bool {
        !self.outside.sites_behind(expression, false).is_empty()
    }

    fn note_tests_around(&mut self, expression: &Expr) {
        let has_test = self.outside.tests_around(expression).any(|test| self.uses_cells(test));
        self.flow.has_test |= has_test;
    }

    /// Words around a value, as in `print("Best:", f(n))`, do not change it.
    fn follow_only_part(&mut self, parts: impl Iterator<Item = &'a Expr>) {
        let parts: Vec<&Expr> = parts.filter(|part| self.uses_cells(part)).collect();
        self.flow.is_changed |= parts.len() > 1;
        self.follow_all(parts, 0);
    }

    fn follow_all(&mut self, expressions: impl IntoIterator<Item = &'a Expr>, depth: usize) {
        for expression in expressions {
            self.follow(expression, depth);
        }
    }

    /// The value that is wanted lies `depth` lists deep in `expression`.
    fn follow(&mut self, expression: &'a Expr, depth: usize) {
        match (expression, depth) {
            (_, MAX_DEPTH..) => self.give_up(expression),
            (Expr::Name(name), _) => self.follow_name(&name.id, depth),
            (Expr::Attribute(attribute), _) => self.follow_name(&attribute.attr, depth),
            (Expr::Named(named), _) => self.follow(&named.value, depth),
            (Expr::Call(call), _) => self.follow_call(expression, call, depth),
            (Expr::If(choice), _) => {
                self.flow.has_test |= self.uses_cells(&choice.test);
                self.follow_all([&*choice.body, &*choice.orelse], depth);
            }
            (Expr::BoolOp(logic), _) => {
                self.flow.has_test = true;
                self.follow_all(&logic.values, depth);
            }
            (Expr::Subscript(item), _) => {
                self.flow.has_index |= self.uses_cells(&item.value);
                self.follow(&item.value, depth + usize::from(!item.slice.is_slice_expr()));
            }
            (Expr::List(list), 1..) => self.follow_all(&list.elts, depth - 1),
            (Expr::Tuple(tuple), 1..) => self.follow_all(&tuple.elts, depth - 1),
            (Expr::ListComp(each), 1..) => self.follow(&each.elt, depth - 1),
            (Expr::Generator(each), 1..) => self.follow(&each.elt, depth - 1),
            (Expr::FString(text), 0) => {
                let holes = text.value.elements().filter_map(|it| it.as_interpolation());
                self.follow_only_part(holes.map(|hole| &*hole.expression));
            }
            _ => self.give_up(expression),
        }
    }

    fn give_up(&mut self, expression: &'a Expr) {
        self.flow.is_changed |= self.uses_cells(expression);
    }

    fn follow_name(&mut self, name: &'a str, depth: usize) {
        if self.seen.contains(&(name, depth)) {
            return;
        }
        self.seen.push((name, depth));
        let outside = self.outside;
        for &Assignment { value, gives, is_at_top, .. } in outside.assignments_of(name) {
            self.flow.is_held |= is_at_top && self.uses_cells(value);
            self.note_tests_around(value);
            match (gives, depth) {
                (Gives::Value, _) => self.follow(value, depth),
                (Gives::EachItem, _) => self.follow(value, depth + 1),
                (Gives::NewItem, 1..) => self.follow(value, depth - 1),
                (Gives::NewItem | Gives::Part, _) => self.give_up(value),
                (Gives::Change, _) => self.flow.is_changed = true,
            }
        }
    }

    fn follow_call(&mut self, whole: &'a Expr, call: &'a ExprCall, depth: usize) {
        if let (Some(site), 0) = (self.outside.site_of(whole), depth) {
            return self.flow.passed.push(site);
        }
        let Some(name) = last_name(&call.func) else { return self.give_up(whole) };
        if self.outside.assignments_of(name).next().is_some() {
            return self.follow_name(name, depth);
        }
        let has_key = call.arguments.find_keyword("key").is_some();
        match (name, &call.arguments.args[..], depth) {
            ("max" | "min" | "any", arguments, 0) if !has_key => {
                self.flow.has_min |= name == "min";
                self.flow.has_max |= name != "min";
                for argument in arguments {
                    match argument {
                        Expr::Starred(starred) => self.follow(&starred.value, 1),
                        _ => self.follow(argument, usize::from(arguments.len() == 1)),
                    }
                }
                self.follow_all(call.arguments.keywords.iter().map(|it| &it.value), 0);
            }
            ("str", [value], 0) | ("list" | "tuple" | "sorted", [value], 1..) => {
                self.follow(value, depth);
            }
            ("map", [function, ..], 1) if self.outside.is_table(function) => {
                self.flow.passed.push(HIDDEN_SITE);
            }
            _ => self.give_up(whole),
        }
    }
}
