//! How each action changes the session.

use super::{Action, Field, Seek, Session, Setting};
use crate::dp::Cell;
use crate::lesson::link::{self, Opened};
use crate::lesson::{Aside, Frame, Lesson, Tab, View};
use crate::practice::{Answer, HINTS, Kind, Progress};
use crate::problems::series::examples::Match;
use crate::text::typed::TOO_MUCH_TEXT;

impl Session {
    pub fn reduce(&mut self, action: Action) {
        if !matches!(action, Action::Work | Action::Resume(_) | Action::Play(false)) {
            self.link_faults.clear();
        }
        if !matches!(
            action,
            Action::Work | Action::Tick | Action::Set(_) | Action::Type(Field::Chance, _)
        ) {
            self.is_playing = false;
        }
        self.keep_for_undo(&action);
        let exercise = self.exercise();
        self.apply(action);
        if self.exercise() != exercise {
            (self.feedback, self.picked, self.shows_hint) = (None, None, false);
        }
        self.solve();
    }

    /// Keeps the lesson if `action` is about to discard something that would be work to make again.
    fn keep_for_undo(&mut self, action: &Action) {
        const LONG_ROW: usize = 20;
        let (lesson, has_progress) = (&self.lesson, !self.lesson.place().progress.done.is_empty());
        let has_long_row = lesson.tab == Tab::Game && lesson.game.nums.len() > LONG_ROW;
        match action {
            Action::Example(_) | Action::Draw(..) if has_progress || has_long_row => {
                self.undo = Some(lesson.clone())
            }
            Action::Retry | Action::Set(Setting::Asks(..)) if has_progress => {
                self.undo = Some(lesson.clone())
            }
            Action::Type(..)
            | Action::Tab(_)
            | Action::Open(_)
            | Action::Load(_)
            | Action::Answer(_) => self.undo = None,
            _ => {}
        }
    }

    /// Tells whether replies and hints still belong to what is on screen. Rows compare by address, at no cost.
    fn exercise(&self) -> impl PartialEq + use<> {
        let Lesson { tab, game, series, .. } = &self.lesson;
        let place = self.lesson.place();
        (
            *tab,
            place.view,
            place.ask.clone(),
            game.nums.as_ptr(),
            game.challenge.played.len(),
            series.setting,
        )
    }

    fn apply(&mut self, action: Action) {
        let lesson = &mut self.lesson;
        match action {
            Action::Open(link) => self.follow(&link, false),
            Action::Load(link) => self.follow(&link, true),
            Action::Resume(stored) => self.resume(&stored),
            Action::Work => self.work(),
            Action::Tab(tab) => lesson.open_tab(tab),
            Action::View(view) => lesson.place_mut().view = view,
            Action::Type(field, text) => self.fields.enter(field, text, lesson),
            Action::Overflow(field) => self.fields.refuse(field, TOO_MUCH_TEXT.into()),
            Action::Overrule(doubt) => self.fields.overrule(doubt, lesson),
            Action::Undo => self.undo.take().into_iter().for_each(|lesson| self.open(lesson)),
            Action::Example(index) => self.open_example(index),
            Action::Draw(draw, entropy) => self.draw(draw, entropy),
            // A clicker leads the class through a question's hints, and then shows its answer.
            Action::Seek(Seek::Next)
                if lesson.frame.is_presenting && lesson.place().view == View::Practice =>
            {
                let has_hints_left = lesson.place().progress.open.hints < HINTS;
                self.apply(if has_hints_left {
                    Action::Hint
                } else {
                    Action::Answer(Answer::GiveUp)
                });
            }
            Action::Seek(seek) => self.seek(seek),
            Action::Play(is_playing) => {
                if is_playing && !self.can_seek(Seek::Next) {
                    self.seek(Seek::First);
                }
                self.is_playing = is_playing && self.can_seek(Seek::Next);
            }
            Action::Tick if self.is_playing => {
                self.seek(Seek::Next);
                self.is_playing = self.can_seek(Seek::Next);
            }
            Action::Tick => {}
            Action::Select(cell) | Action::Pick(cell) if !lesson.schedule().contains(cell) => {}
            Action::Select(cell) => self.select(cell),
            Action::Pick(cell) => self.pick(cell),
            Action::Detour(number) => {
                let game = &mut lesson.game;
                game.detours.retain(|detour| *detour <= number);
                toggle(&mut game.detours, number);
                game.place.cell = None;
            }
            Action::Toggle(call) => toggle(&mut lesson.place_mut().toggled_calls, call),
            Action::Take(end) => {
                let game = &mut lesson.game;
                game.challenge.played.push(end);
                game.challenge.played.truncate(game.challenge.turns(game.nums.len()));
                game.place.cell = None;
            }
            Action::Inspect(cell) => {
                (lesson.game.challenge.shows_table, lesson.game.place.cell) = (true, Some(cell))
            }
            Action::Win(winner) => {
                let series = &mut lesson.series;
                series.games.push(winner);
                series.games.truncate(series.setting.walk(&series.games).len() - 1);
            }
            Action::Answer(answer) => self.answer(&answer),
            Action::Hint if lesson.place().view == View::Practice => {
                let hints = &mut lesson.place_mut().progress.open.hints;
                *hints = HINTS.min(*hints + 1);
                self.feedback = None;
            }
            Action::Hint => self.shows_hint = true,
            Action::Retry => {
                (lesson.place_mut().progress, self.feedback, self.picked) =
                    (Progress::default(), None, None)
            }
            Action::Set(setting) => self.set(setting),
        }
    }

