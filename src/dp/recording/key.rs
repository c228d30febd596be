//! Which subproblem an entry is for.

use crate::Datum;

/// A whole number for each of a table's parameters, of which there are at most three.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    count: u8,
    /// Zeros follow the first `count`.
    numbers: [i64; 3],
}

impl Key {
    #[inline]
    pub fn whole(numbers: &[i64]) -> Self {
        Self { count: numbers.len() as u8, numbers: padded(numbers) }
    }

    #[inline]
    pub fn numbers(&self) -> &[i64] {
        &self.numbers[..usize::from(self.count)]
    }

    /// The first of [`Self::numbers`], then zeros: `let [i, j] = key.leading()`.
    #[inline]
    pub fn leading<const COUNT: usize>(&self) -> [i64; COUNT] {
        padded(&self.numbers)
    }

    /// Its numbers as the program has them.
    pub fn arguments(&self, parameters: &[Parameter]) -> Vec<Datum> {
        parameters.iter().zip(self.numbers()).map(|(it, number)| it.argument(*number)).collect()
    }
}

#[inline(always)]
fn padded<const COUNT: usize>(numbers: &[i64]) -> [i64; COUNT] {
    let mut padded = [0; COUNT];
    let mut place = 0;
    // Plain indexing, since this runs for each entry in builds that inline no iterator.
    while place < COUNT && place < numbers.len() {
        padded[place] = numbers[place];
        place += 1;
    }
    padded
}

pub struct Parameter {
    pub name: String,
    /// Whether its 0 and 1 stand for false and true.
    pub is_truth: bool,
}

impl Parameter {
    /// One number of a key, as the program has it.
    pub fn argument(&self, number: i64) -> Datum {
        if self.is_truth { Datum::Bool(number != 0) } else { Datum::Int(number) }
    }
}
