//! Finds the list inside code, a problem statement or a labelled column.

use std::ops::Range;

use super::Reader;
use crate::text::counted;
use crate::text::typed::{is_digits, quoted};

const ONE_ROW: &str = "That holds more than one list. Give one row of numbers.";

const MISSING_VALUES: [&str; 7] = ["nan", "inf", "infinity", "n/a", "na", "null", "none"];

/// Deeper nesting than any declaration has. It bounds the passes over the text.
const MAX_DEPTH: usize = 8;

/// The part of the text that holds the numbers.
pub struct List {
    pub text: String,
    /// Whether it stood in brackets, as code does, where commas and line breaks carry no other meaning.
    pub is_code: bool,
}

pub fn unwrap(text: &str, reader: &mut Reader) -> Result<List, String> {
    let text = without_comments(text, reader);
    let mut span = 0..text.len();
    let mut count = "";
    for _ in 0..MAX_DEPTH {
        let inner = &text[span.clone()];
        let Some(group) = list_group(inner)? else { break };
        let (before, after) = (inner[..group.start].trim(), &inner[group.end..]);
        if is_digits(before) && inner[..group.start].contains('\n') {
            count = before;
        } else if starts_with_number(before)
            || starts_with_number(after.trim_start_matches([',', ';', ' ', '\t', '\n']))
        {
            return Err(format!(
                "There are numbers outside the brackets around {}. Give one row of numbers.",
                quoted(&inner[group])
            ));
        }
        span = span.start + group.start + 1..span.start + group.end - 1;
    }
    if span.start == 0 {
        return Ok(List { text: without_labels(&text, reader).into(), is_code: false });
    }
    if count.is_empty() {
        skip(text[..span.start].trim_end_matches(['[', '{', '(', ' ']), reader);
    }
    skip(text[span.end..].trim_start_matches([']', '}', ')', ' ']), reader);
    let list = text[span].replace('\n', " ");
    Ok(List { text: format!("{count}\n{list}"), is_code: true })
}

/// Notes dropped text, unless it is mere punctuation.
fn skip(text: &str, reader: &mut Reader) {
    if text.chars().any(is_wordlike) {
        reader.reading.skipped.push(quoted(text));
    }
}

/// A letter or digit in any script. Unicode's own tables would add 4 KB to the download.
fn is_wordlike(c: char) -> bool {
    c.is_ascii_alphanumeric() || (c >= 'À' && !('\u{2000}'..='\u{2bff}').contains(&c))
}

fn starts_with_number(text: &str) -> bool {
    let sign_or_quote = ['-', '+', '.', '(', '"', '\'', '$', '€', '£', '¥', ' '];
    text.trim_start().trim_start_matches(sign_or_quote).starts_with(|c: char| c.is_ascii_digit())
}

fn starts_with_word(text: &str) -> bool {
    text.trim_start()
        .trim_start_matches(['"', '\''])
        .starts_with(|c: char| is_wordlike(c) && !c.is_ascii_digit())
}

fn without_comments(text: &str, reader: &mut Reader) -> String {
    // By bytes, here and for brackets: a search by characters makes a long paste a long task.
    if !text.bytes().any(|byte| matches!(byte, b'#' | b'/' | b'`' | b'"')) {
        return text.into();
    }
    let mut kept = String::new();
    let mut comments = 0;
    // Neither a Markdown fence nor CSV's way to write an empty row holds anything.
    for line in text.lines().filter(|line| !line.trim_start().starts_with("```") && *line != "\"\"")
    {
        // A spreadsheet's errors, such as #N/A, are items to refuse rather than comments.
        let hash = line.find("# ").filter(|at| !line[..*at].ends_with('#'));
        let start = line.find("//").into_iter().chain(hash).min();
        comments += usize::from(start.is_some());
        kept.push_str(&line[..start.unwrap_or(line.len())]);
        kept.push('\n');
    }
    if comments > 0 {
        reader.reading.skipped.push(counted(comments, "comment"));
    }
    kept
}

