//! Words, sentences and grammars by chance.

use dp::Datum;
use itertools::Itertools;

use super::super::input::productions;
use super::forms::Audience;
use crate::random::Dice;

const VOCABULARY: &str = "a I an at by go if in it of on to up we and are far few new old one \
    the two way best cell each from line more next once over step time first order table";

pub fn strings(words: impl IntoIterator<Item = String>) -> Datum {
    Datum::List(words.into_iter().map(Datum::Str).collect())
}

pub fn paragraph(count: usize, dice: &mut Dice) -> Datum {
    let known = VOCABULARY.split(' ').collect_vec();
    strings((0..count).map(|_| known[dice.index(known.len())].into()))
}

/// At most `count` different words: one way to cut `text`, perhaps but for a piece, and decoys.
pub fn dictionary(text: &str, count: usize, dice: &mut Dice) -> Datum {
    let letters = text.chars().collect_vec();
    let piece = |start: usize, length: usize| letters.iter().skip(start).take(length).collect();
    let (mut words, mut start) = (Vec::<String>::new(), 0);
    while start < letters.len() {
        let length = 1 + dice.index(3).max(dice.index(3));
        words.push(piece(start, length));
        start += length;
    }
    let missing = words.get(dice.index(2 * words.len().max(1))).cloned();
    for _ in 0..count {
        words.push(piece(dice.index(letters.len().max(1)), 1 + dice.index(4)));
    }
    words.retain(|word| !word.is_empty() && Some(word) != missing.as_ref());
    strings(words.into_iter().unique().take(count).sorted())
}

/// A rule for each of up to four symbols.
pub fn grammar(count: usize, dice: &mut Dice) -> Datum {
    let symbols = &["S", "A", "B", "C"][..count.min(4)];
    let rule = |symbol: &&str| {
        let mut options = Vec::new();
        for _ in 0..dice.below(3) + u32::from(*symbol == "S") {
            options.push([(); 2].map(|()| symbols[dice.index(symbols.len())]).join(" "));
        }
        if options.is_empty() || !dice.one_in(4) {
            options.push(["a", "b"][dice.index(2)].into());
        }
        format!("{symbol} -> {}", options.iter().unique().join(" | "))
    };
    strings(symbols.iter().map(rule))
}

/// `count` words of the grammar's. A reader mostly gets a sentence that it can make.
pub fn sentence(
    grammar: &Datum,
    count: usize,
    audience: Audience,
    dice: &mut Dice,
) -> Option<Datum> {
    const TRIES: usize = 20;
    let rules = productions(grammar).ok()?;
    let first = &rules.first()?.0;
    let is_derived = dice.one_in(4) == (audience == Audience::Checker);
    let tries = if is_derived { TRIES } else { 0 };
    let made = (0..tries).find_map(|_| derived(&rules, first, count, dice));
    let words = rules.iter().filter(|(_, parts)| parts.len() == 1).collect_vec();
    let mut word = || words.get(dice.index(words.len().max(1))).map(|(_, parts)| parts[0].clone());
    let any = || (0..count).map(|_| word().unwrap_or("a".into())).collect();
    Some(strings(made.unwrap_or_else(any)))
}

/// `None` if the choices lead nowhere.
fn derived(
    rules: &[(String, Vec<String>)],
    symbol: &str,
    count: usize,
    dice: &mut Dice,
) -> Option<Vec<String>> {
    let fitting =
        rules.iter().filter(|(left, parts)| left == symbol && parts.len() == count.min(2));
    let fitting = fitting.collect_vec();
    match &fitting.get(dice.index(fitting.len().max(1)))?.1[..] {
        [left, right] => {
            let split = 1 + dice.index(count - 1);
            let first = derived(rules, left, split, dice)?;
            Some([first, derived(rules, right, count - split, dice)?].concat())
        }
        word => Some(word.into()),
    }
}
