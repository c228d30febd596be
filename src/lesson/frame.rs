//! How the app is shown, whichever tab is open.

use super::View;
use crate::scene::Theme;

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
        [2_400, 1_100, 250][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub is_embedded: bool,
    /// Whether an embed offers the other tab too.
    pub has_both_tabs: bool,
    /// The views on offer; none means all.
    pub views: Vec<View>,
    pub is_locked: bool,
    /// `None` follows the device.
    pub theme: Option<Theme>,
    pub is_presenting: bool,
    /// Whether to pause on each step as a question before revealing it.
    pub asks_first: bool,
    pub speed: Speed,
}