    /// Reads a link, and checks its practice progress against its exercise.
    pub(super) fn read_link(&self, link: &str) -> Opened {
        let mut opened = link::read(link, &self.lesson);
        if !opened.lesson.place().progress.is_empty()
            && !super::stored::progress_fits(&opened.lesson)
        {
            opened.lesson.place_mut().progress = Progress::default();
            opened.faults.push(
                "This link has a bad value for “progress”. It does not fit this exercise.".into(),
            );
        }
        opened
    }

    fn follow(&mut self, link: &str, keeps_frame: bool) {
        let Opened { mut lesson, faults } = self.read_link(link);
        if keeps_frame {
            let frame = self.lesson.frame.clone();
            lesson.frame = Frame { theme: lesson.frame.theme.or(frame.theme), ..frame };
        }
        if faults.is_empty() {
            self.open(lesson);
        }
        self.link_faults = faults;
    }

    pub(super) fn open(&mut self, mut lesson: Lesson) {
        if lesson.game.nums == self.lesson.game.nums {
            lesson.game.nums = self.lesson.game.nums.clone();
        }
        self.fields.show_tab(lesson.tab, &lesson);
        (self.lesson, self.feedback, self.picked) = (lesson, None, None);
    }

    /// On the lattice, choosing a node also chooses the score.
    fn select(&mut self, cell: Cell) {
        let lesson = &self.lesson;
        if lesson.tab == Tab::Series
            && lesson.place().view == View::Table
            && !lesson.frame.is_locked
        {
            self.choose_score(cell);
        }
        let place = self.lesson.place_mut();
        (place.cell, place.is_asking) = (Some(cell), false);
        self.keep_one_row_in_step();
    }

    /// A single array has no past to look at, so the fill goes to the moment that wrote the selected cell.
    pub(super) fn keep_one_row_in_step(&mut self) {
        let (order, place) = (self.lesson.schedule(), self.lesson.place_mut());
        let is_shown = place.view == View::Table && place.aside == Some(Aside::OneRow);
        if let Some(rank) = place.cell.and_then(|cell| order.rank(cell)).filter(|_| is_shown) {
            place.step = rank + 1;
            if self.lesson.tab == Tab::Game {
                self.lesson.game.moves = 0;
            }
        }
    }

    fn choose_score(&mut self, score: Cell) {
        self.lesson.series.set_match(Match { score, ..self.lesson.series.setting });
        self.fields.show(Field::Score, &self.lesson);
    }

    fn pick(&mut self, cell: Cell) {
        self.select(cell);
        match self.quiz().and_then(|quiz| quiz.question).map(|question| question.kind) {
            Some(Kind::Next) => self.answer(&Answer::Cells(vec![cell])),
            Some(Kind::Reads) => match self.picked.take() {
                None => (self.picked, self.feedback) = (Some(cell), None),
                Some(first) if first != cell => self.answer(&Answer::Cells(vec![first, cell])),
                Some(_) => {}
            },
            _ if self.lesson.place().view == View::Simulate && !self.lesson.frame.is_locked => {
                self.choose_score(cell)
            }
            _ => {}
        }
    }

    fn answer(&mut self, answer: &Answer) {
        let (Some(quiz), Some(subject)) = (self.quiz(), self.problem()) else { return };
        let progress = &mut self.lesson.place_mut().progress;
        let before = progress.clone();
        self.feedback = quiz.answer(&*subject, progress, answer);
        self.answers_given += u64::from(*progress != before);
        self.picked = None;
    }
}

/// Removes `item` if it is there, and adds it if not.
pub(super) fn toggle<T: PartialEq>(items: &mut Vec<T>, item: T) {
    match items.iter().position(|other| *other == item) {
        Some(index) => _ = items.remove(index),
        None => items.push(item),
    }
}
