//! What a cell's derivation has beyond the recording: its author's sentences, and its weights.

use dp::{Cell, Combine, Derivation, Detail, EntryId, Fragment, Value};
use runner::Run;
use runner::python::{DocField, Repr, as_f_string};

use super::solution::is_impossible;
use super::{Solution, template};
use crate::judge::value_of;

pub const OUTER_MEMO: &str = "Another function keeps the memo, so the calls cannot be followed. \
    Use @cache in its place to see them.";

pub fn derive(solution: &Solution, cell: Cell) -> Derivation {
    let (recording, entry) = (solution.recording(), solution.table.entry(cell));
    let mut explanation = recording.explain(entry, Detail::Full);
    // The text that ran has other inputs than the author's, which may take other lines.
    explanation.line =
        solution.program.original(explanation.span).line(&solution.definition().source);
    if let (Combine::Base, [term]) = (explanation.combine, &mut explanation.terms[..])
        && let Some(label) = solution.default_label(term.span)
    {
        term.label = Some(solution.filled(label, entry));
    }

    let mut derivation = solution.table.derivation(cell, &explanation);
    for (term, recorded) in derivation.terms.iter_mut().zip(&explanation.terms) {
        term.weight = weight(&solution.run, &recorded.formula);
    }
    derivation.headline = solution.headline(cell);
    if let Some(text) = solution.definition().outline.cell_doc.paragraphs.first() {
        derivation.meaning = template::prose(text, &|run| solution.filled(run, entry));
    }
    if recording.calls().are_hidden {
        derivation.reason = Some(OUTER_MEMO.into());
    }
    derivation
}

impl Solution {
    /// The author's sentence about a cell: "“kitt” becomes “sitt” in 1 edit". It gives the value away.
    pub fn headline(&self, cell: Cell) -> Option<String> {
        let text = match self.definition().field(DocField::Impossible) {
            Some(special) if is_impossible(&self.table.datum(cell)) => special,
            _ => self.definition().field(DocField::Headline)?,
        };
        Some(self.filled(text, self.table.entry(cell)))
    }

    /// What stands under the answer: its cell's headline, or why it has no cell.
    pub fn remark_on_answer(&self, has_headline: bool) -> Option<String> {
        let Some(cell) = self.table.source_cell() else {
            return Some("It cannot be traced to one cell of this table.".into());
        };
        if has_headline { self.headline(cell) } else { None }
    }

    fn filled(&self, text: &str, entry: EntryId) -> String {
        let (run, key) = (&self.run, self.recording().key(entry));
        template::filled(text, &|expression| match run.evaluate(expression, Some(&key)) {
            Some(value) => value_of(value).text(),
            // It may have a format, as `{x:.2f}` does.
            None => {
                let written = format!("{{{expression}}}");
                run.evaluate(&as_f_string(&written), Some(&key)).map_or(written, |it| it.str())
            }
        })
    }
}

/// The factor of a term such as `p * P(i + 1, j)` or `(1 - p) * P(i, j + 1)`.
fn weight(run: &Run, formula: &[Fragment]) -> Option<Value> {
    let [factor @ .., Fragment::Read { .. }] = formula else { return None };
    let code = |fragment: &Fragment| match fragment {
        Fragment::Text(text) => Some(text.clone()),
        Fragment::Operand { value, .. } => Some(format!("({})", value.repr())),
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
