//! How a program's table looks.

use std::rc::Rc;

use dp::scene::{
    Axis, AxisName, Board, CellContent, Heat, Raster, Scene, Size, Stride, TableStyle, Tick,
};
use dp::text::shortened;
use dp::{Cell, Datum, Origin, Table, Value, Window};
use itertools::Itertools;
use runner::Heading;

use super::Solution;
use super::subject::Subject;
use crate::problems::common::drawing::{Drawing, Handle};
use crate::problems::common::scale::{LONGEST_ITEM, LONGEST_LABEL, in_full, label};
use crate::problems::common::{Labels, Legend, OneRow, Picture, Plot};

impl Solution {
    fn parameter(&self, axis: Axis) -> Option<usize> {
        let has_rows = self.grid().parameters > 1;
        match axis {
            Axis::Rows => has_rows.then_some(0),
            Axis::Columns => Some(usize::from(has_rows)),
        }
    }

    /// What stands on an axis for one of its numbers.
    pub(super) fn arguments_at(
        &self,
        parameter: usize,
        number: i64,
    ) -> impl Iterator<Item = Value> {
        let arguments = self.table.placement.parameters[parameter].arguments(number);
        let (dialect, name) = (self.instance.dialect(), self.argument_name(parameter, number));
        arguments.into_iter().map(move |argument| match argument.to_f64() {
            _ if let Some(name) = &name => Value::Text(name.as_str().into()),
            Some(_) => dialect.value(argument),
            None => Value::Text(shortened(&(dialect.literal)(&argument), LONGEST_LABEL).into()),
        })
    }

    /// "k = 1, tight = True".
    fn group_title(&self, group: i64) -> Option<String> {
        let names = self.definition().outline.axes.get(2..).filter(|it| !it.is_empty())?;
        let named = names.iter().zip(self.arguments_at(2, group));
        Some(named.map(|(name, value)| format!("{name} = {}", value.machine())).join(", "))
    }

    /// The characters that a column needs, for each group's title to fit above the group.
    fn room_for_titles(&self) -> usize {
        let groups = self.grid().columns.chunk_by(|a, b| a.0 == b.0).take(200);
        let room = |group: &[(i64, i64)]| {
            Some(self.group_title(group[0].0)?.chars().count().div_ceil(group.len()))
        };
        groups.filter_map(room).max().unwrap_or_default()
    }

