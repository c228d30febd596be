//! Tells a recursion that has missed its base case from one that is only deep.
//!
//! Depth alone cannot: a right one may go millions deep. So each time the depth has doubled, a few
//! calls are watched, noting how far each test is from coming out the other way. The calls are
//! getting nowhere if no test has come nearer, and they read no new data.

use std::collections::BTreeMap;

use crate::code::{Address, Op};
use crate::heap::Heap;
use crate::operator::{Predicate, Unary};
use crate::value::{Id, Value};

const FIRST_DEPTH: usize = 32;

/// A sample follows at least this many calls down.
const FEWEST_LEVELS: usize = 8;

/// A sample may always take this much work before it is given up.
const SAMPLE_WORK: u64 = 50_000;

/// A larger container is not searched for the member that is nearest to a key.
const MOST_MEMBERS: usize = 64;

/// A larger dict that grows is a memo. Any base cases in it are its first keys, so these are watched.
const FIRST_KEYS: usize = 4;

/// What one instruction saw during one sample.
#[derive(Clone, Copy)]
struct ReadingRange {
    /// Whether these are a test's distances from changing, rather than places in the data.
    are_gaps: bool,
    least: f64,
    most: f64,
    last: f64,
    has_risen: bool,
}

impl ReadingRange {
    fn only_falls(self) -> bool {
        !self.has_risen && self.least < self.most
    }

    fn is_no_nearer_than(self, earlier: Self) -> bool {
        let is_steady = (self.least, self.most) == (earlier.least, earlier.most);
        let is_receding = self.are_gaps && self.least >= earlier.most;
        (is_steady || is_receding) && !self.only_falls() && !earlier.only_falls()
    }
}

#[derive(Default)]
struct CallSample {
    first_depth: usize,
    first_work: u64,
    /// By the instruction's address, and which of its operands.
    readings: BTreeMap<(Address, u8), ReadingRange>,
    /// Whether there was a test that we cannot measure.
    is_unclear: bool,
    /// The size of the largest dict that was too large to search.
    memo_size: Option<usize>,
}

impl CallSample {
    fn note(&mut self, site: (Address, u8), are_gaps: bool, reading: Option<f64>) {
        let Some(last) = reading else {
            self.is_unclear = true;
            return;
        };
        let first = ReadingRange { are_gaps, least: last, most: last, last, has_risen: false };
        let readings = self.readings.entry(site).or_insert(first);
        readings.has_risen |= last > readings.last;
        readings.least = readings.least.min(last);
        readings.most = readings.most.max(last);
        readings.last = last;
    }

    fn note_gap(&mut self, at: Address, gap: Option<f64>) {
        self.note((at, 0), true, gap);
    }

    fn note_places(&mut self, at: Address, heap: &Heap, places: &[Value]) {
        for (operand, &place) in (1..).zip(places) {
            self.note((at, operand), false, identity(heap, place));
        }
    }

    fn note_comparison(&mut self, at: Address, heap: &Heap, a: Value, b: Value) {
        match gap(heap, a, b) {
            Some(gap) => self.note_gap(at, Some(gap)),
            None => self.note_places(at, heap, &[a, b]),
        }
    }

    /// `key in of` or `of.get(key)`.
    fn note_search(&mut self, at: Address, heap: &Heap, key: Value, of: Value) {
        match of {
            Value::Dict(id) if heap.dicts[id].len() > MOST_MEMBERS => {
                self.note_memo(at, heap, key, id)
            }
            _ => self.note_gap(at, gap_to_members(heap, key, of)),
        }
    }

    /// `of[key]`. A key that a `defaultdict` lacks is no new data.
    fn note_item(&mut self, at: Address, heap: &Heap, key: Value, of: Value) {
        let is_search = matches!(of, Value::Dict(id)
            if heap.dicts[id].len() > MOST_MEMBERS || matches!(heap.lookup(id, key), Ok(None)));
        if is_search {
            self.note_search(at, heap, key, of);
        } else {
            self.note_places(at, heap, &[key]);
        }
    }

