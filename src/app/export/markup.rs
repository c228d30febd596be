//! A tree of HTML or SVG elements. Text enters only as text, and is escaped when the tree is written.

use std::fmt;

/// Within these, a line break between children would be a space on the page, or only clutter.
const ON_ONE_LINE: [&str; 7] = ["tr", "p", "li", "h1", "h2", "h3", "strong"];

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Element(Element),
    Text(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    pub tag: &'static str,
    pub attributes: Vec<(&'static str, String)>,
    pub children: Vec<Node>,
}

impl Element {
    pub fn new(tag: &'static str) -> Self {
        Self { tag, attributes: Vec::new(), children: Vec::new() }
    }

    /// An element that holds only `text`.
    pub fn of(tag: &'static str, text: &str) -> Self {
        Self::new(tag).text(text)
    }

    /// An element that holds `children`.
    pub fn around(tag: &'static str, children: impl IntoIterator<Item = Self>) -> Self {
        Self::new(tag).children(children)
    }

    /// A list with an item for each of `texts`.
    pub fn list(tag: &'static str, texts: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self::around(tag, texts.into_iter().map(|text| Self::of("li", text.as_ref())))
    }

    pub fn class(self, class: &str) -> Self {
        self.with("class", class)
    }

    pub fn with(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.attributes.push((name, value.into()));
        self
    }

    pub fn text(mut self, text: &str) -> Self {
        self.children.push(Node::Text(text.into()));
        self
    }

    pub fn child(mut self, child: Self) -> Self {
        self.children.push(Node::Element(child));
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{}", self.tag)?;
        for (name, value) in &self.attributes {
            write!(f, " {name}=\"{}\"", escaped(value))?;
        }
        f.write_str(">")?;
        let is_container = self.children.len() > 1 && !ON_ONE_LINE.contains(&self.tag);
        for child in &self.children {
            match child {
                Node::Element(element) if is_container => write!(f, "\n{element}")?,
                Node::Element(element) => element.fmt(f)?,
                Node::Text(text) => f.write_str(&escaped(text))?,
            }
        }
        write!(f, "{}</{}>", if is_container { "\n" } else { "" }, self.tag)
    }
}

/// A whole HTML file, for where the browser will not print.
pub fn document(title: &str, style: &str, body: &Element) -> String {
    let title = Element::of("title", title);
    let head = format!("<meta charset=\"utf-8\">\n{title}\n<style>\n{style}</style>");
    format!("<!doctype html>\n<html lang=\"en\">\n{head}\n{body}\n</html>\n")
}

/// Safe both as text and inside a double-quoted attribute.
pub fn escaped(text: &str) -> String {
    let mut markup = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => markup.push_str("&amp;"),
            '<' => markup.push_str("&lt;"),
            '>' => markup.push_str("&gt;"),
            '"' => markup.push_str("&quot;"),
            '\t' | '\n' | '\r' => markup.push(c),
            // XML forbids these even by number, and one would make an SVG file unreadable.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => markup.push(char::REPLACEMENT_CHARACTER),
            _ => markup.push(c),
        }
    }
    markup
}
