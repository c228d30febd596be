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
    /// It belongs to the piece before it.
    Subscript(Math),
}

/// The characters that Unicode can lower, and the same lowered.
const LOWERED: [&str; 2] = ["0123456789+−(),aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₍₎,ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"];

impl Piece {
    /// 1 for a bracket that opens, and −1 for one that closes.
    pub fn depth_change(&self) -> i32 {
        i32::from(matches!(self.text(), "(" | "[" | "{"))
            - i32::from(matches!(self.text(), ")" | "]" | "}"))
    }

    /// Empty for a subscript.
    pub fn text(&self) -> &str {
        match self {
            Self::Name(text) | Self::Word(text) | Self::Constant(text) | Self::Sign(text) => text,
            Self::Subscript(_) => "",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Math(pub Vec<Piece>);

impl fmt::Display for Math {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|piece| match piece {
            Piece::Subscript(index) => f.write_str(&lowered(&index.to_string())),
            _ => f.write_str(piece.text()),
        })
    }
}

/// An index that plain text cannot lower goes in brackets.
fn lowered(index: &str) -> String {
    let [plain, low] = LOWERED.map(str::chars);
    let lower = |letter| Some(plain.clone().zip(low.clone()).find(|it| it.0 == letter)?.1);
    let letters = index.chars().filter(|letter| *letter != ' ');
    letters.map(lower).collect::<Option<_>>().unwrap_or_else(|| format!("[{index}]"))
}

impl Math {
    /// Whether it has no operator outside its brackets, as a call has none.
    pub fn is_one_operand(&self) -> bool {
        let mut depth = 0;
        self.0.iter().all(|piece| {
            depth += piece.depth_change();
            depth > 0 || !piece.text().contains(' ')
        })
    }

    /// Its pieces, with those of each subscript in its place.
    pub fn flattened(&self) -> Vec<&Piece> {
        let mut pieces = Vec::new();
        for piece in &self.0 {
            match piece {
                Piece::Subscript(index) => pieces.extend(index.flattened()),
                _ => pieces.push(piece),
            }
        }
        pieces
    }

    /// `self`, then `between`, then `rest`.
    pub fn joined(mut self, between: Piece, rest: Self) -> Self {
        self.0.push(between);
        self.0.extend(rest.0);
        self
    }
}
