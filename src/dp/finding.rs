//! A bug that a run shows beyond doubt.

use crate::text::Prose;
use crate::{EntryId, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingKind {
    SharedRows,
    EarlyRead,
    StaleMemo,
    UnusedMemo,
    MemoKey,
    ChangedResult,
    Overflow,
    OutOfRange,
    Unset,
}

impl FindingKind {
    /// For `data-warning`.
    pub fn word(self) -> &'static str {
        match self {
            Self::SharedRows => "shared-rows",
            Self::EarlyRead => "early-read",
            Self::StaleMemo => "stale-memo",
            Self::UnusedMemo => "unused-memo",
            Self::MemoKey => "memo-key",
            Self::ChangedResult => "changed-result",
            Self::Overflow => "overflow",
            Self::OutOfRange => "out-of-range",
            Self::Unset => "unset",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub kind: FindingKind,
    /// "Every row is the same list."
    pub headline: Prose,
    /// What happened, in this run's numbers.
    pub account: Prose,
    /// It points at the fix without giving it.
    pub question: Prose,
    /// The code to look at, in the text that ran.
    pub span: Span,
    /// The write or the call that shows it.
    pub entry: Option<EntryId>,
}
