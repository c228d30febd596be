//! Someone at the real [`Page`], in a browser that is only pretended.

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::rc::Rc;

use serde_json::{Value, json};

use super::lms::{Course, Values};
use crate::browser::{Browser, LmsApi, Post, Posted, Store};
use crate::course::{Activity, CourseNotice};
use crate::export::package::{LESSON_META, PLATFORM_META, SCORM};
use crate::lessons::{LessonMove, NamedLesson, Walk};
use crate::page::{Effect, HostRequest, Page, PageEvent, Timer};
use crate::session::{Action, Work};
use crate::state::Frame;

#[derive(Default)]
pub struct Memory {
    pub items: RefCell<Values>,
    /// The longest text that it has room for.
    pub room: Cell<Option<usize>>,
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) {
        if self.room.get().is_none_or(|room| text.len() <= room) {
            self.items.borrow_mut().insert(key.into(), text.into());
        }
    }

    fn remove(&self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}

/// One tab of the browser.
#[derive(Default)]
pub struct Window {
    pub is_partial: Cell<bool>,
    pub tab: Memory,
    /// Unless there is an LMS, whose stand-in has its own.
    pub device: Rc<Memory>,
    /// Each entry's link and text.
    pub history: RefCell<Vec<(String, Option<String>)>>,
    pub at: Cell<usize>,
    pub is_reload: Cell<bool>,
    pub is_frame: bool,
    pub metas: Values,
    pub lms: Option<Course>,
    pub posted: RefCell<Vec<Value>>,
    /// The last number that was drawn.
    pub entropy: Cell<u64>,
    /// It moves on by 1:02:05 once it has been read.
    pub clock: Cell<f64>,
}

impl Window {
    pub fn frame() -> Self {
        Self { is_frame: true, ..Self::default() }
    }

    pub fn package(link: &str, lms: Option<&Course>) -> Self {
        let metas = [(PLATFORM_META.into(), SCORM.into()), (LESSON_META.into(), link.into())];
        Self { metas: metas.into(), lms: lms.cloned(), ..Self::frame() }
    }

    pub fn on(device: &Rc<Memory>) -> Self {
        Self { device: device.clone(), ..Self::default() }
    }

    /// Loads the app on `link`.
    pub fn open(self, link: &str) -> Visitor {
        self.history.borrow_mut().push((link.into(), None));
        Visitor::load(self.into())
    }

    /// What the address bar shows.
    pub fn link(&self) -> String {
        self.history.borrow()[self.at.get()].0.clone()
    }

    fn add_entry(&self, link: String) {
        self.at.set(self.at.get() + 1);
        self.history.borrow_mut().splice(self.at.get().., [(link, None)]);
    }
}

impl Browser for Window {
    fn tab(&self) -> &dyn Store {
        &self.tab
    }

    fn device(&self) -> &dyn Store {
        self.lms.as_ref().map_or(&*self.device, |lms| lms)
    }

    fn address(&self) -> String {
        format!("https://example.edu/{}", self.link())
    }

    fn meta(&self, name: &str) -> String {
        self.metas.get(name).cloned().unwrap_or_default()
    }

    fn is_whole(&self) -> bool {
        !self.is_partial.get()
    }

    fn is_reload(&self) -> bool {
        self.is_reload.get()
    }

    fn entry(&self) -> Option<String> {
        self.history.borrow()[self.at.get()].1.clone()
    }

    fn replace_entry(&self, text: &str, link: Option<&str>) {
        let link = link.map_or(self.link(), String::from);
        self.history.borrow_mut()[self.at.get()] = (link, Some(text.into()));
    }

    fn push_entry(&self) {
        self.add_entry(self.link());
    }

    fn frame_index(&self) -> Option<usize> {
        self.is_frame.then_some(0)
    }

    fn post(&self, message: Post) {
        self.posted.borrow_mut().push(to_json(message));
    }

    fn find_lms(&self) -> Option<LmsApi> {
        let lms = self.lms.clone()?;
        Some(Box::new(move |method, arguments| lms.call(method, arguments)))
    }

    fn is_online(&self) -> bool {
        self.lms.as_ref().is_none_or(|lms| !lms.0.borrow().is_offline)
    }

    fn now(&self) -> f64 {
        self.clock.replace(3_725_000.0)
    }

    fn entropy(&self) -> u64 {
        self.entropy.set(self.entropy.get() + 1);
        self.entropy.get()
    }
}

fn to_json(post: Post) -> Value {
    match post {
        Post::Text(text) => text.into(),
        Post::Number(number) => number.into(),
        Post::Object(fields) => fields.into_iter().map(|(name, it)| (name, to_json(it))).collect(),
    }
}

