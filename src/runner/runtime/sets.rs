//! The operations of sets. Each takes the steps that CPython takes, since those decide the order.

use num_bigint::BigInt;
use num_traits::{FromPrimitive, Signed, ToPrimitive};

use crate::fault::Outcome;
use crate::heap::{DictKind, Heap, Member, Set};
use crate::operator::Operator;
use crate::value::{Id, Value};

/// Python hashes a whole number by its remainder on division by this.
const MODULUS: u64 = (1 << 61) - 1;

/// The constants of xxHash, by which Python hashes a tuple.
const PRIME_1: u64 = 11_400_714_785_074_694_791;
const PRIME_2: u64 = 14_029_467_366_897_019_727;
const PRIME_5: u64 = 2_870_177_450_012_600_261;

fn signed_hash(is_negative: bool, remainder: u64) -> u64 {
    match (is_negative, remainder) {
        (false, _) => remainder,
        // Python keeps −1 for errors.
        (true, 1) => 2_u64.wrapping_neg(),
        (true, _) => remainder.wrapping_neg(),
    }
}

fn big_hash(int: &BigInt) -> Option<u64> {
    Some(signed_hash(int.is_negative(), (int.magnitude() % MODULUS).to_u64()?))
}

impl Heap {
    pub fn member(&self, item: Value) -> Outcome<Member> {
        // This comes first, as it charges for the item and checks that it can be hashed.
        let own = self.hash(item)?;
        let pythons = self.pythons_hash(item);
        Ok(Member { item, hash: pythons.unwrap_or(own), has_pythons_hash: pythons.is_some() })
    }

    /// Only for whole numbers, and tuples of them.
    fn pythons_hash(&self, value: Value) -> Option<u64> {
        match value {
            Value::Int(int) => Some(signed_hash(int < 0, int.unsigned_abs() % MODULUS)),
            Value::Bool(flag) => Some(flag.into()),
            Value::Big(id) => big_hash(&self.bigs[id]),
            Value::Float(float) if float.fract() == 0.0 => big_hash(&BigInt::from_f64(float)?),
            Value::Fraction(id) if self.fractions[id].is_integer() => {
                big_hash(self.fractions[id].numer())
            }
            Value::Tuple(id) => {
                let mut hash = PRIME_5;
                for &item in &self.sequences[id] {
                    let lane = self.pythons_hash(item)?.wrapping_mul(PRIME_2);
                    hash = hash.wrapping_add(lane).rotate_left(31).wrapping_mul(PRIME_1);
                }
                Some(hash.wrapping_add(self.sequences[id].len() as u64 ^ PRIME_5 ^ 3_527_539))
            }
            _ => None,
        }
    }

    /// Notes that the program is about to see the order of a set's items.
    pub fn note_set_order(&self, id: Id) {
        if self.sets[id].has_own_order() && !self.is_sandboxed {
            self.used_own_set_order.set(true);
        }
    }

    fn members_of(&mut self, iterable: Value) -> Outcome<Vec<Member>> {
        if let Value::Set(id) = iterable.thawed() {
            return self.members(id);
        }
        self.items(iterable)?.into_iter().map(|item| self.member(item)).collect()
    }

    fn plain_dict(&self, value: Value) -> Option<Id> {
        match value {
            Value::Dict(id) if self.dicts[id].kind == DictKind::Plain => Some(id),
            _ => None,
        }
    }

    pub fn set_of(&mut self, iterable: Value) -> Outcome<Id> {
        let set = self.new_set();
        self.update_set(set, iterable)?;
        Ok(set)
    }

    pub fn update_set(&mut self, id: Id, iterable: Value) -> Outcome<()> {
        if let Value::Set(other) = iterable.thawed() {
            return self.merge(id, other);
        }
        let items = self.items(iterable)?;
        if self.plain_dict(iterable).is_some() {
            self.make_room(id, items.len())?;
        }
        items.into_iter().try_for_each(|item| self.add_member(id, self.member(item)?))
    }

