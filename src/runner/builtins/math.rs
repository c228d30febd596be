//! Native functions of numbers.

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, Zero};

use super::{Native, native};
use crate::fault::{Outcome, raise, refuse};
use crate::heap::Heap;
use crate::operator::{Operator, Predicate, Unary};
use crate::runtime::{fraction_words, words};
use crate::value::Value;

pub(super) static NATIVES: &[Native] = &[
    native("int", 0..=2, int),
    native("float", 0..=1, float),
    native("Fraction", 0..=2, fraction),
    native("abs", 1..=1, |heap, args| match args[0] {
        Value::Float(float) => Ok(Value::Float(float.abs())),
        value if heap.compare(Predicate::Lt, value, Value::Int(0))? => {
            heap.unary(Unary::Minus, value)
        }
        value => heap.unary(Unary::Plus, value),
    }),
    native("round", 1..=2, round),
    native("floor", 1..=1, |heap, args| rounded(heap, args[0], f64::floor, BigRational::floor)),
    native("ceil", 1..=1, |heap, args| rounded(heap, args[0], f64::ceil, BigRational::ceil)),
    native("trunc", 1..=1, |heap, args| rounded(heap, args[0], f64::trunc, BigRational::trunc)),
    native("gcd", 0..=usize::MAX, gcd),
    native("isqrt", 1..=1, |heap, args| {
        let int = heap.big(args[0])?;
        if int.is_negative() {
            raise!(ValueError, "isqrt() argument must be nonnegative");
        }
        heap.spend(40 + 16 * words(&int).pow(2))?;
        heap.int(int.sqrt())
    }),
    native("sqrt", 1..=1, |heap, args| match heap.float(args[0])? {
        float if float < 0.0 => raise!(ValueError, "math domain error"),
        float => Ok(Value::Float(float.sqrt())),
    }),
    native("exp", 1..=1, |heap, args| {
        let exponent = heap.float(args[0])?;
        let power = pxfm::f_exp(exponent);
        if exponent.is_finite() && power.is_infinite() {
            raise!(OverflowError, "math range error");
        }
        Ok(Value::Float(power))
    }),
    native("_ln", 1..=1, |heap, args| logarithm(heap, args[0], pxfm::f_log)),
    native("log2", 1..=1, |heap, args| logarithm(heap, args[0], pxfm::f_log2)),
    native("log10", 1..=1, |heap, args| logarithm(heap, args[0], pxfm::f_log10)),
    native("fabs", 1..=1, |heap, args| Ok(Value::Float(heap.float(args[0])?.abs()))),
    native("isinf", 1..=1, |heap, args| Ok(Value::Bool(heap.float(args[0])?.is_infinite()))),
    native("isnan", 1..=1, |heap, args| Ok(Value::Bool(heap.float(args[0])?.is_nan()))),
    native("isfinite", 1..=1, |heap, args| Ok(Value::Bool(heap.float(args[0])?.is_finite()))),
    native("_real", 1..=1, |heap, args| heap.float(args[0]).map(Value::Float)),
    native("_whole", 1..=1, |heap, args| heap.int(heap.big(args[0])?.into_owned())),
    native("int__bit_length", 1..=1, bit_length),
    native("bool__bit_length", 1..=1, bit_length),
    native("int__bit_count", 1..=1, bit_count),
    native("bool__bit_count", 1..=1, bit_count),
    native("float__is_integer", 1..=1, |heap, args| {
        Ok(Value::Bool(heap.float(args[0])?.fract() == 0.0))
    }),
];

fn bit_length(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    Ok(Value::Int(heap.big(args[0])?.bits() as i64))
}

fn bit_count(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    if let Some(small) = args[0].small() {
        return Ok(Value::Int(small.unsigned_abs().count_ones().into()));
    }
    let int = heap.big(args[0])?;
    heap.spend(words(&int))?;
    Ok(Value::Int(int.magnitude().count_ones() as i64))
}

/// A string that is to be read as a number, without the spaces around it.
fn numeral(heap: &Heap, value: Value) -> Outcome<String> {
    let text = heap.str(if let Value::Bytes(id) = value { Value::Str(id) } else { value })?;
    if !text.is_ascii() || text.contains('_') {
        refuse!("Reading a number from {} is not supported.", heap.repr(value)?);
    }
    Ok(text.trim().into())
}

/// Reads digits that have no sign.
fn magnitude(digits: &str, radix: u32) -> Option<BigInt> {
    let is_signed = digits.starts_with(['+', '-']);
    if is_signed { None } else { BigInt::parse_bytes(digits.as_bytes(), radix) }
}

fn int(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let (value, radix) = match *args {
        [Value::Char(digit @ '0'..='9')] => return Ok(Value::Int(digit as i64 - '0' as i64)),
        [Value::Char(_) | Value::Str(_) | Value::Bytes(_)] => (args[0], 10),
        [value] => return rounded(heap, value, f64::trunc, BigRational::trunc),
        [value, Value::Int(radix @ 2..=36)] if value.is_str() => (value, radix as u32),
        [] => return Ok(Value::Int(0)),
        _ => refuse!("`int` with these arguments is not supported."),
    };
    let text = numeral(heap, value)?;
    if let (10, ..=18, Ok(small)) = (radix, text.len(), text.parse()) {
        return Ok(Value::Int(small));
    }
    let text = text.to_lowercase();
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let prefix = match radix {
        2 => "0b",
        8 => "0o",
        16 => "0x",
        _ => "",
    };
    let digits = unsigned.strip_prefix(prefix).unwrap_or(unsigned);
    if !radix.is_power_of_two() {
        Heap::check_digits(digits.len())?;
    }
    heap.spend(20 * digits.len() as u64)?;
    match magnitude(digits, radix) {
        Some(size) => heap.int(if text.starts_with('-') { -size } else { size }),
        None => raise!(ValueError, "invalid literal for int(): {}", heap.repr(value)?),
    }
}

