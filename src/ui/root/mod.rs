//! The root component. It owns the session, and passes each change on to its parts.

mod address;
mod navigating;
mod record;
mod relay;
mod shell;
mod timers;
mod walking;

use std::cell::RefCell;
use std::rc::Rc;

use address::{Address, Opening, Shown};
use app::lessons::set::Decision;
use app::lessons::{self, Draft, Edit, Move, Walk};
use app::session::{Action, Seek, Session, Setting};
use app::tasks::fill::Feedback;
use app::tasks::{Action as TaskAction, write};
use dp::scene::Theme;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use record::Record;
use relay::Relay;
use timers::Timers;
use wasm_bindgen::JsCast;
use yew::html::Scope;
use yew::prelude::*;

use super::in_view::Wanted;
use super::keys::{self, Command};
use super::{Overlay, views};
use crate::host::parent::{Parent, Request};
use crate::host::{self, js, page};

pub enum Message {
    Act(Action),
    Move(Move),
    Edit(Edit),
    Key(Command),
    Show(Option<Overlay>),
    /// The address now holds this link.
    Navigated(String),
    /// The frame was given a link, which may be the one that it has.
    Relinked,
    Posted(Event),
    Resized,
    DeviceThemeChanged,
    /// The page is on screen, perhaps back from the page cache.
    Shown,
    /// Another browser tab wrote to the device's storage.
    Stored,
    AddressRested,
    RecordDue,
    Choose(record::Choice),
}

/// A struct component, because it must reach its state from `pagehide` without a message.
pub struct App {
    session: Session,
    /// The guided lesson that is open. The session shows its current stop.
    walk: Option<Walk>,
    draft: Rc<Draft>,
    overlay: Option<Overlay>,
    address: Address,
    /// Present in a frame.
    relay: Option<Relay>,
    record: RefCell<Record>,
    record_timer: Option<Timeout>,
    timers: Timers,
    /// Whether the reader just answered, so that focus should go on to the next question.
    should_focus_question: bool,
    /// What the reader just asked for, which may lie below the fold.
    to_reveal: Option<Wanted>,
    device_theme: Theme,
    dispatch: Callback<Action>,
    moved: Callback<Move>,
    edit: Callback<Edit>,
    show: Callback<Option<Overlay>>,
    record_due: Callback<()>,
    chosen: Callback<record::Choice>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let scope = context.link();
        let parent = Parent::find();
        let (address, mut opening) =
            Address::open(parent.clone(), scope.callback(|()| Message::AddressRested));
        if let Some(link) = record::package_link() {
            opening = Opening { session: Session::new(&link), link, is_kept: false };
        }
        let Opening { link, session, is_kept } = opening;
        let mut app = Self {
            session,
            walk: None,
            draft: walking::kept_draft(),
            overlay: None,
            address,
            relay: parent.map(Relay::new),
            record: RefCell::new(Record::Nowhere),
            record_timer: None,
            timers: Timers::default(),
            should_focus_question: false,
            to_reveal: None,
            device_theme: device_theme(),
            dispatch: scope.callback(Message::Act),
            moved: scope.callback(Message::Move),
            edit: scope.callback(Message::Edit),
            show: scope.callback(Message::Show),
            record_due: scope.callback(|()| Message::RecordDue),
            chosen: scope.callback(Message::Choose),
            _listeners: listen(scope),
        };
        if lessons::is_link(&link) {
            app.open_walk(&link);
        } else {
            let first_link = app.address.first_link().to_owned();
            app.open_record(&first_link, is_kept);
        }
        app.follow_up();
        app.write_address(false);
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let was_solving = self.session.solving().is_some();
        let mut should_render = true;
        match message {
            Message::Act(action) => self.act(action),
            Message::Move(step) => self.make_move(step),
            Message::Edit(edit) => self.edit_draft(edit),
            Message::Stored => self.refresh_draft(),
            Message::Key(command) => self.press(command),
            Message::Show(overlay) => {
                self.overlay = overlay;
                self.act(Action::Play(false));
            }
            Message::Navigated(link) => self.navigate(link),
            Message::Relinked => self.relink(),
            Message::Posted(event) => should_render = self.hear(&event),
            Message::Resized => {
                if let Some(relay) = &mut self.relay {
                    relay.send_height(&self.session);
                }
                should_render = false;
            }
            Message::DeviceThemeChanged => self.device_theme = device_theme(),
            Message::Shown => self.address.come_back(),
            Message::AddressRested => {
                self.address.end_rest();
                should_render = false;
            }
            Message::Choose(choice) => self.choose(choice),
            Message::RecordDue => {
                self.record_timer = None;
                let work = self.coursework();
                self.record.get_mut().wake(work);
                self.time_record();
            }
        }
        self.write_address(was_solving);
        should_render
    }

    fn view(&self, _: &Context<Self>) -> Html {
        shell::shell(self)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(relay) = &mut self.relay {
            relay.send_changes(&self.session, self.walk.as_ref());
        }
        if std::mem::take(&mut self.should_focus_question) {
            page::focus(views::answer_control(self.session.quiz()));
        }
        if let Some(wanted) = self.to_reveal.take() {
            wanted.show();
        }
    }
}

