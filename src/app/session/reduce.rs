//! How each action changes the session.

use dp::Cell;

use super::undo::Way;
use super::{Action, Field, Seek, Session};
use crate::problems::program::Instance;
use crate::read::TOO_MUCH_TEXT;
use crate::state::{State, Tab, View, WorkKind, link, score_text};
use crate::tasks::order::TrialFill;

impl Session {
    pub fn reduce(&mut self, action: Action) {
        // Pointing is only looking: it stops nothing, and any other action ends it.
        if let Action::Point(term) = action {
            self.pointed = term;
            return;
        }
        self.pointed = None;
        // The faults of a link stand until the reader moves on.
        if !matches!(
            action,
            Action::Work | Action::Settle | Action::Resume(_) | Action::Play(false)
        ) {
            self.link_faults.clear();
            self.scroll_to = None;
            self.refused_adjustment = None;
            self.is_adjusting &= matches!(action, Action::Adjust(_));
        }
        // Play goes on through a change of settings, and through a drag of the slider.
        self.is_playing &= matches!(
            action,
            Action::Work
                | Action::Tick
                | Action::Settle
                | Action::Set(_)
                | Action::Type(Field::Chance, _)
        );
        if !matches!(action, Action::Type(Field::Program, _) | Action::Work) {
            self.read_program();
        }
        if !continues_typing(&action) {
            self.stop_typing();
            self.solve();
        }
        if action != Action::Work {
            self.is_drafting = matches!(&action, Action::Task(it) if it.is_typing());
        }
        let before = self.state.clone();
        let is_by_hand = matches!(action, Action::Type(Field::Input(_), _) | Action::Adjust(_));
        self.apply_keeping_work(action, &before);
        if is_by_hand && self.state.program.instance != before.program.instance {
            self.hand_made.clone_from(&self.state.program.instance);
            self.lost_work.retire_discarded();
        }
        self.forget_what_is_stale(&before);
        self.solve();
    }

    /// Applies an action, and keeps a way back to any work that it drops.
    fn apply_keeping_work(&mut self, action: Action, before: &State) {
        match action {
            // Edits are compared with the start of their run, and Undo keeps what it displaces.
            _ if continues_typing(&action) => self.apply(action),
            Action::Undo | Action::BringBack(_) => self.apply(action),
            // Next shows again whatever Previous takes back.
            Action::Seek(_) => self.apply(action),
            // The work that a course replaces may be another student's.
            Action::Resume(_) => {
                self.apply(action);
                if self.state != *before {
                    self.lost_work = Default::default();
                }
            }
            _ => {
                let is_own = before.tab == Tab::Program
                    && before.program.entry().is_some()
                    && before.program.instance == self.hand_made;
                let way = match action {
                    Action::ShowSmallest | Action::ShowFirstWrong => Way::Tested,
                    Action::Draw(..) | Action::OpenProblem(_) if is_own => Way::Discarded,
                    _ => Way::Replaced,
                };
                if matches!(action, Action::OpenProblem(_)) {
                    self.lost_work.retire_discarded();
                }
                self.apply(action);
                self.lost_work.find_again(before, &mut self.state);
                self.lost_work.note(before, &self.state, way);
            }
        }
    }

