//! The row of coins above the game's table.

use dp::Cell;
use dp::scene::{
    Anchor, Board, Layout, Paint, Point, Rect, Role, Scene, Shape, Size, Stroke, Text, Trail,
};
use dp::text::signed;

use super::{End, Solution};

/// A coin's part in this step.
#[derive(Clone, Copy, PartialEq)]
enum CoinState {
    InPlay,
    /// At an end of the current row, in the colour of the term that takes it.
    Offered(Role),
    /// No part of the current row.
    Outside,
    /// By this player, with 0 for Player 1.
    Taken(usize),
}

pub fn decorate(game: &Solution, board: &Board, scene: &mut Scene) {
    let Layout { bands, label_font, .. } = scene.layout;
    let middle = (bands.height - label_font * 1.6) / 2.0;
    if !scene.layout.is_numbered() {
        let at = Point::new(scene.middle().x, middle + 4.0);
        let title = "Each dot is the row of coins from i to j";
        scene.fixed.push(Text::new(at, title, label_font, Role::Muted).into());
        return;
    }
    let (owners, row) = (owners(board.trail.as_ref(), scene), board.subproblem(&game.order));
    let has_options = !board.arrows().is_empty();
    for (j, owner) in scene.window.columns.clone().zip(owners) {
        let state = match (row, owner) {
            (Some(row), _) if has_options && j == row.i => CoinState::Offered(Role::First),
            (Some(row), _) if has_options && j == row.j => CoinState::Offered(Role::Second),
            (_, Some(player)) => CoinState::Taken(player),
            (Some(row), None) if !(row.i..=row.j).contains(&j) => CoinState::Outside,
            (_, None) => CoinState::InPlay,
        };
        let centre = Point::new(scene.centre(Cell::new(0, j)).x, middle);
        scene.top.extend(coin(&scene.layout, centre, game.nums[j], state));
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

/// One that is taken has its player's colour, and a tag where there is room.
fn coin(layout: &Layout, centre: Point, number: i64, state: CoinState) -> Vec<Shape> {
    let (label, room) = (signed(number), layout.pitch.width - 3.0);
    let height = (centre.y * 2.0 - 6.0).min(room);
    let ems = label.chars().count() as f64 * Text::DIGIT_WIDTH + 1.0;
    let font = (height * 0.46).min(room / ems).max(12.0).floor();
    let width = (ems * font).min(room).max(height);
    let rim = (height / 30.0).max(1.5);
    let (face, edge, ink) = match state {
        CoinState::InPlay => (Role::Coin, Stroke::solid(Role::Rim, rim), Role::Ink),
        CoinState::Offered(role) => (Role::Coin, Stroke::solid(role, rim * 2.0), Role::Ink),
        CoinState::Outside => (Role::Paper, Stroke::solid(Role::Faint, rim), Role::Receded),
        CoinState::Taken(player) => {
            let role = Role::of_player(player);
            (role, Stroke::solid(role, rim), Role::Paper)
        }
    };
    let disc = |inset: f64| Rect::round(centre, Size::new(width - inset, height - inset));
    let mut shapes =
        vec![Shape::Box { rect: disc(0.0), fill: Some(Paint::Role(face)), stroke: Some(edge) }];
    let ring = match state {
        CoinState::InPlay | CoinState::Offered(_) if height >= 40.0 => {
            Some(Stroke::solid(Role::Rim, 0.6))
        }
        // Tells the players apart without their colours.
        CoinState::Taken(1) => Some(Stroke::dashed(Role::Paper, rim)),
        _ => None,
    };
    if ring.is_some() {
        shapes.push(Shape::Box { rect: disc(height * 0.18), fill: None, stroke: ring });
    }
    shapes.push(Text::new(centre, label, font, ink).bold().into());

    let tag_font = layout.label_font;
    if let CoinState::Taken(player) = state
        && layout.pitch.width - width >= tag_font * 2.4
    {
        let at = centre.moved(width / 2.0, (tag_font - height) / 2.0);
        let tag = Text::new(at, format!("P{}", player + 1), tag_font, face);
        shapes.push(tag.anchored(Anchor::Start).bold().into());
    }
    shapes
}
