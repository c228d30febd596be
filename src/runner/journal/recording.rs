//! A finished journal as a [`WriteRecording`].

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use dp::writes::{FailedAccess, Held, IndexedRead, LoopRecord, Pass, Row, RowId};
use dp::writes::{Store, StoreId, StoreKind, Stride, Write, WriteSite};
use dp::{Answer, Combine, Condition, Datum, Detail, Dialect, EntryId, Explanation};
use dp::{Recording, Span, WriteRecording};
use itertools::Itertools;

use super::plan::Plan;
use super::stores::stores;
use super::tape::Mark;
use super::values::{ELIDED, Packed, REMOVED};
use super::working::{Reached, Working, tests};
use super::{Journal, NONE, answer};
use crate::heap::Heap;
use crate::value::Value;
use crate::{Language, Program, explain};

/// How a run ended.
pub struct Outcome {
    pub answer_text: Option<String>,
    pub answer_value: Option<Datum>,
    /// The statement that gave the answer, unless that is the program's last expression.
    pub printed_at: Option<Span>,
    pub failed_access: Option<FailedAccess>,
}

struct Finished {
    program: Program,
    journal: Journal,
    heap: RefCell<Heap>,
    outcome: Outcome,
    stores: Vec<Store>,
    /// The store of each row.
    row_stores: Vec<StoreId>,
    loops: Vec<LoopRecord>,
    /// For a value that no statement wrote.
    no_site: WriteSite,
}

/// A finished run, and which of its stores are shown.
pub struct Writes {
    run: Rc<Finished>,
    is_shown: Vec<bool>,
}

pub fn recording(
    program: Program,
    mut journal: Journal,
    heap: Heap,
    outcome: Outcome,
) -> Rc<dyn WriteRecording> {
    let plan = &program.code.plan;
    let (stores, row_stores) = stores(&mut journal, plan);
    let with_passes = |(record, passes): (&LoopRecord, super::Passes)| {
        let pass = |(start, counter, is_first): (u32, Packed, bool)| Pass {
            start: start as usize,
            is_first,
            counter: datum(journal.values.get(counter), &heap),
        };
        let turns = passes.turns.into_iter().map(pass).collect();
        LoopRecord { passes: turns, is_cut_short: passes.is_cut_short, ..record.clone() }
    };
    let loops =
        plan.loops.iter().zip(std::mem::take(&mut journal.loops)).map(with_passes).collect();
    let (is_shown, heap, no_site) = (vec![true; stores.len()], heap.into(), WriteSite::default());
    let run = Finished { program, journal, heap, outcome, stores, row_stores, loops, no_site };
    Rc::new(Writes { run: run.into(), is_shown })
}

/// A copy to show, whose work is not charged to the program.
fn datum(value: Value, heap: &Heap) -> Datum {
    heap.take_spent();
    heap.datum(value)
}

impl Writes {
    pub(super) fn journal(&self) -> &Journal {
        &self.run.journal
    }

    pub(super) fn plan(&self) -> &Plan {
        &self.run.program.code.plan
    }

    pub(super) fn is_shown(&self, entry: EntryId) -> bool {
        self.is_shown[self.run.row_stores[self.journal().entries[entry].row as usize]]
    }

    fn unpacked(&self, value: Packed) -> Datum {
        if value == REMOVED {
            return dp::writes::removed();
        }
        datum(self.journal().values.get(value), &self.run.heap.borrow())
    }

    /// The working of the answer, and its statement.
    pub(super) fn answer_working(&self) -> Option<(Mark, Span)> {
        match self.run.outcome.printed_at {
            Some(site) => self.journal().printed.filter(|(_, call)| {
                call.start <= site.start
                    && site.end <= call.end
                    && (*call == site || self.run.program.code.language != Language::Python)
            }),
            None => Some((self.journal().result?, Span::default())),
        }
    }

    /// A cell under `name`, if that takes so many subscripts to reach it, or else under its store's.
    fn name_as(&self, Write { row, position, .. }: Write, name: Option<(u32, usize)>) -> String {
        let Row { store, mut path, .. } = self.row(row);
        let store = &self.stores()[store];
        if store.kind == StoreKind::Variable {
            return store.name.clone();
        }
        path.push(self.index(row, position));
        let name = name.filter(|(_, level)| *level == path.len());
        let name = name.map_or(&store.name, |(name, _)| &self.plan().names[name as usize].text);
        let subscript = |index: &Datum| match index {
            Datum::Tuple(parts) if parts.len() > 1 => {
                parts.iter().map(self.dialect().literal).join(", ")
            }
            _ => (self.dialect().literal)(index),
        };
        format!("{name}[{}]", path.iter().map(subscript).join("]["))
    }

    fn read_name(&self, working: &Working, entry: EntryId, span: Span) -> String {
        let reached = working.read_sites.get(&(entry, span));
        reached.map_or_else(|| self.name(entry), |it| self.reached_name(entry, span, *it))
    }

