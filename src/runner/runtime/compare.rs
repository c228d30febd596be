//! Equality, order, identity and hashes.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::{FromPrimitive, ToPrimitive};

use super::words;
use crate::fault::{Outcome, raise, refuse};
use crate::heap::{DictKind, Heap};
use crate::operator::Predicate;
use crate::value::{Id, Value};

/// How deeply nested a value may be when we must recurse through it.
const MAX_DEPTH: usize = 100;

/// A whole number up to this size is exact as a float.
const EXACT: u64 = 1 << 53;

impl Heap {
    /// Charges for one step into a value.
    pub fn descend(&self, depth: usize) -> Outcome<()> {
        if depth > MAX_DEPTH {
            refuse!("A value that contains itself, or is nested over 100 deep, is not supported.");
        }
        self.spend(4)
    }

    pub fn compare(&mut self, op: Predicate, a: Value, b: Value) -> Outcome<bool> {
        match op {
            Predicate::Eq => self.equal(a, b, 0),
            Predicate::NotEq => Ok(!self.equal(a, b, 0)?),
            Predicate::In => self.contains(b, a),
            Predicate::NotIn => Ok(!self.contains(b, a)?),
            Predicate::Is => self.identical(a, b),
            Predicate::IsNot => Ok(!self.identical(a, b)?),
            Predicate::Lt => Ok(self.order(a, b, 0)?.is_some_and(Ordering::is_lt)),
            Predicate::LtE => Ok(self.order(a, b, 0)?.is_some_and(Ordering::is_le)),
            Predicate::Gt => Ok(self.order(a, b, 0)?.is_some_and(Ordering::is_gt)),
            Predicate::GtE => Ok(self.order(a, b, 0)?.is_some_and(Ordering::is_ge)),
        }
    }

    fn identical(&self, a: Value, b: Value) -> Outcome<bool> {
        if a.type_name() != b.type_name() {
            return Ok(false);
        }
        let is_unique = matches!(a, Value::Bool(_) | Value::Int(-5..=256));
        let may_be_copied = a.is_number()
            || a.is_str()
            || matches!(a, Value::Bytes(_) | Value::Frozen(_))
            || matches!(a, Value::Tuple(_) | Value::Keys(_) | Value::Values(_) | Value::Items(_));
        if !is_unique && may_be_copied && self.same_item(a, b, 0)? {
            refuse!("`is` between equal values depends on how Python stores them. Use `==`.");
        }
        Ok(a == b)
    }

    /// Equality as a container sees it, where an object equals itself.
    pub fn same_item(&self, a: Value, b: Value, depth: usize) -> Outcome<bool> {
        match (a, b) {
            (Value::Float(x), Value::Float(y)) if x.is_nan() && y.is_nan() => {
                refuse!("Looking for `nan` in a container is not supported.")
            }
            _ if a == b => self.spend(1).map(|()| true),
            _ => self.equal(a, b, depth),
        }
    }

    pub fn equal(&self, a: Value, b: Value, depth: usize) -> Outcome<bool> {
        self.descend(depth)?;
        match (a.thawed(), b.thawed()) {
            (Value::Bytes(x), Value::Bytes(y)) => self.equal(Value::Str(x), Value::Str(y), depth),
            (Value::Dict(x), Value::Dict(y))
                if [x, y].iter().all(|&id| self.dicts[id].kind == DictKind::Ordered) =>
            {
                refuse!("Comparing two `OrderedDict`s is not supported.")
            }
            _ if a.is_number() && b.is_number() || a.is_str() && b.is_str() => {
                Ok(self.order(a, b, depth)? == Some(Ordering::Equal))
            }
            (Value::List(x), Value::List(y))
            | (Value::Tuple(x), Value::Tuple(y))
            | (Value::Deque(x), Value::Deque(y)) => {
                let is_as_long = self.sequences[x].len() == self.sequences[y].len();
                Ok(is_as_long && self.first_difference(x, y, depth)?.is_none())
            }
            (Value::Set(x), Value::Set(y)) => {
                Ok(self.sets[x].len() == self.sets[y].len() && self.is_subset(x, y)?)
            }
            (Value::Dict(x), Value::Dict(y)) => {
                Ok(self.is_within(x, y, depth)? && self.is_within(y, x, depth)?)
            }
            (Value::Range(_), Value::Range(_))
            | (Value::Method(_), Value::Method(_))
            | (Value::Keys(_) | Value::Items(_) | Value::Values(_), _)
            | (_, Value::Keys(_) | Value::Items(_)) => {
                refuse!("Comparing a {} with a {} is not supported.", a.type_name(), b.type_name())
            }
            _ if a != b && self.as_dataclass(a).and(self.as_dataclass(b)).is_some() => {
                refuse!("Comparing dataclasses is not supported.")
            }
            _ => Ok(a == b),
        }
    }

