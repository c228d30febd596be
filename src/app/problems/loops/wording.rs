//! A loop's table in words.

use dp::text::{Prose, counted, grouped};
use dp::written::Standing;
use dp::{Cell, Origin, Recurrence, Schedule, Step, Table, Trace, Value};

use super::{LoopSolution, LoopStep};
use crate::judge::{Letters, Slip, Sort, Typed};
use crate::problems::common::plan::Plan;
use crate::problems::common::{Coaching, Coding, Givens, Marking, StatedInput, Wording};
use crate::problems::common::{TIE, numbered_move};
use crate::problems::program::{UNTRACED, spoken_answer};

impl LoopSolution {
    /// What the program prints last. `None` if it failed, or gave no answer.
    pub fn answer(&self) -> Option<String> {
        let (recording, answer) = (&self.table.recording, &self.table.answer);
        let value =
            || Some((recording.dialect().printed)(&recording.value(answer.origin.entry()?)));
        answer.text.clone().or_else(value)
    }

    /// What stands under the answer: its cell, if the one that `is_explained` may be another.
    pub fn remark_on_answer(&self, is_explained: bool) -> Option<String> {
        let Some(cell) = self.table.source_cell() else {
            return Some(UNTRACED.into());
        };
        let end = self.table.at(self.table.cell_count());
        let is_unwritten = end.standing(cell) == Standing::Start;
        let aside = if is_unwritten { ", which still has its starting value" } else { "" };
        (is_explained && self.table.filled_last(end.step) != Some(cell))
            .then(|| format!("It comes from {}{aside}.", end.name(cell)))
    }

    /// What a step of the traceback chose, after its pass if it has one.
    pub fn choice(&self, step: &Step) -> String {
        let choice = self.table.choice_at(step);
        self.table.pass_at(step).map(|pass| format!("{pass}: {choice}")).unwrap_or(choice)
    }
}

impl Wording for LoopStep {
    fn title(&self) -> String {
        self.givens().title_within(40)
    }

    fn givens(&self) -> Givens {
        let LoopSolution { instance, table, .. } = &*self.solution;
        let own_title = instance.definition.outline.doc.paragraphs.first().cloned();
        let stdin = (!instance.stdin.is_empty()).then(|| StatedInput {
            name: "standard input".into(),
            description: None,
            text: instance.stdin.trim().replace('\r', "").replace('\n', " / "),
            grid: None,
            is_prepared: false,
        });
        Givens {
            title: own_title.unwrap_or_else(|| table.candidate.name.clone()),
            inputs: instance.stated().chain(stdin).collect(),
            helpers: Vec::new(),
        }
    }

    fn rules(&self) -> Prose {
        let LoopSolution { instance, table, .. } = &*self.solution;
        let fallback =
            || Prose::verbatim("The program fills ").code(&table.candidate.name).text(".");
        instance.definition.statement().unwrap_or_else(fallback)
    }

    fn plan(&self) -> Plan {
        let table = &self.solution.table;
        let answer = match (table.answer.origin, table.source_cell()) {
            (Origin::Entry(_), Some(cell)) if table.unrolling().is_none() => {
                Prose::default().code(&self.name(cell))
            }
            _ => "whatever the program prints last".into(),
        };
        Plan {
            meaning: "Each cell shows what the program had put there by this step.".into(),
            recurrence: Recurrence::default(),
            base: "the starting values".into(),
            shows_bases: false,
            order: "as the loops run".into(),
            answer,
            time: format!("{} here", counted(table.cell_count(), "write")),
            memory: table.candidate.name.clone(),
        }
    }

    fn why_no_cell(&self, _place: Cell) -> String {
        "The program keeps nothing there.".into()
    }

    fn why_no_worksheet(&self) -> Option<&'static str> {
        Some(
            "A worksheet states a recurrence, and this table is filled by loops. Export it at \
             step 0 to get a table to fill in.",
        )
    }

    fn progress(&self, step: usize) -> String {
        let all = counted(self.schedule().cell_count(), "write");
        format!("after {} of {all}", grouped(step))
    }

    fn verdict(&self) -> Option<String> {
        Some(spoken_answer(&self.solution.answer()?))
    }

    fn explain_move(&self, trace: &Trace, index: usize) -> Prose {
        let (table, step) = (&self.solution.table, &trace.steps[index]);
        let tie = if step.is_tie { TIE } else { "" };
        numbered_move(index, &format!(" {}. {}.{tie}", table.found_at(step), table.choice_at(step)))
    }
}

impl Marking for LoopStep {
    fn mark_value(&self, cell: Cell, text: &str) -> Result<Option<Slip>, String> {
        let right = self.value(cell);
        let sort = match right {
            Value::Bool(..) => Sort::Truth(self.solution.instance.dialect().truths),
            Value::Text(_) => Sort::Text,
            _ => Sort::Number,
        };
        Ok((!Typed::read(text, sort)?.is_right(&right, &[])?).then_some(Slip::OTHER))
    }

    fn coaching(&self) -> Coaching {
        Coaching {
            letters: Letters::FILL_PROGRAM,
            misread: Slip::WRONG_NEIGHBOUR,
            reads_hint: "Put the loops’ counters into the line that writes this cell.".into(),
            value_hint: "Put the values that it reads into that line.",
            given: None,
            move_noun: "option",
            reversed: None,
        }
    }
}

impl Coding for LoopStep {
    /// A cell may be written many times, so no indices name one value.
    fn parameters(&self) -> Vec<String> {
        Vec::new()
    }
}
