//! Native functions of standard input and output.

use super::{Native, native};
use crate::Limit;
use crate::fault::{Fault, Outcome, raise, refuse};
use crate::heap::Heap;
use crate::value::{Stream, Value};

/// The most that a program may print, in bytes.
const MAX_OUTPUT: usize = 16 << 20;

pub(super) static NATIVES: &[Native] = &[
    native("_print", 4..=4, print),
    native("stdout__write", 2..=2, |heap, args| {
        let Some(length) = heap.chars(&args[1]).map(<[char]>::len) else {
            raise!(TypeError, "write() argument must be str, not {}", args[1].type_name());
        };
        write(heap, args[0], &heap.str(args[1])?, Value::Unbound)?;
        Ok(Value::count(length))
    }),
    native("stdout__flush", 1..=1, |_, _| Ok(Value::None)),
    native("stdin__readline", 1..=1, |heap, args| heap.read(args[0], true)),
    native("stdin__read", 1..=1, |heap, args| heap.read(args[0], false)),
    native("_input_size", 0..=0, |heap, _| Ok(Value::count(heap.input.len()))),
    native("_open_input", 0..=0, |heap, _| {
        if heap.input.reader.is_some() {
            refuse!("Opening standard input after reading from it is not supported.");
        }
        Ok(Value::Stream(Stream::Opened))
    }),
];

/// Takes the values, the separator, the ending and the stream.
fn print(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let values = heap.items(args[0])?;
    if !args[1].is_str() || !args[2].is_str() {
        raise!(TypeError, "sep and end must be None or a string");
    }
    let pieces = itertools::intersperse(values.iter().copied(), args[1]).chain([args[2]]);
    let text = pieces.map(|piece| heap.str(piece)).collect::<Outcome<String>>()?;
    let only = if let [only] = values[..] { only } else { Value::Unbound };
    write(heap, args[3], &text, only).map(|()| Value::None)
}

/// `only` is the one value that the text shows, if there is one.
fn write(heap: &mut Heap, stream: Value, text: &str, only: Value) -> Outcome<()> {
    match stream {
        Value::Stream(Stream::Output) if !heap.is_sandboxed => {}
        Value::Stream(Stream::Output | Stream::Errors) => return Ok(()),
        _ => refuse!("`print` to this `file` is not supported."),
    }
    (heap.last_printed, heap.has_said) = (only, !text.trim().is_empty());
    heap.print(text)
}

impl Heap {
    pub fn print(&mut self, text: &str) -> Outcome<()> {
        if self.output.len() + text.len() > MAX_OUTPUT {
            return Err(Box::new(Fault::Limit(Limit::Memory)));
        }
        if !self.is_sandboxed {
            self.output += text;
        }
        Ok(())
    }
}
