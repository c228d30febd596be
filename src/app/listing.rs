//! The code that a problem shows, and which of its lines a step is at.

use std::rc::Rc;

use dp::listing::{CodeLine, Listings, Stage, Tag};
use dp::{Cell, Derivation};
pub use runner::Language;

/// A solved problem's programs.
pub trait ProblemCode {
    /// The first stands in for any that is missing.
    fn languages(&self) -> &'static [Language];

    fn listings(&self, language: Language) -> Rc<Listings>;

    /// The lines that work out a cell, or only one of its terms.
    fn cell_tags(&self, derivation: &Derivation, term: Option<usize>) -> Vec<Tag>;

    /// The program's variables while it works out a cell.
    fn variables(&self, derivation: &Derivation, stage: Stage) -> String;
}

/// The hand-written programs of a problem whose cells each have two terms, and fill by diagonals.
///
/// One text has all three stages of a language. A line such as `@plain memo` names the stages that
/// the lines below it are in. `@all` is every stage, and so is `@routine`. A line of code may end in
/// a tag, such as `  @base`.
pub struct Written {
    pub python: &'static str,
    pub java: &'static str,
    pub cpp: &'static str,
    /// What the programs call the terms.
    pub terms: [&'static str; 2],
    /// The outer loop's variable at a cell.
    pub diagonal: fn(Cell) -> usize,
}

impl ProblemCode for Written {
    fn languages(&self) -> &'static [Language] {
        &Language::ALL
    }

    fn listings(&self, language: Language) -> Rc<Listings> {
        let text = match language {
            Language::Python => self.python,
            Language::Java => self.java,
            Language::Cpp => self.cpp,
        };
        Listings::new(Stage::ALL.map(|stage| Some(lines(text, stage))), None).into()
    }

    fn cell_tags(&self, derivation: &Derivation, term: Option<usize>) -> Vec<Tag> {
        match term {
            _ if derivation.is_base() => vec![Tag::Base],
            Some(term) => vec![Tag::Term(term)],
            None => vec![Tag::Term(0), Tag::Term(1), Tag::Combine],
        }
    }

    fn variables(&self, derivation: &Derivation, stage: Stage) -> String {
        let [first, second] = &derivation.terms[..] else { return derivation.heading() };
        let [first_name, second_name] = self.terms;
        let (Cell { i, j }, first, second) = (derivation.cell, first.result(), second.result());
        let shared = format!("i = {i}, j = {j}, {first_name} = {first}, {second_name} = {second}");
        match stage {
            Stage::Plain | Stage::Memoised => shared,
            Stage::Table => format!("d = {}, {shared}", (self.diagonal)(derivation.cell)),
        }
    }
}

fn lines(text: &str, stage: Stage) -> Vec<CodeLine> {
    let word = match stage {
        Stage::Plain => "plain",
        Stage::Memoised => "memo",
        Stage::Table => "table",
    };
    let mut section = "all";
    let mut lines = Vec::new();
    for line in text.lines() {
        if let Some(stages) = line.strip_prefix('@') {
            section = stages;
        } else if section == "routine" {
            lines.push(CodeLine::tagged(line, Some(Tag::Routine)));
        } else if section == "all" || section.contains(word) {
            let (code, name) = line.split_once("  @").unwrap_or((line, ""));
            lines.push(CodeLine::tagged(code, tag(name)));
        }
    }
    lines
}

fn tag(name: &str) -> Option<Tag> {
    match name {
        "base" => Some(Tag::Base),
        "first" => Some(Tag::Term(0)),
        "second" => Some(Tag::Term(1)),
        "combine" => Some(Tag::Combine),
        "hit" => Some(Tag::Hit),
        "answer" => Some(Tag::Answer),
        _ => None,
    }
}
