//! A scene's cells as rows and columns: LaTeX, HTML and CSV.

use super::markup::Element;
use super::{csv, latex};
use crate::dp::Window;
use crate::problem::Problem;
use crate::scene::{Axis, Mark, Scene, Theme, Tick, Tile};
use crate::text::joined;

/// How many columns of labels this long fit a LaTeX article's 345 pt, in normal or in script size.
pub fn columns_on_a_page(widest_label: usize, is_small: bool) -> usize {
    300 / if is_small { widest_label * 5 + 6 } else { widest_label * 6 + 12 }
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

    fn label(&self, tile: &'a Tile) -> &'a str {
        tile.content.as_deref().map_or(tile.label(), |content| self.problem.printed(content))
    }

    /// Exact values, with the head as the first record.
    pub fn csv(&self) -> String {
        let value = |tile: &Option<&Tile>| {
            tile.and_then(|tile| tile.content.as_ref())
                .map(|content| content.machine.clone())
                .unwrap_or_default()
        };
        let rows = self.rows.iter().map(|(label, tiles)| {
            csv::record([label.clone()].into_iter().chain(tiles.iter().map(value)))
        });
        [&self.head]
            .into_iter()
            .chain(&self.given)
            .map(|row| csv::record(row.iter().cloned()))
            .chain(rows)
            .collect()
    }

    /// The current cell is boxed and its sources are underlined.
    pub fn tabular(&self, description: &str) -> String {
        let cell = |tile: &Option<&'a Tile>| match tile
            .map(|tile| (tile.mark, latex::escaped(self.label(tile))))
        {
            None => String::new(),
            Some((_, label)) if label.is_empty() => "$\\cdot$".into(),
            Some((Mark::Current, label)) => format!("\\fbox{{\\textbf{{{label}}}}}"),
            Some((Mark::Source(_), label)) => format!("\\underline{{{label}}}"),
            Some((Mark::Path, label)) => format!("\\textbf{{{label}}}"),
            Some((_, label)) => label,
        };
        let columns = self.head.len() - 1;
        let mut tabular = format!("\\begin{{tabular}}{{r|*{{{columns}}}{{c}}}}\n");
        for row in self.given.iter().chain([&self.head]) {
            tabular +=
                &(joined(row.iter().map(|text| latex::escaped(&text.replace('-', "−"))), " & ")
                    + " \\\\\n");
        }
        tabular += "\\hline\n";
        for (label, tiles) in &self.rows {
            tabular += &format!(
                "{} & {} \\\\\n",
                latex::escaped(label),
                joined(tiles.iter().map(cell), " & ")
            );
        }
        tabular += "\\end{tabular}";
        if columns > columns_on_a_page(self.problem.style().widest, false) {
            tabular = format!("{{\\scriptsize\\setlength{{\\tabcolsep}}{{3pt}}%\n{tabular}}}");
        }
        latex::comment(description) + &tabular + "\n"
    }

    /// Colours are inline styles, which are all that an LMS keeps.
    pub fn coloured_html(&self, caption: &str) -> Element {
        let style = |tile: &Tile| {
            let border = match tile.mark {
                Mark::Current => "3px solid #1b2230",
                Mark::Source(_) | Mark::Path => "2px dashed #1b2230",
                _ => "1px solid #cfd4dd",
            };
            let fill = tile
                .content
                .as_ref()
                .map_or("#ffffff".into(), |content| content.heat.colour(Theme::Light).to_string());
            (
                "style",
                format!(
                    "border: {border}; padding: 6px 10px; color: #1b2230; background-color: {fill}"
                ),
            )
        };
        self.html(
            Element::new("table")
                .with("style", "text-align: center")
                .child(Element::new("caption").text(caption)),
            &style,
        )
    }

    /// For a style sheet to draw in black and white.
    pub fn plain_html(&self) -> Element {
        self.html(Element::new("table"), &|_| ("class", "box".into()))
    }

    fn html(&self, table: Element, attribute: &dyn Fn(&Tile) -> (&'static str, String)) -> Element {
        let header = |scope, text: &str| {
            Element::new("th").with("scope", scope).text(&text.replace('-', "−"))
        };
        let head = self
            .given
            .iter()
            .chain([&self.head])
            .map(|row| Element::new("tr").children(row.iter().map(|text| header("col", text))));
        let cell =
            |tile: &Option<&'a Tile>| match tile.map(|tile| (attribute(tile), self.label(tile))) {
                Some(((name, value), label)) => Element::new("td").with(name, &value).text(label),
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
