//! The button on the first screen.

use dp::Schedule;

use crate::session::{Action, Seek, Session};
use crate::state::{By, Tab};

impl Session {
    /// The label and the action of the button that starts the fill. `None` once that is under way.
    pub fn start_button(&self, schedule: &dyn Schedule) -> Option<(String, Action)> {
        let (state, place) = (&self.state, self.state.place());
        if state.has_only_table() {
            return None;
        }
        if place.is_opening(schedule) {
            let label = match place.by {
                _ if self.lines_after(Seek::Next).is_some() => "Show the next line".into(),
                By::Stage if schedule.stages() < schedule.cell_count() => {
                    format!("Fill the next {}", schedule.stage_name().to_lowercase())
                }
                By::Stage | By::Cell | By::Write => "Fill the next cell".into(),
            };
            return Some((label, Action::Seek(Seek::Next)));
        }
        let opens_full = state.tab == Tab::Series && place.cell.is_some();
        let has_room = !state.frame.is_embedded && !state.frame.is_presenting;
        let is_full = place.is_plain_table() && place.step == schedule.cell_count();
        (opens_full && is_full && has_room && place.aside.is_none())
            .then(|| ("Watch the table fill".into(), Action::Play(true)))
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{open, screen};

    fn label(link: &str) -> Option<String> {
        let session = open(link);
        session.start_button(screen(&session).problem.schedule()).map(|(label, _)| label)
    }

    #[test]
    fn the_first_screen_says_what_its_button_will_do() {
        assert_eq!(label("#/game").unwrap(), "Fill the next diagonal");
        assert_eq!(label("#/game?by=cell").unwrap(), "Fill the next cell");
        assert_eq!(label("#/series").unwrap(), "Watch the table fill");
        assert_eq!([label("#/game?step=end"), label("#/series?embed=1")], [None, None]);
    }
}
