use dp::{Origin, Recording};
use itertools::Itertools;

use crate::Language::{self, Cpp, Java};
use crate::{Limits, Outline, Run};

fn inputs(outline: &Outline) -> String {
    let input =
        |it: &crate::InputLiteral| format!("{} = {}", it.name, it.span.text(&outline.source));
    outline.inputs.iter().map(input).join("; ")
}

/// The recurrence of a C++ function `f(i)`, which is empty if it is shown as code.
fn cases(body: &str) -> String {
    let source = format!("int dp[99], a[99], seen[99];\nint f(int i, vector<int>& v) {{ {body} }}");
    let recurrence = Cpp.outline(&source).unwrap().recurrence;
    let text = if recurrence.cases.is_empty() { String::new() } else { recurrence.text() };
    text.split_whitespace().join(" ")
}

#[test]
fn the_table_is_told_from_its_helpers_and_its_axes_from_what_is_handed_on() {
    let gcd = "int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }";
    for (language, source, head) in [
        (Cpp, "int f(int i, int* a, int k) { return i ? f(i - 1, a, k) + gcd(k, i) : 0; }", "f(i)"),
        (Cpp, "int main() { int dp[9]; for (int i = 1; i < 9; i++) dp[i] = gcd(i, 6); }", ""),
        (Cpp, "int main() { return gcd(4, 6); }", "gcd(a, b)"),
        (Cpp, "int g() { auto f = [&](auto&& me, int i) -> int { return me(me, i); }; }", "f(i)"),
        (Cpp, "int g() { auto f = [&](this auto&& f, int i, int j) { return f(i, 0); }; }", "f(j)"),
        (
            Java,
            "int f(int n) { return f(n, 0); } int f(int n, int i) { return f(n, i + 1); }",
            "f(i)",
        ),
        (Java, "int max(int a, int b) { return Math.max(a, b); }", "gcd(a, b)"),
    ] {
        let source = format!("{gcd}\n{source}");
        let source = if language == Java { format!("class A {{ {source} }}") } else { source };
        assert_eq!(
            language.outline(&source).unwrap().recurrence.head.to_string(),
            head,
            "{source}"
        );
    }
}

#[test]
fn a_memo_is_left_out_of_the_cases_however_it_is_written() {
    for body in [
        "if (dp[i] != -1) return dp[i]; return dp[i] = max(f(i-1, v), f(i-2, v) + v[i]);",
        "int& r = dp[i]; if (~r) return r; r = max(f(i-1, v), f(i-2, v) + v[i]); return r;",
        "if (!dp[i]) { int x = f(i-1, v), y = f(i-2, v) + v[i]; dp[i] = max(x, y); } return dp[i];",
        "if (seen[i]) return dp[i]; seen[i] = 1; return dp[i] = max(f(i-1, v), f(i-2, v) + v[i]);",
    ] {
        let expected = "f(i) = 0, if i < 0 = max(f(i−1), f(i−2) + v[i]), otherwise";
        assert_eq!(cases(&format!("if (i < 0) return 0; {body}")), expected, "{body}");
    }
}

#[test]
fn code_is_shown_where_a_formula_would_say_something_else() {
    for body in [
        "return f(i / 2, v) + 1;",
        "return (f(i - 1, v) - 5) % 7;",
        "int x = f(i - 1, v); x = x + 1; return x;",
        "i--; return f(i, v);",
        "double x = v[i]; return f(i - 1, v) * x;",
        "if (dp[0]) return dp[0]; return dp[0] = f(i - 1, v);",
        "if (dp[i]) return dp[i]; dp[i] = f(i - 1, v); return dp[i] + 1;",
        "if (i == 3 || dp[i]) return dp[i]; return dp[i] = f(i - 1, v);",
        "if (seen[i]) return false; seen[i] = 1; int r = f(i - 1, v); seen[i] = 0; return r;",
    ] {
        assert_eq!(cases(&format!("if (i < 0) return 0; {body}")), "", "{body}");
    }
}