    fn heading(&self, parameter: usize, value: i64) -> Option<String> {
        let item = |(heading, items): &(Heading, Vec<Datum>)| {
            let item = items.get(usize::try_from(value.checked_add(heading.offset)?).ok()?)?;
            Some(label(item, LONGEST_ITEM, self.instance.dialect()))
        };
        let parts: Vec<String> = self.headings[parameter].iter().filter_map(item).collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    /// Whether the drawing shows the headings of `axis` better. Letters are easier to compare when
    /// they head a cell, and so are the things that head the rows of a budget.
    fn has_drawn_headings(&self, axis: Axis) -> bool {
        let headings = self.parameter(axis).and_then(|it| self.headings[it].first());
        let is_text =
            headings.is_some_and(|(_, items)| matches!(items.first(), Some(Datum::Str(_))));
        let is_interval = self.table.placement.is_by_length() && self.grid().parameters == 2;
        (is_interval || (axis == Axis::Columns && !is_text)) && self.is_drawn()
    }

    /// As the picture has it. A table of text keeps every heading.
    fn shown_tick(&self, axis: Axis, index: usize) -> Tick {
        let tick = self.tick(axis, index);
        if self.has_drawn_headings(axis) { Tick { heading: None, ..tick } } else { tick }
    }

    /// What the cells are captioned with, unless the drawing shows it.
    fn shown_subject(&self) -> &Subject {
        match self.subject {
            Subject::Square { .. } if self.is_drawn() => &Subject::Call,
            _ => &self.subject,
        }
    }

    /// The most characters in a number and in a heading along an axis, judged from a sample.
    fn tick_widths(&self, axis: Axis, count: usize) -> (usize, usize) {
        let sample = (0..count).step_by(count / 200 + 1).chain([count - 1]);
        sample.map(|index| self.shown_tick(axis, index)).fold((0, 0), |(number, heading), tick| {
            let own_heading = tick.heading.map_or(0, |text| text.chars().count());
            (number.max(tick.number.text().chars().count()), heading.max(own_heading))
        })
    }

    fn measured_style(&self) -> TableStyle {
        let extent = self.schedule().extent();
        let (row_label, row_heading) = self.tick_widths(Axis::Rows, extent.rows);
        let (number, heading) = self.tick_widths(Axis::Columns, extent.columns);
        // Where the axes spell out the input, the call would only repeat them.
        let is_by_length = self.table.placement.is_by_length();
        let shows_calls = extent.rows == 1 || row_heading + heading == 0 || is_by_length;
        let calls = (shows_calls && !self.has_labels()).then(|| self.longest_call());
        let titles = if self.has_labels() { self.room_for_titles() } else { 0 };
        TableStyle {
            // Under a drawing, tall tables need their height for the values.
            caption: self
                .shown_subject()
                .least_room()
                .or(calls)
                .filter(|_| extent.rows < 7 || !self.is_drawn()),
            row_prefix: self.axis_name(Axis::Rows).prefix().chars().count(),
            has_row_title: self.telling_name(Axis::Rows).is_some(),
            row_label,
            row_heading,
            column_label: number.max(heading).max(titles),
            has_title_line: self.grid().parameters == 3,
            has_column_headings: heading > 0,
            ..TableStyle::new(extent, self.widest)
        }
    }

    /// The characters of the longest call, which has its longest arguments at an end of the fill.
    pub(super) fn longest_call(&self) -> usize {
        let schedule = self.schedule();
        let ends = [schedule.cell_at(0), schedule.cell_at(schedule.cell_count() - 1)];
        ends.map(|cell| self.name(cell).chars().count()).into_iter().fold(1, usize::max)
    }

    fn axis_name(&self, axis: Axis) -> AxisName {
        let parameter = self.parameter(axis).map(|it| self.definition().outline.axes[it].clone());
        let is_stretch = matches!(self.subject, Subject::Stretch { .. });
        let word = if axis == Axis::Rows { "from" } else { "to" };
        AxisName { parameter: parameter.unwrap_or_default(), word: is_stretch.then_some(word) }
    }

    fn headings_name(&self, axis: Axis) -> Option<String> {
        let headings = &self.headings[self.parameter(axis)?];
        (!headings.is_empty()).then(|| headings.iter().map(|(it, _)| &it.sequence).join(", "))
    }

    /// The name of the headings along `axis`, unless it is a mere letter.
    fn telling_name(&self, axis: Axis) -> Option<String> {
        self.headings_name(axis)
            .filter(|name| name.chars().count() > 1 && !self.has_drawn_headings(axis))
    }

    /// Whether the heading at `index` along `axis` is part of the subproblem in `cell`.
    fn is_within(&self, cell: Cell, axis: Axis, index: usize) -> bool {
        let along = |cell: Cell| if axis == Axis::Rows { cell.i } else { cell.j };
        if let Subject::Stretch { .. } = self.subject {
            let ([first, last], grid) = (self.key(cell).leading(), self.grid());
            let position =
                if axis == Axis::Rows { grid.rows[index] } else { grid.columns[index].1 };
            return (first..=last).contains(&position);
        }
        if self.table.placement.is_by_length() && self.grid().parameters == 2 {
            return (cell.i..=cell.j).contains(&index);
        }
        // Subproblems grow from the first cell of the fill towards the goal.
        let is_prefix = along(self.first_cell) <= along(self.goal());
        match self.grid().parameters {
            3 => true,
            _ if is_prefix => index <= along(cell),
            _ => index >= along(cell),
        }
    }
}

impl Picture for Solution {
    fn style(&self) -> TableStyle {
        *self.style.get_or_init(|| self.measured_style())
    }

