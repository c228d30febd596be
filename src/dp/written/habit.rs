//! How a run uses a store: which loop carries it, and whether each pass takes the last one's place.

use itertools::Itertools;

use super::sample::{Located, Sample, typical};
use crate::text::words;
use crate::writes::{Held, LoopRecord, StoreId, StoreKind};
use crate::{Datum, EntryId, WriteRecording};

/// A table takes turns among at most this many rows, as `dp[i % 3]` does.
pub const MOST_TURNS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reuse {
    /// A cell keeps its meaning, however often it is written.
    None,
    /// Each pass writes over the same table.
    InPlace,
    /// Each pass has a new table, or one of two that are swapped.
    Remade,
    /// The first index picks the row that is reused, as in `dp[i % 2]`.
    InTurns,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pub store: StoreId,
    /// A write of the statement that does most of the work.
    pub typical: Option<EntryId>,
    /// The outermost loop whose passes build on each other.
    pub carrier: Option<usize>,
    pub reuse: Reuse,
}

impl Habit {
    /// Of a container. `kin` are the stores that its values come back through, itself included.
    pub fn new(
        recording: &dyn WriteRecording,
        store: StoreId,
        samples: &[Sample],
        kin: &[StoreId],
    ) -> Self {
        let typical = typical(samples);
        let mut habit = Self {
            store,
            typical: typical.map(|it| it.own.entry),
            carrier: None,
            reuse: Reuse::None,
        };
        let Some(typical) = typical else { return habit };
        let evidence = Evidence { recording, samples, typical, kin };
        habit.carrier = evidence.carrier();
        habit.reuse = habit.carrier.map_or(Reuse::None, |carrier| evidence.reuse(carrier));
        if habit.reuse == Reuse::None {
            // The loop over the rows may have made only one pass.
            let indices = typical.site.indices.join(",");
            let indexes =
                |id: &usize| words(&indices).any(|it| recording.loops()[*id].counts_with(it));
            let loops = typical.site.loops.iter().copied();
            let outermost = loops.clone().find(|id| Some(*id) == habit.carrier || indexes(id));
            // A helper such as `chmin` has no loop of its own, but is called from one.
            let calls = |record: &LoopRecord| {
                samples
                    .iter()
                    .tuple_windows()
                    .any(|(a, b)| a.site == b.site && record.parts(a.own.entry, b.own.entry))
            };
            let calling = || recording.loops().iter().position(calls);
            habit.carrier = outermost.or(habit.carrier).or(loops.min()).or_else(calling);
        }
        habit
    }
}

struct Evidence<'a> {
    recording: &'a dyn WriteRecording,
    samples: &'a [Sample],
    typical: &'a Sample,
    kin: &'a [StoreId],
}

