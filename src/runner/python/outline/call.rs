//! The call that starts a program, and one to add where there is none.

use ruff_python_ast::{Expr, ExprCall, ModModule, ParameterWithDefault, Stmt, StmtFunctionDef};

use super::doc::docstring;
use super::usage::{self, Usage};
use crate::python::syntax::walk::text_of;
use crate::python::syntax::walk::{Node, last_name, top_level, walk, walk_block};

/// The last call that `statements` make of one of the program's own functions, and that function.
pub(super) fn last<'a>(
    module: &'a ModModule,
    statements: &[&'a Stmt],
) -> Option<(&'a ExprCall, &'a StmtFunctionDef)> {
    let mut functions = Vec::new();
    walk_block(&module.body, &mut |node| match node {
        Node::Stmt(Stmt::FunctionDef(def)) => {
            functions.push(def);
            false
        }
        _ => true,
    });
    let mut found = None;
    for statement in statements {
        walk(Node::Stmt(statement), &mut |node| {
            if let Node::Expr(Expr::Call(call)) = node
                && let Some(def) =
                    functions.iter().find(|def| last_name(&call.func) == Some(&def.name))
            {
                found = Some((call, *def));
            }
            !matches!(node, Node::Stmt(Stmt::FunctionDef(_) | Stmt::ClassDef(_)))
        });
    }
    found
}

/// The parameters that a caller gives.
pub(super) fn parameters(def: &StmtFunctionDef) -> Vec<&ParameterWithDefault> {
    def.parameters.iter_non_variadic_params().filter(|it| it.name().as_str() != "self").collect()
}

/// A line that prints a program's result for some starting values.
pub(super) struct Added {
    pub text: String,
    /// The parameters whose type the program names.
    pub declared: Vec<String>,
}

/// The call that a program needs, if it only defines things.
pub(super) fn missing(module: &ModModule, source: &str) -> Option<Added> {
    let statements = top_level(&module.body);
    if last(module, &statements).is_some() || hands_on_a_function(module, &statements) {
        return None;
    }
    let (owner, def) = match module.body.iter().rev().find_map(Stmt::as_class_def_stmt) {
        Some(class) => (format!("{}().", class.name), entry(&class.body)?),
        None => (String::new(), entry(&module.body)?),
    };
    let (mut arguments, mut declared) = (Vec::new(), Vec::new());
    for parameter in parameters(def).into_iter().filter(|it| it.default.is_none()) {
        let name = parameter.name().as_str();
        let annotation = parameter.annotation().map(|it| text_of(source, it));
        let kind = match annotation.or_else(|| documented_type(def, name)) {
            Some(kind) => {
                declared.push(name.into());
                kind.to_lowercase().replace("sequence", "list").replace("array", "list")
            }
            None => guessed_type(name, usage::find(module, def, name)).into(),
        };
        arguments.push(match row_length(def, name) {
            Some(2) => "[[0, 1], [1, 2], [1, 3], [3, 4]]",
            Some(3) => "[[0, 1, 4], [1, 2, 1], [1, 3, 5], [3, 4, 2]]",
            _ => starting_value(name, &kind, arguments.len()),
        });
    }
    Some(Added { text: format!("print({owner}{}({}))", def.name, arguments.join(", ")), declared })
}

/// Whether the top level has a function called for it, as `map(f, …)` and `key=f` do.
fn hands_on_a_function(module: &ModModule, statements: &[&Stmt]) -> bool {
    let functions = module.body.iter().filter_map(Stmt::as_function_def_stmt);
    let is_function =
        |argument: &Expr| functions.clone().any(|it| last_name(argument) == Some(&it.name));
    let mut found = false;
    for statement in statements {
        walk(Node::Stmt(statement), &mut |node| {
            if let Node::Expr(Expr::Call(call)) = node {
                let mapped =
                    call.arguments.args.first().filter(|_| last_name(&call.func) == Some("map"));
                let key = call.arguments.find_keyword("key").map(|it| &it.value);
                found |= mapped.into_iter().chain(key).any(is_function);
            }
            !matches!(node, Node::Stmt(Stmt::FunctionDef(_) | Stmt::ClassDef(_)))
        });
    }
    found
}

