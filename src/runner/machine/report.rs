//! Turns a fault into a diagnostic, with its place and the calls that led to it.

use dp::text::{grouped, joined};

use super::Machine;
use crate::fault::Fault;
use crate::python::repr::Repr;
use crate::value::Id;
use crate::{Call, Diagnostic, DiagnosticKind, Limit, Span};

/// How many calls are shown at each end of a runaway, and in the message about a cycle.
const SHOWN_CALLS: usize = 4;
const MAX_CYCLE: usize = 1000;

/// Beyond this depth, a lack of memory is put down to the calls.
const DEEP: usize = 100_000;

fn chain(calls: &[Call]) -> String {
    joined(calls.iter().map(|call| format!("`{call}`")), " → ")
}

impl Machine {
    pub fn describe(&self, cell: Id) -> Call {
        let name = self.recorder.owner.map_or("", |owner| &self.proto(owner).name);
        let arguments =
            self.recorder.along_axes(cell).into_iter().map(|it| self.heap.datum(it).repr());
        let text = format!("{name}({})", joined(arguments, ", "));
        Call { key: self.recorder.key(cell), text }
    }

    /// The innermost place in the program's own text.
    pub(super) fn place(&self) -> Option<Span> {
        let waiting = self.thread.callers().map(|frame| frame.pc);
        let mut addresses = [self.thread.pc].into_iter().chain(waiting);
        addresses.find_map(|next| self.code.spans[next.saturating_sub(1) as usize])
    }

    pub fn report(&self, source: &str, fault: Fault) -> Diagnostic {
        // Work runs out between two instructions, and the last may have been a jump from afar.
        let span = match (&fault, self.code.spans.get(self.thread.pc as usize)) {
            (Fault::Limit(Limit::Work), Some(&Some(next))) => next,
            _ => self.place().unwrap_or_default(),
        };
        let report = |kind, message: String| Diagnostic::new(kind, source, span, message);
        let active = &self.recorder.active[..];
        let calls =
            |cells: &[Id]| -> Vec<Call> { cells.iter().map(|&cell| self.describe(cell)).collect() };
        let is_runaway = self.descent.lost_at().is_some();
        match fault {
            Fault::Exception { class, message } => {
                let call = active.last().map(|&cell| self.describe(cell));
                let place = call.as_ref().map(|call| format!(" in `{call}`")).unwrap_or_default();
                let name = span.text(source).split('[').next().unwrap_or_default();
                let message = match class.as_str() {
                    "NameError" => format!("{class}{place}: `{name}` is not defined."),
                    "UnboundLocalError" => {
                        format!("{class}{place}: `{name}` is read before it is set.")
                    }
                    _ if message.is_empty() => format!("{class}{place}."),
                    _ => format!(
                        "{class}{place}: {}.",
                        message.chars().take(200).collect::<String>()
                    ),
                };
                report(DiagnosticKind::Exception { class, call }, message)
            }
            Fault::Unsupported(message) => report(DiagnosticKind::Unsupported, message),
            Fault::Cycle(first) => {
                let cells = &active[active.iter().rposition(|&cell| cell == first).unwrap_or(0)..];
                let cycle = calls(&cells[..cells.len().min(MAX_CYCLE)]);
                let shown = chain(&cycle[..cycle.len().min(SHOWN_CALLS)]);
                let gap = if cycle.len() > SHOWN_CALLS { " → …" } else { "" };
                let message =
                    format!("A cell needs itself: {shown}{gap} → {}.", chain(&calls(&[first])));
                report(DiagnosticKind::Cycle(cycle), message).with_hint(
                    "Each call must be for a smaller problem than the one that makes it.",
                )
            }
            Fault::Limit(Limit::Cells | Limit::Memory | Limit::Work) if is_runaway => {
                let (kind, message) = self.runaway(&calls);
                report(kind, message)
                    .with_hint("Is a base case missing, or do the calls step over it?")
            }
            Fault::Limit(limit) => {
                let (message, hint) = self.limit_in_words(limit);
                report(DiagnosticKind::Limit(limit), message).with_hint(hint)
            }
            Fault::TooLarge | Fault::Drain(_) => report(
                DiagnosticKind::Limit(Limit::Memory),
                "This value is too large to work with.".into(),
            ),
        }
    }

    fn runaway(&self, calls: &dyn Fn(&[Id]) -> Vec<Call>) -> (DiagnosticKind, String) {
        const WHAT: &str = "The calls run away without reaching a base case";
        let active = &self.recorder.active[..];
        // It may be another function that runs away.
        if active.len() <= 2 * SHOWN_CALLS || 16 * active.len() < self.thread.depth() {
            let kind = DiagnosticKind::Runaway { first: Vec::new(), last: Vec::new() };
            return (kind, format!("{WHAT}."));
        }
        let first = calls(&active[..SHOWN_CALLS]);
        let last = calls(&active[active.len() - SHOWN_CALLS..]);
        let message =
            format!("{WHAT}: {} → … → {}.", chain(&first), chain(&last[SHOWN_CALLS - 1..]));
        (DiagnosticKind::Runaway { first, last }, message)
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
