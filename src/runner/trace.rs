//! What a copy of the table's function notes as it runs, so that one call can be explained.

use dp::{Combine, Span};

use crate::operator::Operator;
use crate::value::Value;

/// What an expression or statement is, as far as explaining goes.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum SiteRole {
    /// A name, an item or an attribute.
    Place,
    /// A place or a call whose value was worked out elsewhere. That working is its child, if it is known.
    Through,
    /// A call of the table's function, or a cell of a table.
    Read,
    /// `total + x`, or `total += x` if it is in place. Its children are `total` and `x`.
    Binary {
        op: Operator,
        in_place: bool,
    },
    Not,
    /// Any other unary operator, or a comparison.
    Operator,
    /// `and` or `or`.
    Logic(Combine),
    /// A call of `max`, `min`, `sum`, `any` or `all`.
    Fold(Combine),
    /// The comparison in `if x < best: best = x`.
    Contest {
        combine: Combine,
        is_best_first: bool,
    },
    /// `a if test else b`, or `:=`. Its value is its last child's.
    Choice,
    /// A list, a tuple or a comprehension.
    Items,
    /// `options.append(x)`
    Append,
    Call,
    /// These three wrap one expression: a condition, a keyword's value, and what follows a `*`.
    Test,
    Default,
    Starred,
    Return,
    /// The 1 of `++`, which has no text.
    Implied,
    #[default]
    Other,
}

/// A place in the source that records events.
#[derive(Clone, Copy)]
pub struct Site {
    pub span: Span,
    pub role: SiteRole,
}

#[derive(Clone, Copy)]
pub enum Event {
    Enter {
        site: u32,
    },
    Leave(Value),
    /// The target at this site got the value of the expression that was left `back` ago.
    Assigned {
        back: u8,
        site: u32,
    },
    /// The filled-in comment of what was just left. Without a text it is as it was last time.
    Label {
        text: Option<Value>,
        comment: u32,
    },
    /// A cell was read, by its place in the order of finishing.
    Read {
        cell: u32,
    },
}