/// The type in a docstring's `:type nums: List[int]` or `nums (List[int]): The numbers`.
fn documented_type<'a>(def: &'a StmtFunctionDef, name: &str) -> Option<&'a str> {
    docstring(&def.body)?.lines().map(str::trim).find_map(|line| {
        match line.strip_prefix(":type ") {
            Some(rest) => Some(rest.trim_start().strip_prefix(name)?.strip_prefix(':')?.trim()),
            None => Some(line.strip_prefix(name)?.strip_prefix(" (")?.split_once("):")?.0),
        }
    })
}

/// The first public function of a block that none of the others calls.
fn entry(block: &[Stmt]) -> Option<&StmtFunctionDef> {
    let functions: Vec<_> = block.iter().filter_map(Stmt::as_function_def_stmt).collect();
    let is_helper = |def: &StmtFunctionDef| {
        functions.iter().any(|other| other.range != def.range && calls(other, &def.name))
    };
    functions.iter().copied().find(|def| !def.name.starts_with('_') && !is_helper(def))
}

fn calls(caller: &StmtFunctionDef, name: &str) -> bool {
    let mut found = false;
    walk_block(&caller.body, &mut |node| {
        if let Node::Expr(Expr::Call(call)) = node {
            found |= last_name(&call.func) == Some(name);
        }
        !found
    });
    found
}

/// How many names a loop over a parameter unpacks: 2 in `for a, b in edges`.
fn row_length(def: &StmtFunctionDef, parameter: &str) -> Option<usize> {
    let mut length = None;
    walk_block(&def.body, &mut |node| {
        if let Node::Stmt(Stmt::For(each)) = node
            && each.iter.as_name_expr().is_some_and(|name| name.id == parameter)
            && let Expr::Tuple(names) = &*each.target
        {
            length = Some(names.len());
        }
        length.is_none()
    });
    length
}

/// A small literal that suits a parameter. Neighbours differ, and their lists are equally long.
fn starting_value(name: &str, kind: &str, position: usize) -> &'static str {
    let by_turns = |first, second| if position.is_multiple_of(2) { first } else { second };
    match (kind.matches("list").count(), kind.contains("str")) {
        (0, true) => by_turns("\"abcab\"", "\"bacb\""),
        (1, true) => "[\"ab\", \"c\", \"abc\"]",
        (_, true) => "[[\"1\", \"0\", \"1\"], [\"1\", \"1\", \"1\"], [\"0\", \"1\", \"1\"]]",
        (1, false) => by_turns("[3, 1, 4, 2, 5]", "[2, 5, 1, 3, 4]"),
        (2.., false) => "[[1, 3, 1], [2, 5, 1], [4, 2, 1]]",
        (0, false) if kind == "bool" => "True",
        (0, false) if kind == "float" => "0.5",
        (0, false) if matches!(name, "k" | "d") => "2",
        (0, false) if matches!(name, "target" | "amount" | "capacity") => "7",
        (0, false) => by_turns("5", "3"),
    }
}

/// What the name suggests, unless the function uses it as something else.
fn guessed_type(name: &str, usage: Option<Usage>) -> &'static str {
    match (suggested_type(name), usage) {
        (_, Some(Usage::Number)) => "int",
        ("int", Some(Usage::Sequence)) => "list[int]",
        ("int" | "list[int]", Some(Usage::Grid)) => "list[list[int]]",
        (suggested, _) => suggested,
    }
}

fn suggested_type(name: &str) -> &'static str {
    match name.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
        "s" | "t" | "p" | "word" | "text" | "pattern" | "str" | "string" => "str",
        "grid" | "matrix" => "list[list[int]]",
        "arr" | "cost" => "list[int]",
        plural if plural.ends_with('s') => "list[int]",
        _ => "int",
    }
}
