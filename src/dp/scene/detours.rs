//! The shortest way between two placed tiles that hides no number and no word.

use super::{Places, Point, Rect};
use crate::Cell;

/// What a bend costs, in pixels of length.
const BEND: f64 = 14.0;

/// Two arrows that come nearer than this are hard to tell apart.
const NEAR: f64 = 9.0;

/// Nothing further than this from both tiles' rows and columns is looked at.
const REACH: f64 = 160.0;

impl Places {
    /// How far it is from the tile at `centre` to the nearest other.
    fn gap(&self, centre: Point) -> f64 {
        let gap = |other: &Point| {
            let across = (other.x - centre.x).abs() - self.tile.width;
            across.max((other.y - centre.y).abs() - self.tile.height)
        };
        self.centres.values().filter(|it| **it != centre).map(gap).fold(f64::INFINITY, f64::min)
    }

    /// The corners of an arrow. `lane`, from 0 to 1, keeps it apart from the others into that tile,
    /// and so it shuns the points that they have `taken`.
    pub(super) fn detour(
        &self,
        from: Cell,
        to: Cell,
        lane: f64,
        taken: &[Point],
    ) -> Option<Vec<Point>> {
        let (source, target) = (self.rect(from)?, self.rect(to)?);
        let region = source.joined(&target).grown(REACH);
        let others = self.centres.keys().filter(|cell| ![from, to].contains(cell));
        let others =
            others.filter_map(|cell| self.rect(*cell)).chain(self.obstacles.iter().copied());
        let mut walls = vec![source, target];
        walls.extend(others.filter(|rect| rect.overlaps(&region)));

        let gap = self.gap(source.centre).min(self.gap(target.centre));
        let clearance = (self.tile.height * 0.1 + 1.0 + lane * 3.0).min(gap - 2.5).max(2.0);
        let picture = Rect::filling(self.size);
        let is_free = |point: &Point| {
            picture.contains(*point) && !walls.iter().any(|wall| wall.contains(*point))
        };
        let mut stops = vec![source.centre, target.centre];
        let corners = walls.iter().flat_map(|it| it.grown(clearance).corners());
        let [a, b, c, d] = target.grown(clearance).corners();
        let sides = [(a, b), (a, c), (b, d), (c, d)].map(|(one, other)| one.halfway_to(other));
        stops.extend(corners.chain(sides).filter(is_free));

        // The first two walls hold the first two stops, which must be let in and out.
        let is_clear = |a: usize, b: usize| {
            let mut walls =
                walls.iter().enumerate().filter(|(at, _)| *at > 1 || ![a, b].contains(at));
            walls.all(|(_, wall)| wall.grown(1.5).entry(stops[a], stops[b]).is_none())
        };
        let toll = |a: usize, b: usize| {
            let end = if b == 1 { target.edge_towards(stops[a]) } else { stops[b] };
            let is_crowded = || taken.iter().any(|point| point.distance_to(end) < NEAR);
            is_clear(a, b).then(|| if is_crowded() { 5.0 * BEND } else { 0.0 })
        };
        let mut corners: Vec<Point> = shortest(&stops, &toll)?;
        let last = corners.len() - 1;
        let (second, last_but_one) = (corners[1], corners[last - 1]);
        corners[0] = source.edge_towards(second);
        corners[last] = target.edge_towards(last_but_one);
        Some(corners)
    }
}

/// A*, from the first stop to the second. `toll` adds to the cost of a leg, or bars it.
fn shortest(stops: &[Point], toll: &dyn Fn(usize, usize) -> Option<f64>) -> Option<Vec<Point>> {
    let mut costs = vec![f64::INFINITY; stops.len()];
    let mut before = vec![None; stops.len()];
    let mut open: Vec<usize> = (1..stops.len()).collect();
    let mut here = 0;
    costs[0] = 0.0;
    while here != 1 {
        for &next in &open {
            let cost = costs[here] + stops[here].distance_to(stops[next]) + BEND;
            if cost < costs[next]
                && let Some(toll) = toll(here, next)
                && cost + toll < costs[next]
            {
                (costs[next], before[next]) = (cost + toll, Some(here));
            }
        }
        let hope = |at: &usize| costs[open[*at]] + stops[open[*at]].distance_to(stops[1]);
        here = open.swap_remove((0..open.len()).min_by(|a, b| hope(a).total_cmp(&hope(b)))?);
        before[here]?;
    }
    let way = std::iter::successors(Some(1), |stop| before[*stop]);
    let mut way: Vec<Point> = way.map(|stop| stops[stop]).collect();
    way.reverse();
    Some(way)
}
