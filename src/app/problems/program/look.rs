//! How a program's table looks.

use std::rc::Rc;

use dp::scene::{
    Axis, AxisName, Board, CellContent, Heat, Raster, Scene, Stride, TableStyle, Tick,
};
use dp::text::{joined, shortened};
use dp::{Cell, Datum, Origin, RecordedTable, Table, Value, Window};
use runner::Run;
use runner::python::{Heading, Repr};

use super::scale::Scale;
use super::subject::Subject;
use super::{Instance, Solution, input};
use crate::judge::value_of;
use crate::problems::common::{Labels, Legend, Picture};

/// A larger table's colours and widths are judged from this many of its cells.
const SAMPLE: usize = 2_000;

/// Longer labels and headings lose their middle.
const LONGEST_LABEL: usize = 21;

/// What is measured once, after solving.
pub struct Measures {
    scale: Scale,
    /// The characters of the longest label.
    widest: usize,
    /// For each parameter, the sequences that it indexes, with their items.
    headings: Vec<Vec<(Heading, Vec<Datum>)>>,
    pub subject: Subject,
}

impl Measures {
    pub fn new(table: &RecordedTable, run: &Run, instance: &Instance) -> Self {
        let recording = table.recording();
        let (count, goal) = (recording.entry_count(), recording.key(table.entry(table.goal())));
        // An odd step from the end meets cells of either parity, and the last, often the largest.
        let sample: Vec<Datum> = (0..count)
            .rev()
            .step_by((count / SAMPLE) | 1)
            .map(|entry| recording.value(entry))
            .collect();
        let scale = Scale::of(&sample);
        let widest =
            sample.into_iter().map(|value| label(value).chars().count()).fold(2, usize::max);
        let mut measures = Self {
            scale,
            widest: widest + usize::from(count > 2 * SAMPLE),
            headings: Vec::new(),
            subject: Subject::of(instance, &table.placement, &goal),
        };

        let with_items = |heading: &Heading| {
            let items = input::items(&run.evaluate(&heading.sequence, None)?)?;
            let is_row =
                matches!(items.first()?, Datum::List(_) | Datum::Tuple(_) | Datum::Other(_));
            (!is_row).then(|| (heading.clone(), items))
        };
        let is_input = |(heading, _): &(Heading, _)| {
            instance.definition.outline.inputs.iter().any(|it| it.name == heading.sequence)
        };
        for headings in &instance.definition.outline.headings {
            let (inputs, derived): (Vec<_>, Vec<_>) =
                headings.iter().filter_map(with_items).partition(is_input);
            measures.headings.push(match inputs.is_empty() {
                true => derived.into_iter().last().into_iter().collect(),
                false => inputs.into_iter().take(2).collect(),
            });
        }
        // A stretch is spelt out along the top, and again in each cell.
        if let (Subject::Stretch { .. }, [rows, columns]) =
            (&measures.subject, &mut measures.headings[..])
            && !columns.is_empty()
        {
            rows.clear();
        }
        measures
    }
}

fn label(value: Datum) -> String {
    shortened(&value_of(value).label(), LONGEST_LABEL)
}

impl Solution {
    fn parameter(&self, axis: Axis) -> Option<usize> {
        let has_rows = self.grid().parameters > 1;
        match axis {
            Axis::Rows => has_rows.then_some(0),
            Axis::Columns => Some(usize::from(has_rows)),
        }
    }

    fn argument(&self, parameter: usize, value: i64) -> Value {
        value_of(self.table.placement.parameters[parameter].argument(value))
    }

