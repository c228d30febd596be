//! CSV as RFC 4180 has it, written so that a spreadsheet changes nothing in it.

use dp::Value;
use dp::text::joined;

/// A spreadsheet keeps no more digits of a whole number.
const MOST_DIGITS: usize = 15;

const MONTHS: &str =
    "january february march april may june july august september october november december";

/// A whole file. Without a byte order mark, Excel misreads anything but ASCII.
pub fn file(records: impl IntoIterator<Item = Vec<String>>) -> String {
    let text: String = records.into_iter().map(record).collect();
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}

/// One record, with its line ending.
pub fn record(fields: impl IntoIterator<Item = String>) -> String {
    joined(fields.into_iter().map(|text| field(&text)), ",") + "\r\n"
}

/// The value as a spreadsheet can compute with it: a fraction becomes a decimal.
pub fn computable(value: &Value) -> String {
    match (value, value.magnitude()) {
        (Value::Chance(chance, _), _) => chance.machine_decimal(),
        (Value::Ratio(_), Some(size)) if size.is_normal() => format!("{size:?}"),
        _ => value.machine(),
    }
}

/// Whether [`computable`] leaves out the value's exact form.
pub fn is_fraction(value: &Value) -> bool {
    match value {
        Value::Chance(chance, _) => chance.is_exact() && !chance.is_settled(),
        Value::Ratio(_) => true,
        Value::Int(_) | Value::Big(_) | Value::Float(_) | Value::Bool(..) | Value::Text(_) => false,
    }
}

/// A leading apostrophe keeps as text what a spreadsheet would run, or turn into something else.
fn field(text: &str) -> String {
    let guard = if would_change(text) { "'" } else { "" };
    if text.contains([',', '"', '\n', '\r']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

fn would_change(text: &str) -> bool {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    if unsigned.bytes().all(|byte| byte.is_ascii_digit()) {
        return unsigned.len() > MOST_DIGITS || (unsigned.len() > 1 && unsigned.starts_with('0'));
    }
    if unsigned.starts_with(|c: char| c.is_ascii_digit()) && unsigned.parse::<f64>().is_ok() {
        return false;
    }
    text.starts_with(['=', '+', '-', '@', '\t', '\r']) || could_be_date(text)
}

/// Digits with nothing but separators and months among them: "2/5", "3-1", "1:30", "Mar 1".
fn could_be_date(text: &str) -> bool {
    let is_date_word = |word: &str| {
        let is_month = word.len() >= 3 && MONTHS.split(' ').any(|it| it.starts_with(word));
        is_month || ["", "am", "pm"].contains(&word)
    };
    let is_between_words = |c: char| c.is_ascii_digit() || " /-:.,".contains(c);
    text.contains(|c: char| c.is_ascii_digit())
        && text.to_lowercase().split(is_between_words).all(is_date_word)
}
