//! Finds the function that is the table, and the parameters that are its axes.

pub mod functions;
mod memo;
pub mod stores;

use std::ops::Deref;

pub use functions::{Def, Functions};
pub use memo::Memo;
use stores::{is_indexed, is_set, stores};

use super::syntax::{Expr, LoopForm, Module, Part, StmtKind};
use crate::ranking::{check_axes, check_few_axes, no_table, ranked};
use crate::{Candidate, Candidates, Diagnostic, TableChoice};

/// Parts of the names of functions that recurse, and are seldom what a program is about.
const TOOLS: [&str; 13] = [
    "gcd", "hcf", "pow", "expo", "binexp", "inv", "bigmod", "print", "root", "parent", "leader",
    "query", "build",
];

/// The function whose calls are the cells.
#[derive(Clone)]
pub struct TableDef {
    def: Def,
    /// Where each axis is among the parameters.
    pub axes: Vec<usize>,
}

impl Deref for TableDef {
    type Target = Def;

    fn deref(&self) -> &Def {
        &self.def
    }
}

impl TableDef {
    pub fn choose(module: &Module, choice: &TableChoice) -> Result<Option<Self>, Diagnostic> {
        let (source, functions) = (&module.source, Functions::of(module));
        let candidate = |place: usize| {
            let def = *likeliest_first(&functions).get(place).ok_or_else(|| no_table(source))?;
            Ok(Self { def: def.clone(), axes: axes(&functions, def) })
        };
        Ok(Some(match choice {
            TableChoice::None | TableChoice::Writes => return Ok(None),
            TableChoice::Candidate(place) => candidate(*place)?,
            TableChoice::Found => {
                let table = candidate(0)?;
                check_few_axes(source, table.name_span, table.axes.len()).map(|()| table)?
            }
            TableChoice::At { name_start, axes } => {
                let def = functions.all.iter().find(|it| it.name_span.start == *name_start);
                let def = def.ok_or_else(|| no_table(source))?.clone();
                check_axes(source, def.name_span, def.function.parameters.len(), axes)?;
                Self { def, axes: axes.clone() }
            }
        }))
    }

    pub fn axis_names(&self) -> Vec<String> {
        self.axes.iter().map(|&axis| self.function.parameters[axis].name.to_string()).collect()
    }
}

pub fn candidates(functions: &Functions) -> Candidates {
    let ranked = likeliest_first(functions);
    let candidate = |def: &&Def| Candidate {
        name: def.name.to_string(),
        is_memoised: Memo::among(functions, def).test().is_some(),
    };
    Candidates {
        functions: ranked.iter().map(candidate).collect(),
        has_other_writes: has_writes_outside(functions, &ranked),
    }
}

/// Those that are used come first, then those with a memo. A tool such as `gcd` is one only if there is nothing else.
fn likeliest_first<'a>(functions: &'a Functions) -> Vec<&'a Def> {
    let Functions { all, reach, .. } = functions;
    let mut found: Vec<usize> = (0..all.len()).filter(|&it| reach[it][it]).collect();
    found.retain(|&it| all[it].given().next().is_some() && all[it].has_result());
    let has_memo = |index: usize| Memo::among(functions, &all[index]).test().is_some();
    let branches = |index: usize| {
        let def = &all[index];
        def.has_loop() || functions.calls_of(def, def.part()).len() != 1
    };
    let is_tool = |&index: &usize| {
        let name = all[index].name.to_lowercase();
        let is_union_find = name.starts_with("find") && !branches(index);
        is_union_find || TOOLS.iter().any(|it| name.contains(it)) && !has_memo(index)
    };
    let defs = |places: &[usize]| places.iter().map(|&it| &all[it]).collect::<Vec<_>>();
    if !found.iter().all(is_tool) || has_writes_outside(functions, &defs(&found)) {
        found.retain(|it| !is_tool(it));
    }
    let is_used =
        |index| functions.start().is_some_and(|start| functions.leads(start, &all[index]));
    defs(&ranked(reach, &found, |index| (is_used(index), has_memo(index), branches(index))))
}

/// Whether, outside these functions, a loop or a recursion writes to a container.
fn has_writes_outside(functions: &Functions, tables: &[&Def]) -> bool {
    let recursive = functions.all.iter().filter(|def| functions.leads(def, def));
    let statements = functions.module.parts().flat_map(Part::statements);
    let loops = statements.filter(|it| matches!(it.kind, StmtKind::Loop(_))).map(Part::Stmt);
    let mut writes = recursive.map(Def::part).chain(loops).flat_map(stores);
    writes.any(|it| it.is_item && !it.is_blank() && !tables.iter().any(|def| def.has(it.span)))
}

/// The parameters that recursive calls change. If there is room, those that a loop outside the
/// function changes are axes too.
fn axes(functions: &Functions, def: &Def) -> Vec<usize> {
    let (body, memo) = (def.part(), Memo::among(functions, def));
    let calls = functions.module.parts().flat_map(|it| functions.calls_of(def, it));
    let (inside, outside): (Vec<&Expr>, Vec<&Expr>) = calls.partition(|it| def.has(it.span));
    let mut axes = Vec::new();
    for (position, parameter) in def.given().filter(|it| !memo.includes(&it.1.name)) {
        let name = &*parameter.name;
        let mut passed = inside.iter().filter_map(|call| def.argument(call, position));
        let is_moved = !parameter.is_reference && is_set(body, name);
        let changes = passed.any(|it| it.name() != Some(name) || is_moved);
        if changes || inside.is_empty() && !is_indexed(body, name) {
            axes.push(position);
        }
    }
    if axes.is_empty() {
        // A call of itself with the same arguments is better reported as a cycle.
        let plain = def.given().filter(|it| !is_indexed(body, &it.1.name));
        axes.extend(plain.map(|it| it.0));
    }
    let counters = loop_variables(functions.module);
    for (position, parameter) in def.given() {
        let mut passed = outside.iter().filter_map(|call| def.argument(call, position));
        let is_counted =
            passed.any(|it| counters.iter().any(|name| Part::Expr(it).mentions(name) > 0));
        let is_plain = !parameter.is_reference && !is_indexed(body, &parameter.name);
        if is_counted && is_plain && axes.len() < 3 && !axes.contains(&position) {
            axes.push(position);
        }
    }
    axes.sort_unstable();
    axes
}

/// The names that the heads of `for` statements step.
pub fn loop_variables(module: &Module) -> Vec<&str> {
    let mut names = Vec::new();
    for statement in module.parts().flat_map(Part::statements) {
        let StmtKind::Loop(each) = &statement.kind else { continue };
        match &each.form {
            LoopForm::Each { variable, .. } => names.push(&*variable.name),
            LoopForm::For { steps, .. } => {
                names.extend(steps.iter().flat_map(|it| stores(Part::Expr(it))).map(|it| it.name));
            }
            LoopForm::DoWhile(_) => {}
        }
    }
    names
}
