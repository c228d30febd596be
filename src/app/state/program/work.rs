//! The work that a program's tab holds: an edited program, or long inputs.

use std::collections::HashSet;

use dp::text::{kept_at_ends, shortened};
use itertools::Itertools;
use runner::{Lexeme, TokenClass};

use super::{EXAMPLES, ProgramTab};
use crate::problems::program::Instance;
use crate::tasks::keeps_most;

const LONGEST_NAME: usize = 32;

impl ProgramTab {
    /// The first line of its docstring, or else the name of its first function.
    pub(crate) fn title(&self) -> Option<&str> {
        let own = self.to_solve().and_then(|it| it.definition.outline.doc.paragraphs.first());
        own.map(String::as_str).or_else(|| {
            let tokens = self.language.code_lexemes(&self.text);
            let names = function_names(&tokens).filter(|name| !name.starts_with("__"));
            names.min_by_key(|name| *name == "main")
        })
    }

    /// What tells it from the reader's other programs: its title, or else its first line.
    pub fn name(&self) -> String {
        let first_line = self.text.trim_start().lines().next();
        shortened(self.title().or(first_line).unwrap_or_default(), LONGEST_NAME)
    }

    /// Whether it holds a program that the app does not.
    pub(crate) fn is_edited(&self) -> bool {
        let is_example = EXAMPLES.iter().any(|example| example.text == self.source());
        self.entry().is_none() && !is_example && !self.is_empty()
    }

    pub(crate) fn has_table_of(&self, earlier: &Self) -> bool {
        let is_same_program = match (self.to_solve(), earlier.to_solve()) {
            (Some(new), Some(old)) => {
                new.values == old.values
                    && new.definition.source == old.definition.source
                    && self.language == earlier.language
            }
            (None, None) => self.text == earlier.text,
            _ => false,
        };
        is_same_program && self.stdin == earlier.stdin
    }

    /// Whether so much of the program and its inputs is still here that the rest is easily typed.
    pub(crate) fn has_most_input_of(&self, old: &Self) -> bool {
        if self.has_table_of(old) || old.is_empty() {
            return true;
        }
        let is_scrap = || keeps_most(old.source(), self.source()) && !old.is_whole();
        if old.is_edited() && !is_revision(old.source(), self.source()) && !is_scrap() {
            return false;
        }
        keeps_most(&old.stdin.text, &self.stdin.text)
            && old.inputs().enumerate().all(|(position, (input, value))| {
                input.example == *value
                    || keeps_most(&input.to_field(value), &self.input_text(position))
            })
    }

    /// Whether it can be read, and has a loop or a function. Then it is work, however short.
    fn is_whole(&self) -> bool {
        let tokens = self.language.code_lexemes(self.source());
        let has_word = tokens.iter().any(|it| ["for", "while", "lambda"].contains(&it.text));
        self.to_solve().is_some() && (has_word || function_names(&tokens).next().is_some())
    }

    /// Whether a program of the reader's own is gone, however little it differed from this one.
    pub(crate) fn replaces(&self, old: &Self) -> bool {
        old.is_edited() && old.source() != self.source()
    }

    /// This program with the inputs of `old`, if it is a revision that takes them and has others.
    pub(crate) fn with_inputs_of(&self, old: &Self) -> Option<Instance> {
        let (own, theirs) = (self.to_solve()?, old.to_solve()?);
        let takes_them = own.values.len() == theirs.values.len()
            && own.inputs().zip(theirs.inputs()).all(|((input, _), (other, value))| {
                input.name == other.name && (input.takes_any_kind() || input.kind.includes(value))
            });
        let (values, stdin) = (theirs.values.clone(), theirs.stdin.clone());
        (takes_them && !own.has_inputs_of(theirs) && is_revision(old.source(), self.source()))
            .then(|| Instance { values, stdin, ..own.clone() })
    }

    /// Becomes another program, at the step where it was left. Work on tasks comes back apart.
    pub(crate) fn go_back_to(&mut self, earlier: &Self) {
        let drafts = std::mem::take(&mut self.place.drafts);
        *self = earlier.clone();
        self.place.drafts = drafts;
        self.place.drafts.fill = Default::default();
    }

    pub(crate) fn take_input(&mut self, earlier: &Self) {
        self.stdin = earlier.stdin.clone();
        self.solves = earlier.solves;
        match &earlier.instance {
            Some(instance) => self.start(instance.clone()),
            None => self.instance = None,
        }
        self.store_text(&earlier.text);
        (self.language, self.chosen_language) = (earlier.language, earlier.chosen_language);
        self.read_text();
        self.unread_inputs.clone_from(&earlier.unread_inputs);
    }
}

fn function_names<'a>(tokens: &[Lexeme<'a>]) -> impl Iterator<Item = &'a str> {
    let defined = tokens.iter().tuple_windows().filter(|(before, name)| {
        name.class == TokenClass::Definition && !["class", "struct"].contains(&before.text)
    });
    defined.map(|(_, name)| name.text)
}

/// Whether `new` is `old` with a few changes, however far apart they are.
pub(super) fn is_revision(old: &str, new: &str) -> bool {
    let kept: HashSet<&str> = new.lines().map(str::trim).collect();
    let lost: usize =
        old.lines().map(str::trim).filter(|it| !kept.contains(it)).map(str::len).sum();
    let keeps_half = 2 * kept_at_ends(old, new) >= old.chars().count();
    (keeps_half && keeps_most(old, new)) || 3 * lost < old.len()
}
