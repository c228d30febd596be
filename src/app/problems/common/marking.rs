//! What a problem adds so that it can be practised.

use dp::text::{Prose, listed};
use dp::{Cell, Table};

use crate::judge::{Letters, Slip};

/// What Practice says about a problem, whichever cell is asked for.
pub struct Coaching {
    /// The letters under which its mistakes are stored.
    pub letters: Letters,
    /// The reply to a student who reads the wrong cells.
    pub misread: Slip,
    /// A first hint that points at the idea of which cells to read.
    pub reads_hint: String,
    /// A first hint that points at the idea of how to combine them.
    pub value_hint: &'static str,
    /// A fact that the student needs in order to work out any value.
    pub given: Option<Prose>,
    /// What the student chooses between, in the question "Which option is best?".
    pub move_noun: &'static str,
    /// What it means here if a table's indices count from the far end, to follow "It".
    pub reversed: Option<&'static str>,
}

/// The defaults ask for the best term of any cell that chooses between several.
pub trait Marking: Table {
    /// Marks a typed value: `Ok(None)` if it is right. `Err` says why it could not be read, which
    /// costs the student nothing.
    fn mark_value(&self, cell: Cell, text: &str) -> Result<Option<Slip>, String>;

    fn coaching(&self) -> Coaching;

    /// Whether to ask for the best term of `cell`, given whether its value is asked for too.
    /// Stored progress is replayed against this, so it never changes.
    fn asks_move(&self, cell: Cell, _asks_value: bool) -> bool {
        let derivation = self.derive(cell);
        let best = derivation.best_terms();
        derivation.combine.is_choice() && derivation.terms.len() > 1 && !best.is_empty()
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
