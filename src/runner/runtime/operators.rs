//! Unary and binary operators, and truth.

use num_traits::Zero;

use crate::fault::{Outcome, raise, refuse};
use crate::heap::{Dict, DictKind, Generator, Heap};
use crate::operator::{Operator, Unary};
use crate::value::{Id, Value};

impl Heap {
    pub fn is_true(&self, value: Value) -> bool {
        match value {
            Value::Bool(flag) => flag,
            Value::Int(int) => int != 0,
            Value::Float(float) => float != 0.0,
            Value::Fraction(id) => !self.fractions[id].is_zero(),
            Value::None => false,
            _ => self.length(value) != Some(0),
        }
    }

    pub fn unary(&mut self, op: Unary, value: Value) -> Outcome<Value> {
        match (op, value) {
            (Unary::Not, _) => Ok(Value::Bool(!self.is_true(value))),
            (Unary::Plus, Value::Bool(flag)) => Ok(Value::Int(flag.into())),
            (Unary::Plus, _) if value.is_number() => Ok(value),
            (Unary::Minus, Value::Float(float)) => Ok(Value::Float(-float)),
            (Unary::Minus, _) if value.is_number() => {
                self.binary(Operator::Sub, Value::Int(0), value)
            }
            (Unary::Invert, _) if value.is_int() => {
                self.binary(Operator::Sub, Value::Int(-1), value)
            }
            _ if value.is_plain() => {
                raise!(TypeError, "bad operand type for unary {op}: '{}'", value.type_name())
            }
            _ => refuse!("`{op}` on a {} is not supported.", value.type_name()),
        }
    }

    pub fn binary(&mut self, op: Operator, a: Value, b: Value) -> Outcome<Value> {
        let result = match (op, a, b) {
            _ if a.is_number() && b.is_number() => self.arithmetic(op, a, b)?,
            (_, Value::Dict(a), Value::Dict(b)) => self.dict_operation(op, a, b)?.map(Value::Dict),
            (Operator::Add, ..) => self.concatenated(a, b)?,
            (Operator::Mult, ..) if b.is_int() => self.repeated(a, b)?,
            (Operator::Mult, ..) if a.is_int() => self.repeated(b, a)?,
            (Operator::Mod, ..) if a.is_str() => Some(self.percent_format(a, b)?),
            (_, Value::Set(a), Value::Set(b) | Value::Frozen(b)) => {
                self.set_operation(op, a, b)?.map(Value::Set)
            }
            (_, Value::Frozen(a), Value::Set(b) | Value::Frozen(b)) => {
                self.set_operation(op, a, b)?.map(Value::Frozen)
            }
            _ => None,
        };
        let (left, right) = (a.type_name(), b.type_name());
        match result {
            Some(result) => Ok(result),
            None if a.is_plain() && b.is_plain() => {
                raise!(TypeError, "unsupported operand types for {op}: '{left}' and '{right}'")
            }
            None => refuse!("`{op}` between a {left} and a {right} is not supported."),
        }
    }

    /// `a op= b`, which changes a list, a deque or a set where it is.
    pub fn in_place(&mut self, op: Operator, a: Value, b: Value) -> Outcome<Value> {
        if let (Operator::Add, Value::List(_) | Value::Deque(_)) = (op, a) {
            self.extend(a, b)?;
            return Ok(a);
        }
        if let (Value::Set(set), Value::Set(other)) = (a, b.thawed())
            && self.set_update(op, set, other)?
        {
            return Ok(a);
        }
        match (a, self.binary(op, a, b)?) {
            (Value::List(id), Value::List(result)) => {
                *self.change(id) = std::mem::take(&mut self.sequences[result]);
                Ok(a)
            }
            (Value::Dict(id), Value::Dict(result)) => {
                self.change::<Dict>(id).clear();
                self.add_pairs(id, Value::Dict(result)).map(|()| a)
            }
            (_, result) => Ok(result),
        }
    }

