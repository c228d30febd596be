//! Lessons: taking one, choosing one and making one.

pub mod controls;
mod desk;
mod editor;
mod form;
pub mod homework;
mod part;
mod shelf;
pub mod talk;
mod words;

use yew::prelude::*;

pub use desk::Desk;
pub use editor::AddScreen;
pub use shelf::Lessons;

use app::lessons::{LessonMove, Walk};
use app::page::PageEvent;
use app::session::Session;

/// The lesson that is open.
pub struct Guiding<'a> {
    pub walk: &'a Walk,
    /// It shows the open stop.
    pub session: &'a Session,
    pub send: &'a Callback<PageEvent>,
}

impl Guiding<'_> {
    fn on(&self, step: LessonMove) -> Callback<MouseEvent> {
        self.send.reform(move |_| PageEvent::Move(step))
    }
}
