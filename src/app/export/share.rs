//! The choices made in the Share dialog, and the links that follow from them.

use dp::text::counted;

use super::FileKind;
use super::worksheet::{MAX_VARIANTS, Prefilled};
use crate::lessons::NamedLesson;
use crate::lessons::set::Homework;
use crate::link::{Stored, Word};
use crate::read::{count, quoted};
use crate::state::{Frame, State, View, link};
use crate::tasks::Task;

/// The characters that a course must have left for a score, its hints and its mistakes.
const ROOM_FOR_A_MARK: usize = 80;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Section {
    #[default]
    Link,
    Embed,
    Export,
    Worksheet,
    Homework,
    Handout,
}

impl Section {
    pub const ALL: [Self; 5] =
        [Self::Link, Self::Embed, Self::Export, Self::Worksheet, Self::Homework];

    /// Those that a whole lesson has.
    pub const OF_LESSON: [Self; 4] = [Self::Link, Self::Embed, Self::Handout, Self::Homework];

    pub fn title(self) -> &'static str {
        match self {
            Self::Link => "Link",
            Self::Embed => "Embed",
            Self::Export => "Export",
            Self::Worksheet => "Worksheet",
            Self::Homework => "Homework",
            Self::Handout => "Handout",
        }
    }
}

#[derive(Clone, Default)]
pub struct Sharing {
    pub section: Section,
    /// Whether to share just the screen, although a lesson is open.
    pub is_screen_only: bool,
    /// Whether a lesson's link opens in Present.
    pub opens_presenting: bool,
    /// Where the teacher says the app is on the web, for when this copy is not.
    pub published: String,
    pub is_code_large: bool,
    /// Whether the link to a practice screen holds the work on it. A lecturer's is the solution.
    pub includes_answers: bool,
    pub shows_file_text: bool,
    pub embed: Frame,
    pub file: FileKind,
    pub given: Prefilled,
    pub has_variants: bool,
    /// How many variants, as typed.
    pub variants: String,
    /// The seed of the set of variants, as typed. It is never drawn by chance, so that keys made
    /// on another day match the sheets.
    pub seed_text: String,
}

impl Sharing {
    /// `published` and `seed_text` are what the device remembers.
    pub fn new(state: &State, published: Option<String>, seed_text: Option<String>) -> Self {
        let views = vec![state.place().view];
        Self {
            published: published.unwrap_or_default(),
            embed: Frame { is_embedded: true, is_presenting: false, views, ..state.frame.clone() },
            variants: "30".into(),
            seed_text: seed_text.unwrap_or_else(|| state.place().seed_or_default().to_string()),
            ..Self::default()
        }
    }

    /// The published address without its fragment, if it is one.
    pub fn published_base(&self) -> Option<String> {
        let typed = self.published.trim().split('#').next()?;
        let rest = typed.strip_prefix("https://").or(typed.strip_prefix("http://"))?;
        (!rest.is_empty()).then(|| typed.replace(' ', "%20"))
    }

    /// The seed of the set of variants, or why the typed one is refused.
    pub fn seed(&self) -> Result<u64, String> {
        let typed = quoted(&self.seed_text);
        let refusal = format!("The seed {typed} is not a whole number of up to 19 digits.");
        self.seed_text.trim().parse().or(Err(refusal))
    }

    /// The same for how many there are to be.
    pub fn variant_count(&self) -> Result<usize, String> {
        let typed = &self.variants;
        match count(typed) {
            Some(count) if (1..=MAX_VARIANTS as u64).contains(&count) => Ok(count as usize),
            _ => Err(format!("{} is not a whole number from 1 to {MAX_VARIANTS}.", quoted(typed))),
        }
    }

    /// The view that is `open` is what the embed opens on, so it always stays.
    pub fn offer_view(&mut self, view: View, is_offered: bool, open: View) {
        let stays = |other: &View| {
            *other == open
                || if *other == view { is_offered } else { self.embed.views.contains(other) }
        };
        self.embed.views = View::CHOICES.iter().copied().filter(stays).collect();
    }

    pub fn screen_link(&self, state: &State) -> String {
        let mut shared = state.for_others();
        shared.frame.is_presenting = false;
        if self.includes_answers && shows_answers(state) {
            shared.place_mut().drafts = state.place().drafts.clone();
        }
        link::write(&shared)
    }

    pub fn embedded_screen_link(&self, state: &State) -> String {
        link::write(&State { frame: self.embed.clone(), ..state.for_others() })
    }

    /// Without a stop in the link, each reader resumes where they left off.
    pub fn lesson_link(&self, source: &NamedLesson) -> String {
        source.link(&Frame { is_presenting: self.opens_presenting, ..Frame::default() })
    }

    pub fn embedded_lesson_link(&self, source: &NamedLesson) -> String {
        source.link(&Frame { is_embedded: true, theme: self.embed.theme, ..Frame::default() })
    }
}

/// Answers are part of "this screen" only where they are on it.
pub fn shows_answers(state: &State) -> bool {
    state.place().view == View::Practice && state.place().drafts.is_begun()
}

/// Homework that reports to a course.
#[derive(Debug)]
pub struct HomeworkLink {
    pub link: String,
    /// What students do, or how they are graded.
    pub rules: String,
}

impl HomeworkLink {
    /// The open task, locked and at its first question, or why it cannot be homework.
    pub fn of_screen(state: &State) -> Result<Self, String> {
        if let Some(need) = state.unmet_need(View::Practice) {
            // What a program needs may have nothing to do with size.
            let advice =
                if state.tab.has_program() { "" } else { " Pick a smaller example first." };
            return Err(need + advice);
        }
        let duty = match state.place().task {
            Task::Fill => "fill in this table from the first question",
            Task::Write => "write this recurrence",
            Task::Order => "choose the order in which this table fills",
            Task::Check => {
                return Err("Check my table has no score. Pick another task first.".into());
            }
        };
        let views = vec![View::Practice];
        let frame = Frame { is_embedded: true, is_locked: true, views, ..Frame::default() };
        let mut state = State { frame, ..state.clone() };
        state.place_mut().view = View::Practice;
        state.place_mut().zoom = None;
        let link = link::write(&state.for_others());
        if link.len() + ROOM_FOR_A_MARK > Stored::MOST_LINK_BYTES {
            return Err(
                "Homework needs a shorter program or input, so that a course can store it.".into(),
            );
        }
        Ok(Self { link, rules: format!("Students {duty}, with the inputs locked.") })
    }

    /// A lesson's tasks as one set, or why they are none.
    pub fn of_lesson(source: &NamedLesson) -> Result<Self, String> {
        let set = Homework::new(&source.lesson)
            .ok_or("This lesson has no task to mark. Add a Practice screen to it first.")?;
        if let Some(fault) = set.fault() {
            return Err(fault);
        }
        let tasks = counted(set.tasks.len(), "task");
        let attempts = match set.attempts {
            Some(1) => "one attempt at each".into(),
            Some(attempts) => format!("the best of {attempts} attempts at each"),
            None => "the best of any number of attempts at each".into(),
        };
        let hints = match set.hint_cost {
            0 => "Hints are free.".into(),
            cost => format!("A hint costs {cost}% of its question."),
        };
        Ok(Self {
            link: source.homework_link(&Frame { is_embedded: true, ..Frame::default() }),
            rules: format!("One grade for {tasks}, from {attempts}. {hints}"),
        })
    }
}
