//! The part of a state that is one reader's own, and how to tell that it is gone.

use super::{ProgramTab, State, Tab, View, link};
use crate::problems::game::challenge::Challenge;
use crate::tasks::Task;
use crate::tasks::write::Level;

/// Up to this many numbers are easily typed again.
const FEW_NUMBERS: usize = 20;

/// A kind of work that one tab holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorkKind {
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

/// In each method, both states have the same tab open.
impl WorkKind {
    pub const ALL: [Self; 7] = [
        Self::Answers,
        Self::Moves,
        Self::Games,
        Self::Input,
        Self::Draft(Task::Write),
        Self::Draft(Task::Order),
        Self::Draft(Task::Check),
    ];

    /// The words after "Bring back".
    pub fn name(self, state: &State) -> &'static str {
        match self {
            Self::Answers => "my answers",
            Self::Moves => "my moves",
            Self::Games => "my games",
            Self::Input if state.tab == Tab::Game => "the long row",
            Self::Input if state.program_tab().is_edited() => "my program",
            Self::Input => "the long input",
            Self::Draft(task) => task.work_name(),
        }
    }

    /// Whether `state` holds any work of this kind that an earlier piece would replace.
    pub fn is_begun(self, state: &State) -> bool {
        match self {
            Self::Answers => state.place().drafts.has_answers(Task::Fill),
            Self::Moves => state.tab == Tab::Game && !state.game.by_hand.is_empty(),
            Self::Games => state.tab == Tab::Series && !state.series.by_hand.is_empty(),
            // Any match takes only a few keys to type.
            Self::Input => state.tab != Tab::Series,
            Self::Draft(task) => state.place().drafts.has_work(task),
        }
    }

    /// Whether work done in `earlier` would make sense in `now`.
    pub fn fits(self, earlier: &State, now: &State) -> bool {
        match self {
            Self::Answers => now.has_table_of(earlier) && now.place().ask == earlier.place().ask,
            Self::Moves => {
                let (old, new) = (&earlier.game.challenge, &now.game.challenge);
                now.game.nums == earlier.game.nums
                    && (new.opponent, new.side) == (old.opponent, old.side)
            }
            Self::Games => {
                let (old, new) = (earlier.series.setting, now.series.setting);
                (new.n, new.score) == (old.n, old.score)
            }
            Self::Input => now.has_table_of(earlier),
            Self::Draft(Task::Write) if level(now) != level(earlier) => false,
            Self::Draft(_) => now.source() == earlier.source(),
        }
    }

    /// Whether `earlier` held some that `now` does not.
    pub fn is_lost(self, earlier: &State, now: &State) -> bool {
        let (old, new) = (&earlier.place().drafts, &now.place().drafts);
        let is_held = || match self {
            Self::Answers | Self::Moves | Self::Games if !self.fits(earlier, now) => false,
            Self::Answers => new.fill.follows_from(&old.fill),
            Self::Moves => now.game.by_hand.starts_with(&earlier.game.by_hand),
            Self::Games => now.series.has_games_of(&earlier.series),
            Self::Input if now.tab == Tab::Game => keeps_row(&earlier.game.nums, &now.game.nums),
            Self::Input => now.program_tab().has_most_input_of(earlier.program_tab()),
            Self::Draft(task) => new.holds(task, old),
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
            Self::Moves => {
                let shows_table = now.game.challenge.shows_table;
                now.game.challenge = Challenge { shows_table, ..earlier.game.challenge.clone() };
                now.game.by_hand.clone_from(&earlier.game.by_hand);
            }
            Self::Games => {
                now.series.by_hand.clone_from(&earlier.series.by_hand);
                now.series.show_games(earlier.series.games.len());
            }
            Self::Input => {}
            Self::Draft(task) => {
                let set = now.place().drafts.write.as_set();
                now.place_mut().drafts.take(task, &earlier.place().drafts);
                // Work that comes back never makes the task easier, nor changes a locked one.
                let is_locked = now.frame.is_locked;
                let draft = &mut now.place_mut().drafts.write;
                if set.level == Level::Answers || is_locked {
                    draft.set_level(set.level);
                }
                draft.is_fixed = set.is_fixed;
                if set.is_fixed {
                    draft.set_language(set.language);
                }
            }
        }
    }
}

