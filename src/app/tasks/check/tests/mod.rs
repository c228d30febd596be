mod sweep;

use dp::Cell;
use dp::text::joined;
use proptest::prelude::*;

use super::*;
use crate::judge::Mistake;
use crate::testing::{link_of, open, seeded};
use crate::{session, tasks};

const GAME: &str = "#/game?nums=3,9,1,2";
const EDITS: &str = "#/dp?problem=edit-distance&in.a=cat&in.b=cuts";
const COINS: &str = "#/dp?problem=fewest-coins&in.coins=2,5&in.amount=6";
const RODS: &str = "#/dp?problem=rod-cutting";
const SMALL_BAG: &str = "#/dp?problem=knapsack&in.weights=1,2&in.values=3,4&in.capacity=3";
const SERIES: &str = "#/series?n=2&p=2/3";

fn check(link: &str, text: &str) -> Result<Verdict, String> {
    Verdict::new(&*open(link).problem().unwrap(), text, None)
}

fn summary(verdict: &Verdict) -> String {
    let taken = verdict.taken.iter().map(|it| format!("{} {:?}", it.supposition(), it.notes));
    joined(taken.chain(verdict.offered.iter().map(|it| format!("Or: {}", it.supposition()))), " ")
}

/// The verdict that is given at once.
fn report(link: &str, text: &str) -> Findings {
    let verdict = check(link, text).unwrap_or_else(|message| panic!("{text}: {message}"));
    verdict.taken.clone().unwrap_or_else(|| panic!("{text}: {}", summary(&verdict)))
}

/// The readings between which the student must choose.
fn question(link: &str, text: &str) -> Vec<Findings> {
    let verdict = check(link, text).unwrap_or_else(|message| panic!("{text}: {message}"));
    assert!(verdict.taken.is_none(), "{text}: {}", summary(&verdict));
    verdict.offered
}

fn assert_right(link: &str, texts: &[&str]) {
    for text in texts {
        let report = report(link, text);
        assert!(report.fault.is_none() && report.convention.is_none(), "{text}: {report:?}");
    }
}

/// The cause names `words`.
fn assert_cause(link: &str, text: &str, first: (usize, usize), words: &str) -> report::WrongCells {
    let report = report(link, text);
    let fault = report.fault.clone().unwrap();
    assert_eq!(fault.first, Cell::new(first.0, first.1), "{report:?}");
    assert!(
        fault.cause.as_ref().is_some_and(|cause| cause.diagnosis.contains(words)),
        "{report:?}"
    );
    fault
}

#[test]
fn a_heading_may_have_the_functions_name_or_its_former_one() {
    let bag = "\t0\t1\t2\t3\n0\t0\t0\t0\t0\n1\t0\t3\t3\t3\n2\t0\t3\t4\t7";
    assert_right(SMALL_BAG, &[&format!("best(i, w){bag}"), &format!("K(i, w){bag}")]);
    let row = "i: 0 1 2 3\n@(i): 1 2 1 2";
    let link = "#/dp?problem=lis&in.nums=3,8,1,4";
    assert_right(link, &[&row.replace('@', "rise"), &row.replace('@', "L")]);
}

#[test]
fn bellman_ford_may_stop_before_the_round_that_only_checks() {
    let rows = "0 inf inf inf inf\n0 4 5 inf inf\n0 2 5 6 14\n0 2 5 4 9\n0 2 5 4 7";
    let link = "#/dp?problem=bellman-ford";
    assert_right(link, &[rows]);
    assert!(report(link, &rows.replace('7', "8")).headline.contains("d(4, 4): you have 8"));
}

