//! The game in words.

use super::{Choice, End, Line, Move, Solution};
use crate::dp::{Branch, Cell, Derivation, Fate, Schedule};
use crate::text::{Prose, counted, grouped, joined, operand, signed};

pub const RULES: &str = "Two players take turns removing a number from either end of the row, and add it to their total. \
    Both play perfectly. Does Player 1 end with at least as much as Player 2?";

const WHY_MINUS: &str =
    "*Why minus?* After this move it is the opponent’s turn, so the cell we read is *their* lead.";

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

pub fn derive(solution: &Solution, cell: Cell) -> Derivation {
    let choice = solution.choice(cell);
    let (name, value) = (name(cell), signed(choice.best_lead()));
    let slice = listed(&solution.nums()[cell.i..=cell.j]);
    let branches = solution
        .order
        .sources(cell)
        .map(|sources| End::BOTH.map(|end| branch(&choice, end, sources)));
    let (verb, reason, spoken) = match &branches {
        None => (
            "remains",
            format!(
                "*A base case.* The mover gets {value} and the opponent gets nothing. A lead is \
                 one total minus the other, so it is {value}."
            ),
            format!("{name} is {value}, because it is the only number left."),
        ),
        Some(_) => {
            let [left, right] = End::BOTH.map(|end| {
                format!(
                    "taking the {} {} gives {}",
                    end.name(),
                    signed(choice.number(end)),
                    signed(choice.lead(end))
                )
            });
            let outcome = if choice.is_tie() {
                "they tie".into()
            } else {
                format!("{} is best", choice.best().name())
            };
            (
                "remain",
                WHY_MINUS.into(),
                format!("{name} is {value}: {left} and {right}, so {outcome}."),
            )
        }
    };
    Derivation {
        cell,
        name,
        value: Some(format!("= {value}")),
        meaning: format!("The best lead for whoever moves next when only *{slice}* {verb}.").into(),
        branches,
        reason: Some(reason.into()),
        in_full: None,
        spoken,
    }
}

fn branch(choice: &Choice, end: End, sources: [Cell; 2]) -> Branch {
    let (source, number) = (sources[end as usize], signed(choice.number(end)));
    let index = [choice.cell.i, choice.cell.j][end as usize];
    Branch {
        source,
        title: format!("Take the {} {number}", end.name()),
        symbols: format!("nums[{index}] − {}", name(source)),
        numbers: Some(format!("= {number} − {}", operand(choice.reply(end)))),
        result: Some(signed(choice.lead(end))),
        weight: None,
        fate: match choice.loss(end) {
            0 if choice.is_tie() => Fate::Tied,
            0 => Fate::Chosen,
            _ => Fate::Rejected,
        },
    }
}

/// "wins 11 to 4", from the side of `player`.
pub fn outcome(totals: [i64; 2], player: usize) -> String {
    let (own, other) = (totals[player], totals[1 - player]);
    let verb = match own.cmp(&other) {
        std::cmp::Ordering::Greater => "wins",
        std::cmp::Ordering::Equal => "ties",
        std::cmp::Ordering::Less => "loses",
    };
    let total = |total: i64| {
        format!("{}{}", if total < 0 { "−" } else { "" }, grouped(total.unsigned_abs()))
    };
    format!("{verb} {} to {}", total(own), total(other))
}

/// "Player 1 loses 3 to 5".
pub fn verdict(line: &Line) -> String {
    match line.totals() {
        [first, second] if first == second => {
            format!("Player 1 wins on a tie, {0} to {0}", signed(first))
        }
        totals => format!("Player 1 {}", outcome(totals, 0)),
    }
}

/// How the verdict is read off the table.
pub fn verdict_reason(solution: &Solution, line: &Line) -> Prose {
    let [first, second] = line.totals();
    format!(
        "The corner, `{} = {}`, is Player 1’s lead.",
        name(solution.root()),
        signed(first - second)
    )
    .into()
}

pub fn line_count(lines: u128) -> String {
    match lines {
        1 => "This is the only optimal line of play.".into(),
        _ => format!("This is one of {} optimal lines, all with the same totals.", grouped(lines)),
    }
}

/// Why the move at `index` of an optimal line is made.
pub fn best_move(nums: &[i64], index: usize, played: &Move) -> Prose {
    let Move { player, choice, end, .. } = *played;
    let (mover, opponent) = (player + 1, 2 - player);
    let (taken, other) = (signed(played.number()), signed(choice.number(end.other())));
    let (side, other_side, cost) =
        (end.name(), end.other().name(), signed(choice.loss(end.other())));
    let sentence = if choice.is_forced() {
        format!("Player {mover} takes the last number, {taken}.")
    } else if choice.is_tie() {
        format!(
            "Player {mover} takes the {side} {taken}. It is a tie: the {other_side} {other} is just as good."
        )
    } else if choice.number(end.other()) > played.number() {
        let uncovered = |end: End| nums[[choice.cell.i + 1, choice.cell.j - 1][end as usize]];
        let danger = if uncovered(end.other()) > uncovered(end) {
            format!(" open the {} to Player {opponent} and", signed(uncovered(end.other())))
        } else {
            String::new()
        };
        format!(
            "Player {mover} passes up the {other} and takes the {taken}. The larger end \
             would{danger} cost {cost} in the lead."
        )
    } else {
        format!(
            "Player {mover} takes the {side} {taken}. The {other_side} {other} would cost {cost} in the lead."
        )
    };
    format!("*Move {}:* {sentence}", grouped(index + 1)).into()
}
