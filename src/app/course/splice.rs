//! The exchange with a page that may be a SPLICE host.
//!
//! Only the host knows who the student is. Work that the browser had kept is merely *borrowed*
//! until the host replies, and a host that has replied is the only keeper from then on.
//!
//! Runestone replies with an undefined state both for a new student and when its server fails. A
//! report would replace whatever it holds, so none is sent until a later reply, or the student,
//! says which it was.

use std::rc::Rc;

use super::ledger::Ledger;
use super::{Activity, CourseNotice};
use crate::browser::Post::{Number, Object, Text};
use crate::browser::{Browser, Posted};
use crate::lessons::set::Student;
use crate::link::Stored;
use crate::session::Work;

/// How long a score that builds on borrowed work waits for the host's reply.
const PATIENCE_MS: u32 = 5_000;

/// How often an unsure host is asked again unprompted, each time after twice the wait.
const MOST_REASKS: u32 = 4;

/// A `SPLICE.getState.response`.
pub struct HostReply {
    message_id: String,
    user_id: Option<String>,
    holding: Holding,
}

/// What a host says that it holds.
enum Holding {
    Nothing,
    Work(Stored),
    Unknown,
}

impl HostReply {
    pub(crate) fn read(reply: &impl Posted) -> Option<Self> {
        let error = reply.field("error").filter(|error| !error.is_null());
        // Canvas keeps no state, and answers every unknown subject so.
        let code = error.as_ref().and_then(|error| error.text_of("code"));
        if code.as_deref() == Some("unsupported_subject") {
            return None;
        }
        let (user_id, state) = (reply.field("user_id").and_then(user_id), reply.field("state"));
        let holding = if error.is_some() || (state.is_none() && user_id.is_none()) {
            Holding::Unknown
        } else {
            state.and_then(stored).map_or(Holding::Nothing, Holding::Work)
        };
        Some(Self { message_id: reply.text_of("message_id")?, user_id, holding })
    }
}

/// Hosts send an id as text or as a number.
fn user_id(value: impl Posted) -> Option<String> {
    let id = value.text().or_else(|| Some(value.number()?.to_string()))?;
    (!id.trim().is_empty()).then_some(id)
}

/// Hosts send the state as an object or as its JSON. One that holds nothing of ours counts as none.
fn stored<P: Posted>(state: P) -> Option<Stored> {
    let state = match state.text() {
        Some(json) => P::from_json(&json)?,
        None => state,
    };
    let version = state.field("version").filter(|version| !version.is_null())?;
    let version = version.number().filter(|version| version.fract() == 0.0).unwrap_or(0.0);
    Some(Stored { version: version as u32, link: state.text_of("link").unwrap_or_default() })
}

/// How far the exchange has come.
#[derive(Clone, Copy, PartialEq)]
enum Contact {
    Unasked,
    Waiting,
    /// Probably an ordinary page, though a reply still counts.
    Silent,
    /// It has replied with [`Holding::Unknown`].
    Unsure,
    Replied,
}

pub struct Exchange {
    browser: Rc<dyn Browser>,
    /// Ties the host's reply to our question.
    message_id: String,
    /// Makes each score's message id unique.
    scores_sent: u64,
    ledger: Ledger,
    contact: Contact,
    /// While the work on screen is borrowed, the link that the host gave this frame.
    borrowed_over: Option<String>,
    last_reported: Option<Work>,
    /// Whether there is work that the host could not yet be told of.
    is_report_owed: bool,
    reasks: u32,
    was_overruled: bool,
}

impl Exchange {
    /// `first_link` is the one that the host gave this frame. `is_kept` says whether `activity` came
    /// from the browser's storage instead.
    pub fn open(
        browser: &Rc<dyn Browser>,
        activity: &Activity,
        first_link: &str,
        is_kept: bool,
    ) -> Self {
        let is_borrowed = is_kept || activity.has_progress();
        let mut exchange = Self {
            browser: browser.clone(),
            message_id: format!("dp-stepper-{}", browser.entropy()),
            scores_sent: 0,
            ledger: Ledger::default(),
            contact: Contact::Unasked,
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
        self.contact == Contact::Replied
    }

    /// Whether the page around the frame has shown itself to be a course.
    pub fn has_heard(&self) -> bool {
        matches!(self.contact, Contact::Unsure | Contact::Replied)
    }

    /// How long to wait before [`Self::wake`], if it is needed.
    pub fn delay_ms(&self) -> Option<u32> {
        if self.contact == Contact::Unsure && self.reasks < MOST_REASKS {
            return Some(1_000 << self.reasks);
        }
        self.is_holding_back().then_some(PATIENCE_MS)
    }

    fn is_holding_back(&self) -> bool {
        self.contact == Contact::Waiting && self.borrowed_over.is_some()
    }

    /// Takes note of a screen that a link brought, which earns nothing.
    pub fn see(&mut self, work: Option<Work>) {
        if self.contact == Contact::Unasked && (work.is_some() || self.borrowed_over.is_some()) {
            self.contact = Contact::Waiting;
            self.ask_for_state();
        }
        self.ledger.see(work);
    }

    /// Reports what the student just did, if anything.
    pub fn follow(&mut self, work: Option<Work>) {
        let Some(work) = work else { return };
        if self.contact == Contact::Unsure {
            if self.ledger.enter(&work) {
                self.is_report_owed = true;
                self.ask_for_state();
            }
        } else if self.contact == Contact::Unasked || !(self.has_replied() || work.has_answers) {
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
        match self.contact {
            Contact::Waiting => {
                self.contact = Contact::Silent;
                self.follow(work);
            }
            Contact::Unsure => {
                self.reasks += 1;
                self.ask_for_state();
            }
            Contact::Unasked | Contact::Silent | Contact::Replied => {}
        }
    }

    pub fn awaits(&self, reply: &HostReply) -> bool {
        reply.message_id == self.message_id
    }

    pub fn hear(&mut self, reply: HostReply, activity: &mut Activity) {
        let is_alias = reply.user_id.is_none();
        let id = reply.user_id.unwrap_or_else(|| self.browser.entropy().to_string());
        let student = &Student { id, is_alias, ..Student::default() };
        let state = match reply.holding {
            Holding::Unknown if self.has_heard() => return,
            Holding::Unknown => {
                self.contact = Contact::Unsure;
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
        if self.contact == Contact::Unsure {
            self.is_report_owed |= self.borrowed_over.take().is_some();
            self.start_reporting(work);
        }
    }

    fn start_reporting(&mut self, work: Option<Work>) {
        self.contact = Contact::Replied;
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

    pub fn notice(&self, work: Option<Work>) -> Option<CourseNotice> {
        if self.contact == Contact::Unsure {
            return Some(CourseNotice::Unsure);
        }
        if self.was_overruled {
            return Some(CourseNotice::Overruled);
        }
        // An ordinary page holds no score to warn about.
        if self.has_replied() { self.ledger.warning(work) } else { None }
    }

    fn ask_for_state(&self) {
        self.browser.tell("SPLICE.getState", &[("message_id", Text(self.message_id.clone()))]);
    }

    fn report(&mut self, work: Work) {
        self.scores_sent += 1;
        let Stored { version, link } = work.whole_state.clone();
        let report = [
            ("message_id", Text(format!("{}-{}", self.message_id, self.scores_sent))),
            ("score", Number(work.score)),
            ("state", Object(vec![("version", Number(version.into())), ("link", Text(link))])),
        ];
        self.browser.tell("SPLICE.reportScoreAndState", &report);
        self.last_reported = Some(work);
    }
}
