//! Reads items as whole numbers, exactly.

use dp::text::{grouped, ordinal, power_of_ten};

use super::ListLimits;
use super::digits::{CURRENCIES, Decimal, bare, is_grouped};
use super::items::Item;
use super::reader::{Candidate, Doubt, Rank, Reader, Sense};
use super::source::past_limit;

/// What C, Java, R, Rust and JavaScript put after a number.
const TYPE_SUFFIXES: [&str; 9] = ["LL", "ll", "L", "l", "_i32", "_i64", "i32", "i64", "n"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    NotANumber,
    Dots,
    NotWhole,
    TooLarge,
}

/// How to read the marks that have two meanings.
#[derive(Clone, Copy, Default)]
pub struct NumberStyle {
    pub has_decimal_comma: bool,
    pub has_thousands_points: bool,
    pub has_negative_parentheses: bool,
}

/// Reads the items, and accounts for them. `place` names an item by its index, for a refusal.
pub fn read_all(
    reader: &mut Reader,
    items: &[Item],
    limits: ListLimits,
    is_code: bool,
    place: impl Fn(usize) -> String,
) -> Result<Vec<i64>, String> {
    let style = NumberStyle {
        has_decimal_comma: false,
        has_thousands_points: settle_points(reader, items, is_code),
        has_negative_parentheses: settle_parentheses(reader, items),
    };
    let mut numbers = Vec::with_capacity(items.len());
    for (index, item) in items.iter().enumerate() {
        let style = NumberStyle { has_decimal_comma: item.has_decimal_comma, ..style };
        let fits = |number: i64| number.unsigned_abs() <= limits.magnitude.unsigned_abs();
        let limited = |number| if fits(number) { Ok(number) } else { Err(Flaw::TooLarge) };
        match parse(item.text(reader.text), style).and_then(limited) {
            Ok(number) => numbers.push(number),
            Err(flaw) => {
                let why = why(flaw, item, limits);
                return reader.refuse(&item.span, &format!(", {}, {why}", place(index)));
            }
        }
        reader.account_for(item.span.clone());
    }
    match numbers.len() {
        0 if !limits.may_be_empty => Err("Give at least one number, such as 3, 9, 1, 2.".into()),
        count if count > limits.most => Err(past_limit(count, "number", limits.most)),
        _ => Ok(numbers),
    }
}

/// "the third item" for 2.
pub fn nth_item(index: usize) -> String {
    format!("the {} item", ordinal(index + 1))
}

/// What is wrong with an item, to follow its name, and what to do about it.
fn why(fault: Flaw, item: &Item, limits: ListLimits) -> String {
    match fault {
        Flaw::NotANumber => "is not a number.".into(),
        Flaw::Dots => {
            "leaves numbers out. Replace the dots with the numbers they stand for.".into()
        }
        Flaw::NotWhole if item.has_decimal_comma => {
            "has a decimal comma. Use whole numbers, with a space after each comma that parts two."
                .into()
        }
        Flaw::NotWhole => {
            "is not whole. Use whole numbers: you could multiply them all by 10 or 100.".into()
        }
        Flaw::TooLarge => {
            let most = limits.magnitude;
            let power = most.checked_ilog10().filter(|power| 10_i64.pow(*power) == most);
            let short = match power {
                Some(power @ 7..) => format!(" ({})", power_of_ten(power.into())),
                _ => String::new(),
            };
            format!("is past the limit of ±{}{short}.", grouped(most))
        }
    }
}

