//! A problem that is drawn with the student's values in its cells.

use std::collections::BTreeMap;
use std::rc::Rc;

use dp::scene::{Axis, Board, CellContent, Heat, Raster, Scene, Size, Stride, TableStyle, Tick};
use dp::text::Prose;
use dp::{Cell, Derivation, Schedule, Table, Value, Window};

use crate::judge::Slip;
use crate::problems::common::plan::Plan;
use crate::problems::common::{
    Coaching, Coding, Labels, Legend, Marking, Picture, Plot, Problem, Wording,
};

/// The label of any `Value` but a word is about this short.
const LONGEST_LABEL: usize = 21;

pub struct Theirs {
    problem: Rc<dyn Problem>,
    values: Rc<BTreeMap<Cell, Value>>,
    /// The characters of the longest label.
    widest: usize,
}

impl Theirs {
    pub fn new(problem: Rc<dyn Problem>, values: Rc<BTreeMap<Cell, Value>>) -> Self {
        let widths = values.values().map(|value| value.label().chars().count());
        let widest = widths.max().unwrap_or(0).clamp(2, LONGEST_LABEL);
        Self { problem, values, widest }
    }
}

impl Picture for Theirs {
    fn style(&self) -> TableStyle {
        TableStyle { widest: self.widest, caption: None, ..self.problem.style() }
    }

    fn contents(&self, cells: &[Cell]) -> Vec<Rc<CellContent>> {
        cells.iter().map(|cell| Rc::new(CellContent::new(self.value(*cell), Heat::LEVEL))).collect()
    }

    fn labels(&self) -> Labels {
        let labels = self.problem.labels();
        Labels {
            legend: Legend { table: "Your values", ..labels.legend },
            answer_cell: None,
            ..labels
        }
    }

    fn tick(&self, axis: Axis, index: usize) -> Tick {
        self.problem.tick(axis, index)
    }

    fn raster(&self, window: &Window, stride: Stride) -> Raster {
        Raster::sampled(window, stride, |_| Heat::LEVEL)
    }

    fn arguments(&self, cell: Cell) -> Option<Vec<Value>> {
        self.problem.arguments(cell)
    }

    fn plot(&self, board: &Board, room: Size, widest: usize) -> Option<Plot> {
        self.problem.plot(board, room, widest)
    }

    fn decorate(&self, board: &Board, scene: &mut Scene) {
        self.problem.decorate(board, scene);
    }
}

impl Table for Theirs {
    fn value(&self, cell: Cell) -> Value {
        self.values.get(&cell).cloned().unwrap_or_else(|| Value::Text("".into()))
    }

    fn schedule(&self) -> &dyn Schedule {
        self.problem.schedule()
    }

    fn goal(&self) -> Cell {
        self.problem.goal()
    }

    fn name(&self, cell: Cell) -> String {
        self.problem.name(cell)
    }

    fn reads(&self, cell: Cell) -> Vec<Cell> {
        self.problem.reads(cell)
    }

    fn derive(&self, cell: Cell) -> Derivation {
        self.problem.derive(cell)
    }
}

impl Wording for Theirs {
    fn title(&self) -> String {
        self.problem.title()
    }

    fn rules(&self) -> Prose {
        self.problem.rules()
    }

    fn plan(&self) -> Plan {
        self.problem.plan()
    }
}

impl Marking for Theirs {
    fn mark_value(&self, cell: Cell, text: &str) -> Result<Option<Slip>, String> {
        self.problem.mark_value(cell, text)
    }

    fn coaching(&self) -> Coaching {
        self.problem.coaching()
    }
}

impl Coding for Theirs {}
