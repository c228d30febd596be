//! The plan of a dynamic program: what a cell means, the recurrence, and what it costs.

use dp::text::{Emphasis, Prose};
use dp::{Math, Recurrence};
pub use runner::python::math_of;

/// What a lecturer writes on the board before filling a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// What any cell stands for. Its code is mathematics.
    pub meaning: Prose,
    pub recurrence: Recurrence,
    /// The base cases in a few words: "one number".
    pub base: String,
    /// Whether the card spells them out too, without being unfolded.
    pub shows_bases: bool,
    pub order: String,
    /// Where the answer is. Its code is mathematics.
    pub answer: Prose,
    pub time: String,
    pub memory: String,
}

impl Plan {
    /// "`wᵢ` is the weight of item `i`.", as the symbol and the rest, for each symbol that has words.
    pub fn glossary(&self) -> impl Iterator<Item = (&Math, Prose)> {
        self.recurrence.glossary.iter().map(|(symbol, words)| {
            let sentence = format!(" is {words}.");
            let runs = [Emphasis::Plain, Emphasis::Code].into_iter().cycle();
            let runs = runs.zip(sentence.split(['{', '}', '`']));
            (symbol, runs.fold(Prose::default(), |all, (emphasis, run)| all.then(emphasis, run)))
        })
    }

    /// The clicks that reveal it: the meaning, each line, then the base, the order and the cost.
    pub fn line_count(&self) -> usize {
        1 + self.recurrence.line_count() + 3
    }
}

/// What the first screen says.
pub struct Opening {
    pub question: String,
    pub statement: Prose,
    /// How dynamic programming goes about it, for a reader who is new to that.
    pub idea: Option<Prose>,
    /// What to notice about these inputs.
    pub remark: Option<String>,
}
