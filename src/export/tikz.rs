//! Shapes as a TikZ picture, with one style for each role.

use super::latex::{comment, escaped};
use crate::scene::{Anchor, Figure, Heat, Paint, Point, Rgb, Role, Shape, Stroke, Theme};
use crate::text::{joined, length};

/// The text width of a LaTeX article, which the picture is scaled to fit.
const PAGE_POINTS: f64 = 340.0;

pub fn picture(figure: &Figure) -> String {
    let rgb =
        |Rgb([red, green, blue]): Rgb| format!("{{rgb,255:red,{red};green,{green};blue,{blue}}}");
    let mut tikz = comment(&figure.description)
        + "% Needs \\usepackage{tikz}. Edit the scale and the styles to suit.\n";
    for (name, heat) in [("behind", Heat::BEHIND), ("level", Heat::LEVEL), ("ahead", Heat::AHEAD)] {
        tikz += &format!(
            "\\definecolor{{dp{name}}}{{RGB}}{{{}}}\n",
            joined(heat.colour(Theme::Light).0, ",")
        );
    }
    let scale = ((PAGE_POINTS / figure.size.width).min(0.75) * 100.0).floor() / 100.0;
    tikz += &format!(
        "\\begin{{tikzpicture}}[x=1pt, y=-1pt, scale={}, transform shape,\n",
        length(scale)
    );
    // Few tables have a third term, so its style comes only when it is needed.
    let is_needed = |role: &Role| *role != Role::Third || figure.uses(*role);
    for role in Role::ALL.into_iter().filter(is_needed) {
        tikz += &format!("  dp {}/.style={{color={}}},\n", role.name(), rgb(role.colour()));
    }
    tikz += "  dp high/.style={color=dpahead!#1!dplevel},\n  dp low/.style={color=dpbehind!#1!dplevel},\n";
    tikz += "  dp dashed/.style={dash pattern=on 2pt off 1.5pt},\n  every node/.style={inner sep=0pt, font=\\sffamily}]\n";
    for shape in &figure.shapes {
        tikz += &commands(shape, scale);
    }
    tikz + "\\end{tikzpicture}\n"
}

/// TikZ scales neither line widths nor corners with the picture, so they are scaled here.
fn commands(shape: &Shape, scale: f64) -> String {
    let at = |point: &Point| format!("({},{})", length(point.x), length(point.y));
    let path = |points: &[Point]| joined(points.iter().map(at), " -- ");
    let fill = |paint: Paint, path: &str| match paint {
        Paint::Role(role) => format!("\\fill[dp {}] {path};\n", role.name()),
        Paint::Heat(Heat(heat)) => {
            format!(
                "\\fill[dp {}={}] {path};\n",
                if heat < 0 { "low" } else { "high" },
                i32::from(heat).abs() * 100 / 127
            )
        }
    };
    let draw = |Stroke { role, width, dashed }: Stroke, path: &str| {
        let dashes = if dashed { ", dp dashed" } else { "" };
        format!(
            "\\draw[dp {}, line width={}pt{dashes}] {path};\n",
            role.name(),
            length(width * scale)
        )
    };
    match shape {
        Shape::Box { rect, fill: paint, stroke } => {
            let (corner, radius) = (rect.top_left(), length(rect.radius * scale - 0.01));
            let far = corner.moved(rect.size.width, rect.size.height);
            let path =
                format!("[rounded corners={radius}pt] {} rectangle {}", at(&corner), at(&far));
            paint
                .map(|paint| fill(paint, &path))
                .into_iter()
                .chain(stroke.map(|stroke| draw(stroke, &path)))
                .collect()
        }
        Shape::Line { points, stroke } => draw(*stroke, &path(points)),
        Shape::Area { points, fill: paint } => fill(*paint, &(path(points) + " -- cycle")),
        Shape::Text(text) if text.content.is_empty() => String::new(),
        Shape::Text(text) => {
            let anchor = match text.anchor {
                Anchor::Start => ", anchor=west",
                Anchor::Middle => "",
                Anchor::End => ", anchor=east",
                Anchor::Upright => ", rotate=90",
            };
            let (role, size, weight) = (
                text.role.name(),
                length(text.size / 10.0),
                if text.bold { "\\bfseries " } else { "" },
            );
            format!(
                "\\node[dp {role}, scale={size}{anchor}] at {} {{{weight}{}}};\n",
                at(&text.at),
                escaped(&text.content)
            )
        }
    }
}
