//! A program in words: its author's where there are some, or else words made from its code.

use dp_python::Combine;
use dp_python::outline::{Case, GeneralTerm, Math, Piece};

use super::subject::Subject;
use super::{Solution, template};
use crate::dp::{Cell, Table};
use crate::problem::{Picture, Wording};
use crate::text::{Prose, joined};

impl Wording for Solution {
    fn title(&self) -> String {
        let given = self.instance.inputs().map(|(input, value)| {
            format!("{} = {}", input.name, template::shortened(&input.to_field(value), 40))
        });
        match joined(given, "; ") {
            given if given.is_empty() => self.definition().title(),
            given => format!("{} with {given}", self.definition().title()),
        }
    }

    fn rules(&self) -> Prose {
        let fallback = || Prose::verbatim(&format!("Work out {}.", self.name(self.goal())));
        self.definition().statement().unwrap_or_else(fallback)
    }

    fn cell_meaning(&self) -> String {
        match self.definition().cell_meaning() {
            Some(meaning) => meaning.plain(),
            None => {
                format!("Each cell holds what one call of {} returns.", self.definition().head())
            }
        }
    }

    fn base_cases(&self) -> String {
        let cases = self.cases().iter().filter(|case| case.combine == Combine::Base);
        match joined(cases.map(|case| case_pieces(case).join(" ")), "; ") {
            cases if cases.is_empty() => cases,
            cases => format!("{} = {cases}", self.definition().head()),
        }
    }

    fn recurrence(&self) -> Vec<String> {
        let outline = &self.definition().outline;
        let Some(recurrence) = &outline.recurrence else {
            return outline.body_lines.iter().map(|line| line.trim().into()).collect();
        };
        let cases = recurrence.cases.iter().filter(|case| case.combine != Combine::Base);
        let definitions = recurrence
            .definitions
            .iter()
            .map(|it| vec![format!("where {} = {}", it.name, it.math)]);
        let mut pieces = vec![format!("{} =", self.definition().head())];
        for (position, clause) in cases.map(case_pieces).chain(definitions).enumerate() {
            if let Some(last) = pieces.last_mut().filter(|_| position > 0) {
                last.push(';');
            }
            pieces.extend(clause);
        }
        pieces
    }

    fn short_name(&self, cell: Cell) -> String {
        let subject = &self.measures.subject;
        match subject {
            Subject::Stretch { .. } => subject.of_call(self.args(cell), 13),
            Subject::Square { .. } | Subject::Call => None,
        }
        .unwrap_or_else(|| self.name(cell))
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
        Some(format!("The answer is {}", template::shortened(&self.answer(), 60)))
    }
}

impl Solution {
    fn cases(&self) -> &[Case] {
        self.definition().outline.recurrence.as_ref().map_or(&[], |recurrence| &recurrence.cases)
    }
}

/// One case, in the pieces between which a line may break.
fn case_pieces(case: &Case) -> Vec<String> {
    let (open, between, close) = match case.combine {
        Combine::Max => ("max(", ",", ")"),
        Combine::Min => ("min(", ",", ")"),
        Combine::Sum if case.terms.iter().any(|term| term.repeats) => ("sum(", ",", ")"),
        Combine::Sum => ("", " +", ""),
        Combine::Any => ("any(", ",", ")"),
        Combine::All => ("all(", ",", ")"),
        Combine::Base | Combine::Single => ("", "", ""),
    };
    let outer = case.outer.as_ref().map_or(&[][..], |outer| &outer.0);
    let mut sides =
        outer.split(|piece| *piece == Piece::Hole).map(|side| Math(side.to_vec()).to_string());
    let (before, after) = (sides.next().unwrap_or_default(), sides.next().unwrap_or_default());
    let mut pieces = Vec::new();
    for (position, term) in case.terms.iter().enumerate() {
        let start = if position == 0 { format!("{before}{open}") } else { String::new() };
        let end = if position + 1 == case.terms.len() {
            format!("{close}{after}")
        } else {
            between.into()
        };
        pieces.push(format!("{start}{}{end}", term_text(term)));
    }
    pieces.extend(case.condition.as_ref().map(|condition| format!("if {condition}")));
    pieces
}

fn term_text(term: &GeneralTerm) -> String {
    let conditions = joined(&term.conditions, " and ");
    match (term.is_default, term.repeats) {
        (true, _) => format!("or {} if there is none", term.math),
        (_, true) => format!("{} for {conditions}", term.math),
        _ if conditions.is_empty() => term.math.to_string(),
        _ => format!("{} if {conditions}", term.math),
    }
}
