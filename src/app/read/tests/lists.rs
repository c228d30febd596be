use dp::text::joined;

use super::{LIMITS, assert_refused, list, press};
use crate::read::{Choices, ListLimits, numbers, on_one_line, plain_numbers};

const PLAIN: &[(&str, &[i64])] = &[
    ("1 5 2", &[1, 5, 2]),
    ("2, 5, 7", &[2, 5, 7]),
    ("5 100", &[5, 100]),
    ("1,5,233,7", &[1, 5, 233, 7]),
    ("100,200,300", &[100, 200, 300]),
    ("1,-4; 23", &[1, -4, 23]),
    ("1; 5; 2", &[1, 5, 2]),
    ("1, 5, ", &[1, 5]),
    ("3, 9 and 1.", &[3, 9, 1]),
    ("| 1 | 5 | 2 |", &[1, 5, 2]),
    ("−5, +4, 9", &[-5, 4, 9]),
    ("⟨3, − 9, 1⟩", &[3, -9, 1]),
    ("１，５，２", &[1, 5, 2]),
    ("३ ९ १", &[3, 9, 1]),
    ("1\u{a0}5\u{a0}2", &[1, 5, 2]),
    ("3.0, 4.0", &[3, 4]),
    ("1e3 1.5E+03 -1000000000000", &[1000, 1500, -1_000_000_000_000]),
    ("7 €\n9 €", &[7, 9]),
    ("* 3\n* -9", &[3, -9]),
    ("<1, 5, 2>", &[1, 5, 2]),
    ("\\{1, 5, 2\\}", &[1, 5, 2]),
    // Statements
    ("Input: nums = [1,5,233,7]", &[1, 5, 233, 7]),
    ("Example 1:\nInput: nums = [1,5,2]\nOutput: false", &[1, 5, 2]),
    ("Input: nums = [2,6,3]\nOutput: false\nExplanation: first 2 (or 3), then 6.", &[2, 6, 3]),
    ("Input: a = [2,6,3]\nOutput: [6,3]", &[2, 6, 3]),
    ("nums = 1 5 2", &[1, 5, 2]),
    ("Example 1: 3 4 5", &[3, 4, 5]),
    ("N = 4 A[] = {5,3,7,10}", &[5, 3, 7, 10]),
    // Code
    ("{8, 15, 3, 7}", &[8, 15, 3, 7]),
    ("(10, 80, 90, 30)", &[10, 80, 90, 30]),
    ("(10,80)", &[10, 80]),
    ("[1,100]", &[1, 100]),
    ("int arr1[] = { 8, 15, 3, 7 };", &[8, 15, 3, 7]),
    ("long a[3] = {5LL, -6LL, 7LL}; // 3 coins", &[5, -6, 7]),
    ("int[] a = new int[]{1, /* 4, */ 5, 2};", &[1, 5, 2]),
    ("vector<int> a{1, 5, 2};", &[1, 5, 2]),
    ("[]int{\n  1, 5, 2,\n}", &[1, 5, 2]),
    ("[3]int{1, 5, 2}", &[1, 5, 2]),
    ("let v: Vec<i64> = vec![1_000, 5];", &[1000, 5]),
    ("let v: [i32; 3] = [1, 5, 2];", &[1, 5, 2]),
    ("Arrays.asList(1, 5, 2)", &[1, 5, 2]),
    ("np.array([1, 5, 2], dtype=np.int64)", &[1, 5, 2]),
    ("nums = [1, 5, 2]\nprint(solve(nums, 0))", &[1, 5, 2]),
    ("x <- c(1, 5, 2) # coins", &[1, 5, 2]),
    ("```python\n[1, 5]\n```", &[1, 5]),
    ("[[1, 5, 2]]", &[1, 5, 2]),
    ("[7]", &[7]),
    ("[\"1\",\"5\",\"2\"]", &[1, 5, 2]),
    ("['1', '5']", &[1, 5]),
    ("{\"a\": 3, \"b\": 9}", &[3, 9]),
    ("nums[0] = 3\nnums[1] = 9\nnums[2] = 1", &[3, 9, 1]),
    // Consoles
    ("Out[3]: [3, -9, 1, 12]", &[3, -9, 1, 12]),
    ("[1]  3 -9  1 12", &[3, -9, 1, 12]),
    ("> x\n[1]  3 -9  1\n[4] 12", &[3, -9, 1, 12]),
    ("(4) [3, -9, 1, 12]", &[3, -9, 1, 12]),
    ("[np.int64(3), np.int64(-9)]", &[3, -9]),
    ("[ 3. -9.\n  1. 12.]", &[3, -9, 1, 12]),
    // Sheets
    ("7\t2\t9\r\n", &[7, 2, 9]),
    ("Coins\t7\t2\t9", &[7, 2, 9]),
    ("Coins\r\n7\r\n\r\n2\r\n9\r\n", &[7, 2, 9]),
    ("\u{feff}Round 1\nValue (€)\n$7\n-$2\n9€", &[7, -2, 9]),
    ("Report\n\"\"\nCoins\n7\n2", &[7, 2]),
    ("Coins\n7\n2\n\nSource: the 2020 survey", &[7, 2]),
    ("Alice\t3\nBob\t9\nCara\t1", &[3, 9, 1]),
    ("New York 3\nOslo 9", &[3, 9]),
    ("Room 101\t3\nHall\t9", &[3, 9]),
    ("name,value\nAlice,3\nBob,9", &[3, 9]),
    ("Coins,Note\n7,checked\n2,", &[7, 2]),
    ("| a | b | c |\n|---|---|---|\n| 3 | 9 | 1 |", &[3, 9, 1]),
    ("| name | coins |\n|:--|--:|\n| Al | 9 |\n| Bo | 1 |", &[9, 1]),
    ("Mon: 3\nTue: 9\nWed: 1", &[3, 9, 1]),
    ("a=3, b=9, c=1", &[3, 9, 1]),
];

