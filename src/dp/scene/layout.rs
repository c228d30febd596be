//! How large the cells of a table are, given the room and the zoom. Lengths are CSS pixels.

use std::f64::consts::SQRT_2;

use super::style::{MIN_FONT, MIN_ROW, digits};
use super::{Axis, Point, Size, Stride, TableStyle, Text};
use crate::{Cell, Extent, Window};

/// A heat map whose cells have grown to this size gives way to numbered cells.
const LARGEST_DOT: f64 = MIN_ROW * 0.75;

/// The tallest row of a heat map that has only a few.
const TALLEST_MAP_ROW: f64 = 120.0;

/// The room under a table of one row, through which its arrows run.
const ONE_ROW_FOOTER: f64 = 130.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Zoom {
    /// A heat map. Level 0 fits the room, and every two levels double the size.
    Map(u8),
    /// Numbered cells, scrolling if they must.
    Cells,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub style: TableStyle,
    pub zoom: Zoom,
    /// From one cell's centre to the next.
    pub pitch: Size,
    /// One cell as drawn.
    pub tile: Size,
    /// The size of the values, and of the axis labels.
    pub font: f64,
    pub label_font: f64,
    /// The size of the cells' captions, if there is room for them.
    pub caption_font: Option<f64>,
    /// The characters that there is room for before a row's number, or for a pass's note.
    pub row_prefix: usize,
    /// The width of the band of labels on the left, and the height of the one on top.
    pub bands: Size,
    /// The height that is kept free under the last row.
    pub footer: f64,
    /// The part of the room that is left for cells.
    pub view: Size,
    /// Whether numbered cells fit without scrolling.
    pub fits: bool,
}

impl Layout {
    /// The lowest tile that holds a caption above its value.
    pub(super) const LOWEST_CAPTIONED: f64 = 34.0;

    /// `zoom` is a wish: a table that fits is always numbered, and so is a map magnified enough.
    pub fn new(style: TableStyle, room: Size, zoom: Option<Zoom>) -> Self {
        let label_font = style.label_font(room);
        let bands = style.bands(room, label_font);
        let view = Size::new(
            (room.width - bands.width).max(MIN_ROW),
            (room.height - bands.height).max(MIN_ROW),
        );
        let (fitted, least) = (fitted_pitch(style, view), style.least_pitch());
        let fits = fitted.width >= least.width && fitted.height >= least.height;

        let usual = if style.is_small { Zoom::Cells } else { Zoom::Map(0) };
        let zoom = match zoom.unwrap_or(usual) {
            Zoom::Map(level) if !fits && level < map_levels(style, view).max(1) => Zoom::Map(level),
            _ => Zoom::Cells,
        };
        let pitch = match zoom {
            Zoom::Map(level) => map_pitch(style, fitted, level),
            Zoom::Cells => numbered_pitch(style, fitted, view),
        };
        let tile = tile(style, pitch);
        let caption_font = if zoom == Zoom::Cells { caption_font(style, tile) } else { None };
        let font = value_font(style, tile, caption_font);
        let caption_font = caption_font.map(|size| size.min(font));
        let row_prefix = style.granted_prefix(room);
        let has_footer = style.extent.rows == 1 && style.is_wide() && zoom == Zoom::Cells;
        let footer = if has_footer {
            ((view.height - pitch.height) * 0.5).clamp(0.0, ONE_ROW_FOOTER)
        } else {
            0.0
        };
        Self {
            style,
            zoom,
            pitch,
            tile,
            font,
            label_font,
            caption_font,
            row_prefix,
            bands,
            footer,
            view,
            fits,
        }
    }

    /// For tiles that have [`Places`](super::Places) in a picture of this `size`.
    pub(super) fn of_tiles(style: TableStyle, tile: Size, size: Size) -> Self {
        let caption_font = caption_font(style, tile);
        Self {
            pitch: Size::new(tile.width * 1.5, tile.height * 1.5),
            tile,
            font: value_font(style, tile, caption_font),
            caption_font,
            bands: Size::default(),
            footer: 0.0,
            view: size,
            fits: true,
            ..Self::new(style, size, Some(Zoom::Cells))
        }
    }

