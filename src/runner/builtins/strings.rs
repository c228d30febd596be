//! Native functions and methods of strings.

use super::{Native, native};
use crate::fault::{Outcome, raise, refuse};
use crate::heap::Heap;
use crate::value::Value;

pub(super) static NATIVES: &[Native] = &[
    native("str", 0..=1, |heap, args| match *args {
        [value] if value.is_str() => Ok(value),
        [value] => Ok(heap.text(&heap.str(value)?)),
        _ => Ok(heap.text("")),
    }),
    native("repr", 1..=1, |heap, args| Ok(heap.text(&heap.repr(args[0])?))),
    native("format", 1..=2, |heap, args| {
        let spec = args.get(1).map_or(Ok(&[][..]), |spec| chars(heap, spec))?;
        Ok(heap.text(&heap.format(args[0], &String::from_iter(spec))?))
    }),
    native("ord", 1..=1, |_, args| match args[0] {
        Value::Char(letter) => Ok(Value::Int(u32::from(letter).into())),
        _ => raise!(TypeError, "ord() expected a character"),
    }),
    native("chr", 1..=1, |heap, args| match heap.integer(args[0])? {
        code @ 0..=0x10_ffff => match char::from_u32(code as u32) {
            Some(letter) => Ok(Value::Char(letter)),
            None => refuse!("Half of a surrogate pair is not supported."),
        },
        _ => raise!(ValueError, "chr() arg not in range(0x110000)"),
    }),
    native("str__join", 2..=2, join),
    native("str__find", 2..=4, find),
    native("_split", 3..=3, split),
    native("str__strip", 1..=2, |heap, args| strip(heap, args, true, true)),
    native("str__lstrip", 1..=2, |heap, args| strip(heap, args, true, false)),
    native("str__rstrip", 1..=2, |heap, args| strip(heap, args, false, true)),
    native("str__encode", 1..=1, |heap, args| {
        let text = chars(heap, &args[0])?.to_vec();
        heap.spend_on(text.len())?;
        heap.encoded(text)
    }),
    native("_decode", 1..=1, |heap, args| {
        let Value::Bytes(id) = args[0] else {
            raise!(TypeError, "expected bytes, not {}", args[0].type_name());
        };
        heap.spend_on(heap.strings[id].len())?;
        Ok(heap.string(heap.strings[id].to_vec()))
    }),
    native("str__startswith", 2..=3, |heap, args| {
        let rest = tail(heap, args)?;
        has_affix(heap, args[1], &|part| rest.is_some_and(|rest| rest.starts_with(part)))
    }),
    native("str__endswith", 2..=2, |heap, args| {
        let text = chars(heap, &args[0])?;
        has_affix(heap, args[1], &|part| text.ends_with(part))
    }),
    native("str__lower", 1..=1, |heap, args| {
        Ok(heap.text(&ascii(heap, args)?.to_ascii_lowercase()))
    }),
    native("str__upper", 1..=1, |heap, args| {
        Ok(heap.text(&ascii(heap, args)?.to_ascii_uppercase()))
    }),
    native("str__isdigit", 1..=1, |heap, args| is_all(heap, args, u8::is_ascii_digit)),
    native("str__isnumeric", 1..=1, |heap, args| is_all(heap, args, u8::is_ascii_digit)),
    native("str__isdecimal", 1..=1, |heap, args| is_all(heap, args, u8::is_ascii_digit)),
    native("str__isalpha", 1..=1, |heap, args| is_all(heap, args, u8::is_ascii_alphabetic)),
    native("str__isalnum", 1..=1, |heap, args| is_all(heap, args, u8::is_ascii_alphanumeric)),
    native("str__isspace", 1..=1, |heap, args| {
        let text = chars(heap, &args[0])?;
        heap.spend_on(text.len())?;
        Ok(Value::Bool(!text.is_empty() && text.iter().all(is_space)))
    }),
];

fn chars<'a>(heap: &'a Heap, value: &'a Value) -> Outcome<&'a [char]> {
    match heap.chars(value) {
        Some(chars) => Ok(chars),
        None => raise!(TypeError, "expected str, not {}", value.type_name()),
    }
}

/// The receiver of a method whose meaning beyond ASCII depends on the version of Unicode.
fn ascii(heap: &Heap, args: &[Value]) -> Outcome<String> {
    chars(heap, &args[0])?;
    let text = heap.str(args[0])?;
    if !text.is_ascii() {
        refuse!("This method is supported only for ASCII text.");
    }
    Ok(text)
}