impl Evidence<'_> {
    /// It reads what an earlier pass wrote, or at least writes to the same table.
    fn carrier(&self) -> Option<usize> {
        let loops = self.recording.loops();
        let parting = |sample: &Sample, earlier: &Located| {
            let parts = |id: &usize| loops[*id].parts(earlier.entry, sample.own.entry);
            sample.site.loops.iter().position(|id| earlier.write.is_written && parts(id))
        };
        let depth_of = |sample: &Sample, read: &Located| {
            // With a single pass, all that shows is a read of the row before.
            let around_row = sample.site.loops.len().checked_sub(2);
            parting(sample, read).or(around_row.filter(|_| is_of_other_row(sample, read)))
        };
        let mut votes = Vec::new();
        for (place, sample) in self.samples.iter().enumerate() {
            let reads = sample.reads.iter().filter(|read| self.kin.contains(&read.row.store));
            let before =
                self.samples[..place].last().filter(|it| it.own.row.root == sample.own.row.root);
            let depths = reads.filter_map(|read| depth_of(sample, read));
            let depth = depths.chain(before.and_then(|before| parting(sample, &before.own))).min();
            // A loop beside the main one, such as that of the base cases, has less say.
            let is_beside = sample.site.loops.first() != self.typical.site.loops.first();
            votes.extend(depth.map(|depth| (is_beside, depth, sample.site.loops[depth])));
        }
        votes.into_iter().min().map(|(.., id)| id)
    }

    fn reuse(&self, carrier: usize) -> Reuse {
        let record = &self.recording.loops()[carrier];
        let samples = self.samples.iter().filter(|sample| sample.is_in(carrier)).collect_vec();
        let is_remade = |(earlier, later): (&Located, &Located)| {
            earlier.row.root != later.row.root && record.parts(earlier.entry, later.entry)
        };
        let reads_other_row = |sample: &&Sample| {
            let is_before = |read: &Located| {
                record.passes.len() == 1
                    || read.write.is_written && record.parts(read.entry, sample.own.entry)
            };
            sample.reads.iter().any(|read| is_of_other_row(sample, read) && is_before(read))
        };
        let written = samples.iter().map(|sample| &sample.own);
        if written.tuple_windows().any(is_remade) || samples.iter().any(reads_other_row) {
            return Reuse::Remade;
        }
        let first_index = match &self.typical.site.indices[..] {
            [first, _, ..] => first.as_str(),
            _ => "",
        };
        let is_counted = words(first_index).any(|word| record.counts_with(word));
        let is_overwritten = samples.iter().any(|sample| self.loses_a_read(sample, carrier));
        if self.takes_turns(&samples, first_index, is_counted, is_overwritten) {
            return Reuse::InTurns;
        }
        let is_indexed =
            is_counted || self.typical.site.indices.iter().any(|it| record.counts_with(it));
        if !is_indexed && (is_overwritten || self.sweeps(&samples, carrier)) {
            Reuse::InPlace
        } else {
            Reuse::None
        }
    }

    /// Whether a value that this write read from another cell is replaced in a later pass.
    fn loses_a_read(&self, sample: &Sample, carrier: usize) -> bool {
        let recording = self.recording;
        let is_lost = |read: &Located| {
            let held = recording.held(read.write.row, read.write.position, recording.entry_count());
            let Held::Entry(last) = held else { return false };
            recording.site(last).loops.contains(&carrier)
                && recording.loops()[carrier].parts(read.entry, last)
                && last != read.entry
        };
        sample
            .other_reads()
            .any(|it| self.kin.contains(&it.row.store) && it.write.is_written && is_lost(it))
    }

    fn takes_turns(
        &self,
        samples: &[&Sample],
        first_index: &str,
        is_counted: bool,
        is_overwritten: bool,
    ) -> bool {
        let is_few = |sample: &&Sample| match sample.own.row.path.first() {
            Some(Datum::Int(turn)) => (0..MOST_TURNS as i64).contains(turn),
            _ => false,
        };
        let is_replaced = |[first, second]: [&&Sample; 2]| {
            first.own.row.path == second.own.row.path
                && first.own.row.object != second.own.row.object
        };
        let is_fixed = first_index.parse::<i64>().is_ok()
            || self.inner_loops(0).any(|it| it.counts_with(first_index));
        let wraps = is_counted && first_index.contains(['%', '&']);
        let is_turned = is_overwritten && !is_fixed && !is_counted;
        samples.iter().all(is_few)
            && (wraps || is_turned || samples.iter().array_combinations().any(is_replaced))
    }

    /// Whether each pass goes over the table afresh, which a small input may not show by its values.
    fn sweeps(&self, samples: &[&Sample], carrier: usize) -> bool {
        let (recording, Sample { own, site, .. }) = (self.recording, self.typical);
        let Some(depth) = site.loops.iter().position(|id| *id == carrier) else { return false };
        let is_swept = |index: &String| self.inner_loops(depth + 1).any(|it| it.counts_with(index));
        let record = &recording.loops()[carrier];
        // As in `dp[j] = dp[i] + 1`, for each j beyond i.
        let mut are_pushed = Vec::new();
        for sample in samples {
            let counter = record.pass_at(sample.own.entry).map(|pass| &record.passes[pass].counter);
            let reads = sample.other_reads().filter(|read| read.row.store == own.row.store);
            let indices = reads.map(|read| recording.index(read.write.row, read.write.position));
            are_pushed.extend(indices.map(|index| Some(&index) == counter));
        }
        recording.stores()[own.row.store].kind == StoreKind::List
            && site.indices.len() == own.row.path.len() + 1
            && site.indices.iter().all(is_swept)
            && (are_pushed.is_empty() || are_pushed.contains(&false))
    }

    /// The loops around the typical write, from this depth inwards.
    fn inner_loops(&self, depth: usize) -> impl Iterator<Item = &LoopRecord> {
        self.typical.site.loops.iter().skip(depth).map(|id| &self.recording.loops()[*id])
    }
}

/// Whether a write to a lone row read another lone row of the same store.
fn is_of_other_row(sample: &Sample, read: &Located) -> bool {
    let (own, other) = (&sample.own.row, &read.row);
    own.store == other.store
        && own.root != other.root
        && own.path.is_empty()
        && other.path.is_empty()
}
