//! The two recursive stages: takes a memo out of a function, or puts one in.

use std::ops::Range;

use dp::listing::{CodeLine, Tag};
use dp::text::start_of_line;
use dp::{CallRecording, Recording};
use ruff_python_ast::helpers::is_docstring_stmt;
use ruff_python_ast::{Expr, Stmt, StmtIf};
use ruff_text_size::{Ranged, TextRange};

use super::script::{Script, is_import, removal, table_in};
use crate::Run;
use crate::edit::{Replacement, replacement};
use crate::program::TableFunction;
use crate::python::syntax::functions::{is_cache, is_method, parameter_names};
use crate::python::syntax::memo::Memo;
use crate::python::syntax::walk::{Search, container, last_name, outer_names, span_of};
use crate::python::syntax::{Module, TableDef};

/// Each level of recursion may take this many of CPython's frames, of which it allows 1,000.
const FRAMES_PER_CALL: usize = 4;

/// The author's program without the words that are meant for the app, and printing its answer.
pub fn tidied(run: &Run) -> Option<Script> {
    let mut script = Script { lines: run.program.source.lines().map(CodeLine::new).collect() };
    let module = &script.parsed()?;
    let table = table_in(module, &run.program.table)?;
    let mut edits = Vec::new();
    for comment in &module.comments {
        let code_end = module.source[..comment.start].trim_end().len();
        if code_end > start_of_line(&module.source, comment.start) {
            edits.push(replacement(code_end..comment.end, ""));
        }
    }
    let docstrings = module.body.statements().into_iter().filter(|it| is_docstring_stmt(it));
    edits.extend(docstrings.map(|it| removal(module, it)));
    if let (Some(last), Some(_)) = (module.body.last(), run.bare_value()) {
        edits.push((span_of(last), format!("print({})", module.text(last))));
    }
    let (def, first) = (table.def, &table.def.body[0]);
    if module.lines_of(&def.name).start == module.lines_of(first).start {
        let start = span_of(first).start;
        edits.push(replacement(start..start, format!("\n{}    ", module.indent_of(def))));
    }
    add_tags(&mut script.lines, &table);
    Some(script.edited(edits))
}

fn add_tags(lines: &mut [CodeLine], table: &TableDef) {
    let TableDef { module, def, .. } = *table;
    let mut give = |range: TextRange, tag: &dyn Fn(usize) -> Tag| {
        for (offset, index) in module.lines_of(&range).enumerate() {
            if let Some(line) = lines.get_mut(index) {
                line.tag = Some(tag(offset));
            }
        }
    };
    give(TextRange::new(def.name.start(), def.end()), &Tag::Body);
    for decorator in def.decorator_list.iter().filter(|it| is_cache(it)) {
        give(decorator.range, &|_| Tag::Hit);
    }
    let memo = Memo::of(module, def);
    for test in def.body.statements().into_iter().filter_map(Stmt::as_if_stmt) {
        match memo.guard(&test.test, &test.body) {
            Some(true) => give(test.test.range(), &|_| Tag::Hit),
            Some(false) => give(test.test.range().cover(test.body[0].range()), &|_| Tag::Hit),
            None => {}
        }
    }
    if let Some(call) = table.outside_calls().last() {
        give(call.range(), &|_| Tag::Answer);
    }
}

/// Takes out the loops that fill cells ahead of the recursion, which has no need of them.
pub fn warm_up_edits(table: &TableDef) -> Vec<Replacement> {
    let mut calls = table.outside_calls();
    calls.pop();
    let holders = calls.into_iter().filter_map(|call| table.statement_with(call));
    let warm_ups = holders.filter(|statement| table.warm_up(statement).is_some());
    warm_ups.map(|statement| removal(table.module, statement)).collect()
}

pub fn with_room_to_recurse(mut script: Script, run: &Run) -> Script {
    let depth = (0..run.entry_count()).map(|index| run.depth(index)).max().unwrap_or(0);
    let frames = FRAMES_PER_CALL * depth + 100;
    if frames > 1_000 {
        let at = script.lines.iter().rposition(is_import).map_or(0, |last| last + 1);
        let limit = frames.next_multiple_of(1_000);
        script.lines.insert(at, CodeLine::new(format!("sys.setrecursionlimit({limit})")));
    }
    script
}

