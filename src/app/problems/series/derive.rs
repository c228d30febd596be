//! How each score's chance is worked out.

use dp::text::counted;
use dp::{Cell, Combine, Derivation, Fate, Formula, Schedule, Side, Table, Term, Token, Value};
use runner::python::math_of;

use super::explain::score;
use super::{Chance, Solution};

const WHY_ADD: &str =
    "*Why add?* Chance picks the next game, not a player, so each outcome counts by its weight.";

impl Table for Solution {
    fn schedule(&self) -> &dyn Schedule {
        &self.chances.lattice
    }

    fn goal(&self) -> Cell {
        self.score
    }

    fn name(&self, cell: Cell) -> String {
        format!("P({})", self.arguments_text(cell))
    }

    fn value(&self, cell: Cell) -> Value {
        self.chances.value(cell, self.format)
    }

    fn reads(&self, cell: Cell) -> Vec<Cell> {
        self.chances.lattice.sources(cell).map_or_else(Vec::new, Vec::from)
    }

    fn derive(&self, cell: Cell) -> Derivation {
        let chances = &self.chances;
        let (name, value) = (self.name(cell), chances.value(cell, self.format));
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
                is_reason_telling: false,
                spoken: format!("{statement}, because {winner} has won the match."),
            };
        };
        let headline = format!("At {}, A’s chance is {}", score(cell), value.numeral().in_words());
        let win = term(self, Side::A, after_win);
        let loss = term(self, Side::B, after_loss);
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
            is_reason_telling: false,
        }
    }
}

/// The part of a cell's chance in which `winner` takes the next game.
fn term(series: &Solution, winner: Side, source: Cell) -> Term {
    let chances = &series.chances;
    let (player, symbol, odds) = match winner {
        Side::A => ('A', "p", chances.p),
        Side::B => ('B', "(1 - p)", chances.p.opposite()),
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
            Token::operand(math_of(&series.name(source)), value(read)),
        ]),
        weight: Some(value(odds.chance())),
        fate: Fate::Added,
        side: Some(winner),
    }
}
