//! What the editor's keys do to the indentation. Places are byte offsets.

use std::ops::Range;

use dp::text::{end_of_line, indentation, start_of_line};
use runner::Language;

use super::code_of;

const STEP: &str = "    ";

/// Text to put in place of a stretch, and what to select afterwards.
#[derive(Debug, PartialEq)]
pub struct Retyping {
    pub replaced: Range<usize>,
    pub text: String,
    pub selection: Range<usize>,
}

impl Retyping {
    /// The caret ends up after `text`.
    fn typing(replaced: Range<usize>, text: String) -> Self {
        let caret = replaced.start + text.len();
        Self { replaced, text, selection: caret..caret }
    }
}

fn one_step_less(indentation: &str) -> &str {
    let spaces = indentation.len() - indentation.trim_end_matches(' ').len();
    match indentation.strip_suffix('\t') {
        Some(rest) => rest,
        None if spaces == 0 => indentation,
        None => &indentation[..indentation.len() - 1 - (spaces - 1) % STEP.len()],
    }
}

/// Enter keeps the indentation. It goes deeper after a colon or an opening bracket.
pub fn new_line(source: &str, selection: Range<usize>, language: Language) -> Retyping {
    let line = &source[start_of_line(source, selection.start)..selection.start];
    let deeper = if code_of(line, language).ends_with([':', '(', '[', '{']) { STEP } else { "" };
    Retyping::typing(selection, format!("\n{}{deeper}", indentation(line)))
}

/// Backspace within a line's indentation takes a whole step. `None` anywhere else.
pub fn backspace(source: &str, selection: Range<usize>) -> Option<Retyping> {
    let start = start_of_line(source, selection.start);
    let before = &source[start..selection.start];
    if !selection.is_empty() || before.is_empty() || indentation(before) != before {
        return None;
    }
    Some(Retyping::typing(start + one_step_less(before).len()..selection.end, String::new()))
}

/// A closing brace that starts its line goes under the line that opened it. `None` anywhere else.
pub fn closing_brace(
    source: &str,
    selection: Range<usize>,
    language: Language,
) -> Option<Retyping> {
    let start = start_of_line(source, selection.start);
    if language == Language::Python || !source[start..selection.start].trim().is_empty() {
        return None;
    }
    let mut open = Vec::new();
    for token in language.code_lexemes(&source[..start]) {
        match token.text {
            "{" => open.push(token.span.start),
            "}" => _ = open.pop(),
            _ => {}
        }
    }
    let opening_line = &source[start_of_line(source, open.pop()?)..];
    Some(Retyping::typing(start..selection.end, format!("{}}}", indentation(opening_line))))
}

/// Moves every line that the selection touches one step right.
pub fn indent(source: &str, selection: Range<usize>) -> Retyping {
    reindent(source, selection, |old| format!("{old}{STEP}"))
}

/// The same, one step left.
pub fn outdent(source: &str, selection: Range<usize>) -> Retyping {
    reindent(source, selection, |old| one_step_less(old).into())
}

fn reindent(source: &str, selection: Range<usize>, change: fn(&str) -> String) -> Retyping {
    let start = start_of_line(source, selection.start);
    // A selection that ends just after a line break does not touch the next line.
    let last = selection.end - usize::from(source[selection.clone()].ends_with('\n'));
    let end = end_of_line(source, last);
    let shifted = |line: &str| change(indentation(line)) + &line[indentation(line).len()..];
    let text = source[start..end].split('\n').map(shifted).collect::<Vec<_>>().join("\n");
    let new_end = start + text.len();
    let selection = if selection.is_empty() {
        let caret = new_end.saturating_sub(end - selection.end).max(start);
        caret..caret
    } else {
        start..new_end
    };
    Retyping { replaced: start..end, text, selection }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Applies `key` to text in which `‹` and `›` mark the selection, and marks the new one.
    fn press(marked: &str, key: impl Fn(&str, Range<usize>) -> Retyping) -> String {
        let start = marked.find('‹').unwrap();
        let end = marked.find('›').unwrap() - '‹'.len_utf8();
        let mut text = marked.replace(['‹', '›'], "");
        let change = key(&text, start..end);
        text.replace_range(change.replaced, &change.text);
        text.insert(change.selection.end, '›');
        text.insert(change.selection.start, '‹');
        text
    }

    #[test]
    fn enter_goes_deeper_after_a_colon() {
        let new_line = |text: &str, at| new_line(text, at, Language::Python);
        assert_eq!(press("  if é:  # why‹›", new_line), "  if é:  # why\n      ‹›");
        assert_eq!(press("a\n    b = 1‹›\nc", new_line), "a\n    b = 1\n    ‹›\nc");
    }

    #[test]
    fn braces_open_and_close_a_step() {
        let enter = |text: &str, at| new_line(text, at, Language::Java);
        assert_eq!(press("if (c == '#') { // why‹›", enter), "if (c == '#') { // why\n    ‹›");
        let close = |text: &str, at| closing_brace(text, at, Language::Cpp).unwrap();
        assert_eq!(press("  f() {\n\t{ '{'; }\n\t‹›", close), "  f() {\n\t{ '{'; }\n  }‹›");
        assert_eq!(closing_brace("a = {1", 6..6, Language::Cpp), None);
    }

    #[test]
    fn backspace_goes_to_the_step_before() {
        let key = |text: &str, at| backspace(text, at).unwrap();
        assert_eq!(press("a\n        ‹›b", key), "a\n    ‹›b");
        assert_eq!(press("      ‹›b", key), "    ‹›b");
        assert_eq!([backspace("  a", 3..3), backspace("a\nb", 2..2)], [None, None]);
    }

    #[test]
    fn tab_moves_whole_lines() {
        assert_eq!(press("a‹›b", indent), "    a‹›b");
        assert_eq!(press("x\na‹b\n  c\n›d", indent), "x\n‹    ab\n      c›\nd");
        assert_eq!(press("‹›  é\nb", outdent), "‹›é\nb");
        assert_eq!(press("\ta‹›", outdent), "a‹›");
        assert_eq!(press("‹›", outdent), "‹›");
    }
}
