//! The numbers, headings and titles along the edges of a table.

use std::ops::Range;

use super::{Anchor, Axis, Layout, Point, Role, Scene, Shape, Stroke, Text};
use crate::{Cell, Value};

/// What is written beside one row, or above one column.
#[derive(Clone, Debug, PartialEq)]
pub struct Tick {
    /// The parameter's value.
    pub number: Value,
    /// The piece of the input that it stands for, such as a letter.
    pub heading: Option<String>,
    /// The value of a third parameter, which groups the columns: "k = 2".
    pub group: Option<String>,
}

impl Tick {
    pub fn number(number: usize) -> Self {
        Self { number: Value::Int(number as i64), heading: None, group: None }
    }
}

/// What an axis counts.
pub struct AxisName {
    /// "i". A table of one row has none for its rows.
    pub parameter: String,
    /// "from", to make "from i = 0".
    pub word: Option<&'static str>,
}

impl AxisName {
    /// The fullest thing to stand before a number: "from i = ".
    pub fn prefix(&self) -> String {
        match self.word {
            Some(word) => format!("{word} {} = ", self.parameter),
            None => format!("{} = ", self.parameter),
        }
    }
}

/// Where an axis has its name.
#[derive(PartialEq)]
enum Naming {
    /// Before every number. Words stand alone.
    Every(String),
    /// Before the first number.
    First(String),
    /// In a title, which stays in view while the numbers scroll.
    Apart,
}

impl Naming {
    fn label(&self, index: usize, number: &Value) -> String {
        match (self, index) {
            (Self::Every(_), _) if matches!(number, Value::Text(_)) => number.text(),
            (Self::Every(prefix), _) | (Self::First(prefix), 0) => prefix.clone() + &number.text(),
            (Self::First(_) | Self::Apart, _) => number.text(),
        }
    }
}

type Ticks<'a> = &'a dyn Fn(Axis, usize) -> Tick;

impl Scene {
    /// Small, quiet text.
    pub(super) fn label(&self, at: Point, text: impl Into<String>, anchor: Anchor) -> Shape {
        Text::new(at, text, self.layout.label_font, Role::Muted).anchored(anchor).into()
    }

    /// Numbers the columns, skipping evenly on a heat map, and names them.
    pub fn add_column_axis(&mut self, tick: Ticks, name: &AxisName) {
        let Layout { pitch, bands, label_font, style, .. } = self.layout;
        let digits = style.column_label.max(style.extent.columns.to_string().len());
        let widest = digits as f64 * label_font * Text::DIGIT_WIDTH;
        let last = tick(Axis::Columns, style.extent.columns - 1).number.text().chars().count();
        let spare = pitch.width / label_font - last as f64 * Text::DIGIT_WIDTH - 0.7;
        let naming = self.naming(Axis::Columns, name, (spare / 0.44) as usize);
        let y = bands.height - label_font * 0.7;

        for j in self.numbered(&self.window.columns, widest + 28.0, pitch.width) {
            let at = Point::new(self.centre(Cell::new(0, j)).x, y);
            // On a heat map a label is far wider than its column, and would be cut at either edge.
            let anchor = match at.x {
                _ if self.layout.is_numbered() => Anchor::Middle,
                x if x < widest / 2.0 => Anchor::Start,
                x if x > self.size().width - widest / 2.0 => Anchor::End,
                _ => Anchor::Middle,
            };
            let label = naming.label(j, &tick(Axis::Columns, j).number);
            self.top.push(self.label(at, label, anchor));
        }
        if naming == Naming::Apart && !style.is_lattice && !name.parameter.is_empty() {
            let at = Point::new(bands.width - 4.0, y);
            let room = ((at.x / label_font / Text::LETTER_WIDTH) as usize).max(3);
            let titles = [format!("{} →", name.parameter), name.parameter.clone()];
            let title = titles.into_iter().find(|title| title.chars().count() <= room);
            self.fixed.extend(title.map(|title| self.label(at, title, Anchor::End)));
        }
    }

