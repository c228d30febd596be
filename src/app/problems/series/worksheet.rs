//! The match's questions on paper.

use dp::text::Prose;
use dp::{Cell, Table};

use super::{Solution, explain};
use crate::problems::common::PaperQuestion;

pub fn tasks(series: &Solution, stake: u64) -> Vec<PaperQuestion> {
    let (Cell { i, j }, score) = (series.score, explain::score(series.score));
    let split = explain::fair_split(&series.chances.chance(series.score), stake);
    vec![
        PaperQuestion {
            topic: "chance",
            question: format!(
                "A has won {i} and B has won {j}. What is A’s chance of winning the match?"
            ),
            answer: series.derive(series.score).heading(),
        },
        PaperQuestion {
            topic: "split",
            question: format!(
                "At {score} the match is called off. Split a stake of {stake} fairly."
            ),
            answer: Prose::from(split).plain(),
        },
        PaperQuestion {
            topic: "reason",
            question: "Why does this recurrence take no maximum?".into(),
            answer: "Chance decides each game, so both outcomes count, by their weights.".into(),
        },
    ]
}
