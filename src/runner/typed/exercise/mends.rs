//! Small changes to a program, each of which undoes a mistake that students make.

use dp::Span;

use super::setup::names;
use crate::edit::{Replacement, replacement};
use crate::python::MutantKind::{self, *};
use crate::typed::syntax::{Expr, ExprKind, Loop, LoopForm, Member, Module, Part, Start};
use crate::typed::syntax::{Stmt, StmtKind, parse};
use crate::typed::table::Functions;
use crate::typed::table::functions::covers;
use crate::typed::table::stores::stores;
use crate::{Language, Mend, MendKind};

/// The header `for (int name = first; name sign bound; step)`.
struct Count<'a> {
    name: &'a str,
    name_span: Span,
    first: &'a Expr,
    sign: &'a str,
    bound: &'a Expr,
}

impl<'a> Count<'a> {
    fn of(each: &'a Loop) -> Option<Self> {
        let LoopForm::For { start: Some(start), test: Some(test), steps } = &each.form else {
            return None;
        };
        let (StmtKind::Declare(members), [step]) = (&start.kind, &steps[..]) else { return None };
        let ([Member::Variable(counter)], ExprKind::Step { .. }) = (&members[..], &step.kind)
        else {
            return None;
        };
        let (Start::Value(first), ExprKind::Binary { sign, left, right }) =
            (&counter.start, &test.kind)
        else {
            return None;
        };
        let (name, name_span) = (&*counter.name, counter.name_span);
        let is_plain = test.is_written && left.name() == Some(name) && sign.starts_with(['<', '>']);
        is_plain.then_some(Self { name, name_span, first, sign, bound: right })
    }
}

fn as_loop(statement: &Stmt) -> Option<&Loop> {
    if let StmtKind::Loop(each) = &statement.kind { Some(each) } else { None }
}

pub fn of_loops(module: &Module) -> Vec<Mend> {
    let mut mends = Vec::new();
    for each in module.parts().flat_map(Part::statements).filter_map(as_loop) {
        if let Some(Count { name, name_span, first, sign, bound }) = Count::of(each) {
            let (from, to) = (module.text(first.span), module.text(bound.span));
            let (back, test) = if sign.starts_with('<') { ('-', ">=") } else { ('+', "<=") };
            let last = format!("(int) ({to}) {back} {}", u8::from(sign.len() == 1));
            let header = format!(
                "for (int {name} = {last}; {name} {test} (int) ({from}); {name}{back}{back})"
            );
            let edits = vec![replacement(each.header, header)];
            mends.push(Mend { kind: MendKind::Reversed, span: name_span, edits });
            let on = if back == '-' { '+' } else { '-' };
            for (end, sign) in [(first, back), (bound, on)] {
                let edits = vec![shifted(module, end, sign)];
                mends.push(Mend { kind: MendKind::Lengthened, span: each.header, edits });
            }
        }
        for inner in Part::Stmt(&each.body).statements().filter_map(as_loop) {
            let moved = |from: &Loop, to: &Loop| replacement(to.header, module.text(from.header));
            let edits = vec![moved(each, inner), moved(inner, each)];
            mends.push(Mend { kind: MendKind::Swapped, span: each.header, edits });
        }
    }
    mends
}

fn shifted(module: &Module, part: &Expr, sign: char) -> Replacement {
    replacement(part.span, format!("(({}) {sign} 1)", module.text(part.span)))
}

