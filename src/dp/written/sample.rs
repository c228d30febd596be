//! A few of a store's writes with what they read, from which the rest is judged.

use std::ops::Range;

use itertools::Itertools;

use crate::text::words;
use crate::writes::{LoopRecord, Row, StoreId, Write, WriteSite};
use crate::{EntryId, WriteRecording};

/// How many writes are sampled of a short run, and of a long one, whose reads cost more.
const SAMPLES: [usize; 2] = [64, 20];
const LONG_RUN: usize = 4_000;

/// So many of a write's reads are kept from each end.
const END_READS: usize = 6;

/// Passes further apart than this are taken to be of one run of their loop.
const FAR_PASSES: usize = 4_096;

/// An entry, and where it is.
pub struct Located {
    pub entry: EntryId,
    pub write: Write,
    pub row: Row,
}

impl Located {
    pub fn new(recording: &dyn WriteRecording, entry: EntryId) -> Self {
        let write = recording.write(entry);
        Self { entry, write, row: recording.row(write.row) }
    }
}

pub struct Sample {
    pub own: Located,
    pub site: WriteSite,
    pub reads: Vec<Located>,
}

impl Sample {
    /// In the order of the run.
    pub fn all(recording: &dyn WriteRecording, store: StoreId) -> Vec<Self> {
        let writes = &recording.stores()[store].writes;
        let count = SAMPLES[usize::from(recording.entry_count() > LONG_RUN)].min(writes.len());
        // An even stride could fall on one column every time.
        let place = |nth: usize| {
            let stretch = |nth: usize| (nth as u64 * writes.len() as u64 / count as u64) as usize;
            stretch(nth + 1) - 1 - (count - 1 - nth) * 7_919 % (stretch(nth + 1) - stretch(nth))
        };
        (0..count).map(|nth| Self::new(recording, writes[place(nth)] as usize)).collect()
    }

    fn new(recording: &dyn WriteRecording, entry: EntryId) -> Self {
        let mut reads = recording.reads(entry).unwrap_or_default();
        reads.dedup();
        if reads.len() > 2 * END_READS {
            reads.drain(END_READS..reads.len() - END_READS);
        }
        Self {
            own: Located::new(recording, entry),
            site: recording.site(entry).clone(),
            reads: reads.into_iter().map(|read| Located::new(recording, read)).collect(),
        }
    }

    /// What it read besides the value that it replaced in its own row.
    pub fn other_reads(&self) -> impl Iterator<Item = &Located> {
        let Write { row, position, .. } = self.own.write;
        self.reads.iter().filter(move |it| (it.write.row, it.write.position) != (row, position))
    }

    pub fn is_in(&self, loop_id: usize) -> bool {
        self.site.loops.contains(&loop_id)
    }
}

/// The sample whose statement does most of the work.
pub fn typical(samples: &[Sample]) -> Option<&Sample> {
    let weight = |sample: &&Sample| {
        let alike = samples.iter().filter(|other| other.site.target == sample.site.target);
        (sample.other_reads().next().is_some(), sample.site.loops.len(), alike.count())
    };
    samples.iter().max_by_key(weight)
}

impl LoopRecord {
    /// The last pass that had begun when an entry was made.
    pub fn pass_at(&self, entry: EntryId) -> Option<usize> {
        self.passes.partition_point(|pass| pass.start <= entry).checked_sub(1)
    }

    /// Whether two entries are from different passes of one run of the loop.
    pub(super) fn parts(&self, earlier: EntryId, later: EntryId) -> bool {
        let (Some(first), Some(last)) = (self.pass_at(earlier), self.pass_at(later)) else {
            return false;
        };
        let is_unrecorded = self.is_cut_short && first + 1 == self.passes.len();
        let mut between = self.passes.iter().take(last + 1).skip(first + 1).take(FAR_PASSES);
        is_unrecorded || first < last && between.all(|pass| !pass.is_first)
    }

    /// The passes of the run that `pass` is one of.
    pub(super) fn run_of(&self, pass: usize) -> Range<usize> {
        let start = self.passes[..=pass].iter().rposition(|it| it.is_first).unwrap_or(0);
        let later = self.passes[pass + 1..].iter().take_while(|it| !it.is_first).count();
        start..pass + 1 + later
    }

    /// Whether `code` is a name that the loop counts with.
    pub(super) fn counts_with(&self, code: &str) -> bool {
        words(&self.counter).contains(&code)
    }
}
