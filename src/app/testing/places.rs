//! Tables that are not grids, and the graph of subproblems.

use std::collections::BTreeSet;

use dp::scene::{Board, Filled, Rect, Shape, Size};
use dp::{Cell, Value};

use super::{every_loop, every_problem, link_of, open, screen};
use crate::link::packing::pack;
use crate::problems::common::Placed;
use crate::problems::common::subproblems::TOO_LARGE;
use crate::session::{Action, Screen, Setting};

const ROOMS: [Size; 3] =
    [Size::new(750.0, 530.0), Size::new(750.0, 310.0), Size::new(350.0, 220.0)];

const PLACED: [&str; 5] = ["floyd-warshall", "dag-path", "tree-independent-set", "tsp", "cyk"];

fn shown(link: &str) -> Screen {
    screen(&open(link))
}

fn placed(screen: &Screen) -> Option<Placed> {
    screen.problem.placed(&screen.board, ROOMS[0])
}

fn description(link: &str) -> String {
    placed(&shown(link)).unwrap().backdrop.description
}

fn assert_sound(screen: &Screen, room: Size, link: &str) {
    let Placed { scene, backdrop, .. } = screen.problem.placed(&screen.board, room).expect(link);
    let (places, schedule) = (scene.places.clone().unwrap(), screen.problem.schedule());
    let cells: BTreeSet<Cell> = scene.tiles.iter().map(|tile| tile.cell).collect();
    assert_eq!(cells.len(), scene.tiles.len(), "{link}");
    assert!(schedule.cells().iter().all(|cell| cells.contains(cell)), "{link}");

    let shapes = [backdrop.figure().shapes, scene.over.clone()].concat();
    let picture = Rect::filling(places.size).grown(0.5);
    let is_inside = |rect: &Rect| rect.corners().iter().all(|corner| picture.contains(*corner));
    let mut things: Vec<Rect> = cells.iter().filter_map(|cell| places.rect(*cell)).collect();
    for shape in backdrop.figure().shapes {
        things.extend(if let Shape::Text(text) = shape { Some(text.bounds()) } else { None });
    }
    for (index, thing) in things.iter().enumerate() {
        assert!(is_inside(thing), "{link} in {room:?}: {thing:?}");
        let is_apart = |other: &Rect| !other.overlaps(&thing.grown(-0.5));
        assert!(things[..index].iter().all(is_apart), "{link} in {room:?}: {thing:?}");
    }
    for tile in &scene.tiles {
        let is_filled = screen.board.filled.contains(schedule, tile.cell);
        assert_eq!(tile.content.is_some(), is_filled, "{link}");
        assert_eq!(tile.caption.is_some(), !places.captions.is_empty(), "{link} in {room:?}");
        // A tree's stem passes behind its vertex's cells.
        let lines = if places.has_edges { &shapes } else { &scene.over };
        let within = places.rect(tile.cell).unwrap().grown(-4.0);
        for shape in lines {
            let Shape::Line { points, stroke } = shape else { continue };
            let is_flag = stroke.role == dp::scene::Role::Ink;
            let crosses = points.windows(2).any(|it| within.entry(it[0], it[1]).is_some());
            assert!(is_flag || !crosses, "{link} in {room:?}: {}", tile.cell);
        }
    }
    if !places.has_edges && screen.board.arrows().len() <= 6 {
        let heads = scene.over.iter().filter(|shape| matches!(shape, Shape::Area { .. }));
        assert!(heads.count() >= screen.board.arrows().len(), "{link} in {room:?}");
    }
}

#[test]
fn every_cell_has_a_clear_place_at_every_step() {
    for link in every_problem() {
        let first = shown(&link);
        let id = link.rsplit('=').next().unwrap();
        assert_eq!(placed(&first).is_some(), PLACED.contains(&id), "{link}");
        if placed(&first).is_none() {
            continue;
        }
        let steps = (0..first.problem.schedule().cell_count()).map(|step| format!("step={step}"));
        let seeds = (0..8).map(|seed| format!("view=practice&seed={seed}"));
        for keys in steps.chain(seeds).chain(["step=end".into()]) {
            let link = format!("{link}&by=cell&{keys}");
            let screen = shown(&link);
            ROOMS.into_iter().for_each(|room| assert_sound(&screen, room, &link));
        }
    }
}

#[test]
fn every_example_has_a_graph_whose_edges_lead_to_later_cells() {
    let loops = every_loop().into_iter().map(|(_, link)| link);
    let mut refused = Vec::new();
    for link in every_problem().into_iter().chain(loops) {
        let link = format!("{link}&graph=1&step=end");
        let screen = shown(&link);
        let Ok(graph) = screen.problem.subproblems() else {
            refused.push(link);
            continue;
        };
        let mut earlier = BTreeSet::new();
        for (cell, sources) in &graph.0 {
            assert!(sources.iter().all(|source| earlier.contains(source)), "{link}");
            assert!(earlier.insert(*cell), "{link}");
        }
        assert!(graph.layered().is_ok(), "{link}");
        ROOMS.into_iter().for_each(|room| assert_sound(&screen, room, &link));
    }
    assert!(refused.iter().all(|link| link.starts_with("#/code")), "{refused:?}");
    assert!(refused.len() * 4 < every_loop().len(), "{refused:?}");
}

