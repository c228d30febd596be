//! The known ways to go wrong, and what to say about each.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    NotReady,
    WrongNeighbour,
    Added,
    TookLargerEnd,
    TookMinimum,
    GaveTotal,
    SwappedChances,
    ForgotWeights,
    TookMaximum,
    Other,
}

impl Mistake {
    /// Stored progress names each by its place here, from `a`. Add new ones only at the end.
    pub const ALL: [Self; 10] = [
        Self::NotReady,
        Self::WrongNeighbour,
        Self::Added,
        Self::TookLargerEnd,
        Self::TookMinimum,
        Self::GaveTotal,
        Self::SwappedChances,
        Self::ForgotWeights,
        Self::TookMaximum,
        Self::Other,
    ];

    /// A few words for the summary.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// The reply to the student. It never holds the answer.
    pub fn diagnosis(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::NotReady => (
                "Chose a cell too early",
                "That cell reads one that is still empty. Both of its sources must be filled first.",
            ),
            Self::WrongNeighbour => (
                "Read the wrong neighbour",
                "It looks as if you read the wrong neighbour. Work out the two positions that \
                 can come next, and find their cells.",
            ),
            Self::Added => (
                "Added instead of subtracted",
                "It looks as if you added instead of subtracted. The cell you read is the \
                 opponent’s lead, so it counts against you.",
            ),
            Self::TookLargerEnd => (
                "Took the larger end",
                "It looks as if you took the larger end. That is the greedy move, and here it \
                 leaves the opponent too much. Work out both options.",
            ),
            Self::TookMinimum => (
                "Took the minimum",
                "That is the minimum of the two options. Work out both: whoever moves wants the larger lead.",
            ),
            Self::GaveTotal => (
                "Gave a total instead of a lead",
                "That is the mover’s total. The cell holds a lead: their total minus the opponent’s.",
            ),
            Self::SwappedChances => (
                "Swapped p and 1 − p",
                "It looks as if you swapped p and 1 − p. The weight p goes with the score after A wins.",
            ),
            Self::ForgotWeights => (
                "Forgot the weights",
                "It looks as if you forgot the weights. Multiply each cell by the chance of going there, then add.",
            ),
            Self::TookMaximum => (
                "Took a maximum",
                "It looks as if you took the larger cell. Nobody chooses who wins a game, so \
                 this recurrence has no max.",
            ),
            Self::Other => {
                ("Other slips", "That is not it. Check your arithmetic, or take a hint.")
            }
        }
    }
}