fn is_all(heap: &Heap, args: &[Value], test: fn(&u8) -> bool) -> Outcome<Value> {
    let text = ascii(heap, args)?;
    Ok(Value::Bool(!text.is_empty() && text.as_bytes().iter().all(test)))
}

/// The receiver from the position in the third argument on, unless that is past its end.
fn tail<'a>(heap: &'a Heap, args: &'a [Value]) -> Outcome<Option<&'a [char]>> {
    let text = chars(heap, &args[0])?;
    let start = match args.get(2) {
        None | Some(Value::None) => 0,
        Some(&start) => heap.integer(start)?,
    };
    let start = if start < 0 { (start + text.len() as i64).max(0) } else { start };
    Ok(usize::try_from(start).ok().and_then(|start| text.get(start..)))
}

fn find(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let (text, part) = (chars(heap, &args[0])?, chars(heap, &args[1])?);
    let Some(rest) = tail(heap, args)? else { return Ok(Value::Int(-1)) };
    let end = match args.get(3) {
        None | Some(Value::None) => i64::MAX,
        Some(&end) => heap.integer(end)?,
    };
    let end = if end < 0 { (end + text.len() as i64).max(0) } else { end };
    let found = heap.find_text(rest, part)?.map(|at| text.len() - rest.len() + at);
    Ok(found.filter(|at| (at + part.len()) as i64 <= end).map_or(Value::Int(-1), Value::count))
}

fn is_space(letter: &char) -> bool {
    letter.is_whitespace() || ('\x1c'..='\x1f').contains(letter)
}

/// Takes the text, the separator or `None`, and the most cuts to make unless that is negative.
fn split(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let mut rest = chars(heap, &args[0])?;
    let separator = if args[1] == Value::None { None } else { Some(chars(heap, &args[1])?) };
    let most = usize::try_from(heap.integer(args[2])?).unwrap_or(usize::MAX);
    heap.spend_on(rest.len())?;
    let mut parts = Vec::new();
    loop {
        let cut = match separator {
            Some([]) => raise!(ValueError, "empty separator"),
            Some(separator) => heap.find_text(rest, separator)?,
            None => {
                let Some(start) = rest.iter().position(|it| !is_space(it)) else { break };
                rest = &rest[start..];
                rest.iter().position(is_space)
            }
        };
        let cut = cut.filter(|_| parts.len() < most);
        heap.spend(12)?;
        parts.push(rest[..cut.unwrap_or(rest.len())].to_vec());
        let Some(cut) = cut else { break };
        rest = &rest[cut + separator.map_or(0, <[char]>::len)..];
    }
    let parts = parts.into_iter().map(|part| heap.string(part)).collect();
    Ok(heap.list(parts))
}

fn strip(heap: &mut Heap, args: &[Value], is_left: bool, is_right: bool) -> Outcome<Value> {
    let text = chars(heap, &args[0])?;
    let dropped =
        args.get(1).filter(|&&it| it != Value::None).map(|it| chars(heap, it)).transpose()?;
    heap.spend_on(text.len().saturating_mul(1 + dropped.map_or(0, |it| it.len() / 16)))?;
    let is_kept =
        |letter: &char| !dropped.map_or_else(|| is_space(letter), |it| it.contains(letter));
    let start = if is_left { text.iter().position(is_kept).unwrap_or(text.len()) } else { 0 };
    let end =
        if is_right { text.iter().rposition(is_kept).map_or(0, |at| at + 1) } else { text.len() };
    Ok(heap.string(text[start..end.max(start)].to_vec()))
}

/// Whether a string, or one in a tuple of them, passes a test.
fn has_affix(heap: &Heap, affixes: Value, test: &dyn Fn(&[char]) -> bool) -> Outcome<Value> {
    let only = [affixes];
    let affixes = if let Value::Tuple(id) = affixes { &heap.sequences[id][..] } else { &only };
    for affix in affixes {
        let part = chars(heap, affix)?;
        heap.spend(1 + part.len() as u64)?;
        if test(part) {
            return Ok(Value::Bool(true));
        }
    }
    Ok(Value::Bool(false))
}

fn join(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let parts = heap.items(args[1])?;
    let separator = chars(heap, &args[0])?;
    let mut text = Vec::new();
    for (position, part) in parts.iter().enumerate() {
        let part = chars(heap, part)?;
        heap.spend((separator.len() + part.len()) as u64)?;
        if position > 0 {
            text.extend(separator);
        }
        text.extend(part);
    }
    Ok(heap.string(text))
}
