//! How probabilities are written.

use dp::Cell;
use dp::scene::Shape;
use proptest::prelude::*;

use crate::problems::series::endings::Endings;
use crate::problems::series::examples::Match;
use crate::problems::series::simulate::Batch;
use crate::problems::series::{Chance, Chances, Format, Lattice, explain};
use crate::testing::{odds, open, screen, seeded};

const FORMATS: [Format; 3] = [Format::Fraction, Format::Decimal, Format::Percent];

fn chance(n: usize, wins: u32, games: u32, i: usize, j: usize) -> Chance {
    Chances::new(n, odds(wins, games)).chance(Cell::new(i, j))
}

#[test]
fn each_format_on_a_node_and_in_a_sentence() {
    let check = |chance: Chance, labels: [&str; 3], texts: [&str; 3]| {
        assert_eq!(FORMATS.map(|format| chance.label(format)), labels);
        assert_eq!(FORMATS.map(|format| chance.text(format)), texts);
    };
    check(chance(4, 1, 2, 3, 1), ["7/8", "0.875", "87.5%"], ["7/8", "0.875", "87.5%"]);
    check(
        chance(4, 3, 5, 0, 0),
        ["≈0.710", "≈0.710", "≈71.0%"],
        ["11097/15625", "0.710208", "≈71.02%"],
    );
    check(
        chance(50, 3, 5, 0, 0),
        ["≈0.978", "≈0.978", "≈97.8%"],
        ["≈0.9781", "≈0.9781", "≈97.81%"],
    );
    check(
        chance(30, 1, 2, 0, 29),
        ["<0.001", "<0.001", "<0.1%"],
        ["1/1073741824", "≈9.313×10⁻¹⁰", "<0.01%"],
    );
    check(
        chance(30, 1, 2, 29, 0),
        [">0.999", ">0.999", ">99.9%"],
        ["≈(1 − 9.313×10⁻¹⁰)", "≈(1 − 9.313×10⁻¹⁰)", ">99.99%"],
    );
    check(
        chance(100, 1, 2, 0, 0),
        ["≈0.500", "≈0.500", "≈50.0%"],
        ["≈0.5000", "≈0.5000", "≈50.00%"],
    );
    check(chance(4, 1, 2, 4, 0), ["1", "1", "100%"], ["1", "1", "100%"]);
}

#[test]
fn rounded_chances_give_12_digits_or_a_bound() {
    assert_eq!(chance(100, 1, 2, 0, 99).in_full().to_string(), "≈7.88860905221×10⁻³¹");
    assert_eq!(chance(100, 1, 2, 0, 99).machine(), "7.88860905221012e-31");
    assert_eq!(chance(1_000, 1, 10, 0, 0).in_full().to_string(), "<10⁻³⁰⁰");
    assert_eq!(chance(1_000, 9, 10, 0, 0).in_full().to_string(), ">1 − 10⁻³⁰⁰");
}

#[test]
fn a_stake_is_split_exactly_where_it_can_be() {
    assert_eq!(explain::fair_split(&chance(3, 1, 2, 2, 1), 64), "*48* to A, *16* to B.");
    assert_eq!(
        explain::fair_split(&chance(4, 3, 5, 0, 0), 10_000),
        "*7,102.08* to A, *2,897.92* to B."
    );
    assert_eq!(
        explain::fair_split(&chance(4, 3, 5, 0, 0), 64),
        "about *45.45* to A, about *18.55* to B."
    );
    assert_eq!(
        explain::fair_split(&chance(30, 1, 2, 29, 0), 64),
        "over *63.99* to A, under *0.01* to B."
    );
}

#[test]
fn a_lattice_is_all_fractions_or_all_decimals() {
    let labels = |link: &str| -> Vec<String> {
        let problem = screen(&open(link)).problem;
        let contents = problem.contents(&problem.schedule().cells());
        contents.iter().map(|content| content.label.clone()).collect()
    };
    assert!(labels("#/series?n=4&p=0.6").iter().all(|label| !label.contains('/')));
    assert!(labels("#/series?n=3&p=1/3").iter().all(|label| !label.contains('.')));
}

