//! A program's inputs: variables that `main` or the top level sets to a literal, and literal
//! arguments of a call.

use dp::{Datum, Span};
use itertools::Itertools;

use super::shape::Shape;
use crate::outline::scratch::{is_constant, is_table_name, looks_like_data};
use crate::text::is_among;
use crate::typed::syntax::{
    Expr, ExprKind, Member, Module, Part, Stmt, StmtKind, TypeName, Variable,
};
use crate::typed::table::stores::stores;
use crate::typed::table::{Def, Functions};
use crate::{InputLiteral, KindSource};

pub fn find(functions: &Functions, source: &str) -> Vec<InputLiteral> {
    let (module, Some(main)) = (functions.module, functions.start()) else { return Vec::new() };
    let statements = main.function.statements().iter().flat_map(|it| match &it.kind {
        StmtKind::Try { body, .. } => body,
        _ => it.block(),
    });
    let statements = statements.collect_vec();
    let mut inputs = named(module, main, &statements);
    if &*main.name == "_main" {
        inputs.retain(|it| !is_table_name(&it.name));
        inputs.iter_mut().for_each(|it| it.kind_source = KindSource::Declared);
        return inputs;
    }
    let plain = statements.iter().filter(|it| !matches!(it.kind, StmtKind::Loop(_)));
    let calls = plain.flat_map(|it| Part::Stmt(it).expressions()).collect_vec();
    let calls = calls.into_iter().rev().filter_map(|it| Some((it, functions.called(it)?)));
    let given = calls.unique_by(|it| it.1.name_span).map(|(call, def)| {
        let argument = |(at, it): (usize, &Variable)| input(module, it, def.argument(call, at)?);
        let mut given = def.given().filter_map(argument).collect_vec();
        // The 0 of `best(0, n - 1)` says where the answer is. Nobody would want to change it.
        let has_others = !inputs.is_empty() || given.len() > 1;
        given.retain(|it| !(has_others && matches!(it.value, Datum::Int(-1..=1) | Datum::Bool(_))));
        // What a function that only prints is told is a caption.
        given
            .retain(|it| !is_constant(&it.name, &it.value) && (def.has_result() || def.has_loop()));
        given
    });
    let given = given.into_iter().find(|it| !it.is_empty()).unwrap_or_default();
    // An argument is nearer to the table than a name that an earlier call used.
    inputs.retain(|input| given.iter().all(|it| it.name != input.name));
    inputs.extend(given);
    for input in &mut inputs {
        let is_beside = |it: &&Span| {
            source.get(input.span.start..it.start).is_some_and(|it| !it.contains('\n'))
        };
        let comment = module
            .comments
            .iter()
            .find(is_beside)
            .and_then(|it| it.text(source).strip_prefix("//"));
        input.comment = comment.map(|it| it.trim().into());
    }
    inputs
}

/// The table is the last that is filled, so a name's last value counts.
fn named(module: &Module, main: &Def, statements: &[&Stmt]) -> Vec<InputLiteral> {
    let members = module.members.iter().flat_map(|it| match it {
        Member::Class(class) => variables(&class.members).filter(|it| it.is_static).collect_vec(),
        _ => variables(std::slice::from_ref(it)).collect(),
    });
    let globals = members.collect_vec();
    let mut values = globals.iter().map(|it| (*it, it.value())).collect_vec();
    for statement in statements {
        match &statement.kind {
            StmtKind::Declare(members) => {
                values.extend(variables(members).map(|it| (it, it.value())))
            }
            StmtKind::Expr(Expr {
                kind: ExprKind::Assign { sign: None, target, value }, ..
            }) => {
                let variable = values.iter().rfind(|it| target.name() == Some(&it.0.name));
                values.extend(variable.map(|it| (it.0, Some(&**value))));
            }
            _ => {}
        }
    }
    let writes = module.parts().flat_map(stores).collect_vec();
    let is_input = |variable: &Variable, value: &Datum| {
        let (name, is_global) = (&*variable.name, !main.has(variable.span));
        let own = writes
            .iter()
            .filter(|it| it.name == name && (is_global || it.is_item || main.has(it.span)));
        let mut own = own
            .filter(|store| !(store.is_plain && statements.iter().any(|it| it.span == store.span)));
        let sizes = |it: &&Variable| Part::Variable(it).mentions(name) > 0;
        let is_size = globals.iter().any(sizes)
            || variable.is_const
                && main
                    .part()
                    .variables()
                    .filter(|it| matches!(it.ty, TypeName::Array(_, Some(_))))
                    .any(|it| sizes(&it));
        let is_fixed = is_global && variable.is_const && main.part().mentions(name) == 0;
        let is_scratch =
            is_table_name(name) || own.next().is_some() && !looks_like_data(name, value, false);
        let is_used = module.parts().any(|it| it.mentions(name) > 0);
        &*main.name == "_main"
            || is_used
                && !(is_size
                    || is_fixed
                    || is_scratch
                    || is_constant(name, value)
                    || is_among(name, "dx dy dr dc dir dirs"))
    };
    let last = values.into_iter().rev().unique_by(|it| &it.0.name);
    let found = last.filter_map(|(variable, value)| {
        input(module, variable, value?).filter(|it| is_input(variable, &it.value))
    });
    found.sorted_by_key(|it| it.span.start).collect()
}

fn variables(members: &[Member]) -> impl Iterator<Item = &Variable> {
    members.iter().filter_map(|it| if let Member::Variable(it) = it { Some(&**it) } else { None })
}

fn input(module: &Module, variable: &Variable, literal: &Expr) -> Option<InputLiteral> {
    let is_plain = |it: &Expr| it.is_written && !matches!(it.kind, ExprKind::Binary { .. });
    let value = match &literal.kind {
        ExprKind::Data(value) => value.clone(),
        _ if !Part::Expr(literal).expressions().all(is_plain) => return None,
        _ => {
            let shape = Shape::of(module, &variable.ty)?;
            module.language.literal(module.text(literal.span)).filter(|it| shape.holds(it))?
        }
    };
    let (name, span, kind_source) = (variable.name.to_string(), literal.span, KindSource::Literal);
    Some(InputLiteral { name, value, span, comment: None, kind_source })
}
