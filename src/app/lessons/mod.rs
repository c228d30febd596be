//! A guided lesson: a list of stops, each a screen with the teacher's words.
//!
//! Users call it a lesson. In the code that word is taken by what one link holds, so it is a lesson.
//! A lesson sits above the session, and knows a stop's screen only as a link.

mod bookmarks;
mod draft;
pub mod markdown;
pub mod set;
mod source;
#[cfg(test)]
mod tests;
pub mod unit;
mod visit;
mod walk;
pub mod words;

pub use draft::{Draft, Edit};
pub use source::{Source, framed, is_link};
pub use visit::Visit;
pub use walk::{Guard, Move, Walk};

use crate::state::{State, View, link};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lesson {
    pub title: String,
    /// In the Markdown of [`words`], as is all the teacher's longer text.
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
    /// The screen that it opens on: a whole address, or just its fragment.
    pub link: String,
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
        let alike = (0..self.stops.len()).filter(|at| self.stops[*at].fragment() == fragment);
        alike.min_by_key(|at| at.abs_diff(index))
    }
}

impl Stop {
    /// The link from its `#` on.
    pub fn fragment(&self) -> &str {
        self.link.find('#').map_or(&self.link, |start| &self.link[start..])
    }

    /// Whether its screen is one of Practice.
    pub fn is_task(&self) -> bool {
        link::read(&self.link, &State::default()).state.place().view == View::Practice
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
