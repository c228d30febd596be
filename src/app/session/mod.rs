//! The app's one state and its one pure reducer: a state, its solutions, and what a link does
//! not hold.
//!
//! Time and fresh seeds arrive in actions. [`Session::screen`] is a pure function of the state.

mod action;
mod answering;
mod fields;
mod opening;
mod ordering;
mod pasting;
mod plan;
mod program;
mod reduce;
mod screen;
mod secrets;
mod settings;
mod solutions;
mod stored;
mod tasks;
#[cfg(test)]
mod tests;
mod timeline;
mod typing;
mod undo;

use std::rc::Rc;

pub use action::{Action, Setting};
pub use fields::Fields;
pub use plan::Withheld;
pub use screen::{Content, Screen, unmet_need};
pub use secrets::Secrets;
use solutions::Solutions;
pub use stored::Work;
pub use timeline::{Seek, Timeline};
use typing::Typing;
use undo::LostWork;

use crate::problems::roles::Problem;
use crate::problems::series::SolvedMatch;
use crate::state::link::{self, Opened};
pub use crate::state::{Draw, Field, SolvedGame};
use crate::state::{State, Tab};
use crate::tasks::check::Checked;
use crate::tasks::fill::Feedback;
use crate::tasks::write::{Checking, MOST_INPUTS};
use dp::Cell;

pub struct Session {
    pub state: State,
    pub fields: Fields,
    /// Why the last link was refused. They stand until the reader does something else.
    pub link_faults: Vec<String>,
    pub is_playing: bool,
    /// The reply to the last practice answer.
    pub feedback: Option<Feedback>,
    /// The cells picked so far for a practice answer that needs more.
    pub picked: Vec<Cell>,
    /// Whether the reader has chosen a cell since the input was last replaced whole.
    pub has_picked: bool,
    /// The term of the explained cell that the reader points at.
    pub pointed: Option<usize>,
    /// Whether the challenge shows a hint for the move at hand.
    pub shows_hint: bool,
    /// Counts changes to what the student has answered, which are all that a learning platform
    /// is told.
    pub answers_given: u64,
    /// Whether a task's text is being typed, until [`Action::Settle`].
    pub is_drafting: bool,
    /// Set by the guided lesson that this screen is a stop of.
    pub secrets: Secrets,
    /// Whether that state has taken Next for its own use, so that it does not step this screen.
    pub is_next_taken: bool,
    /// The run of edits to one field that is going on.
    typing: Option<Typing>,
    lost_work: LostWork,
    solutions: Solutions,
    /// Write the recurrence, for the problem on which it was last open.
    checking: Option<Checking>,
    /// The last verdict of Check my table.
    checked_table: Option<Checked>,
    /// Steps that were asked for while the table was being solved.
    waiting_seeks: Vec<Seek>,
}

impl Session {
    /// Opens `link`, showing as much of a bad one as can be read.
    pub fn new(link: &str) -> Self {
        let Opened { state, faults } = link::open(link, &State::default());
        let mut session = Self::showing(state);
        session.link_faults.splice(..0, faults);
        session
    }

    pub fn showing(state: State) -> Self {
        let mut session = Self {
            fields: Fields::showing(&state),
            link_faults: Vec::new(),
            is_playing: false,
            feedback: None,
            picked: Vec::new(),
            has_picked: false,
            pointed: None,
            shows_hint: false,
            answers_given: 0,
            checking: None,
            checked_table: None,
            is_drafting: false,
            secrets: Secrets::default(),
            is_next_taken: false,
            typing: None,
            lost_work: LostWork::default(),
            solutions: Solutions::new(&state),
            waiting_seeks: Vec::new(),
            state,
        };
        session.solve();
        session
    }

    /// `None` while the row is being solved.
    pub fn game(&self) -> Option<&SolvedGame> {
        self.solutions.game.solved()
    }

    pub fn series(&self) -> &Rc<SolvedMatch> {
        &self.solutions.series.solved
    }

    /// The open tab's problem, once it is solved.
    pub fn problem(&self) -> Option<Rc<dyn Problem>> {
        self.solutions.of(self.state.tab).problem()
    }

    /// How far a solver is, from 0 to 1, while it needs more [`Action::Work`].
    pub fn solving(&self) -> Option<f64> {
        let progress = |tab| self.solutions.of(tab).progress();
        let checked = || Some(self.writing()?.progress()? as f64 / MOST_INPUTS as f64);
        progress(self.state.tab)
            .or_else(|| Tab::ALL.into_iter().find_map(progress))
            .or_else(checked)
    }

    /// Why the open tab's input has no solution.
    pub fn failure(&self) -> Option<String> {
        self.solutions.of(self.state.tab).failure(&self.state)
    }
}
