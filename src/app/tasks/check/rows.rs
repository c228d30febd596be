//! Reads a printed table as rows of entries. Which of them are cells is decided later.
//!
//! Unlike an input's grid, these rows may be ragged, and hold headings, blanks and junk.

use itertools::Itertools;

use super::entry::{Pasted, settle_precision};
use super::locale::Locale;
use super::tokens::{Symbol, tokens};

/// Fewer letters may be a heading, or junk in an unused place.
const SHORTEST_WORD: usize = 3;

/// No row is empty.
pub type PastedRows = Vec<Vec<Pasted>>;

/// Each symbol with its line.
type Symbols = [(Symbol, usize)];

#[derive(Default)]
pub struct Paste {
    pub rows: PastedRows,
    /// The lines that hold a number but are no row, such as "Answer: 7".
    pub remarks: Vec<usize>,
    /// The numbers after the table that have no word to say what they are.
    pub loose: Vec<Pasted>,
}

/// `Err` tells the student what to mend, and where.
pub fn read(text: &str, locale: Locale) -> Result<Paste, String> {
    let tokens = tokens(text, locale);
    let is_dots =
        |token: &Symbol| matches!(token, Symbol::Word(word) if word == "..." || word == "…");
    if let Some((_, line)) = tokens.iter().find(|(token, _)| is_dots(token)) {
        return Err(format!(
            "The dots on line {line} leave cells out. Print them all: for NumPy, \
             print(dp.tolist()); for pandas, print(dp.to_string())."
        ));
    }
    let (lists, outside, after) = innermost_lists(&tokens, locale)?;
    let numbers_inside: usize = lists.iter().map(|row| numbers(row)).sum();
    let has_lists = !lists.is_empty() && numbers_inside >= numbers(&outside) + numbers(&after);
    let mut paste =
        if has_lists { around(lists, &outside, &after) } else { lines(&tokens, locale) };
    if paste.rows.is_empty() {
        return Err("Paste the table that your program printed.".into());
    }
    settle_precision(&mut paste.rows);
    Ok(paste)
}

fn numbers(row: &[Pasted]) -> usize {
    row.iter().filter(|entry| entry.is_number()).count()
}

/// The lists that hold no other, what stands outside them up to the last, and what follows that.
fn innermost_lists(
    tokens: &Symbols,
    locale: Locale,
) -> Result<(PastedRows, Vec<Pasted>, Vec<Pasted>), String> {
    let mut rows = PastedRows::new();
    let (mut outside, mut after) = (Vec::new(), Vec::new());
    let mut opened_on = Vec::new();
    let mut row: Option<Vec<Pasted>> = None;
    for (token, line) in tokens {
        match (token, &mut row) {
            (Symbol::Open, _) => {
                opened_on.push(line);
                row = Some(Vec::new());
            }
            (Symbol::Close, _) if opened_on.is_empty() => {
                return Err(format!(
                    "A bracket on line {line} closes, but none is open. Is the start missing?"
                ));
            }
            (Symbol::Close, _) => {
                opened_on.pop();
                rows.extend(row.take());
                outside.append(&mut after);
            }
            (Symbol::Semicolon, Some(row)) => rows.push(std::mem::take(row)),
            (Symbol::LabelEnd, Some(_)) => {
                return Err(format!(
                    "Line {line} looks like a dictionary. Print the table as rows instead."
                ));
            }
            (Symbol::Word(word), Some(row)) => row.push(Pasted::read(word, *line, locale)),
            (Symbol::Word(word), None) => after.push(Pasted::read(word, *line, locale)),
            _ => {}
        }
    }
    if let Some(line) = opened_on.last() {
        return Err(format!("A bracket on line {line} is never closed. Is the end missing?"));
    }
    rows.retain(|row| !row.is_empty());
    Ok((rows, outside, after))
}