#[test]
fn a_bare_function_is_given_values_that_agree() {
    let source = "int lcs(char* x, const string& y, int m, int n) { while (m--) n++; return n; }";
    assert_eq!(inputs(&Cpp.outline(source).unwrap()), r#"x = "abcab"; y = "bacb"; m = 5; n = 4"#);
}

#[test]
fn the_inputs_of_a_main_are_its_data_and_are_changed_in_its_own_style() {
    let source = "class A {
        static final int MOD = 1000000007, N = 50;
        static int[] seen = new int[N];
        static int f(int[] a, List<Long> b, char c, int i, int room) { return a[i] % MOD; }
        public static void main(String[] args) {
            int[] a = new int[] {3, 1, 2}; // The weights
            List<Long> b = Arrays.asList(4L, 5L);
            int total = 0;
            total += f(a, b, 'x', 0, 9);
        }
    }";
    let outline = Java.outline(source).unwrap();
    assert_eq!(
        inputs(&outline),
        "a = new int[] {3, 1, 2}; b = Arrays.asList(4L, 5L); c = 'x'; room = 9"
    );
    assert_eq!(outline.inputs[0].comment.as_deref(), Some("The weights"));
    let values =
        ["[7]", "[8]", "'y'", "5000000000"].map(|it| Language::Python.literal(it).unwrap());
    let changed = Java.outline(&outline.with_inputs(&values).text).unwrap();
    assert_eq!(inputs(&changed), "a = new int[] {7}; b = Arrays.asList(8L); c = 'y'");
    assert!(changed.source.contains("0, $(5000000000));"));
}

/// With its first input changed, if a value is given.
fn ran(language: Language, source: &str, first: &str) -> Result<Run, String> {
    let outline = language.outline(source).unwrap();
    let text = outline.with_inputs(&Vec::from_iter(language.literal(first))).text;
    let program = language.compile_with_inputs(&text, outline.choice()).map_err(|it| it.message)?;
    let mut run = Run::new(&program, Limits::default());
    run.finish().map_err(|it| it.message)?;
    Ok(run)
}

#[test]
fn a_main_that_is_refused_is_not_replaced_by_a_call_of_ours() {
    let source = "class A { static int f(int n) { return n == 0 ? 0 : f(n - 1); }
        public static void main(String[] words) { try { f(3); } finally {} } }";
    assert_eq!(ran(Java, source, "").err().unwrap(), "`finally` is not supported.");
}

#[test]
fn a_changed_input_is_used_as_it_is_or_refused() {
    let last = "long f(int* a, int n) { return n == 0 ? 0 : max(f(a, n - 1), 0L + a[n - 1]); }";
    let in_main = |input| format!("{last} int main() {{ {input}; cout << f(a, sizeof(a) / 4); }}");
    let count = "int f(string s, int i) { return i < s.size() ? f(s, i + 1) : i; }";
    let tree =
        "class Solution { int f(TreeNode t) { return t == null ? 0 : t.val + f(t.right); } }";
    let number = "class Solution { int f(int n) { return n < 0 ? n : f(-n); } }";
    for (language, source, value, answer) in [
        (Cpp, last.into(), "[1, 2, 3, 4, 9]", Some("9")),
        (Cpp, in_main("int a[] {1, 2}"), "[4, 5, 6]", Some("6")),
        (Cpp, in_main("int a[2] = {1, 2}"), "[4, 5]", Some("5")),
        (Cpp, in_main("int a[2] = {1, 2}"), "[4, 5, 6]", None),
        (Cpp, in_main("int a[] = {1, 2}"), "[5000000000]", None),
        (Cpp, in_main("int n = 2; int a[] = {n}"), "5000000000", None),
        (Cpp, count.into(), r#""a\"""#, Some("2")),
        (Java, tree.into(), "[1, null, 2]", Some("3")),
        (Java, number.into(), "2147483647", Some("-2147483647")),
        (Java, number.into(), "2147483648", None),
        (Java, number.into(), "[1]", None),
    ] {
        let found = ran(language, &source, value).map(|run| run.answer().text.unwrap());
        assert_eq!(found.as_deref().ok(), answer, "{source} with {value}: {found:?}");
    }
}

#[test]
fn the_answer_is_traced_only_where_it_is_sure() {
    for (main, expected) in [
        ("cout << f(3) << endl;", "Entry 3"),
        ("int x = f(4); x = f(2); printf(\"Best: %d\\n\", x);", "Entry 2"),
        ("f(5); cout << f(2); cout << endl;", "Entry 2"),
        ("int x = 0; for (int i : {2, 4, 1}) x = max(x, f(i)); cout << x;", "Chosen 4"),
        ("cout << f(3) * 2;", "Derived 3"),
        ("cout << f(3) + f(0);", "Unknown"),
        ("int x = f(3); x += f(0); cout << x;", "Unknown"),
        ("f(3); cout << 3;", "Unknown"),
    ] {
        let source =
            format!("int f(int n) {{ return n ? f(n - 1) + 1 : 0; }} int main() {{ {main} }}");
        let run = ran(Cpp, &source, "").unwrap();
        let found = match run.answer().origin {
            Origin::Entry(entry) => format!("Entry {entry}"),
            Origin::Chosen(entry) => format!("Chosen {entry}"),
            Origin::Derived(entry) => format!("Derived {entry}"),
            Origin::Unknown => "Unknown".into(),
        };
        assert_eq!(found, expected, "{main}");
    }
}
