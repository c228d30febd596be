//! What a student must know about their record.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CourseNotice {
    /// No LMS was found, or it would not start or say what it holds.
    Unreached,
    /// The attempt ended when the student left, and they came back to the same page.
    Closed,
    /// The student has worked in another tab since this one opened.
    Overtaken,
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
    /// The course cannot say whether it holds work, so nothing is sent until the student does.
    Unsure,
    /// The student chose Save and exit, and the LMS has taken everything.
    Exited,
    /// The same after Hand in.
    HandedIn,
    /// The LMS has no room for all the work. The rest is in this browser, in another, or nowhere.
    OnlyInBrowser,
    InOtherBrowser,
    NoRoom,
}

impl CourseNotice {
    /// Whether something is wrong, rather than worth knowing.
    pub fn is_fault(&self) -> bool {
        matches!(
            self,
            Self::Unreached
                | Self::Closed
                | Self::Overtaken
                | Self::Behind
                | Self::Offline
                | Self::NoRoom
        )
    }

    /// Whether the student must hear it before they go on.
    pub fn is_urgent(&self) -> bool {
        self.is_fault() || matches!(self, Self::WillReplace { .. } | Self::Overruled | Self::Unsure)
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
            Self::Overtaken => {
                "You have newer work in another tab, so nothing here is being recorded. \
                 Go on there, or reopen the activity from the course page."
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
            Self::Unsure => {
                "Nothing is being recorded yet, because the course sent no saved work. \
                 If you have worked here before, it failed to load: come back later."
            }
            Self::Exited => {
                "Your work is saved. To go on, reopen the activity from the course page."
            }
            Self::HandedIn => "Your grade has been sent to the course. You can close this page.",
            Self::OnlyInBrowser => {
                "The course has your marks, but no room for all that you wrote. \
                 This browser keeps the rest, so go on from this computer."
            }
            Self::InOtherBrowser => {
                "The course has your marks, but had no room for all that you wrote. \
                 To get the rest back, go on in the browser where you wrote it."
            }
            Self::NoRoom => {
                "The course has your marks, but no room for all that you wrote. \
                 Shorten your code, or copy it before you leave."
            }
        };
        message.into()
    }
}