    /// `v[0]` for `v[i]`. Code that reaches an item under another name keeps its own.
    fn item_names(&self, working: &Working, detail: Detail) -> HashMap<u32, String> {
        let named = working.items.iter().filter_map(|&(site, entry, span, reached)| {
            let (root, _) = span.text(self.source()).split_once('[')?;
            let name = self.reached_name(entry, span, reached);
            (name.split_once('[')?.0 == root).then_some((site, name))
        });
        if detail == Detail::Full { named.collect() } else { HashMap::new() }
    }

    /// What the code at `span` read, with numbers for its indices, and any subscripts that follow.
    fn reached_name(&self, entry: EntryId, span: Span, (site, by_row): Reached) -> String {
        let placed = self.plan().sites[site as usize];
        let kind = self.stores()[self.row(self.write(entry).row).store].kind;
        if let StoreKind::Variable | StoreKind::Set = kind {
            return span.text(self.source()).into();
        }
        let rest = Span { start: placed.site.span.end, ..span }.text(self.source());
        let write = self.write(entry);
        let row = by_row.map_or(write.row, |row| row as usize);
        self.name_as(Write { row, ..write }, placed.name.map(|name| (name, placed.level))) + rest
    }

    /// The expression at a mark, with the tests that it stands under.
    pub(super) fn explained(
        &self,
        at: Mark,
        statement: Span,
        moment: EntryId,
        detail: Detail,
    ) -> Option<Explanation> {
        let (working, _) = Working::read(self, at, statement, moment)?;
        let tree = working.tree(self.item_names(&working, detail));
        let found = {
            let heap = &mut self.run.heap.borrow_mut();
            heap.take_spent();
            explain::explanation(&tree, heap, detail)?
        };
        let mut explanation =
            explain::named(found, &|entry, span| self.read_name(&working, entry, span));

        let mut tested = Vec::new();
        for (test, is_met) in tests(self, at) {
            let Some((test, _)) = Working::read(self, test, statement, moment) else { continue };
            if detail == Detail::Brief && test.reads.is_empty() {
                let (span, formula) = (test.span(), Vec::new());
                explanation.conditions.push(Condition { span, is_met, formula });
                continue;
            }
            let tree = test.tree(self.item_names(&test, detail));
            let (span, mut formula) = explain::whole_formula(&tree, &self.run.heap.borrow())?;
            explain::name_reads(&mut formula, &|entry, span| self.read_name(&test, entry, span));
            explanation.conditions.push(Condition { span, is_met, formula });
            tested.push(test.reads);
        }
        // In `if dp[j]: dp[i] = True`, the value comes from what the test read.
        if let (Combine::Base, Some(reads)) =
            (explanation.combine, tested.iter().rfind(|it| !it.is_empty()))
        {
            explanation.combine = Combine::Single;
            explanation.terms[0].reads.clone_from(reads);
        }
        explanation.reads.splice(..0, tested.concat());
        Some(explanation)
    }
}

impl Recording for Writes {
    fn entry_count(&self) -> usize {
        self.journal().entries.len()
    }

    fn value(&self, entry: EntryId) -> Datum {
        self.unpacked(self.journal().entries[entry].value)
    }

    fn name(&self, entry: EntryId) -> String {
        let write = self.plan().writes.get(self.journal().entries[entry].write as usize);
        self.name_as(self.write(entry), write.map(|it| (it.name, it.site.indices.len())))
    }

    fn reads(&self, entry: EntryId) -> Option<Vec<EntryId>> {
        let recorded = self.journal().entries[entry];
        if recorded.write == NONE {
            return Some(Vec::new());
        }
        let marks = tests(self, recorded.working).into_iter().map(|(test, _)| test);
        let reads = |at| Some(Working::read(self, at, Span::default(), entry)?.0.reads);
        Some(marks.chain([recorded.working]).map(reads).collect::<Option<Vec<_>>>()?.concat())
    }

    fn explain(&self, entry: EntryId, detail: Detail) -> Explanation {
        let (recorded, statement) = (self.journal().entries[entry], self.site(entry).statement);
        let mut bare = explain::bare(self.source(), statement, self.value(entry), self.dialect());
        if recorded.write == NONE {
            return Explanation { combine: Combine::Base, is_complete: true, ..bare };
        }
        match self.explained(recorded.working, statement, entry, detail) {
            Some(explanation) if explanation.value == bare.value => return explanation,
            // The value is a part of what was worked out, as in `a, b = pair`.
            Some(whole) => bare.terms[0].reads.clone_from(&whole.reads),
            None => {}
        }
        Explanation { reads: bare.terms[0].reads.clone(), ..bare }
    }

    fn answer(&self) -> Answer {
        let Outcome { answer_text, answer_value, .. } = &self.run.outcome;
        answer::traced(self, answer_text.clone(), answer_value.clone())
    }

