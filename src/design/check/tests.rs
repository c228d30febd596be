use proptest::prelude::*;

use super::*;
use crate::design;
use crate::dp::Cell;
use crate::problems::program::library;
use crate::session;
use crate::testing::{link_of, open, seeded};
use crate::text::joined;

const GAME: &str = "#/game?nums=3,9,1,2";
const EDITS: &str = "#/dp?problem=edit-distance&in.a=cat&in.b=cuts";
const COINS: &str = "#/dp?problem=fewest-coins&in.coins=2,5&in.amount=6";
const SERIES: &str = "#/series?n=2&p=2/3";

fn check(link: &str, text: &str) -> Result<Report, String> {
    Report::new(&*open(link).problem().unwrap(), text)
}

fn report(link: &str, text: &str) -> Report {
    check(link, text).unwrap_or_else(|message| panic!("{text}: {message}"))
}

fn assert_right(link: &str, texts: &[&str]) {
    for text in texts {
        let report = report(link, text);
        assert!(report.fault.is_none() && report.convention.is_none(), "{text}: {report:?}");
    }
}

/// The first cause names `words`.
fn assert_cause(link: &str, text: &str, first: (usize, usize), words: &str) -> report::Fault {
    let report = report(link, text);
    let fault = report.fault.clone().unwrap();
    assert_eq!(fault.first, Cell::new(first.0, first.1), "{report:?}");
    assert!(fault.causes.first().is_some_and(|cause| cause.contains(words)), "{report:?}");
    fault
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
fn another_convention_is_right_and_is_named() {
    for (link, text, words) in [
        (GAME, "3\n6 9\n-5 8 1\n7 8 1 2", "transposed"),
        (GAME, "[[3, 9, 4, 11], [0, 9, 9, 10], [0, 0, 1, 2], [0, 0, 0, 2]]", "totals"),
        (SERIES, "0 1 1\n0 0.667 0.889\n0 0.444 0.741", "games needed"),
        ("#/series?n=2&p=1/2", "0 1 1\n0 0.5 0.75\n0 0.25 0.5", "games needed"),
        ("#/series?n=2&p=1/2", "0.5 0.75 1\n0.25 0.5 1\n0 0 0", "transposed"),
        ("#/series?n=2&p=1/2", "0.5 0.75 1\n0.25 0.5 1\n0 0 0", "B’s chances"),
    ] {
        let report = report(link, text);
        assert!(report.fault.is_none(), "{report:?}");
        assert!(report.convention.as_ref().is_some_and(|it| it.contains(words)), "{report:?}");
    }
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
    assert!(fault.causes[0].contains("dp[1][2] still held 0") && fault.causes[0].contains("whole"));

    let sign = students_game(&nums, &[3, 2, 1, 0], |a, x, b, y| (a + x).max(b - y));
    assert_cause(link, &sign, (0, 1), "A sign");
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
    assert_eq!((fault.first, fault.causes.len()), (Cell::new(1, 2), 0));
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
    ] {
        let refusal = check(GAME, text).unwrap_err();
        assert!(refusal.contains(words), "{text}: {refusal}");
    }
}

/// Nested lists as Python would print them, with −7 in the unused places.
fn printed(problem: &dyn Problem, changed: Option<Cell>) -> String {
    let cells = problem.schedule().cells();
    let range = |axis: usize| {
        let indices = || cells.iter().map(|cell| problem.indices(*cell)[axis]);
        indices().min().unwrap().min(0)..=indices().max().unwrap()
    };
    let entry = |indices| match cells.iter().find(|cell| problem.indices(**cell) == indices) {
        Some(cell) if Some(*cell) == changed => "-123".into(),
        Some(cell) => problem.value(*cell).machine(),
        None => "-7".into(),
    };
    let list =
        |axis, item: &dyn Fn(i64) -> String| format!("[{}]", joined(range(axis).map(item), ", "));
    match problem.parameters().len() {
        1 => list(0, &|i| entry([i, 0, 0])),
        2 => list(0, &|i| list(1, &|j| entry([i, j, 0]))),
        _ => list(2, &|k| list(0, &|i| list(1, &|j| entry([i, j, k])))),
    }
}

#[test]
fn every_problem_passes_its_own_table_and_finds_one_changed_cell() {
    let library = library::ALL.map(|entry| format!("#/dp?problem={}", entry.id));
    let built_in = ["#/game", "#/series", "#/series?axes=needed"].map(String::from);
    for link in library.iter().chain(&built_in) {
        let problem = open(link).problem().unwrap();
        assert_right(link, &[&printed(&*problem, None)]);
        let cell = problem.schedule().cell_at(problem.schedule().cell_count() * 2 / 3);
        let text = printed(&*problem, Some(cell));
        let fault = report(link, &text).fault.unwrap();
        assert_eq!((fault.first, fault.others.len() + fault.following.len()), (cell, 0), "{link}");

        // The recurrence, worked from right values, gives right values.
        let (key, rows) =
            (key::Key::new(&*problem), rows::read(&printed(&*problem, None)).unwrap());
        let (alignment, _) = alignment::best(&*problem, &key, &rows);
        let comparison = comparison::Comparison::new(&*problem, &key, &rows, &alignment).unwrap();
        let reworker = rework::Reworker::new(&*problem, &comparison, None).unwrap();
        assert!(
            comparison.pairs.iter().all(|it| reworker.explains(&reworker.right_method, it)),
            "{link}"
        );
    }
}

#[test]
fn a_paste_too_long_for_the_link_comes_back_only_as_itself() {
    let act = |session: &mut session::Session, action| {
        session.reduce(session::Action::Design(design::Action::Check(action)));
    };
    let long: Rc<str> = format!("3 6 -5 7\n9 8 8\n1 1\n2{}", " ".repeat(60_000)).into();
    let mut session = open("#/game?nums=3,9,1,2&view=practice&task=check");
    act(&mut session, Action::Check(long.clone()));
    assert!(link_of(&session).len() < 100);

    let mut session = open(&link_of(&session));
    act(&mut session, Action::Restore("another".into()));
    assert!(session.checked_table().is_none());
    act(&mut session, Action::Restore(long));
    assert_eq!(session.checked_table().unwrap().outcome.as_ref().unwrap().fault, None);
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
