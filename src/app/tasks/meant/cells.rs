//! Lays a student's table over the right one, if several runs show how, and finds where they part.

use std::rc::Rc;

use dp::{CallRecording, Datum, Key, Origin, Recording};
use itertools::Itertools;
use runner::python::{DocField, code_lexemes};

use super::reading::Said;
use super::search::Outcome;
use super::sheet::{Note, Sheet};
use crate::judge::agree;
use crate::problems::program::Instance;
use crate::problems::program::input::{holding, items};
use crate::tasks::write::compare::{MarkingKey, Trial};
use crate::tasks::write::evidence::SAMPLE_WORK;
use crate::tasks::write::reference::{MOST_WORK, key_of};

/// How many of the samples are recorded, and how many must bear a layout out.
const RECORDED: usize = 16;
const ENOUGH: usize = 6;

/// How one of the reference's parameters follows from one of the student's indices.
#[derive(Clone, Copy)]
struct Axis {
    index: usize,
    /// Whether it counts from the far end.
    is_flipped: bool,
    offset: i64,
}

struct Layout {
    axes: Vec<Axis>,
    /// Whether the table is the right one for the inputs read backwards, as one of suffixes is.
    is_mirrored: bool,
}

/// One run, with the right table for its input and for that input read backwards.
struct Sample {
    sheet: Sheet,
    said: Said,
    keys: [Option<Rc<MarkingKey>>; 2],
    /// The largest value of each of the reference's parameters.
    ends: Vec<i64>,
    /// The places of the notes that the answer may have come from.
    sources: Vec<usize>,
}

pub enum Comparison {
    /// The table is right, so the fault is in how the answer is taken from it.
    AllRight,
    Parts(Box<WrongCell>),
}

/// The first cell that goes wrong.
pub struct WrongCell {
    pub sheet: Sheet,
    /// Its place in the sheet's notes.
    pub note: usize,
    pub right: Datum,
    /// The name of a cell that it reads, whose 0 is no real value.
    pub trusted_zero: Option<String>,
}

