//! Reads the wins needed, a chance, a score and a stake.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

use super::{MAX_DENOMINATOR, MAX_WINS, Odds};
use crate::dp::Cell;
use crate::text::typed::{count, is_digits, normalised, pair, quoted};
use crate::text::{counted, grouped};

pub const MAX_STAKE: u64 = 1_000_000_000;

/// No chance within the limits needs more characters, and longer ones would be slow to reduce.
const LONGEST_NUMBER: usize = 200;

/// A number exactly as it was written.
pub struct Written {
    pub numerator: BigInt,
    /// Above 0.
    pub denominator: BigInt,
    /// Whether it was a decimal or a percentage, which may have been rounded to its last digit.
    pub may_be_rounded: bool,
}

/// A whole number from 1 to `most`. `what` names it in messages.
fn bounded(text: &str, what: &str, most: u64) -> Result<u64, String> {
    let text = normalised(text)?;
    let digits = text.trim().trim_start_matches('+');
    let digits = digits.strip_suffix(".0").unwrap_or(digits);
    let is_grouped = digits.split(',').skip(1).all(|group| group.len() == 3);
    let range = format!("a whole number from 1 to {}", grouped(most));
    match count(&digits.replace(',', "")).filter(|_| is_grouped) {
        Some(number @ 1..) if number <= most => Ok(number),
        Some(1..) => Err(format!("{} is past the limit: {what} must be {range}.", quoted(&text))),
        _ if digits.is_empty() => Err(format!("Give {what}, {range}.")),
        _ => Err(format!("{} will not do: {what} must be {range}.", quoted(&text))),
    }
}

pub fn wins(text: &str) -> Result<usize, String> {
    Ok(bounded(text, "the wins needed", MAX_WINS as u64)? as usize)
}

pub fn stake(text: &str) -> Result<u64, String> {
    bounded(text, "the stake", MAX_STAKE)
}

pub fn score(text: &str, n: usize) -> Result<Cell, String> {
    let text = normalised(text)?;
    let shown = quoted(&text);
    let [i, j] = pair(&text)
        .ok_or_else(|| format!("{shown} is not a score. Give A’s wins, then B’s, such as 3-1."))?;
    let needed = counted(n, "win");
    if i.max(j) > n {
        Err(format!("With {needed} needed, the score {shown} has more wins than the match has."))
    } else if i.min(j) == n {
        Err(format!("With {needed} needed, the match ends before the score {shown}."))
    } else {
        Ok(Cell::new(i, j))
    }
}

pub fn chance(text: &str) -> Result<Odds, String> {
    let Written { numerator, denominator, .. } = written(text)?;
    let shown = quoted(text);
    if numerator.is_negative() || numerator > denominator {
        let could_be_percent = numerator.is_positive()
            && numerator <= &denominator * 100_u32
            && !text.contains(['%', '/']);
        let question = if could_be_percent {
            format!(" Did you mean {}%?", text.trim())
        } else {
            String::new()
        };
        return Err(format!("{shown} is not a chance from 0 to 1 (0% to 100%).{question}"));
    }
    let common = numerator.gcd(&denominator);
    match [numerator, denominator].map(|part| (part / &common).to_u32()) {
        [Some(wins), Some(games)] if games <= MAX_DENOMINATOR => Ok(Odds { wins, games }),
        _ => Err(format!(
            "{shown} is too fine: the limit is 9 decimal places, or a denominator of {}.",
            grouped(MAX_DENOMINATOR)
        )),
    }
}

/// A fraction, a decimal with a point or a comma, or a percentage.
pub fn written(text: &str) -> Result<Written, String> {
    let shown = quoted(text);
    let text = normalised(text)?.replace('\u{a0}', " ");
    let text = text.rsplit(['=', '≈']).next().unwrap_or_default().trim();
    let unreadable =
        || format!("{shown} is not a number that can be read. Try a form such as 3/5, 0.6 or 60%.");
    if text.is_empty() {
        return Err("Give a number, such as 3/5, 0.6 or 60%.".into());
    } else if text.len() > LONGEST_NUMBER {
        return Err(format!("{shown} is too long: the limit is {LONGEST_NUMBER} characters."));
    }
    let percent = text.strip_suffix('%');
    let text = spelled_out(percent.unwrap_or(text));
    let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
    let ([a, b], [c, d]) =
        (decimal(top).ok_or_else(unreadable)?, decimal(bottom).ok_or_else(unreadable)?);
    if c.is_zero() {
        return Err(format!("{shown} divides by zero."));
    }
    let may_be_rounded = !text.contains('/') && (percent.is_some() || text.contains(['.', ',']));
    let denominator = b * c.abs() * if percent.is_some() { 100_u32 } else { 1 };
    Ok(Written { numerator: a * d * c.signum(), denominator, may_be_rounded })
}

fn spelled_out(text: &str) -> &str {
    const SIGNS: &str = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒";
    const FRACTIONS: &str =
        "1/2 1/3 2/3 1/4 3/4 1/5 2/5 3/5 4/5 1/6 5/6 1/7 1/8 3/8 5/8 7/8 1/9 1/10";
    SIGNS
        .chars()
        .zip(FRACTIONS.split(' '))
        .find(|(sign, _)| text.chars().eq([*sign]))
        .map_or(text, |(_, fraction)| fraction)
}

/// A numerator, and a denominator that is a power of ten.
fn decimal(text: &str) -> Option<[BigInt; 2]> {
    let text = text.trim();
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let unsigned = mantissa.strip_prefix(['-', '+']).unwrap_or(mantissa).trim_start();
    let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let digits = Some(format!("{whole}{fraction}")).filter(|digits| is_digits(digits))?;
    let digits = digits
        .bytes()
        .fold(BigInt::ZERO, |number, digit| number * 10_u32 + u32::from(digit - b'0'));
    let shift = i32::from(exponent.parse::<i8>().ok()?) - fraction.len() as i32;
    let ten_to = |power: i32| BigInt::from(10).pow(power.max(0) as u32);
    Some([if text.starts_with('-') { -digits } else { digits } * ten_to(shift), ten_to(-shift)])
}
