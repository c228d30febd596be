//! The drawn problem in files, on worksheets and on handouts.

use dp::scene::{Board, Role, Shape, Size};

use super::reading::{all_between, svg_texts};
use crate::export::worksheet::{self, Prefilled, Sheet};
use crate::export::{FileKind, export, handout, printout};
use crate::lessons::NamedLesson;
use crate::problems::program::library;
use crate::testing::{open, screen};

const ROOM: Size = Size::new(600.0, 240.0);

/// Each problem at its last step, with the words for its drawing when bare and when solved.
/// A tree or a DAG is its own table, and has no other drawing.
fn every_drawn() -> Vec<(String, [String; 2])> {
    let drawn = |entry: library::Entry| {
        let link = format!("#/dp?problem={}&step=end", entry.id);
        let screen = screen(&open(&link));
        let words = |board| Some(screen.problem.drawing(board, ROOM)?.description);
        Some((link, [words(&Board::default())?, words(&screen.board)?]))
    };
    let all: Vec<_> = library::ALL.into_iter().filter_map(drawn).collect();
    assert_eq!(all.len(), library::ALL.len() - 2);
    all
}

#[test]
fn every_picture_has_the_drawing_as_it_is_lit() {
    let mut undrawn = Vec::new();
    for (link, [_, solved]) in every_drawn() {
        let session = open(&link);
        let (screen, place) = (screen(&session), session.state.place());
        for kind in [FileKind::Svg, FileKind::Png, FileKind::Tikz] {
            let exported = export(&screen, place, kind);
            let figure = exported.figure.unwrap();
            assert_eq!(figure.description.ends_with(&solved), exported.caveat.is_none(), "{link}");
            if exported.caveat.is_some() {
                undrawn.push((link.clone(), kind));
            }
            let Size { width, height } = figure.size;
            for shape in &figure.shapes {
                let Shape::Text(text) = shape else { continue };
                assert!((0.0..width).contains(&text.at.x), "{link}: {}", text.content);
                assert!((0.0..height).contains(&text.at.y), "{link}: {}", text.content);
            }
        }
        assert!(printout(&screen, place, None).to_string().contains("With it is a drawing"));
    }
    // Its four matrices fill a slide.
    assert_eq!(undrawn, [("#/dp?problem=cyk&step=end".into(), FileKind::Tikz)]);
}

#[test]
fn a_slide_with_no_room_for_the_drawing_says_so() {
    let session = open("#/dp?problem=lcs&in.a=abcdefghijklm&in.b=mlkjihgfedcba&step=end");
    let exported = export(&screen(&session), session.state.place(), FileKind::Tikz);
    assert!(exported.caveat.unwrap().ends_with("SVG has both."));
    assert!(!exported.figure.unwrap().description.contains("drawing"));
}

#[test]
fn every_worksheet_and_handout_has_the_bare_problem() {
    let solution_colours = [Role::Ahead, Role::First].map(|role| format!("-{}\"", role.name()));
    for (link, [bare, _]) in every_drawn() {
        let sheet = Sheet::of(&open(&link).state).unwrap();
        let page = worksheet::pages(&[sheet], Prefilled::Solved).to_string();
        let drawing = all_between(&page, "<figure class=\"bare", "</figure>")[0];
        assert_eq!(all_between(drawing, "<title>", "<"), [&bare], "{link}");
        assert!(solution_colours.iter().all(|class| !drawing.contains(class)), "{link}");

        let lesson = NamedLesson::own(&format!("# T\n## S\n{link}\n")).unwrap();
        assert!(handout::pages(&lesson).contains(&format!("drawing. {bare}</title>")), "{link}");
    }
}

#[test]
fn the_letters_of_a_drawing_stay_text() {
    let session = open("#/dp?problem=lcs&in.a=%3Cb%3E%25&in.b=%5C_%24&step=end");
    let file = |kind| export(&screen(&session), session.state.place(), kind).text.unwrap();
    let (svg, tikz) = (file(FileKind::Svg), file(FileKind::Tikz));
    assert!(svg.contains("With it is a drawing") && !svg.contains("<b>"));
    assert!(svg_texts(&svg).contains(&"%".into()) && svg.contains(">&lt;</text>"));
    for letter in ["%", "_", "$"] {
        assert!(tikz.contains(&format!("{letter}}};")), "{letter} in {tikz}");
        assert_eq!(tikz.matches(&format!("{{{letter}}};")).count(), 0, "{letter} in {tikz}");
    }
}
