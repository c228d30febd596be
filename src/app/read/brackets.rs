//! Finds the list inside code.

use dp::text::{grouped, is_in_name, ordinal};

use super::Bytes;
use super::digits::{has_digit, is_digits, starts_with_number};
use super::reader::{Candidate, Doubt, Rank, Reader, Sense};

/// Deeper nesting than any declaration has. It bounds the passes over the text.
const MAX_DEPTH: usize = 8;

/// Functions whose arguments are the items. So are those whose names end in "Of".
const LIST_MAKERS: [&str; 9] =
    ["c", "of", "asList", "list", "List", "Seq", "Vector", "array", "tuple"];

/// Functions whose arguments only describe the items.
const GENERATORS: &str = "range xrange arange rangeClosed linspace seq rep repeat fill full \
    zeros ones iota nCopies rand randint sample";

/// What the brackets of a text hold.
#[derive(Default)]
pub struct Found {
    /// The inside of the innermost pair that holds everything, if there is one.
    pub inside: Option<Bytes>,
    /// The lists side by side within it, brackets included.
    pub rows: Vec<Bytes>,
    /// A lone number on the line above.
    pub count: Option<Bytes>,
}

/// The text that a pair of brackets stands in, measured once for all pairs.
struct Neighbourhood {
    span: Bytes,
    has_digits: bool,
    first_line_end: usize,
}

pub fn find(reader: &mut Reader, sample: &Bytes) -> Result<Found, String> {
    let text = reader.text;
    let mut found = Found::default();
    for _ in 0..MAX_DEPTH {
        let span = found.inside.clone().unwrap_or(sample.clone());
        let mut lists = lists_in(reader, &span)?;
        let Some(first) = lists.first() else { break };
        for list in &lists {
            refuse_generator(reader, &span, list)?;
        }
        let before = &text[span.start..first.start];
        if is_digits(before.trim()) && before.contains('\n') {
            found.count = Some(span.start..first.start);
        } else {
            refuse_numbers_outside(reader, &span, first)?;
        }
        let are_named = before.trim_end().ends_with([':', '=']);
        if lists.len() > 1 && found.inside.is_some() && !are_named {
            found.rows = lists;
            break;
        }
        let list = if lists.len() == 1 { lists.remove(0) } else { choose(reader, lists) };
        warn_of_call(reader, &list);
        found.inside = Some(list.start + 1..list.end - 1);
    }
    Ok(found)
}

/// The outermost pairs of brackets that hold lists.
pub fn lists_in(reader: &Reader, span: &Bytes) -> Result<Vec<Bytes>, String> {
    let text = reader.text;
    let groups = outer_groups(reader, span)?;
    let content = &text[span.clone()];
    let around = Neighbourhood {
        span: span.clone(),
        has_digits: has_digit(content),
        first_line_end: span.start + content.find('\n').unwrap_or(content.len()),
    };
    let mut lists: Vec<Bytes> =
        groups.iter().filter(|group| holds_list(text, &around, group)).cloned().collect();
    // In "a = [1, 2]; print(f(a, 0))" the call is not a second list.
    if lists.iter().any(|list| !text[list.start..].starts_with('(')) {
        lists.retain(|list| !text[list.start..].starts_with('(') || is_list_maker(text, list));
    }
    let ([], Some(last)) = (&lists[..], groups.last()) else { return Ok(lists) };
    let is_alone =
        !has_digit(&text[span.start..last.start]) && !has_digit(&text[last.end..span.end]);
    if is_alone && inside(text, last).is_empty() {
        lists.push(last.clone());
    } else if is_alone && is_digits(inside(text, last)) && text[last.start..].starts_with('[') {
        let rest = " declares a size, and holds no numbers. Give the numbers themselves, such as \
                    3, 9, 1, 2.";
        return reader.refuse(span, rest);
    }
    Ok(lists)
}

fn choose(reader: &mut Reader, lists: Vec<Bytes>) -> Bytes {
    let total = grouped(lists.len());
    let candidates = lists.into_iter().enumerate().map(|(index, list)| {
        let quote = reader.quote(&list);
        let taken = format!("The {} of {total} lists, {quote}, was read.", ordinal(index + 1));
        Candidate::new(Sense::Part(index), Rank::Plain, format!("Read {quote}"), taken).giving(list)
    });
    let candidates = candidates.collect();
    reader.settle(Doubt::List, candidates).value
}

fn outer_groups(reader: &Reader, span: &Bytes) -> Result<Vec<Bytes>, String> {
    let (mut groups, mut open) = (Vec::new(), Vec::new());
    for (byte, at) in reader.text[span.clone()].bytes().zip(span.start..) {
        match byte {
            b'(' => open.push((at, b')')),
            b'[' => open.push((at, b']')),
            b'{' => open.push((at, b'}')),
            b')' | b']' | b'}' => match open.pop() {
                Some((start, closer)) if closer == byte => {
                    if open.is_empty() {
                        groups.push(start..at + 1);
                    }
                }
                _ => return reader.refuse(&(at..at + 1), " closes nothing."),
            },
            _ => {}
        }
    }
    match open.first() {
        Some(&(at, _)) => reader.refuse(&(at..at + 1), " is never closed."),
        None => Ok(groups),
    }
}

