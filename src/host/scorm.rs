//! One attempt at a SCORM 1.2 activity.

use std::cell::Cell;

use js_sys::Date;
use wasm_bindgen::JsValue;

use super::js;
use crate::session::Stored;

/// Deeper than any LMS nests its frames.
const MAX_PARENTS: usize = 16;

pub struct Scorm {
    api: JsValue,
    started: f64,
    is_finished: Cell<bool>,
}

impl Scorm {
    /// `None` if no LMS is found or it refuses to start.
    pub fn start() -> Option<Self> {
        let own: JsValue = js::window().into();
        let api = find_api(Some(own.clone())).or_else(|| find_api(js::get(&own, "top.opener")))?;
        let scorm = Self { api, started: Date::now(), is_finished: Cell::new(false) };
        scorm.succeeds("LMSInitialize", &[""]).then_some(())?;
        // Moodle takes a launch that sets no status as completed.
        if matches!(scorm.get("cmi.core.lesson_status").as_str(), "" | "not attempted") {
            scorm.set("cmi.core.lesson_status", "incomplete");
        }
        scorm.set("cmi.core.exit", "suspend");
        scorm.succeeds("LMSCommit", &[""]);
        Some(scorm)
    }

    pub fn stored(&self) -> Option<Stored> {
        Some(self.get("cmi.suspend_data"))
            .filter(|line| !line.is_empty())
            .map(|line| Stored::from_line(&line))
    }

    /// Says whether the LMS took all of it. `score` runs from 0 to 1.
    pub fn save(&self, stored: &Stored, score: f64, is_complete: bool) -> bool {
        let (line, percent) = (stored.to_line(), ((score * 100.0).round() as u32).to_string());
        let mut values = vec![
            ("cmi.suspend_data", line.as_str()),
            ("cmi.core.score.min", "0"),
            ("cmi.core.score.max", "100"),
            ("cmi.core.score.raw", &percent),
        ];
        values.extend(is_complete.then_some(("cmi.core.lesson_status", "completed")));
        let refused = values.into_iter().filter(|(name, value)| !self.set(name, value)).count();
        self.commit() && refused == 0
    }

    /// Nothing may be written after this, so every later save fails.
    pub fn finish(&self) {
        self.commit();
        self.succeeds("LMSFinish", &[""]);
        self.is_finished.set(true);
    }

    fn commit(&self) -> bool {
        let seconds = ((Date::now() - self.started) / 1000.0) as u32;
        let time = format!(
            "{:04}:{:02}:{:02}",
            (seconds / 3600).min(9999),
            seconds / 60 % 60,
            seconds % 60
        );
        self.set("cmi.core.session_time", &time);
        self.succeeds("LMSCommit", &[""])
    }

    fn get(&self, name: &str) -> String {
        js::call(&self.api, "LMSGetValue", &[name.into()])
            .and_then(|value| value.as_string())
            .unwrap_or_default()
    }

    fn set(&self, name: &str, value: &str) -> bool {
        self.succeeds("LMSSetValue", &[name, value])
    }

    /// The standard answers with the string "true"; some platforms answer with the boolean.
    fn succeeds(&self, method: &str, arguments: &[&str]) -> bool {
        let arguments: Vec<JsValue> = arguments.iter().map(|argument| (*argument).into()).collect();
        !self.is_finished.get()
            && js::call(&self.api, method, &arguments)
                .is_some_and(|reply| reply == "true" || reply == true)
    }
}

fn find_api(start: Option<JsValue>) -> Option<JsValue> {
    std::iter::successors(start, |window| js::get(window, "parent"))
        .take(MAX_PARENTS)
        .find_map(|window| js::get(&window, "API"))
}
