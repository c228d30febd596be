//! The bottom-up stage. The function's body moves into loops, just before the first call of it,
//! and a table takes over its name.

use dp::Placement;
use dp::listing::CodeLine;
use itertools::Itertools;
use ruff_python_ast::{Expr, ExprCall, Stmt};
use ruff_text_size::{Ranged, TextRange};

use super::bounds::AxisEnd;
use super::loops::{self, Loops};
use super::script::{Script, indented, table_in};
use super::{body, imports};
use crate::Run;
use crate::edit::Replacement;
use crate::python::lexemes;
use crate::python::syntax::functions::parameter_names;
use crate::python::syntax::table::{TableDef, loop_variables};
use crate::python::syntax::walk::{Search, outer_names};

/// The first way of writing the loops that passes `check`.
pub fn write(
    plain: &Script,
    run: &Run,
    placement: &Placement,
    check: &dyn Fn(&Script) -> bool,
) -> Option<Script> {
    let module = plain.parsed()?;
    let unrenamed = table_in(&module, &run.program.table)?;
    let script = &plain.edited(renamings(&unrenamed));
    let module = script.parsed()?;
    let table = &TableDef { axes: unrenamed.axes, ..table_in(&module, &run.program.table)? };
    let call = *table.outside_calls().first()?;
    let writer = LoopWriter { script, table, call, first: table.statement_with(call)? };
    loops::candidates(table, writer.first, run, placement).iter().find_map(|loops| {
        // A dict refuses to give a cell that is not filled yet, where a list might give another.
        let in_dict = writer.program(loops, None).filter(check)?;
        let in_lists = loops.sizes.as_deref().and_then(|sizes| writer.program(loops, Some(sizes)));
        Some(in_lists.filter(check).unwrap_or(in_dict))
    })
}

/// Gives a new name to each local variable that would overwrite one of the caller's.
fn renamings(table: &TableDef) -> Vec<Replacement> {
    let TableDef { module, def, .. } = *table;
    let counters = loop_variables(module);
    let names = module.body.names().into_iter();
    let (inside, outside): (Vec<_>, Vec<_>) =
        names.partition(|it| def.range.contains_range(it.range));
    let stored = outside.iter().filter(|it| it.ctx.is_store()).map(|it| it.id.as_str());
    let mut taken: Vec<&str> = stored.filter(|name| !counters.contains(name)).collect();
    let others = module.body.functions().into_iter().filter(|it| it.range != def.range);
    taken.extend(others.flat_map(parameter_names));
    taken.push(&def.name);

    let (parameters, axes) = (parameter_names(def), table.axis_names());
    let mut locals: Vec<&str> = def.body.stored_names();
    let shared = def.body.iter().filter_map(outer_names).flatten();
    locals.retain(|name| shared.clone().all(|it| it.id != *name) && !parameters.contains(name));
    locals.extend(&axes);

    let written = lexemes(&module.source);
    let is_free = |letter: &&str| written.iter().all(|it| it.text != *letter);
    let mut letters = ["i", "j", "k", "x", "y", "z"].into_iter().filter(is_free);
    let mut edits = Vec::new();
    for old in locals.into_iter().sorted().dedup().filter(|name| taken.contains(name)) {
        let letter = if axes.contains(&old) { letters.next() } else { None };
        let new = letter.map_or_else(|| format!("{old}_here"), String::from);
        let uses = inside.iter().filter(|it| it.id == old).map(|it| it.range);
        let parameter = def.parameters.find(old).map(|it| it.name().range);
        edits.extend(uses.chain(parameter).map(|range| (range.into(), new.clone())));
    }
    edits
}

struct LoopWriter<'a> {
    script: &'a Script,
    table: &'a TableDef<'a>,
    /// The first call from outside the function, and the statement that holds it.
    call: &'a ExprCall,
    first: &'a Stmt,
}