impl Sample {
    fn new(outcome: &Outcome, trial: &Trial, sheet: Sheet) -> Option<Self> {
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
    fn twin(&self, layout: &Layout, note: &Note) -> Option<(&MarkingKey, usize)> {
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
    fn correction(&self, layout: &Layout, note: &Note) -> Option<Datum> {
        let (key, twin) = self.twin(layout, note)?;
        Some(key.run.value(twin)).filter(|right| !key.accepts(&note.value, right))
    }

    /// Whether the student's answer is taken from where the reference's is.
    fn is_anchored(&self, layout: &Layout) -> bool {
        self.sources.iter().any(|at| {
            let Some((key, twin)) = self.twin(layout, &self.sheet.notes[*at]) else { return false };
            takes_the_best(key) || key.run.outside_calls().pop().is_some_and(|it| it.0 == twin)
        })
    }

    /// The place of the first wrong note, and what it should hold.
    fn first_wrong(&self, layout: &Layout) -> Option<(usize, Datum)> {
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
            match notes[..first].iter().position(is_to_blame) {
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
    fn trusted_zero(&self, layout: &Layout, note: &Note) -> Option<String> {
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
fn takes_the_best(key: &MarkingKey) -> bool {
    key.instance.definition.source.contains("print(max(")
}

fn layouts(count: usize) -> Vec<Layout> {
    let ways = |index| {
        let ways = [false, true].into_iter().cartesian_product(-1..=2);
        ways.map(move |(is_flipped, offset)| Axis { index, is_flipped, offset })
    };
    let orders = (0..count).permutations(count);
    let axes = orders.flat_map(|order| order.into_iter().map(ways).multi_cartesian_product());
    let all = axes.cartesian_product([false, true]);
    all.map(|(axes, is_mirrored)| Layout { axes, is_mirrored }).collect()
}

/// How many cells are right, and how many could be. `None` if too many have no twin.
fn agreement(layout: &Layout, samples: &[Sample]) -> Option<(usize, usize)> {
    let (mut right, mut compared, mut strays) = (0, 0, 0);
    for sample in samples {
        for note in &sample.sheet.notes {
            match sample.twin(layout, note) {
                Some((key, twin)) => {
                    compared += 1;
                    right += usize::from(key.accepts(&note.value, &key.run.value(twin)));
                }
                None => strays += usize::from(!sample.sheet.reads(note).is_empty()),
            }
        }
    }
    (10 * strays < compared).then_some((right, compared))
}

/// `None` unless the evidence leaves one answer. `failing` ran to its end.
fn compare_sheets(failing: Sample, samples: &[Sample]) -> Option<Comparison> {
    let key = failing.keys[0].clone()?;
    let may_be_impossible = key.instance.definition.field(DocField::Impossible).is_some();
    let is_telling = |it: &&Sample| !(may_be_impossible && it.said.is_no_way());
    let telling = samples.iter().filter(is_telling).collect_vec();
    let is_by_last_cell =
        |it: &&Sample| matches!(it.sheet.recording.answer().origin, Origin::Entry(_));
    if telling.len() < ENOUGH {
        return None;
    }
    let layouts = layouts(failing.ends.len());
    let is_all_right = |layout: &Layout| {
        let is_right =
            |it: &Sample| it.sheet.notes.iter().all(|note| it.correction(layout, note).is_none());
        !layout.is_mirrored
            && layout.axes.iter().all(|axis| !axis.is_flipped)
            && samples.iter().chain([&failing]).all(is_right)
            && agreement(layout, samples).is_some_and(|(right, _)| right > 2 * samples.len())
    };
    if layouts.iter().any(is_all_right) {
        return Some(Comparison::AllRight);
    }
    if takes_the_best(&key) && telling.iter().all(is_by_last_cell) {
        return None;
    }
    let anchored = layouts.iter().filter(|it| telling.iter().all(|sample| sample.is_anchored(it)));
    let scored = anchored.filter_map(|it| Some((it, agreement(it, samples)?))).collect_vec();
    let (best, (most, compared)) = *scored.iter().max_by_key(|(_, (right, _))| *right)?;
    // The best of the cells is the same under many meanings of a cell.
    if takes_the_best(&key) && 3 * most < 2 * compared {
        return None;
    }
    let close = scored.iter().filter(|(_, (right, _))| 10 * right >= 9 * most);
    let (note, right) = close.map(|(it, _)| failing.first_wrong(it)).all_equal_value().ok()??;
    let trusted_zero = failing.trusted_zero(best, &failing.sheet.notes[note]);
    Some(Comparison::Parts(WrongCell { sheet: failing.sheet, note, right, trusted_zero }.into()))
}

/// For a trial that gave a wrong answer. `None` if the tables cannot be matched.
pub fn compare(outcome: &Outcome, failing: &Trial) -> Option<Comparison> {
    let Outcome { student, reference, samples, .. } = outcome;
    let axes = reference.definition.outline.axes.len();
    // Its rows would then be for other items than the reference's.
    if axes > 1 && code_lexemes(student.source()).iter().any(|it| it.text.starts_with("sort")) {
        return None;
    }
    let own = |trial: &Trial| student.matching.pass(&trial.key.instance);
    let trials = samples.iter().rev().take(RECORDED).map(|key| student.trial(key, SAMPLE_WORK));
    let trials = trials.filter(|trial| trial.failure.is_none()).collect_vec();
    let by = |sheet: &dyn Fn(&Instance) -> Option<Sheet>| {
        let sample = |trial: &Trial| Sample::new(outcome, trial, sheet(&own(trial)?)?);
        compare_sheets(sample(failing)?, &trials.iter().filter_map(sample).collect_vec())
    };
    by(&Sheet::of_calls).or_else(|| {
        let name = trials.iter().find_map(|it| Sheet::of_writes(&own(it)?, None, None))?.store;
        let by_pass = (axes > 1).then_some(Some(axes - 1));
        let mut views = [None].into_iter().chain(by_pass);
        views.find_map(|view| by(&|own| Sheet::of_writes(own, Some(&name), view)))
    })
}
