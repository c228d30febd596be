//! What would explain the first wrong cell. Each cause is tried, and named only if it gives the
//! very value that the student has.

use dp_python::outline::{Mutant, MutantKind, mutants};
use num_bigint::BigInt;
use num_integer::Integer;

use super::comparison::{Comparison, Pair};
use super::entry::Entry;
use super::rework::{Haste, Method, Reworker};
use crate::design::order::Order;
use crate::dp::Value;
use crate::problem::Problem;
use crate::text::listed;

/// More would be a list of guesses.
const MOST_CAUSES: usize = 2;

const MOST_MUTANTS: usize = 100;

/// A cause is tried on about twice this many cells of a large table.
const SAMPLE: usize = 200;

/// How much of the student's table a cause accounts for, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    FirstCell,
    /// Each of a sample of cells, right and wrong.
    Sample,
    EveryCell,
}

struct Cause {
    sentence: String,
    reach: Reach,
}

/// The evidence.
pub struct Inquiry<'a> {
    pub problem: &'a dyn Problem,
    pub comparison: &'a Comparison<'a>,
    pub reworker: Option<&'a Reworker<'a>>,
    pub first: &'a Pair<'a>,
    pub entry: &'a Entry,
}

impl Inquiry<'_> {
    /// A sentence for each of the likeliest causes.
    pub fn causes(&self) -> Vec<String> {
        if let Some(overflow) = self.overflow() {
            return vec![overflow];
        }
        let mut causes = Vec::new();
        if let Some(reworker) = self.reworker {
            causes.extend(self.early_read(reworker));
            causes.extend(self.slips(reworker));
        }
        causes.extend(self.never_filled());
        causes.extend(self.opposite_sign());

        let widest = causes.iter().map(|cause| cause.reach).max();
        causes.retain(|cause| Some(cause.reach) == widest);
        causes.dedup_by(|a, b| a.sentence == b.sentence);
        let sentence = |cause: Cause| match cause.reach {
            Reach::FirstCell => cause.sentence,
            Reach::Sample => format!("{} That fits the rest of your table too.", cause.sentence),
            Reach::EveryCell => format!("{} That explains your whole table.", cause.sentence),
        };
        causes.into_iter().take(MOST_CAUSES).map(sentence).collect()
    }

    /// The cell, or one of its options, wrapped around.
    fn overflow(&self) -> Option<String> {
        let theirs = whole(self.entry.value.as_ref()?)?;
        let terms = self.problem.derive(self.first.key.cell).terms;
        let options: Vec<Value> = terms.into_iter().filter_map(|term| term.value).collect();
        for bits in [32, 64] {
            let mut candidates = [&self.first.right].into_iter().chain(&options).filter_map(whole);
            if let Some(large) = candidates.find(|it| *it != theirs && wrapped(it, bits) == theirs)
            {
                let advice = if bits == 32 { "long or long long" } else { "big integers" };
                return Some(format!(
                    "{bits}-bit overflow: {} does not fit, and wraps around to your value. Use {advice}.",
                    Value::from(large).text()
                ));
            }
            let above_least = &theirs + (BigInt::from(1) << (bits - 1));
            let is_near_least = (BigInt::ZERO..BigInt::from(1_000_000)).contains(&above_least);
            if is_near_least && options.contains(&Value::Float(f64::INFINITY)) {
                return Some(format!(
                    "{bits}-bit overflow: one option here is impossible. If the largest integer \
                     stands for that, adding to it wraps around. Test for it first."
                ));
            }
        }
        None
    }

    fn early_read(&self, reworker: &Reworker) -> Option<Cause> {
        let (problem, first) = (self.problem, self.first.key);
        let sources = problem.sources(first.cell);
        let mut best: Option<Cause> = None;
        for haste in hastes(problem) {
            let is_missed =
                |cell| haste.misses(first.indices, problem.indices(cell), problem.is_base(cell));
            let missed = sources.iter().copied().filter(|cell| is_missed(*cell));
            let names: Vec<String> = missed.take(3).map(|cell| problem.name(cell)).collect();
            if names.is_empty() {
                continue;
            }
            let method = Method { haste: Some(haste.clone()), ..reworker.right_method.clone() };
            let Some(reach) = self.reach(reworker, &method) else { continue };
            if best.as_ref().is_some_and(|best| best.reach >= reach) {
                continue;
            }
            let sentence = format!(
                "Read before it was filled: you get this if {} still held {}, as with {}.",
                listed(&names),
                haste.initial.text(),
                haste.order.words(&problem.parameters())
            );
            best = Some(Cause { sentence, reach });
        }
        best
    }

    /// Small changes to the recurrence.
    fn slips(&self, reworker: &Reworker) -> Vec<Cause> {
        let source = reworker.run.program().source();
        let cause = |mutant: Mutant| {
            let variant = reworker.run.variant(&mutant.apply(source))?;
            let reach = self.reach(reworker, &Method { variant, haste: None })?;
            let sentence = format!("{}: you get this if you {}.", title(mutant.kind), mutant.words);
            Some(Cause { sentence, reach })
        };
        mutants(source).into_iter().take(MOST_MUTANTS).filter_map(cause).collect()
    }

    /// The cell holds a value that arrays start with, as does each other wrong one.
    fn never_filled(&self) -> Option<Cause> {
        let is_initial = match &self.entry.value {
            Some(value) => {
                value.magnitude().is_some_and(|it| [0.0, -1.0, f64::INFINITY].contains(&it))
            }
            None => true,
        };
        let are_all_alike = self.comparison.wrong().all(|(_, it)| it.value == self.entry.value);
        let sentence = "Never filled: the cell may still hold what the array started with. Check \
                        where your loops start and stop.";
        let is_blank = self.entry.value.is_none();
        let reach = if are_all_alike { Reach::EveryCell } else { Reach::FirstCell };
        (is_blank || (is_initial && are_all_alike))
            .then(|| Cause { sentence: sentence.into(), reach })
    }

    fn opposite_sign(&self) -> Option<Cause> {
        let opposite = Value::Float(-self.first.right.magnitude()?);
        let sentence = "A sign: the size is right, but the sign is the opposite.".into();
        self.entry.is(&opposite).then_some(Cause { sentence, reach: Reach::FirstCell })
    }

    /// `None` if `method` does not even give the first wrong cell.
    fn reach(&self, reworker: &Reworker, method: &Method) -> Option<Reach> {
        let explains = |pair: &Pair| reworker.explains(method, pair);
        if !explains(self.first) {
            return None;
        }
        let pairs = &self.comparison.pairs;
        let stride = pairs.len().div_ceil(2 * SAMPLE);
        let wrong = self.comparison.wrong().map(|(pair, _)| pair).take(SAMPLE);
        Some(match wrong.chain(pairs.iter().step_by(stride)).all(explains) {
            true if stride == 1 => Reach::EveryCell,
            true => Reach::Sample,
            false => Reach::FirstCell,
        })
    }
}

