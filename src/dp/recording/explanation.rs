//! How one entry got its value, in the program's own terms. A `Derivation` puts that into words.

use super::{EntryId, Span};
use crate::{Combine, Datum, Fate};

/// How much an explanation says.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Detail {
    Full,
    /// No labels, comment, formulas, or `outer` that reads nothing. It is several times as quick.
    Brief,
}

/// A piece of a formula. Show each piece's source for `edits(3, 4) + 1`, or its value for `2 + 1`.
#[derive(Clone, Debug, PartialEq)]
pub enum Fragment {
    /// Operators, brackets and names of functions as the program spells them, with their spaces.
    Text(String),
    /// A literal, name, subscript or other sub-expression.
    Operand {
        source: String,
        /// For an item of a store that is not shown, its code with numbers for its indices: `v[0]`.
        name: Option<String>,
        value: Datum,
    },
    Read {
        entry: EntryId,
        /// As this formula's code has it, with numbers for its indices: `prev[3]`.
        name: String,
        span: Span,
        value: Datum,
    },
    /// In [`Explanation::outer`] only: where the combined terms go.
    Hole,
}

/// One option, or one addend, of an entry.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordedTerm {
    pub span: Span,
    /// The words of the term's trailing comment, with `{expressions}` filled in. One that cannot be
    /// worked out stays as it was written. Terms that share a line have no label.
    pub label: Option<String>,
    pub value: Datum,
    /// In order, with repeats.
    pub reads: Vec<EntryId>,
    pub formula: Vec<Fragment>,
}

impl Fragment {
    /// Whether its code calls `max` or `min`.
    pub(crate) fn chooses(&self) -> bool {
        let (Self::Text(code) | Self::Operand { source: code, .. }) = self else { return false };
        let mut words = [Combine::Max, Combine::Min].into_iter().filter_map(Combine::word);
        words.any(|word| code.contains(&format!("{word}(")))
    }
}

/// Each read of a formula, with its name and its code.
pub fn reads_in(formula: &[Fragment]) -> impl Iterator<Item = (EntryId, &str, Span)> {
    formula.iter().filter_map(|fragment| match fragment {
        Fragment::Read { entry, name, span, .. } => Some((*entry, name.as_str(), *span)),
        _ => None,
    })
}

impl RecordedTerm {
    /// Whether there may be a choice within it. The parts of a tuple are not always written out.
    fn may_choose(&self) -> bool {
        matches!(self.value, Datum::Tuple(_) | Datum::List(_))
            || self.formula.iter().any(Fragment::chooses)
    }
}

/// A test that a write stands under.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    pub span: Span,
    /// False where the write is in its `else`.
    pub is_met: bool,
    pub formula: Vec<Fragment>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The entry's value.
    pub value: Datum,
    /// The statement that gave it, or else the table's name.
    pub span: Span,
    /// The line on which `span` starts, from 1.
    pub line: usize,
    /// That statement's trailing comment, filled in like a term's label. If the steps are not known,
    /// a sentence on where the value came from.
    pub comment: Option<String>,
    pub combine: Combine,
    /// In the order in which they were worked out, without those that `any` or `all` never reached.
    /// There is at least one: in a base case, the whole expression.
    pub terms: Vec<RecordedTerm>,
    /// What the terms come to, before `outer` is applied.
    pub combined: Datum,
    /// What is done to the combined terms, as in `1 + ▢`. It has one [`Fragment::Hole`].
    pub outer: Option<Vec<Fragment>>,
    /// For a write, the nearest tests that led to it, outermost first.
    pub conditions: Vec<Condition>,
    /// Every entry that was read, in order, with repeats. A condition's reads are in no term.
    pub reads: Vec<EntryId>,
    /// With [`Combine::Single`], the entries that were read but left out of the value.
    pub passed_over: Vec<EntryId>,
    /// False if the steps are not known, because they are too many or because the program later
    /// changed what they depend on. The one term is then only the value.
    pub is_complete: bool,
}

impl Explanation {
    /// The author's words for the term at `place`, or else plain ones.
    pub fn label(&self, place: usize) -> String {
        if let Some(label) = &self.terms[place].label {
            return label.clone();
        }
        let had_no_choice =
            self.is_complete && self.passed_over.is_empty() && !self.terms[place].may_choose();
        match (self.combine, &self.comment) {
            (Combine::Single, Some(comment)) => comment.clone(),
            (Combine::Single, None) if had_no_choice => "The only way".into(),
            (Combine::Single, None) => "The result".into(),
            (combine, _) if combine.is_choice() => format!("Option {}", place + 1),
            _ => format!("Part {}", place + 1),
        }
    }

    /// What became of each term.
    pub(crate) fn fates(&self) -> impl Iterator<Item = Fate> {
        let is_best = |term: &RecordedTerm| match self.combine {
            Combine::Any => term.value.is_true(),
            _ => term.value.is_equal(&self.combined),
        };
        let is_tie = self.terms.iter().filter(|term| is_best(term)).count() > 1;
        self.terms.iter().map(move |term| match self.combine {
            Combine::Single => Fate::Chosen,
            combine if !combine.is_choice() => Fate::Added,
            _ if !is_best(term) => Fate::Rejected,
            _ if is_tie => Fate::Tied,
            _ => Fate::Chosen,
        })
    }
}
