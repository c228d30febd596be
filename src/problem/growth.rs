//! How the cost of plain recursion outgrows the table.

use num_traits::ToPrimitive;

use super::{Cost, Problem};
use crate::scene::chart::Chart;
use crate::scene::{Anchor, Figure, Role, Stroke};
use crate::text::{grouped, power_of_ten};

/// Calls against cells as n grows to 20, or to the instance's own n, on a log scale.
pub fn chart(problem: &dyn Problem) -> Figure {
    const MOST: usize = 60;
    let (size, unit) = problem.size();
    let last = size.clamp(20, MOST);
    let costs: Vec<Cost> = (1..=last).map(|n| problem.cost_at(n)).collect();
    let Cost { calls, cells } = &costs[last - 1];
    let decades = calls.to_string().len().next_multiple_of(2);
    let spot =
        |n: usize, count: f64| ((n - 1) as f64 / (last - 1) as f64, count.log10() / decades as f64);
    let up = [
        (0.0, "1".into()),
        (0.5, power_of_ten(decades as i64 / 2)),
        (1.0, power_of_ten(decades as i64)),
    ];
    let mut chart = Chart::new(
        140.0,
        &[
            (0.0, "1".into()),
            (0.5, format!("{unit} (counts on a log scale)")),
            (1.0, last.to_string()),
        ],
        &up,
    );
    let call_spots = costs
        .iter()
        .zip(1..)
        .map(|(cost, n)| spot(n, cost.calls.to_u128().unwrap_or(u128::MAX) as f64));
    let cell_spots = costs.iter().zip(1..).map(|(cost, n)| spot(n, cost.cells as f64));
    let lines: [Vec<_>; 2] = [call_spots.collect(), cell_spots.collect()];
    for (spots, (name, stroke)) in lines
        .iter()
        .zip([("calls", Stroke::solid(Role::Ink, 2.5)), ("cells", Stroke::dashed(Role::Ink, 2.0))])
    {
        chart.line(spots, stroke);
        chart.label(spots[last * 3 / 4], name, Role::Ink, Anchor::End);
        spots.get(size - 1).inspect(|spot| chart.dot(**spot, Role::Ink));
    }
    chart.finish(format!(
        "With {last} {unit}: {} calls against {} cells.",
        grouped(calls),
        grouped(cells)
    ))
}
