use super::{LESSON, Reader};
use crate::lessons::{LessonMove, NamedLesson, Walk, is_link, unit};
use crate::page::PageEvent;
use crate::session::{Action, Content, Seek};
use crate::state::{Field, Frame, View};
use crate::tasks::fill::Response;
use crate::testing::link_of;
use crate::testing::visitor::Window;

/// At the task of [`LESSON`], with one question done.
fn after_one_answer() -> Reader {
    let mut reader = Reader::of(LESSON);
    reader.make(LessonMove::Go(2));
    reader.act(Action::Answer(Response::GiveUp));
    reader
}

#[test]
fn next_plays_reveals_and_carries_on_and_previous_retraces_it() {
    let way = [
        (1, 4, false),
        (1, 7, false),
        (1, 9, false),
        (2, 9, false),
        (2, 10, true),
        (3, 3, false),
        (4, 4, false),
        (4, 5, false),
        (4, 7, false),
        (4, 8, false),
        (5, 15, false),
        (5, 15, true),
    ];
    let mut reader = Reader::of(LESSON);
    for place in way {
        assert_eq!(reader.place(), place);
        assert_eq!(reader.walk().has_next(&reader.session), place != way[11]);
        // A reload at any moment changes nothing.
        reader = Reader::open(&reader.link());
        reader.make(LessonMove::Next);
    }
    // The way back is the same for one who has jumped to the end.
    let mut jumper = Reader::of(LESSON);
    jumper.make(LessonMove::Go(4));
    jumper.make(LessonMove::Finish);
    for mut reader in [reader, jumper] {
        for place in way.into_iter().rev() {
            assert_eq!(reader.place(), place);
            assert_eq!(reader.walk().has_previous(&reader.session), place != way[0]);
            reader.make(LessonMove::Previous);
        }
    }
}

#[test]
fn a_screen_knows_when_next_will_not_step_it() {
    let mut reader = Reader::of("# T\n##\n#/game?step=9\nSteps: 1\n##\n#/series");
    for (step, is_taken) in
        [(LessonMove::Rewind, false), (LessonMove::Next, true), (LessonMove::Explore, false)]
    {
        reader.make(step);
        assert_eq!(reader.session.is_next_taken, is_taken, "{step:?}");
    }
}

#[test]
fn only_the_right_choice_reveals() {
    let mut reader = Reader::of(LESSON);
    reader.make(LessonMove::Go(1));
    reader.make(LessonMove::Choose(0));
    reader.make(LessonMove::Choose(9));
    assert_eq!((reader.place(), reader.walk().visit().choice), ((2, 9, false), Some(0)));
    reader.make(LessonMove::Choose(1));
    assert_eq!(reader.place(), (2, 10, true));
}

#[test]
fn answers_outlast_other_stops_a_reload_and_wandering() {
    let mut reader = after_one_answer();
    reader.make(LessonMove::Next);
    reader = Reader::open(&reader.link());
    reader.make(LessonMove::Previous);
    assert_eq!(reader.answered(), 1);

    reader.act(Action::View(View::Table));
    reader.act(Action::Type(Field::Numbers, "8 8 8 8".into()));
    reader.act(Action::Settle);
    reader = Reader::open(&reader.link());
    assert!(reader.walk().is_away() && link_of(&reader.session).contains("8,8,8,8"));
    reader.make(LessonMove::Return);
    assert_eq!((reader.walk().is_away(), reader.answered()), (false, 1));
}

#[test]
fn exploring_keeps_the_place() {
    let mut reader = Reader::of(LESSON);
    reader.make(LessonMove::Next);
    reader.make(LessonMove::Explore);
    assert!(!reader.walk().is_away());
    reader.act(Action::Seek(Seek::Last));
    reader.make(LessonMove::Return);
    assert_eq!(reader.place(), (1, 7, false));
}

