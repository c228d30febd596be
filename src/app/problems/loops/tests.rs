use dp::scene::{Axis, Layout, Mark, Point, Scene, Shape, Size, Stride, Text, Theme, Tile};
use dp::text::joined;
use dp::{Cell, Value, Window};

use crate::link::packing::pack;
use crate::problems::lookup::find;
use crate::session::{Action, Screen, Seek};
use crate::testing::{every_loop, every_loop_step, link_of, open, screen};

const LAPTOP: Size = Size::new(700.0, 310.0);
const PHONE: Size = Size::new(360.0, 230.0);

fn at(name: &str, keys: &str) -> Screen {
    let (_, link) = every_loop().into_iter().find(|it| it.0 == name).unwrap();
    screen(&open(&format!("{link}{keys}")))
}

fn scene(screen: &Screen, room: Size) -> Scene {
    let style = screen.problem.style();
    screen.problem.scene(&screen.board, Layout::new(style, room, None), Window::whole(style.extent))
}

fn texts(shapes: &[Shape]) -> Vec<&str> {
    let texts =
        shapes.iter().filter_map(|it| if let Shape::Text(it) = it { Some(it) } else { None });
    texts.map(|text| &*text.content).collect()
}

/// "(3)" for a quiet 3, and "_" for an empty cell.
fn drawn(scene: &Scene) -> String {
    let label = |tile: &Tile| match tile.label() {
        "" => "_".into(),
        label if tile.is_quiet() => format!("({label})"),
        label => label.into(),
    };
    let rows = scene.tiles.chunk_by(|a, b| a.cell.i == b.cell.i);
    joined(rows.map(|row| joined(row.iter().map(label), " ")), " / ")
}

fn headings(screen: &Screen, axis: Axis, count: usize) -> String {
    joined((0..count).map(|at| screen.problem.tick(axis, at).heading.unwrap_or("_".into())), " ")
}

#[test]
fn a_reused_row_has_a_title_and_a_labelled_row_for_each_pass() {
    let scene = scene(&at("one_row", "step=2"), LAPTOP);
    assert!(texts(&scene.fixed).contains(&"dp, one row for each pass"));
    assert_eq!(texts(&scene.left), ["at the start", "i = 0: v 3", "i = 1: v 4"]);
}

#[test]
fn starting_values_are_quiet_until_they_are_written() {
    let row = |step| drawn(&scene(&at("one_dimension", &format!("step={step}")), LAPTOP));
    assert_eq!([row(0), row(3)], ["(0) (0) (0) (0) (0)", "2 7 11 (0) (0)"]);
}

#[test]
fn an_axis_has_the_items_that_its_writes_looked_at() {
    let lcs = at("two_dimensions", "");
    assert_eq!(headings(&lcs, Axis::Rows, 6), "_ s t o n e");
    assert_eq!(headings(&lcs, Axis::Columns, 6), "_ o n s e t");
    assert_eq!(headings(&at("one_dimension", ""), Axis::Columns, 5), "2 7 9 3 1");

    let sorted = "xs = [5, 1, 3]\nxs.sort()\nt = [0] * 4\nfor i in range(3):\n    \
                  t[i + 1] = t[i] + xs[i]\nprint(t[3])\n";
    let sums = screen(&open(&format!("#/code?src={}", pack(sorted))));
    assert_eq!(headings(&sums, Axis::Columns, 4), "_ 1 3 5");
}

