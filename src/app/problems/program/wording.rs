//! A program in words: its author's where there are some, or else words made from its code.

use dp::text::{Prose, counted, joined, shortened, signed};
use dp::{Cell, Table};
use runner::python::DocField;

use super::subject::Subject;
use super::{Solution, given, plan};
use crate::problems::common::plan::{Opening, Plan};
use crate::problems::common::{CostNotes, Givens, IDEA, Wording};

impl Wording for Solution {
    fn title(&self) -> String {
        let given = self.instance.inputs().map(|(input, value)| {
            format!("{} = {}", input.name, shortened(&input.to_field(value), 40))
        });
        match joined(given, "; ") {
            given if given.is_empty() => self.definition().title(),
            given => format!("{} with {given}", self.definition().title()),
        }
    }

    fn givens(&self) -> Givens {
        let (inputs, helpers) = (given::inputs(self), given::helpers(self));
        Givens { title: self.definition().title(), inputs, helpers }
    }

    fn rules(&self) -> Prose {
        let fallback = || {
            Prose::verbatim(&match self.roots()[..] {
                [only] => format!("Work out {}.", self.name(only)),
                _ => format!("Fill the table of {}.", self.definition().head()),
            })
        };
        self.definition().statement().unwrap_or_else(fallback)
    }

    fn plan(&self) -> Plan {
        plan::plan(self)
    }

    fn opening(&self) -> Opening {
        Opening {
            question: self.definition().title(),
            statement: self.rules(),
            idea: IDEA.into(),
            remark: self.instance.remark().map(String::from),
        }
    }

    fn short_name(&self, cell: Cell) -> String {
        const ROOM: usize = 11;
        let subject = &self.measures.subject;
        if let Subject::Stretch { .. } = subject
            && let Some(stretch) = subject.of_call(&self.key(cell), ROOM)
        {
            return stretch;
        }
        if self.longest_call() <= ROOM {
            return self.name(cell);
        }
        format!("({})", joined(self.key(cell).numbers().iter().copied().map(signed), ", "))
    }

    fn why_no_cell(&self, _place: Cell) -> String {
        "The program never makes that call.".into()
    }

    fn verdict(&self) -> Option<String> {
        let answer = shortened(&self.answer(), 60);
        self.has_answer().then(|| format!("The answer is {answer}"))
    }

    /// No formula gives a program's calls, so they are counted.
    fn cost_notes(&self) -> CostNotes {
        let (calls, answer) = (self.recording().calls(), &self.table.answer);
        let count = calls.made.map(|made| format!(" It makes {}.", counted(made, "call")));
        let repeats = "As written, this program works out cells again.";
        let uncounted = if answer.has_other_tables {
            Some("The program fills more than one table. These are the calls of the last.")
        } else if answer.is_cut_short {
            Some("The program asks for too many cells to record. These are its later calls only.")
        } else {
            None
        };
        let is_stretch = matches!(self.measures.subject, Subject::Stretch { .. });
        CostNotes {
            subproblem: is_stretch.then_some("a stretch of the input"),
            uncounted,
            repetition: calls
                .are_repeated
                .then(|| format!("{repeats}{}", count.unwrap_or_default())),
            stated_time: self.definition().field(DocField::Time).map(String::from),
            ..CostNotes::default()
        }
    }
}
