//! Every problem as a worksheet, a key and a row of the CSV of keys.

use std::collections::BTreeSet;

use dp::Datum;
use dp::text::joined;
use itertools::Itertools;
use runner::python::Repr;

use super::reading::{self, all_between, assert_is_table, every_exportable};
use super::variants;
use crate::export::csv;
use crate::export::worksheet::{self, Prefilled, Sheet};
use crate::link::packing;
use crate::problems::program::input;
use crate::session::Session;
use crate::testing::{open, screen};

/// The page and the key of one sheet.
fn printed(sheet: &Sheet, given: Prefilled) -> (String, String) {
    let html = worksheet::pages(std::slice::from_ref(sheet), given).to_string();
    let (page, key) = html.split_once("<section class=\"answers\">").unwrap();
    (page.into(), key.into())
}

fn assert_is_sheet_of(sheet: &Sheet, session: &Session) {
    let problem = &*screen(session).problem;
    let (page, key) = printed(sheet, Prefilled::Blank);
    let value = |cell| problem.printed(&problem.content(cell)).to_owned();
    if page.contains("class=\"to-fill\"") {
        let mut added = reading::svg_texts(&key);
        for given in reading::svg_texts(&page) {
            added.iter().position(|text| *text == given).map(|place| added.remove(place));
        }
        let values = problem.schedule().cells().into_iter().map(value);
        assert_eq!(added.into_iter().sorted().collect_vec(), values.sorted().collect_vec());
    } else {
        assert_is_table(&reading::html_blocks(&page), problem, str::to_owned, &|_| String::new());
        assert_is_table(&reading::html_blocks(&key), problem, str::to_owned, &value);
    }
    assert_eq!(page.matches("<li>").count(), key.matches("<li>").count());

    let words = reading::words(&page);
    let Some(instance) = session.state.program.to_solve() else {
        return assert!(words.contains(&problem.title()));
    };
    for (input, value) in instance.inputs() {
        let text = match input.kind.height() {
            2 => joined(input::items(value).unwrap().iter().flat_map(squares), " "),
            _ => input.to_field(value),
        };
        assert!(words.contains(&format!("{} = {text}", input.name)), "{} in {words}", input.name);
    }
    let recurrence = all_between(&page, "<pre>", "</pre>").join(" ");
    for (at, _) in recurrence.match_indices('[') {
        let list = recurrence[..at].rsplit(|c: char| !c.is_alphanumeric()).next().unwrap();
        assert!(words.contains(&format!("{list} = ")), "{list} is not given in {words}");
    }
}

fn squares(row: &Datum) -> Vec<String> {
    input::items(row).unwrap().iter().map(Datum::str).collect()
}

#[test]
fn every_problems_own_example_makes_a_whole_sheet() {
    for link in every_exportable() {
        let session = open(&link);
        assert_eq!(worksheet::too_large(&*screen(&session).problem), None, "{link}");
        assert_is_sheet_of(&Sheet::of(&session.state).unwrap(), &session);
    }
}

#[test]
fn every_variant_and_its_keys_are_its_seeds_exercise() {
    for link in every_exportable() {
        let variants = variants(&link, 4);
        let records = reading::csv(&worksheet::keys(variants.sheets()));
        for (sheet, record) in variants.sheets().iter().zip(&records[1..]) {
            let session = open(&format!("{link}view=practice&seed={}", record[1]));
            assert_is_sheet_of(sheet, &session);

            let problem = screen(&session).problem;
            let mut expected = BTreeSet::new();
            for cell in problem.schedule().cells() {
                expected.insert((problem.name(cell), csv::computable(&problem.value(cell))));
            }
            let fields = records[0].iter().cloned().zip(record.iter().cloned());
            let is_cell = |name: &str| name.ends_with([')', ']']);
            let cells = fields.filter(|(name, text)| is_cell(name) && !text.is_empty());
            assert_eq!(cells.collect::<BTreeSet<_>>(), expected, "{link}");
            assert_eq!(record[2], problem.givens().full_title().replace('−', "-"));
        }
    }
}

