//! The root component. It owns the session, and is where timers, the address and the parent frame meet it.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::dialog::Dialog;
use super::keys::{self, Command};
use super::relay::Relay;
use super::share::Share;
use super::widgets::maybe;
use super::{Overlay, Same, Ui, header, inputs, player, views};
use crate::host::parent::{Parent, Request};
use crate::host::{address, js, page};
use crate::lesson::Tab;
use crate::lesson::link::{self, Word};
use crate::scene::Theme;
use crate::session::{Action, Seek, Session, Setting};

const WINDOW_EVENTS: [&str; 3] = ["hashchange", "message", "resize"];

pub enum Message {
    Act(Action),
    Window(Event),
    Key(Command),
    Show(Option<Overlay>),
    DeviceThemeChanged,
    /// The address may be written again.
    AddressRested,
}

pub struct App {
    session: Session,
    overlay: Option<Overlay>,
    device_is_dark: bool,
    relay: Relay,
    /// Whether the address is behind the screen, and the timer that holds the next write back.
    is_address_stale: bool,
    address_rest: Option<Timeout>,
    recent_addresses: address::Recent,
    play_timer: Option<Timeout>,
    work_timer: Option<Timeout>,
    /// Whether the reader just answered, so that focus should go on to the next question.
    should_focus_question: bool,
    /// A selector for what the reader just opened, which may lie below the fold.
    to_reveal: Option<&'static str>,
    dispatch: Callback<Action>,
    show: Callback<Option<Overlay>>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = address::opening_link();
        let (mut session, (relay, stored)) = (Session::new(&link), Relay::start(&link));
        if let Some(stored) = stored.filter(|_| session.quiz().is_some()) {
            session.reduce(Action::Resume(stored));
        }
        let listen = |name| {
            let scope = context.link().clone();
            let send = move |event: &Event| scope.send_message(Message::Window(event.clone()));
            EventListener::new(&js::window(), name, send)
        };
        let scope = context.link().clone();
        let on_theme = page::on_media_change(page::PREFERS_DARK, move || {
            scope.send_message(Message::DeviceThemeChanged)
        });
        // Not a message: Yew may hold its queue for a timer, and none fires once the page is going away.
        let scope = context.link().clone();
        let on_leave = EventListener::new(&js::window(), "pagehide", move |_| {
            _ = scope.get_component().map(|app| app.leave())
        });
        let on_keys = keys::listen(&context.link().callback(Message::Key));
        let mut app = Self {
            session,
            overlay: None,
            device_is_dark: page::matches(page::PREFERS_DARK),
            relay,
            is_address_stale: false,
            address_rest: None,
            recent_addresses: address::Recent::now(),
            play_timer: None,
            work_timer: None,
            should_focus_question: false,
            to_reveal: None,
            dispatch: context.link().callback(Message::Act),
            show: context.link().callback(Message::Show),
            _listeners: WINDOW_EVENTS
                .map(listen)
                .into_iter()
                .chain([on_leave])
                .chain(on_theme)
                .chain(on_keys)
                .collect(),
        };
        app.schedule();
        app.relay.send_progress(&app.session);
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let was_solving = self.session.solving().is_some();
        let has_changed = match message {
            Message::Act(action) => self.act(action),
            Message::Window(event) => self.hear(&event),
            Message::Key(command) => self.press(command),
            Message::Show(overlay) => {
                self.overlay = overlay;
                self.act(Action::Play(false))
            }
            Message::DeviceThemeChanged => {
                self.device_is_dark = page::matches(page::PREFERS_DARK);
                true
            }
            Message::AddressRested => {
                self.address_rest = None;
                false
            }
        };
        // A long row makes a long address, which waits until the row is solved and then gets a task of its own.
        if self.is_address_stale && self.address_rest.is_none() && self.session.solving().is_none()
        {
            if !was_solving {
                self.recent_addresses.write(&link::write(&self.session.lesson));
                self.is_address_stale = false;
            }
            let (scope, rest) =
                (context.link().clone(), if was_solving { 0 } else { address::WRITE_INTERVAL_MS });
            self.address_rest =
                Some(Timeout::new(rest, move || scope.send_message(Message::AddressRested)));
        }
        has_changed
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (session, lesson) = (&self.session, &self.session.lesson);
        let theme = lesson.frame.theme.unwrap_or(if self.device_is_dark {
            Theme::Dark
        } else {
            Theme::Light
        });
        let ui = Ui { session, theme, dispatch: &self.dispatch, show: &self.show };
        let (screen, has_tabs) = (session.screen(), header::has_tabs(&ui));
        let class = classes!(
            "app",
            lesson.frame.is_embedded.then_some("embedded"),
            lesson.frame.is_presenting.then_some("presenting")
        );
        html! {
            <div {class} data-theme={theme.word()}>
                { header::header(&ui) }
                <main data-step={screen.as_ref().map_or(0, |screen| screen.board.filled.count()).to_string()}>
                    <div
                        id="lesson"
                        role={has_tabs.then_some("tabpanel")}
                        aria-labelledby={has_tabs.then(|| lesson.tab.word())}
                    >
                        { maybe((!lesson.frame.is_presenting).then(|| inputs::toolbar(&ui))) }
                        { inputs::messages(&ui, self.relay.warning) }
                        { maybe((lesson.tab == Tab::Game).then(|| inputs::row_as_read(&ui))) }
                        { views::stage(&ui, screen.as_ref()) }
                        { player::player(&ui, session.timeline().as_ref()) }
                        <p class="unseen" id="status" aria-live="polite" aria-atomic="true">
                            { screen.as_ref().map(|screen| screen.status.as_str()) }
                        </p>
                    </div>
                </main>
                { maybe(self.overlay.map(|overlay| self.dialog(overlay))) }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.relay.send_state(&self.session, false);
        self.relay.send_height(&self.session);
        if std::mem::take(&mut self.should_focus_question) {
            page::focus(views::answer_control(&self.session));
        }
        self.to_reveal.take().into_iter().for_each(page::reveal);
    }
}

