//! A `_main` for a program that only defines things.

use dp::Datum;
use itertools::Itertools;

use super::literals::data;
use super::shape::{Leaf, Shape};
use crate::Language;
use crate::outline::scratch::is_table_name;
use crate::outline::starts::Entry;
use crate::text::is_among;
use crate::typed::syntax::{
    Body, Expr, ExprKind, LoopForm, Module, Part, StmtKind, TypeName, Variable,
};
use crate::typed::table::stores::lookup;
use crate::typed::table::{Def, Functions};

const HELPERS: [&str; 8] = ["solve", "help", "dfs", "recur", "memo", "tabul", "util", "brute"];
const PLACES: &str = "i idx ind index pos src start source row col column startRow startColumn";
const LENGTHS: &str = "m n n1 n2 l1 l2 len len1 len2 length size rows cols";

/// It gives starting values to the likeliest function, and prints the result.
pub fn missing(functions: &Functions) -> Option<String> {
    let module = functions.module;
    let acts = |main: &Def| {
        matches!(main.function.body, Body::Unread(_))
            || main.part().expressions().any(|it| !matches!(it.kind, ExprKind::Whole(..)))
    };
    if functions.start().is_some_and(acts) {
        return None;
    }
    let def = entry(functions)?;
    let constructors =
        functions.all.iter().filter(|it| it.class == def.class && &*it.name == "new");
    let for_object = constructors.map(needed).min_by_key(Vec::len).unwrap_or_default();
    let parameters = [for_object.clone(), needed(def)].concat();
    let mut lines = Vec::new();
    for (position, parameter) in parameters.iter().enumerate().unique_by(|it| &it.1.name) {
        let start = match (start(module, def, &parameters, position), module.language) {
            (Some(value), _) => format!(" = {value}"),
            (None, Language::Cpp) => String::new(),
            (None, _) if parameter.ty.name() == Some("Map") => " = new HashMap<>()".into(),
            (None, _) => format!(" = new {}()", declaration(module, &parameter.ty, "")?),
        };
        lines.push(format!("{}{start};", declaration(module, &parameter.ty, &parameter.name)?));
    }
    let names = |all: &[&Variable]| all.iter().map(|it| &it.name).join(", ");
    let new = if module.language == Language::Java { "new " } else { "" };
    let object = def.class.as_ref().map(|class| format!("{new}{class}({}).", names(&for_object)));
    let call = format!("{}{}({})", object.unwrap_or_default(), def.name, names(&needed(def)));
    lines.push(if def.has_result() { format!("_answer({call});") } else { format!("{call};") });
    Some(format!("void _main() {{\n    {}\n}}", lines.join("\n    ")))
}

fn needed(def: &Def) -> Vec<&Variable> {
    def.function.parameters.iter().filter(|it| it.value().is_none()).collect()
}

/// A paste often keeps earlier attempts, which nothing calls either.
fn entry<'a>(functions: &'a Functions) -> Option<&'a Def> {
    let is_plain = |def: &&Def| {
        !is_among(&def.function.name, "new main")
            && !def.function.name.is_empty()
            && !def.name.starts_with("operator")
    };
    let likelihood = |def: &&Def| {
        let takes_memo = |def: &Def| def.given().any(|it| is_table_name(&it.1.name));
        let calls_it = |it: &Def| functions.leads(it, def) && !functions.leads(def, it);
        let is_called = functions.all.iter().any(|it| calls_it(it) && !takes_memo(it));
        let is_helper = HELPERS.iter().any(|it| def.name.to_lowercase().contains(it));
        let works = def.has_loop() || functions.all.iter().any(|it| functions.leads(def, it));
        let is_open = !is_called && !def.function.is_private;
        (
            def.class.as_deref() == Some("Solution"),
            !takes_memo(def),
            is_open,
            works,
            !is_helper,
            def.has_result(),
            !functions.leads(def, def),
        )
    };
    functions.all.iter().rev().filter(is_plain).max_by_key(likelihood)
}

/// A variable of a parameter's type. A pointer to numbers becomes an array.
fn declaration(module: &Module, ty: &TypeName, name: &str) -> Option<String> {
    let is_node =
        || Shape::of(module, ty).is_none_or(|it| matches!(it, Shape(0, Leaf::Tree | Leaf::Chain)));
    match ty {
        TypeName::Named { span, .. } => Some(format!("{} {name}", module.text(*span))),
        TypeName::Pointer(to) if is_node() => declaration(module, to, &format!("*{name}")),
        TypeName::Array(item, Some(length)) if name.ends_with(']') => {
            declaration(module, item, &format!("{name}[{}]", module.text(length.span)))
        }
        TypeName::Array(item, _) | TypeName::Pointer(item) => {
            declaration(module, item, &format!("{name}[]"))
        }
        _ => None,
    }
}

