//! Joins the session to whichever course is around the app, and shows what the student must know.

use yew::prelude::*;

use crate::course::Notice;
use crate::course::scorm::Attempt;
use crate::course::splice::{Exchange, PATIENCE_MS};
use crate::export::package::{LESSON_META, PLATFORM_META, SCORM};
use crate::host::page;
use crate::host::parent::Parent;
use crate::host::scorm::Api;
use crate::session::{Action, Session};
use crate::ui::Ui;

pub enum Record {
    /// The app is a page of its own.
    Nowhere,
    /// A SCORM package that could not reach its LMS.
    Unreached,
    Scorm(Box<Attempt<Api>>),
    Splice(Box<Exchange<Parent>>),
}

impl Record {
    /// May replace `session` with the course's own. `is_kept` says that it came from storage.
    pub fn open(
        session: &mut Session,
        parent: Option<Parent>,
        first_link: &str,
        is_kept: bool,
    ) -> Self {
        if page::meta(PLATFORM_META) == SCORM {
            // Whatever the browser remembers may be another student's.
            *session = Session::new(&page::meta(LESSON_META));
            let attempt = Api::find().and_then(|api| Attempt::launch(api, session));
            return attempt.map_or(Self::Unreached, |attempt| Self::Scorm(attempt.into()));
        }
        match parent {
            Some(host) => Self::Splice(Exchange::open(host, session, first_link, is_kept).into()),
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

    /// Records what the student just did.
    pub fn follow(&mut self, session: &Session) {
        match self {
            Self::Nowhere | Self::Unreached => {}
            Self::Scorm(attempt) => attempt.follow(session),
            Self::Splice(exchange) => exchange.follow(session),
        }
    }

    /// Takes note of a screen that a link brought.
    pub fn see(&mut self, session: &Session) {
        match self {
            Self::Nowhere | Self::Unreached => {}
            Self::Scorm(attempt) => attempt.see(session),
            Self::Splice(exchange) => exchange.see(session),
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

    pub fn wake(&mut self, session: &Session) {
        match self {
            Self::Nowhere | Self::Unreached => {}
            Self::Scorm(attempt) => attempt.retry(),
            Self::Splice(exchange) => exchange.stop_waiting(session),
        }
    }

    /// The page is going away.
    pub fn finish(&mut self) {
        if let Self::Scorm(attempt) = self {
            attempt.finish();
        }
    }

    pub fn notice(&self, session: &Session) -> Option<Notice> {
        match self {
            Self::Nowhere => None,
            Self::Unreached => Some(Notice::Unreached),
            Self::Scorm(attempt) => attempt.notice(session),
            Self::Splice(exchange) => exchange.notice(session),
        }
    }
}

pub fn notice(ui: &Ui, notice: &Notice) -> Html {
    let class = if notice.is_fault() { "alert" } else { "notice" };
    let role = match notice {
        Notice::Review | Notice::Preview | Notice::NoCredit => "status",
        _ => "alert",
    };
    html! {
        <div class="bar record">
            <p {class} {role} data-record="">
                { notice.message() }
                if let Notice::WillReplace { way_back: Some(graded), .. } = notice {
                    <button type="button" onclick={ui.on(Action::Resume(graded.clone()))}>
                        { "Keep my score" }
                    </button>
                }
            </p>
        </div>
    }
}
