//! The game's questions on paper.

use dp::text::{joined, signed};

use super::{Move, Solution, explain};
use crate::problems::common::PaperQuestion;

pub fn tasks(solution: &Solution) -> Vec<PaperQuestion> {
    let line = solution.best_line(&[]);
    let taken = |played: &Move| {
        let tie = if played.choice.is_tie() { " (tie)" } else { "" };
        format!("{} {}{tie}", played.end.name(), signed(played.number()))
    };
    vec![
        PaperQuestion {
            topic: "verdict",
            question: "Does Player 1 win? Give both totals.".into(),
            answer: explain::verdict(&line),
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
            answer: format!("Player 1 {}", explain::outcome(solution.greedy_line(0).totals(), 0)),
        },
    ]
}