    pub fn intersection(&mut self, id: Id, other: Value) -> Outcome<Id> {
        let (tested, searched) = match other.thawed() {
            Value::Set(other) if other == id => return self.set_of(Value::Set(id)),
            Value::Set(other) if self.sets[other].len() > self.sets[id].len() => {
                (Value::Set(id), other)
            }
            _ => (other, id),
        };
        let members = self.members_of(tested)?;
        self.sifted(members, |heap, member| heap.has_member(searched, member))
    }

    pub fn difference(&mut self, id: Id, other: Value) -> Outcome<Id> {
        let is_much_smaller = |len: usize| self.sets[id].len() / 4 > len;
        match (other.thawed(), self.plain_dict(other)) {
            (Value::Set(other), _) if !is_much_smaller(self.sets[other].len()) => {
                self.sifted(self.members(id)?, |heap, it| Ok(!heap.has_member(other, it)?))
            }
            (_, Some(dict)) if !is_much_smaller(self.dicts[dict].len()) => {
                self.sifted(self.members(id)?, |heap, it| Ok(heap.lookup(dict, it.item)?.is_none()))
            }
            _ => {
                let copy = self.set_of(Value::Set(id))?;
                self.discard_all(copy, other)?;
                Ok(copy)
            }
        }
    }

    /// A new set of the members that pass a test.
    fn sifted(
        &mut self,
        members: Vec<Member>,
        passes: impl Fn(&Self, Member) -> Outcome<bool>,
    ) -> Outcome<Id> {
        let set = self.new_set();
        for member in members {
            if passes(self, member)? {
                self.add_member(set, member)?;
            }
        }
        Ok(set)
    }

    pub fn discard_all(&mut self, id: Id, other: Value) -> Outcome<()> {
        if other == Value::Set(id) {
            self.change::<Set>(id).clear();
            return Ok(());
        }
        for member in self.members_of(other)? {
            self.discard_member(id, member)?;
        }
        self.compact(id)
    }

    /// Takes out the members of `other` that a set has, and adds the rest.
    fn toggle_all(&mut self, id: Id, other: Id) -> Outcome<()> {
        if other == id {
            return self.discard_all(id, Value::Set(id));
        }
        for member in self.members(other)? {
            if !self.discard_member(id, member)? {
                self.add_member(id, member)?;
            }
        }
        Ok(())
    }

    pub fn is_subset(&self, part: Id, whole: Id) -> Outcome<bool> {
        if self.sets[part].len() > self.sets[whole].len() {
            return Ok(false);
        }
        for member in self.members(part)? {
            if !self.has_member(whole, member)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// `a op b`, or `None` if sets lack the operator.
    pub(super) fn set_operation(&mut self, op: Operator, a: Id, b: Id) -> Outcome<Option<Id>> {
        Ok(Some(match op {
            Operator::BitAnd => self.intersection(a, Value::Set(b))?,
            Operator::Sub => self.difference(a, Value::Set(b))?,
            Operator::BitOr => {
                let union = self.set_of(Value::Set(a))?;
                if a != b {
                    self.merge(union, b)?;
                }
                union
            }
            Operator::BitXor => {
                let either = self.set_of(Value::Set(b))?;
                self.toggle_all(either, a)?;
                either
            }
            _ => return Ok(None),
        }))
    }

    /// `a op= b`. Returns false if sets lack the operator.
    pub(super) fn set_update(&mut self, op: Operator, a: Id, b: Id) -> Outcome<bool> {
        match op {
            Operator::BitOr => self.merge(a, b)?,
            Operator::Sub => self.discard_all(a, Value::Set(b))?,
            Operator::BitXor => self.toggle_all(a, b)?,
            Operator::BitAnd => {
                let shared = self.intersection(a, Value::Set(b))?;
                self.replace_members(a, shared);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
