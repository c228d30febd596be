//! Shapes as SVG, for the page and for files alike.
//!
//! Colours are attributes, so a file stands alone. Classes name the roles, so the page's theme can
//! override them.

use dp::scene::{Anchor, Figure, Paint, Point, Shape, Size, Stroke, Text, Theme};
use dp::text::{joined, length};

use super::markup::Element;

pub const FONT_FAMILY: &str = "Helvetica, Arial, sans-serif";

/// From the middle of a line of text down to its baseline, in ems. Editors ignore `dominant-baseline`.
pub const BASELINE: f64 = 0.35;

/// A complete file.
pub fn document(figure: &Figure) -> String {
    picture(figure).to_string()
}

/// The figure in light colours, on white.
pub fn picture(figure: &Figure) -> Element {
    let Size { width, height } = figure.size;
    let size = [("width", width), ("height", height)];
    let svg = Element::new("svg")
        .with("xmlns", "http://www.w3.org/2000/svg")
        .with("viewBox", format!("0 0 {} {}", length(width), length(height)));
    measured(svg, &size)
        .with("role", "img")
        .with("font-family", FONT_FAMILY)
        .child(Element::of("title", &figure.description))
        .child(measured(Element::new("rect"), &size).with("fill", "#ffffff"))
        .children(figure.shapes.iter().map(|shape| element(shape, Theme::Light)))
}

/// `theme` chooses the heat colours, which have no class.
pub fn element(shape: &Shape, theme: Theme) -> Element {
    let path = |tag, points: &[Point]| {
        let pairs = points.iter().map(|point| length(point.x) + "," + &length(point.y));
        Element::new(tag).with("points", joined(pairs, " "))
    };
    let (mut element, fill, stroke) = match shape {
        Shape::Box { rect, fill, stroke } => {
            let (Point { x, y }, Size { width, height }) = (rect.top_left(), rect.size);
            let lengths =
                [("x", x), ("y", y), ("width", width), ("height", height), ("rx", rect.radius)];
            (measured(Element::new("rect"), &lengths), *fill, *stroke)
        }
        Shape::Line { points, stroke } => (path("polyline", points), None, Some(*stroke)),
        Shape::Area { points, fill } => (path("polygon", points), Some(*fill), None),
        Shape::Text(text) => (words(text), Some(Paint::Role(text.role)), None),
    };

    let mut classes = Vec::new();
    element = element.with("fill", fill.map_or("none".into(), |it| it.colour(theme).to_string()));
    if let Some(Paint::Tint(_)) = fill {
        element = element.with("fill-opacity", Paint::TINT.to_string());
    }
    if let Some(Paint::Role(role) | Paint::Tint(role)) = fill {
        classes.push(format!("fill-{}", role.name()));
    }
    if let Some(Stroke { role, width, dashed }) = stroke {
        classes.push(format!("stroke-{}", role.name()));
        element =
            element.with("stroke", role.colour().to_string()).with("stroke-width", length(width));
        if dashed {
            element = element.with("stroke-dasharray", "4 3");
        }
    }
    element.class(&classes.join(" "))
}

fn measured(element: Element, lengths: &[(&'static str, f64)]) -> Element {
    lengths.iter().fold(element, |element, (name, value)| element.with(name, length(*value)))
}

fn words(text: &Text) -> Element {
    let Point { x, y } = text.at;
    let lengths = [("x", x), ("y", y + text.size * BASELINE), ("font-size", text.size)];
    let element = measured(Element::of("text", &text.content), &lengths);
    let element = match text.anchor {
        Anchor::Start => element,
        Anchor::Middle => element.with("text-anchor", "middle"),
        Anchor::End => element.with("text-anchor", "end"),
        Anchor::Upright => element
            .with("text-anchor", "middle")
            .with("transform", format!("rotate(-90 {} {})", length(x), length(y))),
    };
    if text.bold { element.with("font-weight", "bold") } else { element }
}
