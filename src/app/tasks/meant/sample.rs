//! One run of a student's, laid over the right table in one way or another.

use std::rc::Rc;

use dp::{CallRecording, Datum, Key, Recording};
use itertools::Itertools;
use runner::DocField;

use super::reading::Said;
use super::search::Outcome;
use super::sheet::{Note, Sheet};
use crate::judge::agree;
use crate::problems::program::Instance;
use crate::problems::program::input::{holding, items};
use crate::tasks::write::compare::{MarkingKey, Trial};
use crate::tasks::write::reference::{MOST_WORK, key_of};

/// How one of the reference's parameters follows from one of the student's indices.
#[derive(Clone, Copy)]
struct Axis {
    index: usize,
    /// Whether it counts from the far end.
    is_flipped: bool,
    offset: i64,
}

pub struct Layout {
    axes: Vec<Axis>,
    /// Whether the table is the right one for the inputs read backwards, as one of suffixes is.
    pub is_mirrored: bool,
}

impl Layout {
    /// Whether the table is the reference's, but perhaps transposed or without its border.
    pub fn is_plain(&self) -> bool {
        !self.is_mirrored && self.axes.iter().all(|it| !it.is_flipped && matches!(it.offset, 0 | 1))
    }

    pub fn is_flipped(&self) -> bool {
        self.axes.iter().any(|axis| axis.is_flipped)
    }
}

/// One run, with the right table for its input and for that input read backwards.
pub struct Sample {
    pub sheet: Sheet,
    pub said: Said,
    pub keys: [Option<Rc<MarkingKey>>; 2],
    /// The largest value of each of the reference's parameters.
    pub ends: Vec<i64>,
    /// The places of the notes that the answer may have come from.
    sources: Vec<usize>,
}

impl Sample {
    pub fn new(outcome: &Outcome, trial: &Trial, sheet: Sheet) -> Option<Self> {
        let Outcome { student, reference, .. } = outcome;
        let (key, said) = (&trial.key, student.said(trial)?);
        let axes = key.instance.definition.outline.axes.len();
        if sheet.notes.iter().any(|it| it.at.len() != axes) || reference.sorts_a_tie(&key.instance)
        {
            return None;
        }
        let values = key.instance.values.iter().map(backwards).collect();
        let mirror =
            key_of(&reference.program, Instance { values, ..key.instance.clone() }, MOST_WORK);
        let mirror = mirror.filter(|it| it.answer() == key.answer()).map(Rc::new);
        let ends = (0..axes).map(|axis| key.run.axis_values(axis).pop().unwrap_or(0)).collect();
        let origin = sheet.recording.answer().origin.entry();
        let is_source = |note: &Note| {
            agree(&said.value, &said.in_its_form(note.value.clone(), student.problem))
                && (origin.is_none() || origin == note.entry)
        };
        let sources = sheet.notes.iter().positions(is_source).collect();
        Some(Self { sheet, said, keys: [Some(key.clone()), mirror], ends, sources })
    }

    /// The right table, and its cell for `note`.
    pub fn twin(&self, layout: &Layout, note: &Note) -> Option<(&MarkingKey, usize)> {
        let key = self.keys[usize::from(layout.is_mirrored)].as_ref()?;
        let number = |(axis, end): (&Axis, &i64)| {
            let index = note.at[axis.index];
            if axis.is_flipped { end.saturating_sub(index) } else { index }
                .saturating_add(axis.offset)
        };
        let numbers = layout.axes.iter().zip(&self.ends).map(number).collect_vec();
        Some((key, key.run.entry(&Key::whole(&numbers))?))
    }

    /// What `note` should hold, if it holds something else.
    pub fn correction(&self, layout: &Layout, note: &Note) -> Option<Datum> {
        let (key, twin) = self.twin(layout, note)?;
        Some(key.run.value(twin)).filter(|right| !key.accepts(&note.value, right))
    }

    /// Whether the student's answer is taken from where the reference's is.
    pub fn is_anchored(&self, layout: &Layout) -> bool {
        self.sources.iter().any(|at| {
            let Some((key, twin)) = self.twin(layout, &self.sheet.notes[*at]) else { return false };
            takes_the_best(key) || key.run.outside_calls().pop().is_some_and(|it| it.0 == twin)
        })
    }

