//! The calls of SCORM 1.2. Each `bool` says whether the call was accepted.

use std::rc::Rc;

use crate::browser::{Browser, LmsApi};

/// No error, a blank, and the two by which an LMS says that it lacks an optional value.
const HARMLESS_ERRORS: [&str; 4] = ["0", "", "201", "401"];

pub struct Lms {
    api: LmsApi,
    browser: Rc<dyn Browser>,
    /// In milliseconds.
    started: f64,
}

impl Lms {
    /// `None` if there is none, or it will not start.
    pub fn start(browser: &Rc<dyn Browser>) -> Option<Self> {
        let lms =
            Self { api: browser.find_lms()?, browser: browser.clone(), started: browser.now() };
        lms.accepts("LMSInitialize", &[""]).then_some(lms)
    }

    /// `None` if the call failed. A value that the LMS does not have is empty.
    pub fn get(&self, name: &str) -> Option<String> {
        let value = (self.api)("LMSGetValue", &[name])?;
        let error = if value.is_empty() { (self.api)("LMSGetLastError", &[]) } else { None };
        error.is_none_or(|error| HARMLESS_ERRORS.contains(&error.as_str())).then_some(value)
    }

    pub fn set(&self, name: &str, value: &str) -> bool {
        self.accepts("LMSSetValue", &[name, value])
    }

    /// Also says how long the activity has been open.
    pub fn commit(&self) -> bool {
        let seconds = ((self.browser.now() - self.started) / 1000.0) as u32;
        let (hours, minutes) = ((seconds / 3600).min(9999), seconds / 60 % 60);
        self.set("cmi.core.session_time", &format!("{hours:04}:{minutes:02}:{:02}", seconds % 60));
        self.accepts("LMSCommit", &[""])
    }

    pub fn finish(&self) -> bool {
        self.accepts("LMSFinish", &[""])
    }

    pub fn is_online(&self) -> bool {
        self.browser.is_online()
    }

    fn accepts(&self, method: &str, arguments: &[&str]) -> bool {
        (self.api)(method, arguments).is_some_and(|reply| reply == "true")
    }
}
