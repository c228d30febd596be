//! A teacher's words as elements, for the page and for paper. Their text only ever becomes text.

use super::markup::{Element, Node};
use crate::lessons::words::{self, Block, Phrase};

pub fn blocks(text: &str) -> Vec<Element> {
    let block = |block: &Block| match block {
        Block::Paragraph(runs) => inline("p", runs),
        Block::List { is_numbered, items } => {
            let tag = if *is_numbered { "ol" } else { "ul" };
            Element::around(tag, items.iter().map(|item| inline("li", item)))
        }
        Block::Code(code) => Element::of("pre", code),
    };
    words::blocks(text).iter().map(block).collect()
}

/// One line of text, inside `tag`.
pub fn line(tag: &'static str, text: &str) -> Element {
    inline(tag, &words::runs(text))
}

fn inline(tag: &'static str, runs: &[Phrase]) -> Element {
    let wrap = |inner, tag| Node::Element(Element { children: vec![inner], ..Element::new(tag) });
    let run = |run: &Phrase| run.style.tags().fold(Node::Text(run.text.clone()), wrap);
    Element { children: runs.iter().map(run).collect(), ..Element::new(tag) }
}
