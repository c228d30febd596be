//! Arithmetic as Java and C++ do it, and the overflows that it meets.

use std::collections::{BTreeMap, BTreeSet};

use dp::Span;
use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::Language;
use crate::code::Address;
use crate::fault::{Fault, NO_VALUE, Outcome, UNDEFINED, UNSET, exception};
use crate::heap::Heap;
use crate::machine::{Number, Scalar, Width};
use crate::operator::Operator;
use crate::value::Value;

/// A whole number that did not fit its type.
#[derive(Clone, Copy)]
pub struct Overflow {
    pub width: Width,
    pub exact: i128,
    /// `None` for a conversion.
    pub operation: Option<(Operator, i128, i128)>,
    pub span: Span,
    /// The work that the run had done.
    pub work: u64,
}

impl Overflow {
    /// The most or the least that its type holds, if this is a sum or a difference with that.
    pub fn extreme(&self) -> Option<i128> {
        let (_, a, b) = self.operation.filter(|it| it.0 != Operator::Mult)?;
        [a, b].into_iter().find(|it| [self.width.most(), self.width.least()].contains(it))
    }
}

#[derive(Default)]
pub struct Overflows {
    /// The first at each instruction.
    pub first: BTreeMap<Address, Overflow>,
    /// The last unsigned number that went below 0.
    pub below_zero: Option<Overflow>,
    /// If set, only these instructions wrap. The rest keep the true number.
    pub wrapping: Option<BTreeSet<Address>>,
}

impl Heap {
    pub fn is_java(&self) -> bool {
        self.language == Language::Java
    }

    /// What Java throws, or else what C++ leaves undefined.
    #[cold]
    pub fn trouble(&self, java_class: &str, message: &str) -> Box<Fault> {
        exception(if self.is_java() { java_class } else { UNDEFINED }, message)
    }

    /// The fault for a value that is not what its type promises. A report puts the code for `{}`.
    #[cold]
    pub fn missing(&self, value: Value) -> Box<Fault> {
        match value {
            Value::None if self.is_java() => {
                exception("NullPointerException", "{} needs a value where there is only `null`")
            }
            Value::None => exception(UNDEFINED, "{} follows a null pointer"),
            _ => self.trouble(UNSET, &format!("{{}} {NO_VALUE}")),
        }
    }

    pub fn number(&self, value: Value) -> Outcome<Number> {
        Ok(match value {
            Value::Float(float) => Number::Float(float),
            Value::Char(letter) => Number::of_letter(letter, self.is_java()),
            Value::Big(id) => Number::Whole(self.bigs[id].to_i128().ok_or(Fault::TooLarge)?),
            _ => Number::Whole(value.small().ok_or_else(|| self.missing(value))?.into()),
        })
    }

    pub fn whole(&self, value: Value) -> Outcome<i128> {
        Ok(match self.number(value)? {
            Number::Whole(int) => int,
            Number::Float(float) => float as i128,
        })
    }

    pub fn held_as(&mut self, scalar: Scalar, number: Number) -> Value {
        match (scalar.value(number), number) {
            (None, Number::Whole(int)) => Value::Big(self.add(BigInt::from(int))),
            (value, _) => value.unwrap_or_default(),
        }
    }

    pub fn converted(&mut self, scalar: Scalar, number: Number) -> Outcome<Value> {
        match scalar.made(number, self.is_java()) {
            Some(made) => Ok(self.held_as(scalar, made)),
            None => Err(exception(
                UNDEFINED,
                &format!("{{}} is {:e}, which its new type cannot hold", number.float()),
            )),
        }
    }
}
