//! What people type and paste.

use proptest::prelude::*;

use crate::dp::Cell;
use crate::problems::game::read::numbers;
use crate::problems::series::read;
use crate::testing::seeded;
use crate::text::joined;
use crate::text::typed::on_one_line;

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(outcome: Result<T, String>, cause: &[&str]) {
    let message = outcome.unwrap_err();
    assert!(cause.iter().all(|words| message.contains(words)), "{message}");
}

#[test]
fn plain_rows_need_no_notice() {
    let cases: &[(&str, &[i64])] = &[
        ("1 5 2", &[1, 5, 2]),
        ("1,5,233,7", &[1, 5, 233, 7]),
        ("100,200,300", &[100, 200, 300]),
        ("1; 5; 2", &[1, 5, 2]),
        ("1, 5, ", &[1, 5]),
        ("| 1 | 5 | 2 |", &[1, 5, 2]),
        ("Input: nums = [1,5,233,7]", &[1, 5, 233, 7]),
        ("Example 1:\nInput: nums = [1,5,2]\nOutput: false", &[1, 5, 2]),
        ("nums = 1 5 2", &[1, 5, 2]),
        ("{8, 15, 3, 7}", &[8, 15, 3, 7]),
        ("(10, 80, 90, 30)", &[10, 80, 90, 30]),
        ("(10,80)", &[10, 80]),
        ("int arr1[] = { 8, 15, 3, 7 };", &[8, 15, 3, 7]),
        ("long a[3] = {5LL, -6LL, 7LL}; // 3 coins", &[5, -6, 7]),
        ("int[] a = new int[]{1, 5, 2};", &[1, 5, 2]),
        ("N = 4 A[] = {5,3,7,10}", &[5, 3, 7, 10]),
        ("[]int{\n  1, 5, 2,\n}", &[1, 5, 2]),
        ("[3]int{1, 5, 2}", &[1, 5, 2]),
        ("let v: Vec<i64> = vec![1_000, 5];", &[1000, 5]),
        ("let v: [i32; 3] = [1, 5, 2];", &[1, 5, 2]),
        ("np.array([1, 5, 2], dtype=np.int64)", &[1, 5, 2]),
        ("x <- c(1, 5, 2) # coins", &[1, 5, 2]),
        ("[[1, 5, 2]]", &[1, 5, 2]),
        ("[7]", &[7]),
        ("[\"1\",\"5\",\"2\"]", &[1, 5, 2]),
        ("['1', '5']", &[1, 5]),
        ("−5, +4, 9", &[-5, 4, 9]),
        ("7\t2\t9\r\n", &[7, 2, 9]),
        ("Coins\t7\t2\t9", &[7, 2, 9]),
        ("Coins\r\n7\r\n\r\n2\r\n9\r\n", &[7, 2, 9]),
        ("\u{feff}Round 1\nValue (€)\n$7\n-$2\n9€", &[7, -2, 9]),
        ("Report\n\"\"\nCoins\n7\n2", &[7, 2]),
        ("１，５，２", &[1, 5, 2]),
        ("1\u{a0}5\u{a0}2", &[1, 5, 2]),
        ("3.0, 4.0", &[3, 4]),
        ("1e3 1.5E+03 -1000000000000", &[1000, 1500, -1_000_000_000_000]),
    ];
    for (text, nums) in cases {
        let reading = numbers(text, &[]).unwrap_or_else(|fault| panic!("{text}: {fault}"));
        assert_eq!((&reading.nums[..], &reading.notices[..]), (*nums, &[][..]), "{text}");
    }
}

