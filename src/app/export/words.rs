//! A teacher's words as elements, for the page and for paper. They may use paragraphs, lists, bold,
//! italics and code. All else, HTML and images included, stays the text that it is.

use itertools::{Itertools, chain};

use super::markup::{Element, Node};
use crate::lessons::markdown::is_fence;

/// Text that is all set one way.
pub(crate) struct Phrase {
    pub text: String,
    pub style: Typeface,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Typeface {
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_code: bool,
}

impl Typeface {
    /// The HTML elements that set it, from the inside out.
    pub fn tags(self) -> impl Iterator<Item = &'static str> {
        let tags = [(self.is_code, "code"), (self.is_italic, "em"), (self.is_bold, "strong")];
        tags.into_iter().filter_map(|(is_set, tag)| is_set.then_some(tag))
    }
}

/// How far on a closing mark is looked for, in bytes, so that no text takes quadratic time.
const REACH: usize = 1_000;

pub fn blocks(text: &str) -> Vec<Element> {
    let mut blocks = Vec::new();
    let mut lines = text.lines().peekable();
    while let Some(first) = lines.find(|line| !line.trim().is_empty()) {
        if is_fence(first) {
            let code = lines.by_ref().take_while(|line| !is_fence(line)).join("\n");
            blocks.push(Element::of("pre", &code));
            continue;
        }
        let (list, start) = list_item(first).unzip();
        let rest = lines.peeking_take_while(|line| continues_paragraph(line));
        let text = chain([start.unwrap_or(first)], rest).map(str::trim).join(" ");
        match list {
            None => blocks.push(line("p", &text)),
            Some(tag) => {
                let list = blocks.pop_if(|last| last.tag == tag).unwrap_or(Element::new(tag));
                blocks.push(list.child(line("li", &text)));
            }
        }
    }
    blocks
}

/// One line of text, inside `tag`.
pub fn line(tag: &'static str, text: &str) -> Element {
    let wrap = |inner, tag| Node::Element(Element { children: vec![inner], ..Element::new(tag) });
    let set = |run: Phrase| run.style.tags().fold(Node::Text(run.text), wrap);
    Element { children: runs(text).into_iter().map(set).collect(), ..Element::new(tag) }
}

fn continues_paragraph(line: &str) -> bool {
    !line.trim().is_empty() && !is_fence(line) && list_item(line).is_none()
}

/// Its kind of list, and its text. "11. " is more likely the end of a wrapped sentence.
fn list_item(line: &str) -> Option<(&'static str, &str)> {
    let (mark, text) = line.trim_start().split_once(' ')?;
    match mark.as_bytes() {
        b"-" | b"*" => Some(("ul", text)),
        [b'1'..=b'9', b'.'] => Some(("ol", text)),
        _ => None,
    }
}

/// The runs of one line.
pub(crate) fn runs(line: &str) -> Vec<Phrase> {
    let mut runs = Vec::new();
    add_runs(&mut runs, line, Typeface::default());
    runs
}

/// One line without its marks.
pub fn plain(line: &str) -> String {
    runs(line).into_iter().map(|run| run.text).collect()
}

fn add_runs(runs: &mut Vec<Phrase>, text: &str, style: Typeface) {
    let mut rest = text;
    let mut is_in_word = false;
    while let Some(first) = rest.chars().next() {
        let after_first = &rest[first.len_utf8()..];
        if first == '\\' && after_first.starts_with(|next: char| next.is_ascii_punctuation()) {
            add(runs, &after_first[..1], style);
            rest = &after_first[1..];
        } else if let Some((code, after)) = enclosed(rest, "`") {
            add(runs, code, Typeface { is_code: true, ..style });
            rest = after;
        } else if !is_in_word && let Some((inner, after, style)) = emphasised(rest, style) {
            add_runs(runs, inner, style);
            rest = after;
        } else {
            add(runs, &rest[..first.len_utf8()], style);
            rest = after_first;
        }
        is_in_word = first.is_alphanumeric();
    }
}

/// The emphasis that `text` starts with, what follows it, and its style. Each kind nests once.
fn emphasised(text: &str, style: Typeface) -> Option<(&str, &str, Typeface)> {
    let marks = [
        ("***", Typeface { is_bold: true, is_italic: true, ..style }),
        ("**", Typeface { is_bold: true, ..style }),
        ("*", Typeface { is_italic: true, ..style }),
        ("_", Typeface { is_italic: true, ..style }),
    ];
    marks.into_iter().filter(|(_, inner_style)| *inner_style != style).find_map(|(mark, style)| {
        let (inner, after) = enclosed(text, mark)?;
        // The stars of "2 * 3 * 4" are only stars.
        (inner.trim() == inner).then_some((inner, after, style))
    })
}

/// What lies between the `mark` that `text` starts with and the next, and what follows.
fn enclosed<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let rest = text.strip_prefix(mark)?;
    let end = rest[..rest.floor_char_boundary(REACH)].find(mark).filter(|end| *end > 0)?;
    Some((&rest[..end], &rest[end + mark.len()..]))
}

fn add(runs: &mut Vec<Phrase>, text: &str, style: Typeface) {
    match runs.last_mut() {
        Some(last) if last.style == style => last.text.push_str(text),
        _ => runs.push(Phrase { text: text.into(), style }),
    }
}
