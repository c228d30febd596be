//! Every stop of every shipped lesson says what its screen shows.

use dp::Cell;

use super::Reader;
use crate::export::words;
use crate::lessons::{Checkpoint, LessonMove, NamedLesson, Steps, Stop};
use crate::session::{Content, Session};
use crate::state::{Frame, Tab, View};
use crate::testing::screen;

/// Each stop as it opens, with a name for it.
fn stops() -> impl Iterator<Item = (String, Reader)> {
    NamedLesson::unit().into_iter().flat_map(|source| {
        (0..source.lesson.stops.len()).map(move |index| {
            let link = source.link_to(index, &Frame::default());
            (link.clone(), Reader::open(&link))
        })
    })
}

/// Without their signs, since "5 behind" is −5.
fn numbers(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !",/".contains(letter));
    let words = words.map(|word| word.replace(',', ""));
    words.filter(|word| word.starts_with(|letter: char| letter.is_ascii_digit())).collect()
}

fn right_choices(checkpoint: &Checkpoint) -> impl Iterator<Item = &str> {
    checkpoint.choices.iter().filter(|choice| choice.is_right).map(|choice| choice.text.as_str())
}

fn is_filled(session: &Session, cell: Cell) -> bool {
    let screen = screen(session);
    screen.board.filled.contains(screen.problem.schedule(), cell)
}

/// The cell of the stop's last step and its value, if the answer comes with it or quotes it.
fn cell_asked_about(link: &str) -> Option<(Cell, String)> {
    let mut reader = Reader::open(link);
    let Stop { steps, checkpoint, .. } = reader.walk().stop().clone();
    let (steps, checkpoint) = (steps?, checkpoint?);
    reader.make(LessonMove::Finish);
    let derivation = screen(&reader.session).derivation?;
    let value = numbers(&derivation.value?.text()).pop()?;
    let is_quoted = numbers(&checkpoint.answer).contains(&value);
    assert!(is_quoted || steps != Steps::Count(1), "{link}: the answer lacks {value}");
    is_quoted.then_some((derivation.cell, value))
}

#[test]
fn a_question_points_at_its_cell_whose_value_is_the_answer_and_is_hidden() {
    let mut checked = 0;
    for (at, mut reader) in stops() {
        let Some((cell, value)) = cell_asked_about(&at) else { continue };
        let stop = reader.walk().stop().clone();
        let checkpoint = stop.checkpoint.unwrap();
        let asked = format!("{} {} {}", stop.heading, stop.words, checkpoint.question);
        assert!(!numbers(&asked).contains(&value), "{at}: the words give {value}");
        // The match's choices are shares of a stake.
        let is_valued = reader.session.state.tab != Tab::Series;
        for choice in &checkpoint.choices {
            if is_valued && choice.text.starts_with(|letter: char| letter.is_ascii_digit()) {
                assert_eq!(numbers(&choice.text)[0] == value, choice.is_right, "{at}");
            }
        }

        let assert_it_points = |reader: &Reader| {
            let screen = screen(&reader.session);
            assert_eq!(screen.board.focus_cell(), Some(cell), "{at}");
            assert_eq!(screen.derivation.unwrap().value, None, "{at}");
        };
        assert_it_points(&reader);
        let mut presses = 0;
        while reader.walk().is_asking() {
            assert!(!is_filled(&reader.session, cell), "{at}");
            reader.make(LessonMove::Next);
            presses += 1;
        }
        let mut rewound = Reader::open(&reader.link());
        rewound.make(LessonMove::Rewind);
        assert_it_points(&rewound);
        for _ in 0..presses {
            reader.make(LessonMove::Previous);
        }
        assert_it_points(&reader);
        assert_it_points(&Reader::open(&reader.link()));
        checked += 1;
    }
    assert!(checked >= 10, "only {checked} questions are about a cell");
}

#[test]
fn nothing_beside_the_table_answers_an_open_question() {
    for (at, mut reader) in stops() {
        let Some(checkpoint) = reader.walk().checkpoint().cloned() else { continue };
        while reader.walk().is_asking() {
            let (screen, withheld) = (screen(&reader.session), reader.session.withheld());
            assert!(withheld.order && withheld.answer, "{at}: the card gives its facts");
            let mut shown = format!("{} {}", reader.walk().stop().words, screen.status);
            if let Some(growth) = screen.problem.cost_notes().growth
                && matches!(screen.content, Content::Recursion { .. } | Content::Unfit(_))
            {
                shown += &growth.chart().description;
            }
            for right in right_choices(&checkpoint).filter(|it| it.contains(char::is_alphabetic)) {
                assert!(!shown.to_lowercase().contains(&right.to_lowercase()), "{at}: {right}");
            }
            reader.make(LessonMove::Next);
        }
        assert!(!reader.session.withheld().answer, "{at}");
    }
}

/// A stop's words name a control in bold, with its capital.
#[test]
fn the_fields_and_buttons_that_a_stop_names_are_there() {
    for (at, reader) in stops() {
        let (walk, session) = (reader.walk(), &reader.session);
        let stop = walk.stop();
        let answer = stop.checkpoint.as_ref().map_or("", |it| &it.answer);
        let text = format!("{} {answer}", stop.words).replace('\n', " ");
        let mut controls = vec!["Next".to_string(), "Explore".into()];
        if walk.is_open_ended() {
            controls
                .extend(session.state.fields().into_iter().map(|field| session.state.label(field)));
        }
        if session.state.place().view == View::Recursion {
            controls.push("Memoise".into());
        }
        for run in words::runs(&text) {
            if run.style.is_bold && run.text.starts_with(char::is_uppercase) {
                assert!(controls.contains(&run.text), "{at} has no {}", run.text);
            }
        }
        assert!(walk.is_open_ended() || walk.is_task() || !text.contains("Type "), "{at}");
    }
}

#[test]
fn no_stop_shows_the_table_that_a_task_asks_for() {
    for source in NamedLesson::unit() {
        for index in 0..source.lesson.stops.len() {
            let link = format!("{}&homework=1", source.link_to(index, &Frame::default()));
            assert_eq!(Reader::open(&link).session.secrets.values, None, "{link}");
        }
    }
}