impl App {
    /// Always asks for a render, so that it can end `update`.
    fn act(&mut self, action: Action) -> bool {
        match action {
            Action::Set(Setting::Presenting(is_presenting)) => page::set_fullscreen(is_presenting),
            Action::Set(Setting::Runs(_)) => self.to_reveal = Some("[data-runs]"),
            Action::Set(Setting::Aside(Some(_))) => self.to_reveal = Some(".aside"),
            _ => {}
        }
        let is_from_address = matches!(action, Action::Open(_));
        let moves_lesson = !matches!(action, Action::Work | Action::Play(false));
        let (answers, is_from_parent) =
            (self.session.answers_given, matches!(action, Action::Load(_)));
        self.session.reduce(action);

        // A refused link stays in the address bar, to be mended there.
        if moves_lesson {
            self.is_address_stale = !is_from_address && self.session.link_faults.is_empty();
        }
        if let Some(parent) =
            self.relay.parent().filter(|_| is_from_parent && !self.session.link_faults.is_empty())
        {
            parent.report_error(&self.session.link_faults.join(" "));
        }
        self.should_focus_question |= self.session.answers_given != answers;
        self.relay.send_progress(&self.session);
        self.schedule();
        true
    }

    fn schedule(&mut self) {
        let later = |action: Action, milliseconds| {
            let dispatch = self.dispatch.clone();
            Timeout::new(milliseconds, move || dispatch.emit(action))
        };
        self.play_timer = self
            .session
            .is_playing
            .then(|| later(Action::Tick, self.session.lesson.frame.speed.milliseconds()));
        self.work_timer = self.session.solving().map(|_| later(Action::Work, 0));
    }

    /// Says whether to render.
    fn hear(&mut self, event: &Event) -> bool {
        match event.type_().as_str() {
            "hashchange" => {
                self.recent_addresses = address::Recent::now();
                return self.act(Action::Open(address::changed_to(event)));
            }
            "message" => {
                return self
                    .relay
                    .read(event.unchecked_ref())
                    .is_some_and(|request| self.obey(request));
            }
            "resize" => _ = self.relay.send_height(&self.session),
            _ => {}
        }
        false
    }

    fn leave(&self) {
        self.relay.finish();
        // Frames share one storage, and a reload of their host puts each back on its own first link.
        if self.relay.parent().is_none() && self.session.link_faults.is_empty() {
            self.recent_addresses.keep_for_reload(&link::write(&self.session.lesson));
        }
    }

    fn obey(&mut self, request: Request) -> bool {
        self.act(match request {
            Request::Load(link) => Action::Load(link),
            Request::Step(seek) => Action::Seek(seek),
            Request::Stop => {
                self.relay.parent().into_iter().for_each(Parent::return_keys);
                Action::Play(false)
            }
            Request::Resume(stored) => Action::Resume(stored),
            Request::GetState => {
                self.relay.send_state(&self.session, true);
                return false;
            }
        })
    }

    fn press(&mut self, command: Command) -> bool {
        let is_stuck =
            |seek| matches!(seek, Seek::Next | Seek::Previous) && !self.session.can_seek(seek);
        match (command, self.relay.parent()) {
            (Command::ListKeys, _) => self.overlay = Some(Overlay::Keys),
            (Command::Seek { seek, is_from_clicker }, Some(parent)) if is_stuck(seek) => {
                parent.move_deck(seek == Seek::Next);
                // The host may be no deck but a book whose arrows turn the page, so those wait for `Request::Stop`.
                if is_from_clicker {
                    parent.return_keys();
                }
            }
            (Command::Seek { seek, .. }, _) => return self.act(Action::Seek(seek)),
        }
        true
    }

    fn dialog(&self, overlay: Overlay) -> Html {
        let (title, content) = match overlay {
            Overlay::Keys => ("Keys", keys::list()),
            Overlay::Share => {
                let screen = self.session.screen().map(|screen| Same(screen.into()));
                ("Share", html! { <Share lesson={self.session.lesson.clone()} {screen} /> })
            }
        };
        html! { <Dialog {title} closed={self.show.reform(|()| None)}>{ content }</Dialog> }
    }
}