    /// The same for the rows.
    pub fn add_row_axis(&mut self, tick: Ticks, name: &AxisName) {
        let Layout { pitch, bands, label_font, style, row_prefix, .. } = self.layout;
        let naming = self.naming(Axis::Rows, name, row_prefix);
        for i in self.numbered(&self.window.rows, label_font * 2.6, pitch.height) {
            let y = self.centre(Cell::new(i, 0)).y.max(label_font / 2.0);
            let at = Point::new(bands.width - label_font * 0.3, y);
            let Tick { number, heading, .. } = tick(Axis::Rows, i);
            let mut label = naming.label(i, &number);
            if let Some(note) = heading.filter(|_| style.row_note > 0 && row_prefix > 0) {
                label = format!("{label}: {note}");
            }
            self.left.push(self.label(at, label, Anchor::End));
        }
        if naming != Naming::Apart || style.is_lattice {
            return;
        }
        match (name.word, name.parameter.chars().count()) {
            (_, 0) => {}
            (Some(word), _) => {
                self.add_row_title(&format!("← {word} {}", name.parameter), Role::Muted)
            }
            // A lone letter is hard to read on its side.
            (None, 1) => {
                let at = Point::new(0.0, self.middle().y);
                self.fixed.push(self.label(at, format!("{} ↓", name.parameter), Anchor::Start));
            }
            // The headings' name has that place.
            (None, _) if style.has_row_title && self.layout.fits => {}
            (None, _) => self.add_row_title(&format!("← {}", name.parameter), Role::Muted),
        }
    }

    /// Which numbers get the name, if there is `room` for so many characters before them.
    fn naming(&self, axis: Axis, name: &AxisName, room: usize) -> Naming {
        let (full, short) = (name.prefix(), format!("{} = ", name.parameter));
        let has_room = axis == Axis::Rows || short.chars().count() <= room;
        if self.layout.style.passes == Some(axis) && !name.parameter.is_empty() {
            return if has_room { Naming::Every(short) } else { Naming::Apart };
        }
        // A lattice has titles of its own, and a table that scrolls may hide its first line.
        if !self.layout.fits || self.layout.style.is_lattice || name.parameter.is_empty() {
            Naming::Apart
        } else if name.word.is_some() && full.chars().count() <= room {
            Naming::Every(full)
        } else if short.chars().count() <= room {
            Naming::First(short)
        } else {
            Naming::Apart
        }
    }

    /// Those of `indices` that get a number, which needs `room` along an axis of this `pitch`.
    fn numbered(&self, indices: &Range<usize>, room: f64, pitch: f64) -> Vec<usize> {
        let least = (room / pitch).ceil() as usize;
        let every = if self.layout.is_numbered() { 1 } else { round_number(least) };
        (indices.start.next_multiple_of(every)..indices.end).step_by(every).collect()
    }

    /// Writes the headings and the groups of a numbered table. Those that are not `is_lit` recede.
    pub fn add_headings(&mut self, tick: Ticks, is_lit: &dyn Fn(Axis, usize) -> bool) {
        if !self.layout.is_numbered() {
            return;
        }
        let layout @ Layout { bands, label_font, style, .. } = self.layout;
        let heading = |axis: Axis, index: usize, at: Point, anchor| {
            let role = if is_lit(axis, index) { Role::Ink } else { Role::Receded };
            let text = Text::new(at, tick(axis, index).heading?, layout.heading_font(axis), role);
            Some(Shape::from(text.bold().anchored(anchor)))
        };
        for j in self.window.columns.clone() {
            let at = Point::new(self.centre(Cell::new(0, j)).x, self.heading_line());
            self.top.extend(heading(Axis::Columns, j, at, Anchor::Middle));
        }
        // The first row's heading must clear the name, which otherwise has that corner to itself.
        let x = if self.layout.fits && tick(Axis::Rows, 0).heading.is_some() {
            label_font * (style.row_heading_ems() - 0.2)
        } else {
            bands.width - label_font * (1.5 + style.row_label as f64 * Text::DIGIT_WIDTH)
        };
        for i in self.window.rows.clone().filter(|_| style.row_note == 0) {
            let at = Point::new(x, self.centre(Cell::new(i, 0)).y);
            self.left.extend(heading(Axis::Rows, i, at, Anchor::End));
        }
        self.add_groups(tick);
    }