impl App {
    fn act(&mut self, action: Action) {
        match action {
            _ if self.withholds(&action) => return,
            // Homework counts its attempts, and in Present the clicker would show its answers.
            Action::Retry if self.is_homework_task() => {
                return self.make_move(Move::Propose(Some(Decision::Retry)));
            }
            Action::Set(Setting::Presenting(true)) if self.is_homework() => return,
            Action::Set(Setting::Presenting(is_presenting)) => page::set_fullscreen(is_presenting),
            Action::OpenProblem(_) | Action::EditRecurrence if self.walk.is_none() => {
                self.address.branch(Shown { state: &self.session.state, walk: None });
            }
            _ => {}
        }
        let view = self.session.state.place().view;
        self.to_reveal = Wanted::after(&action, view).or(self.to_reveal);
        let is_link = matches!(action, Action::Open(_) | Action::Load(_));
        let moves_address = !matches!(
            action,
            Action::Open(_) | Action::Work | Action::Play(false) | Action::Point(_)
        );
        let answers_before = self.session.answers_given;
        let is_verdict_due = action == Action::Task(TaskAction::Write(write::Action::Check))
            || (action == Action::Work && self.session.awaits_verdict());
        self.session.reduce(action);
        if is_verdict_due && self.session.verdict().is_some() {
            self.to_reveal = Some(Wanted::Opened(".verdict-now"));
        }

        // After a right answer the table stays put, under the finger.
        let is_wrong = matches!(self.session.feedback, Some(Feedback::Wrong(_)));
        if is_wrong && self.session.answers_given != answers_before {
            self.to_reveal = Some(Wanted::REPLY);
        }

        if moves_address {
            // A refused link stays in the address bar, to be mended there.
            self.address.set_stale(self.session.link_faults.is_empty());
        }
        self.should_focus_question |= self.session.answers_given != answers_before;
        if is_link && self.session.link_faults.is_empty() {
            self.walk = None;
        }
        if let Some(walk) = &mut self.walk {
            walk.follow(&mut self.session);
        }
        if is_link {
            let work = self.coursework();
            self.record.get_mut().see(work);
        } else {
            self.record_work();
        }
        self.follow_up();
    }

    /// Does what any change to the session calls for.
    fn follow_up(&mut self) {
        self.timers = Timers::start(&self.session, &self.dispatch);
        self.time_record();
        if self.record.get_mut().is_keeper() {
            self.address.forget();
        } else {
            self.address.keep_frame(self.shown());
        }
    }

    fn time_record(&mut self) {
        let Some(delay) = self.record.get_mut().delay_ms() else {
            self.record_timer = None;
            return;
        };
        let due = self.record_due.clone();
        self.record_timer.get_or_insert_with(|| Timeout::new(delay, move || due.emit(())));
    }

    /// Obeys a message from the parent, and says whether to render.
    fn hear(&mut self, event: &Event) -> bool {
        let Some(relay) = &mut self.relay else { return false };
        let Some(request) = relay.parent.read(event.unchecked_ref()) else { return false };
        match request {
            Request::Load(link) => self.load(link),
            Request::Step(seek) => self.step(seek),
            Request::Stop => {
                relay.parent.return_keys();
                self.act(Action::Play(false));
            }
            Request::Resume { student, holding } => self.resume(&student, holding),
            Request::GetState => {
                relay.send_state(&self.session, self.walk.as_ref());
                return false;
            }
        }
        true
    }

    fn load(&mut self, link: String) {
        if lessons::is_link(&link) {
            self.load_walk(&link);
        } else {
            self.act(Action::Load(link));
        }
        if let Some(relay) = &self.relay
            && !self.session.link_faults.is_empty()
        {
            relay.parent.report_error(&self.session.link_faults.join(" "));
        }
    }

    fn press(&mut self, command: Command) {
        match command {
            Command::ListKeys => self.overlay = Some(Overlay::Keys),
            Command::Seek { seek, is_from_clicker } => self.seek(seek, is_from_clicker),
        }
    }

    /// A step past either end of an embed moves the slide deck around it.
    fn seek(&mut self, seek: Seek, is_from_clicker: bool) {
        match &self.relay {
            Some(Relay { parent, .. }) if self.is_stuck(seek) => {
                parent.move_deck(seek == Seek::Next);
                // The host may be a book whose arrows turn the page, so those wait for `Stop`.
                if is_from_clicker {
                    parent.return_keys();
                }
            }
            _ => self.step(seek),
        }
    }
}

fn listen(scope: &Scope<App>) -> Vec<EventListener> {
    let window = js::window();
    let on = |name, message: fn(&Event) -> Message| {
        let scope = scope.clone();
        EventListener::new(&window, name, move |event| scope.send_message(message(event)))
    };
    // Not a message: Yew may hold its queue for a timer, and none fires once the page is going.
    let leaving = scope.clone();
    let on_leave = EventListener::new(&window, "pagehide", move |_| {
        if let Some(app) = leaving.get_component() {
            app.leave();
        }
    });
    let mut listeners = vec![
        on("hashchange", |event| Message::Navigated(host::address::changed_to(event))),
        on("popstate", |_| Message::Relinked),
        on("message", |event| Message::Posted(event.clone())),
        on("resize", |_| Message::Resized),
        on("storage", |_| Message::Stored),
        on("pageshow", |_| Message::Shown),
        on_leave,
    ];
    listeners.extend(record::listen_for_leaving(scope));
    let theme_changed = scope.callback(|()| Message::DeviceThemeChanged);
    listeners.extend(page::on_media_change(page::PREFERS_DARK, move || theme_changed.emit(())));
    listeners.extend(keys::listen(&scope.callback(Message::Key)));
    listeners
}

fn device_theme() -> Theme {
    if page::matches(page::PREFERS_DARK) { Theme::Dark } else { Theme::Light }
}
