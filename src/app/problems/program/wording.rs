//! A program in words: its author's where there are some, or else words made from its code.

use dp::text::{Emphasis, Prose, counted, joined, shortened, signed};
use dp::{Cell, Datum, Origin, Recurrence, Table};
use runner::DocField;

use super::subject::Subject;
use super::{Solution, given};
use crate::problems::common::plan::{Opening, Plan};
use crate::problems::common::{CostNotes, Givens, Wording};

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
        let helpers = given::helpers(&self.definition().outline);
        Givens { title: self.definition().title(), inputs: given::inputs(self), helpers }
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
        let (definition, recording) = (self.definition(), self.recording());
        let recurrence = definition.recurrence();
        let field = |field| definition.field(field).map(String::from);
        let cells = counted(recording.entry_count(), "cell");
        let unexplained = || {
            Prose::verbatim("Each cell holds what one call of ")
                .then(Emphasis::Code, &definition.head())
                .then(Emphasis::Plain, " returns.")
        };
        let measured_time = || {
            if recording.calls().are_hidden {
                return format!("{cells} here");
            }
            format!("{cells} and {} here", counted(recording.calls().reads, "read"))
        };
        Plan {
            meaning: definition.cell_meaning().unwrap_or_else(unexplained),
            base: field(DocField::Base).unwrap_or_else(|| base_conditions(&recurrence)),
            recurrence,
            shows_bases: definition.cell_meaning().is_some(),
            order: self.table.placement.words().into(),
            answer: answer(self),
            time: field(DocField::Time).unwrap_or_else(measured_time),
            memory: field(DocField::Memory).unwrap_or_else(|| format!("{cells} here")),
        }
    }

    fn opening(&self) -> Opening {
        Opening {
            question: self.definition().title(),
            statement: self.rules(),
            idea: None,
            remark: self.instance.remark().map(String::from),
        }
    }

    fn short_name(&self, cell: Cell) -> String {
        const ROOM: usize = 11;
        let subject = &self.subject;
        if let Subject::Stretch { .. } = subject
            && let Some(stretch) = subject.of_call(&self.key(cell), ROOM)
        {
            return stretch;
        }
        if self.longest_call() <= ROOM && !self.has_labels() {
            return self.name(cell);
        }
        if let Some(arguments) = self.named_arguments(&self.key(cell)) {
            return format!("({arguments})");
        }
        let short = |state: Datum| match state {
            Datum::Int(number) => signed(number),
            Datum::Bool(flag) if !self.has_labels() => u8::from(flag).to_string(),
            _ => shortened(&(self.instance.dialect().literal)(&state), ROOM),
        };
        format!("({})", joined(self.states(cell).into_iter().map(short), ", "))
    }

    fn why_no_cell(&self, _place: Cell) -> String {
        "The program never makes that call.".into()
    }

    fn verdict(&self) -> Option<String> {
        self.has_answer().then(|| super::spoken_answer(&self.answer()))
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
        let is_stretch = matches!(self.subject, Subject::Stretch { .. });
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

/// Where a plan says that the answer is. It names no cell that only the full table can pick.
fn answer(solution: &Solution) -> Prose {
    let goal = solution.name(solution.goal());
    match solution.table.answer.origin {
        Origin::Entry(_) => Prose::default().then(Emphasis::Code, &goal),
        Origin::Derived(_) => Prose::verbatim("worked out from ").then(Emphasis::Code, &goal),
        Origin::Chosen(_) => "picked from the cells, once they are filled".into(),
        Origin::Unknown => "whatever the program prints last".into(),
    }
}

fn base_conditions(recurrence: &Recurrence) -> String {
    let bases = recurrence.base_cases().into_iter();
    match joined(bases.filter_map(|case| case.condition.as_ref()), "; ") {
        conditions if conditions.is_empty() => "calls that read no cell".into(),
        conditions => conditions,
    }
}
