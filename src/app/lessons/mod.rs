//! A lesson: a list of stops, each a screen with the teacher's words.

mod bookmarks;
mod draft;
pub mod markdown;
pub mod set;
mod source;
mod stop_link;
#[cfg(test)]
mod tests;
pub mod unit;
mod visit;
mod walk;

pub use draft::{Edit, LessonDraft};
pub use source::{NamedLesson, framed, is_link};
pub use stop_link::StopLink;
pub use walk::{LessonMove, Walk};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lesson {
    pub title: String,
    /// In Markdown, as is all the teacher's longer text.
    pub introduction: String,
    /// What one hint takes off a question's mark, in percent.
    pub hint_cost: Option<u32>,
    /// How often a student may try each task.
    pub attempts: Option<u32>,
    pub stops: Vec<Stop>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stop {
    pub heading: String,
    pub words: String,
    /// The screen that it opens on.
    pub link: StopLink,
    pub steps: Option<Steps>,
    /// A task's share of the grade.
    pub weight: Option<u32>,
    pub checkpoint: Option<Checkpoint>,
}

/// How far a stop plays on from its link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steps {
    Count(u32),
    All,
}

/// A question that is on screen from the start of a stop. Its answer comes with the last step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Checkpoint {
    /// One line.
    pub question: String,
    /// Empty for an open question.
    pub choices: Vec<Choice>,
    pub answer: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    /// One line.
    pub text: String,
    pub is_right: bool,
    /// One line, for whoever picks this choice.
    pub reply: String,
}

impl Lesson {
    pub const MAX_STOPS: usize = 200;
    const UNTITLED: &str = "Untitled lesson";

    pub fn title(&self) -> &str {
        if self.title.is_empty() { Self::UNTITLED } else { &self.title }
    }

    /// The heading of the stop at `index`, or its number if it has none.
    pub fn heading(&self, index: usize) -> String {
        match self.stops.get(index) {
            Some(stop) if !stop.heading.trim().is_empty() => stop.heading.clone(),
            _ => format!("Stop {}", index + 1),
        }
    }

    /// Where the stop is that an earlier edition had at `index`, with this `fragment`.
    fn stop_now(&self, index: usize, fragment: &str) -> Option<usize> {
        let alike = (0..self.stops.len()).filter(|at| self.stops[*at].link.fragment() == fragment);
        alike.min_by_key(|at| at.abs_diff(index))
    }
}

impl Checkpoint {
    /// One of those that are left is always right.
    pub fn remove_choice(&mut self, index: usize) {
        if index < self.choices.len() {
            self.choices.remove(index);
        }
        let has_right = self.choices.iter().any(|choice| choice.is_right);
        if !has_right && let Some(first) = self.choices.first_mut() {
            first.is_right = true;
        }
    }
}
