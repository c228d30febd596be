//! Inputs in links and fields, their rules, and seeds.

use dp::Datum;
use dp::text::joined;
use proptest::prelude::*;
use runner::python::{Repr, literal, python_literal};

use super::super::input::Input;
use super::{Instance, every_entry, instance, library, pasted, samples};
use crate::link::packing::{pack, unpack};
use crate::read::Choices;
use crate::testing::seeded;

/// An input whose own value is this literal.
fn input(example: &str) -> Input {
    pasted(&format!("x = {example}\ndef f(i):\n    return f(i - 1)\nf(len(x))")).definition.inputs
        [0]
    .clone()
}

fn assert_round_trips(input: &Input, value: &Datum) {
    let link = input.to_link(value);
    assert!(link.chars().all(|it| it.is_ascii_alphanumeric() || "~,;:/.-".contains(it)), "{link}");
    assert_eq!(input.read_link(&link).as_ref(), Some(value), "{link}");
    let field = input.to_field(value);
    assert_eq!(&input.read_field(&field, &Choices::default()).unwrap().value, value, "{field}");
}

#[test]
fn each_kind_has_a_plain_link() {
    for (example, link) in [
        ("'kitten'", "kitten"),
        ("'a b~é'", "a~20b~7E~C3~A9"),
        ("''", ""),
        ("-3", "-3"),
        ("100000000000000000000", "100000000000000000000"),
        ("1e100", "1e100"),
        ("Fraction(3, 5)", "3/5"),
        ("True", "True"),
        ("[1, 3, 4]", "1,3,4"),
        ("[100, 200]", "100,200"),
        ("[0.5, 0.25]", "0.5,0.25"),
        ("[]", ""),
        ("[[1, 2], [3], []]", "1,2;3;~~"),
        ("[['']]", "~"),
        ("[(1, 2), (3, 4)]", "1,2;3,4"),
        ("[[[1], [2]], [[3]]]", "1;2:3"),
        ("[1, 'a']", "~5B1~2C~20~27a~27~5D"),
    ] {
        let (input, value) = (input(example), literal(example).unwrap());
        assert_eq!(input.to_link(&value), link);
        assert_round_trips(&input, &value);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_strings_round_trip(words in prop::collection::vec("(?s).{0,6}|[~%'\"a2 ,]{0,6}", 1..4)) {
        let words: Vec<Datum> = words.into_iter().map(Datum::Str).collect();
        assert_round_trips(&input("'a'"), &words[0]);
        prop_assert_eq!(literal(&python_literal(&words[0])), Some(words[0].clone()));
        assert_round_trips(&input("['a']"), &Datum::List(words));
    }

    #[test]
    fn any_source_packs(source in "(?s).{0,200}") {
        let packed = pack(&source);
        prop_assert!(packed.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it)));
        prop_assert_eq!(unpack(&packed), Ok(source));
        prop_assert!(unpack(&packed[..packed.len() / 2]).is_err());
    }
}

#[test]
fn unpacking_is_bounded_and_versioned() {
    let too_long = "The program in this link is longer than the 256 KB that a link holds.";
    assert_eq!(unpack(&pack(&"#".repeat(1 << 20))), Err(too_long));
    assert!(unpack("2AAAA").unwrap_err().contains("newer"));
}

#[test]
fn a_field_takes_a_literal_or_what_people_paste() {
    let read = |example, text| {
        input(example).read_field(text, &Choices::default()).map(|it| it.value.repr())
    };
    assert_eq!(read("[1]", "3 9 1").unwrap(), "[3, 9, 1]");
    assert_eq!(read("[1]", "nums = [3,9,1]").unwrap(), "[3, 9, 1]");
    assert_eq!(read("[[1]]", "1 2\n3 4").unwrap(), "[[1, 2], [3, 4]]");
    assert_eq!(read("'a'", "\"two words\"").unwrap(), "'two words'");
    assert_eq!(read("'a'", "123").unwrap(), "'123'");
    assert_eq!(read("Fraction(1, 2)", "60%").unwrap(), "Fraction(3, 5)");
    assert_eq!(read("['a']", "leet, code").unwrap(), "['leet', 'code']");
    assert!(read("[1]", "[1.5]").is_err());
    assert_eq!(read("True", "7").unwrap_err(), "“7” cannot be read as x. Write it like True.");
}

