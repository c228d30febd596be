//! How one cell gets its value: it combines terms, and each term reads some cells.
//! The arrows, the formulas, the spoken status and the hints all come from here.

use super::{Cell, Formula, Token, Value};
use crate::text::Prose;

/// One cell, worked out.
#[derive(Clone, Debug, PartialEq)]
pub struct Derivation {
    pub cell: Cell,
    /// "dp[0][3]" or "P(3, 1)".
    pub name: String,
    /// `None` while it is hidden.
    pub value: Option<Value>,
    /// What the value says, about these numbers. `None` while the value is hidden.
    pub headline: Option<String>,
    /// The question that this cell answers.
    pub meaning: Prose,
    pub combine: Combine,
    /// Empty for a base case.
    pub terms: Vec<Term>,
    /// What is done to the combined terms, if anything: "1 + best" in `1 + min(a, b)`.
    pub finish: Option<Formula>,
    /// Why the recurrence has this form, or why the base case holds.
    pub reason: Option<Prose>,
    /// Whether the reason is about this very cell, so that it may give away what is asked of it.
    pub is_reason_telling: bool,
    /// The whole derivation in one sentence.
    pub spoken: String,
}

/// How a cell's terms become its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combine {
    /// No cell is read.
    Base,
    /// There is only one.
    Single,
    Max,
    Min,
    Sum,
    Any,
    All,
}

impl Combine {
    /// Its name as a function of the terms.
    pub fn word(self) -> Option<&'static str> {
        match self {
            Self::Base | Self::Single => None,
            Self::Max => Some("max"),
            Self::Min => Some("min"),
            Self::Sum => Some("sum"),
            Self::Any => Some("any"),
            Self::All => Some("all"),
        }
    }

    /// What stands between the terms, where all of them count.
    pub fn joiner(self) -> Option<&'static str> {
        match self {
            Self::Sum => Some("+"),
            Self::All => Some("and"),
            Self::Base | Self::Single | Self::Max | Self::Min | Self::Any => None,
        }
    }

    /// Whether one term is picked over the others.
    pub fn is_choice(self) -> bool {
        matches!(self, Self::Max | Self::Min | Self::Any)
    }
}

/// One option of a maximum, or one part of a sum.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    /// "Take the left 3".
    pub label: String,
    pub reads: Vec<Cell>,
    pub formula: Formula,
    /// `None` while it is hidden.
    pub value: Option<Value>,
    /// A factor to write on the arrow.
    pub weight: Option<Value>,
    pub fate: Fate,
    /// Whose win this term stands for, in a contest.
    pub side: Option<Side>,
}

/// One of the two who play a match. Each has a colour, which its terms take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    A,
    B,
}

/// What became of a term.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Chosen,
    Tied,
    Rejected,
    /// Nothing is chosen: every term counts.
    Added,
    /// It is no part of the value, but a test that led to the write. These come last.
    Tested,
    Hidden,
}

impl Fate {
    pub fn is_best(self) -> bool {
        matches!(self, Self::Chosen | Self::Tied)
    }
}

/// How much of a derivation may be seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reveal {
    /// The formulas only, because the cells that they read are not filled yet.
    Symbols,
    /// The formulas with numbers put in, but no result.
    Numbers,
    Everything,
}

impl Derivation {
    /// Drops what `reveal` hides, so that no later stage can leak it.
    pub fn showing(mut self, reveal: Reveal) -> Self {
        if reveal == Reveal::Everything {
            return self;
        }
        self.value = None;
        self.headline = None;
        self.spoken = format!("What is {}? {}", self.name, self.meaning.plain());
        if self.is_base() || self.is_reason_telling {
            self.reason = None;
        }
        if let Some(finish) = &mut self.finish {
            finish.hide_values();
        }
        // A lone number is the answer itself, unless it is that of a cell which is in sight.
        if let (Combine::Single, None, [term, ..]) =
            (self.combine, &self.finish, &mut self.terms[..])
        {
            match term.formula.0[..] {
                [Token::Text(_)] => term.formula = Formula::unknown(),
                [_] if term.reads.is_empty() => term.formula.hide_values(),
                _ => {}
            }
        }
        for term in &mut self.terms {
            term.value = None;
            term.fate = Fate::Hidden;
            if reveal == Reveal::Symbols {
                term.formula.hide_values();
            }
        }
        self
    }

    pub fn is_base(&self) -> bool {
        self.combine == Combine::Base
    }

    /// "dp[0][3] = 7", or "dp[0][3] = ?" while hidden.
    pub fn heading(&self) -> String {
        format!("{} {}", self.name, self.statement())
    }

    /// "= 7", or "= ?" while hidden.
    pub fn statement(&self) -> String {
        self.value.as_ref().map_or("= ?".into(), Value::statement)
    }

    /// The value in full, where the heading had to round it.
    pub fn in_full(&self) -> Option<String> {
        let full = self.value.as_ref()?.in_full()?;
        let lead_in = match self.value {
            // It may have been rounded at each step.
            Some(Value::Float(_)) => "As the program holds it,",
            _ if full.is_exact() => "Exactly",
            _ => "More closely,",
        };
        Some(format!("{lead_in} {full}"))
    }

    /// The places of the terms that give the cell its value.
    pub fn best_terms(&self) -> Vec<usize> {
        (0..self.terms.len()).filter(|index| self.terms[*index].fate.is_best()).collect()
    }
}

impl Term {
    /// The symbols, then the numbers if they may be seen.
    pub fn working(&self) -> String {
        match self.formula.numbers() {
            Some(numbers) => format!("{} {numbers}", self.formula.symbols()),
            None => self.formula.symbols(),
        }
    }

    /// What the term comes to, or "?" while that is hidden.
    pub fn result(&self) -> String {
        self.value.as_ref().map_or("?".into(), Value::text)
    }
}
