//! Small pieces of writing that every layer shares.

mod lines;
mod prose;

use itertools::Itertools;
pub use lines::{end_of_line, indentation, start_of_line};
pub use prose::{Emphasis, Prose};

/// A number with a true minus sign, for reading rather than for parsing.
pub fn signed(number: impl ToString) -> String {
    number.to_string().replace('-', "−")
}

/// The same for a piece of code, unless it has a string, whose dashes are no minus signs.
pub fn signed_code(code: &str) -> String {
    if code.contains(['\'', '"']) { code.into() } else { signed(code) }
}

pub fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The names and numbers in a piece of code.
pub fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter| !is_in_name(letter)).filter(|it| !it.is_empty())
}

/// A count with commas between its thousands.
pub fn grouped(count: impl ToString) -> String {
    let digits = count.to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

/// "131,070", or "≈137 billion" once the digits are too many to take in.
pub fn in_words(count: u64) -> String {
    const NAMES: [&str; 5] = ["million", "billion", "trillion", "quadrillion", "quintillion"];
    if count < 1_000_000 {
        return grouped(count);
    }
    let thousands = count.ilog10() / 3;
    let leading = count as f64 / 1_000_f64.powi(thousands as i32);
    let decimals = usize::from(leading < 10.0);
    format!("≈{leading:.decimals$} {}", NAMES[thousands as usize - 2])
}

/// "1 call", "1,024 calls".
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = grouped(count);
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// "first" for 1, and so on; digits from "11th".
pub fn ordinal(position: usize) -> String {
    const WORDS: [&str; 10] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
        "tenth",
    ];
    if let Some(word) = WORDS.get(position.wrapping_sub(1)) {
        return (*word).into();
    }
    let ending = match (position % 100, position % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{}{ending}", grouped(position))
}

/// "10⁻⁴⁵" for −45.
pub fn power_of_ten(exponent: i64) -> String {
    power("10", exponent)
}

/// "p⁴".
pub fn power(base: &str, exponent: i64) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let raise = |c: char| c.to_digit(10).map_or('⁻', |digit| RAISED[digit as usize]);
    format!("{base}{}", exponent.to_string().chars().map(raise).collect::<String>())
}

/// The items with `separator` between them.
pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).join(separator)
}

/// The items from `first` to `last` in about `room` characters: "3 9 1 2", or "3 9 … 2" if they are
/// too many. The two ends always stay.
pub fn abridged(
    [first, last]: [usize; 2],
    item: impl Fn(usize) -> String,
    separator: &str,
    room: usize,
) -> String {
    let count = last + 1 - first;
    let keeping = |kept: usize| {
        let (head, tail) = (first..first + kept.div_ceil(2), last + 1 - kept / 2..=last);
        let gap = (kept < count).then(|| "…".to_owned());
        joined(head.map(&item).chain(gap).chain(tail.map(&item)), separator)
    };
    let mut texts = (2..=count.min(room)).rev().map(keeping);
    texts.find(|text| text.chars().count() <= room).unwrap_or_else(|| match count {
        0..=2 => keeping(count),
        _ => format!("{}…{}", item(first), item(last)),
    })
}

/// A length to two decimals, or with none if it is whole.
pub fn length(value: f64) -> String {
    // Adding zero turns −0 into 0.
    let rounded = (value * 100.0).round() / 100.0 + 0.0;
    if rounded.fract() == 0.0 { format!("{rounded}") } else { format!("{rounded:.2}") }
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// How many characters two texts share at their starts and ends: all that an edit in one spot keeps.
pub fn kept_at_ends(old: &str, new: &str) -> usize {
    let head = old.chars().zip(new.chars()).take_while(|(old, new)| old == new).count();
    let tail = old.chars().rev().zip(new.chars().rev()).take_while(|(old, new)| old == new).count();
    (head + tail).min(old.chars().count()).min(new.chars().count())
}

/// At most `most` characters, with "…" for a missing middle.
pub fn shortened(text: &str, most: usize) -> String {
    let letters: Vec<char> = text.chars().collect();
    if letters.len() <= most {
        return text.into();
    }
    let kept = (most - 1) / 2;
    letters[..kept].iter().chain(&['…']).chain(&letters[letters.len() - kept..]).collect()
}

/// Whether `word` is the whole of a sentence, or one of its words.
pub fn has_word(sentence: &str, word: &str) -> bool {
    let mut words = sentence.split(|it: char| it.is_whitespace() || "=:;,()".contains(it));
    sentence == word || words.any(|it| it.trim_end_matches(['.', '!']) == word)
}