/// The one outermost pair of brackets that holds a list, brackets included.
fn list_group(text: &str) -> Result<Option<Range<usize>>, String> {
    let groups = outer_groups(text)?;
    let mut lists = groups.iter().filter(|group| holds_list(text, group));
    match (lists.next(), lists.next()) {
        (Some(_), Some(_)) => Err(ONE_ROW.into()),
        (Some(list), None) => Ok(Some(list.clone())),
        // "nums = []" is an empty list rather than a bad item.
        _ => Ok(groups
            .last()
            .filter(|group| group.len() == 2 && !text.contains(|c: char| c.is_ascii_digit()))
            .cloned()),
    }
}

fn outer_groups(text: &str) -> Result<Vec<Range<usize>>, String> {
    let (mut groups, mut open) = (Vec::new(), Vec::new());
    let brackets = text
        .bytes()
        .enumerate()
        .filter(|(_, byte)| matches!(byte, b'(' | b'[' | b'{' | b')' | b']' | b'}'));
    for (at, byte) in brackets {
        let c = char::from(byte);
        if let Some(kind) = "([{".find(c) {
            open.push((at, kind));
        } else if let Some(kind) = ")]}".find(c) {
            match open.pop() {
                Some((start, opened)) if opened == kind => {
                    groups.extend(open.is_empty().then_some(start..at + 1))
                }
                _ => return Err(format!("The bracket “{c}” closes nothing.")),
            }
        }
    }
    match open.first() {
        Some((at, _)) => Err(format!("The bracket {} is never closed.", quoted(&text[*at..=*at]))),
        None => Ok(groups),
    }
}

/// Tells a list from `int[]`, from the size in `arr[4] =`, from a unit in a heading, and from a spreadsheet's `(5)`.
fn holds_list(text: &str, group: &Range<usize>) -> bool {
    let (before, after) = (&text[..group.start], text[group.end..].trim_start_matches(' '));
    let inner = text[group.start + 1..group.end - 1].trim();
    if !inner.contains(|c: char| c.is_ascii_digit()) {
        return inner.contains(',');
    }
    match text.as_bytes()[group.start] {
        b'[' => {
            let is_size = is_digits(inner)
                && (after.starts_with('{') || starts_with_word(after.lines().next().unwrap_or("")));
            !is_size && !after.starts_with('=')
        }
        b'(' => {
            let is_call = before.ends_with(|c: char| c.is_ascii_alphabetic());
            let stands_alone = !starts_with_number(before) && !starts_with_number(after);
            let is_tuple = inner.contains(',') && stands_alone && !before.contains('\n');
            is_call || is_tuple || inner.contains([' ', '\t', '\n', ';', '[', '{'])
        }
        _ => true,
    }
}

/// Drops "nums =", headings above a column, and the label cell that starts a spreadsheet's row.
fn without_labels<'a>(text: &'a str, reader: &mut Reader) -> &'a str {
    let mut rest = text.trim_start_matches([' ', '\n', '\t', ',', ';']);
    let all = rest;
    while starts_with_word(rest) {
        let (line, below) = rest.split_once('\n').unwrap_or((rest, ""));
        let numbers =
            line.split([' ', '\t', ',', ';']).filter(|item| starts_with_number(item)).count();
        let has_numbers_below = below.contains(|c: char| c.is_ascii_digit());
        let is_last_label =
            !starts_with_word(below.trim_start_matches([' ', '\n', '\t', ',', ';']));
        // Right under a heading, "NaN" or "about 7" is the first value gone wrong rather than a second heading.
        let is_bad_value = MISSING_VALUES.iter().any(|word| word.eq_ignore_ascii_case(line.trim()))
            || (rest.len() < all.len()
                && is_last_label
                && numbers > 0
                && !line.contains(['=', ':']));
        let label_end = line.rfind(['=', ':']).or(line.find('\t').filter(|_| !has_numbers_below));
        rest = match label_end {
            _ if is_bad_value => break,
            _ if has_numbers_below && numbers <= 1 => below,
            Some(end) if numbers > 0 => &rest[end + 1..],
            _ => break,
        };
        rest = rest.trim_start_matches([' ', '\n', '\t', ',', ';']);
        if all.len() - rest.len() > 2_000 {
            break;
        }
    }
    skip(&all[..all.len() - rest.len()], reader);
    rest
}
