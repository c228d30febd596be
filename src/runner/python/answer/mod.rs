//! Where a program's answer came from.

mod flow;
mod outside;

use dp::{Answer, Datum};
use outside::Outside;
use ruff_python_ast::{Expr, Stmt};
use ruff_text_size::Ranged;

use crate::machine::Machine;
use crate::origin::Log;
use crate::python::syntax::TableDef;
use crate::runtime::Repr;
use crate::value::Value;

/// The parts of the answer that name entries.
pub fn traced(table: &TableDef, machine: &Machine, answer: Option<&str>) -> Answer {
    let outside = Outside::new(&table.module.body, table.def);
    let sites = outside.calls.iter().filter_map(|it| outside.site_of(it)).collect();
    let log = Log { machine, sites, warm_ups: &outside.warm_ups, printed: Datum::str };
    let bare_value = machine.result().filter(|value| *value != Value::None);
    let root = match (bare_value, table.module.body.last()) {
        (Some(_), Some(Stmt::Expr(last))) => Some(&*last.value),
        _ => {
            let is_last_print = |call: &&Expr| log.last_print() == Some(call.range().into());
            outside.calls.iter().copied().find(is_last_print)
        }
    };
    let value = bare_value.unwrap_or(machine.heap.last_printed);
    log.answer(answer, value, root.map(|root| flow::of(&outside, root)))
}
