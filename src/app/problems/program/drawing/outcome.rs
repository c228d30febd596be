//! The real thing that a traceback ends in, and how it is said.

use dp::Datum;
use dp::text::{listed, shortened};
use itertools::Itertools;

use super::look::text;
use super::named::Sequence;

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
    /// The vertices of a walk.
    Route(Vec<usize>),
    /// The chosen vertices of a tree, and what each vertex weighs.
    Vertices { weights: Sequence, chosen: Vec<usize> },
    /// Each factor of a product, with its brackets: "(A0", "A1)".
    Brackets(Vec<String>),
    /// Each word of a sentence, with the phrases that open and close at it: "[S [NP dogs]".
    Parse(Vec<String>),
    /// A search tree: each key, and its parent.
    Tree(Vec<(usize, Option<usize>)>),
    /// The column that a seam takes in each row.
    Seam(Vec<usize>),
    /// The words that a string is cut into, or the lines that words are set in.
    Runs(Vec<String>),
    /// The first and last point of each line, counting from 1.
    Segments(Vec<(usize, usize)>),
    /// A hidden state for each step.
    States(Vec<String>),
    /// Pairs of positions that do not cross.
    Arcs { sequence: Sequence, pairs: Vec<(usize, usize)> },
}

impl Outcome {
    /// The question that [`Self::sentence`] answers.
    pub fn question(&self) -> &'static str {
        match self {
            Self::Aligned(_) => "How do the two line up? Write – for a gap.",
            Self::Common(_) => "Which common subsequence do you find?",
            Self::Items { .. } => "What is chosen, to give that answer?",
            Self::Timeline { .. } => "Which jobs are chosen?",
            Self::Turns { .. } => "What do the players take, by turns?",
            Self::Pieces(_) => "Which parts make up the total?",
            Self::Path { .. } => "Which way does the walk go, from its start?",
            Self::Route(_) => "Which vertices does the route pass?",
            Self::Vertices { .. } => "Which vertices are chosen?",
            Self::Brackets(_) => "Where do the brackets go?",
            Self::Tree(_) => "What does the tree look like?",
            Self::Parse(_) => "Which parse tree do you find?",
            Self::Seam(_) => "Which column does the seam take in each row?",
            Self::Runs(_) => "Where are the cuts?",
            Self::Segments(_) => "Which points share a line?",
            Self::States(_) => "Which state explains each step?",
            Self::Arcs { .. } => "Which positions pair up?",
        }
    }

    /// The picture in words.
    pub fn sentence(&self) -> String {
        let sentence = match self {
            Self::Aligned(columns) => {
                let letter = |it: &Option<Datum>| it.as_ref().map_or("–".into(), text);
                let line = |side: usize| columns.iter().map(|it| letter(&it[side])).join("");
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
            Self::Items { sequences, chosen } if sequences.len() == 1 && sequences[0].is_word() => {
                format!("Chosen: “{}”", chosen.iter().map(|at| sequences[0].text(*at)).join(""))
            }
            Self::Items { sequences, chosen } => {
                let mut totals = sequences.iter().map(|it| it.total(chosen, sequences.len() > 1));
                format!("Chosen: {}", totals.join("; "))
            }
            Self::Timeline { sequences, chosen } => {
                let job =
                    |&at| format!("from {} to {}", sequences[0].text(at), sequences[1].text(at));
                format!("The chosen jobs run {}", listed(&chosen.iter().map(job).collect_vec()))
            }
            Self::Turns { sequence, taken } => {
                let taken = taken.iter().map(|at| sequence.text(*at)).join(", ");
                format!("By turns, the players take {taken}")
            }
            Self::Pieces(pieces) if pieces.is_empty() => "No pieces are needed".into(),
            Self::Pieces(pieces) => {
                let total: i128 = pieces.iter().map(|it| i128::from(*it)).sum();
                format!("{total} = {}", pieces.iter().join(" + "))
            }
            Self::Path { squares, .. } if squares.len() < 2 => {
                "The walk ends where it starts".into()
            }
            Self::Path { squares, .. } => {
                let way = |((i, j), (next_i, next_j))| match (next_i > i, next_j == j) {
                    (true, true) => "down",
                    (true, false) => "diagonally",
                    (false, _) => "right",
                };
                format!("Go {}", squares.iter().copied().tuple_windows().map(way).join(", "))
            }
            Self::Route(stops) => format!("The route is {}", stops.iter().join(" → ")),
            Self::Vertices { weights, chosen } => match chosen[..] {
                [] => "No vertex is chosen".into(),
                [only] => format!("Vertex {only} is chosen, with weight {}", weights.text(only)),
                _ => {
                    let names = listed(&chosen.iter().map(usize::to_string).collect_vec());
                    format!("Vertices {names} are chosen, with {}", weights.total(chosen, true))
                }
            },
            Self::Brackets(factors) => format!("The order is {}", factors.join(" ")),
            Self::Parse(words) => format!("A parse is {}", words.join(" ")),
            Self::Seam(columns) => {
                format!("From the top, the seam’s columns are {}", columns.iter().join(", "))
            }
            Self::Runs(runs) if runs.is_empty() => "There is nothing to cut".into(),
            Self::Runs(runs) => format!("It is cut as “{}”", runs.join(" / ")),
            Self::Segments(runs) => {
                let run = |&(first, last)| {
                    if first == last { format!("{first}") } else { format!("{first} to {last}") }
                };
                format!(
                    "A line is fitted to the points {}",
                    runs.iter().map(run).join(", and another to ")
                )
            }
            Self::States(states) => format!("The states are {}", states.join(", ")),
            Self::Tree(parents) => {
                let place = |(key, parent): &(usize, Option<usize>)| match parent {
                    Some(parent) => format!("{key} is under {parent}"),
                    None => format!("{key} is the root"),
                };
                format!("Key {}", parents.iter().map(place).join(", "))
            }
            Self::Arcs { pairs, .. } if pairs.is_empty() => "Nothing pairs".into(),
            Self::Arcs { sequence, pairs } => {
                let pair = |&(a, b)| format!("{}{a}–{}{b}", sequence.text(a), sequence.text(b));
                format!("The pairs are {}", pairs.iter().map(pair).join(", "))
            }
        };
        format!("{}.", shortened(&sentence, 300))
    }
}

impl Sequence {
    fn is_word(&self) -> bool {
        self.items.iter().all(|item| matches!(item, Datum::Str(text) if text.chars().count() == 1))
    }

    /// "3, 4", or with its name and sum, "weights 3 + 4 = 7".
    fn total(&self, chosen: &[usize], is_named: bool) -> String {
        let mut texts = chosen.iter().map(|position| self.text(*position));
        let whole = |position: &usize| match self.items.get(*position) {
            Some(Datum::Int(int)) => Some(i128::from(*int)),
            _ => None,
        };
        match (is_named, chosen.iter().map(whole).sum::<Option<i128>>()) {
            (true, Some(sum)) if chosen.len() > 1 => {
                format!("{} {} = {sum}", self.name, texts.join(" + "))
            }
            (true, _) => format!("{} {}", self.name, texts.join(", ")),
            (false, _) => texts.join(", "),
        }
    }
}
