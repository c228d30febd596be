//! What a lesson keeps off a screen, because its question or one of its tasks asks for it.

use dp::scene::Filled;

use super::{Content, Screen, Session};
use crate::state::View;
use crate::tasks::Task;

/// Each number is that of a homework task which is still open, and asks for that part of the
/// problem on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Secrets {
    /// In homework, nothing on a screen leads to another.
    pub is_homework: bool,
    /// Whether the stop's own question is still to be answered.
    pub is_asking: bool,
    pub recurrence: Option<usize>,
    pub order: Option<usize>,
    /// The values of this very table.
    pub values: Option<usize>,
}

impl Session {
    /// The task whose answer this screen cannot be shown without.
    pub fn closed_by(&self) -> Option<usize> {
        let (secrets, place) = (self.secrets, self.state.place());
        match (place.view, place.task) {
            (View::Practice, Task::Check) => secrets.values.or(secrets.recurrence),
            (View::Practice, _) => None,
            (View::Table, _) if secrets.order.is_some() && self.is_being_filled() => secrets.order,
            _ => secrets.values,
        }
    }

    /// A table that is partly filled shows the order that fills it.
    fn is_being_filled(&self) -> bool {
        let place = self.state.place();
        let cells = self.problem().map(|problem| problem.schedule().cell_count());
        place.trial.is_some() || cells != Some(place.step)
    }
}

impl Screen {
    /// Drops what is secret, so that nothing which is drawn or printed can leak it.
    pub(super) fn keeping(mut self, secrets: Secrets) -> Self {
        let is_ordering = matches!(self.content, Content::Task(Task::Order));
        let is_fill = is_ordering || matches!(self.content, Content::Trial);
        // The graph shows what each cell reads, and numbers the cells in order.
        self.board.is_graph &= secrets.recurrence.or(secrets.order).is_none();
        if secrets.recurrence.is_some() {
            self.drop_working();
        }
        if let Some(derivation) = &mut self.derivation {
            derivation.reason.take_if(|_| secrets.is_asking && derivation.is_reason_telling);
        }
        if is_ordering && secrets.values.is_some() {
            self.drop_values();
        }
        if is_fill && secrets.recurrence.or(secrets.values).is_some() {
            self.name_the_focus_only();
        }
        self
    }

    /// A cell's terms are the recurrence, with numbers put in.
    fn drop_working(&mut self) {
        let Some(derivation) = &mut self.derivation else { return };
        derivation.terms.clear();
        derivation.finish = None;
        derivation.reason = None;
        derivation.spoken = derivation.heading();
        self.status = derivation.heading();
    }

    /// The cells that the student's loops have reached are marked, but stay empty.
    fn drop_values(&mut self) {
        let Filled::Cells(cells) = &mut self.board.filled else { return };
        self.board.picked = cells.extract_if(.., |cell| !self.problem.is_base(*cell)).collect();
        self.board.hides_scale = true;
        // The best move may be asked for too.
        for arrow in self.board.focus.iter_mut().flat_map(|focus| &mut focus.arrows) {
            arrow.is_rejected = false;
        }
    }

    fn name_the_focus_only(&mut self) {
        if let Some(cell) = self.board.focus_cell() {
            self.status = format!("The loops have reached {}.", self.problem.name(cell));
        }
    }
}
