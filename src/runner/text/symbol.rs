//! One symbol of an author's notation, and where its code stands in an expression.

use dp::{Math, Piece};

/// How tightly a name, a call or an item holds together. Any operator is looser.
const WHOLE: u8 = 7;

#[derive(Clone, Debug, PartialEq)]
pub struct Symbol {
    pub code: Math,
    pub shown: Math,
    /// What it is: "the weight of item {i}". It may be empty.
    pub words: String,
}

/// A symbol's code in an expression.
pub(super) struct Occurrence<'a> {
    pub end: usize,
    /// What stands there for each of the symbol's indices.
    pub indices: Vec<(&'a Piece, Math)>,
}

impl Symbol {
    pub(super) fn is_in(&self, math: &Math) -> bool {
        (0..math.0.len()).any(|start| self.find(math, start).is_some())
    }

    /// Only as a whole sub-expression: `a + b` is not in `a + b * c`.
    pub(super) fn find(&self, math: &Math, start: usize) -> Option<Occurrence<'_>> {
        let (code, text) = (&self.code.0, &math.0);
        let mut found = Occurrence { end: start, indices: Vec::new() };
        let mut brackets = 0;
        for (at, piece) in code.iter().enumerate() {
            brackets += i32::from(bare(piece) == "[") - i32::from(bare(piece) == "]");
            let (rest, next) = (&text[found.end..], code.get(at + 1).map_or(0, grip_on_the_left));
            let first = rest.first()?;
            if brackets == 0 || next > WHOLE || !self.has_index(piece) {
                (bare(first) == bare(piece)).then_some(())?;
                found.end += 1;
                continue;
            }
            let is_alone = grip_on_the_right(&code[at - 1]) == 0 && next == 0;
            let length = if is_alone { argument_length(rest) } else { 1 };
            let index = Math(rest[..length].to_vec());
            let differs = |(name, other): &(&Piece, Math)| *name == piece && *other != index;
            if length == 0 || looseness(&index.0) == 0 || found.indices.iter().any(differs) {
                return None;
            }
            found.indices.push((piece, index));
            found.end += length;
        }
        stands_apart(looseness(code), &text[..start], &text[found.end..]).then_some(found)
    }

    fn has_index(&self, piece: &Piece) -> bool {
        matches!(piece, Piece::Name(_)) && self.shown.flattened().contains(&piece)
    }

    pub(super) fn with(&self, indices: &[(&Piece, Math)]) -> Math {
        substituted(&self.shown, indices)
    }
}

fn substituted(Math(pieces): &Math, indices: &[(&Piece, Math)]) -> Math {
    let mut result = Vec::new();
    for (at, piece) in pieces.iter().enumerate() {
        match (piece, indices.iter().find(|(name, _)| *name == piece)) {
            (Piece::Subscript(inner), _) => {
                result.push(Piece::Subscript(substituted(inner, indices)));
            }
            (_, Some((_, Math(index)))) => {
                let is_apart = stands_apart(looseness(index), &pieces[..at], &pieces[at + 1..]);
                let needs_brackets = index.len() > 1 && !is_apart;
                result.extend(needs_brackets.then(|| Piece::Sign("(".into())));
                result.extend_from_slice(index);
                result.extend(needs_brackets.then(|| Piece::Sign(")".into())));
            }
            _ => result.push(piece.clone()),
        }
    }
    Math(result)
}

/// Reads a symbol as its author typed it. `_i` and `_{i,j}` are subscripts.
pub(super) fn spelt(text: &str) -> Math {
    let (mut pieces, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let run = |is_in: fn(char) -> bool| rest.find(|it| !is_in(it)).unwrap_or(rest.len());
        let letters = run(char::is_alphabetic);
        let words = run(|it| it.is_ascii_lowercase() || it == ' ');
        let (piece, length) = match first {
            '_' if let Some((inner, _)) =
                rest.strip_prefix("_{").and_then(|it| it.split_once('}')) =>
            {
                (Piece::Subscript(spelt(inner)), inner.len() + 3)
            }
            '_' if let Some(letter) = rest[1..].chars().next() => {
                (Piece::Subscript(spelt(&letter.to_string())), 1 + letter.len_utf8())
            }
            _ if let Some(length) = upright_length(&rest[..words]) => {
                (Piece::Word(rest[..length].into()), length)
            }
            _ if letters > 0 => (Piece::Name(rest[..letters].into()), letters),
            '-' => (Piece::Sign("−".into()), 1),
            '0'..='9' | '∞' => (Piece::Constant(first.into()), first.len_utf8()),
            _ => (Piece::Sign(first.into()), first.len_utf8()),
        };
        pieces.push(piece);
        rest = &rest[length..];
    }
    Math(pieces)
}

/// How much of some small letters and spaces is words. A lone letter is a name, but for "is a".
fn upright_length(text: &str) -> Option<usize> {
    let mut length = 0;
    for part in text.split_inclusive(' ') {
        let is_article = part == "a " && length > 1;
        if part.trim().len() == 1 && !is_article {
            break;
        }
        length += part.len();
    }
    (!text[..length].trim().is_empty()).then_some(length)
}

/// A piece without its spaces, which depend on where it stands.
fn bare(piece: &Piece) -> &str {
    piece.text().trim()
}

/// How tightly a piece binds what stands beside it. Arithmetic is all alike, which is the safe side.
fn grip(piece: &Piece) -> u8 {
    match (piece, bare(piece)) {
        (_, "," | ":" | "for") => 0,
        (_, "if" | "else") => 1,
        (_, "or") => 2,
        (_, "and") => 3,
        (_, "not" | "in" | "is" | "=" | "≠" | "<" | ">" | "≤" | "≥") => 4,
        (Piece::Sign(_), sign) if sign != "." && piece.depth_change() == 0 => 5,
        _ => WHOLE + 1,
    }
}

fn grip_on_the_left(piece: &Piece) -> u8 {
    if piece.depth_change() < 0 { 0 } else { grip(piece) }
}

fn grip_on_the_right(piece: &Piece) -> u8 {
    if piece.depth_change() > 0 { 0 } else { grip(piece) }
}

/// The pieces that are in no brackets, with their places. A bracket that ends them all is one.
fn outermost(pieces: &[Piece]) -> impl Iterator<Item = (usize, &Piece)> {
    let mut depth = 0;
    pieces.iter().enumerate().filter(move |(_, piece)| {
        let is_outside = depth == 0;
        depth += piece.depth_change();
        is_outside
    })
}

/// The grip of an expression's loosest operator.
fn looseness(pieces: &[Piece]) -> u8 {
    outermost(pieces).map(|(_, piece)| grip(piece)).fold(WHOLE, u8::min)
}

fn argument_length(pieces: &[Piece]) -> usize {
    let end = outermost(pieces).find(|(_, piece)| grip_on_the_left(piece) == 0);
    end.map_or(pieces.len(), |(at, _)| at)
}

/// Whether an expression holds together between these neighbours.
fn stands_apart(looseness: u8, before: &[Piece], after: &[Piece]) -> bool {
    let mut grips = before.last().map(grip_on_the_right).into_iter();
    grips.all(|it| it < looseness)
        && after.first().is_none_or(|it| grip_on_the_left(it) < looseness)
}
