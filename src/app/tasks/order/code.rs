//! An order as the loops that it means.

use dp::{Counter, Loop, Order};
use itertools::Itertools;
use runner::Language;

use crate::problems::common::Problem;

/// The least and the greatest value that `counter` has in a small table.
pub fn range(problem: &dyn Problem, counter: Counter) -> (i64, i64) {
    let cells = problem.schedule().cells().into_iter();
    cells.map(|cell| counter.at(&problem.indices(cell))).minmax().into_option().unwrap_or_default()
}

pub fn code(problem: &dyn Problem, order: &Order) -> String {
    let (names, is_python) = (problem.parameters(), problem.language() == Language::Python);
    let arguments = names.join(", ");
    match (order.is_recursion(), is_python) {
        (true, true) => {
            return format!("@cache\ndef solve({arguments}):\n    ...  # calls what it needs");
        }
        (true, false) => {
            return format!("// With a memo. It calls what it needs.\nsolve({arguments});");
        }
        (false, _) => {}
    }
    let header = |each: &Loop| {
        let (least, most) = range(problem, each.counter);
        let name =
            if each.counter.is_diagonal() { "diagonal".into() } else { each.counter.name(&names) };
        match (is_python, each.is_rising) {
            (true, true) if least == 0 => format!("for {name} in range({}):", most + 1),
            (true, true) => format!("for {name} in range({least}, {}):", most + 1),
            (true, false) => format!("for {name} in range({most}, {}, -1):", least - 1),
            (false, true) => format!("for (int {name} = {least}; {name} <= {most}; {name}++)"),
            (false, false) => format!("for (int {name} = {most}; {name} >= {least}; {name}--)"),
        }
    };
    let second = order.loops().iter().find_map(|each| match each.counter {
        Counter::Difference => Some(format!("{} + diagonal", names[0])),
        Counter::Sum => Some(format!("diagonal - {}", names[0])),
        Counter::I | Counter::J | Counter::K => None,
    });
    let body = match second {
        Some(value) if is_python => {
            vec![format!("{} = {value}", names[1]), format!("fill({arguments})")]
        }
        None if is_python => vec![format!("fill({arguments})")],
        second => {
            let argument = |(at, name)| second.as_ref().filter(|_| at == 1).unwrap_or(name);
            vec![format!("fill({});", names.iter().enumerate().map(argument).join(", "))]
        }
    };
    let lines = order.loops().iter().map(header).chain(body).enumerate();
    lines.map(|(at, line)| "    ".repeat(at.min(order.loops().len())) + &line).join("\n")
}
