//! A scene's cells as rows and columns: LaTeX, HTML and CSV.

use std::ops::Range;

use dp::scene::{Axis, Mark, Role, Scene, TableStyle, Theme, Tick, Tile};
use dp::text::joined;
use dp::{Extent, Value, Window};

use super::markup::Element;
use super::{csv, latex};
use crate::problems::common::{Labels, Problem};

/// A LaTeX article's 345 points, less the box around the current cell.
const PAGE_POINTS: usize = 335;

/// A size of type in LaTeX, by the points that a character and the gap between columns take.
#[derive(Clone, Copy)]
struct Type {
    character: usize,
    gap: usize,
}

impl Type {
    const NORMAL: Self = Self { character: 5, gap: 12 };
    const SCRIPT: Self = Self { character: 4, gap: 6 };

    fn column(self, characters: usize) -> usize {
        characters * self.character + self.gap
    }

    /// The width of a column that holds `text`. Signs such as − and % are about 1.6 digits wide.
    fn column_for(self, text: &str) -> usize {
        let signs = text.chars().filter(|c| !c.is_ascii() || *c == '%').count();
        self.column(text.chars().count()) + (signs * self.character * 3).div_ceil(5)
    }
}

/// The most rows and columns for a LaTeX table. One that is low and wide goes on below itself.
pub fn most_on_a_page(style: TableStyle) -> Extent {
    const LINES: usize = 32;
    const LINES_BETWEEN_BLOCKS: usize = 4;
    let side = (300 / Type::SCRIPT.column(style.widest + 1)).max(2);
    let blocks = (LINES / (style.extent.rows + LINES_BETWEEN_BLOCKS)).max(1);
    Extent { rows: side, columns: side * blocks }
}

/// One line of a table: what stands at its left, then an item for each column.
struct LabelledRow<Item> {
    /// The rows' heading, if they have headings, then their number.
    labels: Vec<String>,
    items: Vec<Item>,
}

impl<Item> LabelledRow<Item> {
    /// The labels, then the items as `write` gives them.
    fn record(&self, write: impl Fn(&Item) -> String) -> Vec<String> {
        self.labels.iter().cloned().chain(self.items.iter().map(write)).collect()
    }
}

/// A scene's cells with the text around them.
pub struct Tabulation<'a> {
    problem: &'a dyn Problem,
    /// The third parameter's value at each column, if there is one.
    groups: Option<LabelledRow<String>>,
    /// The piece of the input at each column, if there is one.
    headings: Option<LabelledRow<String>>,
    numbers: LabelledRow<String>,
    /// An item is `None` where there is no cell.
    rows: Vec<LabelledRow<Option<&'a Tile>>>,
}

impl<'a> Tabulation<'a> {
    pub fn new(problem: &'a dyn Problem, scene: &'a Scene) -> Self {
        let Window { rows, columns } = &scene.window;
        let down: Vec<Tick> = rows.clone().map(|i| problem.tick(Axis::Rows, i)).collect();
        let across: Vec<Tick> = columns.clone().map(|j| problem.tick(Axis::Columns, j)).collect();
        let has_row_headings = down.iter().any(|tick| tick.heading.is_some());
        let labels = |heading: Option<String>, last: String| {
            if has_row_headings { vec![heading.unwrap_or_default(), last] } else { vec![last] }
        };

        let empty_row = |tick: Tick| LabelledRow {
            labels: labels(tick.heading, tick.number.text()),
            items: vec![None; columns.len()],
        };
        let mut body: Vec<_> = down.into_iter().map(empty_row).collect();
        for tile in &scene.tiles {
            body[tile.cell.i - rows.start].items[tile.cell.j - columns.start] = Some(tile);
        }

        let line = |labels, part: fn(&Tick) -> Option<String>| LabelledRow {
            labels,
            items: across.iter().map(|tick| part(tick).unwrap_or_default()).collect(),
        };
        let Labels { axes, headings: [row_headings, column_headings], .. } = problem.labels();
        let names = axes.map(|axis| axis.parameter);
        let corner = joined(names.iter().filter(|name| !name.is_empty()), ", ");
        let has_groups = across.iter().any(|tick| tick.group.is_some());
        Self {
            problem,
            groups: has_groups.then(|| line(labels(None, String::new()), |it| it.group.clone())),
            headings: column_headings
                .map(|name| line(labels(None, name), |tick| tick.heading.clone())),
            numbers: line(labels(row_headings, corner), |tick| Some(tick.number.text())),
            rows: body,
        }
    }

