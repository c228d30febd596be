//! A graph without cycles, drawn in layers so that no edge runs through a vertex.
//!
//! An edge has a *bend* in each layer that it passes, and vertices and bends are both *stops*.
//! `rust-sugiyama` orders and aligns the stops. It is given bends as vertices, since it does not
//! tell where it put its own.

mod fit;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::rc::Rc;

pub use fit::{Fitted, Needs};
use rust_sugiyama::configure::{Config, RankingType};

/// More would take too long to order, and be too many to follow.
const MOST_STOPS: usize = 900;

/// The width of a vertex to the library, where that of a bend is 1.
const VERTEX_WIDTH: f64 = 3.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    pub vertices: usize,
    pub edges: Vec<(usize, usize)>,
    /// Whether each edge has a label. Every second layer is then for labels.
    pub has_labels: bool,
}

/// What does not depend on the room.
#[derive(Debug, PartialEq)]
pub struct Layered {
    graph: Graph,
    /// The stops of each layer, in order. The graph's vertices have the first numbers.
    layers: Vec<Vec<usize>>,
    /// How far along its layer each stop would best be, from 0.
    offsets: Vec<f64>,
    /// The stops of each edge, with its ends.
    routes: Vec<Vec<usize>>,
}

thread_local! {
    /// Each step asks for the same graph again.
    static LATEST: RefCell<Option<Rc<Layered>>> = const { RefCell::new(None) };
}

impl Graph {
    /// `None` if it is empty or too large, or has a cycle.
    pub fn layered(self) -> Option<Rc<Layered>> {
        let kept = LATEST.take().filter(|latest| latest.graph == self);
        LATEST.set(kept.or_else(|| Layered::new(self).map(Rc::new)));
        LATEST.with_borrow(Clone::clone)
    }

    fn span(&self) -> usize {
        1 + usize::from(self.has_labels)
    }

    /// Each vertex's layer: as early as it can be, or later if that shortens its edges.
    fn depths(&self) -> Option<Vec<usize>> {
        let mut depths = vec![0; self.vertices];
        while let Some(&(from, to)) = self.edges.iter().find(|(a, b)| depths[*a] >= depths[*b]) {
            depths[to] = depths[from] + 1;
            if depths[to] >= self.vertices {
                return None;
            }
        }
        let deepest = *depths.iter().max()?;
        for depth in (0..deepest).rev() {
            for vertex in 0..self.vertices {
                if depths[vertex] != depth {
                    continue;
                }
                let incoming = self.edges.iter().filter(|(_, to)| *to == vertex).count();
                let outgoing = self.edges.iter().filter(|(from, _)| *from == vertex);
                if outgoing.clone().count() > incoming {
                    depths[vertex] = outgoing.map(|(_, to)| depths[*to] - 1).min()?;
                }
            }
        }
        Some(depths.into_iter().map(|depth| depth * self.span()).collect())
    }
}

impl Layered {
    fn new(graph: Graph) -> Option<Self> {
        let mut depths = graph.depths()?;
        let mut routes = Vec::new();
        for &(from, to) in &graph.edges {
            let first_bend = depths.len();
            depths.extend(depths[from] + 1..depths[to]);
            routes.push([vec![from], (first_bend..depths.len()).collect(), vec![to]].concat());
        }
        if depths.len() > MOST_STOPS {
            return None;
        }
        let mut layered = Self {
            layers: vec![Vec::new(); depths.iter().max()? + 1],
            offsets: vec![0.0; depths.len()],
            graph,
            routes,
        };
        layered.arrange(&depths);
        Some(layered)
    }

    fn arrange(&mut self, depths: &[usize]) {
        let width = |stop| if stop < self.graph.vertices { VERTEX_WIDTH } else { 1.0 };
        let stops: Vec<_> = (0..depths.len()).map(|it| (it as u32, (width(it), 1.0))).collect();
        let config =
            Config { vertex_spacing: 0.0, ranking_type: RankingType::Up, ..Config::default() };
        let parts = rust_sugiyama::from_vertices_and_edges(&stops, &self.links(depths), &config);

        // Unconnected parts go side by side, each as close as its layers allow.
        let mut taken = vec![0.0; self.layers.len()];
        for (part, ..) in parts {
            let clearing = part.iter().map(|(stop, (x, _))| taken[depths[*stop]] - x);
            let shift = clearing.fold(0.0, f64::max);
            for (stop, (x, _)) in part {
                self.offsets[stop] = x + shift;
                taken[depths[stop]] = f64::max(taken[depths[stop]], x + shift + VERTEX_WIDTH);
            }
        }
        for (stop, depth) in depths.iter().enumerate() {
            let layer = &mut self.layers[*depth];
            layer.insert(layer.partition_point(|it| self.offsets[*it] <= self.offsets[stop]), stop);
        }
    }

    /// The edges between layers. The library would lift a stop that has none from above into the
    /// first layer, so that gets one from as near as can be.
    fn links(&self, depths: &[usize]) -> Vec<(u32, u32)> {
        let steps = self.routes.iter().flat_map(|route| route.windows(2));
        let mut links: Vec<(usize, usize)> = steps.map(|pair| (pair[0], pair[1])).collect();
        let mut unseen = Vec::new();
        let above = |stop: usize| links.iter().filter(move |it| it.1 == stop).map(|it| it.0);
        for vertex in (0..self.graph.vertices).filter(|it| depths[*it] > 0) {
            if above(vertex).next().is_none() {
                let below = links.iter().filter(|it| it.0 == vertex).map(|it| it.1);
                let nearest = below.flat_map(above).flat_map(above).next();
                let any = depths.iter().position(|depth| depth + 1 == depths[vertex]);
                unseen.extend(nearest.or(any).map(|anchor| (anchor, vertex)));
            }
        }
        links.extend(unseen);
        links.into_iter().map(|(from, to)| (from as u32, to as u32)).collect()
    }
}
