//! What a number looks like, before it is read.

pub const CURRENCIES: [char; 6] = ['$', '€', '£', '¥', '₹', '₩'];

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether `text` is one or more ASCII digits.
pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A count written in digits. One too large to hold saturates, so that the caller's limit refuses it.
pub fn count(text: &str) -> Option<u64> {
    let text = text.trim();
    is_digits(text).then(|| text.parse().unwrap_or(u64::MAX))
}

pub fn starts_with_number(text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let leads = |c: char| c.is_whitespace() || "-+.(\"'".contains(c) || CURRENCIES.contains(&c);
    text.starts_with(is_digit) || text.trim_start_matches(leads).starts_with(is_digit)
}

/// A number without its sign, currency, quotes or parentheses.
pub fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| "-+()' \u{a0}".contains(c) || CURRENCIES.contains(&c))
}

/// Whether `text` is like 2,692 or 1,000,000.00 or India's 1,25,500, with `separator` for the comma.
pub fn is_grouped(text: &str, separator: char) -> bool {
    let whole = if separator == '.' { text } else { text.split('.').next().unwrap_or(text) };
    let is_indian = whole.rsplit_once(',').is_some_and(|(start, last)| {
        separator == ',' && last.len() == 3 && is_digits(last) && has_groups(start, ',', 2)
    });
    is_indian || is_in_thousands(whole, separator)
}

/// Whether `text` is like 1,250,000, with `separator` for the comma.
pub fn is_in_thousands(text: &str, separator: char) -> bool {
    has_groups(text, separator, 3)
}

/// Two or more groups of `length` digits. The first may be shorter, but never starts with 0.
fn has_groups(text: &str, separator: char, length: usize) -> bool {
    let Some((first, rest)) = text.split_once(separator) else { return false };
    let is_full = |group: &str| group.len() == length && is_digits(group);
    let is_first = is_digits(first) && first.len() <= length && !first.starts_with('0');
    is_first && rest.split(separator).all(is_full)
}

/// Digits with no sign, but an optional point and exponent: "3", "3.0", "1.5E+03".
pub struct Decimal {
    /// Without the point.
    pub digits: String,
    /// How many of them followed it.
    pub places: usize,
    pub exponent: i32,
}

impl Decimal {
    pub fn split(text: &str) -> Option<Self> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let (digits, exponent) = (format!("{whole}{fraction}"), exponent.parse().ok()?);
        is_digits(&digits).then_some(Self { digits, places: fraction.len(), exponent })
    }
}
