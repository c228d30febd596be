//! A mistake that was found, and what to say of it.

use std::borrow::Cow;

use super::Mistake;

/// A wrong answer: what kind of mistake it is, and what to say.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub mistake: Mistake,
    /// The reply to the student. In Fill, it never holds the answer.
    pub diagnosis: Cow<'static, str>,
}

impl Slip {
    pub const WRONG_NEIGHBOUR: Self = Self::new(
        Mistake::WrongRead,
        "It looks as if you read the wrong cell. Work out which smaller problems this one needs.",
    );
    /// The same, where each cell is a position with two that can come next.
    pub const WRONG_POSITION: Self = Self::new(
        Mistake::WrongRead,
        "It looks as if you read the wrong cell. Work out the two positions that can come \
         next, and find their cells.",
    );
    pub const OTHER: Self =
        Self::new(Mistake::Other, "That is not it. Check your arithmetic, or take a hint.");

    pub const fn new(mistake: Mistake, diagnosis: &'static str) -> Self {
        Self { mistake, diagnosis: Cow::Borrowed(diagnosis) }
    }

    /// The same kind of mistake, in words that suit the cell at hand.
    pub fn saying(self, diagnosis: impl Into<String>) -> Self {
        Self { diagnosis: Cow::Owned(diagnosis.into()), ..self }
    }
}