    /// The place of the first wrong note, and what it should hold.
    pub fn first_wrong(&self, layout: &Layout) -> Option<(usize, Datum)> {
        let notes = &self.sheet.notes;
        let is_wrong = |note: &Note| self.correction(layout, note).is_some();
        // A program may keep what it likes in a base case, or for "impossible", until that is used.
        let matters = |&at: &usize| {
            let is_worked_out = |(key, twin): (&MarkingKey, usize)| key.run.depth(twin) > 0;
            let is_meant = self.twin(layout, &notes[at]).is_some_and(is_worked_out)
                && !self.is_false_zero(layout, &notes[at]);
            (is_meant || self.sources == [at] || self.is_trusting(layout, &notes[at]))
                && is_wrong(&notes[at])
        };
        let mut first = (0..notes.len()).find(matters)?;
        loop {
            let reads = self.sheet.reads(&notes[first]);
            let is_read = |note: &Note| note.entry.is_some_and(|entry| reads.contains(&entry));
            let is_to_blame =
                |it: &Note| is_read(it) && is_wrong(it) && !self.is_false_zero(layout, it);
            let is_no_later =
                |it: &Note| self.sheet.passes.is_empty() || it.at[0] <= notes[first].at[0];
            match notes.iter().position(|it| is_no_later(it) && is_to_blame(it)) {
                Some(source) => first = source,
                None => return Some((first, self.correction(layout, &notes[first])?)),
            }
        }
    }

    /// Whether `note` has 0 where there is no way.
    fn is_false_zero(&self, layout: &Layout, note: &Note) -> bool {
        note.value == Datum::Int(0)
            && self.correction(layout, note) == Some(Datum::Float(f64::INFINITY))
    }

    fn is_trusting(&self, layout: &Layout, note: &Note) -> bool {
        note.value != Datum::Int(0) && self.trusted_zero(layout, note).is_some()
    }

    /// The name of a 0 that gave `note` too low a value: one for "impossible", or its own start.
    pub fn trusted_zero(&self, layout: &Layout, note: &Note) -> Option<String> {
        let (Sheet { recording, notes, .. }, key) = (&self.sheet, self.keys[0].as_ref()?);
        let is_too_low = self.correction(layout, note)?.to_f64() > note.value.to_f64();
        key.instance.definition.field(DocField::Impossible)?;
        let is_false = |read: &usize| {
            let is_own_start = recording.name(*read) == self.sheet.name(note);
            let is_it = |it: &Note| it.entry == Some(*read) && self.is_false_zero(layout, it);
            recording.value(*read) == Datum::Int(0)
                && match note.value {
                    Datum::Int(0) => is_own_start,
                    Datum::Int(1) => notes.iter().any(is_it),
                    _ => false,
                }
        };
        let is_a_least = !matches!(key.answer(), Datum::Bool(_));
        let read = self.sheet.reads(note).into_iter().find(is_false)?;
        (is_too_low && is_a_least).then(|| recording.name(read))
    }
}

fn backwards(value: &Datum) -> Datum {
    match (value, items(value)) {
        (Datum::Str(text), _) => Datum::Str(text.chars().rev().collect()),
        (_, Some(parts)) => holding(value, parts.iter().rev().map(backwards)),
        _ => value.clone(),
    }
}

/// Whether the answer is the best of the cells, rather than one that is named.
pub fn takes_the_best(key: &MarkingKey) -> bool {
    key.instance.definition.source.contains("print(max(")
}

pub fn layouts(count: usize) -> Vec<Layout> {
    let ways = |index| {
        let ways = [false, true].into_iter().cartesian_product(-1..=2);
        ways.map(move |(is_flipped, offset)| Axis { index, is_flipped, offset })
    };
    let orders = (0..count).permutations(count);
    let axes = orders.flat_map(|order| order.into_iter().map(ways).multi_cartesian_product());
    let all = axes.cartesian_product([false, true]);
    all.map(|(axes, is_mirrored)| Layout { axes, is_mirrored }).collect()
}
