use crate::export::markup::Element;
use crate::export::worksheet::{self, Given, Sheet};
use crate::export::{FileKind, csv, export, latex, package};
use crate::lesson::Tab;
use crate::testing::{open, screen};
use crate::text::joined;

fn text(link: &str, kind: FileKind) -> String {
    export(&screen(&open(link)), &Default::default(), kind).text.unwrap()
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
        "\"A, B\",2,1,0\r\n2,1/2,1/4,0\r\n1,3/4,1/2,0\r\n0,1,1,\r\n"
    );
    assert!(
        text("#/game?nums=1,5,2&step=6", FileKind::Tabular)
            .contains("0 & 1 & \\underline{4} & \\fbox{\\textbf{$-$2}} \\\\")
    );
}

#[test]
fn a_large_table_is_cut_to_the_cells_around_the_current_one() {
    let screen =
        screen(&open(&format!("#/game?nums={}&step=end&cell=100,300", joined(1..=500, ","))));
    let map = export(&screen, &Default::default(), FileKind::Png).figure.unwrap();
    assert!(
        (1_000..3_000).contains(&map.shapes.len()),
        "the whole heat map, in {} shapes",
        map.shapes.len()
    );
    for kind in FileKind::ALL {
        assert!(
            export(&screen, &Default::default(), kind)
                .caveat
                .unwrap()
                .contains("around dp[100][300]")
        );
    }
    assert_eq!(
        export(&screen, &Default::default(), FileKind::Csv).text.unwrap().lines().count(),
        103
    );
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
    let saved = package::saved_lesson(include_str!("../../index.html"), "\"><script>").unwrap();
    assert!(saved.contains("content=\"&quot;&gt;&lt;script&gt;\""));
    assert_eq!(package::saved_lesson("<h1>404</h1>", "#/game"), None);
}

#[test]
fn two_hundred_variants_differ_and_each_is_its_seeds_exercise() {
    for tab in Tab::ALL {
        let keys = worksheet::keys(&Sheet::variants(tab, 1, 200));
        let mut rows: Vec<Vec<&str>> =
            keys.lines().skip(1).map(|line| line.splitn(3, ',').collect()).collect();
        let practice = open(&format!(
            "#/{}?view=practice&seed={}",
            ["game", "series"][tab as usize],
            rows[199][1]
        ));
        assert!(rows[199][2].contains(&screen(&practice).problem.title()));
        rows.sort_by_key(|row| row[2]);
        rows.dedup_by_key(|row| row[2]);
        assert!(rows.len() >= [200, 190][tab as usize], "{}", rows.len());
    }
}

#[test]
fn a_worksheet_gives_only_as_much_as_was_asked() {
    let sheets = [Sheet::for_lesson(&open("#/game?nums=4,7,2,9,5").lesson)];
    let filled = |given| {
        let html = worksheet::pages(&sheets, given).to_string();
        let (page, key) = html.split_once("Key: ").unwrap();
        assert!(key.contains("Player 1 loses 11 to 16") && !page.contains("11 to 16"));
        page.matches("class=\"box\">").count() - page.matches("class=\"box\"></td>").count()
    };
    assert_eq!([Given::Blank, Given::Partly, Given::Solved].map(filled), [0, 9, 15]);
}
