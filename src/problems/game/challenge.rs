//! A game that the student plays.

use super::{Choice, End, Line, Move, Solution, explain};
use crate::text::{Prose, joined, signed};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Opponent {
    #[default]
    Perfect,
    Greedy,
    Classmate,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Challenge {
    pub opponent: Opponent,
    /// The student's side: 0 for Player 1.
    pub side: usize,
    /// The moves that people made. The computer's replies follow from them.
    pub played: Vec<End>,
    pub shows_table: bool,
}

impl Challenge {
    pub fn is_human(&self, player: usize) -> bool {
        self.opponent == Opponent::Classmate || player == self.side
    }

    /// How many moves people make in a whole game on `len` numbers.
    pub fn turns(&self, len: usize) -> usize {
        (0..len).filter(|made| self.is_human(made % 2)).count()
    }

    /// The game so far. It stops where a person is to move.
    pub fn line(&self, solution: &Solution) -> Line {
        let mut played = self.played.iter().copied();
        solution.play(&mut |made, choice| match self.opponent {
            _ if self.is_human(made % 2) => played.next(),
            Opponent::Greedy => Some(choice.greedy()),
            Opponent::Perfect | Opponent::Classmate => Some(choice.best()),
        })
    }

    /// Takes moves back, or adds best moves, until people have made `turns` of them.
    pub fn seek(&mut self, solution: &Solution, turns: usize) {
        self.played.truncate(turns);
        while self.played.len() < turns
            && let Some(choice) = self.line(solution).pending
        {
            self.played.push(choice.best());
        }
    }

    pub fn player_name(&self, player: usize) -> String {
        match self.opponent {
            Opponent::Classmate => format!("Player {}", player + 1),
            _ if player == self.side => "You".into(),
            Opponent::Perfect => "Perfect player".into(),
            Opponent::Greedy => "Greedy player".into(),
        }
    }

    /// The last round of moves, and then the status.
    pub fn spoken(&self, line: &Line) -> String {
        let last_human =
            line.moves.iter().rposition(|played| self.is_human(played.player)).unwrap_or(0);
        let told = line.moves[last_human..].iter().map(|played| {
            let price = if self.is_human(played.player) { price(played) } else { String::new() };
            format!("{} took {}. {price}", self.player_name(played.player), signed(played.number()))
        });
        joined(told.chain([self.status(line) + "."]), " ")
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self, line: &Line) -> String {
        let totals = line.totals();
        match (line.pending, self.opponent) {
            (Some(_), Opponent::Classmate) => {
                format!("{} to move", self.player_name(line.moves.len() % 2))
            }
            (Some(_), _) => "Your move".into(),
            (None, Opponent::Classmate) => explain::verdict(line),
            (None, _) if totals[0] == totals[1] => {
                format!("{}: a tie goes to Player 1", signed(totals[0]) + " each")
            }
            (None, _) => {
                format!("You {}", explain::outcome(totals, self.side).replacen("s ", " ", 1))
            }
        }
    }
}

/// What a person's move cost.
pub fn price(played: &Move) -> String {
    let Move { choice, end, .. } = *played;
    match choice.loss(end) {
        0 if choice.is_forced() => "The only move.".into(),
        0 if choice.is_tie() => "Either end was as good.".into(),
        0 => "The best move.".into(),
        loss => {
            format!("That gave away {}; the {} end was better.", signed(loss), end.other().name())
        }
    }
}

pub fn hint(choice: &Choice) -> Prose {
    if choice.is_forced() {
        return "Only one number is left.".into();
    }
    let [left, right] = End::BOTH.map(|end| {
        let outcome = match choice.reply(end) {
            0 => "level".into(),
            lead => format!("{} {}", lead.abs(), if lead > 0 { "ahead" } else { "behind" }),
        };
        format!(
            "After the {} *{}*, the other player ends *{outcome}* on the rest.",
            end.name(),
            signed(choice.number(end))
        )
    });
    format!("{left} {right} Which leaves you better off?").into()
}

/// Greedy against best play for `player`, both facing a perfect opponent.
pub fn comparison(solution: &Solution, player: usize) -> Prose {
    let [greedy, best] = [solution.greedy_line(player), solution.best_line(&[])]
        .map(|line| explain::outcome(line.totals(), player));
    let opening = format!(
        "As Player {} against a perfect opponent, always taking the larger end",
        player + 1
    );
    if greedy == best {
        format!("{opening} *{greedy}*. On this row best play does no better.").into()
    } else {
        format!("{opening} *{greedy}*. Best play *{best}*.").into()
    }
}
