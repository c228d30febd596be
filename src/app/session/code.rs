//! What Your code shows beside its table.

use dp::scene::Role;
use dp::{Finding, Span};

use super::{Screen, Session};
use crate::state::By;
use crate::tasks::meant;

/// The code that gave the explained cell its value. Its spans are in the editor's text.
#[derive(Clone, Debug, PartialEq)]
pub struct LineRun {
    /// The line on which `statement` starts, from 1.
    pub line: usize,
    pub statement: Span,
    /// Each with the role of its arrows. They are in order, and do not overlap.
    pub terms: Vec<(Span, Role)>,
}

impl Session {
    /// Whether the program is being run, or checked against Meant to solve.
    pub fn is_running(&self) -> bool {
        self.solving().is_some()
    }

    pub fn line_run(&self, _screen: &Screen) -> Option<LineRun> {
        None
    }

    /// The bugs that the run at hand shows, with their spans in the editor's text.
    pub fn findings(&self) -> Vec<Finding> {
        Vec::new()
    }

    /// The check against Meant to solve, once the program at hand has run.
    pub fn meant(&self) -> Option<&meant::Checking> {
        None
    }

    /// The names of the tables that could be shown, and which of them is. `None` if there is no choice.
    pub fn tables(&self) -> Option<(Vec<String>, usize)> {
        None
    }

    /// The sizes of step on offer, each with its name. Empty if there is no choice.
    pub fn step_sizes(&self) -> Vec<(By, &'static str)> {
        Vec::new()
    }
}
