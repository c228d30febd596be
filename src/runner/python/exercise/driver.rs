//! Takes from a judge's program the lines that only read its input and print its function's result.

use dp::Span;
use itertools::Itertools;
use ruff_python_ast::{Expr, Stmt};

use crate::python::syntax::parse;
use crate::python::syntax::usage::{Names, Usage};
use crate::python::syntax::walk::{Search, last_name, span_of, top_level};

const READERS: [&str; 3] = ["input", "stdin", "open"];

/// Calls that hand values on as they came.
const PLAIN: [&str; 14] = [
    "append", "float", "input", "int", "len", "list", "map", "print", "range", "readline",
    "rstrip", "split", "strip", "tuple",
];

/// The name of the one function that those lines call, and the program with blanks in their place,
/// so that its spans hold. `None` if the lines do more, or if the rest needs what they set.
pub fn without_driver(source: &str) -> Option<(String, String)> {
    let module = parse(source).ok()?;
    let functions: Names = module.body.functions().iter().map(|it| it.name.as_str()).collect();
    let (mut driver, mut driven, mut needed) = (Vec::new(), Names::new(), Names::new());
    for statement in top_level(&module.body) {
        let usage = Usage::of(statement);
        let follows = !usage.reads.is_disjoint(&driven) || !usage.calls.is_disjoint(&functions);
        let reads = statement.has(|it| last_name(it).is_some_and(|name| READERS.contains(&name)));
        if reads || (!usage.is_definition && (follows || usage.reports)) {
            driven.extend(usage.binds.into_iter().chain(usage.changes));
            driver.push(statement);
        } else {
            needed.extend(usage.reads);
        }
    }
    let is_class =
        |name| module.body.iter().filter_map(Stmt::as_class_def_stmt).any(|it| it.name.id == name);
    let calls = driver.iter().flat_map(|it| it.calls()).map(|call| last_name(&call.func));
    let mut called: Vec<&str> = calls.collect::<Option<_>>()?;
    called.retain(|name| !PLAIN.contains(name) && !driven.contains(name) && !is_class(*name));
    let name = called.into_iter().exactly_one().ok().filter(|name| functions.contains(name))?;
    let is_apart = needed.is_disjoint(&driven) && driver.iter().all(|it| is_plain(it));
    is_apart.then(|| (name.into(), blanked(source, driver.into_iter().map(span_of))))
}

/// Whether it works nothing out, as `[0] + items` and `n - 1` do.
fn is_plain(statement: &Stmt) -> bool {
    use Expr::{Attribute, Call, List, ListComp, Name, StringLiteral, Tuple};
    !statement.has(|it| {
        !matches!(
            it,
            Attribute(_) | Call(_) | List(_) | ListComp(_) | Name(_) | StringLiteral(_) | Tuple(_)
        )
    })
}

fn blanked(source: &str, statements: impl Iterator<Item = Span>) -> String {
    let mut text = source.to_owned();
    for span in statements {
        let rest = span.text(source).bytes().skip(1).map(|it| if it == b'\n' { '\n' } else { ' ' });
        // The `0` keeps a block from being empty.
        text.replace_range(
            span.start..span.end,
            &['0'].into_iter().chain(rest).collect::<String>(),
        );
    }
    text
}