/// Sorted by kind. Some may change nothing, and some may not compile.
pub fn slips(language: Language, source: &str) -> Vec<Mend> {
    let Ok(module) = parse(language, source) else { return Vec::new() };
    let functions = Functions::of(&module);
    let recursive = functions.all.iter().filter(|it| functions.leads(it, it)).map(|it| &*it.name);
    let filled = module.parts().flat_map(stores).filter(|it| it.is_item).map(|it| it.name);
    let tables = recursive.chain(filled).collect();
    let mut finder = Finder { module: &module, tables, found: Vec::new() };
    // Loops that count have mends of their own.
    let loops = module.parts().flat_map(Part::statements).filter_map(as_loop);
    let headers: Vec<Span> =
        loops.filter(|it| Count::of(it).is_some()).map(|it| it.header).collect();
    for part in module.parts().flat_map(Part::all) {
        match part {
            Part::Expr(it) if headers.iter().any(|header| covers(*header, it.span)) => {}
            Part::Expr(expression) if expression.is_written => finder.expression(expression),
            Part::Stmt(Stmt { kind: StmtKind::Return(Some(value)), .. }) => finder.base(value),
            _ => {}
        }
    }
    finder.found.sort_by_key(|(kind, ..)| *kind);
    let mend = |(kind, span, edit)| Mend { kind: MendKind::Slip(kind), span, edits: vec![edit] };
    finder.found.into_iter().map(mend).collect()
}

struct Finder<'a> {
    module: &'a Module,
    /// The names of the recursive functions, and of the containers that are filled.
    tables: Vec<&'a str>,
    found: Vec<(MutantKind, Span, Replacement)>,
}

impl Finder<'_> {
    fn reads_table(&self, expression: &Expr) -> bool {
        names(Part::Expr(expression)).any(|name| self.tables.contains(&name))
    }

    fn base(&mut self, value: &Expr) {
        let others: &[&str] = match self.module.text(value.span) {
            _ if self.reads_table(value) => &[],
            "true" => &["false"],
            "false" => &["true"],
            "0" => &["1"],
            _ => &["0"],
        };
        let mend = |text: &&str| (WrongBase, value.span, replacement(value.span, *text));
        self.found.extend(others.iter().map(mend));
    }

    fn expression(&mut self, whole: &Expr) {
        let module = self.module;
        let mut add = Vec::new();
        let shifts = |kind, part| ['+', '-'].map(|sign| (kind, shifted(module, part, sign)));
        let between = |left: &Expr, sign: &str, right: &Expr| {
            let (left, right) = (module.text(left.span), module.text(right.span));
            replacement(whole.span, format!("(({left}) {sign} ({right}))"))
        };
        match &whole.kind {
            ExprKind::Call { callee, arguments } => match (callee.last_name(), &arguments[..]) {
                (Some(name @ ("max" | "min")), _) => {
                    let other = if name == "max" { "min" } else { "max" };
                    let text = module.text(callee.span).replace(name, other);
                    add.push((OppositeChoice, replacement(callee.span, text)));
                    if let [left, right] = &arguments[..] {
                        add.push((WrongCombine, between(left, "+", right)));
                    }
                }
                (Some("charAt" | "get"), [index]) => add.extend(shifts(WrongItem, index)),
                (Some(name), _) if self.tables.contains(&name) => {
                    add.extend(arguments.iter().flat_map(|it| shifts(WrongCell, it)));
                }
                _ => {}
            },
            ExprKind::Item { of, index } => {
                add.extend(shifts(if self.reads_table(of) { WrongCell } else { WrongItem }, index));
            }
            ExprKind::Binary { sign, left, right } => {
                let is_term = self.reads_table(whole);
                let (kind, other) = match *sign {
                    "<" | ">" => (WrongCondition, format!("{sign}=")),
                    "<=" | ">=" => (WrongCondition, sign[..1].into()),
                    "==" => (WrongCondition, "!=".into()),
                    "!=" => (WrongCondition, "==".into()),
                    "&&" if is_term => (OppositeChoice, "||".into()),
                    "||" if is_term => (OppositeChoice, "&&".into()),
                    "+" if is_term => (WrongSign, "-".into()),
                    "-" if is_term => (WrongSign, "+".into()),
                    _ => return,
                };
                add.push((kind, between(left, &other, right)));
            }
            _ => {}
        }
        self.found.extend(add.into_iter().map(|(kind, edit)| (kind, whole.span, edit)));
    }
}