fn inside<'a>(text: &'a str, group: &Bytes) -> &'a str {
    text[group.start + 1..group.end - 1].trim()
}

/// The name that touches a group's opening bracket, which may be empty.
fn name_before<'a>(text: &'a str, group: &Bytes) -> &'a str {
    let before = &text[..group.start];
    let name = &before[before.trim_end_matches(is_in_name).len()..];
    name.trim_start_matches(|c: char| c.is_ascii_digit())
}

fn is_list_maker(text: &str, group: &Bytes) -> bool {
    let name = name_before(text, group);
    let inner = inside(text, group);
    // JavaScript's Array(5) is five empty places.
    let is_array = name == "Array" && inner.contains(',');
    LIST_MAKERS.contains(&name) || name.ends_with("Of") || is_array || inner.starts_with(['[', '{'])
}

/// Tells a list from `int[]`, the size in `a[4]`, an aside in prose, and a spreadsheet's `(5)`.
fn holds_list(text: &str, around: &Neighbourhood, group: &Bytes) -> bool {
    let span = &around.span;
    let before = &text[span.start..group.start];
    let after = text[group.end..span.end].trim_start_matches(' ');
    let inner = inside(text, group);
    let is_named = !name_before(text, group).is_empty();
    if !has_digit(inner) {
        return inner.contains(',') && !is_named && !around.has_digits;
    }
    match text.as_bytes()[group.start] {
        b'[' => {
            let is_type = after.starts_with(|c: char| c == '{' || c == ':' || c.is_alphabetic());
            let is_size = is_digits(inner) && (is_named || is_type || before.ends_with(']'));
            !is_size && !after.starts_with('=')
        }
        b'(' if is_named || inner.contains(['[', '{']) => true,
        b'(' => {
            let is_among_numbers = starts_with_number(before) || starts_with_number(after);
            let is_tuple =
                inner.contains(',') && !is_among_numbers && group.start < around.first_line_end;
            let is_heading = !starts_with_number(inner) || after.starts_with([':', '=']);
            !is_heading && (is_tuple || inner.contains([' ', '\t', '\n', ';']))
        }
        _ => true,
    }
}

/// Code such as `[1] * 6` or `range(1, 6)` holds numbers that are not its items.
fn refuse_generator(reader: &Reader, span: &Bytes, list: &Bytes) -> Result<(), String> {
    let text = reader.text;
    let before = text[span.start..list.start].trim_end_matches(' ');
    let after = text[list.end..span.end].trim_start_matches(' ');
    let (name, inner) = (name_before(text, list), inside(text, list));
    let statement = before.rsplit(['\n', ';', ']', ')', '}']).next().unwrap_or_default();
    let is_call = text[list.start..].starts_with('(');
    let is_product = (after.starts_with('*') && !after.starts_with("**"))
        || (before.ends_with('*') && !before.ends_with("**"));
    let is_rust = before.ends_with('!') || statement.trim_start().starts_with("let ");
    let is_generator = is_product
        || after.starts_with('+')
        || is_slice(after)
        || inner.contains(" for ")
        || GENERATORS.split(' ').any(|generator| generator == name)
        || (is_call && statement.contains("vector<") && !is_list_maker(text, list))
        || (is_rust && inner.matches(';').count() == 1);
    if !is_generator {
        return Ok(());
    }
    let start = before.len() - statement.len() + span.start;
    let end = list.end + text[list.end..span.end].find('\n').unwrap_or(span.end - list.end);
    reader
        .refuse(&(start..end), " is code that works a list out. Run it, and paste what it prints.")
}

fn is_slice(after: &str) -> bool {
    after.starts_with('[') && after.split(']').next().is_some_and(|index| index.contains(':'))
}

fn refuse_numbers_outside(reader: &Reader, span: &Bytes, list: &Bytes) -> Result<(), String> {
    let before = &reader.text[span.start..list.start];
    let after = reader.text[list.end..span.end].trim_start_matches([',', ';', ' ', '\t', '\n']);
    if starts_with_number(before) || (starts_with_number(after) && !after.starts_with('(')) {
        let rest =
            " has numbers outside the brackets. Put them all inside, or leave the brackets out.";
        return reader.refuse(list, rest);
    }
    Ok(())
}

/// Nothing tells whether an unknown function's arguments are the items.
fn warn_of_call(reader: &mut Reader, list: &Bytes) {
    let text = reader.text;
    let name = name_before(text, list);
    let is_call = !name.is_empty() && text[list.start..].starts_with('(');
    if is_call && !is_list_maker(text, list) && !inside(text, list).contains(['[', '{', '(']) {
        let call = reader.quote(&(list.start - name.len()..list.end));
        reader.warn(format!("The arguments of {call} were read as the numbers. No code is run."));
    }
}
