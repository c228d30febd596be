//! Python as coloured lines. Places are byte offsets.

use std::ops::Range;

use runner::python::{Lexeme, TokenClass, lexemes};

/// A part of one line that is all of one look.
#[derive(Clone, Debug, PartialEq)]
pub struct Stretch {
    pub text: String,
    /// Its class in the style sheet.
    pub class: Option<&'static str>,
    pub is_marked: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ColouredLine {
    pub stretches: Vec<Stretch>,
    pub is_marked: bool,
}

impl ColouredLine {
    fn push(&mut self, next: Stretch) {
        match self.stretches.last_mut() {
            Some(last) if (last.class, last.is_marked) == (next.class, next.is_marked) => {
                last.text += &next.text;
            }
            _ => self.stretches.push(next),
        }
    }
}

/// Each token of `source`, with its class in the style sheet.
pub fn tokens(source: &str) -> impl Iterator<Item = (&str, Option<&'static str>)> {
    lexemes(source).into_iter().map(|it| (it.text, class_name(it.class)))
}

/// The tokens within `marked` are marked, and so are their lines.
pub fn lines(source: &str, marked: Option<Range<usize>>) -> Vec<ColouredLine> {
    // An empty mark, as for something missing, goes to the token that it touches.
    let marked = marked.map(|it| it.start..it.end.max(it.start + 1));
    let (mut lines, mut line) = (Vec::new(), ColouredLine::default());
    for Lexeme { text, span, class } in lexemes(source) {
        let is_within =
            marked.as_ref().is_some_and(|it| span.start < it.end && it.start < span.end);
        let is_marked = is_within && class != TokenClass::Space;
        for (index, text) in text.split('\n').enumerate() {
            if index > 0 {
                lines.push(std::mem::take(&mut line));
            }
            line.push(Stretch { text: text.into(), class: class_name(class), is_marked });
        }
    }
    lines.push(line);
    if let Some(marked) = marked {
        let line_of = |at: usize| source.bytes().take(at).filter(|byte| *byte == b'\n').count();
        for line in lines.iter_mut().take(line_of(marked.end - 1) + 1).skip(line_of(marked.start)) {
            line.is_marked = true;
        }
    }
    lines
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

    fn marks(source: &str, marked: Range<usize>) -> Vec<Option<String>> {
        let underlined = |line: ColouredLine| {
            let stretches = line.stretches.into_iter().filter(|it| it.is_marked);
            line.is_marked.then(|| stretches.map(|it| it.text).collect())
        };
        lines(source, Some(marked)).into_iter().map(underlined).collect()
    }

    #[test]
    fn a_mark_takes_whole_tokens_and_their_lines() {
        assert_eq!(marks("a = 1\nbb = cc\nd", 7..12), [None, Some("bb=cc".into()), None]);
        assert_eq!(marks("a\nbb", 2..2), [None, Some("bb".into())]);
        assert_eq!(marks("a", 9..9), [Some(String::new())]);
    }
}
