//! Nested loops over a table: which there are, and the order in which they reach its cells.

use std::cmp::Ordering;
use std::fmt;

use itertools::Itertools;

use crate::Key;

/// What one loop counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Counter {
    /// The table's first parameter, whatever its name.
    I,
    J,
    K,
    /// j − i. It takes the place of the loop over j, as does `Sum`.
    Difference,
    /// i + j.
    Sum,
}

impl Counter {
    pub const ALL: [Self; 5] = [Self::I, Self::J, Self::K, Self::Difference, Self::Sum];

    pub fn at(self, key: &Key) -> i64 {
        let [i, j, k] = key.leading();
        match self {
            Self::I => i,
            Self::J => j,
            Self::K => k,
            Self::Difference => j - i,
            Self::Sum => i + j,
        }
    }

    /// In the table's own `parameters`: "w", "j − i".
    pub fn name(self, parameters: &[String]) -> String {
        match self.parameter() {
            Some(parameter) => parameters[parameter].clone(),
            None if self == Self::Sum => format!("{} + {}", parameters[0], parameters[1]),
            None => format!("{} − {}", parameters[1], parameters[0]),
        }
    }

    /// The place of the one parameter that it counts. `None` for a diagonal.
    pub fn parameter(self) -> Option<usize> {
        [Self::I, Self::J, Self::K].iter().position(|counter| *counter == self)
    }

    pub fn is_diagonal(self) -> bool {
        matches!(self, Self::Difference | Self::Sum)
    }

    /// As in links.
    pub fn letter(self) -> &'static str {
        match self {
            Self::I => "i",
            Self::J => "j",
            Self::K => "k",
            Self::Difference => "d",
            Self::Sum => "s",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Loop {
    pub counter: Counter,
    pub is_rising: bool,
}

impl Loop {
    /// The loop reaches the key with the smaller position first.
    pub fn position(self, key: &Key) -> i64 {
        let count = self.counter.at(key);
        if self.is_rising { count } else { -count }
    }

    /// Counts from the other end if the loop falls. It is its own inverse.
    pub(crate) fn turned(self, position: usize, size: usize) -> usize {
        if self.is_rising { position } else { size - 1 - position }
    }

    pub fn direction(self) -> &'static str {
        if self.is_rising { "up" } else { "down" }
    }
}

/// One loop for each parameter, outermost first. With no loops it stands for memoised recursion,
/// which finds an order as it goes.
#[derive(Clone, Debug, PartialEq)]
pub struct Order(Vec<Loop>);

impl Order {
    pub const RECURSION: Self = Self(Vec::new());

    pub(crate) fn rising(counters: &[Counter]) -> Self {
        Self(counters.iter().map(|&counter| Loop { counter, is_rising: true }).collect())
    }

    /// Each way to nest the loops, with all of them rising.
    pub fn nestings(parameters: usize) -> Vec<Self> {
        use Counter::{Difference, I, J, K, Sum};
        let nestings = match parameters {
            1 => vec![vec![I]],
            2 => vec![vec![I, J], vec![J, I], vec![Difference, I], vec![Sum, I]],
            3 => {
                let diagonals = [[Difference, I, K], [Sum, I, K], [K, Difference, I], [K, Sum, I]];
                [I, J, K].into_iter().permutations(3).chain(diagonals.map(Vec::from)).collect()
            }
            _ => Vec::new(),
        };
        nestings.iter().map(|counters| Self::rising(counters)).collect()
    }

    /// Each nesting, with each choice of directions.
    pub fn all(parameters: usize) -> Vec<Self> {
        Self::nestings(parameters).into_iter().flat_map(Self::each_way).collect()
    }

    /// These rising loops, and then every other choice of directions for them.
    pub(crate) fn each_way(self) -> impl Iterator<Item = Self> {
        let both_ways = |rising: Loop| [rising, Loop { is_rising: false, ..rising }];
        self.0.into_iter().map(both_ways).multi_cartesian_product().map(Self)
    }

    pub fn loops(&self) -> &[Loop] {
        &self.0
    }

    pub fn is_recursion(&self) -> bool {
        self.0.is_empty()
    }

    pub fn suits(&self, parameters: usize) -> bool {
        self.is_recursion() || self.0.len() == parameters
    }

    pub fn is_nested_like(&self, other: &Self) -> bool {
        self.0.iter().map(|it| it.counter).eq(other.0.iter().map(|it| it.counter))
    }

    /// The same with a new direction for the loop at `depth`.
    pub fn directed(&self, depth: usize, is_rising: bool) -> Self {
        let mut order = self.clone();
        order.0[depth].is_rising = is_rising;
        order
    }

    /// The same directions for each counter, in the nesting of `other`.
    pub fn nested_like(&self, other: &Self) -> Self {
        let kept =
            |new: &Loop| *self.0.iter().find(|old| old.counter == new.counter).unwrap_or(new);
        Self(other.0.iter().map(kept).collect())
    }

    /// `Less` if the loops reach `a` before `b`.
    pub fn compare(&self, a: &Key, b: &Key) -> Ordering {
        self.0.iter().map(|it| it.position(a)).cmp(self.0.iter().map(|it| it.position(b)))
    }

    /// "i outside, j inside".
    pub fn nesting_words(&self, parameters: &[String]) -> String {
        let names: Vec<String> = self.0.iter().map(|it| it.counter.name(parameters)).collect();
        match &names[..] {
            [] => "No loops can: recurse".into(),
            [only] => format!("One loop over {only}"),
            [outer, _] if self.0[0].counter.is_diagonal() => format!("Diagonals of equal {outer}"),
            [outer, inner] => format!("{outer} outside, {inner} inside"),
            _ => names.join(", then "),
        }
    }

    /// "i counting down, then j counting up".
    pub fn words(&self, parameters: &[String]) -> String {
        let words =
            |it: &Loop| format!("{} counting {}", it.counter.name(parameters), it.direction());
        self.0.iter().map(words).join(", then ")
    }

    /// The inverse of `Display`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut known = (1..=3).flat_map(Self::all).chain([Self::RECURSION]);
        known.find(|order| order.to_string() == text)
    }
}

/// As in links: "-i,j", where a minus counts down.
impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_recursion() {
            return f.write_str("none");
        }
        let word =
            |it: &Loop| format!("{}{}", if it.is_rising { "" } else { "-" }, it.counter.letter());
        f.write_str(&self.0.iter().map(word).join(","))
    }
}
