//! Grammars in Chomsky form and their sentences, as textbooks write them.

use dp::Datum;
use itertools::Itertools;
use runner::python::Repr;

use super::parts::{leaves, letters};
use crate::read::quoted;

const OTHER_ARROWS: [&str; 4] = ["→", "::=", "-->", "=>"];

/// Each symbol with one thing that it turns into, or else what the grammar lacks.
pub fn productions(grammar: &Datum) -> Result<Vec<(String, Vec<String>)>, String> {
    let mut all = Vec::new();
    for rule in leaves(grammar).into_iter().map(Datum::str) {
        let sides: Vec<&str> = rule.split("->").collect();
        if sides.len() != 2 || sides[0].split_whitespace().count() != 1 {
            return Err(format!("needs rules like “S -> A B | word”, not {}", quoted(&rule)));
        }
        for option in sides[1].split('|') {
            let parts: Vec<String> = option.split_whitespace().map(String::from).collect();
            all.push((sides[0].trim().to_string(), parts));
        }
    }
    let symbols = all.iter().map(|(symbol, _)| symbol.as_str()).unique().collect_vec();
    for (symbol, parts) in &all {
        let rule = quoted(&format!("{symbol} -> {}", parts.join(" ")));
        match (&parts[..], parts.iter().find(|part| !symbols.contains(&part.as_str()))) {
            ([word], Some(_)) if !looks_like_symbols(word, &symbols) => {}
            ([_, _], None) => {}
            ([_, _], Some(part)) => return Err(format!("has {rule}, but no rule for {part}")),
            _ => {
                return Err(format!(
                    "has {rule}, but a rule must give two symbols or one word. Part the symbols \
                     with a space, and give each a rule"
                ));
            }
        }
    }
    Ok(all)
}

/// Whether it is `AB`, `aSb` or `ε`, which must not be taken for a word.
fn looks_like_symbols(word: &str, symbols: &[&str]) -> bool {
    let are_letters = symbols.iter().all(|symbol| symbol.chars().count() == 1);
    let is_capitals = word.len() > 1 && word.chars().all(|it| it.is_ascii_uppercase());
    let has_symbol = symbols.iter().any(|symbol| word.contains(symbol));
    ["ε", "ϵ", "λ"].contains(&word)
        || (are_letters && (is_capitals || has_symbol))
        || !splits(word, symbols).is_empty()
}

/// Each way to read `text` as two symbols.
fn splits(text: &str, symbols: &[&str]) -> Vec<String> {
    let split = |first: &&str| {
        let second = text.strip_prefix(*first).filter(|rest| symbols.contains(rest))?;
        Some(format!("{first} {second}"))
    };
    symbols.iter().filter_map(split).collect()
}

/// `S → AB` as `S -> A B`, where that is the only way to read it.
pub fn respelt_grammar(grammar: &Datum) -> Datum {
    let with_arrow = |rule: &Datum| {
        OTHER_ARROWS.iter().fold(rule.str(), |rule, arrow| rule.replace(arrow, "->"))
    };
    let rules = leaves(grammar).into_iter().map(with_arrow).collect_vec();
    let lefts = rules.iter().filter_map(|rule| Some(rule.split_once("->")?.0.trim()));
    let symbols = lefts.unique().collect_vec();
    let parted = |option: &str| match &splits(option.trim(), &symbols)[..] {
        [only] if !symbols.contains(&option.trim()) => only.clone(),
        _ => option.trim().to_string(),
    };
    let respelt = |rule: &String| match rule.split_once("->") {
        Some((left, right)) => {
            format!("{} -> {}", left.trim(), right.split('|').map(parted).join(" | "))
        }
        None => rule.clone(),
    };
    Datum::List(rules.iter().map(respelt).map(Datum::Str).collect())
}

/// The first word of `sentence` that no rule gives.
pub(super) fn unknown_word(sentence: &Datum, grammar: &Datum) -> Option<String> {
    let rules = productions(grammar).ok()?;
    let is_known = |word: &String| rules.iter().any(|(_, it)| it.len() == 1 && it[0] == *word);
    leaves(sentence).into_iter().map(Datum::str).find(|word| !is_known(word))
}

/// `baaba` as five words, if the grammar gives each letter but not the whole.
pub fn spelt_out(sentence: &Datum, grammar: &Datum) -> Option<Datum> {
    let [Datum::Str(word)] = leaves(sentence)[..] else { return None };
    let parted = Datum::List(letters(word));
    unknown_word(sentence, grammar)?;
    unknown_word(&parted, grammar).is_none().then_some(parted)
}