    /// A layout that shows `shown` of the numbered cells at a comfortable size, for export.
    pub fn for_paper(style: TableStyle, shown: Extent) -> Self {
        let least = style.least_pitch();
        let (roomy, aspect) = match style.caption {
            _ if style.is_lattice => (104.0, 1.4),
            Some(_) => (76.0, 1.4),
            None => (60.0, 1.2),
        };
        let height = (640.0 / shown.longer_side() as f64).clamp(least.height + 8.0, roomy);
        let width = (height * aspect).max(least.width + 8.0);
        let words = if style.passes.is_some() { style.row_label + style.row_note } else { 0 };
        let headings = (style.row_heading as f64 + words as f64 * 0.7) * MIN_FONT;
        let mut room = Size::new(
            width * shown.columns as f64 + 80.0 + headings,
            height * shown.rows as f64 + 72.0,
        );
        if shown.rows < shown.columns {
            room.height = room.height.max(height * 3.0 + 72.0);
        }
        room.height += style.title_ems() * MIN_FONT;
        // The rows' numbers may be longer than those of a table of this size.
        let row_label = style.row_label.min(digits(shown.rows));
        let excerpt = TableStyle { extent: shown, row_label, ..style };
        let mut layout = Self::new(excerpt, room, Some(Zoom::Cells));
        layout.bands.width +=
            (style.row_label - row_label) as f64 * layout.label_font * Text::DIGIT_WIDTH;
        Self { style, ..layout }
    }

    pub fn is_numbered(&self) -> bool {
        self.zoom == Zoom::Cells
    }

    /// How many cells one dot of a heat map stands for. Finer dots would cost more than they show.
    pub fn stride(&self) -> Stride {
        const LEAST_DOT: f64 = 1.4;
        let cells = |pitch: f64| (LEAST_DOT / pitch).ceil() as usize;
        Stride { rows: cells(self.pitch.height), columns: cells(self.pitch.width) }
    }

    /// The most characters that a caption may have, if there are captions.
    pub fn caption_room(&self) -> Option<usize> {
        Some((caption_width(self.tile) / (self.caption_font? * Text::LETTER_WIDTH)) as usize)
    }

    /// The height that a caption takes from the top of its tile.
    pub fn caption_height(&self) -> f64 {
        self.caption_font.map_or(0.0, |font| (font + self.tile.height * 0.14).round())
    }

    /// How far a caption pushes the value below the middle of its tile.
    pub fn value_drop(&self) -> f64 {
        self.caption_height() * 0.45
    }

    pub(super) fn heading_font(&self, axis: Axis) -> f64 {
        let largest = match axis {
            Axis::Rows => {
                (self.label_font * self.style.row_heading_scale()).min(self.pitch.height * 0.7)
            }
            Axis::Columns => {
                let characters = self.style.column_label.max(1) as f64;
                (self.label_font * 1.8).min((self.pitch.width - 4.0) / (characters * 0.7))
            }
        };
        largest.max(MIN_FONT).floor()
    }

    /// The size of all the cells together.
    pub fn whole_size(&self) -> Size {
        let Extent { rows, columns } = self.style.extent;
        Size::new(self.pitch.width * columns as f64, self.pitch.height * rows as f64 + self.footer)
    }

    /// The place nearest to a point that is measured from the corner of the first cell.
    pub fn cell_under(&self, point: Point) -> Cell {
        let Extent { rows, columns } = self.style.extent;
        Cell::new(
            ((point.y / self.pitch.height) as usize).min(rows - 1),
            ((point.x / self.pitch.width) as usize).min(columns - 1),
        )
    }

    /// The cells to draw when the table is scrolled by `scroll`.
    pub fn window(&self, scroll: Point) -> Window {
        if self.style.is_small { Window::whole(self.style.extent) } else { self.in_view(scroll) }
    }

    /// The cells that can be seen at `scroll`, and one more each way.
    pub fn in_view(&self, scroll: Point) -> Window {
        let (pitch, view) = (self.pitch, self.view);
        let first = self.cell_under(scroll.moved(-pitch.width, -pitch.height));
        let last =
            self.cell_under(scroll.moved(view.width + pitch.width, view.height + pitch.height));
        Window { rows: first.i..last.i + 1, columns: first.j..last.j + 1 }
    }

