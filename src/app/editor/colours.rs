//! Code as coloured lines. Places are byte offsets, and lines are counted from 0.

use std::ops::Range;
use std::rc::Rc;

use dp::Span;
use dp::scene::Role;
use itertools::Itertools;
use runner::{Language, Tidied, TokenClass};

/// A part of one line that is all of one look.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    pub text: String,
    pub look: Look,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    /// Its class in the style sheet.
    pub class: Option<&'static str>,
    pub is_marked: bool,
    pub is_lit: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ColouredLine {
    /// From 1, as it is shown.
    pub number: usize,
    pub stretches: Vec<Stretch>,
    pub is_marked: bool,
    pub is_lit: bool,
}

/// What stands out in a text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    /// What is at fault.
    pub marked: Option<Span>,
    /// The statement that ran. Its only colours are those of its `terms`.
    pub lit: Option<Span>,
    pub terms: Vec<(Span, Role)>,
}

impl Marks {
    fn look(&self, token: Span, class: TokenClass) -> Look {
        let is_code = class != TokenClass::Space;
        let is_within = |span: Option<Span>| span.is_some_and(|span| touches(span, token));
        let is_lit = is_code && class != TokenClass::Comment && is_within(self.lit);
        let term = self.terms.iter().find(|(span, _)| touches(*span, token));
        Look {
            class: if is_lit { term.map(|(_, role)| role.name()) } else { class_name(class) },
            is_marked: is_code && is_within(self.marked),
            is_lit,
        }
    }
}

/// An empty span, as for something missing, goes to the token that it stands before.
fn touches(span: Span, token: Span) -> bool {
    token.start <= last_byte(span) && span.start < token.end
}

fn last_byte(span: Span) -> usize {
    span.end.saturating_sub(1).max(span.start)
}

/// A text that is split up once, so that any few of its lines are quick to colour.
pub struct Colouring {
    text: Rc<str>,
    tokens: Vec<(Span, TokenClass)>,
    line_starts: Vec<usize>,
}

impl Colouring {
    pub fn new(text: &str, language: Language) -> Self {
        let later_starts = text.match_indices('\n').map(|(at, _)| at + 1);
        let masked = with_prose_masked(text, language);
        Self {
            text: text.into(),
            tokens: language
                .lexemes(masked.as_deref().unwrap_or(text))
                .into_iter()
                .map(|it| (it.span, it.class))
                .collect(),
            line_starts: std::iter::once(0).chain(later_starts).collect(),
        }
    }

    pub fn line_count(&self) -> usize {
        self.line_starts.len()
    }

    pub fn lines_of(&self, span: Span) -> Range<usize> {
        let lines_up_to = |at: usize| self.line_starts.partition_point(|start| *start <= at);
        lines_up_to(span.start) - 1..lines_up_to(last_byte(span))
    }

    /// Without the last line break.
    pub fn text(&self, lines: Range<usize>) -> &str {
        self.span_of(lines).text(&self.text)
    }

    fn span_of(&self, lines: Range<usize>) -> Span {
        let end = self.line_starts.get(lines.end).map_or(self.text.len(), |next| next - 1);
        Span { start: self.line_starts[lines.start], end }
    }

    pub fn line(&self, index: usize, marks: &Marks) -> ColouredLine {
        let line = self.span_of(index..index + 1);
        let first = self.tokens.partition_point(|(token, _)| token.end <= line.start);
        let tokens = self.tokens[first..].iter().take_while(|(token, _)| token.start < line.end);
        let mut stretches: Vec<Stretch> = Vec::new();
        for &(token, class) in tokens {
            let text = &self.text[token.start.max(line.start)..token.end.min(line.end)];
            let look = marks.look(token, class);
            match stretches.last_mut() {
                Some(last) if last.look == look => last.text += text,
                _ => stretches.push(Stretch { text: text.into(), look }),
            }
        }
        let holds = |span: Option<Span>| span.is_some_and(|it| self.lines_of(it).contains(&index));
        let (is_marked, is_lit) = (holds(marks.marked), holds(marks.lit));
        ColouredLine { number: index + 1, stretches, is_marked, is_lit }
    }
}

/// If there are fences, a text of the same length in which they and the sentences around are comments.
fn with_prose_masked(text: &str, language: Language) -> Option<String> {
    let tidied =
        (text.contains("```") || text.contains("~~~")).then(|| Tidied::of(text, language))?;
    let sign = language.comment_sign();
    let mut tidy_lines = tidied.text().split('\n');
    let masked = |line: &str| match tidy_lines.next() {
        Some(tidy) if tidy.is_empty() || tidy == format!("{sign} {line}") => {
            sign[..1].repeat(line.len())
        }
        _ => line.into(),
    };
    Some(text.split('\n').map(masked).join("\n"))
}

