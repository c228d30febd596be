//! The loops that might visit a table's cells in order, the most natural first.

use dp::{CallRecording, Counter, EntryId, Loop, Placement, Recording, Schedule};
use itertools::Itertools;
use ruff_python_ast::Stmt;

use super::bounds::{self, AxisEnd};
use crate::Run;
use crate::python::syntax::TableDef;

/// Ranges are not tried if they hold more places than this.
const MAX_PLACES: i64 = 50_000;

/// The most cells that are written out one by one.
const MAX_LISTED: usize = 1_000;
const LISTED_WIDTH: usize = 44;

#[derive(Clone, Default, PartialEq)]
pub struct Loops {
    /// Each `for`, outermost first. One may take several lines.
    pub headers: Vec<String>,
    /// Sets the axes that no loop counts: `j = i + span`.
    pub bindings: Vec<String>,
    /// The length of each axis, if lists can hold the table.
    pub sizes: Option<Vec<AxisEnd>>,
}

#[derive(Clone)]
struct LoopAxis<'a> {
    name: &'a str,
    least: i64,
    most: AxisEnd,
    is_bool: bool,
}

/// `first` is the statement that first calls the function.
pub fn candidates(table: &TableDef, first: &Stmt, run: &Run, placement: &Placement) -> Vec<Loops> {
    let (mut named, mut numbered, mut places) = (Vec::new(), Vec::new(), 1_i64);
    for (index, name) in table.axis_names().into_iter().enumerate() {
        let values = run.axis_values(index);
        let (Some(&least), Some(&most)) = (values.first(), values.last()) else {
            return Vec::new();
        };
        let is_bool = placement.parameters[index].is_truth;
        let number = AxisEnd::number(if is_bool { 1 } else { most });
        let words = if is_bool { number.clone() } else { bounds::named(table, run, index, most) };
        places = places.saturating_mul(most.max(0) - least.min(0) + 1);
        named.push(LoopAxis { name, least, most: words, is_bool });
        numbered.push(LoopAxis { name, least, most: number, is_bool });
    }

    let entries: Vec<EntryId> =
        placement.cells().into_iter().filter_map(|cell| placement.entry(cell)).collect();
    let mut all = Vec::new();
    if places <= MAX_PLACES {
        // The author's own loops keep to the order if the cells were finished in it.
        if entries.is_sorted() {
            all.extend(authors(table, first, &named));
        }
        for axes in [named.clone(), numbered.clone()] {
            let from_zero = axes.iter().map(|it| LoopAxis { least: it.least.min(0), ..it.clone() });
            all.extend(ranges(&from_zero.collect::<Vec<_>>(), run, placement.order.loops()));
            all.extend(ranges(&axes, run, placement.order.loops()));
        }
    }
    all.extend(authors(table, first, &named));
    all.extend(listed(&numbered, run, &entries));
    all.dedup();
    all
}

fn sizes(axes: &[LoopAxis]) -> Option<Vec<AxisEnd>> {
    axes.iter().map(|axis| (axis.least >= 0).then(|| axis.most.plus(1))).collect()
}

fn authors(table: &TableDef, first: &Stmt, axes: &[LoopAxis]) -> Option<Loops> {
    let (nest, call) = table.warm_up(first)?;
    let text = |expression| table.module.text(expression);
    let headers =
        nest.iter().map(|it| format!("for {} in {}:", text(&*it.target), text(&*it.iter)));
    let mut loops = Loops { headers: headers.collect(), bindings: Vec::new(), sizes: sizes(axes) };
    for (axis, position) in axes.iter().zip(&table.axes) {
        let argument = text(table.argument(call, *position)?);
        if argument != axis.name {
            loops.bindings.push(format!("{} = {argument}", axis.name));
        }
    }
    Some(loops)
}

fn ranges(axes: &[LoopAxis], run: &Run, nest: &[Loop]) -> Option<Loops> {
    let mut loops = Loops { sizes: sizes(axes), ..Loops::default() };
    match (nest, axes) {
        ([], _) => return None,
        ([Loop { counter: Counter::Difference, is_rising: true }, _], [from, to]) => {
            let spans = (0..run.entry_count()).map(|entry| Counter::Difference.at(&run.key(entry)));
            let (shortest, end) = (spans.min()?, to.most.plus(1));
            loops.headers = vec![
                format!("for span in {}:", range(shortest, end.plus(-from.least))),
                format!("for {} in {}:", from.name, range(from.least, format!("{end} - span"))),
            ];
            loops.bindings = vec![format!("{} = {} + span", to.name, from.name)];
            // An empty interval ends before it starts, perhaps at −1.
            if shortest < 0 {
                loops.sizes = None;
            }
        }
        _ => {
            for Loop { counter, is_rising } in nest {
                let LoopAxis { name, least, most, is_bool } = axes.get(counter.parameter()?)?;
                let values = match (is_bool, is_rising) {
                    (true, true) => "(False, True)".into(),
                    (true, false) => "(True, False)".into(),
                    (false, true) => range(*least, most.plus(1)),
                    (false, false) => format!("range({most}, {}, -1)", least - 1),
                };
                loops.headers.push(format!("for {name} in {values}:"));
            }
        }
    }
    Some(loops)
}

fn range(start: i64, end: impl std::fmt::Display) -> String {
    if start == 0 { format!("range({end})") } else { format!("range({start}, {end})") }
}

/// The cells themselves, for a table that no ranges cover.
fn listed(axes: &[LoopAxis], run: &Run, cells: &[usize]) -> Option<Loops> {
    if cells.len() > MAX_LISTED {
        return None;
    }
    let mut rows = vec![String::new()];
    for cell in cells {
        let literal = |(axis, value): (&LoopAxis, &i64)| match (axis.is_bool, value) {
            (true, 0) => "False".into(),
            (true, _) => "True".into(),
            (false, _) => value.to_string(),
        };
        let values = axes.iter().zip(run.key(*cell).numbers()).map(literal).join(", ");
        let item = if axes.len() == 1 { format!(" {values},") } else { format!(" ({values}),") };
        match rows.last_mut() {
            Some(row) if row.len() + item.len() <= LISTED_WIDTH => *row += &item,
            _ => rows.push(item),
        }
    }
    let header = format!(
        "# The cells needed, each after those it reads.\nfor {} in [\n   {}\n]:",
        axes.iter().map(|axis| axis.name).join(", "),
        rows.join("\n   "),
    );
    Some(Loops { headers: vec![header], ..Loops::default() })
}
