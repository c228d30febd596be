//! Two runs on one input, and where they part.

use dp_python::{Datum, Diagnostic, Run};
use num_rational::BigRational;

use super::Level;
use crate::problems::program::Instance;

/// How far apart two values may be, as a share of the larger, if either is a float.
const TOLERANCE: f64 = 1e-9;

/// A number this large may stand for infinity, as `10**9` often does.
const AS_GOOD_AS_INFINITE: f64 = 1e8;

pub struct Trial {
    pub instance: Instance,
    pub reference: Run,
    pub student: Run,
    /// Why the student's run stopped early.
    pub failure: Option<Diagnostic>,
}

pub fn agree(own: &Datum, right: &Datum) -> bool {
    let exact = |value: &Datum| match value {
        Datum::Bool(flag) => Some(BigRational::from_integer(i64::from(*flag).into())),
        Datum::Int(int) => Some(BigRational::from_integer((*int).into())),
        Datum::Big(int) => Some(BigRational::from_integer(int.clone())),
        Datum::Fraction(ratio) => Some(ratio.clone()),
        _ => None,
    };
    match (own, right) {
        _ if own == right => true,
        (Datum::List(own) | Datum::Tuple(own), Datum::List(right) | Datum::Tuple(right)) => {
            own.len() == right.len() && own.iter().zip(right).all(|(own, right)| agree(own, right))
        }
        (Datum::Float(_), _) | (_, Datum::Float(_)) => match (own.to_f64(), right.to_f64()) {
            (Some(own), Some(right)) if right.is_infinite() => {
                own * right.signum() >= AS_GOOD_AS_INFINITE
            }
            (Some(own), Some(right)) => (own - right).abs() <= TOLERANCE * right.abs().max(1e-3),
            _ => false,
        },
        _ => exact(own).is_some_and(|own| Some(own) == exact(right)),
    }
}

/// What a run gave as its answer.
pub fn answer(run: &Run) -> Datum {
    run.answer_value().or_else(|| run.answer().map(Datum::Str)).unwrap_or(Datum::None)
}

/// Whether both runs have the student's cell `index`, with different values.
pub fn differs(student: &Run, reference: &Run, index: usize) -> bool {
    let twin = reference.index_of(student.args(index));
    twin.is_some_and(|twin| !agree(&student.value(index), &reference.value(twin)))
}

/// The student's first cell that must be the reference's and is not.
///
/// A base case that only the recursion reaches is the author's own affair: a right function may
/// stop sooner, or put another value there.
pub fn first_wrong(student: &Run, reference: &Run) -> Option<usize> {
    let is_meant = |index: &usize| {
        reference.index_of(student.args(*index)).is_some_and(|twin| {
            reference.depth(twin) > 0 || reference.outside_calls().contains(&twin)
        })
    };
    (0..student.cell_count()).filter(|index| differs(student, reference, *index)).find(is_meant)
}

impl Trial {
    pub fn is_right(&self, level: Level) -> bool {
        self.failure.is_none()
            && match level {
                Level::Cells => first_wrong(&self.student, &self.reference).is_none(),
                Level::Answers => {
                    let (own, right) = (answer(&self.student), answer(&self.reference));
                    agree(&own, &right) || own.str() == right.str()
                }
            }
    }

    /// The student's cell that is wrong although the cells that it reads are not.
    pub fn culprit(&self) -> Option<usize> {
        let Self { student, reference, .. } = self;
        // A cell that returned nothing stops the run as soon as another reads it.
        let empty = || (0..student.cell_count()).find(|it| student.value(*it) == Datum::None);
        let mut cell = first_wrong(student, reference).or_else(empty)?;
        let is_wrong = |read: &usize| {
            differs(student, reference, *read) || student.value(*read) == Datum::None
        };
        while let Some(source) = student.reads(cell).into_iter().find(is_wrong) {
            cell = source;
        }
        Some(cell)
    }
}
