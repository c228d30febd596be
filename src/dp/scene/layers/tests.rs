use super::*;
use crate::scene::{Rect, Size};

/// Graphs of every density, with isolated vertices, several parts and repeated edges.
fn graphs() -> impl Iterator<Item = Graph> {
    let mut state = 1_u64;
    let mut below = move |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % limit
    };
    (0..600).map(move |round| {
        let vertices = 1 + below(16);
        // The numbers of the vertices are no topological order.
        let named = |place: usize| (place + round) % vertices;
        let pairs: Vec<_> = (0..below(40)).map(|_| (below(vertices), below(vertices))).collect();
        let edges = pairs.into_iter().filter(|(a, b)| a < b).map(|(a, b)| (named(a), named(b)));
        Graph { vertices, edges: edges.collect(), has_labels: round % 2 == 0 }
    })
}

#[test]
fn a_graph_is_always_laid_out_the_same() {
    for graph in graphs().take(100) {
        assert_eq!(Layered::new(graph.clone()).unwrap(), Layered::new(graph).unwrap());
    }
}

#[test]
fn no_edge_meets_a_vertex_or_the_label_of_another() {
    for (graph, room) in graphs().zip([(760.0, 500.0), (350.0, 300.0), (1.0, 1.0)].repeat(200)) {
        let label = if graph.has_labels { Size::new(22.0, 18.0) } else { Size::default() };
        let needs = Needs { tile: Size::new(40.0, 34.0), tag: Size::new(20.0, 14.0), label };
        let fitted = graph.clone().layered().unwrap().fitted(needs, Size::new(room.0, room.1));
        let tiles = fitted.vertices.iter().map(|[at, _]| Rect::round(*at, fitted.tile));
        let labels = fitted.edges.iter().map(|(_, at)| Rect::round(*at, label));
        let things: Vec<Rect> = tiles.chain(labels.filter(|_| graph.has_labels)).collect();
        for (index, thing) in things.iter().enumerate() {
            let picture = Rect::filling(fitted.size);
            assert!(thing.corners().iter().all(|it| picture.contains(*it)), "{graph:?}");
            assert!(!things[..index].iter().any(|other| other.overlaps(thing)), "{graph:?}");
            for (edge, (way, _)) in fitted.edges.iter().enumerate() {
                let meets =
                    way.windows(2).any(|it| thing.grown(-0.1).entry(it[0], it[1]).is_some());
                assert_eq!(meets, index == graph.vertices + edge, "{graph:?}");
            }
        }
    }
}

#[test]
fn a_cycle_or_a_huge_graph_has_no_layers() {
    let graph = |vertices, edges: &[_]| Graph { vertices, edges: edges.into(), has_labels: false };
    assert_eq!(graph(0, &[]).layered(), None);
    assert_eq!(graph(2, &[(1, 1)]).layered(), None);
    assert_eq!(graph(3, &[(0, 1), (1, 2), (2, 0)]).layered(), None);
    let complete: Vec<_> = (0..30).flat_map(|to| (0..to).map(move |from| (from, to))).collect();
    assert_eq!(graph(30, &complete).layered(), None);
}
