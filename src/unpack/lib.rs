//! Unpacks the app's WebAssembly for `static/boot.js`.
//!
//! The app is dealt into [`streams`] and packed with LZMA, which browsers cannot undo by
//! themselves. Gzipped, it would put the single file over its limit.
//!
//! The boot script writes the packed bytes at [`reserve`], calls [`unpack`], and reads the result
//! at [`address`].

pub mod streams;

use std::cell::RefCell;
use std::io::Read;

use lzma_rust2::LzmaReader;

/// Well above what the bundler's settings need.
const MOST_KILOBYTES: u32 = 64 * 1024;

thread_local! {
    static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for `length` packed bytes, and says where.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    BYTES.set(vec![0; length]);
    address()
}

/// Replaces the bytes with what they unpack to, and gives its length: 0 if they are damaged.
#[unsafe(no_mangle)]
pub extern "C" fn unpack() -> usize {
    BYTES.with_borrow_mut(|bytes| {
        *bytes = unpacked(bytes).unwrap_or_default();
        bytes.len()
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn address() -> *mut u8 {
    BYTES.with_borrow_mut(|bytes| bytes.as_mut_ptr())
}

pub fn unpacked(packed: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    LzmaReader::new_mem_limit(packed, MOST_KILOBYTES, None).ok()?.read_to_end(&mut bytes).ok()?;
    streams::gather(&bytes)
}
