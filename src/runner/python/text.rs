//! [`crate::text`] for Python.

use dp::Math;

use crate::Language::Python;
use crate::Lexeme;
pub use crate::text::is_among;
use crate::text::math::math;

pub fn lexemes(source: &str) -> Vec<Lexeme<'_>> {
    Python.lexemes(source)
}

pub fn code_lexemes(source: &str) -> Vec<Lexeme<'_>> {
    Python.code_lexemes(source)
}

pub fn math_of(code: &str) -> Math {
    math(code, Python, false)
}

/// The rest of an expression, after one of its operands.
pub fn math_after_operand(code: &str) -> Math {
    math(code, Python, true)
}

/// `base + offset`, as simply as it can be written.
pub fn plus(base: &str, offset: i64) -> String {
    match offset {
        0 => base.into(),
        1.. => format!("{base} + {offset}"),
        _ => format!("{base} - {}", -offset),
    }
}
