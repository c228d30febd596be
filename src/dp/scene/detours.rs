//! The shortest way between two placed tiles that hides no number and no word.

use super::{Places, Point, Rect};
use crate::Cell;

/// What a bend costs, in pixels of length.
const BEND: f64 = 14.0;

/// Nothing further than this from both tiles' rows and columns is looked at.
const REACH: f64 = 160.0;

impl Places {
    /// The corners of an arrow. `lane`, from 0 to 1, keeps it apart from the others into that tile.
    pub(super) fn detour(&self, from: Cell, to: Cell, lane: f64) -> Option<Vec<Point>> {
        let (source, target) = (self.rect(from)?, self.rect(to)?);
        let region = source.joined(&target).grown(REACH);
        let others = self.centres.keys().filter(|cell| ![from, to].contains(cell));
        let others =
            others.filter_map(|cell| self.rect(*cell)).chain(self.obstacles.iter().copied());
        let mut walls = vec![source, target];
        walls.extend(others.filter(|rect| rect.overlaps(&region)));

        let clearance = (self.tile.height * 0.1).max(2.0) + 1.0 + lane * 3.0;
        let picture = Rect::filling(self.size);
        let is_free = |point: &Point| {
            picture.contains(*point) && !walls.iter().any(|wall| wall.contains(*point))
        };
        let mut stops = vec![source.centre, target.centre];
        stops.extend(walls.iter().flat_map(|it| it.grown(clearance).corners()).filter(is_free));

        // The first two walls hold the first two stops, which must be let in and out.
        let is_clear = |a: usize, b: usize| {
            let mut walls =
                walls.iter().enumerate().filter(|(at, _)| *at > 1 || ![a, b].contains(at));
            walls.all(|(_, wall)| wall.grown(1.5).entry(stops[a], stops[b]).is_none())
        };
        let mut corners: Vec<Point> = shortest(&stops, &is_clear)?;
        let last = corners.len() - 1;
        let (second, last_but_one) = (corners[1], corners[last - 1]);
        corners[0] = source.edge_towards(second);
        corners[last] = target.edge_towards(last_but_one);
        Some(corners)
    }
}

/// A*, from the first stop to the second.
fn shortest(stops: &[Point], is_clear: &dyn Fn(usize, usize) -> bool) -> Option<Vec<Point>> {
    let mut costs = vec![f64::INFINITY; stops.len()];
    let mut before = vec![None; stops.len()];
    let mut open: Vec<usize> = (1..stops.len()).collect();
    let mut here = 0;
    costs[0] = 0.0;
    while here != 1 {
        for &next in &open {
            let cost = costs[here] + stops[here].distance_to(stops[next]) + BEND;
            if cost < costs[next] && is_clear(here, next) {
                (costs[next], before[next]) = (cost, Some(here));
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
