//! Explains the error that ended a run, if that is an index out of range or a value never set.
//!
//! The error's own message is shown above, so it is not said again.

use dp::text::{grouped, signed};
use dp::writes::FailedAccess;
use dp::{Datum, Finding, FindingKind};

use super::words::say;
use crate::fault::{NO_RETURN, NO_VALUE};
use crate::runtime::Overflow;
use crate::{Language, Run};

/// A loop's test is taken to have let a pass begin, if it ran within so much work of the failure.
const RECENT_WORK: u64 = 500;

impl Run {
    pub(super) fn failure_explained(&self) -> Option<Finding> {
        self.unset().or_else(|| self.out_of_range(&self.failed_access()?))
    }

    fn unset(&self) -> Option<Finding> {
        let failure =
            self.failure.as_ref().filter(|_| self.program.code.language == Language::Cpp)?;
        let (account, question) = if failure.message.contains(NO_VALUE) {
            let (machine, code) = (self.machine.borrow(), failure.span.text(&self.program.source));
            let cell = match machine.journal.last_access.1.small() {
                Some(index) if machine.subscript().is_some() && code.ends_with(']') => {
                    format!("That is the item at index {index}. ")
                }
                _ => String::new(),
            };
            (
                cell + "C++ does not start it at 0, so it could hold anything.",
                "What should it start as, and where should that be set?",
            )
        } else if failure.message.contains(NO_RETURN) {
            ("Its caller could get anything.".into(), "What should it return in this case?")
        } else {
            return None;
        };
        Some(Finding {
            kind: FindingKind::Unset,
            headline: "A value is used that was never set.".into(),
            account: say(&account, &[]),
            question: question.into(),
            span: failure.span,
            entry: None,
        })
    }

    fn out_of_range(&self, access: &FailedAccess) -> Option<Finding> {
        let (source, length) = (&self.program.source, access.length?);
        let code = access.span.text(source);
        let mut question = "Is it too short, or should the index have stopped sooner?";
        let account = match (&access.index, self.unsigned_cause(access)) {
            (_, Some(Overflow { width, exact, span, .. })) => {
                question = "What should happen when there is nothing left to take away?";
                say(
                    "{} is unsigned, as a size is, so it cannot be {}. It wraps round to {}.",
                    &[span.text(source), &exact.to_string(), &width.wrapped(exact).to_string()],
                )
            }
            (Datum::Int(index), _) if self.program.code.language == Language::Python => {
                let (index, length) = (signed(index), grouped(length));
                say(&format!("In {{}} the index is {index}, and the length is {length}."), &[code])
            }
            (Datum::Int(..0), _) => {
                question = "What should happen when it would be negative?";
                say("In {} the index cannot be below 0.", &[code])
            }
            (Datum::Int(_), _) if length == 0 => say("{} looks in something empty.", &[code]),
            (Datum::Int(_), _) => {
                say(&format!("In {{}} the last item is at index {}.", grouped(length - 1)), &[code])
            }
            _ => return None,
        };
        Some(Finding {
            kind: FindingKind::OutOfRange,
            headline: "An index is out of range.".into(),
            account,
            question: question.into(),
            span: access.span,
            entry: None,
        })
    }

    /// The unsigned number that went below 0, if it was the index or the bound of its loop.
    fn unsigned_cause(&self, access: &FailedAccess) -> Option<Overflow> {
        let wrap = self.machine.borrow().overflows.below_zero?;
        let before = self.program.source.get(..wrap.span.start)?.trim_end_matches([' ', '(', '=']);
        let is_bound = before.ends_with('<') && !before.ends_with("<<");
        let is_index = access.index.to_f64() == Some(wrap.width.wrapped(wrap.exact) as f64);
        let is_recent = self.work_done() - wrap.work < RECENT_WORK;
        (is_index || is_bound && is_recent && access.index.to_f64() >= Some(0.0)).then_some(wrap)
    }
}
