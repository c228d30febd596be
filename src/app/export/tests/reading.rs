//! Reads exported files back, as a spreadsheet, a browser or TeX would.

use dp::Cell;
use dp::scene::Axis;

use crate::problems::common::Problem;
use crate::problems::program::library;

pub type Rows = Vec<Vec<String>>;

/// The start of a link to each problem that can be exported. It names no input, so a seed can.
pub fn every_exportable() -> Vec<String> {
    let programs = library::ALL.into_iter().chain([library::GAME, library::SERIES]);
    let programs = programs.map(|entry| format!("#/dp?problem={}&", entry.id));
    ["#/game?".into(), "#/series?".into()].into_iter().chain(programs).collect()
}

/// Each piece of `text` that stands between `start` and the next `end`.
pub fn all_between<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    text.split(start).skip(1).map(|rest| rest.split_once(end).unwrap().0).collect()
}

/// The content of each text in the pictures of `markup`.
pub fn svg_texts(markup: &str) -> Vec<String> {
    all_between(markup, "<text", "</text>").iter().map(|text| words(&format!("<{text}"))).collect()
}

pub fn csv(file: &str) -> Rows {
    let record = |line: &str| {
        let (mut fields, mut is_quoted) = (vec![String::new()], false);
        for c in line.chars() {
            match c {
                '"' => is_quoted = !is_quoted,
                ',' if !is_quoted => fields.push(String::new()),
                _ => fields.last_mut().unwrap().push(c),
            }
        }
        let unguarded = |field: &String| match field.strip_prefix('\'') {
            Some(rest) if !rest.ends_with('\'') => rest.into(),
            _ => field.clone(),
        };
        fields.iter().map(unguarded).collect()
    };
    let records: Rows = file.trim_start_matches('\u{feff}').lines().map(record).collect();
    assert!(records.iter().all(|record| record.len() == records[0].len()), "{file}");
    records
}

/// The words of some HTML, with a space for each run of tags and spaces.
pub fn words(html: &str) -> String {
    let texts = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |it| it.1));
    let text = texts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    let mut pieces = text.split("&#");
    let mut decoded = pieces.next().unwrap().to_owned();
    for (number, rest) in pieces.map(|piece| piece.split_once(';').unwrap()) {
        decoded.extend(char::from_u32(number.parse().unwrap()));
        decoded += rest;
    }
    decoded.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}

/// The rows of each table that has a head.
pub fn html_blocks(html: &str) -> Vec<Rows> {
    let row = |row: &str| row.split("<t").skip(1).map(|it| words(&format!("<{it}"))).collect();
    let block = |table| all_between(table, "<tr>", "</tr>").into_iter().map(row).collect();
    all_between(html, "<thead>", "</table>").into_iter().map(block).collect()
}

/// The rows of each `tabular`, still in LaTeX but without the marks on the step's cells.
pub fn latex_blocks(latex: &str) -> Vec<Rows> {
    fn unmarked(text: &str) -> &str {
        let marks = ["\\fbox{", "\\textbf{", "\\underline{"];
        let inside = marks.iter().find_map(|mark| text.strip_prefix(mark)?.strip_suffix('}'));
        inside.map_or(text, unmarked)
    }
    let row = |row: &str| row.split(" & ").map(|it| unmarked(it.trim()).into()).collect();
    let block = |tabular: &str| {
        tabular.lines().filter_map(|line| line.strip_suffix("\\\\")).map(row).collect()
    };
    all_between(latex, "\\begin{tabular}", "\\end{tabular}").into_iter().map(block).collect()
}

/// Checks that `blocks` are the whole table from left to right, with each label in a field of
/// its own. `spell` writes a label as the file does, and `value` a cell.
pub fn assert_is_table(
    blocks: &[Rows],
    problem: &dyn Problem,
    spell: fn(&str) -> String,
    value: &dyn Fn(Cell) -> String,
) {
    let (extent, title) = (problem.schedule().extent(), problem.title());
    let ticks: Vec<_> = (0..extent.rows).map(|i| problem.tick(Axis::Rows, i)).collect();
    let labels = 1 + usize::from(ticks.iter().any(|tick| tick.heading.is_some()));
    let mut first = 0;
    for block in blocks {
        let (head, body) = block.split_at(block.len() - extent.rows);
        let columns = first..first + body[0].len() - labels;
        for (i, (row, tick)) in body.iter().zip(&ticks).enumerate() {
            let heading = tick.heading.as_deref().unwrap_or_default();
            let mut expected = [heading, &tick.number.text()].map(spell)[2 - labels..].to_vec();
            expected.extend(columns.clone().map(|j| Cell::new(i, j)).map(|cell| {
                if problem.schedule().contains(cell) { value(cell) } else { String::new() }
            }));
            assert_eq!(*row, expected, "row {i} of {title}");
        }
        let across: Vec<_> = columns.clone().map(|j| problem.tick(Axis::Columns, j)).collect();
        let numbers: Vec<_> = across.iter().map(|tick| spell(&tick.number.text())).collect();
        assert!(head.iter().any(|line| line.ends_with(&numbers)), "the numbers of {title}");
        for tick in across {
            for text in tick.heading.iter().chain(&tick.group) {
                let is_there = head.iter().flatten().any(|field| field.contains(&spell(text)));
                assert!(is_there, "{text} in {title}");
            }
        }
        first = columns.end;
    }
    assert_eq!(first, extent.columns, "the columns of {title}");
}
