//! Shapes and markup as Yew nodes.

use app::export::markup::{Element, Node};
use app::export::svg;
use dp::scene::{Figure, Rect, Shape, Theme};
use dp::text::length;
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::memo::memo;
use super::widgets::keyed;

pub fn markup(element: Element) -> Html {
    let mut tag = VTag::new(element.tag);
    for (name, value) in element.attributes {
        tag.add_attribute(name, value);
    }
    tag.add_children(contents(element.children));
    tag.into()
}

pub fn contents(nodes: Vec<Node>) -> impl Iterator<Item = Html> {
    let draw = |node| match node {
        Node::Element(element) => markup(element),
        Node::Text(text) => text.into(),
    };
    keyed(nodes.into_iter().map(draw).collect())
}

/// A figure that scales to the width it is given.
pub fn figure(figure: &Figure, theme: Theme) -> Html {
    let (width, height) = (length(figure.size.width), length(figure.size.height));
    html! {
        <svg
            class="figure"
            viewBox={format!("0 0 {width} {height}")}
            {width}
            {height}
            role="img"
            aria-label={figure.description.clone()}
        >
            { for nodes(&figure.shapes, theme) }
        </svg>
    }
}

/// A chart above its description.
pub fn described(class: &'static str, chart: &Figure, theme: Theme) -> Html {
    html! { <div {class}>{ figure(chart, theme) }<p class="quiet">{ &chart.description }</p></div> }
}

pub fn nodes(shapes: &[Shape], theme: Theme) -> impl Iterator<Item = Html> {
    keyed(shapes.iter().map(|shape| markup(svg::element(shape, theme))).collect())
}

/// CSS for lengths in pixels. Set it with `~style`: a strict CSP blocks only the attribute.
pub fn pixels(lengths: &[(&str, f64)]) -> String {
    lengths.iter().map(|(name, value)| format!("{name}:{}px;", length(*value))).collect()
}

/// CSS that puts an absolutely positioned element on `rect`.
pub fn placed(rect: &Rect) -> String {
    let (corner, size) = (rect.top_left(), rect.size);
    pixels(&[("left", corner.x), ("top", corner.y), ("width", size.width), ("height", size.height)])
}

/// Shapes at their own size. A layer that did not change is not redrawn.
pub fn layer(shapes: Vec<Shape>, theme: Theme) -> Html {
    memo((shapes, theme), |(shapes, theme)| {
        html! { <svg class="layer" aria-hidden="true">{ for nodes(shapes, *theme) }</svg> }
    })
}
