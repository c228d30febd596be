//! How the app is shown, whichever tab is open.

use dp::scene::Theme;

use super::{Tab, View};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    /// The time between steps while playing.
    pub fn milliseconds(self) -> u32 {
        match self {
            Self::Slow => 2_400,
            Self::Normal => 1_100,
            Self::Fast => 250,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub is_embedded: bool,
    /// Whether an embed offers the other tabs too.
    pub has_all_tabs: bool,
    /// The views on offer; none means all.
    pub views: Vec<View>,
    pub is_locked: bool,
    /// `None` follows the device.
    pub theme: Option<Theme>,
    pub is_presenting: bool,
    /// Whether to pause on each step as a question before revealing it.
    pub asks_first: bool,
    pub speed: Speed,
    /// Whether homework keeps a program's text back. No link holds this.
    pub hides_code: bool,
}

impl Frame {
    pub fn offers_tabs(&self) -> bool {
        !self.is_embedded || self.has_all_tabs
    }

    pub fn offers(&self, view: View) -> bool {
        self.views.is_empty() || self.views.contains(&view)
    }

    /// The first of a tab's views that is on offer.
    pub fn first_view(&self, tab: Tab) -> Option<View> {
        tab.offer().views.iter().copied().find(|view| self.offers(*view))
    }
}