#[test]
fn a_triangle_is_read_however_it_was_printed() {
    assert_right(
        GAME,
        &[
            "[[3, 6, -5, 7], [0, 9, 8, 8], [0, 0, 1, 1], [0, 0, 0, 2]]",
            "dp = [[3, 6, -5, 7], [None, 9, 8, 8], [None, None, 1, 1], [None, None, None, 2]]\n7",
            "dp[0] = [3, 6, -5, 7]\ndp[1] = [9, 8, 8]\ndp[2] = [1, 1]\ndp[3] = [2]",
            "[[ 3.  6. -5.  7.]\n [nan  9.  8.  8.]\n [ 0.  0.  1.  1.]\n [ 0.  0.  0.  2.]]",
            "array([[3, 6, -5, 7],\n [0, 9, 8, 8],\n [0, 0, 1, 1],\n [0, 0, 0, 2]], dtype=int32)",
            "[[np.int64(3), np.int64(6), np.int64(-5), np.int64(7)], [9, 8, 8], [1, 1], [2]]",
            "   0  1  2  3\n0  3  6 -5  7\n1  0  9  8 8\n2  0  0  1  1\n3  0  0  0  2\n\n[4 rows x 4 columns]",
            "Table:\n3 6 −5 7\n  9  8 8\n     1  1\n        2\nAnswer: 7",
            "3,6,-5,7\r\n,9,8,8\r\n,,1,1\r\n,,,2\r\n",
            "3\t6\t-5\t7\t\n32764\t9\t8\t8\t\n-1293\t77\t1\t1\t\nx\tx\tx\t2\t",
            "0 0 0 0 0 0\n0 3 6 -5 7 0\n0 0 9 8 8 0\n0 0 0 1 1 0\n0 0 0 0 2 0\n0 0 0 0 0 0",
            "| i | 3 | 9 | 1 | 2 |\n|---|---|---|---|---|\n| 0 | 3 | 6 | -5 | 7 |\n| 1 | | 9 | 8 | 8 |\n| 2 | | | 1 | 1 |\n| 3 | | | | 2 |",
            "{{3,6,-5,7,0,0,0,0},{0,9,8,8,0,0,0,0},{0,0,1,1,0,0,0,0},{0,0,0,2,0,0,0,0}}",
            "[[-1, 6, -5, 7], [-1, -1, 8, 8], [-1, -1, -1, 1], [-1, -1, -1, -1]]",
        ],
    );
}

#[test]
fn headings_sentinels_truths_and_roundings_are_read() {
    assert_right(
        EDITS,
        &[
            "    c u t s\n  0 1 2 3 4\nc 1 0 1 2 3\na 2 1 1 2 3\nt 3 2 2 1 2",
            "[[0, 1, 2, 3], [1, 1, 2, 3], [2, 2, 1, 2]]",
            "[3, 2, 2, 1, 2]",
        ],
    );
    assert_right(
        COINS,
        &[
            "[0, inf, 1, inf, 2, 1, 3]",
            "0 2147483647 1 2147483647 2 1 3",
            "0 1e+09 1 1e+09 2 1 3",
            "[0, 7, 1, 7, 2, 1, 3]",
            "0\n-1\n1\n-1\n2\n1\n3",
        ],
    );
    assert_right(
        "#/dp?problem=subset-sum&in.nums=2&in.target=2",
        &["[[true, false, false], [true, false, true]]", "1 0 0\n1 0 1", "T F F\nT F T"],
    );
    assert_right(
        SERIES,
        &[
            "0.74 0.44 0.00\n0.89 0.67 0.00\n1.00 1.00 0.00",
            "0.740741 0.444444 0\n0.888889 0.666667 0\n1 1",
            "[[Fraction(20, 27), Fraction(4, 9), 0], [Fraction(8, 9), Fraction(2, 3), 0], [1, 1, None]]",
            "74.1% 44.4% 0%\n88.9% 66.7% 0%\n100% 100% -",
        ],
    );
    assert!(report(SERIES, "0.7 0.444444 0\n0.888889 0.666667 0\n1 1").fault.is_some());
    assert!(report(COINS, "[0, 4, 1, 4, 2, 1, 3]").fault.is_some());
}

#[test]
fn another_convention_passes_at_once_where_the_shape_allows_no_other() {
    for (link, text, words) in [
        (GAME, "3\n6 9\n-5 8 1\n7 8 1 2", "transposed"),
        (GAME, "3 0 0 0\n6 9 0 0\n-5 8 1 0\n7 8 1 2", "transposed"),
        (EDITS, "0 1 2 3\n1 0 1 2\n2 1 1 2\n3 2 2 1\n4 3 3 2", "transposed"),
        (SERIES, "0 1 1\n0 0.667 0.889\n0 0.444 0.741", "games needed"),
        ("#/series?n=2&p=1/2", "0 1 1\n0 0.5 0.75\n0 0.25 0.5", "games needed"),
    ] {
        let report = report(link, text);
        assert!(report.fault.is_none(), "{report:?}");
        assert!(report.convention.as_ref().is_some_and(|it| it.contains(words)), "{report:?}");
    }
}

