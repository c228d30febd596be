//! Until the rest of the app has loaded, a click that needs it waits, and the first two tabs go on.

use super::{Effect, Overlay, Page, PageEvent};
use crate::session::Action;
use crate::tasks::Task;

impl Page {
    /// Whether the reader has asked for something that is yet to load.
    pub fn is_loading(&self) -> bool {
        self.awaited.is_some()
    }

    /// The event to handle now, if there is one.
    pub(super) fn unless_awaited(&mut self, event: PageEvent) -> Option<PageEvent> {
        match event {
            PageEvent::Whole => {
                self.take_up_code(false);
                self.awaited.take().or(Some(event))
            }
            _ if needs_the_rest(&event) && !self.browser.is_whole() => {
                self.awaited = Some(event);
                self.effects.push(Effect::Redraw);
                None
            }
            PageEvent::Act(Action::Point(_)) => Some(event),
            // The reader has thought better of it.
            PageEvent::Act(_) | PageEvent::Key { .. } | PageEvent::Show(_) => {
                self.awaited = None;
                Some(event)
            }
            _ => Some(event),
        }
    }
}

/// One that is left out still works, but blocks the page until the rest has come.
fn needs_the_rest(event: &PageEvent) -> bool {
    match event {
        PageEvent::Act(Action::Tab(tab)) => tab.has_program(),
        PageEvent::Act(Action::OpenTask(task)) => matches!(task, Task::Write | Task::Check),
        PageEvent::Act(Action::OpenProblem(_) | Action::EditRecurrence) => true,
        PageEvent::Show(Some(Overlay::Shelf | Overlay::Editor)) => true,
        _ => false,
    }
}
