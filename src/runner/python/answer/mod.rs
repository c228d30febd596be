//! Where a program's answer came from.
//!
//! The run records which statement printed last, and every call of the table's function from outside
//! it. The text says which of those calls can reach that statement. A cell is named only if both agree.

mod flow;
mod outside;

use dp::text::has_word;
use dp::{Answer, Origin, Span};
use flow::Flow;
use itertools::Itertools;
use outside::{HIDDEN_SITE, Outside};
use ruff_python_ast::{Expr, Stmt};
use ruff_text_size::Ranged;

use crate::code::Address;
use crate::machine::Machine;
use crate::python::syntax::TableDef;
use crate::recorder::RecordedCell;
use crate::runtime::Repr;
use crate::value::Value;

/// An answer that is a sentence is searched for the values of no more calls than this.
const MOST_SEARCHED: usize = 2_000;

/// The parts of the answer that name entries.
pub fn traced(table: &TableDef, machine: &Machine, answer: Option<&str>) -> Answer {
    let outside = Outside::new(&table.module.body, table.def);
    let sites = outside.calls.iter().filter_map(|it| outside.site_of(it)).collect();
    let log = Log { machine, sites };

    let has_only_warm_ups = log.cells(&|site| !outside.warm_ups.contains(&site)).next().is_none();
    let is_asked = |site| has_only_warm_ups || !outside.warm_ups.contains(&site);
    let asked: Vec<usize> = log.cells(&is_asked).map(index).collect();
    let has_other_tables = machine.tables_begun > 1;

    let bare_value = machine.result().filter(|value| *value != Value::None);
    let root = match (bare_value, table.module.body.last()) {
        (Some(_), Some(Stmt::Expr(last))) => Some(&*last.value),
        _ if machine.printing.tables < machine.tables_begun => None,
        _ => {
            let is_last_print = |call: &&Expr| machine.printing.site == Some(call.range().into());
            outside.calls.iter().copied().find(is_last_print)
        }
    };
    let origin = match (answer, root) {
        (Some(text), Some(root)) => {
            let value = bare_value.unwrap_or(machine.heap.last_printed);
            log.source(&Flow::of(&outside, root), &Shown { machine, text, value })
        }
        (Some(_), None) => None,
        (None, _) => asked.iter().copied().all_equal_value().ok().map(Origin::Entry),
    };
    let (origin, is_cut_short) = (origin.unwrap_or_default(), log.has_lost(&is_asked));
    Answer { origin, asked, is_cut_short, has_other_tables, ..Answer::default() }
}

fn index(cell: RecordedCell) -> usize {
    cell.rank as usize
}

struct Shown<'a> {
    machine: &'a Machine,
    text: &'a str,
    /// Unbound if several things were printed together.
    value: Value,
}

impl Shown<'_> {
    fn is_sentence(&self) -> bool {
        self.value.is_unbound() || self.value.is_str()
    }

    fn is(&self, cell: RecordedCell) -> bool {
        self.machine.heap.datum(cell.value).str() == self.text
    }

    /// Whether it is the cell's own value, alone or among words.
    fn shows(&self, cell: RecordedCell) -> bool {
        if !self.is_sentence() {
            return cell.value.is_same(self.value);
        }
        has_word(self.text, &self.machine.heap.datum(cell.value).str())
    }
}

/// The calls of the last table's function from outside it.
struct Log<'a> {
    machine: &'a Machine,
    /// Those that the text shows.
    sites: Vec<Span>,
}

impl Log<'_> {
    fn site(&self, from: Address) -> Span {
        let span = self.machine.code.spans[from as usize - 1];
        span.filter(|span| self.sites.contains(span)).unwrap_or(HIDDEN_SITE)
    }

    fn cells(&self, is_wanted: &dyn Fn(Span) -> bool) -> impl Iterator<Item = RecordedCell> {
        let table = &self.machine.recorder;
        let calls = table.outside.iter().filter(move |call| is_wanted(self.site(call.from)));
        calls.map(|call| table.cells[call.cell as usize])
    }

    fn has_lost(&self, is_wanted: &dyn Fn(Span) -> bool) -> bool {
        self.machine.recorder.forgotten_callers.iter().any(|from| is_wanted(self.site(*from)))
    }

    fn source(&self, flow: &Flow, answer: &Shown) -> Option<Origin> {
        let is_used = |site| flow.used.contains(&site);
        let has_other_tables = self.machine.tables_begun > 1;
        if self.has_lost(&is_used) || has_other_tables && (flow.is_held || flow.has_false_ties()) {
            return None;
        }
        if !has_other_tables && self.cells(&is_used).map(index).all_equal_value().is_ok() {
            return only_source(flow, answer, self.cells(&is_used).next()?);
        }
        if flow.is_changed || answer.is_sentence() && self.cells(&is_used).count() > MOST_SEARCHED {
            return None;
        }
        passed_on(flow, answer, self.cells(&|site| flow.passed.contains(&site)).collect())
    }
}

/// What the answer has to do with the one cell that can have a say in it.
fn only_source(flow: &Flow, answer: &Shown, cell: RecordedCell) -> Option<Origin> {
    let is_answer = if flow.is_changed { answer.is(cell) } else { answer.shows(cell) };
    if is_answer {
        return Some(Origin::Entry(index(cell)));
    }
    // Otherwise a variable that once held the cell was given something else.
    let may_differ = flow.is_changed || flow.is_chosen() || answer.is_sentence();
    may_differ.then_some(Origin::Derived(index(cell)))
}

/// Which of the cells that may have been passed on unchanged was.
fn passed_on(flow: &Flow, answer: &Shown, mut passed: Vec<RecordedCell>) -> Option<Origin> {
    if !flow.is_chosen() {
        let last = *passed.last()?;
        return answer.shows(last).then_some(Origin::Entry(index(last)));
    }
    passed.retain(|cell| answer.shows(*cell));
    let first = *passed.first()?;
    let is_clear = if flow.has_false_ties() {
        passed.iter().all(|cell| cell.rank == first.rank)
    } else {
        passed.iter().all(|cell| cell.value.is_same(first.value))
    };
    is_clear.then_some(Origin::Chosen(index(first)))
}
