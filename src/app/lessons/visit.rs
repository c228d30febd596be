//! What a reader has done at each stop, and how a link holds it.

use itertools::Itertools;

use super::Lesson;
use crate::link::{RecordReader, packing, record};

/// Far more than a reader does in the largest lesson, and little enough to unpack at once.
const MOST_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Visit {
    /// The stop's screen as the reader left it, with their answers. `None` if it is as it opens.
    pub link: Option<String>,
    /// Where they are, if they have wandered off that screen.
    pub away: Option<String>,
    /// The position on the timeline at which the stop opens. `None` until it has been solved.
    pub start: Option<u64>,
    /// Whether the checkpoint's answer is on screen.
    pub is_revealed: bool,
    /// The checkpoint's choice that was picked last.
    pub choice: Option<usize>,
}

impl Visit {
    pub(super) fn is_begun(&self) -> bool {
        *self != Self { start: self.start, ..Self::default() }
    }
}

/// The value of a link's `seen`, a line for each visit. `None` if nothing has been done.
pub fn pack(visits: &[Visit], lesson: &Lesson) -> Option<String> {
    let line = |index: usize| {
        let Visit { link, away, start, is_revealed, choice } = &visits[index];
        let fragment = lesson.stops[index].link.fragment().to_owned();
        // No link holds a space.
        record(" ", &[&index, &fragment, link, away, start, is_revealed, choice])
    };
    let lines = visits.iter().positions(Visit::is_begun).map(line).join("\n");
    (!lines.is_empty()).then(|| packing::pack(&lines))
}

/// One visit for each stop. A stop that the teacher has moved since keeps its visit, and one whose
/// link has changed starts afresh.
pub fn unpack(packed: &str, lesson: &Lesson) -> Option<Vec<Visit>> {
    let mut visits = vec![Visit::default(); lesson.stops.len()];
    for line in packing::unpack_within(packed, MOST_BYTES).ok()?.lines() {
        let mut fields = RecordReader::new(" ", line);
        let (index, fragment): (usize, String) = (fields.read()?, fields.read()?);
        let visit = Visit {
            link: fields.read()?,
            away: fields.read()?,
            start: fields.read()?,
            is_revealed: fields.read()?,
            choice: fields.read()?,
        };
        fields.end()?;
        if let Some(index) = lesson.stop_now(index, &fragment)
            && !visits[index].is_begun()
        {
            visits[index] = visit;
        }
    }
    Some(visits)
}
