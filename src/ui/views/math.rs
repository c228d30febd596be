//! Mathematics as plain text in a serif face, which any browser can set and any reader can speak.

use app::problems::common::plan::math_of;
use dp::text::{Emphasis, Prose};
use dp::{Math, Piece};
use yew::prelude::*;

/// Names in italics, and the rest upright.
pub fn typeset(math: &Math) -> Html {
    let is_upright = |piece: &Piece| !matches!(piece, Piece::Name(_) | Piece::Subscript(_));
    let run = |pieces: &[Piece]| match pieces {
        [Piece::Name(name)] => html! { <i>{ name }</i> },
        [Piece::Subscript(index)] => html! { <sub>{ typeset(index) }</sub> },
        _ => html! { { pieces.iter().map(Piece::text).collect::<String>() } },
    };
    math.0.chunk_by(|a, b| is_upright(a) && is_upright(b)).map(run).collect()
}

/// A sentence whose code is mathematics.
pub fn sentence(prose: &Prose) -> Html {
    let run = |(emphasis, words): (Emphasis, &str)| match emphasis {
        Emphasis::Plain => html! { { words } },
        Emphasis::Strong => html! { <strong>{ words }</strong> },
        Emphasis::Code => html! { <span class="math">{ typeset(&math_of(words)) }</span> },
    };
    prose.runs().into_iter().map(run).collect()
}

/// An opening brace as tall as its parent.
pub fn brace() -> Html {
    html! {
        <svg class="brace" viewBox="0 0 10 100" preserveAspectRatio="none" aria-hidden="true">
            <path d="M10 1Q5 1 5 12V39Q5 49 0 50Q5 51 5 61V88Q5 99 10 99" />
        </svg>
    }
}
