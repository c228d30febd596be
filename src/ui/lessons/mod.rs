//! Lessons: taking one, choosing one and making one.

pub mod controls;
pub mod editor;
mod form;
pub mod homework;
mod part;
pub mod shelf;
pub mod talk;
mod words;

use app::lessons::{Edit, LessonDraft, LessonMove, Stop};
use app::page::{Destination, Overlay, PageEvent};
use yew::prelude::*;

use super::{Same, dispatch};

/// The draft, and all that is needed to work on it.
#[derive(Clone, PartialEq, Properties)]
pub struct Desk {
    pub draft: Same<LessonDraft>,
    /// Whether the browser will still have the draft once the page is closed.
    pub is_kept: bool,
    /// The screen behind the dialog, as a stop.
    pub screen: Stop,
}

fn make(step: LessonMove) -> Callback<MouseEvent> {
    dispatch::page().reform(move |_| PageEvent::Move(step))
}

fn go(destination: Destination) -> Callback<MouseEvent> {
    dispatch::page().reform(move |_| PageEvent::Go(destination.clone()))
}

fn edit<T: 'static>(edit: impl Fn(T) -> Edit + 'static) -> Callback<T> {
    dispatch::page().reform(move |value| PageEvent::Edit(edit(value)))
}

/// Makes an edit, and shows its outcome.
fn edit_in_editor(edit: impl Fn() -> Edit + 'static) -> Callback<MouseEvent> {
    dispatch::page().reform(move |_| {
        dispatch::page().emit(PageEvent::Edit(edit()));
        PageEvent::Show(Some(Overlay::Editor))
    })
}
