//! The ways to go wrong that have a name.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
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
    NoValue,
    /// Right, but its work grows faster than the reference's.
    Slow,
    Endless,
    Error,
    WrongValue,
    OffByOne,
    WrongCondition,
}

/// Each with its letter in links, which never changes, and its name.
const KINDS: [(Mistake, char, &str); 20] = [
    (Mistake::WrongBase, 'a', "A wrong base case"),
    (Mistake::MissingBase, 'b', "A missing base case"),
    (Mistake::Cycle, 'c', "A cycle"),
    (Mistake::OutOfRange, 'd', "An index out of range"),
    (Mistake::Wraps, 'e', "A negative index"),
    (Mistake::Greedy, 'f', "A greedy choice"),
    (Mistake::ForgottenOption, 'g', "A forgotten option"),
    (Mistake::TotalForLead, 'h', "The total for the lead"),
    (Mistake::LeadForTotal, 'i', "The lead for the total"),
    (Mistake::OppositeChoice, 'j', "The opposite choice"),
    (Mistake::WrongCombine, 'k', "Options combined wrongly"),
    (Mistake::WrongSign, 'l', "A wrong sign"),
    (Mistake::ForgottenCost, 'm', "A step that is not counted"),
    (Mistake::NoValue, 'n', "Nothing returned"),
    (Mistake::Slow, 'o', "Slower than needed"),
    (Mistake::Endless, 'p', "It does not finish"),
    (Mistake::Error, 'q', "An error"),
    (Mistake::WrongValue, 'r', "A wrong value"),
    (Mistake::OffByOne, 's', "An index off by one"),
    (Mistake::WrongCondition, 't', "A wrong condition"),
];

impl Mistake {
    pub fn from_letter(letter: char) -> Option<Self> {
        KINDS.iter().find(|kind| kind.1 == letter).map(|kind| kind.0)
    }

    pub fn letter(self) -> char {
        KINDS.iter().find(|kind| kind.0 == self).map_or('r', |kind| kind.1)
    }

    /// Whether its name tells the student more than the counterexample does.
    pub fn says_much(self) -> bool {
        !matches!(self, Self::Error | Self::WrongValue)
    }

    pub fn name(self) -> &'static str {
        KINDS.iter().find(|kind| kind.0 == self).map_or("", |kind| kind.2)
    }
}
