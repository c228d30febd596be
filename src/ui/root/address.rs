//! Keeps the lesson through a reload, Back and Forward.
//!
//! The address holds the open tab, and the history entry's state holds the others. Both are written
//! late, and a host's reload resets both in a frame, so the tab's storage covers for them, under
//! the entry's name. A page's entry has a name of its own, so whoever opens the link next starts
//! clean. A frame's is its place and its first link.

use app::lessons::Walk;
use app::session::Session;
use app::state::{State, link};
use gloo::timers::callback::Timeout;
use yew::Callback;

use crate::host::parent::Parent;
use crate::host::storage::Storage;
use crate::host::{address, page};

/// The key in the tab's storage of the entry that a page was on when it was left.
const LEFT: &str = "left";

/// The key in the tab's storage of the programs that could still be brought back by then.
const LOST_PROGRAMS: &str = "lost-programs";

/// What the address holds: a guided lesson if one is open, and otherwise the screen.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub state: &'a State,
    pub walk: Option<&'a Walk>,
}

impl Shown<'_> {
    pub fn link(self) -> String {
        match self.walk {
            Some(walk) => walk.link(&self.state.frame),
            None => link::write(self.state),
        }
    }

    fn other_tab_links(self) -> Vec<String> {
        if self.walk.is_some() { Vec::new() } else { self.state.other_tab_links() }
    }
}

/// What is known of one history entry.
struct Entry {
    /// Its key in the tab's storage.
    name: String,
    /// The link that it began with.
    first_link: String,
    other_tabs: Vec<String>,
}

impl Entry {
    /// The entry that the browser is on, which is new if it has no state.
    fn current(link: &str, parent: Option<&Parent>) -> Self {
        if let Some(entry) = address::state().and_then(|state| Self::parse(&state)) {
            return entry;
        }
        let name = match parent {
            Some(parent) => format!("frame:{}:{link}", parent.frame_index()),
            None => format!("page:{}", page::entropy()),
        };
        Self { name, first_link: link.into(), other_tabs: Vec::new() }
    }

    fn parse(state: &str) -> Option<Self> {
        let mut lines = state.split('\n').map(String::from);
        Some(Self { name: lines.next()?, first_link: lines.next()?, other_tabs: lines.collect() })
    }

    /// A reload comes back with no state if the entry was rewritten after the reload had begun.
    fn reloaded() -> Option<Self> {
        let left = Storage::Tab.take(LEFT)?;
        if address::is_reload() { Self::parse(&left) } else { None }
    }

    fn state(&self) -> String {
        let mut lines = vec![self.name.as_str(), self.first_link.as_str()];
        lines.extend(self.other_tabs.iter().map(String::as_str));
        lines.join("\n")
    }

    fn write(&self, link: Option<&str>) {
        address::replace(&self.state(), link);
    }

    /// The links in storage, the open tab's first. They are newer than the address.
    fn take_kept(&self) -> Option<Vec<String>> {
        Some(Storage::Tab.take(&self.name)?.lines().map(String::from).collect())
    }
}

pub struct Address {
    entry: Entry,
    parent: Option<Parent>,
    /// Whether the address is behind the screen.
    is_stale: bool,
    /// Holds the next write back.
    rest: Option<Timeout>,
    rested: Callback<()>,
}

/// What the page opens on.
pub struct Opening {
    pub link: String,
    /// Of no use if the link is a guided lesson's.
    pub session: Session,
    /// Whether it came from the tab's storage.
    pub is_kept: bool,
}

