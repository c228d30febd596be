//! Where a program's answer came from.
//!
//! The run records which statement printed last, and every call of the table's function from outside
//! it. The text says which of those calls can reach that statement. A cell is named only if both agree.

use dp::text::has_word;
use dp::{Answer, Datum, Origin, Span};
use itertools::Itertools;

use crate::code::Address;
use crate::machine::Machine;
use crate::recorder::RecordedCell;
use crate::value::Value;

/// An answer that is a sentence is searched for the values of no more calls than this.
const MOST_SEARCHED: usize = 2_000;

/// Where a call is made that the text does not show, as `map(f, …)` makes them.
pub const HIDDEN_SITE: Span = Span { start: 0, end: 0 };

/// Which calls of the table's function can reach an expression, and whether they do so unchanged.
#[derive(Default)]
pub struct Flow {
    /// Every call that has a say in the value.
    pub used: Vec<Span>,
    /// The calls whose own value it may be.
    pub passed: Vec<Span>,
    /// Whether a cell's value may be changed on the way.
    pub is_changed: bool,
    /// Whether it goes through a variable of the top level, which can outlast a table.
    pub is_held: bool,
    pub has_max: bool,
    pub has_min: bool,
    pub has_test: bool,
    pub has_index: bool,
}

impl Flow {
    /// Whether the cells' values decide which of them is passed on.
    fn is_chosen(&self) -> bool {
        self.has_max || self.has_min || self.has_test || self.has_index
    }

    /// Whether a cell may have the answer's value by chance, without being as good as its source.
    fn has_false_ties(&self) -> bool {
        self.has_index || (self.has_max && self.has_min)
    }
}

fn index(cell: RecordedCell) -> usize {
    cell.rank as usize
}

struct Shown<'a> {
    log: &'a Log<'a>,
    text: &'a str,
    /// Unbound if several things were printed together.
    value: Value,
}

impl Shown<'_> {
    fn is_sentence(&self) -> bool {
        self.value.is_unbound() || self.value.is_str()
    }

    fn is(&self, cell: RecordedCell) -> bool {
        self.log.text(cell) == self.text
    }

    /// Whether it is the cell's own value, alone or among words.
    fn shows(&self, cell: RecordedCell) -> bool {
        if !self.is_sentence() {
            return cell.value.is_same(self.value);
        }
        has_word(self.text, &self.log.text(cell))
    }
}

/// The calls of the last table's function from outside it.
pub struct Log<'a> {
    pub machine: &'a Machine,
    /// Those that the text shows.
    pub sites: Vec<Span>,
    /// Those that only fill the memo, as their value is thrown away.
    pub warm_ups: &'a [Span],
    pub printed: fn(&Datum) -> String,
}

impl Log<'_> {
    /// The parts of the answer that name entries. `flow` is into what printed its `text`.
    pub fn answer(&self, text: Option<&str>, value: Value, flow: Option<Flow>) -> Answer {
        let has_only_warm_ups = self.cells(&|site| !self.warm_ups.contains(&site)).next().is_none();
        let is_asked = |site| has_only_warm_ups || !self.warm_ups.contains(&site);
        let asked: Vec<usize> = self.cells(&is_asked).map(index).collect();
        let origin = match text {
            Some(text) => flow.and_then(|it| self.source(&it, &Shown { log: self, text, value })),
            None => asked.iter().copied().all_equal_value().ok().map(Origin::Entry),
        };
        let (origin, is_cut_short) = (origin.unwrap_or_default(), self.has_lost(&is_asked));
        let has_other_tables = self.machine.tables_begun > 1;
        Answer { origin, asked, is_cut_short, has_other_tables, ..Answer::default() }
    }

    /// Where the program printed last, unless it began another table after that.
    pub fn last_print(&self) -> Option<Span> {
        let Machine { printing, tables_begun, .. } = self.machine;
        printing.site.filter(|_| printing.tables >= *tables_begun)
    }

    fn text(&self, cell: RecordedCell) -> String {
        (self.printed)(&self.machine.heap.datum(cell.value))
    }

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
