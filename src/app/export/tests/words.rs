use dp::text::joined;

use crate::export::handout;
use crate::export::words::{blocks, runs};
use crate::lessons::NamedLesson;

/// Each run, with the elements that set it.
fn set(line: &str) -> String {
    let runs = runs(line).into_iter();
    joined(runs.map(|run| format!("{}[{}]", joined(run.style.tags(), "+"), run.text)), "")
}

#[test]
fn marks_set_only_what_they_enclose() {
    assert_eq!(set("a **b `c`** _d_"), "[a ]strong[b ]code+strong[c][ ]em[d]");
    assert_eq!(set("`a*b*c` ***d***"), "code[a*b*c][ ]em+strong[d]");
    for text in ["2 * 3 * 4", "n*m and m*n", "max_sum_so_far", "**open", "<b>x</b> ![a](b)"] {
        assert_eq!(set(text), format!("[{text}]"));
    }
    assert_eq!(set(r"\*a\* \n"), r"[*a* \n]");
}

#[test]
fn wrapped_lines_join_and_lists_gather() {
    let expected = [
        "<p>It ends at 11. Then</p>",
        "<ul>\n<li>a b</li>\n<li>c</li>\n</ul>",
        "<ol><li>d</li></ol>",
        "<pre>  *e*</pre>",
    ];
    let found = blocks("It ends at\n11. Then\n- a\n  b\n\n- c\n1. d\n```py\n  *e*\n```");
    assert_eq!(found.iter().map(ToString::to_string).collect::<Vec<_>>(), expected);
}

#[test]
fn a_handout_keeps_text_as_text_and_answers_for_the_end() {
    let text = "# <i>T\n## <img src=x>\n(`a<b`)\n#/game?nums=40,97\n- Steps: 1\n\
                ## Next\n#/game?nums=10,83\n- Steps: 1\n### Lead?\nIt is **73**.";
    let page = handout::pages(&NamedLesson::own(text).unwrap());
    assert!(!page.contains("<img") && !page.contains("<i>"));
    assert!(page.contains("<p>(<code>a&lt;b</code>)</p>"));
    let (stops, answers) = page.split_once("<footer>").unwrap();
    assert_eq!(stops.matches("<svg").count(), 2);
    assert!(stops.contains(">57<"), "a stop is drawn at its last step");
    assert!(!stops.contains(">73<"), "unless it asks about that step");
    assert!(answers.contains("It is <strong>73</strong>."));
}