fn float(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    match *args {
        [value @ (Value::Char(_) | Value::Str(_) | Value::Bytes(_))] => {
            match numeral(heap, value)?.parse() {
                Ok(float) => Ok(Value::Float(float)),
                Err(_) => {
                    raise!(ValueError, "could not convert string to float: {}", heap.repr(value)?)
                }
            }
        }
        [value] => heap.float(value).map(Value::Float),
        _ => Ok(Value::Float(0.0)),
    }
}

fn fraction(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let is_rational = |value: Value| value.is_int() || matches!(value, Value::Fraction(_));
    let exact = match *args {
        [] => BigRational::zero(),
        [value] if value.is_str() => parse_fraction(&numeral(heap, value)?, heap)?,
        [value] => heap.fraction(value)?,
        [top, bottom] if is_rational(top) && is_rational(bottom) => {
            let top = fraction(heap, &[top])?;
            return heap.binary(Operator::Div, top, bottom);
        }
        _ => raise!(TypeError, "both arguments should be Rational instances"),
    };
    Ok(Value::Fraction(heap.add(exact)))
}

/// Reads `3`, `-3/5` or `0.6`.
fn parse_fraction(text: &str, heap: &Heap) -> Outcome<BigRational> {
    Heap::check_digits(text.len())?;
    heap.spend_on_gcd(text.len() as u64 / 8 + 2)?;
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (top, bottom) = match (unsigned.split_once('/'), unsigned.split_once('.')) {
        (Some((top, bottom)), _) => (top.to_string(), bottom.to_string()),
        (_, Some((whole, part))) => {
            (format!("{whole}{part}"), format!("1{}", "0".repeat(part.len())))
        }
        _ => (unsigned.into(), "1".into()),
    };
    match (magnitude(&top, 10), magnitude(&bottom, 10)) {
        (Some(_), Some(bottom)) if bottom.is_zero() => {
            raise!(ZeroDivisionError, "division by zero")
        }
        (Some(top), Some(bottom)) => {
            Ok(BigRational::new(if text.starts_with('-') { -top } else { top }, bottom))
        }
        _ => refuse!("Reading a `Fraction` from '{text}' is not supported."),
    }
}

/// A number made whole, by whichever of two functions suits its type.
fn rounded(
    heap: &mut Heap,
    value: Value,
    of_float: fn(f64) -> f64,
    of_fraction: fn(&BigRational) -> BigRational,
) -> Outcome<Value> {
    match value {
        Value::Float(float) => heap.truncated(of_float(float)),
        Value::Fraction(id) => {
            let fraction = &heap.fractions[id];
            heap.spend_on_gcd(fraction_words(fraction))?;
            heap.int(of_fraction(fraction).to_integer())
        }
        _ if value.is_int() => heap.unary(Unary::Plus, value),
        _ => raise!(TypeError, "must be real number, not {}", value.type_name()),
    }
}

fn nearest_even(fraction: &BigRational) -> BigRational {
    let (floor, rest) = fraction.numer().div_mod_floor(fraction.denom());
    let twice = &rest + &rest;
    let is_up = twice > *fraction.denom() || twice == *fraction.denom() && floor.is_odd();
    (floor + BigInt::from(is_up)).into()
}

fn round(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    match *args {
        [value] | [value, Value::None] => rounded(heap, value, f64::round_ties_even, nearest_even),
        [value, Value::Int(0..)] if value.is_int() => heap.unary(Unary::Plus, value),
        // Python too rounds by way of the exact decimal digits.
        [Value::Float(float), Value::Int(places @ 0..=300)] => {
            heap.spend(1000)?;
            Ok(Value::Float(format!("{float:.*}", places as usize).parse().unwrap_or(float)))
        }
        _ => refuse!("`round` with these arguments is not supported."),
    }
}

fn gcd(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    if let [Value::Int(a @ 0..), Value::Int(b @ 0..)] = *args {
        heap.spend(20)?;
        return Ok(Value::Int(a.gcd(&b)));
    }
    let mut divisor = BigInt::zero();
    for &value in args {
        let int = heap.big(value)?;
        heap.spend_on_gcd(words(&int) + words(&divisor))?;
        divisor = divisor.gcd(&int);
    }
    heap.int(divisor)
}

fn logarithm(heap: &Heap, value: Value, function: fn(f64) -> f64) -> Outcome<Value> {
    if matches!(value, Value::Big(id) if heap.bigs[id].bits() > 1000) {
        refuse!("The logarithm of so large a number is not supported.");
    }
    match heap.float(value)? {
        float if float <= 0.0 => raise!(ValueError, "math domain error"),
        float => Ok(Value::Float(function(float))),
    }
}