/// Each token of `source`, with its class in the style sheet.
pub fn tokens(
    source: &str,
    language: Language,
) -> impl Iterator<Item = (&str, Option<&'static str>)> {
    language.lexemes(source).into_iter().map(|it| (it.text, class_name(it.class)))
}

fn class_name(class: TokenClass) -> Option<&'static str> {
    match class {
        TokenClass::Keyword | TokenClass::Decorator => Some("py-keyword"),
        TokenClass::Definition => Some("py-definition"),
        TokenClass::Builtin => Some("py-builtin"),
        TokenClass::Number | TokenClass::String => Some("py-literal"),
        TokenClass::Comment => Some("py-comment"),
        TokenClass::Name | TokenClass::Operator | TokenClass::Space => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(source: &str, marks: &Marks) -> Vec<ColouredLine> {
        let colouring = Colouring::new(source, Language::detect(source));
        (0..colouring.line_count()).map(|index| colouring.line(index, marks)).collect()
    }

    fn text_with(line: &ColouredLine, is_wanted: impl Fn(Look) -> bool) -> String {
        line.stretches.iter().filter(|it| is_wanted(it.look)).map(|it| &*it.text).collect()
    }

    fn underlined(source: &str, marked: Range<usize>) -> Vec<Option<String>> {
        let marks = Marks { marked: Some(marked.into()), ..Marks::default() };
        let marked =
            |line: &ColouredLine| line.is_marked.then(|| text_with(line, |it| it.is_marked));
        lines(source, &marks).iter().map(marked).collect()
    }

    #[test]
    fn a_mark_takes_whole_tokens_and_their_lines() {
        assert_eq!(underlined("a = 1\nbb = cc\nd", 7..12), [None, Some("bb=cc".into()), None]);
        assert_eq!(underlined("a\nbb", 2..2), [None, Some("bb".into())]);
        assert_eq!(underlined("a", 9..9), [Some(String::new())]);
    }

    #[test]
    fn the_lines_add_up_to_the_text() {
        for source in ["", "\n\n", "é = '''a\n\n  b'''  # ü\n\n\tx\n"] {
            let whole = |line: &ColouredLine| text_with(line, |_| true);
            let texts: Vec<String> = lines(source, &Marks::default()).iter().map(whole).collect();
            assert_eq!(texts.join("\n"), source);
        }
    }

    #[test]
    fn the_words_around_a_fence_are_not_coloured_as_code() {
        let text = "Here's one in O(n·k):\n```python\nx = 1\n```\nIt is not slow at all.";
        let code = |line: &ColouredLine| text_with(line, |it| it.class != Some("py-comment"));
        let code: Vec<String> = lines(text, &Marks::default()).iter().map(code).collect();
        assert_eq!(code, ["", "", "x = 1", "", ""]);
    }

    #[test]
    fn java_and_cpp_have_their_own_words_and_comments() {
        let of_class = |source: &str, class: &str| -> Vec<String> {
            let part = |line: &ColouredLine| text_with(line, |it| it.class == Some(class));
            lines(source, &Marks::default()).iter().map(part).collect()
        };
        let cpp = "#include <map>\nint f(int n) { /* it's\n#1 */ vector<int> a(1'0); }";
        assert_eq!(of_class(cpp, "py-literal"), ["<map>", "", "1'0"]);
        assert_eq!(of_class(cpp, "py-comment"), ["", "/* it's", "#1 */"]);
        assert_eq!(of_class(cpp, "py-definition"), ["", "f", ""]);
        let java = "Here's one:\n```java\nstatic int[] f() { return null; } // None\n```";
        assert_eq!(of_class(java, "py-keyword"), ["", "", "staticreturn", ""]);
        assert_eq!(of_class(java, "py-comment"), ["Here's one:", "```java", "// None", "```"]);
    }

    #[test]
    fn a_lit_statement_has_only_the_colours_of_its_terms() {
        let source = "if a:\n    b = max(c[1],\n            d + 2)\n";
        let terms = vec![((18..22).into(), Role::First), ((36..41).into(), Role::Second)];
        let lines = lines(source, &Marks { marked: None, lit: Some((10..42).into()), terms });
        let lit: Vec<bool> = lines.iter().map(|line| line.is_lit).collect();
        assert_eq!(lit, [false, true, true, false]);
        assert_eq!(text_with(&lines[1], |it| it.class.is_some()), "c[1]");
        assert_eq!(text_with(&lines[2], |it| it.class == Some("second")), "d+2");
    }
}
