//! The readings of a table: one of its columns, one of its rows, or all of it.

use std::collections::BTreeMap;

use dp::text::{counted, ordinal};

use super::items::{Item, ItemKind, count_numbers, gap};
use super::number::{NumberStyle, parse};
use super::reader::{Candidate, Rank, Reader, Sense};
use super::rows::{Rows, Selection, TableCell};

/// Headings of columns that only number the rows.
const INDEX_NAMES: [&str; 7] = ["id", "i", "index", "#", "no", "no.", "year"];

/// Rows that line up.
struct LinedUp {
    cells: Vec<Vec<TableCell>>,
    /// The columns that hold any number, by position.
    columns: BTreeMap<usize, Vec<Item>>,
    /// The columns' names, by position. Empty if there is no header.
    names: BTreeMap<usize, Item>,
    /// Whether each row starts with a name.
    has_row_names: bool,
    has_words: bool,
}

/// Empty if the rows are no table.
pub fn layouts(reader: &Reader, rows: &Rows) -> Vec<Selection> {
    let Some(table) = LinedUp::new(reader.text, rows) else { return Vec::new() };
    let mut layouts = Vec::new();
    if table.columns.len() > 1 {
        layouts.push(table.everything());
    }
    // Only the direction in which the data runs is offered, to keep the buttons few.
    let best = table.best_column(reader.text);
    if best.is_none() && (table.is_wide() || table.columns.len() > table.cells.len()) {
        layouts.extend(table.row_layouts(reader));
    } else {
        layouts.extend(table.column_layouts(reader, best));
    }
    layouts
}

/// Whether the items count up by one from 0 or 1.
pub fn is_index(text: &str, items: &[Item]) -> bool {
    let value = |item: &Item| item.text(text).trim_end_matches('.').parse::<usize>().ok();
    let Some(start @ 0..=1) = items.first().and_then(value) else { return false };
    items.len() > 1 && items.iter().zip(start..).all(|(item, index)| value(item) == Some(index))
}

impl LinedUp {
    fn new(text: &str, rows: &Rows) -> Option<Self> {
        let [first, second, ..] = rows.data[..] else { return None };
        if rows.data.iter().all(|row| row.len() == 1) {
            return None;
        }
        let cells: Vec<Vec<TableCell>> =
            rows.data.iter().map(|row| rows.cells(text, row)).collect();
        let width = cells.iter().map(Vec::len).max().unwrap_or(0);
        let header = rows.header.map(|header| rows.cells(text, header)).unwrap_or_default();
        let has_header = header.last().is_some_and(|last| last.column > 0)
            && (rows.delimiter.is_some() || header.len() + 1 >= width);
        let has_row_names = rows.data.iter().all(|row| !row[0].is_number());
        let has_words = rows.data.iter().any(|row| count_numbers(row) < row.len());
        let is_even = cells.iter().all(|row| row.len() == width) && width > 1;
        let is_wrapped_list = !has_words
            && !has_header
            && gap(text, &first[first.len() - 1], &second[0]).starts_with(',');
        if is_wrapped_list || !(is_even || has_row_names || has_header) {
            return None;
        }
        let mut columns: BTreeMap<usize, Vec<Item>> = BTreeMap::new();
        for row in &cells {
            // With no delimiter to mark an empty cell, a lone word stands where a number should.
            let is_lone_word =
                rows.delimiter.is_none() && row.len() == 1 && !row[0].item.is_number();
            for cell in row {
                let column = if is_lone_word { width - 1 } else { cell.column };
                columns.entry(column).or_default().push(cell.item.clone());
            }
        }
        columns.retain(|_, items| items.iter().any(Item::is_number));
        // A stray word must be refused, not be a reason to leave its column out.
        let is_stray = |items: &Vec<Item>| count_numbers(items) < items.len();
        let has_word_column = columns.len() < width;
        if columns.is_empty() || (!has_word_column && !has_header && columns.values().any(is_stray))
        {
            return None;
        }
        let mut names = BTreeMap::new();
        if has_header {
            names.extend(header.into_iter().map(|cell| (cell.column, cell.item)));
        } else if let Some(header) = rows.header
            && (header.len() == width || (header.len() + 1 == width && header.len() > 1))
        {
            // Only spaces part the columns. pandas and R leave the index unnamed.
            names.extend((width - header.len()..).zip(header.iter().cloned()));
        }
        Some(Self { cells, columns, names, has_row_names, has_words })
    }