    fn note_memo(&mut self, at: Address, heap: &Heap, key: Value, memo: Id) {
        let memo = &heap.dicts[memo];
        self.memo_size = self.memo_size.max(Some(memo.len()));
        // Keys such as "3,4" are no distance apart.
        if key.is_str() {
            return;
        }
        for (operand, (first, _)) in (2..).zip(memo.pairs().take(FIRST_KEYS)) {
            self.note((at, operand), true, gap(heap, key, first));
        }
    }

    fn is_no_nearer_than(&self, earlier: &Self) -> bool {
        let mut pairs = self.readings.values().zip(earlier.readings.values());
        !self.is_unclear
            && !earlier.is_unclear
            && (self.memo_size.is_none() || self.memo_size > earlier.memo_size)
            && self.readings.keys().eq(earlier.readings.keys())
            && pairs.all(|(now, then)| now.is_no_nearer_than(*then))
    }
}

#[derive(Default)]
pub struct Descent {
    watching: Option<CallSample>,
    earlier: Option<CallSample>,
    /// The depth at which the last sample ended, and whether it had got nowhere.
    sampled_depth: usize,
    got_nowhere: bool,
    /// Watching is slow, so none starts until this much work is done.
    rests_until: u64,
}

impl Descent {
    pub fn is_watching(&self) -> bool {
        self.watching.is_some()
    }

    /// The depth at which the calls were last seen to be getting nowhere, if they still are.
    pub fn lost_at(&self) -> Option<usize> {
        self.got_nowhere.then_some(self.sampled_depth)
    }

    /// Starts and ends samples, as the run goes on.
    pub fn follow(&mut self, depth: usize, work: u64) {
        if depth < self.sampled_depth / 2 {
            *self = Self { rests_until: self.rests_until, ..Self::default() };
        }
        let Some(sample) = &self.watching else {
            if depth >= FIRST_DEPTH.max(2 * self.sampled_depth) && work >= self.rests_until {
                let sample =
                    CallSample { first_depth: depth, first_work: work, ..CallSample::default() };
                self.watching = Some(sample);
            }
            return;
        };
        let spent = work - sample.first_work;
        if depth >= sample.first_depth + FEWEST_LEVELS.max(sample.first_depth / 256) {
            self.got_nowhere = self.earlier.as_ref().is_some_and(|it| sample.is_no_nearer_than(it));
            self.earlier = self.watching.take();
            self.sampled_depth = depth;
        } else if spent > SAMPLE_WORK.max(sample.first_work / 16) {
            self.watching = None;
            self.rests_until = work + 64 * spent;
        }
    }

