//! Which calls of the table's function can reach what a program printed last.
//!
//! A name stands for all that is ever assigned to it, in any scope. That finds too many calls rather
//! than too few, and the run then says which of them were made.

use dp::{Answer, Span};

use super::syntax::{Expr, ExprKind, LoopForm, Module, Part, StmtKind};
use super::table::functions::covers;
use super::table::stores::stores;
use super::table::{Def, Functions, TableDef};
use crate::machine::Machine;
use crate::origin::{Flow, Log};

const PRINTERS: [&str; 8] =
    ["_answer", "print", "println", "printf", "write", "format", "valueOf", "to_string"];

/// The parts of the answer that name entries.
pub fn traced(module: &Module, table: &TableDef, machine: &Machine, text: Option<&str>) -> Answer {
    let functions = Functions::of(module);
    let outside = Outside::new(&functions, table);
    let bare = outside.statements.iter().map(|it| it.span);
    let warm_ups: Vec<Span> = bare.filter(|it| outside.sites.contains(it)).collect();
    let (sites, printed) = (outside.sites.clone(), module.language.dialect().printed);
    let log = Log { machine, sites, warm_ups: &warm_ups, printed };
    let is_print = |it: &&&Expr| log.last_print().is_some_and(|site| covers(it.span, site));
    // The statements of one macro all have its span.
    let flow = match outside.statements.iter().filter(is_print).collect::<Vec<_>>()[..] {
        [print] => Some(outside.flow_into(print)),
        _ => None,
    };
    log.answer(text, machine.heap.last_printed, flow)
}

/// A function's name is assigned whatever it returns, and a parameter whatever is passed.
struct Assignment<'a> {
    name: &'a str,
    value: &'a Expr,
    /// False for `name += value`, and where either side is only an item.
    is_plain: bool,
}

/// What the code outside the table's function assigns, returns and tests.
struct Outside<'a> {
    functions: &'a Functions<'a>,
    sites: Vec<Span>,
    /// Those that are an expression.
    statements: Vec<&'a Expr>,
    assignments: Vec<Assignment<'a>>,
    /// Each test, and the statement that it steers.
    tests: Vec<(&'a Expr, Span)>,
}

impl<'a> Outside<'a> {
    fn new(functions: &'a Functions, table: &Def) -> Self {
        let (sites, statements, assignments, tests) = Default::default();
        let mut outside = Self { functions, sites, statements, assignments, tests };
        for part in functions.module.parts() {
            outside.sites.extend(functions.calls_of(table, part).iter().map(|it| it.span));
            for store in stores(part) {
                outside.assign(store.name, store.value.unwrap_or(store.target), store.is_plain);
            }
            part.all().into_iter().for_each(|it| outside.note(it));
        }
        outside.sites.retain(|it| !table.has(*it));
        outside.statements.retain(|it| !table.has(it.span));
        outside.assignments.retain(|it| !table.has(it.value.span));
        outside
    }

    fn assign(&mut self, name: &'a str, value: &'a Expr, is_plain: bool) {
        self.assignments.push(Assignment { name, value, is_plain });
    }

    fn note(&mut self, part: Part<'a>) {
        match part {
            Part::Variable(it) => {
                it.value().into_iter().for_each(|v| self.assign(&it.name, v, true))
            }
            Part::Expr(call) => {
                let Some(def) = self.functions.called(call) else { return };
                for (position, parameter) in def.given() {
                    let argument = def.argument(call, position);
                    argument.into_iter().for_each(|it| self.assign(&parameter.name, it, true));
                    // The function may set what it is given a reference to.
                    if let Some(name) =
                        argument.and_then(Expr::name).filter(|_| parameter.is_reference)
                    {
                        let sets = stores(def.part()).filter(|it| *it.name == *parameter.name);
                        sets.for_each(|it| self.assign(name, it.value.unwrap_or(it.target), false));
                    }
                }
            }
            Part::Stmt(statement) => match &statement.kind {
                StmtKind::Expr(it) => self.statements.push(it),
                StmtKind::Return(Some(value)) => {
                    let around = self.functions.around(value.span);
                    around.into_iter().for_each(|def| self.assign(&def.name, value, true));
                }
                StmtKind::If { test, .. } | StmtKind::Switch { value: test, .. } => {
                    self.tests.push((test, statement.span));
                }
                StmtKind::Loop(each) => match &each.form {
                    LoopForm::Each { variable, over } => self.assign(&variable.name, over, false),
                    LoopForm::For { test: Some(test), .. } | LoopForm::DoWhile(test) => {
                        self.tests.push((test, statement.span));
                    }
                    LoopForm::For { .. } => {}
                },
                _ => {}
            },
            _ => {}
        }
    }

