//! A program's recorded table, with its author's sentences, its weights and its traceback.

use dp::text::{Prose, shortened};
use dp::{Cell, Combine, Datum, Derivation, Detail, Fragment, Key, Step};
use dp::{Recording, Schedule, Span, Sums, Table, Trace, Value, Way};
use runner::python::{Repr, as_f_string};
use runner::{DocField, Run};

use super::{Solution, template};
use crate::judge::value_of;

/// A longer traceback would take too long to follow between two frames.
const MOST_STEPS: usize = 5_000;

/// A longer value loses its middle, in a sentence.
const LONGEST_VALUE: usize = 24;

pub const OUTER_MEMO: &str = "Another function keeps the memo, so the calls cannot be followed. \
    Use @cache in its place to see them.";

impl Table for Solution {
    fn schedule(&self) -> &dyn Schedule {
        self.table.schedule()
    }

    fn goal(&self) -> Cell {
        self.table.goal()
    }

    fn roots(&self) -> Vec<Cell> {
        self.table.roots()
    }

    fn telling_cell(&self, stage: usize) -> Cell {
        self.table.telling_cell(stage)
    }

    fn name(&self, cell: Cell) -> String {
        self.named_call(&self.key(cell)).unwrap_or_else(|| self.table.name(cell))
    }

    fn value(&self, cell: Cell) -> Value {
        self.table.value(cell)
    }

    fn reads(&self, cell: Cell) -> Vec<Cell> {
        self.table.reads(cell)
    }

    fn derive(&self, cell: Cell) -> Derivation {
        let kept = self.last_derived.take().filter(|it| it.cell == cell);
        let derivation = kept.unwrap_or_else(|| self.derive_anew(cell));
        self.last_derived.replace(Some(derivation.clone()));
        derivation
    }
}

impl Solution {
    fn derive_anew(&self, cell: Cell) -> Derivation {
        let (recording, entry) = (self.recording(), self.table.entry(cell));
        let key = recording.key(entry);
        let mut explanation = recording.explain(entry, Detail::Full);
        // The text that ran has other inputs than the author's, which may take other lines.
        explanation.line = self.program.original(explanation.span).line(&self.definition().source);
        // The comment on the `default=` of a `max` or `min` explains its base case.
        if let (Combine::Base, [term]) = (explanation.combine, &mut explanation.terms[..])
            && let Some((case, _)) = self.general_term(term.span)
            && let Some(default) = case.terms.iter().find(|term| term.is_default)
            && let Some(label) = &default.label
        {
            term.label = Some(self.filled(label, &key));
        }

        let formulas = explanation.terms.iter_mut().map(|term| &mut term.formula);
        formulas.chain(&mut explanation.outer).for_each(|formula| self.respell_code(formula));

        let mut derivation = self.table.derivation(cell, self.name(cell), &explanation);
        self.respell_truths(&mut derivation);
        for (term, recorded) in derivation.terms.iter_mut().zip(&explanation.terms) {
            term.weight = weight(&self.run, &recorded.formula);
        }
        derivation.headline = self.headline(cell);
        if let Some(text) = self.definition().outline.cell_doc.paragraphs.first() {
            derivation.meaning = self.prose(text, &key);
        }
        // Where no option is possible, there is no choice to give a reason for.
        let is_endless = explanation.value.to_f64().is_some_and(f64::is_infinite);
        if derivation.reason.is_none() && !is_endless {
            derivation.reason = self.why(&key);
            derivation.is_reason_telling = derivation.reason.is_some();
        }
        if recording.calls().are_hidden {
            derivation.reason = Some(OUTER_MEMO.into());
        }
        derivation
    }

    /// The author's sentence about a cell: "“kitt” becomes “sitt” in 1 edit". It gives the value away.
    pub fn headline(&self, cell: Cell) -> Option<String> {
        let text = match self.definition().field(DocField::Impossible) {
            Some(special) if is_impossible(&self.table.datum(cell)) => special,
            _ => self.definition().field(DocField::Headline)?,
        };
        Some(self.filled(text, &self.key(cell)))
    }

    /// What stands under the answer: its cell's headline, or why it has no cell.
    pub fn remark_on_answer(&self, has_headline: bool) -> Option<String> {
        let Some(cell) = self.table.source_cell() else {
            return self.remark_on_drawing().or(Some(super::UNTRACED.into()));
        };
        let remarks =
            [has_headline.then(|| self.headline(cell)).flatten(), self.remark_on_drawing()];
        remarks.into_iter().flatten().reduce(|headline, remark| format!("{headline}. {remark}"))
    }

    pub(super) fn prose(&self, text: &str, key: &Key) -> Prose {
        template::prose(text, |run| self.filled(run, key))
    }

