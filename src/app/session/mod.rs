//! A [`State`], its solutions and what a link does not hold, with the one reducer.
//!
//! Time and fresh seeds arrive in actions. [`Session::screen`] is a pure function of the session.

mod action;
mod adjusting;
mod answering;
mod code;
mod fields;
mod opening;
mod ordering;
mod plan;
mod program;
mod reduce;
mod screen;
mod secrets;
mod settings;
mod solving;
mod stored;
mod tasks;
#[cfg(test)]
mod tests;
mod timeline;
mod typing;
mod undo;

use std::rc::Rc;

use dp::{Cell, EntryId, Span};

pub use action::{Action, Setting};
pub use fields::Fields;
use fields::Typing;
pub use plan::Withheld;
pub use screen::{Content, LineRun, PastWrite, Screen};
pub use secrets::Secrets;
use solving::{GameSolving, ProgramSolving};
pub use solving::{TracedGame, TracedProgram};
pub use stored::Work;
pub use timeline::{Seek, Timeline};
pub use undo::LostWork;

use crate::problems::program::Instance;
use crate::problems::series;
use crate::state::link::{self, Opened};
pub use crate::state::{Draw, Field};
use crate::state::{State, Tab};
use crate::tasks::check::Checked;
use crate::tasks::fill::Feedback;
use crate::tasks::meant;
use crate::tasks::write::Checking;

#[derive(Default)]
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
    /// Why the last change in the drawing was not made.
    pub refused_adjustment: Option<String>,
    /// Whether the inputs were last changed in the drawing, which keeps the reader's step.
    is_adjusting: bool,
    /// Whether the challenge shows a hint for the move at hand.
    pub shows_hint: bool,
    /// Counts changes to what the student has answered, which are all that a learning platform
    /// is told.
    pub answers_given: u64,
    /// Whether a task's text is being typed, until [`Action::Settle`].
    pub is_drafting: bool,
    /// Set by the lesson that this screen is a stop of.
    pub secrets: Secrets,
    /// Whether that lesson has taken Next for its own use, so that it does not step this screen.
    pub is_next_taken: bool,
    /// Even the largest match is solved in one go.
    pub series: Rc<series::Solution>,
    pub lost_work: LostWork,
    /// The library problem as the reader last typed or dragged it.
    hand_made: Option<Instance>,
    /// The tab on which Edit was pressed.
    edited_from: Option<Tab>,
    /// The recurrence of a program that has just been opened, for the editor to scroll to.
    pub scroll_to: Option<Span>,
    /// The run of edits to one field that is going on.
    typing: Option<Typing>,
    game_solving: GameSolving,
    program_solving: ProgramSolving,
    code_solving: ProgramSolving,
    /// Your code against Meant to solve.
    meant: Option<meant::Checking>,
    /// A write or a call to go to, once this instance has run.
    wanted_entry: Option<(Instance, EntryId)>,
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

    pub fn showing(mut state: State) -> Self {
        state.code.read_text();
        let mut session = Self { state, ..Self::default() };
        for tab in Tab::ALL {
            session.fields.show(&State { tab, ..session.state.clone() });
        }
        session.scroll_to = session.recurrence_span();
        session.solve();
        session
    }
}
