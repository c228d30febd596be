//! Every problem in every kind of file.

use std::collections::BTreeMap;

use dp::Cell;
use dp::scene::{Axis, Size};
use dp::text::joined;

use super::reading::{self, all_between, assert_is_table, every_exportable};
use crate::export::{FileKind, csv, export, latex};
use crate::problems::common::Problem;
use crate::session::{Screen, Session};
use crate::testing::{every_loop_step, link_of, open, screen};

fn file(session: &Session, kind: FileKind) -> String {
    export(&screen(session), session.state.place(), kind).text.unwrap()
}

/// Each problem when it is full, and each loop's table at every step.
fn every_table() -> impl Iterator<Item = Session> {
    let full = every_exportable().into_iter().map(|link| open(&format!("{link}step=end")));
    full.chain(every_loop_step())
}

/// Each input as its field has it. The first two tabs have theirs in their titles.
fn inputs(session: &Session) -> Vec<String> {
    let instance = session.state.program_tab().to_solve().into_iter();
    let inputs = instance.flat_map(|instance| instance.inputs());
    inputs.map(|(input, value)| format!("{} = {}", input.name, input.to_field(value))).collect()
}

fn printed(problem: &dyn Problem, cell: Cell) -> String {
    problem.printed(&problem.content(cell)).into()
}

#[test]
fn every_table_file_has_every_input_label_and_value() {
    for session in every_table() {
        let Screen { problem, board, .. } = &screen(&session);
        let problem = &**problem;
        let filled = |cell| Some(cell).filter(|it| board.filled.contains(problem.schedule(), *it));
        let [tabular, html, sheet] =
            [FileKind::Tabular, FileKind::Html, FileKind::Csv].map(|kind| file(&session, kind));

        let in_latex = |cell| {
            filled(cell).map_or("$\\cdot$".into(), |it| latex::escaped(&printed(problem, it)))
        };
        assert_is_table(&reading::latex_blocks(&tabular), problem, latex::escaped, &in_latex);
        let in_html = |cell| filled(cell).map_or(String::new(), |it| printed(problem, it));
        assert_is_table(&reading::html_blocks(&html), problem, str::to_owned, &in_html);
        let mut records = reading::csv(&sheet);
        if let Some(start) = records.iter().position(|it| it.contains(&"exactly".into())) {
            let exact = records.split_off(start);
            // The headings stand only above the first block.
            let exact = [&records[1..start - problem.schedule().extent().rows], &exact].concat();
            assert_is_table(&[exact], problem, str::to_owned, &|it| problem.value(it).machine());
        }
        let in_csv =
            |cell| filled(cell).map_or(String::new(), |it| csv::computable(&problem.value(it)));
        assert_is_table(&[records], problem, str::to_owned, &in_csv);

        for input in inputs(&session) {
            assert!(tabular.contains(latex::comment(&input)[2..].trim()), "{input} in {tabular}");
            assert!(reading::words(&html).contains(&input), "{input} in {html}");
            assert!(sheet.contains(&input), "{input} in {sheet}");
        }
    }
}

/// Checks that each row's values stand on one line of a picture, in order, and that its labels
/// are there. Each of `texts` comes with its height.
fn assert_is_picture(texts: Vec<(&str, String)>, screen: &Screen, spell: fn(&str) -> String) {
    let Screen { problem, board, .. } = screen;
    let (extent, title) = (problem.schedule().extent(), problem.title());
    if problem.placed_figure(board).is_some() {
        return assert_has_values(texts.into_iter().map(|(_, text)| text).collect(), screen, spell);
    }
    let mut lines: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for (height, text) in &texts {
        lines.entry(height).or_default().push(text.clone());
    }
    for i in 0..extent.rows {
        let cells = (0..extent.columns).map(|j| Cell::new(i, j));
        let cells = cells.filter(|cell| board.filled.contains(problem.schedule(), *cell));
        let row: Vec<String> = cells.map(|cell| spell(&problem.content(cell).label)).collect();
        assert!(lines.values().any(|line| line.starts_with(&row)), "row {i} of {title}");
    }
    // A drawing may show the headings in the table's stead.
    let is_drawn = problem.drawing(board, Size::new(600.0, 240.0)).is_some();
    let rows = (0..extent.rows).map(|i| problem.tick(Axis::Rows, i));
    for tick in rows.chain((0..extent.columns).map(|j| problem.tick(Axis::Columns, j))) {
        let heading = tick.heading.filter(|_| !is_drawn);
        for label in [tick.number.text()].into_iter().chain(heading).chain(tick.group) {
            let mut parts = texts.iter().flat_map(|(_, text)| text.split(": "));
            let is_there = parts.any(|part| part.ends_with(&spell(&label)));
            assert!(is_there, "{label} in {title}");
        }
    }
}

