//! The ways to go wrong that have a name, what is said of them, and the letters that store them.

use std::borrow::Cow;

use runner::python::MutantKind;

/// Each is known by its name: a few words for the student and for a course's reports.
/// Names must differ, since they are what is compared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake(&'static str);

impl Mistake {
    // In a recurrence.
    pub const WRONG_BASE: Self = Self("A wrong base case");
    pub const MISSING_BASE: Self = Self("A missing base case");
    pub const CYCLE: Self = Self("A cycle");
    pub const OUT_OF_RANGE: Self = Self("An index out of range");
    /// A negative index, which Python counts from the end.
    pub const WRAPS: Self = Self("A negative index");
    pub const GREEDY: Self = Self("A greedy choice");
    pub const FORGOTTEN_OPTION: Self = Self("A forgotten option");
    pub const TOTAL_FOR_LEAD: Self = Self("The total for the lead");
    pub const LEAD_FOR_TOTAL: Self = Self("The lead for the total");
    pub const OPPOSITE_CHOICE: Self = Self("The opposite choice");
    pub const WRONG_COMBINE: Self = Self("Options combined wrongly");
    pub const WRONG_SIGN: Self = Self("A wrong sign");
    pub const FORGOTTEN_COST: Self = Self("A step that is not counted");
    pub const OFF_BY_ONE: Self = Self("An index off by one");
    pub const WRONG_ITEM: Self = Self("An item off by one");
    pub const WRONG_CONDITION: Self = Self("A wrong condition");

    // In running a student's code.
    pub const NO_VALUE: Self = Self("Nothing returned");
    /// Right, but its work grows faster than the reference's.
    pub const SLOW: Self = Self("Slower than needed");
    pub const ENDLESS: Self = Self("It does not finish");
    pub const ERROR: Self = Self("An error");
    pub const WRONG_VALUE: Self = Self("A wrong value");

    // In a table that a student's program printed.
    pub const EARLY_READ: Self = Self("Read before it was filled");
    pub const NEVER_FILLED: Self = Self("Never filled");
    pub const SHARED_ROWS: Self = Self("Shared rows");
    pub const ZERO_FOR_IMPOSSIBLE: Self = Self("0 for impossible");
    pub const OVERFLOW: Self = Self("Overflow");

    // In a whole program.
    pub const USED_AGAIN: Self = Self("An item used twice");
    pub const USED_ONCE: Self = Self("Each used only once");
    pub const COUNTS_ORDERS: Self = Self("It counts orders");
    pub const WRONG_WAY: Self = Self("A loop that runs the wrong way");
    pub const WRONG_NESTING: Self = Self("Loops swapped");
    pub const SHORT_LOOP: Self = Self("A loop that stops short");

    // In filling a table by hand.
    pub const NOT_READY: Self = Self("Chose a cell too early");
    pub const WRONG_READ: Self = Self("Read the wrong cell");
    pub const ADDED: Self = Self("Added instead of subtracted");
    pub const TOOK_LARGER_END: Self = Self("Took the larger end");
    pub const TOOK_MINIMUM: Self = Self("Took the minimum");
    pub const GAVE_TOTAL: Self = Self("Gave a total instead of a lead");
    pub const FORGOT_TO_SUBTRACT: Self = Self("Forgot to subtract");
    pub const TOOK_WORSE_END: Self = Self("Took the worse end");
    pub const SWAPPED_CHANCES: Self = Self("Swapped p and 1 − p");
    pub const FORGOT_WEIGHTS: Self = Self("Forgot the weights");
    pub const TOOK_MAXIMUM: Self = Self("Took a maximum");
    pub const OTHER: Self = Self("Other slips");

    // In choosing an order.
    pub const WRONG_ORDER: Self = Self("Chose the wrong order");
    pub const MISCOUNTED_CELLS: Self = Self("Miscounted the cells");
    pub const MISCOUNTED_READS: Self = Self("Miscounted the reads");
    pub const WRONG_TIME: Self = Self("Had the time wrong");

    pub fn name(self) -> &'static str {
        self.0
    }

    /// Whether its name tells the student more than the wrong value does.
    pub fn says_much(self) -> bool {
        !matches!(self, Self::ERROR | Self::WRONG_VALUE | Self::OTHER)
    }
}

