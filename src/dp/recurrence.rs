//! A recurrence in general form, as a textbook writes it.

use crate::scene::Role;
use crate::text::joined;
use crate::{Combine, Math, Piece, Span};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recurrence {
    /// The left side: `dp[i][j]`.
    pub head: Math,
    /// Base cases included. The first that applies is used.
    pub cases: Vec<Case>,
    /// Names that the cases use, as equations.
    pub definitions: Vec<Math>,
    /// Other names that they use, each with what it is. In those words, `{braces}` hold mathematics.
    pub glossary: Vec<(Math, String)>,
    /// The lines of a program that cannot be written as cases. Empty if there are cases.
    pub code: Vec<String>,
}

/// One right side of the recurrence.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// `None` for "otherwise".
    pub condition: Option<Math>,
    /// [`Combine::Base`] and [`Combine::Single`] have one term.
    pub combine: Combine,
    pub terms: Vec<GeneralTerm>,
    /// What stands before and after the combined terms, as "1 + " does in `1 + min(a, b)`.
    pub around: [Math; 2],
}

/// A term for any cell. In a loop it stands for one term on each round.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GeneralTerm {
    pub math: Math,
    /// The loops and conditions that it is under: "i ≤ k < j", "c ≤ x".
    pub conditions: Vec<Math>,
    /// Whether it is in a loop.
    pub repeats: bool,
    /// Whether it counts only if there is no other term.
    pub is_default: bool,
    /// The colour of its arrows. `None` if it stands for many, and follows the one that is chosen.
    pub role: Option<Role>,

    /// Where it is in its program. This and the rest are empty for a problem that is no program.
    pub span: Span,
    /// A default's comment, with `{expressions}` as they were written.
    pub label: Option<String>,
    /// Whether it reads one cell and does no more.
    pub is_bare_read: bool,
    /// The `max` or `min` within it that picks one of its reads, if there is one.
    pub inner_choice: Option<Combine>,
    /// The items of sequences that it uses.
    pub items: Vec<IndexedItem>,
}

/// `values[i - 1]`, as the texts of its two parts.
#[derive(Clone, Debug, PartialEq)]
pub struct IndexedItem {
    pub sequence: String,
    pub index: String,
}

impl Recurrence {
    pub fn new(head: Math, cases: Vec<Case>) -> Self {
        Self { head, cases, ..Self::default() }
    }

    /// The first term that overlaps a span of the program, and its case.
    pub fn locate(&self, span: Span) -> Option<(&Case, &GeneralTerm)> {
        let overlaps =
            |term: &&GeneralTerm| term.span.start < span.end && span.start < term.span.end;
        self.cases.iter().find_map(|case| Some((case, case.terms.iter().find(overlaps)?)))
    }

    pub fn base_cases(&self) -> Vec<&Case> {
        self.cases.iter().filter(|case| case.combine == Combine::Base).collect()
    }

    /// The base cases that are tried before any that reads a cell, if one does.
    pub fn opening_cases(&self) -> &[Case] {
        &self.cases[..self.cases.iter().position(|it| it.combine != Combine::Base).unwrap_or(0)]
    }

    /// All the cases after those.
    pub fn general_cases(&self) -> &[Case] {
        &self.cases[self.opening_cases().len()..]
    }

    /// Every expression on its right side.
    pub fn parts_mut(&mut self) -> Vec<&mut Math> {
        let mut parts = Vec::from_iter(&mut self.definitions);
        for Case { condition, terms, around, .. } in &mut self.cases {
            parts.extend(condition.iter_mut().chain(around));
            for GeneralTerm { math, conditions, .. } in terms {
                parts.extend(conditions.iter_mut().chain([math]));
            }
        }
        parts
    }

