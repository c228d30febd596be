//! Groups items into rows and cells, and sets aside the headings above and the notes below.

use std::collections::BTreeSet;

use super::items::{Item, ItemKind, count_numbers, extent, gap};
use super::reader::{Candidate, Doubt, Rank, Reader, Sense};

/// What stands where a number is missing. Such a word is refused, never taken for a heading.
const MISSING_VALUES: [&str; 8] = ["nan", "inf", "infinity", "n/a", "na", "null", "none", "-"];

/// What may part the cells of a table, the strongest first.
const DELIMITERS: [char; 4] = ['\t', '|', ';', ','];

/// The items of one line, or of one label. Never empty.
pub type Row<'a> = &'a [Item];

/// A reading of the rows, and the items that it takes.
pub type Selection = Candidate<Vec<Item>>;

/// Rows of data.
pub struct Rows<'a> {
    pub data: Vec<Row<'a>>,
    /// The last heading, which may name the columns.
    pub header: Option<Row<'a>>,
    /// What parts cells. Without one, spaces do.
    pub delimiter: Option<char>,
}

/// One cell of a table.
pub struct TableCell {
    pub column: usize,
    /// A cell of several items is one word.
    pub item: Item,
}

/// What the last row looks like. It is surely data, so headings are told by comparing with it.
struct LastRow {
    has_name: bool,
    items: usize,
    cells: usize,
    number_columns: BTreeSet<usize>,
}

impl<'a> Rows<'a> {
    /// In code, a line break means nothing.
    pub fn new(reader: &mut Reader, items: &'a [Item], is_code: bool) -> Self {
        let text = reader.text;
        let is_same_row = |left: &Item, right: &Item| {
            let is_new_line = !is_code && gap(text, left, right).bytes().any(|byte| byte == b'\n');
            right.kind != ItemKind::Label && !is_new_line
        };
        let mut data: Vec<Row> = items.chunk_by(is_same_row).collect();
        drop_notes(text, &mut data);
        let last = data.last().copied().unwrap_or_default();
        let is_between = |delimiter: &char| {
            data.iter().rev().take(2).any(|row| {
                row.windows(2).any(|pair| gap(text, &pair[0], &pair[1]).contains(*delimiter))
            })
        };
        let delimiter = DELIMITERS.into_iter().find(is_between);
        let mut rows = Self { data, header: None, delimiter };
        let last = LastRow {
            has_name: last.first().is_some_and(|first| !first.is_number()),
            items: last.len(),
            cells: rows.cells(text, last).len(),
            number_columns: rows.number_columns(text, last),
        };
        let headings = (0..rows.data.len().saturating_sub(1))
            .take_while(|index| rows.is_heading(text, *index, &last))
            .count();
        rows.header = rows.data.drain(..headings).next_back();
        rows.settle_total(reader);
        rows
    }

    fn is_heading(&self, text: &str, index: usize, last: &LastRow) -> bool {
        let (row, below) = (self.data[index], self.data[index + 1]);
        let first = row[0].text(text);
        if row[0].is_number() || (row.len() == 1 && is_missing_value(first)) {
            return false;
        }
        let numbers = count_numbers(row);
        if numbers == 0 && (index == 0 || !last.has_name) {
            let is_error = first.starts_with('#') && first.len() > 1 && row.len() == 1;
            return index == 0 || !is_error;
        }
        if last.has_name {
            // Under a full header, "Bob,x" is the first row gone wrong.
            let width = |row| self.cells(text, row).len();
            let is_full = |row| width(row) > 1 && width(row) == last.cells;
            if index > 0 && is_full(row) && is_full(self.data[index - 1]) {
                return false;
            }
            // The rows have names, so only its shape tells a title from the first of them.
            let lines_up = !self.number_columns(text, row).is_disjoint(&last.number_columns);
            return numbers == 0 || !(lines_up || last.number_columns.is_empty());
        }
        if !below[0].is_number() {
            return true;
        }
        // Right under a heading, "about 7" is the first value gone wrong.
        let is_label = row[0].kind == ItemKind::Label;
        let is_bad_value = index > 0 && !is_label && row.len() <= last.items + 1;
        let runs_on = is_label && gap(text, &row[row.len() - 1], &below[0]).starts_with(',');
        let is_prose = row.len() - numbers > 1;
        !is_bad_value && !runs_on && (is_prose || numbers == 1)
    }