    fn tests_around(&self, span: Span) -> impl Iterator<Item = &'a Expr> {
        self.tests.iter().filter(move |it| covers(it.1, span)).map(|it| it.0)
    }

    /// The calls in some expressions, and behind the names in them.
    fn sites_behind(&self, mut waiting: Vec<&'a Expr>) -> Vec<Span> {
        let (mut sites, mut seen) = (Vec::new(), Vec::new());
        while let Some(next) = waiting.pop() {
            for part in Part::Expr(next).expressions() {
                sites.extend(self.sites.contains(&part.span).then_some(part.span));
                let Some(name) = part.last_name().filter(|name| !seen.contains(name)) else {
                    continue;
                };
                seen.push(name);
                for Assignment { value, .. } in self.assignments.iter().filter(|it| it.name == name)
                {
                    waiting.extend(self.tests_around(value.span).chain([*value]));
                }
            }
        }
        sites
    }

    fn uses_cells(&self, expression: &'a Expr) -> bool {
        !self.sites_behind(vec![expression]).is_empty()
    }

    fn flow_into(&self, print: &'a Expr) -> Flow {
        let used = self.sites_behind(self.tests_around(print.span).chain([print]).collect());
        let mut flow = Flow { used, ..Flow::default() };
        let mut waiting = self.printed_parts(print);
        // Words around a value, as in `"Best: " + f(n)`, do not change it.
        waiting.retain(|it| self.uses_cells(it));
        flow.is_changed = waiting.len() > 1;
        let mut seen = Vec::new();
        while let Some(next) = waiting.pop() {
            flow.has_test |= self.tests_around(next.span).any(|it| self.uses_cells(it));
            let name = match &next.kind {
                _ if self.sites.contains(&next.span) => {
                    flow.passed.push(next.span);
                    continue;
                }
                ExprKind::Choice { test, then, otherwise } => {
                    flow.has_test |= self.uses_cells(test);
                    waiting.extend([&**then, otherwise]);
                    continue;
                }
                ExprKind::Call { callee, .. } if self.functions.called(next).is_some() => {
                    callee.last_name()
                }
                ExprKind::Call { callee, arguments }
                    if matches!(callee.last_name(), Some("max" | "min")) =>
                {
                    flow.has_max |= callee.last_name() == Some("max");
                    flow.has_min |= callee.last_name() == Some("min");
                    waiting.extend(arguments);
                    continue;
                }
                _ => next.name(),
            };
            flow.is_changed |= name.is_none() && self.uses_cells(next);
            if !seen.contains(&name) {
                seen.push(name);
                for it in self.assignments.iter().filter(|it| Some(it.name) == name) {
                    let around = self.functions.around(it.value.span);
                    let is_at_top = around.is_none_or(|def| def.name.ends_with("main"));
                    flow.is_held |= is_at_top && next.name().is_some() && self.uses_cells(it.value);
                    flow.is_changed |= !it.is_plain;
                    waiting.push(it.value);
                }
            }
        }
        flow
    }

    /// What a statement prints side by side.
    fn printed_parts(&self, whole: &'a Expr) -> Vec<&'a Expr> {
        let is_text = |it: &Expr| matches!(it.kind, ExprKind::Text(_));
        let is_stream = |it: &&Expr| it.last_name() == Some("cout");
        let parts = match &whole.kind {
            ExprKind::Call { callee, arguments }
                if callee.last_name().is_some_and(|it| PRINTERS.contains(&it)) =>
            {
                arguments.iter().collect()
            }
            ExprKind::Binary { sign: "<<", left, right } if is_stream(&whole.operands("<<")[0]) => {
                vec![&**left, right]
            }
            ExprKind::Binary { sign: "+", left, right }
                if whole.operands("+").into_iter().any(is_text) =>
            {
                vec![&**left, right]
            }
            _ => return vec![whole],
        };
        parts.into_iter().flat_map(|it| self.printed_parts(it)).collect()
    }
}
