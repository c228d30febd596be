//! Reads a walk through the graph, or a negative cycle, from the table's choices.

use dp::text::{joined, signed};
use dp::{Cell, Key, Table};
use itertools::Itertools;

use super::super::super::Solution;
use super::super::route::{Choice, Route};
use super::{Graph, Walk};

impl Graph {
    pub(super) fn vertices(&self, key: &Key) -> Vec<usize> {
        let numbers = key.leading::<3>();
        let numbers = match self.walk {
            Walk::Legs => &numbers[..2],
            Walk::Vertex(parameter) | Walk::Tour(parameter) => &numbers[parameter..=parameter],
        };
        numbers
            .iter()
            .filter_map(|it| usize::try_from(*it).ok())
            .filter(|it| *it < self.count)
            .collect()
    }

    fn joining(&self, [from, to]: [usize; 2]) -> impl Iterator<Item = usize> {
        self.edges.iter().positions(move |edge| {
            edge.ends == [from, to] || (!self.is_directed && edge.ends == [to, from])
        })
    }

    /// The step through the graph that a choice makes, with its edge if that is drawn.
    fn leg(&self, route: &Route, choice: &Choice) -> Option<([usize; 2], Option<usize>)> {
        let here = self.vertices(&choice.key);
        let source = choice.sources.first();
        let there = source.and_then(|(_, key)| self.vertices(key).first().copied());
        let ends = match (self.walk, &here[..]) {
            (Walk::Legs, [from, to]) if choice.step.term.is_none() => [*from, *to],
            (Walk::Tour(_), [from]) => [*from, there.unwrap_or(0)],
            (Walk::Vertex(_), [here]) => {
                // The weight that the option adds tells parallel edges apart, and a loop from staying put.
                let (there, before) = (there?, route.solution.table.datum(source?.0).to_f64()?);
                let worth = route.worth(choice)?.to_f64()?;
                let is_added = |edge: &usize| {
                    self.edges[*edge].weight.to_f64().is_some_and(|it| before + it == worth)
                };
                let mut edges = self.joining([there, *here]).chain(self.joining([*here, there]));
                let edge = edges.find(is_added).filter(|_| there != *here || worth != before)?;
                return Some((self.edges[edge].ends, Some(edge)));
            }
            _ => return None,
        };
        (ends[0] != ends[1]).then(|| (ends, self.joining(ends).next()))
    }

    /// In the order in which they are travelled.
    pub(super) fn legs<'a>(
        &self,
        route: &'a Route,
    ) -> Vec<([usize; 2], Option<usize>, &'a Choice)> {
        let leg = |choice| self.leg(route, choice).map(|(ends, edge)| (ends, edge, choice));
        let mut legs = route.choices.iter().filter_map(leg).collect_vec();
        let arrives =
            |(ends, _, choice): &([usize; 2], _, &Choice)| self.vertices(&choice.key) == [ends[1]];
        if matches!(self.walk, Walk::Vertex(_)) && legs.iter().all(arrives) {
            legs.reverse();
        }
        legs
    }

    /// The edges of a cycle of negative weight that a walk of the last round goes round. One that
    /// leads to the end comes first.
    fn find_negative_cycle(&self, solution: &Solution) -> Option<Vec<usize>> {
        let schedule = solution.schedule();
        let last_round = schedule.stage_start(schedule.stages() - 1)..schedule.cell_count();
        let mut leads_to_end =
            Vec::from_iter(self.marks.iter().filter(|it| it.0 == "end").map(|it| it.1));
        while let Some(edge) = self
            .edges
            .iter()
            .find(|it| leads_to_end.contains(&it.ends[1]) && !leads_to_end.contains(&it.ends[0]))
        {
            leads_to_end.push(edge.ends[0]);
        }
        let cycle = |cell| {
            let trace = solution.choices_from(cell, None, &|it| solution.has_solution(it))?;
            let route = Route::new(solution, &trace, &|_, _| true);
            let walk = self.legs(&route).into_iter().filter_map(|(_, edge, _)| edge).collect_vec();
            let runs = (1..=walk.len()).flat_map(|length| walk.windows(length));
            let is_closed = |run: &&[usize]| {
                self.edges[run[0]].ends[0] == self.edges[run[run.len() - 1]].ends[1]
            };
            runs.filter(is_closed).find(|run| self.weight(run) < 0.0).map(<[usize]>::to_vec)
        };
        let has_improved = |cell: &Cell| {
            solution
                .reads(*cell)
                .first()
                .is_some_and(|kept| solution.value(*kept) != solution.value(*cell))
        };
        let improved = last_round.map(|rank| schedule.cell_at(rank)).filter(has_improved);
        let (near, far): (Vec<Cell>, Vec<Cell>) = improved.partition(|cell| {
            self.vertices(&solution.key(*cell)).iter().any(|it| leads_to_end.contains(it))
        });
        near.into_iter().chain(far).find_map(cycle)
    }

    fn weight(&self, edges: &[usize]) -> f64 {
        edges.iter().filter_map(|edge| self.edges[*edge].weight.to_f64()).sum()
    }

    pub(super) fn negative_cycle(&self, solution: &Solution) -> Option<&[usize]> {
        let may_have = matches!(self.walk, Walk::Vertex(_))
            && self.edges.iter().any(|it| it.weight.to_f64() < Some(0.0));
        self.negative_cycle
            .get_or_init(|| may_have.then(|| self.find_negative_cycle(solution))?)
            .as_deref()
    }

    pub(super) fn cycle_in_words(&self, cycle: &[usize]) -> String {
        let stops = cycle.iter().chain(&cycle[..1]).map(|edge| self.edges[*edge].ends[0]);
        format!("Negative cycle: {} weighs {}", joined(stops, " → "), signed(self.weight(cycle)))
    }
}