/// Adds `@cache`, or a dict where the function is handed something that `@cache` may not hash.
pub fn with_memo(script: &Script, function: &TableFunction) -> Option<Script> {
    let module = &script.parsed()?;
    let def = table_in(module, function)?.def;
    let hit = |text: String| CodeLine::tagged(text, Some(Tag::Hit));
    if function.parameters == function.axes.len() + usize::from(is_method(def)) {
        let mut script = script.clone();
        let decorator = hit(format!("{}@cache", module.indent_of(def)));
        script.lines.insert(module.lines_of(&def.name).start, decorator);
        return Some(script);
    }

    let key = match &function.axes[..] {
        [only] => only.clone(),
        several => format!("({})", several.join(", ")),
    };
    let mut edits = Vec::new();
    for statement in def.body.statements().into_iter().filter(|it| it.is_return_stmt()) {
        let value = module.text(statement).trim_start_matches("return").trim_start();
        let margin = module.indent_of(statement);
        let stored = format!("memo[{key}] = {value}\n{margin}return memo[{key}]");
        edits.push((span_of(statement), stored));
    }
    let mut script = script.edited(edits);
    let (first, margin) = (module.lines_of(&def.body[0]).start, module.indent_of(&def.body[0]));
    let look_up = [format!("{margin}if {key} in memo:"), format!("{margin}    return memo[{key}]")];
    script.lines.splice(first..first, look_up.map(hit));
    let owner = module.body.iter().find(|it| it.range().contains_range(def.range))?;
    script.lines.insert(module.lines_of(owner).start, CodeLine::new("memo = {}"));
    Some(script)
}

pub fn without_memo(script: &Script, function: &TableFunction) -> Option<Script> {
    let module = script.parsed()?;
    let table = table_in(&module, function)?;
    let memo = Memo::of(&module, table.def);
    let (cached, look_ups) = (cache_edits(&table), look_up_edits(&table, &memo));
    if !cached.is_empty() || look_ups.is_empty() {
        return Some(script.edited(cached));
    }
    let script = script.edited(look_ups);
    let script = script.rewritten(function, |table| store_edits(table, &memo.containers))?;
    script.rewritten(function, |table| container_edits(table, &memo.containers))
}

/// Takes out `@cache` and `cache_clear()`.
fn cache_edits(&TableDef { module, def, .. }: &TableDef) -> Vec<Replacement> {
    let clears = |statement: &&Stmt| {
        let call = statement.as_expr_stmt().and_then(|it| it.value.as_call_expr());
        call.and_then(|call| call.func.as_attribute_expr()).is_some_and(|method| {
            method.attr.as_str() == "cache_clear" && last_name(&method.value) == Some(&def.name)
        })
    };
    let decorators = def.decorator_list.iter().filter(|it| is_cache(it)).map(Ranged::range);
    let clearings = module.body.statements().into_iter().filter(clears).map(Ranged::range);
    decorators.chain(clearings).map(|range| removal(module, &range)).collect()
}

/// Takes out the tests of a hand-written memo, and keeps the way that works the value out.
fn look_up_edits(&TableDef { module, def, .. }: &TableDef, memo: &Memo) -> Vec<Replacement> {
    let mut edits = Vec::new();
    for statement in def.body.statements() {
        match statement {
            Stmt::If(test) => {
                match (memo.guard(&test.test, &test.body), &test.elif_else_clauses[..]) {
                    (None, _) => {}
                    (Some(true), _) => edits.extend(unwrapped(module, test, &test.body)),
                    (Some(false), []) => edits.push(removal(module, test)),
                    (Some(false), [next, ..]) if next.test.is_some() => {
                        let elif = span_of(next).start;
                        edits.push(replacement(span_of(test).start..elif + "el".len(), ""));
                    }
                    (Some(false), [next, ..]) => edits.extend(unwrapped(module, test, &next.body)),
                }
            }
            Stmt::Assign(assign) if memo.is_lookup(&assign.value) => {
                edits.push(removal(module, assign));
            }
            _ => {}
        }
    }
    edits
}