#[test]
fn readings_that_disagree_on_the_verdict_are_both_shown() {
    let swapped = "0.352 0.16 0\n0.64 0.4 0\n1 1 0";
    for (link, text, wrong, right) in [
        ("#/series?n=2&p=3/5", swapped, "Swapped p and 1 − p", "B’s chances"),
        ("#/series?n=2&p=1/2", "0.5 0.75 1\n0.25 0.5 1\n0 0 0", "base case", "all 8 cells"),
        (GAME, "[[3, 9, 4, 11], [0, 9, 9, 10], [0, 0, 1, 2], [0, 0, 0, 2]]", "dp[0][1]", "totals"),
        ("#/series?n=2&p=3/5", "0 1 1\n0 0.4 0.64\n0 0.16 0.352", "Swapped p", "B’s chances"),
        ("#/game?nums=2,1,2", "[[2, 1, 1], [2, 1, 1], [2, 1, 1]]", "meant to match", "headings"),
        (RODS, "[1, 4, 8, 11, 12, 16, 0]", "r(0)", "leaves out r(0)"),
        (RODS, "[0, 1, 4, 8, 11, 12, 16, 999]", "r(0)", "999 on line 1"),
        (RODS, "[-1, 1, 4, 8, 11, 12, 16]", "r(0)", "is a memo"),
    ] {
        let [first, second] = &question(link, text)[..] else { panic!("{text}") };
        assert!(first.fault.is_some() && first.supposition().contains(wrong), "{first:?}");
        assert!(second.fault.is_none() && second.supposition().contains(right), "{second:?}");
    }
}

#[test]
fn the_students_choice_survives_a_reload_but_not_an_edit() {
    let taken = |session: &session::Session| {
        session.checked_table().unwrap().outcome.clone().unwrap().taken
    };
    let text = "[[3, 9, 4, 11], [0, 9, 9, 10], [0, 0, 1, 2], [0, 0, 0, 2]]";
    let mut session = open(&format!("{GAME}&view=practice&task=check"));
    act(&mut session, Action::Check(text.into()));
    for reading in question(GAME, text) {
        act(&mut session, Action::Read(reading.number));
        assert_eq!(taken(&open(&link_of(&session))), Some(reading));
    }
    act(&mut session, Action::Check(format!("{text} ").into()));
    assert_eq!(taken(&session), None);
}

#[test]
fn a_number_outside_the_table_is_dropped_only_when_the_student_says_so() {
    for (link, text) in [
        (GAME, "3 6 -5 7 4\n0 9 8 8 0\n0 0 1 1 0\n0 0 0 2 0"),
        (GAME, "3 6 -5 7\n0 9 8 8\n0 0 1 1\n0 0 0 2\n999"),
        (RODS, "[0, 1, 4, 8, 11, 12, 16]\n17"),
        (RODS, "[0, 1, 4, 8, 11, 12, 16] 999"),
        (RODS, "[0, 1, 4, 8, 11, 12, 16, 19, 22]"),
    ] {
        let offered = question(link, text);
        assert!(offered.last().unwrap().premise.contains("outside the table"), "{offered:?}");
    }
}

