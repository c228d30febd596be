//! How other statements of the library's problems differ from ours.

use dp::Datum;
use num_bigint::BigInt;

use crate::problems::program::Instance;
use crate::problems::program::input::{items, length, numbers};

/// Besides its first three letters, what else in a name points to an input of the library.
const SYNONYMS: [(&str, &[&str]); 7] = [
    ("weights", &["wt"]),
    ("values", &["profit", "price", "worth"]),
    ("starts", &["begin"]),
    ("ends", &["finish"]),
    ("start", &["src", "source"]),
    ("end", &["dst", "dest"]),
    ("gap", &["indel"]),
];

/// A number this large in a program may well stand for infinity, or be a modulus.
pub const HUGE: f64 = 999.0;

/// Judges ask for a large count modulo one of these.
const MODULI: [u32; 5] = [1_000_000_007, 1_000_000_009, 1_000_000_000, 998_244_353, 1_000_007];

/// Whether `given` is the `right` answer after a judge's modulus, in a program that takes remainders.
pub fn is_remainder(given: &Datum, right: &Datum, source: &str) -> bool {
    let (given, right) = match (given, right) {
        (&Datum::Int(given), &Datum::Int(right)) => (BigInt::from(given), right.into()),
        (&Datum::Int(given), Datum::Big(right)) => (given.into(), right.clone()),
        _ => return false,
    };
    source.contains('%') && MODULI.into_iter().any(|modulus| &right % modulus == given)
}

/// Where in the name `own` there is a sign that it is the input `name`. The earliest counts, so
/// `mismatch` is no `match`.
pub fn hint(own: &str, name: &str) -> Option<usize> {
    let lower = own.to_lowercase();
    let synonyms = SYNONYMS.iter().filter(|(it, _)| *it == name).flat_map(|(_, it)| it.iter());
    let signs = name.get(..3).into_iter().chain(synonyms.copied());
    if lower == name { Some(0) } else { signs.filter_map(|sign| lower.find(sign)).min() }
}

/// Whether books often put a 0 before this list, so that its items count from 1.
pub fn may_be_padded(name: &str) -> bool {
    matches!(name, "prices" | "weights" | "values")
}

/// A number that books often leave out, and the list that it is then the length of.
pub fn implied_length(id: &str) -> Option<(usize, usize)> {
    (id == "rod-cutting").then_some((1, 0))
}

/// The words that may end standard input. Our listings of the match read its score.
pub fn endings(id: &str) -> &'static [&'static [&'static str]] {
    if id == "series" { &[&[], &["0-0"], &["0", "0"]] } else { &[&[]] }
}

/// Whether the problem allows this input, although its best known statement does not.
pub fn is_unusual(id: &str, instance: &Instance) -> bool {
    let values = &instance.values[..];
    let least = || values.iter().flat_map(numbers).min().unwrap_or(0);
    match (id, values) {
        ("lcs" | "alignment" | "word-break", _) => values.iter().any(|it| length(it) == Some(0)),
        ("subset-sum", _) => least() == 0,
        ("min-path" | "interval-scheduling" | "stone-game-7" | "seam-carving", _) => least() < 0,
        ("tree-independent-set", [parents, weights]) => {
            numbers(parents).first() != Some(&-1) || numbers(weights).iter().any(|it| *it < 0)
        }
        ("line-breaking", [words, Datum::Int(width)]) => {
            items(words).iter().flatten().any(|word| length(word) > Some(*width as usize))
        }
        // One city is no tour, and a 0 often stands for no road.
        ("tsp", [dist]) => {
            let zeros = numbers(dist).iter().filter(|it| **it == 0).count();
            zeros == 1 || length(dist) != Some(zeros)
        }
        ("knapsack", [.., capacity]) => *capacity == Datum::Int(0),
        ("rod-cutting", [prices, Datum::Int(rod)]) => {
            *rod == 0 || length(prices) < Some(*rod as usize)
        }
        ("floyd-warshall", [roads, ..]) => {
            let rows = items(roads).unwrap_or_default();
            rows.iter().enumerate().any(|(vertex, row)| numbers(row).get(vertex) != Some(&0))
        }
        _ => false,
    }
}
