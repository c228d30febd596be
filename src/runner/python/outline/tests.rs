use itertools::Itertools;

use crate::Outline;
use crate::runtime::Repr;

const LOOP: &str = "for i in range(2):\n    dp[i] = dp[i - 1]\n";

fn inputs(source: &str) -> String {
    let outline = Outline::of(source).unwrap();
    outline.inputs.iter().map(|it| format!("{}={}", it.name, it.value.repr())).join(" ")
}

fn added_call(source: &str) -> String {
    Outline::of(source).unwrap().source[source.len()..].trim().into()
}

#[test]
fn starts_and_constants_are_not_inputs() {
    for (source, expected) in [
        ("n = 9\ndp = [0, 1]\nfor i in range(n):\n    dp.append(dp[-1] + dp[-2])", "n=9"),
        ("n = 9\na, b = 0, 1\nfor _ in range(n):\n    a, b = b, a + b", "n=9"),
        ("s = 'ab'\nbest = 0\nif s:\n    for c in s:\n        best += 1", "s='ab'"),
        ("ways = [1, 1, 0, 0]\nfor i in (2, 3):\n    ways[i] = ways[i - 1]", ""),
        (
            &format!("MOD = 1000\ninf = 99\nbig = 1e18\nMAX_N = 1005\nN = 5\nseen = []\n{LOOP}"),
            "N=5",
        ),
        (&format!("n = 3\nn = 4\ns = 'a'\ns = ' ' + s\nk = 1\nk = len(s)\n{LOOP}"), "n=4 s='a'"),
        (&format!("most = 50\nn = int(input())\n{LOOP}"), ""),
    ] {
        assert_eq!(inputs(source), expected, "{source}");
    }
}

#[test]
fn an_input_that_is_overwritten_is_still_an_input() {
    for (source, expected) in [
        ("g = [[1, 3], [2, 5]]\nfor j in (0, 1):\n    g[1][j] += g[0][j]", "g=[[1, 3], [2, 5]]"),
        ("g = [0, 1, 0]\nfor j in range(len(g)):\n    g[j] += g[j - 1]", "g=[0, 1, 0]"),
        ("n = 9\ni = 3\na = 1\nwhile n > i:\n    a *= 2\n    n -= 1\n    i += 1", "n=9"),
    ] {
        assert_eq!(inputs(source), expected, "{source}");
    }
}

#[test]
fn inputs_are_found_in_main_and_in_the_call_that_has_them() {
    let solve = "def solve(nums, k):\n    return nums\ndef show(dp):\n    print(dp)\n";
    for (ending, expected) in [
        ("def main():\n    a = [1]\n    print(solve(a, 2))\nmain()", "a=[1] k=2"),
        ("def f(self, a, b):\n    return a\nf(None, 1, 2)", "a=1 b=2"),
        ("def out(i):\n    out(i + 1)\nsolve([1], 2)\nout(0)", "nums=[1] k=2"),
        ("dp = solve([1], 2)\nshow(dp)", "nums=[1] k=2"),
        ("a = [1]\nsolve([5], 6)\nsolve(a, len(a))", "a=[1]"),
        (
            "def solve(root):\n    pass\nsolve(tree_from_level_order([1, None], TreeNode))",
            "root=[1, None]",
        ),
    ] {
        assert_eq!(inputs(&format!("{solve}{ending}")), expected, "{ending}");
    }
}

#[test]
fn a_call_is_added_for_the_function_that_solves_the_problem() {
    let method = |head: &str| format!("    def {head}:\n        return 0\n");
    let (first, second) = (method("first(self, n)"), method("second(self, k)"));
    let node = "class Node:\n    def put(self):\n        self.left = Node()\n";
    for (source, expected) in [
        (
            format!("class Solution:\n{first}class Solution:\n{second}"),
            "print(Solution().second(2))",
        ),
        (format!("class Solution:\n{first}{node}"), "print(Solution().first(7))"),
        (
            format!("# class TreeNode: ...\nclass Solution:\n{}", method("f(self, t: TreeNode)")),
            "print(Solution().f(tree_from_level_order([3, 4, 5, 1, 3, None, 1], TreeNode)))",
        ),
        (
            format!("{node}def f(root):\n    return root"),
            "print(f(tree_from_level_order([3, 4, 5, 1, 3, None, 1], Node)))",
        ),
        (
            "def f(head: ListNode):\n    print(1)".into(),
            "f(linked_list_from([3, 1, 4, 2, 5], ListNode))",
        ),
        ("def f(self, n):\n    return n".into(), "print(f(None, 7))"),
        (
            "def f(a):\n    return f(a)\ndef f(W, coins, n):\n    return n".into(),
            "print(f(7, [1, 3, 4], 5))",
        ),
        ("def f(n):\n    '''\n    >>> f(12)\n    1\n    '''\n    return 1".into(), "print(f(12))"),
        ("nums = [1]\ndef f(nums):\n    return 1".into(), "print(f(nums))"),
        (format!("{LOOP}class Solution:\n{first}"), "print(Solution().first(7))"),
        (format!("def unused(n):\n    return unused(n)\n{LOOP}print(dp)"), ""),
        (format!("def unused(n):\n    return n\n{LOOP}"), ""),
    ] {
        assert_eq!(added_call(&source), expected, "{source}");
    }
}
