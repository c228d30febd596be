//! What a problem adds so that it can be practised.

use std::borrow::Cow;

use dp::text::{Prose, listed};
use dp::{Cell, Table};

use crate::judge::{Letters, Mistake};

/// A wrong answer: what kind of mistake it is, and what to say.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub mistake: Mistake,
    /// The reply to the student. It never holds the answer.
    pub diagnosis: Cow<'static, str>,
}

impl Slip {
    pub const NOT_READY: Self = Self::new(
        Mistake::NotReady,
        "That cell reads one that is still empty. Both of its sources must be filled first.",
    );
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

/// The defaults ask for the best term of any cell that chooses between several.
pub trait Marking: Table {
    /// Marks a typed value: `Ok(None)` if it is right. `Err` says why it could not be read, which
    /// costs the student nothing.
    fn mark_value(&self, cell: Cell, text: &str) -> Result<Option<Slip>, String>;

    /// The letters under which Fill the table stores its mistakes.
    fn letters(&self) -> Letters {
        Letters::FILL_PROGRAM
    }

    /// The reply to a student who reads the wrong cells.
    fn misread(&self) -> Slip {
        Slip::WRONG_NEIGHBOUR
    }

    /// A first hint that points at the idea of which cells to read.
    fn reads_hint(&self) -> String;

    /// A first hint that points at the idea of how to combine them.
    fn value_hint(&self) -> String;

    /// A fact that the student needs in order to work out any value.
    fn given(&self) -> Option<Prose> {
        None
    }

    /// Whether to ask for the best term of `cell`, given whether its value is asked for too.
    /// Stored progress is replayed against this, so it never changes.
    fn asks_move(&self, cell: Cell, _asks_value: bool) -> bool {
        let derivation = self.derive(cell);
        let best = derivation.best_terms();
        derivation.combine.is_choice() && derivation.terms.len() > 1 && !best.is_empty()
    }

    /// What the student chooses between, in the question "Which option is best?".
    fn move_noun(&self) -> &'static str {
        "option"
    }

    /// A button's label for each term of `cell`.
    fn moves(&self, cell: Cell) -> Vec<String> {
        self.derive(cell).terms.into_iter().map(|term| term.label).collect()
    }

    /// Marks the choice of one of [`Self::moves`].
    fn mark_move(&self, cell: Cell, term: usize) -> Option<Slip> {
        let diagnosis = "Another option does better. Work out what each one comes to.";
        (!self.derive(cell).best_terms().contains(&term)).then(|| Slip::OTHER.saying(diagnosis))
    }

    /// The best move as a clause that leaves the value unsaid, since that may be asked next.
    fn best_move(&self, cell: Cell) -> String {
        let moves = self.moves(cell);
        let best: Vec<String> = self
            .derive(cell)
            .best_terms()
            .iter()
            .map(|term| format!("“{}”", moves[*term]))
            .collect();
        match &best[..] {
            [only] => format!("{only} is best"),
            tied => format!("{} are equally good", listed(tied)),
        }
    }
}
