//! Arithmetic on whole numbers, floats and fractions.

use std::borrow::Cow;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{FromPrimitive, Signed, ToPrimitive, Zero};

use crate::fault::{Fault, Outcome, exception, raise, refuse};
use crate::heap::{Heap, MAX_BITS};
use crate::operator::Operator;
use crate::value::Value;

/// The size of a number for the sake of charging work.
pub fn words(int: &BigInt) -> u64 {
    int.bits() / 64 + 1
}

pub fn fraction_words(fraction: &BigRational) -> u64 {
    words(fraction.numer()) + words(fraction.denom())
}

impl Heap {
    /// `a op b` for machine integers, if that is one too.
    #[inline(always)]
    pub fn small_arithmetic(op: Operator, a: i64, b: i64) -> Option<i64> {
        match op {
            Operator::Add => a.checked_add(b),
            Operator::Sub => a.checked_sub(b),
            Operator::Mult => Self::small_product(a, b),
            Operator::Mod if b > 0 => Some(a.rem_euclid(b)),
            Operator::FloorDiv if b > 0 => Some(a.div_euclid(b)),
            Operator::BitAnd => Some(a & b),
            Operator::BitOr => Some(a | b),
            Operator::BitXor => Some(a ^ b),
            Operator::RShift if b >= 0 => Some(a >> b.min(63)),
            Operator::LShift if (0..63).contains(&b) && (a << b) >> b == a => Some(a << b),
            Operator::Pow => a.checked_pow(u32::try_from(b).ok()?),
            _ => None,
        }
    }

    /// WebAssembly checks a product for overflow through a slow call, which small factors can skip.
    #[inline(always)]
    pub fn small_product(a: i64, b: i64) -> Option<i64> {
        match (i32::try_from(a), i32::try_from(b)) {
            (Ok(a), Ok(b)) => Some(i64::from(a) * i64::from(b)),
            _ => a.checked_mul(b),
        }
    }

    /// `a op b` for two numbers, or `None` if their types lack the operator.
    pub fn arithmetic(&mut self, op: Operator, a: Value, b: Value) -> Outcome<Option<Value>> {
        let is_bitwise = matches!(op, Operator::BitAnd | Operator::BitOr | Operator::BitXor);
        if let (Some(x), Some(y)) = (a.small(), b.small())
            && let Some(result) = Self::small_arithmetic(op, x, y)
        {
            let is_bool = is_bitwise && matches!((a, b), (Value::Bool(_), Value::Bool(_)));
            return Ok(Some(if is_bool { Value::Bool(result != 0) } else { Value::Int(result) }));
        }
        if a.is_int() && b.is_int() {
            return self.int_arithmetic(op, a, b);
        }
        if is_bitwise || matches!(op, Operator::LShift | Operator::RShift) {
            return Ok(None);
        }
        if matches!(a, Value::Float(_)) || matches!(b, Value::Float(_)) {
            return Ok(float_arithmetic(op, self.float(a)?, self.float(b)?)?.map(Value::Float));
        }
        self.fraction_arithmetic(op, a, b)
    }

    fn int_arithmetic(&mut self, op: Operator, a: Value, b: Value) -> Outcome<Option<Value>> {
        let (x, y) = (self.big(a)?, self.big(b)?);
        let (x, y) = (&*x, &*y);
        let is_division = matches!(op, Operator::Div | Operator::FloorDiv | Operator::Mod);
        self.spend(20 + words(x) + words(y))?;
        if is_division || op == Operator::Mult {
            self.spend(words(x) * words(y))?;
        }
        if is_division && y.is_zero() {
            raise!(ZeroDivisionError, "division by zero");
        }
        let result = match op {
            Operator::Add => x + y,
            Operator::Sub => x - y,
            Operator::Mult => x * y,
            Operator::FloorDiv => x.div_floor(y),
            Operator::Mod => x.mod_floor(y),
            Operator::BitAnd => x & y,
            Operator::BitOr => x | y,
            Operator::BitXor => x ^ y,
            Operator::Div => return Ok(Some(Value::Float(quotient(x, y)?))),
            Operator::LShift | Operator::RShift if y.is_negative() => {
                raise!(ValueError, "negative shift count")
            }
            Operator::RShift => x >> y.to_u64().unwrap_or(u64::MAX).min(MAX_BITS + 1),
            Operator::LShift => {
                let shift = y.to_u64().filter(|&shift| shift <= MAX_BITS).ok_or(Fault::TooLarge)?;
                self.spend(shift / 64)?;
                x << shift
            }
            Operator::Pow if y.is_negative() => {
                return Ok(Some(Value::Float(float_power(self.float(a)?, self.float(b)?)?)));
            }
            Operator::Pow => self.power(x, y)?,
            Operator::MatMult => return Ok(None),
        };
        self.int(result).map(Some)
    }