    /// Puts a dict's pairs in another.
    pub fn add_pairs(&mut self, id: Id, other: Value) -> Outcome<()> {
        let Value::Dict(other) = other else {
            raise!(TypeError, "'{}' object is not a mapping", other.type_name());
        };
        let pairs: Vec<_> = self.dicts[other].pairs().collect();
        pairs.into_iter().try_for_each(|(key, value)| self.insert(id, key, value))
    }

    /// `|` of plain dicts, and the arithmetic of counters, which keeps only positive counts.
    fn dict_operation(&mut self, op: Operator, a: Id, b: Id) -> Outcome<Option<Id>> {
        use Operator::{Add, BitAnd, BitOr, Sub};
        let kind = self.dicts[a].kind;
        match (kind, op) {
            _ if kind != self.dicts[b].kind => return Ok(None),
            (DictKind::Plain, BitOr) | (DictKind::Counter, Add | Sub | BitAnd | BitOr) => {}
            _ => return Ok(None),
        }
        let both = self.new_dict(kind);
        self.add_pairs(both, Value::Dict(a))?;
        self.add_pairs(both, Value::Dict(b))?;
        if kind == DictKind::Plain {
            return Ok(Some(both));
        }
        for key in self.items(Value::Dict(both))? {
            let count_in = |id| Outcome::Ok(self.lookup(id, key)?.unwrap_or(Value::Int(0)));
            let (Value::Int(x), Value::Int(y)) = (count_in(a)?, count_in(b)?) else {
                return Ok(None);
            };
            let count = match op {
                BitAnd => Some(x.min(y)),
                BitOr => Some(x.max(y)),
                _ => Self::small_arithmetic(op, x, y),
            };
            match count {
                Some(count @ 1..) => self.insert(both, key, Value::Int(count))?,
                Some(_) => drop(self.remove(both, key)?),
                None => return Ok(None),
            }
        }
        Ok(Some(both))
    }

    /// Extends a list or a deque. A generator adds its own items, as it may look at those before.
    pub fn extend(&mut self, sequence: Value, iterable: Value) -> Outcome<()> {
        if let Value::Generator(id) = iterable {
            self.change::<Generator>(id).target = Some(sequence);
        }
        let items = self.items(iterable)?;
        self.append(sequence, &items)
    }

    pub fn append(&mut self, sequence: Value, items: &[Value]) -> Outcome<()> {
        if let (Value::List(id) | Value::Deque(id), [_, ..]) = (sequence, items) {
            self.note_resize(sequence);
            self.grow(id, items.len())?.extend_from_slice(items);
        }
        Ok(())
    }

    fn concatenated(&mut self, a: Value, b: Value) -> Outcome<Option<Value>> {
        if let (Some(x), Some(y)) = (self.chars(&a), self.chars(&b)) {
            self.spend((x.len() + y.len()) as u64)?;
            return Ok(Some(self.string([x, y].concat())));
        }
        let ((Value::List(x), Value::List(y)) | (Value::Tuple(x), Value::Tuple(y))) = (a, b) else {
            return Ok(None);
        };
        let (x, y) = (&self.sequences[x][..], &self.sequences[y][..]);
        self.spend_on(x.len() + y.len())?;
        Ok(Some(self.sequence_like(a, [x, y].concat())))
    }

    fn repeated(&mut self, value: Value, times: Value) -> Outcome<Option<Value>> {
        let times = self.integer(times)?.max(0) as u64;
        let length = self.length(value).unwrap_or(0);
        self.spend(length.saturating_mul(times).saturating_mul(2))?;
        let times = if length == 0 { 0 } else { times as usize };
        if let Some(chars) = self.chars(&value) {
            return Ok(Some(self.string(chars.repeat(times))));
        }
        let (Value::List(id) | Value::Tuple(id)) = value else { return Ok(None) };
        Ok(Some(self.sequence_like(value, self.sequences[id].repeat(times))))
    }

    /// A tuple if `model` is one, or else a list.
    pub fn sequence_like(&mut self, model: Value, items: Vec<Value>) -> Value {
        match model {
            Value::Tuple(_) => self.tuple(items),
            _ => self.list(items),
        }
    }
}
