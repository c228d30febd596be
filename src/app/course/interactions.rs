//! Named mistakes, as the SCORM interactions that an LMS lists in its reports.
//!
//! An LMS need not keep these and no grade rests on them, so a refusal is tried again with the
//! next write but never troubles the student.

use std::collections::BTreeSet;

use dp::text::joined;

use super::lms::Lms;
use crate::session::Work;

const COUNT: &str = "cmi.interactions._count";

struct Interaction {
    id: String,
    mistake: &'static str,
    /// Its place in the LMS's list, once its id has been taken.
    index: Option<usize>,
    /// Whether the last write set every field.
    is_set: bool,
}

#[derive(Default)]
pub struct Interactions {
    /// The ids that need no new entry. An LMS's own list cannot be read back.
    known: BTreeSet<String>,
    unsent: Vec<Interaction>,
}

impl Interactions {
    /// Takes note of mistakes that the student did not just make.
    pub fn see(&mut self, work: &Work) {
        self.known.extend(work.mistakes.iter().map(|mistake| id(work, mistake)));
    }

    pub fn add(&mut self, work: &Work) {
        for mistake in work.mistakes.iter().copied() {
            let id = id(work, mistake);
            if self.known.insert(id.clone()) {
                self.unsent.push(Interaction { id, mistake, index: None, is_set: false });
            }
        }
    }

    pub fn write(&mut self, lms: &Lms) {
        for unsent in &mut self.unsent {
            let Some(index) = unsent.index.or_else(|| lms.get(COUNT)?.parse().ok()) else { return };
            if !set(lms, index, &[("id", &unsent.id)]) {
                return;
            }
            unsent.index = Some(index);
            let fields =
                [("type", "fill-in"), ("student_response", unsent.mistake), ("result", "wrong")];
            unsent.is_set = set(lms, index, &fields);
        }
    }

    /// Changes each value that may have been lost, so that Moodle will send it again.
    pub fn write_draft(&self, lms: &Lms) {
        for unsent in &self.unsent {
            let Some(index) = unsent.index else { continue };
            let (id, response) = (format!("{}-", unsent.id), format!("{} ", unsent.mistake));
            set(lms, index, &[("id", &id), ("type", "performance")]);
            set(lms, index, &[("student_response", &response), ("result", "neutral")]);
        }
    }

    /// The last write has reached the course.
    pub fn settle(&mut self) {
        self.unsent.retain(|unsent| !unsent.is_set);
    }
}

fn set(lms: &Lms, index: usize, fields: &[(&str, &str)]) -> bool {
    fields.iter().all(|(field, value)| lms.set(&format!("cmi.interactions.{index}.{field}"), value))
}

/// Such as `task2-attempt1-forgot-to-subtract`. SCORM allows no spaces.
fn id(work: &Work, mistake: &str) -> String {
    let words = mistake.split(|letter: char| !letter.is_ascii_alphanumeric());
    format!("{}-{}", work.part, joined(words.filter(|word| !word.is_empty()), "-").to_lowercase())
}
