//! The one way back to lost work.
//!
//! No action needs to know that it destroys something. The reducer compares the state before
//! and after each one, and keeps the earlier state if it held work that is now gone.

use dp::text::joined;

use crate::problems::program::Instance;
use crate::state::{Frame, ProgramTab, State, Tab, WorkKind, link};

/// How many losses are kept.
const DEPTH: usize = 30;

/// It stands before the link to a program that is kept, but no longer offered.
const DISMISSED: &str = "~";

/// And this before the link to one whose input the check displaced.
const TESTED: &str = "^";

/// Which loss Undo takes.
#[derive(Clone, Copy, PartialEq)]
enum Turn {
    /// The newest of these.
    First,
    /// Undo itself dropped it. These follow, oldest first, so that undoing again reaches each loss.
    Later,
    /// The reader has turned down the offer.
    Never,
}

/// How work went, which decides how small a change counts as a loss.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    /// A program that is only revised is not lost.
    Typed,
    /// Any change to the reader's own program counts.
    Replaced,
    /// Any change counts to the inputs that the reader made by hand for a library problem.
    Discarded,
    /// The check put in an input that fails. The reader's own comes back without the old program.
    Tested,
}

/// What one action dropped.
struct Loss {
    /// The state before it, on the tab that held the work.
    state: State,
    work: Vec<WorkKind>,
    /// The part of `work` that went with its input, and so comes back with it.
    went_with_input: Vec<WorkKind>,
    turn: Turn,
    way: Way,
    /// The program with the input that the check put in.
    tested: Option<Instance>,
}

impl Loss {
    /// What `now` lacks of `earlier`, in the tab that `now` has open.
    fn between(earlier: &State, now: &State, way: Way) -> Option<Self> {
        let state = State { tab: now.tab, ..earlier.clone() };
        let (work, went_with_input) = (WorkKind::ALL.into(), Vec::new());
        let tested = now.code.to_solve().filter(|_| way == Way::Tested).cloned();
        let mut loss = Self { state, work, went_with_input, turn: Turn::First, way, tested };
        loss.work = loss.missing_from(now);
        loss.went_with_input.extend(loss.work.iter().filter(|work| !work.fits(&loss.state, now)));
        (!loss.work.is_empty()).then_some(loss)
    }

    /// The work that `now` still lacks.
    fn missing_from(&self, now: &State) -> Vec<WorkKind> {
        let is_replaced = match self.way {
            Way::Typed => false,
            Way::Replaced => {
                now.tab.has_program() && now.program_tab().replaces(self.state.program_tab())
            }
            Way::Discarded => !now.has_table_of(&self.state),
            Way::Tested => self.own_inputs(now).is_some(),
        };
        let is_missing = |work: &WorkKind| {
            work.is_lost(&self.state, now) || (*work == WorkKind::Input && is_replaced)
        };
        self.work.iter().copied().filter(is_missing).collect()
    }

    /// The program of `now` with the inputs that the check displaced, if it lacks them.
    fn own_inputs(&self, now: &State) -> Option<Instance> {
        (self.way == Way::Tested).then(|| now.code.with_inputs_of(&self.state.code))?
    }

    /// Gives up the work that a newer loss holds too.
    fn yield_to(&mut self, newer: &Self) {
        if self.state.tab != newer.state.tab {
            return;
        }
        let missing = self.missing_from(&newer.state);
        let is_only_here = |work: &WorkKind| !newer.work.contains(work) || missing.contains(work);
        self.work.retain(is_only_here);
        self.went_with_input.retain(is_only_here);
    }
}

/// Losses, oldest first.
#[derive(Default)]
pub struct LostWork(Vec<Loss>);

impl LostWork {
    /// Keeps whatever a change from `earlier` to `now` dropped.
    pub(super) fn note(&mut self, earlier: &State, now: &State, way: Way) {
        // An input that the check itself put in is no loss.
        let was_tested = |own: &Instance| {
            self.0.iter().filter_map(|it| it.tested.as_ref()).any(|it| it.has_inputs_of(own))
        };
        if way != Way::Tested || !earlier.code.to_solve().is_some_and(was_tested) {
            self.keep(Loss::between(earlier, now, way));
        }
    }

    fn keep(&mut self, loss: Option<Loss>) {
        let Some(loss) = loss else { return };
        for older in &mut self.0 {
            older.yield_to(&loss);
        }
        self.0.retain(|older| !older.work.is_empty());
        self.0.push(loss);
        if self.0.len() > DEPTH {
            self.0.remove(0);
        }
    }

    /// Gives an input that has just come back the work that was done on it.
    pub(super) fn find_again(&self, earlier: &State, now: &mut State) {
        let tab = now.tab;
        let earlier = State { tab, ..earlier.clone() };
        for loss in self.0.iter().rev().filter(|loss| loss.state.tab == tab) {
            for work in &loss.went_with_input {
                let has_come_back = work.fits(&loss.state, now) && !work.fits(&earlier, now);
                if has_come_back && !work.is_begun(now) {
                    work.take_up(&loss.state, now);
                }
            }
        }
    }

