//! Code as it arrives from pages, chats, slides and consoles.

use dp::Recording;

use super::agreement::{SOLUTIONS, STATEMENTS};
use super::{SMALL, corpus, failure, finished};
use crate::Language::Python;
use crate::Tidied;

const CLEAN: &str = "\
@cache
def ways(i):
    \"\"\"The ways to climb.

    Don't count twice.
    \"\"\"
    if i < 2:  # it's a base case
        return len('a')
    return (ways(i - 1) +
            ways(i - 2))

print(\"it’s\u{a0}#\", ways(10))
";

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn indented(text: &str, margin: &str) -> String {
    each_line(text, |line| format!("{margin}{line}"))
}

/// Forms of a program, each with the number of lines that it puts above the code.
fn forms(clean: &str) -> Vec<(String, usize)> {
    let prompted = each_line(clean, |line| match line.starts_with([' ', 'd']) || line.is_empty() {
        true => format!("... {line}"),
        false => format!(">>> {line}"),
    });
    let curly = clean.replace("\"\"\"T", "“””T").replace("\"\"\"", "”””").replace("'a'", "‘a’");
    let (definition, call) = clean.split_at(clean.find("print").unwrap());
    vec![
        (clean.replace(' ', "\u{a0}"), 0),
        (clean.replace("    ", "\u{a0} \u{2003} "), 0),
        (format!("\u{feff}{}", clean.replace('\n', "\r\n")), 0),
        (clean.replace('\n', "\r"), 0),
        (clean.replace("ways(", "ways\u{200b}(").replace("    if", "\u{200b}    if"), 0),
        (curly.replace("(\"", "(“").replace("\",", "”,"), 0),
        (clean.replace("- 1", "− 1").replace("- 2", "– 2"), 0),
        (clean.replace("    ", "\t"), 0),
        (clean.replace("    if", "\tif").replace("        return", "\t    return"), 0),
        (indented(clean, "    "), 0),
        (indented(clean, "\t"), 0),
        (indented(clean, "\u{a0}\u{a0}"), 0),
        (indented(clean, "        ").trim_start().into(), 0),
        (indented(definition, "  ") + call, 0),
        (format!("```python\n{clean}```\n"), 1),
        (format!("~~~\n{definition}~~~\n{call}"), 1),
        (format!("```py\n{clean}"), 1),
        (format!("Here's the code:\n\n```python\n{clean}```\nIt runs in O(n) time."), 3),
        (indented(&format!("```\n{clean}```"), "   ").replace('\n', "\r\n"), 1),
        (format!("{prompted}89\n>>>"), 0),
    ]
}

#[test]
fn untidy_code_runs_as_the_clean_code_does() {
    for (text, _) in forms(CLEAN) {
        assert_eq!(
            finished(Tidied::of(&text, Python).text()).output(),
            "it’s\u{a0}# 89\n",
            "{text}"
        );
    }
}

#[test]
fn a_fault_is_placed_in_the_text_as_written() {
    for (text, lines_above) in forms(&CLEAN.replace("len(", "size(")) {
        let tidied = Tidied::of(&text, Python);
        let error = tidied.placed(failure(tidied.text(), SMALL));
        assert_eq!((error.line, error.span.text(&text)), (8 + lines_above, "size"), "{text}");
    }
}

#[test]
fn valid_code_is_left_alone() {
    let quoting = "def f(n):\n    '''\n    >>> f(1)\n    1\n```\n\t“a”\n    '''\n    ...\n";
    let continued = "x = (1,\n  2)\ny = 1 + \\\n\t2\nif x:\n    y = 0";
    let others = [CLEAN, quoting, continued, ""].map(String::from);
    for program in corpus(SOLUTIONS).into_iter().chain(corpus(STATEMENTS)).chain(others) {
        assert_eq!(Tidied::of(&program, Python).text(), program);
    }
}

#[test]
fn what_cannot_be_mended_is_named() {
    let named = [
        ("i < 2", "i ≤ 1", "line 7: Python cannot read `≤`. Type `<=`."),
        ("'a'", "‘a", "line 8: Python cannot read `‘`. Type `'`."),
        ("2:", "2：", "line 7: Python cannot read the character `：` (U+FF1A)."),
        ("@cache", "`@cache`", "line 1: A backtick is not Python. Delete it."),
    ];
    for (clean, typed, message) in named {
        let text = CLEAN.replace(clean, typed);
        assert_eq!(failure(Tidied::of(&text, Python).text(), SMALL).to_string(), message);
    }
}

#[test]
fn a_bracket_that_is_left_open_is_asked_about() {
    let error = super::failure("def f(n): return n and f(n - 1)\nprint(f(4)", super::SMALL);
    assert_eq!(error.message, "The program ends too soon. Is a bracket still open?");
}