    /// Replies, hints and waiting steps belong to the screen on which they came about.
    fn forget_what_is_stale(&mut self, before: &State) {
        let now = &self.state;
        let is_same_screen = now.tab == before.tab
            && now.place().view == before.place().view
            && now.place().task == before.place().task
            && [WorkKind::Answers, WorkKind::Moves, WorkKind::Games]
                .iter()
                .all(|work| work.fits(before, now));
        if !is_same_screen {
            self.forget_replies();
            self.waiting_seeks.clear();
        }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Open(link) => self.open_unless_bad(link::open(&link, &self.state)),
            Action::Load(link) => self.load_link(&link),
            Action::Resume(stored) => self.resume(&stored),
            Action::Work => self.work(),
            Action::Tab(tab) => self.open_tab(tab),
            Action::OpenProblem(entry) => self.open_instance(Instance::example(entry.definition())),
            Action::EditRecurrence => self.edit_recurrence(),
            Action::View(view) => self.state.place_mut().open_view(view),
            Action::OpenTask(task) => self.state.place_mut().task = task,
            Action::Task(action) => self.act_on_task(action),
            Action::Try(order) => {
                self.state.place_mut().trial = order.map(|order| TrialFill { order, step: 0 });
            }
            Action::Type(Field::Program, text) => self.type_program(text),
            Action::Type(field, text) => self.type_text(field, text),
            Action::Adjust(adjustment) => self.adjust(&adjustment),
            Action::Settle => self.settle(),
            Action::Overflow(field) => {
                self.fields.entry(field).outcome = Some(Err(TOO_MUCH_TEXT.into()));
            }
            Action::Choose(field, choice) => {
                self.fields.entry(field).chosen.choose(choice);
                self.edit(field, false);
            }
            Action::Undo => self.undo(),
            Action::BringBack(index) => self.bring_back(index),
            Action::DismissUndo => self.lost_work.dismiss(&self.state),
            Action::Example(index) => self.open_example(index),
            Action::Draw(draw, entropy) => self.draw(draw, entropy),
            Action::Seek(seek) => self.seek(seek),
            Action::Play(true) => self.play(),
            Action::Play(false) | Action::Point(_) => {}
            Action::ShowEntry(entry) => self.show_entry(entry),
            Action::ShowSmallest => self.show_smallest(),
            Action::ShowFirstWrong => self.show_first_wrong(),
            Action::Tick => self.tick(),
            Action::Select(cell) => self.walk_to(cell),
            Action::Pick(cell) => self.pick(cell),
            Action::Deselect => self.deselect(),
            Action::Detour(number) => self.state.take_detour(number),
            Action::Toggle(call) => self.state.place_mut().toggle_call(call),
            Action::Answer(answer) => self.answer(&answer),
            Action::Hint => self.hint(),
            Action::Retry => self.retry(),
            Action::Set(setting) => self.set(setting),
            Action::Take(end) => {
                self.state.game.take(end);
                self.shows_hint = false;
            }
            Action::Inspect(cell) => {
                self.state.game.inspect(cell);
                self.shows_hint = false;
            }
            Action::Win(winner) => self.state.series.win(winner),
        }
    }

    /// Plays on, or from the start if there is nothing left.
    fn play(&mut self) {
        if self.timeline().is_none() {
            return;
        }
        if !self.can_seek(Seek::Next) {
            self.seek(Seek::First);
        }
        self.is_playing = self.can_seek(Seek::Next);
    }

    fn tick(&mut self) {
        if self.is_playing {
            self.seek(if self.can_seek(Seek::Next) { Seek::Next } else { Seek::Last });
            self.is_playing = self.can_seek(Seek::Next) || self.has_cell_to_end_on();
        }
    }

    /// The last cell to be filled need not be the one that was asked about.
    fn has_cell_to_end_on(&self) -> bool {
        let (place, last_cell) = (self.state.place(), self.state.last_cell());
        place.is_plain_table() && last_cell.is_some() && place.cell != last_cell
    }

    fn has_cell(&self, cell: Cell) -> bool {
        self.problem().is_some_and(|problem| problem.schedule().contains(cell))
    }

    fn walk_to(&mut self, cell: Cell) {
        if !self.has_cell(cell) {
            return;
        }
        if self.state.place().view == View::Table {
            self.choose_score(cell);
            self.state.place_mut().is_asking = false;
        }
        self.state.select(Some(cell));
        self.has_picked = true;
    }

    fn pick(&mut self, cell: Cell) {
        if !self.has_cell(cell) {
            return;
        }
        let place = self.state.place();
        match place.view {
            View::Table | View::Challenge if place.cell == Some(cell) => self.deselect(),
            View::Practice => {
                self.walk_to(cell);
                self.answer_with_cell(cell);
            }
            _ => {
                self.choose_score(cell);
                self.walk_to(cell);
            }
        }
    }

    fn deselect(&mut self) {
        self.state.select(None);
        self.picked.clear();
    }

    /// On the lattice, choosing a node also chooses the score.
    fn choose_score(&mut self, cell: Cell) {
        let is_lattice = self.state.tab == Tab::Series
            && matches!(self.state.place().view, View::Table | View::Simulate);
        if is_lattice && !self.state.frame.is_locked {
            self.fields.entry(Field::Score).text = score_text(cell).into();
            self.fields.read(Field::Score, &mut self.state);
        }
    }
}

/// Whether a run of edits to one field goes on through this action.
fn continues_typing(action: &Action) -> bool {
    matches!(action, Action::Type(..) | Action::Choose(..) | Action::Settle | Action::Work)
}
