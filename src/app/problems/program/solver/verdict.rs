//! Whether a function's calls or a loop's writes are a program's table, going by what each run did.

use dp::{Origin, Schedule};
use runner::{Diagnostic, DiagnosticKind, Limit, Limits};

use super::{Ran, Shown};

/// A second run may cost this much more than a few times the first.
const SPARE_WORK: u64 = 20_000_000;

/// Whether the program ran to its end.
pub fn is_complete(ran: &Ran) -> bool {
    ran.failure.as_ref().is_none_or(|it| it.kind == DiagnosticKind::NoTable)
}

/// Whether the function at `place` acts as a recurrence does, and not as `gcd` or a printer of the
/// solution: it keeps its values, or needs some of them twice.
fn is_recurrence(ran: &Ran, place: usize) -> bool {
    let Some(Shown::Calls(solution)) = &ran.table else { return false };
    let (reads, entries) = (solution.recording().calls().reads, solution.recording().entry_count());
    ran.instance.definition.outline.candidates.functions[place].is_memoised
        || reads >= entries as u64
}

/// The limits for another run, unless a function's run, which cost `spent`, leaves no doubt.
pub fn doubt(called: &Ran, place: usize, spent: u64, limits: Limits) -> Option<Limits> {
    use DiagnosticKind::{Cycle, Limit, NoTable, Runaway, Unsupported};
    let has_other_writes = called.instance.definition.outline.candidates.has_other_writes;
    let is_settled = match (called.failure.as_ref().map(|it| &it.kind), &called.table) {
        (Some(Unsupported | NoTable), _) => return Some(limits),
        (Some(Limit(_) | Runaway { .. }), _) => true,
        (Some(Cycle(_)), _) => false,
        (failure, Some(Shown::Calls(solution))) if is_recurrence(called, place) => {
            !has_other_writes || failure.is_some() || solution.table.source_cell().is_some()
        }
        _ => false,
    };
    // Without its table of calls, plain recursion may take for ever.
    let work = limits.work.min(spent.saturating_mul(4) + SPARE_WORK);
    (!is_settled).then_some(Limits { work, ..limits })
}

/// The run to show, and whether it is the one that recorded writes.
pub fn better(mut called: Ran, written: Ran, place: usize) -> (Ran, bool) {
    let kind = |ran: &Ran| ran.failure.as_ref().map(|it| it.kind.clone());
    // The function has states that cannot be cells, but the program itself is sound.
    let is_refused = !is_complete(&called) && is_complete(&written);
    let was_stopped = matches!(
        kind(&written),
        Some(DiagnosticKind::Limit(Limit::Work) | DiagnosticKind::Runaway { .. })
    );
    let is_written = match &written.table {
        Some(Shown::Writes(_)) if was_stopped => is_complete(&called) && called.table.is_none(),
        Some(Shown::Writes(_)) if is_refused => true,
        Some(Shown::Writes(_)) if matches!(kind(&called), Some(DiagnosticKind::Cycle(_))) => false,
        Some(Shown::Writes(solution)) if called.table.is_none() => {
            is_complete(&called) || solution.table.cell_count() > 0
        }
        Some(Shown::Writes(solution)) => {
            let table = &solution.table;
            let gives_answer = matches!(table.answer.origin, Origin::Entry(_) | Origin::Chosen(_));
            table.candidate.feeds_itself && (gives_answer || !is_recurrence(&called, place))
        }
        _ => false,
    };
    if is_written {
        return (written, true);
    }
    if is_complete(&written) && called.failure.as_ref().is_some_and(Diagnostic::is_ours) {
        called.printed = written.printed;
    }
    (called, false)
}