    /// Names the inputs that the headings come from: the rows' beside them, and the columns' in
    /// the corner, if it fits.
    pub fn add_heading_names(&mut self, rows: Option<String>, columns: Option<String>) {
        let Layout { bands, label_font, style, fits, .. } = self.layout;
        if let Some(name) = rows
            && fits
            && style.has_row_title
        {
            self.add_row_title(&name, Role::Muted);
        }
        if let Some(name) = columns
            && self.layout.is_numbered()
            && name.chars().count() as f64 * label_font * Text::LETTER_WIDTH <= bands.width
        {
            let at = Point::new(bands.width - 2.0, self.heading_line());
            self.fixed.push(self.label(at, name, Anchor::End));
        }
    }

    /// Over all else, at the left. See [`TableStyle::title`](super::TableStyle::title).
    pub fn add_title(&mut self, title: &str) {
        let at = Point::new(4.0, self.layout.label_font * 0.8);
        self.fixed.push(self.label(at, title, Anchor::Start));
    }

    /// How far down the columns' headings stand.
    fn heading_line(&self) -> f64 {
        let Layout { bands, label_font, style, .. } = self.layout;
        let title_line = if style.has_title_line { 1.6 * label_font } else { 0.0 };
        (title_line + style.title_ems() * label_font).midpoint(bands.height - 1.6 * label_font)
            + 2.0
    }

    /// A title over each run of columns that share a third parameter, and a line between runs.
    fn add_groups(&mut self, tick: Ticks) {
        let Layout { pitch, label_font, style, .. } = self.layout;
        let y = label_font * (style.title_ems() + 0.8);
        let groups: Vec<(usize, Option<String>)> =
            self.window.columns.clone().map(|j| (j, tick(Axis::Columns, j).group)).collect();
        for run in groups.chunk_by(|a, b| a.1 == b.1) {
            let (first, Some(title)) = &run[0] else { continue };
            let left = self.centre(Cell::new(0, *first)).x - pitch.width / 2.0;
            let at = Point::new(left + run.len() as f64 * pitch.width / 2.0, y);
            self.top.push(Text::new(at, title, label_font, Role::Ink).bold().into());
            if *first > self.window.columns.start {
                let (top, bottom) = (Point::new(left, 0.0), Point::new(left, self.size().height));
                self.under.push(Shape::segment(top, bottom, Stroke::solid(Role::Muted, 1.0)));
            }
        }
    }

    /// The middle of the cells in view, measured from the corner of the picture.
    pub fn middle(&self) -> Point {
        let (Layout { bands, view, .. }, size) = (self.layout, self.size());
        Point::new(
            bands.width + view.width.min(size.width) / 2.0,
            bands.height + view.height.min(size.height) / 2.0,
        )
    }

    /// It is left out of a picture too low to hold it.
    pub fn add_row_title(&mut self, title: &str, role: Role) {
        let font = self.layout.label_font;
        if title.chars().count() as f64 * font * 0.5 > self.layout.view.height + 24.0 {
            return;
        }
        let at = Point::new(font * 0.7, self.middle().y);
        self.fixed.push(Text::new(at, title, font, role).anchored(Anchor::Upright).bold().into());
    }
}

/// The least of 1, 2, 5, 10, 20, … that is at least `least`.
fn round_number(least: usize) -> usize {
    let mut candidates =
        (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    candidates.find(|candidate| *candidate >= least).unwrap_or(least)
}