#[test]
fn the_first_wrong_cell_is_the_true_one_and_is_quoted_as_pasted() {
    for (link, text, words) in [
        (
            "#/dp?problem=fibonacci",
            "[1,1,2,3,5,8,13,21,34]",
            "F(0): you have 1, and it should be 0.",
        ),
        (RODS, "[1,4,8,11,12,16,999]", "r(0): you have 1,"),
        (RODS, "[1,4,8,11,12,17.0]", "r(6): you have 17.0,"),
        ("#/dp?problem=lis", "[0,1,0,1,2,1,3,2]", "L(0): you have 0,"),
        ("#/dp?problem=fewest-coins", "[1,2,3,2,2,3,3]", "C(0): you have 1,"),
        (GAME, "[[nan, 6, -5, 7], [9, 8, 8], [1, 1], [2]]", "dp[0][0]: you have nan,"),
        ("#/game?nums=8,1", "[[0, 8], [0, 0]]", "dp[0][0]: you have 0,"),
        ("#/dp?problem=lcs&in.a=bb&in.b=b", "[[0, 1], [0, 1], [0, 1]]", "L(0, 1): you have 1,"),
        (COINS, "[0, inf, 1, 50, 2, 1, 3]", "C(3): you have 50,"),
        (SMALL_BAG, "[0,3,6,9]", "K(2, 2): you have 6, and it should be 4."),
        (SERIES, "0,7407 0,4444 0\n0,8889 0,6600 0\n1 1 0", "you have 0,6600,"),
    ] {
        let headline = report(link, text).headline;
        assert!(headline.contains(words), "{text}: {headline}");
    }
}

#[test]
fn a_memo_is_right_without_the_cells_that_it_never_reached() {
    assert_right(
        "#/dp?problem=lcs&in.a=ab&in.b=cb",
        &[
            "[[-1, -1, -1], [-1, 0, -1], [-1, -1, 1]]",
            "[[-1, 0, -1], [0, 0, -1], [-1, -1, 1]]",
            "[[0, 0, 0], [0, 0, None], [0, None, 1]]",
        ],
    );
    assert_right(
        "#/dp?problem=fibonacci&in.n=2",
        &[
            "fib(0) = 0\nfib(1) = 1\nfib(2) = 1\nAnswer: 1",
            "F(0) = 0\nF(1) = 1\nF(2) = 1\nAnswer: 1",
        ],
    );
}

#[test]
fn the_table_tells_what_a_comma_means() {
    let decimals = "0,6826 0,4752 0,2160 0,0000\n0,8208 0,6480 0,3600 0,0000\n\
                    0,9360 0,8400 0,6000 0,0000\n1,0000 1,0000 1,0000 0,0000";
    let spaced = [decimals.into(), decimals.replace(' ', ";"), decimals.replace(' ', ", ")];
    assert_right("#/series?n=3&p=0.6", &spaced.each_ref().map(String::as_str));
    assert_right(
        "#/game?nums=3000,9000,1000",
        &[
            "3,000\t6,000\t-5,000\n\t9,000\t8,000\n\t\t1,000\nAnswer: 3",
            "3.000;6.000;-5.000\n0;9.000;8.000\n0;0;1.000",
            "\"3,000\",\"6,000\",\"-5,000\"\n0,\"9,000\",\"8,000\"\n0,0,\"1,000\"",
            "3 000\t6 000\t-5 000\n0\t9 000\t8 000\n0\t0\t1 000",
        ],
    );
    assert_right("#/game?nums=300,900", &["300,600\n0,900", "[300,600;0,900]"]);
    assert_right("#/game?nums=3,9", &["3,000\t6,000\n\t9,000"]);
}

#[test]
fn shared_rows_zero_for_impossible_and_base_cases_are_named() {
    let shared = "[[0,1,1,2],[0,1,1,2],[0,1,1,2]]";
    assert_cause("#/dp?problem=lcs&in.a=ABA&in.b=CA", shared, (1, 0), "Shared rows");
    for text in ["0 0 1 1", "0 0 1 0"] {
        assert_cause(
            "#/dp?problem=fewest-coins&in.coins=2&in.amount=3",
            text,
            (0, 1),
            "0 for impossible",
        );
    }
    assert_cause(GAME, "[[0,9,-6,8],[0,0,9,7],[0,0,0,2],[0,0,0,0]]", (0, 0), "base case");
}

/// The game as a student might code it, with the loops and the options given.
fn students_game(nums: &[i64], rows: &[usize], best: fn(i64, i64, i64, i64) -> i64) -> String {
    let mut dp = vec![vec![0; nums.len()]; nums.len()];
    for i in 0..nums.len() {
        dp[i][i] = nums[i];
    }
    for &i in rows {
        for j in i + 1..nums.len() {
            dp[i][j] = best(nums[i], dp[i + 1][j], nums[j], dp[i][j - 1]);
        }
    }
    format!("{dp:?}")
}