#[test]
fn a_question_that_a_sheet_lacks_leaves_a_blank_in_its_own_column() {
    let sheet = |target| {
        let link = format!("#/dp?problem=subset-sum&in.nums=2,4&in.target={target}");
        Sheet::of(&open(&link).state).unwrap()
    };
    let records = reading::csv(&worksheet::keys(&[sheet(3), sheet(4)]));
    assert_eq!(records[0][3..6], ["answer", "traceback", "order"]);
    assert_eq!(records[1][3..6], ["False, from S(2, 3)", "", "For example, row by row."]);
    assert_eq!(records[2][4], "Chosen: 4.");
}

#[test]
fn the_key_to_lcs_is_a_longest_common_subsequence() {
    let link = "#/dp?problem=lcs&";
    for record in &reading::csv(&worksheet::keys(variants(link, 12).sheets()))[1..] {
        let common = all_between(&record[4], "“", "”")[0];
        assert!(record[3].starts_with(&format!("{}, ", common.len())), "{record:?}");
        for word in record[2].split(" = ").skip(1).map(|it| it.trim_end_matches("; b")) {
            let mut letters = word.chars();
            assert!(common.chars().all(|c| letters.any(|it| it == c)), "{record:?}");
        }
    }
}

#[test]
fn a_set_has_as_many_sheets_as_were_asked_for_or_says_why_not() {
    let grids = variants("#/dp?problem=grid-paths", 30);
    assert!(grids.summary().starts_with("30 sheets"));
    let records = reading::csv(&worksheet::keys(grids.sheets()));
    assert_eq!(records[1..].iter().map(|record| &record[2]).collect::<BTreeSet<_>>().len(), 30);

    // Three lengths of match, and nine chances.
    let matches = variants("#/dp?problem=series", 30);
    assert_eq!(matches.sheets().len(), 27);
    assert!(matches.summary().starts_with("Only 27 sheets, not 30"));
}

#[test]
fn released_sets_keep_their_sheets() {
    for line in include_str!("../../../../tests/fixtures/worksheets.txt").lines() {
        let (link, seeds) = line.split_once(" => ").unwrap();
        let set = variants(link, seeds.split(' ').count());
        let records = reading::csv(&worksheet::keys(set.sheets()));
        assert_eq!(joined(records[1..].iter().map(|record| &record[1]), " "), seeds, "{link}");
    }
}

#[test]
fn a_sheet_gives_what_a_pasted_recurrence_uses_but_not_its_memo() {
    let program = "nums = [5, 1, 3]\nnums.sort()\nfee = sum(nums) // 4\nmemo = {}\nk = 9\n\
        def net(x):\n    return x - fee\n\
        def f(i):\n    if i not in memo:\n        \
        memo[i] = max([net(nums[k]) + f(k) for k in range(i)], default=0)\n    return memo[i]\n\
        print(f(3))";
    let session = open(&format!("#/dp?src={}", packing::pack(program)));
    let (page, _) = printed(&Sheet::of(&session.state).unwrap(), Prefilled::Blank);
    let words = reading::words(&page);
    for needed in ["nums = 5, 1, 3", "nums = 1, 3, 5", "fee = 2", "def net(x): return x - fee"] {
        assert!(words.contains(needed), "{needed} in {words}");
    }
    assert!(!words.contains("memo = {") && !words.contains("k = 9 Worked"), "{words}");
}

#[test]
fn a_table_that_is_too_large_is_refused_by_its_true_size() {
    let reason = |link| worksheet::too_large(&*screen(&open(link)).problem).unwrap();
    assert!(reason("#/dp?problem=knapsack&in.capacity=99").contains("has 100 columns"));
    assert!(reason("#/series?n=20").contains("has 21 rows"));
}

#[test]
fn a_program_that_gives_no_answer_is_asked_for_a_cell() {
    let program = "from functools import cache\n@cache\n\
        def f(i):\n    return 2 * f(i - 1) if i else 1\nfor i in range(4):\n    f(i)";
    let session = open(&format!("#/dp?src={}", packing::pack(program)));
    let (page, key) = printed(&Sheet::of(&session.state).unwrap(), Prefilled::Blank);
    assert!(page.contains("<li>What is f(3)?</li>") && key.contains("<li>8</li>"), "{page}{key}");
}
