//! One launch of a SCORM 1.2 activity.
//!
//! Moodle marks values as sent before its request, sends only those that have changed since, and
//! may answer "true" for a request that was lost. So setting a value again mends nothing. Where an
//! earlier loss could matter, a *draft* that differs a little in each value is committed first, and
//! the true values then all travel in one request.

use std::rc::Rc;

use super::interactions::Interactions;
use super::ledger::Ledger;
use super::lms::Lms;
use super::locker::Locker;
use super::{Activity, CourseNotice};
use crate::browser::Browser;
use crate::lessons::set::{Sitting, Student};
use crate::session::Work;

pub const MODE: &str = "cmi.core.lesson_mode";
pub const CREDIT: &str = "cmi.core.credit";
pub const STATUS: &str = "cmi.core.lesson_status";
pub const SCORE: &str = "cmi.core.score.raw";
pub const STATE: &str = "cmi.suspend_data";
pub const STUDENT: &str = "cmi.core.student_id";

/// Values that are the same in every write. Each may also be blank.
const CONSTANTS: [(&str, &str); 3] =
    [("cmi.core.exit", "suspend"), ("cmi.core.score.min", "0"), ("cmi.core.score.max", "100")];

pub struct Attempt {
    lms: Lms,
    pub ledger: Ledger,
    interactions: Interactions,
    locker: Locker,
    /// Why nothing may be written.
    read_only: Option<CourseNotice>,
    /// What the record should hold. `None` until the student does something.
    work: Option<Work>,
    /// Whether the record was finished at launch, so that only new work may change its status.
    was_finished: bool,
    /// Moodle takes an attempt that ends without a status as completed.
    has_status: bool,
    /// The score in the last commit, out of 100.
    last_percent: Option<u32>,
    /// Writes in a row that the course may not hold.
    failures: u32,
}

impl Attempt {
    /// Starts the attempt, and resumes its work in `activity`. `None` if the LMS will not start or
    /// say what it holds: writing blind could replace a grade.
    pub fn launch(browser: &Rc<dyn Browser>, activity: &mut Activity) -> Option<Self> {
        let lms = Lms::start(browser)?;
        let (read_only, sitting) = match (lms.get(MODE)?.as_str(), lms.get(CREDIT)?.as_str()) {
            ("review", _) => (Some(CourseNotice::Review), Sitting::Review),
            ("browse", _) => (Some(CourseNotice::Preview), Sitting::Preview),
            (_, "no-credit") => (Some(CourseNotice::NoCredit), Sitting::Preview),
            _ => (None, Sitting::Marked),
        };
        let (id, status) = (lms.get(STUDENT)?, lms.get(STATUS)?);
        let (score, state) = (lms.get(SCORE)?.parse().ok(), lms.get(STATE)?);
        let mut locker = Locker::new(browser.clone(), &id, activity.coursework());
        let state = (!state.trim().is_empty()).then(|| locker.restore(state.trim()));
        activity.resume(&Student { id, sitting, is_alias: false }, state);
        let mut attempt = Self {
            lms,
            ledger: Ledger::default(),
            interactions: Interactions::default(),
            locker,
            read_only,
            work: None,
            was_finished: matches!(status.as_str(), "completed" | "passed" | "failed"),
            has_status: !matches!(status.as_str(), "" | "not attempted"),
            last_percent: None,
            failures: 0,
        };
        attempt.take_stock(activity.coursework(), score);
        attempt.write();
        Some(attempt)
    }

    /// Takes note of the `work` and the `score` that the LMS holds. The last launch may have saved
    /// answers but lost their score or status, and then they are written again.
    fn take_stock(&mut self, work: Option<Work>, score: Option<f64>) {
        self.ledger.see(work.clone());
        if let Some(work) = work {
            self.ledger.hold(&work);
            self.interactions.see(&work);
            let is_low = score.is_none_or(|score| score < f64::from(work.percent()));
            let lags = work.has_answers && (is_low || (work.is_complete && !self.was_finished));
            self.work = lags.then_some(work);
        }
        // Open edX gives a score of 0 before there is any.
        if let (None, Some(score)) = (&self.work, score.filter(|score| *score > 0.0)) {
            self.ledger.grade = Some(score.round() as u32);
        }
    }

    /// Records what the student just did, if anything.
    pub fn follow(&mut self, work: Option<Work>) {
        let Some(work) = work else { return };
        if !self.is_open() {
            return;
        }
        if self.ledger.enter(&work) {
            self.locker.count_write();
            self.interactions.add(&work);
            self.work = Some(work);
            self.write();
        } else if !work.is_being_typed {
            self.interactions.see(&work);
        }
    }

