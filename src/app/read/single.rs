//! Reads one whole number, or a pair. Knowing how many there are leaves little to doubt, so what
//! still has two readings is refused, with both named.

use std::ops::RangeInclusive;

use dp::text::{grouped, joined};

use super::digits::{bare, is_digits, is_grouped};
use super::number::{Flaw, NumberStyle, parse};
use super::source::{plain, quoted};

/// No pair needs more bytes. It bounds the number of ways to cut one.
const LONGEST_PAIR: usize = 200;

/// What may stand between the two numbers of a pair.
const SEPARATORS: [&str; 10] = ["][", "to", "-", ":", ",", ";", "/", "\t", " ", "\u{a0}"];

/// A whole number within `range`. `what` names it in messages, as in "the stake".
pub fn whole(text: &str, what: &str, range: RangeInclusive<i64>) -> Result<i64, String> {
    let plain = plain(text)?;
    let plain = plain.trim();
    let wanted =
        format!("a whole number from {} to {}", shown(*range.start()), shown(*range.end()));
    if plain.is_empty() {
        return Err(format!("Give {what}, {wanted}."));
    }
    let refuse = |why| format!("{} {why}: {what} must be {wanted}.", quoted(text));
    let number = match plain.split_once('=') {
        Some((name, number)) if name.starts_with(char::is_alphabetic) => number.trim(),
        _ => plain,
    };
    let digits = bare(number);
    if is_grouped(digits, '.') && digits.matches('.').count() == 1 {
        let (quote, doubt) = (quoted(text), "could be a decimal point or group thousands");
        return Err(format!("The point in {quote} {doubt}. Give {wanted}, with no point."));
    }
    match one_number(number) {
        Ok(number) if range.contains(&number) => Ok(number),
        Ok(number) if number > *range.end() => Err(refuse("is past the limit")),
        Err(Flaw::TooLarge) => Err(refuse("is past the limit")),
        _ => Err(refuse("will not do")),
    }
}

fn shown(number: i64) -> String {
    let sign = if number < 0 { "−" } else { "" };
    format!("{sign}{}", grouped(number.unsigned_abs()))
}

/// Reads text whose commas, points and spaces can only be part of one number.
fn one_number(text: &str) -> Result<i64, Flaw> {
    let digits = bare(text);
    let (before_comma, fraction) = digits.rsplit_once(',').unwrap_or((digits, ""));
    let has_decimal_comma = matches!(fraction.len(), 1 | 2) && !fraction.contains('.');
    let whole = if has_decimal_comma { before_comma } else { digits };
    let marks = [',', ' ', '\u{a0}'];
    let is_regular = marks.iter().all(|&mark| !whole.contains(mark) || is_grouped(whole, mark));
    if !is_regular || text.contains('(') {
        return Err(Flaw::NotANumber);
    }
    let has_thousands_points = is_grouped(whole, '.');
    parse(text, NumberStyle { has_decimal_comma, has_thousands_points, ..NumberStyle::default() })
}

/// Two counts, such as "3-1", "(3, 1)", "dp[3][1]" or "1,234, 4,321". `what` names them in
/// messages, as in "a score". One too large to hold saturates, for the caller's limit to refuse.
pub fn pair(text: &str, what: &str) -> Result<[usize; 2], String> {
    let plain = plain(text)?;
    let named = plain.trim();
    let inner = match named.trim_start_matches(char::is_alphabetic) {
        rest if rest.starts_with(['(', '[']) => rest,
        _ => named,
    };
    let inner = inner.trim_start_matches(['(', '[']).trim_end_matches([')', ']']).trim();
    let mut readings = Vec::new();
    let separators: &[&str] = if inner.len() <= LONGEST_PAIR { &SEPARATORS } else { &[] };
    for &separator in separators {
        for (at, _) in inner.match_indices(separator) {
            let second = &inner[at + separator.len()..];
            // The 000 of 1,000 is no number of its own.
            let is_group = separator == "," && second.len() == 3 && second.starts_with('0');
            if let (Some(first), Some(second)) = (count(&inner[..at]), count(second))
                && !is_group
                && !readings.contains(&[first, second])
            {
                readings.push([first, second]);
            }
        }
    }
    match readings[..] {
        [only] => Ok(only),
        [] => Err(format!("{} is not {what}.", quoted(text))),
        _ => {
            let ways = readings.iter().map(|[first, second]| format!("{first} and {second}"));
            Err(format!("{} could be {}.", quoted(text), joined(ways, ", or ")))
        }
    }
}

fn count(text: &str) -> Option<usize> {
    let text = text.trim();
    let is_count = is_digits(text) || (is_grouped(text, ',') && !text.contains('.'));
    is_count.then(|| text.replace(',', "").parse().unwrap_or(usize::MAX))
}