fn level(state: &State) -> Level {
    state.place().drafts.write.level
}

/// Whether so much of a row is left that the rest is easily typed. An edit in one spot keeps both ends.
fn keeps_row(old: &[i64], new: &[i64]) -> bool {
    let is_same = |(old, new): &(&i64, &i64)| old == new;
    let head = old.iter().zip(new).take_while(is_same).count();
    let tail = old.iter().rev().zip(new.iter().rev()).take_while(is_same).count();
    old.len() <= (head + tail).min(new.len()) + FEW_NUMBERS
}

impl State {
    /// Whether the open tab's table is the same as it was, so that answers carry over.
    pub(crate) fn has_table_of(&self, earlier: &Self) -> bool {
        let (old, new) = (earlier.series.setting, self.series.setting);
        match self.tab {
            Tab::Game => self.game.nums == earlier.game.nums,
            Tab::Series => (new.n, new.p) == (old.n, old.p),
            Tab::Program | Tab::Code => self.program_tab().has_table_of(earlier.program_tab()),
        }
    }

    /// Goes back to the open tab's earlier input.
    pub(crate) fn take_input(&mut self, earlier: &Self) {
        match self.tab {
            // The score may differ even on the same table.
            Tab::Series => self.series.set_match(earlier.series.setting),
            _ if self.has_table_of(earlier) => {}
            Tab::Game => self.game.start_row(earlier.game.nums.clone()),
            Tab::Code if self.source() != earlier.source() => self.code.go_back_to(&earlier.code),
            Tab::Program | Tab::Code => self.program_tab_mut().take_input(earlier.program_tab()),
        }
    }

    /// Whether any tab holds practice answers or hints.
    pub fn has_progress(&self) -> bool {
        Tab::ALL.into_iter().any(|tab| self.place_of(tab).drafts.is_begun())
    }

    pub fn has_work(&self) -> bool {
        let has_played = !self.game.by_hand.is_empty() || !self.series.by_hand.is_empty();
        self.has_progress() || has_played || !self.code.is_empty()
    }

    pub fn without_progress(&self) -> Self {
        let mut state = self.clone();
        let Self { game, series, program, code, .. } = &mut state;
        for place in [&mut game.place, &mut series.place, &mut program.place, &mut code.place] {
            place.drafts.clear();
        }
        state
    }

    /// The state as others should get it: no answers, and no moves or games but those on screen.
    pub fn for_others(&self) -> Self {
        let mut state = self.without_progress();
        let Self { game, series, code, .. } = &mut state;
        match (self.tab, self.place().view) {
            (Tab::Game, View::Challenge) => game.by_hand.truncate(game.challenge.played.len()),
            (Tab::Game, _) => game.restart_challenge(),
            (Tab::Series, View::Simulate) => series.keep_by_hand(series.games.len()),
            (Tab::Series, _) => series.restart_games(),
            (Tab::Code, _) if !code.reads_input() => code.stdin = "".into(),
            (Tab::Program | Tab::Code, _) => {}
        }
        state
    }

    /// A link for each tab that is not open, but has been.
    pub fn other_tab_links(&self) -> Vec<String> {
        let was_opened = |tab: &Tab| match tab {
            Tab::Game | Tab::Series => true,
            Tab::Program => !self.program.is_empty(),
            Tab::Code => self.code != ProgramTab::default(),
        };
        let others = Tab::ALL.into_iter().filter(|tab| *tab != self.tab).filter(was_opened);
        others.map(|tab| link::write(&Self { tab, ..self.clone() })).collect()
    }
}
