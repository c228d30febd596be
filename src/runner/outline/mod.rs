//! What a program's text says without being run: its inputs, its words and its recurrence.

pub mod scratch;
pub mod starts;

use std::cmp::Reverse;

use dp::{Datum, Recurrence, Span};
use itertools::Itertools;

use crate::{Diagnostic, Doc, Edited, Language, Symbols, TableChoice, python, typed};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    pub language: Language,
    /// The program, followed by a call if it made none. Every span here is within this text.
    pub source: String,
    /// The module's docstring.
    pub doc: Doc,
    pub inputs: Vec<InputLiteral>,
    /// Whether it reads standard input.
    pub reads_input: bool,
    pub candidates: Candidates,
    /// The place among them of the table's function.
    pub function: usize,
    /// The name of the table's function. With no such function, this and all below are empty.
    pub name: String,
    pub axes: Vec<String>,
    /// The docstring of the table's function.
    pub cell_doc: Doc,
    /// The function's whole definition, with its decorators.
    pub definition: Span,
    /// For each axis, the sequences that it indexes.
    pub headings: Vec<Vec<Heading>>,
    /// As the code spells it.
    pub recurrence: Recurrence,
    pub symbols: Symbols,
    /// The function's body without its docstring or its indentation.
    pub body_lines: Vec<String>,
    pub surroundings: Surroundings,
}

impl Outline {
    /// In the language that the text seems to be in.
    pub fn of(source: &str) -> Result<Self, Diagnostic> {
        Language::detect(source).outline(source)
    }

    /// The same for the function at another place among the candidates.
    pub fn of_function(&self, function: usize) -> Option<Self> {
        let table = match self.language {
            Language::Python => python::outline::of_function(&self.source, function)?,
            language => typed::outline::of_function(language, &self.source, function)?,
        };
        let Self { language, source, doc, inputs, reads_input, candidates, .. } = self.clone();
        Some(Self { language, source, doc, inputs, reads_input, candidates, function, ..table })
    }

    /// What to compile for, to record the function's calls.
    pub fn choice(&self) -> TableChoice {
        TableChoice::Candidate(self.function)
    }

    /// The program with `values` in place of its inputs' literals, in the order of the inputs.
    pub fn with_inputs(&self, values: &[Datum]) -> Edited {
        let written = |input, value| match self.language {
            Language::Python => python::outline::inputs::written(input, &self.source, value),
            language => typed::outline::literals::written(language, input, &self.source, value),
        };
        let changed = self.inputs.iter().zip(values).filter(|(input, new)| input.value != **new);
        let changes = changed.map(|(input, new)| (input.span, written(input, new)));
        Edited::new(&self.source, changes.collect())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct InputLiteral {
    pub name: String,
    /// The value that the program gives it.
    pub value: Datum,
    /// Where that literal is.
    pub span: Span,
    /// The comment on the line where the literal starts, without its `#`.
    pub comment: Option<String>,
    pub kind_source: KindSource,
}

/// How the kind of an input's value is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KindSource {
    /// The author wrote the value.
    Literal,
    /// It is an argument of a call that was added, and an annotation or a docstring names its type.
    Declared,
    /// The same, but there is only its name and its use to go by.
    Guess,
}

/// A function that is cached or recursive, takes an argument and returns a value.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub name: String,
    /// Whether it has a cache or a memo.
    pub is_memoised: bool,
}

/// The ways in which a program may make a table, as far as its text tells.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Candidates {
    /// The likeliest first.
    pub functions: Vec<Candidate>,
    /// Whether, outside those, a loop or a recursion writes to a list, a dict or a set.
    pub has_other_writes: bool,
}

/// `a[i - 1]` is the sequence `a` with an offset of −1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    pub sequence: String,
    pub offset: i64,
}

impl Heading {
    /// Each sequence once, with the offset that is used most often, or else the smallest.
    pub(crate) fn of(uses: &[(&str, i64)], memos: &[&str]) -> Vec<Self> {
        let heading = |sequence: &str| {
            let count = |offset| uses.iter().filter(|it| **it == (sequence, offset)).count();
            let offsets = uses.iter().filter(|it| it.0 == sequence).map(|it| it.1);
            let offset = offsets.min_by_key(|&offset| (Reverse(count(offset)), offset.abs()))?;
            Some(Self { sequence: sequence.into(), offset })
        };
        let sequences = uses.iter().map(|it| it.0).unique();
        sequences.filter(|it| !memos.contains(it)).filter_map(heading).collect()
    }
}

/// What the table's function uses from outside itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Surroundings {
    /// Names that it reads and never changes, such as `before` or `self.prices`.
    pub names: Vec<String>,
    /// The definitions of the other functions that it calls, directly or not.
    pub helpers: Vec<String>,
}
