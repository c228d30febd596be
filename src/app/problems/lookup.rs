//! Finds the cell that a reader names, as in "3, 7" or "dp[3][7]", by the numbers on the axes.

use dp::scene::Axis;
use dp::text::joined;
use dp::{Cell, Value};
use itertools::iproduct;

use super::common::Problem;
use crate::read::{self, plain_character, quoted};

pub fn find(problem: &dyn Problem, text: &str) -> Result<Cell, String> {
    let advice = match locate(problem, text) {
        Some(cell) if problem.schedule().contains(cell) => return Ok(cell),
        Some(place) => problem.why_no_cell(place),
        None => advice(problem),
    };
    Err(format!("There is no cell {}. {advice}", quoted(text)))
}

/// What a place is called, whether or not it holds a cell. Where a cell of the code has a place
/// for each pass, that is by the axes.
fn arguments(problem: &dyn Problem, place: Cell) -> Vec<Value> {
    let schedule = problem.schedule();
    let number = |axis, index| problem.tick(axis, index).number;
    let is_own = schedule.contains(place) && problem.style().passes.is_none();
    match is_own.then(|| problem.arguments(place)).flatten() {
        Some(arguments) => arguments,
        None if schedule.extent().rows == 1 => vec![number(Axis::Columns, place.j)],
        None => vec![number(Axis::Rows, place.i), number(Axis::Columns, place.j)],
    }
}

fn locate(problem: &dyn Problem, text: &str) -> Option<Cell> {
    let table = text.split('[').next().unwrap_or_default().trim();
    let is_in_table = |place: &Cell| problem.address(*place).is_some_and(|it| it.table == table);
    readings(text).iter().find_map(|wanted| called(problem, wanted).max_by_key(is_in_table))
}

/// The places whose arguments are these words.
fn called(problem: &dyn Problem, wanted: &[String]) -> impl Iterator<Item = Cell> {
    let extent = problem.schedule().extent();
    let candidates = |axis, len: usize| -> Vec<usize> {
        let may_be = |at: &usize| match problem.tick(axis, *at).number {
            Value::Text(_) => true,
            number => wanted.contains(&number.machine()),
        };
        (0..len).filter(|at| len == 1 || may_be(at)).collect()
    };
    let spelt = move |place| joined(arguments(problem, place).iter().map(Value::machine), ",");
    iproduct!(candidates(Axis::Rows, extent.rows), candidates(Axis::Columns, extent.columns))
        .map(|(i, j)| Cell::new(i, j))
        .filter(move |place| words(&spelt(*place)) == wanted)
}

fn advice(problem: &dyn Problem) -> String {
    let (extent, example) = (problem.schedule().extent(), arguments(problem, problem.goal()));
    let span = |axis, len: usize| {
        joined([0, len - 1].map(|index| problem.tick(axis, index).number.machine()), " to ")
    };
    let (rows, columns) = (span(Axis::Rows, extent.rows), span(Axis::Columns, extent.columns));
    let wanted = match example.len() {
        1 => format!("the number above a column ({columns})"),
        2 if extent.rows > 1 => format!("the numbers of a row ({rows}) and a column ({columns})"),
        count => format!("the {count} arguments of a cell in the table"),
    };
    format!("Give {wanted}, such as {}.", joined(example.iter().map(Value::machine), ", "))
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

fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() || ",;()[]'\"".contains(c));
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
    use crate::problems::game;
    use crate::problems::program::{Definition, Instance, Solution};

    /// The table of `f`, which has these parameters and returns `result`, for the call `goal`.
    fn table(parameters: &str, result: &str, goal: &str) -> Solution {
        let source = format!(
            "from functools import cache\n@cache\ndef f({parameters}):\n    return {result}\n\
             print(f({goal}))\n"
        );
        Instance::example(Definition::new(&source).unwrap()).solve().unwrap()
    }

    fn found(problem: &dyn Problem, text: &str) -> Option<String> {
        let cell = locate(problem, text)?;
        Some(joined(arguments(problem, cell).iter().map(Value::machine), " "))
    }

    #[test]
    fn reads_a_row_and_a_column_however_they_are_written() {
        let large = game::Solution::of([1; 4_400].into());
        for text in ["1234, 4321", "dp[1234][4321]", "1,234, 4,321", "P(1234,4321)", "1234-4321"] {
            assert_eq!(find(&large, text), Ok(Cell::new(1_234, 4_321)), "{text}");
        }
        assert_eq!(find(&large, "1,234"), Ok(Cell::new(1, 234)));
        let small = table("i, j", "f(i - 1, j) + f(i, j - 1) if i and j else 1", "2, 8");
        assert_eq!(locate(&small, "8, 2"), None);
        assert_eq!(
            advice(&small),
            "Give the numbers of a row (0 to 2) and a column (0 to 8), such as 2, 8."
        );
    }

    #[test]
    fn one_row_takes_one_number() {
        let row = |last| table("n", "f(n - 1) + 1 if n else 0", last);
        for text in ["1234", "f(1234)", "1,234"] {
            assert_eq!(find(&row("1300"), text), Ok(Cell::new(0, 1_234)), "{text}");
        }
        assert_eq!(advice(&row("8")), "Give the number above a column (0 to 8), such as 8.");
    }

    #[test]
    fn axes_may_be_negative_and_sparse() {
        let sparse = table("i, j", "f(-1, -100) + f(50, -1) if i < -1 else 1", "-100, 50");
        assert_eq!(found(&sparse, "-1, −100").unwrap(), "-1 -100");
        assert_eq!(found(&sparse, "50 -1").unwrap(), "50 -1");
        assert!(find(&sparse, "0, 50").is_err());
    }

    #[test]
    fn a_third_parameter_chooses_the_group() {
        let groups =
            table("i, j, k", "f(i - 1, j, 0) + f(i, j - 1, 1) if i and j else 1", "3, 2, 0");
        assert_eq!(found(&groups, "d(2, 1, 1)").unwrap(), "2 1 1");
        assert_eq!(found(&groups, "2, 1, 0").unwrap(), "2 1 0");
        assert_eq!(locate(&groups, "1, 2"), None);
        assert_eq!(
            advice(&groups),
            "Give the 3 arguments of a cell in the table, such as 3, 2, 0."
        );
    }

    #[test]
    fn an_axis_may_hold_truth_values() {
        let flags = table("a, b", "f(False, b) + f(a, False) if a and b else 1", "True, True");
        assert_eq!(find(&flags, "f(True, False)"), Ok(Cell::new(1, 0)));
        assert_eq!([locate(&flags, "1, 0"), locate(&flags, "yes, no")], [None, None]);
    }
}
