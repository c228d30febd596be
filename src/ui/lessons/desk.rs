//! The draft, and all that is needed to work on it.

use app::lessons::{Edit, LessonDraft, Stop};
use app::page::{Destination, Overlay, PageEvent};
use yew::prelude::*;

use crate::ui::Same;

#[derive(Clone, PartialEq)]
pub struct Desk {
    pub draft: Same<LessonDraft>,
    /// Whether the browser will still have the draft once the page is closed.
    pub is_kept: bool,
    /// The screen behind the dialog, as a stop.
    pub screen: Stop,
    pub edit: Callback<Edit>,
    pub send: Callback<PageEvent>,
}

impl Desk {
    pub(super) fn stop_count(&self) -> usize {
        self.draft.lesson().map_or(0, |lesson| lesson.stops.len())
    }

    pub(super) fn go(&self, destination: Destination) -> Callback<MouseEvent> {
        self.send.reform(move |_| PageEvent::Go(destination.clone()))
    }

    /// Makes an edit, and shows its outcome.
    pub(super) fn edit_in_editor(&self, edit: impl Fn() -> Edit + 'static) -> Callback<MouseEvent> {
        let edited = self.edit.clone();
        self.send.reform(move |_| {
            edited.emit(edit());
            PageEvent::Show(Some(Overlay::Editor))
        })
    }
}
