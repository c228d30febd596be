//! What a solved problem offers to the views that serve every problem alike.

use std::rc::Rc;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::dp::{Cell, Derivation, FillOrder, Window};
use crate::scene::chart::Chart;
use crate::scene::{Anchor, Board, Face, Figure, Layout, Looks, Raster, Role, Scene, Stroke};
use crate::text::{Prose, grouped, power_of_ten};

/// The words around a table.
#[derive(Clone, Copy, PartialEq)]
pub struct Legend {
    /// The table's name, for screen readers.
    pub table: &'static str,
    pub title: &'static str,
    /// The orange end, then the blue one.
    pub ends: [&'static str; 2],
}

/// What recursion costs against a table.
pub struct Cost {
    /// Calls that plain recursion makes, base cases included.
    pub calls: BigInt,
    /// Distinct subproblems among them.
    pub cells: usize,
}

pub trait Problem {
    fn order(&self) -> &dyn FillOrder;

    /// The cell that holds the answer.
    fn goal(&self) -> Cell;

    /// The problem in a sentence or two.
    fn rules(&self) -> Prose;

    /// This instance in a few words: "Predict the Winner on 3, 9, 1, 2".
    fn title(&self) -> String;

    /// The recurrence, one case a line.
    fn recurrence(&self) -> [&'static str; 2];

    /// What any one cell stands for.
    fn cell_meaning(&self) -> &'static str;

    /// What the rows and the columns count, for the corner of a plain table.
    fn corner(&self) -> &'static str;

    /// The input that stands above the columns, if there is one.
    fn given_row(&self) -> Option<&[i64]> {
        None
    }

    /// "dp[0][3]" or "P(3, 1)".
    fn name(&self, cell: Cell) -> String;

    /// The number written on row or column `index`.
    fn axis_label(&self, index: usize) -> usize {
        index
    }

    /// What `cells` show, in the same order. They must lie close together, as on one screen.
    fn faces(&self, cells: &[Cell]) -> Vec<Rc<Face>>;

    fn derive(&self, cell: Cell) -> Derivation;

    /// Colours for `window`, with about one dot for every `stride` cells each way.
    fn raster(&self, window: &Window, stride: usize) -> Raster;

    fn looks(&self) -> Looks;

    fn legend(&self) -> Legend;

    /// Adds what only this problem draws, such as its titles.
    fn decorate(&self, board: &Board, scene: &mut Scene);

    /// The cost of recursion from the goal, by formula.
    fn cost(&self) -> Cost;

    /// This instance's n, and what n counts.
    fn size(&self) -> (usize, &'static str);

    /// The cost of solving a whole instance of size `n`.
    fn cost_at(&self, n: usize) -> Cost;

    fn face(&self, cell: Cell) -> Rc<Face> {
        self.faces(&[cell]).swap_remove(0)
    }

    fn scene(&self, board: &Board, layout: Layout, window: Window) -> Scene {
        let mut scene = Scene::new(self.order(), board, layout, window, &|cells| self.faces(cells));
        scene.add_axes(&|index| self.axis_label(index));
        self.decorate(board, &mut scene);
        scene
    }
}

/// Calls against cells as n grows to 20, or to the instance's own n, on a log scale.
pub fn growth_chart(problem: &dyn Problem) -> Figure {
    const MOST: usize = 60;
    let (size, unit) = problem.size();
    let last = size.clamp(20, MOST);
    let costs: Vec<Cost> = (1..=last).map(|n| problem.cost_at(n)).collect();
    let Cost { calls, cells } = &costs[last - 1];
    let decades = calls.to_string().len().next_multiple_of(2);
    let spot = |n: usize, count: f64| ((n - 1) as f64 / (last - 1) as f64, count.log10() / decades as f64);
    let up = [(0.0, "1".into()), (0.5, power_of_ten(decades as i64 / 2)), (1.0, power_of_ten(decades as i64))];
    let mut chart = Chart::new(
        140.0,
        &[(0.0, "1".into()), (0.5, format!("{unit} (counts on a log scale)")), (1.0, last.to_string())],
        &up,
    );
    let call_spots = costs.iter().zip(1..).map(|(cost, n)| spot(n, cost.calls.to_u128().unwrap_or(u128::MAX) as f64));
    let cell_spots = costs.iter().zip(1..).map(|(cost, n)| spot(n, cost.cells as f64));
    let lines: [Vec<_>; 2] = [call_spots.collect(), cell_spots.collect()];
    for (spots, (name, stroke)) in
        lines.iter().zip([("calls", Stroke::solid(Role::Ink, 2.5)), ("cells", Stroke::dashed(Role::Ink, 2.0))])
    {
        chart.line(spots, stroke);
        chart.label(spots[last * 3 / 4], name, Role::Ink, Anchor::End);
        spots.get(size - 1).inspect(|spot| chart.dot(**spot, Role::Ink));
    }
    chart.finish(format!("With {last} {unit}: {} calls against {} cells.", grouped(calls), grouped(cells)))
}