/// For a table that is not a grid, and so has no rows.
fn assert_has_values(mut texts: Vec<String>, screen: &Screen, spell: fn(&str) -> String) {
    let Screen { problem, board, .. } = screen;
    let cells = problem.schedule().cells().into_iter();
    for cell in cells.filter(|cell| board.filled.contains(problem.schedule(), *cell)) {
        let label = spell(&problem.content(cell).label);
        // In a parse, a true cell shows its symbol and a false one a dash.
        let group = problem.tick(Axis::Columns, cell.j).group.unwrap_or_default();
        let stands_for_it = |text: &str| match &*label {
            "True" => text == "T" || group.ends_with(&format!("= {text}")),
            "False" => text == "F" || text == spell("–"),
            _ => false,
        };
        let place = texts.iter().position(|text| *text == label || stands_for_it(text));
        texts.remove(place.unwrap_or_else(|| panic!("{label} in {}", problem.title())));
    }
}

#[test]
fn every_picture_has_every_input_label_and_value() {
    for session in every_table() {
        let (screen, link) = (screen(&session), link_of(&session));
        let [svg, tikz] = [FileKind::Svg, FileKind::Tikz].map(|kind| file(&session, kind));

        let texts = all_between(&svg, "<text", "</text>")
            .into_iter()
            .map(|text| (all_between(text, " y=\"", "\"")[0], reading::words(&format!("<{text}"))));
        assert_is_picture(texts.collect(), &screen, str::to_owned);
        let nodes = all_between(&tikz, "] at (", "};\n").into_iter().map(|node| {
            let (place, text) = node.split_once(") {").unwrap();
            (place.split_once(',').unwrap().1, text.replace("\\bfseries ", ""))
        });
        assert_is_picture(nodes.collect(), &screen, latex::escaped);

        let scale: f64 = all_between(&tikz, "y=-1pt, scale=", ",")[0].parse().unwrap();
        assert!(scale * 12.0 >= 5.3, "{link} has type of {} pt", scale * 12.0);
        for input in inputs(&session) {
            assert!(reading::words(&svg).contains(&input), "{input} in {link}");
            assert!(tikz.contains(latex::comment(&input)[2..].trim()), "{input} in {link}");
        }
    }
}

#[test]
fn a_finished_table_that_is_cut_keeps_its_answer_and_says_so() {
    let road = |i: usize| format!("[{}]", joined((0..7).map(|j| (i + 2 * j) % 9), ","));
    let links = [
        format!("#/dp?problem=floyd-warshall&in.roads=[{}]", joined((0..7).map(road), ",")),
        "#/dp?problem=knapsack&in.capacity=300".into(),
        format!("#/game?nums={}", joined(1..=60, ",")),
    ];
    for link in links {
        let session = open(&format!("{link}&step=end"));
        let problem = screen(&session).problem;
        let note = format!("cells around {}.", problem.name(problem.goal()));
        for kind in [FileKind::Tabular, FileKind::Tikz] {
            let first_line = file(&session, kind).lines().next().unwrap().to_owned();
            assert!(first_line.ends_with(&note), "{first_line}");
        }
    }
}
