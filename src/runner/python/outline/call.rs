//! The call that starts a program, and one to add where there is none.

use ruff_python_ast::{Expr, ExprCall, Stmt, StmtFunctionDef};

use super::arguments::{declared_type, starting_value};
use crate::python::syntax::Module;
use crate::python::syntax::functions::{entry_points, given_parameters, last_call};
use crate::python::syntax::walk::{Search, Syntax, last_name, top_level};

/// The last call that the top level makes of one of the program's own functions, and that function.
pub(super) fn last(module: &Module) -> Option<(&ExprCall, &StmtFunctionDef)> {
    let mut outermost = Vec::new();
    module.body.walk(&mut |node| {
        let Syntax::Stmt(statement) = node else { return false };
        outermost.extend(statement.as_function_def_stmt());
        !statement.is_function_def_stmt()
    });
    top_level(&module.body).into_iter().rev().find_map(|it| last_call(it, &outermost))
}

/// A line that prints a program's result for some starting values.
pub(super) struct Added {
    pub text: String,
    /// The parameters whose type the program names.
    pub declared: Vec<String>,
}

/// The call that a program needs, if it only defines things.
pub(super) fn missing(module: &Module) -> Option<Added> {
    if last(module).is_some() || hands_on_a_function(module) {
        return None;
    }
    let (owner, block) = match module.body.iter().rev().find_map(Stmt::as_class_def_stmt) {
        Some(class) => (format!("{}().", class.name), &class.body),
        None => (String::new(), &module.body),
    };
    let def = *entry_points(block).first()?;
    let (mut arguments, mut declared) = (Vec::new(), Vec::new());
    for parameter in given_parameters(def).into_iter().filter(|it| it.default.is_none()) {
        let (name, kind) = (parameter.name().as_str(), declared_type(module, def, parameter));
        if kind.is_some() {
            declared.push(name.into());
        }
        arguments.push(starting_value(module, def, name, kind, arguments.len()));
    }
    Some(Added { text: format!("print({owner}{}({}))", def.name, arguments.join(", ")), declared })
}

/// Whether the top level has a function called for it, as `map(f, …)` and `key=f` do.
fn hands_on_a_function(module: &Module) -> bool {
    let functions = module.body.iter().filter_map(Stmt::as_function_def_stmt);
    let is_function =
        |argument: &Expr| functions.clone().any(|it| last_name(argument) == Some(&it.name));
    top_level(&module.body).into_iter().flat_map(Stmt::own_calls).any(|call| {
        let is_map = last_name(&call.func) == Some("map");
        is_map && call.arguments.args.first().is_some_and(is_function)
            || call.arguments.find_keyword("key").is_some_and(|key| is_function(&key.value))
    })
}