    fn heading(&self, parameter: usize, value: i64) -> Option<String> {
        let item = |(heading, items): &(Heading, Vec<Datum>)| {
            let item = items.get(usize::try_from(value.checked_add(heading.offset)?).ok()?)?;
            Some(shortened(&value_of(item.clone()).label(), 9))
        };
        let parts: Vec<String> =
            self.measures.headings[parameter].iter().filter_map(item).collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    /// The most characters in a number and in a heading along an axis, judged from a sample.
    fn tick_widths(&self, axis: Axis, count: usize) -> (usize, usize) {
        let sample = (0..count).step_by(count / 200 + 1).chain([count - 1]);
        sample.map(|index| self.tick(axis, index)).fold((0, 0), |(number, heading), tick| {
            let own_heading = tick.heading.map_or(0, |text| text.chars().count());
            (number.max(tick.number.text().chars().count()), heading.max(own_heading))
        })
    }

    /// The characters of the longest call, which has its longest arguments at an end of the fill.
    pub(super) fn longest_call(&self) -> usize {
        let schedule = self.schedule();
        let ends = [schedule.cell_at(0), schedule.cell_at(schedule.cell_count() - 1)];
        ends.map(|cell| self.name(cell).chars().count()).into_iter().fold(1, usize::max)
    }

    fn axis_name(&self, axis: Axis) -> AxisName {
        let parameter = self.parameter(axis).map(|it| self.definition().outline.axes[it].clone());
        let is_stretch = matches!(self.measures.subject, Subject::Stretch { .. });
        let word = if axis == Axis::Rows { "from" } else { "to" };
        AxisName { parameter: parameter.unwrap_or_default(), word: is_stretch.then_some(word) }
    }

    fn headings_name(&self, axis: Axis) -> Option<String> {
        let headings = &self.measures.headings[self.parameter(axis)?];
        (!headings.is_empty())
            .then(|| joined(headings.iter().map(|(heading, _)| &heading.sequence), ", "))
    }

    /// The name of the headings along `axis`, unless it is a mere letter.
    fn telling_name(&self, axis: Axis) -> Option<String> {
        self.headings_name(axis).filter(|name| name.chars().count() > 1)
    }

    /// Whether the heading at `index` along `axis` is part of the subproblem in `cell`.
    fn is_within(&self, cell: Cell, axis: Axis, index: usize) -> bool {
        let along = |cell: Cell| if axis == Axis::Rows { cell.i } else { cell.j };
        if let Subject::Stretch { .. } = self.measures.subject {
            let ([first, last], grid) = (self.key(cell).leading(), self.grid());
            let position =
                if axis == Axis::Rows { grid.rows[index] } else { grid.columns[index].1 };
            return (first..=last).contains(&position);
        }
        if self.table.placement.is_by_length() {
            return (cell.i..=cell.j).contains(&index);
        }
        // Subproblems grow from the first cell of the fill towards the goal.
        let is_prefix = along(self.schedule().cell_at(0)) <= along(self.goal());
        match self.grid().parameters {
            3 => true,
            _ if is_prefix => index <= along(cell),
            _ => index >= along(cell),
        }
    }
}

impl Picture for Solution {
    fn style(&self) -> TableStyle {
        let extent = self.schedule().extent();
        let (row_label, row_heading) = self.tick_widths(Axis::Rows, extent.rows);
        let (number, heading) = self.tick_widths(Axis::Columns, extent.columns);
        // Where the axes spell out the input, the call would only repeat them.
        let is_by_length = self.table.placement.is_by_length();
        let shows_calls = extent.rows == 1 || row_heading + heading == 0 || is_by_length;
        let calls = shows_calls.then(|| self.longest_call());
        TableStyle {
            caption: self.measures.subject.least_room().or(calls),
            row_prefix: self.axis_name(Axis::Rows).prefix().chars().count(),
            has_row_title: self.telling_name(Axis::Rows).is_some(),
            row_label,
            row_heading,
            column_label: number.max(heading),
            has_title_line: self.grid().parameters == 3,
            has_column_headings: heading > 0,
            ..TableStyle::new(extent, self.measures.widest)
        }
    }

    fn labels(&self) -> Labels {
        let (ends, is_signed) = (self.measures.scale.ends(), self.measures.scale.is_signed());
        let is_a_cell = matches!(self.table.answer.origin, Origin::Entry(_));
        Labels {
            legend: Legend { table: "Table of subproblems", title: "Values:", ends, is_signed },
            axes: [Axis::Rows, Axis::Columns].map(|axis| self.axis_name(axis)),
            headings: [Axis::Rows, Axis::Columns].map(|axis| self.headings_name(axis)),
            answer_cell: is_a_cell.then(|| self.goal()),
        }
    }

    fn caption(&self, cell: Cell, room: usize) -> Option<String> {
        self.measures.subject.of_call(&self.key(cell), room).or_else(|| Some(self.name(cell)))
    }

    fn tick(&self, axis: Axis, index: usize) -> Tick {
        let grid = self.grid();
        let Some(parameter) = self.parameter(axis) else {
            return Tick { number: Value::Text("".into()), heading: None, group: None };
        };
        let (group, value) = match axis {
            Axis::Rows => (None, grid.rows[index]),
            Axis::Columns => (Some(grid.columns[index].0), grid.columns[index].1),
        };
        let group = self.definition().outline.axes.get(2).zip(group);
        Tick {
            number: self.argument(parameter, value),
            heading: self.heading(parameter, value),
            group: group
                .map(|(name, group)| format!("{name} = {}", self.argument(2, group).machine())),
        }
    }

    fn contents(&self, cells: &[Cell]) -> Vec<Rc<CellContent>> {
        let content = |cell: &Cell| {
            let value = self.table.datum(*cell);
            let plain = CellContent::new(value_of(value.clone()), self.measures.scale.heat(&value));
            Rc::new(CellContent { machine: value.str(), label: label(value), ..plain })
        };
        cells.iter().map(content).collect()
    }

    fn raster(&self, window: &Window, stride: Stride) -> Raster {
        Raster::sampled(window, stride, |cell| match self.table.placement.entry(cell) {
            Some(entry) => self.measures.scale.dot(&self.recording().value(entry)),
            None => Heat::LEVEL,
        })
    }

    fn arguments(&self, cell: Cell) -> Option<Vec<Value>> {
        let arguments = self.grid().key(cell)?.arguments(&self.table.placement.parameters);
        Some(arguments.into_iter().map(value_of).collect())
    }

    fn decorate(&self, board: &Board, scene: &mut Scene) {
        let subproblem = board.subproblem(self.schedule());
        let is_lit = |axis, index| subproblem.is_none_or(|cell| self.is_within(cell, axis, index));
        scene.add_heading_names(self.telling_name(Axis::Rows), self.telling_name(Axis::Columns));
        scene.add_headings(&|axis, index| self.tick(axis, index), &is_lit);
    }
}