/// The mistake that a small change to a right program stands for.
impl From<MutantKind> for Mistake {
    fn from(kind: MutantKind) -> Self {
        match kind {
            MutantKind::OppositeChoice => Self::OPPOSITE_CHOICE,
            MutantKind::DroppedCost => Self::FORGOTTEN_COST,
            MutantKind::DroppedTerm => Self::FORGOTTEN_OPTION,
            MutantKind::WrongCombine => Self::WRONG_COMBINE,
            MutantKind::WrongCell => Self::OFF_BY_ONE,
            MutantKind::WrongItem => Self::WRONG_ITEM,
            MutantKind::WrongSign => Self::WRONG_SIGN,
            MutantKind::WrongCondition => Self::WRONG_CONDITION,
            MutantKind::WrongBase => Self::WRONG_BASE,
        }
    }
}

/// A wrong answer: what kind of mistake it is, and what to say.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub mistake: Mistake,
    /// The reply to the student. In Fill, it never holds the answer.
    pub diagnosis: Cow<'static, str>,
}

impl Slip {
    pub const WRONG_NEIGHBOUR: Self = Self::new(
        Mistake::WRONG_READ,
        "It looks as if you read the wrong cell. Work out which smaller problems this one needs.",
    );
    /// The same, where each cell is a position with two that can come next.
    pub const WRONG_POSITION: Self = Self::new(
        Mistake::WRONG_READ,
        "It looks as if you read the wrong cell. Work out the two positions that can come \
         next, and find their cells.",
    );
    pub const OTHER: Self =
        Self::new(Mistake::OTHER, "That is not it. Check your arithmetic, or take a hint.");

    pub const fn new(mistake: Mistake, diagnosis: &'static str) -> Self {
        Self { mistake, diagnosis: Cow::Borrowed(diagnosis) }
    }

    /// The same kind of mistake, in words that suit the cell at hand.
    pub fn saying(self, diagnosis: impl Into<String>) -> Self {
        Self { diagnosis: Cow::Owned(diagnosis.into()), ..self }
    }
}

/// The letter that each mistake has in one task's stored work. A released letter never changes,
/// and new ones go up to `w`. The last is for whatever has no letter of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Letters(&'static [(char, Mistake)]);

impl Letters {
    pub const FILL_GAME: Self = Self(&[
        ('a', Mistake::NOT_READY),
        ('b', Mistake::WRONG_READ),
        ('c', Mistake::ADDED),
        ('d', Mistake::TOOK_LARGER_END),
        ('e', Mistake::TOOK_MINIMUM),
        ('f', Mistake::GAVE_TOTAL),
        ('k', Mistake::FORGOT_TO_SUBTRACT),
        ('l', Mistake::TOOK_WORSE_END),
        ('j', Mistake::OTHER),
    ]);

    pub const FILL_SERIES: Self = Self(&[
        ('a', Mistake::NOT_READY),
        ('b', Mistake::WRONG_READ),
        ('g', Mistake::SWAPPED_CHANCES),
        ('h', Mistake::FORGOT_WEIGHTS),
        ('i', Mistake::TOOK_MAXIMUM),
        ('j', Mistake::OTHER),
    ]);

    pub const FILL_PROGRAM: Self = Self(&[
        ('a', Mistake::NOT_READY),
        ('b', Mistake::WRONG_READ),
        ('c', Mistake::OPPOSITE_CHOICE),
        ('d', Mistake::FORGOTTEN_COST),
        ('e', Mistake::FORGOTTEN_OPTION),
        ('f', Mistake::WRONG_COMBINE),
        ('g', Mistake::OFF_BY_ONE),
        ('h', Mistake::WRONG_ITEM),
        ('i', Mistake::WRONG_SIGN),
        ('k', Mistake::WRONG_CONDITION),
        ('l', Mistake::WRONG_BASE),
        ('j', Mistake::OTHER),
    ]);

    pub const WRITE: Self = Self(&[
        ('a', Mistake::WRONG_BASE),
        ('b', Mistake::MISSING_BASE),
        ('c', Mistake::CYCLE),
        ('d', Mistake::OUT_OF_RANGE),
        ('e', Mistake::WRAPS),
        ('f', Mistake::GREEDY),
        ('g', Mistake::FORGOTTEN_OPTION),
        ('h', Mistake::TOTAL_FOR_LEAD),
        ('i', Mistake::LEAD_FOR_TOTAL),
        ('j', Mistake::OPPOSITE_CHOICE),
        ('k', Mistake::WRONG_COMBINE),
        ('l', Mistake::WRONG_SIGN),
        ('m', Mistake::FORGOTTEN_COST),
        ('n', Mistake::NO_VALUE),
        ('o', Mistake::SLOW),
        ('p', Mistake::ENDLESS),
        ('q', Mistake::ERROR),
        ('s', Mistake::OFF_BY_ONE),
        ('t', Mistake::WRONG_CONDITION),
        ('u', Mistake::OVERFLOW),
        ('r', Mistake::WRONG_VALUE),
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
