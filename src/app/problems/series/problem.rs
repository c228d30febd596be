//! The match as the shared views see it.

use std::rc::Rc;

use dp::scene::{Axis, AxisName, Board, CellContent, Raster, Scene, Stride, TableStyle, Tick};
use dp::text::{Prose, counted};
use dp::{Cell, Cost, Derivation, Schedule, Table, Value, Window};
use num_bigint::BigUint;

use super::{Axes, Format, Lattice, SMALL_MATCH, Solution, draw, explain};
use crate::problems::common::plan::{Opening, Plan};
use crate::problems::common::{CostNotes, Costs, Growth, Labels, Legend, Picture, Wording};

/// On paper a small lattice has room for longer fractions than on screen.
const MOST_WINS_FOR_LONG_FRACTIONS: usize = 4;
const LONGEST_PRINTED: usize = 11;

impl Table for Solution {
    fn schedule(&self) -> &dyn Schedule {
        &self.chances.lattice
    }

    fn goal(&self) -> Cell {
        self.score
    }

    fn name(&self, cell: Cell) -> String {
        explain::name(self, cell)
    }

    fn value(&self, cell: Cell) -> Value {
        self.chances.value(cell, self.format)
    }

    fn reads(&self, cell: Cell) -> Vec<Cell> {
        self.chances.lattice.sources(cell).map_or_else(Vec::new, Vec::from)
    }

    fn derive(&self, cell: Cell) -> Derivation {
        explain::derive(self, cell)
    }
}

impl Wording for Solution {
    fn title(&self) -> String {
        format!("First to {}, with p = {}", counted(self.chances.n(), "win"), self.chances.p)
    }

    fn rules(&self) -> Prose {
        let wins = counted(self.chances.n(), "game");
        let p = self.chances.p.chance().text(self.format);
        format!(
            "The first to win n = {wins} takes the match. A wins each game with chance p = {p}. \
             What is A’s chance from each score?"
        )
        .into()
    }

    fn plan(&self) -> Plan {
        explain::plan(self)
    }

    fn opening(&self) -> Opening {
        explain::opening(self)
    }

    fn short_name(&self, cell: Cell) -> String {
        match self.axes {
            Axes::Won => explain::score(cell),
            Axes::Needed => explain::arguments(self, cell),
        }
    }

    fn why_no_cell(&self, _place: Cell) -> String {
        "The match ends before it.".into()
    }
}

impl Picture for Solution {
    /// The same for every p, so that nothing jumps while p is dragged.
    /// A seventh character is set smaller.
    fn style(&self) -> TableStyle {
        TableStyle {
            has_title_line: true,
            caption: Some("A wins".len()),
            is_lattice: true,
            is_small: self.chances.n() <= SMALL_MATCH,
            ..TableStyle::new(self.chances.lattice.extent(), 6)
        }
    }

    fn labels(&self) -> Labels {
        Labels {
            legend: Legend {
                table: "Lattice of chances",
                title: "The likelier winner:",
                ends: ["B", "A"],
                is_signed: true,
            },
            axes: ["A", "B"].map(|player| AxisName { parameter: player.into(), word: None }),
            headings: [None, None],
            answer_cell: Some(self.score),
        }
    }

    fn tick(&self, _axis: Axis, index: usize) -> Tick {
        match self.axes {
            Axes::Won => Tick::number(index),
            Axes::Needed => Tick::number(self.chances.n() - index),
        }
    }

    fn caption(&self, cell: Cell, room: usize) -> Option<String> {
        let (full, short) = match self.chances.lattice.needs(cell) {
            [0, _] => (format!("A wins {}", explain::score(cell)), "A wins".into()),
            [_, 0] => (format!("B wins {}", explain::score(cell)), "B wins".into()),
            _ => return Some(self.short_name(cell)),
        };
        Some(if full.chars().count() < room { full } else { short })
    }

    fn contents(&self, cells: &[Cell]) -> Vec<Rc<CellContent>> {
        cells.iter().map(|cell| self.chances.content(*cell, self.format)).collect()
    }

    fn printed<'a>(&self, content: &'a CellContent) -> &'a str {
        let has_room = self.chances.n() <= MOST_WINS_FOR_LONG_FRACTIONS;
        let format = self.chances.format_within(self.format, LONGEST_PRINTED);
        if has_room && format == Format::Fraction { &content.machine } else { &content.label }
    }

    fn raster(&self, window: &Window, stride: Stride) -> Raster {
        self.chances.heat_map(window, stride)
    }

    fn decorate(&self, board: &Board, scene: &mut Scene) {
        draw::decorate(self, board, scene);
    }
}

impl Costs for Solution {
    fn cost(&self) -> Option<Cost> {
        Some(cost(self.chances.lattice.needs(self.score)))
    }

    fn cost_notes(&self) -> CostNotes {
        let cost_at = |n| cost(Lattice(n).needs(Cell::default()));
        CostNotes {
            subproblem: Some(match self.axes {
                Axes::Won => "a score",
                Axes::Needed => "the wins that A and B still need",
            }),
            earlier_start: (self.score != Cell::default()).then(Cell::default),
            growth: Some(Growth { size: self.chances.n(), unit: "wins needed", cost_at }),
            ..CostNotes::default()
        }
    }
}

/// The leaves are the C(a + b, a) ways to finish the match, and every other call makes two.
fn cost([a, b]: [usize; 2]) -> Cost {
    let leaves = (1..=a).fold(BigUint::from(1_u8), |ways, k| ways * (b + k) / k);
    Cost {
        calls: leaves * 2_u32 - 1_u32,
        memoised_calls: 2 * (a * b) as u64 + 1,
        cells: if a * b == 0 { 1 } else { a * b + a + b },
    }
}
