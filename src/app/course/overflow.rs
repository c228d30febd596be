//! Work that outgrows SCORM's 4,096 characters.
//!
//! The LMS then holds a state that is cut short and marked as such, and the browser holds it whole.
//! The whole is used only beside the very state that it was cut to, so it reaches no other student.

use super::Notice;
use super::scorm::Lms;
use crate::link::Stored;
use crate::session::Work;

/// Ends a state that lacks some of the work.
const CUT: char = '!';

pub struct Overflow {
    /// Where the browser keeps this student's work on this exercise.
    key: String,
    pub notice: Option<Notice>,
}

impl Overflow {
    pub fn new(student: &str, work: Option<Work>) -> Self {
        let exercise = work.map(|work| work.exercise).unwrap_or_default();
        Self { key: format!("overflow:{student}:{exercise}"), notice: None }
    }

    /// The work that the LMS's `line` stands for.
    pub fn restore(&mut self, line: &str, lms: &impl Lms) -> Stored {
        let Some(cut) = line.strip_suffix(CUT) else { return Stored::from_line(line) };
        let kept = lms.kept(&self.key).unwrap_or_default();
        match kept.split_once('\n') {
            Some((cut_to, whole)) if cut_to == cut => {
                self.notice = Some(Notice::OnlyInBrowser);
                Stored::from_line(whole)
            }
            _ => {
                self.notice = Some(Notice::InOtherBrowser);
                Stored::from_line(cut)
            }
        }
    }

    /// Keeps what the LMS has no room for, and gives the line for the LMS.
    pub fn store(&mut self, work: &Work, lms: &mut impl Lms) -> String {
        let line = work.state.to_line();
        if work.whole_state == work.state {
            if self.notice.take().is_some() {
                lms.keep(&self.key, None);
            }
            return line;
        }
        let both = format!("{line}\n{}", work.whole_state.to_line());
        lms.keep(&self.key, Some(&both));
        let is_kept = lms.kept(&self.key) == Some(both);
        self.notice = Some(if is_kept { Notice::OnlyInBrowser } else { Notice::NoRoom });
        format!("{line}{CUT}")
    }
}