    /// How long to wait before [`Self::retry`], while the record is behind.
    pub fn retry_delay_ms(&self) -> Option<u32> {
        let is_behind = self.failures > 0 && self.is_open();
        is_behind.then(|| 1_000 << self.failures.min(4))
    }

    pub fn retry(&mut self) {
        if self.failures > 0 {
            self.write();
        }
    }

    /// Whether answers are being recorded.
    pub fn is_open(&self) -> bool {
        self.why_shut().is_none()
    }

    fn why_shut(&self) -> Option<CourseNotice> {
        let overtaken = self.locker.is_overtaken().then_some(CourseNotice::Overtaken);
        self.read_only.or(overtaken)
    }

    /// Ends the launch while the page is still there, and then says `farewell`. Brightspace keeps
    /// nothing before, and a page that is going away may not get through. If the LMS does not hold
    /// everything, the launch goes on.
    pub fn exit(&mut self, farewell: CourseNotice) {
        if !self.is_open() {
            return;
        }
        self.retry();
        if self.failures > 0 {
            return;
        }
        self.interactions.write(&self.lms);
        if self.lms.is_online() && self.lms.commit() && self.lms.finish() {
            self.read_only = Some(farewell);
        } else {
            self.failures = 1;
        }
    }

    /// The page is going away. Nothing is written after this.
    pub fn finish(&mut self) {
        let may_finish = match self.why_shut() {
            Some(CourseNotice::Closed | CourseNotice::Exited | CourseNotice::HandedIn) => return,
            // Brightspace stores all of a launch as it finishes, and nothing before.
            Some(CourseNotice::Overtaken) => self.work.is_some(),
            Some(_) => true,
            None => {
                self.retry();
                self.interactions.write(&self.lms);
                self.lms.commit();
                self.has_status
            }
        };
        if may_finish {
            self.lms.finish();
        }
        self.read_only = Some(CourseNotice::Closed);
    }

    pub fn notice(&self, work: Option<Work>) -> Option<CourseNotice> {
        if let Some(notice) = self.why_shut() {
            return Some(notice);
        }
        let fault = if self.lms.is_online() { CourseNotice::Behind } else { CourseNotice::Offline };
        let fault = (self.failures > 0).then_some(fault);
        self.ledger.warning(work).or(fault).or(self.locker.notice)
    }

    fn write(&mut self) {
        if !self.is_open() {
            return;
        }
        let state = self.work.as_ref().map(|work| self.locker.store(work));
        let percent = self.work.as_ref().filter(|work| work.has_answers).map(Work::percent);
        let is_complete = self.work.as_ref().is_some_and(|work| work.is_complete);
        let is_score_unchanged = percent.is_some() && percent == self.last_percent;

        let mut is_held = true;
        if self.failures > 0 || is_complete || is_score_unchanged {
            is_held &= self.write_draft(state.as_deref(), percent, is_complete);
        }
        for (name, value) in CONSTANTS {
            is_held &= self.lms.set(name, value);
        }
        if let Some(state) = &state {
            is_held &= self.lms.set(STATE, state);
        }
        if let Some(percent) = percent {
            is_held &= self.lms.set(SCORE, &percent.to_string());
        }
        self.interactions.write(&self.lms);
        // Only a score that is sure to travel with it may complete the attempt.
        is_held &= self.set_status(if is_complete && is_held { "completed" } else { "incomplete" });
        is_held &= self.lms.commit();

        self.last_percent = percent;
        self.failures = if is_held && self.lms.is_online() { 0 } else { self.failures + 1 };
        if self.failures == 0 {
            self.interactions.settle();
        }
    }

    /// A draft is near enough to stand: it has the same answers, and their score to within 0.01.
    fn write_draft(
        &mut self,
        state: Option<&str>,
        percent: Option<u32>,
        is_complete: bool,
    ) -> bool {
        let mut is_held = true;
        if self.failures > 0 {
            // No grade rests on these, so an LMS that refuses a blank has not failed.
            for (name, _) in CONSTANTS {
                self.lms.set(name, "");
            }
            self.interactions.write_draft(&self.lms);
        }
        if let Some(state) = state {
            is_held &= self.lms.set(STATE, &format!("{state} "));
        }
        if let Some(percent) = percent {
            let nearly = (f64::from(percent) - 0.01).abs();
            is_held &= self.lms.set(SCORE, &format!("{nearly:.2}"));
        }
        if is_complete {
            is_held &= self.set_status("incomplete");
        } else if self.failures > 0 {
            is_held &= self.set_status("browsed");
        }
        self.lms.commit() && is_held
    }

    fn set_status(&mut self, status: &str) -> bool {
        if self.was_finished && self.work.is_none() {
            return true;
        }
        let is_set = self.lms.set(STATUS, status);
        self.has_status |= is_set;
        is_set
    }
}
