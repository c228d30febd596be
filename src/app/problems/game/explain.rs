//! The game in words.

use std::fmt;

use dp::text::{Prose, counted, grouped, joined, signed};
use dp::{Cell, Combine, Derivation, Fate, Formula, Term, Token, Value};
use runner::python::math_of;

use super::{Choice, End, Line, Solution};

pub const RULES: &str = "Two players take turns removing a number from either end of the row, \
    and add it to their total. Both play perfectly. Does Player 1 end with at least as much as \
    Player 2?";

pub const STATEMENT: &str = "Two players take turns removing a number from either end of the \
    row, and keep it. Both play perfectly, and a tie goes to the first.";

pub const IDEA: &str = "Dynamic programming answers this for *every shorter row first*. Each cell \
    is one such subproblem. The shortest are easy: you take the one number.";

const MEANING: &str = "The best lead for whoever moves next when only";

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
    let slice = listed(&solution.nums()[cell.i..=cell.j]);
    match solution.order.sources(cell) {
        Some(sources) => derive_choice(&choice, sources, &slice),
        None => derive_base(&choice),
    }
}

fn derive_base(choice: &Choice) -> Derivation {
    let (name, value) = (name(choice.cell), signed(choice.best_lead()));
    let reason = format!(
        "*A base case.* The mover gets {value} and the opponent gets nothing. A lead is one total \
         minus the other, so it is {value}."
    );
    Derivation {
        cell: choice.cell,
        spoken: format!("{name} is {value}, because it is the only number left."),
        name,
        value: Some(Value::Int(choice.best_lead())),
        headline: Some(headline(&format!("only {value}"), choice.best_lead())),
        meaning: format!("{MEANING} *{value}* remains.").into(),
        combine: Combine::Base,
        terms: Vec::new(),
        finish: None,
        reason: Some(reason.into()),
    }
}

fn derive_choice(choice: &Choice, sources: [Cell; 2], slice: &str) -> Derivation {
    let (name, value) = (name(choice.cell), signed(choice.best_lead()));
    let [left, right] = End::BOTH.map(|end| {
        let (number, lead) = (signed(choice.number(end)), signed(choice.lead(end)));
        format!("taking the {} {number} gives {lead}", end.name())
    });
    let outcome = if choice.is_tie() {
        "they tie".into()
    } else {
        format!("{} is best", choice.best().name())
    };
    Derivation {
        cell: choice.cell,
        spoken: format!("{name} is {value}: {left} and {right}, so {outcome}."),
        name,
        value: Some(Value::Int(choice.best_lead())),
        headline: Some(headline(&remaining(choice, slice), choice.best_lead())),
        meaning: format!("{MEANING} *{slice}* remain.").into(),
        combine: Combine::Max,
        terms: End::BOTH.map(|end| term(choice, end, sources[end.term()])).into(),
        finish: None,
        reason: Some(WHY_MINUS.into()),
    }
}

/// A long slice is only counted, so that the headline stays short.
fn remaining(choice: &Choice, slice: &str) -> String {
    const LONGEST_SLICE: usize = 24;
    if slice.chars().count() <= LONGEST_SLICE {
        return slice.into();
    }
    format!("these {}", counted(choice.cell.j - choice.cell.i + 1, "number"))
}

fn headline(remaining: &str, lead: i64) -> String {
    let outcome = match lead {
        0 => "draws level".into(),
        1.. => format!("leads by {lead}"),
        _ => format!("trails by {}", lead.unsigned_abs()),
    };
    format!("With {remaining} left, the mover {outcome}")
}

fn term(choice: &Choice, end: End, source: Cell) -> Term {
    let number = choice.number(end);
    Term {
        label: format!("Take the {} {}", end.name(), signed(number)),
        reads: vec![source],
        formula: Formula(vec![
            Token::operand(math_of(&format!("nums[{}]", choice.index(end))), Value::Int(number)),
            Token::text(" − "),
            Token::operand(math_of(&name(source)), Value::Int(choice.reply(end))),
        ]),
        value: Some(Value::Int(choice.lead(end))),
        weight: None,
        side: None,
        fate: match choice.loss(end) {
            0 if choice.is_tie() => Fate::Tied,
            0 => Fate::Chosen,
            _ => Fate::Rejected,
        },
    }
}

/// How a game ended for one player.
#[derive(Clone, Copy, PartialEq)]
pub struct Outcome {
    own: i64,
    other: i64,
    /// A tie goes to Player 1.
    is_won: bool,
}

impl Outcome {
    /// "You win 11 to 4".
    pub fn addressed(self) -> String {
        format!("You {} {}", if self.is_won { "win" } else { "lose" }, self.score())
    }

    /// "11 to 4", or "on a tie, 5 to 5".
    fn score(self) -> String {
        let total = |total: i64| {
            let sign = if total < 0 { "−" } else { "" };
            format!("{sign}{}", grouped(total.unsigned_abs()))
        };
        let tie = if self.own == self.other { "on a tie, " } else { "" };
        format!("{tie}{} to {}", total(self.own), total(self.other))
    }
}

/// "wins 11 to 4".
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.is_won { "wins" } else { "loses" }, self.score())
    }
}

/// The end of a game from the side of `player`, who is 0 for Player 1.
pub fn outcome(totals: [i64; 2], player: usize) -> Outcome {
    let (own, other) = (totals[player], totals[1 - player]);
    Outcome { own, other, is_won: own > other || (own == other && player == 0) }
}

/// "Player 1 loses 3 to 5".
pub fn verdict(line: &Line) -> String {
    verdict_on(line.totals())
}

pub fn verdict_on(totals: [i64; 2]) -> String {
    format!("Player 1 {}", outcome(totals, 0))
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
pub fn best_move(nums: &[i64], index: usize, choice: &Choice, end: End) -> Prose {
    let (mover, opponent) = (index % 2 + 1, 2 - index % 2);
    let (taken, other) = (signed(choice.number(end)), signed(choice.number(end.other())));
    let (side, other_side) = (end.name(), end.other().name());
    let cost = signed(choice.loss(end.other()));
    let sentence = if choice.is_forced() {
        format!("takes the last number, {taken}.")
    } else if choice.is_tie() {
        format!("takes the {side} {taken}. It is a tie: the {other_side} {other} is just as good.")
    } else if choice.is_larger(end.other()) {
        let uncovered = |end: End| match end {
            End::Left => nums[choice.cell.i + 1],
            End::Right => nums[choice.cell.j - 1],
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
        format!("takes the {side} {taken}. The {other_side} {other} would cost {cost} in the lead.")
    };
    format!("*Move {}:* Player {mover} {sentence}", grouped(index + 1)).into()
}
