use crate::dp::{Cell, Extent, Schedule, Window};
use crate::problems::game::Triangle;
use crate::problems::series::Lattice;
use crate::scene::{
    Filled, Heat, Layout, Mark, Raster, Rgb, Role, Size, Stride, TableStyle, Text, Theme, Zoom,
};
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

const THEME_CSS: &str = include_str!("../../static/css/theme.css");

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
    for role in Role::ALL.into_iter().filter(|role| !matches!(role, Role::Current | Role::Path)) {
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
            let pixels = raster.pixels(&raster.ranks(order), &Filled::Step(step), Theme::Light);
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
    let row = crate::text::joined(1..=50, ",");
    let screen = screen(&open(&format!("#/game?nums={row}&view=recursion&memo=1&call=600")));
    let (schedule, filled) = (screen.problem.schedule(), &screen.board.filled);
    let window = Window::whole(schedule.extent());
    let raster = screen.problem.raster(&window, Stride::square(1));
    let pixels = raster.pixels(&raster.ranks(schedule), filled, Theme::Light);
    let painted = window.cells().zip(pixels).filter(|(_, [.., alpha])| *alpha == u8::MAX);
    // The left end is taken first, so the calls return from the last row upwards.
    let rows: Vec<usize> = painted.map(|(cell, _)| cell.i).collect();
    assert_eq!((rows.len(), rows[0]), (filled.count(), 26));
}
