//! A scene's cells as rows and columns: LaTeX, HTML and CSV.

use super::markup::Element;
use super::{csv, latex};
use crate::dp::{Value, Window};
use crate::problem::Problem;
use crate::scene::{Axis, Mark, Scene, Theme, Tick, Tile};
use crate::text::joined;

/// How many columns of labels this long fit a LaTeX article's 345 pt, in normal or in script size.
pub fn columns_on_a_page(widest_label: usize, is_small: bool) -> usize {
    let column_points = if is_small { widest_label * 5 + 6 } else { widest_label * 6 + 12 };
    300 / column_points
}

/// A scene's cells with the text around them.
pub struct Grid<'a> {
    problem: &'a dyn Problem,
    /// The lines above the columns' numbers, each with its name first: groups and headings.
    given: Vec<Vec<String>>,
    /// The corner's text, then the columns' numbers.
    head: Vec<String>,
    /// Each row's number and its places, which are `None` where there is no cell.
    rows: Vec<(String, Vec<Option<&'a Tile>>)>,
}

impl<'a> Grid<'a> {
    pub fn new(problem: &'a dyn Problem, scene: &'a Scene) -> Self {
        let Window { rows, columns } = &scene.window;
        let row_label = |i| {
            let tick = problem.tick(Axis::Rows, i);
            joined(tick.heading.into_iter().chain([tick.number]), " ")
        };
        let mut body: Vec<_> =
            rows.clone().map(|i| (row_label(i), vec![None; columns.len()])).collect();
        for tile in &scene.tiles {
            body[tile.cell.i - rows.start].1[tile.cell.j - columns.start] = Some(tile);
        }

        let ticks: Vec<Tick> = columns.clone().map(|j| problem.tick(Axis::Columns, j)).collect();
        let line = |name: String, part: fn(&Tick) -> Option<String>| -> Vec<String> {
            [name]
                .into_iter()
                .chain(ticks.iter().map(|tick| part(tick).unwrap_or_default()))
                .collect()
        };
        let names = [Axis::Rows, Axis::Columns].map(|axis| problem.axis_name(axis));
        let corner = joined(names.iter().filter(|name| !name.is_empty()), ", ");
        let mut given = Vec::new();
        if ticks.iter().any(|tick| tick.group.is_some()) {
            given.push(line(String::new(), |tick| tick.group.clone()));
        }
        if let Some(name) = problem.headings_name(Axis::Columns) {
            given.push(line(name, |tick| tick.heading.clone()));
        }
        Self { problem, given, head: line(corner, |tick| Some(tick.number.clone())), rows: body }
    }

    /// Adds a last column under `title`, with one of `tiles` in each row.
    pub fn add_column(&mut self, title: &str, tiles: &'a [Tile]) {
        for line in &mut self.given {
            line.push(String::new());
        }
        self.head.push(title.into());
        for ((_, row), tile) in self.rows.iter_mut().zip(tiles) {
            row.push(Some(tile));
        }
    }

