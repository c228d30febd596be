//! What the check of a whole program needs to know of its text.

use dp::Span;
use ruff_python_ast::{CmpOp, Expr, Stmt, StmtFor};

use super::submission::unbounded;
use crate::edit::{Replacement, replacement};
use crate::python::MutantKind;
use crate::python::literal::value_of;
use crate::python::syntax::functions::{arguments, last_call};
use crate::python::syntax::usage::Functions;
use crate::python::syntax::walk::{Search, last_name, named_values, span_of, top_level};
use crate::python::syntax::{Module, parse};
use crate::{InputLiteral, Mend, MendKind, Outline, WholeProgram};

pub fn whole_program(outline: &Outline) -> WholeProgram {
    let Ok(module) = parse(&outline.source) else { return WholeProgram::default() };
    let loops = module.body.statements().into_iter().filter_map(Stmt::as_for_stmt);
    let mut mends: Vec<Mend> = loops.flat_map(|each| of_loop(&module, each)).collect();
    mends.extend(module.body.pick(|it| Some(of_expression(&module, it))).concat());
    let functions = module.body.functions();
    let mut statements = top_level(&module.body);
    statements.extend(functions.iter().filter(|it| it.name.id == "main").flat_map(|it| &it.body));
    let call = statements.iter().rev().find_map(|it| last_call(it, &functions));
    let passed = call.map(|(call, def)| arguments(call, def));
    let named = statements.iter().flat_map(|it| named_values(it)).chain(passed.unwrap_or_default());

    WholeProgram {
        without_asserts: without_asserts(&module, &statements, outline),
        unbounded: unbounded(&module.body, &Functions::of(&module.body)),
        shadowed: shadowed(named.collect(), outline),
        mends,
    }
}

fn without_asserts(module: &Module, statements: &[&Stmt], outline: &Outline) -> Vec<Replacement> {
    let prints = module.body.calls().iter().any(|it| last_name(&it.func) == Some("print"));
    let last_test = statements.iter().rposition(|it| it.is_assert_stmt()).filter(|_| !prints);
    let mut edits = Vec::new();
    for (position, test) in statements.iter().enumerate().filter(|(_, it)| it.is_assert_stmt()) {
        let whole = span_of(*test);
        let has_input =
            outline.inputs.iter().any(|it| (whole.start..whole.end).contains(&it.span.start));
        match last_call(test, &module.body.functions()).map(|(call, _)| span_of(call)) {
            Some(call) if has_input || last_test == Some(position) => edits.extend([
                replacement(Span { end: call.start, ..whole }, "print("),
                replacement(Span { start: call.end, ..whole }, ")"),
            ]),
            _ => edits.push(replacement(whole, "pass")),
        }
    }
    edits
}

fn shadowed(mut named: Vec<(&str, &Expr)>, outline: &Outline) -> Option<String> {
    named.retain(|(_, value)| value_of(value).is_some());
    let is_shadowed = |input: &&InputLiteral| {
        let last = named.iter().rfind(|(name, _)| *name == input.name);
        last.is_some_and(|(_, value)| span_of(*value).start > input.span.start)
    };
    outline.inputs.iter().find(is_shadowed).map(|input| input.name.clone())
}

fn of_loop(module: &Module, each: &StmtFor) -> Vec<Mend> {
    let head = |it: &StmtFor| Span { end: span_of(&*it.iter).end, ..span_of(&*it.target) };
    let backwards = format!("list({})[::-1]", module.text(&*each.iter));
    let edits = vec![replacement(span_of(&*each.iter), backwards)];
    let mut mends = vec![Mend { kind: MendKind::Reversed, span: span_of(&*each.target), edits }];
    for inner in each.body.statements().into_iter().filter_map(Stmt::as_for_stmt) {
        let moved = |from: Span, to: Span| replacement(to, from.text(&module.source));
        let edits = vec![moved(head(each), head(inner)), moved(head(inner), head(each))];
        mends.push(Mend { kind: MendKind::Swapped, span: head(each), edits });
    }
    mends
}

fn of_expression(module: &Module, whole: &Expr) -> Vec<Mend> {
    use MutantKind::{OppositeChoice, WrongCell, WrongCondition};
    let mend = |kind, part: &Expr, text: String| Mend {
        kind,
        span: span_of(whole),
        edits: vec![replacement(span_of(part), text)],
    };
    let shifted =
        |kind, part: &Expr, by| mend(kind, part, format!("({}) + {by}", module.text(part)));
    let slip = |kind, part: &Expr, text: &str| vec![mend(MendKind::Slip(kind), part, text.into())];
    match whole {
        Expr::Call(call) => match (last_name(&call.func), &call.arguments.args[..]) {
            (Some("range"), [end]) => vec![shifted(MendKind::Lengthened, end, 1)],
            (Some("range"), [start, end]) => {
                [(start, -1), (end, 1)].map(|(it, by)| shifted(MendKind::Lengthened, it, by)).into()
            }
            (Some("range"), [_, end, step]) if module.text(step) == "-1" => {
                vec![shifted(MendKind::Lengthened, end, -1)]
            }
            (Some("max"), _) => slip(OppositeChoice, &call.func, "min"),
            (Some("min"), _) => slip(OppositeChoice, &call.func, "max"),
            _ => Vec::new(),
        },
        Expr::Subscript(item) if item.ctx.is_load() && !item.slice.is_slice_expr() => {
            [1, -1].map(|by| shifted(MendKind::Slip(WrongCell), &item.slice, by)).into()
        }
        Expr::Compare(compare) => {
            let ([operator], [left, right]) = (&*compare.ops, &*compare.operands) else {
                return Vec::new();
            };
            let other = match operator {
                CmpOp::Lt => "<=",
                CmpOp::LtE => "<",
                CmpOp::Gt => ">=",
                CmpOp::GtE => ">",
                _ => return Vec::new(),
            };
            let text = format!("({}) {other} ({})", module.text(left), module.text(right));
            slip(WrongCondition, whole, &text)
        }
        _ => Vec::new(),
    }
}
