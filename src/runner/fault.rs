//! Why an operation stopped. The machine adds the place, and makes a diagnostic of it.

use crate::Limit;
use crate::value::Id;

/// In place of an exception's class, for what C++ leaves undefined.
pub const UNDEFINED: &str = "Undefined behaviour";

/// How two such messages end.
pub const NO_VALUE: &str = "is read before it is given a value";
pub const NO_RETURN: &str = "reaches its end with no `return`";

/// The same for a variable of Java's that has no value. Its compiler rejects whatever may read one.
pub const UNSET: &str = "Unset";

#[derive(Debug)]
pub enum Fault {
    /// What the language itself raises too.
    Exception {
        class: String,
        message: String,
    },
    /// A whole sentence.
    Unsupported(String),
    Limit(Limit),
    /// One operation would take too long to do without a pause.
    TooLarge,
    /// This cell was called while it was being worked out.
    Cycle(Id),
    /// Not an error: run this generator to its end, keep its items, and try the operation again.
    Drain(Id),
}

pub type Outcome<T> = Result<T, Box<Fault>>;

#[cold]
pub fn exception(class: &str, message: &str) -> Box<Fault> {
    Box::new(Fault::Exception { class: class.into(), message: message.into() })
}

#[cold]
pub fn refusal(sentence: &str) -> Box<Fault> {
    Box::new(Fault::Unsupported(sentence.into()))
}

/// Returns a Python exception: `raise!(TypeError, "no {what}")`.
macro_rules! raise {
    ($class:ident, $($message:tt)+) => {
        return Err($crate::fault::exception(stringify!($class), &format!($($message)+)))
    };
}

/// Returns a refusal to do what Python would.
macro_rules! refuse {
    ($($sentence:tt)+) => {
        return Err($crate::fault::refusal(&format!($($sentence)+)))
    };
}

pub(crate) use {raise, refuse};
