//! The explained cell in its program: the line that ran, and the other writes to it.

use std::rc::Rc;

use dp::scene::{Role, term_role};
use dp::written::{Snapshot, WrittenTable};
use dp::{Detail, EntryId, Span};
use itertools::{Itertools, chain};

use super::{Content, Screen};
use crate::problems::common::scale::{LONGEST_LABEL, label};
use crate::problems::program::Shown;
use crate::session::Session;

/// How many writes are listed on either side of the one on screen.
const NEARBY_WRITES: usize = 3;

/// The code that gave the explained cell its value. Its spans are in the editor's text.
#[derive(Clone, Debug, PartialEq)]
pub struct LineRun {
    /// The line on which `statement` starts, from 1.
    pub line: usize,
    pub statement: Span,
    /// Each with the role of its arrows. They are in order, and do not overlap.
    pub terms: Vec<(Span, Role)>,
}

/// One of the writes to a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct PastWrite {
    /// Among them, from 1.
    pub number: usize,
    pub value: String,
    pub entry: EntryId,
    /// Whether it is the one that is explained.
    pub is_shown: bool,
}

impl Screen {
    /// The write that the move on screen passes through, which need not be its cell's last.
    fn traced_entry(&self) -> Option<EntryId> {
        let trail = self.board.trail.as_ref().filter(|_| self.derivation.is_none())?;
        trail.trace.steps.get(trail.moves.checked_sub(1)?)?.entry
    }
}

impl Session {
    pub fn line_run(&self, screen: &Screen) -> Option<LineRun> {
        let solved = self.current_table()?;
        let is_explaining = matches!(screen.content, Content::Table | Content::Recursion { .. });
        let cell = screen.board.focus_cell().filter(|_| is_explaining)?;
        let (statement, marks) = match &solved.shown {
            Shown::Calls(solution) => {
                let entry = solution.table.entry(cell);
                let explanation = solution.recording().explain(entry, Detail::Brief);
                let spans = explanation.terms.iter().map(|term| term.span);
                (explanation.span, spans.zip(0..).collect())
            }
            Shown::Writes(solution) => {
                let account = match screen.traced_entry() {
                    Some(entry) => solution.table.account(entry)?,
                    None => self.snapshot(&solution.table, self.explained_step()).account(cell),
                };
                (account.write?.1, account.marks)
            }
        };
        let program = self.state.program_tab();
        let to_text = program.to_text();
        let placed = |span| to_text(solved.ran.placed(span));
        let statement = Some(placed(statement)).filter(|span| span.start < span.end)?;

        // The terms of a loop or a comprehension share one span, which takes the boldest colour.
        let roles = marks.into_iter().filter_map(|(span, term)| {
            let derivation = screen.derivation.as_ref().filter(|it| term < it.terms.len())?;
            Some((span, term_role(derivation, term, self.pointed), derivation.terms[term].fate))
        });
        let terms = roles
            .filter(|(_, role, _)| *role != Role::Muted)
            .sorted_by_key(|(span, _, fate)| (span.start, !fate.is_best()))
            .map(|(span, role, _)| (span, role))
            .coalesce(
                |kept, next| if next.0.start < kept.0.end { Ok(kept) } else { Err((kept, next)) },
            )
            .map(|(span, role)| (placed(span), role));
        Some(LineRun { line: statement.line(&program.text), statement, terms: terms.collect() })
    }

    /// The step whose table is explained. A question is about the write that is still to come.
    pub(super) fn explained_step(&self) -> usize {
        let place = self.state.place();
        match self.problem() {
            Some(problem) if place.is_asking => place.asked_step(problem.schedule()),
            _ => place.step,
        }
    }

    fn snapshot(&self, table: &Rc<WrittenTable>, step: usize) -> Snapshot {
        table.over(self.state.place().stride_to(step, &**table))
    }

    /// The first and last writes to the explained cell, and those around the one on screen. Empty
    /// unless it has several.
    pub fn history(&self, screen: &Screen) -> Vec<PastWrite> {
        let table = self.current_table().and_then(|solved| solved.writes());
        let (Some(table), Some(derivation)) = (table, &screen.derivation) else {
            return Vec::new();
        };
        let step = self.state.place().step;
        let snapshot = self.snapshot(table, step);
        let mut ranks = snapshot.history(derivation.cell);
        let made = ranks.partition_point(|rank| *rank < step);
        if self.state.frame.asks_first || derivation.value.is_none() || self.secrets.is_asking {
            ranks.truncate(made);
        }
        if ranks.len() < 2 {
            return Vec::new();
        }
        let telling = snapshot.telling_write(derivation.cell).map(|entry| table.step_after(entry));
        let shown = telling.map_or(made, |step| ranks.partition_point(|rank| *rank < step));
        let nearby =
            shown.saturating_sub(NEARBY_WRITES + 1)..ranks.len().min(shown + NEARBY_WRITES);
        let listed = chain!([0], nearby, [ranks.len() - 1]).dedup().map(|index| {
            let entry = table.entry(ranks[index]);
            let value =
                label(&table.recording.value(entry), LONGEST_LABEL, table.recording.dialect());
            PastWrite { number: index + 1, value, entry, is_shown: index + 1 == shown }
        });
        listed.collect()
    }
}
