//! The row of numbers above the game's table.

use super::End;
use crate::dp::Cell;
use crate::scene::{
    Anchor, Board, Layout, Paint, Point, Rect, Role, Scene, Shape, Size, Stroke, Text, Trail,
};
use crate::text::signed;

pub fn decorate(nums: &[i64], board: &Board, scene: &mut Scene) {
    let Layout { bands, label_font, .. } = scene.layout;
    let middle = (bands.height - label_font * 1.6) / 2.0;
    let corner = |y: f64, text: &str| -> Shape {
        Text::new(Point::new(bands.width - 2.0, y), text, label_font, Role::Muted)
            .anchored(Anchor::End)
            .into()
    };
    scene.add_row_title("← first number, i", Role::Muted);
    if !scene.layout.is_numbered() {
        let at = Point::new(scene.middle().x, middle + 4.0);
        scene.fixed.push(Text::new(at, "last number, j →", label_font, Role::Muted).bold().into());
        return;
    }
    scene.fixed.extend([corner(middle, "nums"), corner(bands.height - label_font * 0.7, "last j")]);
    let owners = owners(board.trail.as_ref(), scene);
    for (j, owner) in scene.window.columns.clone().zip(owners) {
        let centre = Point::new(scene.centre(Cell::new(0, j)).x, middle);
        let shapes = token(&scene.layout, centre, nums[j], owner, outline(board, j));
        scene.top.extend(shapes);
    }
}

/// Who took each number in view, with 0 for Player 1.
fn owners(trail: Option<&Trail>, scene: &Scene) -> Vec<Option<usize>> {
    let columns = &scene.window.columns;
    let mut owners = vec![None; columns.len()];
    let Some(Trail { trace, moves }) = trail else { return owners };
    for (made, step) in trace.steps.iter().enumerate().take(*moves) {
        let took_left = step.term == Some(End::Left.term());
        let index = if took_left { step.cell.i } else { step.cell.j };
        if columns.contains(&index) {
            owners[index - columns.start] = Some(made % 2);
        }
    }
    owners
}

/// The ends of the current slice take their branches' colours, and numbers outside it recede.
fn outline(board: &Board, index: usize) -> Stroke {
    let has_branches = !board.arrows().is_empty();
    // The first screen introduces the whole row, so none of it recedes yet.
    match board.focus_cell().filter(|_| board.lit_stage != Some(0)) {
        Some(cell) if has_branches && index == cell.i => Stroke::solid(Role::First, 3.0),
        Some(cell) if has_branches && index == cell.j => Stroke::solid(Role::Second, 3.0),
        Some(cell) if !(cell.i..=cell.j).contains(&index) => Stroke::solid(Role::Faint, 1.5),
        _ => Stroke::solid(Role::Ink, 1.5),
    }
}

/// One number. Player 1's are solid and Player 2's dashed, each with a tag where there is room.
fn token(
    layout: &Layout,
    centre: Point,
    number: i64,
    owner: Option<usize>,
    outline: Stroke,
) -> Vec<Shape> {
    let label = signed(number);
    let height = (centre.y * 2.0 - 6.0).min(layout.pitch.width - 3.0);
    let digits = label.chars().count() as f64 * Text::DIGIT_WIDTH;
    let font = layout
        .font
        .min(height * 0.5)
        .min((layout.pitch.width - 3.0) / (digits + 1.0))
        .max(12.0)
        .floor();
    let width = ((digits + 1.0) * font).min(layout.pitch.width - 3.0).max(height);
    let (fill, stroke, ink) = match (owner, outline.role) {
        (None, Role::Faint) => (Role::Paper, outline, Role::Muted),
        (None, role) | (_, role @ (Role::First | Role::Second)) => (Role::Paper, outline, role),
        (Some(0), _) => (Role::Ink, Stroke::solid(Role::Ink, 1.5), Role::Paper),
        (Some(_), _) => (Role::Faint, Stroke::dashed(Role::Ink, 1.5), Role::Ink),
    };
    let rect = Rect::round(centre, Size::new(width, height));
    let mut text = Text::new(centre, label, font, ink);
    text.bold = ink != Role::Muted;
    let mut shapes =
        vec![Shape::Box { rect, fill: Some(Paint::Role(fill)), stroke: Some(stroke) }, text.into()];
    if let Some(player) = owner.filter(|_| layout.pitch.width - width >= 26.0 && height >= 32.0) {
        let at = centre.moved(width / 2.0, 5.0 - height / 2.0);
        shapes.push(
            Text::new(at, format!("P{}", player + 1), 12.0, Role::Ink)
                .anchored(Anchor::Start)
                .bold()
                .into(),
        );
    }
    shapes
}
