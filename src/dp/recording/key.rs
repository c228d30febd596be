//! Which subproblem an entry is for.

use crate::Datum;

/// A number along each of a table's axes, of which there are at most three. It is the argument
/// itself, or else stands for one of [`Parameter::labels`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    count: u8,
    /// Zeros follow the first `count`.
    numbers: [i64; 3],
}

impl Key {
    /// The number of an axis's first label. Arguments that stand for themselves are smaller.
    pub const FIRST_LABEL: i64 = 1 << 60;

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

    /// Whether its numbers are the arguments themselves.
    pub fn is_whole(&self) -> bool {
        self.numbers.iter().all(|number| *number < Self::FIRST_LABEL)
    }

    /// The arguments that its numbers stand for.
    pub fn arguments(&self, parameters: &[Parameter]) -> Vec<Datum> {
        parameters
            .iter()
            .zip(self.numbers())
            .flat_map(|(it, number)| it.arguments(*number))
            .collect()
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

/// One axis. The third stands for all the parameters from there on.
pub struct Parameter {
    pub name: String,
    /// Whether its 0 and 1 stand for false and true.
    pub is_truth: bool,
    /// The arguments at each place along it, unless it is one parameter with whole numbers.
    pub labels: Vec<Vec<Datum>>,
}

impl Parameter {
    /// One number of a key, as the program has it.
    pub fn arguments(&self, number: i64) -> Vec<Datum> {
        let place = usize::try_from(number.saturating_sub(Key::FIRST_LABEL)).ok();
        match place.and_then(|place| self.labels.get(place)) {
            Some(arguments) => arguments.clone(),
            None if self.is_truth => vec![Datum::Bool(number != 0)],
            None => vec![Datum::Int(number)],
        }
    }
}