    pub(super) fn filled(&self, text: &str, key: &Key) -> String {
        let evaluate = |expression: &str| self.run.evaluate(expression, Some(key));
        let name = |expression: &str| {
            let parameter =
                self.definition().outline.axes.iter().position(|it| it == expression)?;
            self.argument_name(parameter, *key.numbers().get(parameter)?)
        };
        let value = |expression: &str| match evaluate(expression) {
            _ if let Some(name) = name(expression) => name,
            Some(value) => self.instance.dialect().value(value).text(),
            // It may have a format, as `{x:.2f}` does.
            None => {
                let written = format!("{{{expression}}}");
                evaluate(&as_f_string(&written)).map_or(written, |it| it.str())
            }
        };
        template::filled(text, |expression| shortened(&value(expression), LONGEST_VALUE))
    }

    /// The choices behind the answer, with ties switched as [`Trace::follow`] does. In a program
    /// that counts and has a picture, they lead to one of the things counted.
    ///
    /// `None` if the answer is not from one cell, if the thing cannot be done, if nothing is
    /// chosen, or if it is too long.
    pub fn trace(&self, detours: &[usize]) -> Option<Trace> {
        let source = self.table.source_cell().filter(|cell| self.has_solution(*cell))?;
        let sums = self.sums();
        let ways = |cell| self.table.ways(cell, sums, None, &|span| self.inner_choice(span));
        Trace::follow(source, ways, detours, MOST_STEPS)
    }

    /// The same from any cell, by its `first` term if one is given. It goes on only from cells that
    /// are open, and stops wherever there is no way on.
    pub(super) fn choices_from(
        &self,
        root: Cell,
        first: Option<usize>,
        is_open: &dyn Fn(Cell) -> bool,
    ) -> Option<Trace> {
        let sums = self.sums();
        let ways = |cell| {
            let term = first.filter(|_| cell == root);
            let mut ways = Vec::new();
            if term.is_some() || is_open(cell) {
                ways = self.table.ways(cell, sums, term, &|span| self.inner_choice(span));
            }
            if ways.is_empty() && cell != root {
                ways.push(Way { term: None, reads: Vec::new() });
            }
            ways
        };
        Trace::follow(root, ways, &[], MOST_STEPS)
    }

    fn inner_choice(&self, span: Span) -> Option<Combine> {
        self.general_term(span)?.1.inner_choice
    }

    /// False if what the cell asks cannot be done, or can be in no way.
    pub(super) fn has_solution(&self, cell: Cell) -> bool {
        let value = self.table.datum(cell);
        !(is_impossible(&value) || (value == Datum::Int(0) && self.shows_one_of_many()))
    }

    /// What a step of the traceback chose. A list of them has no need of whole derivations.
    pub fn choice(&self, step: &Step) -> String {
        let explanation = self.recording().explain(self.table.entry(step.cell), Detail::Full);
        match step.term {
            _ if explanation.combine == Combine::Base => "A base case".into(),
            _ if !explanation.is_complete => explanation.label(0),
            Some(term) if term < explanation.terms.len() => explanation.label(term),
            _ => self.headline(step.cell).unwrap_or("Every part counts".into()),
        }
    }

    /// Whether the program counts things, and has a picture for one of them.
    pub fn shows_one_of_many(&self) -> bool {
        let mut cases = self.definition().outline.recurrence.cases.iter();
        cases.any(|case| case.combine == Combine::Sum) && self.sums() == Sums::PickOne
    }
}

/// Whether a cell's value says that the thing cannot be done.
fn is_impossible(value: &Datum) -> bool {
    matches!(value, Datum::Bool(false))
        || matches!(value, Datum::Float(float) if float.is_infinite())
}

/// The factor of a term such as `p * P(i + 1, j)` or `(1 - p) * P(i, j + 1)`.
fn weight(run: &Run, formula: &[Fragment]) -> Option<Value> {
    let [factor @ .., Fragment::Read { .. }] = formula else { return None };
    let code = |fragment: &Fragment| match fragment {
        Fragment::Text(text) => Some(text.clone()),
        Fragment::Operand { value, .. } => Some(format!("({})", (run.dialect().literal)(value))),
        Fragment::Read { .. } | Fragment::Hole => None,
    };
    let factor: String = factor.iter().map(code).collect::<Option<_>>()?;
    if !factor.trim_end().ends_with('*') {
        return None;
    }
    // In `a + b * P(…)`, which is no product, something is left when the read is 0.
    let given = |read: u8| run.evaluate(&format!("{factor}{read}"), None);
    let (none, once, twice) = (given(0)?, given(1)?, given(2)?);
    let is_product = !none.is_true() && twice.to_f64()? == 2.0 * once.to_f64()?;
    is_product.then(|| value_of(once))
}
