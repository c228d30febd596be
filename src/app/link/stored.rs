//! Progress as a learning platform or the browser holds it: a format version and a link.

#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    pub version: u32,
    /// In a homework set's format, the value of its link's `done`.
    pub link: String,
}

impl Stored {
    pub const VERSION: u32 = 1;

    /// What SCORM's 4,096 characters leave for the link.
    pub const MOST_LINK_BYTES: usize = 4_090;

    // Why it cannot be taken up. Each finishes "Your saved progress…".
    pub const DAMAGED: &str = "is damaged";
    pub const FOREIGN: &str = "belongs to another exercise";
    pub const UNKNOWN: &str = "is in a format that this version of DP Stepper does not know";

    /// The one-line form for SCORM: the version, a colon and the link.
    pub fn to_line(&self) -> String {
        format!("{}:{}", self.version, self.link)
    }

    /// Text of any other form gets version 0, which no release accepts.
    pub fn from_line(line: &str) -> Self {
        let (version, link) = line.split_once(':').unwrap_or(("", line));
        Self { version: version.parse().unwrap_or(0), link: link.into() }
    }
}
