//! Objects, inputs, comparisons, mathematics, and ending a run.

use itertools::Itertools;
use num_bigint::BigInt;

use super::super::{Native, native};
use super::string;
use crate::fault::{Outcome, exception, refuse};
use crate::heap::{DictKind, Heap};
use crate::machine::{Number, Scalar, Width};
use crate::operator::Operator;
use crate::value::Value;

pub static NATIVES: &[Native] = &[
    // Takes the class, and a list of its fields' keys.
    native("_record", 2..=2, |heap, args| {
        let object = heap.new_dict(DictKind::Instance(super::super::id(args)));
        for key in heap.items(args[1])? {
            heap.insert(object, key, Value::Unbound)?;
        }
        Ok(Value::Instance(object))
    }),
    native("_with_part", 3..=3, |heap, args| heap.with_part(args[0], args[1], args[2])),
    native("_given", 2..=2, |heap, args| given(heap, args[0], args[1])),
    // Java keeps one object for each small number. Any other is told apart by its place on the heap.
    native("_box", 1..=1, |heap, args| match args[0] {
        Value::Int(int @ (..-128 | 128..)) => Ok(Value::Big(heap.add(BigInt::from(int)))),
        other => Ok(other),
    }),
    native("_is_same", 2..=2, |heap, args| {
        let is_known = match args[0] {
            Value::Str(_) => args[0] == args[1],
            Value::Char(_) | Value::Float(_) => false,
            Value::Int(int) => (-128..128).contains(&int),
            _ => true,
        };
        if !is_known && heap.equal(args[0], args[1], 0)? {
            refuse!(
                "`==` between these equal objects depends on how Java stores them. Use `equals`."
            );
        }
        Ok(Value::Bool(args[0] == args[1]))
    }),
    native("_is_equal", 2..=2, |heap, args| heap.equal(args[0], args[1], 0).map(Value::Bool)),
    // -1, 0 or 1.
    native("_order", 2..=2, |heap, args| match args.iter().find(|it| **it == Value::None) {
        Some(null) => Err(heap.missing(*null)),
        None => Ok(Value::Int(heap.order(args[0], args[1], 0)?.map_or(0, |it| it as i64))),
    }),
    // Takes the function's name, and one or two numbers.
    native("_math", 2..=3, |heap, args| {
        let (x, y) = (heap.number(args[1])?.float(), heap.number(args[args.len() - 1])?.float());
        Ok(Value::Float(match &*string(heap, args[0])? {
            "sqrt" => x.sqrt(),
            "floor" => x.floor(),
            "ceil" => x.ceil(),
            "round" => x.round(),
            "rint" => x.round_ties_even(),
            "abs" => x.abs(),
            "mod" => x % y,
            "exp" => pxfm::f_exp(x),
            "log" => pxfm::f_log(x),
            "log2" => pxfm::f_log2(x),
            "log10" => pxfm::f_log10(x),
            "pow" => pxfm::f_pow(x, y),
            _ if x.is_nan() || y.is_nan() => f64::NAN,
            "max" => std::cmp::max_by(x, y, f64::total_cmp),
            _ => std::cmp::min_by(x, y, f64::total_cmp),
        }))
    }),
    // Arithmetic with no limit, as Python does it. It takes the first letter of the sign.
    native("_big", 3..=3, |heap, args| {
        let op = match args[0] {
            Value::Char('+') => Operator::Add,
            Value::Char('-') => Operator::Sub,
            Value::Char('*') => Operator::Mult,
            Value::Char('/') => Operator::FloorDiv,
            Value::Char('%') => Operator::Mod,
            _ => Operator::Pow,
        };
        match args[1..].iter().find(|it| !it.is_int()) {
            Some(null) => Err(heap.missing(*null)),
            None => heap.binary(op, args[1], args[2]),
        }
    }),
    // Takes 1 for the ones, 0 for the zeros at the low end, or else counts up to the highest one.
    native("_bits", 2..=2, |heap, args| {
        let bits = heap.whole(args[0])? as u64;
        Ok(Value::Int(i64::from(match args[1] {
            Value::Int(1) => bits.count_ones(),
            Value::Int(0) => bits.trailing_zeros(),
            _ => 64 - bits.leading_zeros(),
        })))
    }),
    native("_printed", 1..=1, |heap, args| {
        Ok(heap.text(&(heap.language.dialect().printed)(&heap.datum(args[0]))))
    }),
    native("_fail", 2..=2, |heap, args| {
        Err(exception(&string(heap, args[0])?, &string(heap, args[1])?))
    }),
    native("_unsupported", 1..=1, |heap, args| {
        refuse!("{} is not supported.", string(heap, args[0])?)
    }),
    // The program's own message can be shown when it is caught.
    native("_throw_own", 2..=2, |heap, args| {
        heap.raised = Value::Error(heap.add(args.to_vec()));
        Err(exception(&string(heap, args[0])?, &string(heap, args[1])?))
    }),
    native("_result", 1..=1, |heap, args| {
        heap.result = Some(args[0]);
        Err(exception("SystemExit", ""))
    }),
    native("_message", 1..=1, |heap, args| heap.str(args[0]).map(|it| heap.text(&it))),
];

