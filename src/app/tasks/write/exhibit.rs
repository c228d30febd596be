//! The run that a verdict shows, and the sentences about its values.

use std::rc::Rc;

use dp::text::{Prose, joined, shortened};
use dp::{CallRecording, Combine, Datum, Detail, Explanation, Fragment, Recording, Span};
use runner::python::{Repr, python_literal};
use runner::{DiagnosticKind, Language, Run};

use super::compare::{MarkingKey, Trial, returned};
use super::entrant::Entrant;
use super::harness::Harness;
use super::reference::MOST_WORK;
use super::{Checker, Level, Reference};
use crate::problems::program::Instance;
use crate::problems::program::input::{Input, leaves, with_slashes};

/// A sentence spells out no more terms than this.
const MOST_TERMS: usize = 4;

pub struct Exhibit {
    pub trial: Trial,
    pub harness: Harness,
    /// Whether the student's cells are meant to be the reference's.
    pub has_same_cells: bool,
    pub culprit: Option<usize>,
}

impl Exhibit {
    /// A run with the student's own recursion watched, if it has one that fits a table.
    pub fn watched(checker: &Checker, key: Rc<MarkingKey>) -> Option<Self> {
        let harness = Harness::build(&checker.reference, &checker.student.code, true).ok()?;
        let mut student = harness.start(&key, MOST_WORK);
        let failure = student.finish().err();
        let trial = Trial { key, student, failure };
        Some(Self { trial, harness, has_same_cells: false, culprit: None })
    }

    pub fn of_failure(checker: &Checker, trial: Trial) -> Self {
        let has_same_cells = checker.reference.level == Level::Cells;
        if !has_same_cells
            && let Some(watched) = Self::watched(checker, trial.key.clone())
            && ends_alike(&watched.trial, &trial)
        {
            return watched;
        }
        let culprit = if has_same_cells { trial.culprit() } else { None };
        Self { trial, harness: checker.student.clone(), has_same_cells, culprit }
    }

    pub fn language(&self) -> Language {
        self.harness.reference.language
    }

    pub fn is_wrong(&self, index: usize) -> bool {
        self.has_same_cells && self.trial.key.differs(&self.trial.student, index)
    }

    /// "Your `dp(0, 1)` is `nums[i] + dp(1, 1)` = `1 + 2` = 3. It should be 1." With it comes the
    /// part of the code that gave that value.
    pub fn account(&self, index: usize) -> (Prose, Option<Span>) {
        let Trial { student, key, .. } = &self.trial;
        let explanation = student.explain(index, Detail::Full);
        let mut sides = working(student, &explanation, self.language());
        let value = sides.pop().unwrap_or_default();
        let mut prose = Prose::verbatim("Your ").code(&student.name(index)).text(" is ");
        for side in sides {
            prose = prose.code(&side).text(" = ");
        }
        prose = prose.strong(&value).text(".");
        if self.is_wrong(index)
            && let Some(twin) = key.run.twin(student, index)
        {
            prose = should_be(prose, &key.run.value(twin), self.language());
        }
        (prose, self.harness.in_code(explanation.span))
    }
}

/// A value as a table or a sentence shows it.
pub fn shown(value: &Datum, language: Language) -> String {
    let text = match value {
        Datum::Float(float) if float.is_infinite() => value.str().replace("inf", "∞"),
        Datum::Float(float) if value.str().len() > 8 && (1e-4..1e4).contains(&float.abs()) => {
            format!("≈{float:.4}")
        }
        Datum::Str(_) => return shortened(&value.repr(), 24),
        _ => (language.dialect().printed)(value),
    };
    shortened(&text, 24).replace('-', "−")
}

/// How a cell came about, in symbols and then in numbers: "max(nums[i] + dp(1, 1), …)".
fn working(run: &Run, explanation: &Explanation, language: Language) -> Vec<String> {
    let side = |in_numbers: bool| {
        let formula = |tokens: &[Fragment], hole: &str| -> String {
            let piece = |token: &Fragment| match token {
                Fragment::Text(text) => text.replace('-', "−").replace(" * ", " × "),
                Fragment::Hole => hole.into(),
                Fragment::Operand { value, .. } | Fragment::Read { value, .. } if in_numbers => {
                    let text = shown(value, language);
                    let needs_brackets = text.starts_with('−') && tokens.len() > 1;
                    if needs_brackets { format!("({text})") } else { text }
                }
                Fragment::Operand { source, .. } => (language.dialect().math)(source).to_string(),
                Fragment::Read { entry, .. } => run.name(*entry),
            };
            tokens.iter().map(piece).collect()
        };
        let terms = explanation.terms.iter().take(MOST_TERMS).map(|it| formula(&it.formula, ""));
        let terms = terms.chain((explanation.terms.len() > MOST_TERMS).then(|| "…".into()));
        let combined = match explanation.combine {
            Combine::Max => format!("max({})", joined(terms, ", ")),
            Combine::Min => format!("min({})", joined(terms, ", ")),
            Combine::Any => joined(terms, " or "),
            Combine::All => joined(terms, " and "),
            Combine::Sum | Combine::Base | Combine::Single => joined(terms, " + "),
        };
        explanation.outer.as_ref().map_or(combined.clone(), |outer| formula(outer, &combined))
    };
    let mut sides = vec![side(false), side(true), shown(&explanation.value, language)];
    sides.dedup();
    sides
}

/// `nums = [1, 2]`, `target = 3`.
pub fn each_input_in_words(instance: &Instance) -> Vec<String> {
    let one = |(input, value): (&Input, &Datum)| {
        let literal = match value {
            _ if matches!(leaves(value)[..], [Datum::Fraction(_), ..]) => {
                shortened(&with_slashes(value), 120)
            }
            Datum::Str(_) => shortened(&(instance.dialect().literal)(value), 120),
            _ => shortened(&python_literal(value), 120),
        };
        // A short input is not broken across lines.
        let space = if literal.len() <= 20 { "\u{a0}" } else { " " };
        format!("{} = {literal}", input.name).replace(' ', space)
    };
    instance.inputs().map(one).collect()
}

fn should_be(prose: Prose, right: &Datum, language: Language) -> Prose {
    prose.text(" It should be\u{a0}").strong(&shown(right, language)).text(".")
}

/// What the function returned that is wrong, where no cell of a table shows it.
pub fn wrong_return(trial: &Trial, reference: &Reference) -> (Datum, Prose) {
    let Reference { level, language, .. } = *reference;
    let (key, returned) = (&trial.key, returned(&trial.student));
    let opening = match key.first_wrong_return(&returned).filter(|_| level == Level::Cells) {
        Some((cell, _)) => Prose::verbatim("Your ").code(&key.run.name(cell)),
        None => Prose::verbatim("Your answer"),
    };
    let (own, right) =
        key.first_wrong_value(&returned, level).unwrap_or((Datum::None, key.answer()));
    let said = opening.text(" is ").strong(&shown(&own, language)).text(".");
    (own, should_be(said, &right, language))
}

/// Whether watching a run did no more than explain it.
fn ends_alike(watched: &Trial, plain: &Trial) -> bool {
    use DiagnosticKind::{Cycle, Exception, Limit, Runaway};
    match [watched, plain].map(|trial| trial.failure.as_ref().map(|failure| &failure.kind)) {
        [None, None] => returned(&watched.student) == returned(&plain.student),
        [Some(Cycle(_) | Runaway { .. }), Some(Limit(_) | Runaway { .. })] => true,
        [Some(Exception { class, .. }), Some(Exception { class: other, .. })] => class == other,
        _ => false,
    }
}
