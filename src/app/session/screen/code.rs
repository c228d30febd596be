//! Where in a problem's program the view has got to.

use super::{Content, Screen};
use crate::listing::{Moment, Stage};
use crate::state::TabState;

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