    /// Adds a last column under `title`, with one of `tiles` in each row.
    pub fn add_column(&mut self, title: &str, tiles: &'a [Tile]) {
        for line in self.groups.iter_mut().chain(&mut self.headings) {
            line.items.push(String::new());
        }
        self.numbers.items.push(title.into());
        for (row, tile) in self.rows.iter_mut().zip(tiles) {
            row.items.push(Some(tile));
        }
    }

    /// Adds a last row, with one of `tiles` in each column.
    pub fn add_row(&mut self, title: &str, tiles: &'a [Tile]) {
        let mut labels = vec![String::new(); self.numbers.labels.len() - 1];
        labels.push(title.into());
        self.rows.push(LabelledRow { labels, items: tiles.iter().map(Some).collect() });
    }

    fn label(&self, tile: &'a Tile) -> &'a str {
        tile.content.as_deref().map_or(tile.label(), |content| self.problem.printed(content))
    }

    fn tiles(&self) -> impl Iterator<Item = &'a Tile> {
        self.rows.iter().flat_map(|row| row.items.iter().flatten().copied())
    }

    fn all_columns(&self) -> Range<usize> {
        0..self.numbers.items.len()
    }

    /// The lines between the groups and the cells.
    fn head(&self) -> impl Iterator<Item = &LabelledRow<String>> {
        self.headings.iter().chain([&self.numbers])
    }

    /// The runs of `columns` that share a group, each with its title.
    fn runs(&self, columns: &Range<usize>) -> Vec<(&str, Range<usize>)> {
        let Some(groups) = &self.groups else { return vec![("", columns.clone())] };
        let mut runs = Vec::new();
        let mut start = columns.start;
        for run in groups.items[columns.clone()].chunk_by(|a, b| a == b) {
            runs.push((run[0].as_str(), start..start + run.len()));
            start += run.len();
        }
        runs
    }

    /// The columns in blocks of at most `most`. A group is split only if it is longer than that.
    pub fn blocks(&self, most: usize) -> Vec<Range<usize>> {
        let mut blocks: Vec<Range<usize>> = Vec::new();
        for (_, run) in self.runs(&self.all_columns()) {
            let even = run.len().div_ceil(run.len().div_ceil(most.max(1)));
            for start in run.clone().step_by(even) {
                let end = (start + even).min(run.end);
                match blocks.last_mut() {
                    Some(block) if end - block.start <= most => block.end = end,
                    _ => blocks.push(start..end),
                }
            }
        }
        blocks
    }

    fn records(&self, write: fn(&Value) -> String) -> Vec<Vec<String>> {
        let text = |tile: &Option<&Tile>| {
            let content = tile.and_then(|tile| tile.content.as_ref());
            content.map(|content| write(&content.value)).unwrap_or_default()
        };
        self.rows.iter().map(|row| row.record(text)).collect()
    }

    /// The head, then the values. If any is a fraction, they all follow again, exactly.
    /// `note` goes in the corner, where it leaves the rest a plain table.
    pub fn csv(&self, note: Option<&str>) -> String {
        let corner = self.numbers.labels.len() - 1;
        let head = [&self.numbers].into_iter().chain(&self.groups).chain(&self.headings);
        let mut records: Vec<_> = head.map(|line| line.record(String::clone)).collect();
        let mut exact_head = records.clone();
        if let Some(note) = note {
            records[0][corner] += &format!(" ({note})");
        }
        records.extend(self.records(csv::computable));
        if self.tiles().flat_map(|tile| &tile.content).any(|it| csv::is_fraction(&it.value)) {
            exact_head[0][corner] = "exactly".into();
            records.extend(exact_head);
            records.extend(self.records(Value::machine));
        }
        csv::file(records)
    }

    /// The current cell is boxed and its sources are underlined.
    pub fn tabular(&self, description: &str) -> String {
        let comment = latex::comment(description);
        if self.columns_on_a_page(Type::NORMAL) >= self.all_columns().len() {
            return format!("{comment}{}\n", self.latex_block(self.all_columns()));
        }
        let blocks = self.blocks(self.columns_on_a_page(Type::SCRIPT)).into_iter();
        let tabulars =
            joined(blocks.map(|it| self.latex_block(it)), "\n\\par\\medskip\\noindent\n");
        format!("{comment}{{\\scriptsize\\setlength{{\\tabcolsep}}{{3pt}}%\n{tabulars}}}\n")
    }

