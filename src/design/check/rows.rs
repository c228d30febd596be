//! Reads a printed table as rows of entries. Which of them are cells is decided later.
//!
//! Unlike an input's grid, these rows may be ragged, and hold headings, blanks and junk.

use super::entry::{Entry, settle_precision};
use super::tokens::{Token, tokens};
use crate::text::typed::{MAX_TEXT_BYTES, TOO_MUCH_TEXT};

/// No row is empty.
pub type Rows = Vec<Vec<Entry>>;

/// `Err` tells the student what to mend, and where.
pub fn read(text: &str) -> Result<Rows, String> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(TOO_MUCH_TEXT.into());
    }
    let tokens = tokens(text);
    let is_dots =
        |token: &Token| matches!(token, Token::Word(word) if word == "..." || word == "…");
    if let Some((_, line)) = tokens.iter().find(|(token, _)| is_dots(token)) {
        return Err(format!(
            "The dots on line {line} leave cells out. Print them all: for NumPy, \
             print(dp.tolist()); for pandas, print(dp.to_string())."
        ));
    }
    let (lists, numbers_outside) = innermost_lists(&tokens)?;
    let numbers_inside = lists.iter().flatten().filter(|entry| entry.is_number()).count();
    let has_lists = !lists.is_empty() && numbers_inside >= numbers_outside;
    let mut rows = if has_lists { lists } else { lines(&tokens) };
    if rows.is_empty() {
        return Err("Paste the table that your program printed.".into());
    }
    settle_precision(&mut rows);
    Ok(rows)
}

/// The lists that hold no other, and how many numbers stand outside all brackets.
fn innermost_lists(tokens: &[(Token, usize)]) -> Result<(Rows, usize), String> {
    let mut rows = Rows::new();
    let mut numbers_outside = 0;
    let mut opened_on = Vec::new();
    let mut row: Option<Vec<Entry>> = None;
    for (token, line) in tokens {
        match (token, &mut row) {
            (Token::Open, _) => {
                opened_on.push(line);
                row = Some(Vec::new());
            }
            (Token::Close, _) if opened_on.is_empty() => {
                return Err(format!(
                    "A bracket on line {line} closes, but none is open. Is the start missing?"
                ));
            }
            (Token::Close, _) => {
                opened_on.pop();
                rows.extend(row.take());
            }
            (Token::Semicolon, Some(row)) => rows.push(std::mem::take(row)),
            (Token::LabelEnd, Some(_)) => {
                return Err(format!(
                    "Line {line} looks like a dictionary. Print the table as rows instead."
                ));
            }
            (Token::Word(word), Some(row)) => row.push(Entry::read(word, *line)),
            (Token::Word(word), None) if opened_on.is_empty() => {
                numbers_outside += usize::from(Entry::read(word, *line).is_number());
            }
            _ => {}
        }
    }
    if let Some(line) = opened_on.last() {
        return Err(format!("A bracket on line {line} is never closed. Is the end missing?"));
    }
    rows.retain(|row| !row.is_empty());
    Ok((rows, numbers_outside))
}

/// A row for each line. Among numbers, lines without any are titles or rules.
fn lines(tokens: &[(Token, usize)]) -> Rows {
    let lines = tokens.split(|(token, _)| *token == Token::LineEnd);
    let mut rows: Rows = lines.map(entries).filter(|row| !row.is_empty()).collect();
    if rows.iter().flatten().any(Entry::is_number) {
        rows.retain(|row| row.iter().any(Entry::is_number) || !row.iter().any(Entry::is_word));
    }
    rows
}

fn entries(line: &[(Token, usize)]) -> Vec<Entry> {
    let mut row = Vec::new();
    let mut is_field_empty = true;
    for (token, number) in line {
        match token {
            Token::Word(word) => {
                row.push(Entry::read(word, *number));
                is_field_empty = false;
            }
            Token::Separator | Token::Semicolon => {
                row.extend(is_field_empty.then(|| Entry::read("", *number)));
                is_field_empty = true;
            }
            Token::LabelEnd => row.clear(),
            Token::Open | Token::Close | Token::LineEnd => {}
        }
    }
    row
}
