//! A lesson together with the name that links give it, and the keys of those links.

use std::rc::Rc;

use itertools::Itertools;

use super::{Lesson, markdown, unit};
use crate::link::{Query, Writer, packing, split};
use crate::read::quoted;
use crate::state::Frame;

const ROUTE: &str = "lesson";

/// A lesson with at least one stop.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedLesson {
    pub lesson: Rc<Lesson>,
    /// Its key in a link: the `id` of one that ships, or a teacher's own Markdown packed in `src`.
    key: Rc<str>,
}

/// Whether `link` asks for a lesson, and not for one screen.
pub fn is_link(link: &str) -> bool {
    let path = link.rsplit_once('#').map_or(link, |(_, fragment)| fragment).split('?').next();
    split(path.unwrap_or_default()).0.eq_ignore_ascii_case(ROUTE)
}

/// Each `Err` is a sentence for the reader.
impl NamedLesson {
    pub fn shipped(id: &str) -> Result<Self, String> {
        let Some((id, text)) = unit::LESSONS.iter().find(|(name, _)| *name == id) else {
            let ids = unit::LESSONS.iter().map(|(id, _)| id).join(", ");
            return Err(format!("There is no lesson {}. The lessons are {ids}.", quoted(id)));
        };
        Self::new(text, format!("id={id}"))
    }

    /// Every shipped lesson, in the order of teaching.
    pub fn unit() -> Vec<Self> {
        unit::LESSONS.iter().filter_map(|(id, _)| Self::shipped(id).ok()).collect()
    }

    pub fn own(text: &str) -> Result<Self, String> {
        Self::new(text, format!("src={}", packing::pack(text)))
    }

    pub(super) fn named_by(query: &Query) -> Result<Self, String> {
        match (query.text("src"), query.text("id")) {
            (Some(packed), _) => {
                let text =
                    packing::unpack_within(packed, markdown::MAX_BYTES).map_err(unreadable)?;
                Self::new(&text, format!("src={packed}"))
            }
            (None, Some(id)) => Self::shipped(id),
            (None, None) => Err("This link names no lesson. It needs an “id” or a “src”.".into()),
        }
    }

    fn new(text: &str, key: String) -> Result<Self, String> {
        let lesson = markdown::read(text).map_err(|fault| fault.to_string())?;
        if lesson.stops.is_empty() {
            return Err("This lesson has no stops yet.".into());
        }
        Ok(Self { lesson: lesson.into(), key: key.into() })
    }

    /// `None` for a teacher's own.
    pub(super) fn id(&self) -> Option<&str> {
        self.key.strip_prefix("id=")
    }

    /// Opens at the first stop, or where this reader left off.
    pub fn link(&self, frame: &Frame) -> String {
        self.link_with("", frame)
    }

    /// Opens the lesson as homework, with nothing done.
    pub fn homework_link(&self, frame: &Frame) -> String {
        self.link_with("homework=1", frame)
    }

    pub(super) fn link_with(&self, keys: &str, frame: &Frame) -> String {
        let mut shown = Writer::default();
        shown.word("present", frame.is_presenting);
        shown.word("embed", frame.is_embedded);
        shown.set("theme", frame.theme.as_slice());
        let parts = [&*self.key, keys, &shown.into_text()];
        format!("#/{ROUTE}?{}", parts.iter().filter(|part| !part.is_empty()).join("&"))
    }
}

fn unreadable(fault: packing::UnpackFault) -> String {
    let cause = match fault {
        packing::UnpackFault::Damaged => "is damaged. The link may have been cut short".into(),
        packing::UnpackFault::Newer => "needs a newer DP Stepper".into(),
        packing::UnpackFault::TooLong => {
            format!("passes the limit of {} KB. Split it in two", markdown::MAX_BYTES / 1024)
        }
    };
    format!("The lesson in this link {cause}.")
}

/// A stop's own frame, shown as its `whole` lesson is.
pub fn framed(own: &Frame, whole: &Frame) -> Frame {
    Frame {
        is_presenting: whole.is_presenting,
        is_embedded: whole.is_embedded,
        theme: whole.theme,
        ..own.clone()
    }
}
