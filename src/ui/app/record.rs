//! Joins the app to whichever course is around it, and shows what the student must know.

use yew::prelude::*;

use super::App;
use crate::course::scorm::Attempt;
use crate::course::splice::{Exchange, PATIENCE_MS};
use crate::course::{Activity, Notice, Set};
use crate::export::package::{LESSON_META, PLATFORM_META, SCORM};
use crate::guide::Walk;
use crate::host::page;
use crate::host::parent::Parent;
use crate::host::scorm::Api;
use crate::session::{Session, Stored, Work};

pub enum Record {
    /// The app is a page of its own, or shows a lesson that is not homework.
    Nowhere,
    /// A SCORM package that could not reach its LMS.
    Unreached,
    Scorm(Box<Attempt<Api>>),
    Splice(Box<Exchange<Parent>>),
}

/// The one link that a SCORM package opens. Whatever the browser remembers may be another
/// student's.
pub fn package_link() -> Option<String> {
    (page::meta(PLATFORM_META) == SCORM).then(|| page::meta(LESSON_META))
}

impl App {
    /// Starts the record of what is on screen, which the course's own work may replace. `is_kept`
    /// says that it came from storage.
    pub(super) fn open_record(&mut self, first_link: &str, is_kept: bool) {
        let record = self.record.get_mut();
        // A package is launched once.
        if matches!(record, Record::Scorm(_) | Record::Unreached) {
            return;
        }
        let parent = self.relay.as_mut().map(|relay| relay.parent.renew());
        *record = with_activity(&mut self.walk, &mut self.session, |activity| {
            Record::open(activity, parent, first_link, is_kept)
        });
    }

    /// Takes a SPLICE host's reply.
    pub(super) fn resume(&mut self, student: &str, state: Option<Stored>) {
        let Record::Splice(exchange) = self.record.get_mut() else { return };
        with_activity(&mut self.walk, &mut self.session, |activity| {
            exchange.hear(student, state, activity);
        });
        self.address.set_stale(true);
        self.follow_up();
    }

    /// What a course would mark. In a lesson that is its whole set, never one stop.
    pub(super) fn coursework(&self) -> Option<Work> {
        if matches!(*self.record.borrow(), Record::Nowhere) {
            return None;
        }
        match &self.walk {
            Some(walk) => walk.coursework(),
            None => self.session.coursework(),
        }
    }

    /// Records what the student just did.
    pub(super) fn record_work(&mut self) {
        let work = self.coursework();
        self.record.get_mut().follow(work);
    }
}

fn with_activity<T>(
    walk: &mut Option<Walk>,
    session: &mut Session,
    then: impl FnOnce(&mut dyn Activity) -> T,
) -> T {
    match walk {
        Some(walk) => then(&mut Set { walk, session }),
        None => then(session),
    }
}

impl Record {
    fn open(
        activity: &mut dyn Activity,
        parent: Option<Parent>,
        first_link: &str,
        is_kept: bool,
    ) -> Self {
        if package_link().is_some() {
            let attempt = Api::find().and_then(|api| Attempt::launch(api, activity));
            return attempt.map_or(Self::Unreached, |attempt| Self::Scorm(attempt.into()));
        }
        match parent {
            Some(host) => Self::Splice(Exchange::open(host, activity, first_link, is_kept).into()),
            None => Self::Nowhere,
        }
    }

    /// Whether a course keeps the student's work, so that the browser must not.
    pub fn is_keeper(&self) -> bool {
        match self {
            Self::Nowhere => false,
            Self::Unreached | Self::Scorm(_) => true,
            Self::Splice(exchange) => exchange.has_replied(),
        }
    }

    fn follow(&mut self, work: Option<Work>) {
        match self {
            Self::Nowhere | Self::Unreached => {}
            Self::Scorm(attempt) => attempt.follow(work),
            Self::Splice(exchange) => exchange.follow(work),
        }
    }

    /// Takes note of work that a link brought.
    pub fn see(&mut self, work: Option<Work>) {
        match self {
            Self::Nowhere | Self::Unreached => {}
            Self::Scorm(attempt) => attempt.see(work),
            Self::Splice(exchange) => exchange.see(work),
        }
    }

    /// How long to wait before [`Self::wake`], if it is needed.
    pub fn delay_ms(&self) -> Option<u32> {
        match self {
            Self::Nowhere | Self::Unreached => None,
            Self::Scorm(attempt) => attempt.retry_delay_ms(),
            Self::Splice(exchange) => exchange.is_holding_back().then_some(PATIENCE_MS),
        }
    }

    pub fn wake(&mut self, work: Option<Work>) {
        match self {
            Self::Nowhere | Self::Unreached => {}
            Self::Scorm(attempt) => attempt.retry(),
            Self::Splice(exchange) => exchange.stop_waiting(work),
        }
    }

    /// The page is going away.
    pub fn finish(&mut self) {
        if let Self::Scorm(attempt) = self {
            attempt.finish();
        }
    }

    pub fn notice(&self, work: Option<Work>) -> Option<Notice> {
        match self {
            Self::Nowhere => None,
            Self::Unreached => Some(Notice::Unreached),
            Self::Scorm(attempt) => attempt.notice(work),
            Self::Splice(exchange) => exchange.notice(work),
        }
    }
}

pub fn notice(notice: &Notice) -> Html {
    let class = if notice.is_fault() { "alert" } else { "notice" };
    let role = match notice {
        Notice::Review | Notice::Preview | Notice::NoCredit => "status",
        _ => "alert",
    };
    html! {
        <div class="bar record">
            <p {class} {role} data-record="">{ notice.message() }</p>
        </div>
    }
}
