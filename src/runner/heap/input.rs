//! Standard input.

use std::rc::Rc;

use super::Heap;
use crate::fault::{Outcome, refuse};
use crate::value::{Stream, Value};

#[derive(Default)]
pub struct Input {
    text: Rc<str>,
    position: usize,
    /// The stream that read last.
    pub reader: Option<Stream>,
    /// Whether some read found nothing left.
    pub has_run_out: bool,
}

impl Input {
    /// As on a judge, every line ends with `\n`, the last one too.
    pub fn new(text: &str) -> Self {
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        Self { text: text.into(), ..Self::default() }
    }

    pub fn unread(&self) -> Self {
        Self { text: Rc::clone(&self.text), ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.text.len()
    }
}

impl Heap {
    /// The next line with its ending, or all the rest. At the end it is empty.
    pub fn read(&mut self, stream: Value, is_one_line: bool) -> Outcome<Value> {
        let (Value::Stream(stream), false) = (stream, self.is_sandboxed) else {
            refuse!("Standard input cannot be read here.");
        };
        // In CPython, a stream takes more than it hands over.
        if self.input.reader.replace(stream).is_some_and(|reader| reader != stream) {
            refuse!("Reading standard input through two different streams is not supported.");
        }
        let rest = &self.input.text[self.input.position..];
        let part = if is_one_line { rest.split_inclusive('\n').next().unwrap_or("") } else { rest };
        self.spend_on(part.len())?;
        let chars: Vec<char> = part.chars().collect();
        self.input.position += part.len();
        self.input.has_run_out |= chars.is_empty();
        // A call that reads cannot be skipped.
        self.note_change();
        if stream == Stream::Bytes { self.encoded(chars) } else { Ok(self.string(chars)) }
    }

    /// Bytes hold only characters that they treat as a string does.
    pub fn encoded(&mut self, chars: Vec<char>) -> Outcome<Value> {
        if !chars.iter().all(|it| it.is_ascii_graphic() || it.is_ascii_whitespace()) {
            refuse!("Bytes are supported only for plain ASCII text.");
        }
        Ok(Value::Bytes(self.add(chars.into_boxed_slice())))
    }
}
