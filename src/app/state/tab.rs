//! The tabs, and what each offers whatever its inputs are.

use super::{Aside, View};
use crate::tasks::fill::Ask;

#[derive(Clone, Copy, Debug, Default, Eq, Hash, PartialEq)]
pub enum Tab {
    #[default]
    Game,
    Series,
    /// The library, and any program that a link gives it.
    Program,
    /// The reader's own program, in the one editor.
    Code,
}

pub struct Offer {
    pub title: &'static str,
    pub views: &'static [View],
    /// What is behind Go deeper. A program has One row only if its table allows it.
    pub asides: &'static [Aside],
    /// The library's problems that vary this one.
    pub variants: &'static [&'static str],
    pub question_kinds: &'static [Ask],
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Game, Self::Series, Self::Program, Self::Code];

    /// Whether its problem is a program that must be run.
    pub fn has_program(self) -> bool {
        matches!(self, Self::Program | Self::Code)
    }

    pub fn title(self) -> &'static str {
        self.offer().title
    }

    pub fn offer(self) -> Offer {
        match self {
            Self::Game => Offer {
                title: "Predict the Winner",
                views: &[View::Table, View::Recursion, View::Challenge, View::Practice],
                asides: &[Aside::OneRow, Aside::Code],
                variants: &["stone-game-7", "game-totals", "game-greedy"],
                question_kinds: &Ask::ALL,
            },
            Self::Series => Offer {
                title: "First to n wins",
                views: &[View::Table, View::Recursion, View::Simulate, View::Practice],
                asides: &[Aside::OneRow, Aside::Code, Aside::Sum],
                variants: &["series-home", "series-by-two"],
                question_kinds: &[Ask::Next, Ask::Reads, Ask::Value],
            },
            Self::Program => Offer {
                title: "More problems",
                views: &[View::Table, View::Recursion, View::Practice],
                asides: &[Aside::Code, Aside::OneRow],
                variants: &[],
                question_kinds: &[Ask::Next, Ask::Reads, Ask::Value],
            },
            Self::Code => Offer { title: "Your code", ..Self::Program.offer() },
        }
    }
}
