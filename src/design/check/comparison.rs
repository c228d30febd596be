//! The student's entries, cell by cell, beside the right values.

use std::collections::BTreeSet;

use super::alignment::Alignment;
use super::entry::Entry;
use super::key::{Key, KeyCell};
use super::rows::Rows;
use crate::dp::{Cell, Value};
use crate::problem::Problem;
use crate::text::typed::quoted;
use crate::text::{counted, grouped};

/// One cell of the table.
pub struct Pair<'a> {
    pub key: &'a KeyCell,
    /// In the student's convention.
    pub right: Value,
    /// `None` if the paste leaves the cell out, and may.
    pub entry: Option<&'a Entry>,
    pub is_wrong: bool,
}

pub struct Comparison<'a> {
    /// In the key's order.
    pub pairs: Vec<Pair<'a>>,
    /// Whether only the last row, or the last round, was pasted.
    pub is_one_layer: bool,
}

impl<'a> Comparison<'a> {
    /// `Err` names the place where the paste does not fit the table.
    pub fn new(
        problem: &dyn Problem,
        key: &'a Key,
        rows: &'a Rows,
        alignment: &Alignment,
    ) -> Result<Self, String> {
        let pair = |cell: &'a KeyCell| {
            let right = cell.value_in(alignment.convention.as_ref());
            let entry = alignment.entry(rows, cell);
            let is_wrong = entry.is_some_and(|entry| !key.accepts(entry, &right));
            Pair { key: cell, right, entry, is_wrong }
        };
        let pairs: Vec<Pair> = key.cells.iter().map(pair).collect();
        let has_goal = pairs.iter().any(|it| it.key.cell == problem.goal() && it.entry.is_some());
        let is_one_layer = has_goal && alignment.is_one_layer(rows.len());
        let mut comparison = Self { pairs, is_one_layer };
        comparison.refuse_gaps(problem, rows, alignment)?;
        comparison.refuse_words(problem)?;
        comparison.excuse_unvisited(problem);
        comparison.refuse_other_input(rows, alignment)?;
        Ok(comparison)
    }

    pub fn given(&self) -> impl Iterator<Item = (&Pair<'a>, &'a Entry)> {
        self.pairs.iter().filter_map(|pair| Some((pair, pair.entry?)))
    }

    pub fn wrong(&self) -> impl Iterator<Item = (&Pair<'a>, &'a Entry)> {
        self.given().filter(|(pair, _)| pair.is_wrong)
    }

    /// Base cases may be left out by the row or column, or altogether. Nothing else may.
    fn refuse_gaps(
        &self,
        problem: &dyn Problem,
        rows: &Rows,
        alignment: &Alignment,
    ) -> Result<(), String> {
        let (given_rows, given_columns): (BTreeSet<i64>, BTreeSet<i64>) =
            self.given().map(|(pair, _)| alignment.spot(pair.key)).unzip();
        let has_bases = self.given().any(|(pair, _)| problem.is_base(pair.key.cell));
        let is_excused = |cell: &KeyCell| {
            let (row, column) = alignment.spot(cell);
            let has_row = given_rows.contains(&row);
            let is_hole = has_row && given_columns.contains(&column) && has_bases;
            (self.is_one_layer && !has_row) || (problem.is_base(cell.cell) && !is_hole)
        };
        let absent = self.pairs.iter().filter(|pair| pair.entry.is_none()).map(|pair| pair.key);
        let gap = absent.filter(|cell| !is_excused(cell)).min_by_key(|cell| alignment.spot(cell));
        let Some(gap) = gap else {
            let has_nothing = self.given().next().is_none();
            return if has_nothing { Err(misfit(rows, alignment)) } else { Ok(()) };
        };
        let place = match alignment.row(rows, gap) {
            Some(row) => {
                let count = counted(row.len(), "value");
                format!("The row on line {} has {count}, too few for this table.", row[0].line)
            }
            None => format!("There is no row for {}.", problem.name(gap.cell)),
        };
        Err(format!("{place} {}", misfit(rows, alignment)))
    }

    fn refuse_words(&self, problem: &dyn Problem) -> Result<(), String> {
        let is_out_of_place =
            |(pair, entry): &(&Pair, &Entry)| entry.is_word() && pair.right.magnitude().is_some();
        let first = self.wrong().filter(is_out_of_place).min_by_key(|(_, entry)| entry.line);
        let Some((pair, Entry { value: Some(word), line, .. })) = first else { return Ok(()) };
        Err(format!(
            "{} on line {line} is not a number, and stands where {} belongs.",
            quoted(&word.text()),
            problem.name(pair.key.cell)
        ))
    }

    /// A memo is blank, or still holds its −1, at base cases and wherever the answer did not lead.
    fn excuse_unvisited(&mut self, problem: &dyn Problem) {
        let is_unset = |entry: &Entry| matches!(entry.value, None | Some(Value::Int(-1)));
        if !self.wrong().any(|(_, entry)| is_unset(entry)) {
            return;
        }
        let needed = needed_cells(problem);
        let is_base = |cell: Cell| problem.is_base(cell);
        let is_spare = |cell: Cell| !needed.contains(&cell) && !is_base(cell);
        for is_of_kind in [&is_base as &dyn Fn(Cell) -> bool, &is_spare] {
            let mut of_kind = self.given().filter(|(pair, _)| is_of_kind(pair.key.cell));
            let are_all_unset = of_kind.all(|(_, entry)| is_unset(entry));
            drop(of_kind);
            for pair in self.pairs.iter_mut().filter(|it| it.is_wrong && is_of_kind(it.key.cell)) {
                if are_all_unset || pair.entry.is_some_and(|entry| entry.value.is_none()) {
                    (pair.entry, pair.is_wrong) = (None, false);
                }
            }
        }
    }

    /// Far too many rows and columns are padding only if the rest mostly fits.
    fn refuse_other_input(&self, rows: &Rows, alignment: &Alignment) -> Result<(), String> {
        let (_, columns) = alignment.size();
        let numbers = |row: &Vec<Entry>| row.iter().filter(|entry| entry.is_number()).count();
        let is_oversized = rows.iter().any(|row| numbers(row) as i64 > columns + 2);
        let is_mostly_wrong = 2 * self.wrong().count() > self.given().count();
        if self.given().next().is_none() || (is_oversized && is_mostly_wrong) {
            return Err(misfit(rows, alignment));
        }
        Ok(())
    }
}

fn misfit(rows: &Rows, alignment: &Alignment) -> String {
    let (height, width) = alignment.size();
    let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
    format!(
        "This table has {} of {}, and yours has {} of up to {}. Did your program run on the \
         input that is set here?",
        counted(height, "row"),
        grouped(width),
        counted(rows.len(), "row"),
        grouped(widest)
    )
}

/// The cells that recursion from the goal reaches.
fn needed_cells(problem: &dyn Problem) -> BTreeSet<Cell> {
    let mut needed = BTreeSet::from([problem.goal()]);
    let mut waiting = vec![problem.goal()];
    while let Some(cell) = waiting.pop() {
        waiting.extend(problem.reads(cell).into_iter().filter(|source| needed.insert(*source)));
    }
    needed
}