    fn output(&self) -> String {
        self.run.heap.borrow().output.clone()
    }

    fn used_own_set_order(&self) -> bool {
        self.run.heap.borrow().used_own_set_order.get()
    }

    fn dialect(&self) -> &Dialect {
        self.run.program.front_end.dialect()
    }
}

impl WriteRecording for Writes {
    fn source(&self) -> &str {
        &self.run.program.source
    }

    fn stores(&self) -> &[Store] {
        &self.run.stores
    }

    fn row_count(&self) -> usize {
        self.journal().objects.rows.len()
    }

    fn row(&self, row: RowId) -> Row {
        let objects = &self.journal().objects;
        let record = &objects.rows[row];
        let (address, object) =
            (&objects.addresses[record.address as usize], &objects.all[record.object as usize]);
        Row {
            store: self.run.row_stores[row],
            path: address.path.iter().map(|index| self.unpacked(*index)).collect(),
            root: address.root as usize,
            object: record.object as usize,
            first_seen: record.first_seen as usize,
            length: object.latest.len(),
            touched: record.touched.start as usize..record.touched.end as usize,
            copy_of: object.copy_of.map(|row| row as usize),
        }
    }

    fn first_name(&self, row: RowId) -> &str {
        let objects = &self.journal().objects;
        &self.plan().names[objects.addresses[objects.rows[row].address as usize].name as usize].text
    }

    fn index(&self, row: RowId, position: usize) -> Datum {
        let objects = &self.journal().objects;
        let key = objects.all[objects.rows[row].object as usize].keys.get(position);
        key.map_or(Datum::Int(position as i64), |key| self.unpacked(*key))
    }

    fn write(&self, entry: EntryId) -> Write {
        let entry = &self.run.journal.entries[entry];
        Write {
            row: entry.row as usize,
            position: entry.position as usize,
            is_written: entry.write != NONE,
            replaced: if entry.replaced == NONE { None } else { Some(entry.replaced as usize) },
        }
    }

    fn stride(&self, entries: &[u32], until: EntryId) -> Stride {
        let all = &self.journal().entries;
        let (mut previous, mut stride) = (&all[entries[0] as usize], Stride { count: 1, step: 0 });
        while stride.count < entries.len() && (entries[stride.count] as usize) < until {
            let next = &all[entries[stride.count] as usize];
            let step = next.position.wrapping_sub(previous.position) as i32 as isize;
            if next.row != previous.row || stride.count > 1 && step != stride.step {
                break;
            }
            (previous, stride) = (next, Stride { count: stride.count + 1, step });
        }
        stride
    }

    fn held(&self, row: RowId, position: usize, moment: EntryId) -> Held {
        let Journal { objects, entries, .. } = self.journal();
        let object = &objects.all[objects.rows[row].object as usize];
        let mut entry = object.latest.get(position).copied().unwrap_or(NONE);
        while entry != NONE && entry as usize >= moment {
            entry = entries[entry as usize].replaced;
        }
        if entry != NONE {
            return Held::Entry(entry as usize);
        }
        let is_set =
            |value: &Packed| *value == ELIDED || !self.journal().values.get(*value).is_unbound();
        let start = object.start.as_ref().and_then(|start| start.at(position)).filter(is_set);
        start.map_or(Held::Nothing, |value| Held::Start(self.unpacked(value)))
    }

    fn site(&self, entry: EntryId) -> &WriteSite {
        let write = self.plan().writes.get(self.journal().entries[entry].write as usize);
        write.map_or(&self.run.no_site, |write| &write.site)
    }

    fn rows_read(&self, entry: EntryId) -> Vec<(EntryId, Span, RowId)> {
        let at = self.journal().entries[entry].working;
        let marks = tests(self, at).into_iter().map(|(test, _)| test).chain([at]);
        let workings = marks.filter_map(|at| Working::read(self, at, Span::default(), entry));
        let reads = workings.flat_map(|(working, _)| working.read_sites);
        let with_rows = reads.map(|((read, span), (_, by_row))| {
            (read, span, by_row.map_or(self.write(read).row, |row| row as usize))
        });
        with_rows.sorted_by_key(|(read, span, _)| (span.start, *read)).collect()
    }

    fn loops(&self) -> &[LoopRecord] {
        &self.run.loops
    }

    fn negative_reads(&self) -> &[IndexedRead] {
        &self.journal().negative_reads
    }

    fn shared_reads(&self) -> &[(EntryId, RowId)] {
        &self.journal().shared_reads
    }

    fn failed_access(&self) -> Option<&FailedAccess> {
        self.run.outcome.failed_access.as_ref()
    }

    fn showing(&self, stores: &[StoreId]) -> Rc<dyn WriteRecording> {
        let is_shown = (0..self.stores().len()).map(|store| stores.contains(&store)).collect();
        Rc::new(Self { run: Rc::clone(&self.run), is_shown })
    }
}
