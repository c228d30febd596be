//! The text in the editor, and how it is kept in step with the fields.

use std::rc::Rc;

use dp::{Datum, Span};
use runner::{Diagnostic, Language, Tidied};

use super::ProgramTab;
use super::work::is_revision;
use crate::problems::program::input::Input;
use crate::problems::program::{Definition, Instance};
use crate::tasks::fill::QuizProgress;

/// Values that would make the text longer than this stay in their fields alone.
const MOST_TEXT_BYTES: usize = 16_000;

/// Whether a program with values `written` in is still its author's. A pasted class is given a call,
/// and a value that may not fit its type is written after a `$`.
fn can_stand_in_text(definition: &Definition, written: &str) -> bool {
    let marks = |text: &str| text.matches('$').count();
    definition.outline.source == definition.source
        && written.len() <= MOST_TEXT_BYTES
        && (definition.language() == Language::Python
            || marks(written) <= marks(&definition.source))
}

impl ProgramTab {
    /// Changes the problem. The place follows once there is a new table.
    pub(crate) fn set_instance(&mut self, instance: Instance) {
        let definition = &instance.definition;
        let written = instance.program().text;
        let has_room = can_stand_in_text(definition, &written);
        self.text = if has_room { written.into() } else { definition.source.as_str().into() };
        self.has_unwritten_values = !has_room;
        self.language = definition.language();
        (self.is_unread, self.misreading) = (false, None);
        self.unread_inputs.clear();
        self.instance = Some(instance);
        self.renew_instance();
    }

    /// Takes the editor's text. If it cannot be read, the fields stay as they were.
    pub fn set_text(&mut self, text: &str) {
        self.store_text(text);
        self.read_text();
    }

    /// The quick half of [`Self::set_text`]. A link holds the text, but there is nothing to solve.
    pub(crate) fn store_text(&mut self, text: &str) {
        if *self.text == *text {
            return;
        }
        // Another program may have inputs and tables of the same names.
        if !is_revision(&self.text, text) {
            self.unread_inputs.clear();
            self.table = None;
            self.chosen_language = self.chosen_language.filter(|_| self.is_empty());
            self.entered = None;
            self.place.restart(0);
        }
        (self.text, self.is_unread, self.misreading) = (text.into(), true, None);
        self.renew_instance();
    }

    /// The slow half, unless it is done.
    pub(crate) fn read_text(&mut self) {
        if !std::mem::take(&mut self.is_unread) {
            return;
        }
        let text = self.text.clone();
        let detected = Language::detect(&text);
        let language = self.chosen_language.unwrap_or(detected);
        let tidied = Tidied::of(&text, language);
        self.language = language;
        match (!self.is_empty()).then(|| Definition::in_language(language, tidied.text())) {
            Some(Ok(definition)) => {
                let instance = self.with_unwritten_values(definition);
                let has_unwritten_values =
                    instance.inputs().any(|(it, value)| it.example != *value);
                self.set_instance(instance);
                self.has_unwritten_values = has_unwritten_values;
            }
            unread => self.misreading = unread.and_then(Result::err).map(|it| tidied.placed(it)),
        }
        // Python is also what a text is taken for in doubt.
        if let Some(fault) = self.misreading.as_mut().filter(|_| detected != language)
            && (detected != Language::Python || detected.outline(&text).is_ok())
        {
            let (seems, chosen) = (detected.title(), language.title());
            fault.hints.push(format!("This looks like {seems}, but Language is set to {chosen}."));
        }
        self.text = text.clone();
    }

    pub(crate) fn choose_language(&mut self, language: Language) {
        self.chosen_language = Some(language);
        if language != self.language {
            (self.is_unread, self.misreading) = (true, None);
            self.renew_instance();
            self.read_text();
        }
    }

    /// Gives the instance what outlasts any text, and drops what belonged to the last table.
    pub(super) fn renew_instance(&mut self) {
        if let Some(instance) = &mut self.instance {
            let reads_input = instance.definition.outline.reads_input;
            instance.stdin = if reads_input { self.stdin.text.clone() } else { "".into() };
            instance.table = self.table.clone();
        }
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
        if can_stand_in_text(&definition, &instance.program().text) {
            return Instance::example(definition);
        }
        instance
    }

    /// Moves spans from the definition's source to the text in the editor.
    pub(crate) fn to_text(&self) -> Box<dyn Fn(Span) -> Span + '_> {
        let Some(instance) = self.to_solve().filter(|it| it.definition.source != *self.text) else {
            return Box::new(|span| span);
        };
        let written = instance.program();
        if written.text != *self.text {
            let tidied = Tidied::of(&self.text, self.language);
            return Box::new(move |span| {
                let span = tidied.original(span);
                // A span that ends its line takes in the `\r` of a Windows line end.
                Span { end: span.end - usize::from(span.text(&self.text).ends_with('\r')), ..span }
            });
        }
        let moved = move |offset: usize| {
            let is_reached = |at: &usize| {
                self.text.is_char_boundary(*at)
                    && written.original(Span { start: *at, end: *at }).start >= offset
            };
            (0..self.text.len()).find(is_reached).unwrap_or(self.text.len())
        };
        Box::new(move |span| Span { start: moved(span.start), end: moved(span.end) })
    }

    pub(crate) fn in_text(&self, diagnostic: Diagnostic) -> Diagnostic {
        let span = self.to_text()(diagnostic.span);
        Diagnostic { span, line: span.line(&self.text), ..diagnostic }
    }
}