#[test]
fn an_ambiguous_row_says_how_it_was_read_and_offers_the_other_way() {
    let cases: &[(&str, &[i64], &str, &[i64])] = &[
        ("4\n4 5 1 3", &[4, 5, 1, 3], "read as a count", &[4, 4, 5, 1, 3]),
        ("6\n4 7 2 9\n5 2", &[4, 7, 2, 9, 5, 2], "read as a count", &[6, 4, 7, 2, 9, 5, 2]),
        ("3\n[4,5,1]", &[4, 5, 1], "read as a count", &[3, 4, 5, 1]),
        ("4\n30\n25\n10\n35", &[4, 30, 25, 10, 35], "could be a count", &[30, 25, 10, 35]),
        ("5\n1 2 3", &[5, 1, 2, 3], "does not count", &[1, 2, 3]),
        ("2,692\n1,100\n15", &[2692, 1100, 15], "thousands", &[2, 692, 1, 100, 15]),
        ("\"2,692\",15", &[2692, 15], "thousands", &[2, 692, 15]),
        ("1,100", &[1, 100], "separate numbers", &[1100]),
        ("1,000", &[1000], "thousands", &[1, 0]),
        ("2\u{202f}692\n15", &[2692, 15], "thousands", &[2, 692, 15]),
        ("12\n(5)\n7", &[12, -5, 7], "−5", &[12, 5, 7]),
        ("7,00;2,00", &[7, 2], "decimal point", &[7, 0, 2, 0]),
        ("7,-2,\"9,000\",15", &[7, -2, 9000, 15], "thousands", &[7, -2, 9, 0, 15]),
        ("1.000 5", &[1, 5], "decimal point", &[1000, 5]),
        ("1\t7\n2\t9", &[1, 7, 2, 9], "left to right", &[7, 9]),
    ];
    for (text, taken, words, other) in cases {
        let reading = numbers(text, &[]).unwrap_or_else(|fault| panic!("{text}: {fault}"));
        let notice = reading.notices.first().unwrap_or_else(|| panic!("no notice for {text}"));
        assert_eq!(&reading.nums, taken, "{text}");
        assert!(notice.taken.contains(words), "{text}: {}", notice.taken);
        assert_eq!(&numbers(text, &[notice.doubt]).unwrap().nums, other, "{text}");
    }
}

#[test]
fn what_is_passed_over_is_named() {
    assert_eq!(numbers("Coins\n7\n2", &[]).unwrap().skipped, ["“Coins”"]);
    assert_eq!(numbers("a = [1, 2], k = 3", &[]).unwrap().skipped, ["“a =”", "“, k = 3”"]);
    let sheet = numbers("Coins,Note\n7,checked\n2,new", &[]).unwrap();
    assert_eq!(
        (sheet.nums, sheet.notices[0].taken.as_str()),
        (vec![7, 2], "Only the first column of 2 rows of 2 items was read.")
    );
    assert_eq!(numbers("1,,2", &[]).unwrap().skipped, ["empty items"]);
}

#[test]
fn a_bad_row_names_its_cause() {
    let cases: &[(&str, &[&str])] = &[
        ("1, 5, x, 2", &["“x”", "third"]),
        ("x, 1, 2", &["“x”", "first"]),
        ("7\n#N/A\n9", &["#N/A", "second"]),
        ("1.5, 2", &["1.5", "whole numbers"]),
        ("1,5; 2,5", &["1.5", "whole numbers"]),
        ("1, 2, ..., 9", &["...", "dots"]),
        ("Coins\nNaN\n9", &["NaN", "first"]),
        ("Coins\nabout 7\n9", &["about", "first"]),
        ("7,-2,9,000,15", &["“000”", "thousands"]),
        ("1 - 5", &["“-”"]),
        ("1/2 3", &["1/2"]),
        ("[[1,2],[3,4]]", &["one row"]),
        ("[1,2] 3", &["outside the brackets"]),
        ("[1, 2", &["never closed"]),
        ("1, 99999999999999999999", &["99999999999999999999", "1,000,000,000,000"]),
        ("1000000000001", &["limit"]),
        ("1e999999999", &["limit"]),
        ("[]", &["at least one number"]),
        ("nums = []", &["at least one number"]),
        (" ", &["at least one number"]),
    ];
    for (text, cause) in cases {
        assert_refused(numbers(text, &[]), cause);
    }
    assert_refused(numbers(&"1 ".repeat(10_001), &[]), &["10,001", "10,000"]);
    assert_refused(numbers(&"1,".repeat(400_000), &[]), &["10,000"]);
    assert_refused(numbers(&"1".repeat(2_000_000), &[]), &["1 MB"]);
}