    /// How many of the widest column fit beside the labels.
    fn columns_on_a_page(&self, size: Type) -> usize {
        let width =
            |texts: Vec<&str>| texts.iter().map(|it| size.column_for(it)).fold(1, usize::max);
        let label_width = |index: usize| {
            let rows = self.rows.iter().map(|row| &row.labels);
            let lines = self.head().map(|line| &line.labels).chain(rows);
            width(lines.map(|labels| labels[index].as_str()).collect())
        };
        let labels: usize = (0..self.numbers.labels.len()).map(label_width).sum();
        let head = self.head().flat_map(|line| &line.items).map(String::as_str);
        let widest = width(head.chain(self.tiles().map(|tile| self.label(tile))).collect());
        (PAGE_POINTS.saturating_sub(labels) / widest).max(1)
    }

    fn latex_block(&self, columns: Range<usize>) -> String {
        let line = |labels: &[String], items: Vec<String>| {
            let labels = labels.iter().map(|text| latex::escaped(&heading(text)));
            format!("{} \\\\\n", joined(labels.chain(items), " & "))
        };
        let runs = self.runs(&columns);
        let labels = vec!["r"; self.numbers.labels.len()].join("|");
        let cells = joined(runs.iter().map(|(_, run)| format!("|*{{{}}}{{c}}", run.len())), "");
        let mut tabular = format!("\\begin{{tabular}}{{{labels}{cells}}}\n");
        if let Some(groups) = &self.groups {
            let title = |(title, run): &(&str, Range<usize>)| {
                format!("\\multicolumn{{{}}}{{c}}{{{}}}", run.len(), latex::escaped(title))
            };
            tabular += &line(&groups.labels, runs.iter().map(title).collect());
        }
        for head in self.head() {
            let texts = head.items[columns.clone()].iter();
            tabular += &line(&head.labels, texts.map(|it| latex::escaped(&heading(it))).collect());
        }
        tabular += "\\hline\n";
        for row in &self.rows {
            let tiles = row.items[columns.clone()].iter();
            tabular += &line(&row.labels, tiles.map(|tile| self.latex_cell(*tile)).collect());
        }
        tabular + "\\end{tabular}"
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
        let table = Element::around("table", [Element::of("caption", caption)]);
        let frame = |tile: &Tile| Element::new("td").with("style", inline_style(tile));
        self.html(table, self.all_columns(), frame).with("style", "text-align: center")
    }

    /// One of [`Self::blocks`], for a style sheet to draw in black and white.
    pub fn plain_html(&self, columns: Range<usize>) -> Element {
        self.html(Element::new("table"), columns, |_| Element::new("td").class("box"))
    }

    /// Adds the rows to `table`. `frame` makes a cell's empty element.
    fn html(&self, table: Element, columns: Range<usize>, frame: fn(&Tile) -> Element) -> Element {
        let header = |scope, text: &str| Element::of("th", &heading(text)).with("scope", scope);
        let start = |scope, labels: &[String]| {
            Element::around("tr", labels.iter().map(|label| header(scope, label)))
        };
        let mut head = Vec::new();
        if let Some(groups) = &self.groups {
            let title = |(title, run): (&str, Range<usize>)| {
                header("colgroup", title).with("colspan", run.len().to_string())
            };
            let titles = self.runs(&columns).into_iter().map(title);
            head.push(start("col", &groups.labels).children(titles));
        }
        for line in self.head() {
            let texts = line.items[columns.clone()].iter();
            head.push(start("col", &line.labels).children(texts.map(|text| header("col", text))));
        }
        let cell = |tile: &Option<&'a Tile>| match tile {
            Some(tile) => frame(tile).text(self.label(tile)),
            None => Element::new("td"),
        };
        let body = self.rows.iter().map(|row| {
            start("row", &row.labels).children(row.items[columns.clone()].iter().map(cell))
        });
        table.child(Element::around("thead", head)).child(Element::around("tbody", body))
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
    let ink = if tile.is_quiet() { Role::Muted } else { Role::Ink }.colour();
    format!("border: {border}; padding: 6px 10px; color: {ink}; background-color: {fill}")
}
