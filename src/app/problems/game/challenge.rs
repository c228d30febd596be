//! A game that the student plays.

use dp::text::{Prose, signed};

use super::{End, EndChoice, Line, Move, Solution, explain};

/// Who plays the other side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Opponent {
    #[default]
    Perfect,
    Greedy,
    Classmate,
}

/// Who plays whom, and how far they have got.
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
        let mut sentences = Vec::new();
        for played in &line.moves[last_human..] {
            let name = self.player_name(played.player);
            let is_priced = self.is_human(played.player);
            let price = if is_priced { self.price(played) } else { String::new() };
            sentences.push(format!("{name} took {}. {price}", signed(played.number())));
        }
        sentences.push(self.status(line) + ".");
        sentences.join(" ")
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self, line: &Line) -> String {
        match (line.pending, self.opponent) {
            (Some(_), Opponent::Classmate) => {
                format!("{} to move", self.player_name(line.moves.len() % 2))
            }
            (Some(_), _) => "Your move".into(),
            (None, Opponent::Classmate) => explain::verdict(line),
            (None, _) => explain::outcome_with(["You win", "You lose"], line.totals(), self.side),
        }
    }

    /// What a person's move cost. The table assumes a perfect reply, which not every opponent gives.
    pub fn price(&self, played: &Move) -> String {
        let Move { choice, end, .. } = *played;
        if choice.is_forced() {
            return "The only move.".into();
        }
        let proviso = match self.opponent {
            Opponent::Perfect => "",
            Opponent::Greedy | Opponent::Classmate => " against a perfect reply",
        };
        match choice.loss(end) {
            0 if choice.is_tie() => format!("Either end was as good{proviso}."),
            0 => format!("The best move{proviso}."),
            loss => {
                let (loss, better) = (signed(loss), end.other().name());
                format!("That gave away {loss}; the {better} end was better{proviso}.")
            }
        }
    }

    /// Greedy against best play for the student's side, and the best against a greedy opponent.
    pub fn comparison(&self, solution: &Solution) -> Vec<Prose> {
        let mut paragraphs = vec![against_perfect(solution, self.side)];
        if self.opponent == Opponent::Greedy {
            paragraphs.push(against_greedy(solution, self.side));
        }
        paragraphs
    }
}

/// What each end leaves the other player.
pub fn hint(choice: &EndChoice) -> Prose {
    if choice.is_forced() {
        return "Only one number is left.".into();
    }
    let [left, right] = End::BOTH.map(|end| {
        let outcome = match choice.reply(end) {
            0 => "level".into(),
            lead @ 1.. => format!("{lead} ahead"),
            lead => format!("{} behind", lead.abs()),
        };
        format!(
            "After the {} *{}*, the other player ends *{outcome}* on the rest.",
            end.name(),
            signed(choice.number(end))
        )
    });
    format!("{left} {right} With perfect play, which leaves you better off?").into()
}

/// Greedy against best play for `player`, both facing a perfect opponent.
fn against_perfect(solution: &Solution, player: usize) -> Prose {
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

/// A greedy opponent's replies can be foreseen, so a move that the table marks down may score more.
fn against_greedy(solution: &Solution, player: usize) -> Prose {
    let line = solution.best_line_against_greedy(player);
    let own = line.moves.iter().filter(|played| played.player == player);
    let unforced = own.filter(|played| !played.choice.is_forced());
    let ends: Vec<&str> = unforced.map(|played| played.end.name()).collect();
    let best = explain::outcome(line.totals(), player);
    let how = if ends.is_empty() { String::new() } else { format!(": take {}", ends.join(", ")) };
    format!("Against this greedy opponent, the best play *{best}*{how}.").into()
}

#[cfg(test)]
mod tests;
