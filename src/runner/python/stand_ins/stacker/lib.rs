//! Stands in for the crate that grows the parser's stack. Where it cannot tell how much stack is
//! left, as in a browser, that crate allocates a new one for every parse. We bound a program's
//! nesting before it is parsed, so the stack that we have is enough.

/// Runs `callback` on the present stack.
pub fn maybe_grow<R>(_red_zone: usize, _stack_size: usize, callback: impl FnOnce() -> R) -> R {
    callback()
}
