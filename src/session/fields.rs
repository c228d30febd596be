//! The text in the input fields. It is kept apart from the lesson, so that refused text is never lost.

use std::rc::Rc;

use crate::lesson::{Lesson, SeriesLesson, Tab};
use crate::problems::game;
use crate::problems::game::read::{Doubt, Notice};
use crate::problems::series::examples::Match;
use crate::problems::series::read;
use crate::text::joined;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Numbers,
    Wins,
    Chance,
    Score,
    Stake,
}

impl Field {
    pub fn label(self) -> &'static str {
        ["Numbers", "Wins needed", "Chance A wins a game", "Score", "Stake"][self as usize]
    }

    fn of(tab: Tab) -> &'static [Self] {
        match tab {
            Tab::Game => &[Self::Numbers],
            Tab::Series => &[Self::Wins, Self::Chance, Self::Score, Self::Stake],
        }
    }

    fn text_for(self, lesson: &Lesson) -> String {
        let setting = lesson.series.setting;
        match self {
            Self::Numbers => joined(lesson.game.nums.iter(), ", "),
            Self::Wins => setting.n.to_string(),
            Self::Chance => setting.p.to_string(),
            Self::Score => format!("{}-{}", setting.score.i, setting.score.j),
            Self::Stake => lesson.series.stake.to_string(),
        }
    }
}

#[derive(Default)]
pub struct Fields {
    /// By [`Field`].
    texts: [Rc<str>; 5],
    faults: [Option<String>; 5],
    overruled: Vec<Doubt>,
    /// How the numbers were read, where there were two ways.
    pub notices: Vec<Notice>,
    /// What was passed over in the numbers' text.
    pub skipped: Vec<String>,
}

impl Fields {
    pub fn showing(lesson: &Lesson) -> Self {
        let mut fields = Self::default();
        Tab::ALL.into_iter().for_each(|tab| fields.show_tab(tab, lesson));
        fields
    }

    pub fn text(&self, field: Field) -> &Rc<str> {
        &self.texts[field as usize]
    }

    pub fn is_refused(&self, field: Field) -> bool {
        self.faults[field as usize].is_some()
    }

    pub fn faults(&self, tab: Tab) -> impl Iterator<Item = &String> {
        Field::of(tab).iter().filter_map(|field| self.faults[*field as usize].as_ref())
    }

    /// Whether what is refused looks like text that is still being typed, such as "2, -" or the "1" of "12".
    pub fn seems_unfinished(&self, tab: Tab) -> bool {
        Field::of(tab).iter().filter(|field| self.is_refused(**field)).all(|field| {
            let text = self.text(*field).trim();
            let is_open_list = text.starts_with(['[', '(', '{']) && !text.contains([']', ')', '}']);
            let is_short_match = *field == Field::Score && &**self.text(Field::Wins) == "1";
            text.is_empty()
                || text.ends_with(['-', '+', '/', '.', ':'])
                || is_open_list
                || is_short_match
        })
    }

    pub(super) fn show_tab(&mut self, tab: Tab, lesson: &Lesson) {
        Field::of(tab).iter().for_each(|field| self.show(*field, lesson));
    }

    /// Replaces a field's text with what the lesson holds.
    pub(super) fn show(&mut self, field: Field, lesson: &Lesson) {
        self.replace(field, field.text_for(lesson));
    }

    fn replace(&mut self, field: Field, text: String) {
        self.texts[field as usize] = text.into();
        self.faults[field as usize] = None;
        if field == Field::Numbers {
            self.overruled.clear();
            self.notices.clear();
            self.skipped.clear();
        }
    }

    pub(super) fn refuse(&mut self, field: Field, reason: String) {
        self.faults[field as usize] = Some(reason);
    }

    pub(super) fn enter(&mut self, field: Field, text: String, lesson: &mut Lesson) {
        self.replace(field, text);
        self.apply(field, lesson);
    }

    pub(super) fn overrule(&mut self, doubt: Doubt, lesson: &mut Lesson) {
        super::reduce::toggle(&mut self.overruled, doubt);
        self.apply(Field::Numbers, lesson);
    }

    /// Reads a field into the lesson. A refusal leaves the lesson as it was.
    fn apply(&mut self, field: Field, lesson: &mut Lesson) {
        let text = self.text(field).clone();
        let (setting, series) = (lesson.series.setting, &mut lesson.series);
        let outcome = match field {
            Field::Numbers => game::read::numbers(&text, &self.overruled).map(|reading| {
                (self.notices, self.skipped) = (reading.notices, reading.skipped);
                if *lesson.game.nums != *reading.nums {
                    lesson.game.set_row(reading.nums.into(), lesson.game.is_full());
                }
            }),
            Field::Wins => read::wins(&text).map(|n| self.set_wins(n, series)),
            Field::Chance => read::chance(&text).map(|p| series.set_match(Match { p, ..setting })),
            Field::Score => read::score(&text, setting.n)
                .map(|score| series.set_match(Match { score, ..setting })),
            Field::Stake => read::stake(&text).map(|stake| series.stake = stake),
        };
        self.faults[field as usize] = outcome.err();
    }

    /// The score's text is read afresh, so that typing "10" by way of "1" does not lose a score of 3-1.
    fn set_wins(&mut self, n: usize, series: &mut SeriesLesson) {
        let score = read::score(self.text(Field::Score), n);
        self.faults[Field::Score as usize] =
            score.as_ref().err().map(|reason| format!("{reason} Showing 0-0 for now."));
        series.set_match(Match { n, score: score.unwrap_or_default(), ..series.setting });
    }
}
