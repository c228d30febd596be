//! CSV as RFC 4180 has it.

use crate::text::joined;
use crate::text::typed::is_digits;

/// One record, with its line ending.
pub fn record(fields: impl IntoIterator<Item = String>) -> String {
    joined(fields.into_iter().map(|text| field(&text)), ",") + "\r\n"
}

/// A spreadsheet would run text that starts like a formula, so such text gets a leading apostrophe.
fn field(text: &str) -> String {
    let is_number = is_digits(text.strip_prefix('-').unwrap_or(text));
    let guard =
        if text.starts_with(['=', '+', '-', '@', '\t', '\r']) && !is_number { "'" } else { "" };
    if text.contains([',', '"', '\n', '\r']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}
