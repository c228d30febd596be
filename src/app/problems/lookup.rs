//! Finds the cell that a reader names, as in "3, 7" or "dp[3][7]", by the numbers on the axes.

use dp::scene::Axis;
use dp::text::joined;
use dp::{Cell, Extent, Value};

use super::common::Problem;
use crate::read::{self, plain_character, quoted};

pub fn find(problem: &dyn Problem, text: &str) -> Result<Cell, String> {
    let labels = Labels {
        extent: problem.schedule().extent(),
        number: &|axis, index| problem.tick(axis, index).number,
        own_arguments: &|cell| {
            problem.schedule().contains(cell).then(|| problem.arguments(cell))?
        },
        example: problem.goal(),
    };
    let advice = match labels.locate(text) {
        Some(cell) if problem.schedule().contains(cell) => return Ok(cell),
        Some(place) => problem.why_no_cell(place),
        None => labels.advice(),
    };
    Err(format!("There is no cell {}. {advice}", quoted(text)))
}

/// What the places of a table are called.
struct Labels<'a> {
    extent: Extent,
    /// The number beside a row, or above a column.
    number: &'a dyn Fn(Axis, usize) -> Value,
    /// For a cell whose arguments are not simply its row's and its column's numbers.
    own_arguments: &'a dyn Fn(Cell) -> Option<Vec<Value>>,
    /// A cell that exists.
    example: Cell,
}

impl Labels<'_> {
    fn arguments(&self, cell: Cell) -> Vec<Value> {
        match (self.own_arguments)(cell) {
            Some(arguments) => arguments,
            None if self.extent.rows == 1 => vec![(self.number)(Axis::Columns, cell.j)],
            None => vec![(self.number)(Axis::Rows, cell.i), (self.number)(Axis::Columns, cell.j)],
        }
    }

    fn locate(&self, text: &str) -> Option<Cell> {
        let count = self.arguments(self.example).len();
        let words = readings(text).into_iter().find(|reading| reading.len() == count)?;
        let wanted: Vec<Value> = words.iter().map(|word| argument(word)).collect::<Option<_>>()?;
        let candidates = |axis, len: usize| -> Vec<usize> {
            (0..len).filter(|at| len == 1 || wanted.contains(&(self.number)(axis, *at))).collect()
        };
        let columns = candidates(Axis::Columns, self.extent.columns);
        candidates(Axis::Rows, self.extent.rows)
            .into_iter()
            .flat_map(|i| columns.iter().map(move |j| Cell::new(i, *j)))
            .find(|cell| self.arguments(*cell) == wanted)
    }

    fn advice(&self) -> String {
        let span = |axis, len: usize| {
            joined([0, len - 1].map(|index| (self.number)(axis, index).machine()), " to ")
        };
        let rows = span(Axis::Rows, self.extent.rows);
        let columns = span(Axis::Columns, self.extent.columns);
        let example = self.arguments(self.example);
        let wanted = match example.len() {
            1 => format!("the number above a column ({columns})"),
            2 if self.extent.rows > 1 => {
                format!("the numbers of a row ({rows}) and a column ({columns})")
            }
            count => format!("the {count} arguments of a cell in the table"),
        };
        format!("Give {wanted}, such as {}.", joined(example.iter().map(Value::machine), ", "))
    }
}

/// The lists of arguments that `text` could be, the likeliest first.
fn readings(text: &str) -> Vec<Vec<String>> {
    let text = text.chars().filter_map(plain_character).collect::<String>();
    let arguments = match text.find(['(', '[']) {
        Some(bracket) => &text[bracket..],
        None => &text,
    };
    let mut readings = Vec::new();
    // In "5 -1" the dash is a sign, and in "5-1" it is not.
    if !arguments.contains(" -")
        && let Ok(pair) = read::pair(arguments, "a cell")
    {
        readings.push(pair.map(|count| count.to_string()).into());
    }
    readings.push(words(arguments));
    readings.push(words(&without_grouping(arguments)));
    readings
}

/// A number or a truth value, written as the axes have it.
fn argument(word: &str) -> Option<Value> {
    let value = word.parse().map_or(Value::Bool(word == "True"), Value::Int);
    (value.machine() == word).then_some(value)
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() || ",;()[]".contains(c));
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Drops each comma that has exactly three digits after it.
fn without_grouping(text: &str) -> String {
    let mut joined = String::new();
    for piece in text.split(',') {
        let digits = piece.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        if digits.len() != 3 {
            joined.push(',');
        }
        joined.push_str(piece);
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(rows: usize, columns: usize) -> Labels<'static> {
        Labels {
            extent: Extent { rows, columns },
            number: &|_, index| Value::Int(index as i64),
            own_arguments: &|_| None,
            example: Cell::new(0, columns - 1),
        }
    }

    #[test]
    fn reads_a_row_and_a_column_however_they_are_written() {
        for text in ["1234, 4321", "dp[1234][4321]", "1,234, 4,321", "P(1234,4321)", "1234-4321"] {
            assert_eq!(plain(5_000, 5_000).locate(text), Some(Cell::new(1_234, 4_321)), "{text}");
        }
        assert_eq!(plain(5_000, 5_000).locate("1,234"), Some(Cell::new(1, 234)));
        assert_eq!(plain(3, 9).locate("8, 2"), None);
        assert_eq!(
            plain(3, 9).advice(),
            "Give the numbers of a row (0 to 2) and a column (0 to 8), such as 0, 8."
        );
    }

    #[test]
    fn one_row_takes_one_number() {
        for text in ["1234", "f(1234)", "1,234"] {
            assert_eq!(plain(1, 2_000).locate(text), Some(Cell::new(0, 1_234)), "{text}");
        }
        assert_eq!(plain(1, 9).advice(), "Give the number above a column (0 to 8), such as 8.");
    }

    #[test]
    fn axes_may_be_negative_and_sparse() {
        let number = |_, index: usize| Value::Int([-10, -1, 5][index]);
        let labels = Labels { number: &number, ..plain(3, 3) };
        assert_eq!(labels.locate("-1, −10"), Some(Cell::new(1, 0)));
        assert_eq!(labels.locate("5 -1"), Some(Cell::new(2, 1)));
        assert_eq!(labels.locate("0, 5"), None);
    }

    #[test]
    fn a_third_parameter_chooses_the_group() {
        let labels = Labels {
            number: &|_, index| Value::Int(index as i64 % 3),
            own_arguments: &|cell| {
                Some([cell.j / 3, cell.i, cell.j % 3].map(|it| Value::Int(it as i64)).into())
            },
            ..plain(3, 12)
        };
        assert_eq!(labels.locate("d(3, 1, 2)"), Some(Cell::new(1, 11)));
        assert_eq!(labels.locate("1, 2"), None);
        assert_eq!(
            labels.advice(),
            "Give the 3 arguments of a cell in the table, such as 3, 0, 2."
        );
    }

    #[test]
    fn an_axis_may_hold_truth_values() {
        let labels = Labels { number: &|_, index| Value::Bool(index == 1), ..plain(2, 2) };
        assert_eq!(labels.locate("f(True, False)"), Some(Cell::new(1, 0)));
        assert_eq!([labels.locate("1, 0"), labels.locate("yes, no")], [None, None]);
    }
}
