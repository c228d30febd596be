//! A program that has been read, and the same with values for its inputs.

use std::rc::Rc;

use dp::text::Prose;
use dp::{Datum, Dialect, Recurrence, Span};
use runner::{Diagnostic, Edited, Language, Limits, Run};
use runner::{DocField, Outline, TableChoice};

use super::input::{self, Bound, Form, Input, Rule, respelt_grammar, spelt_out};
use super::template;
use crate::problems::common::drawing::Adjustment;

#[derive(Debug, PartialEq)]
pub struct Definition {
    /// The text as its author wrote it.
    pub source: String,
    pub outline: Outline,
    pub inputs: Vec<Input>,
}

impl Definition {
    /// In the language that the text seems to be in.
    pub fn new(source: &str) -> Result<Rc<Self>, Diagnostic> {
        Self::in_language(Language::detect(source), source)
    }

    pub fn in_language(language: Language, source: &str) -> Result<Rc<Self>, Diagnostic> {
        let outline = language.outline(source)?;
        let inputs = outline.inputs.iter().map(|found| Input::new(found, language)).collect();
        Ok(Rc::new(Self { source: source.into(), outline, inputs }))
    }

    /// The same program, whose outline tells of the function at `place` among its candidates.
    pub(super) fn of_function(self: &Rc<Self>, place: usize) -> Option<Rc<Self>> {
        if place == self.outline.function {
            return Some(self.clone());
        }
        let (source, inputs) = (self.source.clone(), self.inputs.clone());
        Some(Rc::new(Self { source, outline: self.outline.of_function(place)?, inputs }))
    }

    pub fn language(&self) -> Language {
        self.outline.language
    }

    /// Whether some function is cached or recursive, so that its calls can be a table.
    pub fn has_function(&self) -> bool {
        !self.outline.name.is_empty()
    }

    /// Whether some input is a graph, a tree or another structure.
    pub(super) fn has_forms(&self) -> bool {
        self.inputs.iter().any(|input| input.form().is_some())
    }

    /// The first line of the docstring, or else the function's name.
    pub fn title(&self) -> String {
        self.outline.doc.paragraphs.first().cloned().unwrap_or_else(|| self.head())
    }

    /// The rest of the docstring, if there is any.
    pub fn statement(&self) -> Option<Prose> {
        let rest = self.outline.doc.paragraphs.get(1..).filter(|rest| !rest.is_empty())?;
        Some(template::prose(&rest.join(" "), str::to_owned))
    }

    /// "E(i, j)".
    pub fn head(&self) -> String {
        format!("{}({})", self.outline.name, self.outline.axes.join(", "))
    }

    /// What any cell means, if the program says: "E(i, j) is the fewest edits that…".
    pub fn cell_meaning(&self) -> Option<Prose> {
        let text = self.outline.cell_doc.paragraphs.first()?;
        let meaning = template::filled(text, |expression| format!("`{expression}`"));
        let sentence = match meaning.split_once(' ') {
            Some((first @ ("The" | "A" | "An" | "How" | "Whether"), rest)) => {
                format!("`{}` is {} {rest}", self.head(), first.to_lowercase())
            }
            _ => format!("`{}`: {meaning}", self.head()),
        };
        Some(template::prose(&sentence, str::to_owned))
    }

    /// In its author's notation.
    pub fn recurrence(&self) -> Recurrence {
        self.outline.symbols.recurrence(&self.outline.recurrence)
    }

    /// A line such as `Time:`, from either docstring.
    pub fn field(&self, field: DocField) -> Option<&str> {
        self.outline.cell_doc.field(field).or(self.outline.doc.field(field))
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.inputs.iter().position(|input| input.name == name)
    }

    /// A run, not yet started, of an instance's program or a mutant of it.
    pub(super) fn new_run(&self, text: &str, limits: Limits) -> Result<Run, Diagnostic> {
        Ok(Run::new(&self.language().compile_with_inputs(text, TableChoice::Found)?, limits))
    }
}

/// What is solved. Cloning it is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Instance {
    pub definition: Rc<Definition>,
    /// One for each of the definition's inputs, and of its kind unless it takes any.
    pub values: Rc<[Datum]>,
    pub stdin: Rc<str>,
    /// Which of [`Ran::candidates`](super::Ran) to show. Any other name gives the likeliest.
    pub table: Option<Rc<str>>,
}