#[test]
fn a_device_resumes_unless_the_link_names_a_stop() {
    let mut reader = after_one_answer();
    reader.make(LessonMove::Go(0));
    reader.make(LessonMove::Next);
    reader.page.leave();
    let source = &reader.walk().source;
    let returning = |link: &str| {
        let window = Window::default();
        window.device.items.replace(reader.window.device.items.borrow().clone());
        window.open(link)
    };
    let frame = Frame::default();
    assert_eq!(returning(&source.link(&frame)).place(), (1, 7, false));

    let mut sent = returning(&source.link_to(0, &frame));
    assert_eq!(sent.place(), (1, 4, false));
    sent.make(LessonMove::Go(2));
    assert_eq!(sent.answered(), 1);

    let changed = NamedLesson::own(&LESSON.replace("1,5,2", "2,6,3")).unwrap();
    let changed = returning(&changed.link_to(2, &frame));
    assert!(link_of(&changed.session).contains("2,6,3") && changed.answered() == 0);
}

#[test]
fn presses_wait_for_a_table_that_is_being_solved() {
    let (a, b) = ("ab".repeat(150), "ba".repeat(150));
    let slow = format!("#/dp?problem=edit-distance&in.a={a}&in.b={b}&step=0");
    let mut reader = Reader::of(&format!("# T\n##\n#/series\n##\n{slow}\nSteps: 5"));
    for _ in 0..3 {
        reader.send(PageEvent::Move(LessonMove::Next));
    }
    assert!(reader.session.solving().is_some());
    reader.solve();
    assert_eq!(reader.walk().played(&reader.session), Some((2, 5)));
}

#[test]
fn a_program_plays_from_the_step_that_its_link_names() {
    let mut reader = Reader::of("# T\n##\n#/dp?problem=edit-distance&by=cell&step=20\nSteps: 2");
    reader.make(LessonMove::Finish);
    assert_eq!((reader.walk().is_away(), reader.place()), (false, (1, 22, false)));
    reader = Reader::open(&reader.link());
    reader.make(LessonMove::Rewind);
    assert_eq!(reader.place(), (1, 20, false));
}

#[test]
fn the_lessons_frame_goes_with_every_stop_and_a_stops_own_does_not() {
    let source =
        NamedLesson::own("# T\n##\n#/game?lock=1&theme=light\n##\n#/game?embed=1").unwrap();
    let mut reader = Reader::open(&(source.link(&Frame::default()) + "&present=1"));
    let presenting = Frame { is_presenting: true, ..Frame::default() };
    assert_eq!(reader.session.state.frame, Frame { is_locked: true, ..presenting.clone() });
    reader.make(LessonMove::Next);
    assert_eq!(reader.session.state.frame, presenting);
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    assert!(is_link("https://a.edu/?x#/lesson?id=tour") && !is_link("#/game?x=#/lessons"));
    let empty = format!("#/lesson?src={}", crate::link::packing::pack("# T"));
    for (link, cause) in [
        ("#/lesson", "names no lesson"),
        ("#/lesson?id=tuor", "“tuor”. The lessons are tour"),
        ("#/lesson?src=1abc", "cut short"),
        (&empty, "no stops"),
    ] {
        let fault = Walk::open(link, None).err().unwrap();
        assert!(fault.contains(cause), "{fault}");
    }
    for key in ["stop", "seen", "theme"] {
        let (walk, session) = Walk::open(&format!("#/lesson?id=tour&{key}=0"), None).unwrap();
        assert_eq!(walk.index, 0);
        assert!(session.link_faults[0].contains(key));
    }
}

#[test]
fn every_shipped_lesson_is_walked_to_its_end() {
    for (id, _) in unit::LESSONS {
        let mut reader = Reader::open(&format!("#/lesson?id={id}&present=1"));
        for presses in 0.. {
            let (walk, session) = (reader.walk(), &reader.session);
            let at = format!("{id}: {}", walk.stop().heading);
            assert_eq!(session.link_faults, [""; 0], "{at}");
            assert!(!walk.is_away() && presses < 400, "{at}");
            let screen = session.screen().unwrap_or_else(|| panic!("{at} has no screen"));
            assert!(!matches!(screen.content, Content::Unfit(_)), "{at}");
            if walk.stop().steps.is_some() && !walk.is_task() {
                let can_play = walk.played(session).is_some() || session.can_seek(Seek::Next);
                assert!(can_play, "{at} has no steps to play");
            }
            assert!(!reader.link().contains(['%', ' ', '(', '[', '"']), "{at}");
            if !walk.has_next(session) {
                break;
            }
            reader.make(LessonMove::Next);
        }
        assert_eq!(reader.walk().index + 1, reader.walk().lesson().stops.len(), "{id}");
    }
}
