//! Which of a problem's programs is on screen, and where in it the view has got to.

use std::rc::Rc;

use super::{Content, Screen};
use crate::listing::{Code, Moment, Stage};
use crate::session::Session;
use crate::state::TabState;

impl Session {
    pub fn code(&self) -> Option<Rc<dyn Code>> {
        self.solutions.of(self.state.tab).code()
    }
}

impl Screen {
    pub fn moment(&self, place: &TabState) -> Moment {
        if let Content::Recursion { tree, .. } = &self.content {
            let call = tree.find(place.later_calls);
            let is_hit = call.is_repeat && tree.is_memoised() && place.stage() == Stage::Memoised;
            return if is_hit { Moment::Hit } else { Moment::Cell(call.cell) };
        }
        match (&self.derivation, &self.board.trail) {
            (Some(derivation), _) => Moment::Cell(derivation.cell),
            (None, Some(trail)) if (1..trail.trace.steps.len()).contains(&trail.moves) => {
                let step = &trail.trace.steps[trail.moves - 1];
                step.term.map_or(Moment::Cell(step.cell), |term| Moment::Choice(step.cell, term))
            }
            (None, Some(_)) => Moment::Answer,
            (None, None) => Moment::Start,
        }
    }
}
