//! The match in words.

use dp::scene::Role;
use dp::text::counted;
use dp::{Case, Cell, Combine, Derivation, Fate, Formula, Recurrence, Side, Term, Token, Value};
use runner::python::math_of;

use super::simulate::Winner;
use super::{Axes, Chance, Format, Solution};
use crate::problems::common::plan::{Opening, Plan};

const WHY_ADD: &str =
    "*Why add?* Chance picks the next game, not a player, so each outcome counts by its weight.";

/// "3–1".
pub fn score(Cell { i, j }: Cell) -> String {
    format!("{i}–{j}")
}

/// "3, 1".
pub fn arguments(series: &Solution, cell: Cell) -> String {
    let [first, second] = series.counts(cell);
    format!("{first}, {second}")
}

pub fn name(series: &Solution, cell: Cell) -> String {
    format!("P({})", arguments(series, cell))
}

pub fn opening(series: &Solution) -> Opening {
    let wins = counted(series.chances.n(), "win");
    let p = series.chances.p.chance().text(series.format);
    Opening {
        question: format!("At {}, how likely is A to win the match?", score(series.score)),
        statement: format!("First to {wins}. A wins each game with chance {p}.").into(),
        idea: "Dynamic programming answers this for *every later score first*. Each cell is one \
            such subproblem."
            .into(),
        remark: None,
    }
}

pub fn plan(series: &Solution) -> Plan {
    let (meaning, head, [a_has_won, b_has_won], [win, loss]) = match series.axes {
        Axes::Won => (
            "`P(i, j)` is A’s chance once A has won `i` games (the row) and B has won `j` (the \
             column).",
            "P(i, j)",
            ["i == n", "j == n"],
            ["p * P(i + 1, j)", "(1 - p) * P(i, j + 1)"],
        ),
        Axes::Needed => (
            "`P(a, b)` is A’s chance when A still needs `a` wins (the row) and B needs `b` (the \
             column).",
            "P(a, b)",
            ["a == 0", "b == 0"],
            ["p * P(a - 1, b)", "(1 - p) * P(a, b - 1)"],
        ),
    };
    let cases = vec![
        Case::base(math_of("1"), math_of(a_has_won)),
        Case::base(math_of("0"), math_of(b_has_won)),
        Case::otherwise(Combine::Sum, [(math_of(win), Role::Ahead), (math_of(loss), Role::Behind)]),
    ];
    Plan {
        meaning: meaning.into(),
        recurrence: Recurrence::new(math_of(head), cases),
        base: "a match won".into(),
        order: "late scores first".into(),
        answer: format!("`{}`, the score now", name(series, series.score)).into(),
        time: "O(n²)".into(),
        memory: "O(n²), or O(n) with one row".into(),
    }
}

pub fn derive(series: &Solution, cell: Cell) -> Derivation {
    let chances = &series.chances;
    let (name, value) = (name(series, cell), chances.value(cell, series.format));
    let statement = format!("{name} {}", value.numeral().statement());
    let wins = counted(chances.n(), "win");
    let question =
        format!("A’s chance of being first to {wins} from a score of *{}*.", score(cell));
    let [a, b] = chances.lattice.needs(cell);

    let Some([after_win, after_loss]) = chances.lattice.sources(cell) else {
        let winner = if a == 0 { 'A' } else { 'B' };
        let reason = format!(
            "*A base case.* {winner} has {wins} and the match is over. No other cell is needed."
        );
        return Derivation {
            cell,
            name,
            value: Some(value),
            headline: Some(format!("At {}, {winner} has won the match", score(cell))),
            meaning: question.into(),
            combine: Combine::Base,
            terms: Vec::new(),
            finish: None,
            reason: Some(reason.into()),
            spoken: format!("{statement}, because {winner} has won the match."),
        };
    };
    let headline = format!("At {}, A’s chance is {}", score(cell), value.numeral().in_words());
    let win = term(series, Winner::A, after_win);
    let loss = term(series, Winner::B, after_loss);
    Derivation {
        cell,
        name,
        value: Some(value),
        headline: Some(headline),
        meaning: format!("{question} A needs {a} more, B needs {b}.").into(),
        spoken: format!(
            "{statement}, made of {} if A wins the next game, plus {} if B does.",
            win.result(),
            loss.result()
        ),
        combine: Combine::Sum,
        terms: vec![win, loss],
        finish: None,
        reason: Some(WHY_ADD.into()),
    }
}

/// The part of a cell's chance in which `winner` takes the next game.
fn term(series: &Solution, winner: Winner, source: Cell) -> Term {
    let chances = &series.chances;
    let (player, side, symbol, odds) = match winner {
        Winner::A => ('A', Side::A, "p", chances.p),
        Winner::B => ('B', Side::B, "(1 - p)", chances.p.opposite()),
    };
    let value = |chance: Chance| Value::Chance(chance.into(), series.format);
    let read = chances.chance(source);
    Term {
        label: format!("{player} wins the next game"),
        reads: vec![source],
        value: Some(value(read.times(odds))),
        formula: Formula(vec![
            Token::operand(math_of(symbol), value(odds.chance())),
            Token::text(" × "),
            Token::operand(math_of(&name(series, source)), value(read)),
        ]),
        weight: Some(value(odds.chance())),
        fate: Fate::Added,
        side: Some(side),
    }
}

pub fn percent(chance: &Chance) -> String {
    chance.text(Format::Percent)
}

/// Each player's part of `stake`, in proportion to their chance, marked up as prose.
pub fn fair_split(chance: &Chance, stake: u64) -> String {
    let [a, b] =
        chance.split(stake).map(|part| format!("{}*{}*", part.relation.hedge(), part.digits));
    format!("{a} to A, {b} to B.")
}

/// Where a simulated match stands.
pub fn standing(series: &Solution, now: Cell) -> String {
    match series.chances.lattice.needs(now) {
        [0, _] => format!("A wins the match, {}.", score(now)),
        [_, 0] => format!("B wins the match, {}.", score(now)),
        _ => format!(
            "At {}, A’s chance is {}.",
            score(now),
            series.chances.chance(now).text(series.format)
        ),
    }
}
