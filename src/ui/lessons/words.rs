//! The teacher's words as elements. Their text only ever becomes text nodes.

use app::lessons::words::{self, Block, Run};
use yew::prelude::*;

use crate::ui::widgets::{keyed, tag};

pub fn blocks(text: &str) -> Html {
    keyed(words::blocks(text).iter().map(block).collect()).collect()
}

pub fn line(text: &str) -> Html {
    inline(&words::runs(text))
}

fn block(block: &Block) -> Html {
    match block {
        Block::Paragraph(runs) => html! { <p>{ inline(runs) }</p> },
        Block::List { is_numbered, items } => {
            let items = items.iter().map(|item| html! { <li>{ inline(item) }</li> }).collect();
            tag(if *is_numbered { "ol" } else { "ul" }, "", items)
        }
        Block::Code(code) => html! { <pre>{ code }</pre> },
    }
}

fn inline(runs: &[Run]) -> Html {
    let run = |run: &Run| {
        run.style.tags().fold(Html::from(&run.text), |inner, name| tag(name, "", vec![inner]))
    };
    keyed(runs.iter().map(run).collect()).collect()
}
