//! How the cost of plain recursion outgrows the table.

use num_traits::ToPrimitive;

use crate::dp::{Cell, Cost, Table};
use crate::scene::chart::{Chart, Spot};
use crate::scene::{Anchor, Figure, Role, Stroke};
use crate::text::{grouped, power_of_ten};

/// What recursion costs on a problem.
pub trait Costs: Table {
    /// The cost of recursion from the goal, if a formula gives it.
    /// Otherwise a [`crate::dp::CallCounter`] finds it.
    fn cost(&self) -> Option<Cost> {
        None
    }

    /// A score further from the end that the reader may start from, to get a larger tree.
    fn earlier_start(&self) -> Option<Cell> {
        None
    }

    /// The cost at every size, if a formula gives it.
    fn growth(&self) -> Option<Growth> {
        None
    }
}

/// How a problem's cost depends on its size.
pub struct Growth {
    /// This instance's n.
    pub size: usize,
    /// What n counts: "numbers".
    pub unit: &'static str,
    /// The cost of solving a whole instance of size n.
    pub cost_at: fn(usize) -> Cost,
}

impl Growth {
    /// Calls against cells as n grows to 20, or to the instance's own n, on a log scale.
    pub fn chart(&self) -> Figure {
        let last = self.size.clamp(20, 60);
        let costs: Vec<Cost> = (1..=last).map(self.cost_at).collect();
        let Cost { calls, cells, .. } = &costs[last - 1];
        let decades = calls.to_string().len().next_multiple_of(2) as i64;

        let title = format!("{} (counts on a log scale)", self.unit);
        let across = [(0.0, "1".into()), (0.5, title), (1.0, last.to_string())];
        let up =
            [(0.0, "1".into()), (0.5, power_of_ten(decades / 2)), (1.0, power_of_ten(decades))];
        let mut chart = Chart::new(140.0, &across, &up);

        let mut plot = |name: &str, stroke: Stroke, count: fn(&Cost) -> f64| {
            let spot = |(index, cost): (usize, &Cost)| {
                (index as f64 / (last - 1) as f64, count(cost).log10() / decades as f64)
            };
            let spots: Vec<Spot> = costs.iter().enumerate().map(spot).collect();
            chart.line(&spots, stroke);
            chart.label(spots[last * 3 / 4], name, Role::Ink, Anchor::End);
            if let Some(spot) = spots.get(self.size - 1) {
                chart.dot(*spot, Role::Ink);
            }
        };
        plot("calls", Stroke::solid(Role::Ink, 2.5), |it| it.calls.to_f64().unwrap_or(f64::MAX));
        plot("cells", Stroke::dashed(Role::Ink, 2.0), |it| it.cells as f64);

        let (unit, calls, cells) = (self.unit, grouped(calls), grouped(cells));
        chart.finish(format!("With {last} {unit}: {calls} calls against {cells} cells."))
    }
}