#[test]
fn a_judges_largest_test_is_read_whole_even_on_one_line() {
    let column = format!("10000\r\n{}", joined(1..=10_000, "\r\n"));
    assert!(!on_one_line(&column).contains('\n'));
    assert_eq!(numbers(&on_one_line(&column), &[]).unwrap().nums, (1..=10_000).collect::<Vec<_>>());
}

#[test]
fn chances_are_read_exactly() {
    for text in ["0.6", ".6", "0,6", "60%", "60 %", "6 / 10", "⅗", "p = 0.60", "6e-1", "６０％"]
    {
        assert_eq!(read::chance(text).unwrap().to_string(), "3/5", "{text}");
    }
    for (text, p) in
        [("½", "1/2"), ("0", "0"), ("1", "1"), ("100%", "1"), ("0.000000001", "1/1000000000")]
    {
        assert_eq!(read::chance(text).unwrap().to_string(), p);
    }
    assert_refused(read::chance("60"), &["60%?"]);
    assert_refused(read::chance("1/0"), &["zero"]);
    assert_refused(read::chance("-0.1"), &["from 0 to 1"]);
    assert_refused(read::chance("0.1234567891"), &["1,000,000,000"]);
    assert_refused(read::chance("half"), &["“half”"]);
}

#[test]
fn scores_and_wins() {
    for text in ["3-1", "3–1", "3:1", "3, 1", "(3,1)", "3 1", "3 to 1", " 3 - 1 "] {
        assert_eq!(read::score(text, 4), Ok(Cell::new(3, 1)), "{text}");
    }
    assert_refused(read::score("4-4", 4), &["4 wins needed", "ends before"]);
    assert_refused(read::score("5-1", 4), &["4 wins needed", "more wins than"]);
    assert_refused(read::score("-3-1", 4), &["not a score"]);
    assert_eq!(read::wins("1,000"), Ok(1_000));
    for text in ["1001", "0", "2.5", "1,5", "99999999999999999999999"] {
        assert_refused(read::wins(text), &[text, "1 to 1,000"]);
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn no_text_panics_a_reader(text in prop_oneof![any::<String>(), "[-+0-9,.;:=/%eE_'\"#$x\\[\\](){} \t\n\u{a0}−½é…¶]{0,24}", "[0-3,. \n()]{0,14}"]) {
        let check = |outcome: Result<(), String>| outcome.is_ok() || outcome.is_err_and(|message| message.len() > 10);
        for notice in numbers(&text, &[]).map(|reading| reading.notices).unwrap_or_default() {
            prop_assert!(check(numbers(&text, &[notice.doubt]).map(drop)));
        }
        prop_assert!(check(numbers(&text, &[]).map(|reading| assert!(!reading.nums.is_empty()))));
        prop_assert!(check(read::chance(&text).map(|p| assert!(p.wins <= p.games && p.games > 0))));
        prop_assert!(check(read::score(&text, 4).map(drop)) && check(read::wins(&text).map(drop)));
    }

    #[test]
    fn a_row_is_read_back_as_the_app_writes_it(nums in proptest::collection::vec(prop_oneof![-999_i64..999, -1_000_000_000_000_i64..=1_000_000_000_000], 1..8)) {
        let reading = numbers(&joined(&nums, ", "), &[]).unwrap();
        prop_assert_eq!((reading.nums, reading.notices), (nums, vec![]));
    }
}