    /// `base ** |exponent|`.
    fn power(&self, base: &BigInt, exponent: &BigInt) -> Outcome<BigInt> {
        if base.bits() <= 1 && !exponent.is_zero() {
            return Ok(base.pow(if exponent.is_odd() { 1 } else { 2 }));
        }
        let exponent = exponent.magnitude().to_u32().ok_or(Fault::TooLarge)?;
        let bits = base.bits() * u64::from(exponent);
        self.spend((bits / 128).saturating_pow(2))?;
        Ok(base.pow(exponent))
    }

    fn fraction_arithmetic(&mut self, op: Operator, a: Value, b: Value) -> Outcome<Option<Value>> {
        let (x, y) = (self.fraction(a)?, self.fraction(b)?);
        self.spend_on_gcd(fraction_words(&x) + fraction_words(&y))?;
        if matches!(op, Operator::Div | Operator::FloorDiv | Operator::Mod) && y.is_zero() {
            raise!(ZeroDivisionError, "division by zero");
        }
        let result = match op {
            Operator::Add => x + y,
            Operator::Sub => x - y,
            Operator::Mult => x * y,
            Operator::Div => x / y,
            Operator::FloorDiv => return self.int((x / y).floor().to_integer()).map(Some),
            Operator::Mod => x.clone() - (x / y.clone()).floor() * y,
            Operator::Pow if !b.is_int() => {
                refuse!("A `Fraction` as an exponent is not supported.")
            }
            Operator::Pow if y.is_negative() && x.is_zero() => {
                raise!(ZeroDivisionError, "division by zero")
            }
            Operator::Pow => {
                let x = if y.is_negative() { x.recip() } else { x };
                let (top, bottom) = (x.numer(), x.denom());
                BigRational::new_raw(self.power(top, y.numer())?, self.power(bottom, y.numer())?)
            }
            _ => return Ok(None),
        };
        Ok(Some(Value::Fraction(self.add(result))))
    }

    /// Charges for a greatest common divisor, which takes a pass over the words for each bit.
    pub fn spend_on_gcd(&self, words: u64) -> Outcome<()> {
        self.spend(words * (words + 8) * 8)
    }

