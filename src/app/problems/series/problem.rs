//! The match as the shared views see it.

use std::rc::Rc;

use dp::scene::{Axis, Board, CellContent, Raster, Scene, Stride, TableStyle, Tick};
use dp::text::{Prose, counted};
use dp::{Cell, Cost, Derivation, Schedule, Table, Value, Window};
use num_bigint::BigUint;

use super::{Format, Lattice, SMALL_MATCH, Solution, draw, explain};
use crate::problems::roles::plan::{Opening, Plan};
use crate::problems::roles::{Costs, Growth, Legend, Picture, Wording};

/// On paper a small lattice has room for longer fractions than on screen.
const MOST_WINS_FOR_LONG_FRACTIONS: usize = 4;
const LONGEST_PRINTED: usize = 11;

/// What the numbers on the axes count. Textbooks use both.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Axes {
    #[default]
    Won,
    Needed,
}

/// A solved lattice, with the score in question and the way to write its numbers.
#[derive(Clone)]
pub struct SolvedMatch {
    pub solution: Rc<Solution>,
    pub score: Cell,
    pub format: Format,
    pub axes: Axes,
}

impl Table for SolvedMatch {
    fn schedule(&self) -> &dyn Schedule {
        &self.solution.lattice
    }

    fn goal(&self) -> Cell {
        self.score
    }

    fn name(&self, cell: Cell) -> String {
        explain::name(self, cell)
    }

    fn value(&self, cell: Cell) -> Value {
        self.solution.value(cell, self.format)
    }

    fn reads(&self, cell: Cell) -> Vec<Cell> {
        self.solution.lattice.sources(cell).map_or_else(Vec::new, Vec::from)
    }

    fn derive(&self, cell: Cell) -> Derivation {
        explain::derive(self, cell)
    }
}

impl Wording for SolvedMatch {
    fn title(&self) -> String {
        format!("First to {}, with p = {}", counted(self.solution.n(), "win"), self.solution.p)
    }

    fn rules(&self) -> Prose {
        let wins = counted(self.solution.n(), "game");
        let p = self.solution.p.chance().text(self.format);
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

    fn subproblem(&self) -> &'static str {
        match self.axes {
            Axes::Won => "a score",
            Axes::Needed => "the wins that A and B still need",
        }
    }

    fn why_no_cell(&self, _place: Cell) -> String {
        "The match ends before it.".into()
    }
}

impl Picture for SolvedMatch {
    /// The same for every p, so that nothing jumps while p is dragged.
    /// A seventh character is set smaller.
    fn style(&self) -> TableStyle {
        TableStyle {
            has_title_line: true,
            caption: Some("A wins".len()),
            is_lattice: true,
            is_small: self.solution.n() <= SMALL_MATCH,
            ..TableStyle::new(self.solution.lattice.extent(), 6)
        }
    }

    fn legend(&self) -> Legend {
        Legend {
            table: "Lattice of chances",
            title: "The likelier winner:",
            ends: ["B", "A"],
            is_signed: true,
        }
    }

    fn axis_name(&self, axis: Axis) -> String {
        match axis {
            Axis::Rows => "A".into(),
            Axis::Columns => "B".into(),
        }
    }

    fn tick(&self, _axis: Axis, index: usize) -> Tick {
        match self.axes {
            Axes::Won => Tick::number(index),
            Axes::Needed => Tick::number(self.solution.n() - index),
        }
    }

    fn caption(&self, cell: Cell, room: usize) -> Option<String> {
        let (full, short) = match self.solution.lattice.needs(cell) {
            [0, _] => (format!("A wins {}", explain::score(cell)), "A wins".into()),
            [_, 0] => (format!("B wins {}", explain::score(cell)), "B wins".into()),
            _ => return Some(self.short_name(cell)),
        };
        Some(if full.chars().count() < room { full } else { short })
    }

    fn contents(&self, cells: &[Cell]) -> Vec<Rc<CellContent>> {
        cells.iter().map(|cell| self.solution.content(*cell, self.format)).collect()
    }

    fn printed<'a>(&self, content: &'a CellContent) -> &'a str {
        let has_room = self.solution.n() <= MOST_WINS_FOR_LONG_FRACTIONS;
        let format = self.solution.format_within(self.format, LONGEST_PRINTED);
        if has_room && format == Format::Fraction { &content.machine } else { &content.label }
    }

    fn raster(&self, window: &Window, stride: Stride) -> Raster {
        self.solution.heat_map(window, stride)
    }

    fn decorate(&self, board: &Board, scene: &mut Scene) {
        draw::decorate(self, board, scene);
    }
}

impl Costs for SolvedMatch {
    fn cost(&self) -> Option<Cost> {
        Some(cost(self.solution.lattice.needs(self.score)))
    }

    fn earlier_start(&self) -> Option<Cell> {
        (self.score != Cell::default()).then(Cell::default)
    }

    fn growth(&self) -> Option<Growth> {
        let cost_at = |n| cost(Lattice(n).needs(Cell::default()));
        Some(Growth { size: self.solution.n(), unit: "wins needed", cost_at })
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
