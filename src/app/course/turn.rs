//! Which of a browser's tabs may write a student's record.
//!
//! An LMS gives each launch the record as it then was, so a tab that has fallen behind would write
//! old work over new. The browser counts the writes, and a tab that has missed one must stop.

use super::scorm::Lms;
use crate::lessons::set::deal::hash;
use crate::session::Work;

pub struct Turn {
    /// It is hashed, so a shared computer keeps no list of who used it.
    key: String,
    /// The count at launch, or after this tab's last write.
    writes: u64,
}

impl Turn {
    pub fn new(student: &str, work: Option<Work>, lms: &impl Lms) -> Self {
        let exercise = work.map(|work| work.exercise).unwrap_or_default();
        let key = format!("writes:{:x}", hash(&format!("{student}\n{exercise}")));
        Self { writes: count(&key, lms), key }
    }

    pub fn is_lost(&self, lms: &impl Lms) -> bool {
        count(&self.key, lms) > self.writes
    }

    pub fn take(&mut self, lms: &mut impl Lms) {
        self.writes = self.writes.saturating_add(1);
        lms.keep(&self.key, Some(&self.writes.to_string()));
    }
}

fn count(key: &str, lms: &impl Lms) -> u64 {
    lms.kept(key).and_then(|text| text.parse().ok()).unwrap_or(0)
}
