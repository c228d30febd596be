//! A stand-in for the SCORM players of Moodle, Open edX and Brightspace, which can be made to fail
//! at any call.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use crate::browser::Store;
use crate::course::scorm::{CREDIT, MODE, SCORE, STATE, STATUS};

pub type Values = BTreeMap<String, String>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Failure {
    /// The call answers "false".
    #[default]
    Refused,
    /// A commit answers "true" but its request is lost.
    Lost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Platform {
    /// Sends the values that have changed at each commit, and reopens a completed attempt for review.
    #[default]
    Moodle,
    /// Takes each value as it is set, has a score of 0 from the start, and grades on completion.
    OpenEdx,
    /// Keeps nothing before `LMSFinish`.
    Brightspace,
}

#[derive(Default)]
pub struct Player {
    platform: Platform,
    /// The browser's storage, unless it is denied.
    pub browser: Option<Values>,
    /// What the server holds.
    pub record: Values,
    /// What the page has set, and what the player believes that it has sent.
    current: Values,
    sent: Values,
    pub calls: usize,
    /// The calls that fail, counted from 0.
    pub failing: Range<usize>,
    pub failure: Failure,
    pub is_offline: bool,
    pub writes: usize,
    is_running: bool,
    /// Whether the last value could not be read.
    has_failed: bool,
}

#[derive(Clone)]
pub struct Course(pub Rc<RefCell<Player>>);

impl Course {
    /// A completed attempt reopens for review, unless `mode` says otherwise.
    pub fn new(record: Values, mode: Option<&str>) -> Self {
        let is_complete = record.get(STATUS).is_some_and(|status| status == "completed");
        let mode = mode.unwrap_or(if is_complete { "review" } else { "normal" });
        let mut current = record.clone();
        current.entry(STATUS.into()).or_insert("not attempted".into());
        current.insert(MODE.into(), mode.into());
        current.insert(CREDIT.into(), if mode == "normal" { "credit" } else { "no-credit" }.into());
        let (sent, browser) = (current.clone(), Some(Values::new()));
        Self(Rc::new(RefCell::new(Player { record, sent, current, browser, ..Player::default() })))
    }

    pub fn on(platform: Platform, record: Values) -> Self {
        let course = Self::new(record, (platform != Platform::Moodle).then_some("normal"));
        let mut player = course.0.borrow_mut();
        player.platform = platform;
        if platform == Platform::OpenEdx {
            player.current.entry(SCORE.into()).or_insert("0".into());
            player.current.remove(CREDIT);
            player.sent = player.current.clone();
        }
        drop(player);
        course
    }

    /// The next launch, in the same browser.
    pub fn reopened(&self) -> Self {
        let course = Self::on(self.0.borrow().platform, self.record());
        course.0.borrow_mut().browser = self.0.borrow().browser.clone();
        course
    }

    /// What the teacher sees.
    pub fn grade(&self) -> Option<String> {
        let is_waiting =
            self.0.borrow().platform == Platform::OpenEdx && self.held(STATUS) != "completed";
        if is_waiting { None } else { self.record().remove(SCORE) }
    }

    pub fn record(&self) -> Values {
        self.0.borrow().record.clone()
    }

    pub fn held(&self, name: &str) -> String {
        self.record().remove(name).unwrap_or_default()
    }
}

impl Player {
    /// Counts a call, and says how it fails.
    fn call(&mut self) -> Option<Failure> {
        self.calls += 1;
        self.failing.contains(&(self.calls - 1)).then_some(self.failure)
    }

    fn send(&mut self) -> bool {
        let failure = self.call();
        if self.platform == Platform::Brightspace && self.is_running {
            return failure != Some(Failure::Refused);
        }
        let mut changed = self.current.clone();
        if self.platform != Platform::Brightspace {
            changed.retain(|name, value| self.sent.get(name) != Some(value));
        }
        self.sent = self.current.clone();
        if failure.is_none() && !self.is_offline {
            self.record.extend(changed);
        }
        if self.record.get(STATUS).is_some_and(|status| status == "completed") {
            assert!(self.record.contains_key(SCORE), "completed without a score");
        }
        failure != Some(Failure::Refused)
    }
}

impl Course {
    pub fn call(&self, method: &str, arguments: &[&str]) -> Option<String> {
        Some(match (method, arguments) {
            ("LMSInitialize", [""]) => self.initialize().to_string(),
            ("LMSGetValue", [name]) => self.get_value(name).unwrap_or_default(),
            ("LMSGetLastError", []) => if self.0.borrow().has_failed { "101" } else { "0" }.into(),
            ("LMSSetValue", [name, value]) => self.set_value(name, value).to_string(),
            ("LMSCommit", [""]) => self.0.borrow_mut().send().to_string(),
            ("LMSFinish", [""]) => self.finish().to_string(),
            _ => panic!("SCORM has no {method}({arguments:?})"),
        })
    }

    fn initialize(&self) -> bool {
        let mut player = self.0.borrow_mut();
        player.is_running = player.call() != Some(Failure::Refused);
        player.is_running
    }

    fn get_value(&self, name: &str) -> Option<String> {
        let mut player = self.0.borrow_mut();
        let is_id = |key: &&String| key.starts_with("cmi.interactions.") && key.ends_with(".id");
        let value = if name == "cmi.interactions._count" {
            player.current.keys().filter(is_id).count().to_string()
        } else {
            assert!(!name.starts_with("cmi.interactions."), "{name} is write-only");
            player.current.get(name).cloned().unwrap_or_default()
        };
        player.has_failed = player.call() == Some(Failure::Refused);
        (!player.has_failed).then_some(value)
    }

    fn set_value(&self, name: &str, value: &str) -> bool {
        let mut player = self.0.borrow_mut();
        assert!(player.is_running, "{name} was set outside the attempt");
        assert!(name != STATE || value.len() <= 4_096, "{name} is too long");
        player.writes += 1;
        if player.call() == Some(Failure::Refused) {
            return false;
        }
        // Scores are compared as numbers, so 67.0 is no change from 67.
        let value = match value.parse::<f64>() {
            Ok(number) => number.to_string(),
            Err(_) => value.into(),
        };
        if player.platform == Platform::OpenEdx {
            player.record.insert(name.into(), value.clone());
        }
        player.current.insert(name.into(), value);
        true
    }

    fn finish(&self) -> bool {
        let mut player = self.0.borrow_mut();
        assert!(player.is_running, "finished twice");
        player.is_running = false;
        if player.current[STATUS] == "not attempted" && player.current[MODE] == "normal" {
            player.current.insert(STATUS.into(), "completed".into());
        }
        player.is_running = !player.send();
        !player.is_running
    }
}

impl Store for Course {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().browser.as_ref()?.get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) {
        if let Some(browser) = &mut self.0.borrow_mut().browser {
            browser.insert(key.into(), text.into());
        }
    }

    fn remove(&self, key: &str) {
        if let Some(browser) = &mut self.0.borrow_mut().browser {
            browser.remove(key);
        }
    }
}
