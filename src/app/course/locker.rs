//! What the browser keeps beside an LMS's record of one student's exercise.
//!
//! **A count of the writes.** An LMS gives each launch the record as it then was, so a tab that has
//! missed a write would put old work over new, and must stop.
//!
//! **Work that outgrows SCORM's 4,096 characters.** The LMS then holds a state that is cut short and
//! marked as such. The whole is used only beside that very state, so it reaches no other student.

use std::rc::Rc;

use super::CourseNotice;
use crate::browser::Browser;
use crate::link::Stored;
use crate::random::hash;
use crate::session::Work;

/// Ends a state that lacks some of the work.
const CUT: char = '!';

pub struct Locker {
    browser: Rc<dyn Browser>,
    /// It is hashed, so the counts on a shared computer are no list of who used it.
    writes_key: String,
    /// The count at launch, or after this tab's last write.
    writes: u64,
    overflow_key: String,
    /// Where the work is that the LMS had no room for.
    pub notice: Option<CourseNotice>,
}

impl Locker {
    pub fn new(browser: Rc<dyn Browser>, student: &str, work: Option<Work>) -> Self {
        let exercise = work.map(|work| work.exercise).unwrap_or_default();
        let writes_key = format!("writes:{:x}", hash(&format!("{student}\n{exercise}")));
        let overflow_key = format!("overflow:{student}:{exercise}");
        let writes = count(&*browser, &writes_key);
        Self { browser, writes_key, writes, overflow_key, notice: None }
    }

    pub fn is_overtaken(&self) -> bool {
        count(&*self.browser, &self.writes_key) > self.writes
    }

    pub fn count_write(&mut self) {
        self.writes = self.writes.saturating_add(1);
        self.browser.device().set(&self.writes_key, &self.writes.to_string());
    }

    /// The work that the LMS's `line` stands for.
    pub fn restore(&mut self, line: &str) -> Stored {
        let Some(cut) = line.strip_suffix(CUT) else { return Stored::from_line(line) };
        let kept = self.browser.device().get(&self.overflow_key).unwrap_or_default();
        let (line, notice) = match kept.split_once('\n') {
            Some((cut_to, whole)) if cut_to == cut => (whole, CourseNotice::OnlyInBrowser),
            _ => (cut, CourseNotice::InOtherBrowser),
        };
        self.notice = Some(notice);
        Stored::from_line(line)
    }

    /// Keeps what the LMS has no room for, and gives the line for the LMS.
    pub fn store(&mut self, work: &Work) -> String {
        let (line, device) = (work.state.to_line(), self.browser.device());
        if work.whole_state == work.state {
            if self.notice.take().is_some() {
                device.remove(&self.overflow_key);
            }
            return line;
        }
        let both = format!("{line}\n{}", work.whole_state.to_line());
        device.set(&self.overflow_key, &both);
        let is_kept = device.get(&self.overflow_key) == Some(both);
        self.notice =
            Some(if is_kept { CourseNotice::OnlyInBrowser } else { CourseNotice::NoRoom });
        format!("{line}{CUT}")
    }
}

fn count(browser: &dyn Browser, key: &str) -> u64 {
    browser.device().get(key).and_then(|text| text.parse().ok()).unwrap_or(0)
}
