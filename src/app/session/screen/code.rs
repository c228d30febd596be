//! Where in a problem's program the view has got to.

use dp::Cell;
use dp::listing::{Stage, Tag};

use super::{Content, Screen};
use crate::listing::ProblemCode;
use crate::state::TabState;

impl Screen {
    /// The tags of the current lines, and a line about the variables.
    pub fn place_in(&self, code: &dyn ProblemCode, place: &TabState) -> (Vec<Tag>, String) {
        let at = |cell: Cell, term: Option<usize>| {
            // The screen's own derivation hides whatever the reader is being asked.
            let derivation = self.derivation.clone().unwrap_or_else(|| self.problem.derive(cell));
            (code.cell_tags(&derivation, term), code.variables(&derivation, place.stage()))
        };
        if let Content::Recursion { tree, .. } = &self.content {
            let call = tree.find(place.later_calls);
            let is_hit = call.is_repeat && tree.is_memoised && place.stage() == Stage::Memoised;
            let hit = (vec![Tag::Hit], "A cache hit: the answer is known.".into());
            return if is_hit { hit } else { at(call.cell, None) };
        }
        match (&self.derivation, &self.board.trail) {
            (Some(derivation), _) => at(derivation.cell, None),
            (None, Some(trail)) if (1..trail.trace.steps.len()).contains(&trail.moves) => {
                let step = &trail.trace.steps[trail.moves - 1];
                at(step.cell, step.term)
            }
            (None, Some(_)) => (vec![Tag::Answer], "The table is full.".into()),
            (None, None) => (Vec::new(), "Nothing has run yet.".into()),
        }
    }
}
