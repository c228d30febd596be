//! What happens to the page, and what the root must then do.

use crate::browser::Posted;
use crate::course::HostReply;
use crate::lessons::{Edit, LessonMove, NamedLesson};
use crate::session::{Action, Seek, Setting};
use crate::state::View;
use crate::tasks::{self, check, order, write};

pub enum PageEvent {
    Act(Action),
    Move(LessonMove),
    Edit(Edit),
    /// A key that steps. A clicker's are Page Down and Page Up.
    Key {
        seek: Seek,
        is_from_clicker: bool,
    },
    ListKeys,
    Show(Option<Overlay>),
    Go(Destination),
    /// The course's one button: Save and exit in SCORM, or This is my first visit in SPLICE.
    Confirm,
    Posted(HostRequest),
    /// The browser has moved to this whole address. Its own may have been overwritten since.
    Navigated(String),
    /// The frame was given a link, which may be the one that it has.
    Relinked,
    /// The page is on screen, perhaps back from the page cache.
    Shown,
    /// Another browser tab wrote to the device's storage.
    Stored,
    /// The device has gone dark or light.
    Restyled,
    /// The rest of the app has loaded.
    Whole,
    Due(Timer),
}

/// A message from the parent that the app understands.
pub enum HostRequest {
    Load(String),
    Step(Seek),
    GetState,
    /// The slide that holds the frame was left.
    Stop,
    Resume(HostReply),
}

impl HostRequest {
    /// `None` for anything that is not for us.
    pub fn read(message: &impl Posted) -> Option<Self> {
        if message.text().as_deref() == Some("slide:stop") {
            return Some(Self::Stop);
        }
        match message.text_of("subject")?.as_str() {
            "dp-stepper.load" => message.text_of("link").map(Self::Load),
            "dp-stepper.step" => seek(&message.field("to")?).map(Self::Step),
            "dp-stepper.getState" => Some(Self::GetState),
            "SPLICE.getState.response" => HostReply::read(message).map(Self::Resume),
            _ => None,
        }
    }
}

fn seek(to: &impl Posted) -> Option<Seek> {
    match to.text().as_deref() {
        Some("first") => Some(Seek::First),
        Some("previous") => Some(Seek::Previous),
        Some("next") => Some(Seek::Next),
        Some("last") => Some(Seek::Last),
        _ => {
            let position = to.number()?;
            (position >= 0.0 && position.fract() == 0.0).then_some(Seek::To(position as u64))
        }
    }
}

/// What is in front of the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    Share,
    /// Share, for the lesson that is being made.
    ShareDraft,
    /// Lessons, on those that ship with the app.
    Shelf,
    /// Lessons, on the teacher's own.
    Editor,
    Keys,
}

/// Each gets a history entry of its own, so that Back returns.
#[derive(Clone)]
pub enum Destination {
    Lesson(NamedLesson),
    /// The lesson that is being made, at a stop.
    Draft(usize),
    /// The open stop's screen, without its lesson.
    OutOfLesson,
}

#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub enum Timer {
    /// For the next step, while playing.
    Tick,
    /// For the next slice of solving.
    Work,
    /// For drawing what a long slice has solved.
    Draw,
    /// For the pause after typing.
    Pause,
    /// Holds back the next write of the address.
    Address,
    Course,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Redraw,
    /// Sets a timer anew to so many milliseconds, or stops it.
    Time(Timer, Option<u32>),
    FullScreen(bool),
    /// Gives the parent the keyboard, if this frame has it.
    ReturnKeys,
    /// Scrolls a stop's words back to their top.
    RewindWords,
    RewindPage,
    /// Once the page is drawn, focus goes to where the next answer is given.
    FocusQuestion,
    /// Once the page is drawn. Only the last counts.
    Reveal(Wanted),
}

/// Something that the reader just asked to see, which may lie below the fold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wanted {
    /// The explanation of the cell that they chose.
    Cell,
    /// The explanation of the step that they took.
    Step,
    /// What Practice says to an answer.
    Reply,
    /// The newest hint on a recurrence.
    Hint,
    Verdict,
    Runs,
    Aside,
    Homework,
}

impl Wanted {
    /// What the reader wants to see once `action` is done in `view`.
    pub(super) fn after(action: &Action, view: View) -> Option<Self> {
        Some(match action {
            Action::Task(tasks::Action::Write(write::Action::Hint)) => Self::Hint,
            Action::Task(
                tasks::Action::Order(order::Action::Run | order::Action::Answer(_))
                | tasks::Action::Check(check::Action::Check(_) | check::Action::Read(_)),
            ) => Self::Reply,
            // The loops' verdict comes when their fill ends.
            Action::Tick if view == View::Practice => Self::Reply,
            Action::Set(Setting::Runs(_)) => Self::Runs,
            Action::Set(Setting::Aside(Some(_))) => Self::Aside,
            Action::Pick(_) if view == View::Table => Self::Cell,
            Action::Seek(_) | Action::Play(true) if view == View::Table => Self::Step,
            Action::ShowEntry(_) | Action::ShowSmallest | Action::ShowFirstWrong => Self::Step,
            _ => return None,
        })
    }
}
