//! What the app leaves in an entry of the browser's history.

use itertools::{Itertools, chain};

/// Firefox refuses an address of over 1 MiB, and Chrome one of over 2.
const MOST_ADDRESS_BYTES: usize = 1_000_000;

/// What the address can show of a link: all of it, or else only its route.
pub fn as_address(link: &str) -> &str {
    let route = link.split_once('?').filter(|_| link.len() > MOST_ADDRESS_BYTES);
    route.map_or(link, |(route, _)| route)
}

#[derive(Default)]
pub struct HistoryEntry {
    /// Its key in the tab's storage.
    pub name: String,
    /// The link that it began with.
    pub first_link: String,
    /// And the open tab, if its link is too long for the address.
    pub other_tabs: Vec<String>,
}

impl HistoryEntry {
    pub fn parse(text: String) -> Option<Self> {
        let mut lines = text.split('\n').map(String::from);
        Some(Self { name: lines.next()?, first_link: lines.next()?, other_tabs: lines.collect() })
    }

    /// The link that was too long for `address`, if there was one.
    pub fn take_whole_link(&mut self, address: &str) -> Option<String> {
        let is_whole = |link: &String| link != address && as_address(link) == address;
        Some(self.other_tabs.remove(self.other_tabs.iter().position(is_whole)?))
    }

    pub fn text(&self) -> String {
        chain([&self.name, &self.first_link], &self.other_tabs).join("\n")
    }
}