#[test]
fn a_real_bug_is_named_and_explains_the_whole_table() {
    let (link, nums) = ("#/game?nums=4,7,2,9,5", [4, 7, 2, 9, 5]);
    let early = students_game(&nums, &[0, 1, 2, 3], |a, x, b, y| (a - x).max(b - y));
    let fault = assert_cause(link, &early, (0, 2), "Read before it was filled");
    assert!(fault.cause.unwrap().diagnosis.contains("dp[1][2] still held 0"));

    let sign = students_game(&nums, &[3, 2, 1, 0], |a, x, b, y| (a + x).max(b - y));
    assert_cause(link, &sign, (0, 1), "A wrong sign");
    let least = students_game(&nums, &[3, 2, 1, 0], |a, x, b, y| (a - x).min(b - y));
    assert_cause(link, &least, (0, 1), "smallest option");
    let short = students_game(&nums, &[3, 2, 1], |a, x, b, y| (a - x).max(b - y));
    assert_cause(link, &short, (0, 1), "Never filled");

    let knapsack = "#/dp?problem=knapsack&in.weights=1,2&in.values=3,5&in.capacity=3";
    assert_cause(knapsack, "0 0 0 0\n0 3 6 9\n0 3 6 9", (1, 2), "An index off by one");
}

#[test]
fn overflow_is_named() {
    let mut fib = vec![0_i32, 1];
    for i in 2..=50 {
        fib.push(fib[i - 1].wrapping_add(fib[i - 2]));
    }
    assert_cause("#/dp?problem=fibonacci&in.n=50", &format!("{fib:?}"), (0, 47), "32-bit overflow");
    let wrapped = "0 2147483647 1 -2147483648 2 -2147483647 3";
    assert_cause(COINS, wrapped, (0, 3), "32-bit overflow");
}

#[test]
fn what_merely_follows_is_told_from_a_new_mistake() {
    // dp[1][2] is 50 for no reason, and dp[1][3] = max(9 − 19, 20 − 50) follows from it.
    let fault =
        report("#/game?nums=3,9,1,20", "3 6 -5 99\n0 9 50 -10\n0 0 1 19\n0 0 0 20").fault.unwrap();
    assert_eq!((fault.first, fault.cause), (Cell::new(1, 2), None));
    assert_eq!(fault.following, [Cell::new(1, 3)].into());
    assert_eq!(fault.others, [Cell::new(0, 3)].into());
}

#[test]
fn bad_text_is_refused_by_its_place() {
    for (text, words) in [
        (" ", "Paste the table"),
        ("[[3, 6, -5, 7],\n[0, 9, 8", "line 2 is never closed"),
        ("3 6 -5 7\n0 9 8x 8\n0 0 1 1\n0 0 0 2", "“8x” on line 2"),
        ("[[3 6 ... 7]\n [0 9 ... 8]]", "dots on line 1"),
        ("3 6 -5 7\n0 9 8 8", "no row for dp[2][3]"),
        ("3 6 -5\n0 9 8 8\n0 0 1 1\n0 0 0 2", "line 1 has 3 values"),
        ("{(0, 1): 6}", "dictionary"),
        ("3 6 (5) 7\n0 9 8 8\n0 0 1 1\n0 0 0 2", "“(5)” on line 1"),
        ("#DIV/0! 6 -5 7\n0 9 8 8\n0 0 1 1\n0 0 0 2", "“#DIV/0!” on line 1"),
    ] {
        let refusal = check(GAME, text).unwrap_err();
        assert!(refusal.contains(words), "{text}: {refusal}");
    }
}

#[test]
fn a_table_that_stops_short_or_runs_on_is_refused_by_its_size() {
    let refusal = check(RODS, "[0, 1, 4, 8, 11, 12]").unwrap_err();
    assert!(refusal.contains("none for r(6)"), "{refusal}");
    let refusal = check(GAME, "3 6 -5\n0 9 8 8\n0 0 1 1\n0 0 0 2").unwrap_err();
    assert!(!refusal.contains("yours has"), "{refusal}");
    assert!(check(RODS, "16").unwrap_err().contains("1 row of 7"));
    let refusal = check("#/dp?problem=edit-distance&in.a=a&in.b=bc", "0 1 2\n1 1 2x").unwrap_err();
    assert!(refusal.contains("“2x” on line 2"), "{refusal}");
    let refusal = check(RODS, &"1\n".repeat(100_000)).unwrap_err();
    assert!(refusal.contains("100,000 lines, and this table has 7 cells"), "{refusal}");
}