/// An input as the type that a pattern stands for. See `Checker::pattern`.
fn given(heap: &mut Heap, value: Value, pattern: Value) -> Outcome<Value> {
    let wanted = match (pattern, value) {
        (Value::None, _) | (Value::Bool(_), Value::Bool(_)) | (Value::Char(_), Value::Char(_)) => {
            return Ok(value);
        }
        (Value::Str(_), _) if value.is_str() && heap.is_java() => return Ok(value),
        (Value::Str(_), _) if value.is_str() => {
            return string(heap, value).map(|it| heap.string(it.bytes().map(char::from).collect()));
        }
        (Value::Bool(_), Value::Int(int @ (0 | 1))) => return Ok(Value::Bool(int == 1)),
        (Value::Int(bits), _) if value.is_int() => {
            let (width, int) = (
                Width { bits: bits.unsigned_abs() as u8, is_signed: bits < 0 },
                heap.whole(value)?,
            );
            if width.holds(int) {
                return Ok(heap.held_as(Scalar::Whole(width), Number::Whole(int)));
            }
            format!("a whole number from {} to {}", dp::text::signed(width.least()), width.most())
        }
        (Value::Float(bits), _) if value.is_number() => {
            return heap.converted(
                if bits == 32.0 { Scalar::Single } else { Scalar::Double },
                Number::Float(heap.float(value)?),
            );
        }
        (Value::List(id), _)
            if value.is_str() && matches!(heap.sequences[id][0], Value::Char(_))
                || matches!(value, Value::List(_) | Value::Tuple(_)) =>
        {
            let (item, mut items) = (heap.sequences[id][0], heap.items(value)?);
            items.extend((value.is_str() && !heap.is_java()).then_some(Value::Char('\0')));
            return items
                .into_iter()
                .map(|it| given(heap, it, item))
                .try_collect()
                .map(|it| heap.list(it));
        }
        (Value::Tuple(_), Value::List(_) | Value::Tuple(_))
            if heap.length(pattern) == heap.length(value) =>
        {
            let pairs = heap.items(value)?.into_iter().zip(heap.items(pattern)?);
            return pairs
                .map(|(it, part)| given(heap, it, part))
                .try_collect()
                .map(|it| heap.tuple(it));
        }
        (Value::Bool(_), _) => "`true` or `false`".into(),
        (Value::Char(_), _) => "one character".into(),
        (Value::Str(_), _) => "a string".into(),
        (Value::Int(_), _) => "a whole number".into(),
        (Value::Float(_), _) => "a number".into(),
        (Value::Tuple(id), _) => format!("{} values", heap.sequences[id].len()),
        _ => "a list of values".into(),
    };
    let found = (heap.language.dialect().literal)(&heap.datum(value));
    refuse!("An input has `{}` where its type needs {wanted}.", dp::text::shortened(&found, 40))
}