    /// A whole number of any size.
    pub fn big(&self, value: Value) -> Outcome<Cow<'_, BigInt>> {
        match value {
            Value::Big(id) => Ok(Cow::Borrowed(&self.bigs[id])),
            _ => Ok(Cow::Owned(self.integer(value)?.into())),
        }
    }

    /// A whole number that is used as a count or a position.
    pub fn integer(&self, value: Value) -> Outcome<i64> {
        match value.small() {
            Some(int) => Ok(int),
            None if value.is_int() => refuse!("A number beyond 64 bits is not supported here."),
            None => {
                let name = value.type_name();
                raise!(TypeError, "'{name}' object cannot be interpreted as an integer")
            }
        }
    }

    /// A whole number that is used as a bound, so that any beyond 64 bits is as good as the last.
    pub fn saturated(&self, value: Value) -> Outcome<i64> {
        match value {
            Value::Big(id) if self.bigs[id].is_negative() => Ok(i64::MIN),
            Value::Big(_) => Ok(i64::MAX),
            _ => self.integer(value),
        }
    }

    pub fn float(&self, value: Value) -> Outcome<f64> {
        match value {
            Value::Float(float) => Ok(float),
            Value::Int(int) => Ok(int as f64),
            Value::Bool(flag) => Ok(flag.into()),
            Value::Big(id) => match self.bigs[id].to_f64() {
                Some(float) if float.is_finite() => Ok(float),
                _ => raise!(OverflowError, "int too large to convert to float"),
            },
            Value::Fraction(id) => {
                let fraction = &self.fractions[id];
                self.spend(20 * fraction_words(fraction))?;
                quotient(fraction.numer(), fraction.denom())
            }
            _ => raise!(TypeError, "must be real number, not {}", value.type_name()),
        }
    }

    /// The exact value of a finite number.
    pub fn fraction(&self, value: Value) -> Outcome<BigRational> {
        let exact = match value {
            Value::Fraction(id) => self.fractions[id].clone(),
            Value::Float(float) => {
                BigRational::from_float(float).ok_or_else(|| not_finite(float))?
            }
            _ => self.big(value)?.into_owned().into(),
        };
        self.spend(40 + fraction_words(&exact))?;
        Ok(exact)
    }

    /// A float without its fractional part, as a whole number.
    pub fn truncated(&mut self, float: f64) -> Outcome<Value> {
        self.int(BigInt::from_f64(float.trunc()).ok_or_else(|| not_finite(float))?)
    }
}

fn not_finite(float: f64) -> Box<Fault> {
    if float.is_nan() {
        return exception("ValueError", "cannot convert float NaN to integer");
    }
    exception("OverflowError", "cannot convert float infinity to integer")
}

/// The float nearest to `x / y`.
fn quotient(x: &BigInt, y: &BigInt) -> Outcome<f64> {
    const EXACT_BITS: u64 = 53;
    let nearest = if x.bits() <= EXACT_BITS && y.bits() <= EXACT_BITS {
        x.to_f64().zip(y.to_f64()).map(|(x, y)| x / y)
    } else {
        let size = BigRational::new_raw(x.abs(), y.abs()).to_f64();
        size.map(|size| if x.is_negative() == y.is_negative() { size } else { -size })
    };
    match nearest {
        Some(float) if float.is_finite() => Ok(float),
        _ => raise!(OverflowError, "integer division result too large for a float"),
    }
}

fn float_arithmetic(op: Operator, x: f64, y: f64) -> Outcome<Option<f64>> {
    if matches!(op, Operator::Div | Operator::FloorDiv | Operator::Mod) && y == 0.0 {
        raise!(ZeroDivisionError, "float division by zero");
    }
    Ok(Some(match op {
        Operator::Add => x + y,
        Operator::Sub => x - y,
        Operator::Mult => x * y,
        Operator::Div => x / y,
        Operator::FloorDiv => floored_division(x, y).0,
        Operator::Mod => floored_division(x, y).1,
        Operator::Pow => float_power(x, y)?,
        _ => return Ok(None),
    }))
}

/// `divmod(x, y)`, with Python's signs for zeros.
fn floored_division(x: f64, y: f64) -> (f64, f64) {
    let mut remainder = x % y;
    let mut quotient = (x - remainder) / y;
    if remainder == 0.0 {
        remainder = 0.0_f64.copysign(y);
    } else if (remainder < 0.0) != (y < 0.0) {
        remainder += y;
        quotient -= 1.0;
    }
    if quotient == 0.0 {
        return (0.0_f64.copysign(x / y), remainder);
    }
    let floor = quotient.floor();
    (if quotient - floor > 0.5 { floor + 1.0 } else { floor }, remainder)
}

fn float_power(x: f64, y: f64) -> Outcome<f64> {
    let is_finite = x.is_finite() && y.is_finite();
    if is_finite && x == 0.0 && y < 0.0 {
        raise!(ZeroDivisionError, "0.0 cannot be raised to a negative power");
    }
    if is_finite && x < 0.0 && y.fract() != 0.0 {
        refuse!("This power is a complex number, and those are not supported.");
    }
    let power = pxfm::f_pow(x, y);
    if is_finite && power.is_infinite() {
        raise!(OverflowError, "numerical result out of range");
    }
    Ok(power)
}
