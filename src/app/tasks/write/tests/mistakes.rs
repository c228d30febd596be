//! What is said of wrong code, of code that cannot run, and of a teacher's own program.

use runner::python::Repr;

use super::super::{Level, Report, Ruling};
use super::styles::indented;
use super::{assert_right, check, check_at, problem, reference, teachers};
use crate::judge::Mistake;

const LEFT: &str = "nums[i] - dp(i + 1, j)";
const RIGHT: &str = "nums[j] - dp(i, j - 1)";

fn game(base: &str, result: &str) -> String {
    format!("def dp(i, j):\n    if i == j:\n        return {base}\n    return {result}\n")
}

fn marked(report: &Report) -> &str {
    report.marked.unwrap().text(&report.code)
}

#[test]
fn a_wrong_sign_fails_on_two_numbers_and_asks_who_gets_the_rest() {
    let code = game("nums[i]", "max(nums[i] + dp(i + 1, j), nums[j] + dp(i, j - 1))");
    let report = check("game", &code);
    assert_eq!(report.counterexample_json().unwrap(), r#"{"nums":[1,2]}"#);
    assert_eq!(report.mistake, Some(Mistake::WRONG_SIGN));
    assert!(marked(&report).starts_with("return max("));
    assert!(report.question.as_ref().unwrap().plain().ends_with("Who gets that 2?"));
    let tables = report.tables().unwrap();
    let (own, right) = (&tables.own[0][1], &tables.right.unwrap()[0][1]);
    assert!(own.mark == dp::scene::Mark::Current && own.is_wrong);
    assert_eq!((own.label(), right.label()), ("3", "1"));
    assert_eq!(report.steps(), 3);
    assert_eq!(report.step(0).unwrap().marked.unwrap().text(&code), "return nums[i]");
}

#[test]
fn mistakes_get_their_names() {
    let both = format!("max({LEFT}, {RIGHT})");
    let cases = [
        ("game", game("0", &both), Mistake::WRONG_BASE),
        ("game", format!("def dp(i, j):\n    return {both}"), Mistake::MISSING_BASE),
        ("game", game("nums[i]", "max(nums[i] - dp(i, j), nums[j])"), Mistake::CYCLE),
        ("game", game("nums[i + 1]", &both), Mistake::OUT_OF_RANGE),
        ("game", game("nums[i]", &format!("{LEFT} if nums[i] >= nums[j] else {RIGHT}")), Mistake::GREEDY),
        ("game", game("nums[i]", LEFT), Mistake::FORGOTTEN_OPTION),
        ("game", game("nums[i]", &format!("min({LEFT}, {RIGHT})")), Mistake::OPPOSITE_CHOICE),
        ("game", game("nums[i]", "sum(nums[i:j + 1]) - min(dp(i + 1, j), dp(i, j - 1))"), Mistake::TOTAL_FOR_LEAD),
        ("game", "def dp(i, j):\n    pass".into(), Mistake::NO_VALUE),
        ("game", "def dp(i, j):\n    while True:\n        pass".into(), Mistake::ENDLESS),
        ("game", "def dp(i, j):\n    x = [0]\n    while True:\n        x = x + x".into(), Mistake::ENDLESS),
        ("game", game("nums[i]", "dp(i + 1, j) + 7"), Mistake::WRONG_VALUE),
        ("game", game("numz[i]", &both), Mistake::ERROR),
        ("game", format!("def dp(i, j):\n    if i > j: return 1\n    return {both}"), Mistake::WRONG_BASE),
        (
            "game",
            format!("def dp(i, j):\n    if i > j: return 0\n    return {}", both.replace("] -", "] +")),
            Mistake::WRONG_SIGN,
        ),
        ("game", game("nums[i]", "max(-dp(i + 1, j), -dp(i, j - 1))"), Mistake::WRONG_VALUE),
        (
            "lis",
            "def rise(i):\n    return 1 + max([0] + [rise(j) for j in range(i) if nums[j] <= nums[i]])".into(),
            Mistake::WRONG_CONDITION,
        ),
        ("fibonacci", "def fib(i):\n    return fib(i - 1) + fib(i - 2)".into(), Mistake::MISSING_BASE),
        (
            "series",
            "def P(i, j):\n    if i == n: return 0\n    if j == n: return 1\n    return p * P(i + 1, j) + (1 - p) * P(i, j + 1)".into(),
            Mistake::WRONG_BASE,
        ),
        (
            "fewest-coins",
            "def fewest(x):\n    if x == 0: return 0\n    fit = [c for c in coins if c <= x]\n    return 1 + fewest(x - max(fit)) if fit else inf".into(),
            Mistake::GREEDY,
        ),
        (
            "edit-distance",
            "def edits(i, j):\n    if i * j == 0: return i + j\n    return min(edits(i - 1, j) + 1, edits(i - 1, j - 1) + (a[i - 1] != b[j - 1]))".into(),
            Mistake::FORGOTTEN_OPTION,
        ),
        (
            "house-robber",
            "def loot(i):\n    if i < 0: return 0\n    return max(loot(i - 1), nums[i - 1] + loot(i - 2))".into(),
            Mistake::WRAPS,
        ),
    ];
    let mut faults = Vec::new();
    for (id, code, mistake) in cases {
        let report = check(id, &code);
        if (report.ruling, report.mistake) != (Ruling::Failed, Some(mistake)) {
            faults.push(format!("{mistake:?}, not {:?}: {}", report.mistake, report.spoken()));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_slower_recurrence_passes_and_is_told_so() {
    let code =
        "def loot(i):\n    return max([0] + [nums[k] + loot(max(k - 1, 0)) for k in range(i)])";
    let report = check("house-robber", code);
    assert_eq!((report.ruling, report.mistake), (Ruling::Passed, Some(Mistake::SLOW)));
    assert_eq!(report.headline, "It passed 2,000 inputs");
}

#[test]
fn a_failure_that_needs_a_large_input_is_made_as_small_as_it_can_be() {
    let result = format!("max({LEFT}, {RIGHT}) + (nums[i] > 20 and j - i > 5)");
    let report = check("game", &game("nums[i]", &result));
    let json: serde_json::Value = report.counterexample_json().unwrap().parse().unwrap();
    let nums = json["nums"].as_array().unwrap();
    assert_eq!((nums.len(), nums[0].as_i64()), (7, Some(21)));
    assert!(nums[1..].iter().all(|number| matches!(number.as_i64(), Some(0 | 1))));
}

#[test]
fn code_that_cannot_run_is_refused_at_its_own_line() {
    for (code, line, words) in [
        ("def dp(i, j):\n    ", 1, "no body"),
        ("", 1, "no function called `dp`"),
        ("def dp(i):\n    return 0", 1, "what to pass"),
        ("\ndef dp(i, j, memo):\n    return 0", 2, "what to pass"),
        ("def dp(i, j):\n    if i = j:\n        return 0", 2, ""),
        ("def dp(i, j):\n    # é\n    return max(1,", 3, ""),
    ] {
        let report = check("game", code);
        let error = report.error.expect(code);
        assert_eq!((report.ruling, error.line), (Ruling::NotRun, line), "{code}: {error}");
        assert!(error.message.contains(words), "{error}");
    }
}

#[test]
fn code_that_stops_anywhere_gets_a_verdict() {
    let (game, whole) = (problem("game"), game("nums[i]  # é", "min(nums[i] - dp(i + 1, j), 9)"));
    for (end, _) in whole.char_indices() {
        let report = check_at(&game, Level::Cells, &whole[..end]);
        assert_ne!(report.ruling, Ruling::Passed);
        assert!(report.marked.is_none_or(|span| whole[..end].get(span.start..span.end).is_some()));
    }
}

#[test]
fn with_only_the_problem_any_subproblem_will_do() {
    let lcs = problem("lcs");
    let suffixes = "def solve(a, b):\n    @cache\n    def f(i, j):\n        if i == len(a) or j == len(b): return 0\n        return 1 + f(i + 1, j + 1) if a[i] == b[j] else max(f(i + 1, j), f(i, j + 1))\n    return f(0, 0)";
    let strings = "@cache\ndef solve(a, b):\n    if not a or not b: return 0\n    return 1 + solve(a[1:], b[1:]) if a[0] == b[0] else max(solve(a[1:], b), solve(a, b[1:]))";
    let loops = "def solve(a, b):\n    row = [0] * (len(b) + 1)\n    for x in a:\n        old = row[:]\n        for j, y in enumerate(b):\n            row[j + 1] = max(row[j], old[j + 1], old[j] + (x == y))\n    return row[-1]";
    for code in [suffixes, strings, loops] {
        let report = check_at(&lcs, Level::Answers, code);
        assert_eq!(report.ruling, Ruling::Passed, "{code}\n{}", report.spoken());
    }
    let report = check_at(&lcs, Level::Answers, &suffixes.replace("max", "min"));
    assert_eq!(report.counterexample_json().unwrap(), r#"{"a":"a","b":"ba"}"#);
    assert!(report.tables().unwrap().right.is_none());
}

#[test]
fn a_teachers_class_is_checked_on_inputs_like_its_own() {
    let problem = teachers(
        "class Solution:\n    def climb(self, cost):\n        @cache\n        def f(i):\n            if i >= len(cost):\n                return 0\n            return cost[i] + min(f(i + 1), f(i + 2))\n        return min(f(0), f(1))\n\nprint(Solution().climb([10, 15, 20]))\n",
    );
    assert_eq!(reference(&problem, Level::Cells).starter(), "def f(i):\n    ");
    let right = "def f(k):\n    if k >= len(cost) - 2:\n        return sum(cost[k:k + 1])\n    return cost[k] + min(f(k + 2), f(k + 1))";
    assert_eq!(check_at(&problem, Level::Cells, right).ruling, Ruling::Passed);
    let report = check_at(&problem, Level::Cells, &right.replace("min", "max"));
    assert_eq!(marked(&report), "max(f(k + 2), f(k + 1))");
}

#[test]
fn a_loop_that_never_ends_is_marked_at_its_own_line() {
    let report = check("fibonacci", "def fib(i):\n    while n >= 0: pass");
    assert_eq!(report.error.unwrap().line, 2);
}

#[test]
fn pasted_code_is_tidied_and_marked_where_it_stands() {
    let right = game("nums[i]", &format!("max({LEFT}, {RIGHT})"));
    let pasted = |code: &str| format!("```python\n{}```", indented(code).replace(' ', "\u{a0}"));
    assert_right(&problem("game"), Level::Cells, &pasted(&right));
    let report = check("game", &pasted(&right.replace("max", "min")));
    assert!(marked(&report).starts_with("min(") && marked(&report).ends_with("1))"));
    let step = report.step(0).unwrap().marked.unwrap();
    assert_eq!(step.text(&report.code), "return\u{a0}nums[i]");
    let report = check("game", &pasted(&right.replace("nums[j]", "numz[j]")));
    assert_eq!(marked(&report), "numz[j]");
}

#[test]
fn jobs_that_are_not_sorted_fail_where_no_two_end_together() {
    let code = "def earn(i):\n    if i == 0: return 0\n    before = sum(it <= starts[i - 1] for it in ends[:i - 1])\n    return max(earn(i - 1), values[i - 1] + earn(before))";
    let instance = check("interval-scheduling", code).counterexample.unwrap();
    assert_eq!(instance.value("ends").unwrap().repr(), "[3, 2]");
}

#[test]
fn a_running_best_is_shown_by_its_name_and_not_as_its_comparison() {
    let code = format!(
        "def dp(i, j):\n    if i == j: return nums[i]\n    best = -1\n    for lead in ({LEFT}, {RIGHT}):\n        if lead > best: best = lead\n    return best"
    );
    let finding = check("game", &code).finding.unwrap().plain();
    assert!(finding.contains("is best =") && !finding.contains('>'), "{finding}");
}

#[test]
fn a_call_that_cannot_be_repeated_is_not_said_to_make_no_other() {
    let code = format!(
        "def dp(i, j):\n    global left\n    if i == j: return nums[i]\n    left = {LEFT}\n    right = {RIGHT}\n    return max(left, right)"
    );
    let question = check("game", &code).question.unwrap().plain();
    assert!(question.starts_with("Work out"), "{question}");
}

#[test]
fn greedy_coins_fail_on_the_least_amount_that_their_coins_allow() {
    let code = "def solve(coins, amount):\n    count = 0\n    for coin in sorted(coins)[::-1]:\n        count += amount // coin\n        amount %= coin\n    return -1 if amount else count";
    let report = check_at(&problem("fewest-coins"), Level::Answers, code);
    assert_eq!(report.counterexample_json().unwrap(), r#"{"coins":[3,4],"amount":6}"#);
}

#[test]
fn infinity_for_no_way_is_sent_back_to_the_problem() {
    let code = "def solve(coins, amount):\n    ways = [1 + solve(coins, amount - coin) for coin in coins if coin <= amount]\n    return min(ways, default=inf) if amount else 0";
    let report = check_at(&problem("fewest-coins"), Level::Answers, code);
    assert!(report.question.unwrap().plain().starts_with("What does the problem ask for"));
}
