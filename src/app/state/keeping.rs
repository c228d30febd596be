//! What a reader has put effort into, and how to tell that it is gone.

use super::{State, Tab};
use crate::tasks::write::Level;
use crate::tasks::{Draft, Task};

/// A kind of work that one tab holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    /// The answers given in Practice.
    Answers,
    /// The moves made by hand in the challenge.
    Moves,
    /// The games decided by hand in the simulated match.
    Games,
    /// An input that is too long to type again.
    Input,
    /// What was written, chosen or pasted for one of Practice's other tasks.
    Draft(Task),
}

/// What Undo asks about an input. Each method looks at its own tab of an `earlier` state.
pub trait KeepsInput {
    /// The words after "Bring back".
    fn input_name(&self) -> &'static str;

    /// Whether the table is the same, so that answers carry over.
    fn has_table_of(&self, earlier: &State) -> bool;

    /// Whether so much of the input is still here that the rest is easily typed.
    fn has_most_input_of(&self, earlier: &State) -> bool;

    /// Goes back to the earlier input.
    fn take_input(&mut self, earlier: &State);
}

/// In each method, both states have the same tab open.
impl Work {
    pub const ALL: [Self; 7] = [
        Self::Answers,
        Self::Moves,
        Self::Games,
        Self::Input,
        Self::Draft(Task::Write),
        Self::Draft(Task::Order),
        Self::Draft(Task::Check),
    ];

    pub fn name(self, state: &State) -> &'static str {
        match self {
            Self::Answers => "my answers",
            Self::Moves => "my moves",
            Self::Games => "my games",
            Self::Input => state.setup().input_name(),
            Self::Draft(task) => task.work_name(),
        }
    }

    /// Whether `state` holds any work of this kind that an earlier piece would replace.
    pub fn is_begun(self, state: &State) -> bool {
        match self {
            Self::Answers => state.place().drafts.fill.has_answers(),
            Self::Moves => state.tab == Tab::Game && !state.game.by_hand.is_empty(),
            Self::Games => state.tab == Tab::Series && !state.series.by_hand.is_empty(),
            Self::Input => true,
            Self::Draft(task) => state.place().drafts.of(task).is_begun(),
        }
    }

    /// Whether work done in `earlier` would make sense in `now`.
    pub fn fits(self, earlier: &State, now: &State) -> bool {
        match self {
            Self::Answers => {
                now.setup().has_table_of(earlier) && now.place().ask == earlier.place().ask
            }
            Self::Moves => now.game.has_start_of(&earlier.game),
            Self::Games => now.series.has_start_of(&earlier.series),
            Self::Input => now.setup().has_table_of(earlier),
            Self::Draft(Task::Write) if level(now) != level(earlier) => false,
            Self::Draft(_) => now.source() == earlier.source(),
        }
    }

    /// Whether `earlier` held some that `now` does not.
    pub fn is_lost(self, earlier: &State, now: &State) -> bool {
        let is_held = || match self {
            Self::Answers => {
                self.fits(earlier, now)
                    && now.place().drafts.fill.follows_from(&earlier.place().drafts.fill)
            }
            Self::Moves => self.fits(earlier, now) && now.game.has_play_of(&earlier.game),
            Self::Games => self.fits(earlier, now) && now.series.has_play_of(&earlier.series),
            Self::Input => now.setup().has_most_input_of(earlier),
            Self::Draft(task) => now.place().drafts.holds(task, &earlier.place().drafts),
        };
        self.is_begun(earlier) && !is_held()
    }

    /// Copies the work from `earlier`, whose input `now` must have.
    pub fn take_up(self, earlier: &State, now: &mut State) {
        match self {
            Self::Answers => {
                let place = now.place_mut();
                place.ask.clone_from(&earlier.place().ask);
                place.drafts.fill.clone_from(&earlier.place().drafts.fill);
            }
            Self::Moves => now.game.take_play(&earlier.game),
            Self::Games => now.series.take_play(&earlier.series),
            Self::Input => {}
            Self::Draft(task) => {
                let set = level(now);
                now.place_mut().drafts.take(task, &earlier.place().drafts);
                // Work that comes back never makes the task easier, nor changes a locked one.
                if set == Level::Answers || now.frame.is_locked {
                    now.place_mut().drafts.write.set_level(set);
                }
            }
        }
    }
}

fn level(state: &State) -> Level {
    state.place().drafts.write.level
}