/// Puts one branch of an `if` in the place of the whole.
fn unwrapped(module: &Module, whole: &StmtIf, branch: &[Stmt]) -> Vec<Replacement> {
    let (Some(first), Some(last)) = (branch.first(), branch.last()) else { return Vec::new() };
    let (start, end) = (span_of(first).start, span_of(last).end);
    let (inner, outer) = (module.indent_of(first), module.indent_of(whole));
    let mut edits = vec![
        replacement(span_of(whole).start..start, ""),
        replacement(end..span_of(whole).end, ""),
    ];
    for (offset, _) in module.source[start..end].match_indices(&format!("\n{inner}")) {
        let line = start + offset + 1;
        edits.push(replacement(line..line + inner.len(), outer));
    }
    edits
}

/// Returns a value in place of storing it, or else keeps it in a variable.
fn store_edits(&TableDef { module, def, .. }: &TableDef, memos: &[&str]) -> Vec<Replacement> {
    let is_slot = |it: &Expr| it.is_subscript_expr() && memos.contains(&module.text(container(it)));
    let mut edits = Vec::new();
    for pair in def.body.statements().windows(2) {
        let [Stmt::Assign(store), Stmt::Return(exit)] = pair else { continue };
        let ([slot], Some(returned)) = (&store.targets[..], &exit.value) else { continue };
        if !is_slot(slot) {
            continue;
        }
        if module.text(&**returned) == module.text(&*store.value) {
            edits.push(removal(module, store));
        } else if is_slot(returned) && module.indent_of(store) == module.indent_of(exit) {
            let Some(equals) = module.source[span_of(slot).end..].find('=') else { continue };
            edits.push(replacement(span_of(store).start..span_of(slot).end + equals + 1, "return"));
            edits.push(removal(module, exit));
        }
    }
    edits.extend(def.body.pick(|it| is_slot(it).then(|| replacement(it.range(), "result"))));
    edits
}

/// Takes out the memo itself: where it is made, and where it is handed on.
fn container_edits(table: &TableDef, memos: &[&str]) -> Vec<Replacement> {
    let TableDef { module, def, .. } = *table;
    let is_memo = |text: &str| memos.contains(&text);
    let makes_memo = |statement: &Stmt| match statement {
        Stmt::Assign(it) => it.targets.iter().all(|target| is_memo(module.text(target))),
        Stmt::AnnAssign(it) => is_memo(module.text(&*it.target)),
        _ => outer_names(statement).is_some_and(|names| names.iter().all(|name| is_memo(name))),
    };
    let only_makes_memo = |statement: &&Stmt| match statement {
        Stmt::If(it) => it.body.iter().all(makes_memo),
        Stmt::FunctionDef(it) => it.body.iter().all(makes_memo),
        _ => makes_memo(statement),
    };
    let makers = module.body.statements().into_iter().filter(only_makes_memo);
    let mut edits: Vec<Replacement> = makers.map(|maker| removal(module, maker)).collect();

    let Some(position) = parameter_names(def).into_iter().position(is_memo) else { return edits };
    let parameters: Vec<_> = def.parameters.iter_non_variadic_params().map(Ranged::range).collect();
    edits.extend(without_item(&parameters, parameters[position]));
    for call in table.calls() {
        let positional = call.arguments.args.iter().map(Ranged::range);
        let items = positional.chain(call.arguments.keywords.iter().map(Ranged::range));
        let argument = table.argument(call, position);
        edits.extend(argument.and_then(|it| without_item(&Vec::from_iter(items), it.range())));
    }
    edits
}

/// Takes the item that holds `part` out of a list, with its comma.
fn without_item(items: &[TextRange], part: TextRange) -> Option<Replacement> {
    let index = items.iter().position(|item| item.contains_range(part))?;
    let range: Range<usize> = match index.checked_sub(1) {
        Some(previous) => items[previous].end().into()..items[index].end().into(),
        None => items[0].start().into()..items.get(1)?.start().into(),
    };
    Some(replacement(range, ""))
}
