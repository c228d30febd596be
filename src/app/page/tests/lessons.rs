//! Opening, leaving and making lessons.

use std::rc::Rc;

use super::{EXERCISE, answer, rest};
use crate::lessons::set::Decision;
use crate::lessons::{Edit, LessonMove, NamedLesson};
use crate::page::{Destination, Overlay, PageEvent};
use crate::session::{Action, Seek, Setting};
use crate::state::{Frame, Tab};
use crate::testing::link_of;
use crate::testing::visitor::{Memory, Visitor, Window};

const TEXT: &str = "# T\n## Look\n#/series\n## Try\n#/game?nums=1,5,2&view=practice&ask=value\n";

fn lesson() -> NamedLesson {
    NamedLesson::own(TEXT).unwrap()
}

#[test]
fn back_from_a_lesson_finds_every_tab_as_it_was_and_forward_the_stop() {
    let mut reader = Visitor::open(EXERCISE);
    reader.act(answer(4));
    reader.act(Action::Tab(Tab::Series));
    rest(&mut reader);
    reader.send(PageEvent::Show(Some(Overlay::Shelf)));
    reader.send(PageEvent::Go(Destination::Lesson(lesson())));
    assert_eq!(reader.page.overlay, None);
    reader.make(LessonMove::Next);
    reader.travel(-1);
    assert!(reader.walk.is_none() && reader.session.state.tab == Tab::Series);
    reader.act(Action::Tab(Tab::Game));
    assert_eq!(reader.answered(), 1);
    reader.travel(1);
    assert_eq!((reader.walk().index, reader.answered()), (1, 0));
}

#[test]
fn leaving_a_lesson_keeps_its_screen_and_the_device_keeps_its_place() {
    let mut reader = Visitor::of(TEXT);
    reader.make(LessonMove::Next);
    reader.act(answer(4));
    let screen = link_of(&reader.session);
    reader.send(PageEvent::Go(Destination::OutOfLesson));
    assert_eq!(reader.link(), screen);
    let next_day = Window::on(&reader.window.device).open(&lesson().link(&Frame::default()));
    assert_eq!((next_day.walk().index, next_day.answered()), (1, 1));
}

#[test]
fn leaving_a_lesson_takes_no_other_tab_along_and_back_returns_to_it() {
    let mut reader = Visitor::of(TEXT);
    reader.make(LessonMove::Next);
    reader.act(answer(4));
    reader.act(Action::EditRecurrence);
    reader.send(PageEvent::Go(Destination::OutOfLesson));
    assert_eq!((reader.window.link(), reader.session.state.tab), (reader.link(), Tab::Code));
    assert!(!reader.session.state.has_progress());
    reader.travel(-1);
    reader.make(LessonMove::Return);
    assert_eq!((reader.walk().index, reader.answered()), (1, 1));
}

#[test]
fn neither_a_frame_nor_homework_reads_or_writes_the_devices_place() {
    let mut owner = Visitor::of(TEXT);
    owner.make(LessonMove::Next);
    owner.act(answer(4));
    owner.page.leave();
    let (device, frame) = (&owner.window.device, Frame::default());
    let kept = device.items.borrow().clone();
    for (is_frame, link) in [(true, lesson().link(&frame)), (false, lesson().homework_link(&frame))]
    {
        let mut other = Window { is_frame, ..Window::on(device) }.open(&link);
        other.make(LessonMove::Next);
        assert_eq!((other.walk().index, other.answered()), (1, 0));
        other.act(answer(99));
        other.page.leave();
        assert_eq!(*device.items.borrow(), kept);
    }
}

#[test]
fn keys_move_the_lesson_unless_the_reader_is_exploring_a_screen_that_can_step() {
    let mut reader = Visitor::of("# T\n##\n#/game?step=4&by=cell\n##\n#/series");
    let next = || PageEvent::Key { seek: Seek::Next, is_from_clicker: true };
    reader.make(LessonMove::Explore);
    reader.send(next());
    assert_eq!((reader.walk().index, reader.session.state.place().step), (0, 5));
    reader.make(LessonMove::Return);
    reader.send(next());
    assert_eq!(reader.walk().index, 1);
}

#[test]
fn homework_has_no_present_and_asks_before_starting_again() {
    let mut student = Visitor::open(&lesson().homework_link(&Frame::default()));
    student.make(LessonMove::Next);
    for action in [answer(4), Action::Set(Setting::Presenting(true)), Action::Retry] {
        student.act(action);
    }
    assert!(!student.session.state.frame.is_presenting && student.answered() == 1);
    assert_eq!(student.homework().unwrap().pending, Some(Decision::Retry));
}

#[test]
fn two_tabs_share_one_draft_and_a_trial_follows_it_until_another_lesson_is_opened() {
    let device = Rc::<Memory>::default();
    let [mut editing, mut trying] = [(); 2].map(|()| Window::on(&device).open("#/game"));
    let mut edit = |edit, trying: &mut Visitor| {
        editing.send(PageEvent::Edit(edit));
        trying.send(PageEvent::Stored);
    };
    edit(Edit::Type(TEXT.into()), &mut trying);
    trying.send(PageEvent::Go(Destination::Draft(1)));
    edit(Edit::Type(TEXT.replace("Try", "Yours")), &mut trying);
    assert_eq!(trying.walk().stop().heading, "Yours");
    edit(Edit::Load("# Other\n## Only\n#/series".into()), &mut trying);
    assert_eq!(trying.walk().stop().heading, "Yours");
    trying.go("#/series");
    assert!(trying.walk.is_none() && trying.session.state.tab == Tab::Series);
}

#[test]
fn trying_a_draft_twice_takes_one_back_to_leave() {
    let mut teacher = Visitor::open("#/game");
    teacher.send(PageEvent::Edit(Edit::Type(TEXT.into())));
    for _ in 0..2 {
        teacher.send(PageEvent::Go(Destination::Draft(0)));
    }
    teacher.travel(-1);
    assert!(teacher.walk.is_none());
}

#[test]
fn a_full_device_keeps_the_old_draft_and_the_teacher_is_told() {
    let mut teacher = Visitor::open("#/game");
    teacher.send(PageEvent::Edit(Edit::Type(TEXT.into())));
    assert!(teacher.page.is_draft_kept());
    teacher.window.device.room.set(Some(TEXT.len()));
    teacher.send(PageEvent::Edit(Edit::Load("# Short".into())));
    assert!(!teacher.page.is_draft_kept());
    assert_eq!(teacher.reload().page.draft.text, TEXT);
}
