//! Marks a student's value for a cell, and names a mistake by trying small changes to the program.

use dp::{CallRecording, Cell, Datum, Key, Recording, Table, Value};
use itertools::Itertools;
use runner::Limits;
use runner::python::{Mutant, mutants};

use super::Solution;
use crate::judge::{Letters, Slip, Sort, StandIns, Typed, value_of};
use crate::problems::common::{Coaching, Marking};

/// The work that may go into explaining one wrong answer.
const MOST_WORK: u64 = 8_000_000;

impl Solution {
    fn numbers(&self) -> impl Iterator<Item = f64> {
        let recording = self.recording();
        (0..recording.entry_count()).filter_map(|entry| recording.value(entry).to_f64())
    }

    fn sort_of(&self, right: &Value) -> Sort {
        let are_chances = self.numbers().all(|number| (0.0..=1.0).contains(&number))
            && self.numbers().any(|number| number.fract() != 0.0);
        match right {
            Value::Bool(..) => Sort::Truth(self.instance.dialect().truths),
            Value::Text(_) => Sort::Text,
            _ if are_chances => Sort::Chance { is_shown_as_percent: false },
            _ => Sort::Number,
        }
    }

    /// What the recurrence gives from the numbers on screen, if any that it reads is rounded there.
    fn working_from_screen(&self, cell: Cell) -> Option<Value> {
        let mut sources = Vec::new();
        for source in self.reads(cell) {
            let exact = self.table.datum(source);
            let numeral = self.value(source).numeral();
            let shown = numeral.digits.replace('−', "-").parse().map(Datum::Float);
            let value = if numeral.is_exact() { exact } else { shown.unwrap_or(exact) };
            sources.push((self.key(source), value));
        }
        if self.has_labels() || !sources.iter().any(|(_, value)| matches!(value, Datum::Float(_))) {
            return None;
        }
        let read = move |call: &Key| {
            let source = sources.iter().find(|(key, _)| key == call);
            source.map_or(Datum::None, |(_, value)| value.clone())
        };
        let variant = self.run.variant(&self.program.text)?;
        self.run.rework(variant, &self.key(cell), Box::new(read)).map(value_of)
    }

    /// The first small change that gives this value for this cell, when every other cell is right.
    fn slip(&self, cell: Cell, answer: &Typed) -> Option<Mutant> {
        if !self.is_indexed() {
            return None;
        }
        let (source, key) = (&self.program.text, self.key(cell));
        let arguments = self.definition().outline.axes.iter().zip(key.numbers());
        let condition = arguments.map(|(name, value)| format!("{name} == {value}")).join(" and ");
        let work = 2 * self.run.work_done() + 20_000;
        let limits = Limits { cells: 100_000, memory: 32 << 20, work };
        mutants(source).into_iter().take((MOST_WORK / work).min(100) as usize).find(|mutant| {
            let text = mutant.apply_where(source, &condition);
            let Ok(mut run) = self.definition().new_run(&text, limits) else { return false };
            // A failure after this cell does not matter, and one before it leaves no such cell.
            let _ = run.finish();
            run.entry(&key).is_some_and(|index| answer.is(&value_of(run.value(index))))
        })
    }
}

impl Marking for Solution {
    fn mark_value(&self, cell: Cell, text: &str) -> Result<Option<Slip>, String> {
        let right = self.value(cell);
        let answer = Typed::read(text, self.sort_of(&right))?;
        // By hand, a large number is more likely a guess than a way to write infinity.
        let stand_ins = StandIns::among(self.numbers(), f64::INFINITY);
        if answer.is_right(&right, self.working_from_screen(cell).as_slice())?
            || answer.values().any(|value| stand_ins.allow(value, &right))
        {
            return Ok(None);
        }
        let named = |mutant: Mutant| Slip {
            mistake: mutant.kind.into(),
            diagnosis: format!("It looks as if you {}.", mutant.words).into(),
        };
        Ok(Some(self.slip(cell, &answer).map_or(Slip::OTHER, named)))
    }

    // The card holds the recurrence back while these hints are on offer.
    fn coaching(&self) -> Coaching {
        let name = &self.definition().outline.name;
        Coaching {
            letters: Letters::FILL_PROGRAM,
            misread: Slip::WRONG_NEIGHBOUR,
            reads_hint: format!(
                "Take one step from this subproblem. Each smaller {name}(…) that it can leave is a \
                 cell to read."
            ),
            value_hint: "Which smaller subproblems can one step from here leave? Build this cell \
                from their values.",
            given: None,
            move_noun: "option",
            reversed: None,
        }
    }
}
