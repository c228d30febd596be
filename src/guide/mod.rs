//! A guided lesson: a list of stops, each a screen with the teacher's words.
//!
//! Users call it a lesson. In the code that word is taken by what one link holds, so it is a guide.
//! A guide sits above the session, and knows a stop's screen only as a link.

pub mod markdown;
#[cfg(test)]
mod tests;
pub mod unit;
pub mod words;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guide {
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

impl Guide {
    pub const MAX_STOPS: usize = 200;

    pub fn title(&self) -> &str {
        if self.title.is_empty() { "Untitled lesson" } else { &self.title }
    }
}

impl Stop {
    /// The link from its `#` on.
    pub fn fragment(&self) -> &str {
        self.link.find('#').map_or(&self.link, |start| &self.link[start..])
    }
}