/// A text and its reading, words of its notice, then a button and the reading that it gives.
type Doubtful = (&'static str, &'static [i64], &'static str, &'static str, &'static [i64]);

const KEEP: &str = "Keep it as a number";
const COUNT: &str = "Read it as a count";
const APART: &str = "Read as separate numbers";
const THOUSANDS: &str = "Read as thousands";
const FIRST_COLUMN: &str = "Read the first column";
const SECOND_CASE: &str = "Read test case 2";

#[rustfmt::skip]
const DOUBTFUL: &[Doubtful] = &[
    // Counts and test cases
    ("4\n4 5 1 3", &[4, 5, 1, 3], "read as a count", KEEP, &[4, 4, 5, 1, 3]),
    ("6\n4 7 2 9\n5 2", &[4, 7, 2, 9, 5, 2], "read as a count", KEEP, &[6, 4, 7, 2, 9, 5, 2]),
    ("3\n[4,5,1]", &[4, 5, 1], "read as a count", KEEP, &[3, 4, 5, 1]),
    ("3\n100 200 300", &[100, 200, 300], "read as a count", KEEP, &[3, 100, 200, 300]),
    ("3 10\n4 5 1", &[4, 5, 1], "a count", "Read every number", &[3, 10, 4, 5, 1]),
    ("4\n30\n25\n10\n35", &[4, 30, 25, 10, 35], "could be a count", COUNT, &[30, 25, 10, 35]),
    ("5\n1 2 3", &[5, 1, 2, 3], "does not count", COUNT, &[1, 2, 3]),
    ("Sample Input 1\nCopy\n4\n12 70 95 20\nSample Output 1\nCopy\n17",
        &[12, 70, 95, 20], "output was left out", KEEP, &[4, 12, 70, 95, 20]),
    ("SAMPLE INPUT (file row1.in)\n\n5\n4 8 2\n5 3",
        &[4, 8, 2, 5, 3], "a count", KEEP, &[5, 4, 8, 2, 5, 3]),
    ("SAMPLE INPUT:\n\n4\n31\n24\n11\n36",
        &[31, 24, 11, 36], "a count", KEEP, &[4, 31, 24, 11, 36]),
    ("2\n4\n8 6 20 7\n3\n21 40 5", &[8, 6, 20, 7], "of 2 test cases", SECOND_CASE, &[21, 40, 5]),
    ("4 3 1 11 5\n3 1 2 3\n0", &[3, 1, 11, 5], "of 2 test cases", SECOND_CASE, &[1, 2, 3]),
    ("2\n3 9\n8 6 20\n2 9\n21 40", &[8, 6, 20], "of 2 test cases", SECOND_CASE, &[21, 40]),
    ("1\n3\n8 6 20", &[8, 6, 20], "one test case", KEEP, &[1, 3, 8, 6, 20]),
    ("Input: a = [1,5]\nOutput: 4\nInput: a = [7,2]\nOutput: 5",
        &[1, 5], "of 2 sample inputs", "Read sample 2", &[7, 2]),
    ("w = [1, 2], v = [3, 4]", &[1, 2], "of 2 lists", "Read “[3, 4]”", &[3, 4]),
    // Digits that may belong together
    ("2,692\n1,100\n15", &[2692, 1100, 15], "thousands", APART, &[2, 692, 1, 100, 15]),
    ("\"2,692\",15", &[2692, 15], "thousands", APART, &[2, 692, 15]),
    ("7,-2,\"9,000\",15", &[7, -2, 9000, 15], "thousands", APART, &[7, -2, 9, 0, 15]),
    ("1,25,500\n35\n4,500", &[125_500, 35, 4500], "thousands", APART, &[1, 25, 500, 35, 4, 500]),
    ("1,100", &[1, 100], "separate numbers", THOUSANDS, &[1100]),
    ("1,234,567", &[1, 234, 567], "separate numbers", THOUSANDS, &[1_234_567]),
    ("1,000", &[1000], "thousands", APART, &[1, 0]),
    ("2\u{202f}692\n15", &[2692, 15], "thousands", APART, &[2, 692, 15]),
    ("1 200; 35; 4 500", &[1200, 35, 4500], "thousands", APART, &[1, 200, 35, 4, 500]),
    ("1 200\n35", &[1200, 35], "thousands", APART, &[1, 200, 35]),
    ("7,00;2,00", &[7, 2], "decimal point", APART, &[7, 0, 2, 0]),
    ("1.000 5", &[1, 5], "decimal point", THOUSANDS, &[1000, 5]),
    ("7; -2; 9.000", &[7, -2, 9000], "thousands", "Read as decimals", &[7, -2, 9]),
    ("5 100 200\n7", &[5, 100, 200, 7], "separate", THOUSANDS, &[5_100_200, 7]),
    // Signs
    ("12\n(5)\n7", &[12, -5, 7], "−5", "Read as positive", &[12, 5, 7]),
    ("- 3\n- 9", &[3, 9], "bullet", "Read as negative", &[-3, -9]),
    // Tables
    ("1 2 3\n7 8 9", &[1, 2, 3, 7, 8, 9], "left to right", "Read the second row", &[7, 8, 9]),
    ("1\t7\n2\t9", &[1, 7, 2, 9], "left to right", "Read the second column", &[7, 9]),
    ("id,value\n1,300\n2,900\n3,100", &[300, 900, 100], "“value”", "Read the column “id”", &[1, 2, 3]),
    (",value\n0,3\n1,-9\n2,1", &[3, -9, 1], "“value”", FIRST_COLUMN, &[0, 1, 2]),
    ("0     3\n1    -9\n2     1\ndtype: int64", &[3, -9, 1], "second column", FIRST_COLUMN, &[0, 1, 2]),
    ("   a  b\n0  3  7\n1  9  2", &[7, 2], "“b”", "Read the column “a”", &[3, 9]),
    ("1. 30\n2. 9\n3. 4", &[30, 9, 4], "second column", FIRST_COLUMN, &[1, 2, 3]),
    ("1) 30\n2) 9\n3) 4", &[30, 9, 4], "second column", FIRST_COLUMN, &[1, 2, 3]),
    ("i\t0\t1\t2\t3\nnums\t3\t-9\t1\t12", &[3, -9, 1, 12], "“nums”", "Read the row “i”", &[0, 1, 2, 3]),
    ("w: 4 2 3\nv: 7 9 8", &[4, 2, 3], "“w:”", "Read the row “v:”", &[7, 9, 8]),
    ("Al\t3\nBo\t9\nTotal\t12", &[3, 9], "a total", "Keep the total", &[3, 9, 12]),
];

const REFUSED: &[(&str, &[&str])] = &[
    ("1, 5, x, 2", &["“x”", "third"]),
    ("x, 1, 2", &["“x”", "first"]),
    ("7\n#N/A\n9", &["#N/A", "second"]),
    ("Alice\t3\nBob\tx\nCara\t1", &["“x”", "second"]),
    ("Alice 3\nBob\nCara 1", &["“Bob”", "second"]),
    ("name,value\nAl,about 3\nBo,9", &["“about 3”", "first"]),
    ("1 2\n3 x", &["“x”", "fourth"]),
    ("1.5, 2", &["“1.5”", "whole numbers"]),
    ("1,5; 2,5", &["“1,5”", "whole numbers"]),
    ("[1.250, 3.125]", &["“1.250”", "whole numbers"]),
    ("１．５", &["“１．５”"]),
    ("1, 2, ..., 9", &["...", "dots"]),
    ("Coins\nNaN\n9", &["NaN", "first"]),
    ("Coins\nabout 7\n9", &["about", "first"]),
    ("7,-2,9,000,15", &["“000”", "thousands"]),
    ("1 - 5", &["“-”"]),
    ("1/2 3", &["1/2"]),
    ("12:30", &["12:30"]),
    ("[[1,2],[3,4]]", &["one row"]),
    ("[1,2] 3", &["outside the brackets"]),
    ("[1, 2", &["never closed"]),
    ("[1] * 6", &["“[1] * 6”", "code"]),
    ("[1, 2] + [3]", &["code"]),
    ("list(range(1, 6))", &["range(1, 6)", "code"]),
    ("[2 * x for x in [1, 2]]", &["code"]),
    ("vec![7; 4]", &["code"]),
    ("vector<int> nums(4, 7);", &["code"]),
    ("new int[20]", &["declares a size"]),
    ("1, 99999999999999999999", &["99999999999999999999", "1,000,000,000,000"]),
    ("1000000000001", &["limit"]),
    ("1e999999999", &["limit"]),
    ("[]", &["at least one number"]),
    ("nums = []", &["at least one number"]),
    (" ", &["at least one number"]),
];

#[test]
fn text_with_one_reading_needs_no_notice() {
    let is_wrong = |(text, nums): &&(&str, &[i64])| {
        !list(text).is_ok_and(|reading| reading.value == *nums && reading.notices.is_empty())
    };
    let wrong: Vec<_> = PLAIN.iter().filter(is_wrong).map(|(text, _)| (text, list(text))).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn doubtful_text_says_how_it_was_read_and_offers_the_other_way() {
    let is_wrong = |(text, taken, words, label, other): &&Doubtful| {
        let Ok(reading) = list(text) else { return true };
        let pressed =
            press(&reading, label).map(|choices| numbers(text, LIMITS, &choices).unwrap());
        reading.value != *taken
            || !reading.notices.iter().any(|notice| notice.taken.contains(words))
            || pressed.is_none_or(|pressed| pressed.value != *other)
    };
    let wrong: Vec<_> = DOUBTFUL.iter().filter(is_wrong).map(|it| (it.0, list(it.0))).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn a_doubt_is_named_even_where_the_other_reading_is_not_whole() {
    let cases: [(&str, &[i64], &str); 6] = [
        ("1 000 35", &[1, 0, 35], "thousands"),
        ("1,5\n2\n3,25", &[1, 5, 2, 3, 25], "decimal comma"),
        ("2,50 3,75 4", &[2, 50, 3, 75, 4], "decimal comma"),
        ("1.200\n35", &[1200, 35], "thousands"),
        ("1.000.000 5", &[1_000_000, 5], "thousands"),
        ("coins(4, 7)", &[4, 7], "arguments"),
    ];
    for (text, nums, words) in cases {
        let reading = list(text).unwrap();
        assert_eq!(reading.value, nums);
        assert!(reading.notices[0].taken.contains(words), "{reading:?}");
        assert_eq!(reading.notices[0].offers, []);
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let is_wrong = |(text, cause): &&(&str, &[&str])| {
        !list(text).is_err_and(|refusal| cause.iter().all(|it| refusal.to_string().contains(it)))
    };
    let wrong: Vec<_> = REFUSED.iter().filter(is_wrong).map(|it| (it.0, list(it.0))).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
    assert_refused(list(&"1 ".repeat(10_001)), &["10,001", "10,000"]);
    assert_refused(list(&"1,".repeat(400_000)), &["400,000", "10,000"]);
    assert_refused(list(&"1".repeat(2_000_000)), &["1 MB"]);
}

#[test]
fn a_refusal_quotes_the_text_as_typed() {
    let text = "１，\r\n５，ｘ，２";
    assert!(list(text).unwrap_err().starts_with("“ｘ”"));
}

#[test]
fn what_is_passed_over_is_named() {
    let remark = |text| list(text).unwrap().remark().unwrap_or_default();
    assert_eq!(remark("[1, 5, 2]"), "");
    assert_eq!(remark("Coins\n7\n2"), "Skipped “Coins”.");
    assert_eq!(remark("a = [1, 2], k = 3"), "Skipped “a =” and “k = 3”.");
    assert_eq!(remark("1 2 # 3"), "Skipped “# 3”.");
    assert_eq!(remark("1,,2"), "Skipped empty items.");
    assert_eq!(remark("a 1\nb 2\nc 3\nd 4\ne 5\nf 6"), "Skipped “a”, “b”, “c”, “d” and 2 more.");
}

#[test]
fn a_choice_outlives_edits_and_never_blocks_one() {
    let choices = press(&list("3\n4 5 1").unwrap(), KEEP).unwrap();
    let read = |text, choices: &Choices| numbers(text, LIMITS, choices).unwrap().value;
    assert_eq!(read("3\n4 5 12", &choices), [3, 4, 5, 12]);
    assert_eq!(read("7, 8", &choices), [7, 8]);
    let choices = press(&list("id,v\n1,30\n2,90").unwrap(), "Read the column “id”").unwrap();
    assert_eq!(read("id,v\n1,30\nx,90", &choices), [30, 90]);
}

#[test]
fn each_of_many_test_cases_can_be_reached() {
    let cases = (1..=40).map(|case| format!("2\n{case} 0"));
    let text = format!("40\n{}", joined(cases, "\n"));
    let mut reading = list(&text).unwrap();
    for case in 2..=40 {
        let choices = press(&reading, &format!("Read test case {case}")).unwrap();
        reading = numbers(&text, LIMITS, &choices).unwrap();
        assert_eq!(reading.value, [case, 0]);
    }
}

#[test]
fn a_count_above_a_long_column_is_a_count_even_on_one_line() {
    for length in [30, 10_000] {
        let column = format!("{length}\r\n{}", joined(1..=length, "\r\n"));
        let reading = list(&on_one_line(&column)).unwrap();
        assert_eq!(reading.value, (1..=length).collect::<Vec<_>>());
        assert!(reading.notices[0].taken.contains("a count"));
    }
}

#[test]
fn the_limits_are_the_callers() {
    let limits = ListLimits { may_be_empty: true, most: 2, magnitude: 99 };
    let read = |text| numbers(text, limits, &Choices::default());
    assert_eq!(read("[]").unwrap().value, [0; 0]);
    assert_refused(read("1 2 3"), &["3 numbers", "limit is 2"]);
    assert_refused(read("-100"), &["±99"]);
}

#[test]
fn in_a_link_every_comma_parts_two_numbers() {
    let cases: [(&str, &[i64]); 4] = [
        ("1,200,000", &[1, 200, 0]),
        ("[3, -9; 1]", &[3, -9, 1]),
        ("−5,1e3,3.0,1.000", &[-5, 1000, 3, 1]),
        ("\"1\",\"2\"", &[1, 2]),
    ];
    for (text, nums) in cases {
        assert_eq!(plain_numbers(text, LIMITS).unwrap(), nums);
    }
    assert_refused(plain_numbers("1,x", LIMITS), &["“x”", "second"]);
    assert_refused(plain_numbers("1.200", LIMITS), &["not whole"]);
}