#[test]
fn an_axis_has_all_of_a_steady_input_and_nothing_that_changes() {
    let ran = |source: &str, keys| screen(&open(&format!("#/code?src={}{keys}", pack(source))));
    let intervals = |text: &str| {
        let source = "n = len(s)\ndp = [[0] * n for _ in s]\nfor i in range(n - 1, -1, -1):\n    \
                      for j in range(i + 1, n):\n        \
                      dp[i][j] = dp[i + 1][j - 1] + (s[i] == s[j])\nprint(dp[0][-1])\n";
        ran(&format!("s = '{text}'\n{source}"), "")
    };
    for text in ["cbab".into(), "abc".repeat(44)] {
        let screen = intervals(&text);
        for axis in [Axis::Rows, Axis::Columns] {
            assert_eq!(headings(&screen, axis, text.len()), joined(text.chars(), " "));
        }
    }

    let shared = "a = 'abc'\ndp = [[0] * 3] * 4\nfor i in range(1, 4):\n    for j in (1, 2):\n        \
                  dp[i][j] = dp[i - 1][j - 1] + (a[i - 1] == 'b')\nprint(dp[3][2])\n";
    assert_eq!(headings(&ran(shared, ""), Axis::Rows, 4), "_ a b c");

    let parents = "xs = [3, 1, 4, 5]\nup = [-1] * 4\ndp = [1] * 4\nfor i in range(4):\n    \
                   for j in range(i):\n        if xs[j] < xs[i] and dp[j] + 1 > dp[i]:\n            \
                   dp[i] = dp[j] + 1\n            up[i] = j\nprint(up)\n";
    let parents = ran(parents, "&table=up");
    assert_eq!(parents.problem.name(Cell::new(0, 2)), "up[2]");
    assert_eq!(headings(&parents, Axis::Columns, 4), "3 1 4 5");
}

#[test]
fn a_huge_sentinel_is_short_and_leaves_the_scale_alone() {
    let end = at("huge_sentinel", "step=end");
    let contents = [1, 3, 8].map(|j| end.problem.content(Cell::new(0, j)));
    assert_eq!((&*contents[0].label, &*contents[0].machine), ("10⁹", "1000000000"));
    assert!(contents[1].heat.0 + 30 < contents[2].heat.0);
    assert!(end.problem.style().widest <= 3);
}

#[test]
fn a_cell_has_its_place_in_the_code() {
    let problem = at("one_row", "step=end").problem;
    let address = problem.address(Cell::new(2, 4)).unwrap();
    assert_eq!((&*address.table, address.pass), ("dp", Some(2)));
    assert_eq!(problem.arguments(Cell::new(2, 4)), Some(vec![Value::Int(4)]));
}

#[test]
fn go_to_cell_finds_each_cell_of_a_grid_by_its_name() {
    for name in ["one_dimension", "two_dimensions", "three_dimensions", "dict", "several_grids"] {
        let problem = at(name, "step=end").problem;
        for cell in problem.schedule().cells() {
            assert_eq!(find(&*problem, &problem.name(cell)), Ok(cell), "{name}");
        }
    }
    assert_eq!(find(&*at("one_row", "").problem, "1, 4"), Ok(Cell::new(2, 4)));
}

#[test]
fn a_heat_map_serves_every_step_and_colours_what_is_written() {
    let (_, link) = &every_loop()[1];
    let mut session = open(&format!("{link}step=0&by=write"));
    let first = screen(&session).problem;
    let raster = first.raster(&Window::whole(first.schedule().extent()), Stride::square(1));
    let steps = raster.steps(first.schedule());
    for step in 0..=25 {
        let Screen { problem, board, .. } = screen(&session);
        let pixels = raster.pixels(&steps, &board.filled, Theme::Light);
        assert_eq!(pixels.iter().filter(|[.., alpha]| *alpha == u8::MAX).count(), step);
        assert_eq!(problem.identity(), first.identity());
        session.reduce(Action::Seek(Seek::Next));
    }
}

#[test]
fn one_write_lands_in_every_shared_row() {
    let scene = scene(&at("shared_rows", "step=1"), LAPTOP);
    let column = scene.tiles.iter().filter(|tile| tile.cell.j == 1);
    let marked = column.filter(|tile| tile.mark != Mark::Plain && tile.label() == "2");
    assert_eq!(marked.count(), 3);
}

