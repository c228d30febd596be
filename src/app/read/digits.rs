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
    let Some((first, rest)) = whole.split_once(separator) else { return false };
    let fits = |group: &str, length| group.len() == length && is_digits(group);
    let is_western = rest.split(separator).all(|group| fits(group, 3));
    let is_indian = separator == ','
        && first.len() <= 2
        && rest.rsplit_once(',').is_some_and(|(middle, last)| {
            fits(last, 3) && middle.split(',').all(|group| fits(group, 2))
        });
    is_digits(first) && first.len() <= 3 && !first.starts_with('0') && (is_western || is_indian)
}
