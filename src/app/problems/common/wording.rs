//! A problem in words.

use dp::text::{Emphasis, Prose, counted, grouped, joined, shortened};
use dp::{Cell, Combine, Cost, Table, Trace};

use super::CostNotes;
use super::plan::{Opening, Plan};

/// It follows a move of the traceback that could have gone another way.
pub const TIE: &str = " It is a tie: another way is just as good.";

pub fn numbered_move(index: usize, sentence: &str) -> Prose {
    let number = format!("Move {}:", grouped(index + 1));
    Prose::default().then(Emphasis::Strong, &number).then(Emphasis::Plain, sentence)
}

/// A question on a worksheet.
pub struct PaperQuestion {
    /// The column's name in the CSV of keys.
    pub topic: &'static str,
    pub question: String,
    pub answer: String,
}

/// A value that the table is worked out from, in full.
#[derive(Clone, Debug, PartialEq)]
pub struct StatedInput {
    pub name: String,
    /// "What each item weighs".
    pub description: Option<String>,
    /// On one line, as its field has it.
    pub text: String,
    /// The same row by row, if it is a grid.
    pub grid: Option<Vec<Vec<String>>>,
    /// Whether the program works it out from its inputs, as it does running sums.
    pub is_prepared: bool,
}

/// All that someone needs, besides the recurrence, to work a table out by hand.
pub struct Givens {
    /// The title without `inputs`: "0/1 knapsack".
    pub title: String,
    pub inputs: Vec<StatedInput>,
    /// The code of each function that the recurrence calls, besides its own.
    pub helpers: Vec<String>,
}

impl Givens {
    /// The title with no input cut short.
    pub fn full_title(&self) -> String {
        self.title_within(usize::MAX)
    }

    /// The title with at most so many characters of each input.
    pub fn title_within(&self, most: usize) -> String {
        let typed = self.inputs.iter().filter(|input| !input.is_prepared);
        let stated = typed.map(|it| format!("{} = {}", it.name, shortened(&it.text, most)));
        match joined(stated, "; ") {
            inputs if inputs.is_empty() => self.title.clone(),
            inputs => format!("{} with {inputs}", self.title),
        }
    }
}

pub trait Wording: Table {
    /// This instance in a few words: "Predict the Winner on 3, 9, 1, 2".
    fn title(&self) -> String;

    /// What the title and the table's headings do not always state whole.
    fn givens(&self) -> Givens {
        Givens { title: self.title(), inputs: Vec::new(), helpers: Vec::new() }
    }

    /// The problem in a sentence or two.
    fn rules(&self) -> Prose;

    fn plan(&self) -> Plan;

    fn opening(&self) -> Opening {
        Opening { question: self.title(), statement: self.rules(), idea: None, remark: None }
    }

    /// From the goal, if a formula gives it. Otherwise a [`dp::CallCounter`] finds it.
    fn cost(&self) -> Option<Cost> {
        None
    }

    fn cost_notes(&self) -> CostNotes {
        CostNotes::default()
    }

    /// A cell's name in a few characters, for a box of the call tree: "0..3" or "3–1".
    fn short_name(&self, cell: Cell) -> String {
        self.name(cell)
    }

    /// Why a place within the table's rows and columns holds no cell.
    fn why_no_cell(&self, _place: Cell) -> String {
        "The recurrence never needs it.".into()
    }

    /// Why the table cannot be set on paper to be filled in, whatever its size.
    fn why_no_worksheet(&self) -> Option<&'static str> {
        None
    }

    /// How far the table has got at `step`, to follow "the table".
    fn progress(&self, step: usize) -> String {
        let all = counted(self.schedule().cell_count(), "cell");
        format!("with {} of {all} filled", grouped(step))
    }

    /// The answer as a clause, to follow the sentence for the table's last step.
    fn verdict(&self) -> Option<String> {
        None
    }

    /// Why the traceback's last move, as far as its step at `index`, goes the way that it does.
    fn explain_move(&self, trace: &Trace, index: usize) -> Prose {
        let number = trace.moves_within(index + 1) - 1;
        let step = &trace.steps[trace.moves()[number]];
        let derivation = self.derive(step.cell);
        let sentence = match step.term {
            Some(term) => {
                let tie = if step.is_tie { TIE } else { "" };
                format!(" At {}: {}.{tie}", derivation.heading(), derivation.terms[term].label)
            }
            None if matches!(derivation.combine, Combine::All | Combine::Sum) => {
                format!(" At {}: every part counts.", derivation.heading())
            }
            None => format!(" {} ends this branch.", derivation.heading()),
        };
        numbered_move(number, &sentence)
    }

    /// The same step as a question.
    fn ask_move(&self, trace: &Trace, index: usize) -> String {
        let name = self.name(trace.steps[index].cell);
        format!("Move {}: where did {name} get its value?", grouped(trace.moves_within(index) + 1))
    }
}
