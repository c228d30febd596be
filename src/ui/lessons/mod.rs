//! Guided lessons: taking one, choosing one and making one.

pub mod controls;
mod editor;
mod form;
mod grading;
pub mod homework;
mod shelf;
pub mod talk;
mod words;

use yew::prelude::*;

pub use editor::{AddScreen, Desk};
pub use shelf::{Lessons, Page};

use app::lessons::{Move, Walk};

/// The lesson that is open.
pub struct Guiding<'a> {
    pub walk: &'a Walk,
    pub moved: &'a Callback<Move>,
}

impl Guiding<'_> {
    fn on(&self, step: Move) -> Callback<MouseEvent> {
        self.moved.reform(move |_| step)
    }
}