#[test]
fn the_graph_is_kept_in_the_link_and_out_of_practice() {
    let mut session = open("#/game");
    session.reduce(Action::Set(Setting::ShowsGraph(true)));
    assert!(placed(&shown(&link_of(&session))).is_some());
    assert!(placed(&shown("#/game?graph=1&view=practice")).is_none());
}

#[test]
fn loops_that_change_what_was_read_have_no_graph() {
    let source =
        "dp = [1, 1, 1]\ndp[1] = dp[0] + 1\ndp[0] = dp[1] + 1\ndp[2] = dp[0]\nprint(dp[2])\n";
    let problem = shown(&format!("#/code?src={}", pack(source))).problem;
    assert!(problem.subproblems().err().unwrap().contains("already read"));
}

#[test]
fn a_large_table_is_a_grid() {
    let ones = |count: usize| vec!["1"; count].join(",");
    let square = vec![ones(9); 9].join(";");
    let links = [
        format!("problem=tsp&in.dist={square}"),
        format!("problem=floyd-warshall&in.roads={square}"),
        format!(
            "problem=tree-independent-set&in.parents=-1{}&in.weights={}",
            ",0".repeat(99),
            ones(100)
        ),
        "problem=dag-path&in.n=200".into(),
    ];
    for link in links {
        let screen = shown(&format!("#/dp?{link}&graph=1"));
        assert!(placed(&screen).is_none(), "{link}");
        assert_eq!(screen.problem.subproblems().err(), Some(TOO_LARGE));
    }
}

#[test]
fn sets_fill_by_their_size() {
    let problem = shown("#/dp?problem=tsp").problem;
    for cell in problem.schedule().cells() {
        let Value::Int(mask) = problem.arguments(cell).unwrap()[0] else { panic!("{cell}") };
        assert_eq!(problem.schedule().stage_of(cell), Some(mask.count_ones() as usize));
    }
    assert_eq!(problem.plan().order.to_string(), "by the size of the set");
}

#[test]
fn rounds_go_by_their_parameter() {
    let label =
        |keys| open(&format!("#/dp?problem=floyd-warshall&{keys}")).timeline().unwrap().label;
    assert_eq!(label("step=16"), "Round 0 of 4");
    assert_eq!(label("step=64"), "Round 3 of 4");
    assert_eq!(label("step=64&by=cell"), "Cell 64 of 80");
}

#[test]
fn a_box_names_the_symbols_that_make_its_words() {
    let screen = shown("#/dp?problem=cyk&step=end");
    let tiles = placed(&screen).unwrap().scene.tiles;
    let named = |words: &str| {
        let own = tiles.iter().filter(|tile| screen.problem.name(tile.cell).contains(words));
        own.map(|tile| tile.label()).collect::<Vec<_>>()
    };
    // "bite" is a noun and a verb, and "dog bite victim" a sentence and a noun phrase.
    assert_eq!(named("(3, 3,"), ["–", "–", "NP", "V"]);
    assert_eq!(named("(2, 4,"), ["S", "–", "NP", "–"]);
}

#[test]
fn a_cell_shows_the_solution_that_it_holds() {
    let tree = "#/dp?problem=tree-independent-set&in.parents=-1,0,0,1,1&in.weights=0,5,2,3,4";
    let held = |keys| description(&format!("{tree}&step=end&{keys}"));
    assert!(
        held("cell=0,1").ends_with("Vertices 0, 3 and 4 are chosen, with weights 0 + 3 + 4 = 7.")
    );
    assert!(
        held("cell=0,0").ends_with("Vertices 2, 3 and 4 are chosen, with weights 2 + 3 + 4 = 9.")
    );
    assert!(held("cell=1,1").ends_with("Vertex 1 is chosen, with weight 5."));
    assert!(!description(&format!("{tree}&step=0&cell=0,0")).contains("chosen"));

    let dag = "#/dp?problem=dag-path&in.n=5&in.edges=0,1,2;1,3,1;1,3,4;2,3,5&step=end&cell=0,3";
    assert!(description(dag).ends_with("The route is 0 → 1 → 3."));
}

#[test]
fn the_keys_reach_every_cell() {
    for id in PLACED {
        let screen = shown(&format!("#/dp?problem={id}"));
        let places = placed(&screen).unwrap().scene.places.unwrap();
        let mut waiting = vec![screen.problem.goal()];
        let mut reached = BTreeSet::new();
        while let Some(cell) = waiting.pop() {
            let ways = [(0, 1), (0, -1), (1, 0), (-1, 0)];
            let next = ways.map(|(down, right)| places.walk(cell, down, right));
            waiting.extend(next.into_iter().filter(|cell| reached.insert(*cell)));
        }
        assert_eq!(reached.len(), places.centres.len(), "{id}");
    }
}

#[test]
fn paper_holds_all_of_a_blank_table() {
    for id in PLACED {
        let problem = shown(&format!("#/dp?problem={id}")).problem;
        let figure = problem.placed_figure(&Board::new(Filled::Step(0))).unwrap();
        assert!(figure.size.width <= 800.0, "{id}: {:?}", figure.size);
    }
}
