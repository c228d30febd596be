//! How the game's table looks.

use std::rc::Rc;

use dp::scene::{
    Anchor, Axis, AxisName, Board, CellContent, Layout, Paint, Point, Raster, Rect, Role, Scene,
    Shape, Size, Stride, Stroke, TableStyle, Text, Tick, Trail,
};
use dp::text::{abridged, signed};
use dp::{Cell, Schedule, Table, Value, Window};

use super::{End, SMALL_ROW, Solution};
use crate::problems::common::{Labels, Legend, OneRow, Picture};

impl Picture for Solution {
    fn style(&self) -> TableStyle {
        let [least, greatest] = self.extremes.map(|value| value.to_string().len());
        let is_small = self.nums.len() <= SMALL_ROW;
        // A large table's extremes are sampled, so it gets a character to spare.
        let widest = (least.max(greatest) + usize::from(!is_small)).max(2);
        TableStyle {
            row_prefix: "from i = ".len(),
            caption: Some(2 * widest + 1),
            has_column_headings: true,
            is_small,
            ..TableStyle::new(self.order.extent(), widest)
        }
    }

    fn one_row(&self) -> Option<Rc<OneRow>> {
        let update = "row[i] = max(nums[i] − row[i+1], nums[j] − row[i])";
        Some(OneRow::by_diagonals(self.schedule(), update).into())
    }

    fn labels(&self) -> Labels {
        let axis =
            |word, parameter: &str| AxisName { parameter: parameter.into(), word: Some(word) };
        Labels {
            legend: Legend {
                table: "Table of best leads",
                title: "Whoever moves next ends",
                ends: ["behind", "ahead"],
                is_signed: true,
            },
            axes: [axis("from", "i"), axis("to", "j")],
            headings: [None, Some("nums".into())],
            answer_cell: Some(self.goal()),
        }
    }

    fn caption(&self, Cell { i, j }: Cell, room: usize) -> Option<String> {
        Some(abridged([i, j], |index| signed(self.nums[index]), " ", room))
    }

    fn tick(&self, axis: Axis, index: usize) -> Tick {
        let heading = (axis == Axis::Columns).then(|| self.nums[index].to_string());
        Tick { heading, ..Tick::number(index) }
    }

    fn contents(&self, cells: &[Cell]) -> Vec<Rc<CellContent>> {
        let Some(mut apex) = cells.first().copied() else { return Vec::new() };
        let mut lowest = usize::MAX;
        for cell in cells {
            apex = Cell::new(apex.i.min(cell.i), apex.j.max(cell.j));
            lowest = lowest.min(cell.j - cell.i);
        }
        let patch = self.patch(apex, lowest);
        let content = |cell: &Cell| {
            let lead = patch.get(*cell).unwrap_or_default();
            Rc::new(CellContent::new(Value::Int(lead), self.heat(lead)))
        };
        cells.iter().map(content).collect()
    }

    fn raster(&self, window: &Window, stride: Stride) -> Raster {
        self.heat_map(window, stride.longer_side())
    }

    fn map_note(&self, stride: Stride) -> Option<&'static str> {
        (stride.longer_side() > 1).then_some("Only cells with Player 1 to move are drawn")
    }

    /// The row of coins above the table.
    fn decorate(&self, board: &Board, scene: &mut Scene) {
        let Layout { bands, label_font, .. } = scene.layout;
        let middle = (bands.height - label_font * 1.6) / 2.0;
        if !scene.layout.is_numbered() {
            let at = Point::new(scene.middle().x, middle + 4.0);
            let title = "Each dot is the row of coins from i to j";
            scene.fixed.push(Text::new(at, title, label_font, Role::Muted).into());
            return;
        }
        let (owners, row) = (owners(board.trail.as_ref(), scene), board.subproblem(&self.order));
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
            scene.top.extend(coin(&scene.layout, centre, self.nums[j], state));
        }
    }
}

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
