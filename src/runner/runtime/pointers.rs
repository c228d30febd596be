//! Items as Java and C++ reach them: never from the end, never unset, and perhaps through a pointer.
//!
//! A list is a pointer to its first item, and an object is one to itself. Any other pointer is a
//! [`Value::Pointer`]: a container, a key in it and a direction. To point into a pair or a string,
//! which cannot change, its container is a pointer to that.

use dp::text::signed;

use crate::fault::{Outcome, UNDEFINED, exception, refuse};
use crate::heap::Heap;
use crate::value::{Id, Value};

impl Heap {
    pub fn pointer(&mut self, of: Value, key: Value, step: i64) -> Value {
        Value::Pointer(self.add(vec![of, key, Value::Int(step)]))
    }

    /// The container and the key that `of[index]` means, and the way that a pointer goes.
    pub fn pointed(&self, of: Value, index: Value) -> (Value, Value, i64) {
        let Value::Pointer(id) = of else { return (of, index, 1) };
        match (&self.sequences[id][..], index) {
            (
                &[
                    of @ (Value::List(_) | Value::Tuple(_) | Value::Pointer(_)),
                    Value::Int(at),
                    Value::Int(step),
                ],
                Value::Int(index),
            ) => (of, Value::Int(at.saturating_add(index.saturating_mul(step))), step),
            (&[of, key, Value::Int(step)], Value::Int(0)) => (of, key, step),
            _ => (Value::Tuple(id), Value::Int(i64::MAX), 1),
        }
    }

    pub fn position_in(&self, of: Value, index: Value, is_array: bool) -> Outcome<usize> {
        let (index, length) =
            (self.whole(index)?, self.length(of).ok_or_else(|| self.missing(of))?);
        if (0..length.into()).contains(&index) {
            return Ok(index as usize);
        }
        let class = match of {
            _ if of.is_str() => "StringIndexOutOfBoundsException",
            _ if is_array => "ArrayIndexOutOfBoundsException",
            _ => "IndexOutOfBoundsException",
        };
        Err(self.trouble(
            class,
            &format!("the index {} is out of range, as the length is {length}", signed(index)),
        ))
    }

    /// `of[index]`, which may be unset.
    pub fn peek(&mut self, of: Value, index: Value, is_array: bool) -> Outcome<Value> {
        let (mut of, key) = match self.pointed(of, index) {
            (whole @ Value::Pointer(_), key, _) if matches!(of, Value::Pointer(_)) => {
                (self.at(whole, Value::Int(0), false)?, key)
            }
            (of, key, _) => (of, key),
        };
        // A string of C++ ends with a zero that may be read.
        if of.is_str()
            && !self.is_java()
            && self.length(of).map(|it| Value::Int(it as i64)) == Some(key)
        {
            of = Value::Char('\0');
            return Ok(of);
        }
        match of {
            Value::Instance(_) if key == Value::Int(0) => Ok(of),
            Value::Dict(id) | Value::Keys(id) | Value::Items(id) => {
                let value = if key.is_unbound() { None } else { self.lookup(id, key)? };
                let value = value.ok_or_else(|| {
                    self.trouble("NoSuchElementException", "{} is not in the map or set")
                })?;
                Ok(if matches!(of, Value::Dict(_)) {
                    value
                } else {
                    self.view_item(of, key, value)
                })
            }
            Value::List(id) | Value::Tuple(id) => {
                self.position_in(of, key, is_array).map(|at| self.made_item(id, at))
            }
            _ => self.item_at(of, Value::count(self.position_in(of, key, is_array)?)),
        }
    }

    pub fn at(&mut self, of: Value, index: Value, is_array: bool) -> Outcome<Value> {
        let value = self.peek(of, index, is_array)?;
        if value.is_unbound() { Err(self.missing(value)) } else { Ok(value) }
    }

    /// An item of a list. A row that was put off is made now, as if it had been there all along.
    pub fn made_item(&mut self, list: Id, position: usize) -> Value {
        if let Value::Unmade(model) = self.sequences[list][position] {
            self.spend(self.sequences[model].len() as u64 / 8).ok();
            let row = self.add(self.sequences[model].clone());
            self.sequences.set_born(row, self.sequences.header(list).born);
            self.sequences[list][position] = Value::List(row);
        }
        self.sequences[list][position]
    }

    pub fn set_at(&mut self, of: Value, index: Value, value: Value, is_array: bool) -> Outcome<()> {
        match self.pointed(of, index) {
            (whole @ Value::Pointer(_), key, _) => {
                let old = self.at(whole, Value::Int(0), false)?;
                let new = self.with_part(old, key, value)?;
                self.set_at(whole, Value::Int(0), new, false)
            }
            (Value::Dict(id), key, _) => self.insert(id, key, value),
            (Value::Items(id), key, _) if !key.is_unbound() => {
                self.insert(id, key, self.item_at(value, Value::Int(1))?)
            }
            (Value::Keys(_) | Value::Items(_), ..) => {
                Err(exception(UNDEFINED, "{} cannot be changed"))
            }
            (Value::Tuple(_), ..) => refuse!("Changing a key of a map or a set is not supported."),
            (of, key, _) => {
                self.set_item(of, Value::count(self.position_in(of, key, is_array)?), value)
            }
        }
    }

    /// A pair or a string with one part replaced.
    pub fn with_part(&mut self, whole: Value, index: Value, part: Value) -> Outcome<Value> {
        let position = self.position_in(whole, index, false)?;
        self.spend(self.length(whole).unwrap_or_default() / 8)?;
        if let (Some(letters), Value::Char(letter)) = (self.chars(&whole), part) {
            let mut letters = letters.to_vec();
            letters[position] = letter;
            return Ok(self.string(letters));
        }
        let mut parts = self.items(whole)?;
        parts[position] = part;
        Ok(self.tuple(parts))
    }

    /// The object that a pointer leads to.
    pub fn object(&mut self, of: Value) -> Outcome<Id> {
        match of {
            Value::Instance(id) => Ok(id),
            Value::List(_) | Value::Pointer(_) => {
                self.at(of, Value::Int(0), false).and_then(|it| self.object(it))
            }
            _ => Err(self.missing(of)),
        }
    }
}