#[test]
fn the_likeliest_ending_of_an_open_match_is_not_certain() {
    let endings = Endings::from(Lattice(6), odds(999_999, 1_000_000), Cell::default()).unwrap();
    let is_top_label = |shape: &Shape| matches!(shape, Shape::Text(it) if it.content == ">99.99%");
    assert!(endings.chart().shapes.iter().any(is_top_label));
}

fn summary(n: usize, wins: u32, games: u32, seed: u64, matches: u32) -> String {
    let setting = Match { n, p: odds(wins, games), score: Cell::default() };
    let mut batch = Batch::new(setting, seed, matches);
    while !batch.is_done() {
        batch.work(matches, usize::MAX >> 40);
    }
    batch.summary(chance(n, wins, games, 0, 0).share())
}

#[test]
fn a_batch_with_a_loss_is_not_100_percent_and_no_band_is_0() {
    let summaries = [1, 2, 3].map(|seed| summary(1, 99_998, 100_000, seed, 100_000));
    assert!(summaries.iter().any(|text| text.contains(": >99.99%.")), "{summaries:?}");
    assert!(summaries[0].contains("On average B wins about 2.0 of them"), "{summaries:?}");
    assert!(summary(1, 99_994, 100_000, 1, 100_000).contains("about ±0.0048 points"));
    assert!(summary(4, 1, 1, 1, 10).ends_with("every run ends this way."));
}

#[test]
fn about_one_run_in_20_misses_the_band_and_is_told_so() {
    let summaries = (0..400).map(|seed| summary(4, 3, 5, seed, 100));
    let misses: Vec<String> = summaries.filter(|text| text.contains("outside")).collect();
    assert!((8..=36).contains(&misses.len()), "{}", misses.len());
    assert!(misses.iter().all(|text| text.contains("about 1 run in 20 misses it")));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_parts_of_a_stake_add_up(stake in 1_u64..5_000, i in 0_usize..4, j in 0_usize..4) {
        let cents = chance(4, 1, 2, i, j).split(stake).map(|part| {
            (part.digits.replace(',', "").parse::<f64>().unwrap() * 100.0).round() as u64
        });
        prop_assert_eq!(cents[0] + cents[1], stake * 100);
    }

    #[test]
    fn a_label_without_a_sign_is_the_whole_value(wins in 1_u32..20, i in 0_usize..4, j in 0_usize..4) {
        let chance = chance(4, wins, 20, i, j);
        if let Ok(shown) = chance.label(Format::Decimal).parse::<f64>() {
            prop_assert!((shown - chance.share()).abs() < 1e-14);
        }
    }

    #[test]
    fn an_open_match_never_shows_as_certain(
        n in prop_oneof![1_usize..=50, 51_usize..=400],
        wins in prop_oneof![Just(1), Just(999_999_999), 1_u32..1_000_000_000],
        (i, j) in (0_usize..400, 0_usize..400),
    ) {
        let chance = chance(n, wins, 1_000_000_000, i % n, j % n);
        let written = FORMATS.into_iter().flat_map(|format| [chance.label(format), chance.text(format)]);
        for text in written.chain([chance.in_full().to_string(), chance.machine()]) {
            let digits = text.trim_start_matches('≈').trim_end_matches('%');
            let bare = if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.') } else { digits };
            prop_assert!(bare != "0" && bare != if text.ends_with('%') { "100" } else { "1" }, "{text}");
        }
        prop_assert!(FORMATS.iter().all(|format| chance.label(*format).chars().count() <= 7));
    }
}

#[test]
fn an_equals_sign_never_follows_a_rounded_number() {
    assert_eq!(chance(4, 3, 5, 0, 0).both_ways(Format::Percent), "= 0.710208 ≈ 71.02%");
    assert_eq!(chance(4, 1, 2, 3, 1).both_ways(Format::Percent), "= 87.5% = 0.875");
}
