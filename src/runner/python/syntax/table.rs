//! Finds the function that is the table, and the parameters that are its axes.

use ruff_python_ast::{Expr, ExprCall, Stmt, StmtFunctionDef};
use ruff_text_size::Ranged;

use super::Module;
use super::candidates::CallGraph;
use super::functions::{is_call_of, is_method, parameter_names};
use super::memo::Memo;
use super::walk::{Search, last_name, loops_of, span_of};
use crate::ranking::{check_axes, check_few_axes, no_table};
use crate::{Diagnostic, TableChoice};

/// The function whose calls are the cells, and the program that it is in.
#[derive(Clone)]
pub struct TableDef<'a> {
    pub module: &'a Module,
    pub def: &'a StmtFunctionDef,
    /// Where each axis is among the parameters, counting `self`.
    pub axes: Vec<usize>,
}

impl<'a> TableDef<'a> {
    /// The likeliest candidate.
    pub fn find(module: &'a Module) -> Result<Self, Diagnostic> {
        Self::candidate(module, 0)
    }

    fn candidate(module: &'a Module, place: usize) -> Result<Self, Diagnostic> {
        let def =
            *CallGraph::of(module).ranked().get(place).ok_or_else(|| no_table(&module.source))?;
        Ok(Self { module, def, axes: axes(module, def) })
    }

    fn with_few_axes(self) -> Result<Self, Diagnostic> {
        let name = &self.def.name;
        check_few_axes(&self.module.source, span_of(name), self.axes.len()).map(|()| self)
    }

    pub fn choose(module: &'a Module, choice: &TableChoice) -> Result<Option<Self>, Diagnostic> {
        let (name_start, axes) = match choice {
            TableChoice::None | TableChoice::Writes => return Ok(None),
            TableChoice::Found => return Self::find(module)?.with_few_axes().map(Some),
            TableChoice::Candidate(place) => return Self::candidate(module, *place).map(Some),
            TableChoice::At { name_start, axes } => (name_start, axes),
        };
        let mut functions = module.body.functions().into_iter();
        let def = functions.find(|def| usize::from(def.name.start()) == *name_start);
        let def = def.ok_or_else(|| no_table(&module.source))?;
        check_axes(&module.source, span_of(&def.name), parameter_names(def).len(), axes)?;
        Ok(Some(Self { module, def, axes: axes.clone() }))
    }

    pub fn axis_names(&self) -> Vec<&'a str> {
        let names = parameter_names(self.def);
        self.axes.iter().map(|&axis| names[axis]).collect()
    }
}

/// The parameters that recursive calls change. If there is room, those that a loop outside the
/// function changes are axes too.
fn axes(module: &Module, def: &StmtFunctionDef) -> Vec<usize> {
    let names = parameter_names(def);
    let first = usize::from(is_method(def));
    let calls = module.body.calls().into_iter().filter(|call| is_call_of(call, def));
    let (inside, outside): (Vec<&ExprCall>, Vec<&ExprCall>) =
        calls.partition(|call| def.range.contains_range(call.range()));
    let (reassigned, memo) = (def.body.stored_names(), Memo::of(module, def));
    let changes = |&position: &usize| {
        let name = names[position];
        let is_changed_by =
            |call: &&ExprCall| match call.arguments.find_argument_value(name, position - first) {
                Some(Expr::Name(passed)) if passed.id == name => {
                    reassigned.contains(&name) && !is_indexed(def, name)
                }
                Some(_) => true,
                None => call.arguments.args.iter().any(Expr::is_starred_expr),
            };
        (inside.is_empty() || inside.iter().any(is_changed_by)) && !memo.is_passed_as(name)
    };
    let mut axes: Vec<usize> = (first..names.len()).filter(changes).collect();
    if axes.is_empty() {
        // A call of itself with the same arguments is better reported as a cycle.
        return (first..names.len()).collect();
    }

    let counters = loop_variables(module);
    for (position, name) in names.iter().enumerate().skip(first) {
        let is_counted = outside.iter().any(|call| {
            let argument = call.arguments.find_argument_value(name, position - first);
            argument.is_some_and(|it| it.mentions(|name| counters.contains(&name)))
        });
        if is_counted && axes.len() < 3 && !axes.contains(&position) && !is_indexed(def, name) {
            axes.push(position);
        }
    }
    axes.sort_unstable();
    axes
}

/// Whether items of it are taken, but no slice.
fn is_indexed(def: &StmtFunctionDef, name: &str) -> bool {
    let items =
        def.body.pick(|it| it.as_subscript_expr().filter(|it| last_name(&it.value) == Some(name)));
    !items.is_empty() && !items.iter().any(|item| item.slice.is_slice_expr())
}

/// The names that `for` statements and comprehensions assign.
pub fn loop_variables(module: &Module) -> Vec<&str> {
    let loops = module.body.statements().into_iter().filter_map(Stmt::as_for_stmt);
    let comprehensions = module.body.pick(|it| (!loops_of(it).is_empty()).then_some(it));
    loops.map(|each| &*each.target).chain(comprehensions).flat_map(Expr::stored_names).collect()
}
