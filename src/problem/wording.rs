//! A problem in words.

use crate::dp::{Cell, Table, Trace};
use crate::text::{Emphasis, Prose, grouped};

/// A question on a worksheet.
pub struct Task {
    /// The column's name in the CSV of keys.
    pub topic: &'static str,
    pub question: String,
    pub answer: String,
}

pub trait Wording: Table {
    /// This instance in a few words: "Predict the Winner on 3, 9, 1, 2".
    fn title(&self) -> String;

    /// The problem in a sentence or two.
    fn rules(&self) -> Prose;

    /// What any one cell stands for.
    fn cell_meaning(&self) -> String;

    /// The base cases, on one line.
    fn base_cases(&self) -> String;

    /// The general case, in the pieces between which a line may break:
    /// "P(i, j) =", "p × P(i+1, j)", "+ (1 − p) × P(i, j+1)".
    fn recurrence(&self) -> Vec<String>;

    /// A cell's name in a few characters, for a box of the call tree: "0..3" or "3–1".
    fn short_name(&self, cell: Cell) -> String {
        self.name(cell)
    }

    /// What [`Self::short_name`] stands for: "a score".
    fn subproblem(&self) -> &'static str {
        "one cell"
    }

    /// Why a place within the table's rows and columns holds no cell.
    fn why_no_cell(&self, _place: Cell) -> String {
        "The recurrence never needs it.".into()
    }

    /// The answer as a clause, to follow the sentence for the table's last step.
    fn verdict(&self) -> Option<String> {
        None
    }

    /// Why the traceback's step at `index` goes the way that it does.
    fn explain_move(&self, trace: &Trace, index: usize) -> Prose {
        let step = &trace.steps[index];
        let derivation = self.derive(step.cell);
        let sentence = match step.term {
            Some(term) => {
                let tie =
                    if step.is_tie { " It is a tie: another way is just as good." } else { "" };
                format!(" At {}: {}.{tie}", derivation.heading(), derivation.terms[term].label)
            }
            None => format!(" {} ends this branch.", derivation.heading()),
        };
        let number = format!("Move {}:", grouped(index + 1));
        Prose::default().then(Emphasis::Strong, &number).then(Emphasis::Plain, &sentence)
    }

    /// The same step as a question.
    fn ask_move(&self, trace: &Trace, index: usize) -> String {
        let name = self.name(trace.steps[index].cell);
        format!("Move {}: where did {name} get its value?", grouped(index + 1))
    }
}
