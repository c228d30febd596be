//! Where in a problem's program the view has got to.

use dp::Cell;
use dp::listing::{Stage, Tag};

use super::{Content, Screen};
use crate::listing::{Code, Moment};
use crate::state::TabState;

impl Screen {
    /// The tags of the current lines, and a line about the variables.
    pub fn place_in(&self, code: &dyn Code, place: &TabState) -> (Vec<Tag>, String) {
        let at = |cell: Cell, term: Option<usize>| {
            // The screen's own derivation hides whatever the reader is being asked.
            let derivation = self.derivation.clone().unwrap_or_else(|| self.problem.derive(cell));
            (code.cell_tags(&derivation, term), code.variables(&derivation, place.stage()))
        };
        match self.moment(place) {
            Moment::Start => (Vec::new(), "Nothing has run yet.".into()),
            Moment::Cell(cell) => at(cell, None),
            Moment::Choice(cell, term) => at(cell, Some(term)),
            Moment::Hit => (vec![Tag::Hit], "A cache hit: the answer is known.".into()),
            Moment::Answer => (vec![Tag::Answer], "The table is full.".into()),
        }
    }

    pub fn moment(&self, place: &TabState) -> Moment {
        if let Content::Recursion { tree, .. } = &self.content {
            let call = tree.find(place.later_calls);
            let is_hit = call.is_repeat && tree.is_memoised && place.stage() == Stage::Memoised;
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
