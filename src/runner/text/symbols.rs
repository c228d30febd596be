//! An author's notation. `Write: weights[i - 1] as w_i` respells that code wherever it is shown.

use std::cmp::Reverse;

use dp::{Math, Piece, Recurrence};

use super::math::math;
use super::symbol::{Symbol, spelt};
use crate::Language::Python;
use crate::{Doc, DocField};

/// Later lines are passed over.
const MOST_SYMBOLS: usize = 50;

/// An index of more pieces stays as code, or symbols that repeat theirs could grow without end.
const LONGEST_INDEX: usize = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Symbols(pub Vec<Symbol>);

impl Symbols {
    /// A line that has no ` as ` is passed over.
    pub fn of(doc: &Doc) -> Self {
        let read = |line: &str| {
            let (code, rest) = line.split_once(" as ")?;
            let (shown, words) = at_first_comma(rest);
            let (code, shown) = (math(code, Python, false), spelt(shown.trim()));
            let words = words.trim().trim_end_matches('.').into();
            (!code.0.is_empty()).then_some(Symbol { code, shown, words })
        };
        Self(doc.fields(DocField::Write).filter_map(read).take(MOST_SYMBOLS).collect())
    }

    /// Where two symbols start at one place, the one for more code is used.
    pub fn math(&self, math: &Math) -> Math {
        let (mut pieces, mut at) = (Vec::new(), 0);
        while at < math.0.len() {
            let found = self.0.iter().filter_map(|symbol| Some((symbol, symbol.find(math, at)?)));
            if let Some((symbol, found)) = found.min_by_key(|(_, found)| Reverse(found.end)) {
                let indices = found.indices.into_iter().map(|(name, it)| (name, self.index(it)));
                pieces.extend(symbol.with(&Vec::from_iter(indices)).0);
                at = found.end;
            } else {
                pieces.push(self.piece(&math.0[at]));
                at += 1;
            }
        }
        Math(pieces)
    }

    fn index(&self, code: Math) -> Math {
        let shown = self.math(&code);
        if shown.flattened().len() > LONGEST_INDEX { code } else { shown }
    }

    /// An author with a notation is spared saying how a textbook writes Python's own words.
    fn piece(&self, piece: &Piece) -> Piece {
        match piece {
            _ if self.0.is_empty() => piece.clone(),
            Piece::Word(word) if word == " in " => Piece::Sign(" ∈ ".into()),
            Piece::Word(word) if word == " else " => Piece::Word(", otherwise ".into()),
            _ if matches!(piece.text(), "True" | "False") => {
                Piece::Word(piece.text().to_lowercase())
            }
            _ => piece.clone(),
        }
    }

    /// A local name whose symbol has words needs no equation.
    pub fn recurrence(&self, code: &Recurrence) -> Recurrence {
        let mut recurrence = code.clone();
        recurrence.definitions.retain(|it| !self.explained().any(|own| own.code.0 == it.0[..1]));
        let parts = recurrence.parts_mut();
        let is_used = |symbol: &&Symbol| parts.iter().any(|part| symbol.is_in(part));
        let used = self.explained().filter(is_used);
        let glossary = used.map(|it| (it.shown.clone(), it.words.clone())).collect();
        for part in parts {
            *part = self.math(part);
        }
        Recurrence { glossary, ..recurrence }
    }

    fn explained(&self) -> impl Iterator<Item = &Symbol> {
        self.0.iter().filter(|symbol| !symbol.words.is_empty())
    }
}

/// What stands before and after the first comma that is in no brackets.
fn at_first_comma(text: &str) -> (&str, &str) {
    let mut depth = 0;
    let is_cut = |letter: char| {
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        letter == ',' && depth == 0
    };
    text.split_once(is_cut).unwrap_or((text, ""))
}