impl LoopWriter<'_> {
    /// With lists of these sizes, or else a dict.
    fn program(&self, loops: &Loops, sizes: Option<&[AxisEnd]>) -> Option<Script> {
        let TableDef { module, def, .. } = *self.table;
        let filling = self.filling(loops, sizes)?;

        let mut classes = module.body.iter().filter_map(Stmt::as_class_def_stmt);
        let emptied =
            classes.find(|it| matches!(&it.body[..], [only] if only.range() == def.range));
        let definition = module.lines_of(&emptied.map_or(def.range, |class| class.range));
        let first = module.lines_of(self.first);
        let is_replaced = self.table.warm_up(self.first).is_some();
        let mut lines = Vec::new();
        for (index, line) in self.script.lines.iter().enumerate() {
            if index == first.start {
                lines.extend(filling.iter().map(|it| indented(module.indent_of(self.first), it)));
            }
            if !(definition.contains(&index) || is_replaced && first.contains(&index)) {
                lines.push(line.clone());
            }
        }
        imports::mended(&self.with_reads(&Script { lines }, sizes.is_some())?)
    }

    /// Makes the table and fills it. Its reads are still written as calls.
    fn filling(&self, loops: &Loops, sizes: Option<&[AxisEnd]>) -> Option<Vec<CodeLine>> {
        let TableDef { module, def, .. } = *self.table;
        let axes: Vec<String> = self.table.axis_names().into_iter().map(String::from).collect();
        let cell = self.slot(&axes, sizes.is_some());

        let mut lines = Vec::new();
        for (position, name) in parameter_names(def).iter().enumerate() {
            let argument = module.text(self.table.argument(self.call, position)?);
            let is_idle = *name == "self" && !self.needs_self();
            if !self.table.axes.contains(&position) && argument != *name && !is_idle {
                lines.push(CodeLine::new(format!("{name} = {argument}")));
            }
        }
        lines.push(CodeLine::new(format!("{} = {}", def.name, sizes.map_or("{}".into(), lists))));
        let body = body::setting(&cell, self.script, self.table).unwrap_or_else(|| {
            let head = format!("work_out({})", axes.join(", "));
            lines.extend([CodeLine::new(""), CodeLine::new(format!("def {head}:"))]);
            let body = body::as_written(self.script, self.table);
            lines.extend(body.iter().map(|line| indented("    ", line)));
            lines.push(CodeLine::new(""));
            vec![CodeLine::new(format!("{cell} = {head}"))]
        });

        let mut margin = String::new();
        for header in &loops.headers {
            lines.extend(header.lines().map(|text| indented(&margin, &CodeLine::new(text))));
            margin += "    ";
        }
        let inside = loops.bindings.iter().map(|text| CodeLine::new(text.as_str())).chain(body);
        lines.extend(inside.map(|line| indented(&margin, &line)));
        Some(lines)
    }

    /// Whether a method uses `self` for more than calling itself.
    fn needs_self(&self) -> bool {
        let TableDef { module, def, .. } = *self.table;
        let mut attributes = def.body.pick(Expr::as_attribute_expr).into_iter();
        attributes.any(|it| it.attr.id != def.name.id && module.text(&*it.value) == "self")
    }

    fn slot(&self, indices: &[String], is_in_lists: bool) -> String {
        format!("{}[{}]", self.table.def.name, indices.join(if is_in_lists { "][" } else { ", " }))
    }

    /// Turns each call into a read.
    fn with_reads(&self, script: &Script, is_in_lists: bool) -> Option<Script> {
        let module = &script.parsed()?;
        let table = TableDef { module, ..self.table.clone() };
        // Backwards, so that a call among the arguments of another is turned first.
        let mut reads: Vec<(TextRange, String)> = Vec::new();
        for call in table.calls().into_iter().rev() {
            let mut indices = Vec::new();
            for position in &table.axes {
                let argument = table.argument(call, *position)?;
                if !call.range().contains_range(argument.range()) {
                    // A default, which is written in the function that has gone.
                    indices.push(self.table.module.text(argument).into());
                    continue;
                }
                let mut text = module.text(argument).to_string();
                for (range, read) in &reads {
                    if argument.range().contains_range(*range) {
                        text = text.replace(module.text(range), read);
                    }
                }
                indices.push(text);
            }
            reads.retain(|(range, _)| !call.range().contains_range(*range));
            reads.push((call.range(), self.slot(&indices, is_in_lists)));
        }
        Some(script.edited(reads.into_iter().map(|(range, read)| (range.into(), read)).collect()))
    }
}

fn lists(sizes: &[AxisEnd]) -> String {
    match sizes {
        [] => "None".into(),
        [only] => format!("[None] * {}", only.factor()),
        [outer, inner @ ..] => format!("[{} for _ in range({outer})]", lists(inner)),
    }
}
