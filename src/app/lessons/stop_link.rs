//! A stop's link, and what it says. It is read once, when the first fact is needed.

use std::cell::OnceCell;
use std::fmt;
use std::rc::Rc;

use itertools::Itertools;

use crate::link::{Query, split};
use crate::problems::program::Definition;
use crate::session::Session;
use crate::state::link::{self, Opened};
use crate::state::{State, Tab, View};
use crate::tasks::Task;

/// A whole address, or just its fragment.
#[derive(Clone, Default)]
pub struct StopLink {
    text: Rc<str>,
    read: Rc<OnceCell<(Opened, Query)>>,
    recurrence: Rc<OnceCell<Vec<String>>>,
}

impl StopLink {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// From its `#` on.
    pub fn fragment(&self) -> &str {
        self.text.find('#').map_or(&self.text, |start| &self.text[start..])
    }

    fn read(&self) -> &(Opened, Query) {
        self.read.get_or_init(|| (link::read(&self.text, &State::default()), split(&self.text).1))
    }

    pub(super) fn fault(&self) -> Option<&String> {
        self.read().0.faults.first()
    }

    pub(super) fn state(&self) -> &State {
        &self.read().0.state
    }

    pub(super) fn query(&self) -> &Query {
        &self.read().1
    }

    pub(super) fn open(&self) -> Session {
        // Answers that a teacher left in it are stored work, which is checked as it is opened.
        if self.query().has("progress") {
            return Session::new(&self.text);
        }
        Session::showing(self.state().clone())
    }

    pub(super) fn recurrence(&self) -> &[String] {
        self.recurrence.get_or_init(|| recurrence_of(self.state()))
    }

    /// Whether its screen is one of Practice.
    pub fn is_task(&self) -> bool {
        self.state().place().view == View::Practice
    }

    /// Whether it is a task that has a score.
    pub fn is_marked(&self) -> bool {
        self.is_task() && self.state().place().task != Task::Check
    }

    /// Whether every student gets the same inputs.
    pub fn names_inputs(&self) -> bool {
        self.input_keys().iter().any(|key| self.query().has(key))
    }

    /// The same task, with inputs that each student draws.
    pub fn with_drawn_inputs(&self) -> Self {
        let seed = if self.query().has("seed") { "" } else { "&seed=1" };
        Self::from(self.without_keys(&self.input_keys()) + seed)
    }

    /// The same task, on the inputs that it opens on now.
    pub fn with_named_inputs(&self) -> Self {
        let mut state = self.state().clone();
        // Only beside a seed does a program's link name inputs that are its own example's.
        state.place_mut().seed.get_or_insert(1);
        link::write(&state).into()
    }

    fn input_keys(&self) -> Vec<String> {
        match self.state().tab {
            Tab::Game => vec!["nums".into()],
            Tab::Series => vec!["n".into(), "p".into(), "score".into()],
            Tab::Program | Tab::Code => {
                let inputs =
                    self.state().program_tab().to_solve().into_iter().flat_map(|it| it.inputs());
                inputs.map(|(input, _)| input.link_key()).collect()
            }
        }
    }

    pub(super) fn without_keys(&self, keys: &[impl AsRef<str>]) -> String {
        let Some((route, pairs)) = self.fragment().rsplit_once('?') else {
            return self.fragment().into();
        };
        let stays =
            |pair: &&str| !keys.iter().any(|key| pair.split('=').next() == Some(key.as_ref()));
        format!("{route}?{}", pairs.split('&').filter(stays).join("&"))
    }
}

impl<T: Into<Rc<str>>> From<T> for StopLink {
    fn from(text: T) -> Self {
        Self { text: text.into(), ..Self::default() }
    }
}

impl PartialEq for StopLink {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl fmt::Debug for StopLink {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(out)
    }
}

/// The tokens of the recurrence. A copy with other inputs, words or function name has the same.
pub(super) fn recurrence_of(state: &State) -> Vec<String> {
    match Definition::in_language(state.program_tab().language(), state.source()) {
        Ok(definition) if definition.has_function() => {
            let body = definition.outline.body_lines.join("\n");
            let tokens = definition.language().code_lexemes(&body).into_iter().map(|it| it.text);
            tokens.filter(|text| *text != definition.outline.name).map(String::from).collect()
        }
        _ => vec![state.source().into()],
    }
}