    /// The items of a row that stand in columns of numbers.
    fn row(&self, cells: &[TableCell]) -> Vec<Item> {
        let data = cells.iter().filter(|cell| self.columns.contains_key(&cell.column));
        data.map(|cell| cell.item.clone()).collect()
    }

    fn everything(&self) -> Selection {
        let items = self.cells.iter().flat_map(|cells| self.row(cells)).collect();
        let rows = counted(self.cells.len(), "row");
        let taken = format!("{rows} were read as one row, left to right.");
        Candidate::new(Sense::All, Rank::Plain, "Read every number", taken).giving(items)
    }

    fn is_index_column(&self, text: &str, column: usize, items: &[Item]) -> bool {
        let name = self.names.get(&column).map(|name| name.text(text).to_lowercase());
        let is_telling = items.len() > 2 || !self.names.is_empty() || items[0].text(text) != "1";
        name.is_some_and(|name| INDEX_NAMES.contains(&name.as_str()))
            || (is_telling && is_index(text, items))
    }

    /// Whether the data runs along the rows, as in "weights 3 9 1".
    fn is_wide(&self) -> bool {
        let is_short = self.columns.len() > self.cells.len();
        self.has_row_names && self.names.is_empty() && (is_short || self.is_ragged_lists())
    }

    /// Whether the rows are like "n = 3" and "a = 5 6 7", whose columns mean nothing.
    fn is_ragged_lists(&self) -> bool {
        let is_ragged = self.cells.iter().any(|row| row.len() != self.cells[0].len());
        let has_labels = self.cells.iter().all(|row| row[0].item.kind == ItemKind::Label);
        is_ragged && has_labels && self.columns.len() > 1
    }

    /// The column to take unless the user chooses another: the last that holds data.
    fn best_column(&self, text: &str) -> Option<usize> {
        // Dates and prices start as whole numbers do.
        let is_mostly_whole = |items: &[Item]| {
            let is_whole = |item: &&Item| parse(item.text(text), NumberStyle::default()).is_ok();
            items.iter().filter(is_whole).count() * 2 >= self.cells.len()
        };
        let data: Vec<(usize, bool)> = (self.columns.iter())
            .filter(|(column, items)| !self.is_index_column(text, **column, items))
            .map(|(column, items)| (*column, is_mostly_whole(items)))
            .collect();
        let is_records = self.has_words
            || !self.names.is_empty()
            || data.len() == 1
            || data.iter().any(|(_, is_whole)| !is_whole);
        if self.is_wide() || !is_records {
            return None;
        }
        let best = data.iter().max_by_key(|(_, is_whole)| *is_whole).map(|(column, _)| *column);
        best.or(self.columns.keys().next_back().copied())
    }

    fn column_layouts(&self, reader: &Reader, best: Option<usize>) -> Vec<Selection> {
        let layout = |(column, items): (&usize, &Vec<Item>)| {
            let name = match self.names.get(column) {
                Some(name) => format!("the column {}", reader.quote(&name.span)),
                None => format!("the {} column", ordinal(column + 1)),
            };
            let taken = format!("Only {name} of {} was read.", counted(self.cells.len(), "row"));
            let rank = Rank::likely_if(Some(*column) == best);
            Candidate::new(Sense::Column(*column), rank, format!("Read {name}"), taken)
                .giving(items.clone())
        };
        self.columns.iter().map(layout).collect()
    }

    fn row_layouts(&self, reader: &Reader) -> Vec<Selection> {
        let text = reader.text;
        let rows: Vec<Vec<Item>> = self.cells.iter().map(|cells| self.row(cells)).collect();
        let is_under_index = rows.len() == 2
            && rows[0].len() > 2
            && is_index(text, &rows[0])
            && rows[0][0].text(text) == "0";
        let best =
            (0..rows.len()).rev().max_by_key(|at| (rows[*at].len(), !is_index(text, &rows[*at])));
        let layout = |(index, items): (usize, Vec<Item>)| {
            let cells = &self.cells[index];
            let name = if self.has_row_names {
                format!("the row {}", reader.quote(&cells[0].item.span))
            } else {
                format!("the {} row", ordinal(index + 1))
            };
            let is_best = Some(index) == best && (self.is_wide() || is_under_index);
            let rank = if is_best { Rank::Evident } else { Rank::Possible };
            let taken = format!("Of {}, only {name} was read.", counted(self.cells.len(), "row"));
            Candidate::new(Sense::Row(index), rank, format!("Read {name}"), taken).giving(items)
        };
        rows.into_iter().enumerate().map(layout).collect()
    }
}
