//! The ways to read a paste as the table. They are ranked by how much each takes for granted, and
//! only then by how many cells they find right.

use std::rc::Rc;

use dp::Value;

use super::alignment::{self, Alignment};
use super::comparison::Comparison;
use super::entry::Pasted;
use super::fit::{self, Fit};
use super::key::{AnswerKey, KeyCell};
use super::rows::Paste;
use super::surround::{self, Surround};
use crate::problems::common::{Convention, Problem, Translation};

/// Readings are numbered with room for this many conventions, the table's own included.
const MOST_CONVENTIONS: usize = 8;

/// A reading that takes this much more for granted than the usual one is still worth a question.
const MOST_ASSUMPTIONS: usize = 2;

/// How many rivals are compared in full.
const MOST_RIVALS: usize = 4;

/// A paste, and the table that it should be.
pub struct Exam<'a> {
    pub problem: &'a dyn Problem,
    pub key: &'a AnswerKey,
    pub paste: &'a Paste,
}

#[derive(Clone)]
pub struct TableReading<'a> {
    /// Its name in a link.
    pub number: usize,
    pub alignment: Alignment,
    pub convention: Convention,
    /// How the two differ from the usual, each to follow "It".
    pub differences: Vec<String>,
    pub fit: Fit,
    pub surround: Surround<'a>,
    /// Whether a lone −1 is taken for a cell that a memo never stored.
    pub is_memo: bool,
    /// In the key's sample.
    pub wrong: usize,
}

impl TableReading<'_> {
    /// How many things it takes for granted, besides any strays.
    pub fn assumptions(&self) -> usize {
        let Self { differences, fit, surround, .. } = self;
        differences.len()
            + usize::from(fit.absent > 0)
            + usize::from(surround.skipped > 0)
            + usize::from(self.is_memo)
            + 2 * usize::from(surround.unused > 0)
    }

    pub fn has_strays(&self) -> bool {
        self.surround.strays > 0
    }

    /// Whether it is worth setting beside `first`, for a table of so many `cells`.
    fn can_rival(&self, first: &Self, cells: usize) -> bool {
        if !first.is_usual() {
            return !self.has_strays() || self.fit.absent == 0;
        }
        // In the usual shape every number is a cell, so few may be set aside to make the rest fit.
        !self.has_strays()
            && self.surround.skipped < cells - self.fit.absent
            && self.assumptions() <= first.assumptions() + MOST_ASSUMPTIONS
    }

    /// Whether the paste has just this table's shape.
    fn is_usual(&self) -> bool {
        self.differences.is_empty()
            && self.fit.absent == 0
            && self.surround.skipped == 0
            && !self.has_strays()
    }
}

/// The likeliest reading, and the one that most deserves a mention beside it.
pub struct Shortlist<'a> {
    pub first: TableReading<'a>,
    pub rival: Option<TableReading<'a>>,
    /// Whether the student must say what is meant before there is a verdict.
    pub is_in_doubt: bool,
}

impl<'a> Exam<'a> {
    /// `Err` names the place where the paste does not fit the table.
    pub fn readings(&self) -> Result<Shortlist<'a>, String> {
        let (all, mut near_miss) = self.survey();
        // A paste that is too large has no gap to speak of.
        let oversized =
            all.iter().filter(|it| it.has_strays()).map(|it| it.wrong + it.fit.absent).min();
        near_miss.take_if(|(faults, _)| oversized.is_some_and(|least| least <= *faults));

        let mut others = self.ranked(all);
        if others.is_empty() {
            let usual = alignment::candidates(self.problem, self.key, 0)[0];
            let sizes = fit::sizes(&self.paste.rows, &usual);
            return Err(near_miss.map_or(sizes, |(_, message)| message));
        }
        let first = others.remove(0);
        if self.is_right(&first) {
            return Ok(Shortlist { is_in_doubt: first.has_strays(), first, rival: None });
        }

