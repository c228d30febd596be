//! Subscripts, slices, lengths and `in`.

use crate::fault::{Fault, Outcome, exception, raise, refuse};
use crate::heap::{Heap, Range};
use crate::value::{Id, Value};

impl Heap {
    /// The position that an index means, counting from the end if it is negative.
    #[inline(always)]
    pub fn position(index: i64, length: usize) -> Option<usize> {
        let position = if index < 0 { index + length as i64 } else { index };
        ((position as u64) < length as u64).then_some(position as usize)
    }

    pub fn length(&self, value: Value) -> Option<u64> {
        let length = match value {
            Value::Char(_) => 1,
            Value::Str(id) | Value::Bytes(id) => self.strings[id].len(),
            Value::List(id) | Value::Tuple(id) | Value::Deque(id) => self.sequences[id].len(),
            Value::Range(id) => return Some(self.ranges[id].len()),
            Value::Set(id) | Value::Frozen(id) => self.sets[id].len(),
            Value::Dict(id) | Value::Keys(id) | Value::Values(id) | Value::Items(id) => {
                self.dicts[id].len()
            }
            _ => return None,
        };
        Some(length as u64)
    }

    /// The length of something that has positions.
    fn sequence_length(&self, of: Value) -> Outcome<i64> {
        let has_positions = of.is_str()
            || matches!(
                of,
                Value::List(_)
                    | Value::Tuple(_)
                    | Value::Deque(_)
                    | Value::Range(_)
                    | Value::Bytes(_)
            );
        match self.length(of) {
            Some(length) if has_positions => Ok(i64::try_from(length).or(Err(Fault::TooLarge))?),
            _ if matches!(of, Value::Native(_)) => {
                refuse!("A type with `[…]` is not supported here.")
            }
            _ => raise!(TypeError, "'{}' object is not subscriptable", of.type_name()),
        }
    }

    fn checked_position(&self, of: Value, index: Value) -> Outcome<u64> {
        let (length, name) = (self.sequence_length(of)?, of.type_name());
        if !index.is_int() {
            raise!(TypeError, "{name} indices must be integers, not {}", index.type_name());
        }
        if let Value::Big(_) = index {
            raise!(IndexError, "the {name} index is far out of range, as the length is {length}");
        }
        let index = self.integer(index)?;
        let position = if index < 0 { index + length } else { index };
        if !(0..length).contains(&position) {
            raise!(IndexError, "{name} index {index} is out of range, as the length is {length}");
        }
        Ok(position as u64)
    }

    pub fn key_error(&self, key: Value) -> Box<Fault> {
        exception("KeyError", &self.repr(key).unwrap_or_default())
    }

    /// `of[index]`, of something that has positions.
    pub fn item_at(&self, of: Value, index: Value) -> Outcome<Value> {
        let position = self.checked_position(of, index)?;
        Ok(match of {
            Value::List(id) | Value::Tuple(id) | Value::Deque(id) => {
                self.sequences[id][position as usize]
            }
            Value::Str(id) => Value::Char(self.strings[id][position as usize]),
            Value::Bytes(id) => Value::Int(self.strings[id][position as usize] as i64),
            Value::Range(id) => self.ranges[id].at(position),
            only => only,
        })
    }

    pub fn set_item(&mut self, of: Value, index: Value, value: Value) -> Outcome<()> {
        match of {
            Value::Dict(id) => self.insert(id, index, value),
            Value::List(id) | Value::Deque(id) => {
                let position = self.checked_position(of, index)? as usize;
                if !self.sequences[id][position].is_same(value) {
                    self.change::<Vec<Value>>(id)[position] = value;
                }
                Ok(())
            }
            _ => raise!(TypeError, "'{}' object does not support item assignment", of.type_name()),
        }
    }

    /// Removes `of[index]`, and returns it.
    pub fn take_item(&mut self, of: Value, index: Value) -> Outcome<Value> {
        match of {
            Value::Dict(id) => self.remove(id, index)?.ok_or_else(|| self.key_error(index)),
            Value::List(id) | Value::Deque(id) => {
                let position = self.checked_position(of, index)? as usize;
                self.spend((self.sequences[id].len() - position) as u64 / 4)?;
                self.note_resize(of);
                Ok(self.change::<Vec<Value>>(id).remove(position))
            }
            _ => raise!(TypeError, "'{}' object doesn't support item deletion", of.type_name()),
        }
    }

    /// The positions that a slice's lower bound, upper bound and step pick.
    pub fn slice_positions(&self, of: Value, bounds: &[Value]) -> Outcome<Range> {
        let length = self.sequence_length(of)?;
        let step = if bounds[2] == Value::None { 1 } else { self.integer(bounds[2])? };
        if step == 0 {
            raise!(ValueError, "slice step cannot be zero");
        }
        let (low, high) = if step > 0 { (0, length) } else { (-1, length - 1) };
        let clamped = |bound: Value, absent: i64| -> Outcome<i64> {
            if bound == Value::None {
                return Ok(absent);
            }
            let index = self.saturated(bound)?;
            Ok(if index < 0 { index + length } else { index }.clamp(low, high))
        };
        let (first, last) = if step > 0 { (low, high) } else { (high, low) };
        Ok(Range { start: clamped(bounds[0], first)?, stop: clamped(bounds[1], last)?, step })
    }