impl Posted for Value {
    fn from_json(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    fn field(&self, name: &str) -> Option<Self> {
        self.get(name).cloned()
    }

    fn is_null(&self) -> bool {
        *self == Self::Null
    }

    fn text(&self) -> Option<String> {
        self.as_str().map(String::from)
    }

    fn number(&self) -> Option<f64> {
        self.as_f64()
    }
}

/// No time passes but that of solving, unless a test lets a timer run out.
pub struct Visitor {
    pub page: Page,
    pub window: Rc<Window>,
    timers: Vec<Timer>,
    /// Those of the last event that are not timers.
    pub effects: Vec<Effect>,
}

impl Deref for Visitor {
    type Target = Activity;

    fn deref(&self) -> &Activity {
        &self.page.activity
    }
}

impl Visitor {
    /// In a page of its own, in a new browser.
    pub fn open(link: &str) -> Self {
        Window::default().open(link)
    }

    /// `text` is a lesson's Markdown.
    pub fn of(text: &str) -> Self {
        Self::open(&NamedLesson::own(text).unwrap().link(&Frame::default()))
    }

    /// In a SCORM package. `None` if the LMS was not reached.
    pub fn launch(link: &str, lms: &Course) -> Option<Self> {
        let student = Window::package(link, Some(lms)).open("");
        (student.page.notice() != Some(CourseNotice::Unreached)).then_some(student)
    }

    pub fn load(window: Rc<Window>) -> Self {
        let (page, effects) = Page::open(window.clone());
        let mut visitor = Self { page, window, timers: Vec::new(), effects: Vec::new() };
        visitor.carry_out(effects);
        visitor.solve();
        visitor
    }

    pub fn reload(mut self) -> Self {
        self.page.leave();
        self.window.is_reload.set(true);
        Self::load(self.window)
    }

    /// Does not wait for the solver.
    pub fn send(&mut self, event: PageEvent) {
        let effects = self.page.handle(event);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        self.effects.clear();
        for effect in effects {
            match effect {
                Effect::Time(timer, delay) => {
                    self.timers.retain(|running| *running != timer);
                    self.timers.extend(delay.and(Some(timer)));
                }
                effect => self.effects.push(effect),
            }
        }
    }

    /// Says whether the timer was running.
    pub fn wait_for(&mut self, timer: Timer) -> bool {
        let Some(index) = self.timers.iter().position(|it| *it == timer) else { return false };
        self.timers.remove(index);
        self.send(PageEvent::Due(timer));
        true
    }

    pub fn is_waiting_for(&self, timer: Timer) -> bool {
        self.timers.contains(&timer)
    }

    pub fn solve(&mut self) {
        while self.wait_for(Timer::Work) {}
    }

    pub fn act(&mut self, action: Action) {
        self.send(PageEvent::Act(action));
        self.solve();
    }

    pub fn make(&mut self, step: LessonMove) {
        self.send(PageEvent::Move(step));
        self.solve();
    }

    /// Follows a link, or enters one in the address bar.
    pub fn go(&mut self, link: &str) {
        self.window.add_entry(link.into());
        self.arrive();
    }

    /// Back is −1, and Forward is 1.
    pub fn travel(&mut self, entries: isize) {
        self.window.at.set(self.window.at.get().strict_add_signed(entries));
        self.arrive();
    }

    fn arrive(&mut self) {
        let address = self.window.address();
        self.send(PageEvent::Relinked);
        self.send(PageEvent::Navigated(address));
        self.solve();
    }

    /// A message from the parent.
    pub fn hear(&mut self, message: Value) {
        if let Some(request) = HostRequest::read(&message) {
            self.send(PageEvent::Posted(request));
            self.solve();
        }
    }

    /// What the parent has been sent.
    pub fn posted(&self, subject: &str) -> Vec<Value> {
        self.window.posted.borrow().iter().filter(|it| it["subject"] == subject).cloned().collect()
    }

    /// A SPLICE host's reply to the last question.
    pub fn hear_reply(&mut self, mut reply: Value) {
        reply["subject"] = json!("SPLICE.getState.response");
        reply["message_id"] = self.posted("SPLICE.getState").pop().unwrap()["message_id"].take();
        self.hear(reply);
    }

    /// The scores that a SPLICE host has been sent, out of 100.
    pub fn scores(&self) -> Vec<u32> {
        let percent = |report: &Value| (report["score"].as_f64().unwrap() * 100.0).round() as u32;
        self.posted("SPLICE.reportScoreAndState").iter().map(percent).collect()
    }

    pub fn walk(&self) -> &Walk {
        self.walk.as_ref().unwrap_or_else(|| panic!("{:?}", self.session.link_faults))
    }

    pub fn work(&self) -> Work {
        self.coursework().unwrap()
    }

    /// How many questions have been answered on the screen.
    pub fn answered(&self) -> usize {
        self.session.state.place().drafts.fill.done.len()
    }
}
