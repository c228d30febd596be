//! The real thing that a traceback ends in. A program names one with a line such as
//! `Picture: items(weights, values)`.

mod draw;
mod find;
mod row;

use dp::Datum;
use dp::text::{joined, listed, shortened};

use crate::judge::value_of;

/// An input that is drawn as a row.
#[derive(Clone, Debug, PartialEq)]
pub struct Sequence {
    pub name: String,
    pub items: Vec<Datum>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// Columns of two sequences, with `None` for a gap.
    Aligned(Vec<[Option<Datum>; 2]>),
    /// The same, where what counts is the letters that the two have in common.
    Common(Vec<[Option<Datum>; 2]>),
    /// Things with a number from each sequence, and the positions of those that are chosen.
    Items { sequences: Vec<Sequence>, chosen: Vec<usize> },
    /// The same, where the sequences are starts, ends and values.
    Timeline { sequences: Vec<Sequence>, chosen: Vec<usize> },
    /// The positions that two players take, by turns.
    Turns { sequence: Sequence, taken: Vec<usize> },
    /// The parts that a number is split into.
    Pieces(Vec<i64>),
    /// A walk over a grid, as rows and columns from its top left.
    Path { grid: Vec<Vec<Datum>>, squares: Vec<(usize, usize)> },
    /// The stops of a trip.
    Route(Vec<i64>),
    /// Each factor of a product, with its brackets: "(A0", "A1)".
    Brackets(Vec<String>),
    /// A search tree: each key's parent.
    Tree { sequence: Sequence, parents: Vec<Option<usize>> },
    /// Pairs of positions that do not cross.
    Arcs { sequence: Sequence, pairs: Vec<(usize, usize)> },
}

impl Outcome {
    /// The picture in words.
    pub fn sentence(&self) -> String {
        let sentence = match self {
            Self::Aligned(columns) => {
                let line = |side: usize| -> String {
                    columns
                        .iter()
                        .map(|column| column[side].as_ref().map_or("–".into(), text))
                        .collect()
                };
                format!("“{}” lines up with “{}”", line(0), line(1))
            }
            Self::Common(columns) => {
                let kept = columns.iter().filter(|[a, b]| a == b).filter_map(|[a, _]| a.as_ref());
                let kept: Vec<String> = kept.map(text).collect();
                let are_letters = kept.iter().all(|item| item.chars().count() == 1);
                match kept.join(if are_letters { "" } else { ", " }) {
                    common if common.is_empty() => "They have nothing in common".into(),
                    common => format!("A longest common subsequence is “{common}”"),
                }
            }
            Self::Items { chosen, .. } | Self::Timeline { chosen, .. } if chosen.is_empty() => {
                "Nothing is chosen".into()
            }
            Self::Items { sequences, chosen } => {
                format!(
                    "Chosen: {}",
                    joined(sequences.iter().map(|it| it.total(chosen, sequences.len() > 1)), "; ")
                )
            }
            Self::Timeline { sequences, chosen } => {
                let job = |at: &usize| {
                    format!("{} to {}", sequences[0].text(*at), sequences[1].text(*at))
                };
                format!("Chosen: {}", listed(&chosen.iter().map(job).collect::<Vec<_>>()))
            }
            Self::Turns { sequence, taken } => {
                format!(
                    "By turns, the players take {}",
                    joined(taken.iter().map(|at| sequence.text(*at)), ", ")
                )
            }
            Self::Pieces(pieces) if pieces.is_empty() => "No pieces are needed".into(),
            Self::Pieces(pieces) => {
                format!(
                    "{} = {}",
                    pieces.iter().map(|it| i128::from(*it)).sum::<i128>(),
                    joined(pieces, " + ")
                )
            }
            Self::Path { squares, .. } if squares.len() < 2 => {
                "The walk ends where it starts".into()
            }
            Self::Path { squares, .. } => {
                let way = |pair: &[(usize, usize)]| match (
                    pair[1].0 > pair[0].0,
                    pair[1].1.cmp(&pair[0].1),
                ) {
                    (true, std::cmp::Ordering::Equal) => "down",
                    (true, _) => "diagonally",
                    (false, _) => "right",
                };
                format!("Go {}", joined(squares.windows(2).map(way), ", "))
            }
            Self::Route(stops) => format!("The trip is {}", joined(stops, " → ")),
            Self::Brackets(factors) => format!("The order is {}", factors.join(" ")),
            Self::Tree { parents, .. } => {
                let place = |(key, parent): (usize, &Option<usize>)| match parent {
                    Some(parent) => format!("{key} is under {parent}"),
                    None => format!("{key} is the root"),
                };
                format!("Key {}", joined(parents.iter().enumerate().map(place), ", "))
            }
            Self::Arcs { pairs, .. } if pairs.is_empty() => "Nothing pairs".into(),
            Self::Arcs { sequence, pairs } => {
                let pair = |(a, b): &(usize, usize)| {
                    format!("{}{a}–{}{b}", sequence.text(*a), sequence.text(*b))
                };
                format!("The pairs are {}", joined(pairs.iter().map(pair), ", "))
            }
        };
        format!("{}.", shortened(&sentence, 300))
    }
}

impl Sequence {
    fn text(&self, position: usize) -> String {
        self.items.get(position).map(text).unwrap_or_default()
    }

    /// "3, 4", or with its name and sum, "weights 3 + 4 = 7".
    fn total(&self, chosen: &[usize], is_named: bool) -> String {
        let texts = chosen.iter().map(|position| self.text(*position));
        let whole = |position: &usize| match self.items.get(*position) {
            Some(Datum::Int(int)) => Some(i128::from(*int)),
            _ => None,
        };
        match (is_named, chosen.iter().map(whole).sum::<Option<i128>>()) {
            (true, Some(sum)) if chosen.len() > 1 => {
                format!("{} {} = {sum}", self.name, joined(texts, " + "))
            }
            (true, _) => format!("{} {}", self.name, joined(texts, ", ")),
            (false, _) => joined(texts, ", "),
        }
    }
}

fn text(item: &Datum) -> String {
    shortened(&value_of(item.clone()).text(), 9)
}
