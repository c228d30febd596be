//! A run as a [`Recording`]. Reads and terms are not stored: they come from running one call again.

use dp::{Answer, CallCounts, Datum, Detail, Dialect, EntryId, Explanation, Key, Origin};
use dp::{Parameter, Recording, Signature, TableId};

use crate::Run;

/// It can be read at any time, even after a failure. If the program makes several tables, by
/// defining the function again, clearing its cache or changing an argument that is not an axis,
/// only the last one that it called is recorded.
impl Recording for Run {
    fn tables(&self) -> Vec<Signature> {
        let function = &self.program().table;
        if function.axes.is_empty() {
            return Vec::new();
        }
        let axes = function.axes.iter().cloned().zip(self.machine().recorder.bool_axes());
        let parameters = axes.map(|(name, is_truth)| Parameter { name, is_truth }).collect();
        vec![Signature { name: function.name.clone(), parameters }]
    }

    fn entry_count(&self) -> usize {
        self.machine().recorder.finished.len()
    }

    fn table(&self, _: EntryId) -> TableId {
        0
    }

    fn key(&self, entry: EntryId) -> Key {
        let recorder = &self.machine().recorder;
        recorder.key(recorder.finished[entry])
    }

    fn value(&self, entry: EntryId) -> Datum {
        let id = self.id(entry);
        self.inspector().value(id)
    }

    fn name(&self, entry: EntryId) -> String {
        self.machine().describe(self.id(entry)).text
    }

    fn reads(&self, entry: EntryId) -> Option<Vec<EntryId>> {
        let id = self.id(entry);
        self.inspector().reads(id)
    }

    fn depth(&self, entry: EntryId) -> usize {
        let recorder = &self.machine().recorder;
        recorder.cells[recorder.finished[entry] as usize].depth as usize
    }

    fn explain(&self, entry: EntryId, detail: Detail) -> Explanation {
        let id = self.id(entry);
        self.inspector().explain(id, detail)
    }

    fn latest(&self, _: TableId, key: &Key) -> Option<EntryId> {
        self.inspector().machine.recorder.rank_of(key)
    }

    fn axis_values(&self, _: TableId, parameter: usize) -> Option<Vec<i64>> {
        Some(self.machine().recorder.axis_values(parameter))
    }

    fn directions(&self, _: TableId) -> Vec<Key> {
        self.machine().recorder.directions()
    }

    fn answer(&self) -> Answer {
        let (text, value) = (self.answer_text(), self.answer_value());
        let found = self.program().front_end.answer(&self.machine(), text.as_deref());
        self.machine().heap.take_spent();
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

    fn calls(&self) -> CallCounts {
        let machine = self.machine();
        let made = machine.recorder.calls_made();
        CallCounts {
            reads: machine.recorder.total_reads,
            made: (made < u64::MAX && !machine.has_outgrown_cache()).then_some(made),
            are_repeated: machine.recorder.calls.repeated > 0,
            are_hidden: self.program().table.has_outer_memo,
        }
    }

    fn output(&self) -> String {
        self.machine().heap.output.clone()
    }

    fn used_own_set_order(&self) -> bool {
        self.machine().heap.used_own_set_order.get()
    }

    fn dialect(&self) -> &Dialect {
        self.program().front_end.dialect()
    }
}