#[test]
fn every_field_takes_json() {
    for (example, json, value) in [
        ("True", "false", "False"),
        ("[True]", "[true,false]", "[True, False]"),
        ("[[True]]", "[[true],[false]]", "[[True], [False]]"),
        ("[['a']]", r#"[["1","0"]]"#, "[['1', '0']]"),
        ("[(1, 2)]", "[[3,4]]", "[(3, 4)]"),
        ("'a'", r#""null""#, "'null'"),
        ("'a'", "true", "'true'"),
        ("['a']", r#"x = ["a, b","c"]"#, "['a, b', 'c']"),
        ("[1, None]", "x = [3,null]", "[3, None]"),
        ("[1, None]", "[3,2,null,3]", "[3, 2, None, 3]"),
    ] {
        let input = input(example);
        let read = input.read_field(json, &Choices::default()).unwrap().value;
        assert_eq!(read.repr(), value);
        assert_round_trips(&input, &read);
    }
    assert_eq!(input("[1, None]").to_field(&literal("[3, None, 3]").unwrap()), "[3,null,3]");
}

#[test]
fn a_broken_rule_is_named() {
    for (id, name, value, message) in [
        ("fibonacci", "n", "-1", "n must be at least 0, not −1."),
        ("binomial", "k", "7", "k must be at most n (6), not 7."),
        ("fewest-coins", "coins", "[1, 0]", "coins must hold numbers of at least 1, not 0."),
        ("coin-ways", "coins", "[2, 2]", "coins must not repeat an item, and has 2 twice."),
        ("knapsack", "values", "[1]", "values has 1 item but weights has 4: give as many of each."),
        ("min-path", "grid", "[[]]", "grid must not be empty."),
        ("min-path", "grid", "[[1], [1, 2]]", "grid must have rows of the same length."),
        ("matrix-chain", "dims", "[4]", "dims needs at least 2 items."),
        ("rna-folding", "s", "'ACT'", "s may hold only A, C, G, U, and not “T”."),
        (
            "floyd-warshall",
            "end",
            "4",
            "end must be at most the last position in roads (3), not 4.",
        ),
        ("series-by-two", "p", "Fraction(3, 2)", "p must be at most 1, not 3/2."),
    ] {
        assert_eq!(instance(id, &[(name, value)]).solve().err().unwrap().to_string(), message);
    }
}

#[test]
fn every_library_input_is_described_and_every_draw_is_new_and_legal() {
    for entry in every_entry() {
        for input in &entry.definition().inputs {
            let description = input.description.as_ref().unwrap();
            assert!(
                !description.contains(':'),
                "{}: a rule is misspelt in {description}",
                entry.id
            );
        }
        let samples = samples(entry);
        assert!(samples.iter().all(|sample| sample.check().is_ok()), "{}", entry.id);
        assert!(
            samples.iter().filter(|sample| **sample != samples[0]).count() >= 6,
            "{}",
            entry.id
        );
    }
}

#[test]
fn a_pasted_list_of_words_or_decimals_is_read_whole_or_refused() {
    let read = |example, text| input(example).read_field(text, &Choices::default());
    for text in [r#"Input: words = ["a","b"]"#, "\u{feff}['a', 'b']", "a\tb", "a\nb", "[“a”, “b”]"]
    {
        assert_eq!(read("['x']", text).unwrap().value.repr(), "['a', 'b']", "{text}");
    }
    assert_eq!(read("['x']", "words = ['a']").unwrap().skipped, ["“words =”"]);
    assert_eq!(read("[0.5]", "1.5,2,").unwrap().value.repr(), "[1.5, 2.0]");
    for (example, text) in
        [("['x']", r#"["a", null]"#), ("[0.5]", "1,000.5, 2"), ("[0.5]", "0,5, 1,5")]
    {
        assert!(read(example, text).unwrap_err().contains("Write it like"), "{text}");
    }
}

fn as_link(instance: &Instance) -> String {
    joined(
        instance
            .inputs()
            .map(|(input, value)| format!("{}={}", input.link_key(), input.to_link(value))),
        "&",
    )
}

/// What a line of the fixture asks for: "example ID", "random ID SEED", "exercise ID SEED" or "src TEXT".
fn pinned(request: &str) -> String {
    let definition = |id| library::find(id).unwrap().definition();
    match request.split(' ').collect::<Vec<_>>()[..] {
        ["example", id] => as_link(&Instance::example(definition(id))),
        ["random", id, seed] => as_link(&Instance::random(&definition(id), seed.parse().unwrap())),
        ["exercise", id, seed] => {
            as_link(&Instance::exercise(&definition(id), seed.parse().unwrap()))
        }
        ["src", packed] => pasted(&unpack(packed).unwrap()).solve().unwrap().answer(),
        _ => panic!("{request} is not a request"),
    }
}

#[test]
fn released_examples_seeds_and_packed_programs_stay_the_same() {
    for line in include_str!("../../../../../tests/fixtures/programs.txt").lines() {
        let (request, expected) = line.split_once(" => ").unwrap();
        assert_eq!(pinned(request), expected, "for {request}");
    }
}
