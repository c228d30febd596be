//! A tab for any program: its text, its inputs, and what the reader can do to them.

mod examples;
pub(super) mod link;
mod place;
mod text;
mod work;

use std::rc::Rc;

use dp::text::joined;
use dp::{Datum, Schedule};
pub(super) use examples::EXAMPLES;
use place::Entered;
use runner::Language;

use crate::link::Query;
use crate::link::packing::LongText;
use crate::problems::common::Problem;
use crate::problems::program::input::Input;
use crate::problems::program::library::{self, Entry};
use crate::problems::program::{Instance, size, worksheet};
use crate::read::{Choices, MAX_TEXT_BYTES, TOO_MUCH_TEXT};
use crate::state::{By, Draw, Remarks, Setup, TabState, View, Worksheet};

/// The problem of a link that names none. Links depend on it, so it never changes.
const DEFAULT_PROBLEM: &str = "edit-distance";

#[derive(Clone, Debug, PartialEq)]
pub struct ProgramTab {
    /// What the editor shows: the program as typed, with later changes to its fields written in.
    pub text: Rc<str>,
    /// What `text` was last read as.
    language: Language,
    /// The reader's own choice, which stands in for detection until another program is pasted.
    chosen_language: Option<Language>,
    /// The last text that could be read, with its inputs.
    pub instance: Option<Instance>,
    /// Why `text` cannot be read.
    pub misreading: Option<runner::Diagnostic>,
    /// Whether `text` is still to be read.
    pub(crate) is_unread: bool,
    /// It is kept through a text that reads none.
    pub(super) stdin: LongText,
    /// The name of the table that the reader has chosen, of several.
    table: Option<Rc<str>>,
    /// Meant to solve.
    pub solves: Option<Entry>,
    /// The reader's own size of step. Without one, it is the table's usual size.
    pub(crate) chosen_by: Option<By>,
    /// The table that `place` is a place in. It is behind `instance` while that has no solution.
    pub(crate) entered: Option<Entered>,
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
            language: Language::default(),
            chosen_language: None,
            instance: None,
            misreading: None,
            is_unread: false,
            stdin: "".into(),
            table: None,
            solves: None,
            chosen_by: None,
            entered: None,
            unread_position: None,
            has_unwritten_values: false,
            unread_inputs: Vec::new(),
            place: TabState::at(0, None),
        }
    }
}

impl ProgramTab {
    /// More problems is so until it is first opened, and Your code until there is some.
    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The library's problem that is open, unless its text has been edited.
    pub fn entry(&self) -> Option<Entry> {
        library::with_source(self.source())
    }

    /// The program without the values of its fields.
    pub fn source(&self) -> &str {
        self.to_solve().map_or(&self.text, |instance| &instance.definition.source)
    }

    /// What should be on screen. `None` while the text is unread, or cannot be read.
    pub fn to_solve(&self) -> Option<&Instance> {
        let is_read = !self.is_unread && self.misreading.is_none() && !self.is_empty();
        self.instance.as_ref().filter(|_| is_read)
    }

    /// The table, unless it is that of an earlier text or input.
    fn current_table(&self) -> Option<&Entered> {
        self.entered.as_ref().filter(|it| Some(&it.size.instance) == self.to_solve())
    }

    /// Whether the table on screen is one that loops wrote.
    pub fn has_loops(&self) -> bool {
        self.entered.as_ref().is_some_and(Entered::has_loops)
    }

    /// Whether the program at hand reads standard input, or else the last that could be read did.
    pub(super) fn reads_input(&self) -> bool {
        let instance = self.instance.as_ref();
        instance.map_or(!self.stdin.text.is_empty(), |it| it.definition.outline.reads_input)
    }

    /// Starts on a new problem, with nothing left of the last one's picture.
    pub fn start(&mut self, instance: Instance) {
        self.set_instance(instance);
        self.entered = None;
        self.place.restart(0);
    }

    /// Drops all that belongs to the program at hand.
    pub(crate) fn leave_program(&mut self) {
        (self.stdin, self.table, self.chosen_language) = ("".into(), None, None);
        self.place.drafts.clear();
    }

    /// Starts on the example of Your code at `index`, if there is one.
    pub(crate) fn start_example(&mut self, index: usize) {
        let Some(example) = EXAMPLES.get(index) else { return };
        self.start_text(example.text, example.stdin);
        self.solves = library::find(example.solves);
    }

    pub(crate) fn start_text(&mut self, text: &str, stdin: &str) {
        *self = Self { stdin: stdin.into(), ..Self::default() };
        self.set_text(text);
    }

    pub(crate) fn choose_table(&mut self, name: Option<Rc<str>>) {
        if self.table != name {
            self.table = name;
            self.renew_instance();
        }
    }

    /// Takes the values and the standard input of another `instance` of its program.
    pub(crate) fn take_inputs(&mut self, instance: Instance) {
        if self.reads_input() {
            self.stdin = (*instance.stdin).into();
        }
        self.set_instance(instance);
    }

    pub(super) fn read_stdin(&mut self, text: &str) -> Result<(), String> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(TOO_MUCH_TEXT.into());
        }
        if *self.stdin.text != *text {
            self.stdin = text.into();
            self.renew_instance();
        }
        Ok(())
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
        let reading = input.read_field(text, chosen)?.map(|typed| instance.as_meant(input, typed));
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
        self.entered.as_ref().map_or(0, |it| it.size.moves)
    }

    fn unmet_need(&self, view: View) -> Option<String> {
        match (view, self.current_table()) {
            (View::Practice, Some(table)) => table.size.unfit_for_practice.clone(),
            (View::Practice, None) => Some("Practice needs a program that has run.".into()),
            (View::Recursion, _) => self.entered.as_ref()?.size.unknown_calls.map(String::from),
            _ => None,
        }
    }

    fn exercise(&self) -> Option<Rc<dyn Problem>> {
        let solution = size::solve_if_quick(self.to_solve()?)?;
        size::unfit_for_practice(&solution).is_none().then(|| Rc::new(solution) as _)
    }

    fn table_name(&self) -> String {
        let values = joined(self.inputs().map(|(input, value)| input.to_link(value)), " ");
        let stdin = self.to_solve().map_or("", |instance| &instance.stdin);
        format!("{} {values}{stdin}", self.entry().map_or(self.source(), |entry| entry.id))
    }

    fn worksheet(&self, seed: Option<u64>) -> Option<Worksheet> {
        let instance = self.to_solve()?;
        let drawn = seed.map(|seed| Instance::exercise(&instance.definition, seed));
        let drawn = drawn.map(|it| Instance { values: it.values, ..instance.clone() });
        let solution = size::solve_if_quick(drawn.as_ref().unwrap_or(instance))?;
        Some(Worksheet { tasks: worksheet::tasks(&solution), problem: Rc::new(solution) })
    }
}