    pub fn slice(&mut self, of: Value, bounds: &[Value]) -> Outcome<Value> {
        let range = self.slice_positions(of, bounds)?;
        let positions =
            (0..range.len() as i64).map(|nth| (range.start + nth * range.step) as usize);
        if let Some(chars) = self.chars(&of) {
            self.spend(range.len())?;
            return Ok(self.string(positions.map(|at| chars[at]).collect()));
        }
        match of {
            Value::List(id) | Value::Tuple(id) => {
                self.spend(2 * range.len())?;
                let items = positions.map(|at| self.sequences[id][at]).collect();
                Ok(self.sequence_like(of, items))
            }
            Value::Bytes(id) => {
                self.spend(range.len())?;
                self.encoded(positions.map(|at| self.strings[id][at]).collect())
            }
            Value::Range(id) => {
                let whole = self.ranges[id];
                let at = |position: i64| whole.step.checked_mul(position)?.checked_add(whole.start);
                let parts =
                    at(range.start).zip(at(range.stop)).zip(whole.step.checked_mul(range.step));
                let ((start, stop), step) = parts.ok_or(Fault::TooLarge)?;
                Ok(Value::Range(self.add(Range { start, stop, step })))
            }
            _ => raise!(TypeError, "a {} cannot be sliced", of.type_name()),
        }
    }

    /// Replaces a slice, or deletes it if there is no iterable.
    pub fn set_slice(
        &mut self,
        of: Value,
        bounds: &[Value],
        iterable: Option<Value>,
    ) -> Outcome<()> {
        let Value::List(id) = of else {
            raise!(TypeError, "'{}' object does not support slice assignment", of.type_name());
        };
        let items = iterable.map_or(Ok(Vec::new()), |iterable| self.items(iterable))?;
        let range = self.slice_positions(of, bounds)?;
        self.spend_on(self.sequences[id].len())?;
        if range.step != 1 {
            if iterable.is_none() {
                refuse!("Deleting a slice that has a step is not supported.");
            }
            if items.len() as u64 != range.len() {
                raise!(ValueError, "a slice of {} items cannot take {}", range.len(), items.len());
            }
            return (0..)
                .zip(items)
                .try_for_each(|(nth, item)| self.set_item(of, range.at(nth), item));
        }
        let replaced = range.start as usize..range.stop.max(range.start) as usize;
        self.grow(id, items.len())?.splice(replaced, items);
        Ok(())
    }

    /// Where an item first occurs in a sequence, from a position on.
    pub fn find_item(&self, id: Id, item: Value, from: usize) -> Outcome<Option<usize>> {
        for (position, &other) in self.sequences[id].iter().enumerate().skip(from) {
            if self.same_item(other, item, 0)? {
                return Ok(Some(position));
            }
        }
        Ok(None)
    }

    /// Where `part` first occurs in `text`.
    pub fn find_text(&self, text: &[char], part: &[char]) -> Outcome<Option<usize>> {
        for start in 0..(text.len() + 1).saturating_sub(part.len()) {
            let shared = text[start..].iter().zip(part).take_while(|(a, b)| a == b).count();
            self.spend(1 + shared as u64)?;
            if shared == part.len() {
                return Ok(Some(start));
            }
        }
        Ok(None)
    }

    pub fn contains(&mut self, whole: Value, item: Value) -> Outcome<bool> {
        if let Some(text) = self.chars(&whole) {
            let Some(part) = self.chars(&item) else {
                raise!(TypeError, "'in <string>' requires a string, not {}", item.type_name());
            };
            return Ok(self.find_text(text, part)?.is_some());
        }
        match (whole.thawed(), item) {
            (Value::List(id) | Value::Tuple(id) | Value::Deque(id), _) => {
                Ok(self.find_item(id, item, 0)?.is_some())
            }
            (Value::Set(_), Value::Set(_))
            | (Value::Generator(_) | Value::Items(_) | Value::Bytes(_) | Value::Stream(_), _) => {
                refuse!("`in` with this {} is not supported. Make a list.", whole.type_name())
            }
            (Value::Set(id), _) => self.has_member(id, self.member(item)?),
            (Value::Dict(id) | Value::Keys(id), _) => Ok(self.lookup(id, item)?.is_some()),
            (Value::Range(id), Value::Int(int)) => {
                let range = self.ranges[id];
                let (offset, step) =
                    (i128::from(int) - i128::from(range.start), range.step as i128);
                Ok(offset % step == 0 && (0..range.len().into()).contains(&(offset / step)))
            }
            _ => {
                let items = self.items(whole)?;
                let list = self.list(items);
                self.contains(list, item)
            }
        }
    }
}
