//! An order as the Python loops that it means.

use dp::{Counter, Order};
use itertools::Itertools;

use crate::problems::common::Problem;

/// The least and the greatest value that `counter` has in a small table.
pub fn range(problem: &dyn Problem, counter: Counter) -> (i64, i64) {
    let cells = problem.schedule().cells().into_iter();
    cells.map(|cell| counter.at(&problem.indices(cell))).minmax().into_option().unwrap_or_default()
}

pub fn python(problem: &dyn Problem, order: &Order) -> String {
    let names = problem.parameters();
    if order.is_recursion() {
        return format!("@cache\ndef solve({}):\n    ...  # calls what it needs", names.join(", "));
    }
    let mut lines = Vec::new();
    let mut indent = String::new();
    for each in order.loops() {
        let (least, most) = range(problem, each.counter);
        let values = match (each.is_rising, least) {
            (true, 0) => format!("range({})", most + 1),
            (true, _) => format!("range({least}, {})", most + 1),
            (false, _) => format!("range({most}, {}, -1)", least - 1),
        };
        let name =
            if each.counter.is_diagonal() { "diagonal".into() } else { each.counter.name(&names) };
        lines.push(format!("{indent}for {name} in {values}:"));
        indent += "    ";
    }
    for each in order.loops() {
        match each.counter {
            Counter::Difference => {
                lines.push(format!("{indent}{} = {} + diagonal", names[1], names[0]))
            }
            Counter::Sum => lines.push(format!("{indent}{} = diagonal - {}", names[1], names[0])),
            Counter::I | Counter::J | Counter::K => {}
        }
    }
    lines.push(format!("{indent}fill({})", names.join(", ")));
    lines.join("\n")
}
