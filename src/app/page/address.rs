//! Keeps the state through a reload, Back and Forward.
//!
//! The address holds the open tab, and the history entry's text holds the others. Both are written
//! late, and a host's reload resets both in a frame, so the tab's storage covers for them, under
//! the entry's name. A page's entry has a name of its own, so whoever opens the link next starts
//! clean. A frame's is its place and its first link.

use std::rc::Rc;

use crate::browser::Browser;
use crate::course::Activity;
use crate::export::package::LESSON_META;
use crate::session::Session;

/// The key in the tab's storage of the entry that a page was on when it was left.
const LEFT: &str = "left";

/// The key in the tab's storage of the programs that could still be brought back by then.
const LOST_PROGRAMS: &str = "lost-programs";

struct HistoryEntry {
    /// Its key in the tab's storage.
    name: String,
    /// The link that it began with.
    first_link: String,
    other_tabs: Vec<String>,
}

impl HistoryEntry {
    /// The entry that the browser is on, which is new if it has no text.
    fn current(browser: &dyn Browser, link: &str) -> Self {
        if let Some(entry) = browser.entry().and_then(|text| Self::parse(&text)) {
            return entry;
        }
        let name = match browser.frame_index() {
            Some(index) => format!("frame:{index}:{link}"),
            None => format!("page:{}", browser.entropy()),
        };
        Self { name, first_link: link.into(), other_tabs: Vec::new() }
    }

    fn parse(text: &str) -> Option<Self> {
        let mut lines = text.split('\n').map(String::from);
        Some(Self { name: lines.next()?, first_link: lines.next()?, other_tabs: lines.collect() })
    }

    fn text(&self) -> String {
        let mut lines = vec![self.name.as_str(), self.first_link.as_str()];
        lines.extend(self.other_tabs.iter().map(String::as_str));
        lines.join("\n")
    }
}

pub struct AddressBar {
    browser: Rc<dyn Browser>,
    entry: HistoryEntry,
    /// Whether the app is a page of its own, and not a frame.
    is_page: bool,
    /// Whether the address is behind the screen.
    pub is_stale: bool,
    /// Whether the next write is being held back.
    pub is_resting: bool,
}

impl AddressBar {
    /// Also gives the link to open, and its session, which is of no use if the link is a lesson's.
    pub fn open(browser: Rc<dyn Browser>) -> (Self, String, Session) {
        let is_page = browser.frame_index().is_none();
        let left_for_reload = |key| {
            let text = if is_page { browser.tab().take(key) } else { None };
            if browser.is_reload() { text } else { None }
        };
        let link = link_in(&browser.address(), &*browser);
        // A reload comes back with no text if the entry was rewritten after the reload had begun.
        let reloaded = left_for_reload(LEFT).and_then(|text| HistoryEntry::parse(&text));
        let entry = reloaded.unwrap_or_else(|| HistoryEntry::current(&*browser, &link));
        browser.replace_entry(&entry.text(), None);

        let kept = browser.tab().take(&entry.name);
        let mut kept_links = kept.iter().flat_map(|kept| kept.lines()).map(String::from);
        let (link, other_tabs) = match kept_links.next() {
            Some(link) => (link, kept_links.collect()),
            None => (link, entry.other_tabs.clone()),
        };
        let mut session = Session::with_other_tabs(&link, &other_tabs);
        for program in left_for_reload(LOST_PROGRAMS).unwrap_or_default().lines() {
            session.offer_lost_program(program);
        }
        (
            Self { browser, entry, is_page, is_stale: kept.is_some(), is_resting: false },
            link,
            session,
        )
    }

    pub fn first_link(&self) -> String {
        self.entry.first_link.clone()
    }

    pub fn other_tabs(&self) -> &[String] {
        &self.entry.other_tabs
    }

    /// The browser has moved to another entry, which has this `address`. Gives the link to open.
    pub fn arrive(&mut self, address: &str) -> String {
        let link = link_in(address, &*self.browser);
        self.entry = HistoryEntry::current(&*self.browser, &link);
        let kept = self.browser.tab().take(&self.entry.name);
        // A host that sets a frame's link means just that link.
        self.is_stale = self.is_page && kept.is_some();
        match kept.as_ref().and_then(|kept| kept.lines().next()) {
            Some(newer) if self.is_page => newer.into(),
            _ => link,
        }
    }

    /// Leaves the screen behind in the history, for Back. A frame's history is its host's.
    pub fn branch(&mut self, leaving: &Activity) {
        if self.is_page {
            let link = leaving.link();
            self.write(&link, leaving.other_tab_links());
            self.browser.push_entry();
            self.entry = HistoryEntry::current(&*self.browser, &link);
            self.is_resting = false;
        }
    }

    /// Stamps a new entry once its link is open. The link stays as it was typed.
    pub fn settle(&mut self, activity: &Activity) {
        self.entry.other_tabs = activity.other_tab_links();
        self.browser.replace_entry(&self.entry.text(), None);
    }

    pub fn write(&mut self, link: &str, other_tabs: Vec<String>) {
        self.entry.other_tabs = other_tabs;
        self.browser.replace_entry(&self.entry.text(), Some(link));
        self.is_stale = false;
    }

    /// A frame may be torn down without warning, so its work is stored at each change.
    pub fn keep_frame(&self, activity: &Activity) {
        if self.is_page {
            return;
        }
        if activity.walk.is_some() || activity.session.state.has_work() {
            self.store(activity);
        } else {
            self.forget();
        }
    }

    pub fn forget(&self) {
        self.browser.tab().remove(&self.entry.name);
    }

    /// It is too late to write the entry, so storage takes what it lacks.
    pub fn leave(&self, activity: &Activity) {
        if self.is_page {
            self.store(activity);
            self.browser.tab().set(LEFT, &self.entry.text());
        }
    }

    /// No address holds them, so a reload would be the end of them.
    pub fn keep_lost_programs(&self, session: &Session) {
        if self.is_page {
            self.browser.tab().set(LOST_PROGRAMS, &session.lost_programs().join("\n"));
        }
    }

    /// The page cache kept the page whole, so what [`Self::leave`] stored will go out of date.
    pub fn come_back(&self) {
        if self.is_page {
            self.forget();
        }
    }

    /// The links are newer than the address. The open tab's is first.
    fn store(&self, activity: &Activity) {
        let mut links = vec![activity.link()];
        links.extend(activity.other_tab_links());
        self.browser.tab().set(&self.entry.name, &links.join("\n"));
    }
}

/// The address's own link, or else the one that this file was saved with.
fn link_in(address: &str, browser: &dyn Browser) -> String {
    match address.split_once('#') {
        Some((_, fragment)) if !fragment.is_empty() => format!("#{fragment}"),
        _ => browser.meta(LESSON_META),
    }
}
