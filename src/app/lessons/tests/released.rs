//! Files and links that users hold must open the same in every later release.

use super::{LESSON, Reader};
use crate::lessons::{Steps, markdown};
use crate::testing::link_of;

#[test]
fn format_1_reads_and_is_written_back_exactly() {
    let lesson = markdown::read(LESSON).unwrap();
    assert_eq!(markdown::write(&lesson), LESSON);
    assert_eq!((lesson.hint_cost, lesson.attempts), (Some(10), Some(3)));
    let [fill, last, task, ..] = &lesson.stops[..] else { panic!("{lesson:?}") };
    assert_eq!((fill.link.fragment(), fill.steps), ("#/game?nums=3,9,1,2", Some(Steps::Count(2))));
    assert!(fill.words.ends_with("\n## Not a stop\n\n```\n## Nor this\n```"));
    let checkpoint = last.checkpoint.as_ref().unwrap();
    assert_eq!(checkpoint.choices[0].reply, "Only if the first takes the 3.");
    assert_eq!(checkpoint.answer, "By **7**.");
    assert_eq!((task.link.is_task(), task.weight), (true, Some(2)));
}

/// Each line is a link, ` => `, and what it opens on. Add lines; never change one.
#[test]
fn links() {
    for line in include_str!("../../../../tests/fixtures/lesson-links.txt").lines() {
        let (link, expected) = line.split_once(" => ").unwrap();
        let reader = Reader::open(link);
        let (walk, session) = (reader.walk(), &reader.session);
        assert_eq!(session.link_faults, [""; 0]);
        let (stop, visit) = (walk.index + 1, walk.visit());
        let played = walk.played(session).map_or(0, |(done, _)| done);
        let described = format!(
            "stop {stop} played {played} revealed {} away {} {}",
            visit.is_revealed,
            walk.is_away(),
            link_of(session)
        );
        assert_eq!(described, expected, "for {link}");
    }
}