    /// Whether each key of `part` has the same value in `whole`. Between counters, absent keys have 0.
    fn is_within(&self, part: Id, whole: Id, depth: usize) -> Outcome<bool> {
        let are_counters = [part, whole].iter().all(|&id| self.dicts[id].kind == DictKind::Counter);
        let missing = are_counters.then_some(Value::Int(0));
        for (key, value) in self.dicts[part].pairs() {
            match self.lookup(whole, key)?.or(missing) {
                Some(other) if self.same_item(value, other, depth + 1)? => {}
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    fn first_difference(&self, x: Id, y: Id, depth: usize) -> Outcome<Option<(Value, Value)>> {
        for (&a, &b) in self.sequences[x].iter().zip(&self.sequences[y]) {
            if !self.same_item(a, b, depth + 1)? {
                return Ok(Some((a, b)));
            }
        }
        Ok(None)
    }

    /// `None` if neither is less and they are not equal, as with `nan` or two sets.
    pub fn order(&self, a: Value, b: Value, depth: usize) -> Outcome<Option<Ordering>> {
        if let (Some(x), Some(y)) = (a.small(), b.small()) {
            return Ok(Some(x.cmp(&y)));
        }
        self.descend(depth)?;
        if let (Some(x), Some(y)) = (self.chars(&a), self.chars(&b)) {
            self.spend(x.len().min(y.len()) as u64 / 2)?;
            return Ok(Some(x.cmp(y)));
        }
        let (left, right) = (a.type_name(), b.type_name());
        match (a.thawed(), b.thawed()) {
            _ if a.is_number() && b.is_number() => self.number_order(a, b),
            (Value::List(x), Value::List(y)) | (Value::Tuple(x), Value::Tuple(y)) => {
                match self.first_difference(x, y, depth)? {
                    Some((a, b)) => self.order(a, b, depth + 1),
                    None => Ok(Some(self.sequences[x].len().cmp(&self.sequences[y].len()))),
                }
            }
            (Value::Set(x), Value::Set(y)) => {
                Ok(match (self.is_subset(x, y)?, self.is_subset(y, x)?) {
                    (true, true) => Some(Ordering::Equal),
                    (true, false) => Some(Ordering::Less),
                    (false, true) => Some(Ordering::Greater),
                    (false, false) => None,
                })
            }
            _ if a.is_plain() && b.is_plain() => {
                raise!(TypeError, "'{left}' and '{right}' cannot be put in order")
            }
            _ => refuse!("Comparing a {left} with a {right} is not supported."),
        }
    }

    fn number_order(&self, a: Value, b: Value) -> Outcome<Option<Ordering>> {
        Ok(match (a, b) {
            (Value::Float(x), Value::Float(y)) => x.partial_cmp(&y),
            (Value::Float(x), _) if !x.is_finite() => x.partial_cmp(&0.0),
            (Value::Float(x), Value::Int(y)) if y.unsigned_abs() <= EXACT => {
                x.partial_cmp(&(y as f64))
            }
            (_, Value::Float(_)) => self.number_order(b, a)?.map(Ordering::reverse),
            _ if a.is_int() && b.is_int() => {
                if let Value::Big(id) = a {
                    self.spend(words(&self.bigs[id]))?;
                }
                Some(self.big(a)?.cmp(&self.big(b)?))
            }
            _ => {
                let (x, y) = (self.fraction(a)?, self.fraction(b)?);
                self.spend(words(x.numer()) * words(y.denom()))?;
                self.spend(words(y.numer()) * words(x.denom()))?;
                Some((x.numer() * y.denom()).cmp(&(y.numer() * x.denom())))
            }
        })
    }

    /// Equal values have equal hashes. They are not Python's, and no program sees them.
    pub fn hash(&self, value: Value) -> Outcome<u64> {
        Ok(mix(0, self.digest(value, 0)?))
    }

    fn digest(&self, value: Value, depth: usize) -> Outcome<u64> {
        self.descend(depth)?;
        Ok(match value {
            Value::Int(int) => int as u64,
            Value::Bool(flag) => flag.into(),
            Value::Big(id) => {
                self.spend(words(&self.bigs[id]))?;
                int_digest(&self.bigs[id])
            }
            Value::Float(float) => match BigInt::from_f64(float) {
                Some(int) if float.fract() == 0.0 => int_digest(&int),
                _ => float.to_bits(),
            },
            Value::Fraction(_) => match self.fraction(value)? {
                whole if whole.is_integer() => int_digest(whole.numer()),
                other => other.to_f64().unwrap_or_default().to_bits(),
            },
            Value::None => u64::MAX / 3,
            Value::Char(only) => mix(1, only.into()),
            Value::Frozen(id) => {
                let mut digests =
                    self.sets[id].items().map(|item| Ok(mix(4, self.digest(item, depth + 1)?)));
                digests.try_fold(0, |all: u64, one: Outcome<u64>| one.map(|one| all ^ one))?
            }
            Value::Str(id) | Value::Bytes(id) => {
                self.spend(self.strings[id].len() as u64)?;
                self.strings[id].iter().fold(1, |digest, &letter| mix(digest, letter.into()))
            }
            Value::Tuple(id) => {
                let mut digest = 2;
                for &item in &self.sequences[id] {
                    digest = mix(digest, self.digest(item, depth + 1)?);
                }
                digest
            }
            _ if self.as_dataclass(value).is_some() => {
                refuse!("A dataclass as a key is not supported.")
            }
            Value::Instance(id) | Value::Class(id) | Value::Function(id) | Value::Pointer(id) => {
                id.into()
            }
            Value::List(_) | Value::Dict(_) | Value::Set(_) | Value::Deque(_) => {
                raise!(TypeError, "unhashable type: '{}'", value.type_name())
            }
            _ => refuse!("A {} as a key is not supported.", value.type_name()),
        })
    }
}

fn int_digest(int: &BigInt) -> u64 {
    int.to_i64().map_or_else(|| int.iter_u64_digits().fold(3, mix), |small| small as u64)
}

fn mix(digest: u64, word: u64) -> u64 {
    let product =
        (digest.rotate_left(23) ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
}
