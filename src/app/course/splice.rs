//! The exchange with a page that may be a SPLICE host.
//!
//! Only the host knows who the student is. Work that the browser had kept is merely *borrowed*
//! until the host replies, and a host that has replied is the only keeper from then on.
//!
//! Runestone replies with an undefined state both for a new student and when its server fails. A
//! report would replace whatever it holds, so none is sent until a later reply, or the student,
//! says which it was.

use super::ledger::Ledger;
use super::{Activity, Notice};
use crate::lessons::set::Student;
use crate::link::Stored;
use crate::session::Work;

/// How long a score that builds on borrowed work waits for the host's reply.
const PATIENCE_MS: u32 = 5_000;

/// How often an unsure host is asked again unprompted, each time after twice the wait.
const MOST_REASKS: u32 = 4;

/// What a host says that it holds.
#[derive(Clone)]
pub enum Holding {
    Nothing,
    Work(Stored),
    Unknown,
}

pub trait Host {
    fn ask_for_state(&mut self);
    fn report_score(&mut self, work: &Work);
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Unasked,
    Waiting,
    /// Probably an ordinary page, though a reply still counts.
    Silent,
    /// It has replied with [`Holding::Unknown`].
    Unsure,
    Replied,
}

pub struct Exchange<H> {
    host: H,
    ledger: Ledger,
    phase: Phase,
    /// While the work on screen is borrowed, the link that the host gave this frame.
    borrowed_over: Option<String>,
    last_reported: Option<Work>,
    /// Whether there is work that the host could not yet be told of.
    is_report_owed: bool,
    reasks: u32,
    was_overruled: bool,
}

impl<H: Host> Exchange<H> {
    /// `first_link` is the one that the host gave this frame. `is_kept` says whether `activity` came
    /// from the browser's storage instead.
    pub fn open(host: H, activity: &dyn Activity, first_link: &str, is_kept: bool) -> Self {
        let is_borrowed = is_kept || activity.has_progress();
        let mut exchange = Self {
            host,
            ledger: Ledger::default(),
            phase: Phase::Unasked,
            borrowed_over: is_borrowed.then(|| first_link.into()),
            last_reported: None,
            is_report_owed: false,
            reasks: 0,
            was_overruled: false,
        };
        exchange.see(activity.coursework());
        exchange
    }

    /// Whether the host keeps the work, so that the browser must not.
    pub fn has_replied(&self) -> bool {
        self.phase == Phase::Replied
    }

    /// Whether the page around the frame has shown itself to be a course.
    pub fn has_heard(&self) -> bool {
        matches!(self.phase, Phase::Unsure | Phase::Replied)
    }

    /// How long to wait before [`Self::wake`], if it is needed.
    pub fn delay_ms(&self) -> Option<u32> {
        if self.phase == Phase::Unsure && self.reasks < MOST_REASKS {
            return Some(1_000 << self.reasks);
        }
        self.is_holding_back().then_some(PATIENCE_MS)
    }

    fn is_holding_back(&self) -> bool {
        self.phase == Phase::Waiting && self.borrowed_over.is_some()
    }

    /// Takes note of a screen that a link brought, which earns nothing.
    pub fn see(&mut self, work: Option<Work>) {
        if self.phase == Phase::Unasked && (work.is_some() || self.borrowed_over.is_some()) {
            self.phase = Phase::Waiting;
            self.host.ask_for_state();
        }
        self.ledger.see(work);
    }

    /// Reports what the student just did, if anything.
    pub fn follow(&mut self, work: Option<Work>) {
        let Some(work) = work else { return };
        if self.phase == Phase::Unsure {
            if self.ledger.enter(&work) {
                self.is_report_owed = true;
                self.host.ask_for_state();
            }
        } else if self.phase == Phase::Unasked || !(self.has_replied() || work.has_answers) {
            // A mere hint must not replace a state that the host has yet to send.
            self.see(Some(work));
        } else if self.is_holding_back() {
            self.ledger.see_first(work);
        } else if self.ledger.enter(&work) {
            self.was_overruled = false;
            self.report(work);
        }
    }

    pub fn wake(&mut self, work: Option<Work>) {
        match self.phase {
            Phase::Waiting => {
                self.phase = Phase::Silent;
                self.follow(work);
            }
            Phase::Unsure => {
                self.reasks += 1;
                self.host.ask_for_state();
            }
            Phase::Unasked | Phase::Silent | Phase::Replied => {}
        }
    }

    /// Takes the host's reply.
    pub fn hear(&mut self, student: &Student, holding: Holding, activity: &mut dyn Activity) {
        let state = match holding {
            Holding::Unknown if self.has_heard() => return,
            Holding::Unknown => {
                self.phase = Phase::Unsure;
                activity.resume(student, None);
                return self.ledger.see(activity.coursework());
            }
            Holding::Nothing => None,
            Holding::Work(state) => Some(state),
        };
        if let Some(first_link) = self.borrowed_over.take() {
            self.was_overruled = activity.has_new_answers();
            self.ledger = Ledger::default();
            self.is_report_owed = false;
            activity.start_over(&first_link);
        } else if state.is_none() && self.last_reported.is_none() {
            // Hints and code have waited for this reply, and the browser will now forget them.
            self.is_report_owed |= activity.has_progress();
        }
        activity.resume(student, state);
        self.start_reporting(activity.coursework());
    }

    /// The student says that the course holds no work of theirs, so `work` is all that there is.
    pub fn begin(&mut self, work: Option<Work>) {
        if self.phase == Phase::Unsure {
            self.is_report_owed |= self.borrowed_over.take().is_some();
            self.start_reporting(work);
        }
    }

    fn start_reporting(&mut self, work: Option<Work>) {
        self.phase = Phase::Replied;
        let Some(work) = work else { return };
        self.ledger.hold(&work);
        self.ledger.see(Some(work.clone()));
        // The host stored what it was told meanwhile, so it must hear what now stands.
        let is_outdated =
            self.last_reported.as_ref().is_some_and(|it| it.progress != work.progress);
        if std::mem::take(&mut self.is_report_owed) || is_outdated {
            self.report(work);
        }
    }

    pub fn notice(&self, work: Option<Work>) -> Option<Notice> {
        if self.phase == Phase::Unsure {
            return Some(Notice::Unsure);
        }
        if self.was_overruled {
            return Some(Notice::Overruled);
        }
        // An ordinary page holds no score to warn about.
        if self.has_replied() { self.ledger.warning(work) } else { None }
    }

    fn report(&mut self, work: Work) {
        self.host.report_score(&work);
        self.last_reported = Some(work);
    }
}
