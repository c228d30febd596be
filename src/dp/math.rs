//! An expression as a textbook would set it.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A variable or the table's function, to be set in italics.
    Name(String),
    /// An upright word, such as `min` or ` and `, with any spaces that it needs.
    Word(String),
    /// A number or a quoted string.
    Constant(String),
    /// A bracket or an operator, with any spaces that it needs: `(`, `, `, ` + `, ` ≠ `.
    Sign(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Math(pub Vec<Piece>);

impl fmt::Display for Math {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for Piece::Name(text) | Piece::Word(text) | Piece::Constant(text) | Piece::Sign(text) in
            &self.0
        {
            f.write_str(text)?;
        }
        Ok(())
    }
}

impl Math {
    /// `self`, then `between`, then `rest`.
    pub fn joined(mut self, between: Piece, rest: Self) -> Self {
        self.0.push(between);
        self.0.extend(rest.0);
        self
    }
}
