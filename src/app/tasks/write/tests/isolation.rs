//! The student's code has names and inputs of its own, and only what it returns is marked.

use super::super::{Brief, Level, Ruling};
use super::{assert_right, check_at, problem, reference, teachers};
use crate::judge::Mistake;

const LOOT: &str =
    "def loot(i):\n    return 0 if i <= 0 else max(loot(i - 1), loot(i - 2) + nums[i - 1])\n";
const ROB: &str = "def solve(nums):\n    took = left = 0\n    for x in nums:\n        took, left = left + x, max(took, left)\n    return max(took, left)\n";

#[test]
fn names_and_preparations_are_the_students_own() {
    let step = "max(best(i - 1, c), v[i - 1] + best(i - 1, c - w[i - 1]) if w[i - 1] <= c else 0)";
    let passed_on =
        step.replace("best(", "best(w, v, ").replace("w[", "weights[").replace("v[", "values[");
    let passed_on = passed_on.replace("w, v", "weights, values");
    for (id, code) in [
        ("knapsack", format!("w, v = weights, values\ndef best(i, c):\n    return i and {step}")),
        ("knapsack", format!("def best(weights, values, i, c):\n    return i and {passed_on}")),
        ("game", "span = nums\nrange, len = max, min\ndef n(i, j):\n    return range(span[i] - dp(i + 1, j), span[j] - dp(i, j - 1))\ndef dp(i, j):\n    return 0 if i > j else n(i, j)".into()),
        ("stone-game-7", "before = [0]\nfor x in nums:\n    before += [before[-1] - x]\ndef lead(i, j):\n    return i < j and max(before[i + 1] - before[j + 1] - lead(i + 1, j), before[i] - before[j] - lead(i, j - 1))".into()),
        ("house-robber", "nums = [0] + nums\ndef loot(i):\n    return 0 if i <= 0 else max(loot(i - 1), loot(i - 2) + nums[i])".into()),
        ("house-robber", "nums.insert(0, 0)\ndef loot(i):\n    return 0 if i <= 0 else max(loot(i - 1), loot(i - 2) + nums[i])".into()),
        ("house-robber", "table = [0, 0]\ndef build():\n    for x in nums:\n        table.append(max(table[-1], table[-2] + x))\nbuild()\ndef loot(i):\n    return table[i + 1]".into()),
        ("house-robber", "def loot(i):\n    return 0 if i == 0 else max(known[i - 1], known[i - 2] + nums[i - 1])\nknown = {-1: 0}\nfor k in range(len(nums) + 1):\n    known[k] = loot(k)".into()),
        ("house-robber", "def loot(i, memo=None):\n    memo = {} if memo is None else memo\n    if i not in memo:\n        memo[i] = 0 if i <= 0 else max(loot(i - 1, memo), loot(i - 2, memo) + nums[i - 1])\n    return memo[i]".into()),
        ("house-robber", format!("def remember(f):\n    seen = {{}}\n    def g(i):\n        if i not in seen:\n            seen[i] = f(i)\n        return seen[i]\n    return g\n@remember\n{LOOT}")),
        ("house-robber", LOOT.replace("loot(i - 2)", "loot(i - 2.0)").replace("nums[i - 1]", "nums[int(i) - 1]")),
        ("fewest-coins", "left = sorted(coins)\ncoins = left\ndef fewest(coins, amount):\n    return amount and min([inf] + [1 + fewest(coins, amount - c) for c in coins if c <= amount])".into()),
    ] {
        assert_right(&problem(id), Level::Cells, &code);
    }
}

#[test]
fn test_lines_count_neither_for_nor_against() {
    let robber = problem("house-robber");
    for (level, own, call) in
        [(Level::Cells, LOOT, "loot(7)"), (Level::Answers, ROB, "solve([2, 7])")]
    {
        for code in [
            format!("{own}print({call})"),
            format!("{own}{call}"),
            format!("nums = [1, 2]; k = 2; print(nums)\n{own}assert {call} == -1, 'é'"),
            format!("nums = list(map(int, input().split()))\n{own}print({call})"),
            format!(
                "nums: list = [5]\n{own}x = {call}\nnums.append(4)\nnums[0] = 3\nif x != 9:\n    exit(1)"
            ),
            format!("{own}for nums in [[1], [2, 3]]:\n    print({call})"),
            format!(
                "{own}def main():\n    global nums\n    nums = [1]\n    try:\n        print({call})\n    except IndexError:\n        pass\nmain()"
            ),
            format!(
                "import unittest\n{own}class Test(unittest.TestCase):\n    def test(self):\n        self.assertEqual({call}, 7)\nif __name__ == '__main__':\n    unittest.main()"
            ),
            format!(
                "import sys, threading\nsys.setrecursionlimit(10**6)\n{own}def main():\n    print({call})\nthreading.Thread(target=main).start()"
            ),
            own.replace("):\n", "):\n    print('called')\n"),
        ] {
            assert_right(&robber, level, &code);
            let wrong = check_at(&robber, level, &code.replace("max(", "min("));
            assert_eq!(wrong.ruling, Ruling::Failed, "{code}");
        }
    }
    let main = "def dp(i, j):\n    if (i, j) not in memo:\n        memo[i, j] = 0 if i > j or j >= n else max(nums[i] - dp(i + 1, j), nums[j] - dp(i, j - 1))\n    return memo[i, j]\nif __name__ == '__main__':\n    nums, memo = [3, 9], {}\n    n = len(nums)\n    print(dp(0, n - 1))\n    nums, n = [4], 1\n    print(dp(0, 0))";
    assert_right(&problem("game"), Level::Cells, main);
}

