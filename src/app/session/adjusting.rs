//! Changes to an input that are made in the drawn problem.

use super::Session;
use crate::problems::common::drawing::Adjustment;
use crate::state::View;

impl Session {
    /// Whether the drawing is also the input. In a task, a slip of the hand would drop the answers.
    pub fn may_adjust(&self) -> bool {
        let (state, place) = (&self.state, self.state.place());
        let is_open = !state.frame.is_locked && !self.secrets.is_homework;
        // A drag goes on while its last move is being solved.
        let is_current =
            self.current_table().is_some() || (self.is_adjusting && self.solving().is_some());
        is_open && place.view == View::Table && is_current
    }

    pub(super) fn adjust(&mut self, adjustment: &Adjustment) {
        let instance = self.state.program_tab().to_solve();
        let (Some(instance), true) = (instance, self.may_adjust()) else { return };
        match instance.adjusted(adjustment) {
            Ok(adjusted) if adjusted == *instance => {}
            Ok(adjusted) => {
                self.state.program_tab_mut().set_instance(adjusted);
                self.fields.show(&self.state);
                self.is_adjusting = true;
            }
            Err(reason) => self.refused_adjustment = Some(reason),
        }
    }
}
