//! A reader's place and answers outlast corrections, other lessons and the largest of links.

use super::{LESSON, Reader};
use crate::browser::Store;
use crate::lessons::{Edit, LessonMove, NamedLesson, Walk, markdown};
use crate::link::packing;
use crate::page::PageEvent;
use crate::session::Action;
use crate::state::Frame;
use crate::tasks::fill::Response;
use crate::testing::visitor::Window;

const KEY: &str = "lesson:title:Week";

/// What a browser keeps under one title.
#[derive(Default)]
struct Device(String);

impl Device {
    fn open(&self, text: &str) -> Reader {
        let window = Window::default();
        if !self.0.is_empty() {
            window.device.set(KEY, &self.0);
        }
        window.open(&NamedLesson::own(text).unwrap().link(&Frame::default()))
    }

    /// Answers one question at a stop, counted from 0, and leaves.
    fn work(&mut self, text: &str, stop: usize) {
        let mut reader = self.open(text);
        reader.make(LessonMove::Go(stop));
        reader.act(Action::Answer(Response::GiveUp));
        reader.page.leave();
        self.0 = reader.window.device.get(KEY).unwrap();
    }

    /// The stop that opens, from 0, and the answers there.
    fn place(&self, text: &str) -> (usize, usize) {
        let reader = self.open(text);
        let (walk, session) = (reader.walk(), &reader.session);
        (walk.index, session.state.place().drafts.fill.done.len())
    }
}

const ONE: &str = "# Week\n## Look\n#/game\n## Try\nGood luck.\n#/game?nums=1,5,2&view=practice\n";
const OTHER: &str =
    "# Week\n## Look\n#/series\n## Try\n#/series?n=2\n## Go\n#/series?view=practice\n";

#[test]
fn lessons_with_one_title_each_keep_their_own_place() {
    let same_screens = "# Week\n## A row\n#/game\n## Yours\n#/game?nums=1,5,2&view=practice\n";
    let mut device = Device::default();
    device.work(ONE, 1);
    assert_eq!((device.place(OTHER), device.place(same_screens)), ((0, 0), (0, 0)));
    for edition in 0..30 {
        device.work(&OTHER.replace("## Go", &format!("## Go {edition}")), 2);
    }
    assert_eq!((device.place(ONE), device.place(OTHER).0), ((1, 1), 2));
    assert!(device.0.lines().count() <= 10);
}

#[test]
fn a_place_outlasts_corrections_and_the_release_that_kept_it_by_title() {
    let mut device = Device::default();
    device.work(ONE, 1);
    let released = Device(device.0.split(' ').next().unwrap().into());
    for mut device in [device, released] {
        assert_eq!(device.place(OTHER), (0, 0));
        device.work(OTHER, 2);
        assert_eq!(device.place(ONE), (1, 1));
        assert_eq!(device.place(&ONE.replace("luck", "fun")), (1, 1));
        assert_eq!(device.place(&format!("{ONE}## More\n#/series")), (1, 1));
        let mut moved = device.open(&ONE.replace("## Look", "## New\n#/series\n## Look"));
        moved.make(LessonMove::Go(2));
        assert_eq!(moved.session.state.place().drafts.fill.done.len(), 1);
    }
}

#[test]
fn a_lesson_that_is_revised_while_open_keeps_its_stop_and_shares_the_new_text() {
    let mut reader = Reader::of(LESSON);
    reader.make(LessonMove::Next);
    reader.send(PageEvent::Edit(Edit::Type(LESSON.into())));
    let longer = LESSON.replacen("\n## ", "\n## First\n#/series\n## ", 1);
    reader.send(PageEvent::Edit(Edit::Type(longer)));
    for reader in [&reader, &Reader::open(&reader.link())] {
        assert_eq!((reader.place(), reader.walk().lesson().stops.len()), ((2, 7, false), 6));
        assert_eq!(reader.walk().played(&reader.session), Some((1, 2)));
    }
    reader.send(PageEvent::Edit(Edit::Type("# T\n##\n#/series".into())));
    assert_eq!(reader.place(), (1, 24, false));
}

#[test]
fn the_largest_lesson_opens_with_its_work_and_a_larger_one_names_the_limit() {
    // A key that means nothing makes a long link, which each visit repeats.
    let stop = |length| format!("##\n#/game?nums=1,5,2&view=practice&x={}\n", "a".repeat(length));
    let mut text = format!("# T\n{}", stop(1_000));
    text += &stop(markdown::MAX_BYTES - text.len() - stop(0).len());
    let mut reader = Reader::of(&text);
    for index in [0, 1] {
        reader.make(LessonMove::Go(index));
        reader.act(Action::Answer(Response::GiveUp));
    }
    let session = Reader::open(&reader.link()).page.activity.session;
    assert_eq!((session.link_faults.len(), session.state.place().drafts.fill.done.len()), (0, 1));

    text.push('\n');
    let by_hand = Walk::open(&format!("#/lesson?src={}", packing::pack(&text)), None);
    for fault in [NamedLesson::own(&text).err().unwrap(), by_hand.err().unwrap()] {
        assert!(fault.contains("limit of 256 KB") && !fault.contains("damaged"), "{fault}");
    }
}