#[test]
fn every_arrow_has_a_length_and_crosses_no_number() {
    for session in every_loop_step() {
        for scene in [LAPTOP, PHONE].map(|room| scene(&screen(&session), room)) {
            let is_on_a_number = |point: Point| {
                scene.tiles.iter().any(|tile| {
                    let (centre, font) = (scene.centre(tile.cell), scene.layout.font);
                    let width = tile.label().chars().count() as f64 * font * Text::LETTER_WIDTH;
                    (point.x - centre.x).abs() < width / 2.0
                        && (point.y - centre.y).abs() < font * 0.35
                })
            };
            for shape in &scene.over {
                let Shape::Line { points, .. } = shape else { continue };
                assert_ne!(points.first(), points.last(), "{}", link_of(&session));
                let along = |line: &[Point]| {
                    let (from, to) = (line[0], line[1]);
                    (0..=20).map(f64::from).map(move |part| {
                        from.moved((to.x - from.x) * part / 20.0, (to.y - from.y) * part / 20.0)
                    })
                };
                let mut path = points.windows(2).flat_map(along);
                assert!(!path.any(is_on_a_number), "{}", link_of(&session));
            }
        }
    }
}

#[test]
fn a_pass_is_named_and_lit_though_later_ones_write_its_cells_again() {
    let screen = at("pushed_forward", "by=pass&step=3");
    assert!(screen.status.starts_with("Pass 1 of 6: ways[3] becomes 1"), "{}", screen.status);
    let tiles = scene(&screen, LAPTOP).tiles;
    let lit = tiles.iter().filter(|tile| tile.mark == Mark::Lit).map(|tile| tile.cell.j);
    assert_eq!(Vec::from_iter(lit), [1, 2]);
}

#[test]
fn the_view_ends_on_the_answer_wherever_the_last_step_is() {
    let (_, link) = every_loop().into_iter().find(|it| it.0 == "one_row").unwrap();
    let mut session = open(&link);
    session.reduce(Action::Seek(Seek::Last));
    let Screen { board, status, .. } = screen(&session);
    assert_eq!((board.followed(), board.focus_cell().unwrap().i), (Some(Cell::new(2, 6)), 0));
    assert!(status.ends_with("; the answer is 7."), "{status}");

    session.reduce(Action::Seek(Seek::Previous));
    let board = screen(&session).board;
    assert_eq!(board.followed(), board.focus_cell());
}

#[test]
fn a_table_of_nothing_but_infinity_is_not_one_of_truths() {
    let source =
        "dp = [float('inf')] * 4\nfor i in range(1, 4):\n    dp[i] = dp[i - 1] + 1\nprint(dp[3])";
    let problem = screen(&open(&format!("#/code?src={}", pack(source)))).problem;
    assert_eq!(problem.labels().legend.ends, ["low", "high"]);
}

#[test]
fn a_step_of_several_writes_explains_the_one_that_changed_its_cell() {
    let source = "dp = [0, 99, 99, 99]\nfor i in (0, 1):\n    \
                  for k, cost in ((1, 7), (2, 1), (1, 3), (1, 5)):\n        \
                  dp[i + k] = min(dp[i + k], dp[i] + cost)\nprint(dp[3])\n";
    let told = |keys: &str| {
        let session = open(&format!("#/code?src={}&step=4&{keys}", pack(source)));
        let screen = screen(&session);
        let pressed = session.history(&screen).iter().position(|write| write.is_shown);
        (screen.derivation.unwrap().headline.unwrap(), pressed.unwrap())
    };
    for keys in ["by=cell", "by=pass"] {
        assert_eq!(told(keys), ("dp[1] becomes 3".into(), 1), "{keys}");
    }
    for keys in ["by=write", "by=cell&cell=0,1"] {
        assert_eq!(told(keys), ("dp[1] stays 3".into(), 2), "{keys}");
    }
}

#[test]
fn an_answer_from_another_cell_than_the_last_written_is_named_and_outlined() {
    let source =
        "dp = [1] * 4\nfor i in (1, 2):\n    dp[i] = dp[i - 1] + 1\nprint('It is', dp[-1])\n";
    let session = open(&format!("#/code?src={}&step=end", pack(source)));
    let remark = session.program().unwrap().remark_on_answer(false);
    assert_eq!(remark.unwrap(), "It comes from dp[3], which still has its starting value.");
    assert_eq!(scene(&screen(&session), LAPTOP).tiles[3].mark, Mark::Path);
    assert_eq!(session.printed().unwrap().heading().unwrap(), "The answer is “It is 1”");
}