#[test]
fn changing_the_inputs_changes_nothing_that_is_compared() {
    for (id, level, code) in [
        ("lcs", Level::Cells, "a, b = \"\", \"\"\ndef common(i, j): return 0"),
        ("lcs", Level::Cells, "a, b = a[:0], b[:0]\ndef common(i, j): return len(a + b)"),
        ("house-robber", Level::Cells, "nums.clear()\ndef loot(i): return len(nums)"),
        ("house-robber", Level::Cells, "def loot(i):\n    nums.clear()\n    return 0"),
        ("house-robber", Level::Cells, "range = lambda n: [0]\ndef loot(i): return range(i)[0]"),
        ("house-robber", Level::Answers, "def solve(nums):\n    nums[:] = [0]\n    return 0"),
    ] {
        assert_eq!(check_at(&problem(id), level, code).ruling, Ruling::Failed, "{code}");
    }
    let printed = ROB.replace("return max(took, left)", "print(max(took, left))");
    let printed = check_at(&problem("house-robber"), Level::Answers, &printed);
    assert_eq!(printed.mistake, Some(Mistake::NO_VALUE));
}

#[test]
fn a_teachers_preparations_are_shown_and_have_run() {
    let balloons = "class Solution:\n    def burst(self, row):\n        if not row:\n            return 0\n        self.memo = {}\n        unused = 3\n        return self.best([1] + row + [1], 0, len(row) + 1)\n\n    def gain(self, padded, i, k, j):\n        return padded[i] * padded[k] * padded[j]\n\n    def best(self, padded, i, j):\n        if (i, j) not in self.memo:\n            self.memo[i, j] = max([0] + [self.best(padded, i, k) + self.best(padded, k, j) + self.gain(padded, i, k, j) for k in range(i + 1, j)])\n        return self.memo[i, j]\n\nnums = [3, 1, 5, 8]\nprint(Solution().burst(nums))\n";
    let problem = teachers(balloons);
    let brief = Brief::new(&reference(&problem, Level::Cells));
    assert_eq!(
        brief.prepared.unwrap().1,
        "def gain(padded, i, k, j):\n    return padded[i] * padded[k] * padded[j]\nrow = nums\nmemo = {}\npadded = [1] + row + [1]"
    );
    assert_eq!(reference(&problem, Level::Cells).starter(), "def best(i, j):\n    ");
    let blanks = brief.hints.last().unwrap().code.clone().unwrap();
    assert!(blanks.starts_with("def best(i, j):") && !blanks.contains("self"), "{blanks}");
    let right = "def best(i, j):\n    return max([0] + [best(i, k) + best(k, j) + gain(padded, i, k, j) for k in range(i + 1, j)])";
    assert_right(&problem, Level::Cells, right);
    assert_right(&problem, Level::Cells, &right.replace("best(", "best(padded, "));
    assert_eq!(
        check_at(&problem, Level::Cells, &right.replace("max", "min")).ruling,
        Ruling::Failed
    );
}

#[test]
fn a_teachers_inputs_keep_what_the_program_shows_of_them() {
    let bag = teachers(
        "def pack(W, wt, val, n):\n    if n == 0:\n        return 0\n    if wt[n - 1] > W:\n        return pack(W, wt, val, n - 1)\n    return max(val[n - 1] + pack(W - wt[n - 1], wt, val, n - 1), pack(W, wt, val, n - 1))\n\nprint(pack(5, [1, 2, 3], [6, 10, 12], 3))\n",
    );
    let zipped = "def solve(W, wt, val, n):\n    assert len(wt) == len(val) == n\n    best = [0] * (W + 1)\n    for w, v in zip(wt, val):\n        best = [max(best[c], v + best[c - w] if w <= c else 0) for c in range(W + 1)]\n    return best[W]";
    assert_right(&bag, Level::Answers, zipped);
    assert_right(&bag, Level::Cells, &bag.source);

    let towns = teachers(
        "d = [[0, 2, 6], [0, 0, 3], [4, 0, 0]]\n@cache\ndef far(i, j, k):\n    if k == 0:\n        return 0 if i == j else d[i][j] or inf\n    return min(far(i, j, k - 1), far(i, k - 1, k - 1) + far(k - 1, j, k - 1))\nprint(far(0, len(d) - 1, len(d)))\n",
    );
    let short = "def solve(d):\n    far = [0] + [inf] * (len(d) - 1)\n    for _ in range(3):\n        far = [min([far[j]] + [x + row[j] for x, row in zip(far, d) if row[j]]) for j in range(len(d))]\n    return far[-1]";
    assert_eq!(check_at(&towns, Level::Answers, short).ruling, Ruling::Failed);
    assert_right(&towns, Level::Answers, &short.replace("range(3)", "d"));
}

#[test]
fn the_words_that_a_teacher_prints_with_the_answer_need_not_be_returned() {
    let stairs = teachers(
        "n = 5\n@cache\ndef f(i):\n    return 1 if i < 2 else f(i - 1) + f(i - 2)\nprint(f'f({n}) is {f(n)}.')\n",
    );
    let right = "def solve(n):\n    a = b = 1\n    for _ in range(n):\n        a, b = b, a + b\n    return a";
    assert_right(&stairs, Level::Answers, right);
    let wrong = check_at(&stairs, Level::Answers, "def solve(n): return n");
    assert_eq!(wrong.ruling, Ruling::Failed);
}