    fn label(&self, tile: &'a Tile) -> &'a str {
        tile.content.as_deref().map_or(tile.label(), |content| self.problem.printed(content))
    }

    /// The head, then the values. If any is a fraction, they all follow again, exactly.
    pub fn csv(&self) -> String {
        let mut records = vec![self.head.clone()];
        records.extend(self.given.iter().cloned());
        records.extend(self.records(csv::computable));
        let tiles = self.rows.iter().flat_map(|(_, tiles)| tiles.iter().flatten());
        if tiles.filter_map(|tile| tile.content.as_ref()).any(|it| csv::is_fraction(&it.value)) {
            let mut head = self.head.clone();
            head[0] = "exactly".into();
            records.push(head);
            records.extend(self.records(Value::machine));
        }
        csv::file(records)
    }

    fn records(&self, write: fn(&Value) -> String) -> Vec<Vec<String>> {
        let mut records = Vec::new();
        for (label, tiles) in &self.rows {
            let mut record = vec![label.clone()];
            for tile in tiles {
                let content = tile.and_then(|tile| tile.content.as_ref());
                record.push(content.map(|content| write(&content.value)).unwrap_or_default());
            }
            records.push(record);
        }
        records
    }

    /// The current cell is boxed and its sources are underlined.
    pub fn tabular(&self, description: &str) -> String {
        let columns = self.head.len() - 1;
        let mut tabular = format!("\\begin{{tabular}}{{r|*{{{columns}}}{{c}}}}\n");
        for line in self.given.iter().chain([&self.head]) {
            let headings = line.iter().map(|text| latex::escaped(&heading(text)));
            tabular += &format!("{} \\\\\n", joined(headings, " & "));
        }
        tabular += "\\hline\n";
        for (label, tiles) in &self.rows {
            let cells = joined(tiles.iter().map(|tile| self.latex_cell(*tile)), " & ");
            tabular += &format!("{} & {cells} \\\\\n", latex::escaped(label));
        }
        tabular += "\\end{tabular}";
        if columns > columns_on_a_page(self.problem.style().widest, false) {
            tabular = format!("{{\\scriptsize\\setlength{{\\tabcolsep}}{{3pt}}%\n{tabular}}}");
        }
        latex::comment(description) + &tabular + "\n"
    }

    fn latex_cell(&self, tile: Option<&'a Tile>) -> String {
        let Some(tile) = tile else { return String::new() };
        let label = latex::escaped(self.label(tile));
        if label.is_empty() {
            return "$\\cdot$".into();
        }
        match tile.mark {
            Mark::Current => format!("\\fbox{{\\textbf{{{label}}}}}"),
            Mark::Source(_) => format!("\\underline{{{label}}}"),
            Mark::Path => format!("\\textbf{{{label}}}"),
            Mark::Plain | Mark::Dimmed | Mark::Lit | Mark::Picked => label,
        }
    }

    /// Colours are inline styles, which are all that an LMS keeps.
    pub fn coloured_html(&self, caption: &str) -> Element {
        let table = Element::new("table")
            .with("style", "text-align: center")
            .child(Element::new("caption").text(caption));
        self.html(table, |tile| Element::new("td").with("style", &inline_style(tile)))
    }

    /// For a style sheet to draw in black and white.
    pub fn plain_html(&self) -> Element {
        self.html(Element::new("table"), |_| Element::new("td").with("class", "box"))
    }

    /// Adds the rows to `table`. `frame` makes a cell's empty element.
    fn html(&self, table: Element, frame: fn(&Tile) -> Element) -> Element {
        let header =
            |scope, text: &str| Element::new("th").with("scope", scope).text(&heading(text));
        let lines = self.given.iter().chain([&self.head]);
        let head =
            lines.map(|line| Element::new("tr").children(line.iter().map(|it| header("col", it))));
        let cell = |tile: &Option<&'a Tile>| match tile {
            Some(tile) => frame(tile).text(self.label(tile)),
            None => Element::new("td"),
        };
        let body = self.rows.iter().map(|(label, tiles)| {
            Element::new("tr").child(header("row", label)).children(tiles.iter().map(cell))
        });
        table
            .child(Element::new("thead").children(head))
            .child(Element::new("tbody").children(body))
    }
}

/// A negative number gets a true minus sign. A hyphen in anything else stays a hyphen.
fn heading(text: &str) -> String {
    match text.strip_prefix('-') {
        Some(rest) if rest.starts_with(|c: char| c.is_ascii_digit()) => format!("−{rest}"),
        _ => text.into(),
    }
}

fn inline_style(tile: &Tile) -> String {
    let border = match tile.mark {
        Mark::Current => "3px solid #1b2230",
        Mark::Source(_) | Mark::Path => "2px dashed #1b2230",
        Mark::Plain | Mark::Dimmed | Mark::Lit | Mark::Picked => "1px solid #cfd4dd",
    };
    let fill = match &tile.content {
        Some(content) => content.heat.colour(Theme::Light).to_string(),
        None => "#ffffff".into(),
    };
    format!("border: {border}; padding: 6px 10px; color: #1b2230; background-color: {fill}")
}
