//! What the app leaves in an entry of the browser's history.

use itertools::{Itertools, chain};

#[derive(Default)]
pub struct HistoryEntry {
    /// Its key in the tab's storage.
    pub name: String,
    /// The link that it began with.
    pub first_link: String,
    pub other_tabs: Vec<String>,
}

impl HistoryEntry {
    pub fn parse(text: String) -> Option<Self> {
        let mut lines = text.split('\n').map(String::from);
        Some(Self { name: lines.next()?, first_link: lines.next()?, other_tabs: lines.collect() })
    }

    pub fn text(&self) -> String {
        chain([&self.name, &self.first_link], &self.other_tabs).join("\n")
    }
}
