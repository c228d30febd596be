//! How large the cells of a table are, given the room and the zoom. Lengths are CSS pixels.

use std::f64::consts::SQRT_2;

use super::{Point, Size, Stride, Text};
use crate::{Cell, Extent, Window};

/// The smallest type, and the smallest distance between rows, that can still be read and tapped.
const MIN_FONT: f64 = 12.0;
const MIN_ROW: f64 = 24.0;

/// A heat map whose cells have grown to this size gives way to numbered cells.
const LARGEST_DOT: f64 = MIN_ROW * 0.75;

/// The tallest row of a heat map that has only a few.
const TALLEST_MAP_ROW: f64 = 120.0;

/// The room under a table of one row, through which its arrows run.
const ONE_ROW_FOOTER: f64 = 130.0;

/// The lowest tile that holds a caption above its value.
const LOWEST_CAPTIONED: f64 = 34.0;

/// The characters of "i = ", for which there is always room beside the rows.
const SHORT_PREFIX: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    Rows,
    Columns,
}

/// What a problem's table needs from the layout. Widths are in characters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TableStyle {
    pub extent: Extent,
    /// The longest label of a cell.
    pub widest: usize,
    /// The longest number beside a row, and the longest heading there (0 for none).
    pub row_label: usize,
    pub row_heading: usize,
    /// What would stand before a row's number if there were room: 9 for "from i = ".
    pub row_prefix: usize,
    /// The longest heading of a pass's row, which follows its number if there is room.
    pub row_note: usize,
    /// The longest number or heading above a column, which the column must hold too.
    pub column_label: usize,
    /// The least room in which the cells' captions are of use, if they have captions.
    pub caption: Option<usize>,
    /// The length of a title over all else (0 for none).
    pub title: usize,
    /// The axis that counts the passes of a loop. Each of its numbers is named.
    pub passes: Option<Axis>,
    /// Whether there is a line above the columns for a title or for groups.
    pub has_title_line: bool,
    pub has_column_headings: bool,
    /// Whether the rows' headings have a name, which stands upright beside them.
    pub has_row_title: bool,
    /// Round nodes joined by edges, rather than close-set tiles.
    pub is_lattice: bool,
    /// Whether the table opens on numbered cells. Larger ones open as a heat map.
    pub is_small: bool,
}

impl TableStyle {
    /// Tiles, under axes that count from 0.
    pub fn new(extent: Extent, widest: usize) -> Self {
        Self {
            extent,
            widest,
            row_label: digits(extent.rows),
            row_heading: 0,
            row_prefix: SHORT_PREFIX,
            row_note: 0,
            title: 0,
            passes: None,
            caption: None,
            column_label: digits(extent.columns) - 1,
            has_title_line: false,
            has_column_headings: false,
            has_row_title: false,
            is_lattice: false,
            is_small: extent.rows.saturating_mul(extent.columns) <= 1_700,
        }
    }

    fn is_wide(&self) -> bool {
        self.extent.columns > self.extent.rows
    }

    /// The smallest distance between two cells at which both can be read.
    fn least_pitch(&self) -> Size {
        let label = self.widest.max(self.column_label) as f64 * MIN_FONT * Text::DIGIT_WIDTH;
        if self.is_lattice {
            Size::new((label + 14.0).max(40.0).ceil(), 28.0)
        } else {
            Size::new((label + 11.0).max(28.0).ceil(), MIN_ROW)
        }
    }

    fn label_font(&self, room: Size) -> f64 {
        let share = |length: f64, cells: usize| length / (cells as f64 + 1.0).max(6.5) / 6.4;
        let across = share(room.width * 1.2, self.extent.columns);
        let down = share(room.height * 1.3, self.extent.rows);
        across.min(down).clamp(MIN_FONT, 32.0).floor()
    }

    /// The characters before a row's number that `room` can spare.
    fn granted_prefix(&self, room: Size) -> usize {
        let is_roomy = room.width >= (self.extent.columns as f64 * 64.0).max(420.0);
        match self.passes {
            Some(Axis::Rows) => self.granted_note(room),
            _ if is_roomy && self.row_prefix <= 12 => self.row_prefix,
            _ => SHORT_PREFIX,
        }
    }

    /// A note may take what the cells can spare, or a fifth of the room if they scroll anyway.
    fn granted_note(&self, room: Size) -> usize {
        let cells = self.extent.columns as f64 * (self.least_pitch().width + 10.0);
        let spare = room.width - cells - self.row_label as f64 * MIN_FONT * Text::DIGIT_WIDTH;
        let width = self.row_note as f64 * MIN_FONT * Text::LETTER_WIDTH;
        let is_granted = width <= spare || (spare < 0.0 && width <= room.width / 5.0);
        if is_granted { self.row_note } else { 0 }
    }

    /// The height of the title, in label fonts.
    pub(super) fn title_ems(&self) -> f64 {
        if self.title > 0 { 1.9 } else { 0.0 }
    }

    /// The width of the rows' headings, in label fonts.
    pub(super) fn row_heading_ems(&self) -> f64 {
        let title = if self.has_row_title { 1.3 } else { 0.0 };
        match self.row_heading {
            0 => 0.0,
            characters => title + 0.4 + characters as f64 * self.row_heading_scale() * 0.62,
        }
    }

    /// The width of the band of labels on the left, and the height of the one on top.
    fn bands(&self, room: Size, font: f64) -> Size {
        let prefix = 0.5 + self.granted_prefix(room) as f64 * 0.44;
        let number = self.row_label as f64 * Text::DIGIT_WIDTH;
        let left = font * (self.row_heading_ems() + prefix + number);
        let line = 1.6 * font;
        let mut above_numbers = if self.has_title_line { line } else { 0.0 };
        if self.has_column_headings {
            let rows = self.extent.longer_side() as f64;
            above_numbers += (room.height / (rows + 3.5)).clamp(32.0, font * 4.6);
        }
        Size::new(left.ceil(), (self.title_ems() * font + above_numbers + line).ceil())
    }

    /// A single letter is set large.
    fn row_heading_scale(&self) -> f64 {
        if self.row_heading <= 2 { 1.8 } else { 1.2 }
    }
}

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

fn digits(count: usize) -> usize {
    count.to_string().len()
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
    (font >= MIN_FONT && tile.height >= LOWEST_CAPTIONED).then_some(font)
}

fn value_font(style: TableStyle, tile: Size, caption_font: Option<f64>) -> f64 {
    let fitting = (tile.width - 8.0) / (style.widest as f64 * Text::DIGIT_WIDTH);
    let share = if caption_font.is_some() { 0.42 } else { 0.5 };
    fitting.min(tile.height * share).max(MIN_FONT).floor()
}
