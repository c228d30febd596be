//! The plan of a dynamic program: what a cell means, the recurrence, and what it costs.

use dp::scene::Role;
use dp::text::{Prose, joined};
use dp::{Combine, Math, Piece};
pub use runner::python::math_of;

/// What a lecturer writes on the board before filling a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// What any cell stands for. Its code is mathematics.
    pub meaning: Prose,
    /// The left side of the recurrence: `dp[i][j]`.
    pub head: Math,
    /// Base cases included. The first that applies is used.
    pub cases: Vec<Case>,
    /// Names that the cases use, as equations.
    pub definitions: Vec<Math>,
    /// The lines of a program that cannot be written as cases. Empty if there are cases.
    pub code: Vec<String>,
    /// The base cases in a few words: "one number".
    pub base: String,
    pub order: String,
    /// Where the answer is. Its code is mathematics.
    pub answer: Prose,
    pub time: String,
    pub memory: String,
}

/// One right side of the recurrence.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// `None` for "otherwise".
    pub condition: Option<Math>,
    pub combine: Combine,
    pub terms: Vec<GeneralTerm>,
    /// What stands before and after the combined terms, as "1 + " does in `1 + min(a, b)`.
    pub around: [Math; 2],
}

/// A term for any cell.
#[derive(Clone, Debug, PartialEq)]
pub struct GeneralTerm {
    pub math: Math,
    /// When it counts: "for i ≤ k < j".
    pub scope: Option<Math>,
    /// The colour of its arrows. `None` if it stands for many, and follows the one that is chosen.
    pub role: Option<Role>,
}

impl Case {
    /// From Python's spelling of the value and of the condition.
    pub fn base(value: &str, condition: &str) -> Self {
        Self {
            condition: Some(math_of(condition)),
            ..Self::otherwise(Combine::Base, &[(value, Role::Ink)])
        }
    }

    /// From Python's spelling of each term.
    pub fn otherwise(combine: Combine, terms: &[(&str, Role)]) -> Self {
        let term = |(code, role): &(&str, Role)| GeneralTerm {
            math: math_of(code),
            scope: None,
            role: Some(*role),
        };
        let terms = terms.iter().map(term).collect();
        Self { condition: None, combine, terms, around: Default::default() }
    }

    /// The word before a list of the terms. Without one, [`Self::connective`] joins them.
    pub fn operator(&self) -> Option<&'static str> {
        let is_plain = self.terms.iter().all(|term| term.scope.is_none())
            && self.around.iter().all(|side| side.0.is_empty());
        match self.combine {
            Combine::Max => Some("max"),
            Combine::Min => Some("min"),
            Combine::Base | Combine::Single => None,
            Combine::Sum | Combine::Any | Combine::All if is_plain => None,
            Combine::Sum => Some("sum"),
            Combine::Any => Some("any"),
            Combine::All => Some("all"),
        }
    }

    /// What stands before each term but the first, if there is no operator.
    pub fn connective(&self) -> Option<Piece> {
        match self.combine {
            _ if self.operator().is_some() => None,
            Combine::Sum => Some(Piece::Sign(" + ".into())),
            Combine::Any => Some(Piece::Word(" or ".into())),
            Combine::All => Some(Piece::Word(" and ".into())),
            Combine::Base | Combine::Single | Combine::Max | Combine::Min => None,
        }
    }

    fn value_text(&self) -> String {
        let terms = self.terms.iter().map(|term| match &term.scope {
            Some(scope) => format!("{} {scope}", term.math),
            None => term.math.to_string(),
        });
        let [before, after] = &self.around;
        match self.operator() {
            Some(operator) => format!("{before}{operator}({}){after}", joined(terms, ", ")),
            None => joined(terms, &Math(Vec::from_iter(self.connective())).to_string()),
        }
    }
}

impl Plan {
    pub fn base_cases(&self) -> Vec<&Case> {
        self.cases.iter().filter(|case| case.combine == Combine::Base).collect()
    }

    /// The cases that read other cells, or all of them if none does.
    pub fn general_cases(&self) -> Vec<&Case> {
        let reads = |case: &&Case| case.combine != Combine::Base;
        let has_reads = self.cases.iter().any(|case| reads(&case));
        self.cases.iter().filter(|case| reads(case) || !has_reads).collect()
    }

    /// The lines of the recurrence: one for each term, or for each line of code.
    pub fn recurrence_lines(&self) -> usize {
        self.code.len() + self.general_cases().iter().map(|case| case.terms.len()).sum::<usize>()
    }

    /// The clicks that reveal it: the meaning, each line, then the base, the order and the cost.
    pub fn line_count(&self) -> usize {
        1 + self.recurrence_lines() + 3
    }

    /// A line for each case, in the order in which they are tried.
    pub fn text(&self) -> String {
        let mut lines = self.code.clone();
        let mut left = self.head.to_string();
        for (index, case) in self.cases.iter().enumerate() {
            let when = match &case.condition {
                Some(condition) => format!(",  if {condition}"),
                None if index > 0 => ",  otherwise".into(),
                None => String::new(),
            };
            lines.push(format!("{left} = {}{when}", case.value_text()));
            left = " ".repeat(left.chars().count());
        }
        lines.extend(self.definitions.iter().map(|it| format!("where {it}")));
        lines.join("\n")
    }
}

/// What the first screen says.
pub struct Opening {
    pub question: String,
    pub statement: Prose,
    /// How dynamic programming goes about it.
    pub idea: Prose,
    /// What to notice about these inputs.
    pub remark: Option<String>,
}