    /// One for each term of the general cases, or for each line of code.
    pub fn line_count(&self) -> usize {
        self.code.len() + self.general_cases().iter().map(|case| case.terms.len()).sum::<usize>()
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

impl Case {
    /// Gives each term the colour that its arrows will have.
    pub fn new(condition: Option<Math>, combine: Combine, mut terms: Vec<GeneralTerm>) -> Self {
        for index in 0..terms.len() {
            let is_base = combine == Combine::Base;
            terms[index].role = if is_base { Some(Role::Ink) } else { role(&terms, index) };
        }
        Self { condition, combine, terms, around: Default::default() }
    }

    pub fn base(math: Math, condition: Math) -> Self {
        Self::new(Some(condition), Combine::Base, vec![GeneralTerm { math, ..Default::default() }])
    }

    /// With colours of the caller's choice.
    pub fn otherwise(combine: Combine, terms: impl IntoIterator<Item = (Math, Role)>) -> Self {
        let term = |(math, role)| GeneralTerm { math, role: Some(role), ..Default::default() };
        let terms = terms.into_iter().map(term).collect();
        Self { condition: None, combine, terms, around: Default::default() }
    }

    /// Every expression that it shows.
    pub fn parts(&self) -> impl Iterator<Item = &Math> {
        let terms = self.terms.iter().flat_map(|term| term.conditions.iter().chain([&term.math]));
        terms.chain(&self.condition).chain(&self.around)
    }

    /// The word before a list of the terms. Without one, [`Self::connective`] joins them.
    pub fn operator(&self) -> Option<&'static str> {
        let is_plain = self.is_bare() && self.terms.iter().all(|term| self.scope(term).is_none());
        match self.combine {
            _ if self.quantifier().is_some() => None,
            Combine::Sum | Combine::Any | Combine::All if is_plain => None,
            Combine::Sum if self.looped_term().is_some() => Some("Σ"),
            combine => combine.word(),
        }
    }

    /// Whether nothing is done to its combined terms.
    fn is_bare(&self) -> bool {
        self.around.iter().all(|side| side.0.is_empty())
    }

    /// The term of a case that is one loop, whose conditions a textbook sets under the operator.
    pub fn looped_term(&self) -> Option<&GeneralTerm> {
        match &self.terms[..] {
            [only] if only.repeats => Some(only),
            [only, last] if only.repeats && last.is_default && self.is_bare() => Some(only),
            _ => None,
        }
    }

    /// What goes around that term, to show how far the operator reaches.
    pub fn brackets(&self, term: &GeneralTerm) -> [&'static str; 2] {
        match self.combine {
            _ if term.math.is_one_operand() && self.around[1].0.is_empty() => ["", ""],
            Combine::Sum => ["(", ")"],
            _ => ["{", "}"],
        }
    }

    fn quantifier(&self) -> Option<&'static str> {
        match self.combine {
            _ if !self.is_bare() || self.looped_term().is_none() => None,
            Combine::Any => Some("for some "),
            Combine::All => Some("for all "),
            _ => None,
        }
    }

    /// When one of its terms counts: "for i ≤ k < j".
    pub fn scope(&self, term: &GeneralTerm) -> Option<Math> {
        let word = |word: &str| Piece::Word(word.into());
        if term.is_default {
            return Some(Math(vec![word("if there is none")]));
        }
        let conditions = term.conditions.iter().cloned();
        let all = conditions.reduce(|all, next| all.joined(word(" and "), next))?;
        let opening = self.quantifier().unwrap_or(if term.repeats { "for " } else { "if " });
        Some(Math::default().joined(word(opening), all))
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
        let terms = self.terms.iter().map(|term| match self.scope(term) {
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

/// Arrows are coloured by their place among a cell's terms, which a loop or a condition can shift.
fn role(terms: &[GeneralTerm], index: usize) -> Option<Role> {
    let options = terms.iter().filter(|term| !term.is_default).count();
    let keeps_its_place = terms.iter().all(|term| !term.repeats)
        && terms[..index].iter().all(|term| term.conditions.is_empty());
    match &terms[index] {
        term if term.is_default => Some(Role::Ink),
        term if term.repeats && options == 1 => None,
        _ if keeps_its_place && options <= Role::TERMS.len() => Role::TERMS.get(index).copied(),
        _ => Some(Role::Ink),
    }
}
