//! The one player. Each view lays its steps out as positions from 0 to a length.

use dp::text::grouped;
use dp::{Schedule, Trace};

use super::Session;
use crate::state::{By, View};

/// More marks than this would run together.
const MAX_MARKS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seek {
    First,
    Previous,
    Next,
    /// The full table with its first optimal move.
    FirstMove,
    Last,
    To(u64),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timeline {
    pub position: u64,
    pub length: u64,
    /// Positions at which to mark the scrubber.
    pub marks: Vec<u64>,
    /// "Diagonal 4 of 7".
    pub label: String,
}

impl Timeline {
    /// Steps that are all alike. The first is on screen from the start if `first` is 1.
    pub fn of(noun: &str, first: u64, position: u64, length: u64) -> Self {
        let marks = if length <= MAX_MARKS as u64 { (1..length).collect() } else { Vec::new() };
        let label = format!("{noun} {} of {}", grouped(position + first), grouped(length + first));
        Self { position, length, marks, label }
    }

    /// The position that `seek` leads to.
    fn target(&self, seek: Seek) -> u64 {
        match seek {
            Seek::First => 0,
            Seek::Previous => self.position.saturating_sub(1),
            Seek::Next => self.length.min(self.position + 1),
            Seek::FirstMove => self.position,
            Seek::Last => self.length,
            Seek::To(position) => self.length.min(position),
        }
    }
}

/// The part of the table view's timeline that fills the table. The optimal moves follow it.
struct FillSteps<'a> {
    order: &'a dyn Schedule,
    by: By,
}

impl FillSteps<'_> {
    fn length(&self) -> usize {
        self.position(self.order.cell_count())
    }

    /// The last position at or before `step`.
    fn position(&self, step: usize) -> usize {
        match self.by {
            By::Stage => self.order.full_stages(step),
            By::Cell => self.order.full_visits(step),
            By::Write => step,
        }
    }

    fn step(&self, position: usize) -> usize {
        match self.by {
            By::Stage => self.order.stage_start(position),
            By::Cell => self.order.visit_start(position),
            By::Write => position,
        }
    }

    /// The ends of stages, thinned out if they are many.
    fn marks(&self) -> Vec<u64> {
        let stages = self.order.stages();
        let every = stages.div_ceil(MAX_MARKS).max(1);
        let marked = (every..stages).step_by(every).chain([stages]);
        marked.map(|stage| self.position(self.order.stage_start(stage)) as u64).collect()
    }

    fn label(&self, step: usize) -> String {
        let position = self.position(step);
        let begun = if self.step(position) < step { position + 1 } else { position };
        let noun = self.by.title(self.order);
        let less = if self.by == By::Stage { 1 - self.order.first_stage_number() } else { 0 };
        let Some(number) = begun.checked_sub(less) else { return "Empty".into() };
        format!("{noun} {} of {}", grouped(number), grouped(self.length() - less))
    }

    fn timeline(&self, step: usize, moves: usize, move_count: usize) -> Timeline {
        Timeline {
            position: (self.position(step) + moves) as u64,
            length: (self.length() + move_count) as u64,
            marks: self.marks(),
            label: match moves {
                0 => self.label(step),
                _ => format!("Move {} of {}", grouped(moves), grouped(move_count)),
            },
        }
    }
}

impl Session {
    /// `None` where there is nothing to step: in most of Practice, while solving, and past a view's size.
    pub fn timeline(&self) -> Option<Timeline> {
        let (problem, place) = (self.problem()?, self.state.place());
        if let Some(filling) = self.filling() {
            return Some(Timeline::of("Cell", 0, filling.step as u64, filling.fill.steps() as u64));
        }
        if self.state.unmet_need(place.view).is_some() {
            return None;
        }
        match place.view {
            View::Table => {
                let fill = FillSteps { order: problem.schedule(), by: place.by };
                let trace = self.program_trace();
                let moves_within = |steps| trace.map_or(steps, |trace| trace.moves_within(steps));
                let all = moves_within(self.state.setup().move_count());
                Some(fill.timeline(place.step, moves_within(place.moves), all))
            }
            View::Recursion => {
                let last = self.call_tree()?.size() - 1;
                Some(Timeline::of("Call", 1, place.later_calls.min(last), last))
            }
            View::Challenge => {
                let game = &self.state.game;
                let (played, turns) = (game.challenge.played.len(), game.turns());
                Some(Timeline::of("Turn", 0, played as u64, turns as u64))
            }
            // It runs to the game that will end this match, and has no marks to give that away.
            View::Simulate => Some(Timeline {
                position: self.state.series.games.len() as u64,
                length: self.state.series.whole_match().len() as u64,
                marks: Vec::new(),
                label: format!("Game {}", grouped(self.state.series.games.len())),
            }),
            // The table of a written recurrence.
            View::Practice => {
                let last = self.verdict()?.steps().checked_sub(1)? as u64;
                Some(Timeline::of("Cell", 1, last.min(place.drafts.write.step? as u64), last))
            }
        }
    }

