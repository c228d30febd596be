//! Reads one item as a whole number, exactly.

use super::items::is_grouped;
use super::{Doubt, Reader};
use crate::problems::game::MAX_MAGNITUDE;
use crate::text::grouped;
use crate::text::typed::{is_digits, quoted};

pub enum Fault {
    NotANumber,
    Dots,
    NotWhole,
    TooLarge,
}

impl Fault {
    /// `place` is the item's position in words, such as "third".
    pub fn message(&self, item: &str, place: &str) -> String {
        let problem = match self {
            Self::NotANumber => "is not a number.".into(),
            Self::Dots => {
                "leaves numbers out. Replace the dots with the numbers they stand for.".into()
            }
            Self::NotWhole => {
                "is not whole. Use whole numbers; multiplying them all by 10 changes no move."
                    .into()
            }
            Self::TooLarge => format!("is past the limit of ±{} (10¹²).", grouped(MAX_MAGNITUDE)),
        };
        format!("{}, the {place} item, {problem}", quoted(item))
    }
}

pub fn read(item: &str, reader: &mut Reader) -> Result<i64, Fault> {
    if let Ok(plain) = item.parse::<i64>() {
        return if plain.unsigned_abs() <= MAX_MAGNITUDE as u64 {
            Ok(plain)
        } else {
            Err(Fault::TooLarge)
        };
    }
    if item.contains("..") || item.contains('…') {
        return Err(Fault::Dots);
    }
    let item = item.trim_matches(['\'', '"']);
    let Some(inner) = item.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) else {
        return signed(item, reader);
    };
    let value = signed(inner, reader)?;
    let negative = (
        format!("{} was read as −{value}, as a spreadsheet means it.", quoted(item)),
        "Read as negative",
    );
    let positive = (format!("{} was read as {value}.", quoted(item)), "Read as positive");
    Ok(if value > 0 && reader.settle(Doubt::Parentheses, true, negative, positive) {
        -value
    } else {
        value
    })
}

fn signed(item: &str, reader: &mut Reader) -> Result<i64, Fault> {
    const CURRENCIES: [char; 4] = ['$', '€', '£', '¥'];
    const TYPE_SUFFIXES: [&str; 9] = ["LL", "ll", "L", "l", "_i32", "_i64", "i32", "i64", "n"];
    let item = item.trim_matches(CURRENCIES);
    let unsigned = item.strip_prefix(['-', '+']).unwrap_or(item).trim_start_matches(CURRENCIES);
    let unsigned =
        TYPE_SUFFIXES.iter().find_map(|suffix| unsigned.strip_suffix(suffix)).unwrap_or(unsigned);
    let is_separated = is_grouped(unsigned, '_') || is_grouped(unsigned, '\'');
    let magnitude = if is_separated {
        magnitude(&unsigned.replace(['_', '\''], ""))?
    } else if is_grouped(unsigned, '.') && has_thousands_points(unsigned, reader) {
        magnitude(&unsigned.replace('.', ""))?
    } else {
        magnitude(unsigned)?
    };
    Ok(if item.starts_with('-') { -magnitude } else { magnitude })
}

/// "1.000.000" can only be a million. "1.000" is doubted, and "2.692" is left to be refused as a fraction.
fn has_thousands_points(text: &str, reader: &mut Reader) -> bool {
    let thousands = (
        format!("The point in {} was read as a thousands separator.", quoted(text)),
        "Read as thousands",
    );
    let decimal =
        (format!("The point in {} was read as a decimal point.", quoted(text)), "Read as decimals");
    text.matches('.').count() > 1
        || (text.ends_with(".000")
            && reader.settle(Doubt::ThousandsPoint, false, thousands, decimal))
}

/// Digits, with an optional point and exponent: "3", "3.0", "1.5E+03".
fn magnitude(text: &str) -> Result<i64, Fault> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = format!("{whole}{fraction}");
    let exponent: i32 =
        exponent.parse().ok().filter(|_| is_digits(&digits)).ok_or(Fault::NotANumber)?;
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    let zeros = i64::from(exponent) + whole.len() as i64 - significant.len() as i64;
    let zeros = u32::try_from(zeros).map_err(|_| Fault::NotWhole)?;
    let value = significant
        .parse::<i64>()
        .ok()
        .and_then(|value| value.checked_mul(10_i64.checked_pow(zeros)?));
    value.filter(|value| *value <= MAX_MAGNITUDE).ok_or(Fault::TooLarge)
}
