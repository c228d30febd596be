//! What every reader needs first: a limit on the text, its look-alikes folded, and the way back to
//! what was typed.

use dp::text::{counted, grouped};

use super::Bytes;

/// The most text that any field or link may hold, in bytes.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

/// Why longer text is refused.
pub const TOO_MUCH_TEXT: &str = "That is more than 1 MB of text, which is the limit.";

/// Stands for a line break in a field, where thousands of real ones take half a second to lay out.
pub const LINE_MARK: char = '¶';

/// Long pasted text on one line. It reads exactly as it did before.
pub fn on_one_line(text: &str) -> String {
    const MOST_LINES: usize = 200;
    if text.lines().nth(MOST_LINES).is_none() {
        return text.into();
    }
    text.replace("\r\n", "\n").replace('\n', LINE_MARK.encode_utf8(&mut [0; 4]))
}

/// Where the digits of Arabic, Persian, the scripts of India, and Thai start.
const ZEROS: [char; 12] = ['٠', '۰', '०', '০', '੦', '૦', '୦', '௦', '౦', '೦', '൦', '๐'];

/// Folds a look-alike from a keyboard, a web page or a spreadsheet into a plain character, or into
/// none. Spaces that do not break all become U+00A0, since they may group the digits of a number.
pub fn plain_character(c: char) -> Option<char> {
    let shifted = |from: char, to: char| char::from_u32(c as u32 - from as u32 + to as u32);
    if c.is_ascii_graphic() {
        return Some(c);
    }
    if let Some(zero) = ZEROS.iter().find(|zero| (c as u32).wrapping_sub(**zero as u32) < 10) {
        return shifted(*zero, '0');
    }
    match c {
        '\u{feff}'
        | '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' => None,
        '！'..='～' => shifted('！', '!'),
        '−' | '\u{2010}'..='\u{2015}' | '\u{fe63}' => Some('-'),
        '、' | '\u{60c}' => Some(','),
        '⁄' | '∕' => Some('/'),
        '【' | '⟨' | '〈' => Some('['),
        '】' | '⟩' | '〉' => Some(']'),
        '“' | '”' => Some('"'),
        '‘' | '’' => Some('\''),
        LINE_MARK | '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}' => Some('\u{a0}'),
        '\n' | '\t' => Some(c),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// The user's text in quotation marks, on one line and cut short enough for a message.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 32;
    let mut characters =
        text.trim().chars().map(|c| if c.is_whitespace() || c == LINE_MARK { ' ' } else { c });
    let shown: String = characters.by_ref().take(LONGEST).collect();
    let cut = if characters.next().is_some() { "…" } else { "" };
    format!("“{shown}{cut}”")
}

/// Why `count` things are too many.
pub fn past_limit(count: usize, noun: &str, most: usize) -> String {
    format!("That is {}; the limit is {}.", counted(count, noun), grouped(most))
}

/// Spans count bytes of [`Self::plain`].
pub struct TypedText<'a> {
    typed: &'a str,
    pub plain: String,
    /// For each byte of `plain`, where its character starts in `typed`. Empty if none moved.
    origins: Vec<usize>,
}

impl<'a> TypedText<'a> {
    pub fn new(typed: &'a str) -> Result<Self, String> {
        if typed.len() > MAX_TEXT_BYTES {
            return Err(TOO_MUCH_TEXT.into());
        }
        if typed.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
            return Ok(Self { typed, plain: typed.into(), origins: Vec::new() });
        }
        let mut plain = String::with_capacity(typed.len());
        let mut origins = Vec::with_capacity(typed.len() + 1);
        for (at, character) in typed.char_indices() {
            if character == '\n' && typed[..at].ends_with('\r') {
                continue;
            }
            plain.extend(plain_character(character));
            origins.resize(plain.len(), at);
        }
        origins.push(typed.len());
        Ok(Self { typed, plain, origins })
    }

    /// The text as it was typed, in quotation marks.
    pub fn quote(&self, span: &Bytes) -> String {
        let origin = |at: usize| self.origins.get(at).copied().unwrap_or(at);
        quoted(&self.typed[origin(span.start)..origin(span.end)])
    }
}

/// `typed` with its look-alikes folded, unless there is too much of it.
pub fn plain(typed: &str) -> Result<String, String> {
    Ok(TypedText::new(typed)?.plain)
}

/// The parts of `span` between any of the ASCII `separators`, each with its own span.
pub fn parts<'a>(
    text: &'a str,
    span: Bytes,
    separators: &[char],
) -> impl Iterator<Item = (Bytes, &'a str)> {
    let mut start = span.start;
    text[span].split(separators).map(move |part| {
        let span = start..start + part.len();
        start = span.end + 1;
        (span, part)
    })
}