/// Whether the point in an item such as 1.200 groups thousands.
fn settle_points(reader: &mut Reader, items: &[Item], is_code: bool) -> bool {
    let text = reader.text;
    let digits = |item: &Item| bare(item.text(text)).split(',').next().unwrap_or_default();
    let pointed: Vec<&Item> =
        items.iter().filter(|item| item.text(text).bytes().any(|byte| byte == b'.')).collect();
    if pointed.is_empty() || !pointed.iter().all(|item| is_grouped(digits(item), '.')) {
        return false;
    }
    let is_no_whole_decimal = |item: &&Item| {
        item.has_decimal_comma
            || digits(item).split_once('.').is_some_and(|(_, rest)| rest != "000")
    };
    let evidence = if is_code { None } else { pointed.iter().copied().find(is_no_whole_decimal) };
    let example = reader.quote(&evidence.unwrap_or(pointed[0]).span);
    let taken = |meaning| format!("The point in {example} was read as {meaning}.");
    // A sheet that showed three decimals would show them in every cell.
    let is_among_whole = !is_code && items.len() - pointed.len() > 1;
    let rank = Rank::likely_if(evidence.is_some() || is_among_whole);
    let candidates = vec![
        Candidate::new(Sense::Decimal, Rank::Plain, "Read as decimals", taken("a decimal point")),
        Candidate::new(Sense::Thousands, rank, "Read as thousands", taken("a thousands separator")),
    ];
    reader.settle(Doubt::Point, candidates).sense == Sense::Thousands
}

/// Whether an item such as (5) is negative.
fn settle_parentheses(reader: &mut Reader, items: &[Item]) -> bool {
    let is_doubtful = |item: &&Item| {
        let text = item.text(reader.text);
        text.ends_with(')') && !text.contains('-')
    };
    let Some(item) = items.iter().find(is_doubtful) else { return false };
    let (example, digits) = (reader.quote(&item.span), bare(item.text(reader.text)));
    let negative = format!("{example} was read as −{digits}, as a spreadsheet means it.");
    let positive = format!("{example} was read as {digits}.");
    let candidates = vec![
        Candidate::new(Sense::Negative, Rank::Plain, "Read as negative", negative),
        Candidate::new(Sense::Positive, Rank::Possible, "Read as positive", positive),
    ];
    reader.settle(Doubt::Parentheses, candidates).sense == Sense::Negative
}

/// Reads one number. Any spaces and commas in it are known to belong to it.
pub fn parse(text: &str, style: NumberStyle) -> Result<i64, Flaw> {
    if let Ok(plain) = text.parse() {
        return Ok(plain);
    }
    if text.contains("..") || text.contains('…') {
        return Err(Flaw::Dots);
    }
    let trim = |c: char| matches!(c, '\'' | ' ' | '\u{a0}') || CURRENCIES.contains(&c);
    let text = text.trim_matches(trim);
    let in_parentheses = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let text = in_parentheses.unwrap_or(text).trim_matches(trim);
    let is_negative =
        text.starts_with('-') || (in_parentheses.is_some() && style.has_negative_parentheses);
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text).trim_start_matches(trim);
    let unsigned =
        TYPE_SUFFIXES.iter().find_map(|suffix| unsigned.strip_suffix(suffix)).unwrap_or(unsigned);
    let mut digits = unsigned.replace([' ', '\u{a0}'], "");
    if is_grouped(&digits, '_') || is_grouped(&digits, '\'') {
        digits = digits.replace(['_', '\''], "");
    }
    if style.has_thousands_points {
        digits = digits.replace('.', "");
    }
    let magnitude =
        magnitude(&digits.replace(',', if style.has_decimal_comma { "." } else { "" }))?;
    Ok(if is_negative { -magnitude } else { magnitude })
}

fn magnitude(text: &str) -> Result<i64, Flaw> {
    let Decimal { digits, places, exponent } = Decimal::split(text).ok_or(Flaw::NotANumber)?;
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    let zeros = i64::from(exponent) + (digits.len() - significant.len()) as i64 - places as i64;
    let zeros = u32::try_from(zeros).map_err(|_| Flaw::NotWhole)?;
    let value: i64 = significant.parse().map_err(|_| Flaw::TooLarge)?;
    10_i64.checked_pow(zeros).and_then(|scale| value.checked_mul(scale)).ok_or(Flaw::TooLarge)
}
