//! Keeps the state through a reload, Back and Forward.
//!
//! The address holds the open tab, and the history entry's text holds the others. Both are written
//! late, and a host's reload resets both in a frame, so the tab's storage covers for them, under
//! the entry's name. A page's entry has a name of its own, so whoever opens the link next starts
//! clean. A frame's is its place and its first link.

use itertools::{Itertools, chain};

use super::entry::{HistoryEntry, as_address};
use super::{Effect, Page, Timer};
use crate::export::package::LESSON_META;
use crate::session::Session;
use crate::state::{Tab, link};

/// Safari throws after 100 history writes in 30 seconds.
const WRITE_INTERVAL_MS: u32 = 400;

/// The key in the tab's storage of the entry that a page was on when it was left.
const LEFT: &str = "left";

/// The key in the tab's storage of the programs that could still be brought back by then.
const LOST_PROGRAMS: &str = "lost-programs";

impl Page {
    /// Gives the link to open, and opens its session, which is of no use if the link is a lesson's.
    pub(super) fn restore(&mut self) -> String {
        let link = self.link_in(&self.browser.address());
        // A reload comes back with no text if the entry was rewritten after the reload had begun.
        let reloaded = self.left_for_reload(LEFT).and_then(HistoryEntry::parse);
        self.entry = reloaded.unwrap_or_else(|| self.current_entry(&link));
        self.browser.replace_entry(&self.entry.text(), None);

        let (link, other_tabs) =
            self.take_stored(&link).unwrap_or((link, self.entry.other_tabs.clone()));
        self.activity.session = Session::with_other_tabs(&link, &other_tabs);
        for program in self.left_for_reload(LOST_PROGRAMS).unwrap_or_default().lines() {
            let session = &mut self.activity.session;
            session.lost_work.offer_program(program, &session.state);
        }
        link
    }

    fn left_for_reload(&self, key: &str) -> Option<String> {
        let text = if self.is_frame { None } else { self.browser.tab().take(key) };
        if self.browser.is_reload() { text } else { None }
    }

    /// The address's own link, or else the one that this file was saved with.
    fn link_in(&self, address: &str) -> String {
        match address.split_once('#') {
            Some((_, fragment)) if !fragment.is_empty() => format!("#{fragment}"),
            _ => self.browser.meta(LESSON_META),
        }
    }

    /// The entry that the browser is on, which is new if it has no text.
    fn current_entry(&self, link: &str) -> HistoryEntry {
        if let Some(entry) = self.browser.entry().and_then(HistoryEntry::parse) {
            return entry;
        }
        let name = match self.browser.frame_index() {
            Some(index) => format!("frame:{index}:{link}"),
            None => format!("page:{}", self.browser.entropy()),
        };
        HistoryEntry { name, first_link: link.into(), other_tabs: Vec::new() }
    }

    /// The browser has moved to another entry, which has this `address`. Gives the link to open.
    pub(super) fn arrive(&mut self, address: &str) -> String {
        let link = self.link_in(address);
        self.entry = self.current_entry(&link);
        // A host that sets a frame's link means just that link.
        if self.is_frame {
            self.forget();
        }
        self.take_stored(&link).map_or(link, |(newer, _)| newer)
    }

    /// Adds a history entry for what is open, so that Back returns to the one before.
    pub(super) fn push_entry(&mut self) {
        self.browser.push_entry();
        self.entry = self.current_entry(&self.activity.link());
        self.is_resting = false;
    }

    /// Rewrites the entry. Without a `link` the address stays as it was typed.
    pub(super) fn write_entry(&mut self, link: Option<&str>, other_tabs: Vec<String>) {
        self.entry.other_tabs = other_tabs;
        let address = link.map(as_address);
        self.entry.other_tabs.extend(link.filter(|_| address != link).map(String::from));
        self.browser.replace_entry(&self.entry.text(), address);
        if link.is_some() {
            self.is_stale = false;
        }
    }

    pub(super) fn write_activity(&mut self) {
        self.write_entry(Some(&self.activity.link()), self.activity.other_tab_links());
    }

    /// A long row makes a long address, which waits for the solver and then gets a task of its own.
    pub(super) fn write_address(&mut self, was_solving: bool) {
        if !self.is_stale || self.is_resting || self.activity.session.solving().is_some() {
            return;
        }
        self.is_resting = true;
        let rest = if was_solving { 0 } else { WRITE_INTERVAL_MS };
        self.effects.push(Effect::Time(Timer::Address, Some(rest)));
        if was_solving {
            return;
        }
        self.keep_code();
        let session = &self.activity.session;
        match &self.activity.walk {
            _ if !self.course.is_keeper() => {
                self.write_activity();
                self.keep_bookmark();
            }
            Some(walk) if walk.homework.is_some() => {
                self.write_entry(Some(&walk.source.homework_link(&session.state.frame)), vec![]);
            }
            _ => {
                let state = session.state.without_progress();
                self.write_entry(Some(&link::write(&state)), state.other_tab_links());
            }
        }
    }

    /// The links are newer than the address. The open tab's is first.
    pub(super) fn store(&self) {
        let links = chain([self.activity.link()], self.activity.other_tab_links()).join("\n");
        self.browser.tab().set(&self.entry.name, &links);
    }

    /// The open tab's link and the others. If there are any, the `address` is behind them.
    fn take_stored(&mut self, address: &str) -> Option<(String, Vec<String>)> {
        let whole = self.entry.take_whole_link(address);
        let in_entry = || Some(chain([&whole?], &self.entry.other_tabs).join("\n"));
        let stored = self.browser.tab().take(&self.entry.name).or_else(in_entry);
        self.is_stale = stored.is_some();
        let mut links = stored.as_ref()?.lines().map(String::from);
        Some((links.next()?, links.collect()))
    }

    pub(super) fn forget(&self) {
        self.browser.tab().remove(&self.entry.name);
    }

    /// It is too late to write the entry, so storage takes what it lacks.
    pub(super) fn store_on_leaving(&self) {
        self.store();
        self.browser.tab().set(LEFT, &self.entry.text());
    }

    /// No address holds them, so a reload would be the end of them.
    pub(super) fn store_lost_programs(&self) {
        let session = &self.activity.session;
        let lost =
            [Tab::Program, Tab::Code].map(|tab| session.lost_work.programs(tab, &session.state));
        self.browser.tab().set(LOST_PROGRAMS, &lost.concat().join("\n"));
    }
}
