mod drawings;
mod files;
mod handouts;
mod reading;
mod sharing;
mod sheets;
mod words;

use dp::scene::Stride;
use dp::text::joined;
use dp::{Cell, Window};

use crate::export::markup::Element;
use crate::export::worksheet::{self, Prefilled, Sheet, Variants};
use crate::export::{FileKind, csv, export, latex, package};
use crate::testing::{open, screen};

fn text(link: &str, kind: FileKind) -> String {
    export(&screen(&open(link)), &Default::default(), kind).text.unwrap()
}

pub fn variants(link: &str, count: usize) -> Variants {
    let mut variants = Variants::new(&open(link).state, 1, count);
    while !variants.is_done() {
        variants.work();
    }
    variants
}

#[test]
fn tables_hold_the_step_on_screen() {
    assert!(text("#/series?p=0.6", FileKind::Tabular).contains("11097/15625"));
    assert_eq!(
        text("#/game?nums=1,5,2&step=5", FileKind::Csv),
        "\"i, j\",0,1,2\r\nnums,1,5,2\r\n0,1,4,\r\n1,,5,3\r\n2,,,2\r\n"
    );
    assert_eq!(
        text("#/series?n=2&axes=needed", FileKind::Csv),
        "\"A, B\",2,1,0\r\n2,0.5,0.25,0\r\n1,0.75,0.5,0\r\n0,1,1,\r\n\
         exactly,2,1,0\r\n2,'1/2,'1/4,0\r\n1,'3/4,'1/2,0\r\n0,1,1,\r\n"
    );
    assert!(
        text("#/game?nums=1,5,2&step=6", FileKind::Tabular)
            .contains("0 & 1 & \\underline{4} & \\fbox{\\textbf{$-$2}} \\\\")
    );
}

#[test]
fn a_large_table_is_cut_to_the_cells_around_the_current_one() {
    let session = open(&format!("#/game?nums={}&step=end&cell=100,300", joined(1..=500, ",")));
    let (screen, place) = (screen(&session), session.state.place());
    let map = export(&screen, place, FileKind::Png).figure.unwrap();
    assert!(
        (1_000..3_000).contains(&map.shapes.len()),
        "the whole heat map, in {} shapes",
        map.shapes.len()
    );
    for kind in FileKind::ALL {
        assert!(export(&screen, place, kind).caveat.unwrap().contains("around dp[100][300]"));
    }
    assert_eq!(export(&screen, place, FileKind::Csv).text.unwrap().lines().count(), 103);
}

#[test]
fn text_stays_text() {
    assert_eq!(
        Element::new("p").with("title", "\"><b>").text("<i>&").to_string(),
        "<p title=\"&quot;&gt;&lt;b&gt;\">&lt;i&gt;&amp;</p>"
    );
    assert_eq!(latex::escaped("\\input{x} 5% $_"), "\\textbackslash{}input\\{x\\} 5\\% \\$\\_");
    assert_eq!(
        csv::record(["=1+1", "-2", "-2+3", "a\"b"].map(String::from)),
        "'=1+1,-2,'-2+3,\"a\"\"b\"\r\n"
    );
    let saved =
        package::saved_lesson(include_str!("../../../../index.html"), "\"><script>").unwrap();
    assert!(saved.contains("content=\"&quot;&gt;&lt;script&gt;\""));
    assert_eq!(package::saved_lesson("<h1>404</h1>", "#/game"), None);
}

#[test]
fn two_hundred_variants_differ_and_each_is_its_seeds_exercise() {
    for (tab, different) in [("game", 200), ("series", 190)] {
        let keys = worksheet::keys(variants(&format!("#/{tab}"), 200).sheets());
        let mut rows: Vec<Vec<&str>> =
            keys.lines().skip(1).map(|line| line.splitn(3, ',').collect()).collect();
        let practice = open(&format!("#/{tab}?view=practice&seed={}", rows[199][1]));
        assert!(rows[199][2].contains(&screen(&practice).problem.title()));
        rows.sort_by_key(|row| row[2]);
        rows.dedup_by_key(|row| row[2]);
        assert!(rows.len() >= different, "{}", rows.len());
    }
}

#[test]
fn a_worksheet_gives_only_as_much_as_was_asked() {
    let sheets = [Sheet::of(&open("#/game?nums=4,7,2,9,5").state).unwrap()];
    let filled = |given| {
        let html = worksheet::pages(&sheets, given).to_string();
        let (page, key) = html.split_once("Key: ").unwrap();
        assert!(key.contains("Player 1 loses 11 to 16") && !page.contains("11 to 16"));
        page.matches("class=\"box\">").count() - page.matches("class=\"box\"></td>").count()
    };
    assert_eq!([Prefilled::Blank, Prefilled::Partly, Prefilled::Solved].map(filled), [0, 9, 15]);
}

#[test]
fn no_field_turns_into_a_date_or_loses_digits() {
    let written = |text: &str| csv::record([text.to_owned()]).trim_end().to_owned();
    for text in ["2/5", "3-1", "1:30", "Mar 1", "SEPT2", "007", "12345678901234567"] {
        assert_eq!(written(text), format!("'{text}"));
    }
    for text in ["0", "-2", "-0.5", "7.8e-31", "a 1", "may", ""] {
        assert_eq!(written(text), text);
    }
    let keys = worksheet::keys(&[Sheet::of(&open("#/series?n=1&p=2/5").state).unwrap()]);
    assert!(keys.ends_with(",1,0,0.4,1,0,'2/5\r\n"), "{keys}");
}

#[test]
fn latex_blanks_no_character() {
    assert_eq!(latex::escaped("é λ ∞ 中--*"), "\\'{e} $\\lambda$ $\\infty$ {[}U+4E2D{]}-{}-{*}");
    for c in ('!'..'\u{3000}').filter(|c| !c.is_whitespace()) {
        let latex = latex::escaped(&c.to_string());
        assert!(latex.is_ascii() && !latex.trim().is_empty(), "{c}");
    }
}

#[test]
fn exports_of_one_row_hold_the_row() {
    let link = "#/game?nums=1,5,2&step=5&more=row";
    assert_eq!(
        text(link, FileKind::Csv),
        "\"i, j\",0,1,2,row[i]\r\nnums,1,5,2,\r\n0,1,4,,4\r\n1,,5,3,3\r\n2,,,2,2\r\n"
    );
    assert!(text(link, FileKind::Svg).contains(">row[i]<"));
    assert!(text(link, FileKind::Tikz).contains("row{[}i{]}"));
}

#[test]
fn a_heat_map_says_once_whose_cells_it_draws() {
    for (n, notes) in [(60, 0), (100, 1), (900, 1)] {
        let link = format!("#/game?nums={}&step=end", joined(1..=n, ","));
        let svg = text(&link, FileKind::Svg);
        assert_eq!(svg.matches("Player 1 to move are drawn</text>").count(), notes, "{n}");
    }
}

#[test]
fn the_cell_behind_a_dot_has_its_colour_and_player_1_to_move() {
    let nums = joined((0..301).map(|k| k * 37 % 23), ",");
    let problem = screen(&open(&format!("#/game?nums={nums}"))).problem;
    let (window, stride) = (Window::whole(problem.schedule().extent()), Stride::square(3));
    let raster = problem.raster(&window, stride);
    for (i, j) in [(0, 299), (11, 200), (50, 151), (102, 111)] {
        let cell = problem.raster(&window, stride).cell_behind(Cell::new(i, j));
        assert_eq!((cell.j - cell.i) % 2, 0);
        assert_eq!(problem.content(cell).heat, raster.dots[i / 4 * raster.width + j / 4]);
    }
}
