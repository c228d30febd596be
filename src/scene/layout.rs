//! How large the cells of a table are, given the room and the zoom.

use super::{Point, Size, Text, within};
use crate::dp::{Cell, Window};

/// What a problem's table needs from the layout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TableStyle {
    pub side: usize,
    /// Characters in the longest label.
    pub widest: usize,
    /// Round nodes joined by edges, rather than close-set tiles.
    pub is_lattice: bool,
    /// Whether the table opens on numbered cells. Larger ones open as a heat map.
    pub is_small: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Zoom {
    /// A heat map. Level 0 fits the room, and every two levels double the size.
    Map(u8),
    /// Numbered cells, scrolling if they must.
    Cells,
}

/// The smallest type, and the smallest distance between rows, that can still be read and tapped.
const MIN_FONT: f64 = 12.0;
const MIN_ROW: f64 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub looks: TableStyle,
    pub zoom: Zoom,
    /// From one cell's centre to the next.
    pub pitch: Size,
    /// One cell as drawn.
    pub tile: Size,
    /// The size of the values, and of the axis labels.
    pub font: f64,
    pub label_font: f64,
    /// The width of the band of labels on the left, and the height of the one on top.
    pub bands: Size,
    /// The part of the room that is left for cells.
    pub view: Size,
    /// Whether numbered cells fit without scrolling.
    pub fits: bool,
}

impl Layout {
    /// `zoom` is a wish: a table that fits is always numbered, and so is a map that is magnified enough.
    pub fn new(looks: TableStyle, room: Size, zoom: Option<Zoom>) -> Self {
        let side = looks.side as f64;
        let label_font = within(
            (room.width * 1.2).min(room.height * 1.3) / (side + 1.0).max(6.5) / 6.0,
            MIN_FONT,
            28.0,
        )
        .floor();
        let digits = looks.side.to_string().len() as f64;
        let header = if looks.is_lattice {
            1.6 * label_font
        } else {
            within(room.height / (side + 3.5), 32.0, 84.0)
        };
        let bands =
            Size::new(label_font * (2.2 + digits * Text::DIGIT_WIDTH), header + 1.6 * label_font);
        let bands = Size::new(bands.width.ceil(), bands.height.ceil());
        let view = Size::new(
            (room.width - bands.width).max(MIN_ROW),
            (room.height - bands.height).max(MIN_ROW),
        );

        let fitted = Size::new(view.width / side, view.height / side);
        let least = least_pitch(looks);
        let fits = fitted.width >= least.width && fitted.height >= least.height;
        let magnified =
            |level: u8| (0..level).fold(1.0, |factor, _| factor * std::f64::consts::SQRT_2);
        let zoom = match zoom.unwrap_or(if looks.is_small { Zoom::Cells } else { Zoom::Map(0) }) {
            Zoom::Map(level)
                if !fits && (level == 0 || fitted.height * magnified(level) < MIN_ROW * 0.75) =>
            {
                Zoom::Map(level)
            }
            _ => Zoom::Cells,
        };
        let pitch = match zoom {
            Zoom::Map(level) => {
                Size::new(fitted.width * magnified(level), fitted.height * magnified(level))
            }
            Zoom::Cells => {
                let height = fitted.height.min(view.height / 3.0).max(least.height).floor();
                Size::new(
                    fitted
                        .width
                        .min((height * 1.7).max(least.width + 20.0))
                        .max(least.width)
                        .floor(),
                    height,
                )
            }
        };
        let (tile, font) = tile_and_font(looks, pitch);
        Self { looks, zoom, pitch, tile, font, label_font, bands, view, fits }
    }

    /// A layout that shows `span` numbered cells each way at a comfortable size, for export.
    pub fn for_paper(looks: TableStyle, span: usize) -> Self {
        let least = least_pitch(looks);
        let (roomy, aspect) = if looks.is_lattice { (104.0, 1.4) } else { (60.0, 1.2) };
        let height = within(640.0 / span as f64, least.height + 8.0, roomy);
        let width = (height * aspect).max(least.width + 8.0);
        let room = Size::new(width * span as f64 + 56.0, height * span as f64 + 72.0);
        let layout = Self::new(TableStyle { side: span, ..looks }, room, Some(Zoom::Cells));
        let extra_digits = (looks.side.to_string().len() - span.to_string().len()) as f64;
        let left = layout.bands.width + extra_digits * layout.label_font * Text::DIGIT_WIDTH;
        Self { looks, bands: Size::new(left, layout.bands.height), ..layout }
    }

