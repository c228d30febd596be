//! The ways in which a table's cells may stand in the pasted rows.

use itertools::iproduct;

use super::entry::Pasted;
use super::key::{AnswerKey, KeyCell};
use super::rows::PastedRows;
use crate::problems::common::Problem;

/// The most rows or columns of headings and borders before the table.
const MOST_MARGIN: i64 = 3;

/// Which parameters run which way.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Orientation {
    /// The parameters that count the blocks of rows, the rows of a block, and the columns.
    /// One that the table lacks is 0 in every cell.
    Array([usize; 3]),
    /// As this app draws it, with no room for the cells that are never needed.
    Drawn,
}

impl Orientation {
    /// The most usual first.
    fn all(parameters: usize) -> Vec<Self> {
        let arrays: &[[usize; 3]] = match parameters {
            1 => &[[2, 1, 0], [2, 0, 1]],
            2 => &[[2, 0, 1], [2, 1, 0]],
            _ => &[[0, 1, 2], [2, 0, 1], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 1, 0]],
        };
        arrays.iter().copied().map(Self::Array).chain([Self::Drawn]).collect()
    }
}

/// Where the entries of a row are counted from.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Margin {
    /// This many come before the table's first column. With −1, that column is left out.
    Left(i64),
    /// This many come after its last. It suits a triangle without its unused half.
    Right(i64),
}

/// One way to find the table's cells among the entries.
#[derive(Clone, Copy)]
pub struct Alignment {
    orientation: Orientation,
    /// Whether each index counts from its greatest value down.
    is_reversed: bool,
    /// The rows that come before the table's first. Negative if its first are left out.
    pub rows_above: i64,
    margin: Margin,
    /// The least and the greatest index of an array, for each parameter.
    bounds: [(i64, i64); 3],
    /// The rows and columns of the whole table in this orientation.
    pub size: (i64, i64),
}

/// Every likely one. A link names one by its place here, so new ones go at the end.
pub fn candidates(problem: &dyn Problem, key: &AnswerKey, rows_given: i64) -> Vec<Alignment> {
    let bounds = [0, 1, 2].map(|parameter| {
        let indices = key.cells.iter().map(|cell| cell.indices.leading::<3>()[parameter]);
        indices.fold((0, 0), |(least, most), index| (index.min(least), index.max(most)))
    });
    let lengths = bounds.map(|(least, most)| most - least + 1);
    let extent = problem.schedule().extent();
    let margins = (-1..=MOST_MARGIN).map(Margin::Left).chain([0, 1].map(Margin::Right));

    let mut candidates = Vec::new();
    for is_reversed in [false, true] {
        for orientation in Orientation::all(problem.parameters().len()) {
            let size = match orientation {
                Orientation::Array([blocks, rows, columns]) => {
                    (lengths[blocks].saturating_mul(lengths[rows]), lengths[columns])
                }
                Orientation::Drawn if is_reversed => continue,
                Orientation::Drawn => (extent.rows as i64, extent.columns as i64),
            };
            let tops = (-1..=MOST_MARGIN).chain([rows_given - size.0]);
            for (rows_above, margin) in iproduct!(tops, margins.clone()) {
                candidates.push(Alignment {
                    orientation,
                    is_reversed,
                    rows_above,
                    margin,
                    bounds,
                    size,
                });
            }
        }
    }
    candidates
}

impl Alignment {
    /// The row and column that `cell` has in a whole table of this orientation.
    pub fn spot(&self, cell: &KeyCell) -> (i64, i64) {
        let Orientation::Array([blocks, rows, columns]) = self.orientation else {
            return (cell.cell.i as i64, cell.cell.j as i64);
        };
        let along = |parameter: usize| {
            let ((least, most), index) =
                (self.bounds[parameter], cell.indices.leading::<3>()[parameter]);
            if self.is_reversed { most - index } else { index - least }
        };
        let block_height = self.bounds[rows].1 - self.bounds[rows].0 + 1;
        (along(blocks).saturating_mul(block_height).saturating_add(along(rows)), along(columns))
    }

    /// The pasted row that should hold `cell`.
    pub fn row<'a>(&self, rows: &'a PastedRows, cell: &KeyCell) -> Option<&'a [Pasted]> {
        let index = self.spot(cell).0.checked_add(self.rows_above)?;
        Some(rows.get(usize::try_from(index).ok()?)?)
    }

    /// The place in `row` of the table's first column.
    pub fn start(&self, row: &[Pasted]) -> i64 {
        match self.margin {
            Margin::Left(before) => before,
            Margin::Right(after) => row.len() as i64 - after - self.size.1,
        }
    }

    pub fn entry<'a>(&self, rows: &'a PastedRows, cell: &KeyCell) -> Option<&'a Pasted> {
        let (row, (_, column)) = (self.row(rows, cell)?, self.spot(cell));
        row.get(usize::try_from(self.start(row) + column).ok()?)
    }

    /// Whether so many rows are what one array that is overwritten as the fill goes on would print.
    pub fn is_one_layer(&self, rows_given: usize) -> bool {
        let Orientation::Array([blocks, rows, _]) = self.orientation else { return false };
        let length = |parameter: usize| self.bounds[parameter].1 - self.bounds[parameter].0 + 1;
        let layer = if length(blocks) > 1 { length(rows) } else { 1 };
        rows_given as i64 == layer && layer < self.size.0 && self.size.1 > 1
    }

    /// How this differs from the usual layout. Each is to follow "It".
    pub fn differences(&self, problem: &dyn Problem) -> Vec<String> {
        let mut differences = Vec::new();
        if self.is_reversed {
            let meaning = problem.coaching().reversed;
            differences.push(meaning.unwrap_or("counts its indices from the far end").into());
        }
        match (self.orientation, &problem.parameters()[..]) {
            (Orientation::Array([2, 1, 0]), [rows, columns]) => differences
                .push(format!("is transposed (its rows are {columns} and its columns {rows})")),
            (Orientation::Array([0, 1, 2] | [2, 0, 1]), _) => {}
            (Orientation::Array(order), names @ [_, _, _]) => {
                let [blocks, rows, columns] = order.map(|parameter| &names[parameter]);
                differences.push(format!("is indexed [{blocks}][{rows}][{columns}]"));
            }
            _ => {}
        }
        differences
    }

    /// How far the table is from the paste's corner.
    pub fn shift(&self) -> u64 {
        let across = match self.margin {
            Margin::Left(before) => before.unsigned_abs(),
            Margin::Right(after) => after.unsigned_abs() + 1,
        };
        self.rows_above.unsigned_abs().saturating_add(across)
    }

    /// How the paste was read, as a sentence.
    pub fn description(&self, problem: &dyn Problem) -> String {
        let names = problem.parameters();
        let mut parts = vec![match (self.orientation, &names[..]) {
            (Orientation::Drawn, _) => "laid out like the table here".into(),
            (_, [only]) => format!("one entry for each {only}"),
            (Orientation::Array([_, rows, columns]), [_, _]) => {
                format!("a row for each {} and a column for each {}", names[rows], names[columns])
            }
            (Orientation::Array([blocks, rows, columns]), _) => {
                format!("indexed [{}][{}][{}]", names[blocks], names[rows], names[columns])
            }
        }];
        if matches!(self.margin, Margin::Right(_)) {
            parts.push("with the rows lined up at their right ends".into());
        }
        format!("Read as {}.", parts.join(", "))
    }
}
