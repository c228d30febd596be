//! Which subproblem an entry is for.

use std::hash::{Hash, Hasher};
use std::rc::Rc;

use crate::Datum;

/// Most keys are so many whole numbers or fewer, and those take no allocation.
const INLINE: usize = 3;

/// A value of any kind for each of a table's parameters.
#[derive(Clone, Debug, PartialEq)]
pub struct Key(Parts);

#[derive(Clone, Debug, PartialEq)]
enum Parts {
    /// Zeros follow the first `count`.
    Inline {
        count: u8,
        numbers: [i64; INLINE],
    },
    Shared(Rc<[Datum]>),
}

impl Key {
    #[inline]
    pub fn whole(numbers: &[i64]) -> Self {
        if numbers.len() > INLINE {
            return numbers.iter().copied().map(Datum::Int).collect();
        }
        Self(Parts::Inline { count: numbers.len() as u8, numbers: padded(numbers) })
    }

    pub fn values(&self) -> Vec<Datum> {
        match &self.0 {
            Parts::Inline { .. } => self.numbers().iter().copied().map(Datum::Int).collect(),
            Parts::Shared(values) => values.to_vec(),
        }
    }

    /// The values of a key that is a place in a grid: up to three whole numbers. Any other has none.
    #[inline]
    pub fn numbers(&self) -> &[i64] {
        match &self.0 {
            Parts::Inline { count, numbers } => &numbers[..usize::from(*count)],
            Parts::Shared(_) => &[],
        }
    }

    /// The first of [`Self::numbers`], then zeros: `let [i, j] = key.leading()`.
    #[inline]
    pub fn leading<const COUNT: usize>(&self) -> [i64; COUNT] {
        padded(self.numbers())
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

impl FromIterator<Datum> for Key {
    fn from_iter<Values: IntoIterator<Item = Datum>>(values: Values) -> Self {
        let values: Vec<Datum> = values.into_iter().collect();
        let whole = |value: &Datum| if let Datum::Int(int) = value { Some(*int) } else { None };
        match values.iter().map(whole).collect::<Option<Vec<i64>>>() {
            Some(numbers) if numbers.len() <= INLINE => Self::whole(&numbers),
            _ => Self(Parts::Shared(values.into())),
        }
    }
}

impl Eq for Key {}

impl Hash for Key {
    fn hash<State: Hasher>(&self, state: &mut State) {
        self.numbers().hash(state);
    }
}
