//! Joins the app to whichever course is around it, and shows what the student must know.

use app::course::scorm::Attempt;
use app::course::splice::{Exchange, Holding};
use app::course::{Activity, Notice, Set};
use app::export::package::{LESSON_META, PLATFORM_META, SCORM};
use app::lessons::Walk;
use app::lessons::set::{Homework, Student};
use app::session::{Action, Session, Work};
use gloo::events::EventListener;
use yew::html::Scope;
use yew::prelude::*;

use super::App;
use crate::host::parent::Parent;
use crate::host::scorm::Api;
use crate::host::{js, page};
use crate::ui::widgets::button;

pub enum Record {
    /// The app is a page of its own, or shows a lesson that is not homework.
    Nowhere,
    /// A SCORM package that could not reach its LMS.
    Unreached,
    Scorm(Box<Attempt<Api>>),
    Splice(Box<Exchange<Parent>>),
}

/// What a student may say about their record.
#[derive(Clone, Copy)]
pub enum Choice {
    SaveAndExit,
    FirstVisit,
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
    pub(super) fn resume(&mut self, student: &Student, holding: Holding) {
        let Record::Splice(exchange) = self.record.get_mut() else { return };
        with_activity(&mut self.walk, &mut self.session, |activity| {
            exchange.hear(student, holding, activity);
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
        let is_handed_in = self.homework().is_some_and(|homework| homework.is_handed_in);
        let record = self.record.get_mut();
        record.follow(work);
        if let (Record::Scorm(attempt), true) = (record, is_handed_in) {
            attempt.exit(Notice::HandedIn);
        }
    }

    /// Records text that is still being typed, because the student may be leaving.
    pub(super) fn record_typing(&self) {
        // An LMS may close the page from within one of our own calls.
        if self.record.try_borrow_mut().is_err() {
            return;
        }
        if let Some(work) = self.coursework().filter(|work| work.is_being_typed) {
            self.record.borrow_mut().follow(Some(Work { is_being_typed: false, ..work }));
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        self.record_typing();
        let work = self.coursework();
        match (choice, self.record.get_mut()) {
            (Choice::SaveAndExit, Record::Scorm(attempt)) => attempt.exit(Notice::Exited),
            (Choice::FirstVisit, Record::Splice(exchange)) => exchange.begin(work),
            _ => {}
        }
        self.address.set_stale(true);
        self.follow_up();
    }

    /// Whether the open set refuses `action`.
    pub(super) fn withholds(&self, action: &Action) -> bool {
        self.homework().is_some_and(|homework| homework.withholds(action))
    }

    fn homework(&self) -> Option<&Homework> {
        self.walk.as_ref()?.homework.as_ref()
    }

    /// `None` unless a SCORM launch is under way.
    pub(super) fn exit_button(&self) -> Option<Html> {
        let is_open = matches!(&*self.record.borrow(), Record::Scorm(attempt) if attempt.is_open());
        is_open.then(|| button("Save and exit", "", self.chosen.reform(|_| Choice::SaveAndExit)))
    }
}

/// By `pagehide` a host's page hears no more messages, so typing is recorded at each earlier sign.
pub fn listen_for_leaving(scope: &Scope<App>) -> Vec<EventListener> {
    if Parent::find().is_none() && package_link().is_none() {
        return Vec::new();
    }
    let listen = |name| {
        let scope = scope.clone();
        EventListener::new(&js::window(), name, move |_| {
            if let Some(app) = scope.get_component() {
                app.record_typing();
            }
        })
    };
    ["blur", "visibilitychange", "beforeunload"].map(listen).into()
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
            Self::Splice(exchange) => exchange.delay_ms(),
        }
    }

    pub fn wake(&mut self, work: Option<Work>) {
        match self {
            Self::Nowhere | Self::Unreached => {}
            Self::Scorm(attempt) => attempt.retry(),
            Self::Splice(exchange) => exchange.wake(work),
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

/// The notice, if there is one, beside the `exit` button.
pub fn bar(notice: Option<&Notice>, exit: Option<Html>, chosen: &Callback<Choice>) -> Html {
    html! {
        if notice.is_some() || exit.is_some() {
            <div class="bar record">
                <>{ notice.map(|notice| message(notice, chosen)) }</>
                <>{ exit }</>
            </div>
        }
    }
}

fn message(notice: &Notice, chosen: &Callback<Choice>) -> Html {
    let class = if notice.is_fault() { "alert" } else { "notice" };
    let role = if notice.is_urgent() { "alert" } else { "status" };
    html! {
        <p {class} {role} data-record="">
            { notice.message() }
            if *notice == Notice::Unsure {
                { button("This is my first visit", "primary", chosen.reform(|_| Choice::FirstVisit)) }
            }
        </p>
    }
}

/// All that is left after Save and exit, since no further work could be kept.
pub fn farewell() -> Html {
    html! {
        <main class="farewell">
            <h1>{ "You can close this page" }</h1>
            <p role="status" data-record="">{ Notice::Exited.message() }</p>
        </main>
    }
}