        others.retain(|it| it.can_rival(&first, self.key.cells.len()));
        let memo = TableReading { number: first.number + 1, is_memo: true, ..first.clone() };
        let flawless = others.iter().filter(|it| it.wrong == 0).take(MOST_RIVALS);
        if let Some(rival) = flawless.chain([&memo]).find(|it| self.is_right(it)) {
            return Ok(Shortlist { rival: Some(rival.clone()), first, is_in_doubt: true });
        }
        if let Some((faults, message)) = near_miss
            && (1..=first.wrong).contains(&faults)
            && !first.is_usual()
        {
            return Err(message);
        }
        let rival = others.into_iter().find(|it| it.wrong > 0 && 2 * it.wrong < first.wrong);
        let is_in_doubt = first.has_strays() || (rival.is_some() && !first.is_usual());
        Ok(Shortlist { first, rival, is_in_doubt })
    }

    /// Those that can be believed, the likeliest first.
    fn ranked(&self, mut readings: Vec<TableReading<'a>>) -> Vec<TableReading<'a>> {
        // One that drops numbers must find most of the others right.
        let sampled = self.key.sample().count();
        readings
            .retain(|it| !it.has_strays() || 2 * it.wrong + it.fit.absent.min(sampled) < sampled);
        readings.sort_by_key(|it| {
            let doubt = if it.has_strays() { it.wrong + 1 } else { 0 };
            (doubt, it.assumptions(), it.wrong, it.alignment.shift())
        });
        // Junk in the unused half sets the usual reading aside only for one that fits better.
        if let Some(usual) = readings.iter().position(TableReading::is_usual)
            && readings[usual].wrong <= readings[0].wrong
        {
            readings[..=usual].rotate_right(1);
        }
        readings
    }

    pub fn compare(&self, reading: &TableReading) -> Comparison<'a> {
        let TableReading { alignment, convention, .. } = reading;
        let mut comparison = Comparison::new(self.key, &self.paste.rows, alignment, convention);
        let unstored = comparison.unstored(self.problem);
        let is_lone_number = match unstored[..] {
            [only] => comparison.pairs[only].entry.is_some_and(Pasted::is_number),
            _ => false,
        };
        let is_all = unstored.len() == comparison.given().count();
        if !is_all && (reading.is_memo || !is_lone_number) {
            comparison.leave_out(&unstored);
        }
        comparison
    }

    fn is_right(&self, reading: &TableReading) -> bool {
        self.compare(reading).wrong().next().is_none()
    }

    /// Every reading that has a place for each cell. Of the alignments that have not, the nearest
    /// gives its count of faults and what is amiss.
    fn survey(&self) -> (Vec<TableReading<'a>>, Option<(usize, String)>) {
        let (problem, key, rows) = (self.problem, self.key, &self.paste.rows);
        let sample: Vec<&KeyCell> = key.sample().collect();
        let same: Translation = Rc::new(|_, value| value.clone());
        let own = Convention { words: "", to: same.clone(), from: same };
        let conventions = [own].into_iter().chain(problem.conventions());
        let with_values = |convention: Convention| {
            let values = sample.iter().map(|it| quick((convention.to)(it.cell, &it.value)));
            (values.collect::<Vec<Value>>(), convention)
        };
        let conventions: Vec<_> = conventions.map(with_values).collect();
        let items = surround::items(problem);

        let (mut readings, mut misses) = (Vec::new(), Vec::new());
        let candidates = alignment::candidates(problem, key, rows.len() as i64);
        for (place, alignment) in candidates.into_iter().enumerate() {
            let entries: Vec<_> = sample.iter().map(|cell| alignment.entry(rows, cell)).collect();
            let count_wrong = |values: &[Value]| {
                let given =
                    entries.iter().zip(values).filter_map(|(it, right)| Some(((*it)?, right)));
                given.filter(|(entry, right)| !key.accepts(entry, right)).count()
            };
            let differences = alignment.differences(problem);
            let fit = match Fit::new(key, rows, &alignment) {
                Ok(fit) => fit,
                Err(misfit) => {
                    let gaps = entries.iter().filter(|entry| entry.is_none()).count();
                    if differences.is_empty() {
                        misses.push((gaps + count_wrong(&conventions[0].0), alignment, misfit));
                    }
                    continue;
                }
            };
            let surround = Surround::new(key, self.paste, &alignment, &items);
            for (index, (values, convention)) in conventions.iter().enumerate() {
                let holds = (index > 0).then(|| format!("holds {}", convention.words));
                readings.push(TableReading {
                    number: 2 * (place * MOST_CONVENTIONS + index),
                    alignment,
                    convention: convention.clone(),
                    differences: differences.iter().cloned().chain(holds).collect(),
                    fit,
                    surround,
                    is_memo: false,
                    wrong: count_wrong(values),
                });
            }
        }
        let nearest =
            misses.into_iter().min_by_key(|(faults, alignment, _)| (*faults, alignment.shift()));
        let explained = nearest.map(|(faults, alignment, misfit)| {
            let strays = Surround::new(key, self.paste, &alignment, &items).strays;
            (faults + strays, misfit.message(problem, rows, &alignment))
        });
        (readings, explained)
    }
}

/// A fraction is slow to turn into a float, so that is done once.
fn quick(value: Value) -> Value {
    match (&value, value.magnitude()) {
        (Value::Chance(..) | Value::Ratio(_), Some(number)) => Value::Float(number),
        _ => value,
    }
}
