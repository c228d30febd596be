//! What a reader returns, and what the user can choose in reply.

use dp::text::{grouped, listed};

/// A value, with an account of everything typed that is not plainly in it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading<T> {
    pub value: T,
    pub notices: Vec<Notice>,
    /// What held none of the value, each quoted or described.
    pub skipped: Vec<String>,
}

impl<T> Reading<T> {
    /// For a text that leaves no doubt.
    pub fn plain(value: T) -> Self {
        Self { value, notices: Vec::new(), skipped: Vec::new() }
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Reading<U> {
        Reading { value: convert(self.value), notices: self.notices, skipped: self.skipped }
    }

    /// One sentence on what was skipped, if anything was.
    pub fn remark(&self) -> Option<String> {
        const MOST_NAMED: usize = 4;
        let mut named = self.skipped.clone();
        if named.len() > MOST_NAMED + 1 {
            let rest = named.drain(MOST_NAMED..).len();
            named.push(format!("{} more", grouped(rest)));
        }
        (!named.is_empty()).then(|| format!("Skipped {}.", listed(&named)))
    }
}

/// Says which of several readings was taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub taken: String,
    /// The other readings. One that would be refused is not offered, so there may be none.
    pub offers: Vec<OtherReading>,
}

/// A button for another reading.
#[derive(Clone, Debug, PartialEq)]
pub struct OtherReading {
    pub label: String,
    pub choice: ReadingChoice,
}

/// One way to settle one doubt. It names no place in the text, so it outlives edits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReadingChoice {
    pub(super) doubt: Doubt,
    pub(super) sense: Sense,
}

/// The readings that the user chose in one field. Those that do not apply to a text are ignored.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices(Vec<ReadingChoice>);

impl Choices {
    /// Replaces any earlier choice on the same doubt.
    pub fn choose(&mut self, choice: ReadingChoice) {
        self.0.retain(|earlier| earlier.doubt != choice.doubt);
        self.0.push(choice);
    }

    pub(super) fn sense(&self, doubt: Doubt) -> Option<Sense> {
        self.0.iter().find(|choice| choice.doubt == doubt).map(|choice| choice.sense)
    }
}

/// A question that text can leave open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Doubt {
    /// Which of a problem statement's sample inputs?
    Sample,
    /// Which of several lists in brackets?
    List,
    /// Is "1 200" one number?
    Space,
    /// Is "1,200" one number?
    Comma,
    /// Is "1.000" one or a thousand?
    Point,
    /// Is "- 5" a bullet point?
    Dash,
    /// Is "(5)" negative?
    Parentheses,
    /// Is a last row called "Total" one of the numbers?
    Total,
    /// Which of the numbers are the data, and which are counts, indexes or other data?
    Layout,
    /// Is "0110" four cells of a grid?
    Digits,
}

/// An answer to a [`Doubt`]. Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sense {
    Separate,
    Thousands,
    Decimal,
    Negative,
    Positive,
    /// Every number as it stands.
    All,
    /// Without the count, size, index or total.
    Trimmed,
    Column(usize),
    Row(usize),
    /// One of several samples, lists or test cases.
    Part(usize),
}
