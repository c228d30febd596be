//! What a table must have room for: its cells' labels, and the bands of labels beside and above it.

use super::{Size, Text};
use crate::Extent;

/// The smallest type, and the smallest distance between rows, that can still be read and tapped.
pub const MIN_FONT: f64 = 12.0;
pub const MIN_ROW: f64 = 24.0;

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

    pub(super) fn is_wide(&self) -> bool {
        self.extent.columns > self.extent.rows
    }

    /// The smallest distance between two cells at which both can be read.
    pub(super) fn least_pitch(&self) -> Size {
        let label = self.widest.max(self.column_label) as f64 * MIN_FONT * Text::DIGIT_WIDTH;
        if self.is_lattice {
            Size::new((label + 14.0).max(40.0).ceil(), 28.0)
        } else {
            Size::new((label + 11.0).max(28.0).ceil(), MIN_ROW)
        }
    }

    pub(super) fn label_font(&self, room: Size) -> f64 {
        let share = |length: f64, cells: usize| length / (cells as f64 + 1.0).max(6.5) / 6.4;
        let across = share(room.width * 1.2, self.extent.columns);
        let down = share(room.height * 1.3, self.extent.rows);
        across.min(down).clamp(MIN_FONT, 32.0).floor()
    }

    /// The characters before a row's number that `room` can spare.
    pub(super) fn granted_prefix(&self, room: Size) -> usize {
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
    pub(super) fn bands(&self, room: Size, font: f64) -> Size {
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
    pub(super) fn row_heading_scale(&self) -> f64 {
        if self.row_heading <= 2 { 1.8 } else { 1.2 }
    }
}

pub fn digits(count: usize) -> usize {
    count.to_string().len()
}
