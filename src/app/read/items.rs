//! Cuts text at everything that could part two numbers. `joins` then mends the cuts that do not.

use super::Bytes;
use super::digits::{CURRENCIES, starts_with_number};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemKind {
    /// It starts as a number does, though it may yet be refused.
    Number,
    Word,
    /// A name, with the `:` or `=` after it.
    Label,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub span: Bytes,
    pub kind: ItemKind,
    /// Whether it stands in double quotes, as a cell of CSV may.
    pub is_quoted: bool,
    /// Whether a comma in it is a decimal point rather than a thousands separator.
    pub has_decimal_comma: bool,
}

impl Item {
    pub fn new(span: Bytes, kind: ItemKind) -> Self {
        Self { span, kind, is_quoted: false, has_decimal_comma: false }
    }

    pub fn is_number(&self) -> bool {
        self.kind == ItemKind::Number
    }

    pub fn text<'a>(&self, text: &'a str) -> &'a str {
        &text[self.span.clone()]
    }
}

pub fn count_numbers(items: &[Item]) -> usize {
    items.iter().filter(|item| item.is_number()).count()
}

/// The text between two items.
pub fn gap<'a>(text: &'a str, left: &Item, right: &Item) -> &'a str {
    &text[left.span.end..right.span.start]
}

/// From the start of the first item to the end of the last.
pub fn extent(items: &[Item]) -> Bytes {
    match (items.first(), items.last()) {
        (Some(first), Some(last)) => first.span.start..last.span.end,
        _ => 0..0,
    }
}

pub fn split(text: &str, span: &Bytes) -> Vec<Item> {
    let mut items = Vec::new();
    let (mut start, mut is_quoted) = (span.start, false);
    for (offset, character) in text[span.clone()].char_indices() {
        let at = span.start + offset;
        let ends_label = match character {
            ' ' | '\t' | '\n' | ',' | ';' | '|' | '"' | '`' | '\u{a0}' => false,
            ':' | '=' if !is_between_digits(text, at) => true,
            _ => continue,
        };
        push(&mut items, text, start..at, is_quoted);
        start = at + character.len_utf8();
        if ends_label {
            close_label(&mut items, text, at..start);
        }
        match character {
            '"' => is_quoted = !is_quoted,
            '\n' => is_quoted = false,
            _ => {}
        }
    }
    push(&mut items, text, start..span.end, is_quoted);
    // "3, 9 and 1"
    if let [.., before, word, last] = &items[..]
        && before.is_number()
        && last.is_number()
        && word.text(text) == "and"
    {
        items.remove(items.len() - 2);
    }
    items
}

/// As in the time 12:30, which is one item to refuse.
fn is_between_digits(text: &str, at: usize) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let before = text[..at].trim_end_matches(is_digit);
    let ends_name = before.ends_with(char::is_alphabetic);
    before.len() < at && !ends_name && text[at + 1..].starts_with(is_digit)
}

fn push(items: &mut Vec<Item>, text: &str, span: Bytes, is_quoted: bool) {
    let content = &text[span.clone()];
    let kind = if starts_with_number(content) {
        ItemKind::Number
    } else if content.trim_matches(CURRENCIES).is_empty() {
        return;
    } else {
        ItemKind::Word
    };
    items.push(Item { is_quoted, ..Item::new(span, kind) });
}

/// Makes a label of the item before `mark` and the words before that, as in "Day 3:".
fn close_label(items: &mut Vec<Item>, text: &str, mark: Bytes) {
    let is_close = |left: &Item, right: usize| {
        text[left.span.end..right].chars().all(|c| matches!(c, ' ' | '"' | '\u{a0}'))
    };
    let mut span = mark;
    let mut is_named = false;
    while let Some(last) = items.last() {
        if !is_close(last, span.start) || (is_named && last.kind != ItemKind::Word) {
            break;
        }
        is_named = true;
        span.start = last.span.start;
        items.pop();
    }
    // In "1 2 3: 4" nothing says that 3 is a name.
    let is_amid_numbers = starts_with_number(&text[span.clone()])
        && items.last().is_some_and(|last| is_close(last, span.start));
    let kind = if is_amid_numbers { ItemKind::Word } else { ItemKind::Label };
    items.push(Item::new(span, kind));
}
