//! Whether an alignment finds a number for every cell that a table must hold.

use std::collections::BTreeSet;

use dp::text::{counted, grouped};

use super::alignment::Alignment;
use super::entry::Pasted;
use super::key::{AnswerKey, KeyCell};
use super::rows::PastedRows;
use crate::problems::common::Problem;
use crate::read::quoted;

pub const WRONG_INPUT: &str = "Did your program run on the input that is set here?";

#[derive(Clone, Copy)]
pub struct Fit {
    /// How many cells the paste leaves out.
    pub absent: usize,
    /// Whether only the last row, or the last round, was pasted.
    pub is_one_layer: bool,
}

pub enum Misfit<'a> {
    Gap(&'a KeyCell),
    Word(&'a KeyCell, &'a Pasted),
}

impl Fit {
    /// Base cases and spare cells may be left out by the row or column, or altogether. Nothing else may.
    pub fn new<'a>(
        key: &'a AnswerKey,
        rows: &'a PastedRows,
        alignment: &Alignment,
    ) -> Result<Self, Misfit<'a>> {
        let entry = |cell| alignment.entry(rows, cell);
        let is_one_layer = alignment.is_one_layer(rows.len()) && entry(key.goal()).is_some();
        let is_earlier = |cell| is_one_layer && alignment.row(rows, cell).is_none();
        // Most alignments fail, and the sample finds that sooner.
        for cell in key.sample().chain(&key.cells) {
            match entry(cell) {
                Some(entry) if entry.is_word() && cell.value.magnitude().is_some() => {
                    return Err(Misfit::Word(cell, entry));
                }
                None if !cell.is_base && !cell.is_spare && !is_earlier(cell) => {
                    return Err(Misfit::Gap(cell));
                }
                _ => {}
            }
        }
        let (given, absent): (Vec<&KeyCell>, Vec<&KeyCell>) =
            key.cells.iter().partition(|cell| entry(cell).is_some());
        if given.is_empty() {
            return Err(Misfit::Gap(key.goal()));
        }
        if !absent.is_empty() && given.iter().any(|cell| cell.is_base) {
            let (rows, columns): (BTreeSet<i64>, BTreeSet<i64>) =
                given.iter().map(|cell| alignment.spot(cell)).unzip();
            for cell in &absent {
                let (row, column) = alignment.spot(cell);
                if rows.contains(&row) && columns.contains(&column) {
                    return Err(Misfit::Gap(cell));
                }
            }
        }
        Ok(Self { absent: absent.len(), is_one_layer })
    }
}

impl Misfit<'_> {
    /// Tells the student what to mend, and where.
    pub fn message(
        &self,
        problem: &dyn Problem,
        rows: &PastedRows,
        alignment: &Alignment,
    ) -> String {
        let cell = match self {
            Self::Gap(cell) => cell,
            Self::Word(cell, Pasted { text, line, .. }) => {
                let (word, name) = (quoted(text), problem.name(cell.cell));
                return format!(
                    "{word} on line {line} is not a number, and stands where {name} belongs."
                );
            }
        };
        let name = problem.name(cell.cell);
        let place = match alignment.row(rows, cell) {
            Some(row) => {
                let count = counted(row.len(), "value");
                format!("The row on line {} has {count}, and none for {name}.", row[0].line)
            }
            None => format!("There is no row for {name}."),
        };
        format!("{place} {}", sizes(rows, alignment))
    }
}

/// Compares the two tables' sizes, if they differ.
pub fn sizes(rows: &PastedRows, alignment: &Alignment) -> String {
    let (height, width) = alignment.size;
    let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
    let own = format!("This table has {} of {}", counted(height, "row"), grouped(width));
    if (rows.len() as i64, widest as i64) == alignment.size {
        return format!("{own}.");
    }
    let hedge = if rows.iter().all(|row| row.len() == widest) { "" } else { "up to " };
    let values: usize = rows.iter().map(Vec::len).sum();
    let is_flat = (rows.len() == 1 || widest == 1) && values as i64 == height.saturating_mul(width);
    let advice = if is_flat { "Print one line for each row." } else { WRONG_INPUT };
    format!(
        "{own}, and yours has {} of {hedge}{}. {advice}",
        counted(rows.len(), "row"),
        grouped(widest)
    )
}