    /// A place counts every step of it, as links do, but the player stops only at its moves.
    fn program_trace(&self) -> Option<&Trace> {
        self.program().filter(|_| self.state.tab.has_program())?.trace.as_deref()
    }

    /// The sizes of step on offer, each with its name. Empty if there is no choice.
    pub fn step_sizes(&self) -> Vec<(By, &'static str)> {
        let (set_up, problem) = (self.state.setup().schedule(), self.problem());
        let Some(order) = set_up.as_deref().or(problem.as_ref().map(|it| it.schedule())) else {
            return Vec::new();
        };
        let sizes = match &self.state.program_tab().entered {
            Some(table) if self.state.has_only_table() => &table.steps[..],
            _ if order.stages() > 1 && order.stages() == order.cell_count() => &[],
            _ => &[By::Stage, By::Cell],
        };
        if sizes.len() < 2 || self.state.place().view != View::Table || self.filling().is_some() {
            return Vec::new();
        }
        sizes.iter().map(|by| (*by, by.title(order))).collect()
    }

    /// Whether the player can go any further that way.
    pub fn can_seek(&self, seek: Seek) -> bool {
        if self.is_leading_class() {
            return self.can_lead_class(seek);
        }
        if self.lines_after(seek).is_some() {
            return true;
        }
        let Some(Timeline { position, length, .. }) = self.timeline() else { return false };
        let place = self.state.place();
        let is_table = place.view == View::Table && self.filling().is_none();
        match seek {
            Seek::First | Seek::Previous => position > 0 || (is_table && place.step > 0),
            Seek::Next | Seek::Last => position < length,
            Seek::FirstMove => {
                let first = self.program_trace().map_or(1, |trace| trace.steps_of(1));
                is_table && self.state.setup().move_count() > 0 && place.moves != first
            }
            Seek::To(_) => true,
        }
    }

    pub(super) fn seek(&mut self, seek: Seek) {
        if self.is_waiting() {
            self.waiting_seeks.push(seek);
            return;
        }
        if self.is_leading_class() {
            self.lead_class(seek);
            return;
        }
        if let Some(lines) = self.lines_after(seek) {
            self.state.place_mut().revealed_lines = Some(lines);
            return;
        }
        let Some(timeline) = self.timeline() else { return };
        if matches!(seek, Seek::Next | Seek::FirstMove) && !self.can_seek(seek) {
            return;
        }
        let target = timeline.target(seek);
        let (step, is_filling) = (target as usize, self.filling().is_some());
        let place = self.state.place_mut();
        match (place.view, &mut place.trial) {
            (View::Table, Some(trial)) if is_filling => trial.step = step,
            (View::Table, _) => self.seek_in_table(seek, &timeline),
            (View::Recursion, _) if target == timeline.length => place.later_calls = u64::MAX,
            (View::Recursion, _) => place.later_calls = target,
            (View::Challenge, _) => self.state.game.seek_turn(step),
            (View::Simulate, _) => {
                place.cell = None;
                self.state.series.show_games(step);
            }
            (View::Practice, _) if is_filling => place.drafts.order.step = Some(step),
            (View::Practice, _) => place.drafts.write.step = Some(step),
        }
        self.shows_hint = false;
    }

    fn seek_in_table(&mut self, seek: Seek, timeline: &Timeline) {
        let Some(problem) = self.problem() else { return };
        let asks_first = self.state.frame.asks_first;
        let last_cell = self.state.last_cell();
        let place = self.state.place_mut();
        let fill = FillSteps { order: problem.schedule(), by: place.by };

        let was_asking = std::mem::take(&mut place.is_asking);
        let is_between_stops = fill.step(fill.position(place.step)) < place.step;
        place.cell = if seek == Seek::Last { last_cell } else { None };
        let target = match seek {
            // There is nothing to work out about a base case.
            Seek::Next if asks_first && !was_asking && place.step >= fill.order.base_count() => {
                place.is_asking = true;
                return;
            }
            Seek::Previous if was_asking || is_between_stops => timeline.position as usize,
            Seek::FirstMove => fill.length() + 1,
            _ => timeline.target(seek) as usize,
        };
        place.step = fill.step(target.min(fill.length()));
        let moves = target.saturating_sub(fill.length());
        let steps = self.program_trace().map_or(moves, |trace| trace.steps_of(moves));
        self.state.place_mut().moves = steps;
    }
}