fn start(module: &Module, def: &Def, parameters: &[&Variable], position: usize) -> Option<String> {
    let value = |position| value(module, def, parameters, position);
    let is_length = |at: &usize| is_among(&parameters[*at].name.to_lowercase(), LENGTHS);
    // The first `n` counts the first sequence, and so on. A list of edges is not counted.
    let sequences =
        (0..parameters.len()).filter(|&at| row_length(def, &parameters[at].name).is_none());
    let lengths = sequences.filter_map(|at| match value(at)?.0 {
        _ if is_table_name(&parameters[at].name) => None,
        Datum::List(items) => Some(items.len()),
        Datum::Str(text) => Some(text.len()),
        _ => None,
    });
    let length = lengths.take((0..=position).filter(is_length).count()).last();
    Some(match (value(position)?, length) {
        ((Datum::Int(_), _), Some(length)) if is_length(&position) => length.to_string(),
        ((value @ Datum::List(_), _) | (value, Leaf::Letter | Leaf::Float), _) => data(&value),
        ((value, _), _) => (module.language.dialect().literal)(&value),
    })
}

fn value(
    module: &Module,
    def: &Def,
    parameters: &[&Variable],
    position: usize,
) -> Option<(Datum, Leaf)> {
    let Variable { name, ty, .. } = parameters[position];
    let Shape(depth, leaf) = Shape::of(module, ty)?;
    let spelt = |it: &&Expr| matches!(it.kind, ExprKind::Letter(_) | ExprKind::Text(_));
    let texts = module.parts().flat_map(Part::expressions).filter(spelt);
    let entry = Entry {
        name: &def.name,
        texts: texts.map(|it| module.text(it.span).trim_matches(['"', '\''])).collect(),
        parameters: parameters.len(),
        takes_a_list: parameters
            .iter()
            .any(|it| Shape::of(module, &it.ty).is_some_and(|it| it.0 > 0)),
        is_for_loops: true,
    };
    let start = |kind: &str, depth: usize, rows: Option<usize>| {
        entry.start(name, &format!("{}{kind}", "list ".repeat(depth)), position, &|_| rows)
    };
    let text = match (depth, leaf) {
        (1..=2, Leaf::Whole) if is_table_name(name) => {
            let blank = Datum::Int(-i64::from(module.source.contains("-1")));
            return Some(((0..depth).fold(blank, |row, _| Datum::List(vec![row; 12])), leaf));
        }
        (_, Leaf::Tree) => "[3, 4, 5, 1, 3, None, 1]",
        (_, Leaf::Chain) => start("int", 1, None),
        (0, Leaf::Pair) => "[1, 3]",
        (_, Leaf::Pair) => start("int", 2, Some(2)),
        (0, Leaf::Whole) if is_among(name, PLACES) => "0",
        (0, Leaf::Letter) => "'a'",
        (1, Leaf::Letter) => "['a', 'b', 'c', 'a', 'b']",
        (1, Leaf::Bool) => "[True, False, True, True]",
        (_, Leaf::Letter | Leaf::Text) => start("str", depth, None),
        (0, Leaf::Bool) => start("bool", 0, None),
        (0, Leaf::Float) => start("float", 0, None),
        _ => start("int", depth, row_length(def, name).filter(|_| depth == 2)),
    };
    Some((Language::Python.literal(text)?, leaf))
}

/// 2 if the function reads `pairs[i][1]`, and 3 if it reads `edges[i][2]` too.
fn row_length(def: &Def, name: &str) -> Option<usize> {
    let is_row_name = |row: &Expr| {
        def.part().statements().any(|it| {
            let StmtKind::Loop(each) = &it.kind else { return false };
            matches!(&each.form, LoopForm::Each { variable, over } if over.name() == Some(name) && row.name() == Some(&variable.name))
        })
    };
    let is_row = |row: &Expr| {
        lookup(row).is_some_and(|it| {
            it.0.name() == Some(name) && !matches!(it.1.kind, ExprKind::Whole(..))
        }) || is_row_name(row)
    };
    let length = |(row, index): (&Expr, &Expr)| match index.kind {
        ExprKind::Whole(last @ 1..=2, _) if is_row(row) => Some(last as usize + 1),
        _ => None,
    };
    def.part().expressions().filter_map(lookup).filter_map(length).max()
}