/// Sorts what stands outside the lists. Before a row on its own line, that is its label.
fn around(rows: PastedRows, outside: &[Pasted], after: &[Pasted]) -> Paste {
    let is_row = |line: &usize| rows.binary_search_by_key(line, |row| row[0].line).is_ok();
    let numbered = outside.iter().filter(|entry| entry.is_number()).map(|entry| entry.line);
    let remarks = numbered.filter(|line| !is_row(line)).collect();
    let mut paste = Paste { rows, remarks, loose: Vec::new() };
    for entries in after.chunk_by(|a, b| a.line == b.line).filter(|it| numbers(it) > 0) {
        if entries.iter().any(Pasted::is_word) {
            paste.remarks.push(entries[0].line);
        } else {
            paste.loose.extend_from_slice(entries);
        }
    }
    paste
}

/// One line of plain text.
struct TextLine {
    entries: Vec<Pasted>,
    /// The letters of its first word, if it starts with a label or with prose.
    lead: Option<String>,
}

/// A row for each line that is no title, rule or remark.
fn lines(tokens: &Symbols, locale: Locale) -> Paste {
    let lines = tokens.split(|(token, _)| *token == Symbol::LineEnd);
    let mut lines: Vec<TextLine> = lines.map(|line| TextLine::new(line, locale)).collect();
    lines.retain(|line| line.entries.iter().any(|entry| !entry.text.is_empty()));
    if lines.iter().any(|line| numbers(&line.entries) > 0) {
        lines.retain(|line| !line.is_title());
    }
    let widest = lines.iter().map(|line| numbers(&line.entries)).max().unwrap_or(0);
    let leads = lines.iter().filter_map(|line| line.lead.clone()).counts();
    let are_leads_rare = 2 * leads.values().sum::<usize>() <= lines.len();
    let has_several = lines.len() > 1;
    let is_remark = |line: &TextLine| {
        let Some(lead) = &line.lead else { return false };
        let count = numbers(&line.entries);
        // A full row with one word in it is a damaged row.
        let is_full = widest > 2 && line.entries.len() == widest && count + 1 == widest;
        let is_short = (count < widest && !is_full) || widest == 1;
        let is_odd_one = leads[lead] == 1 && (lead.len() >= SHORTEST_WORD || widest > 2);
        has_several && is_short && (are_leads_rare || is_odd_one)
    };

    let mut paste = Paste::default();
    for line in lines {
        if is_remark(&line) {
            paste.remarks.push(line.entries[0].line);
        } else {
            paste.rows.push(line.entries);
        }
    }
    // One number alone may end a triangle or a column, but no wider table.
    if let [.., before, last] = &paste.rows[..]
        && before.len() > 2
        && last.len() == 1
        && last[0].is_number()
    {
        paste.loose = paste.rows.pop().unwrap_or_default();
    }
    paste
}

impl TextLine {
    fn new(tokens: &Symbols, locale: Locale) -> Self {
        let mut entries = Vec::new();
        let mut is_field_empty = true;
        for (token, line) in tokens {
            match token {
                Symbol::Word(word) => {
                    entries.push(Pasted::read(word, *line, locale));
                    is_field_empty = false;
                }
                Symbol::Separator | Symbol::Semicolon => {
                    entries.extend(is_field_empty.then(|| Pasted::read("", *line, locale)));
                    is_field_empty = true;
                }
                Symbol::LabelEnd => entries.clear(),
                Symbol::Open | Symbol::Close | Symbol::LineEnd => {}
            }
        }
        let letters = |word: &str| word.chars().filter(|it| it.is_alphabetic()).collect::<String>();
        let words =
            entries.iter().filter(|entry| entry.is_word()).map(|entry| letters(&entry.text));
        let words: Vec<String> = words.filter(|word| word.len() >= SHORTEST_WORD).collect();
        let has_label = tokens.iter().any(|(token, _)| *token == Symbol::LabelEnd);
        let lead = match tokens.first() {
            Some((Symbol::Word(word), line)) if Pasted::read(word, *line, locale).is_word() => {
                (has_label || !words.is_empty()).then(|| letters(word))
            }
            // One word among numbers is more likely a damaged value.
            _ => (words.len() > 1).then(|| words[0].clone()),
        };
        Self { entries, lead }
    }

    /// A lone word that starts with a digit is more likely a damaged value.
    fn is_title(&self) -> bool {
        let is_damaged =
            matches!(&self.entries[..], [only] if only.text.starts_with(char::is_numeric));
        numbers(&self.entries) == 0 && self.entries.iter().any(Pasted::is_word) && !is_damaged
    }
}
