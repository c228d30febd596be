//! The two parts of a link's fragment.

use percent_encoding::percent_decode_str;

use super::Query;

/// What the link asks for, such as `game`, and its keys.
pub fn split(link: &str) -> (String, Query) {
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
    // Twice, because some hosts encode a link that is encoded already.
    let fragment = decode(&decode(&fragment.replace('+', " ")));
    let (route, pairs) = fragment.split_once('?').unwrap_or((&fragment, ""));
    (route.trim_matches(['/', ' ']).into(), Query::new(pairs))
}

impl Query {
    /// The messages about bad values, once every key has been read.
    pub fn into_faults(mut self) -> Vec<String> {
        self.take_faults()
    }
}
