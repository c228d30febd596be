//! Lays a student's table over the right one, if several runs show how, and finds where they part.

use dp::{Datum, Origin, Recording};
use itertools::Itertools;
use runner::DocField;

use super::sample::{Layout, Sample, layouts, takes_the_best};
use super::search::Outcome;
use super::sheet::Sheet;
use crate::problems::program::Instance;
use crate::tasks::write::compare::Trial;
use crate::tasks::write::entrant::Entrant;
use crate::tasks::write::evidence::SAMPLE_WORK;

/// How many of the samples are recorded, and how many must bear a layout out.
const RECORDED: usize = 16;
const ENOUGH: usize = 6;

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
        layout.is_plain()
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
    let score = |layout: &Layout| {
        let (right, compared) = agreement(layout, samples)?;
        // Few programs count up while they take the items from the end.
        let is_rare =
            layout.is_mirrored && !layout.is_flipped() && !failing.sheet.may_run_backwards;
        Some((if is_rare { right * 4 / 5 } else { right }, compared))
    };
    let scored = anchored.filter_map(|it| Some((it, score(it)?))).collect_vec();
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
    let tokens = student.language().code_lexemes(student.source());
    if axes > 1 && tokens.iter().any(|it| it.text.starts_with("sort")) {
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
