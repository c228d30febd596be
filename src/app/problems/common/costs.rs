//! How the cost of plain recursion outgrows the table.

use dp::scene::chart::{Chart, Spot};
use dp::scene::{Anchor, Figure, Role, Stroke};
use dp::text::{Prose, counted, grouped, in_words, power_of_ten};
use dp::{Cell, Cost};
use num_bigint::BigUint;
use num_traits::ToPrimitive;

/// About what Python manages on a laptop.
const CALLS_PER_SECOND: f64 = 1e7;

/// What is said beside the counts of a problem's calls.
#[derive(Default)]
pub struct CostNotes {
    /// What a box of the call tree names, if that is more than a cell: "a score".
    pub subproblem: Option<&'static str>,
    /// What the counts leave out.
    pub uncounted: Option<&'static str>,
    /// What a program does as it is written, if that is to work out cells again.
    pub repetition: Option<String>,
    /// A score further from the end that the reader may start from, to get a larger tree.
    pub earlier_start: Option<Cell>,
    /// The cost at every size, if a formula gives it.
    pub growth: Option<Growth>,
    /// The time in the problem's own letters, if its author gives it: "O(mn)".
    pub stated_time: Option<String>,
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

/// How long plain recursion would take, and at what speed.
pub fn running_time(calls: &BigUint) -> Prose {
    let time = duration(calls.to_f64().unwrap_or(f64::INFINITY) / CALLS_PER_SECOND);
    format!("At 10 million calls a second, plain recursion takes *{time}*.").into()
}

fn duration(seconds: f64) -> String {
    const YEAR: f64 = 365.25 * 86_400.0;
    const AGE_OF_THE_UNIVERSE: f64 = 13.8e9 * YEAR;
    const UNITS: [(&str, f64); 6] = [
        ("year", YEAR),
        ("day", 86_400.0),
        ("hour", 3_600.0),
        ("minute", 60.0),
        ("second", 1.0),
        ("millisecond", 0.001),
    ];
    if seconds > AGE_OF_THE_UNIVERSE {
        return "longer than the universe has existed".into();
    }
    if seconds >= 1e6 * YEAR {
        return format!("{} years", in_words((seconds / YEAR) as u64));
    }
    match UNITS.into_iter().find(|(_, length)| seconds >= 2.0 * length) {
        Some((unit, length)) => format!("about {}", counted((seconds / length).round(), unit)),
        None => "under 2 ms".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_running_time_is_told_in_a_unit_that_suits_it() {
        let told = |doublings: u32| running_time(&(BigUint::from(1_u8) << doublings)).plain();
        for (doublings, time) in [
            (4, "under 2 ms"),
            (20, "about 105 milliseconds"),
            (40, "about 31 hours"),
            (60, "about 3,653 years"),
            (70, "≈3.7 million years"),
            (9_999, "longer than the universe has existed"),
        ] {
            assert!(told(doublings).ends_with(&format!("takes {time}.")), "{}", told(doublings));
        }
    }
}
