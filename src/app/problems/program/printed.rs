//! What a run printed, and its answer in a heading.

use runner::{Datum, Run};

use super::Solution;

/// Of more output, only the end is kept.
const MOST_BYTES: usize = 8_000;

/// A longer answer goes under its heading.
const LONGEST_HEADING: usize = 24;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Printed {
    /// Empty if it would only repeat the answer.
    pub output: String,
    /// `None` if the run did not end, or printed nothing.
    pub answer: Option<String>,
    is_number: bool,
    /// Whether the run went through a set in an order that CPython may not share.
    pub has_own_set_order: bool,
}

impl Printed {
    /// For a run that stopped on its way.
    pub fn so_far(run: &Run) -> Self {
        let output = run.output();
        let output = output.trim_end();
        let start = output.ceil_char_boundary(output.len().saturating_sub(MOST_BYTES));
        let gap = if start > 0 { "…" } else { "" };
        let output = format!("{gap}{}", &output[start..]);
        Self { output, has_own_set_order: run.used_own_set_order(), ..Self::default() }
    }

    pub fn at_end(run: &Run) -> Self {
        Self::so_far(run).with_answer(run.answer(), run.answer_value())
    }

    pub fn of(solution: &Solution) -> Self {
        let printed = Self::at_end(solution.run());
        match solution.source_cell() {
            Some(cell) if printed.answer.is_none() => {
                let value = solution.run().value(solution.index(cell));
                printed.with_answer(Some(value.str()), Some(value))
            }
            _ => printed,
        }
    }

    fn with_answer(self, answer: Option<String>, value: Option<Datum>) -> Self {
        let is_repeat = answer.as_deref().map(str::trim) == Some(self.output.trim());
        let output = if is_repeat { String::new() } else { self.output };
        Self { output, answer, is_number: value.is_some_and(|it| it.to_f64().is_some()), ..self }
    }

    /// "The answer is −3", unless the answer is too long for that. Only a number gets a minus sign.
    pub fn heading(&self) -> Option<String> {
        let answer = self.answer.as_ref()?;
        let shown = match answer.trim() {
            _ if answer.len() > LONGEST_HEADING => return None,
            "" => format!("“{answer}”"),
            _ if self.is_number => answer.replace('-', "−"),
            _ => answer.clone(),
        };
        Some(format!("The answer is {shown}"))
    }
}
