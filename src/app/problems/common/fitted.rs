//! How a drawing and its table share a card.

use dp::scene::{Board, Size};

use super::Picture;
use super::drawing::Drawing;

/// What the style sheet leaves free around a drawing.
const MARGIN: Size = Size::new(20.0, 10.0);

/// The height of a card in a small frame.
const LOW_CARD: f64 = 290.0;

pub struct Fitted {
    pub drawing: Drawing,
    pub scale: f64,
    /// Whether it stands at the table's left, rather than above it.
    pub is_beside: bool,
    /// Whether it is left out, since it would starve a table whose headings name the inputs too.
    pub is_crowded_out: bool,
}

impl Fitted {
    /// The table keeps the height that its rows need, within limits.
    pub fn of(problem: &dyn Picture, board: &Board, card: Size) -> Option<Self> {
        // A larger card is seen from further away.
        let zoom = (card.width / 620.0).min(card.height / 460.0).clamp(1.0, 2.0);
        // A table that is not a grid spreads sideways.
        let is_grid = problem.plot(&Board::default(), card, 1).is_none();
        let extent = problem.schedule().extent();
        let rows = if is_grid { extent.rows } else { 7 };
        let table = (rows.max(3) as f64 * 32.0 + 70.0) * zoom;
        let is_crowded_out = card.height < LOW_CARD && rows > 3 && problem.style().row_heading > 0;
        let within = |room: Size, is_beside| {
            let room = Size::new(room.width - MARGIN.width, room.height - MARGIN.height);
            let drawing =
                problem.drawing(board, Size::new(room.width / zoom, room.height / zoom))?;
            let (across, down) =
                (room.width / drawing.size.width, room.height / drawing.size.height);
            // One row leaves height to spare. Otherwise the table gives a little, to keep the type large.
            let wanted = if rows == 1 { down.clamp(zoom, 1.3 * zoom) } else { zoom };
            Some(Self {
                drawing,
                scale: wanted.min(across).min(1.3 * down).max(0.1),
                is_beside,
                is_crowded_out,
            })
        };

        let height = (card.height - table).clamp(card.height * 0.36, card.height * 0.6);
        let above = within(Size::new(card.width, height), false)?;
        let is_wide = card.width > 520.0 && card.width > 1.2 * card.height;
        let are_both_tall = is_grid
            && rows > 3
            && extent.columns <= 6
            && above.drawing.size.height * above.scale > 0.33 * card.height;
        let beside = (is_wide && are_both_tall)
            .then(|| within(Size::new(card.width * 0.44, card.height), true));
        beside.flatten().filter(|it| it.scale >= 1.0).or(Some(above))
    }
}
