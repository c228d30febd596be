//! The calls that start a program, and one to add where there is none.

use itertools::Itertools;
use ruff_python_ast::{Expr, ExprCall, Stmt, StmtFunctionDef};
use ruff_text_size::Ranged;

use super::arguments::declared_type;
use super::docstring;
use super::function_at;
use super::starts::Starts;
use crate::python::literal::value_of;
use crate::python::syntax::functions::{entry_points, given_parameters, is_method, last_call};
use crate::python::syntax::usage::{Functions, Usage};
use crate::python::syntax::walk::{Search, Syntax, last_name, named_values, top_level};
use crate::python::syntax::{Module, parse_expression};

/// A call of one of the program's own functions, and that function.
pub(super) type OwnCall<'a> = (&'a ExprCall, &'a StmtFunctionDef);

pub(super) fn is_loop(statement: &Stmt) -> bool {
    statement.is_for_stmt() || statement.is_while_stmt()
}

/// The top level, and then the body of the `main()` that it ends by calling.
pub(super) fn driver(module: &Module) -> Vec<&Stmt> {
    let mut statements = top_level(&module.body);
    if let Some((call, def)) = latest_first(module, &statements).first()
        && call.arguments.is_empty()
    {
        statements.extend(&def.body);
    }
    statements
}

/// The last call that each statement makes of one of the program's own functions.
pub(super) fn latest_first<'a>(module: &'a Module, statements: &[&'a Stmt]) -> Vec<OwnCall<'a>> {
    let mut outermost = Vec::new();
    module.body.walk(&mut |node| {
        let Syntax::Stmt(statement) = node else { return false };
        outermost.extend(statement.as_function_def_stmt());
        !statement.is_function_def_stmt()
    });
    // A name that is defined again means its last definition so far.
    outermost.reverse();
    let call_in = |statement: &&'a Stmt| {
        let mut functions = outermost.clone();
        functions.sort_by_key(|def| def.start() > statement.start());
        last_call(statement, &functions)
    };
    statements.iter().rev().filter_map(call_in).collect()
}

/// A line that prints a program's result for some starting values.
pub(super) struct Added {
    pub text: String,
    /// The parameters whose type the program names.
    pub declared: Vec<String>,
}

/// The call that a program needs, if it only defines things.
pub(super) fn missing(module: &Module) -> Option<Added> {
    let (statements, table) = (top_level(&module.body), function_at(module, 0));
    // Beside a class or a table's function, loops that print nothing only prepare for it.
    let has_more = table.is_some() || statements.iter().any(|it| it.is_class_def_stmt());
    let is_script = statements.iter().any(|it| is_loop(it))
        && (!has_more || statements.iter().any(|it| Usage::of(it).reports));
    if is_script || !latest_first(module, &statements).is_empty() || hands_on_a_function(module) {
        return None;
    }
    let table =
        table.map(|it| (it.def.range, Functions::of(&module.body).leading_to(&it.def.name)));
    let leads_to_table = |def: &StmtFunctionDef| {
        table.as_ref().is_some_and(|(range, leading)| {
            def.range.contains_range(*range) || !Usage::of_body(def).calls.is_disjoint(leading)
        })
    };
    let (owner, entries) = entries(module)?;
    let likelihood = |def: &&StmtFunctionDef| {
        let leads = leads_to_table(def);
        (leads, !leads && def.body.statements().into_iter().any(is_loop))
    };
    let def = entries.into_iter().rev().max_by_key(likelihood)?;
    let starts = Starts { module, def, is_for_loops: !leads_to_table(def) };
    let example = if starts.is_for_loops { example_arguments(def) } else { Vec::new() };
    let named = statements.into_iter().flat_map(named_values);
    let named = named.filter_map(|(name, value)| value_of(value).and(Some(name))).collect_vec();
    // A method that was copied out of its class has nothing to be a method of.
    let is_stray = owner.is_empty() && is_method(def);
    let mut arguments = Vec::from_iter(is_stray.then(|| "None".to_owned()));
    let mut declared = Vec::new();
    let needed = given_parameters(def).into_iter().filter(|it| it.default.is_none());
    for (position, parameter) in needed.enumerate() {
        let (name, kind) = (parameter.name().as_str(), declared_type(module, def, parameter));
        if kind.is_some() {
            declared.push(name.into());
        }
        arguments.push(match example.get(position) {
            _ if named.contains(&name) => name.into(),
            Some(literal) => literal.clone(),
            None => starts.value(name, kind, position),
        });
    }
    let call = format!("{owner}{}({})", def.name, arguments.join(", "));
    Some(Added { text: if has_result(def) { format!("print({call})") } else { call }, declared })
}

pub(super) fn has_result(def: &StmtFunctionDef) -> bool {
    def.body.statements().into_iter().filter_map(Stmt::as_return_stmt).any(|it| it.value.is_some())
}

/// The functions that could be called, after the code that makes their object. They are in the last
/// class that the program makes no object of, or else at the top level.
fn entries(module: &Module) -> Option<(String, Vec<&StmtFunctionDef>)> {
    let called = module.body.pick(|it| last_name(&it.as_call_expr()?.func));
    let classes = module.body.iter().rev().filter_map(Stmt::as_class_def_stmt);
    let unused = classes.filter(|it| it.name.id == "Solution" || !called.contains(&&*it.name));
    let blocks = unused.map(|class| (format!("{}().", class.name), &class.body));
    blocks
        .chain([(String::new(), &module.body)])
        .map(|(owner, block)| (owner, entry_points(block)))
        .find(|(_, entries)| !entries.is_empty())
}

/// The arguments of the longest of a docstring's first few examples: `>>> ways(10)`.
fn example_arguments(def: &StmtFunctionDef) -> Vec<String> {
    let arguments = |(line, result): (&str, &str)| {
        let code = line.strip_prefix(">>>")?.trim();
        let call = parse_expression(code)?.call_expr()?;
        let is_example = last_name(&call.func) == Some(&def.name)
            && call.arguments.args.iter().all(|it| value_of(it).is_some())
            && !result.starts_with("Traceback");
        let texts = call.arguments.args.iter().map(|it| code[it.range()].to_owned());
        is_example.then(|| texts.collect_vec())
    };
    let lines = docstring(&def.body).unwrap_or_default().lines().map(str::trim);
    let examples = lines.tuple_windows().filter_map(arguments).take(3);
    examples.max_by_key(|texts| texts.concat().len()).unwrap_or_default()
}

/// Whether the top level has a function called for it, as `map(f, …)` and `key=f` do.
fn hands_on_a_function(module: &Module) -> bool {
    let functions = module.body.iter().filter_map(Stmt::as_function_def_stmt);
    let is_function =
        |argument: &Expr| functions.clone().any(|it| last_name(argument) == Some(&it.name));
    top_level(&module.body).into_iter().flat_map(Stmt::own_calls).any(|call| {
        let is_map = last_name(&call.func) == Some("map");
        is_map && call.arguments.args.first().is_some_and(is_function)
            || call.arguments.keywords.iter().any(|keyword| is_function(&keyword.value))
    })
}
