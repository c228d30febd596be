//! The [`Outline`] of a program in Java or C++.

mod cases;
mod driver;
mod inputs;
pub mod literals;
mod shape;
mod terms;
#[cfg(test)]
mod tests;

use dp::text::{indentation, start_of_line};
use dp::{Recurrence, Span};
use itertools::Itertools;

use super::syntax::{Expr, ExprKind, Module, Part, parse, parse_with_inputs};
use super::table::stores::{lookup, stores};
use super::table::{Def, Functions, Memo, TableDef, candidates};
use crate::text::is_among;
use crate::{Diagnostic, Heading, Language, Outline, Surroundings, TableChoice};

pub fn of(language: Language, written: &str) -> Result<Outline, Diagnostic> {
    let (mut module, mut source) = (parse(language, written)?, written.to_owned());
    if let Some(driver) = driver::missing(&Functions::of(&module)) {
        let driven = format!("{written}\n\n{driver}\n");
        // The author could not mend a fault in what was added.
        if let Ok(parsed) = parse_with_inputs(language, &driven) {
            (module, source) = (parsed, driven);
        }
    }
    let (functions, reads_input) = (Functions::of(&module), reads_input(&module));
    let mut inputs = inputs::find(&functions, &source);
    // The literals of a judge's program are its constants.
    inputs.retain(|it| {
        it.span.start >= written.len() || !reads_input && source.len() == written.len()
    });
    let table = of_table(&functions, &source, 0).unwrap_or_default();
    Ok(Outline {
        language,
        source,
        inputs,
        reads_input,
        candidates: candidates(&functions),
        ..table
    })
}

/// The parts that tell of the function at this place among the candidates.
pub fn of_function(language: Language, source: &str, place: usize) -> Option<Outline> {
    of_table(&Functions::of(&parse_with_inputs(language, source).ok()?), source, place)
}

fn of_table(functions: &Functions, source: &str, place: usize) -> Option<Outline> {
    let module = functions.module;
    let table = TableDef::choose(module, &TableChoice::Candidate(place)).ok()??;
    let (name, axes, body_lines) =
        (table.name.to_string(), table.axis_names(), lines_of(&table, source));
    let head = (module.language.dialect().math)(&format!("{name}({})", axes.join(", ")));
    let recurrence = match cases::of(functions, &table) {
        Some((cases, definitions)) => {
            Recurrence { head, cases, definitions, ..Recurrence::default() }
        }
        None => Recurrence { head, code: body_lines.clone(), ..Recurrence::default() },
    };
    Some(Outline {
        definition: table.function.span,
        headings: axes.iter().map(|axis| headings(module, &table, axis)).collect(),
        surroundings: surroundings(functions, &table, source),
        name,
        axes,
        recurrence,
        body_lines,
        ..Outline::default()
    })
}

fn reads_input(module: &Module) -> bool {
    let expressions = module.parts().flat_map(Part::expressions).collect_vec();
    let reads = |it: &&&Expr| match &it.kind {
        ExprKind::Member { of, name, .. } if of.name() == Some("System") => &**name == "in",
        _ => {
            module.language == Language::Cpp
                && it.last_name().is_some_and(|name| is_among(name, "cin scanf getchar gets stdin"))
        }
    };
    // `cin.tie(0)` reads nothing.
    let sets_up = |it: &&&Expr| matches!(&it.kind, ExprKind::Member { of, name, .. } if of.last_name() == Some("cin") && is_among(name, "tie sync_with_stdio"));
    expressions.iter().filter(reads).count() > expressions.iter().filter(sets_up).count()
}

/// A function's body, without its indentation.
fn lines_of(def: &Def, source: &str) -> Vec<String> {
    let Some(first) = def.function.statements().first() else { return Vec::new() };
    let indent = indentation(&source[start_of_line(source, first.span.start)..]).len();
    let text = source.get(first.span.start..def.function.span.end).unwrap_or_default();
    let dedent = |line: &str| line[indentation(line).len().min(indent)..].to_string();
    text.strip_suffix('}').unwrap_or(text).trim_end().lines().map(dedent).collect()
}

/// The sequences that an axis indexes, whose items can label its rows or columns.
fn headings(module: &Module, def: &Def, axis: &str) -> Vec<Heading> {
    let offset = |index: &Expr| match &index.kind {
        ExprKind::Binary { sign, left, right } if left.name() == Some(axis) => {
            match (*sign, &right.kind) {
                ("+", &ExprKind::Whole(step @ 0..=2, _)) => Some(step as i64),
                ("-", &ExprKind::Whole(step @ 0..=2, _)) => Some(-step as i64),
                _ => None,
            }
        }
        _ => (index.name() == Some(axis)).then_some(0),
    };
    let items = def.part().expressions().filter_map(lookup).filter(|it| it.0.is_written);
    let uses =
        items.filter_map(|(of, index)| Some((of.last_name()?, offset(index)?))).collect_vec();
    let memo = Memo::of(module, def);
    let mut memos = stores(def.part()).map(|it| it.name).collect_vec();
    memos.extend(uses.iter().map(|it| it.0).filter(|it| memo.includes(it)));
    Heading::of(&uses, &memos)
}

fn surroundings(functions: &Functions, table: &TableDef, source: &str) -> Surroundings {
    let (body, memo) = (table.part(), Memo::among(functions, table));
    let is_given = |name: &&str| {
        let is_own = body.variables().any(|it| *it.name == **name);
        let is_kept = memo.includes(name) || stores(body).any(|it| it.name == *name);
        !is_own && !is_kept && functions.variable(name).is_some() && **name != *table.name
    };
    let names = body.expressions().filter_map(Expr::name).unique().filter(is_given);
    let is_helper = |def: &&Def| functions.leads(table, def) && !table.has(def.function.span);
    let text = |span: Span| span.text(source).to_owned();
    Surroundings {
        names: names.map(String::from).collect(),
        helpers: functions.all.iter().filter(is_helper).map(|it| text(it.function.span)).collect(),
    }
}
