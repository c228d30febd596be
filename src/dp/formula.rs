//! An expression that can be shown with its names or with its numbers.

use super::{Math, Notation, Piece, Relation, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// An operator, a bracket or a constant, with any spaces that it needs.
    Text(String),
    /// Something with a value, such as `nums[0]` or a cell. The value is `None` while it is hidden.
    Operand { name: Math, value: Option<Value> },
}

impl Token {
    pub fn text(text: &str) -> Self {
        Self::Text(text.into())
    }

    pub fn operand(name: Math, value: Value) -> Self {
        Self::Operand { name, value: Some(value) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Formula(pub Vec<Token>);

impl Formula {
    /// Stands for working that is not known, or may not be seen.
    pub fn unknown() -> Self {
        Self(vec![Token::text("…")])
    }

    /// "nums[0] − dp[1][3]".
    pub fn math(&self) -> Math {
        let pieces = |token: &Token| match token {
            Token::Text(text) => vec![Piece::Sign(text.clone())],
            Token::Operand { name, .. } => name.0.clone(),
        };
        Math(self.0.iter().flat_map(pieces).collect())
    }

    pub fn symbols(&self) -> String {
        self.math().to_string()
    }

    /// The same with numbers put in: "= 3 − (−8)" or "≈ 0.6 × 0.9781". `None` while they are
    /// hidden, or if there are none to put in.
    pub fn numbers(&self) -> Option<String> {
        if self.0.iter().all(|token| matches!(token, Token::Text(_))) {
            return None;
        }
        let mut numbers = String::from(if self.is_rounded() { "≈ " } else { "= " });
        let text_at = |index: usize| match self.0.get(index) {
            Some(Token::Text(text)) => text.as_str(),
            _ => "",
        };
        for (index, token) in self.0.iter().enumerate() {
            let beside = [index.checked_sub(1).map_or("", text_at), text_at(index + 1)];
            match token {
                Token::Text(text) => numbers += text,
                Token::Operand { value, .. } => numbers += &written(value.as_ref()?, beside),
            }
        }
        Some(numbers)
    }

    /// Whether [`Self::numbers`] had to round any.
    pub fn is_rounded(&self) -> bool {
        let is_rounded = |value: &Value| value.numeral().relation == Relation::About;
        self.0.iter().any(|token| match token {
            Token::Operand { value, .. } => value.as_ref().is_some_and(is_rounded),
            Token::Text(_) => false,
        })
    }

    pub fn hide_values(&mut self) {
        for token in &mut self.0 {
            if let Token::Operand { value, .. } = token {
                *value = None;
            }
        }
    }
}

/// A number goes in parentheses if its own sign, or its / or ×, would bind with the text beside it.
pub(crate) fn written(value: &Value, beside: [&str; 2]) -> String {
    const BINDING: [&str; 3] = ["**", "/", "mod"];
    let (before, after) = (beside[0].trim_end(), beside[1].trim_start());
    let is_first = before.is_empty() || before.ends_with(['(', '[', ',']);
    let is_bound = BINDING.iter().any(|sign| before.ends_with(sign) || after.starts_with(sign));
    let numeral = value.numeral();
    if numeral.relation.is_bound() {
        return if is_first { numeral.to_string() } else { format!("({numeral})") };
    }
    let is_compound = numeral.notation != Notation::Plain && numeral.digits.contains(['/', '×']);
    let is_negative = value.magnitude().is_some_and(|magnitude| magnitude < 0.0);
    if is_negative && (!is_first || is_bound) || is_compound && is_bound {
        format!("({})", numeral.digits)
    } else {
        numeral.digits
    }
}