#[test]
fn doubled_tabs_are_spacing_unless_the_table_has_blanks_there() {
    let bag = "#/dp?problem=knapsack&in.weights=2,3,4&in.values=3,4,6&in.capacity=6";
    let right = "0 0 0 0 0 0 0\n0 0 3 3 3 3 3\n0 0 3 4 4 7 7\n0 0 3 4 6 7 9".replace(' ', "\t\t");
    assert_right(bag, &[&right, &right.replace('\n', "\t\t\n\t")]);
    assert!(report(bag, &right.replace('9', "8")).headline.contains("K(3, 6): you have 8"));
    assert_right("#/dp?problem=fewest-coins&in.coins=2&in.amount=4", &["0\t\t1\t\t2"]);
}

#[test]
fn headings_change_neither_the_first_wrong_cell_nor_the_cause() {
    let shared = "  0 1 2 3\n0 0 1 1 2\n1 0 1 1 2\n2 0 1 1 2";
    assert_cause("#/dp?problem=lcs&in.a=BA&in.b=BCA", shared, (0, 1), "Shared rows");
    let grid = "#/dp?problem=min-path&in.grid=1,3,1;1,5,1;4,2,1";
    let headline = report(grid, "0 1 2\n0 | 1 3 1\n1 | 1 6 2\n2 | 4 6 3").headline;
    assert!(headline.contains("C(0, 1): you have 3, and it should be 4"), "{headline}");
}

#[test]
fn zeros_between_filled_cells_are_not_blamed_on_the_loops() {
    // It takes max(0, best + x) for max(x, best + x).
    let link = "#/dp?problem=max-subarray&in.nums=2,1,-5,1,-3,4";
    let fault = report(link, "2 3 0 1 0 4").fault.unwrap();
    assert_eq!(fault.first, Cell::new(0, 2));
    assert_ne!(fault.cause.map(|cause| cause.mistake), Some(Mistake::NEVER_FILLED));
}

#[test]
fn a_printed_answer_is_said_to_be_unchecked() {
    let notes = report(RODS, "0 1 4 8 11 12 16\nAnswer: 12").notes;
    assert!(notes.iter().any(|note| note.starts_with("Not checked: line 2")), "{notes:?}");
}

#[test]
fn a_table_without_its_line_breaks_is_not_blamed_on_the_input() {
    let flat = "0 1 2 3 4 1 0 1 2 3 2 1 1 2 3 3 2 2 1 2";
    let refusal = check(EDITS, &flat.replace(' ', "\n")).unwrap_err();
    assert!(refusal.ends_with("Print one line for each row."), "{refusal}");
}

fn act(session: &mut session::Session, action: Action) {
    session.reduce(session::Action::Task(tasks::Action::Check(action)));
}

#[test]
fn a_paste_too_long_for_the_link_comes_back_only_as_itself() {
    let long: Rc<str> = format!("3 6 -5 7\n9 8 8\n1 1\n2{}", " ".repeat(60_000)).into();
    let mut session = open("#/game?nums=3,9,1,2&view=practice&task=check");
    act(&mut session, Action::Check(long.clone()));
    assert!(link_of(&session).len() < 100);

    let mut session = open(&link_of(&session));
    act(&mut session, Action::Restore("another".into()));
    assert!(session.checked_table().is_none());
    act(&mut session, Action::Restore(long));
    assert_eq!(
        session.checked_table().unwrap().outcome.as_ref().unwrap().headline(),
        "All 10 cells are right."
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_text_panics(text in r#"(([-0-9]{1,3}|[\[\](),;:\t\n'"é/.%]|e[0-9]{1,6}|inf|9{20}) ?){0,40}"#) {
        for link in [GAME, SERIES] {
            let _ = check(link, &text);
        }
    }
}
