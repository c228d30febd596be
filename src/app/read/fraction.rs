//! Reads a fraction, a decimal or a percentage, exactly.

use dp::text::grouped;
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

use super::digits::{Decimal, is_grouped};
use super::source::{plain, quoted};

/// No chance within the limits needs more characters, and longer ones would be slow to reduce.
const LONGEST_NUMBER: usize = 200;

const FRACTION_SIGNS: [(&str, &str); 18] = [
    ("½", "1/2"),
    ("⅓", "1/3"),
    ("⅔", "2/3"),
    ("¼", "1/4"),
    ("¾", "3/4"),
    ("⅕", "1/5"),
    ("⅖", "2/5"),
    ("⅗", "3/5"),
    ("⅘", "4/5"),
    ("⅙", "1/6"),
    ("⅚", "5/6"),
    ("⅐", "1/7"),
    ("⅛", "1/8"),
    ("⅜", "3/8"),
    ("⅝", "5/8"),
    ("⅞", "7/8"),
    ("⅑", "1/9"),
    ("⅒", "1/10"),
];

/// A number exactly as it was written.
#[derive(Debug)]
pub struct WrittenNumber {
    pub numerator: BigInt,
    /// Above 0.
    pub denominator: BigInt,
    /// Whether it was a decimal or a percentage, which may have been rounded to its last digit.
    pub may_be_rounded: bool,
}

/// A chance from 0 to 1, as a numerator and a denominator in lowest terms.
pub fn chance(text: &str, most_denominator: u32) -> Result<[u32; 2], String> {
    let WrittenNumber { numerator, denominator, .. } = fraction(text)?;
    if numerator.is_negative() || numerator > denominator {
        let mut refusal = format!("{} is not a chance from 0 to 1 (0% to 100%).", quoted(text));
        let could_be_percent = numerator.is_positive()
            && numerator <= &denominator * 100_u32
            && !text.contains(['%', '％', '/']);
        if could_be_percent {
            refusal += &format!(" Did you mean {}%?", text.trim());
        }
        return Err(refusal);
    }
    let common = numerator.gcd(&denominator);
    match [numerator, denominator].map(|part| (part / &common).to_u32()) {
        [Some(top), Some(bottom)] if bottom <= most_denominator => Ok([top, bottom]),
        _ => Err(format!(
            "{} is too fine: the limit is {} decimal places, or a denominator of {}.",
            quoted(text),
            most_denominator.max(1).ilog10(),
            grouped(most_denominator)
        )),
    }
}

/// A fraction, a decimal with a point or a comma, or a percentage. Of "p = 0.6" it reads the end.
pub fn fraction(typed: &str) -> Result<WrittenNumber, String> {
    let refuse = |problem: &str| Err(format!("{} {problem}.", quoted(typed)));
    let plain = plain(typed)?.replace('\u{a0}', " ");
    let text = plain.rsplit(['=', '≈']).next().unwrap_or_default().trim();
    if text.is_empty() {
        return Err("Give a number, such as 3/5, 0.6 or 60%.".into());
    }
    if text.len() > LONGEST_NUMBER {
        return refuse(&format!("is too long: the limit is {LONGEST_NUMBER} characters"));
    }
    let percent = text.strip_suffix('%');
    let text = percent.unwrap_or(text);
    let text = FRACTION_SIGNS.iter().find(|(sign, _)| *sign == text).map_or(text, |(_, it)| it);
    let parts = match text.split_once('/') {
        Some((top, bottom)) => decimal(&ungrouped(top)).zip(decimal(&ungrouped(bottom))),
        None => decimal(text).zip(decimal("1")),
    };
    let Some(([top, top_scale], [bottom, bottom_scale])) = parts else {
        return refuse("is not a number that can be read. Try a form such as 3/5, 0.6 or 60%");
    };
    if bottom.is_zero() {
        return refuse("divides by zero");
    }
    Ok(WrittenNumber {
        numerator: top * bottom_scale * bottom.signum(),
        denominator: top_scale * bottom.abs() * if percent.is_some() { 100_u32 } else { 1 },
        may_be_rounded: !text.contains('/') && (percent.is_some() || text.contains(['.', ','])),
    })
}

/// The parts of a fraction are whole, so the comma in 1/1,000 groups thousands.
fn ungrouped(part: &str) -> String {
    if is_grouped(part.trim(), ',') { part.replace(',', "") } else { part.into() }
}

/// A numerator, and a denominator that is a power of ten.
fn decimal(text: &str) -> Option<[BigInt; 2]> {
    let text = text.trim();
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text).trim_start();
    let Decimal { digits, places, exponent } = Decimal::split(&unsigned.replace(',', "."))?;
    let magnitude: BigInt = digits.parse().ok()?;
    let signed = if text.starts_with('-') { -magnitude } else { magnitude };
    let shift = i32::from(i8::try_from(exponent).ok()?) - places as i32;
    let ten_to = |power: i32| BigInt::from(10).pow(power.max(0).unsigned_abs());
    Some([signed * ten_to(shift), ten_to(-shift)])
}