/// The likeliest first.
fn hastes(problem: &dyn Problem) -> Vec<Haste> {
    let mut hastes = Vec::new();
    for initial in [Value::Int(0), Value::Int(-1), Value::Float(f64::INFINITY)] {
        for order in Order::all(problem.parameters().len()) {
            let haste =
                |has_bases| Haste { order: order.clone(), initial: initial.clone(), has_bases };
            hastes.extend([true, false].map(haste));
        }
    }
    hastes
}

fn title(kind: MutantKind) -> &'static str {
    match kind {
        MutantKind::OppositeChoice | MutantKind::WrongCombine => "The wrong way to combine",
        MutantKind::DroppedCost | MutantKind::DroppedTerm => "Something left out",
        MutantKind::WrongCell | MutantKind::WrongItem => "An index off by one",
        MutantKind::WrongSign => "A sign",
        MutantKind::WrongCondition => "A condition",
        MutantKind::WrongBase => "A base case",
    }
}

fn whole(value: &Value) -> Option<BigInt> {
    match value {
        Value::Int(number) => Some((*number).into()),
        Value::Big(number) => Some((**number).clone()),
        _ => None,
    }
}

/// What a signed integer of so many bits holds in place of `number`.
fn wrapped(number: &BigInt, bits: u32) -> BigInt {
    let half = BigInt::from(1) << (bits - 1);
    (number + &half).mod_floor(&(&half * 2)) - half
}
