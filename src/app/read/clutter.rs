//! Blanks out what editors, consoles and Markdown print around data. Blanked text keeps its
//! length, so spans stay true, and it is reported as skipped like anything else left unread.

use super::Bytes;
use super::digits::is_digits;
use super::source::parts;

/// What pandas prints under a series.
const FOOTERS: [&str; 2] = ["dtype: ", " rows x "];

/// Types that print themselves around a number, as in `np.int64(3)`.
const NUMBER_TYPES: [&str; 7] = ["int", "uint", "float", "long", "Integer", "Decimal", "BigInt"];

pub fn blanked(plain: &str) -> String {
    let is_bare = |byte: u8| byte.is_ascii_digit() || matches!(byte, b' ' | b',' | b'\n' | b'\t');
    let mut spans = block_comments(plain);
    for (span, line) in parts(plain, 0..plain.len(), &['\n']) {
        if line.bytes().all(is_bare) {
            continue;
        }
        let within = |part: Bytes| span.start + part.start..span.start + part.end;
        if is_decoration(line) {
            spans.push(span.clone());
            continue;
        }
        spans.extend(comment_start(line).map(|start| within(start..line.len())));
        spans.extend(marker(line).map(within));
        spans.extend(mathematics(line).into_iter().map(within));
        spans.extend(number_types(line).into_iter().map(within));
    }
    let mut bytes = plain.as_bytes().to_vec();
    for span in spans {
        bytes[span].fill(b' ');
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// A code fence, a table's rule, a pandas footer, or the heading of a matrix in R.
fn is_decoration(line: &str) -> bool {
    let line = line.trim();
    let is_rule = (line.contains("--") || line.contains("==") || line.contains("-|"))
        && line.chars().all(|character| "-=+|: ".contains(character));
    let is_fence = line.starts_with("```") && !line[3..].contains('`');
    is_rule
        || is_fence
        || line.starts_with("[,1]")
        || FOOTERS.iter().any(|footer| line.contains(footer))
}

fn block_comments(text: &str) -> Vec<Bytes> {
    let (mut spans, mut from) = (Vec::new(), 0);
    while let Some(start) = text[from..].find("/*").map(|at| from + at) {
        let Some(length) = text[start + 2..].find("*/") else { break };
        from = start + length + 4;
        spans.push(start..from);
    }
    spans
}

/// A spreadsheet's errors, such as #N/A, are items to refuse rather than comments.
fn comment_start(line: &str) -> Option<usize> {
    let hash = line.find("# ").filter(|at| !line[..*at].ends_with('#'));
    line.find("//").into_iter().chain(hash).min()
}

/// What starts a line without being data: a prompt, a bullet, R's `[1]`, a console's `(4)`.
fn marker(line: &str) -> Option<Bytes> {
    let rest = line.trim_start();
    let start = line.len() - rest.len();
    let (first, after) = rest.split_once([' ', '\t'])?;
    let after = after.trim_start();
    let inside = |open: &str, close: &str| {
        first.strip_prefix(open).and_then(|rest| rest.strip_suffix(close)).is_some_and(is_digits)
    };
    if inside("", ")") {
        // Only the bracket goes: the numbering is then an index like any other.
        return Some(start + first.len() - 1..start + first.len());
    }
    let starts_value = after.starts_with(|c: char| c.is_ascii_digit() || "-\"N".contains(c));
    let is_marker = [">>>", ">", "*", "•"].contains(&first)
        || ((inside("[", "]") || inside("[", ",]")) && starts_value)
        || ((inside("(", ")") || inside("Array(", ")")) && after.starts_with('['));
    is_marker.then_some(start..start + first.len())
}

/// The ends of `<1, 2>`, and the backslashes of LaTeX's `\{1, 2\}`.
fn mathematics(line: &str) -> Vec<Bytes> {
    let inner = line.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
    if inner.is_some_and(|inner| inner.contains(',')) {
        return vec![0..1, line.len() - 1..line.len()];
    }
    let escapes = line.match_indices('\\').filter(|(at, _)| line[at + 1..].starts_with(['{', '}']));
    escapes.map(|(at, _)| at..at + 1).collect()
}

/// The `np.int64(` and the `)` of each `np.int64(3)`.
fn number_types(line: &str) -> Vec<Bytes> {
    let mut spans = Vec::new();
    for (open, _) in line.match_indices('(') {
        let start = line[..open].trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '.');
        let name = line[start.len()..open].rsplit('.').next().unwrap_or_default();
        if !NUMBER_TYPES.contains(&name.trim_end_matches(|c: char| c.is_ascii_digit())) {
            continue;
        }
        let in_number = |c: char| c.is_ascii_digit() || "-+.e'\"".contains(c);
        let rest = line[open + 1..].trim_start_matches(in_number);
        if rest.starts_with(')') {
            let close = line.len() - rest.len();
            spans.extend([start.len()..open + 1, close..close + 1]);
        }
    }
    spans
}
