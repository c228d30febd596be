//! Rows of labelled boxes, of which most pictures are made.

use dp::scene::{Anchor, Heat, Paint, Point, Rect, Role, Shape, Size, Stroke, Text};

/// Pictures fit a phone's panel at this width.
pub const WIDTH: f64 = 330.0;
pub const FONT: f64 = 16.0;
pub const SMALL_FONT: f64 = 12.0;
/// The distance between two lines of boxes, and the least between two boxes of a line.
pub const PITCH: f64 = 32.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// Part of the solution.
    Chosen,
    /// A player's, with 0 for Player 1.
    Taken(usize),
    Plain,
    /// No part of the solution.
    Faded,
}

/// A labelled box.
pub struct Chip {
    pub label: String,
    pub look: Look,
}

impl Chip {
    pub fn new(label: impl ToString, look: Look) -> Self {
        Self { label: label.to_string(), look }
    }

    pub fn shapes(&self, centre: Point, size: Size) -> [Shape; 2] {
        let (fill, stroke, ink) = match self.look {
            Look::Chosen => (Paint::Heat(Heat(80)), Stroke::solid(Role::Ahead, 2.0), Role::Ink),
            Look::Taken(player) => {
                let role = Role::of_player(player);
                (Paint::Role(role), Stroke::solid(role, 1.0), Role::Paper)
            }
            Look::Plain => (Paint::Role(Role::Paper), Stroke::solid(Role::Muted, 1.0), Role::Ink),
            Look::Faded => (Paint::Role(Role::Paper), Stroke::solid(Role::Faint, 1.0), Role::Muted),
        };
        let rect = Rect { centre, size, radius: 6.0 };
        let mut text = Text::new(centre, &self.label, FONT, ink);
        text.bold = matches!(self.look, Look::Chosen | Look::Taken(_));
        [Shape::Box { rect, fill: Some(fill), stroke: Some(stroke) }, text.into()]
    }
}

pub fn text_width(text: &str, font: f64) -> f64 {
    text.chars().count() as f64 * font * Text::DIGIT_WIDTH
}

/// The distance between boxes that can hold any of `chips`.
pub fn pitch<'a>(chips: impl IntoIterator<Item = &'a Chip>) -> f64 {
    chips.into_iter().map(|chip| text_width(&chip.label, FONT) + 14.0).fold(PITCH, f64::max)
}

pub fn box_size(pitch: f64) -> Size {
    Size::new(pitch - 4.0, PITCH - 4.0)
}

/// Lines of chips that stand in columns, each with a name at its left. They wrap together.
/// `notes` go in small type under the columns.
pub fn lines(lines: &[(&str, Vec<Chip>)], notes: &[String]) -> (Size, Vec<Shape>) {
    let names = lines.iter().filter(|(name, _)| !name.is_empty());
    let left = names.map(|(name, _)| text_width(name, SMALL_FONT) + 8.0).fold(0.0, f64::max);
    let pitch = pitch(lines.iter().flat_map(|(_, chips)| chips));
    let across = (((WIDTH - left) / pitch) as usize).max(1);
    let count = lines.iter().map(|(_, chips)| chips.len()).max().unwrap_or(0).max(1);
    let note_height = if notes.is_empty() { 0.0 } else { SMALL_FONT + 4.0 };
    let band = lines.len() as f64 * PITCH + note_height + 8.0;
    let centre = |column: usize, line: usize| {
        let x = left + ((column % across) as f64 + 0.5) * pitch;
        Point::new(x, (column / across) as f64 * band + (line as f64 + 0.5) * PITCH)
    };

    let mut shapes = Vec::new();
    for (line, (name, chips)) in lines.iter().enumerate() {
        if !name.is_empty() {
            let at = Point::new(left - 6.0, centre(0, line).y);
            shapes.push(Text::new(at, *name, SMALL_FONT, Role::Muted).anchored(Anchor::End).into());
        }
        for (column, chip) in chips.iter().enumerate() {
            shapes.extend(chip.shapes(centre(column, line), box_size(pitch)));
        }
    }
    for (column, note) in notes.iter().enumerate() {
        let at = centre(column, lines.len()).moved(0.0, (note_height - PITCH) / 2.0);
        shapes.push(Text::new(at, note, SMALL_FONT, Role::Muted).into());
    }
    let width = left + count.min(across) as f64 * pitch;
    (Size::new(width, count.div_ceil(across) as f64 * band - 8.0), shapes)
}
