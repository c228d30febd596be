use itertools::Itertools;

use crate::Language::{self, Cpp, Java, Python};
use crate::Tidied;

const JAVA: &str = "\
class Solution {
    // def ways(n): in Python, or vector<int> in C++
    public int ways(int n) {
        int[] dp = new int[n + 2];
        for (int i = 2; i <= n; i++) dp[i] = dp[i - 1] + dp[i - 2];
        return dp[n];
    }
}
";

const CPP: &str = "\
#include <bits/stdc++.h>
/* From the Python
def ways(n):
    for i in range(n):
*/
int main() {
    cout << \"import java.util.*; public static String\";
}
";

const PYTHON: &str = "\
#include <vector> is what C++ needs
\"\"\"class Solution {
    public int ways(int n) {\"\"\"
def ways(n):  # int ways(int n) {
    long = 1 if n else 0;
    return long if n < 2 else ways(n // 2) + len('int[] dp')
";

#[test]
fn a_language_is_known_by_its_code_and_not_by_its_comments() {
    for (language, source) in [
        (Java, JAVA),
        (Java, "public int f(int n) { return n; }"),
        (Java, "int f(int[] a)\n{\n    return a[0];\n}"),
        (Java, "class A { int f(int n) { return n; } }"),
        (Java, "Like this:\n```java\nint f(int n) { return n; }\n```"),
        (Java, "import java.util"),
        (Cpp, CPP),
        (Cpp, "int f(int n) { return n; }"),
        (Cpp, "class Solution {\npublic:\n    int f(int n) { return n; }\n};"),
        (Cpp, "static int f(string s) { return s.length(); }"),
        (Cpp, "vector<int> dp(5);"),
        (Python, PYTHON),
        (Python, ""),
        (Python, "dp = [0] * 5; dp[1] = 1;"),
        (Python, "def f(n):\n    if (n > 0 && n < 5):\n        return 1"),
        (Python, "Here is the long answer:\n```java\nx = 1\n```\nIt has a new string too."),
    ] {
        assert_eq!(Language::detect(source), language, "{source}");
    }
}

#[test]
fn once_a_language_is_found_it_stays_while_the_rest_is_typed() {
    for (language, source) in
        [(Java, JAVA), (Cpp, CPP), (Python, PYTHON.split_once('\n').unwrap().1)]
    {
        let found = (0..=source.len()).map(|end| Language::detect(&source[..end])).dedup();
        assert_eq!(found.collect_vec(), [Python, language].into_iter().dedup().collect_vec());
    }
}

#[test]
fn a_paste_of_java_or_cpp_is_tidied_and_keeps_its_lines() {
    let pasted = "Here's the code:\r\n```c++\r\n\u{a0}char c = ‘a’; /* “it’s”\n```\n*/ int n = −1;\n```\nDone.";
    let tidy = "// Here's the code:\n\n char c = 'a'; /* “it’s”\n```\n*/ int n = -1;\n\n// Done.";
    assert_eq!(Tidied::of(pasted, Cpp).text(), tidy);
    let shifted = "    int a = b\n\t>>> 1;";
    for (language, source) in [(Java, JAVA), (Cpp, CPP), (Java, shifted)] {
        assert_eq!(Tidied::of(source, language).text(), source);
    }
}

#[test]
fn a_literal_is_read_as_its_json_is() {
    for (language, literal, json) in [
        (Cpp, "{{1, -2}, {}};", "[[1, -2], []]"),
        (Cpp, "std::vector<pair<int, char>>{{1'000LL, 'a'}}", "[[1000, \"a\"]]"),
        (Cpp, "{true, nullptr, INT_MAX, 0xFF, 1.5f}", "[true, null, 2147483647, 255, 1.5]"),
        (Java, "new int[][]{{1_0L}, new int[] {2}}", "[[10], [2]]"),
        (Java, "new ArrayList<>(Arrays.asList(\"a)\", null))", "[\"a)\", null]"),
        (Java, "List.of(List.of(Integer.MIN_VALUE))", "[[-2147483648]]"),
        (Java, "[[\"1\",\"0\"]]", "[[\"1\", \"0\"]]"),
    ] {
        let value = language.literal(literal).expect(literal);
        assert_eq!(Some(&value), Python.literal(json).as_ref());
        assert_eq!(language.literal(&(language.dialect().literal)(&value)), Some(value));
    }
    for text in ["new int[5]", "new ArrayList<>(5)", "vector<int>(3, 1)", "{1", "1}", "abc", ""] {
        assert_eq!(Java.literal(text), None, "{text}");
    }
}

#[test]
fn an_expression_is_set_in_its_own_syntax() {
    let set = |language: Language, code| (language.dialect().math)(code).to_string();
    assert_eq!(set(Java, "a&&!b?s.charAt(i - 1):x*2"), "a && !b ? s.charAt(i−1) : x × 2");
    assert_eq!(set(Cpp, "(long long)n->val-a[i++] /* ! */"), "(long long)n->val − a[i++]");
}
