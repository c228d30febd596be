//! The two recursive stages: takes a memo out of a function, or puts one in.

use dp::Recording;
use dp::listing::{CodeLine, Tag};
use ruff_python_ast::{Expr, Stmt, StmtIf};
use ruff_text_size::{Ranged, TextRange};

use super::script::{Script, indent_of, is_import, lines_of, removal, replacement};
use super::survey::{Survey, edit, surveyed};
use crate::edit::Replacement;
use crate::python::syntax::functions::{is_cache, is_method, parameter_names};
use crate::python::syntax::memo::Memo;
use crate::python::syntax::walk::{Search, container, last_name, outer_names, span_of, text_of};
use crate::python::text::lines::start_of_line;
use crate::python::text::tokens::{Lexeme, TokenClass, lexemes};
use crate::{Program, Run};

/// Each level of recursion may take this many of CPython's frames, of which it allows 1,000.
const FRAMES_PER_CALL: usize = 4;

/// The author's program without the words that are meant for the app, and printing its answer.
pub fn tidied(run: &Run) -> Option<Script> {
    let script = Script { lines: run.program.source.lines().map(CodeLine::new).collect() };
    surveyed(&script, &run.program.table.name, |survey| {
        let Survey { source, module, def } = *survey;
        let mut edits = trailing_comments(source);
        for statement in module.body.statements() {
            if statement.as_expr_stmt().is_some_and(|it| it.value.is_string_literal_expr()) {
                edits.push(removal(source, statement));
            }
        }
        if let (Some(last), Some(_)) = (module.body.last(), run.bare_value()) {
            edits.push((span_of(last), format!("print({})", text_of(source, last))));
        }
        if lines_of(source, &def.name).start == lines_of(source, &def.body[0]).start {
            let start = span_of(&def.body[0]).start;
            edits.push(replacement(start..start, format!("\n{}    ", indent_of(source, def))));
        }
        Some(with_tags(script.lines.clone(), survey)?.edited(edits))
    })
}

fn with_tags(mut lines: Vec<CodeLine>, survey: &Survey) -> Option<Script> {
    let Survey { source, def, .. } = *survey;
    let mut give = |range: TextRange, tag: &dyn Fn(usize) -> Tag| {
        for (offset, index) in lines_of(source, &range).enumerate() {
            if let Some(line) = lines.get_mut(index) {
                line.tag = Some(tag(offset));
            }
        }
    };
    give(def.name.range.cover(def.body.last()?.range()), &Tag::Body);
    for decorator in def.decorator_list.iter().filter(|it| is_cache(it)) {
        give(decorator.range, &|_| Tag::Hit);
    }
    let memo = Memo::of(source, def);
    for test in def.body.statements().into_iter().filter_map(Stmt::as_if_stmt) {
        match memo.guard(source, &test.test, &test.body) {
            Some(true) => give(test.test.range(), &|_| Tag::Hit),
            Some(false) => give(test.test.range().cover(test.body[0].range()), &|_| Tag::Hit),
            None => {}
        }
    }
    if let Some(call) = survey.outside_calls().last() {
        give(call.range(), &|_| Tag::Answer);
    }
    Some(Script { lines })
}

fn trailing_comments(source: &str) -> Vec<Replacement> {
    let comments = lexemes(source).into_iter().filter(|it| it.class == TokenClass::Comment);
    let trailing = comments.filter_map(|Lexeme { span, .. }| {
        let code_end = source[..span.start].trim_end().len();
        (code_end > start_of_line(source, span.start)).then(|| replacement(code_end..span.end, ""))
    });
    trailing.collect()
}