    fn labels(&self) -> Labels {
        let (ends, is_signed) = (self.scale.ends(self.instance.dialect()), self.scale.is_signed());
        let is_a_cell = matches!(self.table.answer.origin, Origin::Entry(_));
        Labels {
            legend: Legend { table: "Table of subproblems", title: "Values:", ends, is_signed },
            axes: [Axis::Rows, Axis::Columns].map(|axis| self.axis_name(axis)),
            headings: [Axis::Rows, Axis::Columns].map(|axis| self.headings_name(axis)),
            answer_cell: is_a_cell.then(|| self.goal()),
        }
    }

    fn plot(&self, board: &Board, room: Size, widest: usize) -> Option<Plot> {
        self.plot_table(board, room, widest)
    }

    fn caption(&self, cell: Cell, room: usize) -> Option<String> {
        self.shown_subject().of_call(&self.key(cell), room).or_else(|| Some(self.name(cell)))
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
        Tick {
            number: self.arguments_at(parameter, value).next().unwrap_or(Value::Int(value)),
            heading: self.heading(parameter, value),
            group: group.and_then(|group| self.group_title(group)),
        }
    }

    fn contents(&self, cells: &[Cell]) -> Vec<Rc<CellContent>> {
        let dialect = self.instance.dialect();
        let content = |cell: &Cell| {
            let value = self.table.datum(*cell);
            let heat =
                if self.huge.includes(&value) { Heat::LEVEL } else { self.scale.heat(&value) };
            let plain = CellContent::new(dialect.value(value.clone()), heat);
            Rc::new(CellContent {
                machine: in_full(&value, dialect),
                label: self.huge.label(&value, dialect),
                ..plain
            })
        };
        cells.iter().map(content).collect()
    }

    fn raster(&self, window: &Window, stride: Stride) -> Raster {
        Raster::sampled(window, stride, |cell| match self.table.placement.entry(cell) {
            Some(entry) => self.scale.dot(&self.recording().value(entry)),
            None => Heat::LEVEL,
        })
    }

    fn arguments(&self, cell: Cell) -> Option<Vec<Value>> {
        let arguments = self.grid().key(cell)?.arguments(&self.table.placement.parameters);
        Some(arguments.into_iter().map(|it| self.instance.dialect().value(it)).collect())
    }

    fn one_row(&self) -> Option<Rc<OneRow>> {
        let sweep = self.sweep()?;
        sweep.reordered.is_none().then(|| sweep.row.clone())
    }

    fn saved(&self, cell: Cell) -> Option<Cell> {
        self.sweep()?.saved(self, cell)
    }

    fn is_overwritten(&self, cell: Cell, step: usize) -> bool {
        self.sweep().is_some_and(|sweep| sweep.is_overwritten(self, cell, step))
    }

    fn drawing(&self, board: &Board, room: Size) -> Option<Drawing> {
        self.draw_problem(board, room)
    }

    fn why_no_drawing(&self) -> Option<String> {
        self.why_not_drawn()
    }

    fn handles(&self) -> &[Handle] {
        self.handles.get_or_init(|| {
            let (board, room) = (Board::default(), Size::new(600.0, 300.0));
            let backdrop = || self.plot(&board, room, self.widest).map(|plot| plot.backdrop);
            let drawing = self.drawing(&board, room).or_else(backdrop);
            drawing.iter().flat_map(Drawing::handles).cloned().collect()
        })
    }

    fn decorate(&self, board: &Board, scene: &mut Scene) {
        let subproblem = board.subproblem(self.schedule());
        let is_lit = |axis, index| subproblem.is_none_or(|cell| self.is_within(cell, axis, index));
        scene.add_heading_names(self.telling_name(Axis::Rows), self.telling_name(Axis::Columns));
        scene.add_headings(&|axis, index| self.shown_tick(axis, index), &is_lit);
    }
}
