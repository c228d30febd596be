//! Bytes as text, 13 bits to two letters, for `static/boot.js` to read. Base64 is 8% longer.
//!
//! The letters are printable ASCII, which survives any charset, without the three that HTML escapes.

const PAIR_BITS: u32 = 13;

/// The lowest bits come first. Zeros fill the last pair, so the reader must be told the length.
pub fn encode(bytes: &[u8]) -> String {
    let letters: Vec<char> = ('!'..='~').filter(|&letter| !"\"&<".contains(letter)).collect();
    let pair = |bits: usize| [letters[bits % letters.len()], letters[bits / letters.len()]];
    let (mut text, mut bits, mut count) = (String::new(), 0, 0);
    for &byte in bytes {
        bits |= usize::from(byte) << count;
        count += u8::BITS;
        if count >= PAIR_BITS {
            text.extend(pair(bits % (1 << PAIR_BITS)));
            bits >>= PAIR_BITS;
            count -= PAIR_BITS;
        }
    }
    text.extend(pair(bits));
    text
}
