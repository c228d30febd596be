//! What a drawing lights on one screen: a cell's part of the problem, and the solution that it holds.

use std::collections::BTreeSet;

use dp::scene::{Board, Filled, Held, Role, term_role};
use dp::{Cell, Key, Step, Table};

use super::super::Solution;
use super::look::Look;
use super::named::Reach;
use super::route::{Choice, Route};

/// The colour of a solution that belongs to no one option.
pub const SOLUTION: Role = Role::Ahead;

pub struct Spotlight<'a> {
    pub solution: &'a Solution,
    pub board: &'a Board,
    /// `None` while the screen is about the whole problem.
    pub cell: Option<Cell>,
    pub key: Option<Key>,
    pub route: Option<Route<'a>>,
    /// The place of the choice that is being explained. At a traceback's end, all are alike.
    loud: Option<usize>,
    pub role: Role,
}

impl Solution {
    pub fn spotlight<'a>(&'a self, board: &'a Board) -> Spotlight<'a> {
        let is_open = board.held != Held::Hidden;
        let trail = board.trail.as_ref().filter(|_| board.is_traceback);
        let is_opening =
            matches!(board.filled, Filled::Step(step) if step <= self.schedule().base_count());
        let cell = match trail {
            None if is_open => board.focus_cell(),
            None if is_opening && !board.is_question => None,
            _ => board.subproblem(self.schedule()),
        };
        let key = cell.map(|cell| self.key(cell));
        let mut light =
            Spotlight { solution: self, board, cell, key, route: None, loud: None, role: SOLUTION };
        match (trail, cell) {
            _ if !is_open => {}
            (Some(trail), _) => {
                let is_reached =
                    |place, step: &Step| place < trail.moves || self.reads(step.cell).is_empty();
                light.route = Some(Route::new(self, &trail.trace, &is_reached));
                light.loud =
                    trail.moves.checked_sub(1).filter(|_| trail.moves < trail.trace.steps.len());
            }
            (None, Some(cell)) => _ = light.follow(cell),
            (None, None) => {}
        }
        light
    }
}

impl Spotlight<'_> {
    /// A cell that is not filled has no solution yet, so a route stops short of it.
    fn follow(&mut self, cell: Cell) -> Option<()> {
        let solution = self.solution;
        let pointed = if let Held::Option(term) = self.board.held { Some(term) } else { None };
        let has_solution = |cell| self.is_filled(cell) && solution.has_solution(cell);
        let trace = solution.choices_from(cell, pointed, &has_solution)?;
        let is_shown =
            |place, step: &Step| (place == 0 && pointed.is_some()) || has_solution(step.cell);
        let route = Route::new(solution, &trace, &is_shown);
        let derivation = solution.derive(cell);
        if let Some(term) = trace.steps[0].term.filter(|term| *term < derivation.terms.len()) {
            self.role = term_role(&derivation, term, pointed);
        } else if !derivation.terms.is_empty() {
            self.role = Role::First;
        }
        (self.route, self.loud) = (Some(route), Some(0));
        Some(())
    }

    /// Whether the fill has just ended.
    pub fn is_over(&self) -> bool {
        let schedule = self.solution.schedule();
        let last = self.solution.telling_cell(schedule.stages() - 1);
        let is_last =
            self.cell == Some(last) || self.cell == schedule.filled_last(schedule.cell_count());
        self.board.held == Held::Best
            && self.board.filled.count() == schedule.cell_count()
            && is_last
    }

    pub fn is_filled(&self, cell: Cell) -> bool {
        self.board.filled.contains(self.solution.schedule(), cell)
    }

    pub fn choices(&self) -> &[Choice] {
        self.route.as_ref().map_or(&[], |route| &route.choices)
    }

    pub fn loud_choice(&self) -> Option<&Choice> {
        self.choices().iter().find(|choice| Some(choice.place) == self.loud)
    }

    /// For a thing that no choice takes.
    pub fn look(&self, is_within: bool) -> Look {
        match self.cell {
            None => Look::Plain,
            Some(_) if is_within => Look::Within,
            Some(_) => Look::Outside,
        }
    }

    /// For a thing that `choice` takes.
    pub fn taken_by(&self, choice: &Choice) -> Look {
        let is_loud = self.loud.is_none_or(|place| place == choice.place);
        if is_loud { Look::Loud(self.role) } else { Look::Held(self.role) }
    }

    /// For each of a row of things, before any is taken. What the loud choice is done with is passed.
    pub fn row(&self, reach: Reach, count: usize) -> Vec<Look> {
        let mut looks = match self.key.as_ref().and_then(|key| reach.range(key, count)) {
            Some(range) => {
                (0..count).map(|position| self.look(range.contains(&position))).collect()
            }
            None => vec![Look::Plain; count],
        };
        let option = self.loud_choice().filter(|choice| choice.step.term.is_some());
        for position in option.iter().flat_map(|choice| choice.own(reach, count)) {
            looks[position] = Look::Passed(self.role);
        }
        looks
    }

    /// The keys of the cell and of all that it needs.
    pub fn needed(&self) -> Vec<Key> {
        let mut waiting = Vec::from_iter(self.cell);
        let mut seen = BTreeSet::from_iter(self.cell);
        while let Some(cell) = waiting.pop() {
            waiting.extend(self.solution.reads(cell).into_iter().filter(|it| seen.insert(*it)));
        }
        seen.into_iter().map(|cell| self.solution.key(cell)).collect()
    }
}