impl Instance {
    /// With the values that the program itself gives.
    pub fn example(definition: Rc<Definition>) -> Self {
        let values = definition.inputs.iter().map(|input| input.example.clone()).collect();
        Self { definition, values, stdin: "".into(), table: None }
    }

    pub fn dialect(&self) -> &'static Dialect {
        self.definition.language().dialect()
    }

    pub fn inputs(&self) -> impl Iterator<Item = (&Input, &Datum)> {
        self.definition.inputs.iter().zip(self.values.iter())
    }

    pub fn value(&self, name: &str) -> Option<&Datum> {
        self.values.get(self.definition.position(name)?)
    }

    pub(super) fn bound(&self, bound: &Bound) -> Option<i64> {
        bound.value(&|name| self.value(name))
    }

    /// The same with a new value for the input at `position`.
    pub fn with(&self, position: usize, value: Datum) -> Self {
        let mut values = self.values.to_vec();
        values[position] = value;
        Self { values: values.into(), ..self.clone() }
    }

    /// The same after a change in the drawing, or why that cannot be.
    pub fn adjusted(&self, adjustment: &Adjustment) -> Result<Self, String> {
        let mut values = self.values.to_vec();
        for number in adjustment.numbers() {
            if let Some(value) = values.get_mut(number.input)
                && let Some(&Datum::Int(now)) = input::part(value, &number.path)
            {
                input::replace(value, &number.path, Datum::Int(adjustment.new_value(number, now)?));
            }
        }
        let adjusted = Self { values: values.into(), ..self.clone() };
        adjusted.check().map(|()| adjusted)
    }

    pub fn has_inputs_of(&self, other: &Self) -> bool {
        self.values == other.values && self.stdin.trim_end() == other.stdin.trim_end()
    }

    /// What the program says to notice, while the inputs are still its own.
    pub fn remark(&self) -> Option<&str> {
        let is_example = self.inputs().all(|(input, value)| input.example == *value);
        if is_example { self.definition.field(DocField::Example) } else { None }
    }

    /// Says how the first input that breaks a rule in its comment does so.
    pub fn check(&self) -> Result<(), String> {
        let named = |name: &str| self.value(name);
        for (input, value) in self.inputs() {
            for (place, rule) in input.rules.iter().enumerate() {
                let Some(need) = rule.unmet(value, &named) else { continue };
                return Err(match input.rules.get(place + 1) {
                    Some(Rule::Advice(advice)) => format!("{} {need}. {advice}.", input.name),
                    _ => format!("{} {need}.", input.name),
                });
            }
        }
        Ok(())
    }

    /// What was typed for `input`, with a textbook's shorthand for a grammar or its sentence spelt out.
    pub fn as_meant(&self, input: &Input, typed: Datum) -> Datum {
        let meant = input.rules.iter().find_map(|rule| match rule {
            Rule::Form(Form::Grammar) => Some(respelt_grammar(&typed)),
            Rule::GivenBy(name) => spelt_out(&typed, self.value(name)?),
            _ => None,
        });
        meant.unwrap_or(typed)
    }

    /// The program, with these values in place of its literals.
    pub fn program(&self) -> Edited {
        self.definition.outline.with_inputs(&self.values)
    }

    /// A run of `program`, which is this instance's.
    pub(super) fn new_run(
        &self,
        program: &Edited,
        table: TableChoice,
        limits: Limits,
    ) -> Result<Run, Diagnostic> {
        let compiled = self.definition.language().compile_with_inputs(&program.text, table);
        let mut run = Run::new(&compiled.map_err(|it| self.placed_failure(program, it))?, limits);
        run.set_input(&self.stdin);
        Ok(run)
    }

    /// Where a span of `program`, which is this instance's, is in the author's text.
    pub(super) fn placed(&self, program: &Edited, span: Span) -> Span {
        let Span { start, end } = program.original(span);
        // The call that was added to a pasted class is not in the editor.
        let end = end.min(self.definition.source.len());
        Span { start: start.min(end), end }
    }

    pub(super) fn placed_failure(&self, program: &Edited, failure: Diagnostic) -> Diagnostic {
        let span = self.placed(program, failure.span);
        Diagnostic { span, line: span.line(&self.definition.source), ..failure }
    }
}
