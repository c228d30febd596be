//! A limit of ours, a stand-in for infinity and a slow algorithm are none of them wrong.

use super::super::{Level, Ruling};
use super::{assert_right, check, check_at, problem};
use crate::judge::Mistake;

fn fewest(impossible: &str) -> String {
    format!(
        "def fewest(x):\n    ways = [fewest(x - c) for c in coins if c <= x]\n    counts = [1 + way for way in ways if way != {impossible}]\n    return x and min(counts, default={impossible})"
    )
}

#[test]
fn whatever_can_be_no_count_may_stand_for_impossible() {
    for stand_in in ["999999", "10**9", "10**30", "-1", "None", "amount + 1", "sys.maxsize"] {
        assert_right(&problem("fewest-coins"), Level::Cells, &fewest(stand_in));
    }
    let zero = "def fewest(x):\n    return min([1 + fewest(x - c) for c in coins if c == x or c < x and fewest(x - c)], default=0)";
    let unguarded = fewest("-1").replace(" if way != -1", "");
    for code in [zero, &unguarded, &fewest("3")] {
        assert_eq!(check("fewest-coins", code).ruling, Ruling::Failed, "{code}");
    }
}

#[test]
fn what_we_cannot_run_is_not_marked() {
    for body in [
        "with None:\n        return 0",
        "import numpy\n    return numpy.zeros(3)",
        "table = [0] * 10**9\n    return table[0]",
        "table = [[0] * 10**5 for _ in range(10**5)]\n    return table[0][0]",
        "return sum(1 for _ in range(10**10)) * 0",
        "return 2 ** 10**7 * 0",
    ] {
        for (level, head) in [(Level::Cells, "def fib(i):"), (Level::Answers, "def solve(n):")] {
            let report = check_at(&problem("fibonacci"), level, &format!("{head}\n    {body}"));
            assert_eq!((report.ruling, report.mistake), (Ruling::Unknown, None), "{body}");
            assert!(report.counterexample.is_none() && report.error.unwrap().line > 1, "{body}");
        }
    }
}

#[test]
fn brute_force_passes_and_is_told_only_that_its_work_grows() {
    let masks = "def solve(nums, target):\n    sums = []\n    for mask in range(1 << len(nums)):\n        sums.append(sum(x for i, x in enumerate(nums) if mask >> i & 1))\n    return target in sums";
    let plain = "def solve(n):\n    return n if n < 2 else solve(n - 1) + solve(n - 2)";
    let walks = "def solve(roads, start, end):\n    seen = set()\n    def go(town):\n        if town == end:\n            return 0\n        seen.add(town)\n        ways = [d + go(to) for to, d in enumerate(roads[town]) if d and to not in seen]\n        seen.remove(town)\n        return min(ways, default=inf)\n    return go(start)";
    for (id, code) in [("subset-sum", masks), ("fibonacci", plain), ("floyd-warshall", walks)] {
        let report = check_at(&problem(id), Level::Answers, code);
        assert_eq!(report.ruling, Ruling::Passed, "{}", report.spoken());
        assert!(id == "floyd-warshall" || report.mistake == Some(Mistake::SLOW), "{id}");
        assert!(!report.finding.is_some_and(|it| it.plain().contains(char::is_numeric)));
    }
}

#[test]
fn a_large_table_of_fixed_size_is_still_checked() {
    let code = "memo = [[-1] * 1001 for _ in range(301)]\ndef common(i, j):\n    if memo[i][j] < 0:\n        memo[i][j] = i * j and max(common(i - 1, j), common(i, j - 1), common(i - 1, j - 1) + (a[i - 1] == b[j - 1]))\n    return memo[i][j]";
    let report = check("lcs", code);
    assert_eq!((report.ruling, report.mistake), (Ruling::Passed, None));
}

#[test]
fn code_that_never_ends_is_wrong_even_if_only_on_larger_inputs() {
    for (body, mistake) in [
        (
            "while len(nums) > 7:\n        pass\n    return max(nums[0] - solve(nums[1:]), nums[-1] - solve(nums[:-1])) if nums else 0",
            Mistake::ENDLESS,
        ),
        ("return nums[0] - solve(nums)", Mistake::ENDLESS),
        ("def f(i):\n        return f(i)\n    return f(0)", Mistake::CYCLE),
    ] {
        let report =
            check_at(&problem("game"), Level::Answers, &format!("def solve(nums):\n    {body}"));
        assert_eq!((report.ruling, report.mistake), (Ruling::Failed, Some(mistake)), "{body}");
    }
}
