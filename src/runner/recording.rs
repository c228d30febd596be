//! A run as a [`Recording`]. Reads and terms are not stored: they come from running one call again.

use dp::{Answer, CallCounts, Datum, Detail, Dialect, EntryId, Explanation, Key, Origin};
use dp::{CallRecording, Parameter, Recording};

use crate::machine::Machine;
use crate::rerun::Inspect;
use crate::{Run, explain};

/// Whether an entry's value was changed after it was returned.
fn has_changed(machine: &mut Machine, entry: EntryId) -> bool {
    let cell = machine.recorder.ranked(entry);
    !machine.as_returned(cell).is_ok_and(|returned| returned.is_same(cell.value))
}

/// It can be read at any time, even after a failure. If the program makes several tables, by
/// defining the function again, clearing its cache or changing an argument that is not an axis,
/// only the last one that it called is recorded.
impl Recording for Run {
    fn entry_count(&self) -> usize {
        self.recorder().finished.len()
    }

    fn value(&self, entry: EntryId) -> Datum {
        let cell = self.recorder().ranked(entry);
        let value = self.machine.borrow_mut().as_returned(cell);
        self.machine.borrow().heap.take_spent();
        value.map_or_else(|_| Datum::Other("…".into()), |value| self.datum(value))
    }

    fn name(&self, entry: EntryId) -> String {
        self.machine.borrow().describe(&self.program, self.recorder().finished[entry]).text
    }

    fn reads(&self, entry: EntryId) -> Option<Vec<EntryId>> {
        let inspect: Inspect<_> = &|_, _, reads| Some(reads);
        if self.program.table.has_outer_memo || !self.is_cached() {
            return self.trace(entry, Detail::Brief, inspect);
        }
        if self.depth(entry) == 0 {
            return Some(Vec::new());
        }
        let owner = self.recorder().owner?;
        let proto = self.machine.borrow().heap.functions[owner].proto;
        self.repeat(proto, entry, inspect)
    }

    fn explain(&self, entry: EntryId, detail: Detail) -> Explanation {
        let (source, table) = (&self.program.source, &self.program.table);
        let found = self.trace(entry, detail, &|machine, events, reads| {
            // The working would show what was read as this call left it.
            if reads.into_iter().any(|read| has_changed(machine, read)) {
                return None;
            }
            explain::explanation(source, &machine.code.sites, &mut machine.heap, events, detail)
        });
        let found = found.map(|it| explain::named(it, &|entry, _| self.name(entry)));
        found.unwrap_or_else(|| {
            let mut bare = explain::bare(source, table.name_span, self.value(entry));
            bare.reads = self.reads(entry).unwrap_or_default();
            bare.terms[0].reads.clone_from(&bare.reads);
            bare
        })
    }

    fn answer(&self) -> Answer {
        if self.failure.is_some() {
            let found = self.program.front_end.answer(&self.machine.borrow(), None);
            return Answer { origin: Origin::Unknown, ..found.unwrap_or_default() };
        }
        let (text, value) = (self.answer_text(), self.answer_value());
        let found = self.program.front_end.answer(&self.machine.borrow(), text.as_deref());
        self.machine.borrow().heap.take_spent();
        let mut answer = Answer { text, value, ..found.unwrap_or_default() };
        // A list may have been changed between being returned and being printed.
        if let Origin::Entry(entry) = answer.origin
            && let Some(printed @ (Datum::List(_) | Datum::Other(_))) = &answer.value
            && *printed != self.value(entry)
        {
            answer.origin = Origin::Derived(entry);
        }
        answer
    }

    fn output(&self) -> String {
        self.machine.borrow().heap.output.clone()
    }

    fn used_own_set_order(&self) -> bool {
        self.machine.borrow().heap.used_own_set_order.get()
    }

    fn dialect(&self) -> &Dialect {
        self.program.front_end.dialect()
    }
}

impl CallRecording for Run {
    fn parameters(&self) -> Vec<Parameter> {
        let axes = self.program.table.axes.iter().cloned().zip(self.recorder().bool_axes());
        axes.map(|(name, is_truth)| Parameter { name, is_truth }).collect()
    }

    fn key(&self, entry: EntryId) -> Key {
        let recorder = self.recorder();
        recorder.key(recorder.finished[entry])
    }

    fn depth(&self, entry: EntryId) -> usize {
        self.recorder().ranked(entry).depth as usize
    }

    fn entry(&self, key: &Key) -> Option<EntryId> {
        self.machine.borrow_mut().recorder.rank_of(key)
    }

    fn axis_values(&self, parameter: usize) -> Vec<i64> {
        self.recorder().axis_values(parameter)
    }

    fn directions(&self) -> Vec<Key> {
        self.recorder().directions()
    }

    fn calls(&self) -> CallCounts {
        let machine = self.machine.borrow();
        let made = machine.recorder.calls_made();
        CallCounts {
            reads: machine.recorder.total_reads,
            made: (made < u64::MAX && !machine.has_outgrown_cache()).then_some(made),
            are_repeated: machine.recorder.calls.repeated > 0,
            are_hidden: self.program.table.has_outer_memo,
        }
    }
}
