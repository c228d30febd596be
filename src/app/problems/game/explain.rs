//! The game in words.

use dp::scene::Role;
use dp::text::{Prose, abridged, counted, grouped, joined, signed};
use dp::{Case, Cell, Combine, Cost, Recurrence, Schedule, Table, Trace};
use num_bigint::BigUint;
use runner::python::math_of;

use super::{End, Line, Move, Solution, Triangle};
use crate::problems::common::plan::{Opening, Plan};
use crate::problems::common::{CostNotes, Growth, PaperQuestion, Wording};

const RULES: &str = "Two players take turns removing a number from either end of the row, \
    and add it to their total. Both play perfectly. Does Player 1 end with at least as much as \
    Player 2?";

const STATEMENT: &str = "Two players take turns removing a number from either end of the \
    row, and keep it. *The larger total wins*, and a tie goes to the first. Both play perfectly.";

const IDEA: &str = "Dynamic programming answers this for *every shorter row first*. Each cell \
    is one such subproblem. The shortest are easy: you take the one number.";

pub fn name(Cell { i, j }: Cell) -> String {
    format!("dp[{i}][{j}]")
}

/// The numbers with commas; a long run shows only its ends.
pub fn listed(nums: &[i64]) -> String {
    let list = |nums: &[i64]| joined(nums.iter().map(|number| signed(*number)), ", ");
    match nums.len() {
        ..=10 => list(nums),
        n => {
            format!("{}, …, {} ({})", list(&nums[..3]), list(&nums[n - 3..]), counted(n, "number"))
        }
    }
}

/// How a game ends for `player`, who is 0 for Player 1: "wins 11 to 4", or "loses on a tie, 5 to 5".
pub fn outcome(totals: [i64; 2], player: usize) -> String {
    outcome_with(["wins", "loses"], totals, player)
}

/// A tie goes to Player 1.
pub fn outcome_with([win, lose]: [&str; 2], totals: [i64; 2], player: usize) -> String {
    let (own, other) = (totals[player], totals[1 - player]);
    let verb = if own > other || (own == other && player == 0) { win } else { lose };
    let tie = if own == other { "on a tie, " } else { "" };
    let [own, other] = [own, other].map(|total| {
        format!("{}{}", if total < 0 { "−" } else { "" }, grouped(total.unsigned_abs()))
    });
    format!("{verb} {tie}{own} to {other}")
}

/// "Player 1 loses 3 to 5".
pub fn verdict(line: &Line) -> String {
    format!("Player 1 {}", outcome(line.totals(), 0))
}

/// How the verdict is read off the table.
pub fn verdict_reason(solution: &Solution, line: &Line) -> Prose {
    let (corner, [first, second]) = (name(solution.goal()), line.totals());
    format!("The corner, `{corner} = {}`, is Player 1’s lead.", signed(first - second)).into()
}

pub fn line_count(lines: u128) -> String {
    match lines {
        1 => "This is the only optimal line of play.".into(),
        _ => format!("This is one of {} optimal lines, all with the same totals.", grouped(lines)),
    }
}

impl Wording for Solution {
    fn title(&self) -> String {
        format!("Predict the Winner on {}", listed(&self.nums))
    }

    fn rules(&self) -> Prose {
        RULES.into()
    }

    fn plan(&self) -> Plan {
        let base = Case::base(math_of("nums[i]"), math_of("i == j"));
        let left = (math_of("nums[i] - dp[i + 1][j]"), Role::First);
        let right = (math_of("nums[j] - dp[i][j - 1]"), Role::Second);
        let cases = vec![base, Case::otherwise(Combine::Max, [left, right])];
        Plan {
            meaning: "`dp[i][j]` is the best lead for whoever moves next when only `nums[i]` to \
                `nums[j]` remain."
                .into(),
            recurrence: Recurrence::new(math_of("dp[i][j]"), cases),
            base: "one number".into(),
            shows_bases: false,
            order: "short rows first".into(),
            answer: format!("`{}`, the whole row", name(self.goal())).into(),
            time: "O(n²)".into(),
            memory: "O(n²), or O(n) with one row".into(),
        }
    }

