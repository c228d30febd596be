//! The teacher's words on the page.

use app::export::words;
use yew::prelude::*;

use crate::ui::drawing::{contents, markup};
use crate::ui::widgets::keyed;

pub fn blocks(text: &str) -> Html {
    keyed(words::blocks(text).into_iter().map(markup).collect()).collect()
}

pub fn line(text: &str) -> Html {
    contents(words::line("span", text).children).collect()
}
