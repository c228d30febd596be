//! Shapes as a TikZ picture, with one style for each role in it.

use dp::scene::{Anchor, Figure, Heat, Paint, Point, Rgb, Shape, Size, Stroke, Text, Theme};
use dp::text::{joined, length};

use super::latex::{comment, escaped};

/// The room in points that both a Beamer frame with a title and an article's page have.
const ROOM: Size = Size::new(300.0, 225.0);

/// The same in the pixels of a picture whose smallest type, of 12 pixels, is then 5.5 points.
pub const LEGIBLE_ROOM: Size = Size::new(654.0, 490.0);

/// One CSS pixel in points.
const NATURAL_SCALE: f64 = 0.75;

/// No style takes an argument: a `#` inside a Beamer frame is an error.
pub fn picture(figure: &Figure) -> String {
    let mut tikz = comment(&figure.description);
    tikz += "% Needs \\usepackage{tikz}. Edit the scale and the styles to suit.\n";
    for (name, heat) in [("behind", Heat::BEHIND), ("level", Heat::LEVEL), ("ahead", Heat::AHEAD)] {
        let parts = joined(heat.colour(Theme::Light).0, ",");
        tikz += &format!("\\definecolor{{dp{name}}}{{RGB}}{{{parts}}}\n");
    }
    let fitting = (ROOM.width / figure.size.width).min(ROOM.height / figure.size.height);
    let scale = ((fitting.min(NATURAL_SCALE) * 100.0).floor() / 100.0).max(0.01);
    tikz += &format!("\\begin{{tikzpicture}}[x=1pt, y=-1pt, scale={scale}, transform shape,\n");
    for role in figure.roles() {
        let Rgb([red, green, blue]) = role.colour();
        let colour = format!("rgb,255:red,{red};green,{green};blue,{blue}");
        tikz += &format!("  dp {}/.style={{color={{{colour}}}}},\n", role.name());
    }
    tikz += "  dp dashed/.style={dash pattern=on 2pt off 1.5pt},\n";
    tikz += "  every node/.style={inner sep=0pt, font=\\sffamily}]\n";
    for shape in &figure.shapes {
        tikz += &commands(shape, scale);
    }
    tikz + "\\end{tikzpicture}\n"
}

/// TikZ scales neither line widths nor corners with the picture, so they are scaled here.
fn commands(shape: &Shape, scale: f64) -> String {
    match shape {
        Shape::Box { rect, fill: paint, stroke } => {
            let (corner, radius) = (rect.top_left(), length(rect.radius * scale - 0.01));
            let far = corner.moved(rect.size.width, rect.size.height);
            let path = format!("[rounded corners={radius}pt] {} rectangle {}", at(corner), at(far));
            let outline = stroke.map(|stroke| draw(stroke, &path, scale));
            paint.map(|paint| fill(paint, &path)).into_iter().chain(outline).collect()
        }
        Shape::Line { points, stroke } => draw(*stroke, &path(points), scale),
        Shape::Area { points, fill: paint } => fill(*paint, &(path(points) + " -- cycle")),
        Shape::Text(text) if text.content.is_empty() => String::new(),
        Shape::Text(text) => node(text),
    }
}

fn at(point: Point) -> String {
    format!("({},{})", length(point.x), length(point.y))
}

fn path(points: &[Point]) -> String {
    joined(points.iter().copied().map(at), " -- ")
}

fn fill(paint: Paint, path: &str) -> String {
    match paint {
        Paint::Role(role) => format!("\\fill[dp {}] {path};\n", role.name()),
        Paint::Tint(role) => {
            format!("\\fill[dp {}, opacity={}] {path};\n", role.name(), Paint::TINT)
        }
        Paint::Heat(Heat(heat)) => {
            let end = if heat < 0 { "dpbehind" } else { "dpahead" };
            let percent = i32::from(heat).abs() * 100 / i32::from(Heat::AHEAD.0);
            format!("\\fill[color={end}!{percent}!dplevel] {path};\n")
        }
    }
}

fn draw(stroke: Stroke, path: &str, scale: f64) -> String {
    let (role, width) = (stroke.role.name(), length(stroke.width * scale));
    let dashes = if stroke.dashed { ", dp dashed" } else { "" };
    format!("\\draw[dp {role}, line width={width}pt{dashes}] {path};\n")
}

fn node(text: &Text) -> String {
    let anchor = match text.anchor {
        Anchor::Start => ", anchor=west",
        Anchor::Middle => "",
        Anchor::End => ", anchor=east",
        Anchor::Upright => ", rotate=90",
    };
    let (role, size) = (text.role.name(), length(text.size / 10.0));
    let weight = if text.bold { "\\bfseries " } else { "" };
    let (place, content) = (at(text.at), escaped(&text.content));
    format!("\\node[dp {role}, scale={size}{anchor}] at {place} {{{weight}{content}}};\n")
}
