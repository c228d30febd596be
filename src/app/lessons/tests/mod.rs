mod draft;
mod keeping;
mod markdown;
mod released;
mod secrets;
mod unit;
mod walk;
mod words;

use super::{Move, Source, Walk};
use crate::session::{Action, Session};
use crate::state::Frame;

/// The lesson that the fixtures pin, which uses every part of format 1.
const LESSON: &str = include_str!("../../../../tests/fixtures/lesson-1.md");

/// A walk with its session, driven as the app drives them.
struct Reader {
    walk: Walk,
    session: Session,
}

impl Reader {
    fn open(link: &str) -> Self {
        Self::returning(link, None)
    }

    fn returning(link: &str, bookmark: Option<String>) -> Self {
        let (walk, session) = Walk::open(link, |_| bookmark).unwrap();
        let mut reader = Self { walk, session };
        reader.solve();
        reader
    }

    fn of(text: &str) -> Self {
        Self::open(&Source::own(text).unwrap().link(&Frame::default()))
    }

    fn solve(&mut self) {
        while self.session.solving().is_some() {
            self.act(Action::Work);
        }
    }

    fn act(&mut self, action: Action) {
        self.session.reduce(action);
        self.walk.follow(&mut self.session);
    }

    fn make(&mut self, step: Move) {
        self.walk.make(step, &mut self.session);
        self.solve();
    }

    fn link(&self) -> String {
        self.walk.link(&self.session.state.frame)
    }

    /// The stop from 1, how many cells are filled, and whether an answer is out.
    fn place(&self) -> (usize, usize, bool) {
        (self.walk.index + 1, self.session.state.place().step, self.walk.visit().is_revealed)
    }
}