    pub fn is_numbered(&self) -> bool {
        self.zoom == Zoom::Cells
    }

    /// How many cells, each way, one dot of a heat map stands for. Finer dots would cost more than they show.
    pub fn stride(&self) -> usize {
        const LEAST_DOT: f64 = 1.4;
        (LEAST_DOT / self.pitch.width.min(self.pitch.height)).ceil() as usize
    }

    /// Whether a cell has room for a second line.
    pub fn has_captions(&self) -> bool {
        self.tile.width >= 52.0 && self.tile.height >= 48.0
    }

    /// The size of all the cells together.
    pub fn extent(&self) -> Size {
        Size::new(
            self.pitch.width * self.looks.side as f64,
            self.pitch.height * self.looks.side as f64,
        )
    }

    /// The cell under a point measured from the corner of the first cell, or the nearest place on the table.
    pub fn cell_under(&self, point: Point) -> Cell {
        let index = |length: f64, pitch: f64| ((length / pitch) as usize).min(self.looks.side - 1);
        Cell::new(index(point.y, self.pitch.height), index(point.x, self.pitch.width))
    }

    /// The cells to draw when the table is scrolled by `scroll`.
    pub fn window(&self, scroll: Point) -> Window {
        if self.looks.is_small {
            return Window::whole(self.looks.side);
        }
        self.in_view(scroll)
    }

    /// The cells that can be seen at `scroll`, and one more each way.
    pub fn in_view(&self, scroll: Point) -> Window {
        let first = self.cell_under(scroll.moved(-self.pitch.width, -self.pitch.height));
        let last = self.cell_under(
            scroll.moved(self.view.width + self.pitch.width, self.view.height + self.pitch.height),
        );
        Window { rows: first.i..last.i + 1, columns: first.j..last.j + 1 }
    }

    /// The zoom that is `levels` closer, or further if negative.
    pub fn zoomed(&self, levels: i8) -> Zoom {
        let level = match self.zoom {
            Zoom::Map(level) => level,
            Zoom::Cells if levels > 0 => return Zoom::Cells,
            Zoom::Cells => {
                let fitted = self.view.height / self.looks.side as f64;
                let sizes = std::iter::successors(Some(fitted), |size| {
                    Some(size * std::f64::consts::SQRT_2)
                });
                sizes.take_while(|size| *size < MIN_ROW * 0.75).count() as u8
            }
        };
        Zoom::Map(level.saturating_add_signed(levels))
    }
}

fn least_pitch(looks: TableStyle) -> Size {
    // A column must hold its own number, too.
    let label =
        looks.widest.max(looks.side.ilog10() as usize) as f64 * MIN_FONT * Text::DIGIT_WIDTH;
    if looks.is_lattice {
        Size::new((label + 14.0).max(40.0).ceil(), 28.0)
    } else {
        Size::new((label + 11.0).max(28.0).ceil(), MIN_ROW)
    }
}

/// Gaps take a share of what the smallest readable cell leaves spare, so that arrows have room where there is any.
fn tile_and_font(looks: TableStyle, pitch: Size) -> (Size, f64) {
    let least = least_pitch(looks);
    let (min_gap, share) = if looks.is_lattice { (7.0, 0.33) } else { (2.0, 0.28) };
    let inner =
        |pitch: f64, least: f64| (pitch - min_gap - (pitch - least).max(0.0) * share).floor();
    let height = inner(pitch.height, least.height);
    let mut width = inner(pitch.width, least.width);
    if looks.is_lattice {
        width = width.min(height.max(looks.widest as f64 * height * 0.215).max(least.width));
    } else {
        width = width.max((pitch.width - (pitch.height - height)).min(pitch.width - min_gap) - 8.0);
    }
    let font = ((width - 8.0) / (looks.widest as f64 * Text::DIGIT_WIDTH))
        .min(height * 0.42)
        .max(MIN_FONT);
    (Size::new(width, height), font.floor())
}
