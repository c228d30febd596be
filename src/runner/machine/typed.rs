//! Does in full the instructions of Java and C++.

use super::{Machine, Number, Scalar};
use crate::code::{Op, Reg};
use crate::fault::{Fault, Outcome};
use crate::operator::Operator::{self, Add, Mult, Sub};
use crate::runtime::Overflow;
use crate::value::Value::{self, Int};

impl Machine {
    pub(super) fn step_typed(&mut self, op: Op) -> Outcome<()> {
        match op {
            Op::Sum { dst, a, b, width } => {
                self.calculate(Add, Scalar::Whole(width), dst, self[a], self[b])?
            }
            Op::SumInt { dst, a, value, width } => {
                self.calculate(Add, Scalar::Whole(width), dst, self[a], Int(value.into()))?
            }
            Op::Difference { dst, a, b, width } => {
                self.calculate(Sub, Scalar::Whole(width), dst, self[a], self[b])?
            }
            Op::Product { dst, a, b, width } => {
                self.calculate(Mult, Scalar::Whole(width), dst, self[a], self[b])?
            }
            Op::Calculate { op, dst, a, b, scalar } => {
                self.calculate(op, scalar, dst, self[a], self[b])?
            }
            Op::Convert { dst, src, to, may_overflow } => {
                let number = self.heap.number(self[src])?;
                self[dst] = if may_overflow {
                    self.fitted(to, number, None)
                } else {
                    self.heap.converted(to, number)
                }?;
            }
            Op::Count { a, step, width, b, test, to } => {
                self.calculate(Add, Scalar::Whole(width), a, self[a], Int(step.into()))?;
                self.heap.spend((self.thread.pc - to).into())?;
                self.jump_on(test, self[a], self[b], to)?;
            }
            Op::Length { dst, of } => {
                self[dst] =
                    Int(self.heap.length(self[of]).ok_or_else(|| self.heap.missing(self[of]))?
                        as i64);
            }
            Op::At { dst, of, index, is_array } => {
                let mut key = self[index.reg];
                if index.offset != 0 {
                    key =
                        self.heap.int((self.heap.whole(key)? + i128::from(index.offset)).into())?;
                }
                self.note_access(self[of], key);
                self[dst] = self.heap.at(self[of], key, is_array)?;
            }
            Op::SetAt { of, index, src, is_array } => {
                let (container, key) = self.note_access(self[of], self[index]);
                self.note_store(container, key, self[src]);
                self.heap.set_at(self[of], self[index], self[src], is_array)?;
            }
            Op::Resolve { at } => {
                if let (of @ (Value::List(_) | Value::Dict(_)), key, _) =
                    self.heap.pointed(self[at], self[at + 1])
                {
                    (self[at], self[at + 1]) = (of, key);
                }
            }
            Op::Field { dst, of, position } => {
                let value = match self[of] {
                    // A record that has been a key.
                    Value::Tuple(id) => self.heap.sequences[id][usize::from(position)],
                    of => self.heap.object(of).map(|id| self.heap.dicts[id].pair_at(position).1)?,
                };
                self[dst] =
                    if value.is_unbound() { return Err(self.heap.missing(value)) } else { value };
            }
            Op::SetField { of, src, position } => {
                let id = self.heap.object(self[of])?;
                let key = self.heap.dicts[id].pair_at(position).0;
                self.note_store(Value::Dict(id), key, self[src]);
                self.heap.insert(id, key, self[src])?;
            }
            _ => unreachable!("the other instructions are Python's too"),
        }
        Ok(())
    }

    /// The container and the index that C++'s `at` has just refused.
    pub fn refused_access(&self) -> Option<(Value, Value)> {
        match self.code.ops[self.thread.pc.checked_sub(1)? as usize] {
            Op::Apply { first, count: 3, .. } => Some((self[first], self[first + 1])),
            _ => None,
        }
    }

    fn note_access(&mut self, of: Value, index: Value) -> (Value, Value) {
        let (of, key, _) = self.heap.pointed(of, index);
        self.journal.last_access = (of, key);
        (of, key)
    }

    fn calculate(
        &mut self,
        op: Operator,
        scalar: Scalar,
        dst: Reg,
        a: Value,
        b: Value,
    ) -> Outcome<()> {
        let (a, b) = (self.heap.number(a)?, self.heap.number(b)?);
        let exact = scalar.calculated(op, a, b, self.heap.is_java()).map_err(|reason| {
            let reason =
                if self.heap.is_java() { reason } else { reason.replace("/ by", "{} divides by") };
            self.heap.trouble("ArithmeticException", &reason)
        })?;
        self[dst] = self.fitted(scalar, exact, Some((op, a, b)))?;
        Ok(())
    }

    fn fitted(
        &mut self,
        scalar: Scalar,
        exact: Number,
        operation: Option<(Operator, Number, Number)>,
    ) -> Outcome<Value> {
        let (Scalar::Whole(width), Number::Whole(int)) = (scalar, exact) else {
            return self.heap.converted(scalar, exact);
        };
        let operation = match operation {
            Some((op, Number::Whole(a), Number::Whole(b))) => Some((op, a, b)),
            _ => None,
        };
        let (at, overflows) = (self.thread.pc - 1, scalar.overflows_with(exact));
        if self.overflows.wrapping.as_ref().is_some_and(|it| !it.contains(&at)) && width.is_signed {
            // Beyond this, our own numbers would wrap.
            let is_lost = matches!(operation, Some((Mult, a, b)) if a.checked_mul(b).is_none());
            if is_lost || int.unsigned_abs() >> 125 > 0 {
                return Err(Box::new(Fault::TooLarge));
            } else if overflows {
                return Ok(self.heap.held_as(scalar, exact));
            }
        }
        let is_below_zero = !width.is_signed && int < 0 && operation.is_some();
        if (is_below_zero || overflows && !self.overflows.first.contains_key(&at))
            && self.sandbox.is_none()
            && let Some(span) = self.place()
        {
            let overflow = Overflow { width, exact: int, operation, span, work: self.work };
            match overflows {
                true => _ = self.overflows.first.insert(at, overflow),
                false => self.overflows.below_zero = Some(overflow),
            }
        }
        self.heap.converted(scalar, exact)
    }
}
