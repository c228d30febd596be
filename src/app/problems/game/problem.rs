//! The game as the shared views see it.

use std::rc::Rc;

use dp::scene::{
    Axis, AxisName, Board, CellContent, Raster, Role, Scene, Stride, TableStyle, Tick,
};
use dp::text::{Prose, abridged, grouped, signed};
use dp::{
    Case, Cell, Combine, Cost, Derivation, Recurrence, Schedule, Table, Trace, Value, Window,
};
use num_bigint::BigUint;
use runner::python::math_of;

use super::{End, SMALL_ROW, Solution, Triangle, draw, explain};
use crate::problems::common::plan::{Opening, Plan};
use crate::problems::common::{CostNotes, Costs, Growth, Labels, Legend, Picture, Wording};

impl Table for Solution {
    fn schedule(&self) -> &dyn Schedule {
        &self.order
    }

    fn goal(&self) -> Cell {
        self.root()
    }

    fn name(&self, cell: Cell) -> String {
        explain::name(cell)
    }

    fn value(&self, cell: Cell) -> Value {
        Value::Int(self.lead(cell))
    }

    fn reads(&self, cell: Cell) -> Vec<Cell> {
        self.order.sources(cell).map_or_else(Vec::new, Vec::from)
    }

    fn derive(&self, cell: Cell) -> Derivation {
        explain::derive(self, cell)
    }
}

impl Wording for Solution {
    fn title(&self) -> String {
        format!("Predict the Winner on {}", explain::listed(&self.nums))
    }

    fn rules(&self) -> Prose {
        explain::RULES.into()
    }

    fn plan(&self) -> Plan {
        let base = Case::base(math_of("nums[i]"), math_of("i == j"));
        let left = (math_of("nums[i] - dp[i + 1][j]"), Role::First);
        let right = (math_of("nums[j] - dp[i][j - 1]"), Role::Second);
        let cases = vec![base, Case::otherwise(Combine::Max, [left, right])];
        Plan {
            meaning: "`dp[i][j]` is the best lead for whoever moves next when only `nums[i]` to \
                `nums[j]` remain."
                .into(),
            recurrence: Recurrence::new(math_of("dp[i][j]"), cases),
            base: "one number".into(),
            order: "short rows first".into(),
            answer: format!("`{}`, the whole row", explain::name(self.root())).into(),
            time: "O(n²)".into(),
            memory: "O(n²), or O(n) with one row".into(),
        }
    }

    fn opening(&self) -> Opening {
        Opening {
            question: "Can the first player win?".into(),
            statement: explain::STATEMENT.into(),
            idea: explain::IDEA.into(),
            remark: None,
        }
    }

    fn short_name(&self, Cell { i, j }: Cell) -> String {
        abridged([i, j], |index| signed(self.nums[index]), " ", 11)
    }

    fn why_no_cell(&self, Cell { i, j }: Cell) -> String {
        format!("The row cannot be after the column: try {j}, {i}.")
    }

    fn verdict(&self) -> Option<String> {
        let (sum, lead): (i64, i64) = (self.nums.iter().sum(), self.lead(self.root()));
        Some(explain::verdict_on([(sum + lead) / 2, (sum - lead) / 2]))
    }

    fn explain_move(&self, trace: &Trace, index: usize) -> Prose {
        let step = &trace.steps[index];
        let choice = self.choice(step.cell);
        explain::best_move(
            &self.nums,
            index,
            &choice,
            step.term.map_or(choice.best(), End::of_term),
        )
    }

    fn ask_move(&self, _trace: &Trace, index: usize) -> String {
        format!("Move {}: which end should Player {} take?", grouped(index + 1), index % 2 + 1)
    }
}

impl Picture for Solution {
    fn style(&self) -> TableStyle {
        let [least, greatest] = self.extremes.map(|value| value.to_string().len());
        let is_small = self.nums.len() <= SMALL_ROW;
        // A large table's extremes are sampled, so it gets a character to spare.
        let widest = (least.max(greatest) + usize::from(!is_small)).max(2);
        TableStyle {
            row_prefix: "from i = ".len(),
            caption: Some(2 * widest + 1),
            has_column_headings: true,
            is_small,
            ..TableStyle::new(self.order.extent(), widest)
        }
    }

    fn labels(&self) -> Labels {
        let axis =
            |word, parameter: &str| AxisName { parameter: parameter.into(), word: Some(word) };
        Labels {
            legend: Legend {
                table: "Table of best leads",
                title: "Whoever moves next ends",
                ends: ["behind", "ahead"],
                is_signed: true,
            },
            axes: [axis("from", "i"), axis("to", "j")],
            headings: [None, Some("nums".into())],
            answer_cell: Some(self.root()),
        }
    }

    fn caption(&self, Cell { i, j }: Cell, room: usize) -> Option<String> {
        Some(abridged([i, j], |index| signed(self.nums[index]), " ", room))
    }

    fn tick(&self, axis: Axis, index: usize) -> Tick {
        let heading = (axis == Axis::Columns).then(|| self.nums[index].to_string());
        Tick { heading, ..Tick::number(index) }
    }

    fn contents(&self, cells: &[Cell]) -> Vec<Rc<CellContent>> {
        let Some(mut apex) = cells.first().copied() else { return Vec::new() };
        let mut lowest = usize::MAX;
        for cell in cells {
            apex = Cell::new(apex.i.min(cell.i), apex.j.max(cell.j));
            lowest = lowest.min(cell.j - cell.i);
        }
        let patch = self.patch(apex, lowest);
        let content = |cell: &Cell| {
            let lead = patch.get(*cell).unwrap_or_default();
            Rc::new(CellContent::new(Value::Int(lead), self.heat(lead)))
        };
        cells.iter().map(content).collect()
    }

    fn raster(&self, window: &Window, stride: Stride) -> Raster {
        self.heat_map(window, stride.longer_side())
    }

    fn map_note(&self, stride: Stride) -> Option<&'static str> {
        (stride.longer_side() > 1).then_some("Only cells with Player 1 to move are drawn")
    }

    fn decorate(&self, board: &Board, scene: &mut Scene) {
        draw::decorate(self, board, scene);
    }
}

impl Costs for Solution {
    fn cost(&self) -> Option<Cost> {
        Some(cost(self.nums.len()))
    }

    fn cost_notes(&self) -> CostNotes {
        CostNotes {
            subproblem: Some("the coins that are left"),
            growth: Some(Growth { size: self.nums.len(), unit: "numbers", cost_at: cost }),
            ..CostNotes::default()
        }
    }
}

/// Each call on more than one number makes two on one number fewer: a full binary tree.
fn cost(n: usize) -> Cost {
    let cells = Triangle(n).cell_count();
    Cost {
        calls: (BigUint::from(1_u8) << n) - 1_u8,
        memoised_calls: 2 * (cells - n) as u64 + 1,
        cells,
    }
}