    /// The losses of the open tab that could be made good, with their indices.
    fn mendable(&self, now: &State) -> Vec<(usize, &Loss)> {
        let is_mendable = |(_, loss): &(usize, &Loss)| {
            loss.state.tab == now.tab
                && (!now.frame.is_locked || now.has_table_of(&loss.state))
                && !loss.missing_from(now).is_empty()
        };
        self.0.iter().enumerate().filter(is_mendable).collect()
    }

    /// The index of the loss that Undo would make good.
    pub(super) fn on_offer(&self, now: &State) -> Option<usize> {
        let losses = self.mendable(now);
        let in_turn = |turn| losses.iter().filter(move |(_, loss)| loss.turn == turn);
        in_turn(Turn::First).next_back().or(in_turn(Turn::Later).next()).map(|(index, _)| *index)
    }

    /// The programs that the open tab held before, newest first, each with the index of its loss.
    pub fn earlier_programs(&self, now: &State) -> Vec<(usize, &ProgramTab)> {
        let losses = self.mendable(now).into_iter().rev();
        losses
            .filter(|(_, loss)| loss.missing_from(now).contains(&WorkKind::Input))
            .map(|(index, loss)| (index, loss.state.program_tab()))
            .collect()
    }

    /// The one of those that Undo would bring back.
    pub fn offered_program(&self, now: &State) -> Option<&ProgramTab> {
        let offered = self.on_offer(now).filter(|_| now.tab.has_program())?;
        let (_, program) = self.earlier_programs(now).into_iter().find(|it| it.0 == offered)?;
        Some(program)
    }

    /// Withdraws the offers on the open tab. Their work still comes back with its input.
    pub(super) fn dismiss(&mut self, now: &State) {
        for loss in self.0.iter_mut().filter(|loss| loss.state.tab == now.tab) {
            loss.turn = Turn::Never;
        }
    }

    /// Once the reader has moved on, a few discarded numbers are no longer worth an offer.
    pub(super) fn retire_discarded(&mut self) {
        for loss in self.0.iter_mut().filter(|loss| loss.way == Way::Discarded) {
            loss.way = Way::Replaced;
        }
    }

    /// Restores the work at `index` and its input, and says whether there was any.
    pub(super) fn bring_back(&mut self, index: usize, now: &mut State) -> bool {
        if self.mendable(now).iter().all(|(other, _)| *other != index) {
            return false;
        }
        let loss = self.0.remove(index);
        let before = now.clone();
        if !now.has_table_of(&loss.state) {
            now.place_mut().seed = loss.state.place().seed;
        }
        match loss.own_inputs(now) {
            Some(instance) => now.code.take_inputs(instance),
            None => now.take_input(&loss.state),
        }
        for work in loss.work {
            work.take_up(&loss.state, now);
        }
        self.find_again(&before, now);
        let displaced = Loss::between(&before, now, Way::Replaced);
        self.keep(displaced.map(|loss| Loss { turn: Turn::Later, ..loss }));
        true
    }

    pub(super) fn offer(&self, now: &State) -> Option<String> {
        let loss = &self.0[self.on_offer(now)?];
        let name = |work: WorkKind| match work {
            WorkKind::Input if loss.own_inputs(now).is_some() => "my input",
            WorkKind::Input if loss.way == Way::Discarded => "my inputs",
            _ => work.name(&loss.state),
        };
        let names = loss.missing_from(now).into_iter().map(name);
        Some(format!("Bring back {}", joined(names, " and ")))
    }

    /// A line for each program of `tab`, or long input of one, that is kept. Oldest first.
    pub fn programs(&self, tab: Tab, now: &State) -> Vec<String> {
        let now = State { tab, ..now.clone() };
        let is_kept = |loss: &&Loss| {
            loss.state.tab == tab && loss.missing_from(&now).contains(&WorkKind::Input)
        };
        let line = |loss: &Loss| {
            let link = link::write(&State { frame: Frame::default(), ..loss.state.clone() });
            let dismissed = if loss.turn == Turn::Never { DISMISSED } else { "" };
            let tested = if loss.way == Way::Tested { TESTED } else { "" };
            format!("{dismissed}{tested}{link}")
        };
        self.0.iter().filter(is_kept).map(line).collect()
    }

    /// Keeps again a program that [`Self::programs`] gave on an earlier visit.
    pub fn offer_program(&mut self, line: &str, now: &State) {
        let turn = if line.starts_with(DISMISSED) { Turn::Never } else { Turn::First };
        let line = line.trim_start_matches(DISMISSED);
        let way = if line.starts_with(TESTED) { Way::Tested } else { Way::Replaced };
        let earlier = link::open(line.trim_start_matches(TESTED), &State::default()).state;
        let loss = Loss::between(&earlier, &State { tab: earlier.tab, ..now.clone() }, way);
        self.keep(loss.map(|loss| Loss { turn, ..loss }));
    }
}
