use dp::scene::{
    Filled, Heat, Layout, Mark, Paint, Raster, Rgb, Role, Scene, Shape, Size, Stride, TableStyle,
    Text, Theme, Zoom, is_one_step,
};
use dp::{Cell, Extent, Schedule, Window};

use crate::problems::game::Triangle;
use crate::problems::program::library;
use crate::problems::series::Lattice;
use crate::testing::{open, screen};

/// WCAG 2's contrast ratio.
fn contrast(a: Rgb, b: Rgb) -> f64 {
    let linear = |part: u8| match f64::from(part) / 255.0 {
        dim @ ..=0.04045 => dim / 12.92,
        bright => ((bright + 0.055) / 1.055).powf(2.4),
    };
    let [a, b] = [a, b]
        .map(|Rgb([r, g, b])| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
    a.max(b) / a.min(b)
}

const THEME_CSS: &str = include_str!("../../../static/css/theme.css");

fn css_colour(name: &str, theme: Theme) -> Rgb {
    let hex = &THEME_CSS.split(&format!("--{name}: #")).nth(theme as usize + 1).unwrap()[..6];
    Rgb([0, 2, 4].map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()))
}

#[test]
fn text_reads_on_every_heat_colour() {
    for theme in [Theme::Light, Theme::Dark] {
        assert!(
            (-127..=127)
                .all(|heat| contrast(Heat(heat).colour(theme), css_colour("ink", theme)) >= 4.5)
        );
    }
}

#[test]
fn the_style_sheet_and_the_exports_use_the_same_colours() {
    use Role::*;
    let neutral = [Ink, Muted, Receded, Faint, Paper];
    let telling = [Ahead, Behind, Repeat, Coin, Rim, PlayerOne, PlayerTwo, Wrong];
    for role in [&neutral[..], &Role::TERMS, &telling].concat() {
        assert_eq!(css_colour(role.name(), Theme::Light), role.colour());
    }
    for (name, heat) in
        [("heat-behind", Heat::BEHIND), ("heat-level", Heat::LEVEL), ("heat-ahead", Heat::AHEAD)]
    {
        assert!(
            [Theme::Light, Theme::Dark]
                .into_iter()
                .all(|theme| css_colour(name, theme) == heat.colour(theme))
        );
    }
}

#[test]
fn a_label_always_fits_its_cell_at_a_readable_size() {
    for (side, widest, is_lattice) in (1..=41)
        .flat_map(|side| [(side, 2, false), (side, 5, false), (side, 18, false), (side, 6, true)])
    {
        for room in [Size::new(280.0, 150.0), Size::new(750.0, 480.0), Size::new(1_900.0, 1_200.0)]
        {
            let layout = Layout::new(
                TableStyle {
                    is_lattice,
                    is_small: true,
                    ..TableStyle::new(Extent::square(side), widest)
                },
                room,
                None,
            );
            assert!(layout.font >= 12.0 && layout.pitch.height >= 24.0);
            assert!(
                widest as f64 * layout.font * Text::DIGIT_WIDTH <= layout.tile.width,
                "{layout:?}"
            );
            assert!(
                layout.tile.width < layout.pitch.width && layout.tile.height < layout.pitch.height,
                "{layout:?}"
            );
        }
    }
}

#[test]
fn zooming_leads_from_the_whole_map_down_to_numbered_cells_and_back() {
    let (looks, room) = (TableStyle::new(Extent::square(10_000), 6), Size::new(750.0, 480.0));
    let after = |start, levels| {
        (0..8).fold(Layout::new(looks, room, Some(start)), |layout, _| {
            Layout::new(looks, room, Some(layout.zoomed(levels)))
        })
    };
    assert_eq!(
        (after(Zoom::Map(0), 3).zoom, after(Zoom::Cells, -3).zoom),
        (Zoom::Cells, Zoom::Map(0))
    );
    assert!(after(Zoom::Cells, 1).window(Default::default()).cells().count() < 500);
}

#[test]
fn a_diagonal_step_outlines_only_its_last_cell_and_what_that_reads() {
    let screen = screen(&open("#/game?nums=4,7,2,9,5&step=12"));
    let scene = screen.problem.scene(
        &screen.board,
        Layout::for_paper(screen.problem.style(), Extent::square(5)),
        Window::whole(Extent::square(5)),
    );
    let marks = |diagonal| {
        scene
            .tiles
            .iter()
            .filter(|tile| tile.cell.j - tile.cell.i == diagonal)
            .map(|tile| tile.mark)
            .collect::<Vec<_>>()
    };
    assert_eq!(marks(2), [Mark::Lit, Mark::Lit, Mark::Current]);
    assert_eq!(
        marks(1),
        [Mark::Plain, Mark::Plain, Mark::Source(Role::Second), Mark::Source(Role::First)]
    );
    assert_eq!(marks(0), [Mark::Plain; 5]);
}

#[test]
fn a_heat_map_shows_exactly_the_filled_cells() {
    for order in [&Triangle(9) as &dyn Schedule, &Lattice(8)] {
        let raster = Raster::blank(Cell::default(), Cell::new(9, 9), Stride::square(1));
        for step in 0..=order.cell_count() {
            let pixels = raster.pixels(&raster.steps(order), &Filled::Step(step), Theme::Light);
            for (cell, [.., alpha]) in Window::whole(Extent::square(9)).cells().zip(pixels) {
                assert_eq!(
                    (alpha == u8::MAX, alpha > 0),
                    (order.is_filled(cell, step), order.contains(cell)),
                    "{cell} at {step}"
                );
            }
        }
    }
}

