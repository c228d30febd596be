//! How a loop's table looks.

use std::rc::Rc;

use dp::scene::{Axis, Board, CellContent, Heat, Mark, Raster, Scene, Stride, TableStyle, Tick};
use dp::written::Standing;
use dp::{Cell, Datum, Schedule, Value, Window};

use super::axes::title;
use super::{LoopStep, graph};
use crate::problems::common::subproblems::Subproblems;
use crate::problems::common::{Address, Labels, Legend, Picture};

impl LoopStep {
    /// Outlines the cells in which the same write lands, because their rows are one list.
    fn mark_twins(&self, cell: Cell, scene: &mut Scene) {
        let table = &self.solution.table;
        let Some(rank) = table.rank(cell) else { return };
        for tile in scene.tiles.iter_mut().filter(|tile| tile.cell.j == cell.j) {
            if matches!(tile.mark, Mark::Plain | Mark::Lit) && table.rank(tile.cell) == Some(rank) {
                tile.mark = Mark::Path;
            }
        }
    }
}

impl Picture for LoopStep {
    fn style(&self) -> TableStyle {
        let solution = &self.solution;
        let measure = || solution.axes().style(&solution.table, solution.values().widest);
        *solution.style.get_or_init(measure)
    }

    fn labels(&self) -> Labels {
        let (scale, edges) = (self.solution.values().scale, &self.solution.axes().0);
        let (ends, is_signed) = (scale.ends(self.solution.instance.dialect()), scale.is_signed());
        Labels {
            legend: Legend { table: "Table of subproblems", title: "Values:", ends, is_signed },
            axes: edges.each_ref().map(|edge| edge.name()),
            headings: edges.each_ref().map(|edge| edge.sequences()),
            answer_cell: None,
        }
    }

    fn tick(&self, axis: Axis, index: usize) -> Tick {
        self.solution.axes().edge(axis).tick(&self.solution.table, index)
    }

    fn contents(&self, cells: &[Cell]) -> Vec<Rc<CellContent>> {
        let content = |cell: &Cell| {
            let value = self.snapshot.datum(*cell).unwrap_or(Datum::None);
            let is_quiet = self.snapshot.standing(*cell) != Standing::Written;
            Rc::new(self.solution.values().content(&value, is_quiet))
        };
        cells.iter().map(content).collect()
    }

    /// It is the same at every step: a dot shows once its cell has its last value.
    fn raster(&self, window: &Window, stride: Stride) -> Raster {
        let (table, values) = (&self.solution.table, self.solution.values());
        Raster::sampled(window, stride, |cell| {
            table.last_datum(cell).map_or(Heat::LEVEL, |value| values.heat(&value))
        })
    }

    fn arguments(&self, cell: Cell) -> Option<Vec<Value>> {
        let indices = self.solution.table.address(cell)?.indices.into_iter();
        Some(indices.map(|index| self.solution.instance.dialect().value(index)).collect())
    }

    fn address(&self, cell: Cell) -> Option<Address> {
        let table = &self.solution.table;
        let address = table.address(cell)?;
        let name = table.recording.stores()[address.store].name.clone();
        Some(Address { table: name, pass: address.pass })
    }

    fn subproblems(&self) -> Result<Subproblems, &'static str> {
        self.solution.subproblems.get_or_init(|| graph::subproblems(&self.solution.table)).clone()
    }

    fn identity(&self) -> *const () {
        Rc::as_ptr(&self.solution).cast()
    }

    fn decorate(&self, board: &Board, scene: &mut Scene) {
        let [rows, columns] = &self.solution.axes().0;
        if let Some(title) = title(&self.solution.table) {
            scene.add_title(&title);
        }
        scene.add_heading_names(rows.telling_name(), columns.telling_name());
        scene.add_headings(&|axis, index| self.tick(axis, index), &|_, _| true);
        let source = board.answer.and_then(|_| self.solution.table.source_cell());
        for tile in scene.tiles.iter_mut().filter(|tile| Some(tile.cell) == source) {
            if matches!(tile.mark, Mark::Plain | Mark::Lit) {
                tile.mark = Mark::Path;
            }
        }
        if let Some(cell) = board.focus_cell()
            && scene.layout.is_numbered()
            && self.snapshot.standing(cell) == Standing::Written
        {
            self.mark_twins(cell, scene);
            if !board.arrows().is_empty()
                && let Some((source, targets)) = self.snapshot.pushes(cell)
            {
                scene.add_pushes(source, &targets);
            }
        }
    }
}
