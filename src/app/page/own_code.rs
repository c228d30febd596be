//! Keeps Your code on the device, so that it outlasts lessons, new links and the browser's tab.

use itertools::Itertools;

use super::Page;

/// Its key in the device's storage. It holds [`Session::code_links`](crate::session::Session).
const CODE: &str = "code";

#[derive(Default)]
pub(super) struct OwnCode {
    /// As this page last took it up or kept it. It stands in for storage that is denied or full.
    links: String,
    /// What the device held then. Anything else there is from another of the browser's tabs.
    stored: Option<String>,
    /// Whether the reader has done anything in Your code since.
    pub is_stale: bool,
}

impl Page {
    /// The code in a lesson, an embed or a locked screen is the teacher's, and not the reader's own.
    pub(super) fn has_own_code(&self) -> bool {
        let frame = &self.activity.session.state.frame;
        let is_framed = frame.is_embedded || frame.is_locked;
        self.activity.walk.is_none() && !is_framed && !self.may_have_course()
    }

    /// Gives the session the code that was kept. If that `is_newer`, it replaces the session's.
    pub(super) fn take_up_code(&mut self, is_newer: bool) {
        if self.has_own_code() && self.browser.is_whole() {
            let links = self.own_code.links.lines().collect_vec();
            self.activity.session.take_up_code(&links, is_newer);
            self.catch_up_with_device();
            self.own_code.links = self.activity.session.code_links().join("\n");
        }
    }

    fn catch_up_with_device(&mut self) {
        let stored = self.browser.device().get(CODE);
        if stored != self.own_code.stored {
            let links = stored.iter().flat_map(|text| text.lines()).collect_vec();
            self.activity.session.take_up_code(&links, false);
            self.own_code.stored = stored;
        }
    }

    pub(super) fn keep_code(&mut self) {
        if !std::mem::take(&mut self.own_code.is_stale) {
            return;
        }
        self.catch_up_with_device();
        self.own_code.links = self.activity.session.code_links().join("\n");
        self.browser.device().set(CODE, &self.own_code.links);
        self.own_code.stored = self.browser.device().get(CODE);
    }
}
