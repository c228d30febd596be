//! How Python prints a value.

use dp::Datum;
use itertools::Itertools;

pub trait Repr {
    /// Python's `repr`.
    fn repr(&self) -> String;

    /// Python's `str`, which is what `print` shows.
    fn str(&self) -> String;
}

impl Repr for Datum {
    fn repr(&self) -> String {
        match self {
            Self::None => "None".into(),
            Self::Bool(true) => "True".into(),
            Self::Bool(false) => "False".into(),
            Self::Int(int) => int.to_string(),
            Self::Big(int) => int.to_string(),
            Self::Float(float) => float_repr(*float),
            Self::Fraction(ratio) => format!("Fraction({}, {})", ratio.numer(), ratio.denom()),
            Self::Str(text) => str_repr(text),
            Self::List(items) => format!("[{}]", joined(items)),
            Self::Tuple(items) if items.len() == 1 => format!("({},)", joined(items)),
            Self::Tuple(items) => format!("({})", joined(items)),
            Self::Other(text) => text.clone(),
        }
    }

    fn str(&self) -> String {
        match self {
            Self::Str(text) => text.clone(),
            Self::Fraction(ratio) => ratio.to_string(),
            _ => self.repr(),
        }
    }
}

pub fn joined(items: &[Datum]) -> String {
    items.iter().map(Datum::repr).join(", ")
}

/// Rust's scientific notation with the exponent as Python writes it: `1e-7` becomes `1e-07`.
pub fn python_exponent(scientific: &str) -> String {
    let Some((digits, exponent)) = scientific.split_once('e') else { return scientific.into() };
    let (sign, size) = exponent.strip_prefix('-').map_or(('+', exponent), |size| ('-', size));
    format!("{digits}e{sign}{size:0>2}")
}

fn float_repr(float: f64) -> String {
    if float.is_nan() {
        return "nan".into();
    }
    // Both languages print the fewest digits that read back, and use an exponent from 1e16 and
    // below 1e-4. Where two such texts are equally near, only Rust's rounding picks the even one.
    let shortest = format!("{float:e}");
    let digits = shortest.bytes().take_while(|&byte| byte != b'e').filter(u8::is_ascii_digit);
    let places = digits.count().saturating_sub(1);
    let rounded = format!("{float:.places$e}");
    let scientific = if rounded.parse() == Ok(float) { &rounded } else { &shortest };
    let exponent = scientific.split_once('e').and_then(|(_, text)| text.parse::<i32>().ok());
    match exponent {
        Some(exponent @ -4..16) if *scientific != shortest => {
            format!("{float:.*}", (places as i32 - exponent).max(1) as usize)
        }
        Some(-4..16) => format!("{float:?}"),
        _ => python_exponent(scientific),
    }
}

fn str_repr(text: &str) -> String {
    let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    let mut written = String::from(quote);
    for letter in text.chars() {
        let code = u32::from(letter);
        match letter {
            '\n' | '\r' | '\t' => written.extend(letter.escape_default()),
            _ if letter == quote || letter == '\\' => written.extend(['\\', letter]),
            _ if is_printable(letter) => written.push(letter),
            '\0'..='\u{ff}' => written += &format!("\\x{code:02x}"),
            '\u{100}'..='\u{ffff}' => written += &format!("\\u{code:04x}"),
            _ => written += &format!("\\U{code:08x}"),
        }
    }
    written.push(quote);
    written
}

fn is_printable(letter: char) -> bool {
    if letter.is_ascii() {
        return !letter.is_ascii_control();
    }
    // Rust escapes the same classes as Python, and also a combining mark that starts a string.
    format!("a{letter}").escape_debug().count() == 2
}

/// A float as Java prints it, from its fewest digits in Rust's scientific notation.
pub fn java_float(float: f64, scientific: &str) -> String {
    let Some((digits, exponent)) = scientific.split_once('e') else {
        return scientific.replace("inf", "Infinity");
    };
    let with_point = |text: String| if text.contains('.') { text } else { text + ".0" };
    match float == 0.0 || (1e-3..1e7).contains(&float.abs()) {
        true => with_point(scientific.parse::<f64>().unwrap_or(float).to_string()),
        false => format!("{}E{exponent}", with_point(digits.into())),
    }
}

/// A float as `cout` and `%g` print it, with at most so many digits.
pub fn general(float: f64, digits: usize) -> String {
    let places = digits.max(1) - 1;
    let scientific = format!("{float:.places$e}");
    let Some((lead, exponent)) = scientific.split_once('e') else {
        return scientific.to_lowercase();
    };
    let trimmed = |text: &str| {
        if text.contains('.') { text.trim_end_matches('0').trim_end_matches('.') } else { text }
            .to_string()
    };
    match exponent.parse::<i32>().unwrap_or_default() {
        exponent if (-4..=places as i32).contains(&exponent) => {
            trimmed(&format!("{float:.*}", (places as i32 - exponent) as usize))
        }
        _ => python_exponent(&format!("{}e{exponent}", trimmed(lead))),
    }
}