    /// The zoom that is `levels` closer, or further if negative.
    pub fn zoomed(&self, levels: i8) -> Zoom {
        let level = match self.zoom {
            Zoom::Map(level) => level,
            Zoom::Cells if levels > 0 => return Zoom::Cells,
            Zoom::Cells => map_levels(self.style, self.view),
        };
        Zoom::Map(level.saturating_add_signed(levels))
    }
}

/// The pitch at which the whole table just fills `view`.
fn fitted_pitch(style: TableStyle, view: Size) -> Size {
    let Extent { rows, columns } = style.extent;
    Size::new(view.width / columns as f64, view.height / rows as f64)
}

/// How many levels of zoom a heat map has before its dots are too large.
fn map_levels(style: TableStyle, view: Size) -> u8 {
    let fitted = fitted_pitch(style, view);
    let dot = if style.is_wide() { fitted.width } else { fitted.height };
    let sizes = std::iter::successors(Some(dot), |size| Some(size * SQRT_2));
    sizes.take_while(|size| *size < LARGEST_DOT).count() as u8
}

/// Along the shorter side of an oblong table, dots stop growing once they are as large as a cell.
fn map_pitch(style: TableStyle, fitted: Size, level: u8) -> Size {
    let factor = SQRT_2.powi(level.into());
    let grown = |fitted: f64| (fitted * factor).min(fitted.max(MIN_ROW)).min(TALLEST_MAP_ROW);
    let Extent { rows, columns } = style.extent;
    Size::new(
        if columns < rows { grown(fitted.width) } else { fitted.width * factor },
        if rows < columns { grown(fitted.height) } else { fitted.height * factor },
    )
}

fn numbered_pitch(style: TableStyle, fitted: Size, view: Size) -> Size {
    let mut least = style.least_pitch();
    // One row that must scroll anyway can afford a gap for its arrows.
    if style.extent.rows == 1 && fitted.width < least.width {
        least.width += 24.0;
    }
    let mut height = fitted.height.min(view.height / 3.0);
    if style.is_wide() {
        height = height.min(fitted.width.max(least.width).max(44.0) * 1.15);
    }
    let height = height.max(least.height).floor();
    let widest = (height * 1.6).max(least.width + 20.0);
    Size::new(fitted.width.min(widest).max(least.width).floor(), height)
}

/// Gaps take a share of what the smallest readable cell leaves spare, to give arrows their room.
fn tile(style: TableStyle, pitch: Size) -> Size {
    let least = style.least_pitch();
    let is_short_of_room = style.caption.is_some() && pitch.height < 70.0;
    let min_gap = if style.is_lattice { 7.0 } else { 2.0 };
    let share = if style.is_lattice || is_short_of_room { 0.36 } else { 0.5 };
    let gap =
        |pitch: f64, least: f64| (min_gap + (pitch - least).max(0.0) * share).min(pitch / 3.0);
    let down = gap(pitch.height, least.height).max(min_gap);
    let across = gap(pitch.width, least.width).max(min_gap);
    let height = (pitch.height - down).floor();
    let width = if style.is_lattice {
        (pitch.width - across).min((style.widest as f64 * height * 0.215).max(least.width))
    } else {
        pitch.width - across.min(down + 8.0)
    };
    Size::new(width.floor(), height)
}

fn caption_width(tile: Size) -> f64 {
    tile.width - 6.0
}

fn caption_font(style: TableStyle, tile: Size) -> Option<f64> {
    let fitting = caption_width(tile) / (style.caption? as f64 * Text::LETTER_WIDTH);
    let font = (tile.height * 0.21).min(tile.width * 0.2).max(MIN_FONT).min(fitting).floor();
    (font >= MIN_FONT && tile.height >= Layout::LOWEST_CAPTIONED).then_some(font)
}

fn value_font(style: TableStyle, tile: Size, caption_font: Option<f64>) -> f64 {
    let fitting = (tile.width - 8.0) / (style.widest as f64 * Text::DIGIT_WIDTH);
    let share = if caption_font.is_some() { 0.42 } else { 0.5 };
    fitting.min(tile.height * share).max(MIN_FONT).floor()
}
