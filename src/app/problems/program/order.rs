//! Works out an order to fill a table in: a regular one in which every read comes earlier.

use std::cmp::Ordering;

use dp::{Cell, Extent};
use runner::{Direction, Run};

use super::axes::Axes;

/// Something that cells are sorted by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Row,
    Column,
    /// The third parameter.
    Group,
    /// j − i, as for intervals.
    Difference,
    /// i + j.
    Sum,
    /// The longest chain of reads down to a base case.
    Depth,
}

/// A key, and which way it runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    pub key: Key,
    pub is_rising: bool,
}

/// Like nested loops, outermost first. The first sweep makes the stages.
#[derive(Clone, Debug, PartialEq)]
pub struct Order(pub Vec<Sweep>);

impl Order {
    pub fn find(run: &Run, axes: &Axes) -> Self {
        use Key::{Column, Depth, Difference, Group, Row, Sum};
        let directions = run.directions();
        // Rows from the bottom up would do for intervals too, but hide that short ones come first.
        let shrinks = |read: &Direction| read.axes[0].is_ge() && read.axes[1].is_le();
        let Extent { rows, columns } = axes.extent();
        let is_triangle =
            rows.abs_diff(columns) <= 1 && run.cell_count() < rows.saturating_mul(columns);
        let is_intervals = axes.is_even() && is_triangle && directions.iter().all(shrinks);
        let candidates: &[&[Key]] = match axes.count {
            1 => &[&[Column]],
            2 if is_intervals => &[&[Difference, Row]],
            2 if axes.is_even() => {
                &[&[Row, Column], &[Column, Row], &[Difference, Row], &[Sum, Row]]
            }
            2 => &[&[Row, Column], &[Column, Row]],
            _ => &[&[Row, Column], &[Group, Row, Column], &[Column, Row]],
        };
        let mut orders = candidates.iter().flat_map(|keys| Self::each_way(keys));
        let regular =
            orders.find(|order| directions.iter().all(|read| order.puts_earlier(read, axes)));
        regular.unwrap_or_else(|| Self::each_way(&[Depth, Row, Column]).swap_remove(0))
    }

    /// Every choice of directions, starting with all rising.
    fn each_way(keys: &[Key]) -> Vec<Self> {
        let Some((&key, inner)) = keys.split_first() else { return vec![Self(Vec::new())] };
        let mut orders = Vec::new();
        for is_rising in [true, false] {
            for Self(sweeps) in Self::each_way(inner) {
                orders.push(Self([vec![Sweep { key, is_rising }], sweeps].concat()));
            }
        }
        orders
    }

    fn puts_earlier(&self, read: &Direction, axes: &Axes) -> bool {
        let compare = |sweep: &Sweep| {
            let ordering = match sweep.key {
                Key::Row => read.axes[0],
                Key::Column => read.axes[2].then(read.axes[axes.across()]),
                Key::Group => read.axes[2],
                Key::Difference => read.difference,
                Key::Sum => read.sum,
                Key::Depth => Ordering::Less,
            };
            if sweep.is_rising { ordering } else { ordering.reverse() }
        };
        self.0.iter().map(compare).find(|ordering| ordering.is_ne()) == Some(Ordering::Less)
    }

    pub fn stage_name(&self) -> &'static str {
        match self.0[0].key {
            Key::Row => "Row",
            Key::Column => "Column",
            Key::Group => "Round",
            Key::Difference | Key::Sum => "Diagonal",
            Key::Depth => "Layer",
        }
    }

    /// A few words for the recurrence card.
    pub fn words(&self) -> &'static str {
        let is_one_row = self.0.len() == 1;
        match (self.0[0].key, self.0[0].is_rising) {
            (Key::Column, true) if is_one_row => "left to right",
            (Key::Column, false) if is_one_row => "right to left",
            (Key::Row, true) => "row by row",
            (Key::Row, false) => "row by row, from the bottom",
            (Key::Column, true) => "column by column",
            (Key::Column, false) => "column by column, from the right",
            (Key::Group, _) => "one block of columns at a time",
            (Key::Difference, true) => "shortest spans first",
            (Key::Difference, false) | (Key::Sum, _) => "diagonal by diagonal",
            (Key::Depth, _) => "by distance from the base cases",
        }
    }
}

impl Sweep {
    /// One more than the greatest [`Self::position`].
    pub fn size(self, run: &Run, Extent { rows, columns }: Extent) -> usize {
        match self.key {
            Key::Row => rows,
            Key::Column | Key::Group => columns,
            Key::Difference | Key::Sum => rows + columns,
            Key::Depth => run.cell_count(),
        }
    }

    /// How far along this sweep the run's cell `index` is.
    pub fn position(self, run: &Run, axes: &Axes, index: usize) -> usize {
        let Cell { i, j } = axes.cell(run.args(index));
        let rising = match self.key {
            Key::Row => i,
            Key::Column => j,
            Key::Group => axes.columns.partition_point(|(group, _)| *group < axes.columns[j].0),
            Key::Difference => axes.rows.len() + j - i,
            Key::Sum => i + j,
            Key::Depth => run.depth(index),
        };
        self.turned(rising, self.size(run, axes.extent()))
    }

    /// Counts from the other end if the sweep falls. It is its own inverse.
    pub fn turned(self, position: usize, size: usize) -> usize {
        if self.is_rising { position } else { size - 1 - position }
    }
}
