//! How many cells, how many reads each, and so what time?

use dp::text::{counted, grouped, power};
use itertools::Itertools;

use crate::problems::common::{Degrees, Problem};

/// A question with a few answers to choose from.
#[derive(Clone, Debug, PartialEq)]
pub struct CostQuestion {
    pub prompt: &'static str,
    pub choices: Vec<String>,
    /// The place of the right choice.
    pub right: usize,
    /// The reply to a wrong choice. It does not hold the answer.
    pub nudge: String,
    /// The reply to the right one.
    pub reason: String,
}

pub const QUESTIONS: usize = 3;

type Questions = [CostQuestion; QUESTIONS];

/// About growth where that is a clear power of n, and otherwise about this table alone.
pub fn questions(problem: &dyn Problem) -> Questions {
    let cells = problem.schedule().cells();
    let most_reads = cells.iter().map(|cell| problem.reads(*cell).len()).max().unwrap_or(0);
    match problem.degrees() {
        Some(degrees) => about_growth(problem, degrees, cells.len(), most_reads),
        None => about_this_table(cells.len(), most_reads),
    }
}

fn about_growth(
    problem: &dyn Problem,
    degrees: Degrees,
    cell_count: usize,
    most_reads: usize,
) -> Questions {
    let time = degrees.cells + degrees.reads;
    let question = |prompt, degree: u32, nudge: &str, reason| CostQuestion {
        prompt,
        choices: (0..=time.max(3)).map(big_o).chain(["O(2ⁿ)".into()]).collect(),
        right: degree as usize,
        nudge: nudge.into(),
        reason,
    };
    let (cells, reads) = (big_o(degrees.cells), big_o(degrees.reads));
    let why_reads = match degrees.reads {
        0 => format!(
            "{reads} reads each: at most {most_reads} here, and no more as the input grows."
        ),
        _ => format!("{reads} reads each: up to {most_reads} here, and more as the input grows."),
    };
    let stated = match problem.cost_notes().stated_time {
        Some(stated) if stated != big_o(time) => format!(" The whole program takes {stated}."),
        _ => String::new(),
    };
    [
        question(
            "Let every input grow with n. How many cells are there?",
            degrees.cells,
            "Each cell is filled once. How many values can each index take?",
            format!("{cells} cells: {} here.", grouped(cell_count)),
        ),
        question(
            "How many cells does one cell read?",
            degrees.reads,
            "Count what one cell reads. Would a larger input add any?",
            why_reads,
        ),
        question(
            "So how long does the fill take?",
            time,
            "Each cell is filled once, and pays for each of its reads.",
            format!("{cells} cells × {reads} reads = {} time.{stated}", big_o(time)),
        ),
    ]
}

fn about_this_table(cells: usize, most_reads: usize) -> Questions {
    let question = |prompt, right: usize, wrong: [usize; 3], nudge: &str, reason| {
        let numbers = wrong.into_iter().chain([right]).sorted().dedup().collect_vec();
        CostQuestion {
            prompt,
            right: numbers.partition_point(|number| *number < right),
            choices: numbers.into_iter().map(grouped).collect(),
            nudge: nudge.into(),
            reason,
        }
    };
    let all = cells * most_reads;
    [
        question(
            "How many cells does this table have?",
            cells,
            [cells / 2, cells + 1, 2 * cells],
            "Count the base cases too, but not the places without a cell.",
            format!("{}.", counted(cells, "cell")),
        ),
        question(
            "How many cells does one cell read, at most?",
            most_reads,
            [most_reads.saturating_sub(1), most_reads + 1, cells],
            "Find the cell with the most options, and count its reads.",
            format!("At most {} each.", counted(most_reads, "read")),
        ),
        question(
            "So how many reads can the fill take?",
            all,
            [cells, cells + most_reads, cells * cells],
            "Each cell is filled once, and pays for each of its reads.",
            format!("At most {} × {most_reads} = {}.", grouped(cells), counted(all, "read")),
        ),
    ]
}

fn big_o(degree: u32) -> String {
    match degree {
        0 => "O(1)".into(),
        1 => "O(n)".into(),
        _ => format!("O({})", power("n", degree.into())),
    }
}