    /// Looks at an instruction that is about to be done. `container` is the variable that it takes an
    /// item of, if that is not in a register.
    #[inline(never)]
    pub fn see(&mut self, at: Address, op: Op, regs: &[Value], container: Value, heap: &Heap) {
        let Some(sample) = &mut self.watching else { return };
        let reg = |reg: u8| regs[usize::from(reg)];
        match op {
            Op::Compare { op: Predicate::In | Predicate::NotIn, a, b, .. } => {
                let is_like_memo = matches!(reg(b), Value::Dict(id)
                    if !(1..=MOST_MEMBERS).contains(&heap.dicts[id].len()));
                if reg(a).is_str() && !is_like_memo {
                    sample.note_places(at, heap, &[reg(a)]);
                } else {
                    sample.note_search(at, heap, reg(a), reg(b));
                }
            }
            Op::Compare { a, b, .. } | Op::JumpCompare { a, b, .. } | Op::Count { a, b, .. } => {
                sample.note_comparison(at, heap, reg(a), reg(b));
            }
            Op::JumpCompareInt { a, value, .. } => {
                sample.note_comparison(at, heap, reg(a), Value::Int(value.into()));
            }
            Op::JumpIf { src, .. }
            | Op::Unary { op: Unary::Not, a: src, .. }
            | Op::StartLoop { at: src } => match (reg(src), heap.length(reg(src))) {
                (Value::Generator(_), _) => {}
                (_, Some(length)) => sample.note_gap(at, Some(length as f64)),
                (value, None) => sample.note_comparison(at, heap, value, Value::Int(0)),
            },
            Op::StartRange { at: start } => {
                sample.note_comparison(at, heap, reg(start), reg(start + 1));
            }
            Op::Item { of, index, .. } => sample.note_item(at, heap, reg(index), reg(of)),
            Op::At { of, index, .. } => sample.note_item(at, heap, reg(index.reg), reg(of)),
            Op::Field { of, .. } => sample.note_places(at, heap, &[reg(of)]),
            Op::GlobalItem { index, .. } | Op::CapturedItem { index, .. } => {
                let key = match reg(index.reg) {
                    Value::Int(int) => Value::Int(int.saturating_add(index.offset.into())),
                    other => other,
                };
                sample.note_item(at, heap, key, container);
            }
            // Only a slice has four operands. Beyond its ends there is no new data.
            Op::Apply { first, count: 4, .. } => {
                let length = heap.length(reg(first)).unwrap_or_default() as i64;
                let within = |bound: Value| bound.small().map(|it| it.min(length).max(-length));
                let bounds =
                    [1, 2].map(|nth| within(reg(first + nth)).map_or(Value::None, Value::Int));
                sample.note_places(at, heap, &bounds);
            }
            Op::CallMethod { at: first, count: 1.., .. } => match reg(first + 1) {
                of @ Value::Dict(_) => sample.note_search(at, heap, reg(first + 2), of),
                Value::Str(_) => sample.is_unclear = true,
                _ => {}
            },
            _ => {}
        }
    }
}

fn number(value: Value) -> Option<f64> {
    match value {
        Value::Float(float) => Some(float),
        _ => value.small().map(|int| int as f64),
    }
}

/// A number that stays the same only while a value does.
fn identity(heap: &Heap, value: Value) -> Option<f64> {
    match value {
        Value::None => Some(f64::MIN),
        Value::Char(letter) => Some(u32::from(letter).into()),
        Value::Native(_) => Some(f64::MAX),
        // Short strings are made afresh, so they go by their letters.
        Value::Str(id) if heap.strings[id].len() <= MOST_MEMBERS => {
            let mix = |hash: u32, letter: &char| hash.wrapping_mul(31) ^ u32::from(*letter);
            Some(heap.strings[id].iter().fold(0, mix).into())
        }
        Value::Str(id) | Value::List(id) | Value::Dict(id) | Value::Instance(id) => Some(id.into()),
        _ => number(value),
    }
}

/// How far apart two numbers are, or two tuples of numbers.
fn gap(heap: &Heap, a: Value, b: Value) -> Option<f64> {
    let between = |a: Value, b: Value| {
        let (a, b) = (number(a)?, number(b)?);
        Some(if a == b { 0.0 } else { (a - b).abs() })
    };
    let (Value::Tuple(a), Value::Tuple(b)) = (a, b) else { return between(a, b) };
    let (a, b) = (&heap.sequences[a], &heap.sequences[b]);
    if a.len() > MOST_MEMBERS {
        return None;
    }
    a.iter().zip(b).map(|(&a, &b)| between(a, b)).sum()
}

/// How far a key is from the nearest member of a container.
fn gap_to_members(heap: &Heap, key: Value, container: Value) -> Option<f64> {
    if heap.length(container)? > MOST_MEMBERS as u64 {
        return None;
    }
    let members: Vec<Value> = match container {
        Value::List(id) | Value::Tuple(id) => heap.sequences[id].clone(),
        Value::Set(id) => heap.sets[id].items().collect(),
        Value::Dict(id) | Value::Keys(id) => heap.dicts[id].pairs().map(|(key, _)| key).collect(),
        _ => return None,
    };
    members.into_iter().try_fold(f64::INFINITY, |least, it| Some(least.min(gap(heap, key, it)?)))
}
