//! What a student must know about their record.

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// No LMS was found, or it would not start or say what it holds.
    Unreached,
    /// The attempt ended when the student left, and they came back to the same page.
    Closed,
    /// The LMS refused a write, which is being tried again.
    Behind,
    /// The LMS took a write, but cannot have passed it on.
    Offline,
    Review,
    Preview,
    NoCredit,
    /// The next answer will lower the grade.
    WillReplace {
        percent: u32,
    },
    /// Answers were added to work left in this browser, and then the course sent its own.
    Overruled,
}

impl Notice {
    /// Whether something is wrong, rather than worth knowing.
    pub fn is_fault(&self) -> bool {
        match self {
            Self::Unreached | Self::Closed | Self::Behind | Self::Offline => true,
            Self::Review
            | Self::Preview
            | Self::NoCredit
            | Self::WillReplace { .. }
            | Self::Overruled => false,
        }
    }

    pub fn message(&self) -> String {
        let message = match self {
            Self::Unreached => {
                "No course was reached, so your score is not being recorded. \
                 Reopen the activity from the course page."
            }
            Self::Closed => {
                "This activity closed when you left, so your score is not being recorded. \
                 Reopen the activity from the course page."
            }
            Self::Behind => {
                "The course did not take your score. Keep this page open while it tries again."
            }
            Self::Offline => {
                "You are offline, so the course may not have your score. \
                 Keep this page open until you are back online."
            }
            Self::Review => "This is a review. Answers are not recorded, and your score stands.",
            Self::Preview => "This is a preview. Answers are not recorded.",
            Self::NoCredit => "This attempt is not for credit. Answers are not recorded.",
            Self::WillReplace { percent } => {
                return format!(
                    "The course has your score of {percent}%. Your next answer will replace it."
                );
            }
            Self::Overruled => {
                "Those answers continued work that was left in this browser, so they do not \
                 count. This is your own work, as the course has it."
            }
        };
        message.into()
    }
}