#[test]
fn a_heat_map_in_recursion_shows_the_cells_that_returned() {
    let row = dp::text::joined(1..=50, ",");
    let screen = screen(&open(&format!("#/game?nums={row}&view=recursion&memo=1&call=600")));
    let (schedule, filled) = (screen.problem.schedule(), &screen.board.filled);
    let window = Window::whole(schedule.extent());
    let raster = screen.problem.raster(&window, Stride::square(1));
    let pixels = raster.pixels(&raster.steps(schedule), filled, Theme::Light);
    let painted = window.cells().zip(pixels).filter(|(_, [.., alpha])| *alpha == u8::MAX);
    // The left end is taken first, so the calls return from the last row upwards.
    let rows: Vec<usize> = painted.map(|(cell, _)| cell.i).collect();
    assert_eq!((rows.len(), rows[0]), (filled.count(), 26));
}

/// The whole table of a link, in the room that a laptop gives it.
fn scene_of(link: &str) -> Scene {
    let screen = screen(&open(link));
    let style = screen.problem.style();
    let layout = Layout::new(style, Size::new(750.0, 500.0), None);
    screen.problem.scene(&screen.board, layout, Window::whole(style.extent))
}

fn texts(shapes: &[Shape]) -> Vec<&Text> {
    shapes
        .iter()
        .filter_map(|shape| if let Shape::Text(text) = shape { Some(text) } else { None })
        .collect()
}

#[test]
fn a_cell_shows_what_it_stands_for() {
    let source = library::find("min-path").unwrap().source.replace("Picture: path(grid)", "");
    let undrawn = format!("#/dp?src={}", crate::link::packing::pack(&source));
    for (link, cell, caption) in [
        ("#/game?nums=3,-9,1,2", Cell::new(1, 3), "−9 1 2"),
        ("#/game?nums=11,12,13,14,15,16", Cell::new(0, 5), "11 12 … 16"),
        ("#/series", Cell::new(3, 1), "3–1"),
        ("#/dp?problem=palindrome&in.s=level", Cell::new(1, 3), "eve"),
        ("#/dp?problem=min-path", Cell::new(1, 2), "C(1, 2)"),
        (&undrawn, Cell::new(1, 2), "grid: 7"),
        ("#/dp?problem=fibonacci", Cell::new(0, 5), "F(5)"),
    ] {
        let tile = scene_of(link).tiles.into_iter().find(|tile| tile.cell == cell).unwrap();
        assert_eq!(tile.caption.as_deref(), Some(caption), "{link}");
    }
}

#[test]
fn the_answers_cell_is_marked_until_it_is_filled() {
    let programs = library::ALL.map(|entry| format!("#/dp?problem={}&", entry.id));
    for start in programs.into_iter().chain(["#/game?".into(), "#/series?".into()]) {
        // Which of several cells is the best is not known until they are filled.
        // Bellman-Ford asks for its other cells only to look for a negative cycle.
        let is_known =
            screen(&open(&start)).problem.roots().len() == 1 || start.contains("bellman");
        let marks = |step: &str| {
            let scene = scene_of(&format!("{start}step={step}"));
            let is_mark = |shape: &&Shape| match shape {
                Shape::Text(text) => text.content.contains("answer"),
                // A narrow cell has a flag.
                Shape::Area { fill, .. } => *fill == Paint::Role(Role::Ink),
                _ => false,
            };
            scene.over.iter().filter(is_mark).count()
        };
        assert_eq!([marks("0"), marks("end")], [is_known.into(), 0], "{start}");
    }
}

#[test]
fn each_side_of_a_match_has_one_colour() {
    let scene = scene_of("#/series?n=4&score=3-1");
    let mark = |cell| scene.tiles.iter().find(|tile| tile.cell == cell).unwrap().mark;
    let title =
        |side| texts(&scene.fixed).iter().find(|it| it.content.contains(side)).unwrap().role;
    assert_eq!(mark(Cell::new(4, 1)), Mark::Source(title("Games A")));
    assert_eq!(mark(Cell::new(3, 2)), Mark::Source(title("Games B")));
}

#[test]
fn the_traceback_dims_what_is_off_its_path_unless_a_cell_is_selected() {
    let bright = |link| -> Vec<String> {
        let tiles = scene_of(link).tiles.into_iter().filter(|tile| tile.mark != Mark::Dimmed);
        tiles.map(|tile| tile.cell.to_string()).collect()
    };
    assert_eq!(bright("#/game?step=10&move=2"), ["0,2", "0,3", "1,2"]);
    assert_eq!(bright("#/game?step=10&move=2&cell=1,3").len(), 10);
}

#[test]
fn letters_outside_the_subproblem_recede() {
    let lit = |shapes: &[Shape]| -> String {
        texts(shapes).iter().filter(|it| it.role == Role::Ink).map(|it| &*it.content).collect()
    };
    let prefixes = scene_of("#/dp?problem=edit-distance&step=end&cell=3,4");
    assert_eq!([lit(&prefixes.left), lit(&prefixes.top)], ["kit", "sitt"]);
    let source = library::find("palindrome").unwrap().source.replace("Picture: items(s)", "");
    let undrawn = format!("#/dp?src={}&step=end&cell=2,4", crate::link::packing::pack(&source));
    assert_eq!(lit(&scene_of(&undrawn).top), "scu");
}

#[test]
fn values_travel_on_a_step_forwards_and_on_nothing_else() {
    let travels = |from: usize, to: usize| {
        let [before, after] = [from, to].map(|step| screen(&open(&format!("#/game?step={step}"))));
        is_one_step(after.problem.schedule(), &before.board, &after.board)
    };
    assert!(travels(4, 5) && travels(4, 7) && travels(8, 9));
    assert!(!travels(4, 9) && !travels(7, 4) && !travels(7, 7) && !travels(10, 10));
}
