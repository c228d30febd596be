use dp::text::joined;
use proptest::prelude::*;

use super::{LIMITS, list};
use crate::read::{Choices, chance, grid, numbers, pair, plain_numbers, whole, word};
use crate::testing::seeded;

/// What pastes are made of, apart from numbers.
const PIECES: [&str; 34] = [
    " ",
    " ",
    " ",
    ", ",
    ", ",
    ",",
    ",",
    "\n",
    "\n",
    "\n",
    "\r\n",
    "\t",
    "; ",
    " | ",
    "\u{a0}",
    " - ",
    ": ",
    " = ",
    " x ",
    "\nBob ",
    " Total ",
    " [",
    "] ",
    " (",
    ") ",
    " {",
    "} ",
    "\"",
    " # ",
    " /* ",
    " */ ",
    "\nInput:\n",
    "\nOutput\n",
    "\n\n",
];

fn any_text() -> impl Strategy<Value = String> {
    prop_oneof![
        any::<String>(),
        "[-+0-9,.;:=/%eE_'\"#$x*\\\\\\[\\](){} \t\n\r\u{a0}\u{200b}−½é１…¶]{0,24}",
        "[0-3,. \n()]{0,14}",
        "[0-2a,\\[\\] \t\n:]{0,14}",
        paste().prop_map(|(text, _)| text),
    ]
}

/// Numbers with pieces between them, and those numbers.
fn paste() -> impl Strategy<Value = (String, Vec<i64>)> {
    let number = prop_oneof![0_i64..5, 10_i64..99, 100_i64..999];
    let parts = proptest::collection::vec((number, proptest::sample::select(&PIECES[..])), 1..8);
    parts.prop_map(|parts| {
        let text = parts.iter().map(|(number, piece)| format!("{number}{piece}")).collect();
        (text, parts.iter().map(|(number, _)| *number).collect())
    })
}

fn squeezed(text: &str) -> String {
    text.chars().filter(|c| !c.is_whitespace() && *c != '¶').collect()
}

/// A refusal is whole sentences, and quotes only what was typed.
fn check<T>(text: &str, outcome: Result<T, String>) -> Result<(), TestCaseError> {
    let Err(refusal) = outcome else { return Ok(()) };
    prop_assert!(refusal.ends_with('.') || refusal.ends_with("%?"), "{refusal:?}");
    if let Some((_, rest)) = refusal.split_once('“') {
        let quote = rest.split(['”', '…']).next().unwrap();
        prop_assert!(squeezed(text).contains(&squeezed(quote)), "{refusal:?}");
    } else {
        let causes = ["Give ", "the limit"];
        prop_assert!(causes.iter().any(|cause| refusal.contains(cause)), "{refusal:?}");
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_is_read_or_refused_in_its_own_words(text in any_text()) {
        check(&text, list(&text))?;
        check(&text, plain_numbers(&text, LIMITS))?;
        check(&text, grid(&text, LIMITS, &Choices::default()))?;
        check(&text, whole(&text, "n", 0..=9))?;
        check(&text, pair(&text, "a pair"))?;
        check(&text, chance(&text, 1_000))?;
        check(&text, word(&text, 9))?;
    }

    #[test]
    fn every_number_typed_is_read_or_skipped_aloud_or_doubted((text, typed) in paste()) {
        let Ok(reading) = list(&text) else { return Ok(()) };
        if !reading.notices.is_empty() {
            return Ok(());
        }
        let remarks = reading.skipped.join(" ");
        let mut read = reading.value.iter().map(|number| number.abs()).peekable();
        for number in typed {
            if read.next_if_eq(&number).is_none() {
                let is_named = remarks.contains(&number.to_string()) || remarks.contains('…');
                prop_assert!(is_named, "{number} is lost in {reading:?}");
            }
        }
        prop_assert_eq!(read.next(), None, "a number was made up in {:?}", reading);
    }

    #[test]
    fn every_offer_is_taken_and_has_a_way_back((text, _) in paste()) {
        let Ok(reading) = list(&text) else { return Ok(()) };
        for offer in reading.notices.iter().flat_map(|notice| &notice.offers) {
            let mut choices = Choices::default();
            choices.choose(offer.choice);
            let other = numbers(&text, LIMITS, &choices).unwrap();
            prop_assert_ne!(&other.notices, &reading.notices);
            let leads_back = other.notices.iter().flat_map(|notice| &notice.offers).any(|back| {
                let mut choices = choices.clone();
                choices.choose(back.choice);
                numbers(&text, LIMITS, &choices).unwrap().value == reading.value
            });
            prop_assert!(leads_back, "{other:?}");
        }
    }

    #[test]
    fn a_row_is_read_back_as_the_app_writes_it(
        nums in proptest::collection::vec(
            prop_oneof![-999_i64..999, -LIMITS.magnitude..=LIMITS.magnitude],
            1..8,
        ),
    ) {
        let reading = list(&joined(&nums, ", ")).unwrap();
        prop_assert_eq!((&reading.value, reading.remark()), (&nums, None));
        prop_assert_eq!(reading.notices, []);
        prop_assert_eq!(plain_numbers(&joined(&nums, ","), LIMITS), Ok(nums));
    }
}
