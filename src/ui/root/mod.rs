//! The root component. It draws the [`Page`], sends it what happens, and does what it is told.

mod record;
mod shell;

use std::cell::RefCell;
use std::rc::Rc;

use app::lessons::Edit;
use app::page::{Effect, HostRequest, Overlay, Page, PageEvent, ROUNDING, Timer, Wanted};
use dp::scene::Theme;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::html::Scope;
use yew::prelude::*;

use super::{dispatch, in_view, keys, views};
use crate::host::browser::{MessageData, ThisWindow};
use crate::host::{address, js, page};

/// Heights in pixels: the picture's beside and above the panel, and the most for a whole embed.
const PICTURE_BESIDE: i32 = 420;
const PICTURE_ABOVE: i32 = 330;
const MAX_HEIGHT: i32 = 1_400;

pub enum Message {
    Happened(PageEvent),
    Resized,
    DeviceThemeChanged,
}

/// A struct component, because it must reach its state from `pagehide` without a message.
pub struct App {
    page: RefCell<Page>,
    /// Dropping one cancels it.
    timers: Vec<(Timer, Timeout)>,
    should_focus_question: bool,
    to_reveal: Option<Wanted>,
    device_theme: Theme,
    send: Callback<PageEvent>,
    edit: Callback<Edit>,
    show: Callback<Option<Overlay>>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (page, effects) = Page::open(Rc::new(ThisWindow));
        let send = context.link().callback(Message::Happened);
        dispatch::connect(send.clone());
        let mut app = Self {
            _listeners: listen(context.link(), &send, page.may_have_course()),
            page: page.into(),
            timers: Vec::new(),
            should_focus_question: false,
            to_reveal: None,
            device_theme: device_theme(),
            edit: send.reform(PageEvent::Edit),
            show: send.reform(PageEvent::Show),
            send,
        };
        app.carry_out(effects);
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Happened(event) => {
                let effects = self.page.get_mut().handle(event);
                self.carry_out(effects)
            }
            Message::Resized => {
                self.page.get_mut().fit_frame(measure);
                false
            }
            Message::DeviceThemeChanged => {
                self.device_theme = device_theme();
                true
            }
        }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        shell::shell(self, &self.page.borrow())
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let drawn = self.page.get_mut();
        drawn.report();
        drawn.fit_frame(measure);
        if std::mem::take(&mut self.should_focus_question) {
            page::focus(views::answer_control(drawn.activity.session.quiz()));
        }
        if let Some(wanted) = self.to_reveal.take() {
            in_view::show(wanted);
        }
    }
}

impl App {
    /// Says whether to draw the page again.
    fn carry_out(&mut self, effects: Vec<Effect>) -> bool {
        let mut should_draw = false;
        for effect in effects {
            match effect {
                Effect::Redraw => should_draw = true,
                Effect::Time(timer, delay) => self.time(timer, delay),
                Effect::Go(link) => address::go(&link),
                Effect::FullScreen(is_wanted) => page::set_fullscreen(is_wanted),
                Effect::ReturnKeys => page::return_keys(),
                Effect::RewindWords => page::rewind(".talk"),
                Effect::RewindPage => page::rewind("html"),
                Effect::FocusQuestion => self.should_focus_question = true,
                Effect::Reveal(wanted) => self.to_reveal = Some(wanted),
            }
        }
        should_draw
    }

    fn time(&mut self, timer: Timer, delay: Option<u32>) {
        self.timers.retain(|(running, _)| *running != timer);
        if let Some(delay) = delay {
            let send = self.send.clone();
            self.timers
                .push((timer, Timeout::new(delay, move || send.emit(PageEvent::Due(timer)))));
        }
    }
}

fn listen(scope: &Scope<App>, send: &Callback<PageEvent>, is_hosted: bool) -> Vec<EventListener> {
    let on = |name, read: fn(&Event) -> Option<PageEvent>| {
        let send = send.clone();
        EventListener::new(&js::window(), name, move |event| {
            if let Some(event) = read(event) {
                send.emit(event);
            }
        })
    };
    // Not a message: Yew may hold its queue for a timer, and none fires once the page is going.
    let at_once = |name, call: fn(&mut Page)| {
        let scope = scope.clone();
        EventListener::new(&js::window(), name, move |_| {
            // An LMS may close the page from within one of our own calls.
            if let Some(app) = scope.get_component()
                && let Ok(mut page) = app.page.try_borrow_mut()
            {
                call(&mut page);
            }
        })
    };
    let resized = scope.callback(|()| Message::Resized);
    let mut listeners = vec![
        on("hashchange", |event| Some(PageEvent::Navigated(address::changed_to(event)))),
        on("popstate", |_| Some(PageEvent::Relinked)),
        on("message", |event| HostRequest::read(&MessageData::of(event)?).map(PageEvent::Posted)),
        on("storage", |_| Some(PageEvent::Stored)),
        on("pageshow", |_| Some(PageEvent::Shown)),
        at_once("pagehide", Page::leave),
        EventListener::new(&js::window(), "resize", move |_| resized.emit(())),
    ];
    if is_hosted {
        let signs = ["blur", "visibilitychange", "beforeunload"];
        listeners.extend(signs.map(|name| at_once(name, Page::prepare_to_leave)));
    }
    let theme_changed = scope.callback(|()| Message::DeviceThemeChanged);
    listeners.extend(page::on_media_change(page::PREFERS_DARK, move || theme_changed.emit(())));
    listeners.extend(keys::listen(send));
    listeners
}

fn device_theme() -> Theme {
    if page::matches(page::PREFERS_DARK) { Theme::Dark } else { Theme::Light }
}

/// The width of an embed, and the height that would show all of it. That depends on the width and
/// the content but never on the frame's own height, so it cannot loop.
fn measure() -> Option<(f64, i32)> {
    let element = |selector| page::find(selector)?.dyn_into::<HtmlElement>().ok();
    let app = element(".embedded:not(.presenting)")?;
    let stage = element(".stage")?;
    let (panel, last_block) = (element(".panel")?, element(".panel > :last-child")?);
    let text = last_block.offset_top() + last_block.offset_height() + ROUNDING;
    let is_stacked = panel.offset_width() == stage.offset_width();
    let wanted = if is_stacked { PICTURE_ABOVE + text } else { PICTURE_BESIDE.max(text) };
    let height = (app.offset_height() - stage.offset_height() + wanted).min(MAX_HEIGHT);
    Some((js::window().inner_width().ok()?.as_f64()?, height))
}