impl Address {
    /// `rested` hears when to call [`Self::end_rest`].
    pub fn open(parent: Option<Parent>, rested: Callback<()>) -> (Self, Opening) {
        let link = address::link();
        let reloaded = if parent.is_none() { Entry::reloaded() } else { None };
        let entry = reloaded.unwrap_or_else(|| Entry::current(&link, parent.as_ref()));
        entry.write(None);
        let kept = entry.take_kept();
        let is_kept = kept.is_some();
        let (link, other_tabs) = match kept.as_deref() {
            Some([link, other_tabs @ ..]) => (link.clone(), other_tabs),
            _ => (link, entry.other_tabs.as_slice()),
        };
        let mut session = Session::with_other_tabs(&link, other_tabs);
        if parent.is_none()
            && let Some(lost) = Storage::Tab.take(LOST_PROGRAMS)
            && address::is_reload()
        {
            lost.lines().for_each(|program| session.offer_lost_program(program));
        }
        let address = Self { entry, parent, is_stale: is_kept, rest: None, rested };
        (address, Opening { link, session, is_kept })
    }

    pub fn first_link(&self) -> &str {
        &self.entry.first_link
    }

    pub fn other_tabs(&self) -> &[String] {
        &self.entry.other_tabs
    }

    /// The browser has moved to another entry, whose address holds `link`. Gives the link to open.
    pub fn arrive(&mut self, link: String, leaving: Option<Shown>) -> String {
        if let Some(shown) = leaving
            && self.is_stale
        {
            self.leave(shown);
        }
        self.entry = Entry::current(&link, self.parent.as_ref());
        // A host that sets a frame's link means just that link.
        let kept = self.entry.take_kept().filter(|_| self.parent.is_none());
        self.is_stale = kept.is_some();
        kept.and_then(|links| links.into_iter().next()).unwrap_or(link)
    }

    /// Leaves the screen behind in the history, for Back. A frame's history is its host's.
    pub fn branch(&mut self, leaving: Shown) {
        if self.parent.is_some() {
            return;
        }
        self.write(leaving);
        address::push();
        self.entry = Entry::current(&leaving.link(), None);
        self.end_rest();
    }

    /// Stamps a new entry once its link is open. The link stays as it was typed.
    pub fn settle(&mut self, shown: Shown) {
        self.entry.other_tabs = shown.other_tab_links();
        self.entry.write(None);
    }

    pub fn set_stale(&mut self, is_stale: bool) {
        self.is_stale = is_stale;
    }

    /// A frame may be torn down without warning, so its work is stored at each change.
    pub fn keep_frame(&self, shown: Shown) {
        if self.parent.is_none() {
            return;
        }
        if shown.walk.is_some() || shown.state.has_work() {
            self.store(shown);
        } else {
            self.forget();
        }
    }

    pub fn forget(&self) {
        Storage::Tab.remove(&self.entry.name);
    }

    /// It is too late to write the entry, so storage takes what it lacks.
    pub fn leave(&self, shown: Shown) {
        if self.parent.is_none() {
            self.store(shown);
            Storage::Tab.set(LEFT, &self.entry.state());
        }
    }

    /// No address holds them, so a reload would be the end of them.
    pub fn keep_lost_programs(&self, session: &Session) {
        if self.parent.is_none() {
            Storage::Tab.set(LOST_PROGRAMS, &session.lost_programs().join("\n"));
        }
    }

    /// The page cache kept the page whole, so what [`Self::leave`] stored will go out of date.
    pub fn come_back(&self) {
        if self.parent.is_none() {
            self.forget();
        }
    }

    pub fn is_due(&self) -> bool {
        self.is_stale && self.rest.is_none()
    }

    pub fn write(&mut self, shown: Shown) {
        self.entry.other_tabs = shown.other_tab_links();
        self.write_link(&shown.link());
    }

    pub fn write_link(&mut self, link: &str) {
        self.entry.write(Some(link));
        self.is_stale = false;
        self.rest_for(address::WRITE_INTERVAL_MS);
    }

    pub fn rest_for(&mut self, milliseconds: u32) {
        let rested = self.rested.clone();
        self.rest = Some(Timeout::new(milliseconds, move || rested.emit(())));
    }

    pub fn end_rest(&mut self) {
        self.rest = None;
    }

    fn store(&self, shown: Shown) {
        let mut links = vec![shown.link()];
        links.extend(shown.other_tab_links());
        Storage::Tab.set(&self.entry.name, &links.join("\n"));
    }
}
