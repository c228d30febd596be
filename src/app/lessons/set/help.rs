//! The hints and answers that a student has seen. They cannot be unseen, so they count against the
//! same questions in every attempt.

use itertools::Itertools;

use crate::link::Storable;
use crate::random::hash;
use crate::session::{Session, Work};
use crate::tasks::fill::Record;

/// A task's mark is a whole number out of this, so that it is stored exactly.
pub const FULL_MARK: u32 = 10_000;

/// In place of a count of hints: the answer was shown.
const SHOWN: u32 = 9;

/// The match has this many tables. A problem with more seldom deals one again.
const MOST_EXERCISES: usize = 12;

/// The help on one exercise.
#[derive(Clone, Debug, PartialEq)]
pub struct Help {
    /// The top 16 bits of the hash of [`Work::exercise`].
    exercise: u64,
    /// For each question, its hints or [`SHOWN`]. Any task but Fill is one question.
    questions: Vec<u32>,
}

impl Help {
    pub fn on_screen(session: &Session, work: &Work) -> Self {
        let count = |hints: usize| (hints as u32).min(SHOWN - 1);
        let seen =
            |record: &Record| if record.was_shown() { SHOWN } else { count(record.notes.hints) };
        let mut questions = vec![count(work.hints)];
        if let Some(quiz) = session.quiz() {
            let progress = &session.state.place().drafts.fill;
            questions = progress.records().map(seen).collect();
            questions.resize(quiz.total, 0);
        }
        Self { exercise: hash(&work.exercise) >> 48, questions }
    }

    /// The most that the exercise can still earn.
    pub fn ceiling(&self, hint_cost: u32) -> u32 {
        self.mark(|_| true, 1.0, hint_cost)
    }

    /// What the `right` questions earn, if each has this `score`. `hint_cost` is in percent.
    pub fn mark(&self, right: impl Fn(usize) -> bool, score: f64, hint_cost: u32) -> u32 {
        let mut percent = 0;
        for (index, seen) in self.questions.iter().enumerate() {
            if right(index) && *seen != SHOWN {
                percent += 100_u32.saturating_sub(seen * hint_cost);
            }
        }
        let share = f64::from(percent) / 100.0 / self.questions.len().max(1) as f64;
        (score * share * f64::from(FULL_MARK)).round() as u32
    }
}

/// The help on each exercise of one task that had any, the latest last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Helps(Vec<Help>);

impl Helps {
    /// Takes note of `help`, and gives all that there has been on its exercise.
    pub fn add(&mut self, mut help: Help) -> Help {
        if let Some(index) = self.0.iter().position(|earlier| earlier.exercise == help.exercise) {
            for (seen, earlier) in help.questions.iter_mut().zip(self.0.remove(index).questions) {
                *seen = earlier.max(*seen);
            }
        }
        if help.questions.iter().any(|seen| *seen > 0) {
            self.0.push(help.clone());
        }
        if self.0.len() > MOST_EXERCISES {
            self.0.remove(0);
        }
        help
    }

    pub fn latest(&self) -> Option<&Help> {
        self.0.last()
    }
}

/// Such as `9f3a:020,41c:009`, with a digit for each question.
impl Storable for Helps {
    fn write(&self) -> String {
        let text =
            |help: &Help| format!("{:x}:{}", help.exercise, help.questions.iter().format(""));
        self.0.iter().map(text).join(",")
    }

    fn read(text: &str) -> Option<Self> {
        let read = |text: &str| {
            let (exercise, digits) = text.split_once(':')?;
            Some(Help {
                exercise: u64::from_str_radix(exercise, 16).ok()?,
                questions: digits.chars().map(|digit| digit.to_digit(10)).collect::<Option<_>>()?,
            })
        };
        text.split(',').map(read).collect::<Option<_>>().map(Self)
    }
}