/// Recursion needs no loop that fills cells ahead of it.
pub fn without_warm_up(script: &Script, name: &str) -> Option<Script> {
    edit(script, name, |survey| {
        let mut calls = survey.outside_calls();
        calls.pop();
        let holders = calls.into_iter().filter_map(|call| survey.statement_with(call));
        let warm_ups = holders.filter(|statement| survey.warm_up(statement).is_some());
        warm_ups.map(|statement| removal(survey.source, statement)).collect()
    })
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
pub fn with_memo(script: &Script, program: &Program) -> Option<Script> {
    surveyed(script, &program.table.name, |survey| memoised(script, survey, program))
}

fn memoised(script: &Script, survey: &Survey, program: &Program) -> Option<Script> {
    let Survey { source, module, def } = *survey;
    let hit = |text: String| CodeLine::tagged(text, Some(Tag::Hit));
    if program.table.parameters == program.table.axes.len() + usize::from(is_method(def)) {
        let mut script = script.clone();
        let decorator = hit(format!("{}@cache", indent_of(source, def)));
        script.lines.insert(lines_of(source, &def.name).start, decorator);
        return Some(script);
    }

    let key = match &program.table.axes[..] {
        [only] => only.clone(),
        several => format!("({})", several.join(", ")),
    };
    let mut edits = Vec::new();
    for statement in def.body.statements().into_iter().filter(|it| it.is_return_stmt()) {
        let value = text_of(source, statement).trim_start_matches("return").trim_start();
        let margin = indent_of(source, statement);
        let stored = format!("memo[{key}] = {value}\n{margin}return memo[{key}]");
        edits.push((span_of(statement), stored));
    }
    let mut script = script.edited(edits);
    let (first, margin) = (lines_of(source, &def.body[0]).start, indent_of(source, &def.body[0]));
    let look_up = [format!("{margin}if {key} in memo:"), format!("{margin}    return memo[{key}]")];
    script.lines.splice(first..first, look_up.map(hit));
    let owner = module.body.iter().find(|it| it.range().contains_range(def.range))?;
    script.lines.insert(lines_of(source, owner).start, CodeLine::new("memo = {}"));
    Some(script)
}

pub fn without_memo(script: &Script, name: &str) -> Option<Script> {
    surveyed(script, name, |survey| {
        let (cached, memo) = (cache_edits(survey), Memo::of(survey.source, survey.def));
        let look_ups = look_up_edits(survey, &memo);
        if !cached.is_empty() || look_ups.is_empty() {
            return Some(script.edited(cached));
        }
        let script = edit(&script.edited(look_ups), name, |survey| store_edits(survey, &memo))?;
        edit(&script, name, |survey| container_edits(survey, &memo))
    })
}

/// Takes out `@cache` and `cache_clear()`.
fn cache_edits(&Survey { source, module, def }: &Survey) -> Vec<Replacement> {
    let clears = |statement: &&Stmt| {
        let call = statement.as_expr_stmt().and_then(|it| it.value.as_call_expr());
        call.and_then(|call| call.func.as_attribute_expr()).is_some_and(|method| {
            method.attr.as_str() == "cache_clear" && last_name(&method.value) == Some(&def.name)
        })
    };
    let decorators = def.decorator_list.iter().filter(|it| is_cache(it));
    let clearings = module.body.statements().into_iter().filter(clears);
    decorators
        .map(|it| removal(source, it))
        .chain(clearings.map(|it| removal(source, it)))
        .collect()
}

/// Takes out the tests of a hand-written memo, and keeps the way that works the value out.
fn look_up_edits(&Survey { source, def, .. }: &Survey, memo: &Memo) -> Vec<Replacement> {
    let mut edits = Vec::new();
    for statement in def.body.statements() {
        match statement {
            Stmt::If(test) => {
                match (memo.guard(source, &test.test, &test.body), &test.elif_else_clauses[..]) {
                    (None, _) => {}
                    (Some(true), _) => edits.extend(unwrapped(source, test, &test.body)),
                    (Some(false), []) => edits.push(removal(source, test)),
                    (Some(false), [next, ..]) if next.test.is_some() => {
                        let elif = span_of(next).start;
                        edits.push(replacement(span_of(test).start..elif + "el".len(), ""));
                    }
                    (Some(false), [next, ..]) => edits.extend(unwrapped(source, test, &next.body)),
                }
            }
            Stmt::Assign(assign) if memo.is_lookup(source, &assign.value) => {
                edits.push(removal(source, assign));
            }
            _ => {}
        }
    }
    edits
}

/// Puts one branch of an `if` in the place of the whole.
fn unwrapped(source: &str, whole: &StmtIf, branch: &[Stmt]) -> Vec<Replacement> {
    let (Some(first), Some(last)) = (branch.first(), branch.last()) else { return Vec::new() };
    let (start, end) = (span_of(first).start, span_of(last).end);
    let (inner, outer) = (indent_of(source, first), indent_of(source, whole));
    let mut edits = vec![
        replacement(span_of(whole).start..start, ""),
        replacement(end..span_of(whole).end, ""),
    ];
    for (offset, _) in source[start..end].match_indices(&format!("\n{inner}")) {
        let line = start + offset + 1;
        edits.push(replacement(line..line + inner.len(), outer));
    }
    edits
}

/// Returns a value in place of storing it, or else keeps it in a variable.
fn store_edits(&Survey { source, def, .. }: &Survey, memo: &Memo) -> Vec<Replacement> {
    let is_slot =
        |item: &Expr| item.is_subscript_expr() && memo.is_in(text_of(source, container(item)));
    let mut edits = Vec::new();
    for pair in def.body.statements().windows(2) {
        let [Stmt::Assign(store), Stmt::Return(exit)] = pair else { continue };
        let ([slot], Some(returned)) = (&store.targets[..], exit.value.as_deref()) else {
            continue;
        };
        if !is_slot(slot) {
            continue;
        }
        if text_of(source, returned) == text_of(source, &*store.value) {
            edits.push(removal(source, store));
        } else if is_slot(returned) && indent_of(source, store) == indent_of(source, exit) {
            let Some(equals) = source[span_of(slot).end..].find('=') else { continue };
            edits.push(replacement(span_of(store).start..span_of(slot).end + equals + 1, "return"));
            edits.push(removal(source, exit));
        }
    }
    let slots = def.body.expressions().into_iter().filter(|it| is_slot(it));
    edits.extend(slots.map(|slot| (span_of(slot), "result".into())));
    edits
}

/// Takes out the memo itself: where it is made, and where it is handed on.
fn container_edits(survey: &Survey, memo: &Memo) -> Vec<Replacement> {
    let Survey { source, module, def } = *survey;
    let is_memo = |text: &str| memo.is_in(text);
    let makes_memo = |statement: &Stmt| match statement {
        Stmt::Assign(it) => it.targets.iter().all(|target| is_memo(text_of(source, target))),
        Stmt::AnnAssign(it) => is_memo(text_of(source, &*it.target)),
        _ => outer_names(statement).is_some_and(|names| names.iter().all(|name| is_memo(name))),
    };
    let mut edits = Vec::new();
    for statement in module.body.statements() {
        let only_makes_memo =
            statement.as_if_stmt().is_some_and(|it| it.body.iter().all(makes_memo));
        if makes_memo(statement) || only_makes_memo {
            edits.push(removal(source, statement));
        }
    }
    let makers = module.body.functions().into_iter().filter(|it| it.body.iter().all(makes_memo));
    edits.extend(makers.map(|maker| removal(source, maker)));

    let Some(position) = parameter_names(def).into_iter().position(is_memo) else { return edits };
    let parameters = def.parameters.iter_non_variadic_params().map(Ranged::range).collect();
    let parameter = def.parameters.iter_non_variadic_params().nth(position);
    edits.extend(parameter.and_then(|it| without_item(parameters, it.range())));
    for call in survey.calls() {
        let positional = call.arguments.args.iter().map(Ranged::range);
        let items = positional.chain(call.arguments.keywords.iter().map(Ranged::range)).collect();
        edits
            .extend(survey.argument(call, position).and_then(|it| without_item(items, it.range())));
    }
    edits
}

/// Takes the item that holds `part` out of a list, with its comma.
fn without_item(items: Vec<TextRange>, part: TextRange) -> Option<Replacement> {
    let index = items.iter().position(|item| item.contains_range(part))?;
    let range = match index.checked_sub(1) {
        Some(previous) => items[previous].end().into()..items[index].end().into(),
        None => items[0].start().into()..items.get(1)?.start().into(),
    };
    Some(replacement(range, ""))
}
