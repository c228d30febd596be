//! The root component. It draws the [`Page`], sends it what happens, and does what it is told.

mod record;
mod shell;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use app::page::{Effect, HostRequest, Page, PageEvent, ROUNDING, Timer, Wanted};
use dp::scene::Theme;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Date;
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

/// Slices of solving follow each other for so long, since each pause costs a timer and a frame.
const SOLVING_MS: f64 = 25.0;

const PREFERS_DARK: &str = "(prefers-color-scheme: dark)";

/// A struct component, because it must reach its state from `pagehide` without a message.
pub struct App {
    page: RefCell<Page>,
    /// Dropping one cancels it.
    timers: HashMap<Timer, Timeout>,
    should_focus_question: bool,
    to_reveal: Option<Wanted>,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = PageEvent;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (page, effects) = Page::open(Rc::new(ThisWindow));
        dispatch::connect(context.link().callback(|event: PageEvent| event));
        let mut app = Self {
            _listeners: listen(context.link(), page.may_have_course()),
            page: page.into(),
            timers: HashMap::new(),
            should_focus_question: false,
            to_reveal: None,
        };
        app.carry_out(effects);
        app
    }

    fn update(&mut self, _: &Context<Self>, event: PageEvent) -> bool {
        let effects = match event {
            PageEvent::Due(Timer::Work) => self.solve_a_while(),
            event => self.page.get_mut().handle(event),
        };
        self.carry_out(effects)
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let page = self.page.borrow();
        shell::shell(&page, page.activity.session.state.frame.theme.unwrap_or_else(device_theme))
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let drawn = self.page.get_mut();
        drawn.report(false);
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
    /// If that ends a long solve, its table is drawn in a task of its own.
    fn solve_a_while(&mut self) -> Vec<Effect> {
        let (page, start, mut effects) = (self.page.get_mut(), Date::now(), Vec::new());
        loop {
            effects.extend(page.handle(PageEvent::Due(Timer::Work)));
            let is_solved = page.activity.session.solving().is_none();
            let is_late = Date::now() - start >= SOLVING_MS;
            if is_solved && is_late {
                effects.retain(|effect| *effect != Effect::Redraw);
                effects.push(Effect::Time(Timer::Draw, Some(0)));
            }
            if is_solved || is_late {
                return effects;
            }
        }
    }

    /// Says whether to draw the page again.
    fn carry_out(&mut self, effects: Vec<Effect>) -> bool {
        let mut should_draw = false;
        for effect in effects {
            match effect {
                Effect::Redraw => should_draw = true,
                Effect::Time(timer, Some(delay)) => {
                    let due = move || dispatch::page().emit(PageEvent::Due(timer));
                    self.timers.insert(timer, Timeout::new(delay, due));
                }
                Effect::Time(timer, None) => _ = self.timers.remove(&timer),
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
}

fn listen(scope: &Scope<App>, is_hosted: bool) -> Vec<EventListener> {
    let on = |name, read: fn(&Event) -> Option<PageEvent>| {
        EventListener::new(&js::window(), name, move |event| {
            if let Some(event) = read(event) {
                dispatch::page().emit(event);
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
    let mut listeners = vec![
        on("hashchange", |event| Some(PageEvent::Navigated(address::changed_to(event)))),
        on("popstate", |_| Some(PageEvent::Relinked)),
        on("message", |event| HostRequest::read(&MessageData::of(event)?).map(PageEvent::Posted)),
        on("storage", |_| Some(PageEvent::Stored)),
        on("dp-whole", |_| Some(PageEvent::Whole)),
        on("pageshow", |_| Some(PageEvent::Shown)),
        at_once("pagehide", Page::leave),
        at_once("resize", |page| page.fit_frame(measure)),
    ];
    if is_hosted {
        let signs = ["blur", "visibilitychange", "beforeunload"];
        listeners.extend(signs.map(|name| at_once(name, Page::prepare_to_leave)));
    }
    let restyled = || dispatch::page().emit(PageEvent::Restyled);
    listeners.extend(page::on_media_change(PREFERS_DARK, restyled));
    listeners.extend(keys::listen(&dispatch::page()));
    listeners
}

fn device_theme() -> Theme {
    if page::matches(PREFERS_DARK) { Theme::Dark } else { Theme::Light }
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
