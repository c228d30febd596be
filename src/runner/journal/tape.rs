//! How each written value was worked out, in about four bytes for each part of its expression.

use super::values::Packed;
use crate::recorder::Chunked;

/// A place on the tape.
pub type Mark = u32;

/// An expression is `Operand`, `Read`, or its parts between `Enter` and `Leave`.
#[derive(Clone, Copy)]
pub enum Word {
    Enter {
        site: u32,
    },
    Leave(Packed),
    Operand {
        site: u32,
        value: Packed,
    },
    Read {
        site: u32,
        entry: u32,
    },
    /// A read on the way to the next operand, or else one that the open expression makes itself.
    OnTheWay {
        site: u32,
        entry: u32,
    },
    /// The next read reached its entry by this row, and not by the one that it was written in.
    ByRow(u32),
    /// The next expression stands under the test at this mark.
    Under {
        test: Mark,
        is_met: bool,
    },
    /// A function ran up to `end`, and returned the expression at `result`.
    Call {
        end: Mark,
        result: Mark,
    },
}

// The lowest three bits of a word say which it is.
const ENTER: u32 = 0;
const LEAVE: u32 = 1;
const OPERAND: u32 = 2;
const READ: u32 = 3;
const ON_THE_WAY: u32 = 4;
const UNDER: u32 = 5;
const CALL: u32 = 6;
const BY_ROW: u32 = 7;

// A site and a number share one word if they are below these. Otherwise the number follows.
const SHORT_SITES: u32 = 1 << 10;
const SHORT_NUMBERS: u32 = 1 << 18;

/// Entries are counted from a base, so that recent ones are short. It moves on by at least so many.
const BASE_STEP: u32 = 1 << 14;

#[derive(Default)]
pub struct Tape {
    words: Chunked<u32>,
    base: u32,
    /// Each earlier base, after the mark at which it ended.
    old_bases: Vec<(Mark, u32)>,
    /// It takes no more words.
    pub is_full: bool,
}

impl Tape {
    #[inline(always)]
    pub fn end(&self) -> Mark {
        self.words.len() as Mark
    }

    pub fn bytes(&self) -> usize {
        self.words.len() * size_of::<u32>()
    }

    #[inline(always)]
    pub fn enter(&mut self, site: u32) {
        self.push(site << 3 | ENTER);
    }

    #[inline(always)]
    pub fn leave(&mut self, value: Packed) {
        self.push(value << 3 | LEAVE);
    }

    #[inline(always)]
    pub fn operand(&mut self, site: u32, value: Packed) {
        self.push_pair(OPERAND, site, value);
    }

    #[inline(always)]
    pub fn read(&mut self, site: u32, entry: u32, is_on_the_way: bool) {
        let tag = if is_on_the_way { ON_THE_WAY } else { READ };
        self.push_pair(tag, site, entry.wrapping_sub(self.base));
    }

    /// Keeps the latest of so many entries short.
    pub fn follow(&mut self, entries: u32) {
        let base = entries.saturating_sub(SHORT_NUMBERS - 2 * BASE_STEP);
        if base >= self.base + BASE_STEP {
            self.old_bases.push((self.end(), self.base));
            self.base = base;
        }
    }

    fn base_at(&self, at: Mark) -> u32 {
        let place = self.old_bases.partition_point(|(end, _)| *end <= at);
        self.old_bases.get(place).map_or(self.base, |(_, base)| *base)
    }

    #[inline(always)]
    pub fn under(&mut self, test: Mark, is_met: bool) {
        self.push(test << 4 | u32::from(is_met) << 3 | UNDER);
    }

    pub fn by_row(&mut self, row: u32) {
        self.push(row << 3 | BY_ROW);
    }

    /// Leaves room for what [`Self::end_call`] will know.
    pub fn start_call(&mut self) {
        self.push(CALL);
        self.push(0);
    }

    pub fn end_call(&mut self, start: Mark, result: Mark) {
        self.words[start as usize] = self.end() << 3 | CALL;
        self.words[start as usize + 1] = result;
    }

    #[inline(always)]
    fn push(&mut self, word: u32) {
        if !self.is_full {
            self.words.push(word);
        }
    }

    #[inline(always)]
    fn push_pair(&mut self, tag: u32, site: u32, number: u32) {
        if site < SHORT_SITES && number < SHORT_NUMBERS {
            self.push(number << 14 | site << 4 | 1 << 3 | tag);
        } else {
            self.push(site << 4 | tag);
            self.push(number);
        }
    }

    /// The word at a mark, and the mark after it. `None` past the end, and for a call that failed.
    pub fn word(&self, at: Mark) -> Option<(Word, Mark)> {
        let bits_at = |at: Mark| (at < self.end()).then(|| self.words[at as usize]);
        let bits = bits_at(at)?;
        let (tag, rest) = (bits & 7, bits >> 3);
        let (site, number, next) = match tag {
            ENTER => return Some((Word::Enter { site: rest }, at + 1)),
            LEAVE => return Some((Word::Leave(rest), at + 1)),
            UNDER => return Some((Word::Under { test: rest >> 1, is_met: rest & 1 != 0 }, at + 1)),
            BY_ROW => return Some((Word::ByRow(rest), at + 1)),
            CALL if rest == 0 => return None,
            CALL => return Some((Word::Call { end: rest, result: bits_at(at + 1)? }, at + 2)),
            _ if rest & 1 != 0 => ((rest >> 1) % SHORT_SITES, bits >> 14, at + 1),
            _ => (rest >> 1, bits_at(at + 1)?, at + 2),
        };
        let entry = || number.wrapping_add(self.base_at(at));
        let word = match tag {
            OPERAND => Word::Operand { site, value: number },
            READ => Word::Read { site, entry: entry() },
            _ => Word::OnTheWay { site, entry: entry() },
        };
        Some((word, next))
    }
}
