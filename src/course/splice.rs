//! The exchange with a page that may be a SPLICE host.
//!
//! Only the host knows who the student is. Work that the browser had kept is merely *borrowed*
//! until the host replies, and a host that has replied is the only keeper from then on.

use super::ledger::Ledger;
use super::{Activity, Notice};
use crate::session::{Stored, Work};

/// How long a score that builds on borrowed work waits for the host's reply.
pub const PATIENCE_MS: u32 = 5_000;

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
    Replied,
}

pub struct Exchange<H> {
    host: H,
    ledger: Ledger,
    phase: Phase,
    /// While the work on screen is borrowed, the link that the host gave this frame.
    borrowed_over: Option<String>,
    last_reported: Option<Work>,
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
            was_overruled: false,
        };
        exchange.see(activity.coursework());
        exchange
    }

    /// Whether the host keeps the work, so that the browser must not.
    pub fn has_replied(&self) -> bool {
        self.phase == Phase::Replied
    }

    /// Whether scores are held back until the reply or [`Self::stop_waiting`].
    pub fn is_holding_back(&self) -> bool {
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
        // A mere hint must not replace a state that the host has yet to send.
        if self.phase == Phase::Unasked || !(self.has_replied() || work.has_answers) {
            self.see(Some(work));
        } else if self.is_holding_back() {
            self.ledger.see_first(work);
        } else if self.ledger.enter(&work) {
            self.was_overruled = false;
            self.report(work);
        }
    }

    pub fn stop_waiting(&mut self, work: Option<Work>) {
        if self.phase == Phase::Waiting {
            self.phase = Phase::Silent;
            self.follow(work);
        }
    }

    /// Takes the host's reply. `None` means that this student has no work yet.
    pub fn hear(&mut self, student: &str, state: Option<Stored>, activity: &mut dyn Activity) {
        self.phase = Phase::Replied;
        if let Some(first_link) = self.borrowed_over.take() {
            self.was_overruled = activity.has_new_answers();
            self.ledger = Ledger::default();
            activity.start_over(&first_link);
        }
        activity.resume(student, state);
        let Some(work) = activity.coursework() else { return };
        self.ledger.hold(&work);
        self.ledger.see(Some(work.clone()));
        // The host stored what it was told meanwhile, so it must hear what now stands.
        if self.last_reported.as_ref().is_some_and(|reported| reported.progress != work.progress) {
            self.report(work);
        }
    }

    pub fn notice(&self, work: Option<Work>) -> Option<Notice> {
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
