//! The tab for any program: its text, its inputs, and what the reader can do to them.

pub(super) mod link;
mod place;
mod work;

use std::rc::Rc;

use dp::text::joined;
use dp::{Datum, Schedule, Span};
use runner::Tidied;

use crate::link::Query;
use crate::problems::common::Problem;
use crate::problems::program::input::Input;
use crate::problems::program::library::{self, Entry};
use crate::problems::program::size::{self, TableSize};
use crate::problems::program::{Definition, Instance, worksheet};
use crate::read::Choices;
use crate::state::{Draw, Remarks, Setup, TabState, View, Worksheet};
use crate::tasks::fill::QuizProgress;
use crate::tasks::keeps_most;

/// The problem of a link that names none. Links depend on it, so it never changes.
const DEFAULT_PROBLEM: &str = "edit-distance";

/// Values that would make the text longer than this stay in their fields alone.
const MOST_TEXT_BYTES: usize = 16_000;

#[derive(Clone, Debug, PartialEq)]
pub struct ProgramTab {
    /// What the editor shows: the program as typed, with later changes to its fields written in.
    pub text: Rc<str>,
    /// The last text that could be read, with its inputs. `None` until the tab is first opened.
    pub instance: Option<Instance>,
    /// Why `text` cannot be read.
    pub misreading: Option<runner::Diagnostic>,
    pub is_editing: bool,
    /// Meant to solve.
    pub solves: Option<Entry>,
    /// The table that `place` is a place in. It is behind `instance` while that has no solution.
    pub(crate) size: Option<TableSize>,
    /// A link's `step`, `move` and `cell`, until there is a table to check them against.
    unread_position: Option<Query>,
    /// Whether the fields hold values that `text` does not show.
    has_unwritten_values: bool,
    /// A link's inputs, until its program is mended and they can be read.
    unread_inputs: Vec<(String, String)>,
    pub place: TabState,
}

impl Default for ProgramTab {
    fn default() -> Self {
        Self {
            text: "".into(),
            instance: None,
            misreading: None,
            is_editing: false,
            solves: None,
            size: None,
            unread_position: None,
            has_unwritten_values: false,
            unread_inputs: Vec::new(),
            place: TabState::at(0, None),
        }
    }
}

/// A pasted class is given a call, which is no part of its author's text.
fn is_given_a_call(definition: &Definition) -> bool {
    definition.outline.source != definition.source
}

impl ProgramTab {
    /// The library's problem that is open, unless its text has been edited.
    pub fn entry(&self) -> Option<Entry> {
        library::with_source(self.source())
    }

    /// The program without the values of its fields.
    pub fn source(&self) -> &str {
        self.to_solve().map_or(&self.text, |instance| &instance.definition.source)
    }

    /// What should be on screen. `None` while the text cannot be read.
    pub fn to_solve(&self) -> Option<&Instance> {
        if self.misreading.is_some() { None } else { self.instance.as_ref() }
    }

    /// The size of the table, unless that is the table of an earlier text or input.
    fn current_size(&self) -> Option<&TableSize> {
        self.size.as_ref().filter(|size| Some(&size.instance) == self.to_solve())
    }

    /// Starts on a new problem, with nothing left of the last one's picture.
    pub fn start(&mut self, instance: Instance) {
        self.set_instance(instance);
        self.size = None;
        self.place.restart(0);
    }

    /// Changes the problem. The place follows once there is a new table.
    fn set_instance(&mut self, instance: Instance) {
        let definition = &instance.definition;
        let written = instance.program().text;
        let has_room = !is_given_a_call(definition) && written.len() <= MOST_TEXT_BYTES;
        self.text = if has_room { written.into() } else { definition.source.as_str().into() };
        self.has_unwritten_values = !has_room;
        self.misreading = None;
        self.unread_inputs.clear();
        self.instance = Some(instance);
        self.leave_table();
    }

    /// Takes the editor's text. If it cannot be read, the fields stay as they were.
    pub fn set_text(&mut self, text: &str) {
        if *self.text == *text && !self.is_asleep() {
            return;
        }
        // Another program may have inputs of the same names.
        if !keeps_most(&self.text, text) {
            self.unread_inputs.clear();
        }
        let tidied = Tidied::of(text);
        match Definition::new(tidied.text()) {
            Ok(definition) => {
                let instance = self.with_unwritten_values(definition);
                let has_unwritten_values =
                    instance.inputs().any(|(it, value)| it.example != *value);
                self.set_instance(instance);
                self.has_unwritten_values = has_unwritten_values;
            }
            Err(misreading) => {
                self.misreading = Some(tidied.placed(misreading));
                self.leave_table();
            }
        }
        self.text = text.into();
    }

    fn leave_table(&mut self) {
        self.unread_position = None;
        self.place.drafts.fill = QuizProgress::default();
    }

    /// A value that stood only in its field stays, unless its literal in the text has changed.
    fn with_unwritten_values(&self, definition: Rc<Definition>) -> Instance {
        let mut instance = Instance::example(definition.clone());
        for (position, input) in definition.inputs.iter().enumerate() {
            let unread = self.unread_inputs.iter().rfind(|(key, _)| *key == input.link_key());
            if let Some(value) = unread.and_then(|(_, text)| input.read_link(text)) {
                instance = instance.with(position, value);
            }
        }
        let is_unwritten = |(input, value): &(&Input, &Datum)| {
            self.has_unwritten_values && input.example != **value
        };
        for (input, value) in self.inputs().filter(is_unwritten) {
            let Some(position) = definition.position(&input.name) else { continue };
            let new = &definition.inputs[position];
            if new.example == input.example || (new.takes_any_kind() && input.takes_any_kind()) {
                instance = instance.with(position, value.clone());
            }
        }
        // Once the author has written a call, its arguments count.
        if !is_given_a_call(&definition) && instance.program().text.len() <= MOST_TEXT_BYTES {
            return Instance::example(definition);
        }
        instance
    }