    fn number_columns(&self, text: &str, row: Row) -> BTreeSet<usize> {
        let cells = self.cells(text, row).into_iter();
        cells.filter(|cell| cell.item.is_number()).map(|cell| cell.column).collect()
    }

    fn settle_total(&mut self, reader: &mut Reader) {
        let [_, .., last] = self.data[..] else { return };
        let name = last[0].text(reader.text).trim_end_matches([':', '=', ' ']);
        if !["total", "sum"].iter().any(|word| word.eq_ignore_ascii_case(name)) {
            return;
        }
        let quote = reader.quote(&extent(last));
        let left_out = format!("The last row, {quote}, was left out as a total.");
        let kept = format!("The last row, {quote}, was kept, though it may be a total.");
        let candidates = vec![
            Candidate::new(Sense::Trimmed, Rank::Plain, "Leave the total out", left_out),
            Candidate::new(Sense::All, Rank::Possible, "Keep the total", kept),
        ];
        if reader.settle(Doubt::Total, candidates).sense == Sense::Trimmed {
            reader.account_for(extent(last));
            self.data.pop();
        }
    }

    pub fn cells(&self, text: &str, row: Row) -> Vec<TableCell> {
        let mut cells: Vec<TableCell> = Vec::new();
        for (index, item) in row.iter().enumerate() {
            let Some(last) = cells.last_mut() else {
                cells.push(TableCell { column: self.first_column(text, item), item: item.clone() });
                continue;
            };
            let before = &row[index - 1];
            let between = gap(text, before, item);
            let is_one_quotation = before.is_quoted && item.is_quoted && !between.contains('"');
            let step = match self.delimiter {
                _ if before.kind == ItemKind::Label => 1,
                _ if is_one_quotation && !(before.is_number() && item.is_number()) => 0,
                Some(delimiter) => between.matches(delimiter).count(),
                None => usize::from(before.is_number() || item.is_number()),
            };
            if step == 0 {
                last.item.span.end = item.span.end;
                last.item.kind = ItemKind::Word;
            } else {
                let column = last.column + step;
                cells.push(TableCell { column, item: item.clone() });
            }
        }
        cells
    }

    /// How many empty cells come before a row's first item.
    fn first_column(&self, text: &str, first: &Item) -> usize {
        let delimiter = match self.delimiter {
            Some(delimiter) if first.kind != ItemKind::Label => delimiter,
            _ => return 0,
        };
        let before = text[..first.span.start].chars().rev();
        let margin = before.take_while(|c| *c == delimiter || matches!(c, ' ' | '"'));
        let count = margin.filter(|c| *c == delimiter).count();
        // Markdown starts each row with a bar.
        if delimiter == '|' { count.saturating_sub(1) } else { count }
    }
}

fn is_missing_value(word: &str) -> bool {
    MISSING_VALUES.iter().any(|missing| missing.eq_ignore_ascii_case(word))
}

/// A row without the name that starts it: "nums =", or a spreadsheet's first cell.
pub fn without_name<'a>(text: &str, row: Row<'a>) -> Row<'a> {
    if row[0].kind == ItemKind::Label {
        return &row[1..];
    }
    let words = row.iter().take_while(|item| !item.is_number()).count();
    if words == 0 || words == row.len() || is_missing_value(row[0].text(text)) {
        return row;
    }
    if let Some(tab) = row.windows(2).position(|pair| gap(text, &pair[0], &pair[1]).contains('\t'))
    {
        return &row[tab + 1..];
    }
    // In "x, 1, 2" and "x,1,2", x is more likely a slip than a name.
    let between = gap(text, &row[words - 1], &row[words]).trim_matches('"');
    let is_cell = between.contains('|') || matches!(between, "," | ";");
    let is_name = row[0].span.len() > 1 && row[0].text(text).starts_with(char::is_alphabetic);
    if is_cell && is_name { &row[words..] } else { row }
}

/// Drops prose that stands below the data, after a blank line.
fn drop_notes(text: &str, rows: &mut Vec<Row>) {
    let is_prose = |row: Row| !row[0].is_number() && row.len() - count_numbers(row) > 1;
    let prose = rows.iter().rev().take_while(|row| is_prose(row)).count();
    let start = rows.len() - prose;
    if prose == 0 || start == 0 {
        return;
    }
    let above = rows[start - 1];
    let between = gap(text, &above[above.len() - 1], &rows[start][0]);
    let has_data_above = above[above.len() - 1].is_number() || above[0].is_number();
    if has_data_above && between.matches('\n').count() > 1 {
        rows.truncate(start);
    }
}
