//! The reply to a pasted table: findings, or a question about what is meant.

use dp::text::{counted, grouped};
use itertools::Itertools;

use super::fit::WRONG_INPUT;
use super::key::AnswerKey;
use super::locale::Locale;
use super::readings::{Exam, Shortlist};
use super::{Findings, rows};
use crate::problems::common::Problem;
use crate::read;

/// No way to print a table takes more lines for each cell, besides some for padding and titles.
const LINES_PER_CELL: usize = 4;
const SPARE_LINES: usize = 5_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// `None` until the student has said which reading is meant.
    pub taken: Option<Findings>,
    /// The other readings, at most two.
    pub offered: Vec<Findings>,
}

impl Verdict {
    /// `chosen` is the number of a reading that was offered. `Err` says why the text cannot be taken
    /// for this problem's table.
    pub fn new(problem: &dyn Problem, text: &str, chosen: Option<usize>) -> Result<Self, String> {
        let text = plain_text(problem, text)?;
        let key = AnswerKey::new(problem);
        let spaced = has_only_wide_tabs(&text).then(|| text.replace('\t', " "));
        let mut pastes = Vec::new();
        for text in [&text].into_iter().chain(&spaced) {
            pastes.extend(Locale::all_for(text).into_iter().map(|it| rows::read(text, it)));
        }
        let examined = pastes.iter().map(|paste| {
            let exam = Exam { problem, key: &key, paste: paste.as_ref().map_err(String::clone)? };
            Ok((exam.readings()?, exam))
        });
        let (fitting, refusals): (Vec<_>, Vec<String>) = examined.partition_result();
        // The table tells whether 3,000 is one number or two, and which.
        let best = fitting.into_iter().min_by_key(|(Shortlist { first, .. }, _)| {
            (first.has_strays(), first.assumptions(), first.wrong)
        });
        let Some((Shortlist { first, rival, is_in_doubt }, exam)) = best else {
            return Err(refusals.into_iter().next().unwrap_or_default());
        };

        let readings = [first].into_iter().chain(rival);
        let mut offered: Vec<Findings> =
            readings.map(|reading| Findings::new(&exam, &reading)).collect();
        let place = offered.iter().position(|report| Some(report.number) == chosen);
        let place = if is_in_doubt { place } else { place.or(Some(0)) };
        Ok(Self { taken: place.map(|place| offered.remove(place)), offered })
    }

    pub fn headline(&self) -> &str {
        match (&self.taken, self.offered.len()) {
            (Some(report), _) => &report.headline,
            (None, 1) => "Your table is larger than this one. Did your program run on this input?",
            (None, _) => "It is one or the other. Which did you mean?",
        }
    }
}

/// Whether values are parted by several tabs throughout. Those may be spacing, and no blank cells.
fn has_only_wide_tabs(text: &str) -> bool {
    let is_narrow = |line: &str| line.trim().split("\t\t").any(|it| it.trim().contains('\t'));
    text.lines().any(|line| line.trim().contains("\t\t")) && !text.lines().any(is_narrow)
}

/// The text without look-alike characters. Its size is tested before any of it is read.
fn plain_text(problem: &dyn Problem, text: &str) -> Result<String, String> {
    let text = read::plain(text)?;
    let (lines, cells) = (text.lines().count(), problem.schedule().cell_count());
    if lines > LINES_PER_CELL * cells + SPARE_LINES {
        return Err(format!(
            "That is {} lines, and this table has {}. {WRONG_INPUT}",
            grouped(lines),
            counted(cells, "cell")
        ));
    }
    Ok(text)
}
