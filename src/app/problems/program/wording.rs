//! A program in words: its author's where there are some, or else words made from its code.

use dp::text::{Prose, joined, shortened, signed};
use dp::{Cell, Table};

use super::subject::Subject;
use super::{Solution, given, plan};
use crate::problems::roles::plan::{Opening, Plan};
use crate::problems::roles::{IDEA, Input, Wording};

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

    fn bare_title(&self) -> String {
        self.definition().title()
    }

    fn inputs(&self) -> Vec<Input> {
        given::inputs(self)
    }

    fn helpers(&self) -> Vec<String> {
        given::helpers(self)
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

    fn subproblem(&self) -> &'static str {
        match self.measures.subject {
            Subject::Stretch { .. } => "a stretch of the input",
            Subject::Square { .. } | Subject::Call => "one cell",
        }
    }

    fn why_no_cell(&self, _place: Cell) -> String {
        "The program never makes that call.".into()
    }

    fn verdict(&self) -> Option<String> {
        let answer = shortened(&self.answer(), 60);
        self.has_answer().then(|| format!("The answer is {answer}"))
    }
}