    fn opening(&self) -> Opening {
        Opening {
            question: "Can the first player win?".into(),
            statement: STATEMENT.into(),
            idea: Some(IDEA.into()),
            remark: None,
        }
    }

    fn cost(&self) -> Option<Cost> {
        Some(cost(self.nums.len()))
    }

    fn cost_notes(&self) -> CostNotes {
        CostNotes {
            subproblem: Some("the coins that are left"),
            growth: Some(Growth { size: self.nums.len(), unit: "numbers", cost_at: cost }),
            ..CostNotes::default()
        }
    }

    fn short_name(&self, Cell { i, j }: Cell) -> String {
        abridged([i, j], |index| signed(self.nums[index]), " ", 11)
    }

    fn why_no_cell(&self, Cell { i, j }: Cell) -> String {
        format!("The row cannot be after the column: try {j}, {i}.")
    }

    fn verdict(&self) -> Option<String> {
        let (sum, lead): (i64, i64) = (self.nums.iter().sum(), self.lead(self.goal()));
        Some(format!("Player 1 {}", outcome([(sum + lead) / 2, (sum - lead) / 2], 0)))
    }

    fn explain_move(&self, trace: &Trace, index: usize) -> Prose {
        let step = &trace.steps[index];
        let choice = self.choice(step.cell);
        let end = step.term.map_or(choice.best(), End::of_term);
        let (mover, opponent) = (index % 2 + 1, 2 - index % 2);
        let (taken, other) = (signed(choice.number(end)), signed(choice.number(end.other())));
        let (side, other_side) = (end.name(), end.other().name());
        let cost = signed(choice.loss(end.other()));
        let sentence = if choice.is_forced() {
            format!("takes the last number, {taken}.")
        } else if choice.is_tie() {
            format!(
                "takes the {side} {taken}. It is a tie: the {other_side} {other} is just as good."
            )
        } else if choice.is_larger(end.other()) {
            let uncovered = |end: End| match end {
                End::Left => self.nums[choice.cell.i + 1],
                End::Right => self.nums[choice.cell.j - 1],
            };
            let danger = if uncovered(end.other()) > uncovered(end) {
                format!(" open the {} to Player {opponent} and", signed(uncovered(end.other())))
            } else {
                String::new()
            };
            format!(
                "passes up the {other} and takes the {taken}. The larger end would{danger} cost \
                 {cost} in the lead."
            )
        } else {
            format!(
                "takes the {side} {taken}. The {other_side} {other} would cost {cost} in the lead."
            )
        };
        format!("*Move {}:* Player {mover} {sentence}", grouped(index + 1)).into()
    }

    fn ask_move(&self, _trace: &Trace, index: usize) -> String {
        format!("Move {}: which end should Player {} take?", grouped(index + 1), index % 2 + 1)
    }
}

/// Each call on more than one number makes two on one number fewer: a full binary tree.
fn cost(n: usize) -> Cost {
    let cells = Triangle(n).cell_count();
    Cost {
        calls: (BigUint::from(1_u8) << n) - 1_u8,
        memoised_calls: 2 * (cells - n) as u64 + 1,
        cells,
    }
}

pub fn paper_questions(solution: &Solution) -> Vec<PaperQuestion> {
    let line = solution.best_line(&[]);
    let taken = |played: &Move| {
        let tie = if played.choice.is_tie() { " (tie)" } else { "" };
        format!("{} {}{tie}", played.end.name(), signed(played.number()))
    };
    vec![
        PaperQuestion {
            topic: "verdict",
            question: "Does Player 1 win? Give both totals.".into(),
            answer: verdict(&line),
        },
        PaperQuestion {
            topic: "moves",
            question: "List an optimal sequence of moves.".into(),
            answer: joined(line.moves.iter().map(taken), ", "),
        },
        PaperQuestion {
            topic: "greedy",
            question: "Player 1 always takes the larger end instead (the left one if they are \
                       equal), and Player 2 still plays perfectly. What happens?"
                .into(),
            answer: verdict(&solution.greedy_line(0)),
        },
    ]
}
