//! How each action changes the session.

use super::{Action, Draw, Field, Seek, Session, Setting};
use crate::dp::{Cell, FillOrder};
use crate::lesson::link::{self, Opened};
use crate::lesson::{Lesson, Tab, View};
use crate::practice::{Answer, HINTS, Kind, Progress};
use crate::random::{SHORT_SEEDS, next_seed};
use crate::series::examples::Match;
use crate::text::typed::TOO_MUCH_TEXT;
use crate::{game, series};

impl Session {
    pub fn reduce(&mut self, action: Action) {
        if !matches!(action, Action::Work | Action::Resume(_) | Action::Play(false)) {
            self.link_faults.clear();
        }
        if !matches!(action, Action::Work | Action::Tick | Action::Set(_) | Action::Type(Field::Chance, _)) {
            self.is_playing = false;
        }
        let exercise = self.exercise();
        self.apply(action);
        if self.exercise() != exercise {
            (self.feedback, self.picked, self.shows_hint) = (None, None, false);
        }
        self.solve();
    }

    /// Tells whether replies and hints still belong to what is on screen. Rows compare by address, at no cost.
    fn exercise(&self) -> impl PartialEq + use<> {
        let Lesson { tab, game, series, .. } = &self.lesson;
        let place = self.lesson.place();
        (*tab, place.view, place.ask.clone(), game.nums.as_ptr(), game.challenge.played.len(), series.setting)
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
            Action::Example(index) => self.open_example(index),
            Action::Draw(draw, entropy) => self.draw(draw, entropy),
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
            Action::Select(cell) | Action::Pick(cell) if !lesson.order().contains(cell) => {}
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
            Action::Inspect(cell) => (lesson.game.challenge.shows_table, lesson.game.place.cell) = (true, Some(cell)),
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
                (lesson.place_mut().progress, self.feedback, self.picked) = (Progress::default(), None, None)
            }
            Action::Set(setting) => self.set(setting),
        }
    }

    /// Reads a link, and checks its practice progress against its exercise.
    pub(super) fn read_link(&self, link: &str) -> Opened {
        let mut opened = link::read(link, &self.lesson);
        if !opened.lesson.place().progress.is_empty() && !super::stored::progress_fits(&opened.lesson) {
            opened.lesson.place_mut().progress = Progress::default();
            opened.faults.push("This link has a bad value for “progress”. It does not fit this exercise.".into());
        }
        opened
    }

    fn follow(&mut self, link: &str, keeps_frame: bool) {
        let Opened { mut lesson, faults } = self.read_link(link);
        if keeps_frame {
            let frame = self.lesson.frame.clone();
            lesson.frame = crate::lesson::Frame { theme: lesson.frame.theme.or(frame.theme), ..frame };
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

    fn open_example(&mut self, index: usize) {
        match (self.lesson.tab, game::examples::EXAMPLES.get(index), series::examples::EXAMPLES.get(index)) {
            (Tab::Game, Some((_, nums)), _) => self.lesson.game.set_row((*nums).into(), false),
            (Tab::Series, _, Some((_, setting))) => self.open_match(*setting),
            _ => return,
        }
        self.fields.show_tab(self.lesson.tab, &self.lesson);
    }

    fn open_match(&mut self, setting: Match) {
        let series = &mut self.lesson.series;
        series.set_match(setting);
        series.place.restart(series::Lattice(setting.n).cell_count());
        series.place.cell = Some(setting.score);
    }

    fn draw(&mut self, draw: Draw, entropy: u64) {
        let (tab, place) = (self.lesson.tab, self.lesson.place_mut());
        let seed = place.seed.map_or(entropy % SHORT_SEEDS, next_seed);
        if place.seed.is_some() || matches!(draw, Draw::Exercise | Draw::Seed) {
            place.seed = Some(seed);
        }
        let game = &mut self.lesson.game;
        match (draw, tab) {
            (Draw::Seed, _) => return self.lesson.series.games.clear(),
            (Draw::Row, _) => game.set_row(game::examples::random_row(seed), false),
            (Draw::GreedyTrap, _) => game.set_row(game::examples::greedy_trap(seed, game.challenge.side), false),
            (Draw::Exercise, Tab::Game) => game.set_row(game::examples::exercise_row(seed), false),
            (Draw::Exercise, Tab::Series) => self.open_match(series::examples::exercise_match(seed)),
        }
        self.feedback = None;
        self.fields.show_tab(tab, &self.lesson);
    }

    /// On the lattice, choosing a node also chooses the score.
    fn select(&mut self, cell: Cell) {
        let lesson = &self.lesson;
        if lesson.tab == Tab::Series && lesson.place().view == View::Table && !lesson.frame.is_locked {
            self.choose_score(cell);
        }
        let place = self.lesson.place_mut();
        (place.cell, place.is_asking) = (Some(cell), false);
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
            _ if self.lesson.place().view == View::Simulate && !self.lesson.frame.is_locked => self.choose_score(cell),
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

    fn set(&mut self, setting: Setting) {
        let Lesson { tab, game, series, frame } = &mut self.lesson;
        let place = if *tab == Tab::Game { &mut game.place } else { &mut series.place };
        match setting {
            Setting::By(by) => place.by = by,
            Setting::Speed(speed) => frame.speed = speed,
            Setting::Theme(theme) => frame.theme = theme,
            Setting::Presenting(is_presenting) => frame.is_presenting = is_presenting,
            Setting::AsksFirst(asks_first) => (frame.asks_first, place.is_asking) = (asks_first, false),
            Setting::Zoom(zoom) => place.zoom = Some(zoom),
            Setting::Aside(aside) => place.aside = aside,
            Setting::Language(language) => place.language = language,
            Setting::Memoised(is_memoised) => {
                // The two trees number their calls differently, so only "at the end" carries over.
                let was_at_end = place.later_calls == u64::MAX;
                place.restart_recursion();
                (place.is_memoised, place.later_calls) = (is_memoised, if was_at_end { u64::MAX } else { 0 });
            }
            Setting::Format(format) => series.format = format,
            Setting::Axes(axes) => series.axes = axes,
            Setting::Runs(runs) => series.runs = Some(runs),
            Setting::Opponent(opponent) => (game.challenge.opponent, game.challenge.played) = (opponent, Vec::new()),
            Setting::Side(side) => (game.challenge.side, game.challenge.played) = (side, Vec::new()),
            Setting::ShowsTable(shows_table) => (game.challenge.shows_table, place.cell) = (shows_table, None),
            Setting::Asks(kind, is_asked) => {
                let stays = |other: &Kind| if *other == kind { is_asked } else { place.ask.contains(other) };
                let ask: Vec<Kind> = Kind::ALL.into_iter().filter(stays).collect();
                if ask.iter().any(|kind| *kind != Kind::Move || *tab == Tab::Game) {
                    (place.ask, place.progress) = (ask, Progress::default());
                }
            }
        }
    }
}

/// Removes `item` if it is there, and adds it if not.
pub(super) fn toggle<T: PartialEq>(items: &mut Vec<T>, item: T) {
    match items.iter().position(|other| *other == item) {
        Some(index) => _ = items.remove(index),
        None => items.push(item),
    }
}
