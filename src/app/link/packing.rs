//! Text as the value of a key such as `src`: a digit for the format, then raw deflate in base64url.

use std::cell::OnceCell;
use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

const FORMAT: char = '1';

/// More than a program may be, so that a text which is too long still reopens, to be mended.
const MOST_BYTES: usize = 256 * 1024;

pub fn pack(source: &str) -> String {
    // The address is written while the reader types, so a long input is packed the quick way.
    let effort = if source.len() > MOST_BYTES { 1 } else { 9 };
    format!("{FORMAT}{}", URL_SAFE_NO_PAD.encode(compress_to_vec(source.as_bytes(), effort)))
}

/// A text that is packed only once, however many links are written of it and of its clones.
#[derive(Clone, Debug)]
pub struct LongText {
    pub text: Rc<str>,
    packed: Rc<OnceCell<String>>,
}

impl LongText {
    pub fn packed(&self) -> &str {
        self.packed.get_or_init(|| pack(&self.text))
    }
}

impl From<&str> for LongText {
    fn from(text: &str) -> Self {
        Self { text: text.into(), packed: Rc::default() }
    }
}

impl PartialEq for LongText {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

/// Why a text cannot be unpacked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UnpackFault {
    Damaged,
    Newer,
    TooLong,
}

/// `Err` is a sentence for the reader.
pub fn unpack(packed: &str) -> Result<String, &'static str> {
    unpack_within(packed, MOST_BYTES).map_err(|fault| match fault {
        UnpackFault::Damaged => {
            "The program in this link is damaged. The link may have been cut short."
        }
        UnpackFault::Newer => "The program in this link needs a newer DP Stepper.",
        UnpackFault::TooLong => {
            "The program in this link is longer than the 256 KB that a link holds."
        }
    })
}

pub fn unpack_within(packed: &str, most_bytes: usize) -> Result<String, UnpackFault> {
    let Some(letters) = packed.strip_prefix(FORMAT) else {
        let is_newer = packed.starts_with(|format| ('2'..='9').contains(&format));
        return Err(if is_newer { UnpackFault::Newer } else { UnpackFault::Damaged });
    };
    let deflated = URL_SAFE_NO_PAD.decode(letters).map_err(|_| UnpackFault::Damaged)?;
    match decompress_to_vec_with_limit(&deflated, most_bytes) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| UnpackFault::Damaged),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(UnpackFault::TooLong),
        Err(_) => Err(UnpackFault::Damaged),
    }
}
