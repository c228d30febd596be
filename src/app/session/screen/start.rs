//! When the first screen is on, and how to go on from it.

use dp::Schedule;
use dp::text::Prose;

use crate::session::{Seek, Session};
use crate::state::{By, Tab};

impl Session {
    /// Says which of the player's buttons starts the fill. `None` once that is under way.
    pub fn start_prompt(&self, schedule: &dyn Schedule) -> Option<Prose> {
        let (state, place) = (&self.state, self.state.place());
        if state.has_only_table() {
            return None;
        }
        if place.is_opening(schedule) {
            let effect = match place.by {
                _ if self.lines_after(Seek::Next).is_some() => "show the next line".into(),
                By::Stage if schedule.stages() < schedule.cell_count() => {
                    format!("fill a {}", schedule.stage_name().to_lowercase())
                }
                By::Stage | By::Cell | By::Write => "fill a cell".into(),
            };
            return Some(format!("Press *Next* to {effect}.").into());
        }
        let opens_full = state.tab == Tab::Series && place.cell.is_some();
        let has_room = !state.frame.is_embedded && !state.frame.is_presenting;
        let is_full = place.is_plain_table() && place.step == schedule.cell_count();
        (opens_full && is_full && has_room && place.aside.is_none())
            .then(|| "Press *Play* to watch the table fill.".into())
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{open, screen};

    fn prompt(link: &str) -> Option<String> {
        let session = open(link);
        session.start_prompt(screen(&session).problem.schedule()).map(|prompt| prompt.plain())
    }

    #[test]
    fn the_first_screen_says_what_to_press() {
        assert_eq!(prompt("#/game").unwrap(), "Press Next to fill a diagonal.");
        assert_eq!(prompt("#/game?by=cell").unwrap(), "Press Next to fill a cell.");
        assert_eq!(prompt("#/series").unwrap(), "Press Play to watch the table fill.");
        assert_eq!([prompt("#/game?step=end"), prompt("#/series?embed=1")], [None, None]);
    }
}