    /// Moves a diagnostic from the definition's source to the text in the editor.
    pub(crate) fn in_text(&self, diagnostic: runner::Diagnostic) -> runner::Diagnostic {
        let tidied = Tidied::of(&self.text);
        let Some(instance) = self.to_solve().filter(|it| it.definition.source != tidied.text())
        else {
            return tidied.placed(diagnostic);
        };
        let written = instance.program();
        let moved = |offset: usize| {
            let is_reached = |at: &usize| {
                self.text.is_char_boundary(*at)
                    && written.original(Span { start: *at, end: *at }).start >= offset
            };
            (0..self.text.len()).find(is_reached).unwrap_or(self.text.len())
        };
        let span = Span { start: moved(diagnostic.span.start), end: moved(diagnostic.span.end) };
        runner::Diagnostic { span, line: span.line(&self.text), ..diagnostic }
    }

    /// Whether the tab has put off making its first input until it is opened.
    pub(crate) fn is_asleep(&self) -> bool {
        self.instance.is_none() && self.misreading.is_none()
    }

    pub(crate) fn wake(&mut self) {
        if let Some(entry) = library::find(DEFAULT_PROBLEM) {
            self.start(Instance::example(entry.definition()));
        }
    }

    /// A tie may be between more than two terms, so each detour goes on to the next.
    pub(super) fn take_detour(&mut self, number: usize) {
        self.place.detours.retain(|detour| *detour <= number);
        if self.place.detours.len() < link::MAX_DETOURS {
            self.place.detours.push(number);
        }
        self.place.cell = None;
    }

    /// Those of the last text that could be read.
    pub(super) fn inputs(&self) -> impl Iterator<Item = (&Input, &Datum)> {
        self.instance.iter().flat_map(Instance::inputs)
    }

    pub(super) fn input(&self, position: usize) -> Option<&Input> {
        self.instance.as_ref()?.definition.inputs.get(position)
    }

    pub(super) fn input_text(&self, position: usize) -> String {
        let given = self.inputs().nth(position);
        given.map(|(input, value)| input.to_field(value)).unwrap_or_default()
    }

    pub(super) fn read_input(
        &mut self,
        position: usize,
        text: &str,
        chosen: &Choices,
    ) -> Result<Remarks, String> {
        let (Some(input), Some(instance)) = (self.input(position), &self.instance) else {
            return Ok(Remarks::default());
        };
        let reading = input.read_field(text, chosen)?;
        let remarks = Remarks::on(&reading);
        if instance.values[position] != reading.value {
            if self.misreading.is_some() {
                return Err("Mend the program before changing its inputs.".into());
            }
            self.set_instance(instance.with(position, reading.value));
        }
        Ok(remarks)
    }
}

impl Setup for ProgramTab {
    fn open_example(&mut self, index: usize) {
        if let (0, Some(instance)) = (index, self.to_solve()) {
            self.start(Instance::example(instance.definition.clone()));
        }
    }

    fn draw(&mut self, draw: Draw, seed: u64) {
        let Some(Instance { definition, .. }) = self.to_solve() else { return };
        match draw {
            Draw::Row => self.start(Instance::random(definition, seed)),
            Draw::Exercise => self.start(Instance::exercise(definition, seed)),
            Draw::Wasteful => self.start(Instance::wasteful(definition)),
            Draw::GreedyTrap | Draw::Seed => {}
        }
    }

    fn schedule(&self) -> Option<Box<dyn Schedule>> {
        None
    }

    fn move_count(&self) -> usize {
        self.size.as_ref().map_or(0, |size| size.moves)
    }

    fn unmet_need(&self, view: View) -> Option<String> {
        match (view, self.current_size()) {
            (View::Practice, Some(size)) => size.unfit_for_practice.clone(),
            (View::Practice, None) => Some("Practice needs a program that has run.".into()),
            (View::Recursion, _) => self.size.as_ref()?.unknown_calls.map(String::from),
            _ => None,
        }
    }

    fn exercise(&self) -> Option<Rc<dyn Problem>> {
        let solution = size::solve_if_quick(self.to_solve()?)?;
        size::unfit_for_practice(&solution).is_none().then(|| Rc::new(solution) as _)
    }

    fn table_name(&self) -> String {
        let values = joined(self.inputs().map(|(input, value)| input.to_link(value)), " ");
        format!("{} {values}", self.entry().map_or(self.source(), |entry| entry.id))
    }

    fn worksheet(&self, seed: Option<u64>) -> Option<Worksheet> {
        let instance = self.to_solve()?;
        let drawn = seed.map(|seed| Instance::exercise(&instance.definition, seed));
        let solution = size::solve_if_quick(drawn.as_ref().unwrap_or(instance))?;
        Some(Worksheet { tasks: worksheet::tasks(&solution), problem: Rc::new(solution) })
    }
}
