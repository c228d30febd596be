//! Turns a fault into a diagnostic, with its place and the calls that led to it.

use dp::Span;
use dp::text::{grouped, shortened};
use itertools::Itertools;

use super::Machine;
use crate::fault::{Fault, UNSET};
use crate::value::Id;
use crate::{Diagnostic, DiagnosticKind, Language, Limit, NamedCall, Program};

/// How many calls are shown at each end of a runaway, and in the message about a cycle.
const SHOWN_CALLS: usize = 4;
const MAX_CYCLE: usize = 1000;

/// A longer argument loses its middle, in the name of a call.
const LONGEST_ARGUMENT: usize = 60;

/// Beyond this depth, a lack of memory is put down to the calls.
const DEEP: usize = 100_000;

fn chain(calls: &[NamedCall]) -> String {
    calls.iter().map(|call| format!("`{}`", call.text)).join(" → ")
}

impl Machine {
    pub fn describe(&self, program: &Program, cell: Id) -> NamedCall {
        let literal = program.front_end.dialect().literal;
        let written = |state| shortened(&literal(&self.shown_state(state)), LONGEST_ARGUMENT);
        let arguments = self.along_axes(cell).into_iter().map(written).join(", ");
        let text = format!("{}({arguments})", program.table.name);
        NamedCall { key: self.recorder.key(cell), text }
    }

    /// The innermost place in the program's own text.
    pub fn place(&self) -> Option<Span> {
        let waiting = self.thread.callers().map(|frame| frame.pc);
        let mut addresses = [self.thread.pc].into_iter().chain(waiting);
        addresses.find_map(|next| self.code.spans[next.saturating_sub(1) as usize])
    }

    pub fn report(&self, program: &Program, fault: Fault) -> Diagnostic {
        // Work runs out between two instructions, and the last may have been a jump from afar.
        let span = match (&fault, self.code.spans.get(self.thread.pc as usize)) {
            (Fault::Limit(Limit::Work), Some(&Some(next))) => next,
            _ => self.place().unwrap_or_default(),
        };
        let report = |kind, message: &str| Diagnostic::new(kind, &program.source, span, message);
        let active = &self.recorder.active[..];
        let calls = |cells: &[Id]| cells.iter().map(|&it| self.describe(program, it)).collect_vec();
        match fault {
            Fault::Exception { class, .. } if class == UNSET => report(
                DiagnosticKind::Syntax,
                &format!("`{}` is read before it is given a value.", span.text(&program.source)),
            ),
            Fault::Exception { class, message } => {
                let call = active.last().map(|&cell| self.describe(program, cell));
                let place = call.as_ref().map_or(String::new(), |it| format!(" in `{}`", it.text));
                let name = span.text(&program.source).split('[').next().unwrap_or_default();
                let reason = match class.as_str() {
                    "NameError" => format!(": `{name}` is not defined"),
                    "UnboundLocalError" => format!(": `{name}` is read before it is set"),
                    _ if message.is_empty() => message,
                    _ if self.heap.language != Language::Python => {
                        let code = format!(
                            "`{}`",
                            shortened(span.text(&program.source), LONGEST_ARGUMENT)
                        );
                        format!(": {:.200}", message.trim_end_matches('.').replacen("{}", &code, 1))
                    }
                    _ => format!(": {:.200}", message.trim_end_matches('.')),
                };
                let message = format!("{class}{place}{reason}.");
                report(DiagnosticKind::Exception { class, call }, &message)
            }
            Fault::Unsupported(message) => report(DiagnosticKind::Unsupported, &message),
            Fault::Cycle(first) => {
                let cells = &active[active.iter().rposition(|&cell| cell == first).unwrap_or(0)..];
                let cycle = calls(&cells[..cells.len().min(MAX_CYCLE)]);
                let shown = chain(&cycle[..cycle.len().min(SHOWN_CALLS)]);
                let gap = if cycle.len() > SHOWN_CALLS { " → …" } else { "" };
                let message =
                    format!("A cell needs itself: {shown}{gap} → {}.", chain(&calls(&[first])));
                let hint = "Each call must be for a smaller problem than the one that makes it.";
                report(DiagnosticKind::Cycle(cycle), &message).with_hint(hint)
            }
            Fault::Limit(_) if self.descent.lost_at().is_some() => {
                let mut message = String::from("The calls run away without reaching a base case");
                let (mut first, mut last) = (Vec::new(), Vec::new());
                // It may be another function that runs away.
                if active.len() > 2 * SHOWN_CALLS && 16 * active.len() >= self.thread.depth() {
                    first = calls(&active[..SHOWN_CALLS]);
                    last = calls(&active[active.len() - SHOWN_CALLS..]);
                    message +=
                        &format!(": {} → … → `{}`", chain(&first), last[SHOWN_CALLS - 1].text);
                }
                report(DiagnosticKind::Runaway { first, last }, &(message + "."))
                    .with_hint("Is a base case missing, or do the calls step over it?")
            }
            Fault::Limit(limit) => {
                let (message, hint) = self.limit_in_words(limit);
                report(DiagnosticKind::Limit(limit), &message).with_hint(hint)
            }
            Fault::TooLarge | Fault::Drain(_) => report(
                DiagnosticKind::Limit(Limit::Memory),
                "This value is too large to work with.",
            ),
        }
    }

    /// A message and a hint.
    fn limit_in_words(&self, limit: Limit) -> (String, &'static str) {
        const DEEP_HINT: &str = "Check that the calls reach a base case, or try smaller inputs.";
        let (most, depth) = (grouped(self.limits.cells), self.thread.depth());
        match limit {
            Limit::Cells if self.recorder.active.len() >= self.limits.cells => {
                (format!("The calls go more than {most} deep, which is the limit here."), DEEP_HINT)
            }
            Limit::Cells => {
                (format!("The table has more than {most} cells."), "Try smaller inputs.")
            }
            Limit::Writes => (
                "The program writes to its tables too many times.".into(),
                "Look for a loop that never ends, or try smaller inputs.",
            ),
            Limit::Work => (
                "The program takes too long.".into(),
                "Look for a loop that never ends, or try smaller inputs.",
            ),
            _ if depth > DEEP => (
                format!("The calls go {} deep, and need too much memory.", grouped(depth)),
                DEEP_HINT,
            ),
            _ => (
                "The program needs too much memory.".into(),
                "Look for something that grows without end, or try smaller inputs.",
            ),
        }
    }
}
