//! Shapes as SVG, for the page and for files alike.
//!
//! Colours are attributes, so a file stands alone. Classes name the roles, so the page's theme can override them.

use dp::scene::{Anchor, Figure, Paint, Point, Role, Shape, Stroke, Text, Theme};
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
    let (width, height) = (length(figure.size.width), length(figure.size.height));
    Element::new("svg")
        .with("xmlns", "http://www.w3.org/2000/svg")
        .with("viewBox", &format!("0 0 {width} {height}"))
        .with("width", &width)
        .with("height", &height)
        .with("role", "img")
        .with("font-family", FONT_FAMILY)
        .child(Element::of("title", &figure.description))
        .child(
            Element::new("rect")
                .with("width", &width)
                .with("height", &height)
                .with("fill", "#ffffff"),
        )
        .children(figure.shapes.iter().map(|shape| element(shape, Theme::Light)))
}

/// `theme` chooses the heat colours, which have no class.
pub fn element(shape: &Shape, theme: Theme) -> Element {
    let path = |tag, points: &[Point]| {
        Element::new(tag).with(
            "points",
            &joined(points.iter().map(|point| length(point.x) + "," + &length(point.y)), " "),
        )
    };
    match shape {
        Shape::Box { rect, fill, stroke } => {
            let (corner, size) = (rect.top_left(), rect.size);
            let lengths = [
                ("x", corner.x),
                ("y", corner.y),
                ("width", size.width),
                ("height", size.height),
                ("rx", rect.radius),
            ];
            painted(measured("rect", &lengths), *fill, *stroke, theme)
        }
        Shape::Line { points, stroke } => {
            painted(path("polyline", points), None, Some(*stroke), theme)
        }
        Shape::Area { points, fill } => painted(path("polygon", points), Some(*fill), None, theme),
        Shape::Text(text) => painted(words(text), Some(Paint::Role(text.role)), None, theme),
    }
}

fn measured(tag: &'static str, lengths: &[(&'static str, f64)]) -> Element {
    lengths
        .iter()
        .fold(Element::new(tag), |element, (name, value)| element.with(name, &length(*value)))
}

fn words(text: &Text) -> Element {
    let Point { x, y } = text.at;
    let mut element =
        measured("text", &[("x", x), ("y", y + text.size * BASELINE), ("font-size", text.size)]);
    element = match text.anchor {
        Anchor::Start => element,
        Anchor::Middle => element.with("text-anchor", "middle"),
        Anchor::End => element.with("text-anchor", "end"),
        Anchor::Upright => element
            .with("text-anchor", "middle")
            .with("transform", &format!("rotate(-90 {} {})", length(x), length(y))),
    };
    if text.bold {
        element = element.with("font-weight", "bold");
    }
    element.text(&text.content)
}

fn painted(
    mut element: Element,
    fill: Option<Paint>,
    stroke: Option<Stroke>,
    theme: Theme,
) -> Element {
    let class = |property: &str, role: Role| format!("{property}-{}", role.name());
    let mut classes = Vec::new();
    element =
        element.with("fill", &fill.map_or("none".into(), |fill| fill.colour(theme).to_string()));
    if let Some(Paint::Role(role)) = fill {
        classes.push(class("fill", role));
    }
    if let Some(Stroke { role, width, dashed }) = stroke {
        classes.push(class("stroke", role));
        element =
            element.with("stroke", &role.colour().to_string()).with("stroke-width", &length(width));
        if dashed {
            element = element.with("stroke-dasharray", "4 3");
        }
    }
    element.class(&classes.join(" "))
}
