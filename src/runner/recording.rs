//! A run as a [`Recording`]. Reads and terms are not stored: they come from running one call again.

use dp::text::end_of_line;
use dp::{Answer, CallCounts, Datum, Detail, Dialect, EntryId, Explanation, Key, Origin};
use dp::{CallRecording, Parameter, Recording, Span};
use itertools::Itertools;

use crate::labels::Labels;
use crate::machine::Machine;
use crate::program::Probe;
use crate::recorder::Store;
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
        self.repeated_reads(entry)
    }

    fn explain(&self, entry: EntryId, detail: Detail) -> Explanation {
        let (source, table) = (&self.program.source, &self.program.table);
        let found = self.trace(entry, detail, &|machine, events, reads| {
            // The working would show what was read as this call left it.
            if reads.into_iter().any(|read| has_changed(machine, read)) {
                return None;
            }
            let tree = explain::Tree::new(source, &machine.code.sites, events);
            explain::explanation(&tree, &mut machine.heap, detail)
        });
        let mut found = found.map(|it| explain::named(it, &|entry, _| self.name(entry)));
        if let Some(found) = &mut found
            && let Some(span) = self.storing_statement(entry, found)
        {
            (found.span, found.line) = (span, span.line(source));
        }
        found.or_else(|| self.found_in_memo(entry)).unwrap_or_else(|| {
            let mut bare =
                explain::bare(source, table.name_span, self.value(entry), self.dialect());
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
        if self.is_cut_short() {
            answer.origin = Origin::Unknown;
        }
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

impl Run {
    /// For a call that made no other, and returned what another had stored.
    fn found_in_memo(&self, entry: EntryId) -> Option<Explanation> {
        if self.depth(entry) > 0 || self.are_calls_hidden() {
            return None;
        }
        let (source, (table, lender)) = (&self.program.source, self.borrowed_from(entry)?.call);
        let probe = Probe::Traced { skips_memo: false, detail: Detail::Brief };
        let span = self.traced(entry, probe, &|machine, events, _| {
            let tree = explain::Tree::new(source, &machine.code.sites, events);
            Some(explain::explanation(&tree, &mut machine.heap, Detail::Brief)?.span)
        })?;
        let mut found = explain::bare(source, span, self.value(entry), self.dialect());
        let machine = self.machine.borrow();
        let lender = match table == machine.tables_begun {
            true => machine.describe(&self.program, lender).text,
            false => "an earlier call".into(),
        };
        found.terms[0].label = Some("Found in the memo".into());
        found.comment = Some(format!("Line {} returns what {lender} stored.", found.line));
        Some(found)
    }

    /// The `memo[i] = …` that has all of an entry's terms, if its `return` only reads that back.
    fn storing_statement(&self, entry: EntryId, explanation: &Explanation) -> Option<Span> {
        let Machine { recorder, stores, tables_begun, .. } = &*self.machine.borrow();
        let (source, call) = (&self.program.source, (*tables_begun, recorder.finished[entry]));
        let returned = explanation.span.text(source);
        let is_read_back =
            |it: &&Store| it.call == call && returned.ends_with(it.site.text(source));
        let start = stores.all.iter().rfind(is_read_back)?.site.start;
        let terms = || explanation.terms.iter().map(|term| term.span);
        let end = end_of_line(source, terms().map(|term| term.end).max()?);
        let has_terms = terms().all(|term| term.start >= start) && end < explanation.span.start;
        has_terms.then_some(Span { start, end })
    }

    /// For each axis. Ask before the machine is borrowed to be changed.
    fn labels(&self) -> &[Option<Labels>; 3] {
        self.labels
            .get_or_init(|| [0, 1, 2].map(|axis| Labels::along(&self.machine.borrow(), axis)))
    }

    /// A key with another number along each axis that has labels.
    fn renumbered(&self, key: &Key, new: fn(&Labels, i64) -> Option<i64>) -> Option<Key> {
        let mut numbers: [i64; 3] = key.leading();
        for (number, labels) in numbers.iter_mut().zip(self.labels()) {
            *number = labels.as_ref().map_or(Some(*number), |labels| new(labels, *number))?;
        }
        Some(Key::whole(&numbers[..key.numbers().len()]))
    }

    pub(crate) fn recorded_key(&self, key: &Key) -> Option<Key> {
        self.renumbered(key, Labels::recorded)
    }
}

impl CallRecording for Run {
    fn parameters(&self) -> Vec<Parameter> {
        let (names, recorder) = (&self.program.table.axes, self.recorder());
        let parameter = |axis: usize| Parameter {
            name: if axis < 2 { names[axis].clone() } else { names[axis..].join(", ") },
            is_truth: recorder.bool_axes()[axis],
            labels: self.labels()[axis]
                .iter()
                .flat_map(|it| &it.values)
                .map(|it| it.1.clone())
                .collect(),
        };
        (0..recorder.arity).map(parameter).collect()
    }

    fn key(&self, entry: EntryId) -> Key {
        let recorder = self.recorder();
        let key = recorder.key(recorder.finished[entry]);
        if let [None, None, None] = self.labels() {
            return key;
        }
        self.renumbered(&key, |labels, number| Some(labels.shown(number))).unwrap_or(key)
    }

    fn depth(&self, entry: EntryId) -> usize {
        self.recorder().ranked(entry).depth as usize
    }

    fn entry(&self, key: &Key) -> Option<EntryId> {
        if let [None, None, None] = self.labels() {
            return self.machine.borrow_mut().recorder.rank_of(key);
        }
        let key = self.recorded_key(key)?;
        self.machine.borrow_mut().recorder.rank_of(&key)
    }

    fn axis_values(&self, parameter: usize) -> Vec<i64> {
        match &self.labels()[parameter] {
            Some(labels) => (Key::FIRST_LABEL..).take(labels.values.len()).collect(),
            None => self.recorder().axis_values(parameter),
        }
    }

    fn directions(&self) -> Vec<Key> {
        let is_in_order_of_finishing = self.labels()[0].as_ref().is_some_and(|it| !it.are_rising);
        if is_in_order_of_finishing && self.recorder().arity == 1 {
            return vec![Key::whole(&[-1])];
        }
        // Between labels it is known only that there was a step, so it may go either way.
        let ways = |step: &Key| {
            let parts = step.numbers().iter().zip(self.labels());
            let parts = parts.map(|(&it, labels)| [it, if labels.is_some() { -it } else { it }]);
            parts.multi_cartesian_product().map(|numbers| Key::whole(&numbers)).collect_vec()
        };
        self.recorder().directions().iter().flat_map(ways).unique().collect()
    }

    fn calls(&self) -> CallCounts {
        let machine = self.machine.borrow();
        let made = machine.recorder.calls_made();
        CallCounts {
            reads: machine.recorder.total_reads,
            made: (made < u64::MAX && !machine.has_outgrown_cache()).then_some(made),
            are_repeated: machine.recorder.calls.repeated > 0,
            are_hidden: self.are_calls_hidden(),
        }
    }
}
