//! The ways to go wrong that have a name, and the letters under which they are stored.

use runner::python::MutantKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    // In a recurrence.
    WrongBase,
    MissingBase,
    Cycle,
    OutOfRange,
    /// A negative index, which Python counts from the end.
    Wraps,
    Greedy,
    ForgottenOption,
    TotalForLead,
    LeadForTotal,
    OppositeChoice,
    WrongCombine,
    WrongSign,
    ForgottenCost,
    OffByOne,
    WrongItem,
    WrongCondition,

    // In running a student's code.
    NoValue,
    /// Right, but its work grows faster than the reference's.
    Slow,
    Endless,
    Error,
    WrongValue,

    // In a table that a student's program printed.
    EarlyRead,
    NeverFilled,
    SharedRows,
    ZeroForImpossible,
    Overflow,

    // In filling a table by hand.
    NotReady,
    WrongRead,
    Added,
    TookLargerEnd,
    TookMinimum,
    GaveTotal,
    ForgotToSubtract,
    TookWorseEnd,
    SwappedChances,
    ForgotWeights,
    TookMaximum,
    Other,

    // In choosing an order.
    WrongOrder,
    MiscountedCells,
    MiscountedReads,
    WrongTime,
}

impl Mistake {
    /// A few words for the student and for a course's reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongBase => "A wrong base case",
            Self::MissingBase => "A missing base case",
            Self::Cycle => "A cycle",
            Self::OutOfRange => "An index out of range",
            Self::Wraps => "A negative index",
            Self::Greedy => "A greedy choice",
            Self::ForgottenOption => "A forgotten option",
            Self::TotalForLead => "The total for the lead",
            Self::LeadForTotal => "The lead for the total",
            Self::OppositeChoice => "The opposite choice",
            Self::WrongCombine => "Options combined wrongly",
            Self::WrongSign => "A wrong sign",
            Self::ForgottenCost => "A step that is not counted",
            Self::OffByOne => "An index off by one",
            Self::WrongItem => "An item off by one",
            Self::WrongCondition => "A wrong condition",
            Self::NoValue => "Nothing returned",
            Self::Slow => "Slower than needed",
            Self::Endless => "It does not finish",
            Self::Error => "An error",
            Self::WrongValue => "A wrong value",
            Self::EarlyRead => "Read before it was filled",
            Self::NeverFilled => "Never filled",
            Self::SharedRows => "Shared rows",
            Self::ZeroForImpossible => "0 for impossible",
            Self::Overflow => "Overflow",
            Self::NotReady => "Chose a cell too early",
            Self::WrongRead => "Read the wrong cell",
            Self::Added => "Added instead of subtracted",
            Self::TookLargerEnd => "Took the larger end",
            Self::TookMinimum => "Took the minimum",
            Self::GaveTotal => "Gave a total instead of a lead",
            Self::ForgotToSubtract => "Forgot to subtract",
            Self::TookWorseEnd => "Took the worse end",
            Self::SwappedChances => "Swapped p and 1 − p",
            Self::ForgotWeights => "Forgot the weights",
            Self::TookMaximum => "Took a maximum",
            Self::Other => "Other slips",
            Self::WrongOrder => "Chose the wrong order",
            Self::MiscountedCells => "Miscounted the cells",
            Self::MiscountedReads => "Miscounted the reads",
            Self::WrongTime => "Had the time wrong",
        }
    }

    /// Whether its name tells the student more than the wrong value does.
    pub fn says_much(self) -> bool {
        !matches!(self, Self::Error | Self::WrongValue | Self::Other)
    }
}

/// The mistake that a small change to a right program stands for.
impl From<MutantKind> for Mistake {
    fn from(kind: MutantKind) -> Self {
        match kind {
            MutantKind::OppositeChoice => Self::OppositeChoice,
            MutantKind::DroppedCost => Self::ForgottenCost,
            MutantKind::DroppedTerm => Self::ForgottenOption,
            MutantKind::WrongCombine => Self::WrongCombine,
            MutantKind::WrongCell => Self::OffByOne,
            MutantKind::WrongItem => Self::WrongItem,
            MutantKind::WrongSign => Self::WrongSign,
            MutantKind::WrongCondition => Self::WrongCondition,
            MutantKind::WrongBase => Self::WrongBase,
        }
    }
}

/// The letter that each mistake has in one task's stored work. A released letter never changes,
/// and new ones go up to `w`. The last is for whatever has no letter of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Letters(&'static [(char, Mistake)]);

impl Letters {
    pub const FILL_GAME: Self = Self(&[
        ('a', Mistake::NotReady),
        ('b', Mistake::WrongRead),
        ('c', Mistake::Added),
        ('d', Mistake::TookLargerEnd),
        ('e', Mistake::TookMinimum),
        ('f', Mistake::GaveTotal),
        ('k', Mistake::ForgotToSubtract),
        ('l', Mistake::TookWorseEnd),
        ('j', Mistake::Other),
    ]);

    pub const FILL_SERIES: Self = Self(&[
        ('a', Mistake::NotReady),
        ('b', Mistake::WrongRead),
        ('g', Mistake::SwappedChances),
        ('h', Mistake::ForgotWeights),
        ('i', Mistake::TookMaximum),
        ('j', Mistake::Other),
    ]);

    pub const FILL_PROGRAM: Self = Self(&[
        ('a', Mistake::NotReady),
        ('b', Mistake::WrongRead),
        ('c', Mistake::OppositeChoice),
        ('d', Mistake::ForgottenCost),
        ('e', Mistake::ForgottenOption),
        ('f', Mistake::WrongCombine),
        ('g', Mistake::OffByOne),
        ('h', Mistake::WrongItem),
        ('i', Mistake::WrongSign),
        ('k', Mistake::WrongCondition),
        ('l', Mistake::WrongBase),
        ('j', Mistake::Other),
    ]);

    pub const WRITE: Self = Self(&[
        ('a', Mistake::WrongBase),
        ('b', Mistake::MissingBase),
        ('c', Mistake::Cycle),
        ('d', Mistake::OutOfRange),
        ('e', Mistake::Wraps),
        ('f', Mistake::Greedy),
        ('g', Mistake::ForgottenOption),
        ('h', Mistake::TotalForLead),
        ('i', Mistake::LeadForTotal),
        ('j', Mistake::OppositeChoice),
        ('k', Mistake::WrongCombine),
        ('l', Mistake::WrongSign),
        ('m', Mistake::ForgottenCost),
        ('n', Mistake::NoValue),
        ('o', Mistake::Slow),
        ('p', Mistake::Endless),
        ('q', Mistake::Error),
        ('s', Mistake::OffByOne),
        ('t', Mistake::WrongCondition),
        ('r', Mistake::WrongValue),
    ]);

    pub fn letter(self, mistake: Mistake) -> char {
        let own = self.0.iter().find(|(_, listed)| *listed == mistake);
        own.unwrap_or(&self.0[self.0.len() - 1]).0
    }

    pub fn mistake(self, letter: char) -> Option<Mistake> {
        self.all().find(|(listed, _)| *listed == letter).map(|(_, mistake)| mistake)
    }

    pub fn all(self) -> impl Iterator<Item = (char, Mistake)> {
        self.0.iter().copied()
    }
}
